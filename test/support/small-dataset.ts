export const TOPIC = 'The town should close the high street to cars';

export const ARGUMENTS = `arg_id,argument,topic,stance
a1,Children could play without breathing exhaust fumes,${TOPIC},1
a2,Shoppers stay longer and spend more on quiet streets,${TOPIC},1
a3,I simply like the idea,${TOPIC},1
a4,Delivery vans could not reach the shops,${TOPIC},-1
`;

export const KEY_POINTS = `key_point_id,key_point,topic,stance
air,The air would be cleaner,${TOPIC},1
trade,Shops would gain trade,${TOPIC},1
access,Shops need access by road,${TOPIC},-1
`;

export const LABELS = `arg_id,key_point_id,label
a1,air,1
a1,trade,0
a2,air,0
a2,trade,1
a3,air,0
a4,access,1
`;

export const TEXTS = { 'arguments.csv': ARGUMENTS, 'key_points.csv': KEY_POINTS };
export const LABELED = { ...TEXTS, 'labels.csv': LABELS };

export const NOTHING = { topics: 0, keyPoints: 0, arguments: 0, publishedLabels: 0, annotators: 0, judgments: 0 };
