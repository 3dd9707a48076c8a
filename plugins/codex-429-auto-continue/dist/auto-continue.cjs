#!/usr/bin/env node
"use strict";
if (!process.getBuiltinModule) return require("./old-node.cjs");
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __typeError = (msg) => {
  throw TypeError(msg);
};
var __defNormalProp = (obj, key, value) => key in obj ? __defProp(obj, key, { enumerable: true, configurable: true, writable: true, value }) : obj[key] = value;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __publicField = (obj, key, value) => __defNormalProp(obj, typeof key !== "symbol" ? key + "" : key, value);
var __accessCheck = (obj, member, msg) => member.has(obj) || __typeError("Cannot " + msg);
var __privateGet = (obj, member, getter) => (__accessCheck(obj, member, "read from private field"), getter ? getter.call(obj) : member.get(obj));
var __privateAdd = (obj, member, value) => member.has(obj) ? __typeError("Cannot add the same private member more than once") : member instanceof WeakSet ? member.add(obj) : member.set(obj, value);
var __privateSet = (obj, member, value, setter) => (__accessCheck(obj, member, "write to private field"), setter ? setter.call(obj, value) : member.set(obj, value), value);
var __privateMethod = (obj, member, method) => (__accessCheck(obj, member, "access private method"), method);

// node_modules/cross-spawn/node_modules/isexe/windows.js
var require_windows = __commonJS({
  "node_modules/cross-spawn/node_modules/isexe/windows.js"(exports2, module2) {
    module2.exports = isexe;
    isexe.sync = sync;
    var fs = require("fs");
    function checkPathExt(path, options) {
      var pathext = options.pathExt !== void 0 ? options.pathExt : process.env.PATHEXT;
      if (!pathext) {
        return true;
      }
      pathext = pathext.split(";");
      if (pathext.indexOf("") !== -1) {
        return true;
      }
      for (var i = 0; i < pathext.length; i++) {
        var p = pathext[i].toLowerCase();
        if (p && path.substr(-p.length).toLowerCase() === p) {
          return true;
        }
      }
      return false;
    }
    function checkStat(stat, path, options) {
      if (!stat.isSymbolicLink() && !stat.isFile()) {
        return false;
      }
      return checkPathExt(path, options);
    }
    function isexe(path, options, cb) {
      fs.stat(path, function(er, stat) {
        cb(er, er ? false : checkStat(stat, path, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs.statSync(path), path, options);
    }
  }
});

// node_modules/cross-spawn/node_modules/isexe/mode.js
var require_mode = __commonJS({
  "node_modules/cross-spawn/node_modules/isexe/mode.js"(exports2, module2) {
    module2.exports = isexe;
    isexe.sync = sync;
    var fs = require("fs");
    function isexe(path, options, cb) {
      fs.stat(path, function(er, stat) {
        cb(er, er ? false : checkStat(stat, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs.statSync(path), options);
    }
    function checkStat(stat, options) {
      return stat.isFile() && checkMode(stat, options);
    }
    function checkMode(stat, options) {
      var mod = stat.mode;
      var uid = stat.uid;
      var gid = stat.gid;
      var myUid = options.uid !== void 0 ? options.uid : process.getuid && process.getuid();
      var myGid = options.gid !== void 0 ? options.gid : process.getgid && process.getgid();
      var u = parseInt("100", 8);
      var g = parseInt("010", 8);
      var o = parseInt("001", 8);
      var ug = u | g;
      var ret = mod & o || mod & g && gid === myGid || mod & u && uid === myUid || mod & ug && myUid === 0;
      return ret;
    }
  }
});

// node_modules/cross-spawn/node_modules/isexe/index.js
var require_isexe = __commonJS({
  "node_modules/cross-spawn/node_modules/isexe/index.js"(exports2, module2) {
    var fs = require("fs");
    var core;
    if (process.platform === "win32" || global.TESTING_WINDOWS) {
      core = require_windows();
    } else {
      core = require_mode();
    }
    module2.exports = isexe;
    isexe.sync = sync;
    function isexe(path, options, cb) {
      if (typeof options === "function") {
        cb = options;
        options = {};
      }
      if (!cb) {
        if (typeof Promise !== "function") {
          throw new TypeError("callback not provided");
        }
        return new Promise(function(resolve3, reject) {
          isexe(path, options || {}, function(er, is) {
            if (er) {
              reject(er);
            } else {
              resolve3(is);
            }
          });
        });
      }
      core(path, options || {}, function(er, is) {
        if (er) {
          if (er.code === "EACCES" || options && options.ignoreErrors) {
            er = null;
            is = false;
          }
        }
        cb(er, is);
      });
    }
    function sync(path, options) {
      try {
        return core.sync(path, options || {});
      } catch (er) {
        if (options && options.ignoreErrors || er.code === "EACCES") {
          return false;
        } else {
          throw er;
        }
      }
    }
  }
});

// node_modules/cross-spawn/node_modules/which/which.js
var require_which = __commonJS({
  "node_modules/cross-spawn/node_modules/which/which.js"(exports2, module2) {
    var isWindows = process.platform === "win32" || process.env.OSTYPE === "cygwin" || process.env.OSTYPE === "msys";
    var path = require("path");
    var COLON = isWindows ? ";" : ":";
    var isexe = require_isexe();
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, opt) => {
      const colon = opt.colon || COLON;
      const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(opt.path || process.env.PATH || /* istanbul ignore next: very unusual */
        "").split(colon)
      ];
      const pathExtExe = isWindows ? opt.pathExt || process.env.PATHEXT || ".EXE;.CMD;.BAT;.COM" : "";
      const pathExt = isWindows ? pathExtExe.split(colon) : [""];
      if (isWindows) {
        if (cmd.indexOf(".") !== -1 && pathExt[0] !== "")
          pathExt.unshift("");
      }
      return {
        pathEnv,
        pathExt,
        pathExtExe
      };
    };
    var which = (cmd, opt, cb) => {
      if (typeof opt === "function") {
        cb = opt;
        opt = {};
      }
      if (!opt)
        opt = {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      const step = (i) => new Promise((resolve3, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve3(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve3(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve3, reject) => {
        if (ii === pathExt.length)
          return resolve3(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
          if (!er && is) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve3(p + ext);
          }
          return resolve3(subStep(p, i, ii + 1));
        });
      });
      return cb ? step(0).then((res) => cb(null, res), cb) : step(0);
    };
    var whichSync = (cmd, opt) => {
      opt = opt || {};
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (let i = 0; i < pathEnv.length; i++) {
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        for (let j = 0; j < pathExt.length; j++) {
          const cur = p + pathExt[j];
          try {
            const is = isexe.sync(cur, { pathExt: pathExtExe });
            if (is) {
              if (opt.all)
                found.push(cur);
              else
                return cur;
            }
          } catch (ex) {
          }
        }
      }
      if (opt.all && found.length)
        return found;
      if (opt.nothrow)
        return null;
      throw getNotFoundError(cmd);
    };
    module2.exports = which;
    which.sync = whichSync;
  }
});

// node_modules/path-key/index.js
var require_path_key = __commonJS({
  "node_modules/path-key/index.js"(exports2, module2) {
    "use strict";
    var pathKey = (options = {}) => {
      const environment = options.env || process.env;
      const platform = options.platform || process.platform;
      if (platform !== "win32") {
        return "PATH";
      }
      return Object.keys(environment).reverse().find((key) => key.toUpperCase() === "PATH") || "Path";
    };
    module2.exports = pathKey;
    module2.exports.default = pathKey;
  }
});

// node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand = __commonJS({
  "node_modules/cross-spawn/lib/util/resolveCommand.js"(exports2, module2) {
    "use strict";
    var path = require("path");
    var which = require_which();
    var getPathKey = require_path_key();
    function getPathExt(env) {
      const key = Object.keys(env).find((name) => name.toUpperCase() === "PATHEXT");
      return key ? env[key] : void 0;
    }
    function resolveCommandAttempt(parsed, withoutPathExt) {
      const env = parsed.options.env || process.env;
      const cwd = process.cwd();
      const hasCustomCwd = parsed.options.cwd != null;
      const shouldSwitchCwd = hasCustomCwd && process.chdir !== void 0 && !process.chdir.disabled;
      if (shouldSwitchCwd) {
        try {
          process.chdir(parsed.options.cwd);
        } catch (err) {
        }
      }
      let resolved;
      try {
        resolved = which.sync(parsed.command, {
          path: env[getPathKey({ env })],
          pathExt: withoutPathExt ? path.delimiter : getPathExt(env)
        });
      } catch (e) {
      } finally {
        if (shouldSwitchCwd) {
          process.chdir(cwd);
        }
      }
      if (resolved) {
        resolved = path.resolve(hasCustomCwd ? parsed.options.cwd : "", resolved);
      }
      return resolved;
    }
    function resolveCommand(parsed) {
      return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
    }
    module2.exports = resolveCommand;
  }
});

// node_modules/cross-spawn/lib/util/escape.js
var require_escape = __commonJS({
  "node_modules/cross-spawn/lib/util/escape.js"(exports2, module2) {
    "use strict";
    var metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;
    var lineBreakRegExp = /[\r\n]/;
    function assertNoLineBreaks(arg) {
      if (lineBreakRegExp.test(arg)) {
        throw new TypeError("The command and its arguments cannot contain line breaks when executed through cmd.exe");
      }
    }
    function escapePercent(arg) {
      return arg.replace(/%/g, "%%cd:~,%");
    }
    function quoteArgument(arg, escapedQuote) {
      let quoted = '"';
      let backslashes = 0;
      for (const char of arg) {
        if (char === "\\") {
          backslashes += 1;
          continue;
        }
        if (char === '"') {
          quoted += "\\".repeat(backslashes * 2) + escapedQuote;
        } else {
          quoted += "\\".repeat(backslashes) + char;
        }
        backslashes = 0;
      }
      return `${quoted}${"\\".repeat(backslashes * 2)}"`;
    }
    function escapeCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      arg = quoteArgument(arg, '\\"');
      arg = escapePercent(arg.replace(metaCharsRegExp, "^$1"));
      return arg;
    }
    function escapeBatchCommand(arg) {
      assertNoLineBreaks(arg);
      return `"${escapePercent(arg)}"`;
    }
    function escapeBatchArgument(arg) {
      arg = `${arg}`;
      assertNoLineBreaks(arg);
      return escapePercent(quoteArgument(arg, '""'));
    }
    module2.exports.command = escapeCommand;
    module2.exports.argument = escapeArgument;
    module2.exports.batchCommand = escapeBatchCommand;
    module2.exports.batchArgument = escapeBatchArgument;
  }
});

// node_modules/shebang-regex/index.js
var require_shebang_regex = __commonJS({
  "node_modules/shebang-regex/index.js"(exports2, module2) {
    "use strict";
    module2.exports = /^#!(.*)/;
  }
});

// node_modules/shebang-command/index.js
var require_shebang_command = __commonJS({
  "node_modules/shebang-command/index.js"(exports2, module2) {
    "use strict";
    var shebangRegex = require_shebang_regex();
    module2.exports = (string = "") => {
      const match = string.match(shebangRegex);
      if (!match) {
        return null;
      }
      const [path, argument] = match[0].replace(/#! ?/, "").split(" ");
      const binary = path.split("/").pop();
      if (binary === "env") {
        return argument;
      }
      return argument ? `${binary} ${argument}` : binary;
    };
  }
});

// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang = __commonJS({
  "node_modules/cross-spawn/lib/util/readShebang.js"(exports2, module2) {
    "use strict";
    var fs = require("fs");
    var shebangCommand = require_shebang_command();
    function readShebang(command2) {
      const size = 150;
      const buffer = Buffer.alloc(size);
      let fd;
      try {
        fd = fs.openSync(command2, "r");
        fs.readSync(fd, buffer, 0, size, 0);
      } catch (e) {
      } finally {
        if (fd !== void 0) {
          try {
            fs.closeSync(fd);
          } catch (e) {
          }
        }
      }
      return shebangCommand(buffer.toString());
    }
    module2.exports = readShebang;
  }
});

// node_modules/cross-spawn/lib/parse.js
var require_parse = __commonJS({
  "node_modules/cross-spawn/lib/parse.js"(exports2, module2) {
    "use strict";
    var path = require("path");
    var resolveCommand = require_resolveCommand();
    var escape = require_escape();
    var readShebang = require_readShebang();
    var isWin = process.platform === "win32";
    var isExecutableRegExp = /\.(?:com|exe)$/i;
    var isBatchFileRegExp = /\.(?:bat|cmd)$/i;
    var trailingDotsAndSpacesRegExp = /[.\s]+$/;
    function detectShebang(parsed) {
      parsed.file = resolveCommand(parsed);
      const shebang = parsed.file && readShebang(parsed.file);
      if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;
        return resolveCommand(parsed);
      }
      return parsed.file;
    }
    function isBatchFile(parsed, commandFile) {
      if (commandFile) {
        return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ""));
      }
      const command2 = parsed.command.replace(trailingDotsAndSpacesRegExp, "");
      const file = command2 !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command: command2 })) : null;
      return isBatchFileRegExp.test(file || command2);
    }
    function parseNonShell(parsed) {
      if (!isWin) {
        return parsed;
      }
      parsed.command = parsed.command.replace(/"/g, "");
      const commandFile = detectShebang(parsed);
      const needsShell = !isExecutableRegExp.test(commandFile);
      if (parsed.options.forceShell || needsShell) {
        parsed.command = path.normalize(parsed.command);
        if (isBatchFile(parsed, commandFile)) {
          parsed.command = escape.batchCommand(commandFile ? path.normalize(commandFile) : parsed.command);
          parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
        } else {
          parsed.command = escape.command(parsed.command);
          parsed.args = parsed.args.map((arg) => escape.argument(arg));
        }
        const shellCommand = [parsed.command].concat(parsed.args).join(" ");
        parsed.args = ["/d", "/e:on", "/v:off", "/s", "/c", `"${shellCommand}"`];
        parsed.command = process.env.comspec || "cmd.exe";
        parsed.options.windowsVerbatimArguments = true;
      }
      return parsed;
    }
    function parse(command2, args, options) {
      if (args && !Array.isArray(args)) {
        options = args;
        args = null;
      }
      args = args ? args.slice(0) : [];
      options = Object.assign({}, options);
      const parsed = {
        command: command2,
        args,
        options,
        file: void 0,
        original: {
          command: command2,
          args
        }
      };
      return options.shell ? parsed : parseNonShell(parsed);
    }
    module2.exports = parse;
  }
});

