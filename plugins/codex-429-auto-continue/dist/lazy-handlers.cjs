"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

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
        return new Promise(function(resolve6, reject) {
          isexe(path, options || {}, function(er, is2) {
            if (er) {
              reject(er);
            } else {
              resolve6(is2);
            }
          });
        });
      }
      core(path, options || {}, function(er, is2) {
        if (er) {
          if (er.code === "EACCES" || options && options.ignoreErrors) {
            er = null;
            is2 = false;
          }
        }
        cb(er, is2);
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
      const step = (i) => new Promise((resolve6, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve6(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve6(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve6, reject) => {
        if (ii === pathExt.length)
          return resolve6(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is2) => {
          if (!er && is2) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve6(p + ext);
          }
          return resolve6(subStep(p, i, ii + 1));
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
            const is2 = isexe.sync(cur, { pathExt: pathExtExe });
            if (is2) {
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
      let quoted2 = '"';
      let backslashes = 0;
      for (const char of arg) {
        if (char === "\\") {
          backslashes += 1;
          continue;
        }
        if (char === '"') {
          quoted2 += "\\".repeat(backslashes * 2) + escapedQuote;
        } else {
          quoted2 += "\\".repeat(backslashes) + char;
        }
        backslashes = 0;
      }
      return `${quoted2}${"\\".repeat(backslashes * 2)}"`;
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
    module2.exports = (string2 = "") => {
      const match = string2.match(shebangRegex);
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
    function readShebang(command) {
      const size = 150;
      const buffer = Buffer.alloc(size);
      let fd;
      try {
        fd = fs.openSync(command, "r");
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
    var escape2 = require_escape();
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
      const command = parsed.command.replace(trailingDotsAndSpacesRegExp, "");
      const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;
      return isBatchFileRegExp.test(file || command);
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
          parsed.command = escape2.batchCommand(commandFile ? path.normalize(commandFile) : parsed.command);
          parsed.args = parsed.args.map((arg) => escape2.batchArgument(arg));
        } else {
          parsed.command = escape2.command(parsed.command);
          parsed.args = parsed.args.map((arg) => escape2.argument(arg));
        }
        const shellCommand = [parsed.command].concat(parsed.args).join(" ");
        parsed.args = ["/d", "/e:on", "/v:off", "/s", "/c", `"${shellCommand}"`];
        parsed.command = process.env.comspec || "cmd.exe";
        parsed.options.windowsVerbatimArguments = true;
      }
      return parsed;
    }
    function parse4(command, args, options) {
      if (args && !Array.isArray(args)) {
        options = args;
        args = null;
      }
      args = args ? args.slice(0) : [];
      options = Object.assign({}, options);
      const parsed = {
        command,
        args,
        options,
        file: void 0,
        original: {
          command,
          args
        }
      };
      return options.shell ? parsed : parseNonShell(parsed);
    }
    module2.exports = parse4;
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
    var parse4 = require_parse();
    var enoent = require_enoent();
    function spawn2(command, args, options) {
      const parsed = parse4(command, args, options);
      const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync(command, args, options) {
      const parsed = parse4(command, args, options);
      const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);
      result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
      return result;
    }
    module2.exports = spawn2;
    module2.exports.spawn = spawn2;
    module2.exports.sync = spawnSync;
    module2.exports._parse = parse4;
    module2.exports._enoent = enoent;
  }
});

// node_modules/read-cmd-shim/lib/index.js
var require_lib = __commonJS({
  "node_modules/read-cmd-shim/lib/index.js"(exports2, module2) {
    var fs = require("fs");
    var { promisify } = require("util");
    var { readFileSync: readFileSync9 } = fs;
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
      const contents = readFileSync9(path);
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
      var M = require("node:fs"), x = require("node:fs/promises"), q = async (t, e = {}) => {
        let { ignoreErrors: r3 = false } = e;
        try {
          return d(await (0, x.stat)(t), e);
        } catch (s) {
          let n = s;
          if (r3 || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.isexe = q;
      var m = (t, e = {}) => {
        let { ignoreErrors: r3 = false } = e;
        try {
          return d((0, M.statSync)(t), e);
        } catch (s) {
          let n = s;
          if (r3 || n.code === "EACCES") return false;
          throw n;
        }
      };
      i.sync = m;
      var d = (t, e) => t.isFile() && A(t, e), A = (t, e) => {
        let r3 = e.uid ?? process.getuid?.(), s = e.groups ?? process.getgroups?.() ?? [], n = e.gid ?? process.getgid?.() ?? s[0];
        if (r3 === void 0 || n === void 0) throw new Error("cannot get uid or gid");
        let u = /* @__PURE__ */ new Set([n, ...s]), c = t.mode, S = t.uid, P = t.gid, f = parseInt("100", 8), l = parseInt("010", 8), j = parseInt("001", 8), C = f | l;
        return !!(c & j || c & l && u.has(P) || c & f && S === r3 || c & C && r3 === 0);
      };
    });
    var g = a((o) => {
      "use strict";
      Object.defineProperty(o, "__esModule", { value: true });
      o.sync = o.isexe = void 0;
      var T = require("node:fs"), I = require("node:fs/promises"), D = require("node:path"), F = async (t, e = {}) => {
        let { ignoreErrors: r3 = false } = e;
        try {
          return y(await (0, I.stat)(t), t, e);
        } catch (s) {
          let n = s;
          if (r3 || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.isexe = F;
      var L = (t, e = {}) => {
        let { ignoreErrors: r3 = false } = e;
        try {
          return y((0, T.statSync)(t), t, e);
        } catch (s) {
          let n = s;
          if (r3 || n.code === "EACCES") return false;
          throw n;
        }
      };
      o.sync = L;
      var B = (t, e) => {
        let { pathExt: r3 = process.env.PATHEXT || "" } = e, s = r3.split(D.delimiter);
        if (s.indexOf("") !== -1) return true;
        for (let n of s) {
          let u = n.toLowerCase(), c = t.substring(t.length - u.length).toLowerCase();
          if (u && c === u) return true;
        }
        return false;
      }, y = (t, e, r3) => t.isFile() && B(e, r3);
    });
    var p = a((h) => {
      "use strict";
      Object.defineProperty(h, "__esModule", { value: true });
    });
    var v = exports2 && exports2.__createBinding || (Object.create ? (function(t, e, r3, s) {
      s === void 0 && (s = r3);
      var n = Object.getOwnPropertyDescriptor(e, r3);
      (!n || ("get" in n ? !e.__esModule : n.writable || n.configurable)) && (n = { enumerable: true, get: function() {
        return e[r3];
      } }), Object.defineProperty(t, s, n);
    }) : (function(t, e, r3, s) {
      s === void 0 && (s = r3), t[s] = e[r3];
    }));
    var G = exports2 && exports2.__setModuleDefault || (Object.create ? (function(t, e) {
      Object.defineProperty(t, "default", { enumerable: true, value: e });
    }) : function(t, e) {
      t.default = e;
    });
    var w = exports2 && exports2.__importStar || /* @__PURE__ */ (function() {
      var t = function(e) {
        return t = Object.getOwnPropertyNames || function(r3) {
          var s = [];
          for (var n in r3) Object.prototype.hasOwnProperty.call(r3, n) && (s[s.length] = n);
          return s;
        }, t(e);
      };
      return function(e) {
        if (e && e.__esModule) return e;
        var r3 = {};
        if (e != null) for (var s = t(e), n = 0; n < s.length; n++) s[n] !== "default" && v(r3, e, s[n]);
        return G(r3, e), r3;
      };
    })();
    var X = exports2 && exports2.__exportStar || function(t, e) {
      for (var r3 in t) r3 !== "default" && !Object.prototype.hasOwnProperty.call(e, r3) && v(e, t, r3);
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
    var { join: join21, delimiter: delimiter2, sep, posix } = require("path");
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
      return prefix + join21(pathPart, cmd);
    };
    var which = async (cmd, opt = {}) => {
      const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt);
      const found = [];
      for (const envPart of pathEnv) {
        const p = getPathPart(envPart, cmd);
        for (const ext of pathExt) {
          const withExt = p + ext;
          const is2 = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is2) {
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
          const is2 = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true });
          if (is2) {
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
      readCmdShim: () => require_lib(),
      which: () => require_lib2()
    };
  }
});

// src/hosts/codex/hooks/lazy-handlers.ts
var lazy_handlers_exports = {};
__export(lazy_handlers_exports, {
  answerChatCommand: () => answerChatCommand,
  decidePrompt: () => decidePrompt,
  explainInterrupt: () => explainInterrupt,
  reportUnwatched: () => reportUnwatched
});
module.exports = __toCommonJS(lazy_handlers_exports);

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/runtime/storage-trouble.ts
var import_node_path16 = require("node:path");

// src/store/event-log.ts
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");

// src/store/files.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

// src/system/errors.ts
function errorCode(error) {
  return error instanceof Object && "code" in error && typeof error.code === "string" ? error.code : void 0;
}
function errorText(error) {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").slice(0, 300);
}

// src/store/files.ts
var FILE_MODE = 384;
var RENAME_ATTEMPTS = 40;
var RENAME_PAUSE_MS = 25;
function makeDir(dir) {
  (0, import_node_fs.mkdirSync)(dir, { recursive: true, mode: 448 });
}
function unlessMissing(operation, absent) {
  try {
    return operation();
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return absent;
    throw error;
  }
}
var listDir = (dir) => unlessMissing(() => (0, import_node_fs.readdirSync)(dir), []);
var statOf = (path) => unlessMissing(() => (0, import_node_fs.statSync)(path, { throwIfNoEntry: false }), void 0);
function fileStamp(path) {
  const stats = statOf(path);
  return stats ? `${stats.mtimeMs}:${stats.size}` : null;
}
var removeFile = (path) => unlessMissing(() => (0, import_node_fs.unlinkSync)(path), void 0);
function replace(from, to) {
  for (let attempt = 1; ; attempt++) {
    try {
      (0, import_node_fs.renameSync)(from, to);
      return;
    } catch (error) {
      const busy = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(errorCode(error) ?? "");
      if (!busy || attempt === RENAME_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    }
  }
}
function writeAtomically(path, text3) {
  const temporary = `${path}.${process.pid}.tmp`;
  makeDir((0, import_node_path.dirname)(path));
  try {
    (0, import_node_fs.writeFileSync)(temporary, text3, { mode: FILE_MODE });
    replace(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}
function writeJson(path, value) {
  writeAtomically(path, `${JSON.stringify(value)}
`);
}
function readJson(path) {
  const text3 = unlessMissing(() => (0, import_node_fs.readFileSync)(path, "utf8"), void 0);
  try {
    return text3 === void 0 ? void 0 : JSON.parse(text3);
  } catch {
    return null;
  }
}

// src/store/event-log.ts
var MAX_LOG_BYTES = 256 * 1024;
var logPaths = (dir) => [
  (0, import_node_path2.join)(dir, "events.1.jsonl"),
  (0, import_node_path2.join)(dir, "events.jsonl")
];
function appendEvent(dir, entry, atMs = Date.now()) {
  const [previous, current] = logPaths(dir);
  try {
    makeDir(dir);
    const line = JSON.stringify({ version: 1, at: new Date(atMs).toISOString(), ...entry });
    (0, import_node_fs2.appendFileSync)(current, `${line}
`, { mode: FILE_MODE });
    if ((0, import_node_fs2.statSync)(current).size > MAX_LOG_BYTES) (0, import_node_fs2.renameSync)(current, previous);
  } catch {
  }
}

// src/store/paths.ts
var import_node_path3 = require("node:path");
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var settingsPath = () => (0, import_node_path3.resolve)(process.env.AUTO_CONTINUE_CONFIG || (0, import_node_path3.join)(homeDir(), ".config", "auto-continue", "config.json"));
var pausePath = () => (0, import_node_path3.join)((0, import_node_path3.dirname)(settingsPath()), "paused.json");
var tasksDir = (host) => (0, import_node_path3.join)(host.dataDir(), "tasks");
var isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
function taskDir(host, id) {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return (0, import_node_path3.join)(tasksDir(host), id);
}

// src/runtime/announce.ts
var import_node_path15 = require("node:path");

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _isValidObjectKey(object$1, key) {
  return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
// @__NO_SIDE_EFFECTS__
function _isValueMatch(requirement, value$1) {
  return Number.isNaN(requirement) && Number.isNaN(value$1) || requirement <= value$1 && requirement >= value$1;
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list = [...new Set(values$1)];
  if (list.length > 1) return `(${list.join(` ${separator} `)})`;
  return list[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var ValiError = class extends Error {
  /**
  * Creates a Valibot error with useful information.
  *
  * @param issues The error issues.
  */
  constructor(issues) {
    super(issues[0].message);
    this.name = "ValiError";
    this.issues = issues;
  }
};
var DECIMAL_REGEX = /^[+-]?(?:\d*\.)?\d+$/u;
var EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
// @__NO_SIDE_EFFECTS__
function check(requirement, message$1) {
  return {
    kind: "validation",
    type: "check",
    reference: check,
    async: false,
    expects: null,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function decimal(message$1) {
  return {
    kind: "validation",
    type: "decimal",
    reference: decimal,
    async: false,
    expects: null,
    requirement: DECIMAL_REGEX,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "decimal", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxLength(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_length",
    reference: maxLength,
    async: false,
    expects: `<=${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function nonEmpty(message$1) {
  return {
    kind: "validation",
    type: "non_empty",
    reference: nonEmpty,
    async: false,
    expects: "!0",
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function notValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "not_value",
    reference: notValue,
    async: false,
    expects: requirement instanceof Date ? `!${requirement.toJSON()}` : `!${/* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && /* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function regex(requirement, message$1) {
  return {
    kind: "validation",
    type: "regex",
    reference: regex,
    async: false,
    expects: `${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function toLowerCase() {
  return {
    kind: "transformation",
    type: "to_lower_case",
    reference: toLowerCase,
    async: false,
    "~run"(dataset) {
      dataset.value = dataset.value.toLowerCase();
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function transform(operation) {
  return {
    kind: "transformation",
    type: "transform",
    reference: transform,
    async: false,
    operation,
    "~run"(dataset) {
      dataset.value = this.operation(dataset.value);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function trim() {
  return {
    kind: "transformation",
    type: "trim",
    reference: trim,
    async: false,
    "~run"(dataset) {
      dataset.value = dataset.value.trim();
      return dataset;
    }
  };
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function fallback(schema, fallback$1) {
  return _standardSchema({
    ...schema,
    fallback: fallback$1,
    "~run"(dataset, config$1) {
      const outputDataset = schema["~run"](dataset, config$1);
      return outputDataset.issues ? {
        typed: true,
        value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
      } : outputDataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function never(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "never",
    reference: never,
    expects: "never",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nonOptional(wrapped, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "non_optional",
    reference: nonOptional,
    expects: "!undefined",
    async: false,
    wrapped,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.value !== void 0) dataset = this.wrapped["~run"](dataset, config$1);
      if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullable(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullable",
    reference: nullable,
    expects: `(${wrapped.expects} | null)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullish(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullish",
    reference: nullish,
    expects: `(${wrapped.expects} | null | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null || dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null || dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function objectWithRest(entries$1, rest, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object_with_rest",
    reference: objectWithRest,
    expects: "Object",
    async: false,
    entries: entries$1,
    rest,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
        if (!dataset.issues || !config$1.abortEarly) {
          for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) {
            const valueDataset = this.rest["~run"]({ value: input[key] }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: input[key]
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function record(key, value$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "record",
    reference: record,
    expects: "Object",
    async: false,
    key,
    value: value$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
          const entryValue = input[entryKey];
          const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
          if (keyDataset.issues) {
            const pathItem = {
              type: "object",
              origin: "key",
              input,
              key: entryKey,
              value: entryValue
            };
            for (const issue of keyDataset.issues) {
              issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = keyDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
          if (valueDataset.issues) {
            const pathItem = {
              type: "object",
              origin: "value",
              input,
              key: entryKey,
              value: entryValue
            };
            for (const issue of valueDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = valueDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
          if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function tupleWithRest(items, rest, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "tuple_with_rest",
    reference: tupleWithRest,
    expects: "Array",
    async: false,
    items,
    rest,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < this.items.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
        if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.rest["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
  else issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
        else typedDatasets = [optionDataset];
        else {
          validDataset = optionDataset;
          break;
        }
        else if (untypedDatasets) untypedDatasets.push(optionDataset);
        else untypedDatasets = [optionDataset];
      }
      if (validDataset) return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1) return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1) return untypedDatasets[0];
      else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _standardSchema({
    kind: "schema",
    type: "unknown",
    reference: unknown,
    expects: "unknown",
    async: false,
    "~run"(dataset) {
      dataset.typed = true;
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function variant(key, options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "variant",
    reference: variant,
    expects: "Object",
    async: false,
    key,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        let outputDataset;
        let maxDiscriminatorPriority = 0;
        let invalidDiscriminatorKey = this.key;
        let expectedDiscriminators = [];
        const parseOptions = (variant$1, allKeys) => {
          for (const schema of variant$1.options) {
            if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
            else {
              let keysAreValid = true;
              let currentPriority = 0;
              for (const currentKey of allKeys) {
                const discriminatorSchema = schema.entries[currentKey];
                if (currentKey in input ? discriminatorSchema["~run"]({
                  typed: false,
                  value: input[currentKey]
                }, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
                  keysAreValid = false;
                  if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
                    maxDiscriminatorPriority = currentPriority;
                    invalidDiscriminatorKey = currentKey;
                    expectedDiscriminators = [];
                  }
                  if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
                  break;
                }
                currentPriority++;
              }
              if (keysAreValid) {
                const optionDataset = schema["~run"]({ value: input }, config$1);
                if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
              }
            }
            if (outputDataset && !outputDataset.issues) break;
          }
        };
        parseOptions(this, /* @__PURE__ */ new Set([this.key]));
        if (outputDataset) return outputDataset;
        _addIssue(this, "type", dataset, config$1, {
          input: input[invalidDiscriminatorKey],
          expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
          path: [{
            type: "object",
            origin: "value",
            input,
            key: invalidDiscriminatorKey,
            value: input[invalidDiscriminatorKey]
          }]
        });
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
function parse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  if (dataset.issues) throw new ValiError(dataset.issues);
  return dataset.value;
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// src/core/failure.ts
var FALSE_ENDINGS = ["error-as-reply", "tool-call-as-text", "subagent-died"];
var PERSON_CAUSES = [
  "credits",
  "billing",
  "spend-cap",
  "plan",
  "auth",
  "safety",
  "context",
  "lifetime-cap",
  // One of the user's own rules says never to retry it.
  "user-rule",
  // The turn was a review or a compaction. A continuation would start work that nobody asked for.
  "review-failed",
  "compact-failed",
  // A continuation would run without the model or the tools that a slash command gave the turn.
  "command-settings",
  // A headless run has spent what its command line allows.
  "max-budget",
  ...FALSE_ENDINGS
];

// src/core/policy/reasons.ts
var REOPEN_OBSTACLES = [
  "reopen-unknown",
  "reopen-changed",
  "reopen-variable",
  "reopen-folder",
  "reopen-failed"
];
var REASONS = [
  // The user, or the host, went on without us.
  "user-message",
  "newer-turn",
  "interrupted",
  "cancelled",
  "paused",
  "archived",
  "edited",
  "model-changed",
  "session-ended",
  "host-gone",
  "plugin-off",
  // The settings or the kind of failure rule it out.
  "retry-off",
  "resume-off",
  "not-429",
  "permanent",
  "before-hook",
  "empty-reply",
  "sudden-refusal",
  "cut-off",
  // We gave up.
  "max-attempts",
  "max-backoff",
  "max-resumes",
  "no-reset",
  "reset-too-far",
  "limited-again",
  "still-limited",
  "overdue",
  "undelivered",
  "unconfirmed",
  "unloaded",
  "unwatchable",
  "storage",
  "held-message",
  "held-attachment",
  "held-unreadable",
  ...REOPEN_OBSTACLES,
  // A headless run ended.
  "max-wait",
  "exited",
  "terminated",
  // A person is needed.
  ...PERSON_CAUSES
];

// src/core/policy/state.ts
var time = pipe(number(), minValue(-8e15), maxValue(8e15));
var waitEntries = {
  /** The failed turn: with the task, the key of the claim. */
  turnId: string(),
  failedAtMs: time,
  /** When the work first stopped. Earlier than `failedAtMs` once a queued message has failed too. */
  stoppedAtMs: time,
  dueAtMs: time,
  /** The user asked to retry now, or the wait is `blocked`. No pause or setting holds it back. */
  forced: boolean(),
  /** Our own hook ended the turn, which would otherwise have gone on. Continuing it is no attempt, and no retry of the user's. */
  blocked: optional(boolean()),
  /** The user asked that of several tasks at once, so each waits its turn. */
  staggered: optional(boolean()),
  /** When the first delivery failed, while it is being tried again. */
  undeliveredSinceMs: optional(time),
  /** The deadline that the wait had before the user asked to retry now. A cancel and its undo go back to it. */
  plannedAtMs: optional(time),
  /** The failed turn was the user's own retry. */
  afterUserRetry: optional(boolean()),
  /** When the agent expects to continue by itself, if it has a wait of its own. */
  agentDueAtMs: optional(time),
  /** The user has been told that the wait is due, and that the task is not open. */
  toldOfAbsence: optional(boolean()),
  /** Why the user's retry could not reopen the task. It is not tried again for this wait unless they ask. */
  notReopened: optional(picklist(REOPEN_OBSTACLES))
};
var ResetSchema = object({
  atMs: time,
  window: nullable(picklist(["5-hour", "weekly"])),
  source: picklist(["meter", "message", "quota", "estimate"])
});
var RetryWaitSchema = object({
  type: literal("retry"),
  ...waitEntries,
  transient: boolean(),
  /** The user's own rule asked for this retry, so it needs no persistent mode. */
  anyMode: optional(boolean())
});
var LimitWaitSchema = object({
  type: literal("limit"),
  ...waitEntries,
  reset: ResetSchema,
  /** When a quota read found usage open, if it did. */
  openAtMs: nullable(time),
  quotaReadAtMs: nullable(time),
  sawBlocked: boolean(),
  resetCredits: number(),
  /** The deadline has passed: the user's queued messages run, and then our continuation. */
  released: boolean(),
  /** No reset time is known, so the continuation is only a try. The value says what allows that. */
  probe: optional(picklist(["persistent", "wrong-guess"])),
  /** The user has cancelled our continuation. The wait goes on only to keep their queued messages from the limit. */
  holdOnly: optional(boolean()),
  /** The user's `retry` armed it, so the settings that turn waits off or cap them do not apply. */
  requested: optional(boolean())
});
var WaitSchema = variant("type", [RetryWaitSchema, LimitWaitSchema]);
var StallSchema = object({
  /** When the model fell silent, moved on by the time that the machine has slept since. */
  sinceMs: time,
  /** The session's stamp of the model's last sign of life. By it, a new watcher knows that the stall goes on. */
  stamp: string(),
  /** The session has a way to interrupt the turn. */
  hasRoute: boolean(),
  /** The agent gives no sign of some replies while they stream, so the model may well be at work. */
  mayBeStreaming: optional(boolean()),
  interruptFailed: optional(boolean()),
  /** The user has asked for the interrupt now. */
  retryAsked: optional(boolean())
});
var PolicyStateSchema = object({
  phase: variant("type", [
    object({ type: literal("idle") }),
    object({ type: literal("waiting"), wait: WaitSchema }),
    // `unsent` holds from the claim until just before the point of no return.
    object({ type: literal("sending"), wait: WaitSchema, confirmByMs: time, unsent: optional(boolean()) }),
    object({ type: literal("stopped"), reason: picklist(REASONS), atMs: time })
  ]),
  /** The open turn, if any. `by` is null until the turn shows whose it is. */
  turn: nullable(
    object({
      by: nullable(picklist(["us", "user", "queue", "host"])),
      /** The turn stands at an approval prompt or a question. */
      awaitsApproval: optional(boolean()),
      /** When persistent mode tells the user of that, until they have been told. */
      approvalNoticeAtMs: optional(time),
      /** The model has been silent for `stall.minutes`. */
      stall: optional(StallSchema),
      /** It is the user's own retry, and has done no work yet. */
      forced: optional(boolean()),
      /** It is a continuation that the user cancelled while the quota guard held it. */
      cancelled: optional(boolean())
    })
  ),
  /** We are interrupting the open turn, so its end is not the user's doing. With `forced`, their `retry` asked for it. */
  interrupting: optional(object({ atMs: time, silentSinceMs: time, forced: boolean() })),
  /** How many stalled turns we have interrupted since the task last got on. */
  interrupts: optional(number()),
  lastFailedTurnId: nullable(string()),
  /** The latest turns that have failed since the user's last prompt. A cancel that names any of them still applies. */
  failedTurnIds: optional(array(string())),
  /** The last turn's failure, until another turn starts. `reset` is set for a usage limit, null if it has no time. */
  failure: optional(
    object({
      atMs: time,
      cause: optional(string()),
      empty: optional(boolean()),
      reset: optional(nullable(ResetSchema)),
      /** Why an idle task has no wait for this failure: how the wait ended, or the reason that the user dismissed. */
      endedBy: optional(picklist(REASONS))
    })
  ),
  /** The wait that the user cancelled, until another turn starts. It lets the cancel be undone. */
  cancelledWait: optional(WaitSchema),
  /** When the last turn ended well, until another starts. */
  finishedAtMs: optional(time),
  /** How many of our continuations have run since the user's last prompt. */
  continuations: optional(number()),
  /** We resumed the task after a long wait, so the user is to hear when it finishes. */
  announceFinish: optional(boolean()),
  /** The reset that the user was last told of. More messages sent into the same limit are no news. */
  announcedResetAtMs: optional(time),
  /** Our last continuation followed an empty reply. A second one in a row is not continued. */
  afterEmptyReply: optional(boolean()),
  /** When the model last answered, and how many refusals we have tried again since. */
  answered: optional(object({ atMs: time, refusals: number() })),
  /** The user's `retry` found the task closed. Until their next prompt it goes on with no terminal, whatever the setting. */
  reopenAsked: optional(boolean()),
  /** We have continued a turn that was cut off. The work may be what causes the crash, so a second one is left alone. */
  afterCutOff: optional(boolean()),
  chain: object({
    attempts: number(),
    /** Like `attempts`, but progress does not reset it. */
    total: number(),
    startedAtMs: nullable(time),
    lastSentAtMs: nullable(time)
  }),
  resumes: object({
    count: number(),
    lastDeadlineMs: nullable(time),
    /** The last resume went before its reset and margin had passed, because a quota read found usage open. */
    wentEarly: boolean(),
    /** The reset that it went ahead of, since the refusal of an early resume may name none. */
    earlyReset: optional(ResetSchema),
    /** When a window with no reset time first closed, while it is probed. */
    probingSinceMs: optional(time)
  })
});
var INITIAL_STATE = {
  phase: { type: "idle" },
  turn: null,
  lastFailedTurnId: null,
  chain: { attempts: 0, total: 0, startedAtMs: null, lastSentAtMs: null },
  resumes: { count: 0, lastDeadlineMs: null, wentEarly: false }
};
function pendingWait({ phase }) {
  return phase.type === "waiting" || phase.type === "sending" ? phase.wait : null;
}
function closedLimit({ phase }) {
  return phase.type === "waiting" && phase.wait.type === "limit" && !phase.wait.released ? phase.wait : null;
}
function agentDueAtMs({ agentDueAtMs: atMs, dueAtMs }, nowMs) {
  return atMs !== void 0 && atMs < dueAtMs && nowMs < atMs + MINUTE_MS ? atMs : null;
}

// src/core/policy/retry.ts
var FIRST_BACKOFF_MS = 30 * SECOND_MS;
var MAX_BACKOFF_MS = 15 * MINUTE_MS;
var MAX_PERSISTENCE_MS = 6 * HOUR_MS;
var isPersistent = (settings) => settings["retry.mode"] === "persistent";
function retryRuledOut({ transient: transient2, anyMode }, settings) {
  if (settings["retry.maxAttempts"] === 0) return "retry-off";
  return transient2 && !anyMode && !isPersistent(settings) ? "not-429" : null;
}

// src/core/policy/limit.ts
var MIN_REARM_STEP_MS = 10 * MINUTE_MS;
var PROBE_INTERVAL_MS = 15 * MINUTE_MS;
var QUOTA_INTERVAL_MS = 15 * MINUTE_MS;
var SAME_RESET_MS = 2 * SECOND_MS;

// src/core/policy/refusal.ts
var JUST_ANSWERED_MS = 15 * MINUTE_MS;
var PAUSES_MS = [15, 45, 120].map((seconds) => seconds * SECOND_MS);

// src/core/policy/turns.ts
var NEXT_TURN_MS = 5 * SECOND_MS;
var BLOCKED_DELAY_MS = 2 * SECOND_MS;
var FRESH_START = {
  chain: INITIAL_STATE.chain,
  resumes: INITIAL_STATE.resumes,
  continuations: void 0,
  announceFinish: void 0,
  afterEmptyReply: void 0,
  failedTurnIds: void 0,
  reopenAsked: void 0,
  afterCutOff: void 0,
  interrupts: void 0
};

// src/core/policy/stall.ts
var MAX_INTERRUPTS = 2;
var INTERRUPT_MS = 30 * SECOND_MS;
var stallMs = (settings) => settings["stall.minutes"] * MINUTE_MS || Number.POSITIVE_INFINITY;
var INTERRUPT_AT = { seen: 2, unseen: 8 };
function isInterruptible(state) {
  const stall = state.turn?.stall;
  const wait = pendingWait(state);
  const cancelled = state.turn?.cancelled || wait?.type === "limit" && wait.holdOnly;
  return !!stall?.hasRoute && !stall.interruptFailed && !cancelled && state.phase.type !== "sending";
}
function interruptAtMs(state, { settings, paused }) {
  const stall = state.turn?.stall;
  if (!stall || !isInterruptible(state)) return null;
  if (stall.retryAsked) return stall.sinceMs;
  const allowed = !paused && !retryRuledOut({ transient: true }, settings) && settings["stall.minutes"] > 0;
  const silentMs = INTERRUPT_AT[stall.mayBeStreaming ? "unseen" : "seen"] * stallMs(settings);
  return allowed && (state.interrupts ?? 0) < MAX_INTERRUPTS ? stall.sinceMs + silentMs : null;
}

// src/core/push.ts
var HOSTS = {
  ntfy: /^ntfy\.sh$/,
  bark: /^api\.day\.app$/,
  serverchan: /^(sctapi\.ftqq\.com|\w+\.push\.ft07\.com)$/,
  feishu: /^open\.(feishu\.cn|larksuite\.com)$/,
  dingtalk: /^oapi\.dingtalk\.(com|io)$/,
  wecom: /^qyapi\.weixin\.qq\.com$/,
  telegram: /^api\.telegram\.org$/,
  slack: /^hooks\.slack(-gov)?\.com$/,
  discord: /^((ptb|canary)\.)?discord(app)?\.com$/,
  webhook: null
};
var PUSH_TYPES = Object.keys(HOSTS);
var serviceAt = (hostname) => PUSH_TYPES.find((type) => HOSTS[type]?.test(hostname));
var PUSH_PAUSES_MS = [5, 10, 15, 30, 60, 120, 240, 420, 600, 600, 600, 900].map((s) => s * SECOND_MS);
function isWanted({ events = ["default"] }, { event, resumesAt }) {
  if (event === "answer") return false;
  const goesOnByItself = event === "resumed" || event === "wrap-up" || !!resumesAt;
  return events.includes("all") || events.includes(event) || events.includes("default") && !goesOnByItself;
}
function situationOf({ policy, hostAbsent }) {
  const { phase, turn, lastFailedTurnId, finishedAtMs } = policy;
  const standing = phase.type === "stopped" ? phase.reason : phase.type;
  const waitsForApp = phase.type === "waiting" && !!hostAbsent;
  return JSON.stringify([standing, lastFailedTurnId, finishedAtMs, waitsForApp, !!turn?.awaitsApproval, !!turn?.stall]);
}

// src/messages/clock.ts
var MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
var pad = (value) => String(value).padStart(2, "0");
var dayNumber = (date) => Math.floor(date.getTime() / DAY_MS);
var formats = /* @__PURE__ */ new Map();
function wallClock(atMs, timeZone) {
  if (!timeZone) return new Date(atMs - new Date(atMs).getTimezoneOffset() * MINUTE_MS);
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format);
  const [, sign = "+", hours = "0", minutes = "0"] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(atMs)) ?? [];
  return new Date(atMs + Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS);
}
function clockText(atMs, nowMs, language, withSeconds = false, timeZone) {
  const date = wallClock(atMs, timeZone);
  const fields = [date.getUTCHours(), date.getUTCMinutes(), ...withSeconds ? [date.getUTCSeconds()] : []];
  const time2 = fields.map(pad).join(":");
  const days = dayNumber(date) - dayNumber(wallClock(nowMs, timeZone));
  if (days === 0) return time2;
  const [month, day] = [date.getUTCMonth(), date.getUTCDate()];
  if (language === "zh-CN") return `${days === 1 ? "\u660E\u5929" : days === -1 ? "\u6628\u5929" : `${month + 1}\u6708${day}\u65E5`} ${time2}`;
  return `${time2} ${days === 1 ? "tomorrow" : days === -1 ? "yesterday" : `on ${MONTHS[month]} ${day}`}`;
}
function durationText(durationMs, language) {
  const [d, h, m, s] = language === "zh-CN" ? ["\u5929", "\u5C0F\u65F6", "\u5206\u949F", "\u79D2"] : ["d", "h", "m", "s"];
  const seconds = Math.max(0, Math.ceil(durationMs / SECOND_MS));
  if (seconds < 60) return `${seconds}${s}`;
  const minutes = Math.ceil(durationMs / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  const parts = hours < 24 ? [
    [hours, h],
    [minutes % 60, m]
  ] : [
    [Math.floor(hours / 24), d],
    [hours % 24, h]
  ];
  return parts.filter(([amount]) => amount > 0).map(([amount, unit]) => `${amount}${unit}`).join(language === "zh-CN" ? "" : " ");
}

// src/messages/language.ts
function chooseLanguage(setting, locale) {
  if (setting !== "auto") return setting;
  return /^zh/i.test(locale) ? "zh-CN" : "en";
}
var sentences = (language, ...parts) => parts.filter(Boolean).join(language === "en" ? " " : "");

// src/messages/reasons.ts
var REASON_ROWS = {
  // The user, or the host, went on without us.
  "user-message": { cause: ["You sent a message.", "\u4F60\u53D1\u9001\u4E86\u65B0\u6D88\u606F\u3002"] },
  "newer-turn": { cause: ["A newer turn started.", "\u5DF2\u6709\u65B0\u7684\u56DE\u5408\u5F00\u59CB\u3002"] },
  interrupted: { cause: ["You interrupted the turn.", "\u4F60\u4E2D\u65AD\u4E86\u56DE\u5408\u3002"], failure: "before" },
  cancelled: { cause: ["You cancelled the wait.", "\u4F60\u53D6\u6D88\u4E86\u7B49\u5F85\u3002"], failure: "before" },
  paused: { cause: ["You paused auto-continue.", "\u4F60\u6682\u505C\u4E86\u81EA\u52A8\u7EE7\u7EED\u3002"] },
  archived: { cause: ["The task was archived or deleted.", "\u4EFB\u52A1\u5DF2\u5F52\u6863\u6216\u5220\u9664\u3002"] },
  edited: { cause: ["The task's history was edited.", "\u4EFB\u52A1\u7684\u5386\u53F2\u8BB0\u5F55\u5DF2\u88AB\u4FEE\u6539\u3002"] },
  "model-changed": { cause: ["The task has moved to another provider's model.", "\u4EFB\u52A1\u5DF2\u6539\u7528\u5176\u4ED6\u63D0\u4F9B\u65B9\u7684\u6A21\u578B\u3002"] },
  "session-ended": { cause: ["The task was closed while it waited.", "\u4EFB\u52A1\u5728\u7B49\u5F85\u671F\u95F4\u88AB\u5173\u95ED\u3002"], closed: true },
  "host-gone": { cause: ["The agent quit while the task waited.", "\u4EE3\u7406\u7A0B\u5E8F\u5728\u4EFB\u52A1\u7B49\u5F85\u671F\u95F4\u9000\u51FA\u3002"], closed: true },
  "plugin-off": {
    cause: ["The plugin was disabled or removed.", "\u63D2\u4EF6\u5DF2\u505C\u7528\u6216\u5378\u8F7D\u3002"],
    beforeRetry: ["Enable the plugin", "\u8BF7\u542F\u7528\u63D2\u4EF6"]
  },
  // The settings or the kind of failure rule it out.
  "retry-off": {
    cause: ["Retries are off (retry.maxAttempts).", "\u91CD\u8BD5\u5DF2\u5173\u95ED\uFF08retry.maxAttempts\uFF09\u3002"],
    failure: "before",
    tryLater: true
  },
  "resume-off": {
    cause: ["Resuming is off (limit.resume).", "\u7528\u91CF\u4E0A\u9650\u540E\u7EE7\u7EED\u5DF2\u5173\u95ED\uFF08limit.resume\uFF09\u3002"],
    tryLater: true
  },
  "not-429": {
    cause: ["The provider was busy, or the connection broke.", "\u63D0\u4F9B\u65B9\u7E41\u5FD9\u6216\u8FDE\u63A5\u4E2D\u65AD\u3002"],
    failure: "instead",
    overnight: true
  },
  permanent: {
    cause: ["The request was refused in a way that waiting does not cure.", "\u8BF7\u6C42\u88AB\u62D2\u7EDD\uFF0C\u7B49\u5F85\u65E0\u6CD5\u89E3\u51B3\u6B64\u7C7B\u9519\u8BEF\u3002"],
    failure: "instead",
    beforeRetry: ["Fix what the error in the task says", "\u8BF7\u6309\u4EFB\u52A1\u4E2D\u7684\u9519\u8BEF\u63D0\u793A\u5904\u7406"]
  },
  "before-hook": { cause: ["The failure came while nothing was watching the task.", "\u9519\u8BEF\u53D1\u751F\u65F6\u8BE5\u4EFB\u52A1\u672A\u88AB\u76D1\u89C6\u3002"] },
  "empty-reply": {
    cause: ["The model ended its turn with an empty reply.", "\u6A21\u578B\u4EE5\u7A7A\u56DE\u590D\u7ED3\u675F\u4E86\u56DE\u5408\u3002"],
    overnight: true
  },
  "sudden-refusal": {
    cause: [
      "The provider refused a request, although the model had just been answering.",
      "\u6A21\u578B\u521A\u624D\u8FD8\u5728\u6B63\u5E38\u56DE\u7B54\uFF0C\u63D0\u4F9B\u65B9\u5374\u62D2\u7EDD\u4E86\u8BF7\u6C42\u3002"
    ],
    overnight: true
  },
  "cut-off": { cause: ["The agent quit or was killed in the middle of a turn.", "\u4EE3\u7406\u7A0B\u5E8F\u5728\u56DE\u5408\u4E2D\u9014\u9000\u51FA\u6216\u88AB\u7EC8\u6B62\u3002"] },
  // We gave up.
  "max-attempts": {
    cause: ["Stopped after the last allowed retry.", "\u91CD\u8BD5\u6B21\u6570\u5DF2\u7528\u5B8C\uFF0C\u5DF2\u505C\u6B62\u3002"],
    failure: "before",
    overnight: true,
    tryLater: true
  },
  "max-backoff": {
    cause: ["The next retry would come over 6 hours after the first failure.", "\u4E0B\u6B21\u91CD\u8BD5\u8DDD\u9996\u6B21\u5931\u8D25\u5C06\u8D85\u8FC7 6 \u5C0F\u65F6\u3002"],
    failure: "before",
    tryLater: true
  },
  "max-resumes": {
    cause: ["It was resumed as often as allowed (limit.maxResumes).", "\u8FDE\u7EED\u7EE7\u7EED\u7684\u6B21\u6570\u5DF2\u8FBE\u4E0A\u9650\uFF08limit.maxResumes\uFF09\u3002"],
    tryLater: true
  },
  "no-reset": {
    cause: ["A usage limit was reached, and nothing says when it resets.", "\u5DF2\u8FBE\u5230\u7528\u91CF\u4E0A\u9650\uFF0C\u4F46\u65E0\u6CD5\u5F97\u77E5\u4F55\u65F6\u91CD\u7F6E\u3002"],
    overnight: true,
    tryLater: true
  },
  "reset-too-far": {
    cause: ["The usage limit resets later than the longest allowed wait.", "\u91CD\u7F6E\u65F6\u95F4\u8D85\u51FA\u4E86\u5141\u8BB8\u7684\u6700\u957F\u7B49\u5F85\u65F6\u95F4\u3002"],
    tryLater: true
  },
  "limited-again": {
    cause: ["It was limited again, with no later reset.", "\u7EE7\u7EED\u540E\u518D\u6B21\u53D7\u9650\uFF0C\u4E14\u6CA1\u6709\u66F4\u665A\u7684\u91CD\u7F6E\u65F6\u95F4\u3002"],
    overnight: true,
    tryLater: true
  },
  "still-limited": {
    cause: ["The usage limit did not lift within the time that it can last.", "\u7528\u91CF\u4E0A\u9650\u5728\u5176\u6700\u957F\u6301\u7EED\u65F6\u95F4\u5185\u4ECD\u672A\u89E3\u9664\u3002"],
    tryLater: true
  },
  overdue: { cause: ["The time to continue passed too long ago.", "\u7EE7\u7EED\u7684\u65F6\u95F4\u5DF2\u8FC7\u53BB\u592A\u4E45\u3002"], tryLater: true },
  undelivered: { cause: ["The continuation could not be delivered.", "\u65E0\u6CD5\u9001\u8FBE\u7EE7\u7EED\u6D88\u606F\u3002"], tryLater: true },
  unconfirmed: {
    cause: ["No turn was seen to start, and we never send twice.", "\u672A\u89C1\u56DE\u5408\u5F00\u59CB\uFF1B\u6211\u4EEC\u4E0D\u4F1A\u91CD\u590D\u53D1\u9001\u3002"],
    beforeRetry: ["Check that the task has not gone on", "\u8BF7\u786E\u8BA4\u4EFB\u52A1\u786E\u5B9E\u6CA1\u6709\u7EE7\u7EED"]
  },
  unloaded: { cause: ["Desktop did not load the task.", "Desktop \u672A\u52A0\u8F7D\u8BE5\u4EFB\u52A1\u3002"], closed: true },
  unwatchable: {
    cause: ["Its watcher kept ending, and is not started again.", "\u76D1\u89C6\u8FDB\u7A0B\u53CD\u590D\u9000\u51FA\uFF0C\u5DF2\u4E0D\u518D\u91CD\u65B0\u542F\u52A8\u3002"],
    beforeRetry: ['See "auto-continue doctor"', "\u8BF7\u67E5\u770B auto-continue doctor"]
  },
  storage: {
    cause: [
      "The data folder is full or read-only, so nothing can be sent safely.",
      "\u6570\u636E\u76EE\u5F55\u5DF2\u6EE1\u6216\u53EA\u8BFB\uFF0C\u65E0\u6CD5\u5B89\u5168\u5730\u7EE7\u7EED\u4EFB\u52A1\u3002"
    ],
    insteadOfRetry: [
      'Free some space. "auto-continue doctor" names the folder.',
      "\u8BF7\u817E\u51FA\u7A7A\u95F4\u3002auto-continue doctor \u4F1A\u6307\u51FA\u662F\u54EA\u4E2A\u76EE\u5F55\u3002"
    ],
    command: "auto-continue doctor"
  },
  "held-message": {
    cause: ["A held message could not be put back in the queue.", "\u6682\u5B58\u7684\u6D88\u606F\u672A\u80FD\u653E\u56DE\u961F\u5217\u3002"],
    insteadOfRetry: [
      "Send it again. Its text is in the task's held folder.",
      "\u8BF7\u91CD\u65B0\u53D1\u9001\u3002\u5176\u5185\u5BB9\u4FDD\u5B58\u5728\u8BE5\u4EFB\u52A1\u7684 held \u76EE\u5F55\u4E2D\u3002"
    ]
  },
  "held-attachment": {
    cause: ["Only the text of a held message could be put back in the queue.", "\u6682\u5B58\u7684\u6D88\u606F\u53EA\u6709\u6587\u5B57\u80FD\u653E\u56DE\u961F\u5217\u3002"],
    insteadOfRetry: [
      "If it had images or other attachments, send them again.",
      "\u5982\u679C\u5B83\u5E26\u6709\u56FE\u7247\u6216\u5176\u4ED6\u9644\u4EF6\uFF0C\u8BF7\u91CD\u65B0\u53D1\u9001\u3002"
    ]
  },
  "held-unreadable": {
    cause: [
      "Our copy of a held message was damaged, so it could not be put back in the queue.",
      "\u6682\u5B58\u6D88\u606F\u7684\u526F\u672C\u5DF2\u635F\u574F\uFF0C\u672A\u80FD\u653E\u56DE\u961F\u5217\u3002"
    ],
    insteadOfRetry: ["Send it again.", "\u8BF7\u91CD\u65B0\u53D1\u9001\u3002"]
  },
  "reopen-unknown": {
    cause: [
      "It was not reopened: it may have been started with a profile or options that cannot be restored.",
      "\u672A\u91CD\u65B0\u6253\u5F00\u4EFB\u52A1\uFF1A\u5B83\u542F\u52A8\u65F6\u53EF\u80FD\u4F7F\u7528\u4E86\u65E0\u6CD5\u8FD8\u539F\u7684\u914D\u7F6E\u6863\u6216\u9009\u9879\u3002"
    ],
    closed: true
  },
  "reopen-changed": {
    cause: [
      "It was not reopened: its model, provider, folder or permissions would not be those of its last turn.",
      "\u672A\u91CD\u65B0\u6253\u5F00\u4EFB\u52A1\uFF1A\u5176\u6A21\u578B\u3001\u63D0\u4F9B\u65B9\u3001\u76EE\u5F55\u6216\u6743\u9650\u5C06\u4E0E\u4E0A\u4E00\u56DE\u5408\u4E0D\u540C\u3002"
    ],
    closed: true
  },
  "reopen-variable": {
    cause: [
      "It was not reopened: it ran with a key, an address or a proxy that only its own shell had.",
      "\u672A\u91CD\u65B0\u6253\u5F00\u4EFB\u52A1\uFF1A\u5B83\u4F7F\u7528\u7684\u5BC6\u94A5\u3001\u5730\u5740\u6216\u4EE3\u7406\u53EA\u5B58\u5728\u4E8E\u539F\u6765\u7684 shell \u4E2D\u3002"
    ],
    closed: true
  },
  "reopen-folder": {
    cause: ["It was not reopened: its folder is gone.", "\u672A\u91CD\u65B0\u6253\u5F00\u4EFB\u52A1\uFF1A\u5176\u76EE\u5F55\u5DF2\u4E0D\u5B58\u5728\u3002"],
    beforeRetry: ["Put the folder back", "\u8BF7\u6062\u590D\u8BE5\u76EE\u5F55"],
    closed: true
  },
  "reopen-failed": { cause: ["It could not be reopened in the background.", "\u65E0\u6CD5\u5728\u540E\u53F0\u91CD\u65B0\u6253\u5F00\u4EFB\u52A1\u3002"], closed: true },
  // A headless run ended.
  "max-wait": {
    cause: ["The wait would go past --max-wait.", "\u7B49\u5F85\u65F6\u95F4\u5C06\u8D85\u8FC7 --max-wait\u3002"],
    failure: "before",
    tryLater: true
  },
  exited: {
    cause: [
      "The command ended with an error, and no failed request is on record.",
      "\u547D\u4EE4\u51FA\u9519\u9000\u51FA\uFF0C\u4F46\u6CA1\u6709\u8BB0\u5F55\u5230\u5931\u8D25\u7684\u8BF7\u6C42\u3002"
    ]
  },
  terminated: {
    cause: ["The run was stopped by a signal, or its terminal was closed.", "\u8FD0\u884C\u88AB\u4FE1\u53F7\u7EC8\u6B62\uFF0C\u6216\u5176\u7EC8\u7AEF\u5DF2\u5173\u95ED\u3002"]
  },
  // A person is needed.
  credits: { cause: ["The account is out of credits.", "\u8D26\u6237\u989D\u5EA6\u5DF2\u7528\u5B8C\u3002"], beforeRetry: ["Add credits", "\u8BF7\u5145\u503C"] },
  billing: {
    cause: ["The billing quota is used up.", "\u8BA1\u8D39\u914D\u989D\u5DF2\u7528\u5B8C\u3002"],
    beforeRetry: ["Check your billing", "\u8BF7\u68C0\u67E5\u8D26\u5355"]
  },
  "spend-cap": {
    cause: ["A spend cap was reached.", "\u5DF2\u8FBE\u5230\u652F\u51FA\u4E0A\u9650\u3002"],
    beforeRetry: ["Raise the cap", "\u8BF7\u8C03\u9AD8\u4E0A\u9650"]
  },
  plan: {
    cause: ["The account's plan does not include this.", "\u5F53\u524D\u5957\u9910\u4E0D\u542B\u6B64\u7528\u91CF\u3002"],
    beforeRetry: ["Upgrade the plan", "\u8BF7\u5347\u7EA7\u5957\u9910"]
  },
  auth: {
    cause: ["The sign-in or key was refused.", "\u767B\u5F55\u6216\u5BC6\u94A5\u65E0\u6548\u3002"],
    beforeRetry: ["Sign in again", "\u8BF7\u91CD\u65B0\u767B\u5F55"]
  },
  safety: {
    cause: ["The provider's safety system blocked the request.", "\u8BF7\u6C42\u88AB\u63D0\u4F9B\u65B9\u7684\u5B89\u5168\u7B56\u7565\u62E6\u622A\u3002"],
    insteadOfRetry: ["Change the request and send it again.", "\u8BF7\u4FEE\u6539\u8BF7\u6C42\u540E\u91CD\u65B0\u53D1\u9001\u3002"]
  },
  context: {
    cause: ["The conversation is too long for the model.", "\u5BF9\u8BDD\u5DF2\u8D85\u51FA\u6A21\u578B\u7684\u4E0A\u4E0B\u6587\u957F\u5EA6\u3002"],
    insteadOfRetry: [
      'Send "/compact" in the task, then tell it to continue.',
      "\u8BF7\u5728\u4EFB\u52A1\u4E2D\u53D1\u9001 /compact\uFF0C\u7136\u540E\u8BA9\u5B83\u7EE7\u7EED\u3002"
    ],
    command: "/compact"
  },
  "lifetime-cap": {
    cause: ["The key's total cap was reached.", "\u5DF2\u8FBE\u5230\u5BC6\u94A5\u7684\u603B\u989D\u4E0A\u9650\u3002"],
    beforeRetry: ["Raise the cap", "\u8BF7\u8C03\u9AD8\u4E0A\u9650"]
  },
  "user-rule": { cause: ["One of your own rules says never to retry this failure.", "\u4F60\u81EA\u5DF1\u7684\u89C4\u5219\u6307\u5B9A\u4E0D\u91CD\u8BD5\u6B64\u9519\u8BEF\u3002"] },
  "review-failed": {
    cause: ["The review failed.", "\u4EE3\u7801\u5BA1\u67E5\u5931\u8D25\u3002"],
    insteadOfRetry: ['Start it again with "/review".', "\u8BF7\u7528 /review \u91CD\u65B0\u5F00\u59CB\u3002"],
    command: "/review"
  },
  "compact-failed": {
    cause: ["The compaction failed.", "\u538B\u7F29\u5931\u8D25\u3002"],
    insteadOfRetry: ['Start it again with "/compact".', "\u8BF7\u7528 /compact \u91CD\u65B0\u5F00\u59CB\u3002"],
    command: "/compact"
  },
  "command-settings": {
    cause: [
      "The turn failed, and a continuation would lose the model and tools that its slash command or skill set.",
      "\u56DE\u5408\u5931\u8D25\uFF1B\u7EE7\u7EED\u4F1A\u4E22\u5931\u659C\u6760\u547D\u4EE4\u6216\u6280\u80FD\u4E3A\u5B83\u6307\u5B9A\u7684\u6A21\u578B\u548C\u5DE5\u5177\u3002"
    ],
    beforeRetry: [
      "Run the command again. Or accept the session's own model and tools",
      "\u8BF7\u91CD\u65B0\u8FD0\u884C\u8BE5\u547D\u4EE4\uFF1B\u6216\u63A5\u53D7\u4F1A\u8BDD\u81EA\u8EAB\u7684\u6A21\u578B\u548C\u5DE5\u5177"
    ]
  },
  "max-budget": {
    cause: ["The run has spent its budget (--max-budget-usd).", "\u672C\u6B21\u8FD0\u884C\u7684\u9884\u7B97\u5DF2\u7528\u5B8C\uFF08--max-budget-usd\uFF09\u3002"],
    beforeRetry: ["Check the budget, which starts over", "\u8BF7\u786E\u8BA4\u9884\u7B97\uFF08\u5C06\u91CD\u65B0\u8BA1\u7B97\uFF09"]
  },
  "error-as-reply": {
    cause: ["The last reply is the provider's error, not an answer.", "\u6700\u540E\u7684\u56DE\u590D\u662F\u63D0\u4F9B\u65B9\u7684\u9519\u8BEF\u4FE1\u606F\uFF0C\u800C\u4E0D\u662F\u56DE\u7B54\u3002"]
  },
  "tool-call-as-text": {
    cause: [
      "The last reply ends in a tool call that was printed as text, and never run.",
      "\u6700\u540E\u7684\u56DE\u590D\u4EE5\u6587\u672C\u5F62\u5F0F\u8F93\u51FA\u4E86\u5DE5\u5177\u8C03\u7528\uFF0C\u8BE5\u8C03\u7528\u5E76\u672A\u6267\u884C\u3002"
    ]
  },
  "subagent-died": {
    cause: [
      "A subagent died on a limit or an outage, so its part of the work may be missing.",
      "\u6709\u5B50\u4EE3\u7406\u56E0\u9650\u989D\u6216\u670D\u52A1\u6545\u969C\u800C\u4E2D\u6B62\uFF0C\u5B83\u8D1F\u8D23\u7684\u5DE5\u4F5C\u53EF\u80FD\u6CA1\u6709\u5B8C\u6210\u3002"
    ]
  }
};
var textIn = ([en5, zh], language) => language === "en" ? en5 : zh;
var describeReason = (reason, language) => textIn(REASON_ROWS[reason].cause, language);

// src/messages/stops.ts
var FAILURES = [
  [/^(server_overloaded|busy|server-full|http-529)$/, { en: "The model was at capacity.", "zh-CN": "\u6A21\u578B\u5BB9\u91CF\u5DF2\u6EE1\u3002" }],
  [/^usage-limit$/, { en: "A usage limit was reached.", "zh-CN": "\u5DF2\u8FBE\u5230\u7528\u91CF\u4E0A\u9650\u3002" }],
  [
    /^blocked$/,
    {
      en: "Codex ended the turn because we kept a command from the model.",
      "zh-CN": "\u6211\u4EEC\u6CA1\u6709\u628A\u4E00\u6761\u547D\u4EE4\u53D1\u7ED9\u6A21\u578B\uFF0CCodex \u56E0\u6B64\u7ED3\u675F\u4E86\u56DE\u5408\u3002"
    }
  ],
  [
    /^stalled$/,
    { en: "The model was silent, so we interrupted the turn.", "zh-CN": "\u6A21\u578B\u6CA1\u6709\u54CD\u5E94\uFF0C\u56E0\u6B64\u6211\u4EEC\u4E2D\u65AD\u4E86\u56DE\u5408\u3002" }
  ],
  [
    /^malformed-reply$/,
    { en: "The provider's reply was empty or malformed.", "zh-CN": "\u63D0\u4F9B\u65B9\u8FD4\u56DE\u4E86\u7A7A\u7684\u6216\u683C\u5F0F\u9519\u8BEF\u7684\u56DE\u590D\u3002" }
  ],
  [
    /^output-limit$/,
    { en: "The reply reached the provider's limit on its length.", "zh-CN": "\u56DE\u590D\u8FBE\u5230\u4E86\u63D0\u4F9B\u65B9\u7684\u957F\u5EA6\u4E0A\u9650\u3002" }
  ],
  [/^stream-cut$/, { en: "The reply was cut off.", "zh-CN": "\u56DE\u590D\u4E2D\u9014\u65AD\u5F00\u3002" }],
  [/^(connection|http-408)$/, { en: "The connection to the provider failed.", "zh-CN": "\u4E0E\u63D0\u4F9B\u65B9\u7684\u8FDE\u63A5\u5931\u8D25\u3002" }],
  [/^(internal_server_error|http-5\d\d)$/, { en: "The provider had a server error.", "zh-CN": "\u63D0\u4F9B\u65B9\u670D\u52A1\u5668\u51FA\u9519\u3002" }],
  [
    /^(rate_limit_exceeded|concurrency|per-minute|throttled-quota|http-429)$/,
    { en: "The provider limited the rate of requests.", "zh-CN": "\u63D0\u4F9B\u65B9\u9650\u5236\u4E86\u8BF7\u6C42\u9891\u7387\u3002" }
  ],
  [
    /^(model_not_found|http-404)$/,
    { en: "The provider does not know the model or the address.", "zh-CN": "\u63D0\u4F9B\u65B9\u627E\u4E0D\u5230\u8BE5\u6A21\u578B\u6216\u5730\u5740\u3002" }
  ],
  [/^http-403$/, { en: "The provider denied access.", "zh-CN": "\u63D0\u4F9B\u65B9\u62D2\u7EDD\u8BBF\u95EE\u3002" }]
];
var en = {
  appClosed: (agent) => `${agent} is closed.`,
  openApp: "Open it, and the task goes on.",
  notOpen: (agent) => `The task is not open in ${agent}.`,
  goesOnOnceOpen: "It goes on once it is open again.",
  toOpen: (command) => `To open it: ${command}`,
  run: (first, command) => `${first ? `${first}, then run` : "To go on, run"}: ${command}`,
  afterRetries: (count2) => `Stopped after ${count2} ${count2 === 1 ? "retry" : "retries"}.`,
  exitCode: (code) => `Its exit code was ${code}.`,
  open: (agent, title) => `Open ${title ? `"${title}"` : "the task"} in ${agent}`,
  send: (first, command, inTask, overnight) => `${first.length > 0 ? `${first.join(". ")}, then send` : "Send"} "${command}"${inTask ? " in the task" : ""} to ${overnight ? "keep trying" : "continue"}.`
};
var WORDS = {
  en,
  "zh-CN": {
    afterRetries: (count2) => `\u91CD\u8BD5 ${count2} \u6B21\u540E\u5DF2\u505C\u6B62\u3002`,
    exitCode: (code) => `\u9000\u51FA\u7801\u4E3A ${code}\u3002`,
    open: (agent, title) => `\u8BF7\u5728 ${agent} \u4E2D\u6253\u5F00${title ? `\u201C${title}\u201D` : "\u8BE5\u4EFB\u52A1"}`,
    appClosed: (agent) => `${agent} \u5DF2\u5173\u95ED\u3002`,
    openApp: "\u6253\u5F00\u5B83\uFF0C\u4EFB\u52A1\u5C31\u4F1A\u7EE7\u7EED\u3002",
    notOpen: (agent) => `\u8BE5\u4EFB\u52A1\u672A\u5728 ${agent} \u4E2D\u6253\u5F00\u3002`,
    goesOnOnceOpen: "\u91CD\u65B0\u6253\u5F00\u540E\u5B83\u5C31\u4F1A\u7EE7\u7EED\u3002",
    toOpen: (command) => `\u6253\u5F00\u65B9\u5F0F\uFF1A${command}`,
    run: (first, command) => `${first ? `${first}\uFF0C\u7136\u540E\u8FD0\u884C` : "\u5982\u9700\u7EE7\u7EED\uFF0C\u8BF7\u8FD0\u884C"}\uFF1A${command}`,
    send: (first, command, inTask, overnight) => `${first.length > 0 ? `${first.join("\u3002")}\uFF0C\u7136\u540E` : ""}${inTask ? "\u5728\u8BE5\u4EFB\u52A1\u4E2D" : ""}\u53D1\u9001 ${command} \u5373\u53EF${overnight ? "\u6301\u7EED\u91CD\u8BD5" : "\u7EE7\u7EED"}\u3002`
  }
};
var withAction = (action) => ({ action, command: `auto-continue ${action}` });
var describeFailure = (cause, language) => FAILURES.find(([code]) => code.test(cause ?? ""))?.[1][language];
function causeOf({ reason, retries, failure, exitCode }, language) {
  const named = describeFailure(failure, language);
  const general = reason === "max-attempts" && retries > 0 ? WORDS[language].afterRetries(retries) : describeReason(reason, language);
  if (reason === "exited" && exitCode) return sentences(language, general, WORDS[language].exitCode(exitCode));
  if (REASON_ROWS[reason].failure === "before") return sentences(language, named, general);
  return REASON_ROWS[reason].failure === "instead" ? named ?? general : general;
}
var withOpenCommand = (text3, openCommand, language) => ({
  wayOn: sentences(language, text3, openCommand && WORDS[language].toOpen(openCommand)),
  commandLine: openCommand
});
function describeClosedApp({ hostName, openCommand }, language) {
  const words = WORDS[language];
  if (!openCommand) return { cause: words.appClosed(hostName), wayOn: words.openApp };
  return { cause: words.notOpen(hostName), ...withOpenCommand(words.goesOnOnceOpen, openCommand, language) };
}
function describeStop(stop2, language) {
  const { reason, hostName, persistent, resumeCommand, here = false } = stop2;
  const words = WORDS[language];
  const cause = causeOf(stop2, language);
  const row = REASON_ROWS[reason];
  const other = row.insteadOfRetry && textIn(row.insteadOfRetry, language);
  const beforeRetry = row.beforeRetry && textIn(row.beforeRetry, language);
  const told = { cause, beforeRetry: beforeRetry ?? other };
  if (resumeCommand)
    return {
      ...told,
      wayOn: words.run(beforeRetry, resumeCommand),
      command: resumeCommand,
      commandLine: resumeCommand
    };
  if (other) return { ...told, wayOn: other, command: row.command };
  const overnight = !persistent && !!row.overnight;
  const { action, command } = withAction(overnight ? "overnight" : "retry");
  const closed = !here && (stop2.closed || row.closed);
  const first = [beforeRetry, closed && words.open(hostName, stop2.title)].flatMap((step) => step || []);
  const send = words.send(first, command, !here && !closed, overnight);
  return { ...told, ...withOpenCommand(send, closed ? stop2.openCommand : void 0, language), action, command };
}

// src/messages/stalls.ts
var en2 = {
  silent: (duration) => `Nothing has come from the model for ${duration}.`,
  interrupting: "The turn is being interrupted, and is then continued.",
  interruptsAt: (at) => `If it stays silent, the turn is interrupted and continued at ${at}.`,
  toRetry: (command) => `To interrupt and continue it now, run "${command}" in a terminal.`,
  toPress: (button) => `"${button}" interrupts the turn, and then continues it.`,
  byHand: (agent) => `We cannot interrupt this turn. If ${agent} shows no reply coming in, stop the turn there and tell it to continue.`,
  left: (task) => `The stalled turn of ${task} will not be interrupted.`
};
var STALL_WORDS = {
  en: en2,
  "zh-CN": {
    silent: (duration) => `\u6A21\u578B\u5DF2\u6709 ${duration}\u6CA1\u6709\u4EFB\u4F55\u54CD\u5E94\u3002`,
    interrupting: "\u6B63\u5728\u4E2D\u65AD\u8BE5\u56DE\u5408\uFF0C\u968F\u540E\u4F1A\u7EE7\u7EED\u3002",
    interruptsAt: (at) => `\u5982\u679C\u4ECD\u65E0\u54CD\u5E94\uFF0C\u5C06\u5728 ${at} \u4E2D\u65AD\u8BE5\u56DE\u5408\u5E76\u7EE7\u7EED\u3002`,
    toRetry: (command) => `\u5982\u9700\u7ACB\u5373\u4E2D\u65AD\u5E76\u7EE7\u7EED\uFF0C\u8BF7\u5728\u7EC8\u7AEF\u8FD0\u884C ${command}\u3002`,
    toPress: (button) => `\u201C${button}\u201D\u4F1A\u4E2D\u65AD\u8BE5\u56DE\u5408\uFF0C\u7136\u540E\u8BA9\u5B83\u7EE7\u7EED\u3002`,
    byHand: (agent) => `\u6211\u4EEC\u65E0\u6CD5\u4E2D\u65AD\u8BE5\u56DE\u5408\u3002\u5982\u679C ${agent} \u4E2D\u6CA1\u6709\u6B63\u5728\u751F\u6210\u7684\u56DE\u590D\uFF0C\u8BF7\u5728\u90A3\u91CC\u505C\u6B62\u8BE5\u56DE\u5408\uFF0C\u518D\u8BA9\u5B83\u7EE7\u7EED\u3002`,
    left: (task) => `\u4E0D\u4F1A\u4E2D\u65AD ${task} \u5361\u4F4F\u7684\u56DE\u5408\u3002`
  }
};
function describeStall({ hostName, sinceMs, interruptible, interruptAtMs: interruptAtMs2 }, nowMs, language, timeZone) {
  const words = STALL_WORDS[language];
  const silentMs = nowMs - sinceMs;
  const cause = words.silent(
    durationText(silentMs < MINUTE_MS ? silentMs : silentMs - silentMs % MINUTE_MS, language)
  );
  if (!interruptible) return { cause, wayOn: words.byHand(hostName) };
  if (interruptAtMs2 !== null && interruptAtMs2 <= nowMs) return { cause, wayOn: words.interrupting };
  const plan = interruptAtMs2 !== null && words.interruptsAt(clockText(interruptAtMs2, nowMs, language, false, timeZone));
  const retry = withAction("retry");
  return { cause: sentences(language, cause, plan), wayOn: words.toRetry(retry.command), ...retry };
}

// src/messages/waits.ts
var WINDOW_WORDS = {
  en: { "5-hour": "5-hour window", weekly: "weekly window" },
  "zh-CN": { "5-hour": "5 \u5C0F\u65F6\u7A97\u53E3", weekly: "\u6BCF\u5468\u7A97\u53E3" }
};
var en3 = {
  limit: (agent, window) => `${agent} ${window ? `${window === "weekly" ? "weekly" : "5h"} ` : ""}usage limit reached`,
  retry: (agent, transient2) => `${agent} ${transient2 ? "request failed" : "was rate limited"}`,
  retrying: "You asked for a retry",
  blocked: "A command in the chat ended the turn",
  refused: (cause) => `Your retry was refused: ${cause}`,
  guard: "The quota guard holds this task",
  guardInPause: "Our continuation stays held until you end the pause.",
  used: (window, percent) => `${window} ${percent}% used`,
  queueInPause: (at) => `The pause holds our continuation. Your own queued messages still run${at ? ` at ${at}` : ""}.`,
  headline: (cause, outlook) => `${cause}. ${outlook}`,
  queueGoes: (at) => at ? `Your queue will pick up at ${at}.` : "Your queue picks up now.",
  taskGoes: (at) => `The task continues ${at ? `at ${at}` : "now"}.`,
  probe: (at) => `No reset time is known. The next try is ${at ? `at ${at}` : "now"}.`,
  holdOnly: (at) => `You cancelled our continuation. Your queued messages run ${at ? `at ${at}` : "now"}.`,
  heldBy: { pause: "The pause holds this task.", absence: "It will not continue by itself." },
  heldShort: { pause: "\u23F8 paused", absence: "\u26A0 will not resume" },
  due: (at) => `due at ${at}`,
  queued: (count2) => `${count2} ${count2 === 1 ? "message" : "messages"} waiting`,
  onItsOwn: "resumes on its own",
  short: (at) => `\u23F8 resumes ${at ?? "now"}`,
  long: (at, left) => at ? `resumes automatically at ${at} (in ${left})` : "resumes now",
  credits: (count2) => `You have ${count2} banked reset ${count2 === 1 ? "credit" : "credits"}. We never spend one.`
};
var WORDS2 = {
  en: en3,
  "zh-CN": {
    limit: (agent, window) => `${agent} \u5DF2\u8FBE\u5230${window ? window === "weekly" ? "\u6BCF\u5468" : " 5 \u5C0F\u65F6" : ""}\u7528\u91CF\u4E0A\u9650`,
    retry: (agent, transient2) => `${agent} ${transient2 ? "\u8BF7\u6C42\u5931\u8D25" : "\u88AB\u9650\u6D41"}`,
    retrying: "\u4F60\u8981\u6C42\u7ACB\u5373\u91CD\u8BD5",
    blocked: "\u5BF9\u8BDD\u4E2D\u7684\u547D\u4EE4\u7ED3\u675F\u4E86\u56DE\u5408",
    refused: (cause) => `\u4F60\u7684\u91CD\u8BD5\u88AB\u62D2\u7EDD\uFF1A${cause}`,
    guard: "\u989D\u5EA6\u5B88\u536B\u6B63\u5728\u6682\u7F13\u6B64\u4EFB\u52A1",
    guardInPause: "\u5728\u4F60\u7ED3\u675F\u6682\u505C\u4E4B\u524D\uFF0C\u6211\u4EEC\u7684\u7EE7\u7EED\u6D88\u606F\u4E0D\u4F1A\u653E\u884C\u3002",
    used: (window, percent) => `${window}\u5DF2\u7528 ${percent}%`,
    queueInPause: (at) => `\u6682\u505C\u671F\u95F4\u6211\u4EEC\u4E0D\u4F1A\u7EE7\u7EED\u6B64\u4EFB\u52A1\u3002\u4F60\u81EA\u5DF1\u6392\u961F\u7684\u6D88\u606F\u4ECD\u4F1A${at ? `\u5728 ${at} ` : ""}\u8FD0\u884C\u3002`,
    headline: (cause, outlook) => `${cause}\u3002${outlook}`,
    queueGoes: (at) => at ? `\u961F\u5217\u5C06\u5728 ${at} \u7EE7\u7EED\u3002` : "\u961F\u5217\u73B0\u5728\u7EE7\u7EED\u3002",
    taskGoes: (at) => at ? `\u4EFB\u52A1\u5C06\u5728 ${at} \u7EE7\u7EED\u3002` : "\u4EFB\u52A1\u73B0\u5728\u7EE7\u7EED\u3002",
    probe: (at) => `\u91CD\u7F6E\u65F6\u95F4\u672A\u77E5\uFF0C${at ? `\u5C06\u5728 ${at} ` : "\u73B0\u5728"}\u518D\u8BD5\u3002`,
    holdOnly: (at) => `\u4F60\u5DF2\u53D6\u6D88\u81EA\u52A8\u7EE7\u7EED\u3002\u6392\u961F\u7684\u6D88\u606F${at ? `\u5C06\u5728 ${at} ` : "\u73B0\u5728"}\u8FD0\u884C\u3002`,
    heldBy: { pause: "\u6682\u505C\u671F\u95F4\u6B64\u4EFB\u52A1\u4E0D\u4F1A\u7EE7\u7EED\u3002", absence: "\u5B83\u4E0D\u4F1A\u81EA\u884C\u7EE7\u7EED\u3002" },
    heldShort: { pause: "\u23F8 \u5DF2\u6682\u505C", absence: "\u26A0 \u4E0D\u4F1A\u7EE7\u7EED" },
    due: (at) => `\u539F\u5B9A ${at}`,
    queued: (count2) => `${count2} \u6761\u6D88\u606F\u7B49\u5F85\u4E2D`,
    onItsOwn: "\u5C06\u81EA\u52A8\u7EE7\u7EED",
    short: (at) => at ? `\u23F8 ${at} \u7EE7\u7EED` : "\u23F8 \u73B0\u5728\u7EE7\u7EED",
    long: (at, left) => at ? `\u5C06\u5728 ${at} \u81EA\u52A8\u7EE7\u7EED\uFF08\u8FD8\u6709 ${left}\uFF09` : "\u73B0\u5728\u7EE7\u7EED",
    credits: (count2) => `\u4F60\u6709 ${count2} \u6B21\u989D\u5EA6\u91CD\u7F6E\u673A\u4F1A\uFF0C\u6211\u4EEC\u4E0D\u4F1A\u66FF\u4F60\u4F7F\u7528\u3002`
  }
};
function describeWait({ hostName, wait, queued, heldBy }, nowMs, language, timeZone) {
  const words = WORDS2[language];
  const limit = wait.type === "limit" ? wait : null;
  const window = limit?.reset.window ?? null;
  const cause = (named) => {
    if (wait.forced) return wait.blocked ? words.blocked : words.retrying;
    const failure = wait.type === "limit" ? words.limit(hostName, named) : words.retry(hostName, wait.transient);
    return wait.afterUserRetry ? words.refused(failure) : failure;
  };
  const dueAtMs = agentDueAtMs(wait, nowMs) ?? wait.dueAtMs;
  const due = clockText(dueAtMs, nowMs, language, false, timeZone);
  const at = nowMs >= dueAtMs || limit?.released ? null : due;
  const left = durationText(dueAtMs - nowMs, language);
  const held = heldBy && (heldBy === "pause" && queued > 0 ? words.queueInPause(at) : words.heldBy[heldBy]);
  const details = [
    window && WINDOW_WORDS[language][window],
    queued > 0 && words.queued(queued),
    heldBy && words.due(due)
  ];
  const caveat = held ?? (limit?.holdOnly ? words.holdOnly(at) : limit?.probe && !wait.forced ? words.probe(at) : null);
  return {
    headline: words.headline(cause(null), caveat ?? words[queued > 0 && !wait.forced ? "queueGoes" : "taskGoes"](at)),
    detail: details.filter(Boolean).join(" \xB7 ") || words.onItsOwn,
    timeLeft: heldBy ? null : at && left,
    short: heldBy ? words.heldShort[heldBy] : words.short(at),
    long: caveat ? words.headline(cause(window), caveat) : `${cause(window)} \xB7 ${words.long(at, left)}`,
    credits: limit?.resetCredits ? words.credits(limit.resetCredits) : null
  };
}

// src/messages/notices.ts
var en4 = {
  armed: (agent) => `${agent} is waiting`,
  resumed: (agent) => `${agent} has resumed`,
  finished: (agent) => `${agent} has finished`,
  approval: (agent) => `${agent} needs you`,
  stalled: (agent) => `${agent} has stalled`,
  stopped: (agent) => `${agent} needs you`,
  howTo: 'Send "auto-continue retry" or "auto-continue cancel", or run either in a terminal.',
  howToInTerminal: 'Run "auto-continue retry" or "auto-continue cancel" to take over.',
  done: "The task that was resumed has finished.",
  asking: "The task is waiting for your approval or your answer. Open it and answer the prompt.",
  more: {
    armed: "More tasks are waiting",
    resumed: "More tasks have resumed",
    finished: "More tasks have finished",
    approval: "More tasks need you",
    stalled: "More tasks have stalled",
    stopped: "More tasks need you"
  },
  seeAll: (minutes) => `No more of these for up to ${minutes} minutes: "auto-continue status" lists them all.`,
  running: "The task is running again.",
  withdrawn: "auto-continue withdrew its own message, which was no longer wanted.",
  maySleep: "This computer may fall asleep",
  sleepRefused: (cause) => `The system refused to stay awake (${cause}). Turn off sleep in its power settings for the night.`
};
var WORDS3 = {
  en: en4,
  "zh-CN": {
    armed: (agent) => `${agent} \u6B63\u5728\u7B49\u5F85`,
    resumed: (agent) => `${agent} \u5DF2\u7EE7\u7EED`,
    finished: (agent) => `${agent} \u5DF2\u5B8C\u6210`,
    approval: (agent) => `${agent} \u9700\u8981\u4F60\u5904\u7406`,
    stalled: (agent) => `${agent} \u5361\u4F4F\u4E86`,
    stopped: (agent) => `${agent} \u9700\u8981\u4F60\u5904\u7406`,
    howTo: "\u5728\u5BF9\u8BDD\u4E2D\u53D1\u9001\u6216\u5728\u7EC8\u7AEF\u8FD0\u884C auto-continue retry \u53EF\u7ACB\u5373\u91CD\u8BD5\uFF0Cauto-continue cancel \u53EF\u53D6\u6D88\u3002",
    howToInTerminal: "\u8FD0\u884C auto-continue retry \u53EF\u7ACB\u5373\u91CD\u8BD5\uFF0Cauto-continue cancel \u53EF\u53D6\u6D88\u3002",
    done: "\u7EE7\u7EED\u540E\u7684\u4EFB\u52A1\u5DF2\u5B8C\u6210\u3002",
    asking: "\u4EFB\u52A1\u6B63\u5728\u7B49\u5F85\u4F60\u7684\u6279\u51C6\u6216\u56DE\u7B54\uFF0C\u8BF7\u6253\u5F00\u5B83\u5E76\u4F5C\u7B54\u3002",
    more: {
      armed: "\u66F4\u591A\u4EFB\u52A1\u6B63\u5728\u7B49\u5F85",
      resumed: "\u66F4\u591A\u4EFB\u52A1\u5DF2\u7EE7\u7EED",
      finished: "\u66F4\u591A\u4EFB\u52A1\u5DF2\u5B8C\u6210",
      approval: "\u66F4\u591A\u4EFB\u52A1\u9700\u8981\u4F60\u5904\u7406",
      stalled: "\u66F4\u591A\u4EFB\u52A1\u5361\u4F4F\u4E86",
      stopped: "\u66F4\u591A\u4EFB\u52A1\u9700\u8981\u4F60\u5904\u7406"
    },
    seeAll: (minutes) => `${minutes} \u5206\u949F\u5185\u4E0D\u518D\u9010\u6761\u901A\u77E5\uFF0Cauto-continue status \u53EF\u67E5\u770B\u5168\u90E8\u3002`,
    running: "\u4EFB\u52A1\u5DF2\u91CD\u65B0\u8FD0\u884C\u3002",
    withdrawn: "auto-continue \u64A4\u56DE\u4E86\u81EA\u5DF1\u53D1\u51FA\u7684\u3001\u5DF2\u4E0D\u518D\u9700\u8981\u7684\u6D88\u606F\u3002",
    maySleep: "\u7535\u8111\u53EF\u80FD\u4F1A\u4F11\u7720",
    sleepRefused: (cause) => `\u7CFB\u7EDF\u62D2\u7EDD\u4FDD\u6301\u5524\u9192\uFF08${cause}\uFF09\u3002\u8BF7\u5728\u7535\u6E90\u8BBE\u7F6E\u4E2D\u5173\u95ED\u4ECA\u665A\u7684\u4F11\u7720\u3002`
  }
};
function describeNotice(notice, {
  hostName,
  folder,
  queued,
  stall,
  ...facts
}, nowMs, language) {
  const words = WORDS3[language];
  const title = [words[notice.type](hostName), folder].filter(Boolean).join(" \xB7 ");
  if (notice.type === "resumed") return { title, message: words.running };
  if (notice.type === "finished") return { title, message: words.done };
  if (notice.type === "approval") return { title, message: words.asking };
  if (notice.type === "stalled") {
    const told = stall && describeStall(stall, nowMs, language);
    return { title, message: told ? `${told.cause}
${told.wayOn}` : words.running };
  }
  if (notice.type === "stopped") {
    const { cause, wayOn } = notice.waitStands && notice.reason === "host-gone" ? describeClosedApp({ hostName, ...facts }, language) : describeStop({ ...facts, hostName, reason: notice.reason }, language);
    return { title, message: `${cause}
${wayOn}` };
  }
  const { long, credits } = describeWait({ hostName, wait: notice.wait, queued }, nowMs, language);
  const howTo = queued === 0 && !facts.resumeCommand ? words.howTo : words.howToInTerminal;
  return { title, message: [long, credits, howTo].filter(Boolean).join("\n") };
}
function describeGroup(type, message2, minutes, language) {
  return { title: WORDS3[language].more[type], message: `${message2}
${WORDS3[language].seeAll(minutes)}` };
}
var describeWithdrawn = (language) => WORDS3[language].withdrawn;

// src/store/notice-bursts.ts
var import_node_fs3 = require("node:fs");
var import_node_path4 = require("node:path");
var BURST_MS = 10 * MINUTE_MS;
var TASKS_TOLD = 3;
var ATTEMPT_MS = 30 * SECOND_MS;
var MAX_BYTES = 64 * 1024;
var logPath = () => (0, import_node_path4.join)((0, import_node_path4.dirname)(settingsPath()), "notified.log");
var asked = 0;
function append(line) {
  try {
    makeDir((0, import_node_path4.dirname)(logPath()));
    if ((statOf(logPath())?.size ?? 0) > MAX_BYTES) removeFile(logPath());
    (0, import_node_fs3.appendFileSync)(logPath(), `${line}
`, { mode: FILE_MODE });
  } catch {
  }
}
function readLines() {
  try {
    return (0, import_node_fs3.readFileSync)(logPath(), "utf8").split("\n");
  } catch {
    return [];
  }
}
function turnOf(request, nowMs) {
  const lines = readLines();
  const written = new Set(lines);
  const [, kind, taskId] = request.split(" ");
  let [startMs, tasks] = [0, /* @__PURE__ */ new Map()];
  for (const line of lines.slice(0, lines.lastIndexOf(request) + 1)) {
    const [time2, itsKind, task] = line.split(" ");
    if (itsKind !== kind || written.has(`not ${line}`)) continue;
    const delivered = written.has(`delivered ${line}`);
    if (!delivered && line !== request && Math.abs(nowMs - Number(time2)) > ATTEMPT_MS) continue;
    if (Math.abs(Number(time2) - startMs) >= BURST_MS) [startMs, tasks] = [Number(time2), /* @__PURE__ */ new Map()];
    tasks.set(task, delivered || !!tasks.get(task));
  }
  const place = [...tasks.keys()].indexOf(taskId) + 1;
  if (place <= TASKS_TOLD) return place === TASKS_TOLD ? "send-last" : "send";
  return [...tasks.values()].slice(0, TASKS_TOLD).every(Boolean) ? "grouped" : "undecided";
}
function askForPlace(kind, taskId, nowMs) {
  const request = `${nowMs} ${kind} ${taskId} ${process.pid}-${++asked}`;
  append(request);
  return {
    turn: (atMs) => turnOf(request, atMs),
    settle: (delivered) => append(`${delivered ? "delivered" : "not"} ${request}`)
  };
}

// src/store/pause.ts
var import_node_fs5 = require("node:fs");
var import_node_path6 = require("node:path");

// src/store/read-stored.ts
function readStored(path, schema) {
  const result = safeParse(schema, readJson(path));
  return result.success ? result.output : null;
}

// src/store/settings.ts
var import_node_fs4 = require("node:fs");
var import_node_path5 = require("node:path");

// src/core/plain.ts
var plain = (text3) => text3.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\uFFFD");
var plainLines = (text3) => text3.split("\n").map(plain).join("\n");

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};
var closest = (str, arr) => {
  let min_distance = Infinity;
  let min_index = 0;
  for (let i = 0; i < arr.length; i++) {
    const dist = distance(str, arr[i]);
    if (dist < min_distance) {
      min_distance = dist;
      min_index = i;
    }
  }
  return arr[min_index];
};

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text3, ignoreTrivia = false) {
  const len = text3.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count2, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count2 || !exact) {
      let ch = text3.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count2) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text3.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text3.length && text3.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
        while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text3.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text3.length && (text3.charCodeAt(pos) === 69 || text3.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text3.length && text3.charCodeAt(pos) === 43 || text3.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
        while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text3.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text3.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text3.charCodeAt(pos);
      if (ch === 34) {
        result += text3.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text3.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text3.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text3.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text3.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text3.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text3.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text3.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text3.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text3.substring(start, pos);
          return token = 12;
        }
        if (text3.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text3.charCodeAt(pos);
            if (ch === 42 && text3.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text3.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text3.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text3.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text3.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text3.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parseTree(text3, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text3, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function getNodeValue(node) {
  switch (node.type) {
    case "array":
      return node.children.map(getNodeValue);
    case "object":
      const obj = /* @__PURE__ */ Object.create(null);
      for (let prop of node.children) {
        const valueNode = prop.children[1];
        if (valueNode) {
          obj[prop.children[0].value] = getNodeValue(valueNode);
        }
      }
      return obj;
    case "null":
    case "string":
    case "number":
    case "boolean":
      return node.value;
    default:
      return void 0;
  }
}
function visit(text3, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text3, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString2(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString2(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray2() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray2();
      case 1:
        return parseObject();
      case 10:
        return parseString2(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parseTree2 = parseTree;
var getNodeValue2 = getNodeValue;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// src/core/settings/lists.ts
function checkItem({ schema, expected, example, conflict: conflict2 }, value) {
  if (typeof value !== "object" || !value || Array.isArray(value))
    return { problem: (words) => words.expected(words.object(example)) };
  const unknown2 = Object.keys(value).find((name) => !Object.hasOwn(schema.entries, name));
  if (unknown2 !== void 0)
    return { problem: (words) => words.notAField(unknown2.slice(0, 30), Object.keys(schema.entries)) };
  const result = safeParse(schema, value);
  if (!result.success) {
    const name = String(result.issues[0].path?.[0].key);
    return { problem: (words) => words.mustBe(name, expected[name]?.(words) ?? "") };
  }
  const problem = conflict2(result.output);
  return problem ? { problem } : { value: result.output };
}
function checkList(rule2, value) {
  if (typeof value !== "object" || !value) return { problem: (words) => words.expected(words.list(rule2.example)) };
  const checked = (Array.isArray(value) ? value : [value]).map((item) => checkItem(rule2, item));
  const usable = checked.flatMap((item) => "value" in item ? [item.value] : []).slice(0, rule2.maxLength);
  const problems = checked.flatMap(
    (item, index) => "problem" in item ? [(words) => rule2.place(words, index + 1, item.problem(words))] : []
  );
  if (checked.length > rule2.maxLength) problems.unshift((words) => words.expected(words.atMost(rule2.maxLength)));
  if (problems.length === 0) return { value: usable };
  return { problem: (words) => words.join(...problems.slice(0, 3).map((problem) => problem(words))), usable };
}

// src/core/settings/push.ts
var TYPES_WITH_SECRET = ["feishu", "dingtalk", "ntfy"];
var EVENTS = [
  "default",
  "all",
  "stopped",
  "approval",
  "stalled",
  "finished",
  "armed",
  "resumed",
  "guard",
  "wrap-up",
  "approval-lost",
  "keep-awake-refused",
  "settings-problem"
];
var MAX_URL_LENGTH = 2e3;
var isWebAddress = (text3) => /^https?:\/\/[^\s…]+$/i.test(text3) && URL.canParse(text3);
var trimmed = pipe(string(), trim());
var word = pipe(trimmed, toLowerCase());
var PushEntrySchema = object({
  url: pipe(trimmed, maxLength(MAX_URL_LENGTH), check(isWebAddress)),
  type: optional(pipe(word, picklist(PUSH_TYPES))),
  secret: optional(pipe(trimmed, regex(/^[!-~]{1,500}$/))),
  events: optional(pipe(array(pipe(word, picklist(EVENTS))), nonEmpty())),
  proxy: optional(
    pipe(
      trimmed,
      transform((text3) => text3.includes("://") ? text3 : `http://${text3}`),
      check(isWebAddress)
    )
  )
});
var typeOfHost = (url) => serviceAt(new URL(url).hostname);
var typeOf = ({ type, url }) => type ?? typeOfHost(url) ?? "webhook";
function conflict(entry) {
  const [type, { pathname, searchParams }] = [typeOf(entry), new URL(entry.url)];
  if (!entry.type && !typeOfHost(entry.url)) return (words) => words.needsType(words.oneOf(PUSH_TYPES));
  if (entry.secret && !TYPES_WITH_SECRET.includes(type)) return (words) => words.takesNoSecret(type);
  if (type === "telegram" && !searchParams.get("chat_id")) return (words) => words.needsChatId;
  return pathname === "/" && (type === "ntfy" || type === "bark") ? (words) => words.needsPath : null;
}
var PUSH = {
  schema: PushEntrySchema,
  expected: {
    url: (words) => words.address(MAX_URL_LENGTH),
    type: (words) => words.oneOf(PUSH_TYPES),
    secret: (words) => words.secret,
    events: (words) => words.listOf(words.oneOf(EVENTS)),
    proxy: (words) => words.proxy
  },
  example: '{"url": "https://ntfy.sh/<topic>"}',
  maxLength: 10,
  conflict,
  place: (words, number2, cause) => words.inEntry(number2, cause)
};
var checkPush = (value) => checkList(PUSH, value);

// src/core/settings/user-rules.ts
var word2 = pipe(string(), trim(), toLowerCase());
var httpStatus = pipe(number(), integer(), minValue(400), maxValue(599));
var FIELDS = {
  status: optional(
    union([httpStatus, pipe(word2, transform(Number), httpStatus), pipe(word2, literal("stream"))])
  ),
  text: optional(pipe(string(), regex(/\S/), maxLength(200))),
  action: pipe(word2, picklist(["retry", "never"]))
};
var UserRuleSchema = object(FIELDS);
var RULES = {
  schema: UserRuleSchema,
  expected: {
    status: (words) => words.httpStatus,
    text: (words) => words.text(200),
    action: (words) => words.oneOf(["retry", "never"])
  },
  example: '{"status": 400, "text": "upstream_error", "action": "retry"}',
  maxLength: 100,
  conflict: ({ status, text: text3 }) => status || text3 ? null : (words) => words.needsStatusOrText,
  place: (words, number2, cause) => words.inRule(number2, cause)
};
var checkUserRules = (value) => checkList(RULES, value);

// src/core/settings/schema.ts
var quotedNumber = pipe(string(), trim(), decimal(), transform(Number));
var lowerCase = pipe(string(), trim(), toLowerCase());
var quotedBoolean = pipe(
  lowerCase,
  picklist(["true", "false"]),
  transform((text3) => text3 === "true")
);
var boolean2 = union([boolean(), quotedBoolean]);
function range(fallback2, min, max) {
  const schema = pipe(union([number(), quotedNumber]), minValue(min), maxValue(max));
  return { schema, expected: (words) => words.number(min, max), default: fallback2 };
}
function count(fallback2) {
  const schema = pipe(range(fallback2, 0, 100).schema, integer());
  return { schema, expected: (words) => words.wholeNumber(0, 100), default: fallback2 };
}
function choice(options) {
  const spelling = (text3) => options.find((option) => option.toLowerCase() === text3);
  const schema = pipe(lowerCase, transform(spelling), nonOptional(optional(picklist(options))));
  return { schema, expected: (words) => words.oneOf(options), default: options[0] };
}
function message(fallback2) {
  const schema = pipe(string(), regex(/\S/), maxLength(4e3));
  return { schema, expected: (words) => words.text(4e3), default: fallback2 };
}
var rule = (definition) => definition;
var PERCENT_OR_OFF = rule({
  schema: nullable(range(95, 1, 100).schema),
  expected: (words) => words.numberOrNull(1, 100),
  default: null
});
var SETTING_RULES = {
  "retry.mode": choice(["429", "persistent"]),
  "retry.delaySeconds": range(3, 0, 3600),
  "retry.maxAttempts": count(4),
  "retry.chainResetMinutes": range(15, 0.01, 1440),
  "retry.message": message("\u7EE7\u7EED"),
  "retry.rules": { check: checkUserRules, default: [] },
  "limit.resume": rule({ schema: boolean2, expected: (words) => words.boolean, default: true }),
  "limit.marginSeconds": range(600, 0, 86400),
  "limit.maxWaitHours": range(192, 0, 8760),
  "limit.maxResumes": count(6),
  "limit.message": message(
    "Continue from where you left off. A usage limit stopped the last turn: check what is already done, then finish the rest."
  ),
  "stall.minutes": range(15, 0, 1440),
  "guard.thresholdPercent": range(95, 1, 100),
  "guard.weeklyThresholdPercent": PERCENT_OR_OFF,
  "guard.bufferSeconds": range(60, 0, 3600),
  "guard.wrapUpPercent": PERCENT_OR_OFF,
  // It must not ask the model to stop: a turn that ends well is never continued.
  "guard.wrapUpMessage": message(
    "The usage limit is near, so this work may soon be interrupted, to go on after the reset. Finish the step in hand, leave the work in a sound state, and note what remains. Then carry on with the task."
  ),
  desktopPipe: choice(["auto", "always", "never"]),
  "watcher.idleExitHours": range(24, 1e-4, 8760),
  notify: rule({
    schema: union([boolean2, tupleWithRest([pipe(string(), nonEmpty())], string())]),
    expected: (words) => words.notifier,
    default: true
  }),
  push: { check: checkPush, default: [] },
  resumeClosed: rule({ schema: boolean2, expected: (words) => words.boolean, default: false }),
  keepAwake: rule({ schema: boolean2, expected: (words) => words.boolean, default: false }),
  language: choice(["auto", "en", "zh-CN"])
};
var SETTING_KEYS = Object.keys(SETTING_RULES);
var DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, SETTING_RULES[key].default])
);
var hasLostBackslash = (text3) => typeof text3 === "string" && new RegExp("^[a-z]:.*\\p{Cc}", "iu").test(text3);
function checkSetting(key, value) {
  if (key === "retry.rules" || key === "push") return SETTING_RULES[key].check(value);
  if (Array.isArray(value) && value.some(hasLostBackslash)) return { problem: (words) => words.backslashes };
  const { schema, expected } = SETTING_RULES[key];
  const result = safeParse(schema, key === "retry.mode" && value === 429 ? "429" : value);
  if (result.success) return { value: result.output };
  return { problem: (words) => words.expected(expected(words)) };
}

// src/core/settings/parse.ts
var SWITCHES = [
  "retry.maxAttempts",
  "limit.resume",
  "limit.maxResumes",
  "stall.minutes",
  "desktopPipe"
];
var MAY_BE_SECRET = /push|secret|:\/\//i;
var leafOf = (key) => key.slice(key.lastIndexOf(".") + 1);
var isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);
var isSetting = (key) => Object.hasOwn(DEFAULT_SETTINGS, key);
function suggestKey(key) {
  const nearest = closest(key, SETTING_KEYS);
  if (distance(key.toLowerCase(), nearest.toLowerCase()) <= 3) return nearest;
  return SETTING_KEYS.find((known) => leafOf(known).toLowerCase() === leafOf(key).toLowerCase());
}
function flatten(value, prefix = "") {
  return Object.entries(value).flatMap(
    ([name, inner]) => isObject(inner) && !isSetting(prefix + name) ? flatten(inner, `${prefix}${name}.`) : [[prefix + name, inner]]
  );
}
var pausing = (cause) => ({ cause: (words) => words.join(cause(words), words.paused), pauses: true });
function applyEntry(settings, key, value) {
  if (isSetting(key)) {
    const checked = checkSetting(key, value);
    Object.assign(settings, { [key]: "value" in checked ? checked.value : checked.usable ?? DEFAULT_SETTINGS[key] });
    if ("value" in checked) return null;
    if (SWITCHES.includes(key)) return pausing(checked.problem);
    const used = JSON.stringify(DEFAULT_SETTINGS[key]);
    return {
      cause: (words) => words.join(checked.problem(words), checked.usable ? words.restApply : words.using(used))
    };
  }
  const inGroup = SETTING_KEYS.filter((known) => known.startsWith(`${key}.`));
  const [first, meant] = [inGroup[0], suggestKey(key)];
  const cause = first ? (words) => words.expected(words.group(`{"${leafOf(first)}": \u2026}`)) : (words) => words.join(words.unknown, meant && words.didYouMean(meant));
  return SWITCHES.some((each) => first ? inGroup.includes(each) : each === meant) ? pausing(cause) : { cause };
}
function unreadableSettings(cause, found) {
  return { settings: DEFAULT_SETTINGS, problems: [{ key: null, ...pausing(cause), found }] };
}
function syntaxError({ error, offset, length }, text3) {
  const line = text3.slice(0, offset).split("\n").length;
  const token = text3.slice(offset, offset + length);
  return unreadableSettings(
    (words) => words.join(words.notJson(printParseErrorCode(error), line), token.includes("\\") && words.backslashes),
    MAY_BE_SECRET.test(text3) ? void 0 : token.slice(0, 20)
  );
}
function parseSettings(text3) {
  const errors = [];
  const tree = parseTree2(text3, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return syntaxError(errors[0], text3);
  const root = tree ? getNodeValue2(tree) : {};
  if (!isObject(root))
    return unreadableSettings((words) => words.expected(words.object('{"retry": {"delaySeconds": 3}}')));
  const settings = { ...DEFAULT_SETTINGS };
  const problems = [];
  for (const [key, value] of flatten(root)) {
    const fault = key === "$schema" || key === "version" ? null : applyEntry(settings, key, value);
    const found = JSON.stringify(value);
    if (fault)
      problems.push({ key, ...fault, found: MAY_BE_SECRET.test(key + found) ? void 0 : found.slice(0, 60) });
  }
  return { settings, problems };
}

// src/messages/settings.ts
var quoted = (options) => options.map((option) => JSON.stringify(option));
var series = (items, comma, last) => [items.slice(0, -1).join(comma), items.at(-1)].filter(Boolean).join(last);
var SETTING_WORDS = {
  en: {
    number: (min, max) => `a number from ${min} to ${max}`,
    numberOrNull: (min, max) => `a number from ${min} to ${max}, or null`,
    wholeNumber: (min, max) => `a whole number from ${min} to ${max}`,
    oneOf: (options) => series(quoted(options), ", ", " or "),
    text: (maxLength2) => `text of 1 to ${maxLength2} characters`,
    boolean: "true or false",
    notifier: 'true, false or a command such as ["node", "notify.js"]',
    httpStatus: 'an HTTP status from 400 to 599, or "stream"',
    object: (example) => `a JSON object such as ${example}`,
    list: (example) => `a list such as [${example}]`,
    group: (example) => `a group of settings such as ${example}`,
    atMost: (count2) => `at most ${count2} entries`,
    expected: (what) => `expected ${what}`,
    mustBe: (field, what) => `"${field}" must be ${what}`,
    notAField: (name, fields) => `${JSON.stringify(name)} is not a field; expected ${series(quoted(fields), ", ", " or ")}`,
    needsStatusOrText: 'it needs a "status", a "text" or both',
    inRule: (number2, cause) => `rule ${number2}: ${cause}`,
    inEntry: (number2, cause) => `entry ${number2}: ${cause}`,
    listOf: (what) => `a list of ${what}`,
    address: (maxLength2) => `a whole address that starts with https:// or http://, of at most ${maxLength2} characters`,
    secret: "1 to 500 ASCII characters with no space",
    proxy: "an HTTP proxy such as http://127.0.0.1:7890",
    needsType: (types) => `the address does not tell which service it is, so give a type (--type): ${types}`,
    takesNoSecret: (type) => `${type} takes no secret; only feishu, dingtalk and ntfy do`,
    needsChatId: "Telegram needs the chat too, as in https://api.telegram.org/bot<token>/sendMessage?chat_id=<id>",
    needsPath: "the address lacks its topic or key",
    restApply: "the rest apply",
    using: (value) => `using ${value}`,
    unknown: "unknown setting",
    didYouMean: (key) => `did you mean ${key}?`,
    notJson: (code, line) => `not valid JSON: ${code} at line ${line}`,
    backslashes: String.raw`in JSON a backslash starts an escape, so write a path as "C:\\Users\\me" or "C:/Users/me"`,
    tooLarge: "the file is larger than 64 KiB",
    encoding: "the file is not UTF-8 (save it again as UTF-8, not as ANSI or GBK)",
    unreadable: (error) => `the file cannot be read (${error})`,
    paused: "auto-continue is paused until this is fixed, and waits are kept",
    join: (...parts) => parts.filter(Boolean).join("; ")
  },
  "zh-CN": {
    number: (min, max) => `${min} \u5230 ${max} \u4E4B\u95F4\u7684\u6570\u5B57`,
    numberOrNull: (min, max) => `${min} \u5230 ${max} \u4E4B\u95F4\u7684\u6570\u5B57\uFF0C\u6216 null`,
    wholeNumber: (min, max) => `${min} \u5230 ${max} \u4E4B\u95F4\u7684\u6574\u6570`,
    oneOf: (options) => series(quoted(options), "\u3001", " \u6216 "),
    text: (maxLength2) => `1 \u5230 ${maxLength2} \u4E2A\u5B57\u7B26\u7684\u6587\u672C`,
    boolean: "true \u6216 false",
    notifier: 'true\u3001false \u6216\u4E00\u6761\u547D\u4EE4\uFF0C\u5982 ["node", "notify.js"]',
    httpStatus: '400 \u5230 599 \u4E4B\u95F4\u7684 HTTP \u72B6\u6001\u7801\uFF0C\u6216 "stream"',
    object: (example) => `JSON \u5BF9\u8C61\uFF0C\u5982 ${example}`,
    list: (example) => `\u5217\u8868\uFF0C\u5982 [${example}]`,
    group: (example) => `\u4E00\u7EC4\u8BBE\u7F6E\uFF0C\u5982 ${example}`,
    atMost: (count2) => `\u6700\u591A ${count2} \u9879`,
    expected: (what) => `\u5E94\u4E3A ${what}`,
    mustBe: (field, what) => `"${field}" \u5E94\u4E3A ${what}`,
    notAField: (name, fields) => `\u6CA1\u6709 ${JSON.stringify(name)} \u8FD9\u4E2A\u5B57\u6BB5\uFF0C\u5E94\u4E3A ${series(quoted(fields), "\u3001", " \u6216 ")}`,
    needsStatusOrText: '\u9700\u8981 "status"\u3001"text" \u6216\u4E24\u8005',
    inRule: (number2, cause) => `\u7B2C ${number2} \u6761\u89C4\u5219\uFF1A${cause}`,
    inEntry: (number2, cause) => `\u7B2C ${number2} \u9879\uFF1A${cause}`,
    listOf: (what) => `\u7531 ${what} \u7EC4\u6210\u7684\u5217\u8868`,
    address: (maxLength2) => `\u4EE5 https:// \u6216 http:// \u5F00\u5934\u7684\u5B8C\u6574\u5730\u5740\uFF0C\u6700\u957F ${maxLength2} \u4E2A\u5B57\u7B26`,
    secret: "1 \u5230 500 \u4E2A ASCII \u5B57\u7B26\uFF0C\u4E0D\u542B\u7A7A\u683C",
    proxy: "HTTP \u4EE3\u7406\uFF0C\u5982 http://127.0.0.1:7890",
    needsType: (types) => `\u65E0\u6CD5\u4ECE\u5730\u5740\u5224\u65AD\u662F\u54EA\u79CD\u670D\u52A1\uFF0C\u8BF7\u6307\u5B9A\u7C7B\u578B\uFF08--type\uFF09\uFF1A${types}`,
    takesNoSecret: (type) => `${type} \u4E0D\u4F7F\u7528\u5BC6\u94A5\uFF0C\u53EA\u6709 feishu\u3001dingtalk \u548C ntfy \u4F7F\u7528`,
    needsChatId: "Telegram \u8FD8\u9700\u8981\u5BF9\u8BDD ID\uFF0C\u5982 https://api.telegram.org/bot<token>/sendMessage?chat_id=<id>",
    needsPath: "\u5730\u5740\u4E2D\u7F3A\u5C11\u4E3B\u9898\u6216\u5BC6\u94A5",
    restApply: "\u5176\u4F59\u5404\u9879\u7167\u5E38\u751F\u6548",
    using: (value) => `\u73B0\u4F7F\u7528 ${value}`,
    unknown: "\u672A\u77E5\u7684\u8BBE\u7F6E",
    didYouMean: (key) => `\u662F\u4E0D\u662F ${key}\uFF1F`,
    notJson: (code, line) => `\u4E0D\u662F\u6709\u6548\u7684 JSON\uFF1A\u7B2C ${line} \u884C\u6709\u9519\uFF08${code}\uFF09`,
    backslashes: String.raw`JSON 中的反斜杠表示转义，路径请写成 "C:\\Users\\me" 或 "C:/Users/me"`,
    tooLarge: "\u6587\u4EF6\u8D85\u8FC7 64 KiB",
    encoding: "\u6587\u4EF6\u4E0D\u662F UTF-8 \u7F16\u7801\uFF08\u8BF7\u53E6\u5B58\u4E3A UTF-8\uFF0C\u4E0D\u8981\u7528 ANSI \u6216 GBK\uFF09",
    unreadable: (error) => `\u65E0\u6CD5\u8BFB\u53D6\u6587\u4EF6\uFF08${error}\uFF09`,
    paused: "\u4FEE\u597D\u4E4B\u524D\u81EA\u52A8\u7EE7\u7EED\u5904\u4E8E\u6682\u505C\u72B6\u6001\uFF0C\u7B49\u5F85\u4F1A\u4FDD\u7559",
    join: (...parts) => parts.filter(Boolean).join("\uFF1B")
  }
};

// node_modules/@exodus/bytes/fallback/platform.native.js
var { Buffer: Buffer2 } = globalThis;
var haveNativeBuffer = Buffer2 && !Buffer2.TYPED_ARRAY_SUPPORT;
var nativeBuffer = haveNativeBuffer ? Buffer2 : null;
var isHermes = /* @__PURE__ */ (() => !!globalThis.HermesInternal)();
var isDeno = /* @__PURE__ */ (() => !!globalThis.Deno)();
var isLE = /* @__PURE__ */ (() => new Uint8Array(Uint16Array.of(258).buffer)[0] === 2)();
var isNative = (x) => x && (haveNativeBuffer || `${x}`.includes("[native code]"));
if (!haveNativeBuffer && isNative(() => {
})) isNative = () => false;
var nativeDecoder = /* @__PURE__ */ (() => isNative(globalThis.TextDecoder) ? new TextDecoder("utf-8", { ignoreBOM: true }) : null)();
var nativeDecoderLatin1 = /* @__PURE__ */ (() => {
  if (nativeDecoder) {
    try {
      return new TextDecoder("latin1", { ignoreBOM: true });
    } catch {
    }
  }
  return null;
})();
function decodePartAddition(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last3 = end - 3; i < last3; i += 4) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    o += m[x0];
    o += m[x1];
    o += m[x2];
    o += m[x3];
  }
  while (i < end) o += m[a[i++]];
  return o;
}
function decodePartTemplates(a, start, end, m) {
  let o = "";
  let i = start;
  for (const last15 = end - 15; i < last15; i += 16) {
    const x0 = a[i];
    const x1 = a[i + 1];
    const x2 = a[i + 2];
    const x3 = a[i + 3];
    const x4 = a[i + 4];
    const x5 = a[i + 5];
    const x6 = a[i + 6];
    const x7 = a[i + 7];
    const x8 = a[i + 8];
    const x9 = a[i + 9];
    const x10 = a[i + 10];
    const x11 = a[i + 11];
    const x12 = a[i + 12];
    const x13 = a[i + 13];
    const x14 = a[i + 14];
    const x15 = a[i + 15];
    o += `${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`;
  }
  while (i < end) o += m[a[i++]];
  return o;
}
var decodePart = isHermes ? decodePartTemplates : decodePartAddition;
function decode2string(arr, start, end, m) {
  if (end - start > 3e4) {
    const concat = [];
    for (let i = start; i < end; ) {
      const step = i + 500;
      const iNext = step > end ? end : step;
      concat.push(decodePart(arr, i, iNext, m));
      i = iNext;
    }
    const res = concat.join("");
    concat.length = 0;
    return res;
  }
  return decodePart(arr, start, end, m);
}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3 = /* @__PURE__ */ (() => globalThis.Buffer)();
function assertU8(arg) {
  if (arg && arg instanceof Uint8Array) return;
  throw new TypeError("Expected an Uint8Array");
}
var toBuf = (x) => x.byteLength <= 64 && x.BYTES_PER_ELEMENT === 1 ? Buffer3.from(x) : Buffer3.from(x.buffer, x.byteOffset, x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob = /* @__PURE__ */ (() => globalThis.atob)();
var web64 = /* @__PURE__ */ (() => Uint8Array.prototype.toBase64)();
var maxFunctionArgs = 8192;
var useLatin1atob = web64 && atob;
function asciiPrefix(arr) {
  let p = 0;
  const length = arr.length;
  if (length > 64) {
    const u32start = (4 - (arr.byteOffset & 3)) % 4;
    for (; p < u32start; p++) if (arr[p] >= 128) return p;
    const u32length = (arr.byteLength - u32start) / 4 | 0;
    const u32 = new Uint32Array(arr.buffer, arr.byteOffset + u32start, u32length);
    let i = 0;
    for (const last3 = u32length - 3; ; p += 16, i += 4) {
      if (i >= last3) break;
      const a = u32[i];
      const b = u32[i + 1];
      const c = u32[i + 2];
      const d = u32[i + 3];
      if (a & 2155905152 || b & 2155905152 || c & 2155905152 || d & 2155905152) break;
    }
    for (; i < u32length; p += 4, i++) if (u32[i] & 2155905152) break;
  }
  for (; p < length; p++) if (arr[p] >= 128) return p;
  return length;
}
function decodeLatin1(arr, start = 0, stop2 = arr.length) {
  start |= 0;
  stop2 |= 0;
  const total = stop2 - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop2 === arr.length ? arr : arr.subarray(start, stop2);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop2; ) {
      const i1 = Math.min(stop2, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop2 === arr.length ? arr : arr.subarray(start, stop2);
  return String.fromCharCode.apply(String, sliced);
}
var decodeAscii = nativeBuffer ? (a) => (
  // Buffer is faster on Node.js (but only for long enough data), if we know that output is ascii
  a.byteLength >= 768 && !isDeno ? nativeBuffer.from(a.buffer, a.byteOffset, a.byteLength).latin1Slice(0, a.byteLength) : nativeDecoder.decode(a)
) : nativeDecoderLatin1 ? (a) => nativeDecoderLatin1.decode(a) : (a) => decodeLatin1(
  a instanceof Uint8Array ? a : new Uint8Array(a.buffer, a.byteOffset, a.byteLength)
);

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT = "Input is not well-formed utf16";
var fatalLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true, fatal: true }) : null;
var looseLE = nativeDecoder ? new TextDecoder("utf-16le", { ignoreBOM: true }) : null;
var fatalBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true, fatal: true }) : null;
var looseBE = nativeDecoder ? new TextDecoder("utf-16be", { ignoreBOM: true }) : null;
function decodeApiDecoders(input, loose, format) {
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
  } else {
    throw new TypeError("Unknown format");
  }
  const le = format === "uint8-le" || format === "uint16" && isLE;
  return (le ? loose ? looseLE : fatalLE : loose ? looseBE : fatalBE).decode(input);
}

// node_modules/@exodus/bytes/utf16.node.js
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var { isWellFormed, toWellFormed } = String.prototype;
var swapped = (x, swap) => {
  const b = Buffer.from(x.buffer, x.byteOffset, x.byteLength);
  return swap ? Buffer.from(b).swap16() : b;
};
function decodeNode(input, loose = false, format = "uint16") {
  let ble;
  if (format === "uint16") {
    if (!(input instanceof Uint16Array)) throw new TypeError("Expected an Uint16Array");
    ble = swapped(input, !isLE);
  } else if (format === "uint8-le" || format === "uint8-be") {
    assertU8(input);
    if (input.byteLength % 2 !== 0) throw new TypeError("Expected even number of bytes");
    ble = swapped(input, format === "uint8-be");
  } else {
    throw new TypeError("Unknown format");
  }
  const str = ble.ucs2Slice(0, ble.byteLength);
  if (loose) return toWellFormed.call(str);
  if (isWellFormed.call(str)) return str;
  throw new TypeError(E_STRICT);
}
var decode = isDeno ? decodeApiDecoders : decodeNode;
var utf16toStringLoose = (arr, format = "uint16") => decode(arr, true, format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2 = "Input is not well-formed utf8";
var { decodeURIComponent, escape } = globalThis;

// node_modules/@exodus/bytes/utf8.node.js
var import_node_buffer = require("node:buffer");
if (Buffer.TYPED_ARRAY_SUPPORT) throw new Error("Unexpected Buffer polyfill");
var decoderFatal;
var decoderLoose = new TextDecoder("utf-8", { ignoreBOM: true });
var { isWellFormed: isWellFormed2 } = String.prototype;
var isDeno2 = !!globalThis.Deno;
try {
  decoderFatal = new TextDecoder("utf-8", { ignoreBOM: true, fatal: true });
} catch {
}
function decode2(arr, loose = false) {
  assertU8(arr);
  const byteLength = arr.byteLength;
  if (byteLength === 0) return "";
  if (byteLength > 1536 && !(isDeno2 && loose) && (0, import_node_buffer.isAscii)(arr)) {
    const buf = Buffer.from(arr.buffer, arr.byteOffset, arr.byteLength);
    if (isDeno2) return buf.toString();
    return buf.latin1Slice(0, arr.byteLength);
  }
  if (loose) return decoderLoose.decode(arr);
  if (decoderFatal) return decoderFatal.decode(arr);
  const str = decoderLoose.decode(arr);
  if (str.includes("\uFFFD") && !Buffer.from(str).equals(arr)) throw new TypeError(E_STRICT2);
  return str;
}
var utf8toStringLoose = (arr) => decode2(arr, true);

// node_modules/@exodus/bytes/single-byte.node.js
var import_node_buffer2 = require("node:buffer");

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r = 65533;
var i2 = [189, 148, 0, 0, 63, 0, 116, 64, 0, 68, 0, 78, 0, 78, 0, 0, 63, 64, 114, 117, 0, 0, 123, 0, 0, 128, 149, 0, 149, 0, 0, 132, 0, 117, 0, 0, 32, 0, 85, 33, 0, 37, 0, 47, 0, 47, 0, 0, 32, 33, 83, 86, 0, 0, 92, 0, 0, 97, 118, 0, 118, 0, 0, 101, 474];
var iB = [[58, 3424], [4, r], [29, 3424], [4, r]];
var i9 = [[47], 78, [12], 83, 128, [17], 47, [12], 52, 97];
var w1 = [8236, 0, 8088, 0, 8090, 8097, 8090, 8090, 0, 8103];
var w2 = [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103];
var w7 = [64, 0, 157, [4], 39, 68, 109, 62, 67, 0, 0, 82, 75, 68, 0, 175, 75, 86, 105, 92, 108, 144, 114, 115, 0, 120, [3], 154, 104, 128, 143, 0, 158, 159, 0, 37, 78, 31, 36, 0, 0, 51, 44, 37, 0, 144, 44, 55, 74, 61, 77, 113, 83, 84, 0, 89, [3], 123, 73, 97, 112, 0, 127, 128];
var w8 = [8071, 8071, 8073, 8073, 8077, 8061, 8061];
var k8b = [-22, 910, 879, 879, 899, 880, 880, 894, 876, 893, [8, 879], 894, [4, 878], 864, 859, 884, 882, 861, 877, 881, 876, 873, 875, 846, 815, 815, 835, 816, 816, 830, 812, 829, [8, 815], 830, [4, 814], 800, 795, 820, 818, 797, 813, 817, 812, 809, 811];
var k8a = [9344, 9345, 9354, 9357, 9360, 9363, 9366, 9373, 9380, 9387, 9394, 9461, 9464, 9467, 9470, [4, 9473], 8845, 9484, 8580, 8580, 8625, 8652, 8652, 6, 8838, 20, 21, 25, 88, [3, 9392], 942];
var maps = {
  ibm866: [[48, 912], [3, 9441], ...[29, 62, 122, 122, 109, 107, 120, 101, 106, 111, 109, 107, 31, 34, 65, 56, 39, 10, 69, 102, 102, 96, 89, 109, 105, 98, 81, 108, 102, 102, 97, 97, 84, 82, 75, 75, 98, 96, 13, 0, 123, 118, 125, 128, 111].map((x) => x + 9266), [16, 864], 785, 864, 786, 865, 787, 866, 792, 871, -72, 8480, -67, 8479, 8218, -89, 9378, -95],
  "koi8-u": [...k8a, 944, 9391, 944, 944, [5, 9391], 996, 944, [4, 9391], 846, 848, 9390, 848, 848, [5, 9390], 979, 848, ...k8b],
  "koi8-r": [...k8a, [15, 9391], 846, [11, 9390], ...k8b],
  macintosh: [68, 68, 69, 70, 77, 81, 86, 90, 88, 89, 90, 88, 89, 90, 91, 89, 90, 90, 91, 89, 90, 90, 91, 92, 90, 91, 92, 90, 94, 92, 93, 93, 8064, 15, 0, 0, 3, 8061, 16, 56, 6, 0, 8312, 9, -4, 8627, 24, 41, 8558, 0, 8626, 8626, -15, 0, 8524, 8538, 8535, 775, 8561, -17, -2, 748, 40, 57, -1, -32, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, -11, -9, 8, 132, 132, 8003, 8003, 8010, 8010, 8004, 8004, 33, 9459, 39, 159, 8042, 8145, 8029, 8029, 64035, 64035, 8001, -42, 7992, 7995, 8012, -35, -28, -38, -29, -33, [3, -29], -33, -27, -27, 63503, -31, -24, -24, -27, 60, 464, 485, -73, [3, 479], -68, 480, 477, 456],
  "x-mac-cyrillic": [[32, 912], 8064, 15, 1006, 0, 3, 8061, 16, 863, 6, 0, 8312, 855, 934, 8627, 853, 932, 8558, 0, 8626, 8626, 930, 0, 987, 849, 844, 923, 845, 924, 845, 924, 844, 923, 920, 836, -22, 8535, 206, 8579, 8512, -28, -13, 8029, -42, 832, 911, 831, 910, 902, 8003, 8003, 8010, 8010, 8004, 8004, 33, 8007, 822, 901, 821, 900, 8250, 804, 883, 880, [31, 848], 8109],
  "windows-874": [8236, [4], 8097, [11], ...w8, [9], ...iB]
};
[
  [...w1, 214, 8110, 206, 215, 239, 234, 0, ...w8, 0, 8329, 199, 8095, 191, 200, 224, 219, 0, 550, 566, 158, 0, 95, [4], 180, [4], 204, 0, 0, 553, 143, [5], 76, 165, 0, 129, 544, 128, ...i2],
  [898, 898, 8088, 976, 8090, 8097, 8090, 8090, 8228, 8103, 895, 8110, 894, 895, 893, 896, 962, ...w8, 0, 8329, 959, 8095, 958, 959, 957, 960, 0, 877, 956, 869, 0, 1003, 0, 0, 857, 0, 858, [4], 856, 0, 0, 852, 931, 989, [3], 921, 8285, 922, 0, 924, 840, 919, 920, [64, 848]],
  [...w2, 214, 8110, 198, 0, 239, 0, 0, ...w8, 580, 8329, 199, 8095, 183, 0, 224, 217],
  [8236, 0, 8088, 271, 8090, 8097, 8090, 8090, 0, 8103, 0, 8110, [5], ...w8, 0, 8329, 0, 8095, [5], 740, 740, [7], r, [4], 8038, [4], 720, [3], [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [...w2, 214, 8110, 198, [4], ...w8, 580, 8329, 199, 8095, 183, 0, 0, 217, 0, ...i9],
  [...w2, 0, 8110, [5], ...w8, 580, 8329, 0, 8095, [8], 8198, [5], 45, [15], 61, [5], [20, 1264], [5, 1308], [7, r], [27, 1264], r, r, 7953, 7953, r],
  [8236, 1533, 8088, 271, 8090, 8097, 8090, 8090, 574, 8103, 1519, 8110, 198, 1529, 1546, 1529, 1567, ...w8, 1553, 8329, 1527, 8095, 183, 8047, 8047, 1563, 0, 1387, [8], 1556, [15], 1377, [4], 1376, 1537, [22, 1376], 0, [4, 1375], [4, 1380], 0, 1379, 0, [4, 1378], [5], 1373, 1373, 0, 0, [4, 1371], 0, 1370, 1370, 0, 1369, 0, 1368, 0, 0, 7953, 7953, 1491],
  [...w1, 0, 8110, 0, 27, 569, 41, 0, ...w8, 0, 8329, 0, 8095, 0, 18, 573, 0, 0, r, [3], r, 0, 0, 48, 0, 172, [4], 23, [8], ...w7, 474],
  [...w2, 0, 8110, 198, [4], ...w8, 580, 8329, 0, 8095, 183, 0, 0, 217, [35], 63, [8], 564, [3], 64, 0, 567, 0, 0, 203, [7], 210, 549, [4], 32, [8], 533, [3], 33, 0, 561, 0, 0, 172, [7], 179, 8109]
].forEach((m, i) => {
  maps[`windows-${i + 1250}`] = m;
});
[
  [],
  // Actual Latin1 / Unicode subset, non-WHATWG, which maps iso-8859-1 to windows-1252
  [99, 566, 158, 0, 152, 180, 0, 0, 183, 180, 185, 205, 0, 207, 204, 0, 84, 553, 143, 0, 137, 165, 528, 0, 168, 165, 170, 190, 544, 192, ...i2],
  [133, 566, 0, 0, r, 126, 0, 0, 135, 180, 115, 136, 0, r, 204, 0, 118, [4], 111, 0, 0, 120, 165, 100, 121, 0, r, 189, [3], r, 0, 69, 66, [9], r, [4], 75, 0, 0, 68, [4], 143, 126, [4], r, 0, 38, 35, [9], r, [4], 44, 0, 0, 37, [4], 112, 95, 474],
  [99, 150, 179, 0, 131, 149, 0, 0, 183, 104, 119, 186, 0, 207, 0, 0, 84, 553, 164, 0, 116, 134, 528, 0, 168, 89, 104, 171, 141, 192, 140, 64, [6], 103, 68, 0, 78, 0, 74, 0, 0, 91, 64, 116, 122, 99, [5], 153, [3], 139, 140, 0, 33, [6], 72, 37, 0, 47, 0, 43, 0, 0, 60, 33, 85, 91, 68, [5], 122, [3], 108, 109, 474],
  [[12, 864], 0, [66, 864], 8230, [12, 864], -86, 864, 864],
  [[3, r], 0, [7, r], 1376, 0, [13, r], 1376, [3, r], 1376, r, [26, 1376], [5, r], [19, 1376], [13, r]],
  [8055, 8055, 0, 8200, 8202, [4], 720, [3], r, 8038, [4], [3, 720], 0, [3, 720], 0, 720, 0, [20, 720], r, [44, 720], r],
  [r, [8], 45, [15], 61, [4], [32, r], 7992, [27, 1264], r, r, 7953, 7953, r],
  i9,
  // non-WHATWG, which maps iso-8859-9 to windows-1254
  [99, 112, 127, 134, 131, 144, 0, 147, 103, 182, 187, 209, 0, 188, 155, 0, 84, 97, 112, 119, 116, 129, 0, 132, 88, 167, 172, 194, 8024, 173, 140, 64, [6], 103, 68, 0, 78, 0, 74, [4], 116, 122, [4], 145, 0, 153, [6], 33, [6], 72, 37, 0, 47, 0, 43, [4], 85, 91, [4], 114, 0, 122, [5], 57],
  iB,
  // non-WHATWG, which maps iso-8859-11 to windows-874
  null,
  // no 12
  [8060, [3], 8057, 0, 0, 48, 0, 172, [4], 23, [4], 8040, [3], ...w7, 7962],
  [7521, 7521, 0, 102, 102, 7524, 0, 7640, 0, 7640, 7520, 7750, 0, 0, 201, 7534, 7534, 110, 110, 7564, 7564, 0, 7583, 7625, 7582, 7625, 7589, 7735, 7623, 7623, 7586, [16], 164, [6], 7571, [6], 152, [17], 133, [6], 7540, [6], 121],
  [[3], 8200, 0, 186, 0, 185, [11], 201, [3], 198, [3], 150, 150, 186],
  [99, 99, 158, 8200, 8057, 186, 0, 185, 0, 366, 0, 205, 0, 204, 204, 0, 0, 90, 143, 201, 8040, 0, 0, 198, 84, 351, 0, 150, 150, 186, 189, [3], 63, 0, 65, [10], 64, 114, [3], 123, 0, 131, 152, [4], 59, 316, [4], 32, 0, 34, [10], 33, 83, [3], 92, 0, 100, 121, [4], 28, 285]
].forEach((m, i) => {
  if (m) maps[`iso-8859-${i + 1}`] = [[33], ...m];
});
var single_byte_encodings_default = maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3 = "Input is not well-formed for this encoding";
var xUserDefined = "x-user-defined";
var iso8i = "iso-8859-8-i";
var assertEncoding = (encoding) => {
  if (Object.hasOwn(single_byte_encodings_default, encoding) || encoding === xUserDefined || encoding === iso8i) return;
  throw new RangeError("Unsupported encoding");
};
var r2 = 65533;
function getEncoding(encoding) {
  assertEncoding(encoding);
  if (encoding === xUserDefined) return Array.from({ length: 128 }, (_, i) => 63360 + i);
  if (encoding === iso8i) encoding = "iso-8859-8";
  const enc = single_byte_encodings_default[encoding];
  const deltas = enc.flatMap((x) => Array.isArray(x) ? new Array(x[0]).fill(x[1] ?? 0) : x);
  return deltas.map((x, i) => x === r2 ? x : x + 128 + i);
}
var mappers = /* @__PURE__ */ new Map();
var decoders = /* @__PURE__ */ new Map();
function encodingMapper(encoding) {
  const cached = mappers.get(encoding);
  if (cached) return cached;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  let map;
  const mapper = (arr, start = 0) => {
    if (!map) {
      map = new Uint16Array(256).map((_, i3) => i3);
      map.set(Uint16Array.from(codes), 128);
    }
    const o = Uint16Array.from(start === 0 ? arr : arr.subarray(start));
    let i = 0;
    for (const end7 = o.length - 7; i < end7; i += 8) {
      o[i] = map[o[i]];
      o[i + 1] = map[o[i + 1]];
      o[i + 2] = map[o[i + 2]];
      o[i + 3] = map[o[i + 3]];
      o[i + 4] = map[o[i + 4]];
      o[i + 5] = map[o[i + 5]];
      o[i + 6] = map[o[i + 6]];
      o[i + 7] = map[o[i + 7]];
    }
    for (const end = o.length; i < end; i++) o[i] = map[o[i]];
    return o;
  };
  mappers.set(encoding, { mapper, incomplete });
  return { mapper, incomplete };
}
function encodingDecoder(encoding) {
  const cached = decoders.get(encoding);
  if (cached) return cached;
  const isLatin1 = encoding === "iso-8859-1";
  if (isLatin1 && !nativeDecoder) return (arr, loose = false) => decodeLatin1(arr);
  let strings;
  const codes = getEncoding(encoding);
  const incomplete = codes.includes(r2);
  const decoder = (arr, loose = false) => {
    if (!strings) {
      const allCodes = Array.from({ length: 128 }, (_, i) => i).concat(codes);
      while (allCodes.length < 256) allCodes.push(allCodes.length);
      strings = allCodes.map((c) => String.fromCharCode(c));
    }
    const prefixLen = asciiPrefix(arr);
    if (prefixLen === arr.length) return decodeAscii(arr);
    if (isLatin1) return decodeLatin1(arr);
    const prefix = decodeLatin1(arr, 0, prefixLen);
    const suffix = decode2string(arr, prefix.length, arr.length, strings);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
  decoders.set(encoding, decoder);
  return decoder;
}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr, start) {
  let p = start | 0;
  const length = arr.length;
  for (const len3 = length - 3; p < len3; p += 4) {
    if ((arr[p] & 224) === 128) return p;
    if ((arr[p + 1] & 224) === 128) return p + 1;
    if ((arr[p + 2] & 224) === 128) return p + 2;
    if ((arr[p + 3] & 224) === 128) return p + 3;
  }
  for (; p < length; p++) {
    if ((arr[p] & 224) === 128) return p;
  }
  return length;
}
function createSinglebyteDecoder(encoding, loose = false) {
  if (typeof loose !== "boolean") throw new TypeError("loose option should be boolean");
  if (isDeno) {
    const jsDecoder = encodingDecoder(encoding);
    return (arr) => {
      assertU8(arr);
      if (arr.byteLength === 0) return "";
      if ((0, import_node_buffer2.isAscii)(arr)) return toBuf(arr).toString();
      return jsDecoder(arr, loose);
    };
  }
  const isLatin1 = encoding === "iso-8859-1";
  const latin1path = encoding === "windows-1252";
  const { incomplete, mapper } = encodingMapper(encoding);
  return (arr) => {
    assertU8(arr);
    if (arr.byteLength === 0) return "";
    if (isLatin1 || (0, import_node_buffer2.isAscii)(arr)) return toBuf(arr).latin1Slice(0, arr.byteLength);
    let prefixBytes = asciiPrefix(arr);
    let prefix = "";
    if (latin1path) prefixBytes = latin1Prefix(arr, prefixBytes);
    if (prefixBytes > 64 || prefixBytes === arr.length) {
      prefix = toBuf(arr).latin1Slice(0, prefixBytes);
      if (prefixBytes === arr.length) return prefix;
    }
    const b = toBuf(mapper(arr, prefix.length));
    if (!isLE) b.swap16();
    const suffix = b.ucs2Slice(0, b.byteLength);
    if (!loose && incomplete && suffix.includes("\uFFFD")) throw new TypeError(E_STRICT3);
    return prefix + suffix;
  };
}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels = {
  "utf-8": ["unicode-1-1-utf-8", "unicode11utf8", "unicode20utf8", "utf8", "x-unicode20utf8"],
  "utf-16be": ["unicodefffe"],
  "utf-16le": ["csunicode", "iso-10646-ucs-2", "ucs-2", "unicode", "unicodefeff", "utf-16"],
  "iso-8859-2": ["iso-ir-101"],
  "iso-8859-3": ["iso-ir-109"],
  "iso-8859-4": ["iso-ir-110"],
  "iso-8859-5": ["csisolatincyrillic", "cyrillic", "iso-ir-144"],
  "iso-8859-6": ["arabic", "asmo-708", "csiso88596e", "csiso88596i", "csisolatinarabic", "ecma-114", "iso-8859-6-e", "iso-8859-6-i", "iso-ir-127"],
  "iso-8859-7": ["csisolatingreek", "ecma-118", "elot_928", "greek", "greek8", "iso-ir-126", "sun_eu_greek"],
  "iso-8859-8": ["csiso88598e", "csisolatinhebrew", "hebrew", "iso-8859-8-e", "iso-ir-138", "visual"],
  "iso-8859-8-i": ["csiso88598i", "logical"],
  "iso-8859-16": [],
  "koi8-r": ["cskoi8r", "koi", "koi8", "koi8_r"],
  "koi8-u": ["koi8-ru"],
  "windows-874": ["dos-874", "iso-8859-11", "iso8859-11", "iso885911", "tis-620"],
  ibm866: ["866", "cp866", "csibm866"],
  "x-mac-cyrillic": ["x-mac-ukrainian"],
  macintosh: ["csmacintosh", "mac", "x-mac-roman"],
  gbk: ["chinese", "csgb2312", "csiso58gb231280", "gb2312", "gb_2312", "gb_2312-80", "iso-ir-58", "x-gbk"],
  gb18030: [],
  big5: ["big5-hkscs", "cn-big5", "csbig5", "x-x-big5"],
  "euc-jp": ["cseucpkdfmtjapanese", "x-euc-jp"],
  shift_jis: ["csshiftjis", "ms932", "ms_kanji", "shift-jis", "sjis", "windows-31j", "x-sjis"],
  "euc-kr": ["cseuckr", "csksc56011987", "iso-ir-149", "korean", "ks_c_5601-1987", "ks_c_5601-1989", "ksc5601", "ksc_5601", "windows-949"],
  "iso-2022-jp": ["csiso2022jp"],
  replacement: ["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "iso-2022-kr"],
  "x-user-defined": []
};
for (const i of [10, 13, 14, 15]) labels[`iso-8859-${i}`] = [`iso8859-${i}`, `iso8859${i}`];
for (const i of [2, 6, 7]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1987`);
for (const i of [3, 4, 5, 8]) labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);
for (let i = 2; i < 9; i++) labels[`iso-8859-${i}`].push(`iso8859-${i}`, `iso8859${i}`, `iso_8859-${i}`);
for (let i = 2; i < 5; i++) labels[`iso-8859-${i}`].push(`csisolatin${i}`, `l${i}`, `latin${i}`);
for (let i = 0; i < 9; i++) labels[`windows-125${i}`] = [`cp125${i}`, `x-cp125${i}`];
labels["windows-1252"].push("ansi_x3.4-1968", "ascii", "cp819", "csisolatin1", "ibm819", "iso-8859-1", "iso-ir-100", "iso8859-1", "iso88591", "iso_8859-1", "iso_8859-1:1987", "l1", "latin1", "us-ascii");
labels["windows-1254"].push("csisolatin5", "iso-8859-9", "iso-ir-148", "iso8859-9", "iso88599", "iso_8859-9", "iso_8859-9:1989", "l5", "latin5");
labels["iso-8859-10"].push("csisolatin6", "iso-ir-157", "l6", "latin6");
labels["iso-8859-15"].push("csisolatin9", "iso_8859-15", "l9");
var encoding_labels_default = labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x) {
  if (x instanceof ArrayBuffer) return true;
  if (globalThis.SharedArrayBuffer && x instanceof SharedArrayBuffer) return true;
  if (!x || typeof x.byteLength !== "number") return false;
  const s = Object.prototype.toString.call(x);
  return s === "[object ArrayBuffer]" || s === "[object SharedArrayBuffer]";
}
function fromSource(x) {
  if (x instanceof Uint8Array) return x;
  if (ArrayBuffer.isView(x)) return new Uint8Array(x.buffer, x.byteOffset, x.byteLength);
  if (isAnyArrayBuffer(x)) {
    if ("detached" in x) return x.detached === true ? new Uint8Array() : new Uint8Array(x);
    try {
      return new Uint8Array(x);
    } catch {
      return new Uint8Array();
    }
  }
  throw new TypeError("Argument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView");
}
function getBOMEncoding(input) {
  const u8 = fromSource(input);
  if (u8.length >= 3 && u8[0] === 239 && u8[1] === 187 && u8[2] === 191) return "utf-8";
  if (u8.length < 2) return null;
  if (u8[0] === 255 && u8[1] === 254) return "utf-16le";
  if (u8[0] === 254 && u8[1] === 255) return "utf-16be";
  return null;
}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u, len, enc) {
  switch (enc) {
    case "utf-8": {
      let p = 0;
      while (p < 2 && p < len && (u[len - p - 1] & 192) === 128) p++;
      if (p === len) return 0;
      const l = u[len - p - 1];
      if (l < 194 || l > 244) return 0;
      if (p === 0) return 1;
      if (l < 224 || l < 240 && p >= 2) return 0;
      const lower = l === 240 ? 144 : l === 224 ? 160 : 128;
      const upper = l === 244 ? 143 : l === 237 ? 159 : 191;
      const n = u[len - p];
      return n >= lower && n <= upper ? p + 1 : 0;
    }
    case "utf-16le":
    case "utf-16be": {
      const p = len % 2;
      if (len < 2) return p;
      const l = len - p - 1;
      const last = enc === "utf-16le" ? u[l] << 8 ^ u[l - 1] : u[l - 1] << 8 ^ u[l];
      return last >= 55296 && last < 56320 ? p + 2 : p;
    }
  }
  throw new Error("Unsupported encoding");
}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING = "Unknown encoding";
var E_MULTI = "import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support";
var replacementChar = "\uFFFD";
var multibyteSet = /* @__PURE__ */ new Set(["big5", "euc-kr", "euc-jp", "iso-2022-jp", "shift_jis", "gbk", "gb18030"]);
var createMultibyteDecoder;
var labelsMap;
function normalizeEncoding(label) {
  if (label === "utf-8" || label === "utf8" || label === "UTF-8" || label === "UTF8") return "utf-8";
  if (label === "windows-1252" || label === "ascii" || label === "latin1") return "windows-1252";
  if (/[^\w\t\n\f\r .:-]/i.test(label)) return null;
  const low = `${label}`.trim().toLowerCase();
  if (Object.hasOwn(encoding_labels_default, low)) return low;
  if (!labelsMap) {
    labelsMap = /* @__PURE__ */ new Map();
    for (const [name, aliases] of Object.entries(encoding_labels_default)) {
      for (const alias of aliases) labelsMap.set(alias, name);
    }
  }
  const mapped = labelsMap.get(low);
  if (mapped) return mapped;
  return null;
}
var isMultibyte = (enc) => multibyteSet.has(enc);
function legacyHookDecode(input, fallbackEncoding = "utf-8") {
  let u8 = fromSource(input);
  const bomEncoding = getBOMEncoding(u8);
  if (bomEncoding) u8 = u8.subarray(bomEncoding === "utf-8" ? 3 : 2);
  const enc = bomEncoding ?? normalizeEncoding(fallbackEncoding);
  if (enc === "utf-8") return utf8toStringLoose(u8);
  if (enc === "utf-16le" || enc === "utf-16be") {
    let suffix = "";
    if (u8.byteLength % 2 !== 0) {
      suffix = replacementChar;
      u8 = u8.subarray(0, -unfinishedBytes(u8, u8.byteLength, enc));
    }
    return utf16toStringLoose(u8, enc === "utf-16le" ? "uint8-le" : "uint8-be") + suffix;
  }
  if (!Object.hasOwn(encoding_labels_default, enc)) throw new RangeError(E_ENCODING);
  if (isMultibyte(enc)) {
    if (!createMultibyteDecoder) throw new Error(E_MULTI);
    return createMultibyteDecoder(enc, true)(u8);
  }
  if (enc === "replacement") return input.byteLength > 0 ? replacementChar : "";
  return createSinglebyteDecoder(enc, true)(u8);
}

// src/system/user-text.ts
function decodeUserFile(bytes) {
  const text3 = legacyHookDecode(bytes, "utf-8");
  return text3.includes("\uFFFD") || text3.includes("\0") ? null : text3;
}

// src/store/settings.ts
var MAX_BYTES2 = 64 * 1024;
var CopySchema = object({ version: literal(1), text: string() });
var cache;
var UnreadableSettings = class extends Error {
};
var whyUnreadable = (error) => (words) => error instanceof UnreadableSettings ? words[error.message] : words.unreadable(errorText(error));
function readSettingsText(path) {
  if ((0, import_node_fs4.statSync)(path).size > MAX_BYTES2) throw new UnreadableSettings("tooLarge");
  const text3 = decodeUserFile((0, import_node_fs4.readFileSync)(path));
  if (text3 === null) throw new UnreadableSettings("encoding");
  return text3;
}
var copyPath = () => (0, import_node_path5.join)((0, import_node_path5.dirname)(settingsPath()), "last-read", "settings.json");
function readCopy() {
  try {
    return readStored(copyPath(), CopySchema)?.text ?? "";
  } catch {
    return "";
  }
}
function keepCopy(text3) {
  try {
    if (text3 === readCopy()) return;
    if (text3) {
      writeAtomically((0, import_node_path5.join)((0, import_node_path5.dirname)(copyPath()), ".gitignore"), "*\n");
      writeJson(copyPath(), { version: 1, text: text3 });
    } else removeFile(copyPath());
  } catch {
  }
}
var withLastRead = ({ problems }) => ({
  settings: parseSettings(readCopy()).settings,
  problems
});
function settingsFrom(text3) {
  const parsed = parseSettings(text3);
  if (parsed.problems[0]?.key === null) return withLastRead(parsed);
  keepCopy(text3);
  return parsed;
}
function loadSettings() {
  const path = settingsPath();
  try {
    const written = fileStamp(path);
    const stamp = `${path}:${written}`;
    if (cache?.stamp !== stamp) cache = { stamp, parsed: settingsFrom(written ? readSettingsText(path) : "") };
  } catch (error) {
    const stamp = `${path}:${errorText(error)}`;
    if (cache?.stamp !== stamp) cache = { stamp, parsed: withLastRead(unreadableSettings(whyUnreadable(error))) };
  }
  return cache.parsed;
}
var pausingProblem = () => loadSettings().problems.find(({ pauses }) => pauses);
function currentLanguage() {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return chooseLanguage(loadSettings().settings.language, locale);
}

// src/store/pause.ts
var KEPT_PAUSES = 100;
var PausedSchema = object({ pausedAt: pipe(string(), transform(Date.parse), number()) });
var HistorySchema = object({
  version: literal(1),
  ended: array(object({ fromMs: number(), toMs: number() })),
  /** When a mistake in the settings began to pause everything, until it is fixed. */
  settingsPausedAtMs: optional(number())
});
var historyPath = () => (0, import_node_path6.join)((0, import_node_path6.dirname)(pausePath()), "pauses.json");
var readHistory = () => readStored(historyPath(), HistorySchema) ?? { version: 1, ended: [] };
var withEnded = (history, pause) => ({
  ...history,
  ended: [...history.ended, pause].slice(-KEPT_PAUSES)
});
function settingsChangedAtMs() {
  try {
    const { mtimeMs, ctimeMs } = (0, import_node_fs5.statSync)(settingsPath());
    return Math.round(Math.max(mtimeMs, ctimeMs));
  } catch {
    return Date.now();
  }
}
var recorded;
function recordSettingsPause() {
  const parsed = loadSettings();
  if (parsed === recorded) return;
  recorded = parsed;
  try {
    const { settingsPausedAtMs: fromMs, ...history } = readHistory();
    const pauses = parsed.problems.some((problem) => problem.pauses);
    if (pauses && fromMs === void 0)
      writeJson(historyPath(), { ...history, settingsPausedAtMs: settingsChangedAtMs() });
    if (!pauses && fromMs !== void 0)
      writeJson(historyPath(), withEnded(history, { fromMs, toMs: settingsChangedAtMs() }));
  } catch {
  }
}
function settingsPausedAtMs() {
  recordSettingsPause();
  return pausingProblem() && (readHistory().settingsPausedAtMs ?? settingsChangedAtMs());
}
var isPausedByUser = () => (0, import_node_fs5.existsSync)(pausePath());
var isPaused = () => settingsPausedAtMs() !== void 0 || isPausedByUser();

// src/store/runs.ts
function exitCodeOf({ adapter }) {
  const { exitCode } = Object(adapter);
  return typeof exitCode === "number" ? exitCode : void 0;
}
function resumeCommandOf({ adapter }) {
  const { resumeCommand } = Object(adapter);
  return typeof resumeCommand === "string" ? resumeCommand : void 0;
}

// src/store/channel-health.ts
var import_node_path7 = require("node:path");
var FailureSchema = object({
  version: literal(1),
  kind: picklist(["refused", "redirect", "unexpected", "too-large", "timeout", "network", "proxy", "program"]),
  detail: string(),
  atMs: number()
});
function channelId(channel) {
  const text3 = JSON.stringify(typeof channel === "object" && "url" in channel ? channel.url : channel);
  return [...text3].reduce((sum, char) => Math.imul(sum, 131) + char.charCodeAt(0) >>> 0, 0).toString(16);
}
var failurePath = (channel) => (0, import_node_path7.join)((0, import_node_path7.dirname)(settingsPath()), "failing", `${channelId(channel)}.json`);
function noteAttempt(channel, failure, atMs) {
  try {
    if (failure) writeJson(failurePath(channel), { version: 1, kind: failure.kind, detail: failure.detail, atMs });
    else removeFile(failurePath(channel));
  } catch {
  }
}

// src/system/detach.ts
var SMALL_NODE = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt", "--no-sparkplug", "--v8-pool-size=1"];
var SMALL_HEAP = { MALLOC_TRIM_THRESHOLD_: "65536" };
var helperEnv = () => ({
  ...process.env,
  NODE_OPTIONS: "",
  MALLOC_TRIM_THRESHOLD_: void 0
});
function detachNode(script, args, onError, stderr = "ignore") {
  const { spawn: spawn2 } = process.getBuiltinModule("node:child_process");
  const child = spawn2(process.execPath, [...SMALL_NODE, script, ...args], {
    cwd: process.getBuiltinModule("node:os").homedir(),
    detached: true,
    env: { ...helperEnv(), ...SMALL_HEAP },
    stdio: ["ignore", "ignore", stderr],
    windowsHide: true
  });
  child.on("error", onError).unref();
  return child.pid;
}

// src/system/powershell.ts
var HARMFUL_VARIABLE = /^(PSModulePath|LIB)$/i;
function powerShellCall(script) {
  const harmful = Object.keys(process.env).filter((name) => HARMFUL_VARIABLE.test(name));
  return {
    command: ["powershell.exe", "-NoProfile", "-NonInteractive", "-Command", script],
    env: Object.fromEntries(harmful.map((name) => [name, void 0]))
  };
}

// src/system/programs.ts
var import_node_child_process = require("node:child_process");
var import_node_events = require("node:events");
var import_node_fs7 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path10 = require("node:path");
var import_consumers = require("node:stream/consumers");

// src/system/search-path.ts
var import_node_path8 = require("node:path");
var pathDirs = () => (process.env.PATH ?? "").split(import_node_path8.delimiter).map((dir) => dir.replace(/"/g, "")).filter(import_node_path8.isAbsolute);

// src/system/windows-programs.ts
var import_node_fs6 = require("node:fs");
var import_node_path9 = require("node:path");
var import_windows_libraries = __toESM(require_windows_libraries(), 1);
var windowsProgramAt = (path) => import_windows_libraries.default.which().sync(path, { nothrow: true });
function behindShim(path) {
  if (!/\.cmd$/i.test(path)) return null;
  try {
    const target = (0, import_node_path9.resolve)((0, import_node_path9.dirname)(path), import_windows_libraries.default.readCmdShim().sync(path.replace(/cmd$/i, "cmd")));
    if (/\.exe$/i.test(target)) return [target];
    return /^#!.*\bnode\b/.test((0, import_node_fs6.readFileSync)(target, "utf8")) ? [process.execPath, target] : null;
  } catch {
    return null;
  }
}
function startOnWindows(path, args, options) {
  const [program = path, ...script] = behindShim(path) ?? [];
  const forCmd = /\.(cmd|bat)$/i.test(program) && { NoDefaultCurrentDirectoryInExePath: "1" };
  return import_windows_libraries.default.crossSpawn()(program, [...script, ...args], { ...options, env: { ...options.env, ...forCmd } });
}

// src/system/programs.ts
var WINDOWS = process.platform === "win32";
function posixProgramAt(path) {
  try {
    if (!(0, import_node_fs7.statSync)(path, { throwIfNoEntry: false })?.isFile()) return null;
    (0, import_node_fs7.accessSync)(path, import_node_fs7.constants.X_OK);
    return path;
  } catch {
    return null;
  }
}
function findProgram(name) {
  const places = (0, import_node_path10.basename)(name) === name ? pathDirs().map((dir) => (0, import_node_path10.join)(dir, name)) : [(0, import_node_path10.resolve)((0, import_node_os.homedir)(), name)];
  for (const place of places) {
    const path = WINDOWS ? windowsProgramAt(place) : posixProgramAt(place);
    if (path) return path;
  }
  return null;
}
function startProgram([name = "", ...args], options = {}) {
  const path = findProgram(name);
  if (!path) throw Object.assign(new Error(`${name} was not found (ENOENT)`), { code: "ENOENT" });
  const env = options.env ?? helperEnv();
  return (WINDOWS ? startOnWindows : import_node_child_process.spawn)(path, args, { cwd: (0, import_node_os.homedir)(), windowsHide: true, ...options, env });
}
async function programOutput(command, timeoutMs, { env, exitCodes = [0] } = {}) {
  const child = startProgram(command, { env: { ...helperEnv(), ...env }, stdio: ["ignore", "pipe", "ignore"] });
  const timer = setTimeout(() => {
    child.kill("SIGKILL");
    child.stdout.destroy(new Error(`${command[0]} timed out`));
  }, timeoutMs);
  try {
    const [output, [code, signal]] = await Promise.all([(0, import_consumers.text)(child.stdout), (0, import_node_events.once)(child, "exit")]);
    if (!exitCodes.includes(code)) throw new Error(`${command[0]} ended with ${signal ?? `exit code ${code}`}`);
    return output;
  } finally {
    clearTimeout(timer);
  }
}

// src/system/wsl.ts
var inWsl = () => process.platform === "linux" && Boolean(process.env.WSL_DISTRO_NAME);
var desktopPlatform = () => inWsl() ? "wsl" : process.platform;

// src/system/notify.ts
var TIMEOUT_MS = 15 * SECOND_MS;
var WINDOWS_TOAST = [
  "$m = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]",
  "$x = $m::GetTemplateContent('ToastText02')",
  "$t = $x.GetElementsByTagName('text')",
  "$null = $t.Item(0).AppendChild($x.CreateTextNode($env:AUTO_CONTINUE_TITLE))",
  "$null = $t.Item(1).AppendChild($x.CreateTextNode($env:AUTO_CONTINUE_MESSAGE))",
  "$id = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe'",
  "$m::CreateToastNotifier($id).Show([Windows.UI.Notifications.ToastNotification]::new($x))"
].join("; ");
var MAC_SCRIPT = ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"];
function notifierCall(setting, notification, platform = desktopPlatform()) {
  const { title, message: message2 } = notification;
  if (setting !== true) return { command: setting, input: `${JSON.stringify({ version: 1, ...notification })}
` };
  if (platform === "win32" || platform === "wsl") {
    const passed = platform === "wsl" && { WSLENV: "AUTO_CONTINUE_TITLE:AUTO_CONTINUE_MESSAGE" };
    const { command, env } = powerShellCall(WINDOWS_TOAST);
    return { command, env: { ...env, AUTO_CONTINUE_TITLE: title, AUTO_CONTINUE_MESSAGE: message2, ...passed } };
  }
  if (platform === "darwin") {
    return { command: ["osascript", ...MAC_SCRIPT.flatMap((line) => ["-e", line]), "--", title, message2] };
  }
  const body = message2.replaceAll("\\", "\\\\").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return { command: ["notify-send", "--app-name=auto-continue", "--", title, body] };
}
function notify(setting, notification) {
  return new Promise((resolve6) => {
    const { command, env, input } = notifierCall(setting, notification);
    const child = startProgram(command, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "ignore", "ignore"] });
    const timer = setTimeout(() => child.kill("SIGKILL"), TIMEOUT_MS).unref();
    child.on("error", (error) => resolve6(errorText(error)));
    child.on("exit", (code, signal) => {
      clearTimeout(timer);
      resolve6(code === 0 ? null : `${command[0]} ended with ${signal ?? `exit code ${code}`}`);
    });
    child.stdin.on("error", () => {
    }).end(input);
  }).catch(errorText);
}

// src/runtime/clock.ts
var systemClock = {
  now: () => Date.now(),
  sleep: (durationMs, signal) => new Promise((resolve6) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve6();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : durationMs);
    signal?.addEventListener("abort", end);
  })
};

// src/runtime/push/post.ts
var import_node_path14 = require("node:path");

// src/store/outbox.ts
var import_node_path11 = require("node:path");
var PushSchema = object({
  version: literal(1),
  /** The `channelId` of its address. */
  channel: string(),
  notification: objectWithRest(
    { event: string(), title: string(), message: string() },
    nullable(union([string(), number()]))
  ),
  atMs: number(),
  attempts: number(),
  dueAtMs: number(),
  /** What it is counted under, and its text if it is the last of a burst. */
  burst: optional(object({ kind: string(), taskId: string(), lastMessage: string() })),
  /** The folder of the task that it is about. `situation` is set if it holds only while the task stands so. */
  task: optional(object({ dir: string(), situation: optional(string()) }))
});
var pushDir = () => (0, import_node_path11.join)((0, import_node_path11.dirname)(settingsPath()), "push");
var outboxDir = () => (0, import_node_path11.join)(pushDir(), "outbox");
var posted = 0;
function storePush(push, name = `${push.atMs}-${process.pid}-${++posted}.json`) {
  writeJson((0, import_node_path11.join)(outboxDir(), name), push);
}
var outboxNames = () => listDir(outboxDir()).filter((name) => name.endsWith(".json")).sort();

// src/store/owner.ts
var import_node_path12 = require("node:path");

// src/system/process.ts
var import_node_fs8 = require("node:fs");
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z [^)]*$/.test((0, import_node_fs8.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

// src/store/owner.ts
var LOCK_STALE_MS = 2e4;
var lockPath = (dir) => (0, import_node_path12.join)(dir, "lock");
var ownerPath = (dir) => (0, import_node_path12.join)(dir, "owner.json");
function readOwner(dir) {
  const { pid, token, build, platform } = Object(readJson(ownerPath(dir)));
  const valid = typeof pid === "number" && pid > 0 && typeof token === "string" && typeof build === "string";
  return valid ? { version: 1, pid, token, build, platform: String(platform ?? process.platform) } : null;
}
function liveOwner(dir) {
  const lock = statOf(lockPath(dir));
  if (!lock || Date.now() - lock.mtimeMs > LOCK_STALE_MS) return null;
  const owner = readOwner(dir);
  return owner && (owner.platform !== process.platform || isAlive(owner.pid)) ? owner : null;
}

// src/store/spawn-owner.ts
var import_node_fs9 = require("node:fs");
var import_node_path13 = require("node:path");
var startingPath = (dir) => (0, import_node_path13.join)(dir, "starting.json");
var stderrPath = (dir) => (0, import_node_path13.join)(dir, "stderr.txt");
var buildOf = (script) => `${script}:${fileStamp(script)}`;
function isStarting(dir, ourBuild) {
  const { pid, atMs, build } = Object(readJson(startingPath(dir)));
  const recent = Math.abs(Date.now() - Number(atMs)) < LOCK_STALE_MS;
  return recent && build === (ourBuild ?? build) && typeof pid === "number" && isAlive(pid);
}
function failedStart(dir) {
  const { pid, atMs } = Object(readJson(startingPath(dir)));
  if (typeof atMs !== "number" || typeof pid === "number" && isAlive(pid) || liveOwner(dir)) return null;
  if ((statOf(ownerPath(dir))?.mtimeMs ?? 0) > atMs - SECOND_MS) return null;
  const printed = unlessMissing(() => (0, import_node_fs9.readFileSync)(stderrPath(dir), "utf8"), "").trim();
  return { atMs, cause: errorText(/^\w*Error\b.*/m.exec(printed)?.[0] ?? (printed || "it ended without a word")) };
}
function ensureOwner(dir, script, args) {
  const build = buildOf(script);
  if (liveOwner(dir)?.build === build || isStarting(dir, build)) return;
  const logFailure = (cause) => appendEvent(dir, { event: "start-failed", detail: errorText(cause) });
  const previous = failedStart(dir);
  if (previous) logFailure(previous.cause);
  makeDir(dir);
  const atMs = Date.now();
  const stderr = (0, import_node_fs9.openSync)(stderrPath(dir), "w", FILE_MODE);
  try {
    writeJson(startingPath(dir), { version: 1, pid: detachNode(script, args, logFailure, stderr), build, atMs });
  } finally {
    (0, import_node_fs9.closeSync)(stderr);
  }
}

// src/runtime/push/post.ts
var SENDER_CHECK_MS = 20 * SECOND_MS;
var logSenderError = (error) => appendEvent(pushDir(), { event: "error", job: "push", detail: errorText(error) });
var startSender = (unstored) => {
  const script = (0, import_node_path14.join)(__dirname, "push.cjs");
  if (unstored) detachNode(script, [JSON.stringify(unstored)], logSenderError);
  else ensureOwner(pushDir(), script, []);
};
var nextCheck;
function resumePushes() {
  clearTimeout(nextCheck);
  try {
    if (outboxNames().length === 0) return;
    nextCheck = setTimeout(resumePushes, SENDER_CHECK_MS).unref();
    if (!liveOwner(pushDir())) startSender();
  } catch (error) {
    logSenderError(error);
  }
}
function postPush(push) {
  try {
    storePush(push);
    resumePushes();
  } catch {
    startSender(push);
  }
}

// src/runtime/tell.ts
var PLACE_POLL_MS = 250;
function madePlain(notification) {
  const safe = { ...notification };
  for (const [name, value] of Object.entries(safe))
    if (typeof value === "string") safe[name] = name === "message" ? plainLines(value) : plain(value);
  return safe;
}
async function notifyOnce(notifier, notification) {
  const detail = await notify(notifier, madePlain(notification));
  noteAttempt(notifier, detail === null ? null : { kind: "program", detail }, Date.now());
  return detail;
}
async function tellHere(notification, burst, log2) {
  const notifier = loadSettings().settings.notify;
  if (notifier === false) return;
  const place = burst && askForPlace(burst.kind, burst.taskId, Date.now());
  let turn = place?.turn(Date.now());
  for (; turn === "undecided"; turn = place?.turn(Date.now())) await systemClock.sleep(PLACE_POLL_MS);
  if (turn === "grouped") {
    place?.settle(false);
    return log2({ event: "notify-grouped", kind: notification.event });
  }
  const asLast = turn === "send-last" && burst?.asLast(notification.message);
  const detail = await notifyOnce(notifier, { ...notification, ...asLast });
  place?.settle(detail === null);
  if (detail !== null) log2({ event: "notify-failed", detail });
}
function tellPhones(notification, news, log2) {
  const remote = madePlain({ ...notification, message: news?.remoteMessage ?? notification.message });
  const about = news && {
    task: news.task,
    burst: { kind: news.burst.kind, taskId: news.burst.taskId, lastMessage: news.burst.asLast(remote.message).message }
  };
  const atMs = Date.now();
  for (const entry of loadSettings().settings.push.filter((each) => isWanted(each, notification))) {
    try {
      postPush({
        version: 1,
        channel: channelId(entry),
        notification: remote,
        atMs,
        attempts: 0,
        dueAtMs: atMs,
        ...about
      });
    } catch (error) {
      log2({ event: "push-failed", detail: errorText(error) });
    }
  }
}
function tell(notification, log2, news) {
  void tellHere(notification, news?.burst, log2);
  tellPhones(notification, news, log2);
}

// src/runtime/announce.ts
var TITLE_LENGTH = 60;
var hasRecord = (task) => task.policy !== void 0;
var settingsOf = (task) => resumeCommandOf(task) ? { ...loadSettings().settings, "retry.mode": "persistent" } : loadSettings().settings;
var stopFacts = (task) => ({
  hostName: task.host.name,
  retries: task.policy?.chain.total ?? 0,
  failure: task.policy?.failure?.cause,
  openCommand: hasRecord(task) ? task.host.openCommand?.(task) : void 0,
  persistent: isPersistent(loadSettings().settings),
  resumeCommand: resumeCommandOf(task),
  exitCode: exitCodeOf(task)
});
function stallFacts(task) {
  const { policy, host } = task;
  if (!policy?.turn?.stall) return void 0;
  return {
    hostName: host.name,
    sinceMs: policy.turn.stall.sinceMs,
    interruptible: isInterruptible(policy),
    interruptAtMs: policy.interrupting?.atMs ?? interruptAtMs(policy, { settings: settingsOf(task), paused: isPaused() })
  };
}
function announce(notice, task, log2) {
  const { host, id, cwd, queued } = task;
  const [language, nowMs] = [currentLanguage(), Date.now()];
  if (host.silent) return;
  const reason = notice.type === "stopped" ? notice.reason : null;
  const folder = (0, import_node_path15.basename)(cwd);
  const title = reason === "unloaded" && hasRecord(task) ? host.titles?.([task]).get(id)?.slice(0, TITLE_LENGTH) : void 0;
  const facts = { ...stopFacts(task), folder, queued, title, stall: stallFacts(task) };
  const notification = {
    event: notice.type,
    ...describeNotice(notice, facts, nowMs, language),
    agent: host.id,
    taskId: id,
    folder,
    reason,
    resumesAt: notice.type === "armed" ? new Date(notice.wait.dueAtMs).toISOString() : null
  };
  const lasts = notice.type === "stopped" && notice.waitStands && reason !== "host-gone";
  tell(notification, log2, {
    burst: {
      // Each cause is counted apart, so that an outage does not hide an empty account.
      kind: reason ?? notice.type,
      taskId: id,
      asLast: (message2) => describeGroup(notice.type, message2, BURST_MS / MINUTE_MS, language)
    },
    remoteMessage: describeNotice(notice, { ...facts, title: void 0 }, nowMs, language).message,
    task: { dir: taskDir(host, id), situation: hasRecord(task) && !lasts ? situationOf(task) : void 0 }
  });
}

// src/runtime/storage-trouble.ts
var FULL_OR_READ_ONLY = ["ENOSPC", "EDQUOT", "EROFS"];
var DENIED = ["EACCES", "EPERM", "ENOTDIR"];
var reported = /* @__PURE__ */ new Set();
function isStorageError(error, host) {
  const code = errorCode(error) ?? "";
  const { path, syscall } = Object(error);
  const denied = syscall === "mkdir" || syscall !== "rename" && DENIED.includes(code);
  return FULL_OR_READ_ONLY.includes(code) || denied && String(path).includes((0, import_node_path16.dirname)(host.dataDir()));
}
function reportStorageTrouble(error, task) {
  if (!isStorageError(error, task.host)) return false;
  const key = (0, import_node_path16.join)(task.host.dataDir(), task.id);
  if (reported.has(key)) return true;
  reported.add(key);
  const log2 = (entry) => appendEvent((0, import_node_path16.dirname)(settingsPath()), { ...entry, taskId: task.id });
  log2({ event: "stopped", reason: "storage", detail: errorText(error) });
  announce({ type: "stopped", reason: "storage" }, task, log2);
  return true;
}

// src/hosts/codex/info.ts
var import_node_path17 = require("node:path");
var CODEX_PLUGIN = "codex-429-auto-continue";
var GUARD_PLUGIN = "codex-quota-guard";
var codexHome = () => (0, import_node_path17.resolve)(process.env.CODEX_HOME || (0, import_node_path17.join)(homeDir(), ".codex"));
var guardDir = () => (0, import_node_path17.join)(codexHome(), "plugin-data", GUARD_PLUGIN);
var CODEX = {
  id: "codex",
  name: "Codex",
  dataDir: () => (0, import_node_path17.join)(codexHome(), "plugin-data", CODEX_PLUGIN),
  keepTasksMs: 14 * DAY_MS,
  guardStatePath: () => (0, import_node_path17.join)(guardDir(), "state.json")
};

// src/messages/steering.ts
var COMMAND_NOTE = "The user message just above is a command for the auto-continue plugin, which has already carried it out and answered the user. It is not addressed to you: do not run it, reply to it or stop because of it. Carry on with your work exactly as before.";
var TURN_GOES_ON = {
  en: "This was kept from the model. If Codex ends the turn for that, the work is continued in a few seconds.",
  "zh-CN": "\u8FD9\u6761\u547D\u4EE4\u6CA1\u6709\u53D1\u7ED9\u6A21\u578B\u3002\u5982\u679C Codex \u56E0\u6B64\u7ED3\u675F\u4E86\u56DE\u5408\uFF0C\u5DE5\u4F5C\u4F1A\u5728\u51E0\u79D2\u540E\u7EE7\u7EED\u3002"
};

// src/hosts/codex/hooks/run.ts
var import_node_path18 = require("node:path");

// src/core/terminal-commands.json
var terminal_commands_default = {
  status: "--watch --short --json",
  overnight: "[on|off]",
  retry: "[task] --all",
  cancel: "[task]",
  recover: "",
  pause: "",
  resume: "",
  logs: "[task] -f --follow --json",
  run: "<command...> --max-wait <duration> --each <file> --out <folder> --keep-going",
  push: "[arguments...]",
  config: "<command>",
  "config show": "--json",
  "config get": "<key>",
  "config set": "<key> <value>",
  explain: "<transcript>",
  doctor: "",
  dashboard: "--port <port>",
  bypass: "--off",
  guard: "<command>",
  "guard status": "--json",
  "guard poll": "--json",
  "guard start": "",
  "guard stop": "",
  "guard bypass": "--off",
  "guard wait": "",
  "guard install-hook": "",
  "guard uninstall-hook": "",
  help: "[command]"
};

// src/core/chat-grammar.ts
var OVERNIGHT = "(overnight|over night|\u901A\u5BB5|\u8FC7\u591C|\u6574\u591C|\u591C\u95F4)(\u6A21\u5F0F| mode)?";
var CONFIG = "(config|\u8BBE\u7F6E|\u914D\u7F6E)";
var SPELLINGS = [
  ["status|\u72B6\u6001|\u72C0\u614B|\u67E5\u770B\u72B6\u6001|\u8FDB\u5EA6", "status"],
  ["retry|\u91CD\u8BD5|\u91CD\u8A66|\u7ACB\u5373\u91CD\u8BD5", "retry"],
  ["(retry|\u91CD\u8BD5) ?(all|\u5168\u90E8|\u6240\u6709)|\u5168\u90E8\u91CD\u8BD5", "retry", "--all"],
  ["cancel|stop|\u53D6\u6D88|\u505C\u6B62|\u53D6\u6D88\u7B49\u5F85", "cancel"],
  ["pause|\u6682\u505C|\u66AB\u505C", "pause"],
  ["resume|\u6062\u590D|\u6062\u5FA9|\u7EE7\u7EED", "resume"],
  ["(guard )?bypass|\u8DF3\u8FC7|\u7ED5\u8FC7|\u653E\u884C", "bypass"],
  ["doctor|\u8BCA\u65AD|\u68C0\u67E5|\u81EA\u68C0", "doctor"],
  ["help|h|\u5E2E\u52A9|\u5E6B\u52A9", "help"],
  ["version|v", "help", "--version"],
  [`${OVERNIGHT}( ?(\u5F00|\u5F00\u542F|\u6253\u5F00))?|(\u5F00\u542F|\u6253\u5F00) ?${OVERNIGHT}`, "overnight"],
  [`${OVERNIGHT} ?-*(off|\u5173|\u5173\u95ED)|(\u5173\u95ED|\u53D6\u6D88) ?${OVERNIGHT}`, "overnight", "off"],
  [`${CONFIG} ?(get|\u67E5\u770B|\u8BFB\u53D6)`, "config get"],
  [`${CONFIG} ?(set|\u8BBE\u7F6E|\u4FEE\u6539)|\u8BBE\u7F6E(?= [a-z<])`, "config set"],
  [`${CONFIG}|settings|\u67E5\u770B\u8BBE\u7F6E`, "config show"],
  ["\u63A8\u9001", "push"],
  ["(push|\u63A8\u9001) ?\u6DFB\u52A0", "push", "add"],
  ["(push|\u63A8\u9001) ?(\u5217\u8868|\u67E5\u770B)", "push", "list"],
  ["(push|\u63A8\u9001) ?\u6D4B\u8BD5", "push", "test"],
  ["(push|\u63A8\u9001) ?(\u5220\u9664|\u79FB\u9664)", "push", "remove"]
];
var TERMINAL_VERBS = Object.keys(terminal_commands_default);

// src/hosts/codex/sqlite-variable.ts
var sqliteVariable = () => process.env.CODEX_SQLITE_HOME?.trim() || void 0;

// src/system/lines.ts
var MAX_LINE_BYTES = 8 * 1024 * 1024;
var CHUNK_BYTES = 64 * 1024;
var utf8 = new TextDecoder();

// src/hosts/codex/transcript/peek.ts
var WINDOW_BYTES = 256 * 1024;

// src/hosts/codex/hooks/run.ts
var siblingPath = (name) => (0, import_node_path18.join)(__dirname, name);
var loadSibling = (name) => require(siblingPath(name));

// src/hosts/codex/hooks/chat-command.ts
async function answerChatCommand(command, taskId, handling) {
  const answer = await loadSibling("chat.cjs").answerInChat(command, taskId, CODEX.id);
  if (handling === "pass") return { warning: answer, context: COMMAND_NOTE };
  return handling === "block" ? answer : `${answer}
${TURN_GOES_ON[currentLanguage()]}`;
}

// src/hosts/codex/hooks/queued-prompt-hold.ts
var import_promises = require("node:timers/promises");

// src/messages/held-messages.ts
var HELD_WORDS = {
  en: {
    putBack: "auto-continue: the held message goes back to Codex's queue, and runs after your next turn.",
    lost: "auto-continue: our copy of the held message is damaged, so it cannot go back to the queue. Send it again.",
    setAside: "auto-continue is continuing the unfinished work first. This message keeps its place, and runs after that.",
    startedAgain: "auto-continue is starting this message again, because the usage limit had already stopped its turn."
  },
  "zh-CN": {
    putBack: "auto-continue\uFF1A\u6682\u5B58\u7684\u6D88\u606F\u5C06\u653E\u56DE Codex \u7684\u961F\u5217\uFF0C\u5E76\u5728\u4F60\u7684\u4E0B\u4E00\u56DE\u5408\u7ED3\u675F\u540E\u8FD0\u884C\u3002",
    lost: "auto-continue\uFF1A\u6682\u5B58\u6D88\u606F\u7684\u526F\u672C\u5DF2\u635F\u574F\uFF0C\u65E0\u6CD5\u653E\u56DE\u961F\u5217\u3002\u8BF7\u91CD\u65B0\u53D1\u9001\u3002",
    setAside: "auto-continue \u6B63\u5728\u5148\u7EE7\u7EED\u672A\u5B8C\u6210\u7684\u5DE5\u4F5C\u3002\u6B64\u6D88\u606F\u4FDD\u7559\u539F\u6709\u987A\u5E8F\uFF0C\u968F\u540E\u8FD0\u884C\u3002",
    startedAgain: "\u8BE5\u6D88\u606F\u7684\u56DE\u5408\u6B64\u524D\u5DF2\u56E0\u7528\u91CF\u4E0A\u9650\u800C\u4E2D\u6B62\uFF0Cauto-continue \u6B63\u5728\u91CD\u65B0\u53D1\u8D77\u5B83\u3002"
  }
};

// src/messages/unfinished-work.ts
var FINISH_FIRST = {
  en: "The previous turn was cut off by a provider error before its work was done. This message was queued earlier, expecting that work to be complete. Finish the interrupted work first, then act on this message.",
  "zh-CN": "\u4E0A\u4E00\u56DE\u5408\u56E0\u63D0\u4F9B\u65B9\u9519\u8BEF\u800C\u4E2D\u65AD\uFF0C\u5DE5\u4F5C\u5C1A\u672A\u5B8C\u6210\u3002\u8FD9\u6761\u6D88\u606F\u662F\u4E8B\u5148\u6392\u961F\u7684\uFF0C\u5176\u524D\u63D0\u662F\u90A3\u9879\u5DE5\u4F5C\u5DF2\u7ECF\u5B8C\u6210\u3002\u8BF7\u5148\u5B8C\u6210\u88AB\u4E2D\u65AD\u7684\u5DE5\u4F5C\uFF0C\u518D\u5904\u7406\u8FD9\u6761\u6D88\u606F\u3002"
};
var describeUnfinishedWork = (language) => FINISH_FIRST[language];

// src/store/inbox.ts
var import_node_path19 = require("node:path");
var posted2 = 0;
var messageAt = (path, body) => ({
  body,
  name: (0, import_node_path19.basename)(path),
  path,
  remove: () => removeFile(path)
});
var inboxDir = (taskDir2) => (0, import_node_path19.join)(taskDir2, "inbox");
function post(taskDir2, message2) {
  const dir = inboxDir(taskDir2);
  const number2 = Math.max(Date.now(), ...listDir(dir).map((name) => Number.parseInt(name, 10) + 1 || 0));
  const path = (0, import_node_path19.join)(dir, `${number2}-${process.pid}-${String(posted2++).padStart(6, "0")}.json`);
  const body = { version: 1, atMs: Date.now(), ...message2 };
  writeJson(path, body);
  return messageAt(path, body);
}

// src/store/task-record.ts
var import_node_path20 = require("node:path");
var TaskRecordSchema = object({
  version: literal(1),
  id: string(),
  agent: string(),
  cwd: string(),
  updatedAtMs: number(),
  policy: PolicyStateSchema,
  /** How many of the user's messages wait with the task. */
  queued: number(),
  /** The host has closed, and the wait goes on only if it is opened again. */
  hostAbsent: optional(boolean()),
  /** The inbox files of the last commands that were carried out. One that is still in the inbox is skipped. */
  takenCommands: optional(array(string())),
  /** The session's memory: what the host remembers of the task, in its own schema. */
  adapter: optional(unknown())
});
var recordPath = (taskDir2) => (0, import_node_path20.join)(taskDir2, "state.json");
var readTaskRecord = (taskDir2) => readStored(recordPath(taskDir2), TaskRecordSchema);

// src/hosts/codex/held-prompts.ts
var import_node_fs10 = require("node:fs");

// src/hosts/codex/task-files.ts
var import_node_path21 = require("node:path");
var codexTaskDir = (taskId) => taskDir(CODEX, taskId);
var outboxPath = (taskId) => (0, import_node_path21.join)(codexTaskDir(taskId), "queued.json");
var heldDir = (taskId) => (0, import_node_path21.join)(codexTaskDir(taskId), "held");
var heldPath = (taskId, turnId) => (0, import_node_path21.join)(heldDir(taskId), `${encodeURIComponent(turnId)}.json`);
var watcherScript = () => siblingPath("watcher.cjs");
var ensureWatcher = (taskId) => ensureOwner(codexTaskDir(taskId), watcherScript(), [taskId]);

// src/hosts/codex/held-prompts.ts
var HeldSchema = object({
  version: literal(1),
  /** The message's text, which is all that a hook is told. */
  prompt: string(),
  /** The whole message as an app server takes it, where that is known. */
  input: optional(array(unknown()))
});
var keepPrompt = (taskId, turnId, prompt, input) => writeJson(heldPath(taskId, turnId), { version: 1, prompt, input });
var hasKeptPrompt = (taskId, turnId) => (0, import_node_fs10.existsSync)(heldPath(taskId, turnId));
var keptPrompt = (taskId, turnId) => readStored(heldPath(taskId, turnId), HeldSchema)?.prompt ?? null;

// src/hosts/codex/delivery/route.ts
var ROUTE_NAMES = ["socket", "pipe-native", "pipe", "queue"];

// src/hosts/codex/process/identify.ts
var import_node_path22 = require("node:path");
var CODEX_PROGRAM = /(^|[\\/])codex(-(x86_64|aarch64)[\w-]*)?(\.exe)?$/;
var MAX_ANCESTORS = 6;
var CodexProcessSchema = object({
  /** It is gone once none of these is left. Empty when unknown. */
  pids: array(number()),
  /** `pids` is that very Codex, not all that might be it. */
  exact: boolean(),
  binary: nullable(string()),
  /** It serves a terminal, where closing a task means that the user has left it. */
  terminal: boolean(),
  pipePath: nullable(string()),
  /** The stamp of the task's lock file while this Codex had it loaded. A later Codex makes the file anew. */
  lockStamp: optional(string())
});
var unknownHost = (pipePath) => ({
  pids: [],
  exact: false,
  binary: null,
  terminal: false,
  pipePath
});
var isCodex = ({ program }) => CODEX_PROGRAM.test(program);
var servesAnApp = ({ commandLine }) => / app-server(?!.*( daemon| proxy|unix:\/\/))/.test(commandLine);
function identifyHost(processes, hookParentPid, pipePath) {
  const byPid = new Map(processes.map((info) => [info.pid, info]));
  let ancestor = byPid.get(hookParentPid);
  for (let step = 0; ancestor && !isCodex(ancestor) && step < MAX_ANCESTORS; step++)
    ancestor = byPid.get(ancestor.parentPid);
  let found = ancestor && isCodex(ancestor) ? [ancestor] : [];
  const exact = found.length > 0;
  if (!byPid.has(hookParentPid)) {
    const isHelper = (info) => /(watcher|observer)\.cjs/.test(byPid.get(info.parentPid)?.commandLine ?? "");
    found = processes.filter((info) => isCodex(info) && !isHelper(info) && (!pipePath || servesAnApp(info)));
  }
  return {
    pids: found.map(({ pid }) => pid),
    exact,
    binary: found.map(({ program }) => program).find(import_node_path22.isAbsolute) ?? null,
    terminal: !pipePath && found.length > 0 && !found.some(servesAnApp),
    pipePath
  };
}
var hasEnded = ({ pids }) => pids.length > 0 && !pids.some(isAlive);

// src/system/variables.ts
var VariablesSchema = record(string(), string());

// src/hosts/codex/process/binary.ts
var PROGRAM = process.platform === "win32" ? "codex.exe" : "codex";

// src/hosts/codex/rpc.ts
var DEFAULT_TIMEOUT_MS = 10 * SECOND_MS;
var ReplySchema = object({
  id: number(),
  // A message with a method is the server's own request, whatever its id.
  method: optional(never()),
  result: optional(unknown()),
  error: nullish(object({ code: number(), message: optional(string(), "") }))
});

// src/hosts/codex/app-server/control-socket.ts
var OPEN_TIMEOUT_MS = 5 * SECOND_MS;

// src/hosts/codex/config.ts
var import_node_fs11 = require("node:fs");
var import_node_path23 = require("node:path");

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string2, ptr) {
  let lines = string2.slice(0, ptr).split(/\r?\n/);
  return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string2, line, column) {
  let lines = string2.split(/\r?\n/);
  let codeblock = "";
  let numberLen = (Math.log10(line + 1) | 0) + 1;
  for (let i = line - 1; i <= line + 1; i++) {
    let l = lines[i - 1];
    if (!l)
      continue;
    codeblock += i.toString().padEnd(numberLen, " ");
    codeblock += ":  ";
    codeblock += l;
    codeblock += "\n";
    if (i === line) {
      codeblock += " ".repeat(numberLen + column + 2);
      codeblock += "^\n";
    }
  }
  return codeblock;
}
var TomlError = class _TomlError extends Error {
  line;
  column;
  codeblock;
  constructor(message2, options) {
    const [line, column] = getLineColFromPtr(options.toml, options.ptr);
    const codeblock = makeCodeBlock(options.toml, line, column);
    super(`Invalid TOML document: ${message2}

${codeblock}`, options);
    this.line = line;
    this.column = column;
    this.codeblock = codeblock;
  }
  /** @internal */
  static x(message2, ctx, ptr) {
    throw new _TomlError(message2, { toml: ctx.s, ptr: ptr ?? ctx.p });
  }
};

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx) {
  let startPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p++);
  let first = c;
  let isLiteral = c === 39;
  let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
  if (isMultiline) {
    if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10)
      ctx.p++;
    else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)
      ctx.p += 2;
  }
  let parsed = "";
  let sliceStart = ctx.p;
  let state = 0;
  for (; ctx.p < ctx.s.length; ctx.p++) {
    c = ctx.s.charCodeAt(ctx.p);
    if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) {
      state = state && 3;
    } else if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in strings", ctx);
    } else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
      if (isMultiline) {
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
        if (ctx.s.charCodeAt(ctx.p + 3) === first)
          ctx.p++;
      }
      if (!state) {
        let s = ctx.s.slice(sliceStart, ctx.p);
        parsed = parsed ? parsed + s : s;
      }
      ctx.p += isMultiline ? 3 : 1;
      return parsed;
    } else if (!state) {
      if (!isLiteral && c === 92) {
        parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
        state = 1;
      }
    } else if (state === 1) {
      if (c === 120 || c === 117 || c === 85) {
        let errPtr = ctx.p++ - 1;
        let value = 0;
        let len = c === 120 ? 2 : c === 117 ? 4 : 8;
        for (let j = 0; j < len; j++, ctx.p++) {
          let hex = ctx.s.charCodeAt(ctx.p);
          let digit = (
            /* 0-9 */
            hex >= 48 && hex <= 57 ? hex - 48 : (
              /* A-F */
              hex >= 65 && hex <= 70 ? hex - 65 + 10 : (
                /* a-f */
                hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1
              )
            )
          );
          if (digit < 0)
            TomlError.x("invalid non-hex character in unicode escape", ctx);
          value = value << 4 | digit;
        }
        if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) {
          TomlError.x("invalid unicode escape", ctx, errPtr);
        }
        parsed += String.fromCodePoint(value);
        sliceStart = ctx.p--;
        state = 0;
      } else if (isMultiline && (c === 32 || c === 9)) {
        state = 2;
      } else {
        if (c === 98)
          parsed += "\b";
        else if (c === 116)
          parsed += "	";
        else if (c === 110)
          parsed += "\n";
        else if (c === 102)
          parsed += "\f";
        else if (c === 114)
          parsed += "\r";
        else if (c === 101)
          parsed += "\x1B";
        else if (c === 34)
          parsed += '"';
        else if (c === 92)
          parsed += "\\";
        else
          TomlError.x("unrecognised escape sequence", ctx);
        sliceStart = ctx.p + 1;
        state = 0;
      }
    } else if (c !== 32 && c !== 9) {
      if (state === 2)
        TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
      state = !isLiteral && c === 92 ? 1 : 0;
      sliceStart = ctx.p;
    }
  }
  TomlError.x("unfinished string", ctx, startPtr);
}

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class _TomlDate extends Date {
  #hasDate = false;
  #hasTime = false;
  #offset = null;
  constructor(date, fasttype, unsafeDelim) {
    let hasDate = true;
    let hasTime = true;
    let offset = "Z";
    let c;
    if (typeof date === "string") {
      if (fasttype)
        prep: {
          if (fasttype < 3) {
            if (+date.slice(11, 13) > 23) {
              date = "";
              break prep;
            }
            if (fasttype === 2) {
              offset = null;
              date += "Z";
            } else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) {
              offset = date.slice(date.length - 6);
            }
            if (unsafeDelim)
              date = date.slice(0, 10) + "T" + date.slice(11);
          } else if (fasttype === 4) {
            date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
          }
          hasDate = fasttype !== 4;
          hasTime = fasttype !== 3;
        }
      else {
        let match = date.match(DATE_TIME_RE);
        if (match) {
          if (!match[1]) {
            hasDate = false;
            date = `0000-01-01T${date}`;
          }
          hasTime = !!match[2];
          hasTime && date[10] === " " && (date = date.replace(" ", "T"));
          if (match[2] && +match[2] > 23) {
            date = "";
          } else {
            offset = match[3] || null;
            if (!offset && hasTime)
              date += "Z";
          }
        } else {
          date = "";
        }
      }
    }
    super(date);
    if (!isNaN(this.getTime())) {
      this.#hasDate = hasDate;
      this.#hasTime = hasTime;
      this.#offset = offset;
    }
  }
  isDateTime() {
    return this.#hasDate && this.#hasTime;
  }
  isLocal() {
    return !this.#hasDate || !this.#hasTime || !this.#offset;
  }
  isDate() {
    return this.#hasDate && !this.#hasTime;
  }
  isTime() {
    return this.#hasTime && !this.#hasDate;
  }
  isValid() {
    return this.#hasDate || this.#hasTime;
  }
  toISOString() {
    let iso = super.toISOString();
    if (this.isDate())
      return iso.slice(0, 10);
    if (this.isTime())
      return iso.slice(11, 23);
    if (this.#offset === null)
      return iso.slice(0, -1);
    if (this.#offset === "Z" || this.#offset === "z")
      return iso;
    let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
    offset = this.#offset[0] === "-" ? offset : -offset;
    let offsetDate = new Date(this.getTime() - offset * 6e4);
    return offsetDate.toISOString().slice(0, -1) + this.#offset;
  }
  static wrapAsOffsetDateTime(jsDate, offset = "Z") {
    let date = new _TomlDate(jsDate);
    date.#offset = offset;
    return date;
  }
  static wrapAsLocalDateTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#offset = null;
    return date;
  }
  static wrapAsLocalDate(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasTime = false;
    date.#offset = null;
    return date;
  }
  static wrapAsLocalTime(jsDate) {
    let date = new _TomlDate(jsDate);
    date.#hasDate = false;
    date.#offset = null;
    return date;
  }
};

// node_modules/smol-toml/dist/extract.js
function isDigit2(char, base = 10) {
  return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
  return char === 32 || char === 9 || char === 10 || char === 13 || // Structure end or next value delimiter
  delim && (char === delim || char === 44) || // Comment
  char === 35;
}
function extractValue(ctx, end) {
  let errPtr = ctx.p;
  let c = ctx.s.charCodeAt(ctx.p);
  if (c === 91 || c === 123) {
    ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
    let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
    ctx.d++;
    return value;
  }
  if (c === 34 || c === 39) {
    return parseString(ctx);
  }
  if (c === 116) {
    if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, true;
  }
  if (c === 102) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101)
      TomlError.x("invalid value", ctx, errPtr);
    return ctx.p++, false;
  }
  if (c === 43 || c === 45) {
    return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) {
    return parseDate(ctx, c, end);
  }
  if (ctx.s.charCodeAt(ctx.p + 2) === 58) {
    return parseTime(ctx, c, end);
  }
  return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
  let c = startChr;
  let state = 0;
  let hasUnderscores = false;
  if (c === 105) {
    if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, (sign || 1) / 0;
  }
  if (c === 110) {
    if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110)
      TomlError.x("invalid value", ctx, startPtr);
    return ctx.p++, NaN;
  }
  if (c === 48) {
    if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr))
      return ctx.bi === true ? 0n : 0;
    if (!sign) {
      if (c === 120)
        return parseIntegerBaseN(ctx, startPtr, 16, endChr);
      else if (c === 98)
        return parseIntegerBaseN(ctx, startPtr, 2, endChr);
      else if (c === 111)
        return parseIntegerBaseN(ctx, startPtr, 8, endChr);
    }
    if (c === 46)
      state = 2;
    else if (c === 101 || c === 69)
      state = 4;
    else
      TomlError.x("illegal leading zero", ctx, startPtr);
  } else if (!isDigit2(c))
    TomlError.x("invalid value", ctx, startPtr);
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (!state)
      state = 1;
    if (c === 95) {
      if (!(state & 1))
        TomlError.x("illegal underscore", ctx);
      state += 11;
      hasUnderscores = true;
    } else if (state === 1 && c === 46)
      state = 2;
    else if ((state === 1 || state === 3) && (c === 101 || c === 69))
      state = 4;
    else if (state === 4 && (c === 43 || c === 45)) {
      state = 6;
    } else if (!isDigit2(c))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (state > 9)
      state -= 11;
    else if (!(state & 1))
      state++;
  }
  if (!state) {
    let val = (startChr - 48) * (sign || 1);
    return ctx.bi === true ? BigInt(val) : val;
  }
  if (!(state & 1))
    TomlError.x("unfinished numeric value", ctx, startPtr);
  let str = ctx.s.slice(startPtr, ctx.p);
  if (hasUnderscores)
    str = str.replaceAll("_", "");
  return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
  let c, underscore = 1;
  while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
    if (c === 95) {
      if (underscore & 1)
        TomlError.x("illegal underscore", ctx);
      underscore = 3;
    } else if (!isDigit2(c, base))
      TomlError.x(`illegal character in numeric literal`, ctx);
    else if (underscore & 1)
      underscore--;
  }
  if (underscore & 1)
    TomlError.x("unfinished numeric value", ctx);
  let str = ctx.s.slice(startPtr + 2, ctx.p);
  if (underscore)
    str = str.replaceAll("_", "");
  return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
  if (ctx.bi !== true)
    int: {
      let val = parseInt(str, base);
      if (!Number.isSafeInteger(val)) {
        if (ctx.bi)
          break int;
        TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
      }
      return val;
    }
  return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
  let startPtr = ctx.p++, unsafeSeparator;
  if (!isDigit2(c) || !isDigit2(ctx.s.charCodeAt(ctx.p++)) || !isDigit2(ctx.s.charCodeAt(ctx.p++)) || !isDigit2(ctx.s.charCodeAt(ctx.p++))) {
    return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
  }
  ctx.p += 5;
  if (!isDigit2(ctx.s.charCodeAt(ctx.p++)))
    TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
  if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit2(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) {
    let t2 = ctx.s.slice(startPtr, ctx.p);
    return readDate(ctx, t2, 3, false, startPtr);
  }
  if (ctx.s.charCodeAt(ctx.p += 3) !== 58)
    TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
  if (ctx.s.charCodeAt(ctx.p += 3) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit2(ctx.s.charCodeAt(++ctx.p)))
      ;
  if (c = ctx.s.charCodeAt(ctx.p)) {
    if (c === 90 || c === 122) {
      let t2 = ctx.s.slice(startPtr, ++ctx.p);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, "[+00:00]");
    }
    if (c === 43 || c === 45) {
      let t2 = ctx.s.slice(startPtr, ctx.p += 6);
      return readDate(ctx, t2, 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
    }
  }
  let t = ctx.s.slice(startPtr, ctx.p);
  return readDate(ctx, t, 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
  let start = ctx.p;
  if (!isDigit2(c) || !isDigit2(ctx.s.charCodeAt(++ctx.p))) {
    return parseNumber(ctx, --ctx.p, c, 0, endChr);
  }
  if (ctx.s.charCodeAt(ctx.p += 4) === 58)
    ctx.p += 3;
  if (ctx.s.charCodeAt(ctx.p) === 46)
    while (isDigit2(ctx.s.charCodeAt(++ctx.p)))
      ;
  let t = ctx.s.slice(start, ctx.p);
  return readDate(ctx, t, 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
  if (ctx.ld) {
    let date = new TomlDate(str, type, unsafeDelim);
    if (!date.isValid())
      TomlError.x("invalid date", ctx, errPtr);
    return date;
  }
  try {
    if (temporalSuffix)
      str += temporalSuffix;
    switch (type) {
      case 1:
        return Temporal.ZonedDateTime.from(str);
      case 2:
        return Temporal.PlainDateTime.from(str);
      case 3:
        return Temporal.PlainDate.from(str);
      case 4:
        return Temporal.PlainTime.from(str);
    }
  } catch (e) {
    TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
  }
}

// node_modules/smol-toml/dist/util.js
function skipComment(ctx) {
  for (; ctx.p < ctx.s.length; ctx.p++) {
    let c = ctx.s.charCodeAt(ctx.p);
    if (c === 10)
      break;
    if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
      ctx.p++;
      break;
    }
    if (c < 32 && c !== 9 || c === 127) {
      TomlError.x("control characters are not allowed in comments", ctx);
    }
  }
}
function skipVoid(ctx, banNewLines, banComments) {
  let c;
  while (ctx.p < ctx.s.length) {
    while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)))
      ctx.p++;
    if (banComments || c !== 35)
      break;
    skipComment(ctx);
  }
}

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx, end = 61) {
  let startPtr;
  let state = 0;
  let parsed = [];
  let sliceStart;
  let c = ctx.s.charCodeAt(startPtr = ctx.p);
  do {
    if (c === end) {
      if (!state)
        TomlError.x("unexpected end of key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      return ctx.p++, parsed;
    } else if (c === 46) {
      if (!state)
        TomlError.x("illegal empty bare key", ctx);
      if (state === 1)
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
      state = 0;
    } else if (!state && (c === 34 || c === 39)) {
      if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2))
        TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
      parsed.push(parseString(ctx));
      state = 2;
      ctx.p--;
    } else if (c === 32 || c === 9) {
      if (state === 1) {
        parsed.push(ctx.s.slice(sliceStart, ctx.p));
        state = 2;
      }
    } else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) {
      TomlError.x("illegal character in key", ctx);
    } else if (!state) {
      state = 1;
      sliceStart = ctx.p;
    }
  } while (c = ctx.s.charCodeAt(++ctx.p));
  TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
  let startPtr = ctx.p++;
  let res = /* @__PURE__ */ Object.create(null);
  let seen = /* @__PURE__ */ new Set();
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
      ctx.p++;
      return res;
    }
    let k;
    let t = res;
    let hasOwn = false;
    let errPtr = ctx.p;
    let key = parseKey(ctx);
    for (let i = 0; i < key.length; i++) {
      if (i)
        t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      k = key[i];
      if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) {
        TomlError.x("trying to redefine an already defined value", ctx, errPtr);
      }
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor")) {
        t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
        break;
      }
      if (!hasOwn && unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
      }
    }
    if (hasOwn) {
      TomlError.x("trying to redefine an already defined value", ctx, errPtr);
    }
    skipVoid(ctx, true, true);
    let value = extractValue(
      ctx,
      125
      /* } */
    );
    if (t && typeof (t[k] = value) === "object")
      seen.add(value);
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
  let startPtr = ctx.p++;
  let res = [];
  let c;
  while (ctx.p < ctx.s.length) {
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
      ctx.p++;
      return res;
    }
    res.push(extractValue(
      ctx,
      93
      /* ] */
    ));
    skipVoid(ctx);
    if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) {
      return res;
    }
    if (c !== 44)
      TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
  }
  TomlError.x("unfinished array", ctx, startPtr);
}

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx, key, table, meta, type) {
  let t = table;
  let m = meta;
  let k;
  let hasOwn = false;
  let state;
  for (let i = 0; i < key.length; i++) {
    if (i) {
      t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
      m = (state = m[k]).c;
      if (type === 0 && (state.t === 1 || state.t === 2)) {
        return null;
      }
      if (state.t === 2) {
        let l = t.length - 1;
        t = t[l];
        m = m[l].c;
      }
    }
    k = key[i];
    if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) {
      return null;
    }
    if (!hasOwn) {
      let unsafe = k === "__proto__";
      if (ctx.uk && (unsafe || k === "constructor"))
        return false;
      if (unsafe) {
        Object.defineProperty(t, k, { enumerable: true, configurable: true, writable: true });
        Object.defineProperty(m, k, { enumerable: true, configurable: true, writable: true });
      }
      m[k] = {
        t: i < key.length - 1 && type === 2 ? 3 : type,
        d: false,
        i: 0,
        c: /* @__PURE__ */ Object.create(null)
      };
    }
  }
  state = m[k];
  if (state.t !== type && !(type === 1 && state.t === 3)) {
    return null;
  }
  if (type === 2) {
    if (!state.d) {
      state.d = true;
      t[k] = [];
    }
    t[k].push(t = /* @__PURE__ */ Object.create(null));
    state.c[state.i++] = state = { t: 1, d: false, i: 0, c: /* @__PURE__ */ Object.create(null) };
  }
  if (state.d) {
    return null;
  }
  state.d = true;
  if (type === 1) {
    t = hasOwn ? t[k] : t[k] = /* @__PURE__ */ Object.create(null);
  } else if (type === 0 && hasOwn) {
    return null;
  }
  return [k, t, state.c];
}
function validateTablePeek(ctx, peek, ptr) {
  if (peek === null || ctx.uk === 2)
    TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse3(toml, options = {}) {
  let ctx = {
    s: toml,
    p: 0,
    d: options.maxDepth ?? 1e3,
    bi: options.integersAsBigInt ?? false,
    ld: options.useLegacyDate ?? true,
    uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
  };
  let res = /* @__PURE__ */ Object.create(null);
  let meta = /* @__PURE__ */ Object.create(null);
  let tmp;
  let skipping = false;
  let tbl = res;
  let m = meta;
  if (toml.charCodeAt(0) === 65279)
    ctx.p++;
  skipVoid(ctx);
  while (ctx.p < toml.length) {
    if (toml.charCodeAt(ctx.p) === 91) {
      let isTableArray = toml.charCodeAt(++ctx.p) === 91;
      tmp = ctx.p += +isTableArray;
      skipping = false;
      let k = parseKey(
        ctx,
        93
        /* ] */
      );
      if (isTableArray) {
        if (toml.charCodeAt(ctx.p) !== 93) {
          TomlError.x("expected end of table array declaration", ctx);
        }
        ctx.p++;
      }
      let p = peekTable(
        ctx,
        k,
        res,
        meta,
        isTableArray ? 2 : 1
        /* Type.EXPLICIT */
      );
      if (!p) {
        validateTablePeek(ctx, p, tmp);
        skipping = true;
      } else {
        m = p[2];
        tbl = p[1];
      }
    } else {
      tmp = ctx.p;
      let k = parseKey(ctx);
      let p = peekTable(
        ctx,
        k,
        tbl,
        m,
        0
        /* Type.DOTTED */
      );
      if (!p && !skipping)
        validateTablePeek(ctx, p, tmp);
      skipVoid(ctx, true, true);
      let v = extractValue(ctx, void 0);
      if (p && !skipping)
        p[1][p[0]] = v;
    }
    skipVoid(ctx, true);
    if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) {
      TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
    }
    skipVoid(ctx);
  }
  return res;
}

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED = !!"".isWellFormed;

// src/hosts/codex/config.ts
var codexConfigPath = () => (0, import_node_path23.join)(codexHome(), "config.toml");
function readConfig(path) {
  try {
    return parse3(new TextDecoder().decode(unlessMissing(() => (0, import_node_fs11.readFileSync)(path), void 0)));
  } catch {
    return null;
  }
}
var systemDir = () => process.platform === "win32" ? (0, import_node_path23.join)(process.env.ProgramData ?? "", "OpenAI", "Codex") : "/etc/codex";
var resolveFrom = (base, path) => (0, import_node_path23.resolve)(base, path.replace(/^~(?=$|[\\/])/, homeDir));
var configured;
function configuredSqliteHome() {
  const managed = (0, import_node_path23.join)(process.platform === "win32" ? codexHome() : systemDir(), "managed_config.toml");
  const paths = [managed, codexConfigPath(), (0, import_node_path23.join)(systemDir(), "config.toml")];
  const stamp = paths.map((path) => `${path}:${fileStamp(path)}`).join();
  if (configured?.stamp !== stamp) {
    const [dir] = paths.flatMap((path) => {
      const written = readConfig(path)?.sqlite_home;
      return typeof written === "string" ? [resolveFrom((0, import_node_path23.dirname)(path), written)] : [];
    });
    configured = { stamp, dir };
  }
  return configured.dir;
}
var sqliteHome = () => configuredSqliteHome() ?? resolveFrom(codexHome(), sqliteVariable() ?? "");

// src/hosts/codex/reopen/launch.ts
var LaunchSchema = object({
  /**
   * The task ran in the CLI's shared server. With `-p`, `-c` or `--no-daemon` a terminal is a server of its own, whose
   * settings nothing records.
   */
  shared: boolean(),
  variables: VariablesSchema,
  /** The PATH by which the task found its tools. Cron's has next to nothing. */
  path: optional(string())
});

// src/core/window-schema.ts
var UsageWindowSchema = object({
  usedPercent: number(),
  minutes: nullable(number()),
  resetsAtMs: nullable(number())
});

// src/core/duration.ts
var AMOUNT = String.raw`\d{1,9}(?:\.\d{1,9})?|\b(?:an?|one|two|three|four|five|six|seven|ten)(?=[ -])|[一二两三四五六七八九十]{1,3}|半`;
var UNIT = "ms|milliseconds?|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?|\u6BEB\u79D2|\u5929|\u4E2A?\u5C0F\u65F6|\u5206\u949F?|\u79D2\u949F?";
var PART = String.raw`(${AMOUNT}) ?(${UNIT})(?![a-z])(?:\(s\))?,? ?(?:and )?`;
var DURATION = `(?<duration>(?:${PART}){1,5})`;
var GOES_ON = `(?:try(?:ing)?(?: your request)? again|retry(?:ing)?|reset(?:s|ting)?|available(?: again)?|(?:re)?opens?|(?:refresh|renew|resume|recover|replenish|refill|restore|unlock|lift)(?:e?[sd])?|back|continue|again)`;
var ROUGHLY = "(?:about |approx(?:imately|\\.)? |around |roughly |at least |~ ?)?";
var HINTS = [
  // "try again in 1m26.4s", "Your quota will reset after 2h3m", "please wait 30 seconds", `"retryDelay": "23s"`
  `(?:${GOES_ON}[ _-](?:in|after)|wait(?: for)?|retry_?delay|cool(?:ing)? ?down(?: for| ends in)?)[":= ]+${ROUGHLY}${DURATION}`,
  // "2 hours until reset", "(2h remaining)"
  String.raw`(?<![\w.])${DURATION}(?:remaining|left|(?:until|till|to|before) (?:the |it |your )?(?:next )?(?:reset|refresh))`,
  // "请在 2 小时 30 分钟后重试", "将于 45 分钟后自动恢复"
  String.raw`(?<![\d.])${DURATION}[之以]?后.{0,4}?(?:重试|再试|尝试|重置|恢复|刷新|解除|可用|继续)`,
  // "请等待 30 秒", "距离重置还有 2 小时"
  `(?:\u7B49\u5F85|\u7A0D\u7B49|(?:\u91CD\u7F6E|\u6062\u590D|\u5237\u65B0|\u51B7\u5374)(?:\u65F6\u95F4)?(?:\u8FD8\u6709|\u8FD8\u5269|\u8FD8\u9700|\u5269\u4F59|\u5012\u8BA1\u65F6))[:\u7EA6 ]*${DURATION}`,
  // "resets in 02:15:30"
  String.raw`${GOES_ON} in (?<clock>\d{1,3}:\d\d:\d\d)`,
  // `"resets_in_seconds": 392723`, "Retry-After: 120"
  String.raw`(?:(?:resets?|retry)(?:_in|_after)?_seconds|retry[_-]?after)"? ?[:=] ?"?(?<seconds>\d{1,8})(?![\d:/-])`
];

// src/core/failures/period.ts
var COUNTED = String.raw`(?<![\w.-])(${AMOUNT})[ -]?(?:(h|hrs?|hours?|个?小时)|(d|days?|天|日(?!期)))(?![a-z\d])`;
var NAMED = [
  [
    /\bmonthly|(per|this|the|current|a) month\b|month allocated|billing (cycle|period)|[每本当]个?月|月度?(限|额|配|用量|费用|消费)|计费周期/i,
    31 * DAY_MS
  ],
  [/\bweekly|(per|this|the|current|a) week\b|week allocated|[每本当]周|周(限|额|配|用量|费用|消费)/i, 7 * DAY_MS],
  [/\bdaily|(per|the|a) day\b|\btoday|\b[rt]pd\b|[每今当本单][日天]|日(限|额|配|用量|费用|消费)/i, DAY_MS],
  // Alibaba's "hour allocated quota" and Claude's "session limit" are both five-hour windows.
  [/hour allocated|\bsession (usage )?(limit|quota)/i, 5 * HOUR_MS],
  [/\bhourly|(per|this) hour\b|每小时/i, HOUR_MS]
];

// src/core/failures/zones.ts
var fixed = (offsetMs) => (wall) => Date.UTC(...wall) - offsetMs;
var BEIJING = fixed(8 * HOUR_MS);

// src/core/failures/reset-time.ts
var MONTHS2 = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
var MONTH_NAME = String.raw`\b(?<monthName>${MONTHS2.join("|")})[a-z]{0,6}\.?`;
var DATES = [
  // "2027-01-05", "2027/1/5", "2027年1月5日"
  String.raw`(?<year>20\d\d) ?[-/.年] ?(?<month>\d\d?) ?[-/.月] ?(?<day>\d\d?)(?: ?[日号])?`,
  // "05 Jan 2027"
  String.raw`(?<day>\d\d?)(?:st|nd|rd|th)? ${MONTH_NAME}(?:,? (?<year>20\d\d))?`,
  // "Jan 5th, 2027", "January 5"
  String.raw`${MONTH_NAME} (?<day>\d\d?)(?!\d)(?:st|nd|rd|th)?(?:,? (?<year>20\d\d))?`,
  // "01-05", "1/5/2027", "1月5日"
  String.raw`(?<month>\d\d?)(?:[-/]| ?月 ?)(?<day>\d\d?)(?: ?[日号]|/(?<year>20\d\d)|(?=(?:,? |T| at )\d\d?:))`,
  "(?<tomorrow>tomorrow|\u660E[\u5929\u65E5]|\u6B21\u65E5)"
];
var TIME = String.raw`(?:(?<dayPart>凌晨|早上|上午|中午|下午|晚上) ?)?(?:(?<hour>\d\d?)(?:(?::| ?[点时] ?)(?<minute>\d\d?)(?:(?::| ?分 ?)(?<second>\d\d)(?:(?<fraction>\.\d+)| ?秒)?| ?分)?| ?[点时]|(?= ?[ap]\.?m\b))(?: ?(?<half>[ap])\.?m\b\.?)?|midnight|零点)`;
var EPOCH = String.raw`(?<epoch>1\d{9})(?:\d{3}|\.\d+)?(?!\w)`;
var FORMS = [
  ...DATES.map((date) => `${date}(?<time>(?:T|,? ?(?:at )?)${TIME})?`),
  EPOCH,
  `(?<![+:])(?<time>${TIME})`
].map((form) => String.raw`(?<![\da-z])${form}(?!\d)`);

// src/core/failures/rules.ts
var ALLOWANCE = String.raw`limit|quota|\bcaps?\b|budget|allowance|usage|credit|window|requests|messages|prompts|tokens|限|额度|配额|用量|次数|预算|积分`;
var SPENT = String.raw`exceed|reach|\bhit\b|exhaust|used (up|all|them)|too many|100 ?%|\b(?<all>\d+) ?/ ?\k<all>\b|deplet|\b(ran|run|are|is|'re) out|spent|consumed|\bover\b|insufficient|not enough|no .{0,20}(left|remaining)|达|超|[用耗][完尽光满]|已满|不足|触发|受限`;
var RESETS = String.raw`\bresets?\b|refresh|renews\b|replenish|refill|next (cycle|period|window)|rolling|\bwindow\b|tomorrow|重置|恢复|刷新|下个?一?个?周期|窗口|明[天日]`;
var SERVER = String.raw`(\b(upstream|workers?|servers?|nodes?|pools?|instances?|backends?|gateway|cluster|replicas?|engine)\b|上游|节点|服务器|实例|集群|资源池)`;
var OF_THE_USER = String.raw`\b(your?|key|account|user|plan|quota|budget|usage|spend\w*|cost|credits?|balance)\b|[$¥]|费用|消费|额度|配额|余额|预算|用量|密钥|令牌|用户|账[户号]|您|你`;

// src/core/failures/classify.ts
var LONG_WAIT_MS2 = 5 * MINUTE_MS;

// src/hosts/codex/transcript/reset-time.ts
var DROPPED_SECONDS_MS = 59 * SECOND_MS;
var WORDING_LEAD_MS = 2 * SECOND_MS;

// src/hosts/codex/transcript/reset.ts
var OWN_METER_MS = 10 * SECOND_MS;

// src/hosts/codex/transcript/records.ts
var text2 = nullish(string(), "");
var EnvelopeSchema = object({ timestamp: string(), type: string(), payload: unknown() });
var EventSchema = variant("type", [
  object({
    type: literal("task_started"),
    turn_id: string(),
    turn_attribution: nullish(object({ turn_trigger: nullish(string(), null) }))
  }),
  object({
    type: literal("task_complete"),
    turn_id: string(),
    last_agent_message: text2,
    duration_ms: fallback(number(), 0),
    error: nullish(object({ message: text2, codex_error_info: optional(unknown()) }))
  }),
  object({ type: literal("turn_aborted") }),
  object({ type: literal("token_count"), rate_limits: optional(unknown()), info: optional(unknown()) }),
  object({ type: literal("user_message"), client_id: nullish(string(), null), message: text2 }),
  object({
    type: literal("item_completed"),
    item: object({
      type: picklist([
        "UserMessage",
        "ContextCompaction",
        "ExitedReviewMode",
        "SubAgentActivity",
        "CollabAgentToolCall"
      ]),
      agent_thread_id: nullish(string()),
      receiver_thread_ids: nullish(array(string()), []),
      client_id: nullish(string(), null),
      content: optional(array(object({ text: text2 })), [])
    })
  }),
  object({ type: literal("context_compacted") }),
  object({ type: literal("exited_review_mode") }),
  object({ type: literal("thread_goal_updated"), goal: object({ status: literal("active") }) }),
  object({
    type: literal("thread_settings_applied"),
    thread_settings: object({ model_provider_id: string() })
  })
]);
var ItemSchema = object({
  type: string(),
  role: text2,
  name: text2,
  call_id: text2,
  phase: fallback(text2, ""),
  input: fallback(text2, ""),
  content: fallback(array(object({ text: text2 })), [])
});
var ModelSchema = object({ model: string() });
var AutoReviewSchema = object({ approvals_reviewer: pipe(string(), notValue("user")) });

// src/hosts/codex/transcript/last-turn.ts
var END_BYTES = 256 * 1024;

// src/hosts/codex/transcript/turns.ts
var TrackerSchema = object({
  turn: nullable(
    object({
      id: string(),
      trigger: nullable(string()),
      openedAtMs: number(),
      /** The policy has been told whose turn this is. */
      identified: boolean(),
      /** Its prompt is in the history, or it has gone on without one. */
      recorded: boolean(),
      /** It has not been set up for the model yet, so any request so far was a compaction's. */
      preparing: optional(boolean()),
      /** Its prompt comes from the terminal's own queue. */
      tabQueued: optional(boolean()),
      /** What our hook has done to its prompt. */
      prompt: optional(picklist(["held", "blocked"])),
      /** Where the model's latest reply stands. One that is `given` has a message or a tool call. */
      reply: optional(picklist(["awaited", "given", "empty", "tools-running", "compacted"])),
      /** When a message last joined it. */
      joinedAtMs: optional(number()),
      requestEndAtMs: optional(number()),
      approvalAskedAtMs: optional(number()),
      /** What it last asked was a question, which no model answers in the user's place. */
      askedQuestion: optional(boolean()),
      /** The tool calls that have no result yet. Unknown for a turn that an earlier release began to follow. */
      openCalls: optional(array(string())),
      /** The time of its last record that shows it getting on. */
      signAtMs: optional(number()),
      /** The model has given its last reply, so what still runs is a Stop hook. */
      answered: optional(boolean()),
      /** Its latest reply is a whole one, and no commentary. Codex drops the rest of a reply when a message is typed. */
      final: optional(boolean()),
      /** The latest subagents that it has given work. */
      subagents: optional(array(string())),
      /** A model answers its requests for approval, not the user. */
      autoReviewed: optional(boolean())
    })
  ),
  lastEndAtMs: optional(number()),
  /** The task's tokens so far. A request that was dropped adds none. */
  tokens: optional(number()),
  /**
   * The last turn failed as a message joined it, which the model has not seen. The terminal sends its next queued message
   * on hearing of an error, and that can reach Codex before the failed turn has closed.
   */
  unseenMessage: optional(boolean()),
  /** The open turn is a review. It is not kept with the turn, whose start may be too far back to have been read. */
  inReview: optional(boolean()),
  /** The latest meter of each limit, newest first. */
  meters: array(object({ limitId: string(), atMs: number(), windows: array(UsageWindowSchema) })),
  /** The agent itself has ended or given up the goal. */
  goalEnded: boolean(),
  provider: nullable(string()),
  /** The model of the last turn that was set up. */
  model: optional(string())
});

// src/hosts/codex/memory.ts
var CodexMemorySchema = object({
  transcriptPath: nullable(string()),
  /** The policy's state reflects the transcript up to here. */
  offset: number(),
  tracker: TrackerSchema,
  /** The Codex process that has the task. */
  host: CodexProcessSchema,
  /** For a task in a terminal, what it was started with. */
  launch: optional(LaunchSchema),
  /** The task's lock file after we had loaded it and found its terms changed. It counts as closed until a hook runs. */
  changedLock: optional(string()),
  /** The route of the current claim, from just before anything is sent by it. */
  route: nullable(picklist(ROUTE_NAMES)),
  /** The failed turn whose continuation was seen to start, until another is sent. */
  startedFor: optional(string()),
  /** The status that the goal had before we made it active, until our turn has started. */
  goalStatus: nullable(string()),
  /** The last hook to ask whether its prompt may run, and the answer. */
  gate: nullable(
    object({
      turnId: string(),
      hookPid: number(),
      likeOurs: boolean(),
      /** The answer. The stored name is from an earlier release. */
      verdict: nullable(picklist(["allow", "hold", "block"])),
      /** The prompt is allowed, but the model is to be told that the work before it is unfinished. */
      finishFirst: optional(boolean()),
      /** The prompt is stopped so that our continuation can run first, and then goes back in the queue. */
      setAside: optional(boolean())
    })
  ),
  /** The last queued turn that was told to finish earlier work first. If it fails too, its continuation says so again. */
  finishFirstTurnId: optional(string()),
  /** Turns whose held prompt did not run, and is still to be put back in the queue. */
  dropped: array(string()),
  /** Turns whose prompt Codex has again, so that our copy of it is still to be deleted. */
  spent: optional(array(string())),
  /** The last `/compact` that failed. To continue that turn is to compact again. */
  failedCompactionId: optional(string()),
  /** A watcher has the task. If the next one finds this set, the last was killed or replaced, and did not choose to end. */
  watched: optional(boolean())
});
function codexMemoryOf(record2) {
  const result = safeParse(CodexMemorySchema, record2?.adapter);
  return result.success ? result.output : null;
}

// src/hosts/codex/database.ts
var import_node_fs12 = require("node:fs");
var import_node_path24 = require("node:path");
var CHUNK_BYTES2 = 64 * 1024;
var MESSAGE_ID_BYTES = 36;
function findDatabase(name) {
  const dir = sqliteHome();
  const found = listDir(dir).filter((file) => file.startsWith(`${name}_`) && /_\d+\.sqlite$/.test(file));
  const known = `${name}_1.sqlite`;
  return found.join() === known ? { journal: (0, import_node_path24.join)(dir, `${known}-wal`), main: (0, import_node_path24.join)(dir, known) } : null;
}
function textsBefore(path, marker, length) {
  const texts = [];
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES2);
  const fd = (0, import_node_fs12.openSync)(path, "r");
  try {
    for (let start = 0; ; start += CHUNK_BYTES2 - length - marker.length) {
      const chunk = buffer.subarray(0, (0, import_node_fs12.readSync)(fd, buffer, 0, CHUNK_BYTES2, start));
      for (let at = chunk.indexOf(marker, length); at !== -1; at = chunk.indexOf(marker, at + 1))
        texts.push(chunk.toString("latin1", at - length, at));
      if (chunk.length < CHUNK_BYTES2) return texts;
    }
  } finally {
    (0, import_node_fs12.closeSync)(fd);
  }
}
var search = ({ journal, main }, marker, length) => [journal, main].flatMap((path) => unlessMissing(() => textsBefore(path, marker, length), []));
var queuedIds = (queue, taskId) => search(queue, `${taskId}{`, MESSAGE_ID_BYTES);

// src/hosts/codex/outbox.ts
var OutboxSchema = object({
  version: literal(1),
  failedTurnId: string(),
  text: string(),
  /** A turn that starts later than this must not run the message. */
  expiresAtMs: number(),
  /** The id that Codex gave the message, and the ids of earlier messages that cannot be mistaken for it. */
  knownIds: optional(array(string())),
  /** When we took the unwanted message out of the queue, or found it gone. */
  leftQueueAtMs: optional(number())
});
var readOutbox = (taskId) => readStored(outboxPath(taskId), OutboxSchema);
function isOurMessage(taskId, prompt) {
  const outbox = readOutbox(taskId);
  const knownIds = outbox?.text === prompt && outbox.knownIds;
  const database = knownIds && findDatabase("queue");
  return !!database && queuedIds(database, taskId).every((id) => knownIds.includes(id));
}

// src/system/process-list.ts
var import_node_fs13 = require("node:fs");
var import_node_path25 = require("node:path");
var import_node_querystring = require("node:querystring");
var WINDOWS_QUERY = [
  "$p = @(Get-CimInstance Win32_Process | Select-Object ProcessId, ParentProcessId, Name, ExecutablePath, CommandLine)",
  "$parts = (ConvertTo-Json $p -Compress) -csplit '([^ -~])'",
  "-join @(foreach ($s in $parts) { if ($s -cmatch '[^ -~]') { '\\u{0:x4}' -f [int][char]$s } else { $s } })"
].join("; ");
var WindowsTableSchema = array(
  object({
    ProcessId: number(),
    ParentProcessId: number(),
    Name: nullable(string(), ""),
    ExecutablePath: nullable(string()),
    CommandLine: nullable(string(), "")
  })
);
var TIMEOUT_MS2 = 20 * SECOND_MS;
function parseWindowsTable(json) {
  return parse(WindowsTableSchema, JSON.parse(json)).map((row) => ({
    pid: row.ProcessId,
    parentPid: row.ParentProcessId,
    program: row.ExecutablePath ?? row.Name,
    commandLine: row.CommandLine
  }));
}
function fromProc(pid) {
  try {
    const stat = (0, import_node_fs13.readFileSync)(`/proc/${pid}/stat`, "utf8");
    const parentPid = Number(stat.slice(stat.lastIndexOf(")")).split(" ")[2]);
    const program = (0, import_node_fs13.readlinkSync)(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "");
    const commandLine = (0, import_node_fs13.readFileSync)(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
    return [{ pid: Number(pid), parentPid, program, commandLine }];
  } catch {
    return [];
  }
}
async function executablesOf(pids) {
  const command = [
    findProgram("lsof") ?? "/usr/sbin/lsof",
    "-w",
    "-n",
    "-a",
    "-d",
    "txt",
    "-F",
    "fn",
    "-p",
    pids.join()
  ];
  const options = { env: { LC_ALL: "C" }, exitCodes: [0, 1] };
  const output = pids.length > 0 ? await programOutput(command, TIMEOUT_MS2, options).catch(() => "") : "";
  const decoded = (name) => (0, import_node_querystring.unescape)(name.replaceAll("%", "%25").replaceAll("\\x", "%"));
  const files = [...output.matchAll(/^p(\d+)\nftxt\nn(.*)$/gm)];
  return new Map(files.map(([, pid, name = ""]) => [Number(pid), decoded(name)]));
}
var isRealPath = (program) => (0, import_node_path25.isAbsolute)(program) && (0, import_node_fs13.existsSync)(program);
async function listWithPs() {
  const column = async (name) => [
    ...(await programOutput(["ps", "-A", "-ww", "-o", "pid=", "-o", "ppid=", "-o", `${name}=`], TIMEOUT_MS2)).matchAll(
      /^ *(\d+) +(\d+) (.*)$/gm
    )
  ];
  const commandLines = new Map((await column("args")).map(([, pid, , args]) => [pid, args]));
  const processes = (await column("comm")).map(([, pid, parentPid, program = ""]) => ({
    pid: Number(pid),
    parentPid: Number(parentPid),
    program,
    commandLine: commandLines.get(pid) ?? ""
  }));
  const paths = await executablesOf(processes.flatMap(({ pid, program }) => isRealPath(program) ? [] : pid));
  return processes.map((info) => {
    const path = paths.get(info.pid) ?? "";
    return isRealPath(path) ? { ...info, program: path } : info;
  });
}
async function listProcesses() {
  if (process.platform === "linux")
    return (0, import_node_fs13.readdirSync)("/proc").flatMap((name) => /^\d+$/.test(name) ? fromProc(name) : []);
  if (process.platform !== "win32") return listWithPs();
  const { command, env } = powerShellCall(WINDOWS_QUERY);
  return parseWindowsTable(await programOutput(command, TIMEOUT_MS2, { env }));
}

// src/hosts/codex/process/hook-parent.ts
function watchHookParent() {
  const parentPid = process.ppid;
  let host = unknownHost(null);
  listProcesses().then(
    (processes) => {
      host = identifyHost(processes, parentPid, null);
    },
    () => {
    }
  );
  return () => !isAlive(parentPid) || hasEnded(host);
}

// src/hosts/codex/hooks/queued-prompt-hold.ts
var ASK_POLL_MS = 20;
var HOLD_POLL_MS = 500;
var PATIENCE_MS = 30 * SECOND_MS;
var RESTART_EVERY_MS = 5 * SECOND_MS;
var STUCK_MS = 5 * MINUTE_MS;
async function awaitAnswer({ taskId, turnId }) {
  const dir = codexTaskDir(taskId);
  let codexGone;
  let sinceStartMs = 0;
  for (let silentMs = 0; silentMs < PATIENCE_MS && !codexGone?.(); ) {
    const record2 = readTaskRecord(dir);
    const answer = codexMemoryOf(record2)?.gate ?? null;
    const hookAnswer = answer?.turnId === turnId && answer.hookPid === process.pid ? answer.verdict : null;
    if (hookAnswer === "allow" || hookAnswer === "block") return answer;
    const wait = hookAnswer === "hold" && record2 ? closedLimit(record2.policy) : null;
    if (wait) codexGone ??= watchHookParent();
    const watched = liveOwner(dir) !== null;
    if (!watched && sinceStartMs >= RESTART_EVERY_MS) {
      ensureWatcher(taskId);
      sinceStartMs = 0;
    }
    const pollMs = wait ? HOLD_POLL_MS : ASK_POLL_MS;
    silentMs = wait && watched && Date.now() < wait.dueAtMs + STUCK_MS ? 0 : silentMs + pollMs;
    sinceStartMs += pollMs;
    await (0, import_promises.setTimeout)(pollMs);
  }
  return null;
}
async function decidePrompt(input, stored) {
  const { taskId, turnId, prompt } = input;
  if (hasKeptPrompt(taskId, turnId)) return null;
  const likeOurs = stored && isOurMessage(taskId, prompt);
  const expiresAtMs = likeOurs && readOutbox(taskId)?.expiresAtMs || Number.POSITIVE_INFINITY;
  if (stored && !likeOurs) keepPrompt(taskId, turnId, prompt);
  post(codexTaskDir(taskId), { type: "gate", turnId, hookPid: process.pid, likeOurs });
  const answer = await awaitAnswer(input);
  if (!answer) appendEvent(codexTaskDir(taskId), { event: "gate-unanswered", turnId });
  const expired = Date.now() > expiresAtMs + PATIENCE_MS;
  const language = currentLanguage();
  if (answer ? answer.verdict === "block" : expired) {
    return likeOurs ? describeWithdrawn(language) : HELD_WORDS[language][answer?.setAside ? "setAside" : "startedAgain"];
  }
  return answer?.finishFirst ? { context: describeUnfinishedWork(language) } : null;
}
var explainInterrupt = ({ taskId, turnId }) => ({
  warning: HELD_WORDS[currentLanguage()][keptPrompt(taskId, turnId) === null ? "lost" : "putBack"]
});

// src/hosts/codex/hooks/lazy-handlers.ts
var NOTIFIER_WAIT_MS = 2 * SECOND_MS;
function reportUnwatched(error, { taskId, cwd }) {
  reportStorageTrouble(error, { host: CODEX, id: taskId, cwd, queued: 0 });
  setTimeout(() => process.exit(0), NOTIFIER_WAIT_MS).unref();
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  answerChatCommand,
  decidePrompt,
  explainInterrupt,
  reportUnwatched
});
