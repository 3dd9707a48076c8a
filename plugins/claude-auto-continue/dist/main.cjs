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
    var fs2 = require("fs");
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
    function checkStat(stat5, path, options) {
      if (!stat5.isSymbolicLink() && !stat5.isFile()) {
        return false;
      }
      return checkPathExt(path, options);
    }
    function isexe(path, options, cb) {
      fs2.stat(path, function(er, stat5) {
        cb(er, er ? false : checkStat(stat5, path, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs2.statSync(path), path, options);
    }
  }
});

// node_modules/cross-spawn/node_modules/isexe/mode.js
var require_mode = __commonJS({
  "node_modules/cross-spawn/node_modules/isexe/mode.js"(exports2, module2) {
    module2.exports = isexe;
    isexe.sync = sync;
    var fs2 = require("fs");
    function isexe(path, options, cb) {
      fs2.stat(path, function(er, stat5) {
        cb(er, er ? false : checkStat(stat5, options));
      });
    }
    function sync(path, options) {
      return checkStat(fs2.statSync(path), options);
    }
    function checkStat(stat5, options) {
      return stat5.isFile() && checkMode(stat5, options);
    }
    function checkMode(stat5, options) {
      var mod = stat5.mode;
      var uid = stat5.uid;
      var gid = stat5.gid;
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
    var fs2 = require("fs");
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
        return new Promise(function(resolve11, reject) {
          isexe(path, options || {}, function(er, is2) {
            if (er) {
              reject(er);
            } else {
              resolve11(is2);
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
    var isWindows2 = process.platform === "win32" || process.env.OSTYPE === "cygwin" || process.env.OSTYPE === "msys";
    var path = require("path");
    var COLON = isWindows2 ? ";" : ":";
    var isexe = require_isexe();
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, opt) => {
      const colon = opt.colon || COLON;
      const pathEnv = cmd.match(/\//) || isWindows2 && cmd.match(/\\/) ? [""] : [
        // windows always checks the cwd first
        ...isWindows2 ? [process.cwd()] : [],
        ...(opt.path || process.env.PATH || /* istanbul ignore next: very unusual */
        "").split(colon)
      ];
      const pathExtExe = isWindows2 ? opt.pathExt || process.env.PATHEXT || ".EXE;.CMD;.BAT;.COM" : "";
      const pathExt = isWindows2 ? pathExtExe.split(colon) : [""];
      if (isWindows2) {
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
      const step = (i) => new Promise((resolve11, reject) => {
        if (i === pathEnv.length)
          return opt.all && found.length ? resolve11(found) : reject(getNotFoundError(cmd));
        const ppRaw = pathEnv[i];
        const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw;
        const pCmd = path.join(pathPart, cmd);
        const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd : pCmd;
        resolve11(subStep(p, i, 0));
      });
      const subStep = (p, i, ii) => new Promise((resolve11, reject) => {
        if (ii === pathExt.length)
          return resolve11(step(i + 1));
        const ext = pathExt[ii];
        isexe(p + ext, { pathExt: pathExtExe }, (er, is2) => {
          if (!er && is2) {
            if (opt.all)
              found.push(p + ext);
            else
              return resolve11(p + ext);
          }
          return resolve11(subStep(p, i, ii + 1));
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
      const platform2 = options.platform || process.platform;
      if (platform2 !== "win32") {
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
      const [path, argument2] = match[0].replace(/#! ?/, "").split(" ");
      const binary = path.split("/").pop();
      if (binary === "env") {
        return argument2;
      }
      return argument2 ? `${binary} ${argument2}` : binary;
    };
  }
});

// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang = __commonJS({
  "node_modules/cross-spawn/lib/util/readShebang.js"(exports2, module2) {
    "use strict";
    var fs2 = require("fs");
    var shebangCommand = require_shebang_command();
    function readShebang(command) {
      const size = 150;
      const buffer = Buffer.alloc(size);
      let fd;
      try {
        fd = fs2.openSync(command, "r");
        fs2.readSync(fd, buffer, 0, size, 0);
      } catch (e) {
      } finally {
        if (fd !== void 0) {
          try {
            fs2.closeSync(fd);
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
    function parse3(command, args, options) {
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
    function spawn2(command, args, options) {
      const parsed = parse3(command, args, options);
      const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);
      enoent.hookChildProcess(spawned, parsed);
      return spawned;
    }
    function spawnSync(command, args, options) {
      const parsed = parse3(command, args, options);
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
    var fs2 = require("fs");
    var { promisify } = require("util");
    var { readFileSync: readFileSync9 } = fs2;
    var readFile = promisify(fs2.readFile);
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
    var { join: join40, delimiter: delimiter2, sep: sep3, posix } = require("path");
    var isWindows2 = process.platform === "win32";
    var rSlash = new RegExp(`[${posix.sep}${sep3 === posix.sep ? "" : sep3}]`.replace(/(\\)/g, "\\$1"));
    var rRel = new RegExp(`^\\.${rSlash.source}`);
    var getNotFoundError = (cmd) => Object.assign(new Error(`not found: ${cmd}`), { code: "ENOENT" });
    var getPathInfo = (cmd, {
      path: optPath = process.env.PATH,
      pathExt: optPathExt = process.env.PATHEXT,
      delimiter: optDelimiter = delimiter2
    }) => {
      const pathEnv = cmd.match(rSlash) ? [""] : [
        // windows always checks the cwd first
        ...isWindows2 ? [process.cwd()] : [],
        ...(optPath || /* istanbul ignore next: very unusual */
        "").split(optDelimiter)
      ];
      if (isWindows2) {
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
      return prefix + join40(pathPart, cmd);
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

// node_modules/retry/lib/retry_operation.js
var require_retry_operation = __commonJS({
  "node_modules/retry/lib/retry_operation.js"(exports2, module2) {
    function RetryOperation(timeouts, options) {
      if (typeof options === "boolean") {
        options = { forever: options };
      }
      this._originalTimeouts = JSON.parse(JSON.stringify(timeouts));
      this._timeouts = timeouts;
      this._options = options || {};
      this._maxRetryTime = options && options.maxRetryTime || Infinity;
      this._fn = null;
      this._errors = [];
      this._attempts = 1;
      this._operationTimeout = null;
      this._operationTimeoutCb = null;
      this._timeout = null;
      this._operationStart = null;
      if (this._options.forever) {
        this._cachedTimeouts = this._timeouts.slice(0);
      }
    }
    module2.exports = RetryOperation;
    RetryOperation.prototype.reset = function() {
      this._attempts = 1;
      this._timeouts = this._originalTimeouts;
    };
    RetryOperation.prototype.stop = function() {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      this._timeouts = [];
      this._cachedTimeouts = null;
    };
    RetryOperation.prototype.retry = function(err) {
      if (this._timeout) {
        clearTimeout(this._timeout);
      }
      if (!err) {
        return false;
      }
      var currentTime = (/* @__PURE__ */ new Date()).getTime();
      if (err && currentTime - this._operationStart >= this._maxRetryTime) {
        this._errors.unshift(new Error("RetryOperation timeout occurred"));
        return false;
      }
      this._errors.push(err);
      var timeout = this._timeouts.shift();
      if (timeout === void 0) {
        if (this._cachedTimeouts) {
          this._errors.splice(this._errors.length - 1, this._errors.length);
          this._timeouts = this._cachedTimeouts.slice(0);
          timeout = this._timeouts.shift();
        } else {
          return false;
        }
      }
      var self = this;
      var timer = setTimeout(function() {
        self._attempts++;
        if (self._operationTimeoutCb) {
          self._timeout = setTimeout(function() {
            self._operationTimeoutCb(self._attempts);
          }, self._operationTimeout);
          if (self._options.unref) {
            self._timeout.unref();
          }
        }
        self._fn(self._attempts);
      }, timeout);
      if (this._options.unref) {
        timer.unref();
      }
      return true;
    };
    RetryOperation.prototype.attempt = function(fn, timeoutOps) {
      this._fn = fn;
      if (timeoutOps) {
        if (timeoutOps.timeout) {
          this._operationTimeout = timeoutOps.timeout;
        }
        if (timeoutOps.cb) {
          this._operationTimeoutCb = timeoutOps.cb;
        }
      }
      var self = this;
      if (this._operationTimeoutCb) {
        this._timeout = setTimeout(function() {
          self._operationTimeoutCb();
        }, self._operationTimeout);
      }
      this._operationStart = (/* @__PURE__ */ new Date()).getTime();
      this._fn(this._attempts);
    };
    RetryOperation.prototype.try = function(fn) {
      console.log("Using RetryOperation.try() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = function(fn) {
      console.log("Using RetryOperation.start() is deprecated");
      this.attempt(fn);
    };
    RetryOperation.prototype.start = RetryOperation.prototype.try;
    RetryOperation.prototype.errors = function() {
      return this._errors;
    };
    RetryOperation.prototype.attempts = function() {
      return this._attempts;
    };
    RetryOperation.prototype.mainError = function() {
      if (this._errors.length === 0) {
        return null;
      }
      var counts = {};
      var mainError = null;
      var mainErrorCount = 0;
      for (var i = 0; i < this._errors.length; i++) {
        var error = this._errors[i];
        var message2 = error.message;
        var count2 = (counts[message2] || 0) + 1;
        counts[message2] = count2;
        if (count2 >= mainErrorCount) {
          mainError = error;
          mainErrorCount = count2;
        }
      }
      return mainError;
    };
  }
});

// node_modules/retry/lib/retry.js
var require_retry = __commonJS({
  "node_modules/retry/lib/retry.js"(exports2) {
    var RetryOperation = require_retry_operation();
    exports2.operation = function(options) {
      var timeouts = exports2.timeouts(options);
      return new RetryOperation(timeouts, {
        forever: options && options.forever,
        unref: options && options.unref,
        maxRetryTime: options && options.maxRetryTime
      });
    };
    exports2.timeouts = function(options) {
      if (options instanceof Array) {
        return [].concat(options);
      }
      var opts = {
        retries: 10,
        factor: 2,
        minTimeout: 1 * 1e3,
        maxTimeout: Infinity,
        randomize: false
      };
      for (var key in options) {
        opts[key] = options[key];
      }
      if (opts.minTimeout > opts.maxTimeout) {
        throw new Error("minTimeout is greater than maxTimeout");
      }
      var timeouts = [];
      for (var i = 0; i < opts.retries; i++) {
        timeouts.push(this.createTimeout(i, opts));
      }
      if (options && options.forever && !timeouts.length) {
        timeouts.push(this.createTimeout(i, opts));
      }
      timeouts.sort(function(a, b) {
        return a - b;
      });
      return timeouts;
    };
    exports2.createTimeout = function(attempt, opts) {
      var random = opts.randomize ? Math.random() + 1 : 1;
      var timeout = Math.round(random * opts.minTimeout * Math.pow(opts.factor, attempt));
      timeout = Math.min(timeout, opts.maxTimeout);
      return timeout;
    };
    exports2.wrap = function(obj, options, methods) {
      if (options instanceof Array) {
        methods = options;
        options = null;
      }
      if (!methods) {
        methods = [];
        for (var key in obj) {
          if (typeof obj[key] === "function") {
            methods.push(key);
          }
        }
      }
      for (var i = 0; i < methods.length; i++) {
        var method = methods[i];
        var original = obj[method];
        obj[method] = function retryWrapper(original2) {
          var op = exports2.operation(options);
          var args = Array.prototype.slice.call(arguments, 1);
          var callback = args.pop();
          args.push(function(err) {
            if (op.retry(err)) {
              return;
            }
            if (err) {
              arguments[0] = op.mainError();
            }
            callback.apply(this, arguments);
          });
          op.attempt(function() {
            original2.apply(obj, args);
          });
        }.bind(obj, original);
        obj[method].options = options;
      }
    };
  }
});

// node_modules/retry/index.js
var require_retry2 = __commonJS({
  "node_modules/retry/index.js"(exports2, module2) {
    module2.exports = require_retry();
  }
});

// node_modules/signal-exit/signals.js
var require_signals = __commonJS({
  "node_modules/signal-exit/signals.js"(exports2, module2) {
    module2.exports = [
      "SIGABRT",
      "SIGALRM",
      "SIGHUP",
      "SIGINT",
      "SIGTERM"
    ];
    if (process.platform !== "win32") {
      module2.exports.push(
        "SIGVTALRM",
        "SIGXCPU",
        "SIGXFSZ",
        "SIGUSR2",
        "SIGTRAP",
        "SIGSYS",
        "SIGQUIT",
        "SIGIOT"
        // should detect profiler and enable/disable accordingly.
        // see #21
        // 'SIGPROF'
      );
    }
    if (process.platform === "linux") {
      module2.exports.push(
        "SIGIO",
        "SIGPOLL",
        "SIGPWR",
        "SIGSTKFLT",
        "SIGUNUSED"
      );
    }
  }
});

// node_modules/signal-exit/index.js
var require_signal_exit = __commonJS({
  "node_modules/signal-exit/index.js"(exports2, module2) {
    var process2 = global.process;
    var processOk = function(process3) {
      return process3 && typeof process3 === "object" && typeof process3.removeListener === "function" && typeof process3.emit === "function" && typeof process3.reallyExit === "function" && typeof process3.listeners === "function" && typeof process3.kill === "function" && typeof process3.pid === "number" && typeof process3.on === "function";
    };
    if (!processOk(process2)) {
      module2.exports = function() {
        return function() {
        };
      };
    } else {
      assert = require("assert");
      signals = require_signals();
      isWin = /^win/i.test(process2.platform);
      EE = require("events");
      if (typeof EE !== "function") {
        EE = EE.EventEmitter;
      }
      if (process2.__signal_exit_emitter__) {
        emitter = process2.__signal_exit_emitter__;
      } else {
        emitter = process2.__signal_exit_emitter__ = new EE();
        emitter.count = 0;
        emitter.emitted = {};
      }
      if (!emitter.infinite) {
        emitter.setMaxListeners(Infinity);
        emitter.infinite = true;
      }
      module2.exports = function(cb, opts) {
        if (!processOk(global.process)) {
          return function() {
          };
        }
        assert.equal(typeof cb, "function", "a callback must be provided for exit handler");
        if (loaded === false) {
          load();
        }
        var ev = "exit";
        if (opts && opts.alwaysLast) {
          ev = "afterexit";
        }
        var remove = function() {
          emitter.removeListener(ev, cb);
          if (emitter.listeners("exit").length === 0 && emitter.listeners("afterexit").length === 0) {
            unload();
          }
        };
        emitter.on(ev, cb);
        return remove;
      };
      unload = function unload2() {
        if (!loaded || !processOk(global.process)) {
          return;
        }
        loaded = false;
        signals.forEach(function(sig) {
          try {
            process2.removeListener(sig, sigListeners[sig]);
          } catch (er) {
          }
        });
        process2.emit = originalProcessEmit;
        process2.reallyExit = originalProcessReallyExit;
        emitter.count -= 1;
      };
      module2.exports.unload = unload;
      emit = function emit2(event, code, signal) {
        if (emitter.emitted[event]) {
          return;
        }
        emitter.emitted[event] = true;
        emitter.emit(event, code, signal);
      };
      sigListeners = {};
      signals.forEach(function(sig) {
        sigListeners[sig] = function listener() {
          if (!processOk(global.process)) {
            return;
          }
          var listeners = process2.listeners(sig);
          if (listeners.length === emitter.count) {
            unload();
            emit("exit", null, sig);
            emit("afterexit", null, sig);
            if (isWin && sig === "SIGHUP") {
              sig = "SIGINT";
            }
            process2.kill(process2.pid, sig);
          }
        };
      });
      module2.exports.signals = function() {
        return signals;
      };
      loaded = false;
      load = function load2() {
        if (loaded || !processOk(global.process)) {
          return;
        }
        loaded = true;
        emitter.count += 1;
        signals = signals.filter(function(sig) {
          try {
            process2.on(sig, sigListeners[sig]);
            return true;
          } catch (er) {
            return false;
          }
        });
        process2.emit = processEmit;
        process2.reallyExit = processReallyExit;
      };
      module2.exports.load = load;
      originalProcessReallyExit = process2.reallyExit;
      processReallyExit = function processReallyExit2(code) {
        if (!processOk(global.process)) {
          return;
        }
        process2.exitCode = code || /* istanbul ignore next */
        0;
        emit("exit", process2.exitCode, null);
        emit("afterexit", process2.exitCode, null);
        originalProcessReallyExit.call(process2, process2.exitCode);
      };
      originalProcessEmit = process2.emit;
      processEmit = function processEmit2(ev, arg) {
        if (ev === "exit" && processOk(global.process)) {
          if (arg !== void 0) {
            process2.exitCode = arg;
          }
          var ret = originalProcessEmit.apply(this, arguments);
          emit("exit", process2.exitCode, null);
          emit("afterexit", process2.exitCode, null);
          return ret;
        } else {
          return originalProcessEmit.apply(this, arguments);
        }
      };
    }
    var assert;
    var signals;
    var isWin;
    var EE;
    var emitter;
    var unload;
    var emit;
    var sigListeners;
    var loaded;
    var load;
    var originalProcessReallyExit;
    var processReallyExit;
    var originalProcessEmit;
    var processEmit;
  }
});

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision = __commonJS({
  "node_modules/proper-lockfile/lib/mtime-precision.js"(exports2, module2) {
    "use strict";
    var cacheSymbol = /* @__PURE__ */ Symbol();
    function probe(file, fs2, callback) {
      const cachedPrecision = fs2[cacheSymbol];
      if (cachedPrecision) {
        return fs2.stat(file, (err, stat5) => {
          if (err) {
            return callback(err);
          }
          callback(null, stat5.mtime, cachedPrecision);
        });
      }
      const mtime = new Date(Math.ceil(Date.now() / 1e3) * 1e3 + 5);
      fs2.utimes(file, mtime, mtime, (err) => {
        if (err) {
          return callback(err);
        }
        fs2.stat(file, (err2, stat5) => {
          if (err2) {
            return callback(err2);
          }
          const precision = stat5.mtime.getTime() % 1e3 === 0 ? "s" : "ms";
          Object.defineProperty(fs2, cacheSymbol, { value: precision });
          callback(null, stat5.mtime, precision);
        });
      });
    }
    function getMtime(precision) {
      let now = Date.now();
      if (precision === "s") {
        now = Math.ceil(now / 1e3) * 1e3;
      }
      return new Date(now);
    }
    module2.exports.probe = probe;
    module2.exports.getMtime = getMtime;
  }
});

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile = __commonJS({
  "node_modules/proper-lockfile/lib/lockfile.js"(exports2, module2) {
    "use strict";
    var path = require("path");
    var fs2 = require("node:fs");
    var retry = require_retry2();
    var onExit = require_signal_exit();
    var mtimePrecision = require_mtime_precision();
    var locks = {};
    function getLockFile(file, options) {
      return options.lockfilePath || `${file}.lock`;
    }
    function resolveCanonicalPath(file, options, callback) {
      if (!options.realpath) {
        return callback(null, path.resolve(file));
      }
      options.fs.realpath(file, callback);
    }
    function acquireLock2(file, options, callback) {
      const lockfilePath = getLockFile(file, options);
      options.fs.mkdir(lockfilePath, (err) => {
        if (!err) {
          return mtimePrecision.probe(lockfilePath, options.fs, (err2, mtime, mtimePrecision2) => {
            if (err2) {
              options.fs.rmdir(lockfilePath, () => {
              });
              return callback(err2);
            }
            callback(null, mtime, mtimePrecision2);
          });
        }
        if (err.code !== "EEXIST") {
          return callback(err);
        }
        if (options.stale <= 0) {
          return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
        }
        options.fs.stat(lockfilePath, (err2, stat5) => {
          if (err2) {
            if (err2.code === "ENOENT") {
              return acquireLock2(file, { ...options, stale: 0 }, callback);
            }
            return callback(err2);
          }
          if (!isLockStale(stat5, options)) {
            return callback(Object.assign(new Error("Lock file is already being held"), { code: "ELOCKED", file }));
          }
          removeLock(file, options, (err3) => {
            if (err3) {
              return callback(err3);
            }
            acquireLock2(file, { ...options, stale: 0 }, callback);
          });
        });
      });
    }
    function isLockStale(stat5, options) {
      return stat5.mtime.getTime() < Date.now() - options.stale;
    }
    function removeLock(file, options, callback) {
      options.fs.rmdir(getLockFile(file, options), (err) => {
        if (err && err.code !== "ENOENT") {
          return callback(err);
        }
        callback();
      });
    }
    function updateLock(file, options) {
      const lock3 = locks[file];
      if (lock3.updateTimeout) {
        return;
      }
      lock3.updateDelay = lock3.updateDelay || options.update;
      lock3.updateTimeout = setTimeout(() => {
        lock3.updateTimeout = null;
        options.fs.stat(lock3.lockfilePath, (err, stat5) => {
          const isOverThreshold = lock3.lastUpdate + options.stale < Date.now();
          if (err) {
            if (err.code === "ENOENT" || isOverThreshold) {
              return setLockAsCompromised(file, lock3, Object.assign(err, { code: "ECOMPROMISED" }));
            }
            lock3.updateDelay = 1e3;
            return updateLock(file, options);
          }
          const isMtimeOurs = lock3.mtime.getTime() === stat5.mtime.getTime();
          if (!isMtimeOurs) {
            return setLockAsCompromised(
              file,
              lock3,
              Object.assign(
                new Error("Unable to update lock within the stale threshold"),
                { code: "ECOMPROMISED" }
              )
            );
          }
          const mtime = mtimePrecision.getMtime(lock3.mtimePrecision);
          options.fs.utimes(lock3.lockfilePath, mtime, mtime, (err2) => {
            const isOverThreshold2 = lock3.lastUpdate + options.stale < Date.now();
            if (lock3.released) {
              return;
            }
            if (err2) {
              if (err2.code === "ENOENT" || isOverThreshold2) {
                return setLockAsCompromised(file, lock3, Object.assign(err2, { code: "ECOMPROMISED" }));
              }
              lock3.updateDelay = 1e3;
              return updateLock(file, options);
            }
            lock3.mtime = mtime;
            lock3.lastUpdate = Date.now();
            lock3.updateDelay = null;
            updateLock(file, options);
          });
        });
      }, lock3.updateDelay);
      if (lock3.updateTimeout.unref) {
        lock3.updateTimeout.unref();
      }
    }
    function setLockAsCompromised(file, lock3, err) {
      lock3.released = true;
      if (lock3.updateTimeout) {
        clearTimeout(lock3.updateTimeout);
      }
      if (locks[file] === lock3) {
        delete locks[file];
      }
      lock3.options.onCompromised(err);
    }
    function lock2(file, options, callback) {
      options = {
        stale: 1e4,
        update: null,
        realpath: true,
        retries: 0,
        fs: fs2,
        onCompromised: (err) => {
          throw err;
        },
        ...options
      };
      options.retries = options.retries || 0;
      options.retries = typeof options.retries === "number" ? { retries: options.retries } : options.retries;
      options.stale = Math.max(options.stale || 0, 2e3);
      options.update = options.update == null ? options.stale / 2 : options.update || 0;
      options.update = Math.max(Math.min(options.update, options.stale / 2), 1e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const operation = retry.operation(options.retries);
        operation.attempt(() => {
          acquireLock2(file2, options, (err2, mtime, mtimePrecision2) => {
            if (operation.retry(err2)) {
              return;
            }
            if (err2) {
              return callback(operation.mainError());
            }
            const lock3 = locks[file2] = {
              lockfilePath: getLockFile(file2, options),
              mtime,
              mtimePrecision: mtimePrecision2,
              options,
              lastUpdate: Date.now()
            };
            updateLock(file2, options);
            callback(null, (releasedCallback) => {
              if (lock3.released) {
                return releasedCallback && releasedCallback(Object.assign(new Error("Lock is already released"), { code: "ERELEASED" }));
              }
              unlock(file2, { ...options, realpath: false }, releasedCallback);
            });
          });
        });
      });
    }
    function unlock(file, options, callback) {
      options = {
        fs: fs2,
        realpath: true,
        ...options
      };
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        const lock3 = locks[file2];
        if (!lock3) {
          return callback(Object.assign(new Error("Lock is not acquired/owned by you"), { code: "ENOTACQUIRED" }));
        }
        lock3.updateTimeout && clearTimeout(lock3.updateTimeout);
        lock3.released = true;
        delete locks[file2];
        removeLock(file2, options, callback);
      });
    }
    function check2(file, options, callback) {
      options = {
        stale: 1e4,
        realpath: true,
        fs: fs2,
        ...options
      };
      options.stale = Math.max(options.stale || 0, 2e3);
      resolveCanonicalPath(file, options, (err, file2) => {
        if (err) {
          return callback(err);
        }
        options.fs.stat(getLockFile(file2, options), (err2, stat5) => {
          if (err2) {
            return err2.code === "ENOENT" ? callback(null, false) : callback(err2);
          }
          return callback(null, !isLockStale(stat5, options));
        });
      });
    }
    function getLocks() {
      return locks;
    }
    onExit(() => {
      for (const file in locks) {
        const options = locks[file].options;
        try {
          options.fs.rmdirSync(getLockFile(file, options));
        } catch (e) {
        }
      }
    });
    module2.exports.lock = lock2;
    module2.exports.unlock = unlock;
    module2.exports.check = check2;
    module2.exports.getLocks = getLocks;
  }
});

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter = __commonJS({
  "node_modules/proper-lockfile/lib/adapter.js"(exports2, module2) {
    "use strict";
    var fs2 = require("node:fs");
    function createSyncFs(fs3) {
      const methods = ["mkdir", "realpath", "stat", "rmdir", "utimes"];
      const newFs = { ...fs3 };
      methods.forEach((method) => {
        newFs[method] = (...args) => {
          const callback = args.pop();
          let ret;
          try {
            ret = fs3[`${method}Sync`](...args);
          } catch (err) {
            return callback(err);
          }
          callback(null, ret);
        };
      });
      return newFs;
    }
    function toPromise(method) {
      return (...args) => new Promise((resolve11, reject) => {
        args.push((err, result) => {
          if (err) {
            reject(err);
          } else {
            resolve11(result);
          }
        });
        method(...args);
      });
    }
    function toSync(method) {
      return (...args) => {
        let err;
        let result;
        args.push((_err, _result) => {
          err = _err;
          result = _result;
        });
        method(...args);
        if (err) {
          throw err;
        }
        return result;
      };
    }
    function toSyncOptions(options) {
      options = { ...options };
      options.fs = createSyncFs(options.fs || fs2);
      if (typeof options.retries === "number" && options.retries > 0 || options.retries && typeof options.retries.retries === "number" && options.retries.retries > 0) {
        throw Object.assign(new Error("Cannot use retries with the sync api"), { code: "ESYNC" });
      }
      return options;
    }
    module2.exports = {
      toPromise,
      toSync,
      toSyncOptions
    };
  }
});

// node_modules/proper-lockfile/index.js
var require_proper_lockfile = __commonJS({
  "node_modules/proper-lockfile/index.js"(exports2, module2) {
    "use strict";
    var lockfile = require_lockfile();
    var { toPromise, toSync, toSyncOptions } = require_adapter();
    async function lock2(file, options) {
      const release2 = await toPromise(lockfile.lock)(file, options);
      return toPromise(release2);
    }
    function lockSync(file, options) {
      const release2 = toSync(lockfile.lock)(file, toSyncOptions(options));
      return toSync(release2);
    }
    function unlock(file, options) {
      return toPromise(lockfile.unlock)(file, options);
    }
    function unlockSync(file, options) {
      return toSync(lockfile.unlock)(file, toSyncOptions(options));
    }
    function check2(file, options) {
      return toPromise(lockfile.check)(file, options);
    }
    function checkSync(file, options) {
      return toSync(lockfile.check)(file, toSyncOptions(options));
    }
    module2.exports = lock2;
    module2.exports.lock = lock2;
    module2.exports.unlock = unlock;
    module2.exports.lockSync = lockSync;
    module2.exports.unlockSync = unlockSync;
    module2.exports.check = check2;
    module2.exports.checkSync = checkSync;
  }
});

// src/entries/claude-jobs.ts
var import_consumers3 = require("node:stream/consumers");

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
  const list2 = [...new Set(values$1)];
  if (list2.length > 1) return `(${list2.join(` ${separator} `)})`;
  return list2[0] ?? "never";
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
function safeInteger(message$1) {
  return {
    kind: "validation",
    type: "safe_integer",
    reference: safeInteger,
    async: false,
    expects: null,
    requirement: Number.isSafeInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "safe integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function startsWith(requirement, message$1) {
  return {
    kind: "validation",
    type: "starts_with",
    reference: startsWith,
    async: false,
    expects: `"${requirement}"`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !dataset.value.startsWith(this.requirement)) _addIssue(this, "start", dataset, config$1, { received: `"${dataset.value.slice(0, this.requirement.length)}"` });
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
function is(schema, input) {
  return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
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

// src/hosts/claude/hooks/command.ts
var import_node_path7 = require("node:path");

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
function situationOf({ policy, hostAbsent }) {
  const { phase, turn, lastFailedTurnId, finishedAtMs } = policy;
  const standing = phase.type === "stopped" ? phase.reason : phase.type;
  const waitsForApp = phase.type === "waiting" && !!hostAbsent;
  return JSON.stringify([standing, lastFailedTurnId, finishedAtMs, waitsForApp, !!turn?.awaitsApproval, !!turn?.stall]);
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
var SENTENCE_WORD = /^(the|this|that|it|its|me|my|i|you|is|are|was|has|does|did|not|no|never|should|can|cannot|will|\w+n['’]t|to|with|for|from|and|then|but|or|if|when|why|what|how|again|please|nothing|everything|wrong|slow|stuck|broken?|fails?|(fail|work|hang|crash)(s|e[sd]|ing))$/;
var SENTENCE_SIGN = /[了吗呢啊么没啥,。]|不[了能行起生好对会工管要是]|如何|为何|失败|[无失]效|[报出]错|有问题|[之以然]后|帮我|[\d一两三几]次|[\u4e00-\u9fff]{13}/;
var CLOSING = /[\s.!?;,。！？；，…`*]{1,9}$/;
var SHELL_OPERATOR = /^(&&?|\|\|?|<|\d?>.*)$/;
var folded = (text4) => text4.replace(/[\uff01-\uff5e]/g, (char) => char.normalize("NFKC")).replace(/[\u2010-\u2015\u2212\u30fc]/g, "-").replace(/[^\S\n]/g, " ").replace(/[A-Z]/g, (char) => char.toLowerCase());
var unquoted = (text4) => text4.trim().replace(/^(["'`*_]{1,3})(.*)\1[.!?。！]?$|^[“‘„«「『《【(](.*)[”’“»」』》】)][.!?。！]?$/s, "$2$3").trim();
var wordsOf = (line) => line.replace(/(^|\s)# .*$/, "").match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|[“「][^”」]*[”」]|\S+/g) ?? [];
var isOption = (word3) => /^--?[a-z-]/.test(folded(word3));
var isPath = (word3) => /[\\/]/.test(word3);
function isSentenceWord(word3) {
  const bare = folded(word3).replace(CLOSING, "");
  return unquoted(word3) === word3 && !isPath(word3) && (SENTENCE_WORD.test(bare) || SENTENCE_SIGN.test(bare));
}
var resembles = (word3, meant) => Math.abs(word3.length - meant.length) <= 1 && (distance(word3, meant) <= 1 || [...word3].sort().join("") === [...meant].sort().join(""));
var resemblesPush = (word3) => resembles(word3, "push") || /^(push\W?)?ad+(push)?$|^推送(?![到至给])|添加(推送)?$/.test(word3);
function holdsPushAddress(text4) {
  const line = folded(text4);
  if (line.match(/(?<![\w.-])[\w.-]+(?=\/\S)/g)?.some(serviceAt)) return true;
  const start = line.search(/[a-z]{0,5}:\/\//);
  const before = wordsOf(line.slice(0, start));
  if (start === -1) return false;
  if (before.some(isSentenceWord)) return before.length <= 4 && before.slice(0, 2).every(resemblesPush);
  return wordsOf(line).length === 1 || /\s-+(type|secret)\b/.test(line) || before.slice(0, 3).some(resemblesPush);
}
function splitVerb(text4, spellings) {
  const line = folded(text4);
  let [found, length] = [null, 0];
  for (const [pattern, verb, argument2 = ""] of spellings) {
    const name = pattern.replace(/ (\?)?/g, (_, optional2) => optional2 ? " *" : " +");
    const end = "(\u4E00\u4E0B|\u5427)?([:,]?(?=\\s)|(?=[.!?;,\u3002\u2026~_`*\"'\u201D\u300D]*$)|(?<=[^ -~])(?=[\\w<[]))";
    const match = new RegExp(`^(please |\u8BF7)?-* ?(${name})${end}`).exec(line)?.[0] ?? "";
    if (match.length <= length) continue;
    length = match.length;
    found = { verb, rest: `${argument2} ${text4.slice(length).replace(/^[.!?;,。！？；，…~_`*"'”」]+$/, "")}`.trimEnd() };
  }
  return found;
}
function readSetting(rest) {
  const [, key = "", value = ""] = /^\s*([^\s=]*)\s*=?\s*(.*)$/s.exec(rest) ?? [];
  const operands = [key, unquoted(value)].filter(Boolean);
  return [commandOf("config set", ...operands), isSentenceWord(key) || /^[^'[{].*\n/.test(value)];
}
function readPush(rest) {
  const words = wordsOf(rest.replace(/[.。!！]$/, ""));
  const operands = words.slice(0, [...words, "--"].findIndex(isOption));
  const fits = operands.length <= 1 || /^(add|remove)$/i.test(operands[0] ?? "");
  return [commandOf("push", ...words), !holdsPushAddress(`push ${rest}`) && (!fits || operands.some(isSentenceWord))];
}
function readArguments(verb, rest) {
  if (verb === "config set") return readSetting(rest);
  if (verb === "push") return readPush(rest);
  const usage = terminal_commands_default[verb];
  const takesCommandLine = usage.includes("<command...>");
  const words = wordsOf(rest.replace(CLOSING, "").replace(/[,，]? (please|now|一下|吧)$/i, ""));
  const [operands, options] = [[], []];
  for (let word3 = words.shift(); word3 !== void 0; word3 = words.shift()) {
    if (word3 === "--" && takesCommandLine || SHELL_OPERATOR.test(word3) && !isSentenceWord(words[0] ?? "")) {
      options.push(word3);
      break;
    }
    if (!isOption(word3)) operands.push(word3);
    else options.push(folded(word3.replace(/^[—–]/, "--")).replace(/=.*/, ""));
    if (usage.includes(`${word3} <`)) words.shift();
  }
  const isOnePath = [operands[0], operands[operands.length - 1]].every((word3) => word3 && isPath(word3));
  const joined = isOnePath ? [operands.join(" ")] : operands;
  const command = { verb, operands: joined.map(unquoted), options };
  if (takesCommandLine) return [command, !/^$|(^|[\\/])(codex|claude)(\.\w+)?$/.test(operands[0] ?? "")];
  const fits = joined.length <= operandCount(verb) || joined.length === 1 && /^[!-~]+$/.test(joined[0] ?? "");
  return [command, !fits || operands.some(isSentenceWord) || rest.includes("\n")];
}
var operandCount = (verb) => terminal_commands_default[verb].split(/(?:^| )-/)[0]?.match(/\S+/g)?.length ?? 0;
var TERMINAL_VERBS = Object.keys(terminal_commands_default);
function readCommand(text4) {
  const found = splitVerb(text4, [...SPELLINGS, ...TERMINAL_VERBS.map((verb) => [verb, verb])]);
  return found && readArguments(found.verb, found.rest);
}
function readLeadingCommand(text4) {
  const found = splitVerb(text4, SPELLINGS);
  return found && /^(off|--all)?$/.test(found.rest) ? readArguments(found.verb, found.rest)[0] : null;
}
function isMistyped(text4) {
  const [word3 = "", ...rest] = wordsOf(folded(text4).replace(CLOSING, ""));
  const isSlipFor = (verb) => resembles(word3, verb) && !new RegExp(`^${verb}[sd\\W]?$`).test(word3);
  return TERMINAL_VERBS.some(
    (verb) => verb.length > 3 && isSlipFor(verb) && readCommand([verb, ...rest].join(" "))?.[1] === false
  );
}
function loneWord(text4) {
  const word3 = folded(text4).replace(CLOSING, "");
  return /^([\w-]{1,40}|[^ -~]{1,2})$/.test(word3) && !isSentenceWord(word3) ? word3 : null;
}

// src/core/chat-command.ts
var HEAD_LENGTH = 200;
var MAX_LENGTH = 2e4;
var CHINESE_NAME = "\u81EA\u52A8\u7EE7\u7EED";
var LEAD_IN = /^((ps )?[a-z]:\\[^>]*>|\S*[$%>❯] )?[\s/$"'`*_“「]*(please |请)?$/;
function asTyped(message2) {
  const text4 = message2.trim().slice(0, MAX_LENGTH).replace(/[\u200b-\u200f\u2060\ufeff\r]/g, "").replace(/^(?:```+|~~~+)(?:\w* *\n|(?:sh|bash|text) )(.*?)(?:```|~~~)?$/s, "$1").replace(/ \\\n/g, " ").replace(/(\b[a-z]:\\.*)|\\([-_*[\]()<>#&~.!+=|])/gi, "$1$2");
  return unquoted(unquoted(text4));
}
function splitAtName(text4) {
  const head = folded(text4.slice(0, HEAD_LENGTH));
  for (const { 1: name = "", index } of head.matchAll(
    /(?=((?<![a-z])[a-z]{3,5}[ _-]*[a-z]{6,9}(?![a-z])|自动继续))/g
  )) {
    const isOurs = name === CHINESE_NAME || distance(name.replace(/[ _-]/g, ""), "autocontinue") <= 2;
    if (isOurs && !/[ds]$/.test(name))
      return {
        before: head.slice(0, index),
        name,
        after: text4.slice(index + name.length).replace(/^\.(cjs|cmd)\b/, "")
      };
  }
  return null;
}
function commandAfter(name, after2, polite) {
  const text4 = after2.replace(/^[\s:：,，`*"'“「]+/, "");
  const [command, isSentence] = readCommand(text4) ?? [];
  const carriesOn = name === CHINESE_NAME ? /^(\s*[,，]|\s*继续|检查|\s*检查 \S)/.test(after2) : /^[,，]/.test(after2) && !!command?.operands.length;
  if (command && !isSentence && !carriesOn) return command;
  if (holdsPushAddress(text4)) return commandOf("stray-address");
  if (command || polite || name === CHINESE_NAME || /^[\w.-]/.test(after2)) return null;
  if (/^[\s?!。！？]*$/.test(text4)) return commandOf("help");
  if (isMistyped(text4)) return commandOf("unknown", folded(text4).match(/[\w-]+/)?.[0] ?? "");
  const word3 = /^auto[_-]?continue$/.test(name) && loneWord(text4);
  return word3 ? commandOf("unknown", word3) : null;
}
function commandIn(text4) {
  const found = splitAtName(text4);
  if (!found) return null;
  const { before, name, after: after2 } = found;
  if (LEAD_IN.test(before)) return commandAfter(name, after2, /please|请/.test(before));
  const carriesOn = /继续|[,.;!。、]/.test(before);
  return /^[.!。！]*$/.test(after2) && !carriesOn ? readLeadingCommand(before.trim()) : null;
}
function quotesPushCommand(text4) {
  for (let found = splitAtName(text4); found; found = splitAtName(found.after)) {
    const line = folded(found.after.slice(0, HEAD_LENGTH)).trim();
    if (line.split(/\s+/, 3).some(resemblesPush) && holdsPushAddress(line)) return true;
  }
  return false;
}
function chatCommandOf(message2) {
  if (!/auto|contin|[ａＡ]|自动继续/i.test(message2.trimStart().slice(0, HEAD_LENGTH))) return null;
  const text4 = asTyped(message2);
  const lines = text4.split("\n").filter((line) => !/^\s*(# .*)?$/.test(line));
  if (lines.length > 1 && lines.every((line) => commandIn(unquoted(line)))) return commandOf("several");
  return commandIn(text4) ?? (quotesPushCommand(text4) ? commandOf("stray-address") : null);
}
function slashCommandOf(args) {
  const text4 = asTyped(args);
  if (!text4) return commandOf("menu");
  const [command, isSentence] = readCommand(text4) ?? [];
  if (command?.verb === "retry" || command?.verb === "cancel")
    return isSentence && command.operands.length > 1 ? { ...command, operands: [command.operands.join(" ")] } : command;
  if (command && !isSentence) return command;
  const pasted = chatCommandOf(args);
  if (pasted || holdsPushAddress(text4)) return pasted ?? commandOf("stray-address");
  return command ?? commandOf("unknown", folded(text4).match(/^[^\s:/]{0,40}/)?.[0] ?? "");
}

// src/hosts/claude/info.ts
var import_node_path2 = require("node:path");

// src/store/paths.ts
var import_node_path = require("node:path");
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var settingsPath = () => (0, import_node_path.resolve)(process.env.AUTO_CONTINUE_CONFIG || (0, import_node_path.join)(homeDir(), ".config", "auto-continue", "config.json"));
var pausePath = () => (0, import_node_path.join)((0, import_node_path.dirname)(settingsPath()), "paused.json");
var tasksDir = (host) => (0, import_node_path.join)(host.dataDir(), "tasks");
var isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
function taskDir(host, id) {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return (0, import_node_path.join)(tasksDir(host), id);
}
var isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";

// src/hosts/claude/names.ts
var PLUGIN = "claude-auto-continue";
var PLUGIN_ID = `${PLUGIN}@codex-429-auto-continue`;
var GUARD_PLUGIN = "auto-continue-guard";
var GUARD_PLUGIN_ID = `${GUARD_PLUGIN}@codex-429-auto-continue`;

// src/hosts/claude/info.ts
var claudeHome = () => (0, import_node_path2.resolve)(process.env.CLAUDE_CONFIG_DIR || (0, import_node_path2.join)(homeDir(), ".claude"));
var CLAUDE = {
  id: "claude",
  name: "Claude Code",
  dataDir: () => (0, import_node_path2.join)(claudeHome(), "plugin-data", PLUGIN),
  keepTasksMs: 7 * DAY_MS
};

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
function isRevivable({ phase, failure, lastFailedTurnId }) {
  if (lastFailedTurnId === null) return false;
  if (phase.type === "stopped") return phase.reason !== "review-failed" && phase.reason !== "compact-failed";
  return phase.type === "idle" && failure !== void 0;
}
var isHeldByPause = (wait, paused) => paused && !wait.forced;
function agentDueAtMs({ agentDueAtMs: atMs, dueAtMs }, nowMs) {
  return atMs !== void 0 && atMs < dueAtMs && nowMs < atMs + MINUTE_MS ? atMs : null;
}

// src/store/task-record.ts
var import_node_path4 = require("node:path");

// src/store/files.ts
var import_node_fs = require("node:fs");
var import_node_path3 = require("node:path");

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
function removeTree(path) {
  unlessMissing(() => {
    if (!(0, import_node_fs.lstatSync)(path).isDirectory()) return (0, import_node_fs.unlinkSync)(path);
    for (const name of (0, import_node_fs.readdirSync)(path)) removeTree((0, import_node_path3.join)(path, name));
    (0, import_node_fs.rmdirSync)(path);
  }, void 0);
}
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
function writeAtomically(path, text4) {
  const temporary = `${path}.${process.pid}.tmp`;
  makeDir((0, import_node_path3.dirname)(path));
  try {
    (0, import_node_fs.writeFileSync)(temporary, text4, { mode: FILE_MODE });
    replace(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}
function createExclusively(path, text4) {
  try {
    (0, import_node_fs.writeFileSync)(path, text4, { flag: "wx", mode: FILE_MODE });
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
  const text4 = unlessMissing(() => (0, import_node_fs.readFileSync)(path, "utf8"), void 0);
  try {
    return text4 === void 0 ? void 0 : JSON.parse(text4);
  } catch {
    return null;
  }
}

// src/store/read-stored.ts
function readStored(path, schema) {
  const result = safeParse(schema, readJson(path));
  return result.success ? result.output : null;
}

// src/store/task-record.ts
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
var recordPath = (taskDir2) => (0, import_node_path4.join)(taskDir2, "state.json");
var readTaskRecord = (taskDir2) => readStored(recordPath(taskDir2), TaskRecordSchema);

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
var ENGLISH_NUMBERS = ["", "one", "two", "three", "four", "five", "six", "seven", "", "", "ten"];
var chineseDigit = (digit) => "\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D".indexOf(digit.replace("\u4E24", "\u4E8C")) + 1;
function amountOf(text4) {
  if (/^\d/.test(text4)) return Number(text4);
  if (/^[a-z]/i.test(text4)) return Math.max(1, ENGLISH_NUMBERS.indexOf(text4.toLowerCase()));
  if (text4 === "\u534A") return 0.5;
  const [tens = "", ones] = text4.split("\u5341");
  return ones === void 0 ? chineseDigit(tens) : 10 * chineseDigit(tens || "\u4E00") + (ones ? chineseDigit(ones) : 0);
}
function unitMs(unit) {
  if (/^(ms|milli|毫)/i.test(unit)) return 1;
  if (/^(d|天)/i.test(unit)) return DAY_MS;
  if (/^h|时/i.test(unit)) return HOUR_MS;
  return /^(m|分)/i.test(unit) ? MINUTE_MS : SECOND_MS;
}
function lengthMs({ duration, clock, seconds = "" }) {
  if (!duration) return (clock ?? seconds).split(":").reduce((sum, part) => sum * 60 + Number(part), 0) * SECOND_MS;
  const parts = [...duration.matchAll(new RegExp(PART, "gi"))];
  return Math.round(parts.reduce((sum, [, amount = "", unit = ""]) => sum + amountOf(amount) * unitMs(unit), 0));
}
function findWaitHint(text4) {
  for (const hint of HINTS) {
    const match = new RegExp(hint, "i").exec(text4);
    if (!match?.groups) continue;
    const rest = text4.replace(match[0], match[0].replace(match.groups.duration ?? "", " "));
    return { waitMs: lengthMs(match.groups), rest };
  }
  return null;
}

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
function periodMs(text4) {
  const counted = [...text4.replace(/月 ?\d\d? ?日/g, "").matchAll(new RegExp(COUNTED, "gi"))].map(
    ([, amount = "", hours]) => amountOf(amount) * (hours ? HOUR_MS : DAY_MS)
  );
  const named2 = NAMED.filter(([pattern]) => pattern.test(text4)).map(([, lengthMs2]) => lengthMs2);
  const longestMs = Math.max(0, ...counted, ...named2);
  return longestMs >= HOUR_MS ? longestMs : null;
}

// src/core/failures/rules.ts
var says = (words, ...patterns) => new RegExp(patterns.join("|").replaceAll(" \u2026 ", "[^.;\u3002]{0,40}?")).test(words);
var ALLOWANCE = String.raw`limit|quota|\bcaps?\b|budget|allowance|usage|credit|window|requests|messages|prompts|tokens|限|额度|配额|用量|次数|预算|积分`;
var SPENT = String.raw`exceed|reach|\bhit\b|exhaust|used (up|all|them)|too many|100 ?%|\b(?<all>\d+) ?/ ?\k<all>\b|deplet|\b(ran|run|are|is|'re) out|spent|consumed|\bover\b|insufficient|not enough|no .{0,20}(left|remaining)|达|超|[用耗][完尽光满]|已满|不足|触发|受限`;
var RESETS = String.raw`\bresets?\b|refresh|renews\b|replenish|refill|next (cycle|period|window)|rolling|\bwindow\b|tomorrow|重置|恢复|刷新|下个?一?个?周期|窗口|明[天日]`;
var FUNDS = "(balance|credits?|funds|wallet|points)";
var SERVER = String.raw`(\b(upstream|workers?|servers?|nodes?|pools?|instances?|backends?|gateway|cluster|replicas?|engine)\b|上游|节点|服务器|实例|集群|资源池)`;
var OF_THE_USER = String.raw`\b(your?|key|account|user|plan|quota|budget|usage|spend\w*|cost|credits?|balance)\b|[$¥]|费用|消费|额度|配额|余额|预算|用量|密钥|令牌|用户|账[户号]|您|你`;
var ENTITLEMENT = "(extra usage|usage credits|subscription|entitlement|add-?on|(paid|pro|max|team|premium|enterprise) (plan|tier|account)|upgrade)";
var isSpent = (words) => says(words, ALLOWANCE) && says(words, SPENT);
var sentencesOf = (words) => words.split(/[.!?] |[;。!\n]|", ?"/);
var isPerMinute = (words) => says(
  words,
  String.raw`per (min|sec)|\b([rt]pm|[qrt]ps|qpm)\b|/ ?min|\d[ -]?(s|secs?|seconds?|min|minutes?)\b|每分钟|每秒|分钟内|秒内`
);
var TEXT_RULES = [
  {
    name: "safety-block",
    kind: "safety",
    examples: ["Your request was flagged by our content policy.", "\u8F93\u5165\u5185\u5BB9\u53EF\u80FD\u5305\u542B\u654F\u611F\u4FE1\u606F\uFF0C\u5DF2\u88AB\u62E6\u622A\u3002"],
    matches: ({ words }) => says(
      words,
      "content (management |safety )?(polic|filter|moderation|exists risk)|(?<![\\w-])cyber|misuse|jailbreak|content \u2026 (not allowed|not permitted|disallowed|prohibited|blocked)",
      "(violat|breach|against) \u2026 (polic|terms|guidelines)|(policy|terms) violation|fair us(e|age) polic",
      "(suspicious|abusive|unusual|malicious) (activity|behaviou?r|use)|flagged (as|by|for)|(was|been) flagged",
      "safety (system|polic|filter|reason|check|review|violation|block|concern|guideline|classifier)",
      "(block|reject|refus) \u2026 (safety|moderation|guardrail|risk control)|considered high risk|data inspection failed",
      "(inappropriate|prohibited|unsafe|harmful|sensitive) (content|word|information|material)|(input|output) (new )?sensitive",
      "\u654F\u611F(\u8BCD|\u5185\u5BB9|\u4FE1\u606F|\u8BDD\u9898)|\u8FDD\u89C4|\u8FDD\u7981|\u4E0D\u5B89\u5168|\u4E0D\u5408\u89C4|\u4E0D\u5F53\u5185\u5BB9|\u98CE\u63A7|\u5185\u5BB9(\u5BA1[\u6838\u67E5\u8BA1]|\u5B89\u5168|\u8FC7\u6EE4)|\u5B89\u5168(\u7B56\u7565|\u5BA1[\u6838\u67E5]|\u62E6\u622A|\u68C0[\u67E5\u6D4B]|\u7CFB\u7EDF)|\u8FDD\u53CD \u2026 (\u653F\u7B56|\u7B56\u7565|\u89C4\u5B9A|\u89C4\u5219|\u6761\u6B3E|\u534F\u8BAE|\u89C4\u8303)|(\u53EF\u7591|\u5F02\u5E38)(\u6D3B\u52A8|\u884C\u4E3A)|\u6EE5\u7528"
    )
  },
  {
    name: "context-full",
    kind: "context",
    examples: ["Your input exceeds the context window of this model.", "\u8F93\u5165\u8D85\u51FA\u4E86\u6A21\u578B\u7684\u6700\u5927\u4E0A\u4E0B\u6587\u957F\u5EA6\u3002"],
    matches: ({ words, hint }) => says(
      words,
      "(exceed|maximum|max |larger|longer|beyond|fit |out of room) \u2026 context (window|length|size|limit)|maximum context",
      "context (window|length|size|limit) \u2026 (exceed|full|reached|too |overflow)|context (is )?(full|overflow|too l)",
      "(prompt|input|conversation|messages?|request)( length)? (is |are |was )?too (long|large)",
      "\u4E0A\u4E0B\u6587 \u2026 (\u8D85|\u8FC7\u957F|\u592A\u957F|\u5DF2\u6EE1|\u4E0A\u9650)|\u8D85[\u51FA\u8FC7] \u2026 (\u4E0A\u4E0B\u6587|\u6700\u5927(\u8F93\u5165|\u957F\u5EA6))|(\u8F93\u5165|\u63D0\u793A\u8BCD|prompt|\u5BF9\u8BDD|\u6D88\u606F|\u8BF7\u6C42)(\u5185\u5BB9|\u957F\u5EA6|\u6587\u672C)? ?(\u8FC7\u957F|\u592A\u957F|\u8D85\u957F)|(\u8F93\u5165|prompt) ?(\u957F\u5EA6|tokens?) ?\u6570?\u8D85"
    ) || // A limit on the tokens of a minute or a day is worded much the same.
    !hint && !isPerMinute(words) && periodMs(words) === null && says(
      words,
      "(input|prompt) (token count|tokens?|length) \u2026 exceed|exceeded model token limit|range of input length",
      "(token limit|too many tokens) \u2026 (model|context)|token limit exceeded \u2026 model|exceed \u2026 model's (token |input )?(limit|max)|tokens? ?\u6570?\u91CF?\u8D85[\u51FA\u8FC7] ?\u6A21\u578B",
      "reduce the length|too many (input|prompt) tokens|exceeds? (the )?(model's )?max(imum)? (input|prompt|message|length)"
    )
  },
  {
    name: "never-resets",
    kind: "lifetime-cap",
    examples: ["This key has reached its lifetime spending cap.", "\u8BE5\u5BC6\u94A5\u7684\u989D\u5EA6\u5DF2\u7528\u5B8C\uFF0C\u4E14\u4E0D\u4F1A\u91CD\u7F6E\u3002"],
    matches: ({ words }) => isSpent(words) && says(
      words,
      "life ?time|all[ -]time|(not|never|n't) (be )?(reset|renew)(?! \u2026 (until|till|before))|\u7EC8\u8EAB|\u6C38\u4E45|\u4E0D\u4F1A?(\u81EA\u52A8|\u518D)?(\u91CD\u7F6E|\u6062\u590D)"
    )
  },
  {
    name: "concurrency",
    kind: "transient",
    examples: ["You've reached your concurrent request limit.", "\u5F53\u524D\u5E76\u53D1\u6570\u8FC7\u9AD8\uFF0C\u8BF7\u7A0D\u540E\u518D\u8BD5\u3002"],
    matches: ({ words }) => says(
      words,
      "(concurren|simultaneous|parallel (request|session|connection|stream)) \u2026 (limit|exceed|reached|quota|slot|cap\\b|too high|full)",
      "(too many|max|limit|exceed|at most|only (\\d|one)) \u2026 (concurren(?!cy issue)|simultaneous|in parallel|parallel (request|session|connection|stream)|at (once|a time|the same time))",
      "in[ -]?flight|(too many|max(imum)?( number of)?) (active|pending|ongoing|open|outstanding|running) (request|session|connection|stream)",
      "(ongoing|previous|pending|running|another|other|active) requests? \u2026 (finish|complete|in progress|still running)",
      "requests? (still )?in progress|already have \u2026 (open|active|running)|wait for \u2026 to (finish|complete)|queue is full|slots? \u2026 (busy|in use|full|taken)",
      "\u6B63\u5728\u5904\u7406\u4E2D|(\u4F1A\u8BDD|\u8FDE\u63A5)\u6570 \u2026 (\u4E0A\u9650|\u8D85|\u8FC7\u591A)|\u961F\u5217\u5DF2\u6EE1|\u5E76\u53D1|\u540C\u65F6(\u8FDB\u884C|\u5728\u7EBF|\u5904\u7406|\u53D1\u8D77|\u8BF7\u6C42)|(\u8FDB\u884C|\u5904\u7406)\u4E2D\u7684\u8BF7\u6C42|\u5728\u9014\u8BF7\u6C42|\u4E0A\u4E00\u4E2A\u8BF7\u6C42"
    )
  },
  {
    name: "named-window",
    kind: "window",
    examples: ["You've reached your 5-hour usage limit. Purchase extra usage to go on.", "\u5DF2\u8FBE\u5230\u6BCF\u65E5\u8D39\u7528\u9650\u5236 ($50)"],
    matches: ({ words }) => sentencesOf(words).map(
      (sentence) => sentence.replace(
        /[,:-] ?(please |请)?(upgrade|subscribe|buy|purchase|top up|升级|购买|订阅|开通|充值).*/,
        ""
      )
    ).some((sentence) => isSpent(sentence) && periodMs(sentence) !== null)
  },
  {
    name: "server-full",
    kind: "transient",
    examples: ["Upstream worker is full: total request limit reached (8)", "\u4E0A\u6E38\u8282\u70B9\u5DF2\u6EE1\uFF0C\u603B\u8BF7\u6C42\u91CF\u5DF2\u8FBE\u4E0A\u9650"],
    // A cap on the user is about their key or their money. A relay passes that on even with a 5xx.
    matches: ({ words, serverError, dated, hint }) => !dated && hint !== "long" && !says(words, OF_THE_USER) && (says(
      words,
      `${SERVER} \u2026 (full|saturated|busy|(at|over|out of|no) (\\w+ )?capacity)\\b|${SERVER} \u2026 (\u5DF2\u6EE1|\u6EE1\u8F7D)`,
      `(${SERVER}|total|max) \u2026 (requests?|connections?|jobs?|tasks?|slots?|streams?) \u2026 ${SERVER}`,
      `${SERVER} \u2026 (requests?|connections?|jobs?|tasks?|slots?|streams?|capacity) (limit|cap)|${SERVER} \u2026 (\u8BF7\u6C42|\u8FDE\u63A5|\u4EFB\u52A1)[\u6570\u91CF]? \u2026 \u4E0A\u9650`
    ) || serverError && isSpent(words) && says(words, "(total|cumulative) (\\w+ ){0,2}(limit|cap)|\u603B.{0,4}[\u6570\u91CF]"))
  },
  {
    name: "total-cap",
    kind: "lifetime-cap",
    examples: ["Key limit exceeded (total limit).", "\u5DF2\u8FBE\u5230\u603B\u8D39\u7528\u9650\u5236 ($500)"],
    matches: ({ words, dated, hint }) => !dated && !hint && isSpent(words) && !isPerMinute(words) && !says(words, RESETS) && says(
      words,
      "(total|cumulative) (\\w+ ){0,2}(limit|quota|cap|budget|allowance)|\u603B(\u8D39\u7528|\u6D88\u8D39|\u989D\u5EA6|\u914D\u989D|\u9650\u989D|\u7528\u91CF|\u9884\u7B97|\u91CF)|\u7D2F\u8BA1"
    )
  },
  {
    name: "reset-time",
    kind: "window",
    examples: ["Out of credits until 2027-01-05T03:00:00Z.", "\u989D\u5EA6\u5DF2\u7528\u5B8C\uFF0C\u5C06\u4E8E 2027\u5E741\u67085\u65E5 11:00 \u6062\u590D\u3002"],
    matches: ({ words, dated, hint }) => !isPerMinute(words) && says(words, ALLOWANCE, "cool(ing)? ?down|\u51B7\u5374") && (dated || hint === "long" && says(words, RESETS, "(limit|quota) (\\w+ ){0,2}(reached|exceeded|exhausted)"))
  },
  {
    name: "empty-balance",
    kind: "credits",
    examples: ["Insufficient balance or no resource package. Please recharge.", "\u7528\u6237\u989D\u5EA6\u4E0D\u8DB3, \u5269\u4F59\u989D\u5EA6: \xA5-0.01"],
    matches: ({ words }) => says(
      words,
      `(insufficient|not enough|n't have enough|not have enough|out of|\\bno|negative|zero|requires more) (\\w+ ){0,2}${FUNDS}\\b`,
      `\\b${FUNDS} (\\w+ ){0,3}(insufficient|too low|not enough|not sufficient|exhausted|depleted|used up|empty|negative|zero|run out|ran out|expired)|${FUNDS}.{0,20}(cannot|can't|does not|doesn't) cover`,
      `\\bbalance( is|:) [$\xA5]?(-\\d|0(\\.0+)?(?![.\\d]*\\d))|used (up )?all \u2026 ${FUNDS}|arrear|overdue|pre-?consume`,
      "insufficient (user|token|account) quota|(user|token|key) quota (is |has been )?(not enough|exhausted|used up)",
      "(\u4F59\u989D|\u79EF\u5206|\u70B9\u6570|\u8D44\u6E90\u5305) \u2026 (\u4E0D\u8DB3|\u4E0D\u591F|[\u7528\u8017][\u5B8C\u5C3D\u5149]|\u4E3A ?[0\u96F6\u8D1F])|\u6B20\u8D39|\u9884\u6263\u8D39|\u65E0\u53EF\u7528(\u8D44\u6E90\u5305|\u4F59\u989D|\u989D\u5EA6)"
    ) || says(words, "\u989D\u5EA6\u5DF2?\u7ECF?(\u4E0D\u8DB3|[\u7528\u8017][\u5B8C\u5C3D\u5149])|please (recharge|top[ -]up)|\u8BF7.{0,2}\u5145\u503C") && !says(words, RESETS) && !isPerMinute(words)
  },
  {
    name: "plan-ended",
    kind: "plan",
    examples: ["Your subscription has expired.", "\u60A8\u7684\u5957\u9910\u5DF2\u5230\u671F\uFF0C\u8BF7\u7EED\u8BA2\u3002"],
    matches: ({ words }) => says(
      words,
      "(subscription|plan|package|trial) (has |is )?(expired|ended|inactive)|no active (subscription|plan)|(\u5957\u9910|\u8BA2\u9605|\u4F1A\u5458) \u2026 [\u5230\u8FC7]\u671F(?!\u65F6\u95F4)"
    )
  },
  {
    name: "per-minute",
    kind: "transient",
    examples: ["Quota exceeded for requests per minute.", "\u60A8\u5DF2\u8FBE\u5230\u8BF7\u6C42\u6570\u9650\u5236\uFF1A1\u5206\u949F\u5185\u6700\u591A\u8BF7\u6C4210\u6B21"],
    matches: ({ words, hint }) => isPerMinute(words) && isSpent(words) && hint !== "long"
  },
  {
    name: "window",
    kind: "window",
    examples: ["Token Plan usage limit reached.", "\u5F53\u524D\u7A97\u53E3\u989D\u5EA6\u5DF2\u7528\u5B8C\uFF0C\u8BF7\u7B49\u5F85\u91CD\u7F6E\u3002"],
    matches: ({ words, hint }) => hint !== "short" && isSpent(words) && (says(words, "usage (limit|cap)|(\u4F7F\u7528|\u7528\u91CF)(\u4E0A\u9650|\u9650[\u5236\u989D])") || says(words, "quota|budget|allowance|cost|credits|^(?!.*(\\brate|too many)).*limit|\u989D|\u7528\u91CF") && says(words, RESETS) || says(words, "monthly request count"))
  },
  {
    name: "not-in-plan",
    kind: "plan",
    examples: ["Extra usage is required for long context requests.", "\u5F53\u524D\u5957\u9910\u4E0D\u652F\u6301\u8BE5\u6A21\u578B\uFF0C\u8BF7\u5347\u7EA7\u5957\u9910\u3002"],
    // An offer of more is how many a plain rate limit ends.
    matches: ({ words, hint }) => !hint && !says(
      words,
      "too many|higher|increase|raise|rate limit(ed| (exceeded|reached|hit))|try again|retry|\u9891\u7E41|\u9650\u6D41|\u91CD\u8BD5|\u518D\u8BD5"
    ) && says(
      words,
      `${ENTITLEMENT} (\\w+ ){0,2}(required|needed)|(requires?|needs?|must (enable|have|buy|purchase)) (\\w+ ){0,3}${ENTITLEMENT}`,
      "(not|n't) (yet )?(available|included|enabled|supported|allowed|covered) (on|in|for|with|under|by) \u2026 (plan|tier|subscription)",
      "(plan|tier|subscription) (does not|doesn't) (\\w+ ){0,2}(include|support|allow|cover|have access)|not entitled",
      "only (available|enabled) (on|to|for|with) \u2026 (plan|tier|subscri|paid|paying|pro\\b)|upgrade \u2026 to (use|access|unlock|enable)",
      "(\u5957\u9910|\u8BA2\u9605|\u4F1A\u5458|\u7B49\u7EA7) \u2026 (\u4E0D\u652F\u6301|\u4E0D\u5305[\u542B\u62EC]|\u672A\u5305\u542B|\u65E0\u6743|\u65E0\u6CD5\u4F7F\u7528)|[\u672A\u9700]\u8981?\u5148?(\u5F00\u901A|\u8BA2\u9605)|\u4EC5(\u9650|\u5BF9|\u4F9B) \u2026 (\u4F1A\u5458|\u4ED8\u8D39|\u8BA2\u9605|\u5957\u9910)"
    )
  },
  {
    name: "throttled-quota",
    kind: "transient",
    examples: ["Throttling.AllocationQuota: You exceeded your current quota.", "\u914D\u989D\u4E0D\u8DB3\uFF0C\u5DF2\u89E6\u53D1\u9650\u6D41\u3002"],
    // Some providers copy OpenAI's billing sentence for their limit on the tokens of a minute.
    matches: ({ words, links, hint }) => hint !== "long" && says(words, "quota|\u914D\u989D") && says(words, SPENT) && !says(words, "\\bfree\\b|\u514D\u8D39") && (says(words, "throttl|allocat(ed|ion) quota|\u9650\u6D41") || /(token|rate)[-_]?limit|throttl|\b[rt]pm\b/.test(links))
  },
  {
    name: "budget",
    kind: "spend-cap",
    examples: ["Budget has been exceeded! Current cost: 26.07, Max budget: 25", "\u5DF2\u8FBE\u5230\u6D88\u8D39\u4E0A\u9650\u3002"],
    matches: ({ words, hint }) => !hint && says(words, SPENT) && says(
      words,
      "(?<!thinking |retry |token |reasoning )budget(?! tokens)|(spend(ing)?|cost|credit|hard) (limit|cap)|max(imum)? spend|\u9884\u7B97|(\u6D88\u8D39|\u8D39\u7528|\u652F\u51FA)(\u4E0A\u9650|\u9650[\u5236\u989D])"
    )
  },
  {
    name: "billing-quota",
    kind: "billing",
    examples: ["You exceeded your current quota, please check your plan and billing details.", "\u60A8\u7684\u8D26\u6237\u914D\u989D\u5DF2\u7528\u5C3D\u3002"],
    // Gemini words its per-minute limit in the same way, and adds a wait.
    matches: ({ words, hint }) => !hint && says(
      words,
      "exceeded your current quota|insufficient quota|(your|free) \u2026 quota \u2026 (exhausted|used up)|\u914D\u989D\u5DF2?(\u4E0D\u8DB3|[\u7528\u8017][\u5B8C\u5C3D])"
    )
  },
  {
    name: "account-closed",
    kind: "auth",
    examples: ["Your account has been suspended.", "\u7528\u6237\u5DF2\u88AB\u5C01\u7981"],
    matches: ({ words }) => says(
      words,
      "your (account|organization|api key) \u2026 (suspended|banned|deactivated|disabled|revoked)|(\u7528\u6237|\u60A8\u7684\u8D26[\u6237\u53F7]|\u4EE4\u724C)\u5DF2?\u88AB?(\u5C01\u7981|\u7981\u7528|\u505C\u7528|\u51BB\u7ED3)"
    )
  },
  {
    name: "busy",
    kind: "transient",
    examples: ["No deployments available, try again in 20 seconds.", "\u5F53\u524D\u5206\u7EC4\u4E0A\u6E38\u8D1F\u8F7D\u5DF2\u9971\u548C\uFF0C\u8BF7\u7A0D\u540E\u518D\u8BD5"],
    matches: ({ words, hint }) => says(
      words,
      // A status line that an error merely quotes is not the provider's own word.
      "rate[ -]?limit|(?<!429 )too many requests|throttl|too frequent|overloaded|at capacity|(server|service|system) is (too )?busy|cool(ing)? ?down",
      "no (\\w+ )?(deployments?|auth|accounts?) (is |are )?available|no available accounts?",
      "\u901F\u7387\u9650\u5236|\u9650\u6D41|\u9891\u7387|\u9891\u7E41|\u8D1F\u8F7D \u2026 (\u9971\u548C|\u8FC7\u9AD8)|\u7E41\u5FD9|\u8FC7\u8F7D|\u8BBF\u95EE\u91CF\u8FC7\u5927|\u51B7\u5374"
    ) || hint !== null && says(words, ALLOWANCE)
  }
];

// src/core/failures/words.ts
var MAX_TEXT_LENGTH = 4e3;
var LINK = /https?:\/\/[\w./?=&#%:-]+/g;
var plainText = (text4) => text4.slice(0, MAX_TEXT_LENGTH).replace(/\\+u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))).replace(/\\+"/g, '"').normalize("NFKC").replaceAll("\u2019", "'").replace(/(?:\s|\\+n)+/g, " ");
var wordsOf2 = (text4) => text4.replace(LINK, "").replace(/([a-z])([A-Z][a-z])/g, "$1 $2").replace(/_|(?<=per)-|-(?=per\b)/g, " ").toLowerCase();
var linksOf = (text4) => (text4.match(LINK) ?? []).join(" ").toLowerCase();

// src/core/failures/endings.ts
var MAX_ERROR_LENGTH = 600;
var MAX_BARE_ERROR_LENGTH = 160;
var LEAD_IN_LENGTH = 200;
var ERROR_LABEL = /^[^\p{L}\d"'`>#{[【]{0,4}([[【][^\]】]{0,20}(error|错误|失败)[^\]】]{0,20}[\]】]|(\w+ ){0,2}\w*(error|failed)( code)?( ?\(?\d{3}\)?)? ?[:-]|.{0,6}(错误|失败|异常|出错) ?:|(http |status )?[45]\d\d( ?[:-]| [a-z ]{1,24}($|[:.]))|\{ ?("type": ?"error", ?)?"error": ?[{"])/iu;
var ASKS_TO_RETRY = /(retry|try again)( again)?( later| shortly| in \d+ ?\w+)\W*$|请?(稍后|稍候)再?(重试|再试|尝试|试)\W*$/;
var NAMES_PROVIDER = /upstream|bad gateway|gateway time-?out|service (temporarily )?unavailable|internal server error|上游|渠道|服务暂?时?不可用|网关/;
var TALKS_ABOUT_IT = /`|\bi\b|\b(means?|because|caused|fixed|fix|happens|occurs|indicates|handled?|returns?|returned by|comes? from|shown|tests?|logs?|line \d|now|should)\b|\.[a-z]{1,4}:\d|我(?!们)|是因为|是由于|表示|意思|意味|原因是|修复|测试|日志|现在/;
function isProviderError(reply) {
  if (reply.length > MAX_ERROR_LENGTH) return false;
  const text4 = plainText(reply);
  const words = wordsOf2(text4);
  if (TALKS_ABOUT_IT.test(words)) return false;
  const isLabelled = ERROR_LABEL.test(text4);
  if (!isLabelled && !(text4.length <= MAX_BARE_ERROR_LENGTH && ASKS_TO_RETRY.test(words) && !/["“:]/.test(text4)))
    return false;
  return NAMES_PROVIDER.test(words) || isLabelled && ASKS_TO_RETRY.test(words) || TEXT_RULES.some(({ matches }) => matches({ words, links: "", dated: false, hint: null, serverError: false }));
}
var TOOL_CALLS = [
  [
    /<(\w+:|\|DSML\|)?(function_calls?|tool_calls?|tool_use|invoke|function)[\s=>]/,
    /<\/(\w+:|\|DSML\|)?(function_calls?|tool_calls?|tool_use|invoke|function)>$/
  ],
  [/<\|tool[_▁]calls?[_▁](section_)?begin\|>/, /<\|tool[_▁]calls?[_▁](section_)?end\|>$/],
  [/\bto=(functions|multi_tool_use|container)\.\w+|\[TOOL_CALLS\]/, /([}\]]|<\|call\|>|\*\*\* End Patch)$/],
  [
    /^\{\s*"(name|tool|recipient_name)":\s*"(functions\.)?(exec_command|shell|shell_command|apply_patch|bash|read|edit|write|grep|glob)",\s*"(arguments|parameters|input)":/im,
    /}$/
  ]
];
var INTRODUCES_EXAMPLE = /example|e\.g\.|for instance|such as|like (this|so)|looks? like|syntax|format|sample|template|(is|are) written|would (be|emit|send|write)|例如|示例|例子|比如|格式|语法|写法|样子|形如|模板/i;
function endsInToolCall(reply) {
  const text4 = reply.normalize("NFKC");
  return TOOL_CALLS.some(([opens, ends]) => {
    const start = ends.test(text4.slice(-LEAD_IN_LENGTH)) ? text4.search(opens) : -1;
    if (start === -1) return false;
    const before = text4.slice(0, start);
    const isInCodeBlock = before.split("```").length % 2 === 0;
    const isQuoted = /^( {4}|\t|>)|`$/.test(before.slice(before.lastIndexOf("\n") + 1));
    return !isInCodeBlock && !isQuoted && !INTRODUCES_EXAMPLE.test(before.slice(-LEAD_IN_LENGTH));
  });
}
var falseEnding = (cause) => ({ type: "needs-person", cause });
function failureInReply(text4) {
  const reply = text4.trim();
  if (isProviderError(reply)) return falseEnding("error-as-reply");
  return endsInToolCall(reply) ? falseEnding("tool-call-as-text") : null;
}
var LIMITS_AND_OUTAGES = ["http-429", "transient", "usage-limit"];
function failureAmongSubagents(runs) {
  const isLost = ({ failure, endedAtMs }) => failure !== null && LIMITS_AND_OUTAGES.includes(failure.type) && !runs.some((other) => other.failure === null && other.startedAtMs >= endedAtMs);
  return runs.some(isLost) ? falseEnding("subagent-died") : null;
}

// src/system/lines.ts
var import_node_fs2 = require("node:fs");
var MAX_LINE_BYTES = 8 * 1024 * 1024;
var CHUNK_BYTES = 64 * 1024;
var NEWLINE = 10;
var utf8 = new TextDecoder();
function readWindow(path, end, maxBytes) {
  const fd = (0, import_node_fs2.openSync)(path, "r");
  try {
    const { size } = (0, import_node_fs2.fstatSync)(fd);
    const buffer = Buffer.allocUnsafe(Math.min(size, end, maxBytes));
    const length = (0, import_node_fs2.readSync)(fd, buffer, 0, buffer.length, Math.min(size, end) - buffer.length);
    return { bytes: buffer.subarray(0, length), size };
  } finally {
    (0, import_node_fs2.closeSync)(fd);
  }
}
var liveSize = (path) => readWindow(path, 0, 0).size;
var firstLines = (path, maxBytes) => readWindow(path, maxBytes, maxBytes).bytes.toString("utf8").split("\n");
function readRange(fd, start, end) {
  if (end - start > MAX_LINE_BYTES) return null;
  const buffer = Buffer.allocUnsafe(end - start);
  return utf8.decode(buffer.subarray(0, (0, import_node_fs2.readSync)(fd, buffer, 0, buffer.length, start)));
}
var LineReader = class {
  path;
  /** How far the search for the next line's end has come. */
  scanned;
  #lineStart;
  constructor(path, offset) {
    this.path = path;
    this.scanned = offset;
    this.#lineStart = offset;
  }
  /** Where the next line begins. */
  get offset() {
    return this.#lineStart;
  }
  /** The lines completed since the last call. In a `finished` file, a last line counts without its line break. */
  *read(finished = false) {
    const fd = (0, import_node_fs2.openSync)(this.path, "r");
    try {
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      for (; ; ) {
        const base = this.scanned;
        const chunk = buffer.subarray(0, (0, import_node_fs2.readSync)(fd, buffer, 0, CHUNK_BYTES, base));
        if (chunk.length === 0) break;
        for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) {
          const [start2, end2] = [this.#lineStart, base + at + 1];
          const text4 = start2 >= base ? utf8.decode(chunk.subarray(start2 - base, at)) : readRange(fd, start2, end2 - 1);
          this.#lineStart = this.scanned = end2;
          yield { text: text4, start: start2, end: end2 };
        }
        this.scanned = base + chunk.length;
      }
      const [start, end] = [this.#lineStart, this.scanned];
      if (finished && end > start) yield { text: readRange(fd, start, end), start, end };
    } finally {
      (0, import_node_fs2.closeSync)(fd);
    }
  }
};
function* linesFromEnd(path, maxBytes = Number.POSITIVE_INFINITY) {
  const fd = (0, import_node_fs2.openSync)(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let end = (0, import_node_fs2.fstatSync)(fd).size;
    const limit = Math.max(0, end - maxBytes);
    for (let top = end; top > limit; top -= CHUNK_BYTES) {
      const base = Math.max(limit, top - CHUNK_BYTES);
      const chunk = buffer.subarray(0, (0, import_node_fs2.readSync)(fd, buffer, 0, top - base, base));
      for (let at = chunk.lastIndexOf(NEWLINE); at !== -1; at = chunk.subarray(0, at).lastIndexOf(NEWLINE)) {
        yield end <= top ? utf8.decode(chunk.subarray(at + 1, end - base)) : readRange(fd, base + at + 1, end) ?? "";
        end = base + at;
      }
    }
    if (limit === 0) yield readRange(fd, 0, end) ?? "";
  } finally {
    (0, import_node_fs2.closeSync)(fd);
  }
}
function findLastLine(path, read, maxBytes) {
  for (const line of linesFromEnd(path, maxBytes)) {
    const found = read(line);
    if (found !== null) return found;
  }
  return null;
}

// src/system/offset-before.ts
var FIRST_LOOK_BACK_BYTES = 64 * 1024;
function offsetBefore(path, sinceMs, timeOf) {
  const size = liveSize(path);
  for (let back = FIRST_LOOK_BACK_BYTES; back < size; back *= 4) {
    for (const { text: text4 } of new LineReader(path, size - back).read()) {
      const atMs = text4 === null ? void 0 : timeOf(text4);
      if (atMs === void 0) continue;
      if (atMs < sinceMs) return size - back;
      break;
    }
  }
  return 0;
}

// src/hosts/claude/prompts.ts
var CONTINUATIONS = ["ours", "built-in"];
var WAKE_LEAD_IN = `The ${PLUGIN} plugin sent a message:`;
var BUILT_IN = /^[^\n"“]{1,120}\. Continue the task you were working on when the (usage )?limit was reached;[^\n]*$/;
function recognise(text4) {
  if (text4.startsWith("<task-notification>") && text4.includes(WAKE_LEAD_IN)) return "ours";
  return BUILT_IN.test(text4) ? "built-in" : void 0;
}

// src/core/windows.ts
function windowName(minutes) {
  if (minutes === 300 || minutes === 299) return "5-hour";
  if (minutes === 10080 || minutes === 10079) return "weekly";
  return null;
}

// src/core/failures/zones.ts
var fixed = (offsetMs) => (wall) => Date.UTC(...wall) - offsetMs;
var BEIJING = fixed(8 * HOUR_MS);
var LOCAL = (wall) => {
  const date = new Date(...wall);
  const shiftMinutes = new Date(date.getTime() + 2 * HOUR_MS).getTimezoneOffset() - date.getTimezoneOffset();
  const later = new Date(date.getTime() + Math.max(0, shiftMinutes) * MINUTE_MS);
  const same = later.getHours() === date.getHours() && later.getMinutes() === date.getMinutes();
  return (same ? later : date).getTime();
};
var HOURS_AHEAD = {
  Z: 0,
  UTC: 0,
  GMT: 0,
  PST: -8,
  PDT: -7,
  EST: -5,
  EDT: -4,
  CET: 1,
  CEST: 2,
  HKT: 8,
  SGT: 8,
  JST: 9,
  KST: 9
};
function named(timeZone) {
  try {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    const offsetAt = (atMs) => zoneAtStart(format.format(atMs).replace(/.*GMT/, "GMT")) ?? fixed(0);
    return (wall) => offsetAt(offsetAt(Date.UTC(...wall))(wall))(wall);
  } catch {
    return null;
  }
}
function zoneAtStart(text4) {
  const offset = /^(?: ?\(?(?:UTC|GMT) ?|(?=[+-]\d\d)| (?=[+-]\d\d:?\d\d))([+-])(\d\d?):?(\d\d)?(?!\d)/i.exec(text4);
  if (offset) {
    const [, sign, hours2, minutes = 0] = offset;
    return fixed(Number(`${sign}1`) * (Number(hours2) * HOUR_MS + Number(minutes) * MINUTE_MS));
  }
  const name = /^[ ,(]{0,3}([A-Z][\w/]*|utc)/.exec(text4)?.[1] ?? "";
  const hours = HOURS_AHEAD[name.toUpperCase()];
  if (hours !== void 0) return fixed(hours * HOUR_MS);
  return name.includes("/") ? named(name) : null;
}

// src/core/failures/reset-time.ts
var MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
var MONTH_NAME = String.raw`\b(?<monthName>${MONTHS.join("|")})[a-z]{0,6}\.?`;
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
var CUE_BEFORE = /(?:reset|(?:try again|retry)(?! later| shortly)|until|again (?:at|on|from|after)|available (?:again|at|on|from)|(?:re)?open|resum|renew|refresh|recover|restor|replenish|refill|regain|unlock|lift|come back|(?:window|period|cycle)[\w ]{0,20} end|重置|恢复|刷新|解除|解封|可用时间|重试时间)[^\d.。;]{0,32}$|reached\|$/i;
var OTHER_LABEL = /(?:\bid|_id|trace|timestamp|\bnow|current time|当前时间|请求时间)\W{0,4}$/i;
var CUE_AFTER = /^(?:Z|[+\d:]{3,6})?[^\d.。;,]{0,16}?(?:\([^)]{1,20}\))? ?[之以]?[后起]?(?:自动|再)?(?:重置|恢复|刷新|解除|解封|可用|重试|再试|继续)/;
var ZHIPU = /\[13\d\d\]|"code": ?"?13\d\d\b|limit reached for \d+ hours?\. your limit|weekly\/monthly limit|的使用上限。|每周\/每月|您的限额将在/i;
var JUST_PAST_MS = HOUR_MS;
function hourOf({ hour = "0", half = "", dayPart = "" }) {
  if (half) return Number(hour) % 12 + (/p/i.test(half) ? 12 : 0);
  return Number(hour) + (/下午|晚上/.test(dayPart) && Number(hour) < 12 ? 12 : 0);
}
function momentOf(fields, zone, nowMs) {
  const time2 = [hourOf(fields), Number(fields.minute ?? 0), Number(fields.second ?? 0)];
  if (time2[0] > 24 || time2[1] > 59 || time2[2] > 59) return null;
  const now = new Date(nowMs);
  if (!fields.day) {
    const onDay = (days, ...at) => zone([now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate() + days, ...at]);
    const isNext = (days) => fields.tomorrow ? onDay(days, 0, 0, 0) > nowMs : onDay(days, ...time2) > nowMs - JUST_PAST_MS;
    return onDay([-1, 0, 1].find(isNext) ?? 2, ...time2);
  }
  const month = fields.monthName ? MONTHS.indexOf(fields.monthName.toLowerCase()) : Number(fields.month) - 1;
  const years = fields.year ? [Number(fields.year)] : [-1, 0, 1].map((ahead) => now.getUTCFullYear() + ahead);
  const moments = years.filter((year) => new Date(Date.UTC(year, month, Number(fields.day))).getUTCMonth() === month).map((year) => zone([year, month, Number(fields.day), ...time2]));
  return moments.find((atMs) => fields.year || atMs > nowMs - 30 * DAY_MS) ?? null;
}
function zoneOf(before, after2) {
  if (/北京时间|东八区|beijing/i.test(before + after2)) return BEIJING;
  return zoneAtStart(after2) ?? zoneAtStart(/(?:UTC|GMT)[+\d:-]*(?=\)?(?: ?时间)?:? ?$)/.exec(before)?.[0] ?? "");
}
function findResetTime(text4, failedAtMs) {
  const matches = FORMS.flatMap((form) => [...text4.matchAll(new RegExp(form, "gi"))]).sort((a, b) => a.index - b.index);
  let readUpTo = 0;
  for (const { index, 0: printed, groups: fields = {} } of matches) {
    if (index < readUpTo) continue;
    readUpTo = index + printed.length;
    const [before, after2] = [text4.slice(Math.max(0, index - 50), index), text4.slice(readUpTo, readUpTo + 40)];
    if (!CUE_BEFORE.test(before.replace(/(?:UTC|GMT)[+\d:-]+/, "")) && !CUE_AFTER.test(after2)) continue;
    if (OTHER_LABEL.test(before)) continue;
    if (fields.epoch) return { atMs: Number(fields.epoch) * SECOND_MS, guessed: false };
    if (fields.tomorrow && !fields.time) continue;
    const zone = zoneOf(before, after2);
    const atMs = momentOf(fields, zone ?? (ZHIPU.test(text4) ? BEIJING : LOCAL), failedAtMs);
    if (atMs !== null)
      return {
        atMs: atMs + Math.round(Number(fields.fraction ?? 0) * SECOND_MS),
        guessed: !zone || !fields.day || !fields.time
      };
  }
  return null;
}

// src/core/failures/classify.ts
var LONG_WAIT_MS = 5 * MINUTE_MS;
var PLAIN_429_WAIT_MS = MINUTE_MS;
var USER_RULE_PREFIX = "retry.rules#";
var transient = (cause) => ({
  type: "transient",
  cause,
  waitHintMs: null
});
function usageLimit(printed, windowMs, failedAtMs) {
  const limit = { type: "usage-limit", reset: null, ...windowMs && { windowMs } };
  if (!printed) return limit;
  const aheadMs = printed.atMs - failedAtMs;
  const longestMs = windowMs ? windowMs + (windowMs < DAY_MS ? 10 * MINUTE_MS : HOUR_MS) : 366 * DAY_MS;
  if (aheadMs < -MINUTE_MS || aheadMs > longestMs) return { ...limit, guessed: true };
  const window = windowName(windowMs && windowMs / MINUTE_MS);
  const guessed = printed.guessed || aheadMs <= 0;
  return { ...limit, reset: { atMs: printed.atMs, window, source: "message" }, ...guessed && { guessed } };
}
function withWait(failure, waitHintMs) {
  if (failure.type === "transient") return { ...failure, waitHintMs };
  const outlastsRetries = failure.type === "http-429" && waitHintMs !== null && waitHintMs > PLAIN_429_WAIT_MS;
  return outlastsRetries ? { ...transient("http-429"), waitHintMs, anyMode: true } : failure;
}
function byText({ status, code, text: raw, atMs, byFields: byFields2 }) {
  const text4 = plainText(raw);
  const hint = findWaitHint(text4);
  const printed = findResetTime(text4, atMs);
  const hinted = hint && { atMs: atMs + hint.waitMs, guessed: false };
  const reset = printed?.guessed ? hinted ?? printed : printed ?? hinted;
  const waitMs = reset && reset.atMs > atMs ? reset.atMs - atMs : hint?.waitMs ?? null;
  const long = reset !== null && (reset.guessed || reset.atMs - atMs >= LONG_WAIT_MS);
  const words = wordsOf2(hint?.rest ?? text4);
  const serverError = typeof status === "number" && status >= 500;
  const seen = {
    links: linksOf(text4),
    dated: printed !== null && long,
    hint: reset && (long ? "long" : "short"),
    serverError
  };
  const rule2 = [words, wordsOf2(code)].map((each) => TEXT_RULES.find(({ matches }) => matches({ ...seen, words: each }))).find(Boolean);
  const window = (name) => ({ ...usageLimit(reset, periodMs(words), atMs), rule: name });
  if (rule2?.kind === "window") return window(rule2.name);
  if (rule2 && rule2.kind !== "transient") return { type: "needs-person", cause: rule2.kind, rule: rule2.name };
  const refused = [402, 403, 429].includes(Number(status)) || rule2 !== void 0 && !serverError;
  if (long && refused && rule2?.name !== "concurrency" && rule2?.name !== "per-minute") return window("long-wait");
  const knownWaitMs = reset?.guessed ? null : waitMs;
  if (!rule2) return withWait(byFields2, knownWaitMs);
  const retried = byFields2.type === "http-429" || byFields2.type === "transient" ? byFields2 : transient(rule2.name);
  return { ...withWait(retried, knownWaitMs), rule: rule2.name };
}
function appliesTo({ status, code, shown }, rule2) {
  const comparable = (text4) => plainText(text4).toLowerCase();
  const wanted = comparable(rule2.text ?? "").trim();
  return (rule2.status ?? status) === status && [shown, code].some((text4) => comparable(text4).includes(wanted));
}
function classifyError(error, userRules) {
  const builtIn = error.certain ? error.byFields : byText(error);
  const explained = builtIn.type === "usage-limit" || builtIn.type === "needs-person" && builtIn.rule !== void 0;
  const index = userRules.findIndex(
    (rule3) => appliesTo(error, rule3) && !(explained && rule3.action === "retry" && rule3.text === void 0)
  );
  if (index === -1) return builtIn;
  const rule2 = `${USER_RULE_PREFIX}${index + 1}`;
  if (userRules[index]?.action === "never") return { type: "needs-person", cause: "user-rule", rule: rule2 };
  const waitHintMs = findWaitHint(plainText(error.text))?.waitMs ?? null;
  return { ...transient("user-rule"), waitHintMs, anyMode: true, rule: rule2 };
}

// src/store/settings.ts
var import_node_fs3 = require("node:fs");
var import_node_path5 = require("node:path");

// src/core/plain.ts
var plain = (text4) => text4.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\uFFFD");
var plainLines = (text4) => text4.split("\n").map(plain).join("\n");

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text4, ignoreTrivia = false) {
  const len = text4.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count2, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count2 || !exact) {
      let ch = text4.charCodeAt(pos);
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
    if (text4.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text4.length && text4.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
        pos++;
        while (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text4.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text4.length && (text4.charCodeAt(pos) === 69 || text4.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text4.length && text4.charCodeAt(pos) === 43 || text4.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
        pos++;
        while (pos < text4.length && isDigit(text4.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text4.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text4.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text4.charCodeAt(pos);
      if (ch === 34) {
        result += text4.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text4.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text4.charCodeAt(pos++);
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
          result += text4.substring(start, pos);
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
    let code = text4.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text4.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text4.charCodeAt(pos) === 10) {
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
        if (text4.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text4.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text4.substring(start, pos);
          return token = 12;
        }
        if (text4.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text4.charCodeAt(pos);
            if (ch === 42 && text4.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text4.charCodeAt(pos) === 10) {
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
          value = text4.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text4.charCodeAt(pos))) {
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
          code = text4.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text4.substring(tokenOffset, pos);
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
function parseTree(text4, errors = [], options = ParseOptions.DEFAULT) {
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
    onSeparator: (sep3, offset, length) => {
      if (currentParent.type === "property") {
        if (sep3 === ":") {
          currentParent.colonOffset = offset;
        } else if (sep3 === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text4, visitor, options);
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
function visit(text4, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text4, false);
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
var isWebAddress = (text4) => /^https?:\/\/[^\s…]+$/i.test(text4) && URL.canParse(text4);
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
      transform((text4) => text4.includes("://") ? text4 : `http://${text4}`),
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
  conflict: ({ status, text: text4 }) => status || text4 ? null : (words) => words.needsStatusOrText,
  place: (words, number2, cause) => words.inRule(number2, cause)
};
var checkUserRules = (value) => checkList(RULES, value);

// src/core/settings/schema.ts
var quotedNumber = pipe(string(), trim(), decimal(), transform(Number));
var lowerCase = pipe(string(), trim(), toLowerCase());
var quotedBoolean = pipe(
  lowerCase,
  picklist(["true", "false"]),
  transform((text4) => text4 === "true")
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
  const spelling = (text4) => options.find((option) => option.toLowerCase() === text4);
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
var hasLostBackslash = (text4) => typeof text4 === "string" && new RegExp("^[a-z]:.*\\p{Cc}", "iu").test(text4);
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
function syntaxError({ error, offset, length }, text4) {
  const line = text4.slice(0, offset).split("\n").length;
  const token = text4.slice(offset, offset + length);
  return unreadableSettings(
    (words) => words.join(words.notJson(printParseErrorCode(error), line), token.includes("\\") && words.backslashes),
    MAY_BE_SECRET.test(text4) ? void 0 : token.slice(0, 20)
  );
}
function parseSettings(text4) {
  const errors = [];
  const tree = parseTree2(text4, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return syntaxError(errors[0], text4);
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
var sentences = (language, ...parts) => parts.filter(Boolean).join(language === "en" ? " " : "");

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
var describeProblem = ({ cause }, language) => cause(SETTING_WORDS[language]);
var en = {
  pausedTitle: "auto-continue is paused: the settings have a mistake",
  toFix: 'Fix the settings file to let it go on. "auto-continue config" shows the mistake.',
  notASetting: (key) => `${key} is not a setting.`,
  didYouMean: (key) => `Did you mean ${key}?`,
  seeAll: 'See "auto-continue config".',
  found: (text4) => ` (found ${text4})`,
  refused: (key, cause, value) => `${key}: ${cause}${value ? `, got ${value}` : ""}.`,
  lostQuotes: (path) => `If the shell removed the double quotes, write each as \\" or edit ${path}`,
  unchanged: (path, cause) => `${path} was left unchanged: ${cause}`,
  overridden: (key) => `another entry there overrides ${key}. Edit the file by hand.`,
  notInChat: (key, path) => `${key} names a program, so it is not shown or changed in the chat. Use "auto-continue config" in a terminal, or edit ${path}`,
  usage: 'Send "auto-continue config", "auto-continue config get <key>" or "auto-continue config set <key> <value>".'
};
var CONFIG_WORDS = {
  en,
  "zh-CN": {
    pausedTitle: "\u81EA\u52A8\u7EE7\u7EED\u5DF2\u6682\u505C\uFF1A\u8BBE\u7F6E\u6709\u8BEF",
    toFix: "\u4FEE\u597D\u8BBE\u7F6E\u6587\u4EF6\u5373\u53EF\u7EE7\u7EED\u3002auto-continue config \u4F1A\u6307\u51FA\u9519\u8BEF\u6240\u5728\u3002",
    notASetting: (key) => `\u6CA1\u6709 ${key} \u8FD9\u9879\u8BBE\u7F6E\u3002`,
    didYouMean: (key) => `\u662F\u4E0D\u662F ${key}\uFF1F`,
    seeAll: "auto-continue config \u53EF\u5217\u51FA\u6240\u6709\u8BBE\u7F6E\u3002",
    found: (text4) => `\uFF08\u5B9E\u9645\u4E3A ${text4}\uFF09`,
    refused: (key, cause, value) => `${key}\uFF1A${cause}${value ? `\uFF0C\u5B9E\u9645\u4E3A ${value}` : ""}\u3002`,
    lostQuotes: (path) => `\u5982\u679C\u53CC\u5F15\u53F7\u88AB shell \u53BB\u6389\u4E86\uFF0C\u8BF7\u628A\u6BCF\u4E2A\u5199\u6210 \\"\uFF0C\u6216\u76F4\u63A5\u7F16\u8F91 ${path}`,
    unchanged: (path, cause) => `${path} \u672A\u88AB\u4FEE\u6539\uFF1A${cause}`,
    overridden: (key) => `\u6587\u4EF6\u4E2D\u7684\u53E6\u4E00\u9879\u8986\u76D6\u4E86 ${key}\uFF0C\u8BF7\u624B\u52A8\u7F16\u8F91\u3002`,
    notInChat: (key, path) => `${key} \u6307\u5B9A\u8981\u8FD0\u884C\u7684\u7A0B\u5E8F\uFF0C\u4E0D\u80FD\u5728\u5BF9\u8BDD\u4E2D\u67E5\u770B\u6216\u4FEE\u6539\u3002\u8BF7\u5728\u7EC8\u7AEF\u8FD0\u884C auto-continue config\uFF0C\u6216\u7F16\u8F91 ${path}`,
    usage: "\u8BF7\u53D1\u9001 auto-continue config\u3001auto-continue config get <\u952E> \u6216 auto-continue config set <\u952E> <\u503C>\u3002"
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
  const text4 = legacyHookDecode(bytes, "utf-8");
  return text4.includes("\uFFFD") || text4.includes("\0") ? null : text4;
}

// src/store/settings.ts
var MAX_BYTES = 64 * 1024;
var CopySchema = object({ version: literal(1), text: string() });
var cache;
var UnreadableSettings = class extends Error {
};
var whyUnreadable = (error) => (words) => error instanceof UnreadableSettings ? words[error.message] : words.unreadable(errorText(error));
function readSettingsText(path) {
  if ((0, import_node_fs3.statSync)(path).size > MAX_BYTES) throw new UnreadableSettings("tooLarge");
  const text4 = decodeUserFile((0, import_node_fs3.readFileSync)(path));
  if (text4 === null) throw new UnreadableSettings("encoding");
  return text4;
}
var copyPath = () => (0, import_node_path5.join)((0, import_node_path5.dirname)(settingsPath()), "last-read", "settings.json");
function readCopy() {
  try {
    return readStored(copyPath(), CopySchema)?.text ?? "";
  } catch {
    return "";
  }
}
function keepCopy(text4) {
  try {
    if (text4 === readCopy()) return;
    if (text4) {
      writeAtomically((0, import_node_path5.join)((0, import_node_path5.dirname)(copyPath()), ".gitignore"), "*\n");
      writeJson(copyPath(), { version: 1, text: text4 });
    } else removeFile(copyPath());
  } catch {
  }
}
var withLastRead = ({ problems }) => ({
  settings: parseSettings(readCopy()).settings,
  problems
});
function settingsFrom(text4) {
  const parsed = parseSettings(text4);
  if (parsed.problems[0]?.key === null) return withLastRead(parsed);
  keepCopy(text4);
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

// src/hosts/claude/transcript/failure.ts
var lenient = (schema) => fallback(optional(schema), void 0);
var ApiErrorSchema = object({
  error: lenient(pipe(string(), regex(/^\w{1,64}$/))),
  apiError: lenient(string()),
  apiErrorStatus: lenient(number()),
  apiErrorType: lenient(string()),
  resendCannotCure: lenient(boolean()),
  quotaLimits: lenient(
    object({
      status: string(),
      resetsAt: lenient(pipe(number(), minValue(1), maxValue(1e11))),
      rateLimitType: lenient(string())
    })
  )
});
var AUTH_ERRORS = [
  "authentication_failed",
  "oauth_org_not_allowed",
  "verification_required",
  "cloud_credential_error"
];
var SPEND_CAP = /reached your specified (workspace )?API usage limits/i;
var MALFORMED = /^API Error: API returned an empty or malformed response/;
var OWN_WORDS = /^(?:Failed to authenticate\. )?API Error: (?:\d{3}\b|Request rejected \(\d+\)|Server is temporarily limiting requests \(not your usage limit\))?|This is a server-side issue.*/g;
function windowOf(rateLimitType = "") {
  if (rateLimitType === "five_hour") return "5-hour";
  return rateLimitType.startsWith("seven_day") ? "weekly" : null;
}
function recognised({ error, apiError, apiErrorStatus: status, quotaLimits: quota, resendCannotCure }, text4) {
  if (error === "billing_error" || error === "account_on_hold") return { type: "needs-person", cause: "billing" };
  if (status === 400 && SPEND_CAP.test(text4)) return { type: "needs-person", cause: "spend-cap" };
  if (apiError === "unexpected_response" || MALFORMED.test(text4)) return transient("malformed-reply");
  if (apiError?.endsWith("_credits_required")) return { type: "needs-person", cause: "plan" };
  if (error !== "rate_limit") return null;
  if (quota?.status === "rejected" || apiError === "usage_limit_reached") {
    if (!quota?.resetsAt) return { type: "usage-limit", reset: null };
    const reset = { atMs: quota.resetsAt * SECOND_MS, window: windowOf(quota.rateLimitType), source: "meter" };
    return { type: "usage-limit", reset };
  }
  return resendCannotCure ? { type: "permanent", cause: error } : null;
}
function byFields({ error = "unknown", apiErrorStatus: status, apiErrorType, resendCannotCure }) {
  if (AUTH_ERRORS.includes(error)) return { type: "needs-person", cause: "auth" };
  if (apiErrorType === "billing_error" || status === 402) return { type: "needs-person", cause: "billing" };
  if (resendCannotCure) return { type: "permanent", cause: error };
  if (error === "rate_limit" && status === 429) return { type: "http-429" };
  if (error === "server_error" || error === "overloaded" || status === 408) {
    return transient(status ? `http-${status}` : "connection");
  }
  return { type: "permanent", cause: error };
}
function classifyFailure(record2, shown, userRules = loadSettings().settings["retry.rules"]) {
  const known = recognised(record2, shown);
  const { apiErrorStatus, apiErrorType, timestamp: atMs } = record2;
  const status = apiErrorStatus ?? (apiErrorType ? "stream" : null);
  const words = { code: apiErrorType ?? "", text: shown.replace(OWN_WORDS, ""), shown };
  return classifyError(
    { status, ...words, atMs, byFields: known ?? byFields(record2), certain: known !== null },
    userRules
  );
}

// src/hosts/claude/transcript/entries.ts
var optionalText = lenient(string());
var BlockSchema = object({ type: optionalText, text: optionalText, id: optionalText, tool_use_id: optionalText });
var ContentSchema = pipe(
  union([string(), array(BlockSchema)]),
  transform((content) => {
    const blocks = typeof content === "string" ? [{ text: content }] : content;
    return {
      text: blocks.map((block) => block.text ?? "").join(""),
      calls: blocks.flatMap(({ type, id }) => type === "tool_use" && id || []),
      results: blocks.flatMap((block) => block.tool_use_id ?? [])
    };
  })
);
var common = {
  timestamp: pipe(string(), transform(Date.parse), number()),
  isSidechain: optional(boolean(), false)
};
var UserSchema = object({
  ...common,
  type: literal("user"),
  message: object({ content: ContentSchema }),
  origin: lenient(object({ kind: string(), name: lenient(string()) })),
  turnOrigin: lenient(string()),
  promptSource: lenient(string()),
  isMeta: lenient(boolean())
});
var AssistantSchema = object({
  ...common,
  ...ApiErrorSchema.entries,
  type: literal("assistant"),
  uuid: string(),
  isApiErrorMessage: lenient(boolean()),
  isAbortedMidStream: lenient(boolean()),
  message: object({
    id: lenient(string()),
    model: lenient(string()),
    stop_reason: lenient(string()),
    content: ContentSchema
  })
});
var SystemSchema = object({
  ...common,
  type: literal("system"),
  uuid: string(),
  subtype: lenient(string()),
  content: optional(string(), ""),
  retryInMs: lenient(number())
});
var LineSchema = pipe(string(), parseJson(), variant("type", [UserSchema, AssistantSchema, SystemSchema]));
var BUILT_IN_CANCELLED = /^(<local-command-stdout>)?Automatic continue (cancelled|was turned off)/;
var BUILT_IN_CHOSEN = /^(<local-command-stdout>)?Claude Code will continue automatically/;
var BUILT_IN_ARMED = /^Usage limit reached · .*continu\w+ automatically at/;
var MODEL_SWITCHED = "<local-command-stdout>Set model to";
var EMPTY_REPLY = "[Your previous response had no visible output";
var COMPACT_FAILED = "<local-command-stderr>Error during compaction";
function noticeEntry(text4, atMs) {
  if (text4.startsWith(MODEL_SWITCHED)) return { type: "model-switched", atMs };
  if (BUILT_IN_CANCELLED.test(text4)) return { type: "built-in-cancelled", atMs };
  if (BUILT_IN_ARMED.test(text4)) return { type: "built-in-armed", atMs };
  return BUILT_IN_CHOSEN.test(text4) ? { type: "built-in-chosen", atMs } : null;
}
function userEntry(record2) {
  const { origin, timestamp: atMs } = record2;
  const { text: text4, results } = record2.message.content;
  const kind = origin?.kind ?? record2.turnOrigin;
  if (text4.startsWith("[Request interrupted by user")) return { type: "interrupt", atMs };
  if (record2.isMeta && text4.startsWith(EMPTY_REPLY)) return { type: "empty-reply", atMs };
  if (!kind && results.length > 0) return { type: "tool-results", calls: results, atMs };
  if (!kind) return text4.startsWith("<local-command-stdout>") ? noticeEntry(text4, atMs) : null;
  if (kind === "human") return { type: "prompt", by: record2.promptSource === "queued" ? "queue" : "user", atMs };
  if (kind === "sdk") return { type: "prompt", by: "host", headless: true, atMs };
  const ours = kind === "plugin" ? origin?.name === PLUGIN : recognise(text4) === "ours";
  return { type: "prompt", by: ours ? "us" : "host", atMs };
}
function assistantEntry(record2) {
  const { uuid, message: message2, timestamp: atMs } = record2;
  if (record2.isApiErrorMessage) {
    return { type: "failure", id: uuid, failure: classifyFailure(record2, message2.content.text), atMs };
  }
  if (message2.model === "<synthetic>") return null;
  if (record2.isAbortedMidStream) return null;
  const final = message2.stop_reason === "end_turn";
  const failure = final && failureInReply(message2.content.text);
  if (failure) return { type: "failure", id: uuid, failure, atMs };
  const { text: text4, calls } = message2.content;
  if (!text4.trim() && calls.length === 0 && message2.stop_reason !== "tool_use")
    return final ? null : { type: "thinking", atMs };
  const reply = { type: "reply", id: message2.id ?? uuid, final, atMs };
  if (calls.length > 0) return { ...reply, calls };
  return message2.stop_reason ? reply : { ...reply, mayBeFinal: true, falseEnding: failureInReply(text4)?.cause };
}
function systemEntry({
  subtype,
  uuid: id,
  content,
  retryInMs,
  timestamp: atMs
}) {
  if (subtype === "turn_duration") return { type: "turn-end", id, atMs };
  if (subtype === "api_error" && retryInMs) return { type: "request-retry", inMs: retryInMs, atMs };
  if (subtype === "compact_boundary") return { type: "compacted", atMs };
  return content.startsWith(COMPACT_FAILED) ? { type: "compact-failed", id, atMs } : noticeEntry(content, atMs);
}
function parseLine(line, isSidechain) {
  const result = safeParse(LineSchema, line);
  if (!result.success || result.output.isSidechain !== isSidechain) return null;
  const record2 = result.output;
  if (record2.type === "system") return systemEntry(record2);
  return record2.type === "user" ? userEntry(record2) : assistantEntry(record2);
}
var parseEntry = (line) => parseLine(line, false);
var parseSubagentEntry = (line) => parseLine(line, true);

// src/hosts/claude/transcript/subagents.ts
var import_node_path6 = require("node:path");

// src/system/file-ends.ts
var linesAt = (end, path, maxBytes) => end === "start" ? firstLines(path, maxBytes) : [...linesFromEnd(path, maxBytes)].reverse();

// src/hosts/claude/transcript/subagents.ts
var END_BYTES = 64 * 1024;
var MOST_SUBAGENTS = 32;
var TimeSchema = pipe(string(), parseJson(), object({ timestamp: string() }));
function runIn(path) {
  const last = linesAt("end", path, END_BYTES).flatMap((line) => parseSubagentEntry(line) ?? []).at(-1);
  if (!last || !(last.type === "failure" || last.type === "reply" && (last.final || last.mayBeFinal))) return null;
  const first = safeParse(TimeSchema, linesAt("start", path, END_BYTES)[0]);
  const startedAtMs = first.success ? Date.parse(first.output.timestamp) : last.atMs;
  return { startedAtMs, endedAtMs: last.atMs, failure: last.type === "failure" ? last.failure : null };
}
function failureOfSubagents(transcript, workOf) {
  const dir = (0, import_node_path6.join)(transcript.replace(/\.jsonl$/, ""), "subagents");
  const latest = listDir(dir).filter((name) => name.endsWith(".jsonl")).map((name) => ({ path: (0, import_node_path6.join)(dir, name), writtenAtMs: statOf((0, import_node_path6.join)(dir, name))?.mtimeMs ?? 0 })).sort((a, b) => b.writtenAtMs - a.writtenAtMs).slice(0, MOST_SUBAGENTS).map(({ path, writtenAtMs }) => ({ run: runIn(path), writtenAtMs }));
  if (!failureAmongSubagents(latest.flatMap(({ run }) => run ?? []))) return null;
  const { promptedAtMs, lastRequestAtMs } = workOf();
  const runs = latest.filter(({ run, writtenAtMs }) => (run?.endedAtMs ?? writtenAtMs) >= promptedAtMs).map(({ run }) => run);
  const ended = runs.flatMap((run) => run && run.endedAtMs <= lastRequestAtMs ? run : []);
  return ended.length === runs.length ? failureAmongSubagents(ended) : null;
}

// src/hosts/claude/transcript/look-back.ts
var beginsWork = (entry) => entry?.type === "prompt" && (entry.by !== "host" || !!entry.headless);
function workEndedAt(path, replyAtMs) {
  const promptTimeOf2 = (line) => [parseEntry(line)].find(beginsWork)?.atMs;
  const work = { promptedAtMs: 0, lastRequestAtMs: 0 };
  for (const { text: text4 } of new LineReader(path, offsetBefore(path, replyAtMs, promptTimeOf2)).read()) {
    const entry = parseEntry(text4 ?? "");
    if (entry && entry.atMs > replyAtMs) break;
    if (entry?.type === "prompt" || entry?.type === "tool-results") work.lastRequestAtMs = entry.atMs;
    if (beginsWork(entry)) work.promptedAtMs = entry.atMs;
  }
  return work;
}
var undoneAt = (path, atMs) => failureOfSubagents(path, () => workEndedAt(path, atMs));
var failureAtEnd = (path, atMs, cause) => cause ? falseEnding(cause) : undoneAt(path, atMs);
function entryOf(path, line) {
  const entry = parseEntry(line);
  if (entry?.type !== "reply" || !entry.final) return entry;
  const { id, atMs } = entry;
  const failure = undoneAt(path, atMs);
  return failure ? { type: "failure", id, atMs, failure } : entry;
}
function* entriesFrom(path, offset) {
  if (sizeOf(path) === 0) return;
  for (const { text: text4, start, end } of new LineReader(path, offset).read()) {
    yield { entry: text4 === null ? null : entryOf(path, text4), start, end };
  }
}
var sizeOf = (path) => unlessMissing(() => liveSize(path), 0);
var workTimeOf = (entry) => entry?.type === "prompt" || entry?.type === "reply" ? entry.atMs : void 0;
function lastWorkOffset(path, beforeMs) {
  if (sizeOf(path) === 0) return 0;
  let offset = offsetBefore(path, beforeMs, (line) => workTimeOf(parseEntry(line)));
  for (const { entry, start } of entriesFrom(path, offset)) {
    if (entry && entry.atMs >= beforeMs) break;
    if (workTimeOf(entry) !== void 0) offset = start;
  }
  return offset;
}
function lastEntries(path) {
  return [...entriesFrom(path, lastWorkOffset(path, Number.POSITIVE_INFINITY))].flatMap(({ entry }) => entry ?? []);
}
var endsInFailure = (path) => lastEntries(path).some(
  (entry) => entry.type === "reply" ? entry.falseEnding : entry.type === "failure" || entry.type === "empty-reply"
);

// src/hosts/claude/stored.ts
var storedState = (id) => readTaskRecord(taskDir(CLAUDE, id))?.policy;
function needsWatcher(id, transcriptPath) {
  const state = storedState(id);
  if (state && (pendingWait(state) || isRevivable(state))) return true;
  return !!transcriptPath && endsInFailure(transcriptPath);
}

// src/hosts/claude/hooks/command.ts
async function answerCommand(command, input) {
  const { answerInChat } = require((0, import_node_path7.join)(__dirname, "chat.cjs"));
  const answer = await answerInChat(command, input.session_id, CLAUDE.id);
  return input.hook_event_name && storedState(input.session_id)?.turn?.by ? answer.replaceAll("\n", " ") : answer;
}
var answerModule = (input) => answerCommand(chatCommandOf(input.prompt) ?? slashCommandOf(input.commandArgs), input);

// src/hosts/claude/hooks/compaction.ts
var import_promises6 = require("node:timers/promises");

// src/store/owner.ts
var import_node_path8 = require("node:path");

// src/system/process.ts
var import_node_fs4 = require("node:fs");
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z [^)]*$/.test((0, import_node_fs4.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

// src/store/owner.ts
var LOCK_STALE_MS = 2e4;
var lockPath = (dir) => (0, import_node_path8.join)(dir, "lock");
var ownerPath = (dir) => (0, import_node_path8.join)(dir, "owner.json");
function readOwner(dir) {
  const { pid, token, build, platform: platform2 } = Object(readJson(ownerPath(dir)));
  const valid = typeof pid === "number" && pid > 0 && typeof token === "string" && typeof build === "string";
  return valid ? { version: 1, pid, token, build, platform: String(platform2 ?? process.platform) } : null;
}
function liveOwner(dir) {
  const lock2 = statOf(lockPath(dir));
  if (!lock2 || Date.now() - lock2.mtimeMs > LOCK_STALE_MS) return null;
  const owner = readOwner(dir);
  return owner && (owner.platform !== process.platform || isAlive(owner.pid)) ? owner : null;
}

// src/runtime/clock.ts
var systemClock = {
  now: () => Date.now(),
  sleep: (durationMs, signal) => new Promise((resolve11) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve11();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : durationMs);
    signal?.addEventListener("abort", end);
  })
};

// src/core/policy/outcomes.ts
var LONG_WAIT_MS2 = MINUTE_MS;
var log = (entry) => ({ type: "log", entry });
var unchanged = (state) => ({ state, effects: [] });
var isLong = (wait) => wait.type === "limit" || wait.dueAtMs - wait.failedAtMs >= LONG_WAIT_MS2;
function arm(state, wait, event) {
  const details = wait.type === "limit" ? { resetsAt: new Date(wait.reset.atMs).toISOString(), window: wait.reset.window, source: wait.reset.source } : { attempt: state.chain.attempts + 1 };
  const dueAt = new Date(wait.dueAtMs).toISOString();
  return {
    state: { ...state, phase: { type: "waiting", wait } },
    effects: [log({ event, kind: wait.type, turnId: wait.turnId, dueAt, ...details })]
  };
}
var LEAVES_TASK_DEAD = ["session-ended", "host-gone", "model-changed", "plugin-off"];
var LEAVES_FAILURE_BEHIND = ["user-message", "newer-turn", "edited", "archived"];
function stop(state, reason, nowMs, event = "stopped") {
  return {
    state: { ...state, phase: { type: "stopped", reason, atMs: nowMs } },
    effects: [
      log({ event, reason, turnId: state.lastFailedTurnId }),
      { type: "notify", notice: { type: "stopped", reason } }
    ]
  };
}
var skip = (state, reason, nowMs) => stop(state, reason, nowMs, "skipped");
function cancel(state, reason, nowMs) {
  const wait = pendingWait(state);
  const wanted = wait && !(wait.type === "limit" && wait.holdOnly);
  if (wanted && LEAVES_TASK_DEAD.includes(reason)) return stop(state, reason, nowMs, "cancelled");
  const movedOn = LEAVES_FAILURE_BEHIND.includes(reason);
  if (!wait && !movedOn) return unchanged(state);
  const remembered = movedOn ? { failure: void 0, cancelledWait: void 0 } : { failure: state.failure && { ...state.failure, endedBy: wanted ? reason : "cancelled" } };
  return {
    state: { ...state, ...remembered, phase: { type: "idle" } },
    effects: wanted ? [log({ event: "cancelled", reason, turnId: wait.turnId })] : []
  };
}
var also = ({ state, effects }, ...more) => ({
  state,
  effects: [...effects, ...more]
});

// src/core/policy/approval.ts
var AWAY_MS = MINUTE_MS;
var announceApproval = (state) => ({
  state: { ...state, turn: state.turn && { ...state.turn, approvalNoticeAtMs: void 0 } },
  effects: [{ type: "notify", notice: { type: "approval" } }]
});
function approvalChanged(state, pending, nowMs) {
  const { turn } = state;
  if (!turn || pending === !!turn.awaitsApproval) return unchanged(state);
  const { awaitsApproval: _, approvalNoticeAtMs: __, ...answered } = turn;
  if (!pending) return unchanged({ ...state, turn: answered });
  const asking = { ...state, turn: { ...turn, awaitsApproval: true, approvalNoticeAtMs: nowMs + AWAY_MS } };
  return also(state.continuations ? announceApproval(asking) : unchanged(asking), log({ event: "approval" }));
}

// src/core/policy/pauses.ts
function unpausedMs(fromMs, toMs, pauses = []) {
  let [totalMs, countedToMs] = [toMs - fromMs, fromMs];
  for (const pause of [...pauses].sort((a, b) => a.fromMs - b.fromMs)) {
    const [startMs, endMs] = [Math.max(pause.fromMs, countedToMs), Math.min(pause.toMs, toMs)];
    if (endMs <= startMs) continue;
    totalMs -= endMs - startMs;
    countedToMs = endMs;
  }
  return totalMs;
}

// src/core/policy/retry.ts
var FIRST_BACKOFF_MS = 30 * SECOND_MS;
var MAX_BACKOFF_MS = 15 * MINUTE_MS;
var MAX_PERSISTENCE_MS = 6 * HOUR_MS;
var MAX_CHAIN_TOTAL = 200;
var isPersistent = (settings) => settings["retry.mode"] === "persistent";
function retryRuledOut({ transient: transient2, anyMode }, settings) {
  if (settings["retry.maxAttempts"] === 0) return "retry-off";
  return transient2 && !anyMode && !isPersistent(settings) ? "not-429" : null;
}
var retryGraceMs = (settings) => isPersistent(settings) ? MAX_PERSISTENCE_MS : 15 * MINUTE_MS;
function currentChain({ chain, turn }, failedAtMs, settings) {
  const quietMs = failedAtMs - (chain.lastSentAtMs ?? Number.NEGATIVE_INFINITY);
  const stillFailing = isPersistent(settings) && turn?.by === "us";
  const over = quietMs >= settings["retry.chainResetMinutes"] * MINUTE_MS && !stillFailing;
  const current = over ? INITIAL_STATE.chain : chain;
  return { ...current, startedAtMs: current.startedAtMs ?? failedAtMs };
}
function armRetry(before, turn, failure, { settings, nowMs, jitter, pauses }) {
  const transient2 = failure.type === "transient";
  const kind = transient2 && failure.anyMode ? { transient: transient2, anyMode: true } : { transient: transient2 };
  const ruledOut2 = retryRuledOut(kind, settings);
  if (ruledOut2) return skip(before, ruledOut2, nowMs);
  const chain = currentChain(before, turn.failedAtMs, settings);
  const state = { ...before, chain };
  const backoffs = chain.attempts - settings["retry.maxAttempts"];
  if (chain.total >= MAX_CHAIN_TOTAL || backoffs >= 0 && !isPersistent(settings)) {
    return stop(state, "max-attempts", nowMs);
  }
  const backoffMs = backoffs < 0 ? 0 : Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** backoffs) * (1 - jitter / 4);
  const hintMs = transient2 ? failure.waitHintMs ?? 0 : 0;
  const dueAtMs = turn.failedAtMs + Math.round(Math.max(settings["retry.delaySeconds"] * SECOND_MS, backoffMs, hintMs));
  const failingMs = unpausedMs(chain.startedAtMs ?? turn.failedAtMs, turn.failedAtMs, pauses);
  if (failingMs + dueAtMs - turn.failedAtMs > MAX_PERSISTENCE_MS && (isPersistent(settings) || hintMs > 0)) {
    return stop(state, "max-backoff", nowMs);
  }
  const wait = { type: "retry", ...turn, dueAtMs, forced: false, ...kind };
  const armed = arm(state, wait, "armed");
  const announced = isLong(wait) && (backoffs < 0 || backoffs === 2);
  return announced ? also(armed, { type: "notify", notice: { type: "armed", wait } }) : armed;
}

// src/core/policy/limit.ts
var LIMIT_GRACE_MS = DAY_MS;
var MIN_REARM_STEP_MS = 10 * MINUTE_MS;
var SETTLE_MS = MINUTE_MS;
var PROBE_INTERVAL_MS = 15 * MINUTE_MS;
var QUOTA_INTERVAL_MS = 15 * MINUTE_MS;
var SAME_RESET_MS = 2 * SECOND_MS;
function limitDeadlineMs({ reset, openAtMs, failedAtMs }, settings) {
  const marginMs = reset.source === "estimate" ? 0 : settings["limit.marginSeconds"] * SECOND_MS;
  const deadlineMs2 = Math.min(reset.atMs + marginMs, openAtMs ?? Number.POSITIVE_INFINITY);
  return Math.round(Math.max(deadlineMs2, failedAtMs + SECOND_MS));
}
var isTooFar = (reset, failedAtMs, settings) => reset.atMs - failedAtMs > settings["limit.maxWaitHours"] * HOUR_MS;
function limitWait(turn, reset, settings) {
  const unread = { openAtMs: null, quotaReadAtMs: null, sawBlocked: false, resetCredits: 0 };
  const dueAtMs = limitDeadlineMs({ reset, openAtMs: null, ...turn }, settings);
  return { type: "limit", ...turn, dueAtMs, forced: false, reset, released: false, ...unread };
}
function armProbe(state, turn, failure, context) {
  const { settings, nowMs, jitter } = context;
  const probingSinceMs = state.resumes.probingSinceMs ?? turn.failedAtMs;
  const maxWaitMs = settings["limit.maxWaitHours"] * HOUR_MS;
  const atMs = turn.failedAtMs + Math.round(PROBE_INTERVAL_MS * (1 - jitter / 4));
  const probedMs = unpausedMs(probingSinceMs, turn.failedAtMs, context.pauses);
  if (probedMs > (failure.windowMs ?? maxWaitMs) || probedMs + atMs - turn.failedAtMs > maxWaitMs) {
    return stop(state, "still-limited", nowMs);
  }
  const window = windowName(failure.windowMs ? failure.windowMs / MINUTE_MS : null);
  const wait = limitWait(turn, { atMs, window, source: "estimate" }, settings);
  const probe = failure.guessed ? "wrong-guess" : "persistent";
  return arm({ ...state, resumes: { ...state.resumes, probingSinceMs } }, { ...wait, probe }, "armed");
}
function armLimit(before, turn, failure, context) {
  const { settings, nowMs } = context;
  if (!settings["limit.resume"]) return skip(before, "resume-off", nowMs);
  const state = isPersistent(settings) ? { ...before, chain: { ...before.chain, attempts: 0, startedAtMs: null } } : before;
  const { count: count2, lastDeadlineMs, wentEarly, earlyReset } = state.resumes;
  const reset = failure.reset ?? earlyReset;
  if (reset && isTooFar(reset, turn.failedAtMs, settings)) return stop(state, "reset-too-far", nowMs);
  const wait = reset && limitWait(turn, reset, settings);
  const earliestMs = (lastDeadlineMs ?? Number.NEGATIVE_INFINITY) + (wentEarly ? 1 : MIN_REARM_STEP_MS);
  const usable = wait && wait.dueAtMs >= earliestMs ? wait : null;
  const mayProbe = isPersistent(settings) || failure.guessed;
  if (!wait && !mayProbe) return stop(state, "no-reset", nowMs);
  if (count2 >= settings["limit.maxResumes"]) return stop(state, "max-resumes", nowMs);
  if (usable) return arm(state, usable, "armed");
  return mayProbe ? armProbe(state, turn, failure, context) : stop(state, "limited-again", nowMs);
}
function openAt(state, wait, reading) {
  if (wait.reset.source === "estimate") return wait.probe && !wait.sawBlocked ? null : reading.atMs;
  if (state.resumes.wentEarly && Math.abs(wait.reset.atMs - (state.resumes.earlyReset ?? wait.reset).atMs) < SETTLE_MS)
    return null;
  if (reading.atMs >= wait.reset.atMs) return Math.max(reading.atMs, wait.reset.atMs + SETTLE_MS);
  const ownMeter = wait.reset.source === "meter" && reading.atMs >= wait.failedAtMs + SETTLE_MS;
  return (wait.sawBlocked || ownMeter) && !state.resumes.wentEarly ? reading.atMs : null;
}
function withReading(state, wait, reading, reset) {
  const read = { ...wait, resetCredits: reading.resetCredits };
  if (reading.allowed === true && !reset) return { ...read, openAtMs: wait.openAtMs ?? openAt(state, wait, reading) };
  const sawBlocked = wait.sawBlocked || reading.allowed === false;
  const moved = reset && (reset.atMs > wait.reset.atMs + SAME_RESET_MS || wait.reset.source === "estimate");
  return moved ? { ...read, sawBlocked, reset, openAtMs: null, probe: void 0 } : { ...read, sawBlocked };
}
function isNews(state, before, wait) {
  if (wait.holdOnly || Math.abs(wait.reset.atMs - (state.announcedResetAtMs ?? 0)) < SETTLE_MS) return false;
  if (before.quotaReadAtMs === null) return !wait.probe || state.announcedResetAtMs === void 0;
  return wait.dueAtMs > before.dueAtMs && wait.reset.source !== "estimate";
}
function applyQuota(state, reading, reset, { settings, nowMs }) {
  const before = closedLimit(state);
  if (!before || before.forced) return unchanged(state);
  const read = reading && reading.atMs >= before.failedAtMs ? withReading(state, before, reading, reset) : before;
  if (!read.requested && isTooFar(read.reset, read.failedAtMs, settings)) return stop(state, "reset-too-far", nowMs);
  const wait = { ...read, quotaReadAtMs: nowMs, dueAtMs: limitDeadlineMs(read, settings) };
  const decision = wait.dueAtMs === before.dueAtMs ? unchanged({ ...state, phase: { type: "waiting", wait } }) : arm(state, wait, "moved");
  if (!isNews(state, before, wait)) return decision;
  const told = { ...decision, state: { ...decision.state, announcedResetAtMs: wait.reset.atMs } };
  return also(told, { type: "notify", notice: { type: "armed", wait } });
}
function nextQuotaReadAtMs(state) {
  const wait = closedLimit(state);
  if (!wait || wait.forced) return null;
  const lastMs = wait.quotaReadAtMs;
  if (lastMs === null) return wait.failedAtMs;
  const moments = [lastMs + QUOTA_INTERVAL_MS, wait.reset.atMs + SETTLE_MS, wait.dueAtMs];
  return Math.min(...moments.filter((atMs) => atMs > lastMs));
}
function release(state, wait, dueAtMs, settings) {
  const wentEarly = dueAtMs < limitDeadlineMs({ ...wait, openAtMs: null }, settings);
  const resumes = wait.forced || wait.probe ? { ...state.resumes, lastDeadlineMs: wait.forced ? null : dueAtMs, earlyReset: void 0 } : {
    count: state.resumes.count + 1,
    lastDeadlineMs: dueAtMs,
    wentEarly,
    ...wentEarly && { earlyReset: wait.reset }
  };
  return arm({ ...state, resumes }, { ...wait, dueAtMs, released: true }, "released");
}

// src/core/policy/reopen.ts
var NotReopened = class extends Error {
  reason;
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
};
function outlook(state, { settings, reopening }) {
  const wait = pendingWait(state);
  const cancelled = wait?.type === "limit" && wait.holdOnly;
  if (!reopening || cancelled) return void 0;
  return wait?.notReopened ?? (settings.resumeClosed || state.reopenAsked ? reopening : void 0);
}
var reopens = (state, context) => outlook(state, context) === "possible";
function reopenObstacle(state, context) {
  const reopening = outlook(state, context);
  return reopening === "possible" ? void 0 : reopening;
}

// src/core/policy/refusal.ts
var JUST_ANSWERED_MS = 15 * MINUTE_MS;
var PAUSES_MS = [15, 45, 120].map((seconds) => seconds * SECOND_MS);
var answeredAt = (atMs) => ({ answered: { atMs, refusals: 0 } });
function armAfterRefusal(before, turn, { settings, nowMs }) {
  const { answered } = before;
  if (!answered || answered.refusals === 0 && turn.failedAtMs - answered.atMs > JUST_ANSWERED_MS)
    return skip(before, "permanent", nowMs);
  const pauseMs = PAUSES_MS[answered.refusals];
  if (pauseMs === void 0) return stop(before, "permanent", nowMs);
  const ruledOut2 = retryRuledOut({ transient: true }, settings);
  if (ruledOut2) return skip(before, ruledOut2 === "not-429" ? "sudden-refusal" : ruledOut2, nowMs);
  const state = { ...before, answered: { ...answered, refusals: answered.refusals + 1 } };
  const dueAtMs = turn.failedAtMs + Math.max(pauseMs, settings["retry.delaySeconds"] * SECOND_MS);
  return arm(state, { type: "retry", ...turn, dueAtMs, forced: false, transient: true }, "armed");
}

// src/core/policy/turns.ts
var NEXT_TURN_MS = 5 * SECOND_MS;
var BLOCKED_DELAY_MS = 2 * SECOND_MS;
var KEPT_TURN_IDS = 8;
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
function resumed(before, wait, nowMs) {
  const stoppedAtMs = Math.min(wait.stoppedAtMs, before.chain.startedAtMs ?? nowMs);
  const userRetry = wait.forced && !wait.blocked;
  const long = !wait.forced && (wait.type === "limit" || nowMs - stoppedAtMs >= LONG_WAIT_MS2);
  const state = {
    ...before,
    phase: INITIAL_STATE.phase,
    turn: { by: "us", ...userRetry && { forced: true } },
    failure: void 0,
    continuations: (before.continuations ?? 0) + 1,
    announceFinish: before.announceFinish || long || void 0,
    afterEmptyReply: before.failure?.empty ?? before.afterEmptyReply
  };
  const entry = { event: "resumed", kind: wait.type, turnId: wait.turnId, forced: userRetry || void 0 };
  const decision = { state, effects: [log(entry)] };
  const news = !wait.forced && (wait.type === "limit" ? !wait.probe : isLong(wait) && state.chain.attempts <= 1);
  return news ? also(decision, { type: "notify", notice: { type: "resumed" } }) : decision;
}
function turnStarted(before, by, { nowMs }) {
  if (before.turn?.cancelled && by !== "user") return unchanged(before);
  const fresh = by === "user" ? FRESH_START : by === "queue" && { chain: INITIAL_STATE.chain };
  const state = { ...before, ...fresh, turn: { by }, finishedAtMs: void 0, interrupting: void 0 };
  const { phase } = state;
  if (by === "us" && phase.type === "sending") return resumed(state, phase.wait, nowMs);
  const started = log({ event: by === "queue" ? "queued-turn" : "user-turn" });
  if (by === "queue" && phase.type === "waiting" && phase.wait.type === "limit") return also(unchanged(state), started);
  const decision = cancel(state, by === "user" ? "user-message" : "newer-turn", nowMs);
  const followsUs = fresh && !pendingWait(before) && (before.failure || before.continuations);
  return followsUs ? also(decision, started) : decision;
}
function turnProgressed(before, { settings, nowMs }) {
  const { turn, chain, resumes } = before;
  const { stall: _, forced: __, ...goingOn } = turn ?? { by: null };
  return unchanged({
    ...before,
    ...answeredAt(nowMs),
    turn: turn && goingOn,
    chain: isPersistent(settings) ? { ...chain, attempts: 0, startedAtMs: null } : chain,
    resumes: { ...resumes, probingSinceMs: void 0, earlyReset: void 0 },
    announcedResetAtMs: void 0,
    afterEmptyReply: void 0,
    interrupts: void 0
  });
}
var announceFinish = (state) => ({
  state: { ...state, announceFinish: void 0 },
  effects: [{ type: "notify", notice: { type: "finished" } }]
});
function turnSucceeded(before, event, { nowMs, settings }) {
  const { atMs = nowMs, final } = event;
  const state = {
    ...before,
    ...answeredAt(atMs),
    turn: null,
    chain: INITIAL_STATE.chain,
    announcedResetAtMs: void 0,
    afterEmptyReply: void 0,
    interrupts: void 0
  };
  const { phase } = state;
  if (before.turn?.by !== "queue" || phase.type !== "waiting" || phase.wait.type !== "limit") {
    const resumes = { ...INITIAL_STATE.resumes, count: state.resumes.count };
    const finished = cancel({ ...state, resumes, finishedAtMs: atMs }, "newer-turn", nowMs);
    return final && state.announceFinish ? also(announceFinish(finished.state), ...finished.effects) : finished;
  }
  const dueAtMs = nowMs + NEXT_TURN_MS;
  const goingOn = { ...state, failure: void 0, finishedAtMs: phase.wait.holdOnly ? atMs : void 0 };
  if (!phase.wait.released) return release(goingOn, phase.wait, dueAtMs, settings);
  return unchanged({ ...goingOn, phase: { type: "waiting", wait: { ...phase.wait, dueAtMs } } });
}
function turnUnanswered(before, { nowMs }) {
  const state = { ...before, turn: null };
  const { phase } = state;
  if (phase.type !== "waiting" || closedLimit(state)) return unchanged(state);
  return unchanged({ ...state, phase: { type: "waiting", wait: { ...phase.wait, dueAtMs: nowMs + NEXT_TURN_MS } } });
}
function armFor(state, event, stoppedAtMs, context) {
  const { failure } = event;
  const { nowMs, settings } = context;
  const turn = { turnId: event.turnId, failedAtMs: event.atMs, stoppedAtMs };
  if (failure.type === "needs-person") return stop(state, failure.cause, nowMs);
  if (event.stale) return skip(state, "before-hook", nowMs);
  switch (failure.type) {
    case "http-429":
    case "transient":
      return armRetry(state, turn, failure, context);
    case "empty-reply":
      if (!isPersistent(settings) || state.afterEmptyReply) return skip(state, "empty-reply", nowMs);
      return armRetry(state, turn, { type: "transient", cause: failure.type, waitHintMs: null }, context);
    case "blocked": {
      const dueAtMs = nowMs + BLOCKED_DELAY_MS;
      return arm(state, { type: "retry", ...turn, dueAtMs, forced: true, blocked: true, transient: false }, "armed");
    }
    case "usage-limit":
      return armLimit(state, turn, failure, context);
    case "permanent":
      return armAfterRefusal(state, turn, context);
  }
}
var withFailedTurn = (state, turnId) => ({
  ...state,
  lastFailedTurnId: turnId,
  failedTurnIds: [...state.failedTurnIds ?? [], turnId].slice(-KEPT_TURN_IDS),
  finishedAtMs: void 0
});
function turnFailed(before, event, context) {
  const { turnId, atMs, failure } = event;
  if (turnId === before.lastFailedTurnId) return unchanged(before);
  const earlier = pendingWait(before);
  const replaced = cancel(withFailedTurn(before, turnId), "newer-turn", context.nowMs);
  const kind = failure.type === "usage-limit" ? { reset: failure.reset } : failure.type === "empty-reply" && { empty: true };
  const cause = "cause" in failure ? failure.cause : failure.type;
  const failed2 = { ...replaced.state, failure: { atMs, cause, ...kind } };
  let decision = armFor(failed2, event, earlier?.stoppedAtMs ?? atMs, context);
  const limit = (event.holdOnly || earlier?.type === "limit" && earlier.holdOnly) && closedLimit(decision.state);
  if (limit) decision = arm(decision.state, { ...limit, holdOnly: true }, "armed");
  const { phase } = decision.state;
  if (before.turn?.forced && phase.type === "waiting" && !phase.wait.blocked) {
    const wait = { ...phase.wait, afterUserRetry: true };
    decision = { ...decision, state: { ...decision.state, phase: { ...phase, wait }, announcedResetAtMs: void 0 } };
  }
  const seen = log({ event: "failed", turnId, kind: failure.type, cause, rule: failure.rule });
  return { state: { ...decision.state, turn: null }, effects: [...replaced.effects, seen, ...decision.effects] };
}
function turnCutOff(before, context) {
  const { nowMs, seenAtMs = nowMs } = context;
  const state = { ...before, turn: null };
  if (!before.turn?.by || pendingWait(before)) return unchanged(state);
  const failure = { atMs: nowMs, cause: "cut-off" };
  const turn = { turnId: `cut-off-${nowMs}`, failedAtMs: nowMs, stoppedAtMs: seenAtMs };
  const failed2 = { ...withFailedTurn(state, turn.turnId), failure };
  if (!reopens(failed2, context) || failed2.afterCutOff || unpausedMs(seenAtMs, nowMs, context.pauses) > LIMIT_GRACE_MS)
    return stop(failed2, "cut-off", nowMs);
  const wait = { type: "retry", ...turn, dueAtMs: nowMs, forced: false, transient: true, anyMode: true };
  const seen = log({ event: "failed", turnId: turn.turnId, kind: "transient", cause: failure.cause });
  const armed = arm({ ...failed2, afterCutOff: true }, wait, "armed");
  return { ...armed, effects: [seen, ...armed.effects] };
}

// src/core/policy/deadline.ts
var CLAIM_MS = MINUTE_MS;
var REDELIVER_FOR_MS = 10 * MINUTE_MS;
function isOverdue(wait, nowMs, settings, pauses) {
  const lateMs = unpausedMs(wait.dueAtMs, nowMs, wait.forced ? [] : pauses);
  return lateMs > (wait.type === "limit" ? LIMIT_GRACE_MS : retryGraceMs(settings));
}
function deadlineMs(wait, settings) {
  return wait.type === "limit" && !wait.released && !wait.forced ? limitDeadlineMs(wait, settings) : wait.dueAtMs;
}
function ruledOut(wait, settings) {
  if (wait.forced) return null;
  if (wait.type === "retry") return retryRuledOut(wait, settings);
  if (wait.requested) return null;
  if (wait.probe === "persistent" && !isPersistent(settings)) return "no-reset";
  return settings["limit.resume"] && settings["limit.maxResumes"] > 0 ? null : "resume-off";
}
var isAttempt = (wait) => wait.type === "retry" && !wait.blocked;
function send(state, wait, { nowMs, settings }) {
  const { attempts, total, startedAtMs } = state.chain;
  const chain = isAttempt(wait) ? { attempts: attempts + 1, total: total + 1, startedAtMs, lastSentAtMs: nowMs } : state.chain;
  return {
    state: { ...state, chain, phase: { type: "sending", wait, confirmByMs: nowMs + CLAIM_MS, unsent: true } },
    effects: [
      log({ event: "claimed", kind: wait.type, turnId: wait.turnId }),
      { type: "send", wait, message: settings[`${wait.type}.message`] }
    ]
  };
}
function notSent(state, claimed, cause, { nowMs, pauses }) {
  const undeliveredSinceMs = claimed.undeliveredSinceMs ?? nowMs;
  const failingForMs = unpausedMs(undeliveredSinceMs, nowMs, claimed.forced ? [] : pauses);
  if (cause === "failed" && failingForMs >= REDELIVER_FOR_MS) return stop(state, "undelivered", nowMs);
  const pauseMs = Math.min(Math.max(failingForMs, 5 * SECOND_MS), MINUTE_MS);
  const wait = cause === "failed" ? { ...claimed, undeliveredSinceMs, dueAtMs: nowMs + pauseMs } : claimed;
  const { attempts, total } = state.chain;
  const chain = isAttempt(wait) ? { ...state.chain, attempts: Math.max(0, attempts - 1), total: total - 1 } : state.chain;
  return {
    state: { ...state, chain, phase: { type: "waiting", wait } },
    effects: [log({ event: "postponed", turnId: wait.turnId })]
  };
}
function finishNoticeAtMs({ announceFinish: announceFinish2, finishedAtMs, turn }) {
  return announceFinish2 && finishedAtMs !== void 0 && !turn ? finishedAtMs + NEXT_TURN_MS : null;
}
function tellOfAbsence(state, wait, context) {
  if (wait.toldOfAbsence || context.paused || reopens(state, context)) return unchanged(state);
  const reason = reopenObstacle(state, context) ?? "host-gone";
  return {
    state: { ...state, phase: { type: "waiting", wait: { ...wait, toldOfAbsence: true } } },
    effects: [{ type: "notify", notice: { type: "stopped", reason, waitStands: true } }]
  };
}
function tick(state, hostUnasked, context) {
  const { phase } = state;
  const { nowMs, settings, paused } = context;
  if (isPersistent(settings) && nowMs >= (state.turn?.approvalNoticeAtMs ?? Number.POSITIVE_INFINITY)) {
    return announceApproval(state);
  }
  if (phase.type === "sending" && !state.turn) {
    const reason2 = ruledOut(phase.wait, settings);
    if (reason2) return stop(state, reason2, nowMs, "cancelled");
    if (nowMs >= phase.confirmByMs) return stop(state, "unconfirmed", nowMs);
  }
  if (phase.type === "idle" && nowMs >= (finishNoticeAtMs(state) ?? Number.POSITIVE_INFINITY)) {
    return announceFinish(state);
  }
  if (phase.type !== "waiting") return unchanged(state);
  const { wait } = phase;
  const reason = ruledOut(wait, settings);
  if (reason) return stop(state, reason, nowMs, "cancelled");
  const dueAtMs = deadlineMs(wait, settings);
  if (dueAtMs !== wait.dueAtMs) return arm(state, { ...wait, dueAtMs }, "moved");
  if (!wait.forced && dueAtMs > (context.latestDeadlineMs ?? dueAtMs)) return stop(state, "max-wait", nowMs);
  if (nowMs < dueAtMs) return unchanged(state);
  if (isOverdue(wait, nowMs, settings, context.pauses)) return stop(state, "overdue", nowMs);
  if (context.hostAbsent) return tellOfAbsence(state, wait, context);
  if (wait.type === "limit" && !wait.released) return release(state, wait, dueAtMs, settings);
  if (state.turn) return unchanged(state);
  if (wait.type === "limit" && wait.holdOnly) return cancel(state, "cancelled", nowMs);
  return hostUnasked || isHeldByPause(wait, paused) ? unchanged(state) : send(state, wait, context);
}
function nextTickAtMs(state) {
  const { phase } = state;
  if (phase.type === "waiting") return phase.wait.dueAtMs;
  if (phase.type === "sending") return phase.confirmByMs;
  return phase.type === "idle" ? state.turn?.approvalNoticeAtMs ?? finishNoticeAtMs(state) : null;
}

// src/store/inbox.ts
var import_node_path9 = require("node:path");
var HALF_WRITTEN_MS = 6e4;
var posted = 0;
var messageAt = (path, body) => ({
  body,
  name: (0, import_node_path9.basename)(path),
  path,
  remove: () => removeFile(path)
});
var inboxDir = (taskDir2) => (0, import_node_path9.join)(taskDir2, "inbox");
function post(taskDir2, message2) {
  const dir = inboxDir(taskDir2);
  const number2 = Math.max(Date.now(), ...listDir(dir).map((name) => Number.parseInt(name, 10) + 1 || 0));
  const path = (0, import_node_path9.join)(dir, `${number2}-${process.pid}-${String(posted++).padStart(6, "0")}.json`);
  const body = { version: 1, atMs: Date.now(), ...message2 };
  writeJson(path, body);
  return messageAt(path, body);
}
function readInbox(taskDir2) {
  const dir = inboxDir(taskDir2);
  return listDir(dir).filter((name) => name.endsWith(".json")).sort().flatMap((name) => {
    const path = (0, import_node_path9.join)(dir, name);
    const body = readJson(path);
    if (body === null && Date.now() - (statOf(path)?.mtimeMs ?? 0) < HALF_WRITTEN_MS) return [];
    return [messageAt(path, body)];
  });
}

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

// src/store/nothing-sent.ts
function postNothingSent(dir, turnId) {
  post(dir, { type: "nothing-sent", turnId });
}
var isNothingSent = (body, turnId) => fieldsOf(body).type === "nothing-sent" && fieldsOf(body).turnId === turnId;

// src/store/pause.ts
var import_node_fs5 = require("node:fs");
var import_node_path10 = require("node:path");
var KEPT_PAUSES = 100;
var PausedSchema = object({ pausedAt: pipe(string(), transform(Date.parse), number()) });
var HistorySchema = object({
  version: literal(1),
  ended: array(object({ fromMs: number(), toMs: number() })),
  /** When a mistake in the settings began to pause everything, until it is fixed. */
  settingsPausedAtMs: optional(number())
});
var historyPath = () => (0, import_node_path10.join)((0, import_node_path10.dirname)(pausePath()), "pauses.json");
var pausedAtMs = () => readStored(pausePath(), PausedSchema)?.pausedAt;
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
function readPauses() {
  const open2 = [pausedAtMs(), settingsPausedAtMs()].flatMap(
    (fromMs) => fromMs === void 0 ? [] : { fromMs, toMs: Number.POSITIVE_INFINITY }
  );
  return [...readHistory().ended, ...open2];
}

// src/runtime/change-waiter.ts
var ChangeWaiter = class {
  #clock;
  #changed = new AbortController();
  constructor(clock) {
    this.#clock = clock;
  }
  /** Ends the current sleep, or the next one if there is none. */
  wake = () => this.#changed.abort();
  /** True if it was woken, false if the time is up. */
  async sleep(durationMs) {
    const { signal } = this.#changed;
    await this.#clock.sleep(durationMs, signal);
    if (signal.aborted) this.#changed = new AbortController();
    return signal.aborted;
  }
};

// src/runtime/storage-trouble.ts
var import_node_path24 = require("node:path");

// src/store/event-log.ts
var import_node_fs6 = require("node:fs");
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
    (0, import_node_fs6.appendFileSync)(current, `${line}
`, { mode: FILE_MODE });
    if ((0, import_node_fs6.statSync)(current).size > MAX_LOG_BYTES) (0, import_node_fs6.renameSync)(current, previous);
  } catch {
  }
}

// src/runtime/announce.ts
var import_node_path23 = require("node:path");

// src/core/policy/stall.ts
var STALLED = "stalled";
var MAX_INTERRUPTS = 2;
var INTERRUPT_MS = 30 * SECOND_MS;
var stallMs = (settings) => settings["stall.minutes"] * MINUTE_MS || Number.POSITIVE_INFINITY;
var INTERRUPT_AT = { seen: 2, unseen: 8 };
var withStall = (state, stall) => ({
  ...state,
  turn: state.turn && { ...state.turn, stall }
});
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
function interruptFailed(before) {
  const state = { ...before, interrupting: void 0 };
  const stall = state.turn?.stall;
  if (!stall) return unchanged(state);
  return {
    state: withStall(state, { ...stall, interruptFailed: true }),
    effects: [log({ event: "interrupt-failed" }), { type: "notify", notice: { type: "stalled" } }]
  };
}
function interrupt(state, { sinceMs, retryAsked }, nowMs) {
  const interrupts = retryAsked ? void 0 : (state.interrupts ?? 0) + 1;
  return {
    state: { ...state, interrupts, interrupting: { atMs: nowMs, silentSinceMs: sinceMs, forced: !!retryAsked } },
    effects: [log({ event: "interrupting", attempt: interrupts })]
  };
}
function modelSilent(state, { silence }, context) {
  const { nowMs, settings } = context;
  const { turn, interrupting } = state;
  if (interrupting)
    return Math.abs(nowMs - interrupting.atMs) < INTERRUPT_MS ? unchanged(state) : interruptFailed(state);
  if (!turn) return unchanged(state);
  const known = turn.stall;
  if (!silence || turn.awaitsApproval || nowMs - silence.sinceMs < stallMs(settings))
    return known ? { state: withStall(state, void 0), effects: [log({ event: "stall-ended" })] } : unchanged(state);
  const stall = { ...known, ...silence };
  const stalled = withStall(state, stall);
  if (!known)
    return {
      state: stalled,
      effects: [log({ event: "stalled" }), { type: "notify", notice: { type: "stalled" } }]
    };
  const isDue = nowMs >= (interruptAtMs(stalled, context) ?? Number.POSITIVE_INFINITY);
  return isDue ? interrupt(stalled, stall, nowMs) : unchanged(stalled);
}
function stalledTurnEnded(before, { atMs, silentSinceMs, forced }, turnId = `${STALLED}-${atMs}`, { nowMs, settings }) {
  const replaced = cancel(withFailedTurn(before, turnId), "newer-turn", nowMs);
  const state = { ...replaced.state, turn: null, failure: { atMs: nowMs, cause: STALLED } };
  const dueAtMs = nowMs + (forced ? 0 : settings["retry.delaySeconds"] * SECOND_MS);
  const times = { failedAtMs: nowMs, stoppedAtMs: silentSinceMs, dueAtMs };
  const armed = arm(state, { type: "retry", turnId, ...times, forced, transient: true }, "armed");
  const failed2 = log({ event: "failed", turnId, kind: "transient", cause: STALLED });
  return also({ state: armed.state, effects: replaced.effects }, failed2, ...armed.effects);
}
function retryStalled(state, stall) {
  if (!isInterruptible(state)) return unchanged(state);
  return { state: withStall(state, { ...stall, retryAsked: true }), effects: [log({ event: "user-retry" })] };
}
function leaveStalled(state, stall, context) {
  if (state.interrupting || interruptAtMs(state, context) === null) return unchanged(state);
  return {
    state: withStall({ ...state, interrupts: MAX_INTERRUPTS }, { ...stall, retryAsked: void 0 }),
    effects: [log({ event: "stall-left" })]
  };
}

// src/messages/clock.ts
var MONTHS2 = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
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
  return `${time2} ${days === 1 ? "tomorrow" : days === -1 ? "yesterday" : `on ${MONTHS2[month]} ${day}`}`;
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
var textIn = ([en7, zh], language) => language === "en" ? en7 : zh;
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
var en2 = {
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
  en: en2,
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
  const named2 = describeFailure(failure, language);
  const general = reason === "max-attempts" && retries > 0 ? WORDS[language].afterRetries(retries) : describeReason(reason, language);
  if (reason === "exited" && exitCode) return sentences(language, general, WORDS[language].exitCode(exitCode));
  if (REASON_ROWS[reason].failure === "before") return sentences(language, named2, general);
  return REASON_ROWS[reason].failure === "instead" ? named2 ?? general : general;
}
var withOpenCommand = (text4, openCommand, language) => ({
  wayOn: sentences(language, text4, openCommand && WORDS[language].toOpen(openCommand)),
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
  const send2 = words.send(first, command, !here && !closed, overnight);
  return { ...told, ...withOpenCommand(send2, closed ? stop2.openCommand : void 0, language), action, command };
}

// src/messages/stalls.ts
var en3 = {
  silent: (duration) => `Nothing has come from the model for ${duration}.`,
  interrupting: "The turn is being interrupted, and is then continued.",
  interruptsAt: (at) => `If it stays silent, the turn is interrupted and continued at ${at}.`,
  toRetry: (command) => `To interrupt and continue it now, run "${command}" in a terminal.`,
  toPress: (button) => `"${button}" interrupts the turn, and then continues it.`,
  byHand: (agent) => `We cannot interrupt this turn. If ${agent} shows no reply coming in, stop the turn there and tell it to continue.`,
  left: (task) => `The stalled turn of ${task} will not be interrupted.`
};
var STALL_WORDS = {
  en: en3,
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
var en4 = {
  limit: (agent, window) => `${agent} ${window ? `${window === "weekly" ? "weekly" : "5h"} ` : ""}usage limit reached`,
  retry: (agent, transient2) => `${agent} ${transient2 ? "request failed" : "was rate limited"}`,
  retrying: "You asked for a retry",
  blocked: "A command in the chat ended the turn",
  refused: (cause) => `Your retry was refused: ${cause}`,
  guard: "The quota guard holds this task",
  guardInPause: "Our continuation stays held until you end the pause.",
  used: (window, percent) => `${window} ${percent}% used`,
  queueInPause: (at) => `The pause holds our continuation. Your own queued messages still run${at ? ` at ${at}` : ""}.`,
  headline: (cause, outlook2) => `${cause}. ${outlook2}`,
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
  en: en4,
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
    headline: (cause, outlook2) => `${cause}\u3002${outlook2}`,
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
  const cause = (named2) => {
    if (wait.forced) return wait.blocked ? words.blocked : words.retrying;
    const failure = wait.type === "limit" ? words.limit(hostName, named2) : words.retry(hostName, wait.transient);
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
var en5 = {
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
  en: en5,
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
var describeSleepRefusal = (cause, language) => ({
  title: WORDS3[language].maySleep,
  message: WORDS3[language].sleepRefused(cause)
});

// src/store/notice-bursts.ts
var import_node_fs7 = require("node:fs");
var import_node_path12 = require("node:path");
var BURST_MS = 10 * MINUTE_MS;
var TASKS_TOLD = 3;
var ATTEMPT_MS = 30 * SECOND_MS;
var MAX_BYTES2 = 64 * 1024;
var logPath = () => (0, import_node_path12.join)((0, import_node_path12.dirname)(settingsPath()), "notified.log");
var asked = 0;
function append(line) {
  try {
    makeDir((0, import_node_path12.dirname)(logPath()));
    if ((statOf(logPath())?.size ?? 0) > MAX_BYTES2) removeFile(logPath());
    (0, import_node_fs7.appendFileSync)(logPath(), `${line}
`, { mode: FILE_MODE });
  } catch {
  }
}
function readLines() {
  try {
    return (0, import_node_fs7.readFileSync)(logPath(), "utf8").split("\n");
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

// src/store/runs.ts
var import_node_path13 = require("node:path");
var RUN_ENV = "AUTO_CONTINUE_RUN";
var runsOf = (host) => ({
  id: host.id,
  name: host.name,
  keepTasksMs: host.keepTasksMs,
  dataDir: () => (0, import_node_path13.join)(host.dataDir(), "runs")
});
function transcriptPathOf({ adapter }) {
  const { transcriptPath } = Object(adapter);
  return typeof transcriptPath === "string" ? transcriptPath : void 0;
}
function exitCodeOf({ adapter }) {
  const { exitCode } = Object(adapter);
  return typeof exitCode === "number" ? exitCode : void 0;
}
function resumeCommandOf({ adapter }) {
  const { resumeCommand } = Object(adapter);
  return typeof resumeCommand === "string" ? resumeCommand : void 0;
}

// src/runtime/tell.ts
var import_node_path22 = require("node:path");

// src/store/channel-health.ts
var import_node_path14 = require("node:path");
var FailureSchema = object({
  version: literal(1),
  kind: picklist(["refused", "redirect", "unexpected", "too-large", "timeout", "network", "proxy", "program"]),
  detail: string(),
  atMs: number()
});
function channelId(channel) {
  const text4 = JSON.stringify(typeof channel === "object" && "url" in channel ? channel.url : channel);
  return [...text4].reduce((sum, char) => Math.imul(sum, 131) + char.charCodeAt(0) >>> 0, 0).toString(16);
}
var failurePath = (channel) => (0, import_node_path14.join)((0, import_node_path14.dirname)(settingsPath()), "failing", `${channelId(channel)}.json`);
function noteAttempt(channel, failure, atMs) {
  try {
    if (failure) writeJson(failurePath(channel), { version: 1, kind: failure.kind, detail: failure.detail, atMs });
    else removeFile(failurePath(channel));
  } catch {
  }
}

// src/store/claims.ts
var import_node_path15 = require("node:path");
var KEPT_CLAIMS = 16;
var fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);
var claimsDir = (taskDir2) => (0, import_node_path15.join)(taskDir2, "claims");
var claimPath = (taskDir2, turnId) => (0, import_node_path15.join)(claimsDir(taskDir2), `${fileNameOf(turnId)}.json`);
function claim(taskDir2, turnId) {
  const dir = claimsDir(taskDir2);
  makeDir(dir);
  const older = listDir(dir).map((name) => ({ name, atMs: statOf((0, import_node_path15.join)(dir, name))?.mtimeMs ?? 0 })).sort((a, b) => b.atMs - a.atMs);
  if (!createExclusively(claimPath(taskDir2, turnId), '{"version":1}\n')) return false;
  for (const { name } of older.slice(KEPT_CLAIMS)) removeFile((0, import_node_path15.join)(dir, name));
  return true;
}
function releaseClaim(taskDir2, turnId) {
  removeFile(claimPath(taskDir2, turnId));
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
var LANGUAGE_MODE = "$ExecutionContext.SessionState.LanguageMode";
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
var import_node_fs9 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path18 = require("node:path");
var import_consumers = require("node:stream/consumers");

// src/system/search-path.ts
var import_node_path16 = require("node:path");
var pathDirs = () => (process.env.PATH ?? "").split(import_node_path16.delimiter).map((dir) => dir.replace(/"/g, "")).filter(import_node_path16.isAbsolute);

// src/system/windows-programs.ts
var import_node_fs8 = require("node:fs");
var import_node_path17 = require("node:path");
var import_windows_libraries = __toESM(require_windows_libraries(), 1);
var windowsProgramAt = (path) => import_windows_libraries.default.which().sync(path, { nothrow: true });
function behindShim(path) {
  if (!/\.cmd$/i.test(path)) return null;
  try {
    const target = (0, import_node_path17.resolve)((0, import_node_path17.dirname)(path), import_windows_libraries.default.readCmdShim().sync(path.replace(/cmd$/i, "cmd")));
    if (/\.exe$/i.test(target)) return [target];
    return /^#!.*\bnode\b/.test((0, import_node_fs8.readFileSync)(target, "utf8")) ? [process.execPath, target] : null;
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
    if (!(0, import_node_fs9.statSync)(path, { throwIfNoEntry: false })?.isFile()) return null;
    (0, import_node_fs9.accessSync)(path, import_node_fs9.constants.X_OK);
    return path;
  } catch {
    return null;
  }
}
function findProgram(name) {
  const places = (0, import_node_path18.basename)(name) === name ? pathDirs().map((dir) => (0, import_node_path18.join)(dir, name)) : [(0, import_node_path18.resolve)((0, import_node_os.homedir)(), name)];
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
function notifierCall(setting, notification, platform2 = desktopPlatform()) {
  const { title, message: message2 } = notification;
  if (setting !== true) return { command: setting, input: `${JSON.stringify({ version: 1, ...notification })}
` };
  if (platform2 === "win32" || platform2 === "wsl") {
    const passed = platform2 === "wsl" && { WSLENV: "AUTO_CONTINUE_TITLE:AUTO_CONTINUE_MESSAGE" };
    const { command, env } = powerShellCall(WINDOWS_TOAST);
    return { command, env: { ...env, AUTO_CONTINUE_TITLE: title, AUTO_CONTINUE_MESSAGE: message2, ...passed } };
  }
  if (platform2 === "darwin") {
    return { command: ["osascript", ...MAC_SCRIPT.flatMap((line) => ["-e", line]), "--", title, message2] };
  }
  const body = message2.replaceAll("\\", "\\\\").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return { command: ["notify-send", "--app-name=auto-continue", "--", title, body] };
}
function notify(setting, notification) {
  return new Promise((resolve11) => {
    const { command, env, input } = notifierCall(setting, notification);
    const child = startProgram(command, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "ignore", "ignore"] });
    const timer = setTimeout(() => child.kill("SIGKILL"), TIMEOUT_MS).unref();
    child.on("error", (error) => resolve11(errorText(error)));
    child.on("exit", (code, signal) => {
      clearTimeout(timer);
      resolve11(code === 0 ? null : `${command[0]} ended with ${signal ?? `exit code ${code}`}`);
    });
    child.stdin.on("error", () => {
    }).end(input);
  }).catch(errorText);
}

// src/runtime/push/post.ts
var import_node_path21 = require("node:path");

// src/store/outbox.ts
var import_node_path19 = require("node:path");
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
var pushDir = () => (0, import_node_path19.join)((0, import_node_path19.dirname)(settingsPath()), "push");
var outboxDir = () => (0, import_node_path19.join)(pushDir(), "outbox");
var posted2 = 0;
function storePush(push, name = `${push.atMs}-${process.pid}-${++posted2}.json`) {
  writeJson((0, import_node_path19.join)(outboxDir(), name), push);
}
var outboxNames = () => listDir(outboxDir()).filter((name) => name.endsWith(".json")).sort();

// src/store/spawn-owner.ts
var import_node_fs10 = require("node:fs");
var import_node_path20 = require("node:path");
var startingPath = (dir) => (0, import_node_path20.join)(dir, "starting.json");
var stderrPath = (dir) => (0, import_node_path20.join)(dir, "stderr.txt");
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
  const printed = unlessMissing(() => (0, import_node_fs10.readFileSync)(stderrPath(dir), "utf8"), "").trim();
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
  const stderr = (0, import_node_fs10.openSync)(stderrPath(dir), "w", FILE_MODE);
  try {
    writeJson(startingPath(dir), { version: 1, pid: detachNode(script, args, logFailure, stderr), build, atMs });
  } finally {
    (0, import_node_fs10.closeSync)(stderr);
  }
}
var clearStarting = (dir) => removeFile(startingPath(dir));

// src/runtime/push/post.ts
var SENDER_CHECK_MS = 20 * SECOND_MS;
var logSenderError = (error) => appendEvent(pushDir(), { event: "error", job: "push", detail: errorText(error) });
var startSender = (unstored) => {
  const script = (0, import_node_path21.join)(__dirname, "push.cjs");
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
function tellOfSettingsPause(log2) {
  const [sinceMs, language] = [settingsPausedAtMs(), currentLanguage()];
  const message2 = describeSettingsPause(language);
  if (!message2) return;
  try {
    if (!claim((0, import_node_path22.dirname)(settingsPath()), `settings-${sinceMs}`)) return;
  } catch {
  }
  tell({ event: "settings-problem", title: CONFIG_WORDS[language].pausedTitle, message: message2 }, log2);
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
  const folder = (0, import_node_path23.basename)(cwd);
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
  return FULL_OR_READ_ONLY.includes(code) || denied && String(path).includes((0, import_node_path24.dirname)(host.dataDir()));
}
function reportStorageTrouble(error, task) {
  if (!isStorageError(error, task.host)) return false;
  const key = (0, import_node_path24.join)(task.host.dataDir(), task.id);
  if (reported.has(key)) return true;
  reported.add(key);
  const log2 = (entry) => appendEvent((0, import_node_path24.dirname)(settingsPath()), { ...entry, taskId: task.id });
  log2({ event: "stopped", reason: "storage", detail: errorText(error) });
  announce({ type: "stopped", reason: "storage" }, task, log2);
  return true;
}

// src/runtime/task.ts
var import_node_fs12 = require("node:fs");

// src/core/policy/user-commands.ts
var after = (first, { state, effects }) => ({ state, effects: [first, ...effects] });
var withContinuation = (wait) => wait.type === "limit" ? { ...wait, holdOnly: void 0 } : wait;
function asPlanned(wait, nowMs) {
  if (!wait.forced) return wait;
  if (wait.plannedAtMs === void 0) return void 0;
  const planned = { ...wait, dueAtMs: wait.plannedAtMs, forced: false, staggered: void 0, plannedAtMs: void 0 };
  return planned.type === "limit" ? { ...planned, released: planned.released && planned.dueAtMs <= nowMs } : planned;
}
function revive(before, turnId, staggered, { nowMs, settings }) {
  const state = { ...before, chain: INITIAL_STATE.chain, resumes: INITIAL_STATE.resumes, cancelledWait: void 0 };
  const turn = { turnId, failedAtMs: before.failure?.atMs ?? nowMs, stoppedAtMs: before.failure?.atMs ?? nowMs };
  const reset = before.failure?.reset;
  const wait = reset && reset.atMs > nowMs ? { ...limitWait(turn, reset, settings), requested: true } : { type: "retry", ...turn, dueAtMs: nowMs, forced: true, staggered, transient: false };
  return arm(state, wait, "armed");
}
function retryOrReopen(before, staggered, context) {
  const reopenAsked = context.hostAbsent && !staggered || pendingWait(before) && before.reopenAsked || void 0;
  const { state, effects } = retryNow(before, staggered, context);
  const asked2 = { ...state, reopenAsked };
  return state === before || context.hostAbsent && !reopens(asked2, context) ? unchanged(before) : { state: asked2, effects };
}
function retryNow(state, staggered, context) {
  const { phase, lastFailedTurnId: turnId } = state;
  if (turnId === null || state.turn?.cancelled) return unchanged(state);
  const asked2 = log({ event: "user-retry", turnId });
  const wait = phase.type === "waiting" ? phase.wait : phase.type === "idle" && state.cancelledWait;
  if (!wait) return isRevivable(state) ? after(asked2, revive(state, turnId, staggered, context)) : unchanged(state);
  const plannedAtMs = wait.forced ? wait.plannedAtMs : wait.dueAtMs;
  const forced = {
    ...withContinuation(wait),
    dueAtMs: context.nowMs,
    plannedAtMs,
    forced: true,
    staggered,
    notReopened: void 0
  };
  return after(asked2, arm({ ...state, cancelledWait: void 0 }, forced, "moved"));
}
function dismiss(state) {
  const { phase } = state;
  if (phase.type !== "stopped") return unchanged(state);
  const failure = isRevivable(state) ? { atMs: phase.atMs, ...state.failure, endedBy: phase.reason } : void 0;
  return {
    state: { ...state, failure, cancelledWait: void 0, phase: { type: "idle" } },
    effects: [log({ event: "dismissed", turnId: state.lastFailedTurnId })]
  };
}
function cancelWait(state, holding, nowMs) {
  const wait = pendingWait(state);
  if (!wait) return unchanged(state);
  const planned = asPlanned(wait, nowMs);
  if (planned?.type !== "limit" || !holding) return cancel({ ...state, cancelledWait: planned }, "cancelled", nowMs);
  if (planned.holdOnly) return unchanged(state);
  return {
    state: { ...state, phase: { type: "waiting", wait: { ...planned, holdOnly: true } } },
    effects: [log({ event: "cancelled", reason: "cancelled", turnId: wait.turnId, holding })]
  };
}
function cancelGuardedTurn(before, nowMs) {
  const { state, effects } = cancelWait(before, false, nowMs);
  if (!state.turn || state.turn.cancelled) return { state, effects };
  const failure = { atMs: nowMs, ...state.failure, endedBy: "cancelled" };
  const turn = { ...state.turn, cancelled: true };
  return { state: { ...state, turn, failure, cancelledWait: void 0, announceFinish: void 0 }, effects };
}
function undoCancel(state, { nowMs, settings, pauses }) {
  const limit = closedLimit(state);
  const wait = state.phase.type === "idle" ? state.cancelledWait : limit?.holdOnly && limit;
  if (!wait || isOverdue(wait, nowMs, settings, pauses) || ruledOut(wait, settings)) return unchanged(state);
  const armed = arm({ ...state, cancelledWait: void 0 }, withContinuation(wait), "armed");
  return after(log({ event: "user-undo", turnId: wait.turnId }), armed);
}
function obey(state, command, context) {
  const stall = state.turn?.stall;
  switch (command.type) {
    case "retry-now":
      return stall ? retryStalled(state, stall) : retryOrReopen(state, command.staggered, context);
    case "cancel":
      if (command.guarded) return cancelGuardedTurn(state, context.nowMs);
      if (pendingWait(state)) return cancelWait(state, !!command.holding, context.nowMs);
      return stall ? leaveStalled(state, stall, context) : dismiss(state);
    case "undo-cancel":
      return undoCancel(state, context);
  }
}

// src/core/policy/decide.ts
var TURN_ENDS = [
  "turn-succeeded",
  "turn-skipped",
  "turn-interrupted",
  "turn-failed",
  "turn-cut-off"
];
var endsTurn = ({ type }) => TURN_ENDS.includes(type);
function taskClosed(state, event, context) {
  const { nowMs } = context;
  const unintended = event.mayReopen || event.terminalLost;
  if (unintended && reopens(state, context)) {
    const { phase } = state;
    if (phase.type !== "waiting" || phase.wait.agentDueAtMs === void 0) return unchanged(state);
    return unchanged({ ...state, phase: { ...phase, wait: { ...phase.wait, agentDueAtMs: void 0 } } });
  }
  const wait = pendingWait(state);
  const planned = wait?.forced && asPlanned(wait, nowMs);
  const retryFailed = event.cause === "unloaded" || event.mayReopen && state.phase.type === "waiting";
  if (planned && planned.dueAtMs > nowMs && retryFailed) return arm(state, planned, "moved");
  if (wait && event.cause === "unloaded") return stop(state, event.cause, nowMs);
  const outlasts = event.mayReopen && state.phase.type === "waiting" && isLong(state.phase.wait);
  if (outlasts) return unchanged(state);
  const obstacle = wait && unintended && reopenObstacle(state, context);
  return obstacle ? stop(state, obstacle, nowMs) : cancel(state, event.cause, nowMs);
}
function notReopened(before, reason, detail, nowMs) {
  if (before.phase.type !== "waiting") return unchanged(before);
  const state = { ...before, reopenAsked: void 0 };
  const planned = asPlanned(before.phase.wait, nowMs);
  const stands = planned && planned.dueAtMs > nowMs;
  const decision = stands ? arm(state, { ...planned, notReopened: reason }, "moved") : stop(state, reason, nowMs);
  return also(decision, log({ event: "not-reopened", detail }));
}
function decide(state, event, context) {
  const { phase, interrupting } = state;
  const { nowMs } = context;
  if (interrupting && (endsTurn(event) || event.type === "process-ended")) {
    const ended = { ...state, interrupting: void 0 };
    if (event.type === "turn-skipped" && !event.movedOn)
      return stalledTurnEnded(ended, interrupting, void 0, context);
    return event.type === "turn-interrupted" ? stalledTurnEnded(ended, interrupting, event.turnId, context) : decide(ended, event, context);
  }
  if (state.turn?.cancelled && endsTurn(event)) return unchanged({ ...state, turn: null });
  switch (event.type) {
    case "turn-opened":
      return unchanged({ ...state, turn: { by: null } });
    case "turn-started":
      return turnStarted(state, event.by, context);
    case "progress":
      return turnProgressed(state, context);
    case "approval":
      return approvalChanged(state, event.pending, nowMs);
    case "silence":
      return modelSilent(state, event, context);
    case "interrupt-failed":
      return interruptFailed(state);
    case "turn-succeeded":
      return turnSucceeded(state, event, context);
    case "turn-skipped":
      return event.movedOn ? cancel({ ...state, turn: null }, "newer-turn", nowMs) : unchanged({ ...state, turn: null });
    case "turn-unanswered":
      return turnUnanswered(state, context);
    case "turn-interrupted":
      return cancel({ ...state, turn: null, announceFinish: void 0 }, "interrupted", nowMs);
    case "turn-failed":
      return turnFailed(state, event, context);
    case "turn-cut-off":
      return turnCutOff(state, context);
    case "model-switched":
      return unchanged({ ...state, answered: void 0 });
    case "process-ended":
      return stop({ ...state, turn: null, finishedAtMs: void 0 }, event.cause, nowMs);
    case "quota":
      return applyQuota(state, event.reading, event.reset, context);
    case "moved-on":
      return cancel(state, event.cause, nowMs);
    case "closed":
      return taskClosed(state, event, context);
    case "not-reopened":
      return notReopened(state, event.reason, event.detail, nowMs);
    case "needs-opening":
      return phase.type === "waiting" ? tellOfAbsence(state, phase.wait, context) : unchanged(state);
    case "reopened": {
      const wait = pendingWait(state);
      const missed = wait && wait.dueAtMs <= nowMs && !isHeldByPause(wait, context.paused);
      if (missed && state.failure?.cause === "cut-off") return stop(state, "cut-off", nowMs);
      return missed ? cancel(state, "host-gone", nowMs) : unchanged(state);
    }
    case "user-cancelled":
      return cancelWait(state, false, nowMs);
    case "agent-waits":
      if (phase.type !== "waiting") return unchanged(state);
      return unchanged({ ...state, phase: { ...phase, wait: { ...phase.wait, agentDueAtMs: event.untilMs } } });
    case "message-lost":
      return {
        state,
        effects: [{ type: "notify", notice: { type: "stopped", reason: event.reason, waitStands: true } }]
      };
    case "retry-now":
    case "cancel":
    case "undo-cancel":
      return obey(state, event, context);
    case "give-up":
      return pendingWait(state) ? stop(state, event.reason, nowMs) : unchanged(state);
    case "sent":
      if (phase.type !== "sending") return unchanged(state);
      return unchanged({
        ...state,
        phase: { type: "sending", wait: phase.wait, confirmByMs: nowMs + event.confirmWithinMs }
      });
    case "withdrawn":
    case "not-sent": {
      const cause = event.type === "withdrawn" ? "called-off" : event.cause;
      return phase.type === "sending" ? notSent(state, phase.wait, cause, context) : unchanged(state);
    }
    case "tick":
      return tick(state, !!event.hostUnasked, context);
  }
}

// src/store/commands.ts
var CommandSchema = object({
  type: picklist(["retry", "cancel", "undo-cancel"]),
  atMs: number(),
  /** The last failed turn that the user could see when they gave the command. Earlier releases leave it out. */
  failedTurnId: optional(nullable(string())),
  staggered: optional(boolean()),
  guarded: optional(boolean())
});
function isCurrent({ type, failedTurnId, atMs }, state) {
  if (failedTurnId === void 0) return atMs >= (pendingWait(state)?.stoppedAtMs ?? state.failure?.atMs ?? 0);
  if (failedTurnId === state.lastFailedTurnId) return true;
  return type === "cancel" && failedTurnId !== null && !!state.failedTurnIds?.includes(failedTurnId);
}
function commandEvent(body, state, nowMs) {
  if (!is(CommandSchema, body) || !isCurrent(body, state)) return null;
  if (body.type === "cancel") return { type: "cancel", guarded: body.guarded };
  if (nowMs - body.atMs >= MINUTE_MS) return null;
  return body.type === "retry" ? { type: "retry-now", staggered: body.staggered } : { type: body.type };
}
var untakenCommand = ({ name, body }, record2, nowMs) => record2.takenCommands?.includes(name) ? null : commandEvent(body, record2.policy, nowMs);

// src/store/tasks.ts
var import_node_fs11 = require("node:fs");
var import_node_path25 = require("node:path");
var KEEP_UNFINISHED_MS = 14 * DAY_MS;
var markersDir = (host) => (0, import_node_path25.join)(host.dataDir(), "unfinished");
var tidiedPath = (host) => (0, import_node_path25.join)(host.dataDir(), "tidied");
var storedTaskIds = (host) => listDir(tasksDir(host)).filter(isSafeId);
var isUnfinished = ({ phase, turn }) => phase.type !== "idle" || !!turn?.awaitsApproval || !!turn?.by;
function markUnfinished(host, id, unfinished) {
  const path = (0, import_node_path25.join)(markersDir(host), id);
  if (!unfinished) removeFile(path);
  else if (!(0, import_node_fs11.existsSync)(path)) writeAtomically(path, "");
}
function lastWriteMs(dir) {
  const paths = [dir, ...listDir(dir).map((name) => (0, import_node_path25.join)(dir, name))];
  return Math.max(...paths.map((path) => statOf(path)?.mtimeMs ?? 0));
}
function tidyTask(host, id) {
  const dir = taskDir(host, id);
  const policy = readTaskRecord(dir)?.policy;
  const wait = policy && pendingWait(policy);
  const keepMs = policy && isUnfinished(policy) ? KEEP_UNFINISHED_MS : host.keepTasksMs;
  const isOld = (atMs = 0) => Date.now() - atMs >= keepMs;
  const keepsWait = wait && !(isOld(wait.dueAtMs) && isOverdue(wait, Date.now(), loadSettings().settings, readPauses()));
  if (!keepsWait && isOld(statOf(dir)?.mtimeMs) && isOld(lastWriteMs(dir)) && !liveOwner(dir)) {
    markUnfinished(host, id, false);
    removeTree(dir);
  } else if (policy && isUnfinished(policy)) {
    markUnfinished(host, id, true);
  }
}
function tidyTasks(host) {
  const attempt = (work) => {
    try {
      work();
    } catch (error) {
      appendEvent(host.dataDir(), { event: "prune-failed", detail: errorText(error) });
    }
  };
  attempt(() => {
    if (Math.abs(Date.now() - (statOf(tidiedPath(host))?.mtimeMs ?? 0)) < DAY_MS) return;
    for (const id of storedTaskIds(host)) attempt(() => tidyTask(host, id));
    writeAtomically(tidiedPath(host), "");
  });
}

// src/runtime/abilities/reopen.ts
var reopeningOf = (host, record2) => ({
  reopening: host.reopen?.check(record2),
  seenAtMs: record2.updatedAtMs || void 0
});

// src/runtime/task.ts
var LockLost = class extends Error {
};
function freesClaim(before, after2, { type }) {
  if (before.phase.type === "sending") return after2.phase.type === "waiting";
  return (type === "retry-now" || type === "undo-cancel") && isRevivable(before);
}
var Task = class {
  host;
  id;
  dir;
  clock;
  record;
  /** The latest deadline that the session can wait for. */
  latestDeadlineMs;
  #session;
  #lock;
  #effects = [];
  #saved = "";
  #reported;
  constructor({ host, session, id, cwd = "", clock, lock: lock2 }) {
    this.host = host;
    this.id = id;
    this.dir = taskDir(host, id);
    this.clock = clock;
    this.#session = session;
    this.#lock = lock2;
    resumePushes();
    const stored = readTaskRecord(this.dir);
    if (!stored && (0, import_node_fs12.existsSync)(recordPath(this.dir))) {
      (0, import_node_fs12.renameSync)(recordPath(this.dir), `${recordPath(this.dir)}.unreadable`);
      this.log({ event: "state-unreadable", detail: "state.json was set aside; a wait in it is dropped" });
    }
    this.record = stored ?? { version: 1, id, agent: host.id, cwd, updatedAtMs: 0, policy: INITIAL_STATE, queued: 0 };
    if (!session) return;
    const memory = safeParse(session.memorySchema, this.record.adapter);
    if (!memory.success) this.apply({ type: "give-up", reason: "before-hook" });
    const adapter = memory.success ? memory.output : session.newMemory();
    if (adapter !== void 0) this.record.adapter = adapter;
  }
  /** The session's memory. It is stored under the name `adapter`. */
  get memory() {
    return this.record.adapter;
  }
  /** This task without the means to change it. */
  get view() {
    return this;
  }
  get state() {
    return this.record.policy;
  }
  /** The task as a notification names it. */
  get subject() {
    return { ...this.record, host: this.host };
  }
  /** The settings as they are now. A problem in the file is logged once for each change, and told if it pauses. */
  get settings() {
    const parsed = loadSettings();
    if (parsed !== this.#reported) {
      for (const problem of parsed.problems)
        this.log({ event: "settings-problem", key: problem.key, detail: describeProblem(problem, "en") });
      tellOfSettingsPause((entry) => this.log(entry));
    }
    this.#reported = parsed;
    return this.#session?.adjustSettings?.(parsed.settings) ?? parsed.settings;
  }
  /** Whether the task goes on without its terminal. */
  get reopens() {
    return reopens(this.state, { settings: this.settings, ...reopeningOf(this.host, this.record) });
  }
  /** Whether the continuation of this failed turn is being delivered. */
  isSending(failedTurnId) {
    const { phase } = this.state;
    return phase.type === "sending" && phase.wait.turnId === failedTurnId;
  }
  /** Whether this process still has the task. */
  get isHeld() {
    return this.#lock.held();
  }
  /** Throws `LockLost` once another process has taken the task over. */
  assertHeld() {
    if (!this.isHeld) throw new LockLost();
  }
  log(entry) {
    appendEvent(this.dir, entry, this.clock.now());
  }
  /** Runs an event through the policy, in memory. Nothing is stored, logged or shown until `save`. */
  apply(event, nowMs = this.clock.now()) {
    const { state: before, settings, latestDeadlineMs } = this;
    const { hostAbsent } = this.record;
    const context = {
      nowMs,
      settings,
      paused: isPaused(),
      pauses: readPauses(),
      jitter: Math.random(),
      hostAbsent,
      latestDeadlineMs
    };
    const { state, effects } = decide(before, event, { ...context, ...reopeningOf(this.host, this.record) });
    if (state !== before && before.lastFailedTurnId && freesClaim(before, state, event))
      this.#effects.push({ type: "release-claim", turnId: before.lastFailedTurnId });
    this.record.policy = state;
    this.#effects.push(...effects);
  }
  /**
   * Returns the user's command in an inbox message, and adds the message to `takenCommands`. That is stored with the
   * command's effect, so a command whose file cannot be removed does not run again.
   */
  takeCommand(message2) {
    const command = untakenCommand(message2, this.record, this.clock.now());
    if (!command) return null;
    const leftOver = listDir(inboxDir(this.dir)).filter((name) => this.record.takenCommands?.includes(name));
    this.record.takenCommands = [...leftOver, message2.name];
    return command;
  }
  /** Applies a command of the user's, and says whether the policy accepted it. */
  obey(command) {
    const before = this.state;
    this.apply(command);
    return this.state !== before;
  }
  /** Takes in what the session has found out. If any of it throws, none of it is taken. */
  update({ events = [], memory, record: record2 }) {
    const [before, effectCount] = [{ ...this.record }, this.#effects.length];
    try {
      Object.assign(this.record, record2, memory && { adapter: { ...this.memory, ...memory } });
      for (const event of events) this.apply(event);
    } catch (error) {
      Object.assign(this.record, before);
      this.#effects.length = effectCount;
      throw error;
    }
  }
  /** Stores the state if it has changed, then logs and announces what was decided. Throws if it cannot be stored. */
  save() {
    this.assertHeld();
    const content = JSON.stringify({ ...this.record, updatedAtMs: 0 });
    if (content !== this.#saved) {
      this.record.updatedAtMs = this.clock.now();
      if (isUnfinished(this.state)) markUnfinished(this.host, this.id, true);
      writeJson(recordPath(this.dir), this.record);
      if (!isUnfinished(this.state)) markUnfinished(this.host, this.id, false);
      this.#saved = content;
    }
    for (const effect of this.#effects) if (effect.type === "release-claim") releaseClaim(this.dir, effect.turnId);
    for (const effect of this.#effects.splice(0)) {
      if (effect.type === "log") this.log(effect.entry);
      if (effect.type === "notify" && this.#stillHolds(effect.notice))
        announce(effect.notice, this.subject, (entry) => this.log(entry));
    }
  }
  /** Several records can be read between two saves. A stop is not announced if a later record has resumed the task. */
  #stillHolds(notice) {
    const { phase, turn } = this.state;
    if (notice.type !== "stopped" || notice.waitStands) return true;
    return phase.type === "stopped" && phase.reason === notice.reason && !(turn && turn.by === null && this.#session);
  }
  /** Applies an event and saves. */
  dispatch(event) {
    this.apply(event);
    this.save();
  }
  /** Lets the clock act. A continuation that comes back is already claimed on disk. */
  tick(nowMs, hostUnasked = false) {
    this.save();
    const stored = this.state;
    for (let before; before !== this.state; ) {
      before = this.state;
      this.apply({ type: "tick", hostUnasked }, nowMs);
    }
    const send2 = this.#effects.find((effect) => effect.type === "send");
    try {
      this.save();
      if (!send2 || claim(this.dir, send2.wait.turnId)) return send2 ?? null;
    } catch (error) {
      this.record.policy = stored;
      this.#effects = [];
      throw error;
    }
    this.log({ event: "already-claimed", turnId: send2.wait.turnId });
    this.dispatch({ type: "sent", confirmWithinMs: MINUTE_MS });
    return null;
  }
};

// src/runtime/error-reporter.ts
var RETRY_AFTER_MS = 30 * SECOND_MS;
var ErrorReporter = class {
  /** Set when a job fails because the data folder takes no writes. */
  cannotStore = false;
  #task;
  #last = /* @__PURE__ */ new Map();
  constructor(task) {
    this.#task = task;
  }
  /** Logs an error, unless it is the same as the last one in that `job`. */
  report(job2, error) {
    const detail = errorText(error);
    if (this.#last.get(job2)?.detail !== detail) this.#task.log({ event: "error", job: job2, detail });
    this.#last.set(job2, { detail, atMs: this.#task.clock.now() });
  }
  /** Runs `work`, and gives null if it fails. Only a lost lock gets through. */
  async survive(job2, work) {
    try {
      return await work();
    } catch (error) {
      if (error instanceof LockLost) throw error;
      this.report(job2, error);
      if (reportStorageTrouble(error, this.#task.subject)) this.cannotStore = true;
      return null;
    }
  }
  /** Like `survive`, for costly work. After a failure the job is skipped for a while, unless this is its `last` chance. */
  async retrying(job2, last, work) {
    const restedMs = this.#task.clock.now() - (this.#last.get(job2)?.atMs ?? 0);
    if (last || Math.abs(restedMs) >= RETRY_AFTER_MS) await this.survive(job2, work);
  }
};

// src/runtime/keep-awake.ts
var import_node_path26 = require("node:path");

// src/system/sleep-inhibitor-call.ts
var WHY = "A coding agent is running or waiting";
var WINDOWS_SCRIPT = [
  "$ErrorActionPreference = 'Stop'",
  `if (${LANGUAGE_MODE} -ne 'FullLanguage') { throw 'Constrained Language Mode' }`,
  "$assembly = [Reflection.Emit.AssemblyBuilder]::DefineDynamicAssembly([Reflection.AssemblyName]'Power', 'Run')",
  "$type = $assembly.DefineDynamicModule('Power').DefineType('Power', 'Public')",
  "function Declare($name, [Type]$result, [Type[]]$parameters) { $type.DefinePInvokeMethod($name, 'kernel32.dll', 'Public, Static', 'Standard', $result, $parameters, 'Winapi', 'Unicode').SetImplementationFlags('PreserveSig') }",
  "Declare PowerCreateRequest ([IntPtr]) @([long[]])",
  "Declare PowerSetRequest ([bool]) @([IntPtr], [int])",
  "$power = $type.CreateType()",
  `$text = [Runtime.InteropServices.Marshal]::StringToHGlobalUni('auto-continue: ${WHY}')`,
  // A REASON_CONTEXT: version 0 and flag 1 (a simple string) in its first eight bytes, and then the string's address.
  "$request = $power::PowerCreateRequest([long[]]@(4294967296, $text.ToInt64(), 0, 0))",
  // 1 is PowerRequestSystemRequired, and 3 is PowerRequestExecutionRequired.
  "if (-not $power::PowerSetRequest($request, 1)) { throw 'PowerSetRequest failed' }",
  "$null = $power::PowerSetRequest($request, 3)",
  "[Console]::Out.WriteLine('awake')",
  "$null = [Console]::In.ReadToEnd()"
].join("; ");
function knownDesktop() {
  const names = (process.env.XDG_CURRENT_DESKTOP ?? "").split(":");
  if (names.includes("GNOME") && findProgram("gnome-session-inhibit")) return "gnome";
  return names.includes("KDE") ? "kde" : null;
}
function linuxCommand() {
  const desktop = knownDesktop();
  const gnome = ["gnome-session-inhibit", "--app-id", "auto-continue", "--reason", WHY, "--inhibit", "suspend"];
  const lock2 = [`--what=${desktop ? "sleep" : "idle:sleep"}`, "--mode=block", "--who=auto-continue", `--why=${WHY}`];
  return ["systemd-inhibit", ...lock2, ...desktop === "gnome" ? gnome : [], "cat"];
}
function sleepInhibitorCall(platform2, pid) {
  if (platform2 === "darwin") return { command: ["caffeinate", "-i", "-w", String(pid)], confirms: false };
  if (platform2 === "win32" || platform2 === "wsl") return { ...powerShellCall(WINDOWS_SCRIPT), confirms: true };
  return { command: linuxCommand(), confirms: true };
}

// src/system/keep-awake.ts
var ASK_AGAIN_MS = HOUR_MS;
var SleepInhibitor = class {
  #onAnswer;
  #child = null;
  #askAgainAtMs = 0;
  /** `onAnswer` hears what the system says to each request: null if it agrees, else the cause of its refusal. */
  constructor(onAnswer) {
    this.#onAnswer = onAnswer;
  }
  /** Starts or ends the inhibitor. It is cheap to call on every step, and never throws. */
  set(wanted) {
    if (!wanted) this.#release();
    else if (!this.#child && Date.now() >= this.#askAgainAtMs) {
      try {
        this.#start();
      } catch (error) {
        this.#refused(errorText(error));
      }
    }
  }
  #start() {
    const { command, env, confirms } = sleepInhibitorCall(desktopPlatform(), process.pid);
    const [program] = command;
    const child = startProgram(command, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "pipe", "pipe"] });
    this.#child = child;
    let [complaint, agreed] = ["", false];
    const onAgreed = () => {
      agreed = true;
      if (this.#child === child) this.#onAnswer(null);
    };
    child.on("error", (error) => this.#child === child && this.#refused(errorText(error)));
    child.on("close", (code, signal) => {
      if (this.#child !== child) return;
      if (agreed && signal) this.#release();
      else this.#refused(errorText(`${program}: ${complaint.trim() || (signal ?? `exit code ${code}`)}`));
    });
    child.stderr.on("data", (text4) => {
      complaint ||= String(text4);
    });
    if (confirms) child.stdout.once("data", onAgreed);
    else child.once("spawn", onAgreed);
    child.stdin.on("error", () => {
    }).write("\n");
    child.unref();
    for (const pipe2 of child.stdio) pipe2?.unref?.();
  }
  #release() {
    this.#child?.stdin?.destroy();
    this.#child?.kill();
    this.#child = null;
  }
  #refused(cause) {
    this.#release();
    this.#askAgainAtMs = Date.now() + ASK_AGAIN_MS;
    this.#onAnswer(cause);
  }
};

// src/runtime/eventually.ts
var POLL_MS = 25;
async function eventually(check2, timeoutMs, clock = systemClock) {
  for (const startMs = clock.now(); !check2(); await clock.sleep(POLL_MS))
    if (Math.abs(clock.now() - startMs) > timeoutMs) return false;
  return true;
}

// src/runtime/keep-awake.ts
var AWAKE_AHEAD_MS = 12 * HOUR_MS;
var SYSTEM_ANSWER_MS = 3 * SECOND_MS;
var RefusalSchema = object({ version: literal(1), cause: string() });
var refusalPath = () => (0, import_node_path26.join)((0, import_node_path26.dirname)(settingsPath()), "keep-awake-refused.json");
function noteAnswer(cause) {
  try {
    if (cause !== null) return createExclusively(refusalPath(), `${JSON.stringify({ version: 1, cause })}
`);
    removeFile(refusalPath());
  } catch {
  }
  return cause !== null;
}
function wantsAwake(state, settings, paused, nowMs) {
  if (!settings.keepAwake) return false;
  const wait = pendingWait(state);
  if (wait) return wait.dueAtMs - nowMs <= AWAKE_AHEAD_MS && (!paused || wait.forced);
  return state.turn !== null && !state.turn.awaitsApproval;
}
function keepAwakeFor(log2) {
  return new SleepInhibitor((refusal) => {
    if (refusal !== null) log2({ event: "keep-awake-refused", detail: refusal });
    if (!noteAnswer(refusal) || refusal === null) return;
    const notification = { event: "keep-awake-refused", ...describeSleepRefusal(refusal, currentLanguage()) };
    tell(notification, log2);
  });
}

// src/runtime/silence.ts
var LONGEST_GAP_MS = 5 * SECOND_MS;
var LOOK_CLOSER_AT = 0.2;
var SilenceMeter = class {
  #silence;
  #lookedAtMs;
  /** A stall that the last watcher stored goes on. The machine may have slept since, so it counts as just begun. */
  constructor(stored, settings, nowMs) {
    this.#lookedAtMs = nowMs;
    this.#silence = stored && settings["stall.minutes"] > 0 ? { stamp: stored.stamp, sinceMs: nowMs - stallMs(settings) } : null;
  }
  /** Call this at each poll. A gap, or a clock that was set back, moves the start of the silence along with it. */
  noteTime(nowMs) {
    const gapMs = nowMs - this.#lookedAtMs;
    if (this.#silence && (gapMs < 0 || gapMs > LONGEST_GAP_MS)) this.#silence.sinceMs += gapMs;
    this.#lookedAtMs = nowMs;
  }
  /** Takes the stamp of the model's last sign of life, or null if nothing waits on the model, and returns the silence. */
  measure(stamp, nowMs) {
    this.noteTime(nowMs);
    if (stamp !== this.#silence?.stamp) this.#silence = stamp === null ? null : { stamp, sinceMs: nowMs };
    return this.#silence && { ...this.#silence };
  }
  /** The times at which the silence calls for a step: to look closer, to report it, and to interrupt the turn. */
  deadlines(settings) {
    if (!this.#silence) return [];
    const [{ sinceMs }, limitMs] = [this.#silence, stallMs(settings)];
    return [LOOK_CLOSER_AT, 1, ...Object.values(INTERRUPT_AT)].map((share) => Math.ceil(sinceMs + share * limitMs));
  }
  /** Whether the silence has lasted long enough for a closer look. */
  wantsCloserLook(settings) {
    return this.#lookedAtMs >= (this.deadlines(settings)[0] ?? Number.POSITIVE_INFINITY);
  }
};

// src/runtime/stagger.ts
var import_node_path28 = require("node:path");

// src/store/lock.ts
var import_node_fs13 = __toESM(require("node:fs"), 1);
var import_node_path27 = require("node:path");
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
var MUTEX_STALE_MS = 5 * SECOND_MS;
var MUTEX_POLL_MS = 50;
async function takeMutex(path, waitMs) {
  makeDir((0, import_node_path27.dirname)(path));
  const release2 = await (0, import_proper_lockfile.lock)(path, {
    realpath: false,
    stale: MUTEX_STALE_MS,
    retries: { retries: Math.ceil(waitMs / MUTEX_POLL_MS), factor: 1, minTimeout: MUTEX_POLL_MS },
    // The work is short and already under way; losing the mutex to a sleep is no reason to crash.
    onCompromised: () => {
    }
  });
  return () => release2().catch(() => {
  });
}
async function withMutex(path, waitMs, work) {
  const release2 = await takeMutex(path, waitMs);
  try {
    return await work();
  } finally {
    await release2();
  }
}
function acquireLock(dir, build, onlyIfFree = false) {
  return withMutex((0, import_node_path27.join)(dir, "takeover"), 2 * MUTEX_STALE_MS, async () => {
    const live = liveOwner(dir);
    const { pid, platform: platform2 } = process;
    if (live && (onlyIfFree || live.build === build || live.platform !== platform2)) return null;
    const owner = { version: 1, pid, token: `${pid}-${Math.random()}`, build, platform: platform2 };
    const isOwner = () => readOwner(dir)?.token === owner.token;
    writeJson(ownerPath(dir), owner);
    removeTree(lockPath(dir));
    let compromised = false;
    const release2 = await (0, import_proper_lockfile.lock)(dir, {
      realpath: false,
      lockfilePath: lockPath(dir),
      stale: LOCK_STALE_MS,
      onCompromised: () => {
        compromised = true;
      },
      // proper-lockfile removes the lock when its process exits, even if by then it is a rival's.
      fs: { ...import_node_fs13.default, rmdirSync: (path) => isOwner() && import_node_fs13.default.rmdirSync(path) }
    });
    return {
      held: () => !compromised && isOwner(),
      takenOver: () => !isOwner(),
      release: async () => {
        if (!isOwner()) return;
        try {
          if (compromised) removeTree(lockPath(dir));
          else await release2();
        } catch {
        }
      }
    };
  });
}
async function runSingleton({ dir, build, onlyIfFree }, work) {
  const lock2 = await acquireLock(dir, build, onlyIfFree);
  if (!lock2) return false;
  try {
    await work(lock2);
    return true;
  } finally {
    clearStarting(dir);
    await lock2.release();
  }
}

// src/runtime/stagger.ts
var GAP_MS = 3 * SECOND_MS;
var MAX_AHEAD_MS = 10 * MINUTE_MS;
var SlotSchema = object({ version: literal(1), atMs: number() });
function bookSlot({ host }, nowMs) {
  const path = (0, import_node_path28.join)(host.dataDir(), "last-resume.json");
  return withMutex(path, 10 * SECOND_MS, () => {
    const nextMs = (readStored(path, SlotSchema)?.atMs ?? 0) + GAP_MS;
    const atMs = nextMs > nowMs + MAX_AHEAD_MS ? nowMs : Math.max(nextMs, nowMs);
    writeJson(path, { version: 1, atMs });
    return atMs;
  });
}
var Stagger = class {
  /** When the task's turn comes, a few seconds after the last task's. */
  slotAtMs = 0;
  #bookedFor = "";
  #heldUp = false;
  /** Notes that the wait is held up by something that holds up every task, and that will let them all go together. */
  noteHeldUp() {
    this.#heldUp = true;
    this.#bookedFor = "";
  }
  /** Notes that the continuation has gone out. */
  noteSent() {
    this.#heldUp = false;
  }
  /** Whether a task whose wait is due may go now. */
  async isTurnOf(task, wait, nowMs) {
    const takesTurns = wait.forced ? wait.staggered : this.#heldUp || wait.type === "limit" && !wait.released;
    if (!takesTurns) return true;
    const key = `${wait.turnId}:${wait.dueAtMs}`;
    if (this.#bookedFor !== key) this.slotAtMs = await bookSlot(task, nowMs);
    this.#bookedFor = key;
    return nowMs >= this.slotAtMs;
  }
};

// src/runtime/supervisor.ts
var POLL_MS2 = 10 * SECOND_MS;
var needsSupervisor = (wait) => isLong(wait) || isPaused();

// src/runtime/task-lock.ts
var import_node_fs14 = require("node:fs");

// package.json
var version = "0.1.0";

// src/runtime/task-lock.ts
var HANDOVER_MS = 150;
var RELOCK_EVERY_MS = 5 * SECOND_MS;
async function holdOnce(options, dir, work) {
  const previous = readOwner(dir);
  const handedOver = previous !== null && previous.pid !== process.pid && (0, import_node_fs14.existsSync)(lockPath(dir)) && isAlive(previous.pid);
  const lock2 = await acquireLock(dir, options.build);
  if (!lock2) return "busy";
  try {
    if (handedOver) await options.clock.sleep(HANDOVER_MS);
    const task = new Task({ ...options, lock: lock2 });
    task.log({ event: "watcher-started", pid: process.pid, plugin: version, handedOver });
    const reason = await work({ task, handedOver });
    task.log({ event: "watcher-ended", reason, waitKept: pendingWait(task.state) !== null });
    return reason;
  } catch (error) {
    if (!(error instanceof LockLost)) throw error;
    if (!lock2.takenOver()) return null;
    if ((0, import_node_fs14.existsSync)(dir)) appendEvent(dir, { event: "watcher-ended", pid: process.pid, reason: "replaced" });
    return "replaced";
  } finally {
    await lock2.release();
  }
}
async function withTaskLock(options, work) {
  const { host, id, cwd = "", clock, signal } = options;
  const dir = taskDir(host, id);
  for (; ; ) {
    try {
      const reason = await holdOnce(options, dir, work);
      if (reason) return reason;
    } catch (error) {
      const record2 = readTaskRecord(dir);
      const wait = record2 && pendingWait(record2.policy);
      const isStorage = reportStorageTrouble(error, { id, cwd, queued: 0, ...record2, host });
      if (!isStorage || !wait || isOverdue(wait, clock.now(), loadSettings().settings, readPauses())) throw error;
      await clock.sleep(RELOCK_EVERY_MS, signal);
      if (signal?.aborted) throw error;
    }
  }
}

// src/runtime/run-task.ts
var POLL_MS3 = 2 * SECOND_MS;
var WAITING_POLL_MS = 5 * SECOND_MS;
var STEP_EVERY_MS = 10 * SECOND_MS;
var QUICK_POLL_MS = SECOND_MS / 2;
function runTask(options) {
  return withTaskLock(options, (locked) => new Loop(options, locked).run());
}
var Loop = class {
  errors;
  wake;
  #task;
  #session;
  #ensureSupervisor;
  #waiter;
  #silence;
  #stagger = new Stagger();
  /** One reading of the clock serves a whole step, so that no wait comes due between its checks and its send. */
  #stepAtMs = 0;
  #heldBack = false;
  constructor({ session, ensureSupervisor }, { task, handedOver }) {
    this.#task = task;
    this.#ensureSupervisor = ensureSupervisor;
    this.#waiter = new ChangeWaiter(task.clock);
    this.wake = this.#waiter.wake;
    this.errors = new ErrorReporter(task);
    this.#silence = new SilenceMeter(task.state.turn?.stall, task.settings, task.clock.now());
    const { phase } = task.state;
    if (phase.type === "sending" && phase.unsent && !handedOver) task.apply({ type: "not-sent", cause: "called-off" });
    this.#session = session.open(task.view, this);
  }
  async run() {
    const task = this.#task;
    const awake = keepAwakeFor((entry) => task.log(entry));
    try {
      for (; ; ) {
        const stamp = this.#changeStamp();
        this.errors.cannotStore = false;
        const reason = await this.errors.survive("step", () => this.#step());
        await this.errors.survive("show", () => this.#session.afterStep?.(this.errors.cannotStore));
        if (reason) return reason;
        awake.set(wantsAwake(task.state, task.settings, isPaused(), task.clock.now()));
        await this.#rest(stamp);
      }
    } finally {
      awake.set(false);
      await this.#session.close?.();
    }
  }
  /** Brings the policy up to date with the session and the inbox, and stores the result. */
  async #catchUp() {
    const task = this.#task;
    task.assertHeld();
    const messages = readInbox(task.dir);
    for await (const update of this.#session.read(messages.map(({ body }) => body))) {
      task.update(update);
      if (update.checkpoint) await this.errors.survive("step", () => task.save());
    }
    for (const message2 of messages) {
      const { phase } = task.state;
      if (phase.type === "sending" && phase.unsent && isNothingSent(message2.body, phase.wait.turnId))
        task.apply({ type: "not-sent", cause: "called-off" });
      const command = task.takeCommand(message2);
      if (!command) continue;
      if (command.type === "retry-now") await this.#checkPresence(true);
      const holding = command.type === "cancel" && { holding: this.#session.holdsMessages?.() };
      if (task.obey({ ...command, ...holding })) task.update(this.#session.onCommand?.(command) ?? {});
    }
    task.save();
    for (const message2 of messages) message2.remove();
    makeDir(inboxDir(task.dir));
  }
  async #checkPresence(fresh) {
    for await (const update of this.#session.checkPresence?.(fresh) ?? []) this.#task.update(update);
  }
  /** Takes a session's updates, and stores each one before the session goes on. */
  async #store(updates = []) {
    for await (const update of updates) {
      this.#task.update(update);
      this.#task.save();
    }
  }
  /** Stores the updates of `work` as `#store` does, and returns its result. */
  async #finish(work) {
    if (typeof work === "string" || work instanceof Promise) return work;
    let result;
    const updates = async function* () {
      result = yield* work;
    };
    await this.#store(updates());
    return result;
  }
  async #step() {
    const task = this.#task;
    this.#stepAtMs = task.clock.now();
    this.#heldBack = false;
    const caughtUp = await this.errors.survive("step", () => this.#catchUp().then(() => true));
    await this.#checkPresence(false);
    const wait = pendingWait(task.state);
    if (!caughtUp && wait && isOverdue(wait, this.#stepAtMs, task.settings, readPauses()))
      task.apply({ type: "give-up", reason: "overdue" });
    if (caughtUp && !this.#session.endReason()) {
      await this.#runChores(false);
      await this.errors.survive("stall", () => this.#checkSilence());
      await this.#advance();
    }
    const reason = this.#session.endReason();
    if (!reason && !caughtUp) return null;
    await this.#runChores(reason !== null);
    await this.errors.survive("step", () => task.save());
    const armed = !reason && pendingWait(task.state);
    if (armed && needsSupervisor(armed)) await this.errors.survive("supervisor", () => this.#ensureSupervisor?.());
    return reason;
  }
  async #runChores(last) {
    for (const { name, costly, run } of this.#session.chores?.(last) ?? []) {
      const work = async () => this.#store(await run());
      await (costly ? this.errors.retrying(name, last, work) : this.errors.survive(name, work));
    }
  }
  /** Tells the policy how long the model has been silent, and interrupts the turn if it says so. */
  async #checkSilence() {
    const task = this.#task;
    const { turn, interrupting } = task.state;
    this.#silence.noteTime(task.clock.now());
    const lookCloser = !!turn && this.#silence.wantsCloserLook(task.settings);
    const wait = await this.#session.modelWait?.(lookCloser);
    const measured = this.#silence.measure((turn && wait?.stamp) ?? null, task.clock.now());
    if (!turn && !interrupting) return;
    const silence = measured && { ...measured, hasRoute: !!wait?.interrupt, mayBeStreaming: wait?.mayBeStreaming };
    task.apply({ type: "silence", silence });
    if (interrupting || !task.state.interrupting) return;
    task.save();
    if (!await wait?.interrupt?.()) task.dispatch({ type: "interrupt-failed" });
  }
  /** Lets the clock act, and sends what is due. */
  async #advance() {
    const task = this.#task;
    const nowMs = this.#stepAtMs;
    const quota = await this.#readQuota(nowMs);
    if (quota) {
      task.apply(quota);
      await this.#catchUp();
    }
    const { phase } = task.state;
    const clearance = phase.type === "waiting" ? await this.#clear(phase.wait, nowMs) : "unasked";
    if (clearance === "held") return;
    task.latestDeadlineMs = this.#session.latestDeadlineMs?.();
    const order = task.tick(nowMs, clearance === "unasked");
    if (order) await this.#send(order);
  }
  #readQuota(nowMs) {
    if (this.#session.readQuota) return this.#session.readQuota(nowMs);
    const due = nowMs >= (nextQuotaReadAtMs(this.#task.state) ?? Number.POSITIVE_INFINITY);
    return due ? { type: "quota", reading: null, reset: null } : null;
  }
  /** Holds a due wait back until the host is ready and the task's turn among the waking tasks has come. */
  async #clear(wait, nowMs) {
    const task = this.#task;
    const dueAtMs = deadlineMs(wait, task.settings);
    if (nowMs < dueAtMs || isOverdue({ ...wait, dueAtMs }, nowMs, task.settings, readPauses())) return "unasked";
    if (task.record.hostAbsent && task.reopens && !isHeldByPause(wait, isPaused())) {
      await this.#reopen(wait, nowMs);
      return "held";
    }
    if (task.record.hostAbsent || isHeldByPause(wait, isPaused())) {
      const releasesQueue = !task.record.hostAbsent && wait.type === "limit" && !wait.released;
      if (releasesQueue && !await this.#stagger.isTurnOf(task, wait, nowMs)) return "held";
      this.#stagger.noteHeldUp();
      return "unasked";
    }
    this.#heldBack = await this.#finish(this.#session.prepare?.(wait, nowMs) ?? "ready") === "busy";
    return !this.#heldBack && await this.#stagger.isTurnOf(task, wait, nowMs) ? "cleared" : "held";
  }
  /** Has a closed task opened. A later step finds it open, and sends the continuation under the usual claim. */
  async #reopen(wait, nowMs) {
    this.#heldBack = true;
    this.#stagger.noteHeldUp();
    try {
      await this.#finish(this.#session.prepare?.(wait, nowMs) ?? "ready");
    } catch (error) {
      if (error instanceof LockLost || isStorageError(error, this.#task.host)) throw error;
      const reason = error instanceof NotReopened ? error.reason : "reopen-failed";
      this.#task.dispatch({ type: "not-reopened", reason, detail: errorText(error) });
    }
  }
  async #send(order) {
    const task = this.#task;
    const { wait } = order;
    let committed = false;
    const commit = async (confirmWithinMs, prepare) => {
      await this.#catchUp();
      if (!task.isSending(wait.turnId) || task.state.turn || isHeldByPause(wait, isPaused())) return false;
      if (isOverdue(wait, task.clock.now(), task.settings, readPauses())) return false;
      task.update({ memory: prepare?.() });
      task.dispatch({ type: "sent", confirmWithinMs });
      committed = true;
      return true;
    };
    const deliver = () => this.#finish(this.#session.send(order, commit));
    const result = await this.errors.survive("send", deliver).finally(() => {
      if (!committed && !task.isHeld) postNothingSent(task.dir, wait.turnId);
    });
    task.assertHeld();
    const { phase } = task.state;
    const cause = result ?? (phase.type === "sending" && phase.unsent ? "failed" : "sent");
    if (cause !== "sent" && task.isSending(wait.turnId)) task.dispatch({ type: "not-sent", cause });
    if (cause !== "sent") this.#heldBack = true;
    else {
      this.#stagger.noteSent();
      this.wake();
    }
  }
  /** Null when the stamp cannot be taken: the step then meets the same error, and deals with it. */
  #changeStamp() {
    try {
      const host = this.#session.changeStamp();
      const user = pendingWait(this.#task.state) && `${isPaused()}:${fileStamp(settingsPath())}`;
      return `${host}:${user}:${listDir(inboxDir(this.#task.dir))}`;
    } catch {
      return null;
    }
  }
  /** Sleeps until the next step is worth its cost. `stamp` is from before the last step. */
  async #rest(stamp) {
    const { state, clock } = this.#task;
    const deadlines = [nextTickAtMs(state) ?? 0, nextQuotaReadAtMs(state) ?? 0, this.#stagger.slotAtMs];
    if (state.turn) deadlines.push(...this.#silence.deadlines(this.#task.settings));
    const nextAtMs = Math.min(...deadlines.filter((atMs) => atMs > this.#stepAtMs));
    const farOff = (pendingWait(state)?.dueAtMs ?? 0) - clock.now() > MINUTE_MS;
    const waitsLong = farOff && !state.turn && this.#session.watchesInbox;
    const pollMs = this.#heldBack ? QUICK_POLL_MS : waitsLong ? WAITING_POLL_MS : POLL_MS3;
    for (let restedMs = pollMs; ; restedMs += pollMs) {
      const woken = await this.#waiter.sleep(Math.max(1, Math.min(pollMs, nextAtMs - clock.now())));
      this.#silence.noteTime(clock.now());
      if (woken || this.#heldBack || stamp === null || restedMs >= STEP_EVERY_MS) return;
      if (clock.now() >= nextAtMs || this.#changeStamp() !== stamp) return;
    }
  }
};

// src/core/shell-quote.ts
function quoteWord(word3, windows) {
  if (windows) return /^(-{1,2}\w[\w-]*|\w[\w./:\\=-]*)$/.test(word3) ? word3 : `'${word3.replace(/['‘’‚‛]/g, "$&$&")}'`;
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word3) ? word3 : `'${word3.replaceAll("'", "'\\''")}'`;
}
var inFolder = (cwd, command, windows) => cwd ? `cd ${quoteWord(cwd, windows)}${windows ? ";" : " &&"} ${command}` : command;

// src/hosts/claude/reopen/ability.ts
var import_node_fs18 = require("node:fs");
var import_node_path33 = require("node:path");

// src/hosts/claude/inbox-messages.ts
var EndReasonSchema = picklist(["session-ended", "plugin-off", "edited"]);
var PromptedSchema = object({ type: literal("prompted") });
var EndedSchema = object({
  type: literal("ended"),
  reason: EndReasonSchema,
  atMs: number(),
  /** A signal ended Claude Code, and not `/exit` or `/clear`. */
  terminalLost: optional(boolean())
});
var postEnded = (dir, reason, terminalLost) => void post(dir, { type: "ended", reason, terminalLost });
var DroppedSchema = object({
  type: literal("dropped"),
  turnId: string(),
  /** The cause was not a pause, but that the reopened conversation has another permission mode. */
  modeChanged: optional(boolean())
});
var InterruptedSchema = object({ type: literal("interrupted") });

// src/hosts/claude/reopen/launch.ts
var import_node_fs17 = require("node:fs");

// src/system/process-list.ts
var import_node_fs15 = require("node:fs");
var import_node_path29 = require("node:path");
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
    const stat5 = (0, import_node_fs15.readFileSync)(`/proc/${pid}/stat`, "utf8");
    const parentPid = Number(stat5.slice(stat5.lastIndexOf(")")).split(" ")[2]);
    const program = (0, import_node_fs15.readlinkSync)(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "");
    const commandLine = (0, import_node_fs15.readFileSync)(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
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
var isRealPath = (program) => (0, import_node_path29.isAbsolute)(program) && (0, import_node_fs15.existsSync)(program);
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
    return (0, import_node_fs15.readdirSync)("/proc").flatMap((name) => /^\d+$/.test(name) ? fromProc(name) : []);
  if (process.platform !== "win32") return listWithPs();
  const { command, env } = powerShellCall(WINDOWS_QUERY);
  return parseWindowsTable(await programOutput(command, TIMEOUT_MS2, { env }));
}

// src/system/variables.ts
var PROXY = /^(https?|all)_proxy$/i;
var CHECKSUM_LENGTH = 6;
var VariablesSchema = record(string(), string());
function checksum(value) {
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash("sha256").update(value).digest("hex").slice(0, CHECKSUM_LENGTH);
}
var noteVariables = (matters) => Object.fromEntries(
  Object.entries(process.env).flatMap(
    ([name, value]) => value && (PROXY.test(name) || matters(name)) ? [[name, checksum(value)]] : []
  )
);
var changedVariables = (before, now) => Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);

// src/hosts/claude/settings.ts
var import_node_path30 = require("node:path");
var InstallSchema = object({ scope: string(), installPath: string(), version: string() });
var SettingsSchema = object({
  disableAllHooks: optional(boolean()),
  env: optional(record(string(), unknown())),
  enabledPlugins: optional(record(string(), unknown()))
});
var claudeSettingsPath = () => (0, import_node_path30.join)(claudeHome(), "settings.json");
var readClaudeSettings = () => readStored(claudeSettingsPath(), SettingsSchema);
function installOf(pluginId) {
  const schema = object({ plugins: object({ [pluginId]: array(InstallSchema) }) });
  const installs = readStored((0, import_node_path30.join)(claudeHome(), "plugins", "installed_plugins.json"), schema)?.plugins[pluginId] ?? [];
  const install = installs.find(({ scope }) => scope === "user") ?? installs[0];
  const disabled = install?.scope === "user" && readClaudeSettings()?.enabledPlugins?.[pluginId] === false;
  return install && { ...install, disabled };
}

// src/hosts/claude/reopen/options.ts
var import_node_fs16 = require("node:fs");
var import_node_path31 = require("node:path");

// src/core/command-line.ts
var isFlag = (word3) => word3.length > 1 && word3.startsWith("-");
function splitCommandLine(args, { names, letters, subcommands }) {
  const line = { options: [], operands: [] };
  const arityOf = (name) => Object.keys(names).find((arity) => names[arity]?.includes(name));
  let next = 0;
  function takeValues(arity) {
    const start = next;
    const follows = () => next < args.length && !isFlag(args[next] ?? "");
    if (arity === "one" || arity === "many") next++;
    else if (arity === "optional" ? follows() : !arity && follows() && !subcommands.includes(args[next] ?? "")) next++;
    while (arity === "many" && follows()) next++;
    return args.slice(start, next);
  }
  function addOption(name, flag, attached, index) {
    const arity = arityOf(name);
    const values = attached ? [attached.replace(/^=/, "")] : takeValues(arity);
    const words = attached ? [flag + attached] : [flag, ...values];
    line.options.push({ name, flag, values, words, index, known: arity !== void 0 });
  }
  function addCluster([letter = "", ...rest], index) {
    const name = letters[letter] ?? letter;
    const goesOn = rest.length > 0 && arityOf(name) === "none";
    addOption(name, `-${letter}`, goesOn ? "" : rest.join(""), index);
    if (goesOn) addCluster(rest, index);
  }
  for (let literal2 = false; next < args.length; ) {
    const index = next++;
    const text4 = args[index] ?? "";
    const [, name, attached = ""] = /^--([^=]+)(.*)$/s.exec(text4) ?? [];
    if (literal2 || !isFlag(text4)) line.operands.push({ text: text4, index, literal: literal2 });
    else if (text4 === "--") literal2 = true;
    else if (name) addOption(name, `--${name}`, attached, index);
    else addCluster([...text4.slice(1)], index);
  }
  return line;
}
var findOption = (options, ...names) => options.findLast(({ name }) => names.includes(name));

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

// src/hosts/claude/reopen/options.ts
var NOT_REPEATED = [
  ...FIRST_ATTEMPT_ONLY,
  "name",
  "tmux",
  "ide",
  "model",
  "permission-mode",
  "dangerously-skip-permissions"
];
var isRepeatable = (option) => option.known && !ELSEWHERE.includes(option.name) && (option.values.length === 0 || isHarmless(option));
function splitText(commandLine) {
  const words = commandLine.replace(/^("[^"]*"|\S+)/, "").match(/\S+/g) ?? [];
  const line = splitCommandLine(words, GRAMMAR);
  const doubtful = words.some((word3) => word3.includes('"')) || findOption(line.options, ...GRAMMAR.names.many ?? []);
  return doubtful || line.operands.length > 0 ? null : line;
}
function optionsToRepeat(command) {
  const line = typeof command === "string" ? splitText(command) : splitCommandLine(command, GRAMMAR);
  const kept = line?.options.filter(({ name }) => !NOT_REPEATED.includes(name));
  if (!kept?.every(isRepeatable)) return null;
  return kept.flatMap(({ words }) => words);
}
var IN_PLACE = { worktree: { bgIsolation: "none" } };
var InPlaceSchema = object({ worktree: object({ bgIsolation: literal("none") }) });
var isInRepository = (dir) => (0, import_node_fs16.existsSync)((0, import_node_path31.join)(dir, ".git")) || dir !== (0, import_node_path31.dirname)(dir) && isInRepository((0, import_node_path31.dirname)(dir));
function backgroundOptions({ options, cwd }) {
  if (!options) return null;
  const file = findOption(splitCommandLine(options, GRAMMAR).options, "settings")?.values[0];
  if (!file) return [...options, "--settings", JSON.stringify(IN_PLACE)];
  return !isInRepository(cwd) || readStored((0, import_node_path31.resolve)(cwd, file), InPlaceSchema) ? options : null;
}

// src/hosts/claude/host-status.ts
var import_node_path32 = require("node:path");
var HostStatusSchema = object({
  sessionId: string(),
  /** `busy` covers background agents too. `waiting` is any dialog, and `waitingFor` says which. */
  status: picklist(["busy", "waiting", "idle"]),
  waitingFor: optional(string()),
  statusUpdatedAt: number()
});
var hostStatusPath = (pid) => (0, import_node_path32.join)(claudeHome(), "sessions", `${pid}.json`);
function readHostStatus(pid, sessionId) {
  const status = readStored(hostStatusPath(pid), HostStatusSchema);
  return status?.sessionId === sessionId ? status : null;
}
var runningPids = () => listDir((0, import_node_path32.join)(claudeHome(), "sessions")).map((name) => Number(/^(\d+)\.json$/.exec(name)?.[1])).filter((pid) => pid > 0 && isAlive(pid));
var asksUser = ({ status, waitingFor, statusUpdatedAt }, turnSignAtMs = Number.POSITIVE_INFINITY) => status === "waiting" && (waitingFor !== "dialog open" || turnSignAtMs <= statusUpdatedAt);

// src/hosts/claude/reopen/processes.ts
var ProcessSchema = object({
  pid: number(),
  sessionId: string(),
  cwd: string(),
  /** `bg` for a background session. */
  kind: optional(string()),
  entrypoint: optional(string()),
  status: optional(string()),
  /** No terminal is attached to the background session. */
  unwatched: optional(boolean())
});
var processOf = (pid) => isAlive(pid) ? readStored(hostStatusPath(pid), ProcessSchema) : null;
var processWith = (id) => runningPids().flatMap((pid) => processOf(pid) ?? []).find(({ sessionId }) => sessionId === id);
var isOurBackground = (background, pid) => !!background && !!pid && (background.pid ?? pid) === pid && processOf(pid)?.kind === "bg";

// src/hosts/claude/reopen/launch.ts
var LaunchSchema = object({
  /** The process that this describes. */
  pid: number(),
  program: string(),
  cwd: string(),
  /** The options to give again. Null if they could not be read, or hold text that we must not store. */
  options: nullable(array(string())),
  variables: VariablesSchema,
  /** The PATH by which the task found its tools. Cron's has next to nothing. */
  path: optional(string()),
  /** The plugin's script. A command in a terminal has no other way to find it. */
  script: string(),
  /** The plugin was installed and enabled, and not merely loaded from a folder. */
  installed: optional(boolean())
});
var BackgroundSchema = object({
  turnId: string(),
  atMs: number(),
  mode: string(),
  /** Set once a watcher in the session has found it as it should be. */
  pid: optional(number())
});
var PROVIDER_VARIABLE = /^(ANTHROPIC_|CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY)$)/;
var providerVariables = () => noteVariables((name) => PROVIDER_VARIABLE.test(name));
var isInstalled = () => installOf(PLUGIN_ID)?.disabled === false;
var isPluginOff = (launch) => launch?.installed === true && !isInstalled();
async function commandOf2(pid) {
  if (process.platform === "linux") {
    const args = (0, import_node_fs17.readFileSync)(`/proc/${pid}/cmdline`, "utf8").split("\0").slice(1, -1);
    return { program: (0, import_node_fs17.readlinkSync)(`/proc/${pid}/exe`), options: optionsToRepeat(args) };
  }
  const found = (await listProcesses()).find((info) => info.pid === pid);
  return { program: found?.program ?? "", options: found?.commandLine ? optionsToRepeat(found.commandLine) : null };
}
async function noteLaunch(pid) {
  const host = processOf(pid);
  if (!host) return void 0;
  const { program, options } = await commandOf2(pid).catch(() => ({ program: "", options: null }));
  return {
    pid,
    program,
    cwd: host.cwd,
    options: host.entrypoint === "cli" ? options : null,
    variables: providerVariables(),
    path: process.env.PATH,
    script: process.argv[1] ?? "",
    installed: isInstalled()
  };
}

// src/hosts/claude/transcript/model-wait.ts
var LONGEST_BACKOFF_MS = MINUTE_MS;
var ModelActivitySchema = object({
  /** The time of the last record that shows the turn getting on. */
  signAtMs: number(),
  /** The tool calls that have no result yet. A subagent is one of them. */
  openCalls: array(string()),
  /** Claude Code sends no request before this. */
  pausedUntilMs: optional(number())
});
function activityAfter(before, entry) {
  const { atMs: signAtMs } = entry;
  const openCalls = before?.openCalls ?? [];
  switch (entry.type) {
    case "prompt":
      return { signAtMs, openCalls: [] };
    case "reply":
      return entry.final ? void 0 : { signAtMs, openCalls: [...openCalls, ...entry.calls ?? []] };
    case "tool-results":
      return { signAtMs, openCalls: openCalls.filter((id) => !entry.calls.includes(id)) };
    case "thinking":
    case "compacted":
    case "empty-reply":
      return before && { signAtMs, openCalls };
    case "request-retry":
      return before && entry.inMs > LONGEST_BACKOFF_MS ? { ...before, pausedUntilMs: signAtMs + entry.inMs } : before;
    case "interrupt":
    case "failure":
    case "turn-end":
      return void 0;
    default:
      return before;
  }
}
var modelWaitStamp = (activity, nowMs) => activity?.openCalls.length === 0 && nowMs >= (activity.pausedUntilMs ?? 0) ? String(activity.signAtMs) : null;

// src/hosts/claude/memory.ts
var ClaudeMemorySchema = object({
  version: literal(1),
  transcriptPath: string(),
  /** How much of the transcript the policy has been told of. */
  readBytes: pipe(number(), safeInteger(), minValue(0)),
  /** One reply is written as several records. */
  replyId: nullable(string()),
  failedAtMs: number(),
  /** The time of the last failure that armed a wait. A queued message can end the wait before the module hears of it. */
  armedForMs: optional(number()),
  /** The reset that Claude Code has said that it waits for itself. */
  builtInResetAtMs: optional(number()),
  /** The open turn's last reply was empty. */
  emptyReply: optional(boolean()),
  /** What is wrong with the open turn's last reply, if the turn ends with it. */
  falseEnding: optional(picklist(FALSE_ENDINGS)),
  /** What the open turn's records show of its model and its tool calls. */
  model: optional(ModelActivitySchema),
  /** The last prompt came from `claude -p` or the Agent SDK. */
  headless: optional(boolean()),
  /**
   * Who may continue the task. From a usage limit to the user's next message the claim is `shared`: Claude Code's own
   * continuation needs it as ours does. Once the user has cancelled either wait, both are `barred`.
   */
  standing: picklist(["free", "shared", "barred"]),
  /** The conversation was closed, cleared or rewound then. The message about that can come ahead of a failure's record. */
  ended: optional(object({ reason: EndReasonSchema, atMs: number(), terminalLost: optional(boolean()) })),
  /** What the conversation's Claude Code was started with. */
  launch: optional(LaunchSchema),
  background: optional(BackgroundSchema)
});
var claudeMemoryOf = ({ adapter }) => is(ClaudeMemorySchema, adapter) ? adapter : null;
var newClaudeMemory = (transcriptPath) => ({
  version: 1,
  transcriptPath,
  readBytes: 0,
  replyId: null,
  failedAtMs: 0,
  standing: "free"
});
var isCancelled = ({ phase, failure }) => phase.type === "idle" && failure?.endedBy === "cancelled";
function standingAfter(before, entry) {
  if (entry.type === "built-in-cancelled") return "barred";
  if (entry.type === "prompt" && entry.by === "user") return "free";
  if (before !== "barred") return entry.type === "failure" && entry.failure.type === "usage-limit" ? "shared" : before;
  if (entry.type === "built-in-chosen") return "shared";
  return entry.type === "reply" || entry.type === "prompt" && entry.by === "queue" ? "free" : "barred";
}

// src/hosts/claude/reopen/ability.ts
var standbyDir = (id) => (0, import_node_path33.join)(taskDir(CLAUDE, id), "standby");
var ensureStandby = (id, script) => ensureOwner(standbyDir(id), script, ["standby", JSON.stringify({ session_id: id })]);
var CLAUDE_REOPEN = {
  check(record2) {
    const launch = claudeMemoryOf(record2)?.launch;
    if (!launch || !backgroundOptions(launch)) return "reopen-unknown";
    if (!(0, import_node_fs18.existsSync)(launch.cwd) || !(0, import_node_fs18.existsSync)(record2.cwd)) return "reopen-folder";
    return (0, import_node_fs18.existsSync)(launch.script) ? "possible" : "reopen-failed";
  },
  watch(record2) {
    const launch = claudeMemoryOf(record2)?.launch;
    if (launch) ensureStandby(record2.id, launch.script);
  }
};

// src/store/find-in-lines.ts
function findInLines(lines, marker, schema) {
  const json = pipe(string(), parseJson(), schema);
  for (const line of lines) {
    if (!line.includes(marker)) continue;
    const result = safeParse(json, line);
    if (result.success) return result.output;
  }
  return null;
}

// src/hosts/claude/title.ts
var WINDOW_BYTES = 256 * 1024;
var CustomTitleSchema = object({ type: literal("custom-title"), customTitle: string() });
var AiTitleSchema = object({ type: literal("ai-title"), aiTitle: string() });
var PromptSchema = object({
  origin: object({ kind: literal("human") }),
  message: object({ content: string() })
});
var QueuedSchema = object({ operation: literal("enqueue"), content: string() });
function titleIn(path) {
  const head = firstLines(path, WINDOW_BYTES);
  const newestFirst = [...linesFromEnd(path, WINDOW_BYTES), ...head.toReversed()];
  return findInLines(newestFirst, '"custom-title"', CustomTitleSchema)?.customTitle || findInLines(newestFirst, '"ai-title"', AiTitleSchema)?.aiTitle || findInLines(head, '"human"', PromptSchema)?.message.content || findInLines(head, '"enqueue"', QueuedSchema)?.content;
}
function readTitles(records) {
  return new Map(
    records.map((record2) => {
      const path = transcriptPathOf(record2);
      return [record2.id, path && unlessMissing(() => titleIn(path), "") || ""];
    })
  );
}

// src/hosts/claude/naming.ts
var NAMING_CLAUDE = {
  ...CLAUDE,
  titles: readTitles,
  reopen: CLAUDE_REOPEN,
  openCommand: ({ id, cwd }) => inFolder(cwd, `claude --resume ${id}`, process.platform === "win32")
};

// node_modules/chokidar/index.js
var import_node_events2 = require("node:events");
var import_node_fs20 = require("node:fs");
var import_promises5 = require("node:fs/promises");
var sp6 = __toESM(require("node:path"), 1);

// node_modules/readdirp/index.js
var import_promises = require("node:fs/promises");
var import_node_path34 = require("node:path");
var import_node_stream = require("node:stream");
var EntryTypes = {
  FILE_TYPE: "files",
  DIR_TYPE: "directories",
  FILE_DIR_TYPE: "files_directories",
  EVERYTHING_TYPE: "all"
};
var defaultOptions = {
  root: ".",
  fileFilter: (_entryInfo) => true,
  directoryFilter: (_entryInfo) => true,
  type: EntryTypes.FILE_TYPE,
  lstat: false,
  depth: 2147483648,
  alwaysStat: false,
  // Throughput is flat from 16 to 65536 (traversal is I/O-bound), but
  // batches of 1024+ entries survive young-gen GC and bloat RSS ~20-60%.
  highWaterMark: 256
};
Object.freeze(defaultOptions);
var RECURSIVE_ERROR_CODE = "READDIRP_RECURSIVE_ERROR";
var NORMAL_FLOW_ERRORS = /* @__PURE__ */ new Set(["ENOENT", "EPERM", "EACCES", "ELOOP", RECURSIVE_ERROR_CODE]);
var ALL_TYPES = [
  EntryTypes.DIR_TYPE,
  EntryTypes.EVERYTHING_TYPE,
  EntryTypes.FILE_DIR_TYPE,
  EntryTypes.FILE_TYPE
];
var DIR_TYPES = /* @__PURE__ */ new Set([
  EntryTypes.DIR_TYPE,
  EntryTypes.EVERYTHING_TYPE,
  EntryTypes.FILE_DIR_TYPE
]);
var FILE_TYPES = /* @__PURE__ */ new Set([
  EntryTypes.EVERYTHING_TYPE,
  EntryTypes.FILE_DIR_TYPE,
  EntryTypes.FILE_TYPE
]);
var isNormalFlowError = (error) => NORMAL_FLOW_ERRORS.has(error.code);
var wantBigintFsStats = process.platform === "win32";
var emptyFn = (_entryInfo) => true;
var normalizeFilter = (filter) => {
  if (filter === void 0)
    return emptyFn;
  if (typeof filter === "function")
    return filter;
  if (typeof filter === "string") {
    const fl = filter.trim();
    return (entry) => entry.basename === fl;
  }
  if (Array.isArray(filter)) {
    const trItems = filter.map((item) => item.trim());
    return (entry) => trItems.some((f) => entry.basename === f);
  }
  return emptyFn;
};
var ReaddirpStream = class extends import_node_stream.Readable {
  /**
   * Directories discovered but not yet emitted from. Listings are read
   * lazily (on pop, plus one prefetch) instead of eagerly on discovery:
   * keeping whole listings for every queued dir balloons RAM on wide trees.
   */
  parents;
  reading;
  parent;
  _stat;
  _maxDepth;
  _wantsDir;
  _wantsFile;
  _wantsEverything;
  _root;
  _isDirent;
  _statsProp;
  _rdOptions;
  _fileFilter;
  _directoryFilter;
  _relStart;
  constructor(options = {}) {
    super({
      objectMode: true,
      autoDestroy: true,
      highWaterMark: options.highWaterMark ?? defaultOptions.highWaterMark
    });
    const opts = { ...defaultOptions, ...options };
    const root = opts.root ?? defaultOptions.root;
    const type = opts.type ?? defaultOptions.type;
    this._fileFilter = normalizeFilter(opts.fileFilter);
    this._directoryFilter = normalizeFilter(opts.directoryFilter);
    const statMethod = opts.lstat ? import_promises.lstat : import_promises.stat;
    if (wantBigintFsStats) {
      this._stat = (path) => statMethod(path, { bigint: true });
    } else {
      this._stat = statMethod;
    }
    this._maxDepth = opts.depth != null && Number.isSafeInteger(opts.depth) ? opts.depth : defaultOptions.depth;
    this._wantsDir = DIR_TYPES.has(type);
    this._wantsFile = FILE_TYPES.has(type);
    this._wantsEverything = type === EntryTypes.EVERYTHING_TYPE;
    this._root = (0, import_node_path34.resolve)(root);
    this._relStart = this._root.endsWith(import_node_path34.sep) ? this._root.length : this._root.length + 1;
    this._isDirent = !opts.alwaysStat;
    this._statsProp = this._isDirent ? "dirent" : "stats";
    this._rdOptions = { encoding: "utf8", withFileTypes: this._isDirent };
    const rootDir = { path: this._root, depth: 1 };
    rootDir.pending = this._exploreDir(this._root, 1);
    this.parents = [rootDir];
    this.reading = false;
    this.parent = void 0;
  }
  async _read(batch) {
    if (this.reading)
      return;
    this.reading = true;
    try {
      while (!this.destroyed && batch > 0) {
        const par = this.parent;
        const fil = par && par.files;
        if (fil && fil.length > 0) {
          const { path, depth } = par;
          const slice = fil.splice(0, batch).map((dirent) => this._formatEntry(dirent, path));
          const awaited = this._isDirent ? slice : await Promise.all(slice);
          for (const entry of awaited) {
            if (!entry)
              continue;
            if (this.destroyed)
              return;
            let entryType = this._getEntryType(entry);
            if (typeof entryType !== "string")
              entryType = await entryType;
            if (entryType === "directory" && this._directoryFilter(entry)) {
              if (depth <= this._maxDepth) {
                this.parents.push({ path: entry.fullPath, depth: depth + 1 });
              }
              if (this._wantsDir) {
                this.push(entry);
                batch--;
              }
            } else if ((entryType === "file" || this._includeAsFile(entry)) && this._fileFilter(entry)) {
              if (this._wantsFile) {
                this.push(entry);
                batch--;
              }
            }
          }
        } else {
          const parent = this.parents.pop();
          if (!parent) {
            this.push(null);
            break;
          }
          const dir = parent.pending ?? this._exploreDir(parent.path, parent.depth);
          const next = this.parents[this.parents.length - 1];
          if (next && !next.pending) {
            next.pending = this._exploreDir(next.path, next.depth);
          }
          this.parent = await dir;
          if (this.destroyed)
            return;
        }
      }
    } catch (error) {
      this.destroy(error);
    } finally {
      this.reading = false;
    }
  }
  // NOTE: native `readdir(path, { recursive: true })` was evaluated as a
  // replacement for this per-directory traversal and rejected:
  // - Not faster: node implements it in JS, walking directories sequentially
  //   just like this loop, but with extra path bookkeeping. Benchmarks
  //   (node 24): ~10% slower on wide trees, ~40% slower on small ones,
  //   parity on deep ones.
  // - Much more RAM: it buffers the entire subtree listing in one array,
  //   instead of one directory at a time, defeating streaming.
  // - Semantics diverge: it can't limit depth, can't skip directories a
  //   directoryFilter rejects, doesn't follow symlinked dirs, and fails
  //   wholesale (all entries lost) if anything in the subtree is unreadable,
  //   instead of emitting a 'warn' and continuing.
  async _exploreDir(path, depth) {
    let files;
    try {
      files = await (0, import_promises.readdir)(path, this._rdOptions);
    } catch (error) {
      this._onError(error);
    }
    return { files, depth, path };
  }
  // Synchronous in dirent mode; returns a promise only when stats are needed.
  _formatEntry(dirent, path) {
    const basename8 = this._isDirent ? dirent.name : dirent;
    const fullPath = (0, import_node_path34.join)(path, basename8);
    const entry = { path: fullPath.slice(this._relStart), fullPath, basename: basename8 };
    if (this._isDirent) {
      entry.dirent = dirent;
      return entry;
    }
    return this._stat(fullPath).then((stats) => {
      entry.stats = stats;
      return entry;
    }, (err) => {
      this._onError(err);
      return void 0;
    });
  }
  _onError(err) {
    if (isNormalFlowError(err) && !this.destroyed) {
      this.emit("warn", err);
    } else {
      this.destroy(err);
    }
  }
  // Synchronous for regular files and directories; returns a promise only for
  // symlinks, which need realpath() to be classified.
  _getEntryType(entry) {
    if (!entry || !(this._statsProp in entry)) {
      return "";
    }
    const stats = entry[this._statsProp];
    if (stats.isFile())
      return "file";
    if (stats.isDirectory())
      return "directory";
    if (stats.isSymbolicLink())
      return this._getSymlinkEntryType(entry);
    return "";
  }
  async _getSymlinkEntryType(entry) {
    const full = entry.fullPath;
    try {
      const entryRealPath = await (0, import_promises.realpath)(full);
      const entryRealPathStats = await (0, import_promises.lstat)(entryRealPath);
      if (entryRealPathStats.isFile()) {
        return "file";
      }
      if (entryRealPathStats.isDirectory()) {
        const len = entryRealPath.length;
        if (full.startsWith(entryRealPath) && full[len] === import_node_path34.sep) {
          const recursiveError = new Error(`Circular symlink detected: "${full}" points to "${entryRealPath}"`);
          recursiveError.code = RECURSIVE_ERROR_CODE;
          this._onError(recursiveError);
          return "";
        }
        return "directory";
      }
    } catch (error) {
      this._onError(error);
    }
    return "";
  }
  _includeAsFile(entry) {
    const stats = entry && entry[this._statsProp];
    return stats && this._wantsEverything && !stats.isDirectory();
  }
};
function readdirp(root, options = {}) {
  let type = options.entryType || options.type;
  if (type === "both")
    type = EntryTypes.FILE_DIR_TYPE;
  if (!root) {
    throw new Error("readdirp: root argument is required. Usage: readdirp(root, options)");
  } else if (typeof root !== "string") {
    throw new TypeError("readdirp: root argument must be a string. Usage: readdirp(root, options)");
  } else if (type && !ALL_TYPES.includes(type)) {
    throw new Error(`readdirp: Invalid type passed. Use one of ${ALL_TYPES.join(", ")}`);
  }
  const opts = { ...options, root };
  if (type)
    opts.type = type;
  return new ReaddirpStream(opts);
}

// node_modules/chokidar/backend.js
var import_node_fs19 = require("node:fs");
var import_promises2 = require("node:fs/promises");
var sp2 = __toESM(require("node:path"), 1);

// node_modules/chokidar/runtime.js
var import_node_os2 = require("node:os");
var sp = __toESM(require("node:path"), 1);
var import_node_timers = require("node:timers");
var platform = process.platform;
var isWindows = platform === "win32";
var isMacos = platform === "darwin";
var isLinux = platform === "linux";
var isIBMi = (0, import_node_os2.type)() === "OS400";
function errorCode2(error) {
  return error?.code;
}
function classifyError2(error) {
  const code = errorCode2(error);
  if (code === "ENOENT" || code === "ENOTDIR")
    return "missing";
  if (code === "EPERM" || code === "EACCES")
    return "permission";
  if (code === "ERR_FEATURE_UNAVAILABLE_ON_PLATFORM")
    return "recursive-unsupported";
  return "other";
}
function isMissingError(error) {
  return classifyError2(error) === "missing";
}
function isPermissionError(error) {
  return classifyError2(error) === "permission";
}
function isRecursiveWatchUnsupported(error) {
  return classifyError2(error) === "recursive-unsupported";
}
var systemScheduler = Object.freeze({
  now: () => Date.now(),
  setTimeout: (callback, delay) => (0, import_node_timers.setTimeout)(callback, delay),
  clearTimeout: (timer) => {
    if (timer)
      (0, import_node_timers.clearTimeout)(timer);
  }
});
var EVENTS2 = {
  ALL: "all",
  READY: "ready",
  ADD: "add",
  CHANGE: "change",
  ADD_DIR: "addDir",
  UNLINK: "unlink",
  UNLINK_DIR: "unlinkDir",
  RAW: "raw",
  ERROR: "error"
};
var BACK_SLASH_RE = /\\/g;
var DOUBLE_SLASH_RE = /\/\//g;
function normalizePath(path) {
  if (typeof path !== "string")
    throw new TypeError("string expected");
  const unix = path.replace(BACK_SLASH_RE, "/");
  const unc = unix.startsWith("//");
  let normalized = sp.normalize(unix).replace(BACK_SLASH_RE, "/").replace(DOUBLE_SLASH_RE, "/");
  if (unc && !normalized.startsWith("//"))
    normalized = `/${normalized}`;
  return normalized;
}
function statIdentity(stats) {
  if (typeof stats.mtimeMs !== "bigint")
    return stats;
  const big = stats;
  const sec = big.mtimeNs / 1000000000n;
  const nsec = big.mtimeNs % 1000000000n;
  const mtimeMs = Number(sec) * 1e3 + Number(nsec) / 1e6;
  return { size: Number(big.size), mtimeMs, ino: Number(big.ino) };
}
function logicalPathKey(path) {
  const resolved = sp.resolve(path);
  return isWindows || !resolved.includes("\\") ? resolved.replace(BACK_SLASH_RE, "/") : normalizePath(resolved);
}
function isInsideRelativePath(relative6) {
  return relative6 !== ".." && !relative6.startsWith(`..${sp.sep}`) && !sp.isAbsolute(relative6);
}
function isSameOrInside(root, candidate) {
  const relative6 = sp.relative(root, candidate);
  return relative6 === "" || isInsideRelativePath(relative6);
}
function isStrictlyInside(root, candidate) {
  const relative6 = sp.relative(root, candidate);
  return relative6 !== "" && isInsideRelativePath(relative6);
}
function isMatcherObject(matcher) {
  return typeof matcher === "object" && matcher !== null && !(matcher instanceof RegExp);
}
function cloneOwnedMatcher(matcher) {
  if (matcher instanceof RegExp)
    return new RegExp(matcher.source, matcher.flags);
  if (isMatcherObject(matcher))
    return Object.freeze({ ...matcher });
  return matcher;
}
function compileMatcher(matcher) {
  if (typeof matcher === "function")
    return matcher;
  if (typeof matcher === "string")
    return (candidate) => matcher === candidate;
  if (matcher instanceof RegExp) {
    return (candidate) => {
      matcher.lastIndex = 0;
      return matcher.test(candidate);
    };
  }
  if (isMatcherObject(matcher)) {
    return (candidate) => matcher.path === candidate || Boolean(matcher.recursive && isStrictlyInside(matcher.path, candidate));
  }
  return () => false;
}
function compileMatchers(matchers) {
  const patterns = matchers.map(compileMatcher);
  return (candidate, stats) => {
    if (patterns.length === 0)
      return false;
    const normalized = normalizePath(candidate);
    return patterns.some((pattern) => pattern(normalized, stats));
  };
}
function normalizeMatcher(matcher, cwd = process.cwd()) {
  if (typeof matcher === "string") {
    return normalizePath(sp.isAbsolute(matcher) ? matcher : sp.join(cwd, matcher));
  }
  if (isMatcherObject(matcher)) {
    return {
      path: normalizePath(sp.isAbsolute(matcher.path) ? matcher.path : sp.join(cwd, matcher.path)),
      recursive: matcher.recursive
    };
  }
  return matcher;
}
var REPLACER_RE = /^\.[/\\]/;
var WatchHelper = class _WatchHelper {
  watchPath;
  followSymlinks;
  recursiveRoot;
  recursiveDisabled;
  observationTrigger;
  realpathAncestry;
  pathGeneration;
  context;
  constructor(path, follow2, context) {
    this.context = context;
    this.watchPath = path.replace(REPLACER_RE, "");
    this.followSymlinks = follow2;
    this.realpathAncestry = /* @__PURE__ */ new Set();
    this.pathGeneration = context.capturePathGeneration();
  }
  fork(path) {
    const helper = new _WatchHelper(path, this.followSymlinks, this.context);
    helper.recursiveRoot = this.recursiveRoot;
    helper.recursiveDisabled = this.recursiveDisabled;
    helper.observationTrigger = this.observationTrigger;
    helper.realpathAncestry = new Set(this.realpathAncestry);
    helper.pathGeneration = this.pathGeneration;
    return helper;
  }
  withObservation(trigger) {
    const helper = Object.create(this);
    helper.observationTrigger = trigger;
    return helper;
  }
  filterPath(entry) {
    return entry.stats?.isSymbolicLink() ? this.filterDir(entry) : this.context.isntIgnored(sp.join(this.watchPath, entry.path), entry.stats);
  }
  filterDir(entry) {
    return this.context.isntIgnored(sp.join(this.watchPath, entry.path), entry.stats);
  }
};

// node_modules/chokidar/backend.js
var nextGeneration = 0;
function allocateSharedResourceGeneration() {
  return ++nextGeneration;
}
function attachSharedSubscriber(resource, subscriber) {
  if (resource.closed)
    return false;
  resource.subscribers.add(subscriber);
  return true;
}
function detachSharedSubscriber(resource, subscriber) {
  if (resource.closed || !resource.subscribers.delete(subscriber))
    return;
  return resource.subscribers.size > 0 ? "remaining" : "last";
}
function invalidateSharedResource(resource) {
  if (resource.closed)
    return;
  resource.closed = true;
  const subscribers = [...resource.subscribers];
  resource.subscribers.clear();
  return subscribers;
}
function reconfigureWatcherPersistence(resource) {
  const persistent = [...resource.subscribers].some((subscriber) => subscriber.persistent);
  if (persistent)
    resource.watcher.ref();
  else
    resource.watcher.unref();
}
function invalidateWatcherResource(resource, registry) {
  const subscribers = invalidateSharedResource(resource);
  if (!subscribers)
    return;
  if (registry.get(resource.resource) === resource)
    registry.delete(resource.resource);
  resource.watcher.close();
  return subscribers;
}
function attachWatcherSubscriber(resource, subscriber) {
  attachSharedSubscriber(resource, subscriber);
  reconfigureWatcherPersistence(resource);
}
function createWatcherSubscription(resource, subscriber, registry) {
  let closed = false;
  return {
    resource: resource.resource,
    close: () => {
      if (closed)
        return;
      closed = true;
      const remaining = detachSharedSubscriber(resource, subscriber);
      if (remaining === "remaining")
        reconfigureWatcherPersistence(resource);
      else if (remaining === "last" && registry.get(resource.resource) === resource) {
        invalidateWatcherResource(resource, registry);
      }
    }
  };
}
function selectBackend(options) {
  const preferRecursive = options.backend === "native-recursive" || options.backend === "auto" && (isMacos || isWindows);
  const kind = options.backend === "polling" ? "polling" : preferRecursive && options.depth === void 0 ? "native-recursive-preferred" : "native-per-directory";
  return Object.freeze({
    kind,
    polling: kind === "polling",
    recursive: kind === "native-recursive-preferred",
    perDirectory: kind === "native-per-directory"
  });
}
var EV = EVENTS2;
var POLL_DIRECTORY_RECHECK_DELAY = 1e3;
function backendNow() {
  return performance.now();
}
function toNativeWatchPath(path) {
  const nativePath = sp2.normalize(path);
  if (!isWindows)
    return nativePath;
  try {
    return import_node_fs19.realpathSync.native(nativePath);
  } catch {
    return nativePath;
  }
}
function projectNativeRelativePath(nativeRoot, relativePath) {
  if (!isWindows || relativePath === null || !sp2.isAbsolute(relativePath))
    return relativePath;
  const root = sp2.normalize(sp2.toNamespacedPath(nativeRoot));
  const candidate = sp2.normalize(sp2.toNamespacedPath(relativePath));
  const projected = sp2.relative(root, candidate);
  if (!isSameOrInside(root, candidate))
    return relativePath;
  return projected || null;
}
var FsWatchInstances = /* @__PURE__ */ new Map();
function systemNativeWatchFactory(path, options, listener) {
  return (0, import_node_fs19.watch)(path, options, listener);
}
var nativeWatchFactory = systemNativeWatchFactory;
var RecursiveWatchInstances = /* @__PURE__ */ new Map();
var recursiveWatchUnsupported = false;
function systemRecursiveWatchFactory(path, options, listener) {
  return (0, import_node_fs19.watch)(path, options, listener);
}
var recursiveWatchFactory = systemRecursiveWatchFactory;
function failRecursiveResource(resource, error) {
  const subscribers = invalidateWatcherResource(resource, RecursiveWatchInstances);
  if (!subscribers)
    return;
  subscribers.forEach((subscriber) => subscriber.failure(error));
}
function subscribeRecursiveNative(path, persistent, handlers, signal) {
  if (recursiveWatchUnsupported)
    return { kind: "unsupported" };
  const resourceKey = sp2.resolve(path);
  const subscriber = {
    ...handlers,
    watchedPath: path,
    persistent
  };
  let resource = RecursiveWatchInstances.get(resourceKey);
  if (!resource) {
    let watcher;
    let created;
    const nativePath = toNativeWatchPath(path);
    try {
      watcher = recursiveWatchFactory(nativePath, { persistent, recursive: true }, (rawEvent, relativePath) => {
        const active = created;
        if (!active || active.closed)
          return;
        if (RecursiveWatchInstances.get(resourceKey) !== active)
          return;
        const trigger = {
          kind: "native",
          resource: resourceKey,
          rawEvent,
          relativePath: projectNativeRelativePath(nativePath, relativePath),
          sequence: ++active.sequence,
          observedAt: backendNow()
        };
        active.subscribers.forEach((current) => {
          current.rawEmitter(rawEvent, relativePath, { watchedPath: current.watchedPath });
          current.publish(trigger);
        });
      });
    } catch (error) {
      if (isRecursiveWatchUnsupported(error)) {
        recursiveWatchUnsupported = true;
        return { kind: "unsupported" };
      }
      return { kind: "failed", error };
    }
    created = resource = {
      resource: resourceKey,
      generation: allocateSharedResourceGeneration(),
      subscribers: /* @__PURE__ */ new Set(),
      closed: false,
      watcher,
      sequence: 0
    };
    RecursiveWatchInstances.set(resourceKey, resource);
    watcher.on(EV.ERROR, (error) => failRecursiveResource(resource, error));
  }
  attachWatcherSubscriber(resource, subscriber);
  const subscription = createWatcherSubscription(resource, subscriber, RecursiveWatchInstances);
  if (signal.aborted)
    void subscription.close();
  return { kind: "subscribed", subscription };
}
function createFsWatchInstance(path, options, listener, errHandler) {
  try {
    return nativeWatchFactory(path, {
      persistent: options.persistent
    }, listener);
  } catch (error) {
    errHandler(error);
    return void 0;
  }
}
function publishNativeTrigger(cont, rawEvent, relativePath, emitRaw, rawRelativePath = relativePath) {
  if (cont.closed || FsWatchInstances.get(cont.resource) !== cont)
    return;
  const trigger = {
    kind: "native",
    resource: cont.resource,
    rawEvent,
    relativePath,
    sequence: ++cont.sequence,
    observedAt: backendNow()
  };
  cont.subscribers.forEach((subscriber) => {
    if (emitRaw) {
      subscriber.rawEmitter(rawEvent, rawRelativePath, { watchedPath: subscriber.watchedPath });
    }
    subscriber.publish(trigger);
  });
}
function broadcastNativeError(cont, error) {
  if (cont.closed || FsWatchInstances.get(cont.resource) !== cont)
    return;
  cont.subscribers.forEach((subscriber) => subscriber.errHandler(error));
}
function closeFailedNativeResource(cont, error) {
  const subscribers = invalidateWatcherResource(cont, FsWatchInstances);
  subscribers?.forEach((subscriber) => subscriber.failure?.(error));
}
async function handleNativeError(path, cont, error) {
  if (isWindows && error.code === "EPERM") {
    try {
      const fd = await (0, import_promises2.open)(path, "r");
      await fd.close();
      broadcastNativeError(cont, error);
    } catch {
      publishNativeTrigger(cont, "rename", null, false);
    }
  } else {
    broadcastNativeError(cont, error);
  }
  closeFailedNativeResource(cont, error);
}
async function retireIfSelfRemoved(cont, nativePath) {
  try {
    await (0, import_promises2.lstat)(sp2.join(nativePath, sp2.basename(nativePath)));
    return;
  } catch (error) {
    if (!isMissingError(error))
      return;
  }
  try {
    if (!(await (0, import_promises2.stat)(nativePath)).isDirectory())
      return;
  } catch {
    return;
  }
  if (cont.closed || FsWatchInstances.get(cont.resource) !== cont)
    return;
  closeFailedNativeResource(cont, new Error(`Watched directory was replaced: ${nativePath}`));
}
function createNativeContainer(path, nativePath, resourceKey, options, subscriber) {
  let cont;
  const watcher = createFsWatchInstance(nativePath, options, (rawEvent, relativePath) => {
    const projectedPath = projectNativeRelativePath(nativePath, relativePath);
    publishNativeTrigger(cont, rawEvent, projectedPath, true, relativePath);
    if (isLinux && rawEvent === "rename" && relativePath === sp2.basename(nativePath)) {
      void retireIfSelfRemoved(cont, nativePath);
    }
  }, subscriber.errHandler);
  if (!watcher)
    return;
  cont = {
    resource: resourceKey,
    generation: allocateSharedResourceGeneration(),
    subscribers: /* @__PURE__ */ new Set([subscriber]),
    closed: false,
    watcher,
    sequence: 0
  };
  FsWatchInstances.set(resourceKey, cont);
  watcher.on(EV.ERROR, (error) => {
    void handleNativeError(path, cont, error);
  });
  return cont;
}
function setFsWatchListener(path, fullPath, options, handlers, signal) {
  const resourceKey = fullPath;
  const subscriber = {
    ...handlers,
    watchedPath: path,
    persistent: options.persistent ?? true
  };
  let cont = FsWatchInstances.get(resourceKey);
  if (cont) {
    attachWatcherSubscriber(cont, subscriber);
  } else {
    cont = createNativeContainer(path, toNativeWatchPath(path), resourceKey, options, subscriber);
    if (!cont)
      return;
  }
  const subscription = createWatcherSubscription(cont, subscriber, FsWatchInstances);
  if (signal.aborted) {
    void subscription.close();
    return;
  }
  return subscription;
}
var MISSING_POLL_OBSERVATION = Object.freeze({ missing: true });
var PollingInstances = /* @__PURE__ */ new Map();
function isMissingObservation(observation) {
  return "missing" in observation;
}
function observationsDiffer(previous, current) {
  const previousMissing = isMissingObservation(previous);
  const currentMissing = isMissingObservation(current);
  if (previousMissing || currentMissing)
    return previousMissing !== currentMissing;
  const reliableInodeChanged = !isWindows && previous.ino !== 0 && current.ino !== 0 && previous.ino !== current.ino;
  return previous.size !== current.size || previous.mtimeMs !== current.mtimeMs || reliableInodeChanged;
}
function setTimerPersistence(resource) {
  if (!resource.timer)
    return;
  if (resource.persistent)
    resource.timer.ref();
  else
    resource.timer.unref();
}
function schedulePoll(resource, delay = resource.interval) {
  if (resource.closed || resource.subscribers.size === 0)
    return;
  resource.timer = resource.scheduler.setTimeout(() => {
    resource.timer = void 0;
    const currentPoll = pollResource(resource);
    resource.currentPoll = currentPoll;
    void currentPoll.then(() => {
      if (resource.currentPoll === currentPoll)
        resource.currentPoll = void 0;
    }, () => {
      if (resource.currentPoll === currentPoll)
        resource.currentPoll = void 0;
    });
  }, delay);
  setTimerPersistence(resource);
}
async function pollResource(resource) {
  if (resource.closed || resource.running || resource.subscribers.size === 0)
    return;
  resource.running = true;
  const startedAt = resource.scheduler.now();
  let current;
  try {
    current = await (0, import_promises2.stat)(resource.resource);
  } catch (error) {
    if (isMissingError(error)) {
      current = MISSING_POLL_OBSERVATION;
    } else {
      resource.subscribers.forEach((subscriber) => subscriber.errHandler(error));
    }
  }
  if (!resource.closed && current) {
    const previous = resource.previous;
    resource.previous = current;
    const now = resource.scheduler.now();
    const changed = previous && observationsDiffer(previous, current);
    const directoryReplayDue = resource.directoryReplayAt !== void 0 && now >= resource.directoryReplayAt;
    if (!isMissingObservation(current) && current.isDirectory()) {
      if (changed)
        resource.directoryReplayAt = now + POLL_DIRECTORY_RECHECK_DELAY;
      else if (directoryReplayDue)
        resource.directoryReplayAt = void 0;
    } else {
      resource.directoryReplayAt = void 0;
    }
    if (previous && (changed || directoryReplayDue)) {
      const trigger = {
        kind: "poll",
        resource: resource.resource,
        current,
        previous,
        sequence: ++resource.sequence,
        observedAt: resource.scheduler.now()
      };
      resource.subscribers.forEach((subscriber) => {
        subscriber.rawEmitter(EV.CHANGE, resource.resource, { current, previous });
        subscriber.publish(trigger);
      });
    }
  }
  resource.running = false;
  if (!resource.closed && resource.subscribers.size > 0) {
    const elapsed = resource.scheduler.now() - startedAt;
    schedulePoll(resource, Math.max(0, resource.interval - elapsed));
  }
}
function reconfigurePollResource(resource) {
  if (resource.closed || resource.subscribers.size === 0)
    return;
  const interval = Math.min(...[...resource.subscribers].map((subscriber) => subscriber.interval));
  const persistent = [...resource.subscribers].some((subscriber) => subscriber.persistent);
  const intervalChanged = resource.interval !== interval;
  resource.interval = interval;
  resource.persistent = persistent;
  if (resource.timer && intervalChanged) {
    resource.scheduler.clearTimeout(resource.timer);
    resource.timer = void 0;
    schedulePoll(resource);
  } else if (resource.timer) {
    setTimerPersistence(resource);
  } else if (!resource.running) {
    schedulePoll(resource);
  }
}
function setPollingListener(path, fullPath, options, scheduler, handlers, initialStats, signal) {
  const resourceKey = fullPath;
  const subscriber = { watchedPath: path, ...options, ...handlers };
  let resources = PollingInstances.get(resourceKey);
  if (!resources) {
    resources = /* @__PURE__ */ new Map();
    PollingInstances.set(resourceKey, resources);
  }
  let resource = resources.get(scheduler);
  if (!resource) {
    resource = {
      resource: resourceKey,
      generation: allocateSharedResourceGeneration(),
      scheduler,
      subscribers: /* @__PURE__ */ new Set(),
      interval: options.interval,
      persistent: options.persistent,
      previous: initialStats,
      running: false,
      closed: false,
      sequence: 0
    };
    resources.set(scheduler, resource);
  } else if (!resource.previous && initialStats) {
    resource.previous = initialStats;
  }
  resource.subscribers.add(subscriber);
  reconfigurePollResource(resource);
  let closed = false;
  let closePromise;
  const subscription = {
    resource: resourceKey,
    close: () => {
      if (closePromise)
        return closePromise;
      closePromise = (async () => {
        if (closed)
          return;
        closed = true;
        resource.subscribers.delete(subscriber);
        if (resource.subscribers.size > 0) {
          reconfigurePollResource(resource);
          return;
        }
        if (resource.closed)
          return;
        resource.closed = true;
        if (resource.timer)
          resource.scheduler.clearTimeout(resource.timer);
        resource.timer = void 0;
        const currentResources = PollingInstances.get(resourceKey);
        if (currentResources?.get(scheduler) === resource) {
          currentResources.delete(scheduler);
          if (currentResources.size === 0)
            PollingInstances.delete(resourceKey);
        }
        if (resource.currentPoll) {
          await Promise.allSettled([resource.currentPoll]);
        }
      })();
      return closePromise;
    }
  };
  if (signal.aborted) {
    void subscription.close();
    return;
  }
  return subscription;
}

// node_modules/chokidar/policy.js
var import_promises3 = require("node:fs/promises");
var sp4 = __toESM(require("node:path"), 1);

// node_modules/chokidar/tree.js
var sp3 = __toESM(require("node:path"), 1);
var LifecycleScope = class {
  state = "OPEN";
  generation = 0;
  abortController = new AbortController();
  tasks = /* @__PURE__ */ new Set();
  closers = /* @__PURE__ */ new Map();
  onTaskSettled;
  onTaskError;
  constructor(onTaskSettled, onTaskError) {
    this.onTaskSettled = onTaskSettled;
    this.onTaskError = onTaskError;
  }
  isActive(generation) {
    return this.state === "OPEN" && this.generation === generation;
  }
  track(task) {
    const tracked = Promise.resolve(task).finally(() => {
      this.tasks.delete(tracked);
      this.onTaskSettled();
    });
    this.tasks.add(tracked);
    void tracked.catch(this.onTaskError);
    return tracked;
  }
  addCloser(key, closer) {
    const existing = this.closers.get(key);
    if (existing)
      existing.push(closer);
    else
      this.closers.set(key, [closer]);
  }
  takeClosers(key) {
    const closers = this.closers.get(key) ?? [];
    this.closers.delete(key);
    return closers;
  }
  beginClose() {
    if (this.state !== "OPEN")
      return [];
    this.state = "CLOSING";
    this.generation += 1;
    this.abortController.abort();
    const closing = [];
    this.closers.forEach((closers) => {
      closers.forEach((closer) => {
        try {
          closing.push(Promise.resolve(closer()));
        } catch (error) {
          closing.push(Promise.reject(error));
        }
      });
    });
    this.closers.clear();
    return closing;
  }
  async drain() {
    while (this.tasks.size > 0) {
      await Promise.allSettled([...this.tasks]);
    }
  }
  finishClose() {
    this.state = "CLOSED";
  }
};
function IGNORE_RECONCILIATION_ERROR() {
}
function resolveRecursiveCandidate(root, relativePath) {
  if (sp3.isAbsolute(relativePath))
    return;
  const absoluteRoot = sp3.resolve(root);
  const absoluteCandidate = sp3.resolve(absoluteRoot, relativePath);
  if (!isSameOrInside(absoluteRoot, absoluteCandidate))
    return;
  return sp3.join(root, relativePath);
}
var ReconciliationQueue = class {
  queues = /* @__PURE__ */ new Map();
  pending = /* @__PURE__ */ new Map();
  lifecycle;
  constructor(lifecycle) {
    this.lifecycle = lifecycle;
  }
  enqueue(scope, work, coalescePath = scope) {
    const key = logicalPathKey(scope);
    const pendingKey = coalescePath === false ? void 0 : `${key}\0${logicalPathKey(coalescePath)}`;
    const existing = pendingKey ? this.pending.get(pendingKey) : void 0;
    if (existing) {
      existing.work = work;
      existing.replay = true;
      return existing.promise;
    }
    const generation = this.lifecycle.generation;
    const reconciliation = {
      promise: Promise.resolve(),
      work,
      replay: false
    };
    const previous = this.queues.get(key) ?? Promise.resolve();
    const task = previous.catch(IGNORE_RECONCILIATION_ERROR).then(async () => {
      do {
        const currentWork = reconciliation.work;
        reconciliation.replay = false;
        if (!this.lifecycle.isActive(generation))
          return;
        await currentWork();
      } while (reconciliation.replay);
    }).finally(() => {
      if (this.queues.get(key) === task)
        this.queues.delete(key);
      if (pendingKey && this.pending.get(pendingKey) === reconciliation) {
        this.pending.delete(pendingKey);
      }
    });
    this.queues.set(key, task);
    const tracked = this.lifecycle.track(task);
    reconciliation.promise = tracked;
    if (pendingKey)
      this.pending.set(pendingKey, reconciliation);
    return tracked;
  }
  forgetPending(predicate) {
    for (const key of this.pending.keys()) {
      const [scope, candidate] = key.split("\0", 2);
      if (predicate(scope, candidate))
        this.pending.delete(key);
    }
  }
  clear() {
    this.queues.clear();
    this.pending.clear();
  }
};
var CURRENT = ".";
var PARENT = "..";
var RECURSIVE_CREATE_BURST_WINDOW = 25;
var RECURSIVE_WRITE_BURST_WINDOW = 10;
var INITIAL_OBSERVATION_FACT = Object.freeze({
  size: 0,
  mtimeMs: 0,
  ino: 0,
  kind: "other",
  initialRecursive: true
});
function statKind(stats) {
  return stats.isSymbolicLink() ? "symlink" : stats.isDirectory() ? "directory" : stats.isFile() ? "file" : "other";
}
function sameStatFact(fact, stats) {
  const current = statIdentity(stats);
  return fact?.size === current.size && fact.mtimeMs === current.mtimeMs && fact.ino === current.ino && fact.kind === statKind(stats);
}
function withinWindow(fact, trigger, window) {
  return fact?.observedAt !== void 0 && trigger.observedAt >= fact.observedAt && trigger.observedAt - fact.observedAt <= window;
}
var DirEntry = class {
  path;
  items = /* @__PURE__ */ new Set();
  constructor(dir) {
    this.path = dir;
  }
  add(item) {
    if (item !== CURRENT && item !== PARENT && item !== "")
      this.items.add(item);
  }
  /** Returns true when removing `item` left the directory empty. */
  remove(item) {
    return this.items.delete(item) && this.items.size === 0;
  }
  has(item) {
    return this.items.has(item);
  }
  getChildren() {
    return [...this.items];
  }
  dispose() {
    this.items.clear();
    this.path = "";
  }
};
var TreeState = class {
  watched = /* @__PURE__ */ new Map();
  observed = /* @__PURE__ */ new Map();
  symlinkPaths = /* @__PURE__ */ new Map();
  recursiveRoots = /* @__PURE__ */ new Set();
  observesNative;
  constructor(observesNative) {
    this.observesNative = observesNative;
  }
  getDirectory(directory) {
    const dir = sp3.resolve(directory);
    const key = logicalPathKey(dir);
    let entry = this.watched.get(key);
    if (!entry) {
      entry = new DirEntry(dir);
      this.watched.set(key, entry);
    }
    return entry;
  }
  /** Looks up a directory entry without creating one. */
  peekDirectory(directory) {
    return this.watched.get(logicalPathKey(sp3.resolve(directory)));
  }
  recordObserved(path, stats, transition, trigger, initialRecursive = false, retainWithoutTrigger = false) {
    if (!this.observesNative())
      return;
    if (!trigger && !initialRecursive && !retainWithoutTrigger)
      return;
    const { size, mtimeMs, ino } = statIdentity(stats);
    this.observed.set(logicalPathKey(path), {
      size,
      mtimeMs,
      ino,
      kind: statKind(stats),
      transition,
      rawEvent: trigger?.rawEvent,
      relativePath: trigger?.relativePath,
      observedAt: trigger?.observedAt,
      initialRecursive
    });
  }
  consumeInitialCreate(path, stats, trigger, ignoreInitial) {
    const previous = this.observed.get(logicalPathKey(path));
    if (!previous?.initialRecursive || trigger.rawEvent !== "rename")
      return;
    this.recordObserved(path, stats, "add", trigger);
    if (!ignoreInitial)
      return false;
    return stats.isDirectory() ? EVENTS2.ADD_DIR : EVENTS2.ADD;
  }
  markInitialCreate(path) {
    const key = logicalPathKey(path);
    const fact = this.observed.get(key);
    if (fact)
      fact.initialRecursive = true;
    else
      this.observed.set(key, { ...INITIAL_OBSERVATION_FACT });
  }
  clearInitialCreate(path) {
    const fact = this.observed.get(logicalPathKey(path));
    if (fact)
      fact.initialRecursive = false;
  }
  clearInitialCreates(root) {
    const rootKey = logicalPathKey(root);
    for (const [path, fact] of this.observed) {
      if (isSameOrInside(rootKey, path) && fact.initialRecursive)
        fact.initialRecursive = false;
    }
  }
  /** True when a tracked directory path now names a different directory inode. */
  replacedSinceObserved(path, stats) {
    const previous = this.observed.get(logicalPathKey(path));
    const { ino } = statIdentity(stats);
    return previous?.kind === "directory" && stats.isDirectory() && previous.ino !== 0 && ino !== 0 && previous.ino !== ino;
  }
  /** True when `stats` no longer matches a recorded fact of the same kind. */
  changedSinceObserved(path, stats) {
    const previous = this.observed.get(logicalPathKey(path));
    return previous !== void 0 && previous.kind === statKind(stats) && !sameStatFact(previous, stats);
  }
  isDuplicateObservation(path, stats, trigger) {
    const previous = this.observed.get(logicalPathKey(path));
    const sameFact = sameStatFact(previous, stats);
    const duplicateCreate = sameFact && previous?.transition === "add" && previous?.relativePath === trigger.relativePath && previous.rawEvent === "rename" && trigger.rawEvent === "change" && withinWindow(previous, trigger, RECURSIVE_CREATE_BURST_WINDOW);
    const duplicateUnchanged = sameFact && stats.isFile() && !previous?.initialRecursive && (previous?.transition === "add" || trigger.relativePath === null);
    const duplicateWrite = sameFact && previous?.transition === "change" && previous.relativePath === trigger.relativePath && withinWindow(previous, trigger, RECURSIVE_WRITE_BURST_WINDOW) && previous.rawEvent === trigger.rawEvent;
    const duplicate = duplicateUnchanged || duplicateCreate || duplicateWrite;
    const transition = duplicateWrite ? void 0 : duplicateUnchanged ? previous?.transition : "change";
    this.recordObserved(path, stats, transition, trigger);
    return duplicate;
  }
  dispose() {
    this.watched.forEach((entry) => entry.dispose());
    this.watched.clear();
    this.observed.clear();
    this.symlinkPaths.clear();
    this.recursiveRoots.clear();
  }
};

// node_modules/chokidar/policy.js
var EMPTY_FILE_HOLD = 10;
function isEmptyFile(stats) {
  return stats !== void 0 && stats.isFile() && statIdentity(stats).size === 0;
}
function sameChangeStats(left, right) {
  if (left === void 0 || right === void 0)
    return false;
  const a = statIdentity(left);
  const b = statIdentity(right);
  return a.size === b.size && a.mtimeMs === b.mtimeMs && a.ino === b.ino;
}
var EventPolicy = class {
  pendingWrites = /* @__PURE__ */ new Map();
  pendingUnlinks = /* @__PURE__ */ new Map();
  pendingChanges = /* @__PURE__ */ new Map();
  heldAdds = /* @__PURE__ */ new Map();
  throttled = /* @__PURE__ */ new Map();
  context;
  constructor(context) {
    this.context = context;
  }
  presentPath(path) {
    if (isWindows)
      path = sp4.normalize(path);
    return this.context.options.cwd ? sp4.relative(this.context.options.cwd, path) : path;
  }
  dropHeldAdd(logicalKey) {
    const held = this.heldAdds.get(logicalKey);
    if (held)
      this.context.scheduler.clearTimeout(held.timer);
    this.heldAdds.delete(logicalKey);
  }
  dropPendingChange(logicalKey) {
    const pending = this.pendingChanges.get(logicalKey);
    if (pending?.held)
      this.context.scheduler.clearTimeout(pending.held.timer);
    this.pendingChanges.delete(logicalKey);
  }
  setTimeout(callback, delay) {
    const timer = this.context.scheduler.setTimeout(callback, delay);
    if (!this.context.options.persistent)
      timer.unref();
    return timer;
  }
  async emit(event, path, stats) {
    if (this.context.isClosed())
      return;
    const { options, scheduler } = this.context;
    const sourcePath = path;
    const logicalKey = logicalPathKey(path);
    const generation = this.context.lifecycle.generation;
    const pathGeneration = this.context.capturePathGeneration();
    path = this.presentPath(path);
    const args = [path];
    if (stats != null)
      args.push(stats);
    const heldAdd = this.heldAdds.get(logicalKey);
    if (heldAdd) {
      if (event === EVENTS2.CHANGE) {
        heldAdd.path = sourcePath;
        if (stats)
          heldAdd.stats = stats;
        if (!isEmptyFile(stats))
          heldAdd.release();
        return;
      }
      heldAdd.release();
    }
    if (event === EVENTS2.UNLINK || event === EVENTS2.UNLINK_DIR) {
      this.dropPendingChange(logicalKey);
      this.throttled.get(EVENTS2.CHANGE)?.get(logicalKey)?.clear(false);
    }
    const awf = options.awaitWriteFinish;
    const pendingWrite = awf ? this.pendingWrites.get(logicalKey) : void 0;
    if (pendingWrite) {
      pendingWrite.lastChange = scheduler.now();
      return;
    }
    if (options.atomic) {
      if (event === EVENTS2.UNLINK) {
        const existing = this.pendingUnlinks.get(logicalKey);
        if (existing)
          scheduler.clearTimeout(existing.timer);
        const entry = [event, ...args];
        const timer = this.setTimeout(() => {
          const pending = this.pendingUnlinks.get(logicalKey);
          if (!pending || pending.timer !== timer)
            return;
          this.pendingUnlinks.delete(logicalKey);
          if (this.context.isClosed())
            return;
          const [pendingEvent, ...pendingArgs] = pending.event;
          this.context.publish(pendingEvent, pendingArgs);
        }, typeof options.atomic === "number" ? options.atomic : 100);
        this.pendingUnlinks.set(logicalKey, { event: entry, timer });
        return;
      }
      const pendingUnlink = this.pendingUnlinks.get(logicalKey);
      if (event === EVENTS2.ADD && pendingUnlink) {
        event = EVENTS2.CHANGE;
        scheduler.clearTimeout(pendingUnlink.timer);
        this.pendingUnlinks.delete(logicalKey);
      }
    }
    if (awf && (event === EVENTS2.ADD || event === EVENTS2.CHANGE) && this.context.isReady()) {
      const awfEmit = (error, currentStats) => {
        if (this.context.isClosed())
          return;
        if (error) {
          event = EVENTS2.ERROR;
          args[0] = error;
          this.context.publish(event, args);
        } else if (currentStats) {
          if (args.length > 1)
            args[1] = currentStats;
          else
            args.push(currentStats);
          this.context.publish(event, args);
        }
      };
      this.awaitWriteFinish(path, awf.stabilityThreshold, event, awfEmit, logicalKey);
      return;
    }
    if (event === EVENTS2.ADD && isEmptyFile(stats) && this.context.isReady()) {
      const held = {
        path: sourcePath,
        stats,
        release: () => {
          this.context.scheduler.clearTimeout(held.timer);
          if (this.heldAdds.get(logicalKey) !== held)
            return;
          this.heldAdds.delete(logicalKey);
          if (this.context.isClosed() || !this.context.lifecycle.isActive(generation) || !this.context.isPathGenerationActive(logicalKey, pathGeneration)) {
            return;
          }
          const heldArgs = [this.presentPath(held.path)];
          if (held.stats)
            heldArgs.push(held.stats);
          this.context.publish(EVENTS2.ADD, heldArgs);
        }
      };
      held.timer = this.setTimeout(held.release, EMPTY_FILE_HOLD);
      this.heldAdds.set(logicalKey, held);
      return;
    }
    if (event === EVENTS2.CHANGE) {
      const throttler = this.throttle(EVENTS2.CHANGE, sourcePath, 50, (suppressedCount) => {
        const pending2 = this.pendingChanges.get(logicalKey);
        this.dropPendingChange(logicalKey);
        if (suppressedCount > 0 && pending2?.replay && this.context.lifecycle.isActive(generation) && this.context.isPathGenerationActive(logicalKey, pathGeneration)) {
          void this.emit(EVENTS2.CHANGE, pending2.path, pending2.stats);
        }
      });
      if (!throttler) {
        const pending2 = this.pendingChanges.get(logicalKey);
        if (pending2 && !sameChangeStats(pending2.stats, stats)) {
          pending2.path = sourcePath;
          pending2.stats = stats;
          pending2.replay = true;
          if (pending2.held && !isEmptyFile(stats))
            pending2.held.release();
        }
        return;
      }
      const pending = { path: sourcePath, stats, replay: false };
      this.pendingChanges.set(logicalKey, pending);
      if (isEmptyFile(stats)) {
        const release2 = () => {
          if (pending.held)
            this.context.scheduler.clearTimeout(pending.held.timer);
          pending.held = void 0;
          if (this.pendingChanges.get(logicalKey) !== pending || this.context.isClosed() || !this.context.lifecycle.isActive(generation) || !this.context.isPathGenerationActive(logicalKey, pathGeneration)) {
            return;
          }
          pending.replay = false;
          const heldArgs = [this.presentPath(pending.path)];
          if (pending.stats)
            heldArgs.push(pending.stats);
          this.context.publish(EVENTS2.CHANGE, heldArgs);
        };
        pending.held = { timer: this.setTimeout(release2, EMPTY_FILE_HOLD), release: release2 };
        return;
      }
    }
    if (options.alwaysStat && stats === void 0 && (event === EVENTS2.ADD || event === EVENTS2.ADD_DIR || event === EVENTS2.CHANGE)) {
      const fullPath = options.cwd ? sp4.join(options.cwd, path) : path;
      try {
        stats = await (0, import_promises3.stat)(fullPath);
      } catch (error) {
        this.context.handleError(error);
      }
      if (!stats || !this.context.lifecycle.isActive(generation) || !this.context.isPathGenerationActive(logicalKey, pathGeneration)) {
        return;
      }
      args.push(stats);
    }
    this.context.publish(event, args);
  }
  throttle(actionType, path, timeout, onRelease) {
    let action = this.throttled.get(actionType);
    if (!action) {
      action = /* @__PURE__ */ new Map();
      this.throttled.set(actionType, action);
    }
    const key = actionType === "readdir" ? path : logicalPathKey(path);
    const active = action.get(key);
    if (active) {
      active.count += 1;
      return false;
    }
    let timeoutObject;
    const clear = (invokeRelease = true) => {
      const item = action.get(key);
      const count2 = item?.count ?? 0;
      action.delete(key);
      this.context.scheduler.clearTimeout(timeoutObject);
      if (item)
        this.context.scheduler.clearTimeout(item.timeoutObject);
      if (invokeRelease && onRelease)
        onRelease(count2);
      return count2;
    };
    timeoutObject = this.setTimeout(clear, timeout);
    const throttler = { timeoutObject, clear, count: 0 };
    action.set(key, throttler);
    return throttler;
  }
  awaitWriteFinish(path, threshold, event, awfEmit, logicalKey) {
    const awf = this.context.options.awaitWriteFinish;
    if (typeof awf !== "object")
      return;
    const pollInterval = awf.pollInterval;
    let timeoutHandler;
    let fullPath = path;
    if (this.context.options.cwd && !sp4.isAbsolute(path)) {
      fullPath = sp4.join(this.context.options.cwd, path);
    }
    const writeKey = logicalKey ?? logicalPathKey(fullPath);
    if (this.pendingWrites.has(writeKey))
      return;
    const generation = this.context.lifecycle.generation;
    const pending = {
      lastChange: this.context.scheduler.now(),
      cancelWait: () => {
        if (this.pendingWrites.get(writeKey) === pending)
          this.pendingWrites.delete(writeKey);
        this.context.scheduler.clearTimeout(timeoutHandler);
        return event;
      }
    };
    const isCurrent2 = () => this.context.lifecycle.isActive(generation) && this.pendingWrites.get(writeKey) === pending;
    const inspect = (previous) => {
      const task = (async () => {
        let current;
        try {
          current = await (0, import_promises3.stat)(fullPath);
        } catch (error) {
          if (!isCurrent2())
            return;
          if (isMissingError(error)) {
            this.context.remove(sp4.dirname(fullPath), sp4.basename(fullPath));
            if (this.pendingWrites.get(writeKey) === pending)
              pending.cancelWait();
          } else {
            this.pendingWrites.delete(writeKey);
            awfEmit(error);
          }
          return;
        }
        if (!isCurrent2())
          return;
        const now = this.context.scheduler.now();
        if (previous && current.size !== previous.size)
          pending.lastChange = now;
        if (now - pending.lastChange >= threshold) {
          this.pendingWrites.delete(writeKey);
          awfEmit(void 0, current);
        } else {
          timeoutHandler = this.setTimeout(() => inspect(current), pollInterval);
        }
      })();
      this.context.lifecycle.track(task);
    };
    this.pendingWrites.set(writeKey, pending);
    timeoutHandler = this.setTimeout(inspect, pollInterval);
  }
  cancelPath(path) {
    const logicalKey = logicalPathKey(path);
    const pendingUnlink = this.pendingUnlinks.get(logicalKey);
    if (pendingUnlink) {
      this.context.scheduler.clearTimeout(pendingUnlink.timer);
      this.pendingUnlinks.delete(logicalKey);
    }
    this.pendingWrites.get(logicalKey)?.cancelWait();
    this.dropPendingChange(logicalKey);
    this.dropHeldAdd(logicalKey);
    ["watch", "add", "remove", "change"].forEach((actionType) => {
      this.throttled.get(actionType)?.get(logicalKey)?.clear(false);
    });
    const readdirEntries = this.throttled.get("readdir");
    readdirEntries?.get(logicalKey)?.clear(false);
    readdirEntries?.get(`${logicalPathKey(sp4.dirname(logicalKey))}\0${sp4.basename(logicalKey)}`)?.clear(false);
  }
  cancelWhere(contains) {
    const paths = /* @__PURE__ */ new Set([
      ...this.pendingUnlinks.keys(),
      ...this.pendingWrites.keys(),
      ...this.pendingChanges.keys(),
      ...this.heldAdds.keys()
    ]);
    [...paths].filter(contains).forEach((path) => this.cancelPath(path));
    this.throttled.forEach((entries, actionType) => {
      [...entries.keys()].filter((key) => contains(actionType === "readdir" ? key.split("\0", 1)[0] : key)).forEach((key) => entries.get(key)?.clear(false));
    });
  }
  close() {
    this.pendingWrites.forEach((pending) => pending.cancelWait());
    this.pendingUnlinks.forEach(({ timer }) => this.context.scheduler.clearTimeout(timer));
    this.pendingUnlinks.clear();
    this.pendingChanges.forEach(({ held }) => this.context.scheduler.clearTimeout(held?.timer));
    this.pendingChanges.clear();
    this.heldAdds.forEach(({ timer }) => this.context.scheduler.clearTimeout(timer));
    this.heldAdds.clear();
    this.throttled.forEach((entries) => {
      entries.forEach((throttler) => throttler.clear(false));
    });
    this.throttled.clear();
  }
};

// node_modules/chokidar/reconcile.js
var import_promises4 = require("node:fs/promises");
var sp5 = __toESM(require("node:path"), 1);
var EV2 = EVENTS2;
var RECURSIVE_TRIGGER_BUFFER_LIMIT = 1024;
var MAX_NATIVE_RESUBSCRIBES = 3;
var FALLBACK_SUBSCRIBE_CONCURRENCY = 16;
var EXACT_CANDIDATE = Object.freeze({});
function recoveryTrigger(resource) {
  return {
    kind: "native",
    resource,
    rawEvent: EV2.CHANGE,
    relativePath: null,
    sequence: Number.MAX_SAFE_INTEGER,
    observedAt: backendNow()
  };
}
function sameMappedFileSnapshot(left, right) {
  if (left === false || right === false)
    return left === right;
  return left.size === right.size && left.mtimeMs === right.mtimeMs && left.ctimeMs === right.ctimeMs && left.ino === right.ino && left.mode === right.mode;
}
var ReplayBuffer = class {
  entries = [];
  overflow;
  limit;
  constructor(limit) {
    this.limit = limit;
  }
  get overflowed() {
    return this.overflow !== void 0;
  }
  push(value) {
    if (this.entries.length < this.limit && !this.overflowed)
      this.entries.push(value);
    else
      this.overflow = value;
  }
  clear() {
    this.entries.length = 0;
    this.overflow = void 0;
  }
};
function consumeDirectoryStream(stream, onEntry) {
  const tasks = [];
  stream.on("data", (entry) => {
    let result;
    try {
      result = onEntry(entry);
    } catch (error) {
      result = Promise.reject(error);
    }
    if (!result)
      return;
    tasks.push(Promise.resolve(result));
  });
  return new Promise((resolve11) => {
    stream.once("end", () => resolve11({ complete: true }));
    stream.once("close", () => resolve11({ complete: false }));
    stream.once(EV2.ERROR, (error) => resolve11({ complete: false, error }));
  }).then(async ({ complete, error }) => {
    const settled = await Promise.allSettled(tasks);
    const failures = settled.filter((result) => result.status === "rejected").map((result) => result.reason);
    return { complete: complete && failures.length === 0, error, failures };
  });
}
var binaryExtensions = new Set(`3dm 3ds 3g2 3gp 7z a aac adp afdesign afphoto afpub ai aif aiff alz ape apk appimage ar arj asf au avi bak baml bh bin bk bmp btif bz2 bzip2 cab caf cgm class cmx cpio cr2 cur dat dcm deb dex djvu dll dmg dng doc docm docx dot dotm dra ds_store dsk dts dtshd dvb dwg dxf ecelp4800 ecelp7470 ecelp9600 egg eol eot epub exe f4v fbs fh fla flac flatpak fli flv fpx fst fvt g3 gh gif graffle gz gzip h261 h263 h264 icns ico ief img ipa iso jar jpeg jpg jpgv jpm jxr key ktx lha lib lvp lz lzh lzma lzo m3u m4a m4v mar mdi mht mid midi mj2 mka mkv mmr mng mobi mov movie mp3 mp4 mp4a mpeg mpg mpga mxu nef npx numbers nupkg o odp ods odt oga ogg ogv otf ott pages pbm pcx pdb pdf pea pgm pic png pnm pot potm potx ppa ppam ppm pps ppsm ppsx ppt pptm pptx psd pya pyc pyo pyv qt rar ras raw resources rgb rip rlc rmf rmvb rpm rtf rz s3m s7z scpt sgi shar snap sil sketch slk smv snk so stl suo sub swf tar tbz tbz2 tga tgz thmx tif tiff tlz ttc ttf txz udf uvh uvi uvm uvp uvs uvu viv vob war wav wax wbmp wdp weba webm webp whl wim wm wma wmv wmx woff woff2 wrm wvx xbm xif xla xlam xls xlsb xlsm xlsx xlt xltm xltx xm xmind xpi xpm xwd xz z zip zipx`.split(" "));
function isBinaryPath(filePath) {
  return binaryExtensions.has(sp5.extname(filePath).slice(1).toLowerCase());
}
var ObservationEngine = class {
  fsw;
  reportError;
  constructor(fsW) {
    this.fsw = fsW;
    this.reportError = (error) => fsW.handleError(error);
  }
  /**
   * Watch a path with the owned polling scheduler or fs.watch.
   * @param path to file or dir
   * @param listener on fs change
   * @returns closer for the watcher instance
   */
  subscribePath(path, listener, initialStats, mapRelative = false, queueScope = path) {
    const opts = this.fsw.options;
    const basename8 = sp5.basename(path);
    const absolutePath = sp5.resolve(path);
    const options = {
      persistent: opts.persistent
    };
    const generation = this.fsw.lifecycle.generation;
    let active = true;
    const trackedListener = (watchedPath, stats, trigger) => {
      if (!active || !this.fsw.lifecycle.isActive(generation))
        return;
      return listener(watchedPath, stats, trigger);
    };
    const publish = (trigger) => {
      void this.reconcileBackendTrigger(path, mapRelative, trigger, (candidate) => trackedListener(candidate, trigger.kind === "poll" && !isMissingObservation(trigger.current) ? trigger.current : void 0, trigger), () => active && this.fsw.lifecycle.isActive(generation), true, queueScope);
    };
    let subscription;
    let resubscribes = 0;
    const subscribeNative = () => setFsWatchListener(path, absolutePath, options, {
      publish: (trigger) => {
        resubscribes = 0;
        publish(trigger);
      },
      errHandler: this.reportError,
      rawEmitter: (...args) => this.fsw.emitRaw(...args),
      failure: () => {
        if (!active || !this.fsw.lifecycle.isActive(generation))
          return;
        subscription = resubscribes++ < MAX_NATIVE_RESUBSCRIBES ? subscribeNative() : void 0;
        publish(recoveryTrigger(absolutePath));
      }
    }, this.fsw.lifecycle.abortController.signal);
    if (opts.backendCapabilities.polling) {
      const enableBin = opts.pollingInterval !== opts.pollingBinaryInterval;
      const pollingInterval = enableBin && isBinaryPath(basename8) ? opts.pollingBinaryInterval : opts.pollingInterval;
      subscription = setPollingListener(path, absolutePath, { interval: pollingInterval, persistent: opts.persistent }, this.fsw.scheduler, {
        publish,
        errHandler: this.reportError,
        rawEmitter: (...args) => this.fsw.emitRaw(...args)
      }, initialStats, this.fsw.lifecycle.abortController.signal);
    } else {
      subscription = subscribeNative();
    }
    if (!subscription)
      return;
    return () => {
      if (!active)
        return;
      active = false;
      return subscription?.close();
    };
  }
  /**
   * Watch a followed file symlink through the target's parent directory.
   * macOS also starts a one-shot exact-target fallback: FSEvents can omit the
   * first directory callback immediately after a subscription is established.
   */
  subscribeMappedFile(logicalPath, targetPath, helper, depth, useExactFallback = isMacos) {
    if (this.fsw.options.backendCapabilities.polling)
      return;
    const targetDirectory = sp5.dirname(targetPath);
    const targetKey = logicalPathKey(targetPath);
    const logicalParent = sp5.dirname(logicalPath);
    const generation = this.fsw.lifecycle.generation;
    let active = true;
    let exactActive = useExactFallback;
    let suppressDirectoryEcho = false;
    let fallbackSnapshot;
    let directorySubscription;
    let exactSubscription;
    const isActive = () => active && this.fsw.lifecycle.isActive(generation) && this.isHelperActive(helper, logicalPath);
    const matchesTarget = (relativePath) => {
      if (relativePath === null)
        return true;
      const candidate = sp5.isAbsolute(relativePath) ? relativePath : sp5.resolve(targetDirectory, relativePath);
      const candidateKey = logicalPathKey(candidate);
      return isWindows ? candidateKey.toLowerCase() === targetKey.toLowerCase() : candidateKey === targetKey;
    };
    const retireExact = () => {
      if (!exactActive)
        return;
      exactActive = false;
      if (exactSubscription)
        void exactSubscription.close();
    };
    const publish = (source, trigger) => {
      if (trigger.kind !== "native" || !matchesTarget(trigger.relativePath) || !isActive())
        return;
      const deduplicateAgainstFallback = source === "directory" && suppressDirectoryEcho;
      if (source === "directory") {
        suppressDirectoryEcho = false;
        retireExact();
      } else if (directorySubscription) {
        suppressDirectoryEcho = true;
        retireExact();
      }
      void this.reconcileBackendTrigger(targetDirectory, true, trigger, async () => {
        if (deduplicateAgainstFallback && fallbackSnapshot !== void 0) {
          const current = await this.mappedFileSnapshot(targetPath);
          if (current !== void 0 && sameMappedFileSnapshot(fallbackSnapshot, current))
            return;
        }
        await this.reconcileNativeTrigger(logicalParent, helper, trigger, logicalPath, depth - 1, EXACT_CANDIDATE);
        if (source === "exact")
          fallbackSnapshot = await this.mappedFileSnapshot(targetPath);
      }, isActive, false, logicalPath);
    };
    let resubscribes = 0;
    const handlers = (source) => ({
      publish: (trigger) => {
        if (source === "directory")
          resubscribes = 0;
        publish(source, trigger);
      },
      errHandler: this.reportError,
      rawEmitter: (event, relativePath) => {
        if ((source === "directory" || exactActive) && matchesTarget(relativePath) && isActive()) {
          this.fsw.emitRaw(event, relativePath, { watchedPath: logicalPath });
        }
      },
      failure: () => {
        if (source === "exact") {
          exactSubscription = void 0;
          exactActive = false;
          return;
        }
        directorySubscription = void 0;
        if (!isActive())
          return;
        if (resubscribes++ < MAX_NATIVE_RESUBSCRIBES)
          directorySubscription = subscribe(source);
        publish(source, recoveryTrigger(sp5.resolve(targetDirectory)));
      }
    });
    const subscribe = (source) => {
      const path = source === "directory" ? targetDirectory : targetPath;
      return setFsWatchListener(path, sp5.resolve(path), { persistent: this.fsw.options.persistent }, handlers(source), this.fsw.lifecycle.abortController.signal);
    };
    directorySubscription = subscribe("directory");
    exactSubscription = useExactFallback ? subscribe("exact") : void 0;
    if (!exactSubscription)
      exactActive = false;
    if (!directorySubscription && !exactSubscription)
      return;
    return async () => {
      if (!active)
        return;
      active = false;
      const subscriptions = [directorySubscription, exactSubscription].filter((subscription) => subscription !== void 0);
      await Promise.allSettled(subscriptions.map((subscription) => subscription.close()));
    };
  }
  async mappedFileSnapshot(path) {
    try {
      return await (0, import_promises4.lstat)(path);
    } catch (error) {
      if (isMissingError(error))
        return false;
      this.reportError(error);
      return;
    }
  }
  /**
   * macOS can follow an exact symlink handle and miss the link's own removal.
   * Check only link existence so target-directory activity stays invisible when
   * followSymlinks is disabled.
   */
  watchSymlinkDeletion(path, force = false) {
    if (!isMacos && !force || this.fsw.options.backendCapabilities.polling)
      return;
    const fsw = this.fsw;
    const generation = fsw.lifecycle.generation;
    const directory = sp5.dirname(path);
    const basename8 = sp5.basename(path);
    let active = true;
    let timer;
    const schedule = () => {
      timer = fsw.scheduler.setTimeout(() => {
        timer = void 0;
        void (async () => {
          try {
            await (0, import_promises4.lstat)(path);
          } catch (error) {
            if (!active || !fsw.lifecycle.isActive(generation))
              return;
            if (isMissingError(error)) {
              active = false;
              fsw.removePath(directory, basename8);
              return;
            }
            this.reportError(error);
          }
          if (active && fsw.lifecycle.isActive(generation))
            schedule();
        })();
      }, fsw.options.pollingInterval);
      if (!fsw.options.persistent)
        timer.unref();
    };
    schedule();
    return () => {
      if (!active)
        return;
      active = false;
      fsw.scheduler.clearTimeout(timer);
      timer = void 0;
    };
  }
  /**
   * Map one backend notification into a logical candidate and serialize its
   * filesystem reconciliation in the owning watcher instance.
   */
  reconcileBackendTrigger(scope, mapRelative, trigger, reconcile, isActive = () => true, coalesce = true, queueScope = scope) {
    let candidate = scope;
    if (mapRelative && trigger.kind === "native" && trigger.relativePath !== null) {
      const resolved = resolveRecursiveCandidate(scope, trigger.relativePath);
      if (!resolved) {
        this.reportError(new Error(`Watcher reported a path outside its root: ${trigger.relativePath}`));
        return Promise.resolve();
      }
      candidate = resolved;
    }
    if (!isActive() || this.fsw.isUnwatched(candidate))
      return Promise.resolve();
    const rootKey = logicalPathKey(queueScope);
    const candidateKey = logicalPathKey(candidate);
    return this.fsw.reconciliation.enqueue(rootKey, async () => {
      if (!isActive() || this.fsw.isUnwatched(candidateKey))
        return;
      await reconcile(candidate);
    }, coalesce ? candidateKey : false);
  }
  /**
   * Watch a file and emit add event if warranted.
   * @returns closer for the watcher instance
   */
  handleFile(file, stats, initialAdd, watchResource = true, trigger, initialRecursive = false, retainObservation = false) {
    if (this.fsw.closed) {
      return;
    }
    const dirname17 = sp5.dirname(file);
    const basename8 = sp5.basename(file);
    const parent = this.fsw.tree.getDirectory(dirname17);
    let prevStats = stats;
    if (parent.has(basename8))
      return;
    const pathGeneration = this.fsw.capturePathGeneration();
    const isActive = () => this.fsw.isPathGenerationActive(file, pathGeneration);
    const listener = async (_path, newStats) => {
      if (!newStats || newStats.mtimeMs === 0) {
        try {
          const newStats2 = prevStats.isSymbolicLink() && !this.fsw.options.followSymlinks ? await (0, import_promises4.lstat)(file) : await (0, import_promises4.stat)(file);
          if (!isActive())
            return;
          const at = newStats2.atimeMs;
          const mt = newStats2.mtimeMs;
          if (!at || at <= mt || mt !== prevStats.mtimeMs) {
            this.fsw.emitEvent(EV2.CHANGE, file, newStats2);
          }
          this.fsw.tree.recordObserved(file, newStats2, "change");
          prevStats = newStats2;
        } catch (error) {
          if (!isActive())
            return;
          if (isMissingError(error)) {
            this.fsw.removePath(dirname17, basename8);
          } else {
            this.reportError(error);
          }
        }
      } else if (parent.has(basename8)) {
        const at = newStats.atimeMs;
        const mt = newStats.mtimeMs;
        if (!at || at <= mt || mt !== prevStats.mtimeMs) {
          this.fsw.emitEvent(EV2.CHANGE, file, newStats);
        }
        this.fsw.tree.recordObserved(file, newStats, "change");
        prevStats = newStats;
      }
    };
    const watchesFile = watchResource && this.fsw.options.backendCapabilities.polling;
    const closer = watchesFile ? this.subscribePath(file, listener, stats) : void 0;
    parent.add(basename8);
    this.fsw.tree.recordObserved(file, stats, "add", trigger, initialRecursive, retainObservation);
    if (!(initialAdd && this.fsw.options.ignoreInitial) && !this.fsw.isIgnored(file, stats)) {
      this.fsw.emitEvent(EV2.ADD, file, stats);
    }
    return closer;
  }
  /**
   * Handle symlinks encountered while reading a dir.
   * @param entry returned by readdirp
   * @param directory path of dir being read
   * @param path of this item
   * @param item basename of this item
   * @returns true if no more processing is needed for this entry.
   */
  async handleSymlink(entry, directory, path, item, initialAdd, wh) {
    if (this.fsw.closed || wh && !this.isHelperActive(wh, path)) {
      return;
    }
    const full = logicalPathKey(entry.fullPath);
    const dir = this.fsw.tree.getDirectory(directory);
    if (!this.fsw.options.followSymlinks) {
      let linkPath;
      try {
        linkPath = await (0, import_promises4.readlink)(path);
      } catch (error) {
        if (!isMissingError(error))
          this.reportError(error);
        return true;
      }
      if (this.fsw.closed || wh && !this.isHelperActive(wh, path)) {
        return true;
      }
      if (dir.has(item)) {
        if (this.fsw.tree.symlinkPaths.get(full) !== linkPath) {
          this.fsw.tree.symlinkPaths.set(full, linkPath);
          this.fsw.emitEvent(EV2.CHANGE, path, entry.stats);
        }
      } else {
        dir.add(item);
        this.fsw.tree.symlinkPaths.set(full, linkPath);
        this.fsw.tree.recordObserved(path, entry.stats, "add", wh?.observationTrigger, initialAdd && Boolean(wh?.recursiveRoot));
        if (!(initialAdd && this.fsw.options.ignoreInitial)) {
          this.fsw.emitEvent(EV2.ADD, path, entry.stats);
        }
      }
      return true;
    }
    if (this.fsw.tree.symlinkPaths.has(full)) {
      return true;
    }
    this.fsw.tree.symlinkPaths.set(full, true);
  }
  readDirectory(directory, initialAdd, wh, target, dir, depth) {
    if (!this.isHelperActive(wh, directory))
      return;
    directory = sp5.join(directory, "");
    const directoryKey = logicalPathKey(directory);
    const previous = this.fsw.tree.getDirectory(wh.watchPath);
    const current = /* @__PURE__ */ new Set();
    const stream = this.fsw.createScanStream(directory, {
      fileFilter: (entry) => wh.filterPath(entry),
      directoryFilter: (entry) => wh.filterDir(entry)
    });
    if (!stream)
      return;
    const scan = consumeDirectoryStream(stream, (entry) => {
      if (!this.isHelperActive(wh, directory))
        return;
      const stats = entry.stats;
      if (!stats)
        return;
      const item = entry.path;
      let path = sp5.join(directory, item);
      if (!this.isHelperActive(wh, path))
        return;
      current.add(item);
      const shouldAdd = item === target || !target && !previous.has(item);
      if (target === void 0 && !stats.isSymbolicLink() && !stats.isDirectory()) {
        if (!shouldAdd)
          return;
        path = sp5.join(dir, sp5.relative(dir, path));
        const closer = this.handleFile(path, stats, initialAdd, !wh.recursiveRoot, wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot));
        if (closer)
          this.fsw.addPathCloser(path, closer);
        return;
      }
      return (async () => {
        if (stats.isSymbolicLink() && await this.handleSymlink(entry, directory, path, item, initialAdd, wh)) {
          return;
        }
        if (!this.isHelperActive(wh, path))
          return;
        if (shouldAdd) {
          path = sp5.join(dir, sp5.relative(dir, path));
          await this.addPathOnce(path, initialAdd, wh, depth + 1);
        }
      })();
    });
    return scan.then(async ({ complete, error, failures }) => {
      failures.forEach(this.reportError);
      if (error) {
        if (isMissingError(error) && this.isHelperActive(wh, directory)) {
          const affectedPath = target ? sp5.join(directory, target) : directory;
          let disappeared = false;
          let becameNonDirectory = false;
          try {
            const currentStats = target ? await (0, import_promises4.lstat)(affectedPath) : await (0, import_promises4.stat)(affectedPath);
            becameNonDirectory = !target && !currentStats.isDirectory();
          } catch (stateError) {
            if (isMissingError(stateError))
              disappeared = true;
            else
              this.reportError(stateError);
          }
          if (target) {
            if (disappeared && previous.has(target))
              this.fsw.removePath(directory, target);
          } else if ((disappeared || becameNonDirectory) && this.fsw.tree.watched.has(directoryKey)) {
            this.fsw.removePath(sp5.dirname(directory), sp5.basename(directory), true);
            if (becameNonDirectory) {
              await this.addPathOnce(directory, false, wh, depth);
            }
          }
        } else {
          this.reportError(error);
        }
      }
      if (!complete || !this.isHelperActive(wh, directory)) {
        return;
      }
      await Promise.all(previous.getChildren().filter((item) => !current.has(item)).map((item) => this.removeIfMissing(wh, directory, item, previous)));
    });
  }
  async removeIfMissing(wh, directory, item, entry) {
    const path = sp5.join(directory, item);
    if (!this.isHelperActive(wh, path))
      return;
    try {
      await (0, import_promises4.lstat)(path);
      return;
    } catch (error) {
      if (!isMissingError(error))
        return;
    }
    if (this.isHelperActive(wh, path) && entry.has(item))
      this.fsw.removePath(directory, item);
  }
  /**
   * Populate the logical directory tree beneath one native recursive watcher.
   * Regular entries are consumed synchronously from readdirp's stat-bearing
   * stream; only symlinks need the full per-path add machinery.
   */
  scanRecursiveTree(dir, initialAdd, wh, baseDepth, rescan) {
    if (!this.isHelperActive(wh, dir))
      return;
    const fsw = this.fsw;
    const maxDepth = fsw.options.depth;
    const remainingDepth = maxDepth === void 0 ? void 0 : maxDepth - baseDepth;
    const stream = fsw.createScanStream(dir, {
      fileFilter: (entry) => wh.filterPath(entry),
      directoryFilter: (entry) => !entry.stats?.isSymbolicLink() && wh.filterDir(entry),
      depth: remainingDepth
    });
    if (!stream)
      return;
    return consumeDirectoryStream(stream, (entry) => {
      if (!this.isHelperActive(wh, dir))
        return;
      const stats = entry.stats;
      if (!stats)
        return;
      const path = sp5.join(dir, entry.path);
      if (!this.isHelperActive(wh, path))
        return;
      const directory = sp5.dirname(path);
      const item = sp5.basename(path);
      if (rescan) {
        rescan.seen.add(logicalPathKey(path));
        if (stats.isDirectory())
          rescan.directories.push(path);
      }
      if (stats.isSymbolicLink()) {
        return (async () => {
          if (await this.handleSymlink(entry, directory, path, item, initialAdd, wh))
            return;
          if (!this.isHelperActive(wh, path))
            return;
          const entryDepth = baseDepth + entry.path.split(/[/\\]/).length;
          await this.addPathOnce(path, initialAdd, wh, entryDepth);
        })();
      }
      const parent = fsw.tree.getDirectory(directory);
      if (parent.has(item)) {
        if (rescan && stats.isFile() && fsw.tree.changedSinceObserved(path, stats)) {
          fsw.tree.recordObserved(path, stats, "change", void 0, false, true);
          fsw.emitEvent(EV2.CHANGE, path, stats);
        }
        return;
      }
      parent.add(item);
      const isDirectory = stats.isDirectory();
      if (isDirectory)
        fsw.tree.getDirectory(path);
      fsw.tree.recordObserved(path, stats, "add", wh.observationTrigger, initialAdd);
      if (!(initialAdd && fsw.options.ignoreInitial)) {
        fsw.emitEvent(isDirectory ? EV2.ADD_DIR : EV2.ADD, path, stats);
      }
    }).then((outcome) => {
      if (outcome.error)
        this.reportError(outcome.error);
      outcome.failures.forEach(this.reportError);
      if (rescan)
        rescan.complete = outcome.complete;
    });
  }
  /**
   * Reconcile a whole recursive root after an invalidation that names no path
   * (a backend buffer overflow) or a replay buffer overflow. A shallow root
   * listing would miss every change below the first level.
   */
  async rescanRecursiveTree(dir, wh, baseDepth) {
    const rescan = { seen: /* @__PURE__ */ new Set(), directories: [dir], complete: false };
    await this.scanRecursiveTree(dir, false, wh, baseDepth, rescan);
    if (!rescan.complete || !this.isHelperActive(wh, dir))
      return;
    const missing = [];
    for (const directory of rescan.directories) {
      for (const item of this.fsw.tree.peekDirectory(directory)?.getChildren() ?? []) {
        const path = sp5.join(directory, item);
        if (!rescan.seen.has(logicalPathKey(path)))
          missing.push(path);
      }
    }
    missing.sort((left, right) => left.length - right.length);
    for (const path of missing) {
      const entry = this.fsw.tree.peekDirectory(sp5.dirname(path));
      if (entry?.has(sp5.basename(path))) {
        await this.removeIfMissing(wh, sp5.dirname(path), sp5.basename(path), entry);
      }
    }
  }
  isHelperActive(wh, path = wh.watchPath) {
    return this.fsw.isPathGenerationActive(path, wh.pathGeneration);
  }
  candidateDepth(root, candidate) {
    const relative6 = sp5.relative(root, candidate);
    return relative6 ? relative6.split(sp5.sep).length : 0;
  }
  candidateIgnored(root, candidate, stats) {
    const relative6 = sp5.relative(root, candidate);
    let ancestor = root;
    if (this.fsw.isIgnored(ancestor))
      return true;
    if (relative6) {
      const parts = relative6.split(sp5.sep);
      for (let index = 0; index < parts.length - 1; index++) {
        ancestor = sp5.join(ancestor, parts[index]);
        if (this.fsw.isIgnored(ancestor))
          return true;
      }
    }
    return this.fsw.isIgnored(candidate, stats);
  }
  async highestMissingPath(root, candidate) {
    let missing = candidate;
    let ancestor = sp5.dirname(candidate);
    while (true) {
      try {
        await (0, import_promises4.lstat)(ancestor);
        return missing;
      } catch (error) {
        if (!isMissingError(error)) {
          this.reportError(error);
          return missing;
        }
      }
      missing = ancestor;
      if (ancestor === root)
        return missing;
      const parent = sp5.dirname(ancestor);
      if (parent === ancestor)
        return missing;
      ancestor = parent;
    }
  }
  async reconcileNativeTrigger(root, rootHelper, trigger, candidateOverride, baseDepth = 0, exact) {
    const fsw = this.fsw;
    if (!this.isHelperActive(rootHelper, root))
      return;
    let localHelper;
    const helper = () => localHelper ??= rootHelper.withObservation(trigger);
    const candidate = candidateOverride ?? (trigger.relativePath === null ? root : resolveRecursiveCandidate(root, trigger.relativePath));
    if (!candidate) {
      this.reportError(new Error(`Native watcher reported a path outside its root: ${trigger.relativePath}`));
      return;
    }
    const depth = baseDepth + this.candidateDepth(root, candidate);
    const maxDepth = fsw.options.depth;
    if (maxDepth !== void 0 && depth > maxDepth + 1)
      return;
    if (this.candidateIgnored(root, candidate))
      return;
    let stats;
    try {
      stats = await (0, import_promises4.lstat)(candidate);
    } catch (error) {
      if (!isMissingError(error)) {
        this.reportError(error);
        if (exact)
          return;
        const ancestor = candidate === root ? root : sp5.dirname(candidate);
        const ancestorDepth = Math.max(0, baseDepth + this.candidateDepth(root, ancestor));
        await this.readDirectory(ancestor, false, helper().fork(ancestor), void 0, ancestor, ancestorDepth);
        return;
      }
      if (fsw.closed)
        return;
      const missingPath = candidate === root ? root : await this.highestMissingPath(root, candidate);
      if (fsw.closed)
        return;
      if (missingPath === root) {
        fsw.removePath(sp5.dirname(root), sp5.basename(root), true);
        exact?.onRootMissing?.();
        return;
      }
      const parentPath2 = sp5.dirname(missingPath);
      const item2 = sp5.basename(missingPath);
      if (fsw.tree.getDirectory(parentPath2).has(item2)) {
        fsw.removePath(parentPath2, item2);
      } else if (!exact) {
        await this.readDirectory(parentPath2, false, helper().fork(parentPath2), void 0, parentPath2, Math.max(0, baseDepth + this.candidateDepth(root, parentPath2)));
      }
      return;
    }
    if (!this.isHelperActive(rootHelper, candidate) || this.candidateIgnored(root, candidate, stats)) {
      return;
    }
    if (!stats.isDirectory() && !(stats.isSymbolicLink() && fsw.options.followSymlinks)) {
      const initialCreate = fsw.tree.consumeInitialCreate(candidate, stats, trigger, fsw.options.ignoreInitial);
      if (initialCreate !== void 0) {
        if (initialCreate)
          fsw.emitEvent(initialCreate, candidate, stats);
        return;
      }
    }
    if (candidate === root) {
      if (!stats.isDirectory())
        return;
      if (rootHelper.recursiveRoot === root) {
        await this.rescanRecursiveTree(root, helper(), baseDepth);
      } else {
        await this.readDirectory(root, false, helper(), void 0, root, baseDepth);
      }
      return;
    }
    const parentPath = sp5.dirname(candidate);
    const item = sp5.basename(candidate);
    const parent = fsw.tree.getDirectory(parentPath);
    const tracked = parent.has(item);
    if (stats.isSymbolicLink()) {
      if (!fsw.options.followSymlinks) {
        let target = true;
        try {
          target = await (0, import_promises4.readlink)(candidate);
        } catch {
        }
        if (!tracked)
          parent.add(item);
        fsw.tree.symlinkPaths.set(logicalPathKey(candidate), target);
        if (!tracked || !fsw.tree.isDuplicateObservation(candidate, stats, trigger)) {
          fsw.emitEvent(tracked ? EV2.CHANGE : EV2.ADD, candidate, stats);
        }
        if (!tracked)
          fsw.tree.recordObserved(candidate, stats, "add", trigger);
        return;
      }
      const logicalKey = logicalPathKey(candidate);
      const previousTarget = fsw.tree.symlinkPaths.get(logicalKey);
      let currentTarget;
      try {
        currentTarget = await (0, import_promises4.realpath)(candidate);
      } catch (error) {
        if (!isMissingError(error)) {
          this.reportError(error);
          return;
        }
      }
      const targetChanged = tracked && (typeof previousTarget !== "string" || currentTarget === void 0 || logicalPathKey(previousTarget) !== logicalPathKey(currentTarget));
      if (targetChanged) {
        const previousKind = fsw.tree.observed.get(logicalKey)?.kind;
        fsw.removePath(parentPath, item, previousKind === "directory");
        if (!currentTarget || !this.isHelperActive(rootHelper, candidate))
          return;
        const linkHelper = helper().fork(candidate);
        linkHelper.recursiveRoot = void 0;
        await this.addPathOnce(candidate, false, linkHelper, depth);
        return;
      }
      const initialCreate = fsw.tree.consumeInitialCreate(candidate, stats, trigger, fsw.options.ignoreInitial);
      if (initialCreate !== void 0) {
        if (initialCreate) {
          fsw.closePath(candidate, true);
          const linkHelper = helper().fork(candidate);
          linkHelper.recursiveRoot = void 0;
          await this.addPathOnce(candidate, false, linkHelper, depth);
        }
        return;
      }
      if (!tracked) {
        const linkHelper = helper().fork(candidate);
        linkHelper.recursiveRoot = void 0;
        await this.addPathOnce(candidate, false, linkHelper, depth);
      } else {
        fsw.emitEvent(EV2.CHANGE, candidate, stats);
      }
      return;
    }
    if (stats.isDirectory()) {
      const directoryHelper = helper().fork(candidate);
      const initialCreate = fsw.tree.consumeInitialCreate(candidate, stats, trigger, fsw.options.ignoreInitial);
      if (initialCreate !== void 0) {
        if (initialCreate) {
          fsw.closePath(candidate, true);
          await this.addPathOnce(candidate, false, directoryHelper, depth);
        }
        return;
      }
      if (!tracked) {
        await this.addPathOnce(candidate, false, directoryHelper, depth);
      } else if (fsw.tree.replacedSinceObserved(candidate, stats)) {
        fsw.removePath(parentPath, item, true);
        await this.addPathOnce(candidate, false, directoryHelper, depth);
      } else if (maxDepth === void 0 || depth <= maxDepth) {
        await this.readDirectory(candidate, false, directoryHelper, void 0, candidate, depth);
      }
      return;
    }
    if (!tracked) {
      await this.addPathOnce(candidate, false, helper(), depth);
    } else if (!fsw.tree.isDuplicateObservation(candidate, stats, trigger)) {
      fsw.emitEvent(EV2.CHANGE, candidate, stats);
    }
  }
  /**
   * Keep a Windows parent handle for a directly watched directory. Windows can
   * silently retire the directory's own handle when an empty root is removed;
   * its parent still receives the namespace transition and can reconcile it.
   */
  watchRootParent(dir, wh) {
    if (!this.fsw.options.backendCapabilities.perDirectory || !isWindows)
      return;
    const parentPath = sp5.dirname(dir);
    if (sp5.resolve(parentPath) === sp5.resolve(dir))
      return;
    const canonicalParent = sp5.normalize(sp5.toNamespacedPath(sp5.resolve(parentPath))).toLowerCase();
    const rootName = sp5.basename(dir).toLowerCase();
    const generation = this.fsw.lifecycle.generation;
    let active = true;
    const matchesRoot = (relativePath) => {
      if (relativePath === null)
        return true;
      const candidate = sp5.isAbsolute(relativePath) ? sp5.resolve(relativePath) : sp5.resolve(parentPath, relativePath);
      return sp5.normalize(sp5.toNamespacedPath(sp5.dirname(candidate))).toLowerCase() === canonicalParent && sp5.basename(candidate).toLowerCase() === rootName;
    };
    const isActive = () => active && this.fsw.lifecycle.isActive(generation) && this.isHelperActive(wh, dir);
    const publish = (trigger) => {
      if (trigger.kind !== "native" || !matchesRoot(trigger.relativePath) || !isActive())
        return;
      void this.reconcileBackendTrigger(dir, false, trigger, async () => {
        let rootStats;
        try {
          rootStats = await (0, import_promises4.lstat)(dir);
        } catch (error) {
          if (isMissingError(error)) {
            this.fsw.removePath(parentPath, sp5.basename(dir), true);
          } else {
            this.reportError(error);
          }
          return;
        }
        if (!isActive())
          return;
        if (!rootStats.isDirectory()) {
          this.fsw.removePath(parentPath, sp5.basename(dir), true);
          await this.addPathOnce(dir, false, wh, 0);
          return;
        }
        await this.readDirectory(dir, false, wh, void 0, dir, 0);
      }, isActive);
    };
    const subscription = setFsWatchListener(parentPath, sp5.resolve(parentPath), { persistent: this.fsw.options.persistent }, {
      publish,
      errHandler: this.reportError,
      rawEmitter: (event, relativePath, details) => {
        if (matchesRoot(relativePath))
          this.fsw.emitRaw(event, relativePath, details);
      }
    }, this.fsw.lifecycle.abortController.signal);
    if (!subscription)
      return;
    return () => {
      if (!active)
        return;
      active = false;
      return subscription.close();
    };
  }
  async watchRecursiveDirectory(dir, initialAdd, depth, wh) {
    const fsw = this.fsw;
    const generation = fsw.lifecycle.generation;
    const rootKey = logicalPathKey(dir);
    const buffered = new ReplayBuffer(RECURSIVE_TRIGGER_BUFFER_LIMIT);
    const fallbackClosers = [];
    let phase = "scanning";
    let pendingFailure;
    let hasPendingFailure = false;
    let recovery;
    let subscription;
    const scopeActive = (path = dir) => fsw.lifecycle.isActive(generation) && fsw.isPathGenerationActive(path, wh.pathGeneration);
    const acceptsTrigger = (path = dir) => phase !== "recovering" && phase !== "closed" && scopeActive(path);
    const establishFallback = async (error) => {
      if (!scopeActive())
        return;
      wh.recursiveRoot = void 0;
      wh.recursiveDisabled = true;
      let currentStats;
      try {
        currentStats = await (0, import_promises4.lstat)(dir);
      } catch (statError) {
        if (isMissingError(statError))
          fsw.removePath(sp5.dirname(dir), sp5.basename(dir), true);
        else
          this.reportError(statError);
        this.reportError(error);
        return;
      }
      const closer = await this.handleDirectory(dir, currentStats, false, depth, void 0, wh);
      if (!scopeActive()) {
        if (closer)
          await closer();
        return;
      }
      if (closer)
        fallbackClosers.push(closer);
      await this.subscribeTrackedDirectories(dir, wh, depth);
      this.reportError(error);
    };
    const handleFailure = (error) => {
      if (!acceptsTrigger())
        return;
      const initializing = phase !== "live";
      phase = "recovering";
      fsw.tree.recursiveRoots.delete(rootKey);
      pendingFailure = error;
      hasPendingFailure = true;
      if (!initializing) {
        recovery = fsw.reconciliation.enqueue(dir, () => establishFallback(error), false);
      }
    };
    const processTrigger = (trigger) => {
      if (!acceptsTrigger())
        return;
      if (phase !== "live") {
        buffered.push(trigger);
        return;
      }
      const coalescePath = trigger.relativePath === null ? dir : resolveRecursiveCandidate(dir, trigger.relativePath) ?? dir;
      void this.reconcileBackendTrigger(dir, true, trigger, () => acceptsTrigger() ? this.reconcileNativeTrigger(dir, wh, trigger) : void 0, () => acceptsTrigger(coalescePath));
    };
    const result = subscribeRecursiveNative(dir, fsw.options.persistent, {
      publish: processTrigger,
      failure: handleFailure,
      rawEmitter: (...args) => fsw.emitRaw(...args)
    }, fsw.lifecycle.abortController.signal);
    if (result.kind === "unsupported")
      return false;
    if (result.kind === "failed")
      throw result.error;
    subscription = result.subscription;
    fsw.tree.recursiveRoots.add(rootKey);
    wh.recursiveRoot = dir;
    const close = async () => {
      if (phase === "closed")
        return;
      phase = "closed";
      fsw.tree.recursiveRoots.delete(rootKey);
      buffered.clear();
      await subscription?.close();
      if (recovery)
        await Promise.allSettled([recovery]);
      await Promise.allSettled(fallbackClosers.map((closer) => closer()));
    };
    try {
      await this.scanRecursiveTree(dir, initialAdd, wh, depth);
      if (!hasPendingFailure) {
        phase = "replaying";
        let index = 0;
        while (acceptsTrigger()) {
          if (buffered.overflowed) {
            buffered.clear();
            index = 0;
            const overflowTrigger = {
              kind: "native",
              resource: subscription.resource,
              rawEvent: EV2.CHANGE,
              relativePath: null,
              sequence: Number.MAX_SAFE_INTEGER,
              observedAt: backendNow()
            };
            await this.reconcileBackendTrigger(dir, true, overflowTrigger, () => this.reconcileNativeTrigger(dir, wh, overflowTrigger), () => acceptsTrigger(), false);
            continue;
          }
          if (index >= buffered.entries.length)
            break;
          const trigger = buffered.entries[index++];
          if (trigger.rawEvent === "rename" && trigger.relativePath !== null) {
            const candidate = resolveRecursiveCandidate(dir, trigger.relativePath);
            if (candidate && candidate !== dir && fsw.tree.getDirectory(sp5.dirname(candidate)).has(sp5.basename(candidate))) {
              fsw.tree.markInitialCreate(candidate);
            }
          }
          await this.reconcileBackendTrigger(dir, true, trigger, () => this.reconcileNativeTrigger(dir, wh, trigger), () => acceptsTrigger(), false);
        }
        if (phase !== "recovering")
          phase = "live";
      }
      if (hasPendingFailure) {
        buffered.clear();
        await establishFallback(pendingFailure);
      }
      buffered.clear();
      fsw.tree.clearInitialCreates(dir);
    } catch (error) {
      await close();
      throw error;
    }
    if (!scopeActive()) {
      await close();
      return;
    }
    return close;
  }
  /**
   * A recursive root that falls back to per-directory handles already tracks
   * every subdirectory, so the fallback scan sees none of them as new. Give
   * each its own subscription; existing entries emit nothing.
   */
  async subscribeTrackedDirectories(root, wh, baseDepth) {
    const fsw = this.fsw;
    const absoluteRoot = sp5.resolve(root);
    const needsSubscription = (path) => {
      const key = logicalPathKey(path);
      return this.isHelperActive(wh, path) && !fsw.lifecycle.closers.has(key) && !fsw.tree.symlinkPaths.has(key) && (fsw.tree.peekDirectory(sp5.dirname(path))?.has(sp5.basename(path)) ?? false);
    };
    const directories = [...fsw.tree.watched.values()].filter((entry) => isStrictlyInside(absoluteRoot, entry.path)).map((entry) => sp5.join(root, sp5.relative(absoluteRoot, entry.path))).filter(needsSubscription).sort((left, right) => left.length - right.length);
    let next = 0;
    const subscribeNext = async () => {
      while (next < directories.length) {
        const directory = directories[next++];
        if (!needsSubscription(directory))
          continue;
        await this.addPathOnce(directory, false, wh, baseDepth + this.candidateDepth(root, directory));
      }
    };
    const workers = Math.min(FALLBACK_SUBSCRIBE_CONCURRENCY, directories.length);
    await Promise.all(Array.from({ length: workers }, subscribeNext));
  }
  /**
   * Read directory to add / remove files from `@watched` list and re-read it on change.
   * @param dir fs path
   * @param stats
   * @param initialAdd
   * @param depth relative to user-supplied path
   * @param target child path targeted for watch
   * @param wh Common watch helpers for this path
   * @returns closer for the watcher instance.
   */
  async handleDirectory(dir, stats, initialAdd, depth, target, wh) {
    if (!this.isHelperActive(wh, dir))
      return;
    if (target) {
      this.fsw.tree.getDirectory(dir);
    } else {
      const parentDir = this.fsw.tree.getDirectory(sp5.dirname(dir));
      const tracked = parentDir.has(sp5.basename(dir));
      if (!(initialAdd && this.fsw.options.ignoreInitial) && !tracked) {
        this.fsw.emitEvent(EV2.ADD_DIR, dir, stats);
      }
      parentDir.add(sp5.basename(dir));
      this.fsw.tree.getDirectory(dir);
      this.fsw.tree.recordObserved(dir, stats, tracked ? void 0 : "add", wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot), true);
    }
    let closer;
    const oDepth = this.fsw.options.depth;
    if (oDepth == null || depth <= oDepth) {
      if (this.fsw.options.backendCapabilities.recursive && depth === 0 && !target && !wh.recursiveRoot && !wh.recursiveDisabled) {
        const recursiveCloser = await this.watchRecursiveDirectory(dir, initialAdd, depth, wh);
        if (recursiveCloser !== false)
          return recursiveCloser;
      }
      if (wh.recursiveRoot) {
        if (!target) {
          await this.scanRecursiveTree(dir, initialAdd, wh, depth);
        }
        return;
      }
      const buffered = new ReplayBuffer(RECURSIVE_TRIGGER_BUFFER_LIMIT);
      const replayCreates = /* @__PURE__ */ new Set();
      let initializing = !target;
      let active = true;
      let rescanOnFirstCallback = isMacos && !target;
      const targetPath = target ? sp5.join(dir, target) : void 0;
      const rewatchTarget = () => {
        if (targetPath && active && this.isHelperActive(wh, targetPath)) {
          this.fsw.rewatchMissingPath(targetPath);
        }
      };
      const removeObserved = (dirPath) => {
        if (target) {
          if (this.fsw.tree.getDirectory(dirPath).has(target))
            this.fsw.removePath(dirPath, target);
          rewatchTarget();
          return;
        }
        this.fsw.removePath(sp5.dirname(dirPath), sp5.basename(dirPath), true);
      };
      const observeDirectory = async (dirPath, currentStats, trigger) => {
        if (!active || !this.isHelperActive(wh, dirPath))
          return;
        if (this.fsw.options.backendCapabilities.polling && !currentStats) {
          removeObserved(dirPath);
          return;
        }
        if (trigger.kind === "native") {
          let observedStats;
          try {
            const linkStats = await (0, import_promises4.lstat)(dirPath);
            observedStats = linkStats.isSymbolicLink() && this.fsw.options.followSymlinks ? await (0, import_promises4.stat)(dirPath) : linkStats;
          } catch (error) {
            if (isMissingError(error)) {
              removeObserved(dirPath);
            } else {
              this.reportError(error);
            }
            return;
          }
          if (!observedStats.isDirectory()) {
            removeObserved(dirPath);
            if (!target)
              await this.addPathOnce(dirPath, false, wh, depth);
            return;
          }
        }
        await this.readDirectory(dirPath, false, wh, target, dir, depth);
      };
      const reconcile = (candidate, currentStats, trigger) => {
        if (!active || !this.isHelperActive(wh, candidate))
          return;
        if (initializing) {
          buffered.push({ path: candidate, stats: currentStats, trigger });
          return;
        }
        if (trigger.kind === "native" && !target) {
          if (rescanOnFirstCallback) {
            rescanOnFirstCallback = false;
            return (async () => {
              await this.reconcileNativeTrigger(dir, wh, trigger, candidate, depth);
              await observeDirectory(dir, void 0, trigger);
            })();
          }
          return this.reconcileNativeTrigger(dir, wh, trigger, candidate, depth);
        }
        if (trigger.kind === "native" && target) {
          const matchesTarget = candidate === dir || (isWindows ? sp5.basename(candidate).toLowerCase() === target.toLowerCase() : sp5.basename(candidate) === target);
          if (matchesTarget) {
            return this.reconcileNativeTrigger(dir, wh, trigger, targetPath, depth, {
              onRootMissing: rewatchTarget
            });
          }
        }
        return observeDirectory(dir, currentStats, trigger);
      };
      const rootParentCloser = depth === 0 && !target ? this.watchRootParent(dir, wh) : void 0;
      closer = this.subscribePath(dir, reconcile, stats.isDirectory() ? stats : void 0, true, target ? sp5.join(dir, target) : dir);
      if (target && targetPath && closer) {
        const check2 = recoveryTrigger(sp5.resolve(dir));
        await this.fsw.reconciliation.enqueue(targetPath, async () => {
          if (this.fsw.tree.getDirectory(dir).has(target))
            return;
          await reconcile(targetPath, void 0, check2);
        }, targetPath);
      }
      if (!target) {
        await this.readDirectory(dir, initialAdd, wh, target, dir, depth);
        let index = 0;
        while (!this.fsw.closed) {
          if (buffered.overflow) {
            const overflow = buffered.overflow;
            buffered.clear();
            index = 0;
            await observeDirectory(dir, overflow.stats, overflow.trigger);
            continue;
          }
          if (index >= buffered.entries.length)
            break;
          const event = buffered.entries[index++];
          if (event.trigger.kind === "native" && event.trigger.rawEvent === "rename" && event.path !== dir && this.fsw.tree.getDirectory(sp5.dirname(event.path)).has(sp5.basename(event.path))) {
            this.fsw.tree.markInitialCreate(event.path);
            replayCreates.add(event.path);
          }
          await this.reconcileBackendTrigger(dir, true, event.trigger, () => {
            if (event.trigger.kind === "native" && !target) {
              return this.reconcileNativeTrigger(dir, wh, event.trigger, event.path, depth);
            }
            return observeDirectory(dir, event.stats, event.trigger);
          }, () => active && this.isHelperActive(wh, event.path), false);
        }
        buffered.clear();
        replayCreates.forEach((path) => this.fsw.tree.clearInitialCreate(path));
        initializing = false;
      }
      if (!this.isHelperActive(wh, dir)) {
        active = false;
        if (closer)
          await closer();
        if (rootParentCloser)
          await rootParentCloser();
        return;
      }
      if (closer || rootParentCloser) {
        const backendClosers = [closer, rootParentCloser].filter((candidate) => candidate !== void 0);
        closer = async () => {
          if (!active)
            return;
          active = false;
          buffered.clear();
          await Promise.allSettled(backendClosers.map((backendCloser) => backendCloser()));
        };
      }
    }
    return closer;
  }
  /**
   * Handle added file, directory, or glob pattern.
   * Delegates call to handleFile / handleDirectory after checks.
   * @param path to file or ir
   * @param initialAdd was the file added at watch instantiation?
   * @param priorWh depth relative to user-supplied path
   * @param depth Child path actually targeted for watch
   * @param target Child path actually targeted for watch
   */
  async addRoot(path, initialAdd, pathGeneration, target) {
    let candidate = path;
    let childTarget = target;
    const generation = this.fsw.lifecycle.generation;
    while (this.fsw.lifecycle.isActive(generation)) {
      const outcome = await this.addPathOnce(candidate, initialAdd, void 0, 0, childTarget, pathGeneration);
      if (outcome === "complete")
        return;
      const parent = sp5.dirname(candidate);
      if (parent === candidate)
        return;
      childTarget = sp5.basename(candidate);
      candidate = parent;
    }
  }
  async addPathOnce(path, initialAdd, priorWh, depth, target, pathGeneration) {
    if (this.fsw.isIgnored(path) || this.fsw.closed) {
      return "complete";
    }
    const wh = priorWh ? priorWh.fork(path) : this.fsw.createHelper(path);
    if (!priorWh && pathGeneration !== void 0)
      wh.pathGeneration = pathGeneration;
    if (!this.isHelperActive(wh)) {
      return "complete";
    }
    try {
      const linkStats = await (0, import_promises4.lstat)(wh.watchPath);
      if (!this.isHelperActive(wh)) {
        return "complete";
      }
      if (this.fsw.isIgnored(wh.watchPath, linkStats)) {
        return "complete";
      }
      const follow2 = this.fsw.options.followSymlinks;
      const isSymbolicLink = linkStats.isSymbolicLink();
      const stats = isSymbolicLink && follow2 ? await (0, import_promises4.stat)(wh.watchPath) : linkStats;
      const followedTarget = isSymbolicLink && follow2 ? await (0, import_promises4.realpath)(path) : void 0;
      let closer;
      if (stats.isDirectory()) {
        const absPath = logicalPathKey(path);
        const ancestryPath = follow2 ? await (0, import_promises4.realpath)(path) : path;
        const targetPath = followedTarget ?? path;
        const targetKey = logicalPathKey(ancestryPath);
        if (!this.isHelperActive(wh)) {
          return "complete";
        }
        if (isSymbolicLink && wh.realpathAncestry.has(targetKey)) {
          const parent = this.fsw.tree.getDirectory(sp5.dirname(wh.watchPath));
          parent.add(sp5.basename(wh.watchPath));
          this.fsw.tree.getDirectory(wh.watchPath);
          this.fsw.tree.symlinkPaths.set(absPath, targetPath);
          this.fsw.tree.recordObserved(wh.watchPath, stats, "add", wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot));
          if (!(initialAdd && this.fsw.options.ignoreInitial)) {
            this.fsw.emitEvent(EV2.ADD_DIR, wh.watchPath, stats);
          }
          return "complete";
        }
        wh.realpathAncestry.add(targetKey);
        if (wh.recursiveRoot && isSymbolicLink) {
          wh.recursiveRoot = void 0;
        }
        if (isSymbolicLink)
          wh.recursiveDisabled = true;
        closer = await this.handleDirectory(wh.watchPath, stats, initialAdd, depth, target, wh);
        if (!this.isHelperActive(wh)) {
          if (closer)
            await closer();
          return "complete";
        }
        if (target && !closer)
          return "watch-parent";
        if (isSymbolicLink) {
          this.fsw.tree.symlinkPaths.set(absPath, targetPath);
        }
      } else if (isSymbolicLink && !follow2) {
        const linkTarget = await (0, import_promises4.readlink)(path);
        const retainsNativeFact = !this.fsw.options.backendCapabilities.polling && !wh.recursiveRoot && !priorWh;
        const fileCloser = this.handleFile(wh.watchPath, stats, initialAdd, !wh.recursiveRoot, wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot), retainsNativeFact);
        if (wh.recursiveRoot) {
          this.fsw.tree.symlinkPaths.set(logicalPathKey(path), linkTarget);
          return "complete";
        }
        const parent = sp5.dirname(wh.watchPath);
        const parentStats = await (0, import_promises4.stat)(parent);
        const parentHelper = this.fsw.createHelper(parent);
        parentHelper.pathGeneration = wh.pathGeneration;
        const parentCloser = await this.handleDirectory(parent, parentStats, initialAdd, depth, sp5.basename(wh.watchPath), parentHelper);
        const deletionCloser = this.watchSymlinkDeletion(wh.watchPath);
        if (!this.isHelperActive(wh)) {
          if (fileCloser)
            await fileCloser();
          if (parentCloser)
            await parentCloser();
          if (deletionCloser)
            deletionCloser();
          return "complete";
        }
        closer = async () => {
          await Promise.allSettled([fileCloser, parentCloser, deletionCloser].filter((candidate) => candidate !== void 0).map((backendCloser) => backendCloser()));
        };
        this.fsw.tree.symlinkPaths.set(logicalPathKey(path), linkTarget);
      } else {
        if (followedTarget) {
          this.fsw.tree.symlinkPaths.set(logicalPathKey(path), followedTarget);
        }
        const retainsNativeFact = !this.fsw.options.backendCapabilities.polling && !wh.recursiveRoot && !priorWh;
        const fileCloser = this.handleFile(wh.watchPath, stats, initialAdd, !wh.recursiveRoot, wh.observationTrigger, initialAdd && Boolean(wh.recursiveRoot), retainsNativeFact);
        const targetPath = followedTarget ?? (retainsNativeFact ? wh.watchPath : void 0);
        const targetCloser = targetPath ? this.subscribeMappedFile(wh.watchPath, targetPath, wh, depth, isMacos && stats.isFile()) : void 0;
        let parentCloser;
        if (retainsNativeFact && followedTarget) {
          const parent = sp5.dirname(wh.watchPath);
          const parentStats = await (0, import_promises4.stat)(parent);
          const parentHelper = this.fsw.createHelper(parent);
          parentHelper.pathGeneration = wh.pathGeneration;
          parentCloser = await this.handleDirectory(parent, parentStats, initialAdd, depth, sp5.basename(wh.watchPath), parentHelper);
        }
        const fileClosers = [fileCloser, targetCloser, parentCloser].filter((candidate) => candidate !== void 0);
        closer = fileClosers.length === 0 ? void 0 : async () => {
          await Promise.allSettled(fileClosers.map((fileCloser2) => fileCloser2()));
        };
      }
      if (!this.isHelperActive(wh)) {
        if (closer)
          await closer();
        return "complete";
      }
      if (closer)
        this.fsw.addPathCloser(target ? sp5.join(path, target) : path, closer);
      return "complete";
    } catch (error) {
      if (!this.isHelperActive(wh)) {
        return "complete";
      }
      this.fsw.handleError(error);
      return "watch-parent";
    }
  }
};

// node_modules/chokidar/index.js
var DOT_RE = /\..*\.(sw[px])$|~$|\.subl.*\.tmp/;
var WATCH_BACKENDS = /* @__PURE__ */ new Set(["auto", "native", "native-recursive", "polling"]);
var DEF_AWF = Object.freeze({ stabilityThreshold: 2e3, pollInterval: 100 });
function* ancestorKeys(path) {
  let current = sp6.resolve(path);
  for (let parent = sp6.dirname(current); parent !== current; parent = sp6.dirname(parent)) {
    yield logicalPathKey(parent);
    current = parent;
  }
}
function arrify(item) {
  return Array.isArray(item) ? item : [item];
}
function unifyPaths(paths_) {
  const paths = arrify(paths_).flat();
  if (!paths.every((p) => typeof p === "string")) {
    throw new TypeError(`Non-string provided as watch path: ${paths}`);
  }
  return paths.map(normalizePath);
}
function getAbsolutePath(path, cwd) {
  if (sp6.isAbsolute(path)) {
    return path;
  }
  return sp6.join(cwd, path);
}
function validatePositiveFinite(name, value) {
  if (!Number.isFinite(value) || value <= 0) {
    throw new TypeError(`${name} must be a finite number greater than zero`);
  }
}
function validateNonNegativeFinite(name, value) {
  if (!Number.isFinite(value) || value < 0) {
    throw new TypeError(`${name} must be a finite non-negative number`);
  }
}
function validateOptions(opts) {
  validatePositiveFinite("pollingInterval", opts.pollingInterval);
  validatePositiveFinite("pollingBinaryInterval", opts.pollingBinaryInterval);
  if (typeof opts.atomic === "number")
    validateNonNegativeFinite("atomic", opts.atomic);
  else if (typeof opts.atomic !== "boolean") {
    throw new TypeError("atomic must be a boolean or finite non-negative number");
  }
  if (opts.depth !== void 0 && (!Number.isSafeInteger(opts.depth) || opts.depth < 0)) {
    throw new TypeError("depth must be a non-negative safe integer");
  }
  if (opts.awaitWriteFinish) {
    validatePositiveFinite("awaitWriteFinish.pollInterval", opts.awaitWriteFinish.pollInterval);
    validateNonNegativeFinite("awaitWriteFinish.stabilityThreshold", opts.awaitWriteFinish.stabilityThreshold);
  }
}
var FSWatcher = class extends import_node_events2.EventEmitter {
  options;
  /** @internal */
  lifecycle;
  /** @internal */
  tree;
  /** @internal */
  reconciliation;
  /** @internal */
  events;
  /** @internal */
  scheduler;
  /** @internal */
  handler;
  /** @internal */
  readyEmitted;
  /** @internal */
  streams;
  get closed() {
    return this.lifecycle !== void 0 && this.lifecycle.state !== "OPEN";
  }
  #ignoredPaths;
  #pendingAdds;
  #pathMutation;
  #pathBarriers;
  #closePromise;
  #userIgnored;
  #realDirs;
  #roots;
  #rootAncestors;
  #unwatchIgnored;
  #readyPending;
  #readyScheduled;
  // Not indenting methods for history sake; for now.
  constructor(_opts = {}, scheduler = systemScheduler) {
    super();
    if (_opts.backend !== void 0 && !WATCH_BACKENDS.has(_opts.backend)) {
      throw new TypeError("backend must be auto, native, native-recursive, or polling");
    }
    this.#ignoredPaths = /* @__PURE__ */ new Set();
    this.streams = /* @__PURE__ */ new Set();
    this.#pendingAdds = /* @__PURE__ */ new Map();
    this.#pathMutation = 0;
    this.#pathBarriers = /* @__PURE__ */ new Map();
    this.#realDirs = /* @__PURE__ */ new Map();
    this.#roots = /* @__PURE__ */ new Set();
    this.#rootAncestors = /* @__PURE__ */ new Map();
    this.readyEmitted = false;
    this.#readyPending = false;
    this.#readyScheduled = false;
    this.scheduler = scheduler;
    const awf = _opts.awaitWriteFinish;
    const opts = {
      ..._opts,
      // Defaults
      persistent: _opts.persistent ?? true,
      ignoreInitial: _opts.ignoreInitial ?? false,
      ignorePermissionErrors: _opts.ignorePermissionErrors ?? false,
      pollingInterval: _opts.pollingInterval ?? _opts.interval ?? 100,
      pollingBinaryInterval: _opts.pollingBinaryInterval ?? _opts.binaryInterval ?? 300,
      interval: 100,
      binaryInterval: 300,
      followSymlinks: _opts.followSymlinks ?? true,
      backend: _opts.backend ?? "auto",
      usePolling: _opts.usePolling ?? false,
      // `undefined` already means unlimited traversal. Preserve the common
      // `depth: Infinity` spelling without forcing the per-directory backend.
      depth: _opts.depth === Number.POSITIVE_INFINITY ? void 0 : _opts.depth,
      backendStrategy: "native-per-directory",
      backendCapabilities: void 0,
      // useAsync: false,
      atomic: _opts.atomic ?? true,
      // Change format
      ignored: Object.freeze(_opts.ignored ? arrify(_opts.ignored).map(cloneOwnedMatcher) : []),
      awaitWriteFinish: awf === true ? DEF_AWF : typeof awf === "object" ? Object.freeze({ ...DEF_AWF, ...awf }) : false
    };
    if (_opts.usePolling === true || isIBMi)
      opts.backend = "polling";
    const envPoll = process.env.CHOKIDAR_USEPOLLING;
    if (envPoll !== void 0) {
      const envLower = envPoll.toLowerCase();
      const envPolling = envLower === "false" || envLower === "0" ? false : envLower === "true" || envLower === "1" ? true : !!envLower;
      if (envPolling)
        opts.backend = "polling";
      else if (opts.backend === "polling")
        opts.backend = "auto";
    }
    const envInterval = process.env.CHOKIDAR_INTERVAL;
    if (envInterval !== void 0)
      opts.pollingInterval = Number(envInterval);
    opts.interval = opts.pollingInterval;
    opts.binaryInterval = opts.pollingBinaryInterval;
    opts.usePolling = opts.backend === "polling";
    opts.backendCapabilities = selectBackend(opts);
    opts.backendStrategy = opts.backendCapabilities.kind;
    if (_opts.atomic === void 0)
      opts.atomic = !opts.usePolling;
    validateOptions(opts);
    this.options = opts;
    this.lifecycle = new LifecycleScope(() => {
      if (this.#readyPending)
        this.queueReady();
    }, (error) => {
      if (!this.closed)
        this.handleError(error instanceof Error ? error : new Error(String(error)));
    });
    this.tree = new TreeState(() => !this.options.backendCapabilities.polling);
    this.reconciliation = new ReconciliationQueue(this.lifecycle);
    this.events = new EventPolicy({
      options: this.options,
      scheduler: this.scheduler,
      lifecycle: this.lifecycle,
      isClosed: () => this.closed,
      capturePathGeneration: () => this.capturePathGeneration(),
      isPathGenerationActive: (path, generation) => this.isPathGenerationActive(path, generation),
      isReady: () => this.readyEmitted,
      remove: (directory, item) => this.removePath(directory, item),
      handleError: (error) => this.handleError(error),
      publish: (event, args) => this.emitWithAll(event, args)
    });
    this.handler = new ObservationEngine(this);
    Object.freeze(opts);
  }
  addIgnoredPath(matcher) {
    matcher = this.ignoredMatcher(matcher);
    if (isMatcherObject(matcher)) {
      for (const ignored of this.#ignoredPaths) {
        if (isMatcherObject(ignored) && ignored.path === matcher.path && ignored.recursive === matcher.recursive) {
          return;
        }
      }
    }
    this.#ignoredPaths.add(matcher);
    this.#unwatchIgnored = void 0;
  }
  removeIgnoredPath(matcher) {
    matcher = this.ignoredMatcher(matcher);
    this.#ignoredPaths.delete(matcher);
    if (typeof matcher === "string") {
      for (const ignored of this.#ignoredPaths) {
        if (isMatcherObject(ignored) && ignored.path === matcher) {
          this.#ignoredPaths.delete(ignored);
        }
      }
    }
    this.#unwatchIgnored = void 0;
  }
  ignoredMatcher(matcher) {
    if (typeof matcher === "string")
      return logicalPathKey(matcher);
    if (isMatcherObject(matcher)) {
      return { path: logicalPathKey(matcher.path), recursive: matcher.recursive };
    }
    return matcher;
  }
  /** @internal */
  capturePathGeneration() {
    return this.#pathMutation;
  }
  invalidatePath(path) {
    this.#pathBarriers.set(logicalPathKey(path), ++this.#pathMutation);
  }
  /** @internal */
  isPathGenerationActive(path, generation) {
    if (this.lifecycle.state !== "OPEN")
      return false;
    if (this.#pathBarriers.size === 0)
      return true;
    const logicalKey = logicalPathKey(path);
    for (const [barrier, barrierGeneration] of this.#pathBarriers) {
      if (barrierGeneration <= generation)
        continue;
      if (isSameOrInside(barrier, logicalKey))
        return false;
    }
    return true;
  }
  queueReady() {
    if (this.closed || this.readyEmitted)
      return;
    this.#readyPending = true;
    if (this.lifecycle.tasks.size > 0 || this.#readyScheduled)
      return;
    this.#readyScheduled = true;
    process.nextTick(() => {
      this.#readyScheduled = false;
      if (this.closed || this.readyEmitted || this.lifecycle.tasks.size > 0)
        return;
      this.#readyPending = false;
      this.readyEmitted = true;
      this.emit(EVENTS2.READY);
    });
  }
  // Public methods
  /**
   * Adds paths to be watched on an existing FSWatcher instance.
   * @param paths_ file or file list
   */
  add(paths_) {
    if (this.closed) {
      throw new Error("Cannot add paths after FSWatcher.close() has been called");
    }
    const { cwd } = this.options;
    let paths = unifyPaths(paths_);
    if (cwd) {
      paths = paths.map((path) => {
        const absPath = getAbsolutePath(path, cwd);
        return absPath;
      });
    }
    paths.forEach((path) => {
      this.removeIgnoredPath(path);
      this.addRootAncestors(path);
    });
    if (!this.readyEmitted)
      this.#readyPending = true;
    const addTask = Promise.all(paths.map(async (path) => {
      const key = logicalPathKey(path);
      if (this.lifecycle.closers.has(key) || this.#pendingAdds.has(key))
        return;
      const pendingToken = Symbol(key);
      const pathGeneration = this.capturePathGeneration();
      this.#pendingAdds.set(key, pendingToken);
      try {
        await this.handler.addRoot(path, true, pathGeneration);
      } finally {
        if (this.#pendingAdds.get(key) === pendingToken)
          this.#pendingAdds.delete(key);
      }
    }));
    this.lifecycle.track(addTask);
    if (!this.readyEmitted)
      this.queueReady();
    return this;
  }
  /**
   * Close watchers or start ignoring events from specified paths.
   */
  unwatch(paths_) {
    if (this.closed)
      return this;
    let paths = unifyPaths(paths_);
    const { cwd } = this.options;
    if (cwd)
      paths = paths.map((path) => getAbsolutePath(path, cwd));
    paths.forEach((path) => {
      const key = logicalPathKey(path);
      const isDirectory = this.tree.watched.has(key);
      this.invalidatePath(key);
      this.removeRootAncestors(key);
      this.#pendingAdds.delete(key);
      this.events.cancelPath(key);
      this.closePath(key, isDirectory);
      this.addIgnoredPath(key);
      if (isDirectory) {
        this.addIgnoredPath({
          path: key,
          recursive: true
        });
      }
      this.#unwatchIgnored = void 0;
    });
    return this;
  }
  /**
   * Close watchers and remove all listeners from watched paths.
   */
  close() {
    if (this.#closePromise) {
      return this.#closePromise;
    }
    const closers = this.lifecycle.beginClose();
    this.removeAllListeners();
    this.events.close();
    this.#pendingAdds.clear();
    this.#roots.clear();
    this.#rootAncestors.clear();
    this.streams.forEach((stream) => stream.destroy());
    this.#userIgnored = void 0;
    this.#unwatchIgnored = void 0;
    this.readyEmitted = false;
    this.tree.dispose();
    this.#pathBarriers.clear();
    this.streams.clear();
    this.reconciliation.clear();
    this.#realDirs.clear();
    this.#closePromise = (async () => {
      const closerResults = await Promise.allSettled(closers);
      await this.lifecycle.drain();
      this.lifecycle.finishClose();
      const failed2 = closerResults.find((result) => result.status === "rejected");
      if (failed2)
        throw failed2.reason;
    })();
    return this.#closePromise;
  }
  /**
   * Expose list of watched paths. The result has a null prototype, so a
   * directory named `__proto__` is an ordinary own key.
   */
  getWatched() {
    const watchList = /* @__PURE__ */ Object.create(null);
    this.tree.watched.forEach((entry) => {
      const dir = entry.path;
      const key = this.options.cwd ? sp6.relative(this.options.cwd, dir) : dir;
      const index = key || ".";
      watchList[index] = entry.getChildren().sort();
    });
    return watchList;
  }
  /** @internal */
  emitRaw(...args) {
    if (!this.closed)
      this.emit(EVENTS2.RAW, ...args);
  }
  emitWithAll(event, args) {
    this.emit(event, ...args);
    if (event !== EVENTS2.ERROR)
      this.emit(EVENTS2.ALL, event, ...args);
  }
  // Common helpers
  // --------------
  /**
   * Normalize and emit events.
   * Calling emitEvent DOES NOT MEAN emit() would be called!
   * @param event Type of event
   * @param path File or directory path
   * @param stats arguments to be passed with event
   * @internal
   */
  async emitEvent(event, path, stats) {
    if (this.closed)
      return;
    await this.events.emit(event, path, stats);
  }
  /**
   * Common handler for backend and reconciliation failures.
   * @internal
   */
  handleError(error) {
    if (this.closed)
      return;
    const normalized = error instanceof Error ? error : new Error(String(error));
    if (!isMissingError(normalized) && (!this.options.ignorePermissionErrors || !isPermissionError(normalized))) {
      this.emit(EVENTS2.ERROR, normalized);
    }
  }
  /**
   * Determines whether user has asked to ignore this path.
   * @internal
   */
  isIgnored(path, stats) {
    if (this.options.atomic && DOT_RE.test(path))
      return true;
    if (!this.#userIgnored) {
      const { cwd } = this.options;
      const ign = this.options.ignored;
      const ignored = (ign || []).map((matcher) => normalizeMatcher(matcher, cwd));
      const direct = compileMatchers(ignored);
      const pathMatchers = ignored.filter((matcher) => typeof matcher === "string" || isMatcherObject(matcher));
      const canonical = compileMatchers(pathMatchers);
      this.#userIgnored = (candidate, candidateStats) => {
        if (direct(candidate, candidateStats))
          return true;
        if (isWindows || pathMatchers.length === 0)
          return false;
        const absoluteCandidate = sp6.resolve(candidate);
        let realPath;
        if (candidateStats?.isDirectory()) {
          realPath = this.realDirectory(absoluteCandidate);
        } else {
          const realDir = this.realDirectory(sp6.dirname(absoluteCandidate));
          if (realDir !== void 0)
            realPath = sp6.join(realDir, sp6.basename(absoluteCandidate));
        }
        return realPath !== void 0 && realPath !== absoluteCandidate && canonical(realPath, candidateStats);
      };
    }
    if (this.#userIgnored(path, stats) && !this.isRootAncestor(path, stats))
      return true;
    if (this.#ignoredPaths.size === 0)
      return false;
    if (!this.#unwatchIgnored) {
      this.#unwatchIgnored = compileMatchers([...this.#ignoredPaths]);
    }
    return this.#unwatchIgnored(logicalPathKey(path), stats);
  }
  isRootAncestor(path, stats) {
    if (stats?.isFile())
      return false;
    return this.#rootAncestors.has(logicalPathKey(path));
  }
  /** Records every directory above a requested root; refcounted across roots. */
  addRootAncestors(path) {
    const key = logicalPathKey(path);
    if (this.#roots.has(key))
      return;
    this.#roots.add(key);
    for (const ancestor of ancestorKeys(path)) {
      this.#rootAncestors.set(ancestor, (this.#rootAncestors.get(ancestor) ?? 0) + 1);
    }
  }
  removeRootAncestors(path) {
    if (!this.#roots.delete(logicalPathKey(path)))
      return;
    for (const ancestor of ancestorKeys(path)) {
      const count2 = (this.#rootAncestors.get(ancestor) ?? 1) - 1;
      if (count2 > 0)
        this.#rootAncestors.set(ancestor, count2);
      else
        this.#rootAncestors.delete(ancestor);
    }
  }
  realDirectory(directory) {
    const key = logicalPathKey(directory);
    if (this.#realDirs.has(key))
      return this.#realDirs.get(key);
    let realPath;
    try {
      realPath = import_node_fs20.realpathSync.native(directory);
    } catch {
    }
    this.#realDirs.set(key, realPath);
    return realPath;
  }
  /** @internal */
  isUnwatched(path) {
    if (this.#ignoredPaths.size === 0)
      return false;
    if (!this.#unwatchIgnored) {
      this.#unwatchIgnored = compileMatchers([...this.#ignoredPaths]);
    }
    return this.#unwatchIgnored(logicalPathKey(path));
  }
  /**
   * Provides a set of common helpers and properties relating to symlink handling.
   * @param path file or directory pattern being watched
   * @internal
   */
  createHelper(path) {
    return new WatchHelper(path, this.options.followSymlinks, {
      capturePathGeneration: () => this.capturePathGeneration(),
      isntIgnored: (candidate, stats) => !this.isIgnored(candidate, stats)
    });
  }
  removeTreeItem(directory, item) {
    const entry = this.tree.peekDirectory(directory);
    if (!entry?.remove(item))
      return;
    const path = entry.path;
    const generation = this.lifecycle.generation;
    this.lifecycle.track((async () => {
      try {
        await (0, import_promises5.readdir)(path);
      } catch (error) {
        if (isMissingError(error) && this.lifecycle.isActive(generation)) {
          this.removePath(sp6.dirname(path), sp6.basename(path));
        }
      }
    })());
  }
  // File helpers
  // ------------
  /**
   * Handles emitting unlink events for
   * files and directories, and via recursion, for
   * files and directories within directories that are unlinked
   * @param directory within which the following item is located
   * @param item      base path of item/directory
   * @internal
   */
  removePath(directory, item, isDirectory) {
    const path = sp6.join(directory, item);
    const logicalKey = logicalPathKey(path);
    isDirectory = isDirectory != null ? isDirectory : this.tree.watched.has(logicalKey);
    const nestedDirectoryChildren = this.tree.peekDirectory(path)?.getChildren() ?? [];
    for (const nested of nestedDirectoryChildren)
      this.removePath(path, nested);
    const wasTracked = this.tree.peekDirectory(directory)?.has(item) ?? false;
    const hadClosers = this.lifecycle.closers.has(logicalKey);
    this.removeTreeItem(directory, item);
    if (this.tree.symlinkPaths.has(logicalKey)) {
      this.tree.symlinkPaths.delete(logicalKey);
    }
    const pendingWrite = this.events.pendingWrites.get(logicalKey);
    let suppressEvent = false;
    if (this.options.awaitWriteFinish && pendingWrite) {
      const event = pendingWrite.cancelWait();
      suppressEvent = event === EVENTS2.ADD;
    }
    this.tree.watched.delete(logicalKey);
    this.tree.observed.delete(logicalKey);
    const eventName = isDirectory ? EVENTS2.UNLINK_DIR : EVENTS2.UNLINK;
    if (wasTracked && !suppressEvent && !this.isIgnored(path))
      this.emitEvent(eventName, path);
    this.closePath(path);
    if ((wasTracked || hadClosers) && this.#roots.has(logicalKey))
      this.rewatchMissingPath(path);
  }
  /**
   * Replaces every watch keyed at `path` with a wait from its nearest existing
   * ancestor, so the path is reported again when it reappears.
   * @internal
   */
  rewatchMissingPath(path) {
    if (this.closed || this.isUnwatched(path))
      return;
    this.closePath(path);
    this.lifecycle.track(this.handler.addRoot(path, false, this.capturePathGeneration()));
  }
  /**
   * Closes all watchers for a path
   * @internal
   */
  closePath(path, recursive = false) {
    const logicalKey = logicalPathKey(path);
    const contains = (candidate) => {
      if (candidate === logicalKey)
        return true;
      if (!recursive)
        return false;
      return isStrictlyInside(logicalKey, candidate);
    };
    [...this.lifecycle.closers.keys()].filter(contains).forEach((key) => this.closeFile(key));
    if (this.#realDirs.delete(logicalKey) || recursive) {
      const prefix = logicalKey.endsWith("/") ? logicalKey : `${logicalKey}/`;
      for (const key of this.#realDirs.keys()) {
        if (key.startsWith(prefix))
          this.#realDirs.delete(key);
      }
    }
    if (recursive) {
      for (const [key, entry] of this.tree.watched) {
        if (!contains(key))
          continue;
        entry.dispose();
        this.tree.watched.delete(key);
      }
      for (const key of this.tree.observed.keys()) {
        if (contains(key))
          this.tree.observed.delete(key);
      }
      for (const key of this.tree.symlinkPaths.keys()) {
        if (contains(key))
          this.tree.symlinkPaths.delete(key);
      }
      this.events.cancelWhere(contains);
      this.reconciliation.forgetPending((scope, candidate) => contains(scope) || contains(candidate));
      for (const key of this.#pendingAdds.keys()) {
        if (contains(key))
          this.#pendingAdds.delete(key);
      }
    }
    const dir = sp6.dirname(logicalKey);
    this.removeTreeItem(dir, sp6.basename(logicalKey));
  }
  /**
   * Closes only file-specific watchers
   */
  closeFile(path) {
    const key = logicalPathKey(path);
    const closers = this.lifecycle.takeClosers(key);
    if (closers.length === 0)
      return;
    closers.forEach((closer) => {
      try {
        const result = closer();
        if (result instanceof Promise)
          this.lifecycle.track(result);
      } catch (error) {
        this.lifecycle.track(Promise.reject(error));
      }
    });
  }
  /** @internal */
  addPathCloser(path, closer) {
    if (!closer)
      return;
    if (this.closed || this.isUnwatched(path)) {
      try {
        const result = closer();
        if (result instanceof Promise)
          this.lifecycle.track(result);
      } catch (error) {
        this.lifecycle.track(Promise.reject(error));
      }
      return;
    }
    const key = logicalPathKey(path);
    this.lifecycle.addCloser(key, closer);
  }
  /** @internal */
  createScanStream(root, opts) {
    if (this.closed)
      return;
    const options = { type: EVENTS2.ALL, alwaysStat: true, lstat: true, depth: 0, ...opts };
    const stream = readdirp(root, options);
    this.streams.add(stream);
    const finalize = () => this.streams.delete(stream);
    stream.once("close", finalize);
    stream.once("end", finalize);
    stream.once(EVENTS2.ERROR, finalize);
    return stream;
  }
};
function watch(paths, options = {}) {
  const watcher = new FSWatcher(options);
  watcher.add(paths);
  return watcher;
}

// src/runtime/file-watcher.ts
var FileWatcher = class {
  #loop;
  #watcher;
  #watched = "";
  constructor(loop) {
    this.#loop = loop;
  }
  /** Watches these paths from now on. */
  watch(paths) {
    if (paths.join() === this.#watched) return;
    this.#watched = paths.join();
    void this.#watcher?.close();
    this.#watcher = watch(paths, { ignoreInitial: true, depth: 0 }).on("raw", this.#loop.wake).on("ready", this.#loop.wake).on("error", (error) => this.#loop.errors.report("watch", error));
  }
  async close() {
    await this.#watcher?.close();
  }
};

// src/runtime/worth-watching.ts
function isWorthWatching({ state, clock, record: record2, settings }, canSend) {
  if (state.phase.type === "waiting") return canSend;
  if (nextTickAtMs(state) !== null || canSend && isRevivable(state)) return true;
  return state.turn !== null && clock.now() - record2.updatedAtMs < settings["watcher.idleExitHours"] * HOUR_MS;
}

// src/core/policy/reconcile.ts
var RESTART_PAUSES_MS = [0, 5, 20, 60, 180].map((seconds) => seconds * SECOND_MS);
var HEALTHY_MS = 10 * MINUTE_MS;
var wasMidTurn = (state) => !!state.turn?.by && !pendingWait(state);

// src/hosts/claude/cut-off.ts
function hasUnendedTurn(record2) {
  const memory = claudeMemoryOf(record2);
  if (!memory || memory.headless || !wasMidTurn(record2.policy)) return false;
  const ends = ["prompt", "interrupt", "failure", "turn-end"];
  return ![...entriesFrom(memory.transcriptPath, memory.readBytes)].some(
    ({ entry }) => entry && (entry.type === "reply" ? entry.final : ends.includes(entry.type))
  );
}

// src/hosts/claude/reopen/background.ts
var import_node_events3 = require("node:events");
var import_node_fs21 = require("node:fs");
var import_consumers2 = require("node:stream/consumers");
var OF_THE_PARENT = /^(CLAUDECODE|CLAUDE_(PID|EFFORT|PROJECT_DIR|JOB_DIR|PLUGIN_\w+)|CLAUDE_CODE_(ENTRYPOINT|SESSION_(ID|ATTENDED)|(MESSAGING|CHILD|LAUNCHED|STARTER)_\w+)|AUTO_CONTINUE_FOLLOWED_SESSION|TMUX(_PANE)?)$/;
var COLLECT_MS = 20 * SECOND_MS;
var ofMainAgent = { isSidechain: optional(literal(false)) };
var ModeSchema = object({ ...ofMainAgent, permissionMode: string() });
var PlanSchema = object({ ...ofMainAgent, attachment: object({ type: literal("plan_mode") }) });
var ModelSchema = object({ ...ofMainAgent, attachment: object({ identity: object({ modelId: string() }) }) });
function modeIn(line) {
  if (findInLines([line], '"plan_mode"', PlanSchema)) return "plan";
  return findInLines([line], '"permissionMode"', ModeSchema)?.permissionMode ?? null;
}
var ModelCommandSchema = object({
  type: literal("user"),
  message: object({ content: pipe(string(), startsWith("<command-name>/model<")) })
});
function chosenModel(transcriptPath) {
  let switched = false;
  for (const line of linesFromEnd(transcriptPath)) {
    const type = parseEntry(line)?.type;
    if (type === "prompt" || switched && type === "model-switched") break;
    switched ||= type === "model-switched";
    const command = switched && findInLines([line], "<command-name>/model<", ModelCommandSchema)?.message.content;
    if (command) return /<command-args>(.*)<\/command-args>/.exec(command)?.[1]?.trim() ?? "";
  }
  return switched ? "" : void 0;
}
function readTerms(transcriptPath) {
  const mode = findLastLine(transcriptPath, modeIn);
  const used = findInLines(linesFromEnd(transcriptPath), '"modelId"', ModelSchema);
  if (!mode || !used) throw new NotReopened("reopen-unknown", mode ? "model" : "permission mode");
  const model = chosenModel(transcriptPath) ?? used.attachment.identity.modelId;
  if (!model) throw new NotReopened("reopen-changed", "model");
  return { mode, model };
}
async function runClaude({ program, cwd, path }, args) {
  if (path) process.env.PATH = path;
  const env = Object.fromEntries(Object.entries(helperEnv()).filter(([name]) => !OF_THE_PARENT.test(name)));
  const command = [findProgram("claude") ?? program, ...args];
  const child = startProgram(command, { cwd, env, stdio: ["ignore", "pipe", "ignore"], timeout: MINUTE_MS });
  const [printed, [code]] = await Promise.all([(0, import_consumers2.text)(child.stdout), (0, import_node_events3.once)(child, "exit")]);
  return code === 0 ? printed : null;
}
async function openInBackground(id, launch, terms) {
  const options = backgroundOptions(launch);
  if (!options) throw new NotReopened("reopen-unknown", "command line");
  if (!await runClaude(launch, ["auth", "status"])) throw new NotReopened("reopen-variable", "not signed in");
  await eventually(() => isAlive(launch.pid) || !(0, import_node_fs21.existsSync)(`/proc/${launch.pid}`), COLLECT_MS);
  if (processWith(id)) return false;
  const args = ["--bg", "--resume", id, ...options, "--permission-mode", terms.mode, "--model", terms.model];
  const printed = await runClaude(launch, args);
  if (printed === null) throw new Error("claude --bg --resume failed");
  const started = /claude stop ([\da-f]{8})/.exec(printed)?.[1];
  if (!started || id.startsWith(started)) return true;
  await stopBackground(started, launch);
  throw new Error("Claude Code took the conversation for open, and started a copy");
}
var stopBackground = async (id, launch) => await runClaude(launch, ["stop", id.slice(0, 8)]) !== null;

// src/hosts/claude/reopen/reopener.ts
var TAKEOVER_MS = MINUTE_MS;
async function* checkLaunch(task, hostPid2) {
  const { launch, background } = task.memory;
  const host = processOf(hostPid2);
  if (!host) return;
  yield { record: { hostAbsent: void 0 } };
  if (launch?.pid === hostPid2) return;
  if (!launch || !background || !isOurBackground(background, hostPid2)) {
    yield { memory: { launch: await noteLaunch(hostPid2), background: void 0 } };
    return;
  }
  const detail = host.cwd === launch.cwd ? changedVariables(launch.variables, providerVariables()).join(", ") : "folder";
  if (!detail) yield { memory: { launch: { ...launch, pid: hostPid2 }, background: { ...background, pid: hostPid2 } } };
  else if (!pendingWait(task.state)?.notReopened)
    yield {
      events: [{ type: "not-reopened", reason: detail === "folder" ? "reopen-changed" : "reopen-variable", detail }]
    };
}
function* checkClosed(task) {
  const { background, launch } = task.memory;
  const isOpen = processWith(task.id) !== void 0;
  yield { record: { hostAbsent: !isOpen || void 0 }, memory: { ended: void 0 } };
  if (!isOpen && isPluginOff(launch)) yield { events: [{ type: "closed", cause: "plugin-off" }] };
  const isOpening = background && background.turnId === pendingWait(task.state)?.turnId;
  if (isOpening && Math.abs(task.clock.now() - background.atMs) > TAKEOVER_MS) {
    const detail = "the plugin did not start in the background session";
    yield { events: [{ type: "not-reopened", reason: "reopen-failed", detail }] };
  }
}
async function* reopen(task, { turnId }) {
  const { launch, background, transcriptPath } = task.memory;
  if (background?.turnId === turnId) return;
  if (!launch) throw new NotReopened("reopen-unknown", "command line");
  const terms = readTerms(transcriptPath);
  yield { memory: { background: { turnId, atMs: task.clock.now(), mode: terms.mode } } };
  if (await openInBackground(task.id, launch, terms)) task.log({ event: "reopened" });
}

// src/hosts/claude/transcript/command.ts
var CommandSchema2 = object({
  isSidechain: optional(literal(false)),
  attachment: object({
    type: literal("command_permissions"),
    model: lenient(string()),
    allowedTools: optional(array(string()), []),
    disallowedTools: optional(array(string()), [])
  })
});
var commandSettingsIn = (line) => findInLines([line], '"command_permissions"', CommandSchema2)?.attachment;
function promptTimeOf(line) {
  const entry = /"(origin|turnOrigin)":/.test(line) ? parseEntry(line) : null;
  return entry?.type === "prompt" ? entry.atMs : void 0;
}
function hasCommandSettings(path, failedAtMs) {
  let found = false;
  for (const { text: text4 } of new LineReader(path, offsetBefore(path, failedAtMs, promptTimeOf)).read()) {
    const promptAtMs = promptTimeOf(text4 ?? "");
    if (promptAtMs !== void 0 && promptAtMs >= failedAtMs) break;
    if (promptAtMs !== void 0) found = false;
    const set = commandSettingsIn(text4 ?? "");
    if (set?.model || set?.allowedTools.length || set?.disallowedTools.length) found = true;
  }
  return found;
}

// src/hosts/claude/transcript/reader.ts
var NO_LAST_REPLY = { emptyReply: void 0, falseEnding: void 0 };
function failed(state, turnId, atMs, seen, context) {
  const { path, inRun, sinceMs = 0 } = context;
  const stale = atMs < sinceMs;
  const pluginMayContinue = !stale && !inRun && !state.headless && !["needs-person", "permanent"].includes(seen.type);
  const losesSettings = pluginMayContinue && hasCommandSettings(path, atMs);
  const failure = losesSettings ? { type: "needs-person", cause: "command-settings" } : seen;
  return { change: { ...NO_LAST_REPLY, turn: null }, events: [{ type: "turn-failed", turnId, atMs, failure, stale }] };
}
var failureOfOpenTurn = (state, path, atMs) => state.emptyReply ? { type: "empty-reply" } : failureAtEnd(path, atMs, state.falseEnding);
function readReply({ turn, replyId }, { id, final, falseEnding: falseEnding2, atMs }) {
  const change = { replyId: id, emptyReply: void 0, falseEnding: falseEnding2 };
  if (!turn && id === replyId) return { change };
  const started = turn ? [] : [{ type: "turn-started", by: "host" }];
  return {
    change: { ...change, turn: final ? null : turn ?? { by: "host" } },
    events: [...started, final ? { type: "turn-succeeded", atMs } : { type: "progress" }]
  };
}
function readEntry(state, entry, context) {
  const { path, policy } = context;
  const { atMs } = entry;
  switch (entry.type) {
    case "prompt": {
      const { headless } = entry;
      const by = context.inRun ? "user" : entry.by;
      return { change: { ...NO_LAST_REPLY, headless, turn: { by } }, events: [{ type: "turn-started", by }] };
    }
    case "reply":
      return readReply(state, entry);
    case "interrupt":
      return { change: { turn: null }, events: [{ type: "turn-interrupted" }] };
    case "failure":
      return failed(state, entry.id, atMs, entry.failure, context);
    case "empty-reply":
      return { change: { emptyReply: true } };
    case "turn-end": {
      if (!state.turn?.by) return {};
      const failure = failureOfOpenTurn(state, path, atMs);
      if (failure) return failed(state, entry.id, atMs, failure, context);
      return { change: { turn: null }, events: [{ type: "turn-succeeded", atMs }] };
    }
    case "compact-failed": {
      if (pendingWait(policy) || isRevivable(policy)) return {};
      const failure = { type: "needs-person", cause: entry.type };
      return { events: [{ type: "turn-failed", turnId: entry.id, atMs, failure }] };
    }
    case "compacted":
      return policy.failure?.cause === "compact-failed" ? { events: [{ type: "moved-on", cause: "newer-turn" }] } : {};
    case "model-switched":
      return { events: [{ type: "model-switched" }] };
    default:
      return {};
  }
}
var CLAUDE_READER = {
  initial: { turn: null, replyId: null, standing: "free" },
  parse: (line, path) => entryOf(path, line),
  read(before, entry, context) {
    const { change, events = [] } = readEntry(before, entry, context);
    const standing = standingAfter(before.standing, entry);
    return {
      state: { ...before, ...change, standing, model: activityAfter(before.model, entry) },
      events: standing === "barred" ? [...events, { type: "user-cancelled" }] : events
    };
  },
  modelWaitStamp: ({ model }, nowMs) => modelWaitStamp(model, nowMs),
  // `claude -p` writes no `turn-end`, so its exit takes the place of one.
  failureAtExit(state, code, { path, inRun }) {
    const atMs = state.model?.signAtMs;
    if (!(inRun || state.headless) || atMs === void 0 || code !== 0 && !state.emptyReply) return null;
    const failure = failureOfOpenTurn(state, path, atMs);
    return failure && { type: "turn-failed", turnId: `exit-${atMs}`, atMs, failure };
  }
};

// src/hosts/claude/session/follow.ts
var BUILT_IN_MARGIN_MS = MINUTE_MS;
function queuedAfter(before, entry, events) {
  if (entry.type === "reply" && events.length > 0) return 0;
  if (entry.type !== "prompt") return before;
  return entry.by === "user" ? 0 : before + (entry.by === "queue" ? 1 : 0);
}
function readEntry2(task, entry, sinceMs) {
  const { memory: before, state: policy } = task;
  const context = { path: before.transcriptPath, policy, sinceMs };
  const { state, events } = CLAUDE_READER.read({ ...before, turn: policy.turn }, entry, context);
  const { turn: _, ...memory } = state;
  if (entry.type === "built-in-armed" || entry.type === "built-in-chosen")
    return { events, memory: { ...memory, builtInResetAtMs: policy.failure?.reset?.atMs } };
  const [first, ...rest] = events;
  if (first?.type !== "turn-failed" || entry.type === "compact-failed")
    return { events, memory, record: { queued: queuedAfter(task.record.queued, entry, events) } };
  const isOthers = before.headless && !first.stale || liveOwner(taskDir(runsOf(CLAUDE), task.id));
  return {
    events: isOthers ? [{ type: "turn-skipped", movedOn: true }, ...rest] : events,
    memory: { ...memory, failedAtMs: entry.atMs }
  };
}
function builtInWait({ state, memory }) {
  const resetAtMs = state.failure?.reset?.atMs;
  const waits = resetAtMs !== void 0 && resetAtMs === memory.builtInResetAtMs && memory.standing === "shared";
  return waits ? [{ type: "agent-waits", untilMs: resetAtMs + BUILT_IN_MARGIN_MS }] : [];
}
function* followTranscript(task, sinceMs) {
  const { transcriptPath: path, readBytes } = task.memory;
  const size = sizeOf(path);
  if (size === readBytes) return;
  if (size < readBytes) {
    yield { events: [{ type: "moved-on", cause: "edited" }], memory: { readBytes: size } };
    return;
  }
  for (const { entry, end } of entriesFrom(path, readBytes || lastWorkOffset(path, sinceMs))) {
    const update = entry ? readEntry2(task, entry, sinceMs) : {};
    yield { ...update, memory: { ...update.memory, readBytes: end } };
    const failed2 = update.events?.some(({ type }) => type === "turn-failed");
    if (failed2 && pendingWait(task.state)) yield { memory: { armedForMs: task.memory.failedAtMs } };
    if (entry) yield { events: builtInWait(task) };
  }
}

// src/hosts/claude/session/model-wait.ts
var import_node_path37 = require("node:path");

// src/guard/held-tasks.ts
var import_node_path35 = require("node:path");

// src/guard/cancelled-turns.ts
var KEEP_MS = 30 * DAY_MS;

// src/guard/held-tasks.ts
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
var holdsDir = (guard) => (0, import_node_path35.join)(guard.dataDir(), "holds");
var storedHolds = (guard) => listDir(holdsDir(guard)).filter((name) => name.endsWith(".json")).map((name) => (0, import_node_path35.join)(holdsDir(guard), name)).map((path) => ({ path, hold: readStored(path, HoldSchema) }));
var isLive = (hold, nowMs) => hold !== null && nowMs - hold.renewedAtMs < HOLD_STALE_MS && isAlive(hold.pid);
var liveHolds = (guard, nowMs) => storedHolds(guard).map(({ hold }) => hold).filter((hold) => isLive(hold, nowMs)).sort((a, b) => a.sinceMs - b.sinceMs);
var isHeld = (guard, taskId, nowMs) => liveHolds(guard, nowMs).some((hold) => hold.taskId === taskId);

// src/hosts/claude/guard/paths.ts
var import_node_path36 = require("node:path");
var GUARDED_CLAUDE = {
  agent: CLAUDE,
  dataDir: () => (0, import_node_path36.join)(claudeHome(), "plugin-data", GUARD_PLUGIN),
  polled: false
};

// src/hosts/claude/module/protocol.ts
var HelloSchema = object({
  type: literal("hello"),
  tasksDir: string(),
  commandDescription: string(),
  menuHint: string(),
  answered: string(),
  unwatched: string(),
  staleContinuation: string(),
  unfinishedWork: string()
});
var ViewSchema = object({
  type: literal("view"),
  /** The line under the prompt. Null when nothing waits. */
  status: nullable(string()),
  /** The last failure that has been decided on, and whether it armed a wait. */
  failedAtMs: number(),
  armed: optional(boolean()),
  /** Why the task is dead, if it is. */
  stop: optional(object({ atMs: number(), text: string() }))
});
var MessageSchema = variant("type", [
  HelloSchema,
  ViewSchema,
  object({ type: literal("send"), text: string() }),
  object({ type: literal("interrupt") })
]);
var STREAMED_FILE = "streamed";
var FOLLOWED_ENV = "AUTO_CONTINUE_FOLLOWED_SESSION";

// src/hosts/claude/session/model-wait.ts
function modelWaitOf(task, interrupt2) {
  const stamp = task.state.turn?.by ? modelWaitStamp(task.memory.model, task.clock.now()) : null;
  if (stamp === null || isHeld(GUARDED_CLAUDE, task.id, task.clock.now())) return null;
  return { stamp: `${stamp}:${fileStamp((0, import_node_path37.join)(task.dir, STREAMED_FILE))}`, interrupt: interrupt2 };
}

// src/hosts/claude/session/session.ts
var SKIPPED = { type: "turn-skipped" };
var MODE_CHANGED = { type: "not-reopened", reason: "reopen-changed", detail: "permission mode" };
var CUT_OFF = { type: "turn-cut-off" };
var CONFIRM_MS = MINUTE_MS;
var RECORD_LAG_MS = 10 * SECOND_MS;
var claudeSession = (conversation, route) => ({
  memorySchema: ClaudeMemorySchema,
  newMemory: () => newClaudeMemory(conversation.transcriptPath ?? ""),
  open: (task, loop) => new ClaudeSession(task, loop, conversation, route)
});
var ClaudeSession = class {
  watchesInbox = true;
  #task;
  #conversation;
  #route;
  #files;
  /** A failure from before this starts nothing. */
  #sinceMs;
  /** Until then, the record of the failure that we were started for may be yet to come, or a queued turn. */
  #stayUntilMs;
  #sent = false;
  constructor(task, loop, conversation, route) {
    const { clock } = task;
    const calledAtMs = conversation.failedAtMs ?? conversation.turnAtMs;
    this.#task = task;
    this.#conversation = conversation;
    this.#route = route;
    this.#files = new FileWatcher(loop);
    const newsAtMs = calledAtMs ?? (route.role === "record" && task.state.turn ? clock.now() : void 0);
    this.#sinceMs = newsAtMs === void 0 ? conversation.askedAtMs ?? clock.now() : newsAtMs - RECORD_LAG_MS;
    this.#stayUntilMs = conversation.failedAtMs === void 0 ? 0 : clock.now() + RECORD_LAG_MS;
    task.log({ event: "watching", route: route.role });
  }
  *read(messages) {
    const task = this.#task;
    yield { memory: { transcriptPath: this.#conversation.transcriptPath || task.memory.transcriptPath } };
    if (isCancelled(task.state)) yield { memory: { standing: "barred" } };
    const { launch } = task.memory;
    if (this.#conversation.reopened && launch && !isAlive(launch.pid) && hasUnendedTurn(task.record))
      yield { events: [CUT_OFF] };
    yield* followTranscript(task, this.#sinceMs);
    for (const body of messages) {
      if (is(EndedSchema, body)) yield { memory: { ended: parse(ClaudeMemorySchema.entries.ended, body) } };
      if (is(DroppedSchema, body) && task.isSending(body.turnId))
        yield { events: [{ type: "withdrawn" }, ...body.modeChanged ? [MODE_CHANGED] : []] };
      const expectsInterrupt = task.state.interrupting || task.state.turn?.cancelled;
      if (is(InterruptedSchema, body) && expectsInterrupt) yield { events: [{ type: "turn-interrupted" }] };
    }
    const prompted = messages.some((body) => is(PromptedSchema, body));
    if (prompted && task.state.phase.type === "stopped") yield { events: [{ type: "moved-on", cause: "newer-turn" }] };
    yield { events: this.#endEvents() };
    if (this.#conversation.reopened) {
      const byUs = isOurBackground(task.memory.background, this.#route.hostPid);
      const hasFailedSince = task.memory.failedAtMs > this.#sinceMs;
      yield { events: byUs || hasFailedSince ? [] : [{ type: "reopened" }], memory: { ended: void 0 } };
      this.#conversation.reopened = false;
    }
    yield* this.#readHostStatus();
  }
  /** What the end of the conversation, or of its Claude Code, means. */
  #endEvents() {
    const { hostPid: hostPid2 } = this.#route;
    const ended = this.#ended();
    if (!ended) return hostPid2 && !isAlive(hostPid2) && hasUnendedTurn(this.#task.record) ? [CUT_OFF] : [];
    const { reason: cause, terminalLost } = ended;
    if (cause === "edited") return [{ type: "moved-on", cause }, SKIPPED];
    const cutOff = terminalLost && !this.#task.memory.background;
    return [{ type: "closed", cause, terminalLost }, cutOff ? CUT_OFF : SKIPPED];
  }
  /** The message that the conversation has ended, unless a later turn exists. */
  #ended() {
    const { ended, failedAtMs } = this.#task.memory;
    return ended && ended.atMs >= Math.max(failedAtMs, this.#conversation.turnAtMs ?? 0) ? ended : void 0;
  }
  /** What the transcript does not show: a permission prompt, a background agent, and a turn that Esc or a crash ended. */
  *#readHostStatus() {
    const task = this.#task;
    const { hostPid: hostPid2 } = this.#route;
    const host = hostPid2 ? readHostStatus(hostPid2, task.id) : null;
    if (!host) return;
    const { turn, phase } = task.state;
    const isWorking = host.status === "busy" || asksUser(host);
    if (isWorking && !turn && phase.type === "idle") yield { events: [{ type: "turn-opened" }] };
    this.#stayUntilMs = Math.max(this.#stayUntilMs, host.statusUpdatedAt + RECORD_LAG_MS);
    yield {
      events: [{ type: "approval", pending: asksUser(host, turn?.by ? task.memory.model?.signAtMs : void 0) }]
    };
    const isSettled = turn?.by === null || task.clock.now() - host.statusUpdatedAt >= RECORD_LAG_MS;
    if (turn && host.status === "idle" && isSettled) yield { events: [SKIPPED] };
  }
  modelWait() {
    return modelWaitOf(this.#task, this.#route.interrupt);
  }
  onCommand({ type }) {
    if (type === "cancel") return { memory: { standing: "barred" } };
    const { standing, background } = this.#task.memory;
    const opened = this.#task.record.hostAbsent ? void 0 : background;
    return { memory: { standing: standing === "barred" ? "shared" : standing, background: opened } };
  }
  checkPresence() {
    const { role, hostPid: hostPid2 } = this.#route;
    if (role === "standby") return checkClosed(this.#task);
    return hostPid2 && !this.#ended() ? checkLaunch(this.#task, hostPid2) : [];
  }
  #waitsToGoOn() {
    return pendingWait(this.#task.state) !== null && this.#task.reopens;
  }
  endReason() {
    const { role, hostPid: hostPid2, send: send2 } = this.#route;
    if (role === "record") return "recorded";
    if (role === "standby") return this.#waitsToGoOn() ? null : "host-gone";
    if (this.#sent && role === "rewake") return "sent";
    if (hostPid2 && !isAlive(hostPid2) && !hasUnendedTurn(this.#task.record)) return "host-gone";
    if (this.#task.clock.now() < this.#stayUntilMs) return null;
    if (this.#ended()) return "session-ended";
    return isWorthWatching(this.#task, send2 !== void 0) ? null : "idle";
  }
  async *prepare(wait) {
    if (this.#route.role === "standby" && this.#task.record.hostAbsent) yield* reopen(this.#task, wait);
    return this.#route.send ? "ready" : "busy";
  }
  async send({ wait, message: message2 }, commit) {
    if (!await commit(CONFIRM_MS)) return "called-off";
    this.#task.log({ event: "sent", route: this.#route.role, turnId: wait.turnId });
    this.#sent = true;
    this.#route.send?.(message2);
    return "sent";
  }
  afterStep(cannotStore) {
    if (!this.endReason()) this.#files.watch([inboxDir(this.#task.dir), this.#task.memory.transcriptPath]);
    this.#route.show?.(this.#task, cannotStore);
    if (this.#waitsToGoOn() && this.#route.role !== "standby") ensureStandby(this.#task.id, process.argv[1] ?? "");
  }
  changeStamp() {
    const { memory, clock } = this.#task;
    const { hostPid: hostPid2 } = this.#route;
    const host = hostPid2 && isAlive(hostPid2) && fileStamp(hostStatusPath(hostPid2));
    return `${sizeOf(memory.transcriptPath)}:${host}:${clock.now() < this.#stayUntilMs}`;
  }
  close() {
    return this.#files.close();
  }
};

// src/hosts/claude/session/watch.ts
var TAKES_BACK_FROM = {
  module: ["rewake", "follow", "standby"],
  rewake: ["follow", "standby"]
};
var hasRole = (owner, role) => owner?.build.startsWith(`${role}:`) ?? false;
var isHeldBy = (id, role) => hasRole(liveOwner(taskDir(CLAUDE, id)), role);
async function watch2(conversation, route, clock = systemClock) {
  const build = `${route.role}:${process.pid}:${clock.now()}`;
  const { id, cwd } = conversation;
  const options = { host: NAMING_CLAUDE, session: claudeSession(conversation, route), id, cwd, build, clock };
  const takesBack = () => (TAKES_BACK_FROM[route.role] ?? []).some((role) => hasRole(readOwner(taskDir(CLAUDE, id)), role));
  while (await runTask(options) === "replaced" && takesBack()) ;
}
var updateRecord = (conversation) => watch2(conversation, { role: "record" });

// src/hosts/claude/hooks/input.ts
var InputSchema = pipe(
  string(),
  parseJson(),
  object({
    session_id: pipe(string(), check(isSafeId)),
    transcript_path: optional(string()),
    cwd: optional(string()),
    agent_id: optional(string()),
    hook_event_name: optional(string()),
    prompt: optional(string(), ""),
    last_assistant_message: optional(string()),
    reason: optional(string()),
    permission_mode: optional(string()),
    failedAtMs: optional(number()),
    turnAtMs: optional(number()),
    askedAtMs: optional(number()),
    hostPid: optional(number()),
    restarted: optional(boolean()),
    endReason: optional(EndReasonSchema, "session-ended"),
    continuation: optional(picklist(CONTINUATIONS)),
    commandArgs: optional(string(), "")
  })
);
var hostPid = ({ hook_event_name }) => hook_event_name && Number(process.env.CLAUDE_PID) || process.ppid;
var conversationOf = (input) => ({
  id: input.session_id,
  cwd: input.cwd,
  transcriptPath: input.transcript_path,
  askedAtMs: input.askedAtMs ?? performance.timeOrigin
});

// src/hosts/claude/hooks/compaction.ts
var RECORD_LAG_MS2 = 1500;
async function noteCompaction(input) {
  const { session_id: id, transcript_path: path = "" } = input;
  await (0, import_promises6.setTimeout)(RECORD_LAG_MS2);
  const isNews2 = lastEntries(path).at(-1)?.type === "compact-failed" || storedState(id)?.failure?.cause === "compact-failed";
  if (isNews2 && !liveOwner(taskDir(CLAUDE, id))) await updateRecord(conversationOf(input));
}

// src/hosts/claude/hooks/end.ts
var import_node_fs22 = require("node:fs");

// src/hosts/claude/hooks/detach-job.ts
function detachJob(job2, input) {
  detachNode(
    __filename,
    [job2, JSON.stringify(input)],
    (error) => appendEvent(taskDir(CLAUDE, input.session_id), { event: "error", detail: errorText(error) })
  );
}

// src/hosts/claude/hooks/end.ts
var SWITCHES2 = ["clear", "resume"];
var needsRecording = (id) => needsWatcher(id) || !!storedState(id)?.turn;
var recordEnd = ({ session_id: id }) => updateRecord({ id });
async function endWait(input) {
  const { session_id: id, hook_event_name: event, reason = "", endReason } = input;
  const dir = taskDir(CLAUDE, id);
  const isSwitch = SWITCHES2.includes(reason);
  if ((0, import_node_fs22.existsSync)(dir) || isSwitch) postEnded(dir, endReason, reason === "other");
  if (needsRecording(id)) {
    if (event === "SessionEnd" && !isSwitch) detachJob("record-end", { session_id: id });
    else await recordEnd(input);
  }
  tidyTasks(CLAUDE);
}

// src/hosts/claude/hooks/follow-turn.ts
function startFollower(input) {
  const { session_id, transcript_path, cwd } = input;
  if (liveOwner(taskDir(CLAUDE, session_id))) return;
  detachJob("follow", { session_id, transcript_path, cwd, turnAtMs: Date.now(), hostPid: hostPid(input) });
}
function followPrompt(input) {
  if (process.env[FOLLOWED_ENV] !== input.session_id) startFollower(input);
}
async function follow(input) {
  if (liveOwner(taskDir(CLAUDE, input.session_id))) return;
  await watch2({ ...conversationOf(input), turnAtMs: input.turnAtMs }, { role: "follow", hostPid: input.hostPid });
}

// src/hosts/claude/hooks/continuation-filter.ts
var import_node_path38 = require("node:path");

// src/messages/claude.ts
var en6 = {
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
    installed: (version2) => `Claude Code: plugin ${version2} is installed.`,
    filesMissing: "Claude Code: the plugin's files are missing.",
    disabled: "Claude Code: the plugin is disabled in your user settings.",
    hooksOff: "Claude Code: disableAllHooks is on, so the plugin cannot run.",
    hooksOffFix: `Remove "disableAllHooks" from Claude Code's settings.json.`,
    run: (command) => `Run: ${command}`,
    version: (version2) => `Claude Code ${version2} can load the plugin's module.`,
    tooOld: (version2, needed) => `Claude Code ${version2} cannot load the plugin's module, which needs ${needed} or later.`,
    versionUnknown: 'Claude Code: "claude --version" gave no answer, so its version is not checked.'
  }
};
var CLAUDE_WORDS = {
  en: en6,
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
      installed: (version2) => `Claude Code\uFF1A\u5DF2\u5B89\u88C5\u63D2\u4EF6 ${version2}\u3002`,
      filesMissing: "Claude Code\uFF1A\u63D2\u4EF6\u6587\u4EF6\u7F3A\u5931\u3002",
      disabled: "Claude Code\uFF1A\u63D2\u4EF6\u5DF2\u5728\u7528\u6237\u8BBE\u7F6E\u4E2D\u505C\u7528\u3002",
      hooksOff: "Claude Code\uFF1AdisableAllHooks \u5DF2\u5F00\u542F\uFF0C\u63D2\u4EF6\u65E0\u6CD5\u8FD0\u884C\u3002",
      hooksOffFix: '\u8BF7\u4ECE Claude Code \u7684 settings.json \u4E2D\u5220\u9664 "disableAllHooks"\u3002',
      run: (command) => `\u8BF7\u8FD0\u884C\uFF1A${command}`,
      version: (version2) => `Claude Code ${version2} \u53EF\u4EE5\u52A0\u8F7D\u63D2\u4EF6\u7684\u6A21\u5757\u3002`,
      tooOld: (version2, needed) => `Claude Code ${version2} \u65E0\u6CD5\u52A0\u8F7D\u63D2\u4EF6\u7684\u6A21\u5757\uFF0C\u9700\u8981 ${needed} \u6216\u66F4\u9AD8\u7248\u672C\u3002`,
      versionUnknown: "Claude Code\uFF1Aclaude --version \u6CA1\u6709\u54CD\u5E94\uFF0C\u672A\u68C0\u67E5\u5176\u7248\u672C\u3002"
    }
  }
};

// src/hosts/claude/hooks/continuation-filter.ts
var BuiltInClaimSchema = object({ version: literal(1), turnId: string() });
function unreadEntries({ transcriptPath, readBytes }) {
  return [...entriesFrom(transcriptPath, readBytes)].flatMap(({ entry }) => entry ?? []);
}
function claimForBuiltIn(dir, turnId) {
  const path = (0, import_node_path38.join)(dir, "built-in.json");
  if (readStored(path, BuiltInClaimSchema)?.turnId === turnId) return true;
  if (!claim(dir, turnId)) return false;
  writeJson(path, { version: 1, turnId });
  return true;
}
function judgeBuiltIn(dir) {
  const record2 = readTaskRecord(dir);
  const memory = record2 && claudeMemoryOf(record2);
  const turnId = record2?.policy.lastFailedTurnId;
  if (!memory || !turnId) return null;
  const unread = unreadEntries(memory);
  const standing = unread.reduce(standingAfter, isCancelled(record2.policy) ? "barred" : memory.standing);
  if (standing === "barred") return "waitCancelled";
  if (standing === "free" || unread.some(({ type }) => type === "failure")) return null;
  return claimForBuiltIn(dir, turnId) ? null : "alreadyContinued";
}
function judgeOurs(dir, mode) {
  const record2 = readTaskRecord(dir);
  const memory = record2 && claudeMemoryOf(record2);
  const { phase } = record2?.policy ?? {};
  const claimed = memory && phase?.type === "sending" && Date.now() < phase.confirmByMs;
  if (!claimed || unreadEntries(memory).some(({ type }) => type !== "built-in-chosen" && type !== "built-in-armed"))
    return "staleContinuation";
  const { turnId } = phase.wait;
  if (mode && memory.background?.turnId === turnId && memory.background.mode !== mode) {
    post(dir, { type: "dropped", turnId, modeChanged: true });
    return "staleContinuation";
  }
  if (!isHeldByPause(phase.wait, isPaused())) return null;
  post(dir, { type: "dropped", turnId });
  return "paused";
}
function refusePrompt({
  session_id,
  prompt,
  permission_mode,
  continuation = recognise(prompt)
}) {
  if (!continuation) return null;
  const dir = taskDir(CLAUDE, session_id);
  const refusal = continuation === "ours" ? judgeOurs(dir, permission_mode) : judgeBuiltIn(dir);
  if (!refusal) return null;
  appendEvent(dir, { event: "dropped", continuation, cause: refusal });
  return CLAUDE_WORDS[currentLanguage()][refusal];
}

// src/hosts/claude/hooks/prompt.ts
var hookEventName = "UserPromptSubmit";
async function noteMovedOn(input) {
  const dir = taskDir(CLAUDE, input.session_id);
  if (storedState(input.session_id)?.phase.type !== "stopped" || liveOwner(dir)) return;
  post(dir, { type: "prompted" });
  await updateRecord(conversationOf(input));
}
function isOwnContinuation(command, { session_id, transcript_path = "" }) {
  const retriesThisTask = command.verb === "retry" && command.operands.length + command.options.length === 0;
  return retriesThisTask && !liveOwner(taskDir(CLAUDE, session_id)) && endsInFailure(transcript_path);
}
async function handlePrompt(input) {
  const refusal = refusePrompt(input);
  if (refusal) return { decision: "block", reason: refusal };
  if (input.continuation) return null;
  const command = chatCommandOf(input.prompt);
  if (command && !isOwnContinuation(command, input)) {
    const reason = await answerCommand(command, input);
    return { decision: "block", reason, hookSpecificOutput: { hookEventName, suppressOriginalPrompt: true } };
  }
  await noteMovedOn(input);
  followPrompt(input);
  return command && { hookSpecificOutput: { hookEventName, additionalContext: loadSettings().settings["limit.message"] } };
}

// src/hosts/claude/hooks/rewake.ts
var import_promises7 = require("node:timers/promises");
var HEAD_START_MS = 1500;
var WAKE_EXIT_CODE = 2;
var endedWell = ({ last_assistant_message: reply, transcript_path: path }) => !!reply && !failureInReply(reply) && !(path && undoneAt(path, Date.now()));
async function rewake(input) {
  const { session_id: id, hook_event_name: event, cwd = "" } = input;
  const reopened = event === "SessionStart";
  if (reopened ? !needsWatcher(id, input.transcript_path) : event === "Stop" && endedWell(input)) return;
  try {
    makeDir(taskDir(CLAUDE, id));
  } catch (error) {
    reportStorageTrouble(error, { host: CLAUDE, id, cwd, queued: 0 });
    throw error;
  }
  await (0, import_promises7.setTimeout)(HEAD_START_MS);
  if (isHeldBy(id, "module")) return;
  let continuation;
  const send2 = (message2) => {
    continuation = message2;
  };
  const session = { ...conversationOf(input), reopened, failedAtMs: reopened ? void 0 : performance.timeOrigin };
  await watch2(session, { role: "rewake", hostPid: hostPid(input), send: send2 });
  if (continuation === void 0) return;
  startFollower(input);
  process.stderr.write(continuation, () => process.exit(WAKE_EXIT_CODE));
}

// src/messages/unfinished-work.ts
var FINISH_FIRST = {
  en: "The previous turn was cut off by a provider error before its work was done. This message was queued earlier, expecting that work to be complete. Finish the interrupted work first, then act on this message.",
  "zh-CN": "\u4E0A\u4E00\u56DE\u5408\u56E0\u63D0\u4F9B\u65B9\u9519\u8BEF\u800C\u4E2D\u65AD\uFF0C\u5DE5\u4F5C\u5C1A\u672A\u5B8C\u6210\u3002\u8FD9\u6761\u6D88\u606F\u662F\u4E8B\u5148\u6392\u961F\u7684\uFF0C\u5176\u524D\u63D0\u662F\u90A3\u9879\u5DE5\u4F5C\u5DF2\u7ECF\u5B8C\u6210\u3002\u8BF7\u5148\u5B8C\u6210\u88AB\u4E2D\u65AD\u7684\u5DE5\u4F5C\uFF0C\u518D\u5904\u7406\u8FD9\u6761\u6D88\u606F\u3002"
};
var describeUnfinishedWork = (language) => FINISH_FIRST[language];

// src/runtime/stop-in-chat.ts
function stopInChat({ record: record2, host }, reason) {
  const language = currentLanguage();
  const { cause, wayOn } = describeStop({ ...stopFacts({ ...record2, host }), reason, here: true }, language);
  return sentences(language, cause, wayOn);
}

// src/hosts/claude/session/view.ts
function statusLine({ state, record: record2, host, clock }, cannotStore) {
  const wait = pendingWait(state);
  if (!wait) return null;
  const language = currentLanguage();
  const words = CLAUDE_WORDS[language];
  if (cannotStore) return `\u26A0 ${describeReason("storage", language)}`;
  if (isHeldByPause(wait, isPaused()) && agentDueAtMs(wait, clock.now()) === null)
    return describeSettingsPause(language) ?? words.paused;
  return `${describeWait({ hostName: host.name, wait, queued: record2.queued }, clock.now(), language).short} \xB7 ${words.howTo}`;
}
function viewOf(task, cannotStore) {
  const { phase } = task.state;
  const { failedAtMs, armedForMs } = task.memory;
  const stop2 = phase.type === "stopped" ? { atMs: phase.atMs, text: stopInChat(task, phase.reason) } : void 0;
  return { type: "view", status: statusLine(task, cannotStore), failedAtMs, armed: armedForMs === failedAtMs, stop: stop2 };
}

// src/hosts/claude/hooks/serve-module.ts
function tell2(message2) {
  process.stdout.write(`${JSON.stringify(message2)}
`);
}
function createReporter() {
  let shown = "";
  return (task, cannotStore) => {
    const view = viewOf(task, cannotStore);
    if (JSON.stringify(view) !== shown) tell2(view);
    shown = JSON.stringify(view);
  };
}
function greetModule() {
  const language = currentLanguage();
  const { commandDescription, menuHint, answered, unwatched, staleContinuation } = CLAUDE_WORDS[language];
  const words = { commandDescription, menuHint, answered, unwatched, staleContinuation };
  tell2({ type: "hello", tasksDir: tasksDir(CLAUDE), ...words, unfinishedWork: describeUnfinishedWork(language) });
  makeDir(tasksDir(CLAUDE));
}
async function serveModule(input) {
  const { failedAtMs, turnAtMs, restarted } = input;
  const isOpening = failedAtMs === void 0 && turnAtMs === void 0;
  if (isOpening && !needsWatcher(input.session_id, input.transcript_path)) return;
  const send2 = (text4) => tell2({ type: "send", text: text4 });
  const interrupt2 = () => {
    tell2({ type: "interrupt" });
    return true;
  };
  await watch2(
    { ...conversationOf(input), failedAtMs, turnAtMs, reopened: isOpening && !restarted },
    { role: "module", hostPid: process.ppid, send: send2, interrupt: interrupt2, show: createReporter() }
  );
}

// src/store/quota.ts
var import_node_path39 = require("node:path");

// src/core/quota.ts
var RECENT_EVERY_MS = 2 * MINUTE_MS;
var PACE_NEEDS = { readings: 3, spanMs: 5 * MINUTE_MS, points: 2 };
var PACE_LASTS_MS = 15 * MINUTE_MS;

// src/store/quota.ts
var quotaPath = (host) => (0, import_node_path39.join)(host.dataDir(), "quota.json");

// src/hosts/claude/meter-place.ts
function meterPlace() {
  makeDir(CLAUDE.dataDir());
  const url = process.env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";
  return { path: quotaPath(CLAUDE), server: URL.canParse(url) ? new URL(url).origin : "" };
}

// src/hosts/claude/reopen/standby.ts
var POLL_MS4 = 2 * SECOND_MS;
var waitsToGoOn = (record2) => pendingWait(record2.policy) !== null && reopens(record2.policy, { settings: loadSettings().settings, ...reopeningOf(NAMING_CLAUDE, record2) });
async function tendBackground(record2) {
  const { id, policy } = record2;
  const [memory, host] = [claudeMemoryOf(record2), processWith(id)];
  if (!memory?.launch || !host || !isOurBackground(memory.background, host.pid)) return false;
  const dir = taskDir(CLAUDE, id);
  const hasWork = liveOwner(dir) && (policy.turn || nextTickAtMs(policy) !== null) && !pendingWait(policy)?.notReopened;
  if (hasWork || waitsToGoOn(record2) || host.status !== "idle" || !host.unwatched) return true;
  if (await stopBackground(id, memory.launch)) appendEvent(dir, { event: "background-stopped" });
  return false;
}
async function standBy({ session_id: id }) {
  const dir = taskDir(CLAUDE, id);
  await runSingleton({ dir: standbyDir(id), build: buildOf(process.argv[1] ?? "") }, async (lock2) => {
    for (; !lock2.takenOver(); await systemClock.sleep(POLL_MS4)) {
      if (!processWith(id) && !liveOwner(dir)) await watch2({ id }, { role: "standby" });
      const record2 = readTaskRecord(dir);
      if (!record2 || !(await tendBackground(record2) || waitsToGoOn(record2))) break;
    }
  });
}

// src/entries/claude-jobs.ts
var [, , job = "", argument] = process.argv;
var JOBS = {
  hello: greetModule,
  "meter-place": () => process.stdout.write(JSON.stringify(meterPlace())),
  watch: serveModule,
  rewake: (input) => input.agent_id ? noteCompaction(input) : rewake(input),
  compacted: noteCompaction,
  approval: startFollower,
  follow,
  standby: standBy,
  end: endWait,
  "record-end": recordEnd,
  command: async (input) => process.stdout.write(await answerModule(input)),
  async gate(input) {
    const output = await handlePrompt(input);
    if (output) process.stdout.write(JSON.stringify(output));
  }
};
var isHeadless = () => !!(process.env.CLAUDE_CODE_ENTRYPOINT?.startsWith("sdk") || process.env[RUN_ENV]);
async function main() {
  const input = safeParse(InputSchema, argument ?? await (0, import_consumers3.text)(process.stdin));
  if (isDisabled() || isHeadless() && job !== "meter-place") return;
  if (!input.success) throw new Error(`Unreadable input at ${getDotPath(input.issues[0]) ?? "its top"}`);
  if (!input.output.agent_id || job === "rewake") await JOBS[job]?.(input.output);
}
process.stdout.on("error", () => {
});
main().catch((error) => {
  appendEvent(CLAUDE.dataDir(), { event: "error", job, detail: errorText(error) });
  if (job === "watch") process.exitCode = 1;
});