// node_modules/cross-spawn/lib/enoent.js
var require_enoent = __commonJS({
  "node_modules/cross-spawn/lib/enoent.js"(exports2, module2) {
    "use strict";
    var isWin = process.platform === "win32";
    function notFoundError(original, syscall) {
      return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: "ENOENT",
        errno: "ENOENT",
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args
      });
    }
    function hookChildProcess(cp, parsed) {
      if (!isWin) {
        return;
      }
      const originalEmit = cp.emit;
      cp.emit = function(name, arg1) {
        if (name === "exit") {
          const err = verifyENOENT(arg1, parsed);
          if (err) {
            return originalEmit.call(cp, "error", err);
          }
        }
        return originalEmit.apply(cp, arguments);
      };
    }
    function verifyENOENT(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawn");
      }
      return null;
    }
    function verifyENOENTSync(status, parsed) {
      if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, "spawnSync");
      }
      return null;
    }
    module2.exports = {
      hookChildProcess,
      verifyENOENT,
      verifyENOENTSync,
      notFoundError
    };
  }
});

// node_modules/cross-spawn/index.js
var require_cross_spawn = __commonJS({
  "node_modules/cross-spawn/index.js"(exports2, module2) {
    "use strict";
    var cp = require("child_process");
    var parse = require_parse();
    var enoent = require_enoent();
    function spawn2(command2, args, options) {
      const parsed = parse(command2, args, options);
      const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync(command2, args, options) {
      const parsed = parse(command2, args, options);
      const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);
      result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
      return result;
    }
    module2.exports = spawn2;
    module2.exports.spawn = spawn2;
    module2.exports.sync = spawnSync;
    module2.exports._parse = parse;
    module2.exports._enoent = enoent;
  }
});

