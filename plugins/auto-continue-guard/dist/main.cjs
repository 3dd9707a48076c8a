"use strict";
if (!process.getBuiltinModule) return require("./old-node.cjs");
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
        return new Promise(function(resolve5, reject) {
          isexe(path, options || {}, function(er, is) {
            if (er) {
              reject(er);
            } else {
              resolve5(is);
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
      const step = (i) => new Promise((resolve5, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve5(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve5(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve5, reject) => {
        if (ii === pathExt.length)
          return resolve5(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
          if (!er && is) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve5(p + ext);
          }
          return resolve5(subStep(p, i, ii + 1));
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
    function parse3(command2, args, options) {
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
    module2.exports = parse3;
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
    var parse3 = require_parse();
    var enoent = require_enoent();
    function spawn2(command2, args, options) {
      const parsed = parse3(command2, args, options);
      const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync(command2, args, options) {
      const parsed = parse3(command2, args, options);
      const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);
      result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);
      return result;
    }
    module2.exports = spawn2;
    module2.exports.spawn = spawn2;
    module2.exports.sync = spawnSync;
    module2.exports._parse = parse3;
    module2.exports._enoent = enoent;
  }
});

// node_modules/read-cmd-shim/lib/index.js
var require_lib = __commonJS({
  "node_modules/read-cmd-shim/lib/index.js"(exports2, module2) {
    var fs = require("fs");
    var { promisify } = require("util");
    var { readFileSync: readFileSync7 } = fs;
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
      const contents = readFileSync7(path);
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
    var { join: join25, delimiter: delimiter2, sep, posix } = require("path");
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
      return prefix + join25(pathPart, cmd);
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
      readCmdShim: () => require_lib(),
      which: () => require_lib2()
    };
  }
});

// src/entries/claude-guard-jobs.ts
var import_consumers = require("node:stream/consumers");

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
// @__NO_SIDE_EFFECTS__
function getDotPath(issue) {
  if (issue.path) {
    let key = "";
    let separator = "";
    for (const item of issue.path) if (typeof item.key === "string" || typeof item.key === "number") {
      key += `${separator}${item.key}`;
      separator = ".";
    } else return null;
    return key;
  }
  return null;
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
function parseJson(config$1, message$1) {
  return {
    kind: "transformation",
    type: "parse_json",
    reference: parseJson,
    config: config$1,
    message: message$1,
    async: false,
    "~run"(dataset, config$2) {
      try {
        dataset.value = JSON.parse(dataset.value, this.config?.reviver);
      } catch (error) {
        if (error instanceof Error) {
          _addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
          dataset.typed = false;
        } else throw error;
      }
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

// src/hosts/claude/guard/jobs.ts
var import_node_path26 = require("node:path");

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

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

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
var commandOf = (verb, ...operands) => ({
  verb,
  operands,
  options: []
});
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
var SENTENCE_WORD = /^(the|this|that|it|its|me|my|i|you|is|are|was|has|does|did|not|no|never|should|can|cannot|will|\w+n['\u2019]t|to|with|for|from|and|then|but|or|if|when|why|what|how|again|please|nothing|everything|wrong|slow|stuck|broken?|fails?|(fail|work|hang|crash)(s|e[sd]|ing))$/;
var SENTENCE_SIGN = /[\u4e86\u5417\u5462\u554a\u4e48\u6ca1\u5565,\u3002]|\u4e0d[\u4e86\u80fd\u884c\u8d77\u751f\u597d\u5bf9\u4f1a\u5de5\u7ba1\u8981\u662f]|\u5982\u4f55|\u4e3a\u4f55|\u5931\u8d25|[\u65e0\u5931]\u6548|[\u62a5\u51fa]\u9519|\u6709\u95ee\u9898|[\u4e4b\u4ee5\u7136]\u540e|\u5e2e\u6211|[\d\u4e00\u4e24\u4e09\u51e0]\u6b21|[\u4e00-\u9fff]{13}/;
var CLOSING = /[\s.!?;,\u3002\uff01\uff1f\uff1b\uff0c\u2026`*]{1,9}$/;
var SHELL_OPERATOR = /^(&&?|\|\|?|<|\d?>.*)$/;
var folded = (text2) => text2.replace(/[\uff01-\uff5e]/g, (char) => char.normalize("NFKC")).replace(/[\u2010-\u2015\u2212\u30fc]/g, "-").replace(/[^\S\n]/g, " ").replace(/[A-Z]/g, (char) => char.toLowerCase());
var unquoted = (text2) => text2.trim().replace(/^(["'`*_]{1,3})(.*)\1[.!?\u3002\uff01]?$|^[\u201c\u2018\u201e\u00ab\u300c\u300e\u300a\u3010(](.*)[\u201d\u2019\u201c\u00bb\u300d\u300f\u300b\u3011)][.!?\u3002\uff01]?$/s, "$2$3").trim();
var wordsOf = (line) => line.replace(/(^|\s)# .*$/, "").match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|[\u201c\u300c][^\u201d\u300d]*[\u201d\u300d]|\S+/g) ?? [];
var isOption = (word3) => /^--?[a-z-]/.test(folded(word3));
var isPath = (word3) => /[\\/]/.test(word3);
function isSentenceWord(word3) {
  const bare = folded(word3).replace(CLOSING, "");
  return unquoted(word3) === word3 && !isPath(word3) && (SENTENCE_WORD.test(bare) || SENTENCE_SIGN.test(bare));
}
var resembles = (word3, meant) => Math.abs(word3.length - meant.length) <= 1 && (distance(word3, meant) <= 1 || [...word3].sort().join("") === [...meant].sort().join(""));
var resemblesPush = (word3) => resembles(word3, "push") || /^(push\W?)?ad+(push)?$|^\u63a8\u9001(?![\u5230\u81f3\u7ed9])|\u6dfb\u52a0(\u63a8\u9001)?$/.test(word3);
function holdsPushAddress(text2) {
  const line = folded(text2);
  if (line.match(/(?<![\w.-])[\w.-]+(?=\/\S)/g)?.some(serviceAt)) return true;
  const start = line.search(/[a-z]{0,5}:\/\//);
  const before = wordsOf(line.slice(0, start));
  if (start === -1) return false;
  if (before.some(isSentenceWord)) return before.length <= 4 && before.slice(0, 2).every(resemblesPush);
  return wordsOf(line).length === 1 || /\s-+(type|secret)\b/.test(line) || before.slice(0, 3).some(resemblesPush);
}
function splitVerb(text2, spellings) {
  const line = folded(text2);
  let [found, length] = [null, 0];
  for (const [pattern, verb, argument = ""] of spellings) {
    const name = pattern.replace(/ (\?)?/g, (_, optional2) => optional2 ? " *" : " +");
    const end = "(\u4E00\u4E0B|\u5427)?([:,]?(?=\\s)|(?=[.!?;,\u3002\u2026~_`*\"'\u201D\u300D]*$)|(?<=[^ -~])(?=[\\w<[]))";
    const match = new RegExp(`^(please |\u8BF7)?-* ?(${name})${end}`).exec(line)?.[0] ?? "";
    if (match.length <= length) continue;
    length = match.length;
    found = { verb, rest: `${argument} ${text2.slice(length).replace(/^[.!?;,\u3002\uff01\uff1f\uff1b\uff0c\u2026~_`*"'\u201d\u300d]+$/, "")}`.trimEnd() };
  }
  return found;
}
function readSetting(rest) {
  const [, key = "", value = ""] = /^\s*([^\s=]*)\s*=?\s*(.*)$/s.exec(rest) ?? [];
  const operands = [key, unquoted(value)].filter(Boolean);
  return [commandOf("config set", ...operands), isSentenceWord(key) || /^[^'[{].*\n/.test(value)];
}
function readPush(rest) {
  const words = wordsOf(rest.replace(/[.\u3002!\uff01]$/, ""));
  const operands = words.slice(0, [...words, "--"].findIndex(isOption));
  const fits = operands.length <= 1 || /^(add|remove)$/i.test(operands[0] ?? "");
  return [commandOf("push", ...words), !holdsPushAddress(`push ${rest}`) && (!fits || operands.some(isSentenceWord))];
}
function readArguments(verb, rest) {
  if (verb === "config set") return readSetting(rest);
  if (verb === "push") return readPush(rest);
  const usage = terminal_commands_default[verb];
  const takesCommandLine = usage.includes("<command...>");
  const words = wordsOf(rest.replace(CLOSING, "").replace(/[,\uff0c]? (please|now|\u4e00\u4e0b|\u5427)$/i, ""));
  const [operands, options] = [[], []];
  for (let word3 = words.shift(); word3 !== void 0; word3 = words.shift()) {
    if (word3 === "--" && takesCommandLine || SHELL_OPERATOR.test(word3) && !isSentenceWord(words[0] ?? "")) {
      options.push(word3);
      break;
    }
    if (!isOption(word3)) operands.push(word3);
    else options.push(folded(word3.replace(/^[\u2014\u2013]/, "--")).replace(/=.*/, ""));
    if (usage.includes(`${word3} <`)) words.shift();
  }
  const isOnePath = [operands[0], operands[operands.length - 1]].every((word3) => word3 && isPath(word3));
  const joined = isOnePath ? [operands.join(" ")] : operands;
  const command2 = { verb, operands: joined.map(unquoted), options };
  if (takesCommandLine) return [command2, !/^$|(^|[\\/])(codex|claude)(\.\w+)?$/.test(operands[0] ?? "")];
  const fits = joined.length <= operandCount(verb) || joined.length === 1 && /^[!-~]+$/.test(joined[0] ?? "");
  return [command2, !fits || operands.some(isSentenceWord) || rest.includes("\n")];
}
var operandCount = (verb) => terminal_commands_default[verb].split(/(?:^| )-/)[0]?.match(/\S+/g)?.length ?? 0;
var TERMINAL_VERBS = Object.keys(terminal_commands_default);
function readCommand(text2) {
  const found = splitVerb(text2, [...SPELLINGS, ...TERMINAL_VERBS.map((verb) => [verb, verb])]);
  return found && readArguments(found.verb, found.rest);
}
function readLeadingCommand(text2) {
  const found = splitVerb(text2, SPELLINGS);
  return found && /^(off|--all)?$/.test(found.rest) ? readArguments(found.verb, found.rest)[0] : null;
}
function isMistyped(text2) {
  const [word3 = "", ...rest] = wordsOf(folded(text2).replace(CLOSING, ""));
  const isSlipFor = (verb) => resembles(word3, verb) && !new RegExp(`^${verb}[sd\\W]?$`).test(word3);
  return TERMINAL_VERBS.some(
    (verb) => verb.length > 3 && isSlipFor(verb) && readCommand([verb, ...rest].join(" "))?.[1] === false
  );
}
function loneWord(text2) {
  const word3 = folded(text2).replace(CLOSING, "");
  return /^([\w-]{1,40}|[^ -~]{1,2})$/.test(word3) && !isSentenceWord(word3) ? word3 : null;
}

// src/core/chat-command.ts
var HEAD_LENGTH = 200;
var MAX_LENGTH = 2e4;
var CHINESE_NAME = "\u81EA\u52A8\u7EE7\u7EED";
var LEAD_IN = /^((ps )?[a-z]:\\[^>]*>|\S*[$%>\u276f] )?[\s/$"'`*_\u201c\u300c]*(please |\u8bf7)?$/;
function asTyped(message2) {
  const text2 = message2.trim().slice(0, MAX_LENGTH).replace(/[\u200b-\u200f\u2060\ufeff\r]/g, "").replace(/^(?:```+|~~~+)(?:\w* *\n|(?:sh|bash|text) )(.*?)(?:```|~~~)?$/s, "$1").replace(/ \\\n/g, " ").replace(/(\b[a-z]:\\.*)|\\([-_*[\]()<>#&~.!+=|])/gi, "$1$2");
  return unquoted(unquoted(text2));
}
function splitAtName(text2) {
  const head = folded(text2.slice(0, HEAD_LENGTH));
  for (const { 1: name = "", index } of head.matchAll(
    /(?=((?<![a-z])[a-z]{3,5}[ _-]*[a-z]{6,9}(?![a-z])|\u81ea\u52a8\u7ee7\u7eed))/g
  )) {
    const isOurs = name === CHINESE_NAME || distance(name.replace(/[ _-]/g, ""), "autocontinue") <= 2;
    if (isOurs && !/[ds]$/.test(name))
      return {
        before: head.slice(0, index),
        name,
        after: text2.slice(index + name.length).replace(/^\.(cjs|cmd)\b/, "")
      };
  }
  return null;
}
function commandAfter(name, after, polite) {
  const text2 = after.replace(/^[\s:\uff1a,\uff0c`*"'\u201c\u300c]+/, "");
  const [command2, isSentence] = readCommand(text2) ?? [];
  const carriesOn = name === CHINESE_NAME ? /^(\s*[,\uff0c]|\s*\u7ee7\u7eed|\u68c0\u67e5|\s*\u68c0\u67e5 \S)/.test(after) : /^[,\uff0c]/.test(after) && !!command2?.operands.length;
  if (command2 && !isSentence && !carriesOn) return command2;
  if (holdsPushAddress(text2)) return commandOf("stray-address");
  if (command2 || polite || name === CHINESE_NAME || /^[\w.-]/.test(after)) return null;
  if (/^[\s?!\u3002\uff01\uff1f]*$/.test(text2)) return commandOf("help");
  if (isMistyped(text2)) return commandOf("unknown", folded(text2).match(/[\w-]+/)?.[0] ?? "");
  const word3 = /^auto[_-]?continue$/.test(name) && loneWord(text2);
  return word3 ? commandOf("unknown", word3) : null;
}
function commandIn(text2) {
  const found = splitAtName(text2);
  if (!found) return null;
  const { before, name, after } = found;
  if (LEAD_IN.test(before)) return commandAfter(name, after, /please|\u8bf7/.test(before));
  const carriesOn = /\u7ee7\u7eed|[,.;!\u3002\u3001]/.test(before);
  return /^[.!\u3002\uff01]*$/.test(after) && !carriesOn ? readLeadingCommand(before.trim()) : null;
}
function quotesPushCommand(text2) {
  for (let found = splitAtName(text2); found; found = splitAtName(found.after)) {
    const line = folded(found.after.slice(0, HEAD_LENGTH)).trim();
    if (line.split(/\s+/, 3).some(resemblesPush) && holdsPushAddress(line)) return true;
  }
  return false;
}
function chatCommandOf(message2) {
  if (!/auto|contin|[\uff41\uff21]|\u81ea\u52a8\u7ee7\u7eed/i.test(message2.trimStart().slice(0, HEAD_LENGTH))) return null;
  const text2 = asTyped(message2);
  const lines = text2.split("\n").filter((line) => !/^\s*(# .*)?$/.test(line));
  if (lines.length > 1 && lines.every((line) => commandIn(unquoted(line)))) return commandOf("several");
  return commandIn(text2) ?? (quotesPushCommand(text2) ? commandOf("stray-address") : null);
}
function slashCommandOf(args) {
  const text2 = asTyped(args);
  if (!text2) return commandOf("menu");
  const [command2, isSentence] = readCommand(text2) ?? [];
  if (command2?.verb === "retry" || command2?.verb === "cancel")
    return isSentence && command2.operands.length > 1 ? { ...command2, operands: [command2.operands.join(" ")] } : command2;
  if (command2 && !isSentence) return command2;
  const pasted = chatCommandOf(args);
  if (pasted || holdsPushAddress(text2)) return pasted ?? commandOf("stray-address");
  return command2 ?? commandOf("unknown", folded(text2).match(/^[^\s:/]{0,40}/)?.[0] ?? "");
}

// src/core/windows.ts
function windowName(minutes) {
  if (minutes === 300 || minutes === 299) return "5-hour";
  if (minutes === 10080 || minutes === 10079) return "weekly";
  return null;
}

// src/core/guard.ts
var FRESH_MS = 7 * MINUTE_MS;
var SKEW_MS = 5 * MINUTE_MS;
var MAX_HOLD_MS = 10249 * MINUTE_MS;
var isFresh = (reading, nowMs) => nowMs - reading.atMs <= FRESH_MS && reading.atMs <= nowMs + MINUTE_MS;
function thresholdOf(window, settings) {
  if (window === "weekly") return settings["guard.weeklyThresholdPercent"];
  return window === "5-hour" ? settings["guard.thresholdPercent"] : null;
}
function guardedWindows(reading, settings, nowMs, sinceMs) {
  if (!reading || !isFresh(reading, nowMs)) return [];
  return reading.windows.flatMap(({ usedPercent, minutes, resetsAtMs }) => {
    const window = windowName(minutes);
    if (!window || thresholdOf(window, settings) === null || resetsAtMs === null || resetsAtMs <= sinceMs) return [];
    return resetsAtMs - nowMs > (minutes ?? 0) * MINUTE_MS + SKEW_MS ? [] : [{ window, usedPercent, resetsAtMs }];
  });
}
function windowsToWrapUp(reading, settings, nowMs) {
  const percent = settings["guard.wrapUpPercent"];
  return guardedWindows(reading, settings, nowMs, nowMs).filter(
    ({ usedPercent }) => percent !== null && usedPercent >= percent
  );
}
function guardBlock(reading, settings, nowMs, sinceMs = nowMs) {
  let block = null;
  for (const near of guardedWindows(reading, settings, nowMs, sinceMs)) {
    const untilMs = near.resetsAtMs + settings["guard.bufferSeconds"] * SECOND_MS;
    const isReached = near.usedPercent >= (thresholdOf(near.window, settings) ?? 0);
    if (isReached && untilMs > (block?.untilMs ?? nowMs)) block = { ...near, untilMs };
  }
  return block;
}
var SLEEP_GAP_MS = 10 * SECOND_MS;
function guardWait(sinceMs, polled = true) {
  if (!polled) {
    return (latest, settings, nowMs) => {
      const stands = latest && (isFresh(latest, sinceMs) || latest.atMs > sinceMs && latest.atMs <= nowMs);
      return stands ? guardBlock({ ...latest, atMs: nowMs }, settings, nowMs, sinceMs) : null;
    };
  }
  let [askedAtMs, wokeAtMs] = [sinceMs, Number.NEGATIVE_INFINITY];
  let kept = null;
  return (latest, settings, nowMs) => {
    if (nowMs - askedAtMs > SLEEP_GAP_MS) wokeAtMs = nowMs;
    askedAtMs = nowMs;
    const justWoke = nowMs - wokeAtMs <= FRESH_MS;
    if (!justWoke || latest && latest.atMs >= (kept?.atMs ?? 0)) kept = latest;
    return guardBlock(kept && { ...kept, atMs: Math.max(kept.atMs, wokeAtMs) }, settings, nowMs, sinceMs);
  };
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

// src/messages/waits.ts
var WINDOW_WORDS = {
  en: { "5-hour": "5-hour window", weekly: "weekly window" },
  "zh-CN": { "5-hour": "5 \u5C0F\u65F6\u7A97\u53E3", weekly: "\u6BCF\u5468\u7A97\u53E3" }
};
var en = {
  limit: (agent, window) => `${agent} ${window ? `${window === "weekly" ? "weekly" : "5h"} ` : ""}usage limit reached`,
  retry: (agent, transient) => `${agent} ${transient ? "request failed" : "was rate limited"}`,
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
var WORDS = {
  en,
  "zh-CN": {
    limit: (agent, window) => `${agent} \u5DF2\u8FBE\u5230${window ? window === "weekly" ? "\u6BCF\u5468" : " 5 \u5C0F\u65F6" : ""}\u7528\u91CF\u4E0A\u9650`,
    retry: (agent, transient) => `${agent} ${transient ? "\u8BF7\u6C42\u5931\u8D25" : "\u88AB\u9650\u6D41"}`,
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
function describeGuardWait({ untilMs, window, usedPercent, paused }, nowMs, language, timeZone) {
  const words = WORDS[language];
  const at = nowMs >= untilMs ? null : clockText(untilMs, nowMs, language, false, timeZone);
  const left = durationText(untilMs - nowMs, language);
  const headline = words.headline(words.guard, paused ? words.guardInPause : words.taskGoes(at));
  return {
    headline,
    detail: window && usedPercent ? words.used(WINDOW_WORDS[language][window], Math.round(usedPercent)) : words.onItsOwn,
    timeLeft: paused ? null : at && left,
    short: paused ? words.heldShort.pause : words.short(at),
    long: paused ? headline : `${words.guard} \xB7 ${words.long(at, left)}`,
    credits: null
  };
}

// src/messages/guard.ts
var en2 = {
  title: (agent) => `${agent} is waiting for its quota`,
  blocked: (window, percent, at, left) => `The ${window} is ${percent}% used. Waiting until ${at} (in ${left}).`,
  howTo: 'To go on now, send "auto-continue bypass" in another task, or run "auto-continue guard bypass".',
  wrapUpTitle: (agent) => `${agent} is nearing its usage limit`,
  wrapUp: (window, percent, at) => `The ${window} is ${percent}% used, and resets at ${at}. Running tasks are asked to leave their work in a sound state, and carry on.`,
  pace: (at) => `at this pace, out at ${at}`,
  named: (text2) => `Quota guard: ${text2}`,
  ofAgent: (agent, text2) => `${agent}: ${text2}`,
  cancelledPrompt: "You called off this automatic continuation, so it did not run.",
  cancelledTool: "The user cancelled this automatic continuation. Call no more tools, and end your turn now.",
  holding: (count2, at) => `Holding ${count2} ${count2 === 1 ? "task" : "tasks"} until ${at}.`,
  open: "Open: nothing waits.",
  unknown: "No fresh reading: nothing waits.",
  inactive: 'The guard is not running, so nothing waits. "auto-continue doctor" says why.',
  off: "Turned off: nothing waits.",
  bypassed: (at) => `Bypassed until ${at}.`,
  bypassEnded: "The guard is on again.",
  observer: (running) => `The observer is ${running ? "running" : "not running"}.`,
  lastError: (detail) => `The last read failed: ${detail}`,
  installed: (path) => `The guard's hooks are in ${path}. Approve them with /hooks in Codex.`,
  uninstalled: (path) => `The guard's hooks are not in ${path}.`
};
var GUARD_WORDS = {
  en: en2,
  "zh-CN": {
    title: (agent) => `${agent} \u6B63\u5728\u7B49\u5F85\u989D\u5EA6\u91CD\u7F6E`,
    blocked: (window, percent, at, left) => `${window}\u5DF2\u7528 ${percent}%\uFF0C\u7B49\u5F85\u81F3 ${at}\uFF08\u8FD8\u6709 ${left}\uFF09\u3002`,
    howTo: "\u5982\u9700\u7ACB\u5373\u7EE7\u7EED\uFF0C\u8BF7\u5728\u53E6\u4E00\u4E2A\u4EFB\u52A1\u4E2D\u53D1\u9001 auto-continue bypass\uFF0C\u6216\u8FD0\u884C auto-continue guard bypass\u3002",
    wrapUpTitle: (agent) => `${agent} \u7684\u989D\u5EA6\u5373\u5C06\u7528\u5B8C`,
    wrapUp: (window, percent, at) => `${window}\u5DF2\u7528 ${percent}%\uFF0C\u5C06\u4E8E ${at} \u91CD\u7F6E\u3002\u6B63\u5728\u8FD0\u884C\u7684\u4EFB\u52A1\u4F1A\u88AB\u63D0\u9192\u5148\u628A\u624B\u5934\u7684\u5DE5\u4F5C\u6536\u62FE\u59A5\u5F53\uFF0C\u518D\u7EE7\u7EED\u3002`,
    pace: (at) => `\u7167\u6B64\u901F\u5EA6\u5C06\u4E8E ${at} \u7528\u5B8C`,
    named: (text2) => `\u989D\u5EA6\u5B88\u536B\uFF1A${text2}`,
    ofAgent: (agent, text2) => `${agent}\uFF1A${text2}`,
    cancelledPrompt: "\u4F60\u5DF2\u53D6\u6D88\u8FD9\u6B21\u81EA\u52A8\u7EE7\u7EED\uFF0C\u56E0\u6B64\u5B83\u6CA1\u6709\u8FD0\u884C\u3002",
    cancelledTool: "\u7528\u6237\u5DF2\u53D6\u6D88\u8FD9\u6B21\u81EA\u52A8\u7EE7\u7EED\u3002\u4E0D\u8981\u518D\u8C03\u7528\u4EFB\u4F55\u5DE5\u5177\uFF0C\u7ACB\u5373\u7ED3\u675F\u672C\u56DE\u5408\u3002",
    holding: (count2, at) => `\u6B63\u6682\u7F13 ${count2} \u4E2A\u4EFB\u52A1\uFF0C\u76F4\u5230 ${at}\u3002`,
    open: "\u989D\u5EA6\u5145\u8DB3\uFF0C\u65E0\u9700\u7B49\u5F85\u3002",
    unknown: "\u6CA1\u6709\u6700\u65B0\u8BFB\u6570\uFF0C\u4E0D\u4F1A\u7B49\u5F85\u3002",
    inactive: "\u5B88\u536B\u672A\u8FD0\u884C\uFF0C\u4E0D\u4F1A\u7B49\u5F85\u3002\u8FD0\u884C auto-continue doctor \u53EF\u67E5\u770B\u539F\u56E0\u3002",
    off: "\u5DF2\u5173\u95ED\uFF0C\u4E0D\u4F1A\u7B49\u5F85\u3002",
    bypassed: (at) => `\u5DF2\u8DF3\u8FC7\u5B88\u536B\uFF0C\u76F4\u5230 ${at}\u3002`,
    bypassEnded: "\u5B88\u536B\u5DF2\u6062\u590D\u3002",
    observer: (running) => `\u89C2\u5BDF\u8FDB\u7A0B${running ? "\u6B63\u5728\u8FD0\u884C" : "\u672A\u8FD0\u884C"}\u3002`,
    lastError: (detail) => `\u4E0A\u6B21\u8BFB\u53D6\u5931\u8D25\uFF1A${detail}`,
    installed: (path) => `\u5B88\u536B\u7684\u94A9\u5B50\u5DF2\u5199\u5165 ${path}\u3002\u8BF7\u5728 Codex \u4E2D\u7528 /hooks \u6279\u51C6\u3002`,
    uninstalled: (path) => `${path} \u4E2D\u5DF2\u6CA1\u6709\u5B88\u536B\u7684\u94A9\u5B50\u3002`
  }
};
function describeBlock({ window, usedPercent, untilMs }, nowMs, language, timeZone) {
  const [at, left] = [clockText(untilMs, nowMs, language, false, timeZone), durationText(untilMs - nowMs, language)];
  return GUARD_WORDS[language].blocked(WINDOW_WORDS[language][window], Math.round(usedPercent), at, left);
}
function describeWrapUp({ window, usedPercent, resetsAtMs }, nowMs, language) {
  const at = clockText(resetsAtMs, nowMs, language);
  return GUARD_WORDS[language].wrapUp(WINDOW_WORDS[language][window], Math.round(usedPercent), at);
}

// src/core/plain.ts
var plain = (text2) => text2.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\uFFFD");
var plainLines = (text2) => text2.split("\n").map(plain).join("\n");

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
    backslashes: String.raw`JSON \u4e2d\u7684\u53cd\u659c\u6760\u8868\u793a\u8f6c\u4e49\uff0c\u8def\u5f84\u8bf7\u5199\u6210 "C:\\Users\\me" \u6216 "C:/Users/me"`,
    tooLarge: "\u6587\u4EF6\u8D85\u8FC7 64 KiB",
    encoding: "\u6587\u4EF6\u4E0D\u662F UTF-8 \u7F16\u7801\uFF08\u8BF7\u53E6\u5B58\u4E3A UTF-8\uFF0C\u4E0D\u8981\u7528 ANSI \u6216 GBK\uFF09",
    unreadable: (error) => `\u65E0\u6CD5\u8BFB\u53D6\u6587\u4EF6\uFF08${error}\uFF09`,
    paused: "\u4FEE\u597D\u4E4B\u524D\u81EA\u52A8\u7EE7\u7EED\u5904\u4E8E\u6682\u505C\u72B6\u6001\uFF0C\u7B49\u5F85\u4F1A\u4FDD\u7559",
    join: (...parts) => parts.filter(Boolean).join("\uFF1B")
  }
};
var describeProblem = ({ cause }, language) => cause(SETTING_WORDS[language]);

// src/store/channel-health.ts
var import_node_path3 = require("node:path");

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
function writeAtomically(path, text2) {
  const temporary = `${path}.${process.pid}.tmp`;
  makeDir((0, import_node_path.dirname)(path));
  try {
    (0, import_node_fs.writeFileSync)(temporary, text2, { mode: FILE_MODE });
    replace(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}
function createExclusively(path, text2) {
  try {
    (0, import_node_fs.writeFileSync)(path, text2, { flag: "wx", mode: FILE_MODE });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}
function writeJson(path, value) {
  writeAtomically(path, `${JSON.stringify(value)}
`);
}
function readJson(path) {
  const text2 = unlessMissing(() => (0, import_node_fs.readFileSync)(path, "utf8"), void 0);
  try {
    return text2 === void 0 ? void 0 : JSON.parse(text2);
  } catch {
    return null;
  }
}

// src/store/paths.ts
var import_node_path2 = require("node:path");
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var settingsPath = () => (0, import_node_path2.resolve)(process.env.AUTO_CONTINUE_CONFIG || (0, import_node_path2.join)(homeDir(), ".config", "auto-continue", "config.json"));
var pausePath = () => (0, import_node_path2.join)((0, import_node_path2.dirname)(settingsPath()), "paused.json");
var tasksDir = (host) => (0, import_node_path2.join)(host.dataDir(), "tasks");
var isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
function taskDir(host, id) {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return (0, import_node_path2.join)(tasksDir(host), id);
}
var isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";

// src/store/read-stored.ts
function readStored(path, schema) {
  const result = safeParse(schema, readJson(path));
  return result.success ? result.output : null;
}

// src/store/channel-health.ts
var FailureSchema = object({
  version: literal(1),
  kind: picklist(["refused", "redirect", "unexpected", "too-large", "timeout", "network", "proxy", "program"]),
  detail: string(),
  atMs: number()
});
function channelId(channel) {
  const text2 = JSON.stringify(typeof channel === "object" && "url" in channel ? channel.url : channel);
  return [...text2].reduce((sum, char) => Math.imul(sum, 131) + char.charCodeAt(0) >>> 0, 0).toString(16);
}
var failurePath = (channel) => (0, import_node_path3.join)((0, import_node_path3.dirname)(settingsPath()), "failing", `${channelId(channel)}.json`);
function noteAttempt(channel, failure, atMs) {
  try {
    if (failure) writeJson(failurePath(channel), { version: 1, kind: failure.kind, detail: failure.detail, atMs });
    else removeFile(failurePath(channel));
  } catch {
  }
}

// src/store/claims.ts
var import_node_path4 = require("node:path");
var KEPT_CLAIMS = 16;
var fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);
var claimsDir = (taskDir2) => (0, import_node_path4.join)(taskDir2, "claims");
var claimPath = (taskDir2, turnId) => (0, import_node_path4.join)(claimsDir(taskDir2), `${fileNameOf(turnId)}.json`);
function claim(taskDir2, turnId) {
  const dir = claimsDir(taskDir2);
  makeDir(dir);
  const older = listDir(dir).map((name) => ({ name, atMs: statOf((0, import_node_path4.join)(dir, name))?.mtimeMs ?? 0 })).sort((a, b) => b.atMs - a.atMs);
  if (!createExclusively(claimPath(taskDir2, turnId), '{"version":1}\n')) return false;
  for (const { name } of older.slice(KEPT_CLAIMS)) removeFile((0, import_node_path4.join)(dir, name));
  return true;
}

// src/store/notice-bursts.ts
var import_node_fs2 = require("node:fs");
var import_node_path5 = require("node:path");
var BURST_MS = 10 * MINUTE_MS;
var TASKS_TOLD = 3;
var ATTEMPT_MS = 30 * SECOND_MS;
var MAX_BYTES = 64 * 1024;
var logPath = () => (0, import_node_path5.join)((0, import_node_path5.dirname)(settingsPath()), "notified.log");
var asked = 0;
function append(line) {
  try {
    makeDir((0, import_node_path5.dirname)(logPath()));
    if ((statOf(logPath())?.size ?? 0) > MAX_BYTES) removeFile(logPath());
    (0, import_node_fs2.appendFileSync)(logPath(), `${line}
`, { mode: FILE_MODE });
  } catch {
  }
}
function readLines() {
  try {
    return (0, import_node_fs2.readFileSync)(logPath(), "utf8").split("\n");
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
var import_node_fs4 = require("node:fs");
var import_node_path7 = require("node:path");

// src/store/settings.ts
var import_node_fs3 = require("node:fs");
var import_node_path6 = require("node:path");

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text2, ignoreTrivia = false) {
  const len = text2.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count2, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count2 || !exact) {
      let ch = text2.charCodeAt(pos);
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
    if (text2.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text2.length && text2.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text2.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text2.length && (text2.charCodeAt(pos) === 69 || text2.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text2.length && text2.charCodeAt(pos) === 43 || text2.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
        pos++;
        while (pos < text2.length && isDigit(text2.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text2.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text2.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text2.charCodeAt(pos);
      if (ch === 34) {
        result += text2.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text2.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text2.charCodeAt(pos++);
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
          result += text2.substring(start, pos);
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
    let code = text2.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text2.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text2.charCodeAt(pos) === 10) {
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
        if (text2.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text2.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text2.substring(start, pos);
          return token = 12;
        }
        if (text2.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text2.charCodeAt(pos);
            if (ch === 42 && text2.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text2.charCodeAt(pos) === 10) {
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
          value = text2.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text2.charCodeAt(pos))) {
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
          code = text2.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text2.substring(tokenOffset, pos);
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
function parseTree(text2, errors = [], options = ParseOptions.DEFAULT) {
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
  visit(text2, visitor, options);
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
function visit(text2, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text2, false);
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
  function parseString(isValue) {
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
    parseString(false);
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
  function parseArray() {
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
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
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
var isWebAddress = (text2) => /^https?:\/\/[^\s\u2026]+$/i.test(text2) && URL.canParse(text2);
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
      transform((text2) => text2.includes("://") ? text2 : `http://${text2}`),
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
  conflict: ({ status, text: text2 }) => status || text2 ? null : (words) => words.needsStatusOrText,
  place: (words, number2, cause) => words.inRule(number2, cause)
};
var checkUserRules = (value) => checkList(RULES, value);

// src/core/settings/schema.ts
var quotedNumber = pipe(string(), trim(), decimal(), transform(Number));
var lowerCase = pipe(string(), trim(), toLowerCase());
var quotedBoolean = pipe(
  lowerCase,
  picklist(["true", "false"]),
  transform((text2) => text2 === "true")
);
var boolean2 = union([boolean(), quotedBoolean]);
function range(fallback, min, max) {
  const schema = pipe(union([number(), quotedNumber]), minValue(min), maxValue(max));
  return { schema, expected: (words) => words.number(min, max), default: fallback };
}
function count(fallback) {
  const schema = pipe(range(fallback, 0, 100).schema, integer());
  return { schema, expected: (words) => words.wholeNumber(0, 100), default: fallback };
}
function choice(options) {
  const spelling = (text2) => options.find((option) => option.toLowerCase() === text2);
  const schema = pipe(lowerCase, transform(spelling), nonOptional(optional(picklist(options))));
  return { schema, expected: (words) => words.oneOf(options), default: options[0] };
}
function message(fallback) {
  const schema = pipe(string(), regex(/\S/), maxLength(4e3));
  return { schema, expected: (words) => words.text(4e3), default: fallback };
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
var hasLostBackslash = (text2) => typeof text2 === "string" && new RegExp("^[a-z]:.*\\p{Cc}", "iu").test(text2);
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
function syntaxError({ error, offset, length }, text2) {
  const line = text2.slice(0, offset).split("\n").length;
  const token = text2.slice(offset, offset + length);
  return unreadableSettings(
    (words) => words.join(words.notJson(printParseErrorCode(error), line), token.includes("\\") && words.backslashes),
    MAY_BE_SECRET.test(text2) ? void 0 : token.slice(0, 20)
  );
}
function parseSettings(text2) {
  const errors = [];
  const tree = parseTree2(text2, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return syntaxError(errors[0], text2);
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

// src/messages/language.ts
function chooseLanguage(setting, locale) {
  if (setting !== "auto") return setting;
  return /^zh/i.test(locale) ? "zh-CN" : "en";
}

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
function decodeLatin1(arr, start = 0, stop = arr.length) {
  start |= 0;
  stop |= 0;
  const total = stop - start;
  if (total === 0) return "";
  if (useLatin1atob && total >= 256 && total < 1e8 && arr.toBase64 === web64 && arr.BYTES_PER_ELEMENT === 1) {
    const sliced2 = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
    return atob(sliced2.toBase64());
  }
  if (total > maxFunctionArgs) {
    let prefix = "";
    for (let i = start; i < stop; ) {
      const i1 = Math.min(stop, i + maxFunctionArgs);
      prefix += String.fromCharCode.apply(String, arr.subarray(i, i1));
      i = i1;
    }
    return prefix;
  }
  const sliced = start === 0 && stop === arr.length ? arr : arr.subarray(start, stop);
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
  const text2 = legacyHookDecode(bytes, "utf-8");
  return text2.includes("\uFFFD") || text2.includes("\0") ? null : text2;
}

// src/store/settings.ts
var MAX_BYTES2 = 64 * 1024;
var CopySchema = object({ version: literal(1), text: string() });
var cache;
var UnreadableSettings = class extends Error {
};
var whyUnreadable = (error) => (words) => error instanceof UnreadableSettings ? words[error.message] : words.unreadable(errorText(error));
function readSettingsText(path) {
  if ((0, import_node_fs3.statSync)(path).size > MAX_BYTES2) throw new UnreadableSettings("tooLarge");
  const text2 = decodeUserFile((0, import_node_fs3.readFileSync)(path));
  if (text2 === null) throw new UnreadableSettings("encoding");
  return text2;
}
var copyPath = () => (0, import_node_path6.join)((0, import_node_path6.dirname)(settingsPath()), "last-read", "settings.json");
function readCopy() {
  try {
    return readStored(copyPath(), CopySchema)?.text ?? "";
  } catch {
    return "";
  }
}
function keepCopy(text2) {
  try {
    if (text2 === readCopy()) return;
    if (text2) {
      writeAtomically((0, import_node_path6.join)((0, import_node_path6.dirname)(copyPath()), ".gitignore"), "*\n");
      writeJson(copyPath(), { version: 1, text: text2 });
    } else removeFile(copyPath());
  } catch {
  }
}
var withLastRead = ({ problems }) => ({
  settings: parseSettings(readCopy()).settings,
  problems
});
function settingsFrom(text2) {
  const parsed = parseSettings(text2);
  if (parsed.problems[0]?.key === null) return withLastRead(parsed);
  keepCopy(text2);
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
var problemLine = (problem, language) => plain([settingsPath(), problem.key, describeProblem(problem, language)].filter(Boolean).join(": "));
var pausingProblem = () => loadSettings().problems.find(({ pauses }) => pauses);
function describeSettingsPause(language) {
  const problem = pausingProblem();
  return problem ? problemLine(problem, language) : null;
}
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
var historyPath = () => (0, import_node_path7.join)((0, import_node_path7.dirname)(pausePath()), "pauses.json");
var readHistory = () => readStored(historyPath(), HistorySchema) ?? { version: 1, ended: [] };
var withEnded = (history, pause) => ({
  ...history,
  ended: [...history.ended, pause].slice(-KEPT_PAUSES)
});
function settingsChangedAtMs() {
  try {
    const { mtimeMs, ctimeMs } = (0, import_node_fs4.statSync)(settingsPath());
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
var isPausedByUser = () => (0, import_node_fs4.existsSync)(pausePath());
var isPaused = () => settingsPausedAtMs() !== void 0 || isPausedByUser();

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
var import_node_fs6 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path10 = require("node:path");

// src/system/search-path.ts
var import_node_path8 = require("node:path");
var pathDirs = () => (process.env.PATH ?? "").split(import_node_path8.delimiter).map((dir) => dir.replace(/"/g, "")).filter(import_node_path8.isAbsolute);

// src/system/windows-programs.ts
var import_node_fs5 = require("node:fs");
var import_node_path9 = require("node:path");
var import_windows_libraries = __toESM(require_windows_libraries(), 1);
var windowsProgramAt = (path) => import_windows_libraries.default.which().sync(path, { nothrow: true });
function behindShim(path) {
  if (!/\.cmd$/i.test(path)) return null;
  try {
    const target = (0, import_node_path9.resolve)((0, import_node_path9.dirname)(path), import_windows_libraries.default.readCmdShim().sync(path.replace(/cmd$/i, "cmd")));
    if (/\.exe$/i.test(target)) return [target];
    return /^#!.*\bnode\b/.test((0, import_node_fs5.readFileSync)(target, "utf8")) ? [process.execPath, target] : null;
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
    if (!(0, import_node_fs6.statSync)(path, { throwIfNoEntry: false })?.isFile()) return null;
    (0, import_node_fs6.accessSync)(path, import_node_fs6.constants.X_OK);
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
    const { command: command2, env } = powerShellCall(WINDOWS_TOAST);
    return { command: command2, env: { ...env, AUTO_CONTINUE_TITLE: title, AUTO_CONTINUE_MESSAGE: message2, ...passed } };
  }
  if (platform === "darwin") {
    return { command: ["osascript", ...MAC_SCRIPT.flatMap((line) => ["-e", line]), "--", title, message2] };
  }
  const body = message2.replaceAll("\\", "\\\\").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return { command: ["notify-send", "--app-name=auto-continue", "--", title, body] };
}
function notify(setting, notification) {
  return new Promise((resolve5) => {
    const { command: command2, env, input } = notifierCall(setting, notification);
    const child = startProgram(command2, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "ignore", "ignore"] });
    const timer = setTimeout(() => child.kill("SIGKILL"), TIMEOUT_MS).unref();
    child.on("error", (error) => resolve5(errorText(error)));
    child.on("exit", (code, signal) => {
      clearTimeout(timer);
      resolve5(code === 0 ? null : `${command2[0]} ended with ${signal ?? `exit code ${code}`}`);
    });
    child.stdin.on("error", () => {
    }).end(input);
  }).catch(errorText);
}

// src/runtime/clock.ts
var systemClock = {
  now: () => Date.now(),
  sleep: (durationMs, signal) => new Promise((resolve5) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve5();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : durationMs);
    signal?.addEventListener("abort", end);
  })
};

// src/runtime/push/post.ts
var import_node_path15 = require("node:path");

// src/store/event-log.ts
var import_node_fs7 = require("node:fs");
var import_node_path11 = require("node:path");
var MAX_LOG_BYTES = 256 * 1024;
var logPaths = (dir) => [
  (0, import_node_path11.join)(dir, "events.1.jsonl"),
  (0, import_node_path11.join)(dir, "events.jsonl")
];
function appendEvent(dir, entry, atMs = Date.now()) {
  const [previous, current] = logPaths(dir);
  try {
    makeDir(dir);
    const line = JSON.stringify({ version: 1, at: new Date(atMs).toISOString(), ...entry });
    (0, import_node_fs7.appendFileSync)(current, `${line}
`, { mode: FILE_MODE });
    if ((0, import_node_fs7.statSync)(current).size > MAX_LOG_BYTES) (0, import_node_fs7.renameSync)(current, previous);
  } catch {
  }
}

// src/store/outbox.ts
var import_node_path12 = require("node:path");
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
var pushDir = () => (0, import_node_path12.join)((0, import_node_path12.dirname)(settingsPath()), "push");
var outboxDir = () => (0, import_node_path12.join)(pushDir(), "outbox");
var posted = 0;
function storePush(push, name = `${push.atMs}-${process.pid}-${++posted}.json`) {
  writeJson((0, import_node_path12.join)(outboxDir(), name), push);
}
var outboxNames = () => listDir(outboxDir()).filter((name) => name.endsWith(".json")).sort();

// src/store/owner.ts
var import_node_path13 = require("node:path");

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
var lockPath = (dir) => (0, import_node_path13.join)(dir, "lock");
var ownerPath = (dir) => (0, import_node_path13.join)(dir, "owner.json");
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
var import_node_path14 = require("node:path");
var startingPath = (dir) => (0, import_node_path14.join)(dir, "starting.json");
var stderrPath = (dir) => (0, import_node_path14.join)(dir, "stderr.txt");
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
  const script = (0, import_node_path15.join)(__dirname, "push.cjs");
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
async function tellHere(notification, burst, log) {
  const notifier = loadSettings().settings.notify;
  if (notifier === false) return;
  const place = burst && askForPlace(burst.kind, burst.taskId, Date.now());
  let turn = place?.turn(Date.now());
  for (; turn === "undecided"; turn = place?.turn(Date.now())) await systemClock.sleep(PLACE_POLL_MS);
  if (turn === "grouped") {
    place?.settle(false);
    return log({ event: "notify-grouped", kind: notification.event });
  }
  const asLast = turn === "send-last" && burst?.asLast(notification.message);
  const detail = await notifyOnce(notifier, { ...notification, ...asLast });
  place?.settle(detail === null);
  if (detail !== null) log({ event: "notify-failed", detail });
}
function tellPhones(notification, news, log) {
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
      log({ event: "push-failed", detail: errorText(error) });
    }
  }
}
function tell(notification, log, news) {
  void tellHere(notification, news?.burst, log);
  tellPhones(notification, news, log);
}

// src/guard/cancelled-turns.ts
var import_node_fs10 = require("node:fs");
var import_node_path16 = require("node:path");
var KEEP_MS = 30 * DAY_MS;
var cancelledDir = (guard) => (0, import_node_path16.join)(guard.dataDir(), "cancelled");
var markPath = (guard, turnId) => (0, import_node_path16.join)(cancelledDir(guard), "claims", `${fileNameOf(turnId)}.json`);
var isCancelled = (guard, turnId) => (0, import_node_fs10.existsSync)(markPath(guard, turnId));

// src/guard/held-tasks.ts
var import_node_path17 = require("node:path");
var HOLD_STALE_MS = MINUTE_MS;
var HoldSchema = object({
  version: literal(1),
  pid: pipe(number(), minValue(1)),
  renewedAtMs: number(),
  taskId: string(),
  turnId: string(),
  cwd: string(),
  sinceMs: number(),
  untilMs: number(),
  /** The turn is a continuation that we sent. */
  ours: boolean(),
  /** The window that is nearly spent, and how much of it is. */
  window: optional(picklist(["5-hour", "weekly"])),
  usedPercent: optional(number())
});
var holdsDir = (guard) => (0, import_node_path17.join)(guard.dataDir(), "holds");
var ownPath = (guard) => (0, import_node_path17.join)(holdsDir(guard), `${process.pid}.json`);
var storedHolds = (guard) => listDir(holdsDir(guard)).filter((name) => name.endsWith(".json")).map((name) => (0, import_node_path17.join)(holdsDir(guard), name)).map((path) => ({ path, hold: readStored(path, HoldSchema) }));
var isLive = (hold2, nowMs) => hold2 !== null && nowMs - hold2.renewedAtMs < HOLD_STALE_MS && isAlive(hold2.pid);
var recordHold = (guard, hold2, nowMs) => writeJson(ownPath(guard), { version: 1, pid: process.pid, renewedAtMs: nowMs, ...hold2 });
function forgetHold(guard, nowMs) {
  for (const { path, hold: hold2 } of storedHolds(guard))
    if (path === ownPath(guard) || !isLive(hold2, nowMs)) removeFile(path);
}

// src/guard/bypass.ts
var import_node_path18 = require("node:path");
var BypassSchema = object({ version: literal(1), untilMs: number() });
var bypassPath = (guard) => (0, import_node_path18.join)(guard.dataDir(), "bypass.json");
function bypassUntilMs(guard, nowMs) {
  const untilMs = readStored(bypassPath(guard), BypassSchema)?.untilMs ?? 0;
  return untilMs > nowMs ? untilMs : null;
}

// src/guard/wait.ts
var pollMs = (waitedMs) => waitedMs < 20 * SECOND_MS ? SECOND_MS / 2 : 2 * SECOND_MS;
var isSwitchedOff = () => process.env.QUOTA_SENTRY_DISABLE === "1" || isDisabled();
var blockFor = (guard, reading, nowMs) => isSwitchedOff() || bypassUntilMs(guard, nowMs) ? null : guardBlock(reading, loadSettings().settings, nowMs);
async function* whileBlocked(guard, latestReading2, clock, isOurs = () => false) {
  const sinceMs = clock.now();
  const decide = guardWait(sinceMs, guard.polled);
  for (let last = null; clock.now() - sinceMs < MAX_HOLD_MS && !isSwitchedOff(); await clock.sleep(pollMs(clock.now() - sinceMs))) {
    const bypassed = bypassUntilMs(guard, clock.now()) !== null;
    const block = bypassed ? null : decide(latestReading2(), loadSettings().settings, clock.now());
    last = block ?? (isPaused() && isOurs() ? last : null);
    if (!last) return;
    yield last;
  }
}

// src/guard/hold.ts
var RENEW_MS = HOLD_STALE_MS / 4;
function announce(guard, block, taskId, nowMs, log) {
  if (!claim(guard.dataDir(), `reset-${Math.round(block.resetsAtMs / (10 * MINUTE_MS))}`)) return;
  const language = currentLanguage();
  const { title, howTo } = GUARD_WORDS[language];
  const message2 = `${describeBlock(block, nowMs, language)}
${howTo}`;
  const resumesAt = new Date(block.untilMs).toISOString();
  tell({ event: "guard", title: title(guard.agent.name), message: message2, agent: guard.agent.id, taskId, resumesAt }, log);
}
async function holdTurn(guard, turn, clock) {
  const { taskId, turnId, cwd, hook } = turn;
  const sinceMs = clock.now();
  const log = (entry) => appendEvent(guard.dataDir(), entry, clock.now());
  let ours = false;
  const isOurs = () => {
    ours ||= turn.isOurs();
    return ours;
  };
  let recorded2;
  for await (const block of whileBlocked(guard, turn.latestReading, clock, isOurs)) {
    if (isOurs() && isCancelled(guard, turnId) || turn.isAbandoned()) break;
    const { untilMs, usedPercent, window } = block;
    const nowMs = clock.now();
    const paused = ours && isPaused();
    const summary = [untilMs, ours, paused].join();
    if (recorded2?.summary === summary && nowMs - recorded2.atMs < RENEW_MS) continue;
    recordHold(guard, { taskId, turnId, cwd, sinceMs, untilMs, ours, window, usedPercent }, nowMs);
    turn.show?.({ untilMs, window, usedPercent, paused });
    if (!recorded2) {
      log({ event: "guard-waiting", hook, taskId, usedPercent, dueAt: new Date(untilMs).toISOString() });
      announce(guard, block, taskId, nowMs, log);
    }
    recorded2 = { summary, atMs: nowMs };
  }
  const cancelled = ours && isCancelled(guard, turnId);
  if (!recorded2 && !cancelled) return "passed";
  forgetHold(guard, clock.now());
  log({ event: cancelled ? "guard-cancelled" : "guard-released", hook, taskId });
  return cancelled ? "cancelled" : "released";
}

// src/guard/window-marks.ts
var import_node_fs11 = require("node:fs");
var import_node_path19 = require("node:path");
var USER = "-user";
var marksDir = (guard) => (0, import_node_path19.join)(guard.dataDir(), "wrap-ups");
var minuteOf = (atMs) => Math.round(atMs / MINUTE_MS);
var markPath2 = (guard, { window, resetsAtMs }, who, minutesOff = 0) => (0, import_node_path19.join)(marksDir(guard), `${minuteOf(resetsAtMs) + minutesOff}.${window}.${who}`);
var isWindowMarked = (guard, near, who) => [0, -1, 1].some((minutesOff) => (0, import_node_fs11.existsSync)(markPath2(guard, near, who, minutesOff)));
function markWindow(guard, near, who, nowMs) {
  if (isWindowMarked(guard, near, who)) return false;
  const dir = marksDir(guard);
  makeDir(dir);
  for (const name of listDir(dir)) if (Number.parseInt(name, 10) < minuteOf(nowMs) - 1) removeFile((0, import_node_path19.join)(dir, name));
  return createExclusively(markPath2(guard, near, who), "");
}

// src/guard/wrap-up.ts
function wrapUp(guard, taskId, reading, nowMs, send = tell) {
  if (isSwitchedOff() || isPaused() || blockFor(guard, reading, nowMs)) return null;
  const { settings } = loadSettings();
  const windows = windowsToWrapUp(reading, settings, nowMs).filter((near) => markWindow(guard, near, taskId, nowMs));
  const log = (entry) => appendEvent(guard.dataDir(), entry, nowMs);
  for (const near of windows) {
    log({ event: "wrap-up", taskId, window: near.window, usedPercent: near.usedPercent });
    if (!markWindow(guard, near, USER, nowMs)) continue;
    const [language, { id: agent, name }] = [currentLanguage(), guard.agent];
    const [title, message2] = [GUARD_WORDS[language].wrapUpTitle(name), describeWrapUp(near, nowMs, language)];
    send({ event: "wrap-up", title, message: message2, agent, taskId, resetsAt: new Date(near.resetsAtMs).toISOString() }, log);
  }
  return windows.length > 0 ? settings["guard.wrapUpMessage"] : null;
}

// src/messages/claude.ts
var en3 = {
  commandDescription: "Show, retry or cancel a wait, or keep going overnight",
  howTo: "/auto-continue retry \xB7 /auto-continue cancel",
  menuHint: "Waiting for the reset. /rate-limit-options shows your other options.",
  answered: "auto-continue has answered, so the model was not asked.",
  paused: '\u23F8 paused until "auto-continue resume"',
  unwatched: 'auto-continue cannot watch this task, so it will not continue by itself. Send "auto-continue doctor".',
  alreadyContinued: "auto-continue has already continued this task.",
  waitCancelled: "You cancelled the wait with auto-continue.",
  staleContinuation: "auto-continue withdrew a continuation that is no longer wanted.",
  doctor: {
    notInstalled: (install) => `Claude Code: the plugin is not installed. To add it: ${install}`,
    installed: (version) => `Claude Code: plugin ${version} is installed.`,
    filesMissing: "Claude Code: the plugin's files are missing.",
    disabled: "Claude Code: the plugin is disabled in your user settings.",
    hooksOff: "Claude Code: disableAllHooks is on, so the plugin cannot run.",
    hooksOffFix: `Remove "disableAllHooks" from Claude Code's settings.json.`,
    run: (command2) => `Run: ${command2}`,
    version: (version) => `Claude Code ${version} can load the plugin's module.`,
    tooOld: (version, needed) => `Claude Code ${version} cannot load the plugin's module, which needs ${needed} or later.`,
    versionUnknown: 'Claude Code: "claude --version" gave no answer, so its version is not checked.'
  }
};
var CLAUDE_WORDS = {
  en: en3,
  "zh-CN": {
    commandDescription: "\u67E5\u770B\u3001\u91CD\u8BD5\u6216\u53D6\u6D88\u7B49\u5F85\uFF0C\u6216\u5F00\u542F\u901A\u5BB5\u6A21\u5F0F",
    howTo: "/auto-continue retry \u7ACB\u5373\u91CD\u8BD5 \xB7 /auto-continue cancel \u53D6\u6D88",
    menuHint: "\u6B63\u5728\u7B49\u5F85\u91CD\u7F6E\u3002\u8F93\u5165 /rate-limit-options \u53EF\u67E5\u770B\u5176\u4ED6\u9009\u9879\u3002",
    answered: "auto-continue \u5DF2\u4F5C\u7B54\uFF0C\u672A\u5411\u6A21\u578B\u53D1\u9001\u3002",
    paused: "\u23F8 \u5DF2\u6682\u505C\uFF0C\u8FD0\u884C auto-continue resume \u53EF\u6062\u590D",
    unwatched: "auto-continue \u65E0\u6CD5\u76D1\u89C6\u6B64\u4EFB\u52A1\uFF0C\u5B83\u4E0D\u4F1A\u81EA\u884C\u7EE7\u7EED\u3002\u8BF7\u53D1\u9001 auto-continue doctor \u67E5\u770B\u539F\u56E0\u3002",
    alreadyContinued: "auto-continue \u5DF2\u7ECF\u7EE7\u7EED\u8FC7\u6B64\u4EFB\u52A1\u3002",
    waitCancelled: "\u4F60\u5DF2\u901A\u8FC7 auto-continue \u53D6\u6D88\u4E86\u7B49\u5F85\u3002",
    staleContinuation: "auto-continue \u64A4\u56DE\u4E86\u4E00\u6761\u5DF2\u4E0D\u518D\u9700\u8981\u7684\u7EE7\u7EED\u6D88\u606F\u3002",
    doctor: {
      notInstalled: (install) => `Claude Code\uFF1A\u63D2\u4EF6\u672A\u5B89\u88C5\u3002\u5B89\u88C5\u547D\u4EE4\uFF1A${install}`,
      installed: (version) => `Claude Code\uFF1A\u5DF2\u5B89\u88C5\u63D2\u4EF6 ${version}\u3002`,
      filesMissing: "Claude Code\uFF1A\u63D2\u4EF6\u6587\u4EF6\u7F3A\u5931\u3002",
      disabled: "Claude Code\uFF1A\u63D2\u4EF6\u5DF2\u5728\u7528\u6237\u8BBE\u7F6E\u4E2D\u505C\u7528\u3002",
      hooksOff: "Claude Code\uFF1AdisableAllHooks \u5DF2\u5F00\u542F\uFF0C\u63D2\u4EF6\u65E0\u6CD5\u8FD0\u884C\u3002",
      hooksOffFix: '\u8BF7\u4ECE Claude Code \u7684 settings.json \u4E2D\u5220\u9664 "disableAllHooks"\u3002',
      run: (command2) => `\u8BF7\u8FD0\u884C\uFF1A${command2}`,
      version: (version) => `Claude Code ${version} \u53EF\u4EE5\u52A0\u8F7D\u63D2\u4EF6\u7684\u6A21\u5757\u3002`,
      tooOld: (version, needed) => `Claude Code ${version} \u65E0\u6CD5\u52A0\u8F7D\u63D2\u4EF6\u7684\u6A21\u5757\uFF0C\u9700\u8981 ${needed} \u6216\u66F4\u9AD8\u7248\u672C\u3002`,
      versionUnknown: "Claude Code\uFF1Aclaude --version \u6CA1\u6709\u54CD\u5E94\uFF0C\u672A\u68C0\u67E5\u5176\u7248\u672C\u3002"
    }
  }
};

// src/messages/claude-guard.ts
var en4 = {
  commandDescription: "Show the quota, or bypass the quota guard",
  toBypass: "/auto-continue bypass goes on now \xB7 Esc stops the turn",
  toResume: "/auto-continue resume ends the pause \xB7 Esc stops the turn",
  doctor: {
    installed: (version) => `Claude Code: the quota guard ${version} is installed.`,
    filesMissing: "Claude Code: the quota guard's files are missing.",
    disabled: "Claude Code: the quota guard is disabled in your user settings, so it holds nothing.",
    modulesOff: "Claude Code: the last session did not load the quota guard's module, so the guard holds nothing.",
    modulesOffFix: 'Run "claude update" and start a new session. If this stays, Anthropic has switched modules off for you.',
    noReading: "Claude Code: the quota guard has no reading, so it holds nothing. A subscription's next reply brings one. An API key has none.",
    oldReading: (at) => `Claude Code: the quota guard's reading from ${at} is too old to begin a hold. The next reply renews it.`,
    reading: (at) => `Claude Code: the quota guard has a reading from ${at}.`
  }
};
var CLAUDE_GUARD_WORDS = {
  en: en4,
  "zh-CN": {
    commandDescription: "\u67E5\u770B\u989D\u5EA6\uFF0C\u6216\u8DF3\u8FC7\u989D\u5EA6\u5B88\u536B",
    toBypass: "/auto-continue bypass \u7ACB\u5373\u7EE7\u7EED \xB7 Esc \u505C\u6B62\u672C\u56DE\u5408",
    toResume: "/auto-continue resume \u7ED3\u675F\u6682\u505C \xB7 Esc \u505C\u6B62\u672C\u56DE\u5408",
    doctor: {
      installed: (version) => `Claude Code\uFF1A\u5DF2\u5B89\u88C5\u989D\u5EA6\u5B88\u536B ${version}\u3002`,
      filesMissing: "Claude Code\uFF1A\u989D\u5EA6\u5B88\u536B\u7684\u6587\u4EF6\u7F3A\u5931\u3002",
      disabled: "Claude Code\uFF1A\u989D\u5EA6\u5B88\u536B\u5DF2\u5728\u7528\u6237\u8BBE\u7F6E\u4E2D\u505C\u7528\uFF0C\u4E0D\u4F1A\u6682\u7F13\u4EFB\u4F55\u4EFB\u52A1\u3002",
      modulesOff: "Claude Code\uFF1A\u4E0A\u4E00\u4E2A\u4F1A\u8BDD\u6CA1\u6709\u52A0\u8F7D\u989D\u5EA6\u5B88\u536B\u7684\u6A21\u5757\uFF0C\u5B88\u536B\u4E0D\u4F1A\u6682\u7F13\u4EFB\u4F55\u4EFB\u52A1\u3002",
      modulesOffFix: "\u8BF7\u8FD0\u884C claude update \u5E76\u5F00\u59CB\u65B0\u4F1A\u8BDD\u3002\u82E5\u4ECD\u5982\u6B64\uFF0C\u8BF4\u660E Anthropic \u5DF2\u4E3A\u4F60\u5173\u95ED\u4E86\u6A21\u5757\u529F\u80FD\u3002",
      noReading: "Claude Code\uFF1A\u989D\u5EA6\u5B88\u536B\u8FD8\u6CA1\u6709\u8BFB\u6570\uFF0C\u4E0D\u4F1A\u6682\u7F13\u4EFB\u4F55\u4EFB\u52A1\u3002\u8BA2\u9605\u8D26\u53F7\u7684\u4E0B\u4E00\u6761\u56DE\u590D\u4F1A\u5E26\u6765\u8BFB\u6570\uFF1BAPI \u5BC6\u94A5\u6CA1\u6709\u8BFB\u6570\u3002",
      oldReading: (at) => `Claude Code\uFF1A\u989D\u5EA6\u5B88\u536B ${at} \u7684\u8BFB\u6570\u5DF2\u8FC7\u65F6\uFF0C\u4E0D\u4F1A\u636E\u6B64\u5F00\u59CB\u6682\u7F13\u3002\u4E0B\u4E00\u6761\u56DE\u590D\u4F1A\u66F4\u65B0\u8BFB\u6570\u3002`,
      reading: (at) => `Claude Code\uFF1A\u989D\u5EA6\u5B88\u536B\u5DF2\u6709 ${at} \u7684\u8BFB\u6570\u3002`
    }
  }
};

// src/store/inbox.ts
var import_node_path20 = require("node:path");
var posted2 = 0;
var messageAt = (path, body) => ({
  body,
  name: (0, import_node_path20.basename)(path),
  path,
  remove: () => removeFile(path)
});
var inboxDir = (taskDir2) => (0, import_node_path20.join)(taskDir2, "inbox");
function post(taskDir2, message2) {
  const dir = inboxDir(taskDir2);
  const number2 = Math.max(Date.now(), ...listDir(dir).map((name) => Number.parseInt(name, 10) + 1 || 0));
  const path = (0, import_node_path20.join)(dir, `${number2}-${process.pid}-${String(posted2++).padStart(6, "0")}.json`);
  const body = { version: 1, atMs: Date.now(), ...message2 };
  writeJson(path, body);
  return messageAt(path, body);
}

// src/store/quota.ts
var import_node_path21 = require("node:path");

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

// src/core/quota.ts
var RECENT_EVERY_MS = 2 * MINUTE_MS;
var PACE_NEEDS = { readings: 3, spanMs: 5 * MINUTE_MS, points: 2 };
var PACE_LASTS_MS = 15 * MINUTE_MS;
var numberOf = (value) => typeof value === "number" && Math.abs(value) < 1e14 ? value : null;
function windowsOf(stored) {
  return (Array.isArray(stored) ? stored : []).map(fieldsOf).flatMap((window) => {
    const usedPercent = numberOf(window.usedPercent);
    return usedPercent === null ? [] : [{ usedPercent, minutes: numberOf(window.minutes), resetsAtMs: numberOf(window.resetsAtMs) }];
  });
}
function meterOf(stored) {
  const atMs = numberOf(fieldsOf(stored).atMs);
  return atMs === null ? null : { atMs, windows: windowsOf(fieldsOf(stored).windows) };
}
function parseQuota(json) {
  const { version, triedAtMs, reading, recent, server } = fieldsOf(json);
  if (version !== 1 || typeof triedAtMs !== "number") return null;
  const [meter, { allowed, resetCredits }] = [meterOf(reading), fieldsOf(reading)];
  return {
    version,
    triedAtMs,
    reading: meter && {
      ...meter,
      allowed: typeof allowed === "boolean" ? allowed : null,
      resetCredits: numberOf(resetCredits) ?? 0
    },
    ...Array.isArray(recent) && { recent: recent.flatMap((each) => meterOf(each) ?? []) },
    ...typeof server === "string" && { server }
  };
}
var newestOf = (readings) => readings.flatMap((reading) => reading?.windows.length ? [reading] : []).sort((a, b) => b.atMs - a.atMs)[0] ?? null;

// src/store/quota.ts
var quotaPath = (host) => (0, import_node_path21.join)(host.dataDir(), "quota.json");
var readStoredQuota = (host) => parseQuota(readJson(quotaPath(host)));

// src/hosts/claude/info.ts
var import_node_path22 = require("node:path");

// src/hosts/claude/names.ts
var PLUGIN = "claude-auto-continue";
var PLUGIN_ID = `${PLUGIN}@codex-429-auto-continue`;
var GUARD_PLUGIN = "auto-continue-guard";
var GUARD_PLUGIN_ID = `${GUARD_PLUGIN}@codex-429-auto-continue`;

// src/hosts/claude/info.ts
var claudeHome = () => (0, import_node_path22.resolve)(process.env.CLAUDE_CONFIG_DIR || (0, import_node_path22.join)(homeDir(), ".claude"));
var CLAUDE = {
  id: "claude",
  name: "Claude Code",
  dataDir: () => (0, import_node_path22.join)(claudeHome(), "plugin-data", PLUGIN),
  keepTasksMs: 7 * DAY_MS
};

// src/hosts/claude/meter-place.ts
function meterPlace() {
  makeDir(CLAUDE.dataDir());
  const url = process.env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";
  return { path: quotaPath(CLAUDE), server: URL.canParse(url) ? new URL(url).origin : "" };
}

// src/hosts/claude/guard/installation.ts
var import_node_path25 = require("node:path");

// src/hosts/claude/settings.ts
var import_node_path23 = require("node:path");
var InstallSchema = object({ scope: string(), installPath: string(), version: string() });
var SettingsSchema = object({
  disableAllHooks: optional(boolean()),
  env: optional(record(string(), unknown())),
  enabledPlugins: optional(record(string(), unknown()))
});
var claudeSettingsPath = () => (0, import_node_path23.join)(claudeHome(), "settings.json");
var readClaudeSettings = () => readStored(claudeSettingsPath(), SettingsSchema);

// src/hosts/claude/guard/paths.ts
var import_node_path24 = require("node:path");
var GUARDED_CLAUDE = {
  agent: CLAUDE,
  dataDir: () => (0, import_node_path24.join)(claudeHome(), "plugin-data", GUARD_PLUGIN),
  polled: false
};

// src/hosts/claude/guard/installation.ts
var startPath = (what) => (0, import_node_path25.join)(GUARDED_CLAUDE.dataDir(), `${what}-started.json`);
var noteStart = (what) => writeJson(startPath(what), { version: 1 });
function watchRemoval() {
  const look = () => ({
    stamp: fileStamp(claudeSettingsPath()),
    enabled: readClaudeSettings()?.enabledPlugins?.[GUARD_PLUGIN_ID] === true
  });
  let seen = look();
  if (!seen.enabled) return () => false;
  return () => {
    if (fileStamp(claudeSettingsPath()) !== seen.stamp) seen = look();
    return !seen.enabled;
  };
}

// src/core/window-schema.ts
var UsageWindowSchema = object({
  usedPercent: number(),
  minutes: nullable(number()),
  resetsAtMs: nullable(number())
});

// src/hosts/claude/module/meter.ts
var MeterPlaceSchema = object({ path: string(), server: string() });
var RENEW_MS2 = 30 * SECOND_MS;
var writes = Promise.resolve();

// src/hosts/claude/guard/protocol.ts
var HelloSchema = object({
  place: MeterPlaceSchema,
  /** The environment names a key or a cloud provider, so the subscription is not what pays. */
  onKey: boolean(),
  settingsPath: string(),
  settings: object({
    "guard.thresholdPercent": number(),
    "guard.weeklyThresholdPercent": nullable(number()),
    "guard.bufferSeconds": number(),
    "guard.wrapUpPercent": nullable(number())
  }),
  commandDescription: string(),
  answered: string()
});
var SpenderSchema = object({
  meter: nullable(object({ atMs: number(), windows: array(UsageWindowSchema) })),
  server: string(),
  onKey: boolean()
});
var MessageSchema = variant("type", [
  object({ type: literal("status"), text: string() }),
  object({ type: literal("done"), text: nullable(string()) })
]);

// src/hosts/claude/guard/reading.ts
function readingFor({ meter, server, onKey }, stored) {
  const isSubscribed = meter ? meter.windows.length > 0 : !onKey;
  return newestOf([meter, isSubscribed && stored?.server === server ? stored.reading : null]);
}

// src/hosts/claude/guard/jobs.ts
var KEY_VARIABLES = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "CLAUDE_CODE_USE_BEDROCK",
  "CLAUDE_CODE_USE_VERTEX",
  "CLAUDE_CODE_USE_FOUNDRY"
];
var InputSchema = pipe(
  string(),
  parseJson(),
  object({
    session_id: pipe(string(), check(isSafeId)),
    cwd: optional(string(), ""),
    hasKeyHelper: optional(boolean(), false),
    turnId: optional(string(), ""),
    ours: optional(boolean(), false),
    spender: optional(SpenderSchema),
    prompt: optional(string(), ""),
    commandArgs: optional(string(), "")
  })
);
function tellModule(message2) {
  process.stdout.write(`${JSON.stringify(message2)}
`);
}
var latestReading = ({ spender }) => spender ? readingFor(spender, readStoredQuota(CLAUDE)) : null;
function hello({ hasKeyHelper }) {
  noteStart("module");
  if (isSwitchedOff()) return;
  const { settings } = loadSettings();
  const language = currentLanguage();
  tellModule({
    place: meterPlace(),
    onKey: hasKeyHelper || KEY_VARIABLES.some((name) => process.env[name]),
    settingsPath: settingsPath(),
    settings: parse(HelloSchema.entries.settings, settings),
    commandDescription: CLAUDE_GUARD_WORDS[language].commandDescription,
    answered: CLAUDE_WORDS[language].answered
  });
}
function showHold(facts) {
  const language = currentLanguage();
  const { short, detail } = describeGuardWait(facts, Date.now(), language);
  const { toResume, toBypass } = CLAUDE_GUARD_WORDS[language];
  const howTo = facts.paused ? describeSettingsPause(language) ?? toResume : toBypass;
  tellModule({ type: "status", text: [short, detail, howTo].join(" \xB7 ") });
}
async function hold(input) {
  const [hostPid, isRemoved] = [process.ppid, watchRemoval()];
  const turn = {
    taskId: input.session_id,
    turnId: input.turnId,
    cwd: input.cwd,
    hook: "turn.step",
    latestReading: () => latestReading(input),
    isOurs: () => input.ours,
    isAbandoned: () => !isAlive(hostPid) || isRemoved(),
    show: showHold
  };
  const cancelled = await holdTurn(GUARDED_CLAUDE, turn, systemClock) === "cancelled";
  if (cancelled) post(taskDir(CLAUDE, input.session_id), { type: "interrupted" });
  tellModule({ type: "done", text: cancelled ? GUARD_WORDS[currentLanguage()].cancelledPrompt : null });
}
function wrapUpJob(input) {
  const [reading, nowMs, taskId] = [latestReading(input), Date.now(), input.session_id];
  const text2 = wrapUp(GUARDED_CLAUDE, taskId, reading, nowMs);
  const windows = windowsToWrapUp(reading, loadSettings().settings, nowMs);
  const wasTold = windows.every((near) => isWindowMarked(GUARDED_CLAUDE, near, taskId));
  tellModule({ type: "done", text: text2 ?? (wasTold ? "" : null) });
}
async function command({ prompt, commandArgs, session_id }) {
  const { answerInChat } = require((0, import_node_path26.join)(__dirname, "chat.cjs"));
  process.stdout.write(await answerInChat(chatCommandOf(prompt) ?? slashCommandOf(commandArgs), session_id, CLAUDE.id));
}
var JOBS = {
  started: () => noteStart("session"),
  hello,
  hold,
  "wrap-up": wrapUpJob,
  command
};

// src/entries/claude-guard-jobs.ts
var [, , job = ""] = process.argv;
async function main() {
  const input = safeParse(InputSchema, await (0, import_consumers.text)(process.stdin));
  if (isDisabled()) return;
  if (!input.success) throw new Error(`Unreadable input at ${getDotPath(input.issues[0]) ?? "its top"}`);
  await JOBS[job]?.(input.output);
}
process.stdout.on("error", () => {
});
main().catch((error) => {
  appendEvent(GUARDED_CLAUDE.dataDir(), { event: "error", job, detail: errorText(error) });
});
