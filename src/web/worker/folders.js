// Pyodide's file system, which lives in memory.
const READ_ONLY = 0o555;

class Folders {
  constructor(fs) {
    this.fs = fs;
  }

  names(folder) {
    return this.fs.readdir(folder).filter(name => name !== "." && name !== "..");
  }

  isFolder(path) {
    return this.fs.isDir(this.fs.lstat(path).mode);
  }

  /** Everything under a folder, each folder after what it holds. */
  paths(folder) {
    return this.names(folder).map(name => `${folder}/${name}`)
        .flatMap(path => this.isFolder(path) ? [...this.paths(path), path] : [path]);
  }

  /** Makes a folder hold just `files`. */
  fill(folder, files) {
    this.fs.mkdirTree(folder);
    this.fs.chmod(folder, 0o777);
    for (const path of this.paths(folder)) {
      if (this.isFolder(path)) this.fs.rmdir(path);
      else this.fs.unlink(path);
    }
    for (const [name, bytes] of files) {
      const path = `${folder}/${name}`;
      this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.fs.writeFile(path, bytes);
    }
  }

  /** What one run wrote there would be there for the next. */
  protect(folder) {
    for (const path of [...this.paths(folder), folder]) this.fs.chmod(path, READ_ONLY);
  }

  collect(folder) {
    return new Map(this.paths(folder).filter(path => !this.isFolder(path))
        .map(path => [path.slice(folder.length + 1), this.fs.readFile(path)]));
  }
}