// node_modules/read-cmd-shim/lib/index.js
var require_lib = __commonJS({
  "node_modules/read-cmd-shim/lib/index.js"(exports2, module2) {
    var fs = require("fs");
    var { promisify } = require("util");
    var { readFileSync: readFileSync2 } = fs;
    var readFile = promisify(fs.readFile);
    var extractPath = (path, cmdshimContents) => {
      if (/[.]cmd$/.test(path)) {
        return extractPathFromCmd(cmdshimContents);
      } else if (/[.]ps1$/.test(path)) {
        return extractPathFromPowershell(cmdshimContents);
      } else {
        return extractPathFromCygwin(cmdshimContents);
      }
    };
    var extractPathFromPowershell = (cmdshimContents) => {
      const matches = cmdshimContents.match(/"[$]basedir[/]([^"]+?)"\s+[$]args/);
      return matches && matches[1];
    };
    var extractPathFromCmd = (cmdshimContents) => {
      const matches = cmdshimContents.match(/"%(?:~dp0|dp0%)\\([^"]+?)"\s+%[*]/);
      return matches && matches[1];
    };
    var extractPathFromCygwin = (cmdshimContents) => {
      const matches = cmdshimContents.match(/"[$]basedir[/]([^"]+?)"\s+"[$]@"/);
      return matches && matches[1];
    };
    var wrapError = (thrown, newError) => {
      newError.message = thrown.message;
      newError.code = thrown.code;
      newError.path = thrown.path;
      return newError;
    };
    var notaShim = (path, er) => {
      if (!er) {
        er = new Error();
        Error.captureStackTrace(er, notaShim);
      }
      er.code = "ENOTASHIM";
      er.message = `Can't read shim path from '${path}', it doesn't appear to be a cmd-shim`;
      return er;
    };
    var readCmdShim = (path) => {
      const er = new Error();
      Error.captureStackTrace(er, readCmdShim);
      return readFile(path).then((contents) => {
        const destination = extractPath(path, contents.toString());
        if (destination) {
          return destination;
        }
        throw notaShim(path, er);
      }, (readFileEr) => {
        throw wrapError(readFileEr, er);
      });
    };
    var readCmdShimSync = (path) => {
      const contents = readFileSync2(path);
      const destination = extractPath(path, contents.toString());
      if (!destination) {
        throw notaShim(path);
      }
      return destination;
    };
    readCmdShim.sync = readCmdShimSync;
    module2.exports = readCmdShim;
  }
});

