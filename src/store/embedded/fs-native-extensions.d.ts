declare module 'fs-native-extensions' {
  /** Takes the operating system's exclusive lock on an open file. False if it is held elsewhere. */
  export function tryLock(fd: number): boolean;
}
