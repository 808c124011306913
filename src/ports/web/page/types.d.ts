// What the C++ side offers the page. ../app/play.cpp binds it.

interface Files {
  analyzePath(path: string): { exists: boolean };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rmdir(path: string): void;
  stat(path: string): { ino: number; mode: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

type StorageFailure = "" | "blocked" | "full";

interface GameTransaction {
  work(): void;
  finish(failure: StorageFailure): void;
  delete(): void;
}

interface Game {
  FS: Files;
  ENV: Record<string, string>;
  callMain(flags: string[]): number;
  frame(): void;
  pressCopy(): void;
  pressPaste(): void;
  reloadFonts(): void;
  takeFiles(folder: string): void;
}