// node_modules/isexe/dist/commonjs/index.min.js
var require_index_min = __commonJS({
  "node_modules/isexe/dist/commonjs/index.min.js"(exports2) {
    "use strict";
    var a = (t, e) => () => (e || t((e = { exports: {} }).exports, e), e.exports);
    var _ = a((i) => {
      "use strict";
      Object.defineProperty(i, "__esModule", { value: true });
      i.sync = i.isexe = void 0;
      var M = require("fs"), x = require("fs/promises"), q = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d(await (0, x.stat)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.isexe = q;
      var m = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return d((0, M.statSync)(t), e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.sync = m;
      var d = (t, e) => t.isFile() && A(t, e), A = (t, e) => {
        var _a2, _b2, _c, _d, _e, _f, _g, _h;
        let r = (_b2 = e.uid) != null ? _b2 : (_a2 = process.getuid) == null ? void 0 : _a2.call(process), s = (_e = (_d = e.groups) != null ? _d : (_c = process.getgroups) == null ? void 0 : _c.call(process)) != null ? _e : [], n = (_h = (_g = e.gid) != null ? _g : (_f = process.getgid) == null ? void 0 : _f.call(process)) != null ? _h : s[0];
        if (r === void 0 || n === void 0) throw new Error("cannot get uid or gid");
        let u = /* @__PURE__ */ new Set([n, ...s]), c = t.mode, S = t.uid, P = t.gid, f = parseInt("100", 8), l = parseInt("010", 8), j = parseInt("001", 8), C = f | l;
        return !!(c & j || c & l && u.has(P) || c & f && S === r || c & C && r === 0);
      };
    });
    var g = a((o) => {
      "use strict";
      Object.defineProperty(o, "__esModule", { value: true });
      o.sync = o.isexe = void 0;
      var T = require("fs"), I = require("fs/promises"), D = require("path"), F = async (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y(await (0, I.stat)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.isexe = F;
      var L = (t, e = {}) => {
        let { ignoreErrors: r = false } = e;
        try {
          return y((0, T.statSync)(t), t, e);
        } catch (s) {
          let n = s;
          if (r || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.sync = L;
      var B = (t, e) => {
        let { pathExt: r = process.env.PATHEXT || "" } = e, s = r.split(D.delimiter);
        if (s.indexOf("") !== -1) return true;
        for (let n of s) {
          let u = n.toLowerCase(), c = t.substring(t.length - u.length).toLowerCase();
          if (u && c === u) return true;
        }
        return false;
      }, y = (t, e, r) => t.isFile() && B(e, r);
    });
    var p = a((h) => {
      "use strict";
      Object.defineProperty(h, "__esModule", { value: true });
    });
    var v = exports2 && exports2.__createBinding || (Object.create ? (function(t, e, r, s) {
      s === void 0 && (s = r);
      var n = Object.getOwnPropertyDescriptor(e, r);
      (!n || ("get" in n ? !e.__esModule : n.writable || n.configurable)) && (n = { enumerable: true, get: function() {
        return e[r];
      } }), Object.defineProperty(t, s, n);
    }) : (function(t, e, r, s) {
      s === void 0 && (s = r), t[s] = e[r];
    }));
    var G = exports2 && exports2.__setModuleDefault || (Object.create ? (function(t, e) {
      Object.defineProperty(t, "default", { enumerable: true, value: e });
    }) : function(t, e) {
      t.default = e;
    });
    var w = exports2 && exports2.__importStar || /* @__PURE__ */ (function() {
      var t = function(e) {
        return t = Object.getOwnPropertyNames || function(r) {
          var s = [];
          for (var n in r) Object.prototype.hasOwnProperty.call(r, n) && (s[s.length] = n);
          return s;
        }, t(e);
      };
      return function(e) {
        if (e && e.__esModule) return e;
        var r = {};
        if (e != null) for (var s = t(e), n = 0; n < s.length; n++) s[n] !== "default" && v(r, e, s[n]);
        return G(r, e), r;
      };
    })();
    var X = exports2 && exports2.__exportStar || function(t, e) {
      for (var r in t) r !== "default" && !Object.prototype.hasOwnProperty.call(e, r) && v(e, t, r);
    };
    Object.defineProperty(exports2, "__esModule", { value: true });
    exports2.sync = exports2.isexe = exports2.posix = exports2.win32 = void 0;
    var E = w(_());
    exports2.posix = E;
    var O = w(g());
    exports2.win32 = O;
    X(p(), exports2);
    var H = process.env._ISEXE_TEST_PLATFORM_ || process.platform;
    var b = H === "win32" ? O : E;
    exports2.isexe = b.isexe;
    exports2.sync = b.sync;
  }
});

// node_modules/which/lib/index.js
var require_lib2 = __commonJS({
  "node_modules/which/lib/index.js"(exports2, module2) {
    var { isexe, sync: isexeSync } = require_index_min();
    var { join: join3, delimiter: delimiter2, sep, posix } = require("path");
    var isWindows = process.platform === "win32";
    var rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? "" : sep}]`.replace(/(\\)/g, "\\$1"));
    var rRel = new RegExp(`^\\.${rSlash.source}`);
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, {
      path: optPath = process.env.PATH,
      pathExt: optPathExt = process.env.PATHEXT,
      delimiter: optDelimiter = delimiter2
    }) => {
      const pathEnv = cmd.match(rSlash) ? [""] : [
        // windows always checks the cwd first
        ...isWindows ? [process.cwd()] : [],
        ...(optPath || /* istanbul ignore next: very unusual */
        "").split(optDelimiter)
      ];
      if (isWindows) {
        const pathExtExe = optPathExt || [".EXE", ".CMD", ".BAT", ".COM"].join(optDelimiter);
        const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()]);
        if (cmd.includes(".") && pathExt[0] !== "") {
          pathExt.unshift("");
        }
        return { pathEnv, pathExt, pathExtExe };
      }
      return { pathEnv, pathExt: [""] };
    };
    var getPathPart = (raw, cmd) => {
      const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw;
      const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : "";
      return prefix + join3(pathPart, cmd);
    };
    var which = async (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const envPart of pathEnv) {
        const p = getPathPart(envPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    var whichSync = (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const pathEnvPart of pathEnv) {
        const p = getPathPart(pathEnvPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is) {
            if (!opt.all) {
              return withExt;
            }
            found.push(withExt);
          }
        }
      }
      if (opt.all && found.length) {
        return found;
      }
      if (opt.nothrow) {
        return null;
      }
      throw getNotFoundError(cmd);
    };
    module2.exports = which;
    which.sync = whichSync;
  }
});

// src/system/windows-libraries.cts
var require_windows_libraries = __commonJS({
  "src/system/windows-libraries.cts"(exports2, module2) {
    "use strict";
    module2.exports = {
      crossSpawn: () => require_cross_spawn(),
      /** `sync` returns the path, relative to the shim, that one of npm's shims runs. It throws for any other file. */
      readCmdShim: () => require_lib(),
      which: () => require_lib2()
    };
  }
});

// src/core/headless.ts
var isFlag = (word) => word.length > 1 && word.startsWith("-");
function splitCommandLine(args, { names, letters, subcommands }) {
  var _a2, _b2;
  const line = { options: [], operands: [] };
  const arityOf = (name) => Object.keys(names).find((arity) => {
    var _a3;
    return (_a3 = names[arity]) == null ? void 0 : _a3.includes(name);
  });
  let next = 0;
  function takeValues(arity) {
    var _a3;
    const start2 = next;
    const follows = () => {
      var _a4;
      return next < args.length && !isFlag((_a4 = args[next]) != null ? _a4 : "");
    };
    if (arity === "one" || arity === "many") next++;
    else if (arity === "optional" ? follows() : !arity && follows() && !subcommands.includes((_a3 = args[next]) != null ? _a3 : "")) next++;
    while (arity === "many" && follows()) next++;
    return args.slice(start2, next);
  }
  function addOption(name, flag, attached, index) {
    const arity = arityOf(name);
    const values = attached ? [attached.replace(/^=/, "")] : takeValues(arity);
    const words = attached ? [flag + attached] : [flag, ...values];
    line.options.push({ name, flag, values, words, index, known: arity !== void 0 });
  }
  function addCluster([letter = "", ...rest], index) {
    var _a3;
    const name = (_a3 = letters[letter]) != null ? _a3 : letter;
    const goesOn = rest.length > 0 && arityOf(name) === "none";
    addOption(name, `-${letter}`, goesOn ? "" : rest.join(""), index);
    if (goesOn) addCluster(rest, index);
  }
  for (let literal = false; next < args.length; ) {
    const index = next++;
    const text = (_a2 = args[index]) != null ? _a2 : "";
    const [, name, attached = ""] = (_b2 = /^--([^=]+)(.*)$/s.exec(text)) != null ? _b2 : [];
    if (literal || !isFlag(text)) line.operands.push({ text, index, literal });
    else if (text === "--") literal = true;
    else if (name) addOption(name, `--${name}`, attached, index);
    else addCluster([...text.slice(1)], index);
  }
  return line;
}
function newOption(name, values) {
  return { name, flag: `--${name}`, values, words: [`--${name}`, ...values], index: -1, known: true };
}
var findOption = (options, ...names) => options.findLast(({ name }) => names.includes(name));
var findAmbiguousOption = (options) => options.find(({ known, words }) => !known && words.length > 1);
var RunRefusal = class extends Error {
  cause;
  subject;
  constructor(cause, subject = "") {
    super(cause);
    this.cause = cause;
    this.subject = subject;
  }
};
var isBudgetSpent = ({ budgetUsd }) => budgetUsd !== void 0 && budgetUsd <= 0;
var isUuid = (word = "") => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(word);
var toArguments = (parts) => parts.flatMap((part) => typeof part === "string" ? part : part.words);
function refusePipes(options) {
  const isPipe = (value) => /^\/(dev\/stdin|(dev|proc\/self)\/fd\/(?![12]$)\d+)$/.test(value);
  const option = options.find(({ values }) => values.some(isPipe));
  if (option) throw new RunRefusal("read-once", option.flag);
}

// src/headless/agent.ts
var import_node_fs2 = require("fs");

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/store/runs.ts
var RUN_ENV = "AUTO_CONTINUE_RUN";

// src/system/programs.ts
var import_node_child_process = require("child_process");
var import_node_fs = require("fs");
var import_node_os = require("os");
var import_node_path3 = require("path");

// src/system/app.ts
var import_node_path = require("path");
var siblingPath = (name) => (0, import_node_path.join)(__dirname, name);
var appScript = () => siblingPath("app.cjs");
var loadApp = () => require(appScript());
var helperEnv = () => ({
  ...process.env,
  NODE_OPTIONS: "",
  MALLOC_TRIM_THRESHOLD_: void 0
});

// src/system/environment.ts
var import_node_path2 = require("path");
var pathDirs = () => {
  var _a2;
  return ((_a2 = process.env.PATH) != null ? _a2 : "").split(import_node_path2.delimiter).map((dir) => dir.replace(/"/g, "")).filter(import_node_path2.isAbsolute);
};

// src/system/programs.ts
var import_windows_libraries = __toESM(require_windows_libraries());
var WINDOWS = process.platform === "win32";
function posixProgramAt(path) {
  var _a2;
  try {
    if (!((_a2 = (0, import_node_fs.statSync)(path, { throwIfNoEntry: false })) == null ? void 0 : _a2.isFile())) return null;
    (0, import_node_fs.accessSync)(path, import_node_fs.constants.X_OK);
    return path;
  } catch {
    return null;
  }
}
function findProgram(name) {
  const places = (0, import_node_path3.basename)(name) === name ? pathDirs().map((dir) => (0, import_node_path3.join)(dir, name)) : [(0, import_node_path3.resolve)((0, import_node_os.homedir)(), name)];
  for (const place of places) {
    const path = WINDOWS ? windowsProgramAt(place) : posixProgramAt(place);
    if (path) return path;
  }
  return null;
}
function startProgram([name = "", ...args], options = {}) {
  var _a2;
  const path = findProgram(name);
  if (!path) throw Object.assign(new Error(`${name} was not found (ENOENT)`), { code: "ENOENT" });
  const env = (_a2 = options.env) != null ? _a2 : helperEnv();
  return (WINDOWS ? startOnWindows : import_node_child_process.spawn)(path, args, { cwd: (0, import_node_os.homedir)(), windowsHide: true, ...options, env });
}
var windowsProgramAt = (path) => import_windows_libraries.default.which().sync(path, { nothrow: true });
function commandBehindShim(path) {
  if (!/\.cmd$/i.test(path)) return null;
  try {
    const target = (0, import_node_path3.resolve)((0, import_node_path3.dirname)(path), import_windows_libraries.default.readCmdShim().sync(path.replace(/cmd$/i, "cmd")));
    if (/\.exe$/i.test(target)) return [target];
    return /^#!.*\bnode\b/.test((0, import_node_fs.readFileSync)(target, "utf8")) ? [process.execPath, target] : null;
  } catch {
    return null;
  }
}
function startOnWindows(path, args, options) {
  var _a2;
  const [program = path, ...script] = (_a2 = commandBehindShim(path)) != null ? _a2 : [];
  const forCmd = /\.(cmd|bat)$/i.test(program) && { NoDefaultCurrentDirectoryInExePath: "1" };
  return import_windows_libraries.default.crossSpawn()(program, [...script, ...args], { ...options, env: { ...options.env, ...forCmd } });
}

// src/headless/agent.ts
var MAX_HELD_BYTES = 16 * 1024 * 1024;
var OVERLAP_CHARS = 200;
var HEADING_BYTES = 256 * 1024;
var KILL_AFTER_MS = 10 * SECOND_MS;
var outlivesHangUp = process.platform !== "win32" && ![0, 1, 2].some((fd) => process.getBuiltinModule("node:tty").isatty(fd));
function onStopSignal(listener) {
  const signals = outlivesHangUp ? ["SIGINT", "SIGTERM"] : ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, listener);
  return () => {
    for (const signal of signals) process.off(signal, listener);
  };
}
function idFinderOf(fd, pattern) {
  const [{ size }, buffer] = [(0, import_node_fs2.fstatSync)(fd), Buffer.allocUnsafe(HEADING_BYTES)];
  return () => {
    var _a2;
    return (_a2 = pattern.exec(buffer.toString("latin1", 0, (0, import_node_fs2.readSync)(fd, buffer, 0, HEADING_BYTES, size)))) == null ? void 0 : _a2[1];
  };
}
var _pipedId, _findIdInFile, _child, _held, _readBytes, _output, _Attempt_instances, lookForId_fn, relay_fn, drain_fn;
var Attempt = class {
  /** With no `input`, the agent reads our own stdin. */
  constructor(command2, { streams, printsId }, input, output) {
    __privateAdd(this, _Attempt_instances);
    __publicField(this, "startedAtMs", Date.now());
    /** Resolves once the process has exited and its output has been read. */
    __publicField(this, "ended");
    /** The value of `ended`, once that has resolved. */
    __publicField(this, "exit");
    __privateAdd(this, _pipedId);
    __privateAdd(this, _findIdInFile);
    __privateAdd(this, _child);
    /**
     * Stdout that is held back until `release`, so that a failed attempt's output is not printed. Null when it is
     * relayed.
     */
    __privateAdd(this, _held);
    __privateAdd(this, _readBytes, 0);
    __privateAdd(this, _output);
    var _a2;
    __privateSet(this, _output, output != null ? output : process);
    __privateSet(this, _findIdInFile, output && printsId && idFinderOf(output[printsId.stream].fd, printsId.pattern));
    const through = (stream) => {
      var _a3;
      return (_a3 = output == null ? void 0 : output[stream]) != null ? _a3 : (printsId == null ? void 0 : printsId.stream) === stream ? "pipe" : "inherit";
    };
    const child = startProgram(command2, {
      cwd: process.cwd(),
      env: { ...process.env, [RUN_ENV]: "1" },
      stdio: [input === void 0 ? "inherit" : "pipe", streams ? through("stdout") : "pipe", through("stderr")],
      // Do not hide the agent: on Windows it would get a console of its own, which Ctrl-C does not reach.
      windowsHide: false,
      // Take the agent out of our process group, to all of which a closing shell sends the hang-up.
      detached: outlivesHangUp
    });
    __privateSet(this, _child, child);
    __privateSet(this, _held, streams ? null : []);
    (_a2 = child.stdin) == null ? void 0 : _a2.on("error", () => {
    }).end(input);
    if (printsId) __privateMethod(this, _Attempt_instances, lookForId_fn).call(this, child[printsId.stream], printsId.pattern);
    if (child.stdout) __privateMethod(this, _Attempt_instances, relay_fn).call(this, child.stdout, __privateGet(this, _output).stdout);
    if (child.stderr) __privateMethod(this, _Attempt_instances, relay_fn).call(this, child.stderr, __privateGet(this, _output).stderr);
    child.once("exit", () => __privateMethod(this, _Attempt_instances, drain_fn).call(this));
    this.ended = new Promise((resolve3) => {
      child.once("close", (code, signal) => resolve3({ code, signal }));
      child.on("error", (error) => child.pid === void 0 && resolve3({ code: null, signal: null, error }));
    }).then((exit) => {
      this.exit = exit;
      return exit;
    });
  }
  /** The task's id, once the agent has printed it. */
  get printedId() {
    var _a2, _b2;
    return (_b2 = __privateGet(this, _pipedId)) != null ? _b2 : (_a2 = __privateGet(this, _findIdInFile)) == null ? void 0 : _a2.call(this);
  }
  get pid() {
    return __privateGet(this, _child).pid;
  }
  /** Passes a signal on to the process, and kills it if it still runs after `KILL_AFTER_MS`. */
  stop(signal) {
    if (process.platform !== "win32" || signal !== "SIGINT") __privateGet(this, _child).kill(signal);
    setTimeout(() => __privateGet(this, _child).kill("SIGKILL"), KILL_AFTER_MS).unref();
  }
  /** Prints the stdout that was held back. */
  release() {
    var _a2;
    for (const chunk of (_a2 = __privateGet(this, _held)) != null ? _a2 : []) __privateGet(this, _output).stdout.write(chunk);
    __privateSet(this, _held, null);
  }
};
_pipedId = new WeakMap();
_findIdInFile = new WeakMap();
_child = new WeakMap();
_held = new WeakMap();
_readBytes = new WeakMap();
_output = new WeakMap();
_Attempt_instances = new WeakSet();
lookForId_fn = function(stream, pattern) {
  let text = "";
  const look = (chunk) => {
    var _a2;
    text = text.slice(-OVERLAP_CHARS) + chunk.toString("latin1");
    __privateSet(this, _pipedId, (_a2 = pattern.exec(text)) == null ? void 0 : _a2[1]);
    if (__privateGet(this, _pipedId)) stream == null ? void 0 : stream.off("data", look);
  };
  stream == null ? void 0 : stream.on("data", look);
};
relay_fn = function(from, to) {
  let heldBytes = 0;
  const close = () => void from.destroy();
  to.on("error", close);
  from.on("close", () => to.off("error", close));
  from.on("data", (chunk) => {
    __privateSet(this, _readBytes, __privateGet(this, _readBytes) + chunk.length);
    if (__privateGet(this, _held) && from === __privateGet(this, _child).stdout) {
      __privateGet(this, _held).push(chunk);
      heldBytes += chunk.length;
      if (heldBytes > MAX_HELD_BYTES) this.release();
    } else if (!to.write(chunk)) {
      from.pause();
      to.once("drain", () => from.resume());
    }
  });
};
/**
 * Closes the pipes once they go quiet after the exit, since a process that the agent left behind can keep them open.
 */
drain_fn = function() {
  const pipes = [__privateGet(this, _child).stdout, __privateGet(this, _child).stderr];
  let seenBytes = -1;
  const timer = setInterval(() => {
    const quiet = seenBytes === __privateGet(this, _readBytes) && !pipes.some((pipe) => pipe == null ? void 0 : pipe.isPaused());
    if (quiet) for (const pipe of pipes) pipe == null ? void 0 : pipe.destroy();
    seenBytes = __privateGet(this, _readBytes);
  }, SECOND_MS / 2);
  __privateGet(this, _child).once("close", () => clearInterval(timer));
};
var _stop, _stdin, _output2, _onSignal, _Agent_instances, start_fn;
var Agent = class {
  /** `stdin` and `output` take the place of our own streams. */
  constructor(request, stdin, output) {
    __privateAdd(this, _Agent_instances);
    __publicField(this, "request");
    /** The latest process. */
    __publicField(this, "attempt");
    __privateAdd(this, _stop, new AbortController());
    /** Aborts when a signal tells us to stop. */
    __publicField(this, "stopped", __privateGet(this, _stop).signal);
    /** Called when a process ends or a signal comes. */
    __publicField(this, "onChange", () => {
    });
    /** Called when a later process has started. */
    __publicField(this, "onResume", () => {
    });
    /** Stops listening for signals, once the last process has ended. */
    __publicField(this, "close");
    __privateAdd(this, _stdin);
    __privateAdd(this, _output2);
    __privateAdd(this, _onSignal, (signal) => {
      __privateGet(this, _stop).abort(signal);
      this.attempt.stop(signal);
      this.onChange();
    });
    this.request = request;
    __privateSet(this, _stdin, stdin);
    __privateSet(this, _output2, output);
    this.close = onStopSignal(__privateGet(this, _onSignal));
    this.attempt = __privateMethod(this, _Agent_instances, start_fn).call(this, request.plan.args, stdin);
  }
  /** The signal that has told us to stop, if one has. */
  get signal() {
    return this.stopped.reason;
  }
  /**
   * Starts the process that continues the task with `message`. If `prompted` is false, the user's prompt never reached
   * the transcript, so that is sent again instead.
   */
  resume(taskId, message, prompted, terms) {
    const { resume, repeat } = this.request.plan;
    const args = toArguments(resume(taskId, terms));
    const prompt = (repeat == null ? void 0 : repeat.prompt) === "-" ? __privateGet(this, _stdin) : repeat == null ? void 0 : repeat.prompt;
    this.attempt = repeat && prompt && !prompted ? __privateMethod(this, _Agent_instances, start_fn).call(this, [...args, ...repeat.args], prompt) : __privateMethod(this, _Agent_instances, start_fn).call(this, args, message);
    this.onResume();
  }
};
_stop = new WeakMap();
_stdin = new WeakMap();
_output2 = new WeakMap();
_onSignal = new WeakMap();
_Agent_instances = new WeakSet();
start_fn = function(args, input) {
  const attempt = new Attempt([this.request.program, ...args], this.request.plan, input, __privateGet(this, _output2));
  void attempt.ended.then(() => this.onChange());
  return attempt;
};

// src/headless/request.ts
var import_node_path4 = require("path");
var UNIT_MS = { s: SECOND_MS, m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };
var DURATION_PART = /(\d+(?:\.\d+)?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?) ?/g;
var SWITCHES = ["--keep-going", "--dry-run"];
var CHECK_OPTIONS = ["--rounds", "--check-timeout"];
var VALUE_OPTIONS = ["--max-wait", "--each", "--out", "--until", ...CHECK_OPTIONS];
function parseDuration(typed, refusal) {
  const text = typed.trim().toLowerCase();
  if (text === "0") return 0;
  if (text === "" || text.replace(DURATION_PART, "") !== "") throw new RunRefusal(refusal, typed);
  const parts = [...text.matchAll(DURATION_PART)];
  return parts.reduce((sum, [, amount, unit = ""]) => {
    var _a2;
    return sum + Number(amount) * ((_a2 = UNIT_MS[unit.charAt(0)]) != null ? _a2 : 0);
  }, 0);
}
function takeOwnOptions(args) {
  var _a2, _b2, _c;
  const own = /* @__PURE__ */ new Map();
  while ((_a2 = args[0]) == null ? void 0 : _a2.startsWith("-")) {
    const word = (_b2 = args.shift()) != null ? _b2 : "";
    const [flag = "", attached] = word.split(/=(.*)/s);
    if (flag === "--") break;
    if (SWITCHES.includes(word)) own.set(flag, "");
    else if (VALUE_OPTIONS.includes(flag)) own.set(flag, (_c = attached != null ? attached : args.shift()) != null ? _c : "");
    else throw new RunRefusal("own-option", SWITCHES.includes(flag) ? word : flag);
  }
  return own;
}
function listRequestOf(own) {
  const bare = ["--each", "--out"].find((flag) => {
    var _a2;
    return own.get(flag) === "" || ((_a2 = own.get(flag)) == null ? void 0 : _a2.startsWith("--"));
  });
  if (bare) throw new RunRefusal("no-value", bare);
  const path = own.get("--each");
  if (path) return { path, out: own.get("--out"), keepGoing: own.has("--keep-going"), dryRun: own.has("--dry-run") };
  const stray = ["--out", ...SWITCHES].find((flag) => own.has(flag));
  if (stray) throw new RunRefusal("needs-each", stray);
  return void 0;
}
function checkRequestOf(own) {
  const command2 = own.get("--until");
  const options = CHECK_OPTIONS.flatMap((flag) => {
    var _a2;
    return own.has(flag) ? [flag, (_a2 = own.get(flag)) != null ? _a2 : ""] : [];
  });
  if (command2 === void 0 && options[0]) throw new RunRefusal("needs-until", options[0]);
  if (command2 === void 0) return void 0;
  if (!command2.trim() || command2.startsWith("--")) throw new RunRefusal("no-check");
  const [rounds = "5", timeout = "30m"] = CHECK_OPTIONS.map((flag) => own.get(flag));
  if (!/^[1-9]\d*$/.test(rounds)) throw new RunRefusal("bad-rounds", rounds);
  const timeoutMs = parseDuration(timeout, "bad-timeout");
  if (timeoutMs === 0) throw new RunRefusal("bad-timeout", timeout);
  return { command: command2, rounds: Number(rounds), timeoutMs, options };
}
function readBareDryRun(words) {
  const args = [...words];
  const own = takeOwnOptions(args);
  return own.has("--dry-run") && args.length === 0 ? listRequestOf(own) : void 0;
}
function readRequest(words, colour, planners) {
  const args = [...words];
  const own = takeOwnOptions(args);
  const maxWait = own.get("--max-wait");
  const maxWaitMs = maxWait === void 0 ? Number.POSITIVE_INFINITY : parseDuration(maxWait, "bad-duration");
  const each = listRequestOf(own);
  const until = checkRequestOf(own);
  const name = args.shift();
  if (!name) throw new RunRefusal("no-command");
  const bareName = (0, import_node_path4.basename)(name).toLowerCase().replace(/\.(exe|cmd|bat|js)$/, "");
  const planner = planners.find(({ program: program2 }) => program2.test(bareName));
  if (!planner) throw new RunRefusal("other-program", name);
  const plan = planner.plan(args, colour && !each);
  if (each && plan.tiedBy) throw new RunRefusal("one-conversation", plan.tiedBy);
  if (each && plan.hasPrompt) throw new RunRefusal("own-prompt");
  const program = findProgram((0, import_node_path4.basename)(name) === name ? name : (0, import_node_path4.resolve)(name));
  if (!program) throw new RunRefusal("not-found", name);
  return { agent: planner.agent, name, program, plan, maxWaitMs, maxWait, each, until };
}
var WINDOWS2 = process.platform === "win32";

// src/hosts/claude/headless/plan.ts
var list = (names) => names.split(/\s+/);
var GRAMMAR = {
  names: {
    none: list(`allow-account-switch allow-dangerously-skip-permissions ax-screen-reader background bare bg brief chrome
      continue dangerously-skip-permissions desktop disable-slash-commands exclude-dynamic-system-prompt-sections
      fork-session forward-subagent-text help ide include-hook-events include-partial-messages init maintenance
      mcp-debug no-chrome no-session-persistence print replay-user-messages restricted safe-mode strict-mcp-config tmux
      verbose version await-initialize`),
    one: list(`agent agents append-system-prompt append-system-prompt-file autocompact debug-file effort environment
      fallback-model input-format json-schema max-budget-usd max-thinking-tokens max-turns model name output-format
      permission-mode permission-prompt-tool permission-prompts plugin-dir plugin-url
      remote-control-session-name-prefix resume-session-at sdk-url session-id setting-sources settings system-prompt
      system-prompt-file system-prompt-snapshot task-budget thinking thinking-display advisor initialize-fields
      resume-drops-turn tree-ready-file`),
    optional: list("cloud debug from-pr prompt-suggestions rc remote remote-control resume teleport worktree"),
    many: list(`add-dir allowed-tools allowedTools betas channels dangerously-load-development-channels disallowed-tools
      disallowedTools file mcp-config tools`)
  },
  letters: { c: "continue", d: "debug", h: "help", n: "name", p: "print", r: "resume", v: "version", w: "worktree" },
  subcommands: []
};
var ELSEWHERE = list("background bg cloud desktop environment rc remote remote-control sdk-url teleport tmux");
var CHOOSE_SESSION = list("continue resume from-pr");
var FIRST_ATTEMPT_ONLY = [
  ...CHOOSE_SESSION,
  ...list("session-id fork-session resume-session-at resume-drops-turn worktree file init maintenance"),
  ...list("input-format replay-user-messages await-initialize initialize-fields tree-ready-file")
];
var HARMLESS_OPTIONS = list(`add-dir advisor agent append-system-prompt-file autocompact betas channels debug-file effort
  fallback-model input-format max-budget-usd max-thinking-tokens max-turns model output-format permission-mode
  permission-prompt-tool permission-prompts plugin-dir session-id setting-sources system-prompt-file task-budget thinking
  thinking-display`);
var FILE_OR_JSON_OPTIONS = list("agents json-schema mcp-config settings");
var JSON_FILE = /^(?!.*:\/\/)[^{]*\.json$/;
var TOOL_OPTIONS = list("allowed-tools allowedTools disallowed-tools disallowedTools tools");
var PLAIN_TOOL_RULE = /[\w*-]+(\(([a-z]+( [a-z]+){0,2}[ :]?\*?|[\w.~/-]*[/*][\w./*-]*)\))?/g;
function isHarmless({ name, values }) {
  if (FILE_OR_JSON_OPTIONS.includes(name)) return values.every((value) => JSON_FILE.test(value));
  if (TOOL_OPTIONS.includes(name)) return values.every((value) => /^[ ,]*$/.test(value.replace(PLAIN_TOOL_RULE, "")));
  return HARMLESS_OPTIONS.includes(name);
}
function withTerms(options, terms) {
  const { budgetUsd, model, effort, allowedTools = [], disallowedTools = [] } = terms;
  const budget = budgetUsd === void 0 || isBudgetSpent(terms) ? void 0 : String(budgetUsd);
  const replacing = Object.entries({ "max-budget-usd": budget, model, effort }).flatMap(
    ([name, value]) => value ? newOption(name, [value]) : []
  );
  const adding = [newOption("allowedTools", allowedTools), newOption("disallowedTools", disallowedTools)];
  return [
    ...options.filter(({ name }) => !findOption(replacing, name)),
    ...replacing,
    ...adding.filter(({ values }) => values.length > 0)
  ];
}
function planClaudeRun(args, newId) {
  var _a2;
  const { options, operands } = splitCommandLine(args, GRAMMAR);
  const given = (name) => {
    var _a3;
    return (_a3 = findOption(options, name)) == null ? void 0 : _a3.values[0];
  };
  if (!findOption(options, "print")) throw new RunRefusal("interactive", "claude -p");
  const elsewhere = findOption(options, ...ELSEWHERE);
  if (elsewhere) throw new RunRefusal("elsewhere", elsewhere.flag);
  if (findOption(options, "no-session-persistence")) throw new RunRefusal("not-saved", "--no-session-persistence");
  const doubtful = operands.length === 0 && findAmbiguousOption(options);
  if (doubtful) throw new RunRefusal("unknown-option", doubtful.flag);
  refusePipes(options);
  const isNew = !findOption(options, ...CHOOSE_SESSION) || findOption(options, "fork-session");
  const ourId = isNew && !findOption(options, "session-id") ? newId() : void 0;
  const kept = options.filter(({ name }) => !FIRST_ATTEMPT_ONLY.includes(name));
  const budget = given("max-budget-usd");
  const streamsInput = given("input-format") === "stream-json" ? ["input-format"] : [];
  return {
    withoutPrompt: options,
    hasPrompt: operands.length > 0,
    tiedBy: (_a2 = findOption(options, ...CHOOSE_SESSION, "session-id", ...streamsInput)) == null ? void 0 : _a2.flag,
    terms: { budgetUsd: Number(budget) > 0 ? Number(budget) : void 0 },
    args: ourId ? ["--session-id", ourId, ...args] : args,
    streams: given("output-format") === "stream-json",
    taskId: [ourId, given("session-id"), given("resume")].find(isUuid),
    resume: (taskId, terms = {}, prompt) => [
      ...withTerms(kept, terms),
      "--resume",
      taskId,
      ...prompt ? [prompt] : []
    ],
    isHarmless
  };
}
var newUuid = () => "xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx".replace(/x/g, () => Math.floor(Math.random() * 16).toString(16));
var CLAUDE_PLANNER = {
  agent: "claude",
  program: /^claude(-(x86_64|aarch64)-[\w-]+)?$/,
  plan: (args) => planClaudeRun(args, newUuid)
};

// src/hosts/codex/run-plan.ts
var list2 = (names) => names.split(/\s+/);
var GRAMMAR2 = {
  names: {
    none: list2(`all approve-for-me cloud dangerously-bypass-approvals-and-sandbox dangerously-bypass-hook-trust ephemeral
      experimental-json full-auto help ignore-rules ignore-user-config json last no-alt-screen no-daemon not-so-yolo oss
      search skip-git-repo-check strict-config trust version worktree yolo`),
    one: list2(`add-dir ask-for-approval cd color config cyber-access-program disable enable env local-provider model
      output-last-message output-schema profile remote remote-auth-token-env sandbox thread-source`),
    many: ["image"]
  },
  letters: {
    a: "ask-for-approval",
    C: "cd",
    c: "config",
    h: "help",
    i: "image",
    m: "model",
    o: "output-last-message",
    p: "profile",
    s: "sandbox",
    V: "version"
  },
  subcommands: ["exec", "e", "resume", "fork", "review"]
};
var _a, _b;
var SUBCOMMAND_GRAMMAR = {
  ...GRAMMAR2,
  names: { none: (_a = GRAMMAR2.names.none) != null ? _a : [], one: [...(_b = GRAMMAR2.names.one) != null ? _b : [], "image"] }
};
var FIRST_ATTEMPT_ONLY2 = ["image", "last", "all", "worktree"];
var HARMLESS_OPTIONS2 = list2(`add-dir ask-for-approval cd color disable enable image local-provider model
  output-last-message output-schema profile sandbox thread-source`);
var HARMLESS_KEYS = list2(`approval_policy approvals_reviewer features\\.\\w+ hide_agent_reasoning model
  model_auto_compact_token_limit model_context_window model_max_output_tokens model_provider model_reasoning_effort
  model_reasoning_summary model_verbosity personality sandbox_mode sandbox_workspace_write\\.network_access service_tier
  web_search`);
var HARMLESS_CONFIG = new RegExp(`^(${HARMLESS_KEYS.join("|")}) *= *["']?[\\w./:-]*["']?$`);
var ID_IN_EVENTS = /"thread_id":"([\w-]+)"/;
var ID_IN_HEADING = /session id:\S* ([\w-]+)\r?\n/;
function splitExec(args) {
  var _a2, _b2, _c, _d, _e;
  const { options, operands } = splitCommandLine(args, GRAMMAR2);
  const [exec, ...rest] = operands;
  const subcommand = rest.find(({ text, literal }) => !literal && ["resume", "fork", "review"].includes(text));
  if ((exec == null ? void 0 : exec.text) === "review" || (subcommand == null ? void 0 : subcommand.text) === "review") throw new RunRefusal("review");
  if ((exec == null ? void 0 : exec.text) !== "exec" && (exec == null ? void 0 : exec.text) !== "e") throw new RunRefusal("interactive", "codex exec");
  const end = (_a2 = subcommand == null ? void 0 : subcommand.index) != null ? _a2 : args.length;
  const global2 = options.filter(({ index }) => index < exec.index);
  const own = options.filter(({ index }) => index > exec.index && index < end);
  const inner = splitCommandLine(args.slice(end + 1), SUBCOMMAND_GRAMMAR);
  const last = findOption(inner.options, "last");
  const innerPrompt = (_c = (_b2 = inner.operands[1]) != null ? _b2 : last && inner.operands[0]) == null ? void 0 : _c.text;
  const doubtful = subcommand ? !innerPrompt && findAmbiguousOption(inner.options) : !rest[0] && findAmbiguousOption(own);
  if (doubtful) throw new RunRefusal("unknown-option", doubtful.flag);
  const byDefault = (subcommand == null ? void 0 : subcommand.text) === "resume" ? "-" : void 0;
  const task = last ? void 0 : inner.operands[0];
  return {
    execIndex: exec.index,
    global: global2,
    own,
    inner: inner.options,
    innerPrompt: innerPrompt != null ? innerPrompt : byDefault,
    subcommand: [subcommand, task].flatMap((word) => {
      var _a3;
      return (_a3 = word == null ? void 0 : word.text) != null ? _a3 : [];
    }),
    hasPrompt: ((_e = subcommand ? innerPrompt : (_d = rest[0]) == null ? void 0 : _d.text) != null ? _e : "-") !== "-"
  };
}
function planCodexRun(args, colour) {
  var _a2, _b2;
  const { execIndex, global: global2, own, inner, innerPrompt, subcommand, hasPrompt } = splitExec(args);
  const all = [...global2, ...own, ...inner];
  const elsewhere = findOption(all, "cloud", "remote");
  if (elsewhere) throw new RunRefusal("elsewhere", elsewhere.flag);
  if (findOption(all, "ephemeral")) throw new RunRefusal("not-saved", "--ephemeral");
  refusePipes(all);
  const json = findOption(all, "json", "experimental-json") !== void 0;
  const coloured = colour && !json && !findOption(all, "color") ? ["--color", "always"] : [];
  const dropped = findOption(all, "worktree") ? [...FIRST_ATTEMPT_ONLY2, "cd"] : FIRST_ATTEMPT_ONLY2;
  const kept = (options) => options.filter(({ name }) => !dropped.includes(name));
  const images = all.flatMap(({ name, values }) => name === "image" ? values : []);
  return {
    args: args.toSpliced(execIndex + 1, 0, ...coloured),
    withoutPrompt: [...global2, "exec", ...own, ...subcommand, ...inner],
    hasPrompt,
    tiedBy: subcommand[0],
    folder: (_a2 = findOption(all, "cd")) == null ? void 0 : _a2.values[0],
    terms: {},
    taskId: subcommand[0] === "resume" ? subcommand.find(isUuid) : void 0,
    // Codex could not open `/dev/stdout` if that were a pipe of Node's, which is a socket.
    streams: json || ((_b2 = findOption(all, "output-last-message")) == null ? void 0 : _b2.values[0]) === "/dev/stdout",
    printsId: json ? { stream: "stdout", pattern: ID_IN_EVENTS } : { stream: "stderr", pattern: ID_IN_HEADING },
    // Each option stays on its side of `resume`, which refuses `--sandbox`, `--cd`, `--profile` and others after it.
    resume: (taskId, _, prompt) => [
      ...kept(global2),
      "exec",
      ...prompt ? [] : coloured,
      ...kept(own),
      "resume",
      taskId,
      prompt != null ? prompt : "-",
      ...kept(inner)
    ],
    // Codex 0.150 compacts a long task before it records the prompt, and drops the prompt if that request fails.
    repeat: innerPrompt ? { prompt: innerPrompt, args: images.map((path) => `--image=${path}`) } : void 0,
    isHarmless: ({ name, values }) => {
      var _a3;
      return name === "config" ? HARMLESS_CONFIG.test((_a3 = values[0]) != null ? _a3 : "") : HARMLESS_OPTIONS2.includes(name);
    }
  };
}
var CODEX_PLANNER = {
  agent: "codex",
  program: /^codex(-(x86_64|aarch64)-[\w-]+)?$/,
  plan: planCodexRun
};

// src/entries/auto-continue.ts
var app = loadApp;
var loadRest = () => app().runLoop();
async function start() {
  var _a2;
  const { isatty } = process.getBuiltinModule("node:tty");
  const colour = isatty(2) && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const read = () => readRequest(process.argv.slice(3), colour, [CODEX_PLANNER, CLAUDE_PLANNER]);
  if (outlivesHangUp) process.on("SIGHUP", () => {
  });
  const dryRun = readBareDryRun(process.argv.slice(3));
  if (dryRun) return void await loadRest().preview(dryRun);
  const request = read();
  if (request.each) return void await loadRest().work(request, request.each, read);
  const { tiedBy, taskId } = request.plan;
  if (tiedBy && taskId && !await loadRest().reserve(request, taskId)) throw new RunRefusal("in-use", taskId);
  const keepsStdin = ((_a2 = request.plan.repeat) == null ? void 0 : _a2.prompt) === "-" && !isatty(0);
  return new Agent(request, keepsStdin ? Buffer.concat(await process.stdin.toArray()) : void 0);
}
var [, , command, first] = process.argv;
if (command === "run" && first !== "-h" && first !== "--help") {
  start().then(
    (agent) => agent && loadRest().supervise(agent),
    (error) => error instanceof RunRefusal ? loadRest().refuse(error.cause, error.subject) : loadRest().reportNotStarted(error)
  );
} else {
  void app().runCommand();
}
