// Decides what each path means to a JavaScript solution. It finds its modules and reads its data
// as it would where it lies, but all that it writes stays in the job's folder, which
// scripts/src/running/running.h describes. A name is a path from the work folder, with '/' in it.
"use strict";
const fs = require("fs");
const path = require("path");
const { fileURLToPath } = require("url");

const MOST_TOLD = 1000;
const STANDARD_INPUT = ["/dev/stdin", "/dev/fd/0"];

// As they are before the hooks. None of these calls another function of fs.
const { closeSync, copyFileSync, existsSync, mkdirSync, openSync, statSync, writeSync } = fs;
const realpathSync = fs.realpathSync.native;

const place = path.resolve(process.env.SOLVER_JOB);
const settings = path.join(place, "settings");
const fields = fs.readFileSync(settings, "utf8").split("\0");
const work = path.resolve(fields[0]);
const tree = path.join(work, fields[1]);
const sourceFolder = path.resolve(fields[2]);
const userFolder = path.resolve(fields[3]);
const leftOut = new Set(fields.slice(4));
const mirrors = new Map([[sourceFolder, "."]]); // the user's own paths, and their names here
const modules = new Set([process.argv[1]]); // files that are no data
const told = new Set();

function tell(kind, name) {
  const record = `${kind} ${name}\0`;
  if (told.has(record) || told.size >= MOST_TOLD) return;
  told.add(record);
  const seen = openSync(path.join(place, "seen"), "a");
  writeSync(seen, record);
  closeSync(seen);
}

function isInside(file, folder) {
  const way = path.relative(folder, file);
  return way.split(path.sep)[0] !== ".." && !path.isAbsolute(way);
}

// True for what belongs to the system, to a package or to the tools.
function isForeign(file) {
  const folders = [path.dirname(place), "/proc"];
  if (!isInside(file, "/dev/shm")) folders.push("/dev"); // the former is a disk like any other
  const way = isInside(file, sourceFolder) ? path.relative(sourceFolder, file) : file;
  const isInstalled = way.split(path.sep).includes("node_modules");
  return isInstalled || folders.some((folder) => isInside(file, folder));
}

// Null for a path that is neither in the job's tree nor in the source's folder.
function nameOf(file) {
  if (isInside(file, tree)) return path.relative(work, file).split(path.sep).join("/") || ".";
  if (isForeign(file)) return null;
  const folder = path.dirname(file);
  const real = existsSync(folder) ? path.join(realpathSync(folder), path.basename(file)) : file;
  for (const [mirror, name] of mirrors) {
    const spelling = [file, real].find((one) => isInside(one, mirror));
    if (spelling) return nameOf(path.join(work, name, path.relative(mirror, spelling)));
  }
  return null;
}

function findOriginal(name) {
  if (leftOut.has(name)) return null;
  const original = [path.join(sourceFolder, name), path.join(userFolder, name)].find(existsSync);
  if (original && !mirrors.has(original)) mirrors.set(original, name);
  return original;
}

function copy(original, own) {
  mkdirSync(path.dirname(own), { recursive: true });
  copyFileSync(original, own);
}

function copyMarked(original, own) {
  copy(original, own);
  const marked = statSync(settings).mtime; // so it counts as not written
  fs.utimesSync(own, marked, marked);
}

function chooseFile(name, use) {
  const own = path.join(work, name);
  if (use === "write") {
    if (findOriginal(path.posix.dirname(name))) mkdirSync(path.dirname(own), { recursive: true });
    return own;
  }
  const original = findOriginal(name);
  if (original && statSync(original).isDirectory()) {
    mkdirSync(own, { recursive: true });
    return use === "list" ? original : own;
  }
  if (use === "read" || use === "change") tell("read", name);
  else if (use === "probe" && !original && !existsSync(own)) tell("probe", name);
  if (use === "change") leftOut.add(name); // so that it is gone if it is removed
  if (!original || existsSync(own)) return own;
  if (use !== "change") return original;
  copy(original, own);
  return own;
}

// What is written outside the source's folder goes to a stand-in, and is read from there.
function chooseOutside(file, use) {
  const own = path.join(place, "outside", file.replace(":", ""));
  if (existsSync(file) && statSync(file).isDirectory()) return null;
  if (use !== "write" && use !== "change") return existsSync(own) ? own : null;
  if (existsSync(path.dirname(file))) mkdirSync(path.dirname(own), { recursive: true });
  if (use === "change" && existsSync(file) && !existsSync(own)) copy(file, own);
  return own;
}

// The path that is to be used in place of the solution's. `use` is what it does there: "read",
// "probe", "list", "write", or "change", which needs the old content too.
function redirect(given, use) {
  let written = given;
  if (given instanceof URL) written = fileURLToPath(given);
  if (Buffer.isBuffer(given)) written = given.toString();
  if (typeof written !== "string" || modules.has(written)) return given;
  if (STANDARD_INPUT.includes(written)) return path.join(place, "input");
  const file = path.resolve(written);
  const name = nameOf(file);
  if (name !== null) return chooseFile(name, use);
  if (isForeign(file)) return given;
  if (use !== "probe" && use !== "list") tell("outside", written);
  return chooseOutside(file, use) || given;
}

function isFetchedLater(written) {
  const file = path.resolve(written);
  return isInside(file, tree) && !existsSync(file) && existsSync(redirect(file, "probe"));
}

// Where a file of the job's tree lies among the user's own. Any other path stays as it is.
function originalOf(file) {
  return isInside(file, tree) ? path.join(sourceFolder, path.relative(work, file)) : file;
}

// A package.json says how the modules in its folder are loaded. The tools decide that for the
// source's folder, and for those above it.
function bringPackages(folder) {
  for (; !isInside(work, folder); folder = path.dirname(folder)) {
    const own = path.join(folder, "package.json");
    if (existsSync(originalOf(own)) && !existsSync(own)) copyMarked(originalOf(own), own);
  }
}

// Copies one of the user's modules into the job's tree, and returns the path to load it from.
function bringModule(original) {
  const own = path.resolve(work, path.relative(sourceFolder, original));
  if (isForeign(original) || !isInside(own, tree)) return original;
  if (!existsSync(own)) copyMarked(original, own);
  bringPackages(path.dirname(own));
  modules.add(own);
  return own;
}

// For another program, which has no hooks: brings the file that a word of its command names.
function bringNamed(word) {
  const own = path.resolve(word);
  if (!isInside(own, tree) || existsSync(own)) return;
  const name = nameOf(own);
  const original = findOriginal(name);
  if (!original || !statSync(original).isFile()) return;
  tell("read", name);
  copyMarked(original, own);
}

module.exports = { bringNamed, redirect, isFetchedLater, originalOf, bringModule };
