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
var require_windows=__commonJS({"node_modules/cross-spawn/node_modules/isexe/windows.js"(l,c){c.exports=u,u.sync=a;var o=require(
"fs");function f(e,t){var r=t.pathExt!==void 0?t.pathExt:process.env.PATHEXT;if(!r||(r=r.split(";"),r.indexOf("")!==-1))
return!0;for(var n=0;n<r.length;n++){var s=r[n].toLowerCase();if(s&&e.substr(-s.length).toLowerCase()===s)return!0}return!1}
function i(e,t,r){return!e.isSymbolicLink()&&!e.isFile()?!1:f(t,r)}function u(e,t,r){o.stat(e,function(n,s){r(n,n?!1:i(s,
e,t))})}function a(e,t){return i(o.statSync(e),e,t)}}});

// node_modules/cross-spawn/node_modules/isexe/mode.js
var require_mode=__commonJS({"node_modules/cross-spawn/node_modules/isexe/mode.js"(l,v){v.exports=o,o.sync=g;var n=require(
"fs");function o(e,r,d){n.stat(e,function(i,s){d(i,i?!1:u(s,r))})}function g(e,r){return u(n.statSync(e),r)}function u(e,r){
return e.isFile()&&m(e,r)}function m(e,r){var d=e.mode,i=e.uid,s=e.gid,c=r.uid!==void 0?r.uid:process.getuid&&process.getuid(),
f=r.gid!==void 0?r.gid:process.getgid&&process.getgid(),a=parseInt("100",8),t=parseInt("010",8),p=parseInt("001",8),y=a|
t,_=d&p||d&t&&s===f||d&a&&i===c||d&y&&c===0;return _}}});

// node_modules/cross-spawn/node_modules/isexe/index.js
var require_isexe=__commonJS({"node_modules/cross-spawn/node_modules/isexe/index.js"(t,u){var a=require("fs"),f;process.
platform==="win32"||global.TESTING_WINDOWS?f=require_windows():f=require_mode(),u.exports=s,s.sync=l;function s(i,e,r){if(typeof e==
"function"&&(r=e,e={}),!r){if(typeof Promise!="function")throw new TypeError("callback not provided");return new Promise(
function(n,o){s(i,e||{},function(c,d){c?o(c):n(d)})})}f(i,e||{},function(n,o){n&&(n.code==="EACCES"||e&&e.ignoreErrors)&&
(n=null,o=!1),r(n,o)})}function l(i,e){try{return f.sync(i,e||{})}catch(r){if(e&&e.ignoreErrors||r.code==="EACCES")return!1;
throw r}}}});

// node_modules/cross-spawn/node_modules/which/which.js
var require_which=__commonJS({"node_modules/cross-spawn/node_modules/which/which.js"(S,T){var p=process.platform==="win3\
2"||process.env.OSTYPE==="cygwin"||process.env.OSTYPE==="msys",v=require("path"),j=p?";":":",g=require_isexe(),P=n=>Object.
assign(new Error(`not found: ${n}`),{code:"ENOENT"}),O=(n,t)=>{const r=t.colon||j,a=n.match(/\//)||p&&n.match(/\\/)?[""]:
[...p?[process.cwd()]:[],...(t.path||process.env.PATH||"").split(r)],c=p?t.pathExt||process.env.PATHEXT||".EXE;.CMD;.BAT\
;.COM":"",o=p?c.split(r):[""];return p&&n.indexOf(".")!==-1&&o[0]!==""&&o.unshift(""),{pathEnv:a,pathExt:o,pathExtExe:c}},
y=(n,t,r)=>{typeof t=="function"&&(r=t,t={}),t||(t={});const{pathEnv:a,pathExt:c,pathExtExe:o}=O(n,t),i=[],l=e=>new Promise(
(u,h)=>{if(e===a.length)return t.all&&i.length?u(i):h(P(n));const s=a[e],x=/^".*"$/.test(s)?s.slice(1,-1):s,E=v.join(x,n),
w=!x&&/^\.[\\\/]/.test(n)?n.slice(0,2)+E:E;u(f(w,e,0))}),f=(e,u,h)=>new Promise((s,x)=>{if(h===c.length)return s(l(u+1));
const E=c[h];g(e+E,{pathExt:o},(w,C)=>{if(!w&&C)if(t.all)i.push(e+E);else return s(e+E);return s(f(e,u,h+1))})});return r?
l(0).then(e=>r(null,e),r):l(0)},_=(n,t)=>{t=t||{};const{pathEnv:r,pathExt:a,pathExtExe:c}=O(n,t),o=[];for(let i=0;i<r.length;i++){
const l=r[i],f=/^".*"$/.test(l)?l.slice(1,-1):l,e=v.join(f,n),u=!f&&/^\.[\\\/]/.test(n)?n.slice(0,2)+e:e;for(let h=0;h<a.
length;h++){const s=u+a[h];try{if(g.sync(s,{pathExt:c}))if(t.all)o.push(s);else return s}catch{}}}if(t.all&&o.length)return o;
if(t.nothrow)return null;throw P(n)};T.exports=y,y.sync=_}});

// node_modules/path-key/index.js
var require_path_key=__commonJS({"node_modules/path-key/index.js"(n,e){"use strict";var r=(t={})=>{const s=t.env||process.
env;return(t.platform||process.platform)!=="win32"?"PATH":Object.keys(s).reverse().find(o=>o.toUpperCase()==="PATH")||"P\
ath"};e.exports=r,e.exports.default=r}});

// node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand=__commonJS({"node_modules/cross-spawn/lib/util/resolveCommand.js"(v,d){"use strict";var s=require(
"path"),h=require_which(),a=require_path_key();function l(e){const r=Object.keys(e).find(o=>o.toUpperCase()==="PATHEXT");
return r?e[r]:void 0}function c(e,r){const o=e.options.env||process.env,m=process.cwd(),n=e.options.cwd!=null,i=n&&process.
chdir!==void 0&&!process.chdir.disabled;if(i)try{process.chdir(e.options.cwd)}catch{}let t;try{t=h.sync(e.command,{path:o[a(
{env:o})],pathExt:r?s.delimiter:l(o)})}catch{}finally{i&&process.chdir(m)}return t&&(t=s.resolve(n?e.options.cwd:"",t)),
t}function u(e){return c(e)||c(e,!0)}d.exports=u}});

// node_modules/cross-spawn/lib/util/escape.js
var require_escape=__commonJS({"node_modules/cross-spawn/lib/util/escape.js"(x,n){"use strict";var u=/([()\][!^"`<>&|;, *?])/g,
p=/[\r\n]/;function r(e){if(p.test(e))throw new TypeError("The command and its arguments cannot contain line breaks when\
 executed through cmd.exe")}function c(e){return e.replace(/%/g,"%%cd:~,%")}function a(e,d){let s='"',t=0;for(const o of e){
if(o==="\\"){t+=1;continue}o==='"'?s+="\\".repeat(t*2)+d:s+="\\".repeat(t)+o,t=0}return`${s}${"\\".repeat(t*2)}"`}function i(e){
return r(e),`"${c(e)}"`}function m(e){return e=`${e}`,r(e),e=a(e,'\\"'),e=c(e.replace(u,"^$1")),e}function f(e){return r(
e),`"${c(e)}"`}function h(e){return e=`${e}`,r(e),c(a(e,'""'))}n.exports.command=i,n.exports.argument=m,n.exports.batchCommand=
f,n.exports.batchArgument=h}});

// node_modules/shebang-regex/index.js
var require_shebang_regex=__commonJS({"node_modules/shebang-regex/index.js"(r,e){"use strict";e.exports=/^#!(.*)/}});

// node_modules/shebang-command/index.js
var require_shebang_command=__commonJS({"node_modules/shebang-command/index.js"(c,t){"use strict";var s=require_shebang_regex();
t.exports=(a="")=>{const r=a.match(s);if(!r)return null;const[o,e]=r[0].replace(/#! ?/,"").split(" "),n=o.split("/").pop();
return n==="env"?e:e?`${n} ${e}`:n}}});

// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang=__commonJS({"node_modules/cross-spawn/lib/util/readShebang.js"(i,a){"use strict";var r=require("\
fs"),s=require_shebang_command();function o(c){const n=Buffer.alloc(150);let e;try{e=r.openSync(c,"r"),r.readSync(e,n,0,
150,0)}catch{}finally{if(e!==void 0)try{r.closeSync(e)}catch{}}return s(n.toString())}a.exports=o}});

// node_modules/cross-spawn/lib/parse.js
var require_parse=__commonJS({"node_modules/cross-spawn/lib/parse.js"(S,u){"use strict";var l=require("path"),t=require_resolveCommand(),
o=require_escape(),f=require_readShebang(),s=process.platform==="win32",h=/\.(?:com|exe)$/i,a=/\.(?:bat|cmd)$/i,r=/[.\s]+$/;
function g(n){n.file=t(n);const e=n.file&&f(n.file);return e?(n.args.unshift(n.file),n.command=e,t(n)):n.file}function v(n,e){
if(e)return a.test(e.replace(r,""));const c=n.command.replace(r,""),m=c!==n.command?t(Object.assign({},n,{command:c})):null;
return a.test(m||c)}function b(n){if(!s)return n;n.command=n.command.replace(/"/g,"");const e=g(n),c=!h.test(e);if(n.options.
forceShell||c){n.command=l.normalize(n.command),v(n,e)?(n.command=o.batchCommand(e?l.normalize(e):n.command),n.args=n.args.
map(i=>o.batchArgument(i))):(n.command=o.command(n.command),n.args=n.args.map(i=>o.argument(i)));const m=[n.command].concat(
n.args).join(" ");n.args=["/d","/e:on","/v:off","/s","/c",`"${m}"`],n.command=process.env.comspec||"cmd.exe",n.options.windowsVerbatimArguments=
!0}return n}function x(n,e,c){e&&!Array.isArray(e)&&(c=e,e=null),e=e?e.slice(0):[],c=Object.assign({},c);const m={command:n,
args:e,options:c,file:void 0,original:{command:n,args:e}};return c.shell?m:b(m)}u.exports=x}});

// node_modules/cross-spawn/lib/enoent.js
var require_enoent=__commonJS({"node_modules/cross-spawn/lib/enoent.js"(l,u){"use strict";var e=process.platform==="win3\
2";function o(n,r){return Object.assign(new Error(`${r} ${n.command} ENOENT`),{code:"ENOENT",errno:"ENOENT",syscall:`${r}\
 ${n.command}`,path:n.command,spawnargs:n.args})}function c(n,r){if(!e)return;const i=n.emit;n.emit=function(f,m){if(f===
"exit"){const s=t(m,r);if(s)return i.call(n,"error",s)}return i.apply(n,arguments)}}function t(n,r){return e&&n===1&&!r.
file?o(r.original,"spawn"):null}function a(n,r){return e&&n===1&&!r.file?o(r.original,"spawnSync"):null}u.exports={hookChildProcess:c,
verifyENOENT:t,verifyENOENTSync:a,notFoundError:o}}});

// node_modules/cross-spawn/index.js
var require_cross_spawn=__commonJS({"node_modules/cross-spawn/index.js"(u,n){"use strict";var c=require("child_process"),
e=require_parse(),o=require_enoent();function i(t,p,a){const s=e(t,p,a),r=c.spawn(s.command,s.args,s.options);return o.hookChildProcess(
r,s),r}function _(t,p,a){const s=e(t,p,a),r=c.spawnSync(s.command,s.args,s.options);return r.error=r.error||o.verifyENOENTSync(
r.status,s),r}n.exports=i,n.exports.spawn=i,n.exports.sync=_,n.exports._parse=e,n.exports._enoent=o}});

// node_modules/read-cmd-shim/lib/index.js
var require_lib=__commonJS({"node_modules/read-cmd-shim/lib/index.js"(p,o){var c=require("fs"),{promisify:d}=require("ut\
il"),{readFileSync:m}=c,u=d(c.readFile),i=(e,r)=>/[.]cmd$/.test(e)?v(r):/[.]ps1$/.test(e)?h(r):l(r),h=e=>{const r=e.match(
/"[$]basedir[/]([^"]+?)"\s+[$]args/);return r&&r[1]},v=e=>{const r=e.match(/"%(?:~dp0|dp0%)\\([^"]+?)"\s+%[*]/);return r&&
r[1]},l=e=>{const r=e.match(/"[$]basedir[/]([^"]+?)"\s+"[$]@"/);return r&&r[1]},S=(e,r)=>(r.message=e.message,r.code=e.code,
r.path=e.path,r),a=(e,r)=>(r||(r=new Error,Error.captureStackTrace(r,a)),r.code="ENOTASHIM",r.message=`Can't read shim p\
ath from '${e}', it doesn't appear to be a cmd-shim`,r),s=e=>{const r=new Error;return Error.captureStackTrace(r,s),u(e).
then(t=>{const n=i(e,t.toString());if(n)return n;throw a(e,r)},t=>{throw S(t,r)})},f=e=>{const r=m(e),t=i(e,r.toString());
if(!t)throw a(e);return t};s.sync=f,o.exports=s}});

// node_modules/isexe/dist/commonjs/index.min.js
var require_index_min=__commonJS({"node_modules/isexe/dist/commonjs/index.min.js"(a){"use strict";var _=(r,e)=>()=>(e||r(
(e={exports:{}}).exports,e),e.exports),j=_(r=>{"use strict";Object.defineProperty(r,"__esModule",{value:!0}),r.sync=r.isexe=
void 0;var e=require("node:fs"),n=require("node:fs/promises"),i=async(l,t={})=>{let{ignoreErrors:o=!1}=t;try{return v(await(0,n.
stat)(l),t)}catch(c){let u=c;if(o||u.code==="EACCES")return!1;throw u}};r.isexe=i;var s=(l,t={})=>{let{ignoreErrors:o=!1}=t;
try{return v((0,e.statSync)(l),t)}catch(c){let u=c;if(o||u.code==="EACCES")return!1;throw u}};r.sync=s;var v=(l,t)=>l.isFile()&&
y(l,t),y=(l,t)=>{let o=t.uid??process.getuid?.(),c=t.groups??process.getgroups?.()??[],u=t.gid??process.getgid?.()??c[0];
if(o===void 0||u===void 0)throw new Error("cannot get uid or gid");let f=new Set([u,...c]),d=l.mode,g=l.uid,A=l.gid,h=parseInt(
"100",8),m=parseInt("010",8),T=parseInt("001",8),I=h|m;return!!(d&T||d&m&&f.has(A)||d&h&&g===o||d&I&&o===0)}}),P=_(r=>{"\
use strict";Object.defineProperty(r,"__esModule",{value:!0}),r.sync=r.isexe=void 0;var e=require("node:fs"),n=require("n\
ode:fs/promises"),i=require("node:path"),s=async(t,o={})=>{let{ignoreErrors:c=!1}=o;try{return l(await(0,n.stat)(t),t,o)}catch(u){
let f=u;if(c||f.code==="EACCES")return!1;throw f}};r.isexe=s;var v=(t,o={})=>{let{ignoreErrors:c=!1}=o;try{return l((0,e.
statSync)(t),t,o)}catch(u){let f=u;if(c||f.code==="EACCES")return!1;throw f}};r.sync=v;var y=(t,o)=>{let{pathExt:c=process.
env.PATHEXT||""}=o,u=c.split(i.delimiter);if(u.indexOf("")!==-1)return!0;for(let f of u){let d=f.toLowerCase(),g=t.substring(
t.length-d.length).toLowerCase();if(d&&g===d)return!0}return!1},l=(t,o,c)=>t.isFile()&&y(o,c)}),S=_(r=>{"use strict";Object.
defineProperty(r,"__esModule",{value:!0})}),p=a&&a.__createBinding||(Object.create?(function(r,e,n,i){i===void 0&&(i=n);
var s=Object.getOwnPropertyDescriptor(e,n);(!s||("get"in s?!e.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,
get:function(){return e[n]}}),Object.defineProperty(r,i,s)}):(function(r,e,n,i){i===void 0&&(i=n),r[i]=e[n]})),C=a&&a.__setModuleDefault||
(Object.create?(function(r,e){Object.defineProperty(r,"default",{enumerable:!0,value:e})}):function(r,e){r.default=e}),w=a&&
a.__importStar||(function(){var r=function(e){return r=Object.getOwnPropertyNames||function(n){var i=[];for(var s in n)Object.
prototype.hasOwnProperty.call(n,s)&&(i[i.length]=s);return i},r(e)};return function(e){if(e&&e.__esModule)return e;var n={};
if(e!=null)for(var i=r(e),s=0;s<i.length;s++)i[s]!=="default"&&p(n,e,i[s]);return C(n,e),n}})(),M=a&&a.__exportStar||function(r,e){
for(var n in r)n!=="default"&&!Object.prototype.hasOwnProperty.call(e,n)&&p(e,r,n)};Object.defineProperty(a,"__esModule",
{value:!0}),a.sync=a.isexe=a.posix=a.win32=void 0;var E=w(j());a.posix=E;var O=w(P());a.win32=O,M(S(),a);var q=process.env.
_ISEXE_TEST_PLATFORM_||process.platform,b=q==="win32"?O:E;a.isexe=b.isexe,a.sync=b.sync}});

// node_modules/which/lib/index.js
var require_lib2=__commonJS({"node_modules/which/lib/index.js"(S,g){var{isexe:d,sync:P}=require_index_min(),{join:_,delimiter:$,
sep:p,posix:E}=require("path"),l=process.platform==="win32",x=new RegExp(`[${E.sep}${p===E.sep?"":p}]`.replace(/(\\)/g,"\
\\$1")),j=new RegExp(`^\\.${x.source}`),f=t=>Object.assign(new Error(`not found: ${t}`),{code:"ENOENT"}),u=(t,{path:r=process.
env.PATH,pathExt:n=process.env.PATHEXT,delimiter:s=$})=>{const a=t.match(x)?[""]:[...l?[process.cwd()]:[],...(r||"").split(
s)];if(l){const e=n||[".EXE",".CMD",".BAT",".COM"].join(s),o=e.split(s).flatMap(h=>[h,h.toLowerCase()]);return t.includes(
".")&&o[0]!==""&&o.unshift(""),{pathEnv:a,pathExt:o,pathExtExe:e}}return{pathEnv:a,pathExt:[""]}},v=(t,r)=>{const n=/^".*"$/.
test(t)?t.slice(1,-1):t;return(!n&&j.test(r)?r.slice(0,2):"")+_(n,r)},w=async(t,r={})=>{const{pathEnv:n,pathExt:s,pathExtExe:a}=u(
t,r),e=[];for(const o of n){const h=v(o,t);for(const c of s){const i=h+c;if(await d(i,{pathExt:a,ignoreErrors:!0})){if(!r.
all)return i;e.push(i)}}}if(r.all&&e.length)return e;if(r.nothrow)return null;throw f(t)},y=(t,r={})=>{const{pathEnv:n,pathExt:s,
pathExtExe:a}=u(t,r),e=[];for(const o of n){const h=v(o,t);for(const c of s){const i=h+c;if(P(i,{pathExt:a,ignoreErrors:!0})){
if(!r.all)return i;e.push(i)}}}if(r.all&&e.length)return e;if(r.nothrow)return null;throw f(t)};g.exports=w,w.sync=y}});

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

// src/hosts/claude/guard/jobs.ts
var jobs_exports = {};
__export(jobs_exports, {
  runJob: () => runJob
});
module.exports = __toCommonJS(jobs_exports);

// node_modules/valibot/dist/index.mjs
var store$4,DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function getGlobalConfig(r){
return!r&&!store$4?DEFAULT_CONFIG:{lang:r?.lang??store$4?.lang,message:r?.message,abortEarly:r?.abortEarly??store$4?.abortEarly,
abortPipeEarly:r?.abortPipeEarly??store$4?.abortPipeEarly}}var store$3;function getGlobalMessage(r){return store$3?.get(
r)}var store$2;function getSchemaMessage(r){return store$2?.get(r)}var store$1;function getSpecificMessage(r,n){return store$1?.
get(r)?.get(n)}function _stringify(r){const n=typeof r;return n==="string"?`"${r}"`:n==="number"||n==="bigint"||n==="boo\
lean"?`${r}`:n==="object"||n==="function"?(r&&Object.getPrototypeOf(r)?.constructor?.name)??"null":n}function _addIssue(r,n,e,s,t){
const u=t&&"input"in t?t.input:e.value,i=t?.expected??r.expects??null,o=t?.received??_stringify(u),l={kind:r.kind,type:r.
type,input:u,expected:i,received:o,message:`Invalid ${n}: ${i?`Expected ${i} but r`:"R"}eceived ${o}`,requirement:r.requirement,
path:t?.path,issues:t?.issues,lang:s.lang,abortEarly:s.abortEarly,abortPipeEarly:s.abortPipeEarly},p=r.kind==="schema",f=t?.
message??r.message??getSpecificMessage(r.reference,l.lang)??(p?getSchemaMessage(l.lang):null)??s.message??getGlobalMessage(
l.lang);f!==void 0&&(l.message=typeof f=="function"?f(l):f),p&&(e.typed=!1),e.issues?e.issues.push(l):e.issues=[l]}function _isSameValueZero(r,n){
return r===n||Number.isNaN(r)&&Number.isNaN(n)}function _isValidObjectKey(r,n){return Object.prototype.hasOwnProperty.call(
r,n)&&n!=="__proto__"&&n!=="prototype"&&n!=="constructor"}function _joinExpects(r,n){const e=[...new Set(r)];return e.length>
1?`(${e.join(` ${n} `)})`:e[0]??"never"}function _standardSchema(r){return r["~standard"]={version:1,vendor:"valibot",validate:n=>r["\
~run"]({value:n},getGlobalConfig())},r}function getDotPath(r){if(r.path){let n="",e="";for(const s of r.path)if(typeof s.
key=="string"||typeof s.key=="number")n+=`${e}${s.key}`,e=".";else return null;return n}return null}var ValiError=class extends Error{constructor(r){
super(r[0].message),this.name="ValiError",this.issues=r}},DECIMAL_REGEX=/^[+-]?(?:\d*\.)?\d+$/u,EMOJI_REGEX=new RegExp("\
^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\
\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emo\
ji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Bas\
e}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function check(r,n){return{kind:"validation",type:"check",reference:check,
async:!1,expects:null,requirement:r,message:n,"~run"(e,s){return e.typed&&!this.requirement(e.value)&&_addIssue(this,"in\
put",e,s),e}}}function decimal(r){return{kind:"validation",type:"decimal",reference:decimal,async:!1,expects:null,requirement:DECIMAL_REGEX,
message:r,"~run"(n,e){return n.typed&&!this.requirement.test(n.value)&&_addIssue(this,"decimal",n,e),n}}}function integer(r){
return{kind:"validation",type:"integer",reference:integer,async:!1,expects:null,requirement:Number.isInteger,message:r,"\
~run"(n,e){return n.typed&&!this.requirement(n.value)&&_addIssue(this,"integer",n,e),n}}}function maxLength(r,n){return{
kind:"validation",type:"max_length",reference:maxLength,async:!1,expects:`<=${r}`,requirement:r,message:n,"~run"(e,s){return e.
typed&&e.value.length>this.requirement&&_addIssue(this,"length",e,s,{received:`${e.value.length}`}),e}}}function maxValue(r,n){
return{kind:"validation",type:"max_value",reference:maxValue,async:!1,expects:`<=${r instanceof Date?r.toJSON():_stringify(
r)}`,requirement:r,message:n,"~run"(e,s){return e.typed&&!(e.value<=this.requirement)&&_addIssue(this,"value",e,s,{received:e.
value instanceof Date?e.value.toJSON():_stringify(e.value)}),e}}}function minValue(r,n){return{kind:"validation",type:"m\
in_value",reference:minValue,async:!1,expects:`>=${r instanceof Date?r.toJSON():_stringify(r)}`,requirement:r,message:n,
"~run"(e,s){return e.typed&&!(e.value>=this.requirement)&&_addIssue(this,"value",e,s,{received:e.value instanceof Date?e.
value.toJSON():_stringify(e.value)}),e}}}function nonEmpty(r){return{kind:"validation",type:"non_empty",reference:nonEmpty,
async:!1,expects:"!0",message:r,"~run"(n,e){return n.typed&&n.value.length===0&&_addIssue(this,"length",n,e,{received:"0"}),
n}}}function parseJson(r,n){return{kind:"transformation",type:"parse_json",reference:parseJson,config:r,message:n,async:!1,
"~run"(e,s){try{e.value=JSON.parse(e.value,this.config?.reviver)}catch(t){if(t instanceof Error)_addIssue(this,"JSON",e,
s,{received:`"${t.message}"`}),e.typed=!1;else throw t}return e}}}function regex(r,n){return{kind:"validation",type:"reg\
ex",reference:regex,async:!1,expects:`${r}`,requirement:r,message:n,"~run"(e,s){return e.typed&&!this.requirement.test(e.
value)&&_addIssue(this,"format",e,s),e}}}function safeInteger(r){return{kind:"validation",type:"safe_integer",reference:safeInteger,
async:!1,expects:null,requirement:Number.isSafeInteger,message:r,"~run"(n,e){return n.typed&&!this.requirement(n.value)&&
_addIssue(this,"safe integer",n,e),n}}}function startsWith(r,n){return{kind:"validation",type:"starts_with",reference:startsWith,
async:!1,expects:`"${r}"`,requirement:r,message:n,"~run"(e,s){return e.typed&&!e.value.startsWith(this.requirement)&&_addIssue(
this,"start",e,s,{received:`"${e.value.slice(0,this.requirement.length)}"`}),e}}}function toLowerCase(){return{kind:"tra\
nsformation",type:"to_lower_case",reference:toLowerCase,async:!1,"~run"(r){return r.value=r.value.toLowerCase(),r}}}function transform(r){
return{kind:"transformation",type:"transform",reference:transform,async:!1,operation:r,"~run"(n){return n.value=this.operation(
n.value),n}}}function trim(){return{kind:"transformation",type:"trim",reference:trim,async:!1,"~run"(r){return r.value=r.
value.trim(),r}}}var ABORT_EARLY_CONFIG={abortEarly:!0};function getFallback(r,n,e){return typeof r.fallback=="function"?
r.fallback(n,e):r.fallback}function getDefault(r,n,e){return typeof r.default=="function"?r.default(n,e):r.default}function array(r,n){
return _standardSchema({kind:"schema",type:"array",reference:array,expects:"Array",async:!1,item:r,message:n,"~run"(e,s){
const t=e.value;if(Array.isArray(t)){e.typed=!0,e.value=[];for(let u=0;u<t.length;u++){const i=t[u],o=this.item["~run"](
{value:i},s);if(o.issues){const l={type:"array",origin:"value",input:t,key:u,value:i};for(const p of o.issues)p.path?p.path.
unshift(l):p.path=[l],e.issues?.push(p);if(e.issues||(e.issues=o.issues),s.abortEarly){e.typed=!1;break}}o.typed||(e.typed=
!1),e.value.push(o.value)}}else _addIssue(this,"type",e,s);return e}})}function boolean(r){return _standardSchema({kind:"\
schema",type:"boolean",reference:boolean,expects:"boolean",async:!1,message:r,"~run"(n,e){return typeof n.value=="boolea\
n"?n.typed=!0:_addIssue(this,"type",n,e),n}})}function literal(r,n){return _standardSchema({kind:"schema",type:"literal",
reference:literal,expects:_stringify(r),async:!1,literal:r,message:n,"~run"(e,s){return _isSameValueZero(e.value,this.literal)?
e.typed=!0:_addIssue(this,"type",e,s),e}})}function never(r){return _standardSchema({kind:"schema",type:"never",reference:never,
expects:"never",async:!1,message:r,"~run"(n,e){return _addIssue(this,"type",n,e),n}})}function nonOptional(r,n){return _standardSchema(
{kind:"schema",type:"non_optional",reference:nonOptional,expects:"!undefined",async:!1,wrapped:r,message:n,"~run"(e,s){return e.
value!==void 0&&(e=this.wrapped["~run"](e,s)),e.value===void 0&&_addIssue(this,"type",e,s),e}})}function nullable(r,n){return _standardSchema(
{kind:"schema",type:"nullable",reference:nullable,expects:`(${r.expects} | null)`,async:!1,wrapped:r,default:n,"~run"(e,s){
return e.value===null&&(this.default!==void 0&&(e.value=getDefault(this,e,s)),e.value===null)?(e.typed=!0,e):this.wrapped["\
~run"](e,s)}})}function number(r){return _standardSchema({kind:"schema",type:"number",reference:number,expects:"number",
async:!1,message:r,"~run"(n,e){return typeof n.value=="number"&&!isNaN(n.value)?n.typed=!0:_addIssue(this,"type",n,e),n}})}
function object(r,n){return _standardSchema({kind:"schema",type:"object",reference:object,expects:"Object",async:!1,entries:r,
message:n,"~run"(e,s){const t=e.value;if(t&&typeof t=="object"){e.typed=!0,e.value={};for(const u in this.entries){const i=this.
entries[u],o=u in t;if(o||(i.type==="exact_optional"||i.type==="optional"||i.type==="nullish")&&i.default!==void 0){const l=o?
t[u]:getDefault(i),p=i["~run"]({value:l},s);if(p.issues){const f={type:"object",origin:"value",input:t,key:u,value:l};for(const c of p.
issues)c.path?c.path.unshift(f):c.path=[f],e.issues?.push(c);if(e.issues||(e.issues=p.issues),s.abortEarly){e.typed=!1;break}}
p.typed||(e.typed=!1),e.value[u]=p.value}else if(i.fallback!==void 0)e.value[u]=getFallback(i);else if(i.type!=="exact_o\
ptional"&&i.type!=="optional"&&i.type!=="nullish"&&(_addIssue(this,"key",e,s,{input:void 0,expected:`"${u}"`,path:[{type:"\
object",origin:"key",input:t,key:u,value:t[u]}]}),s.abortEarly))break}}else _addIssue(this,"type",e,s);return e}})}function objectWithRest(r,n,e){
return _standardSchema({kind:"schema",type:"object_with_rest",reference:objectWithRest,expects:"Object",async:!1,entries:r,
rest:n,message:e,"~run"(s,t){const u=s.value;if(u&&typeof u=="object"){s.typed=!0,s.value={};for(const i in this.entries){
const o=this.entries[i],l=i in u;if(l||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==
void 0){const p=l?u[i]:getDefault(o),f=o["~run"]({value:p},t);if(f.issues){const c={type:"object",origin:"value",input:u,
key:i,value:p};for(const y of f.issues)y.path?y.path.unshift(c):y.path=[c],s.issues?.push(y);if(s.issues||(s.issues=f.issues),
t.abortEarly){s.typed=!1;break}}f.typed||(s.typed=!1),s.value[i]=f.value}else if(o.fallback!==void 0)s.value[i]=getFallback(
o);else if(o.type!=="exact_optional"&&o.type!=="optional"&&o.type!=="nullish"&&(_addIssue(this,"key",s,t,{input:void 0,expected:`\
"${i}"`,path:[{type:"object",origin:"key",input:u,key:i,value:u[i]}]}),t.abortEarly))break}if(!s.issues||!t.abortEarly){
for(const i in u)if(_isValidObjectKey(u,i)&&!Object.prototype.hasOwnProperty.call(this.entries,i)){const o=this.rest["~r\
un"]({value:u[i]},t);if(o.issues){const l={type:"object",origin:"value",input:u,key:i,value:u[i]};for(const p of o.issues)
p.path?p.path.unshift(l):p.path=[l],s.issues?.push(p);if(s.issues||(s.issues=o.issues),t.abortEarly){s.typed=!1;break}}o.
typed||(s.typed=!1),s.value[i]=o.value}}}else _addIssue(this,"type",s,t);return s}})}function optional(r,n){return _standardSchema(
{kind:"schema",type:"optional",reference:optional,expects:`(${r.expects} | undefined)`,async:!1,wrapped:r,default:n,"~ru\
n"(e,s){return e.value===void 0&&(this.default!==void 0&&(e.value=getDefault(this,e,s)),e.value===void 0)?(e.typed=!0,e):
this.wrapped["~run"](e,s)}})}function picklist(r,n){return _standardSchema({kind:"schema",type:"picklist",reference:picklist,
expects:_joinExpects(r.map(_stringify),"|"),async:!1,options:r,message:n,"~run"(e,s){return this.options.includes(e.value)?
e.typed=!0:_addIssue(this,"type",e,s),e}})}function record(r,n,e){return _standardSchema({kind:"schema",type:"record",reference:record,
expects:"Object",async:!1,key:r,value:n,message:e,"~run"(s,t){const u=s.value;if(u&&typeof u=="object"){s.typed=!0,s.value=
{};for(const i in u)if(_isValidObjectKey(u,i)){const o=u[i],l=this.key["~run"]({value:i},t);if(l.issues){const f={type:"\
object",origin:"key",input:u,key:i,value:o};for(const c of l.issues)c.path=[f],s.issues?.push(c);if(s.issues||(s.issues=
l.issues),t.abortEarly){s.typed=!1;break}}const p=this.value["~run"]({value:o},t);if(p.issues){const f={type:"object",origin:"\
value",input:u,key:i,value:o};for(const c of p.issues)c.path?c.path.unshift(f):c.path=[f],s.issues?.push(c);if(s.issues||
(s.issues=p.issues),t.abortEarly){s.typed=!1;break}}(!l.typed||!p.typed)&&(s.typed=!1),l.typed&&(s.value[l.value]=p.value)}}else
_addIssue(this,"type",s,t);return s}})}function string(r){return _standardSchema({kind:"schema",type:"string",reference:string,
expects:"string",async:!1,message:r,"~run"(n,e){return typeof n.value=="string"?n.typed=!0:_addIssue(this,"type",n,e),n}})}
function tupleWithRest(r,n,e){return _standardSchema({kind:"schema",type:"tuple_with_rest",reference:tupleWithRest,expects:"\
Array",async:!1,items:r,rest:n,message:e,"~run"(s,t){const u=s.value;if(Array.isArray(u)){s.typed=!0,s.value=[];for(let i=0;i<
this.items.length;i++){const o=u[i],l=this.items[i]["~run"]({value:o},t);if(l.issues){const p={type:"array",origin:"valu\
e",input:u,key:i,value:o};for(const f of l.issues)f.path?f.path.unshift(p):f.path=[p],s.issues?.push(f);if(s.issues||(s.
issues=l.issues),t.abortEarly){s.typed=!1;break}}l.typed||(s.typed=!1),s.value.push(l.value)}if(!s.issues||!t.abortEarly)
for(let i=this.items.length;i<u.length;i++){const o=u[i],l=this.rest["~run"]({value:o},t);if(l.issues){const p={type:"ar\
ray",origin:"value",input:u,key:i,value:o};for(const f of l.issues)f.path?f.path.unshift(p):f.path=[p],s.issues?.push(f);
if(s.issues||(s.issues=l.issues),t.abortEarly){s.typed=!1;break}}l.typed||(s.typed=!1),s.value.push(l.value)}}else _addIssue(
this,"type",s,t);return s}})}function _subIssues(r){let n;if(r)for(const e of r)if(n)for(const s of e.issues)n.push(s);else
n=e.issues;return n}function union(r,n){return _standardSchema({kind:"schema",type:"union",reference:union,expects:_joinExpects(
r.map(e=>e.expects),"|"),async:!1,options:r,message:n,"~run"(e,s){let t,u,i;for(const o of this.options){const l=o["~run"](
{value:e.value},s);if(l.typed)if(l.issues)u?u.push(l):u=[l];else{t=l;break}else i?i.push(l):i=[l]}if(t)return t;if(u){if(u.
length===1)return u[0];_addIssue(this,"type",e,s,{issues:_subIssues(u)}),e.typed=!0}else{if(i?.length===1)return i[0];_addIssue(
this,"type",e,s,{issues:_subIssues(i)})}return e}})}function unknown(){return _standardSchema({kind:"schema",type:"unkno\
wn",reference:unknown,expects:"unknown",async:!1,"~run"(r){return r.typed=!0,r}})}function variant(r,n,e){return _standardSchema(
{kind:"schema",type:"variant",reference:variant,expects:"Object",async:!1,key:r,options:n,message:e,"~run"(s,t){const u=s.
value;if(u&&typeof u=="object"){let i,o=0,l=this.key,p=[];const f=(c,y)=>{for(const v of c.options){if(v.type==="variant")
f(v,new Set(y).add(v.key));else{let b=!0,h=0;for(const a of y){const m=v.entries[a];if(a in u?m["~run"]({typed:!1,value:u[a]},
ABORT_EARLY_CONFIG).issues:m.type!=="exact_optional"&&m.type!=="optional"&&m.type!=="nullish"){b=!1,l!==a&&(o<h||o===h&&
a in u&&!(l in u))&&(o=h,l=a,p=[]),l===a&&p.push(v.entries[a].expects);break}h++}if(b){const a=v["~run"]({value:u},t);(!i||
!i.typed&&a.typed)&&(i=a)}}if(i&&!i.issues)break}};if(f(this,new Set([this.key])),i)return i;_addIssue(this,"type",s,t,{
input:u[l],expected:_joinExpects(p,"|"),path:[{type:"object",origin:"value",input:u,key:l,value:u[l]}]})}else _addIssue(
this,"type",s,t);return s}})}function parse(r,n,e){const s=r["~run"]({value:n},getGlobalConfig(e));if(s.issues)throw new ValiError(
s.issues);return s.value}function pipe(...r){return _standardSchema({...r[0],pipe:r,"~run"(n,e){for(const s of r)if(s.kind!==
"metadata"){if(n.issues&&(s.kind==="schema"||s.kind==="transformation")){n.typed=!1;break}(!n.issues||!e.abortEarly&&!e.
abortPipeEarly)&&(n=s["~run"](n,e))}return n}})}function safeParse(r,n,e){const s=r["~run"]({value:n},getGlobalConfig(e));
return{typed:s.typed,success:!s.issues,output:s.value,issues:s.issues}}

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/core/quota.ts
function windowName(minutes) {
  if (minutes === 300 || minutes === 299) return "5-hour";
  if (minutes === 10080 || minutes === 10079) return "weekly";
  return null;
}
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
  const { version: version2, triedAtMs, reading, recent, server } = fieldsOf(json);
  if (version2 !== 1 || typeof triedAtMs !== "number") return null;
  const [meter, { allowed, resetCredits }] = [meterOf(reading), fieldsOf(reading)];
  return {
    version: version2,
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
function createBlockCheck(sinceMs, polled = true) {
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
  "model-retired",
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

// src/core/policy/state.ts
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
  "dialog",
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
  "check-failed",
  "check-unchanged",
  // A person is needed.
  ...PERSON_CAUSES
];
var DIALOG_KINDS = ["permission", "question", "menu"];
var time = pipe(number(), minValue(-8e15), maxValue(8e15));
var waitEntries = {
  /** The failed turn's id. Together with the task's id, it is the key of the claim. */
  turnId: string(),
  failedAtMs: time,
  /** When the work first stopped. Earlier than `failedAtMs` once a queued message has failed too. */
  stoppedAtMs: time,
  dueAtMs: time,
  /** The user asked to retry now, or the wait is `blocked`. No pause or setting holds it back. */
  forced: boolean(),
  /**
   * Our own hook ended the turn, which would otherwise have gone on. Continuing it counts neither as an attempt nor as
   * the user's retry.
   */
  blocked: optional(boolean()),
  /** The user retried several tasks at once, so they are sent a few seconds apart. */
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
  /** The wait is due, and a dialog in the agent is in its way. It is `told` once the user has been notified. */
  dialog: optional(picklist(["open", "told"])),
  /** Which dialog that is, if the agent says. */
  dialogKind: optional(picklist(DIALOG_KINDS)),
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
  /** A quota read during this wait said that usage was not allowed. */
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
  retryAsked: optional(boolean()),
  /** The user has taken it off the list of tasks that need them. */
  dismissed: optional(boolean())
});
var StepsSchema = object({ done: number(), total: number() });
var LooseEndSchema = object({
  asks: optional(boolean()),
  steps: optional(StepsSchema),
  /** The turn ended in overnight mode, and the user has not dismissed the task since. */
  needsUser: optional(boolean()),
  /** The user has been notified. */
  told: optional(boolean())
});
var TOOL_KINDS = ["command", "subagent", "mcp", "tool"];
var ToolWaitSchema = object({
  on: picklist(TOOL_KINDS),
  /** When the wait began, moved on by the time that the machine has slept since. */
  sinceMs: time,
  /** The model has given its last reply, and the tool runs on in the background. */
  background: optional(boolean()),
  /** The subagent's own model has been silent for `stall.minutes`. */
  silent: optional(boolean()),
  /** It is a silent subagent or a late MCP call in overnight mode. */
  needsUser: optional(boolean())
});
var PolicyStateSchema = object({
  phase: variant("type", [
    object({ type: literal("idle") }),
    object({ type: literal("waiting"), wait: WaitSchema }),
    // `unsent` is set by the claim, and cleared just before the step after which the continuation may have gone out.
    object({ type: literal("sending"), wait: WaitSchema, confirmByMs: time, unsent: optional(boolean()) }),
    // `closedWait` is the wait that closing the task ended. It goes on if the task is opened again in time.
    object({
      type: literal("stopped"),
      reason: picklist(REASONS),
      atMs: time,
      closedWait: optional(WaitSchema)
    })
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
      /** It is our automatic continuation, and has done no work yet. */
      automatic: optional(boolean()),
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
      endedBy: optional(picklist(REASONS)),
      /** When the task stopped, if the user has dismissed it. */
      stoppedAtMs: optional(time)
    })
  ),
  /** The wait that the user cancelled, until another turn starts. It lets the cancel be undone. */
  cancelledWait: optional(WaitSchema),
  /** When the last turn ended well, until another starts. */
  finishedAtMs: optional(time),
  /** What that turn has left open, until the task moves on. */
  looseEnd: optional(LooseEndSchema),
  /** The last loose end that the user was notified of, while only the agent's own turns have followed. */
  toldLooseEnd: optional(LooseEndSchema),
  /** The plan as the agent last wrote it since the user's last prompt. */
  steps: optional(StepsSchema),
  /** A tool that runs in the background, or that the open turn has waited on for `stall.minutes`. */
  toolWait: optional(ToolWaitSchema),
  /** When a tool that ran in the background last ended. */
  backgroundEndedAtMs: optional(time),
  /** When the current piece of work began, until the user has been told of its end. */
  workingSinceMs: optional(time),
  /** When the user's last prompt started, and how long the task has since stood finished between two turns. */
  work: optional(object({ sinceMs: time, idleMs: number() })),
  /** How many of our continuations have run since the user's last prompt, without their refused retries. */
  continuations: optional(number()),
  /** How many of `continuations` failed before they had done any work. */
  refusedContinuations: optional(number()),
  /** We resumed the task after a long wait, or it has worked for long overnight, so the user is to hear when it finishes. */
  announceFinish: optional(boolean()),
  /** The reset that the user was last notified of, so that more failures at the same limit do not notify them again. */
  announcedResetAtMs: optional(time),
  /** Our last continuation followed an empty reply. A second one in a row is not continued. */
  afterEmptyReply: optional(boolean()),
  /**
   * We have continued a turn that ended on a tool's result. A second one is not continued, whatever the progress, since a
   * hook of the user's may be what ends them.
   */
  afterToolEnding: optional(boolean()),
  /** When the model last answered, and how many refusals we have tried again since. */
  answered: optional(object({ atMs: time, refusals: number() })),
  /** The user's `retry` found the task closed. Until their next prompt it goes on with no terminal, whatever the setting. */
  reopenAsked: optional(boolean()),
  /**
   * We have continued a turn that was cut off. A second one is not continued, since the work itself may cause the
   * crash.
   */
  afterCutOff: optional(boolean()),
  /** The current run of retries. */
  chain: object({
    attempts: number(),
    /** Like `attempts`, but progress does not reset it. */
    total: number(),
    startedAtMs: nullable(time),
    lastSentAtMs: nullable(time)
  }),
  /** The resumes after usage limits since the user's last prompt. */
  resumes: object({
    count: number(),
    lastDeadlineMs: nullable(time),
    /** The last resume went before its reset and margin had passed, because a quota read found usage open. */
    wentEarly: boolean(),
    /** The reset that the early resume went ahead of. It is kept because the refusal of that resume may name none. */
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
var WAIT_EN = {
  limit: (agent, window) => `${agent} ${window ? `${window === "weekly" ? "weekly" : "5h"} ` : ""}usage limit reached`,
  retry: (agent, transient) => `${agent} ${transient ? "request failed" : "was rate limited"}`,
  retrying: "You asked for a retry",
  blocked: "A command in the chat ended the turn",
  refused: (cause) => `Your retry was refused: ${cause}`,
  guard: "The quota guard holds this task",
  guardAhead: (at) => `The quota guard will hold the task until ${at}.`,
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
var WAIT_WORDS = {
  en: WAIT_EN,
  "zh-CN": {
    limit: (agent, window) => `${agent} \u5DF2\u8FBE\u5230${window ? window === "weekly" ? "\u6BCF\u5468" : " 5 \u5C0F\u65F6" : ""}\u7528\u91CF\u4E0A\u9650`,
    retry: (agent, transient) => `${agent} ${transient ? "\u8BF7\u6C42\u5931\u8D25" : "\u88AB\u9650\u6D41"}`,
    retrying: "\u4F60\u8981\u6C42\u7ACB\u5373\u91CD\u8BD5",
    blocked: "\u5BF9\u8BDD\u4E2D\u7684\u547D\u4EE4\u7ED3\u675F\u4E86\u56DE\u5408",
    refused: (cause) => `\u4F60\u7684\u91CD\u8BD5\u88AB\u62D2\u7EDD\uFF1A${cause}`,
    guard: "\u989D\u5EA6\u5B88\u536B\u6B63\u5728\u6682\u7F13\u6B64\u4EFB\u52A1",
    guardAhead: (at) => `\u989D\u5EA6\u5B88\u536B\u4F1A\u5C06\u6B64\u4EFB\u52A1\u6682\u7F13\u81F3 ${at}\u3002`,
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
  const words = WAIT_WORDS[language];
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
var en = {
  title: (agent) => `${agent} is waiting for its quota`,
  blocked: (window, percent, at, left) => `The ${window} is ${percent}% used. Waiting until ${at} (in ${left}).`,
  howTo: 'To go on now, send "auto-continue bypass" in another task, or run "auto-continue guard bypass".',
  wrapUpTitle: (agent) => `${agent} is nearing its usage limit`,
  wrapUp: (window, percent, at) => `The ${window} is ${percent}% used, and resets at ${at}. Running tasks are asked to leave their work in a sound state, and carry on.`,
  pace: (at) => `at this pace, out at ${at}`,
  named: (text) => `Quota guard: ${text}`,
  ofAgent: (agent, text) => `${agent}: ${text}`,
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
  en,
  "zh-CN": {
    title: (agent) => `${agent} \u6B63\u5728\u7B49\u5F85\u989D\u5EA6\u91CD\u7F6E`,
    blocked: (window, percent, at, left) => `${window}\u5DF2\u7528 ${percent}%\uFF0C\u7B49\u5F85\u81F3 ${at}\uFF08\u8FD8\u6709 ${left}\uFF09\u3002`,
    howTo: "\u5982\u9700\u7ACB\u5373\u7EE7\u7EED\uFF0C\u8BF7\u5728\u53E6\u4E00\u4E2A\u4EFB\u52A1\u4E2D\u53D1\u9001 auto-continue bypass\uFF0C\u6216\u8FD0\u884C auto-continue guard bypass\u3002",
    wrapUpTitle: (agent) => `${agent} \u7684\u989D\u5EA6\u5373\u5C06\u7528\u5B8C`,
    wrapUp: (window, percent, at) => `${window}\u5DF2\u7528 ${percent}%\uFF0C\u5C06\u4E8E ${at} \u91CD\u7F6E\u3002\u6B63\u5728\u8FD0\u884C\u7684\u4EFB\u52A1\u4F1A\u88AB\u63D0\u9192\u5148\u628A\u624B\u5934\u7684\u5DE5\u4F5C\u6536\u62FE\u59A5\u5F53\uFF0C\u518D\u7EE7\u7EED\u3002`,
    pace: (at) => `\u7167\u6B64\u901F\u5EA6\u5C06\u4E8E ${at} \u7528\u5B8C`,
    named: (text) => `\u989D\u5EA6\u5B88\u536B\uFF1A${text}`,
    ofAgent: (agent, text) => `${agent}\uFF1A${text}`,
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

// src/runtime/guard-block.ts
var import_node_path5 = require("node:path");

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
function writeAtomically(path, text) {
  const temporary = `${path}.${process.pid}.tmp`;
  makeDir((0, import_node_path.dirname)(path));
  try {
    (0, import_node_fs.writeFileSync)(temporary, text, { mode: FILE_MODE });
    replace(temporary, path);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}
function createExclusively(path, text) {
  try {
    (0, import_node_fs.writeFileSync)(path, text, { flag: "wx", mode: FILE_MODE });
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
  const text = unlessMissing(() => (0, import_node_fs.readFileSync)(path, "utf8"), void 0);
  try {
    return text === void 0 ? void 0 : JSON.parse(text);
  } catch {
    return null;
  }
}
function readStored(path, schema) {
  const result = safeParse(schema, readJson(path));
  return result.success ? result.output : null;
}

// src/store/paths.ts
var import_node_path2 = require("node:path");
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var settingsPath = () => (0, import_node_path2.resolve)(process.env.AUTO_CONTINUE_CONFIG || (0, import_node_path2.join)(homeDir(), ".config", "auto-continue", "config.json"));
var sharedDir = () => (0, import_node_path2.dirname)(settingsPath());
var pausePath = () => (0, import_node_path2.join)(sharedDir(), "paused.json");
var tasksDir = (host) => (0, import_node_path2.join)(host.dataDir(), "tasks");
var isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
function taskDir(host, id) {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return (0, import_node_path2.join)(tasksDir(host), id);
}
var isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";

// src/store/quota.ts
var import_node_path3 = require("node:path");
var quotaPath = (host) => (0, import_node_path3.join)(host.dataDir(), "quota.json");
var readStoredQuota = (host) => parseQuota(readJson(quotaPath(host)));

// src/store/settings.ts
var import_node_fs2 = require("node:fs");
var import_node_path4 = require("node:path");

// node_modules/fastest-levenshtein/esm/mod.js
var peq=new Uint32Array(65536),myers_32=(n,o)=>{const s=n.length,h=o.length,r=1<<s-1;let c=-1,m=0,C=s,l=s;for(;l--;)peq[n.
charCodeAt(l)]|=1<<l;for(l=0;l<h;l++){let v=peq[o.charCodeAt(l)];const d=v|m;v|=(v&c)+c^c,m|=~(v|c),c&=v,m&r&&C++,c&r&&C--,
m=m<<1|1,c=c<<1|~(d|m),m&=d}for(l=s;l--;)peq[n.charCodeAt(l)]=0;return C},myers_x=(n,o)=>{const s=o.length,h=n.length,r=[],
c=[],m=Math.ceil(s/32),C=Math.ceil(h/32);for(let t=0;t<m;t++)c[t]=-1,r[t]=0;let l=0;for(;l<C-1;l++){let t=0,i=-1;const p=l*
32,g=Math.min(32,h)+p;for(let e=p;e<g;e++)peq[n.charCodeAt(e)]|=1<<e;for(let e=0;e<s;e++){const A=peq[o.charCodeAt(e)],a=c[e/
32|0]>>>e&1,f=r[e/32|0]>>>e&1,M=A|t,_=((A|f)&i)+i^i|A|f;let x=t|~(_|i),k=i&_;x>>>31^a&&(c[e/32|0]^=1<<e),k>>>31^f&&(r[e/
32|0]^=1<<e),x=x<<1|a,k=k<<1|f,i=k|~(M|x),t=x&M}for(let e=p;e<g;e++)peq[n.charCodeAt(e)]=0}let v=0,d=-1;const u=l*32,y=Math.
min(32,h-u)+u;for(let t=u;t<y;t++)peq[n.charCodeAt(t)]|=1<<t;let q=h;for(let t=0;t<s;t++){const i=peq[o.charCodeAt(t)],p=c[t/
32|0]>>>t&1,g=r[t/32|0]>>>t&1,e=i|v,A=((i|g)&d)+d^d|i|g;let a=v|~(A|d),f=d&A;q+=a>>>h-1&1,q-=f>>>h-1&1,a>>>31^p&&(c[t/32|
0]^=1<<t),f>>>31^g&&(r[t/32|0]^=1<<t),a=a<<1|p,f=f<<1|g,d=f|~(e|a),v=a&e}for(let t=u;t<y;t++)peq[n.charCodeAt(t)]=0;return q},
distance=(n,o)=>{if(n.length<o.length){const s=o;o=n,n=s}return o.length===0?n.length:n.length<=32?myers_32(n,o):myers_x(
n,o)},closest=(n,o)=>{let s=1/0,h=0;for(let r=0;r<o.length;r++){const c=distance(n,o[r]);c<s&&(s=c,h=r)}return o[h]};

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(n,v=!1){const _=n.length;let i=0,g="",w=0,l=16,S=0,B=0,p=0,T=0,b=0;function N(u,k){let m=0,A=0;for(;m<
u||!k;){let f=n.charCodeAt(i);if(f>=48&&f<=57)A=A*16+f-48;else if(f>=65&&f<=70)A=A*16+f-65+10;else if(f>=97&&f<=102)A=A*
16+f-97+10;else break;i++,m++}return m<u&&(A=-1),A}function O(u){i=u,g="",w=0,l=16,b=0}function F(){let u=i;if(n.charCodeAt(
i)===48)i++;else for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;if(i<n.length&&n.charCodeAt(i)===46)if(i++,i<n.length&&
isDigit(n.charCodeAt(i)))for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;else return b=3,n.substring(u,i);let k=i;if(i<
n.length&&(n.charCodeAt(i)===69||n.charCodeAt(i)===101))if(i++,(i<n.length&&n.charCodeAt(i)===43||n.charCodeAt(i)===45)&&
i++,i<n.length&&isDigit(n.charCodeAt(i))){for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;k=i}else b=3;return n.substring(
u,k)}function D(){let u="",k=i;for(;;){if(i>=_){u+=n.substring(k,i),b=2;break}const m=n.charCodeAt(i);if(m===34){u+=n.substring(
k,i),i++;break}if(m===92){if(u+=n.substring(k,i),i++,i>=_){b=2;break}switch(n.charCodeAt(i++)){case 34:u+='"';break;case 92:
u+="\\";break;case 47:u+="/";break;case 98:u+="\b";break;case 102:u+="\f";break;case 110:u+=`
`;break;case 114:u+="\r";break;case 116:u+="	";break;case 117:const f=N(4,!0);f>=0?u+=String.fromCharCode(f):b=4;break;default:
b=5}k=i;continue}if(m>=0&&m<=31)if(isLineBreak(m)){u+=n.substring(k,i),b=2;break}else b=6;i++}return u}function L(){if(g=
"",b=0,w=i,B=S,T=p,i>=_)return w=_,l=17;let u=n.charCodeAt(i);if(isWhiteSpace(u)){do i++,g+=String.fromCharCode(u),u=n.charCodeAt(
i);while(isWhiteSpace(u));return l=15}if(isLineBreak(u))return i++,g+=String.fromCharCode(u),u===13&&n.charCodeAt(i)===10&&
(i++,g+=`
`),S++,p=i,l=14;switch(u){case 123:return i++,l=1;case 125:return i++,l=2;case 91:return i++,l=3;case 93:return i++,l=4;case 58:
return i++,l=6;case 44:return i++,l=5;case 34:return i++,g=D(),l=10;case 47:const k=i-1;if(n.charCodeAt(i+1)===47){for(i+=
2;i<_&&!isLineBreak(n.charCodeAt(i));)i++;return g=n.substring(k,i),l=12}if(n.charCodeAt(i+1)===42){i+=2;const m=_-1;let A=!1;
for(;i<m;){const f=n.charCodeAt(i);if(f===42&&n.charCodeAt(i+1)===47){i+=2,A=!0;break}i++,isLineBreak(f)&&(f===13&&n.charCodeAt(
i)===10&&i++,S++,p=i)}return A||(i++,b=1),g=n.substring(k,i),l=13}return g+=String.fromCharCode(u),i++,l=16;case 45:if(g+=
String.fromCharCode(u),i++,i===_||!isDigit(n.charCodeAt(i)))return l=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:
return g+=F(),l=11;default:for(;i<_&&E(u);)i++,u=n.charCodeAt(i);if(w!==i){switch(g=n.substring(w,i),g){case"true":return l=
8;case"false":return l=9;case"null":return l=7}return l=16}return g+=String.fromCharCode(u),i++,l=16}}function E(u){if(isWhiteSpace(
u)||isLineBreak(u))return!1;switch(u){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}
function P(){let u;do u=L();while(u>=12&&u<=15);return u}return{setPosition:O,getPosition:()=>i,scan:v?P:L,getToken:()=>l,
getTokenValue:()=>g,getTokenOffset:()=>w,getTokenLength:()=>i-w,getTokenStartLine:()=>B,getTokenStartCharacter:()=>w-T,getTokenError:()=>b}}
function isWhiteSpace(n){return n===32||n===9}function isLineBreak(n){return n===10||n===13}function isDigit(n){return n>=
48&&n<=57}var CharacterCodes;(function(n){n[n.lineFeed=10]="lineFeed",n[n.carriageReturn=13]="carriageReturn",n[n.space=
32]="space",n[n._0=48]="_0",n[n._1=49]="_1",n[n._2=50]="_2",n[n._3=51]="_3",n[n._4=52]="_4",n[n._5=53]="_5",n[n._6=54]="\
_6",n[n._7=55]="_7",n[n._8=56]="_8",n[n._9=57]="_9",n[n.a=97]="a",n[n.b=98]="b",n[n.c=99]="c",n[n.d=100]="d",n[n.e=101]=
"e",n[n.f=102]="f",n[n.g=103]="g",n[n.h=104]="h",n[n.i=105]="i",n[n.j=106]="j",n[n.k=107]="k",n[n.l=108]="l",n[n.m=109]=
"m",n[n.n=110]="n",n[n.o=111]="o",n[n.p=112]="p",n[n.q=113]="q",n[n.r=114]="r",n[n.s=115]="s",n[n.t=116]="t",n[n.u=117]=
"u",n[n.v=118]="v",n[n.w=119]="w",n[n.x=120]="x",n[n.y=121]="y",n[n.z=122]="z",n[n.A=65]="A",n[n.B=66]="B",n[n.C=67]="C",
n[n.D=68]="D",n[n.E=69]="E",n[n.F=70]="F",n[n.G=71]="G",n[n.H=72]="H",n[n.I=73]="I",n[n.J=74]="J",n[n.K=75]="K",n[n.L=76]=
"L",n[n.M=77]="M",n[n.N=78]="N",n[n.O=79]="O",n[n.P=80]="P",n[n.Q=81]="Q",n[n.R=82]="R",n[n.S=83]="S",n[n.T=84]="T",n[n.
U=85]="U",n[n.V=86]="V",n[n.W=87]="W",n[n.X=88]="X",n[n.Y=89]="Y",n[n.Z=90]="Z",n[n.asterisk=42]="asterisk",n[n.backslash=
92]="backslash",n[n.closeBrace=125]="closeBrace",n[n.closeBracket=93]="closeBracket",n[n.colon=58]="colon",n[n.comma=44]=
"comma",n[n.dot=46]="dot",n[n.doubleQuote=34]="doubleQuote",n[n.minus=45]="minus",n[n.openBrace=123]="openBrace",n[n.openBracket=
91]="openBracket",n[n.plus=43]="plus",n[n.slash=47]="slash",n[n.formFeed=12]="formFeed",n[n.tab=9]="tab"})(CharacterCodes||
(CharacterCodes={}));

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;(function(l){l.DEFAULT={allowTrailingComma:!1}})(ParseOptions||(ParseOptions={}));function parseTree(l,c=[],f=ParseOptions.
DEFAULT){let e={type:"array",offset:-1,length:-1,children:[],parent:void 0};function u(r){e.type==="property"&&(e.length=
r-e.offset,e=e.parent)}function s(r){return e.children.push(r),r}visit(l,{onObjectBegin:r=>{e=s({type:"object",offset:r,
length:-1,parent:e,children:[]})},onObjectProperty:(r,a,g)=>{e=s({type:"property",offset:a,length:-1,parent:e,children:[]}),
e.children.push({type:"string",value:r,offset:a,length:g,parent:e})},onObjectEnd:(r,a)=>{u(r+a),e.length=r+a-e.offset,e=
e.parent,u(r+a)},onArrayBegin:(r,a)=>{e=s({type:"array",offset:r,length:-1,parent:e,children:[]})},onArrayEnd:(r,a)=>{e.
length=r+a-e.offset,e=e.parent,u(r+a)},onLiteralValue:(r,a,g)=>{s({type:getNodeType(r),offset:a,length:g,parent:e,value:r}),
u(a+g)},onSeparator:(r,a,g)=>{e.type==="property"&&(r===":"?e.colonOffset=a:r===","&&u(a))},onError:(r,a,g)=>{c.push({error:r,
offset:a,length:g})}},f);const k=e.children[0];return k&&delete k.parent,k}function getNodeValue(l){switch(l.type){case"\
array":return l.children.map(getNodeValue);case"object":const c=Object.create(null);for(let f of l.children){const e=f.children[1];
e&&(c[f.children[0].value]=getNodeValue(e))}return c;case"null":case"string":case"number":case"boolean":return l.value;default:
return}}function visit(l,c,f=ParseOptions.DEFAULT){const e=createScanner(l,!1),u=[];let s=0;function d(t){return t?()=>s===
0&&t(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function k(t){return t?
o=>s===0&&t(o,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):()=>!0}function r(t){
return t?o=>s===0&&t(o,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),()=>u.slice()):
()=>!0}function a(t){return t?()=>{s>0?s++:t(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),
()=>u.slice())===!1&&(s=1)}:()=>!0}function g(t){return t?()=>{s>0&&s--,s===0&&t(e.getTokenOffset(),e.getTokenLength(),e.
getTokenStartLine(),e.getTokenStartCharacter())}:()=>!0}const C=a(c.onObjectBegin),E=r(c.onObjectProperty),L=g(c.onObjectEnd),
w=a(c.onArrayBegin),S=g(c.onArrayEnd),p=r(c.onLiteralValue),T=k(c.onSeparator),A=d(c.onComment),V=k(c.onError),y=f&&f.disallowComments,
m=f&&f.allowTrailingComma;function i(){for(;;){const t=e.scan();switch(e.getTokenError()){case 4:n(14);break;case 5:n(15);
break;case 3:n(13);break;case 1:y||n(11);break;case 2:n(12);break;case 6:n(16);break}switch(t){case 12:case 13:y?n(10):A();
break;case 16:n(1);break;case 15:case 14:break;default:return t}}}function n(t,o=[],j=[]){if(V(t),o.length+j.length>0){let h=e.
getToken();for(;h!==17;){if(o.indexOf(h)!==-1){i();break}else if(j.indexOf(h)!==-1)break;h=i()}}}function O(t){const o=e.
getTokenValue();return t?p(o):(E(o),u.push(o)),i(),!0}function P(){switch(e.getToken()){case 11:const t=e.getTokenValue();
let o=Number(t);isNaN(o)&&(n(2),o=0),p(o);break;case 7:p(null);break;case 8:p(!0);break;case 9:p(!1);break;default:return!1}
return i(),!0}function B(){return e.getToken()!==10?(n(3,[],[2,5]),!1):(O(!1),e.getToken()===6?(T(":"),i(),b()||n(4,[],[
2,5])):n(5,[],[2,5]),u.pop(),!0)}function N(){C(),i();let t=!1;for(;e.getToken()!==2&&e.getToken()!==17;){if(e.getToken()===
5){if(t||n(4,[],[]),T(","),i(),e.getToken()===2&&m)break}else t&&n(6,[],[]);B()||n(4,[],[2,5]),t=!0}return L(),e.getToken()!==
2?n(7,[2],[]):i(),!0}function x(){w(),i();let t=!0,o=!1;for(;e.getToken()!==4&&e.getToken()!==17;){if(e.getToken()===5){
if(o||n(4,[],[]),T(","),i(),e.getToken()===4&&m)break}else o&&n(6,[],[]);t?(u.push(0),t=!1):u[u.length-1]++,b()||n(4,[],
[4,5]),o=!0}return S(),t||u.pop(),e.getToken()!==4?n(8,[4],[]):i(),!0}function b(){switch(e.getToken()){case 3:return x();case 1:
return N();case 10:return O(!0);default:return P()}}return i(),e.getToken()===17?f.allowEmptyContent?!0:(n(4,[],[]),!1):
b()?(e.getToken()!==17&&n(9,[],[]),!0):(n(4,[],[]),!1)}function getNodeType(l){switch(typeof l){case"boolean":return"boo\
lean";case"number":return"number";case"string":return"string";case"object":{if(l){if(Array.isArray(l))return"array"}else
return"null";return"object"}default:return"null"}}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]="UnexpectedEndOfComment",e[e.UnexpectedEndOfString=
2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEndOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.
InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=6]="InvalidCharacter"})(ScanError||(ScanError={}));
var SyntaxKind;(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=2]="CloseBraceToken",e[e.OpenBracketToken=
3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=5]="CommaToken",e[e.ColonToken=6]="Col\
onToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=9]="FalseKeyword",e[e.StringLiteral=
10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]="LineCommentTrivia",e[e.BlockCommentTrivia=
13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=15]="Trivia",e[e.Unknown=16]="Unknown",e[e.
EOF=17]="EOF"})(SyntaxKind||(SyntaxKind={}));var parseTree2=parseTree,getNodeValue2=getNodeValue,ParseErrorCode;(function(e){
e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=3]="Prope\
rtyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]="CommaEx\
pected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=
9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOf\
Comment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.
InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="In\
validCharacter"})(ParseErrorCode||(ParseErrorCode={}));function printParseErrorCode(e){switch(e){case 1:return"InvalidSy\
mbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:return"\
ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:
return"EndOfFileExpected";case 10:return"InvalidCommentToken";case 11:return"UnexpectedEndOfComment";case 12:return"Unex\
pectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:return"InvalidUnicode";case 15:return"InvalidEscapeChar\
acter";case 16:return"InvalidCharacter"}return"<unknown ParseErrorCode>"}

// src/core/settings/checks.ts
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
function wantsNotice({ events = ["default"] }, { event, resumesAt }) {
  if (event === "answer") return false;
  const goesOnByItself = event === "resumed" || event === "wrap-up" || !!resumesAt;
  if (event === "unfinished" && events.includes("finished")) return true;
  return events.includes("all") || events.includes(event) || events.includes("default") && !goesOnByItself;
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
  "unfinished",
  "armed",
  "resumed",
  "guard",
  "wrap-up",
  "approval-lost",
  "keep-awake-refused",
  "settings-problem"
];
var MAX_URL_LENGTH = 2e3;
var isWebAddress = (text) => /^https?:\/\/[^\s\u2026]+$/i.test(text) && URL.canParse(text);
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
      transform((text) => text.includes("://") ? text : `http://${text}`),
      check(isWebAddress)
    )
  ),
  details: optional(boolean()),
  buttons: optional(boolean()),
  alarm: optional(boolean())
});
var typeOfHost = (url) => serviceAt(new URL(url).hostname);
var pushTypeOf = ({ type, url }) => type ?? typeOfHost(url) ?? "webhook";
function conflict(entry) {
  const [type, { pathname, searchParams }] = [pushTypeOf(entry), new URL(entry.url)];
  if (!entry.type && !typeOfHost(entry.url)) return (words) => words.needsType(words.oneOf(PUSH_TYPES));
  if (entry.secret && !TYPES_WITH_SECRET.includes(type)) return (words) => words.takesNoSecret(type);
  if ((entry.buttons || entry.alarm) && type !== "ntfy") return (words) => words.needsNtfy;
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
    proxy: (words) => words.proxy,
    details: (words) => words.boolean,
    buttons: (words) => words.boolean,
    alarm: (words) => words.boolean
  },
  example: '{"url": "https://ntfy.sh/<topic>"}',
  maxLength: 10,
  conflict,
  place: (words, number2, cause) => words.inEntry(number2, cause)
};
var checkPush = (value) => checkList(PUSH, value);

// src/core/settings/schema.ts
var lowerCase = pipe(string(), trim(), toLowerCase());
var httpStatus = pipe(number(), integer(), minValue(400), maxValue(599));
var UserRuleSchema = object({
  status: optional(
    union([httpStatus, pipe(lowerCase, transform(Number), httpStatus), pipe(lowerCase, literal("stream"))])
  ),
  text: optional(pipe(string(), regex(/\S/), maxLength(200))),
  action: pipe(lowerCase, picklist(["retry", "never"]))
});
var RULES = {
  schema: UserRuleSchema,
  expected: {
    status: (words) => words.httpStatus,
    text: (words) => words.text(200),
    action: (words) => words.oneOf(["retry", "never"])
  },
  example: '{"status": 400, "text": "upstream_error", "action": "retry"}',
  maxLength: 100,
  conflict: ({ status, text }) => status || text ? null : (words) => words.needsStatusOrText,
  place: (words, number2, cause) => words.inRule(number2, cause)
};
var checkUserRules = (value) => checkList(RULES, value);
var quotedNumber = pipe(string(), trim(), decimal(), transform(Number));
var quotedBoolean = pipe(
  lowerCase,
  picklist(["true", "false"]),
  transform((text) => text === "true")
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
  const spelling = (text) => options.find((option) => option.toLowerCase() === text);
  const schema = pipe(lowerCase, transform(spelling), nonOptional(optional(picklist(options))));
  return { schema, expected: (words) => words.oneOf(options), default: options[0] };
}
function message(fallback) {
  const schema = pipe(string(), regex(/\S/), maxLength(4e3));
  return { schema, expected: (words) => words.text(4e3), default: fallback };
}
function onOrOff(fallback) {
  return { schema: boolean2, expected: (words) => words.boolean, default: fallback };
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
  "limit.resume": onOrOff(true),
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
  // This message must not ask the model to stop, because a turn that ends well is never continued.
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
  resumeClosed: onOrOff(false),
  keepAwake: onOrOff(false),
  language: choice(["auto", "en", "zh-CN"])
};
var SETTING_KEYS = Object.keys(SETTING_RULES);
var DEFAULT_SETTINGS = Object.fromEntries(
  SETTING_KEYS.map((key) => [key, SETTING_RULES[key].default])
);
var hasLostBackslash = (text) => typeof text === "string" && new RegExp("^[a-z]:.*\\p{Cc}", "iu").test(text);
function checkSetting(key, value) {
  if (key === "retry.rules" || key === "push") return SETTING_RULES[key].check(value);
  if (Array.isArray(value) && value.some(hasLostBackslash)) return { problem: (words) => words.backslashes };
  const { schema, expected } = SETTING_RULES[key];
  const result = safeParse(schema, key === "retry.mode" && value === 429 ? "429" : value);
  if (result.success) return { value: result.output };
  return { problem: (words) => words.expected(expected(words)) };
}

// src/core/settings/file.ts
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
function syntaxError({ error, offset, length }, text) {
  const line = text.slice(0, offset).split("\n").length;
  const token = text.slice(offset, offset + length);
  return unreadableSettings(
    (words) => words.join(words.notJson(printParseErrorCode(error), line), token.includes("\\") && words.backslashes),
    MAY_BE_SECRET.test(text) ? void 0 : token.slice(0, 20)
  );
}
function parseSettings(text) {
  const errors = [];
  const tree = parseTree2(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return syntaxError(errors[0], text);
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

// src/core/terminal-text.ts
var plain = (text) => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\uFFFD");
var plainLines = (text) => text.split("\n").map(plain).join("\n");

// src/messages/language.ts
function chooseLanguage(setting, locale) {
  if (setting !== "auto") return setting;
  return /^zh/i.test(locale) ? "zh-CN" : "en";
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
    needsNtfy: "buttons and the alarm work only on ntfy",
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
    needsNtfy: "\u6309\u94AE\u548C\u8B66\u62A5\u53EA\u652F\u6301 ntfy",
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

// src/system/user-text.ts
var import_node_buffer3 = require("node:buffer");

// node_modules/@exodus/bytes/fallback/platform.native.js
var{Buffer:Buffer2}=globalThis,haveNativeBuffer=Buffer2&&!Buffer2.TYPED_ARRAY_SUPPORT,nativeBuffer=haveNativeBuffer?Buffer2:
null,isHermes=!!globalThis.HermesInternal,isDeno=!!globalThis.Deno,isLE=new Uint8Array(Uint16Array.of(258).buffer)[0]===
2,isNative=e=>e&&(haveNativeBuffer||`${e}`.includes("[native code]"));!haveNativeBuffer&&isNative(()=>{})&&(isNative=()=>!1);
var nativeDecoder=isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:!0}):null,nativeDecoderLatin1=(()=>{
if(nativeDecoder)try{return new TextDecoder("latin1",{ignoreBOM:!0})}catch{}return null})();function decodePartAddition(e,s,r,n){
let o="",t=s;for(const c=r-3;t<c;t+=4){const i=e[t],l=e[t+1],x=e[t+2],f=e[t+3];o+=n[i],o+=n[l],o+=n[x],o+=n[f]}for(;t<r;)
o+=n[e[t++]];return o}function decodePartTemplates(e,s,r,n){let o="",t=s;for(const c=r-15;t<c;t+=16){const i=e[t],l=e[t+
1],x=e[t+2],f=e[t+3],u=e[t+4],v=e[t+5],$=e[t+6],a=e[t+7],d=e[t+8],h=e[t+9],T=e[t+10],g=e[t+11],D=e[t+12],B=e[t+13],P=e[t+
14],b=e[t+15];o+=`${n[i]}${n[l]}${n[x]}${n[f]}${n[u]}${n[v]}${n[$]}${n[a]}${n[d]}${n[h]}${n[T]}${n[g]}${n[D]}${n[B]}${n[P]}${n[b]}`}
for(;t<r;)o+=n[e[t++]];return o}var decodePart=isHermes?decodePartTemplates:decodePartAddition;function decode2string(e,s,r,n){
if(r-s>3e4){const o=[];for(let c=s;c<r;){const i=c+500,l=i>r?r:i;o.push(decodePart(e,c,l,n)),c=l}const t=o.join("");return o.
length=0,t}return decodePart(e,s,r,n)}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3=globalThis.Buffer;function assertU8(r){if(!(r&&r instanceof Uint8Array))throw new TypeError("Expected an Uin\
t8Array")}var toBuf=r=>r.byteLength<=64&&r.BYTES_PER_ELEMENT===1?Buffer3.from(r):Buffer3.from(r.buffer,r.byteOffset,r.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob=globalThis.atob,web64=Uint8Array.prototype.toBase64,maxFunctionArgs=8192,useLatin1atob=web64&&atob;function asciiPrefix(e){
let t=0;const i=e.length;if(i>64){const o=(4-(e.byteOffset&3))%4;for(;t<o;t++)if(e[t]>=128)return t;const c=(e.byteLength-
o)/4|0,f=new Uint32Array(e.buffer,e.byteOffset+o,c);let n=0;for(const r=c-3;!(n>=r);t+=16,n+=4){const b=f[n],u=f[n+1],s=f[n+
2],l=f[n+3];if(b&2155905152||u&2155905152||s&2155905152||l&2155905152)break}for(;n<c&&!(f[n]&2155905152);t+=4,n++);}for(;t<
i;t++)if(e[t]>=128)return t;return i}function decodeLatin1(e,t=0,i=e.length){t|=0,i|=0;const o=i-t;if(o===0)return"";if(useLatin1atob&&
o>=256&&o<1e8&&e.toBase64===web64&&e.BYTES_PER_ELEMENT===1){const f=t===0&&i===e.length?e:e.subarray(t,i);return atob(f.
toBase64())}if(o>maxFunctionArgs){let f="";for(let n=t;n<i;){const r=Math.min(i,n+maxFunctionArgs);f+=String.fromCharCode.
apply(String,e.subarray(n,r)),n=r}return f}const c=t===0&&i===e.length?e:e.subarray(t,i);return String.fromCharCode.apply(
String,c)}var decodeAscii=nativeBuffer?e=>e.byteLength>=768&&!isDeno?nativeBuffer.from(e.buffer,e.byteOffset,e.byteLength).
latin1Slice(0,e.byteLength):nativeDecoder.decode(e):nativeDecoderLatin1?e=>nativeDecoderLatin1.decode(e):e=>decodeLatin1(
e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength));

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT="Input is not well-formed utf16",fatalLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:!0,fatal:!0}):
null,looseLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:!0}):null,fatalBE=nativeDecoder?new TextDecoder("utf-16\
be",{ignoreBOM:!0,fatal:!0}):null,looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:!0}):null;function decodeApiDecoders(r,t,e){
if(e==="uint16"){if(!(r instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(e==="uint8-le"||e===
"uint8-be"){if(assertU8(r),r.byteLength%2!==0)throw new TypeError("Expected even number of bytes")}else throw new TypeError(
"Unknown format");return(e==="uint8-le"||e==="uint16"&&isLE?t?looseLE:fatalLE:t?looseBE:fatalBE).decode(r)}

// node_modules/@exodus/bytes/utf16.node.js
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");var{isWellFormed,toWellFormed}=String.prototype,
swapped=(e,t)=>{const r=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(r).swap16():r};function decodeNode(e,t=!1,r="\
uint16"){let n;if(r==="uint16"){if(!(e instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");n=swapped(
e,!isLE)}else if(r==="uint8-le"||r==="uint8-be"){if(assertU8(e),e.byteLength%2!==0)throw new TypeError("Expected even nu\
mber of bytes");n=swapped(e,r==="uint8-be")}else throw new TypeError("Unknown format");const o=n.ucs2Slice(0,n.byteLength);
if(t)return toWellFormed.call(o);if(isWellFormed.call(o))return o;throw new TypeError(E_STRICT)}var decode=isDeno?decodeApiDecoders:
decodeNode,utf16toStringLoose=(e,t="uint16")=>decode(e,!0,t);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2="Input is not well-formed utf8",{decodeURIComponent,escape}=globalThis;

// node_modules/@exodus/bytes/utf8.node.js
var import_node_buffer=require("node:buffer");if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");
var decoderFatal,decoderLoose=new TextDecoder("utf-8",{ignoreBOM:!0}),{isWellFormed:isWellFormed2}=String.prototype,isDeno2=!!globalThis.
Deno;try{decoderFatal=new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0})}catch{}function decode2(e,r=!1){assertU8(e);const o=e.
byteLength;if(o===0)return"";if(o>1536&&!(isDeno2&&r)&&(0,import_node_buffer.isAscii)(e)){const f=Buffer.from(e.buffer,e.
byteOffset,e.byteLength);return isDeno2?f.toString():f.latin1Slice(0,e.byteLength)}if(r)return decoderLoose.decode(e);if(decoderFatal)
return decoderFatal.decode(e);const t=decoderLoose.decode(e);if(t.includes("\uFFFD")&&!Buffer.from(t).equals(e))throw new TypeError(
E_STRICT2);return t}var utf8toStringLoose=e=>decode2(e,!0);

// node_modules/@exodus/bytes/single-byte.node.js
var import_node_buffer2=require("node:buffer");

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r=65533,i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,
0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474],iB=[[58,3424],[4,r],[29,3424],[4,r]],i9=[[47],
78,[12],83,128,[17],47,[12],52,97],w1=[8236,0,8088,0,8090,8097,8090,8090,0,8103],w2=[8236,0,8088,271,8090,8097,8090,8090,
574,8103],w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,[3],154,104,128,143,0,158,
159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128],w8=[8071,8071,8073,8073,
8077,8061,8061],k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,884,882,861,877,881,876,873,875,
846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,809,811],k8a=[9344,9345,9354,9357,
9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,
9392],942],maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,111,109,107,31,34,65,56,39,10,69,102,102,
96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].map(a=>a+9266),[16,864],785,864,786,865,
787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],"koi8-u":[...k8a,944,9391,944,944,[5,9391],996,944,[4,9391],846,848,
9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,9390],...k8b],macintosh:[68,68,69,70,77,81,86,90,
88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,
8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,
132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,
-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,456],"x-mac-cyrillic":[[32,912],8064,
15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,844,923,845,924,845,924,844,923,920,
836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,8004,8004,33,8007,822,901,821,900,8250,
804,883,880,[31,848],8109],"windows-874":[8236,[4],8097,[11],...w8,[9],...iB]};[[...w1,214,8110,206,215,239,234,0,...w8,
0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],76,165,0,129,544,128,...i2],[898,898,
8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,8095,958,959,957,960,0,877,956,869,
0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],[...w2,214,8110,198,0,239,0,0,
...w8,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,
740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],[...w2,214,8110,198,[4],...w8,580,8329,199,8095,183,
0,0,217,0,...i9],[...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,1264],[5,1308],[7,r],[27,1264],
r,r,7953,7953,r],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,1529,1567,...w8,1553,8329,1527,
8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],0,1379,0,[4,1378],[5],1373,
1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...w1,0,8110,0,27,569,41,0,...w8,0,8329,0,8095,0,18,573,
0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],[...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,0,217,[35],63,[8],564,[
3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((a,i)=>{maps[`windows-${i+1250}`]=
a}),[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...i2],
[133,566,0,0,r,126,0,0,135,180,115,136,0,r,204,0,118,[4],111,0,0,120,165,100,121,0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,
68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,
553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,
[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,r],0,
[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],[5,r],[19,1376],[13,r]],[8055,8055,0,8200,8202,[4],720,[3],r,8038,[4],[3,
720],0,[3,720],0,720,0,[20,720],r,[44,720],r],[r,[8],45,[15],61,[4],[32,r],7992,[27,1264],r,r,7953,7953,r],i9,[99,112,127,
134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,
0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],iB,null,[8060,[3],8057,0,0,48,
0,172,[4],23,[4],8040,[3],...w7,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,
0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,
[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,
0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].
forEach((a,i)=>{a&&(maps[`iso-8859-${i+1}`]=[[33],...a])});var single_byte_encodings_default=maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3="Input is not well-formed for this encoding",xUserDefined="x-user-defined",iso8i="iso-8859-8-i",assertEncoding=r=>{
if(!(Object.hasOwn(single_byte_encodings_default,r)||r===xUserDefined||r===iso8i))throw new RangeError("Unsupported enco\
ding")},r2=65533;function getEncoding(r){return assertEncoding(r),r===xUserDefined?Array.from({length:128},(s,n)=>63360+
n):(r===iso8i&&(r="iso-8859-8"),single_byte_encodings_default[r].flatMap(s=>Array.isArray(s)?new Array(s[0]).fill(s[1]??
0):s).map((s,n)=>s===r2?s:s+128+n))}var mappers=new Map,decoders=new Map;function encodingMapper(r){const c=mappers.get(
r);if(c)return c;const a=getEncoding(r),s=a.includes(r2);let n;const l=(f,o=0)=>{n||(n=new Uint16Array(256).map((i,d)=>d),
n.set(Uint16Array.from(a),128));const t=Uint16Array.from(o===0?f:f.subarray(o));let e=0;for(const i=t.length-7;e<i;e+=8)
t[e]=n[t[e]],t[e+1]=n[t[e+1]],t[e+2]=n[t[e+2]],t[e+3]=n[t[e+3]],t[e+4]=n[t[e+4]],t[e+5]=n[t[e+5]],t[e+6]=n[t[e+6]],t[e+7]=
n[t[e+7]];for(const i=t.length;e<i;e++)t[e]=n[t[e]];return t};return mappers.set(r,{mapper:l,incomplete:s}),{mapper:l,incomplete:s}}
function encodingDecoder(r){const c=decoders.get(r);if(c)return c;const a=r==="iso-8859-1";if(a&&!nativeDecoder)return(o,t=!1)=>decodeLatin1(
o);let s;const n=getEncoding(r),l=n.includes(r2),f=(o,t=!1)=>{if(!s){const u=Array.from({length:128},(p,h)=>h).concat(n);
for(;u.length<256;)u.push(u.length);s=u.map(p=>String.fromCharCode(p))}const e=asciiPrefix(o);if(e===o.length)return decodeAscii(
o);if(a)return decodeLatin1(o);const i=decodeLatin1(o,0,e),d=decode2string(o,i.length,o.length,s);if(!t&&l&&d.includes("\
\uFFFD"))throw new TypeError(E_STRICT3);return i+d};return decoders.set(r,f),f}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(i,o){let e=o|0;const f=i.length;for(const u=f-3;e<u;e+=4){if((i[e]&224)===128)return e;if((i[e+1]&
224)===128)return e+1;if((i[e+2]&224)===128)return e+2;if((i[e+3]&224)===128)return e+3}for(;e<f;e++)if((i[e]&224)===128)
return e;return f}function createSinglebyteDecoder(i,o=!1){if(typeof o!="boolean")throw new TypeError("loose option shou\
ld be boolean");if(isDeno){const t=encodingDecoder(i);return n=>(assertU8(n),n.byteLength===0?"":(0,import_node_buffer2.
isAscii)(n)?toBuf(n).toString():t(n,o))}const e=i==="iso-8859-1",f=i==="windows-1252",{incomplete:u,mapper:r}=encodingMapper(
i);return t=>{if(assertU8(t),t.byteLength===0)return"";if(e||(0,import_node_buffer2.isAscii)(t))return toBuf(t).latin1Slice(
0,t.byteLength);let n=asciiPrefix(t),s="";if(f&&(n=latin1Prefix(t,n)),(n>64||n===t.length)&&(s=toBuf(t).latin1Slice(0,n),
n===t.length))return s;const c=toBuf(r(t,s.length));isLE||c.swap16();const l=c.ucs2Slice(0,c.byteLength);if(!o&&u&&l.includes(
"\uFFFD"))throw new TypeError(E_STRICT3);return s+l}}

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodef\
ffe"],"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],"i\
so-8859-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],"iso-8\
859-6":["arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","iso\
-ir-127"],"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-8859-\
8":["csiso88598e","csisolatinhebrew","hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","logic\
al"],"iso-8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],"windows-874":["dos-874","iso-8859\
-11","iso8859-11","iso885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:[
"csmacintosh","mac","x-mac-roman"],gbk:["chinese","csgb2312","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-5\
8","x-gbk"],gb18030:[],big5:["big5-hkscs","cn-big5","csbig5","x-x-big5"],"euc-jp":["cseucpkdfmtjapanese","x-euc-jp"],shift_jis:[
"csshiftjis","ms932","ms_kanji","shift-jis","sjis","windows-31j","x-sjis"],"euc-kr":["cseuckr","csksc56011987","iso-ir-1\
49","korean","ks_c_5601-1987","ks_c_5601-1989","ksc5601","ksc_5601","windows-949"],"iso-2022-jp":["csiso2022jp"],replacement:[
"csiso2022kr","hz-gb-2312","iso-2022-cn","iso-2022-cn-ext","iso-2022-kr"],"x-user-defined":[]};for(const i of[10,13,14,15])
labels[`iso-8859-${i}`]=[`iso8859-${i}`,`iso8859${i}`];for(const i of[2,6,7])labels[`iso-8859-${i}`].push(`iso_8859-${i}\
:1987`);for(const i of[3,4,5,8])labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);for(let i=2;i<9;i++)labels[`iso-8859-${i}`].
push(`iso8859-${i}`,`iso8859${i}`,`iso_8859-${i}`);for(let i=2;i<5;i++)labels[`iso-8859-${i}`].push(`csisolatin${i}`,`l${i}`,
`latin${i}`);for(let i=0;i<9;i++)labels[`windows-125${i}`]=[`cp125${i}`,`x-cp125${i}`];labels["windows-1252"].push("ansi\
_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_88\
59-1:1987","l1","latin1","us-ascii"),labels["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","is\
o88599","iso_8859-9","iso_8859-9:1989","l5","latin5"),labels["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6"),
labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");var encoding_labels_default=labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(r){if(r instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&r instanceof SharedArrayBuffer)return!0;
if(!r||typeof r.byteLength!="number")return!1;const e=Object.prototype.toString.call(r);return e==="[object ArrayBuffer]"||
e==="[object SharedArrayBuffer]"}function fromSource(r){if(r instanceof Uint8Array)return r;if(ArrayBuffer.isView(r))return new Uint8Array(
r.buffer,r.byteOffset,r.byteLength);if(isAnyArrayBuffer(r)){if("detached"in r)return r.detached===!0?new Uint8Array:new Uint8Array(
r);try{return new Uint8Array(r)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, \
ArrayBuffer or ArrayBufferView")}function getBOMEncoding(r){const e=fromSource(r);return e.length>=3&&e[0]===239&&e[1]===
187&&e[2]===191?"utf-8":e.length<2?null:e[0]===255&&e[1]===254?"utf-16le":e[0]===254&&e[1]===255?"utf-16be":null}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(s,n,o){switch(o){case"utf-8":{let t=0;for(;t<2&&t<n&&(s[n-t-1]&192)===128;)t++;if(t===n)return 0;
const r=s[n-t-1];if(r<194||r>244)return 0;if(t===0)return 1;if(r<224||r<240&&t>=2)return 0;const e=r===240?144:r===224?160:
128,f=r===244?143:r===237?159:191,c=s[n-t];return c>=e&&c<=f?t+1:0}case"utf-16le":case"utf-16be":{const t=n%2;if(n<2)return t;
const r=n-t-1,e=o==="utf-16le"?s[r]<<8^s[r-1]:s[r-1]<<8^s[r];return e>=55296&&e<56320?t+2:t}}throw new Error("Unsupporte\
d encoding")}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING="Unknown encoding",E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings support",replacementChar="\
\uFFFD",multibyteSet=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]),createMultibyteDecoder,
labelsMap;function normalizeEncoding(t){if(t==="utf-8"||t==="utf8"||t==="UTF-8"||t==="UTF8")return"utf-8";if(t==="window\
s-1252"||t==="ascii"||t==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(t))return null;const r=`${t}`.trim().
toLowerCase();if(Object.hasOwn(encoding_labels_default,r))return r;if(!labelsMap){labelsMap=new Map;for(const[i,n]of Object.
entries(encoding_labels_default))for(const o of n)labelsMap.set(o,i)}const e=labelsMap.get(r);return e||null}var isMultibyte=t=>multibyteSet.
has(t);function legacyHookDecode(t,r="utf-8"){let e=fromSource(t);const i=getBOMEncoding(e);i&&(e=e.subarray(i==="utf-8"?
3:2));const n=i??normalizeEncoding(r);if(n==="utf-8")return utf8toStringLoose(e);if(n==="utf-16le"||n==="utf-16be"){let o="";
return e.byteLength%2!==0&&(o=replacementChar,e=e.subarray(0,-unfinishedBytes(e,e.byteLength,n))),utf16toStringLoose(e,n===
"utf-16le"?"uint8-le":"uint8-be")+o}if(!Object.hasOwn(encoding_labels_default,n))throw new RangeError(E_ENCODING);if(isMultibyte(
n)){if(!createMultibyteDecoder)throw new Error(E_MULTI);return createMultibyteDecoder(n,!0)(e)}return n==="replacement"?
t.byteLength>0?replacementChar:"":createSinglebyteDecoder(n,!0)(e)}

// src/system/user-text.ts
function decodeUserFile(bytes) {
  const text = legacyHookDecode(bytes, "utf-8");
  return text.includes("\uFFFD") && !(0, import_node_buffer3.isUtf8)(bytes) || text.includes("\0") ? null : text;
}

// src/store/settings.ts
var MAX_BYTES = 64 * 1024;
var CopySchema = object({ version: literal(1), text: string() });
var cache;
var UnreadableSettings = class extends Error {
};
var whyUnreadable = (error) => (words) => error instanceof UnreadableSettings ? words[error.message] : words.unreadable(errorText(error));
function readSettingsText(path) {
  if ((0, import_node_fs2.statSync)(path).size > MAX_BYTES) throw new UnreadableSettings("tooLarge");
  const text = decodeUserFile((0, import_node_fs2.readFileSync)(path));
  if (text === null) throw new UnreadableSettings("encoding");
  return text;
}
var copyPath = () => (0, import_node_path4.join)(sharedDir(), "last-read", "settings.json");
function readCopy() {
  try {
    return readStored(copyPath(), CopySchema)?.text ?? "";
  } catch {
    return "";
  }
}
function keepCopy(text) {
  try {
    if (text === readCopy()) return;
    if (text) {
      writeAtomically((0, import_node_path4.join)((0, import_node_path4.dirname)(copyPath()), ".gitignore"), "*\n");
      writeJson(copyPath(), { version: 1, text });
    } else removeFile(copyPath());
  } catch {
  }
}
var withLastRead = ({ problems }) => ({
  settings: parseSettings(readCopy()).settings,
  problems
});
function settingsFrom(text) {
  const parsed = parseSettings(text);
  if (parsed.problems[0]?.key === null) return withLastRead(parsed);
  keepCopy(text);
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
var SavedSchema = object({
  version: literal(1),
  before: object({ "retry.mode": optional(picklist(["429", "persistent"])), keepAwake: optional(boolean()) })
});

// src/runtime/guard-block.ts
var BypassSchema = object({ version: literal(1), untilMs: number() });
var bypassPath = (guard) => (0, import_node_path5.join)(guard.dataDir(), "bypass.json");
function bypassUntilMs(guard, nowMs) {
  const untilMs = readStored(bypassPath(guard), BypassSchema)?.untilMs ?? 0;
  return untilMs > nowMs ? untilMs : null;
}
var isGuardDisabled = () => process.env.QUOTA_SENTRY_DISABLE === "1" || isDisabled();
var blockFor = (guard, reading, nowMs) => isGuardDisabled() || bypassUntilMs(guard, nowMs) ? null : guardBlock(reading, loadSettings().settings, nowMs);

// src/store/claims.ts
var import_node_path6 = require("node:path");
var KEPT_CLAIMS = 16;
var fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);
var claimsDir = (taskDir2) => (0, import_node_path6.join)(taskDir2, "claims");
var claimPath = (taskDir2, turnId) => (0, import_node_path6.join)(claimsDir(taskDir2), `${fileNameOf(turnId)}.json`);
function claim(taskDir2, turnId) {
  const dir = claimsDir(taskDir2);
  makeDir(dir);
  const older = listDir(dir).map((name) => ({ name, atMs: statOf((0, import_node_path6.join)(dir, name))?.mtimeMs ?? 0 })).sort((a, b) => b.atMs - a.atMs);
  if (!createExclusively(claimPath(taskDir2, turnId), '{"version":1}\n')) return false;
  for (const { name } of older.slice(KEPT_CLAIMS)) removeFile((0, import_node_path6.join)(dir, name));
  return true;
}

// src/store/notifications.ts
var import_node_fs3 = require("node:fs");
var import_node_path7 = require("node:path");
var FailureSchema = object({
  version: literal(1),
  kind: picklist(["refused", "redirect", "unexpected", "too-large", "timeout", "network", "proxy", "program"]),
  detail: string(),
  atMs: number()
});
function channelId(channel) {
  const text = JSON.stringify(typeof channel === "object" && "url" in channel ? channel.url : channel);
  return [...text].reduce((sum, char) => Math.imul(sum, 131) + char.charCodeAt(0) >>> 0, 0).toString(16);
}
var failurePath = (channel) => (0, import_node_path7.join)(sharedDir(), "failing", `${channelId(channel)}.json`);
function recordChannelResult(channel, failure, atMs) {
  try {
    if (failure) writeJson(failurePath(channel), { version: 1, kind: failure.kind, detail: failure.detail, atMs });
    else removeFile(failurePath(channel));
  } catch {
  }
}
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
  /** The burst that it counts towards, and the text to send if it is the last of that burst. */
  burst: optional(object({ kind: string(), taskId: string(), lastMessage: string() })),
  /**
   * The folder of the task that it is about. With `situation`, the push is dropped once the task's situation differs.
   */
  task: optional(object({ dir: string(), situation: optional(string()) }))
});
var pushDir = () => (0, import_node_path7.join)(sharedDir(), "push");
var outboxDir = () => (0, import_node_path7.join)(pushDir(), "outbox");
var posted = 0;
function storePush(push, name = `${push.atMs}-${process.pid}-${++posted}.json`) {
  writeJson((0, import_node_path7.join)(outboxDir(), name), push);
}
var outboxNames = () => listDir(outboxDir()).filter((name) => name.endsWith(".json")).sort();
var BURST_MS = 10 * MINUTE_MS;
var TASKS_TOLD = 3;
var ATTEMPT_MS = 30 * SECOND_MS;
var MAX_BYTES2 = 64 * 1024;
var logPath = () => (0, import_node_path7.join)(sharedDir(), "notified.log");
var asked = 0;
function append(line) {
  try {
    makeDir((0, import_node_path7.dirname)(logPath()));
    if ((statOf(logPath())?.size ?? 0) > MAX_BYTES2) removeFile(logPath());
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
function decideRequest(request, nowMs) {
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
function requestBurstPlace(kind, taskId, nowMs) {
  const request = `${nowMs} ${kind} ${taskId} ${process.pid}-${++asked}`;
  append(request);
  return {
    decide: (atMs) => decideRequest(request, atMs),
    settle: (delivered) => append(`${delivered ? "delivered" : "not"} ${request}`)
  };
}

// src/store/pause.ts
var import_node_fs4 = require("node:fs");
var import_node_path8 = require("node:path");
var KEPT_PAUSES = 100;
var PausedSchema = object({ pausedAt: pipe(string(), transform(Date.parse), number()) });
var HistorySchema = object({
  version: literal(1),
  ended: array(object({ fromMs: number(), toMs: number() })),
  /** When a mistake in the settings began to pause everything, until it is fixed. */
  settingsPausedAtMs: optional(number())
});
var historyPath = () => (0, import_node_path8.join)(sharedDir(), "pauses.json");
var readIfPresent = (path, schema) => statOf(path) ? readStored(path, schema) : null;
var readHistory = () => readIfPresent(historyPath(), HistorySchema) ?? { version: 1, ended: [] };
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

// src/system/app.ts
var import_node_fs5 = require("node:fs");
var import_node_path9 = require("node:path");
var siblingPath = (name) => (0, import_node_path9.join)(__dirname, name);
var appScript = () => siblingPath("app.cjs");
var loadApp = () => require(appScript());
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
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z [^)]*$/.test((0, import_node_fs5.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

// src/system/environment.ts
var import_node_path10 = require("node:path");
var pathDirs = () => (process.env.PATH ?? "").split(import_node_path10.delimiter).map((dir) => dir.replace(/"/g, "")).filter(import_node_path10.isAbsolute);
var inWsl = () => process.platform === "linux" && Boolean(process.env.WSL_DISTRO_NAME);
var desktopPlatform = () => inWsl() ? "wsl" : process.platform;

// src/system/programs.ts
var import_node_child_process = require("node:child_process");
var import_node_fs6 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path11 = require("node:path");
var import_windows_libraries = __toESM(require_windows_libraries());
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
  const places = (0, import_node_path11.basename)(name) === name ? pathDirs().map((dir) => (0, import_node_path11.join)(dir, name)) : [(0, import_node_path11.resolve)((0, import_node_os.homedir)(), name)];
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
var windowsProgramAt = (path) => import_windows_libraries.default.which().sync(path, { nothrow: true });
function commandBehindShim(path) {
  if (!/\.cmd$/i.test(path)) return null;
  try {
    const target = (0, import_node_path11.resolve)((0, import_node_path11.dirname)(path), import_windows_libraries.default.readCmdShim().sync(path.replace(/cmd$/i, "cmd")));
    if (/\.exe$/i.test(target)) return [target];
    return /^#!.*\bnode\b/.test((0, import_node_fs6.readFileSync)(target, "utf8")) ? [process.execPath, target] : null;
  } catch {
    return null;
  }
}
function startOnWindows(path, args, options) {
  const [program = path, ...script] = commandBehindShim(path) ?? [];
  const forCmd = /\.(cmd|bat)$/i.test(program) && { NoDefaultCurrentDirectoryInExePath: "1" };
  return import_windows_libraries.default.crossSpawn()(program, [...script, ...args], { ...options, env: { ...options.env, ...forCmd } });
}
var HARMFUL_VARIABLE = /^(PSModulePath|LIB)$/i;
function powerShellCall(script) {
  const harmful = Object.keys(process.env).filter((name) => HARMFUL_VARIABLE.test(name));
  return {
    command: ["powershell.exe", "-NoProfile", "-NonInteractive", "-Command", script],
    env: Object.fromEntries(harmful.map((name) => [name, void 0]))
  };
}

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
  return new Promise((resolve4) => {
    const { command, env, input } = notifierCall(setting, notification);
    const child = startProgram(command, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "ignore", "ignore"] });
    const timer = setTimeout(() => child.kill("SIGKILL"), TIMEOUT_MS).unref();
    child.on("error", (error) => resolve4(errorText(error)));
    child.on("exit", (code, signal) => {
      clearTimeout(timer);
      resolve4(code === 0 ? null : `${command[0]} ended with ${signal ?? `exit code ${code}`}`);
    });
    child.stdin.on("error", () => {
    }).end(input);
  }).catch(errorText);
}

// src/runtime/clock.ts
var systemClock = {
  now: () => Date.now(),
  sleep: (durationMs, signal) => new Promise((resolve4) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve4();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : durationMs);
    signal?.addEventListener("abort", end);
  })
};

// src/runtime/push/post.ts
var import_node_fs10 = require("node:fs");

// src/store/event-log.ts
var import_node_fs7 = require("node:fs");
var import_node_path12 = require("node:path");
var MAX_LOG_BYTES = 256 * 1024;
var logPaths = (dir) => [
  (0, import_node_path12.join)(dir, "events.1.jsonl"),
  (0, import_node_path12.join)(dir, "events.jsonl")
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

// src/store/owner.ts
var import_node_fs8 = require("node:fs");
var import_node_path13 = require("node:path");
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
  const printed = unlessMissing(() => (0, import_node_fs8.readFileSync)(stderrPath(dir), "utf8"), "").trim();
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
  const stderr = (0, import_node_fs8.openSync)(stderrPath(dir), "w", FILE_MODE);
  try {
    writeJson(startingPath(dir), { version: 1, pid: detachNode(script, args, logFailure, stderr), build, atMs });
  } finally {
    (0, import_node_fs8.closeSync)(stderr);
  }
}

// src/store/phone.ts
var import_node_fs9 = require("node:fs");
var import_node_path14 = require("node:path");
var phoneDir = () => (0, import_node_path14.join)(sharedDir(), "phone");
var LIVE = "live";
var listenerHasWork = () => listDir((0, import_node_path14.join)(phoneDir(), LIVE)).some((name) => name.endsWith(".json"));
var Files = class {
  #folder;
  #suffix;
  #schema;
  constructor(folder, kind, schema) {
    this.#folder = folder;
    this.#suffix = `.${kind}.json`;
    this.#schema = schema;
  }
  #path(key) {
    return (0, import_node_path14.join)(phoneDir(), this.#folder, key + this.#suffix);
  }
  read(key) {
    return readStored(this.#path(key), this.#schema);
  }
  /** Every key with its value. A file that cannot be read is removed. */
  entries() {
    const names = listDir((0, import_node_path14.join)(phoneDir(), this.#folder)).filter((name) => name.endsWith(this.#suffix));
    return names.flatMap((name) => {
      const key = name.slice(0, -this.#suffix.length);
      const value = this.read(key);
      if (!value) this.remove(key);
      return value ? [[key, value]] : [];
    });
  }
  has(key) {
    return (0, import_node_fs9.existsSync)(this.#path(key));
  }
  write(key, value) {
    writeJson(this.#path(key), value);
  }
  /** Writes a value unless the key has one. Of all the processes that try, one gets true. */
  create(key, value) {
    makeDir((0, import_node_path14.dirname)(this.#path(key)));
    return createExclusively(this.#path(key), `${JSON.stringify(value)}
`);
  }
  remove(key) {
    removeFile(this.#path(key));
  }
};
var version = literal(1);
var ShownNoticeSchema = object({
  version,
  /** The `channelId` of its address. */
  channel: string(),
  /** ntfy's sequence id, by which the notice is cleared. */
  sid: string(),
  task: object({ agent: string(), id: string(), dir: string(), situation: string() }),
  expiresAtMs: number(),
  buttons: array(object({ token: string(), verb: picklist(["retry", "overnight", "cancel"]) })),
  /** The ids of the taps that have been answered. */
  answered: array(string())
});
var AlarmSchema = object({
  version,
  sid: string(),
  /** How many tasks its text names. */
  count: number(),
  setAtMs: number(),
  /** False until the server has answered. It may hold the alarm even so. */
  confirmed: boolean()
});
var liveNotices = new Files(LIVE, "notice", ShownNoticeSchema);
var spentNotices = new Files("kept", "notice", ShownNoticeSchema);
var replyTopics = new Files("kept", "topic", object({ version, topic: string() }));
var alarms = new Files(LIVE, "alarm", AlarmSchema);
var alarmBudgets = new Files("kept", "budget", object({ version, usedUntilMs: number() }));
var tasksAtWork = new Files(LIVE, "task", object({ version, dir: string() }));

// src/runtime/push/post.ts
var SENDER_CHECK_MS = 20 * SECOND_MS;
var logSenderError = (error) => appendEvent(pushDir(), { event: "error", job: "push", detail: errorText(error) });
var startSender = (unstored) => {
  if (unstored) detachNode(appScript(), ["push", JSON.stringify(unstored)], logSenderError);
  else ensureOwner(pushDir(), appScript(), ["push"]);
};
var startListener = () => {
  const smallScript = siblingPath("listener.cjs");
  ensureOwner(phoneDir(), (0, import_node_fs10.existsSync)(smallScript) ? smallScript : appScript(), ["phone"]);
};
var nextCheck;
function resumePushes() {
  clearTimeout(nextCheck);
  try {
    const [sends, listens] = [outboxNames().length > 0, listenerHasWork()];
    if (!sends && !listens) return;
    nextCheck = setTimeout(resumePushes, SENDER_CHECK_MS).unref();
    if (sends && !liveOwner(pushDir())) startSender();
    if (listens && !liveOwner(phoneDir())) startListener();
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
function withoutEscapes(notification) {
  const safe = { ...notification };
  for (const [name, value] of Object.entries(safe))
    if (typeof value === "string") safe[name] = name === "message" ? plainLines(value) : plain(value);
  return safe;
}
async function notifyOnce(notifier, notification) {
  const detail = await notify(notifier, withoutEscapes(notification));
  recordChannelResult(notifier, detail === null ? null : { kind: "program", detail }, Date.now());
  return detail;
}
async function notifyDesktop(notification, burst, log) {
  const notifier = loadSettings().settings.notify;
  if (notifier === false) return;
  const place = burst && requestBurstPlace(burst.kind, burst.taskId, Date.now());
  let decision = place?.decide(Date.now());
  for (; decision === "undecided"; decision = place?.decide(Date.now())) await systemClock.sleep(PLACE_POLL_MS);
  if (decision === "grouped") {
    place?.settle(false);
    return log({ event: "notify-grouped", kind: notification.event });
  }
  const asLast = decision === "send-last" && burst?.asLast(notification.message);
  const detail = await notifyOnce(notifier, { ...notification, ...asLast });
  place?.settle(detail === null);
  if (detail !== null) log({ event: "notify-failed", detail });
}
function queuePushes(notification, news, log) {
  const remote = withoutEscapes({ ...notification, message: news?.remoteMessage ?? notification.message });
  const about = news && {
    task: news.task,
    burst: { kind: news.burst.kind, taskId: news.burst.taskId, lastMessage: news.burst.asLast(remote.message).message }
  };
  const atMs = Date.now();
  for (const entry of loadSettings().settings.push.filter((each) => wantsNotice(each, notification))) {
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
  void notifyDesktop(notification, news?.burst, log);
  queuePushes(notification, news, log);
}

// src/guard/held-tasks.ts
var import_node_path16 = require("node:path");

// src/guard/hook-files.ts
var import_node_fs11 = require("node:fs");
var import_node_path15 = require("node:path");
var KEEP_CANCELLED_MS = 30 * DAY_MS;
var cancelledDir = (guard) => (0, import_node_path15.join)(guard.dataDir(), "cancelled");
var cancelMarkPath = (guard, turnId) => (0, import_node_path15.join)(cancelledDir(guard), "claims", `${fileNameOf(turnId)}.json`);
var isCancelled = (guard, turnId) => (0, import_node_fs11.existsSync)(cancelMarkPath(guard, turnId));
var USER = "-user";
var windowMarksDir = (guard) => (0, import_node_path15.join)(guard.dataDir(), "wrap-ups");
var minuteOf = (atMs) => Math.round(atMs / MINUTE_MS);
var windowMarkPath = (guard, { window, resetsAtMs }, who, minutesOff = 0) => (0, import_node_path15.join)(windowMarksDir(guard), `${minuteOf(resetsAtMs) + minutesOff}.${window}.${who}`);
var isWindowMarked = (guard, near, who) => [0, -1, 1].some((minutesOff) => (0, import_node_fs11.existsSync)(windowMarkPath(guard, near, who, minutesOff)));
function markWindow(guard, near, who, nowMs) {
  if (isWindowMarked(guard, near, who)) return false;
  const dir = windowMarksDir(guard);
  makeDir(dir);
  for (const name of listDir(dir)) if (Number.parseInt(name, 10) < minuteOf(nowMs) - 1) removeFile((0, import_node_path15.join)(dir, name));
  return createExclusively(windowMarkPath(guard, near, who), "");
}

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
var holdsDir = (guard) => (0, import_node_path16.join)(guard.dataDir(), "holds");
var ownPath = (guard) => (0, import_node_path16.join)(holdsDir(guard), `${process.pid}.json`);
var storedHolds = (guard) => listDir(holdsDir(guard)).filter((name) => name.endsWith(".json")).map((name) => (0, import_node_path16.join)(holdsDir(guard), name)).map((path) => ({ path, hold: readStored(path, HoldSchema) }));
var isLive = (hold2, nowMs) => hold2 !== null && nowMs - hold2.renewedAtMs < HOLD_STALE_MS && isAlive(hold2.pid);
var recordHold = (guard, hold2, nowMs) => writeJson(ownPath(guard), { version: 1, pid: process.pid, renewedAtMs: nowMs, ...hold2 });
function forgetHold(guard, nowMs) {
  for (const { path, hold: hold2 } of storedHolds(guard))
    if (path === ownPath(guard) || !isLive(hold2, nowMs)) removeFile(path);
}

// src/guard/hold.ts
var pollMs = (waitedMs) => waitedMs < 20 * SECOND_MS ? SECOND_MS / 2 : 2 * SECOND_MS;
async function* whileBlocked(guard, latestReading2, clock, isOurs = () => false) {
  const sinceMs = clock.now();
  const decide = createBlockCheck(sinceMs, guard.polled);
  for (let last = null; clock.now() - sinceMs < MAX_HOLD_MS && !isGuardDisabled(); await clock.sleep(pollMs(clock.now() - sinceMs))) {
    const bypassed = bypassUntilMs(guard, clock.now()) !== null;
    const block = bypassed ? null : decide(latestReading2(), loadSettings().settings, clock.now());
    last = block ?? (isPaused() && isOurs() ? last : null);
    if (!last) return;
    yield last;
  }
}
var RENEW_MS = HOLD_STALE_MS / 4;
function notifyOfHold(guard, block, taskId, nowMs, log) {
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
      notifyOfHold(guard, block, taskId, nowMs, log);
    }
    recorded2 = { summary, atMs: nowMs };
  }
  const cancelled = ours && isCancelled(guard, turnId);
  if (!recorded2 && !cancelled) return "passed";
  forgetHold(guard, clock.now());
  log({ event: cancelled ? "guard-cancelled" : "guard-released", hook, taskId });
  return cancelled ? "cancelled" : "released";
}

// src/guard/wrap-up.ts
function wrapUp(guard, taskId, reading, nowMs, send = tell) {
  if (isGuardDisabled() || isPaused() || blockFor(guard, reading, nowMs)) return null;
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
var CLAUDE_EN = {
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
  en: CLAUDE_EN,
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
var CLAUDE_GUARD_EN = {
  commandDescription: "Show the quota, or bypass the quota guard",
  toBypass: "/auto-continue bypass goes on now \xB7 Esc stops the turn",
  toResume: "/auto-continue resume ends the pause \xB7 Esc stops the turn",
  doctor: {
    installed: (version2) => `Claude Code: the quota guard ${version2} is installed.`,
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
  en: CLAUDE_GUARD_EN,
  "zh-CN": {
    commandDescription: "\u67E5\u770B\u989D\u5EA6\uFF0C\u6216\u8DF3\u8FC7\u989D\u5EA6\u5B88\u536B",
    toBypass: "/auto-continue bypass \u7ACB\u5373\u7EE7\u7EED \xB7 Esc \u505C\u6B62\u672C\u56DE\u5408",
    toResume: "/auto-continue resume \u7ED3\u675F\u6682\u505C \xB7 Esc \u505C\u6B62\u672C\u56DE\u5408",
    doctor: {
      installed: (version2) => `Claude Code\uFF1A\u5DF2\u5B89\u88C5\u989D\u5EA6\u5B88\u536B ${version2}\u3002`,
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
var import_node_path17 = require("node:path");
var posted2 = 0;
var messageAt = (path, body) => ({
  body,
  name: (0, import_node_path17.basename)(path),
  path,
  remove: () => removeFile(path)
});
var inboxDir = (taskDir2) => (0, import_node_path17.join)(taskDir2, "inbox");
function post(taskDir2, message2) {
  const dir = inboxDir(taskDir2);
  const number2 = Math.max(Date.now(), ...listDir(dir).map((name) => Number.parseInt(name, 10) + 1 || 0));
  const path = (0, import_node_path17.join)(dir, `${number2}-${process.pid}-${String(posted2++).padStart(6, "0")}.json`);
  const body = { version: 1, atMs: Date.now(), ...message2 };
  writeJson(path, body);
  return messageAt(path, body);
}

// src/core/terminal-commands.json
var terminal_commands_default = {
  status: "--watch --all --short --json",
  report: "[task] --all --json",
  overnight: "[on|off]",
  retry: "[task] --all",
  cancel: "[task]",
  recover: "",
  pause: "",
  resume: "",
  logs: "[task] -f --follow --json",
  run: "<command...> --max-wait <duration> --each <file> --dry-run --out <folder> --keep-going --until <command> --rounds <count> --check-timeout <duration>",
  push: "[arguments...]",
  config: "<command>",
  "config show": "--json",
  "config get": "<key>",
  "config set": "<key> <value>",
  explain: "<transcript>",
  setup: "-y --yes",
  uninstall: "-y --yes --purge",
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
  ["report|\u62A5\u544A|\u5831\u544A|\u6C47\u62A5", "report"],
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
var folded = (text) => text.replace(/[\uff01-\uff5e]/g, (char) => char.normalize("NFKC")).replace(/[\u2010-\u2015\u2212\u30fc]/g, "-").replace(/[^\S\n]/g, " ").replace(/[A-Z]/g, (char) => char.toLowerCase());
var unquoted = (text) => text.trim().replace(/^(["'`*_]{1,3})(.*)\1[.!?\u3002\uff01]?$|^[\u201c\u2018\u201e\u00ab\u300c\u300e\u300a\u3010(](.*)[\u201d\u2019\u201c\u00bb\u300d\u300f\u300b\u3011)][.!?\u3002\uff01]?$/s, "$2$3").trim();
var splitWords = (line) => line.replace(/(^|\s)# .*$/, "").match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|[\u201c\u300c][^\u201d\u300d]*[\u201d\u300d]|\S+/g) ?? [];
var isOption = (word2) => /^--?[a-z-]/.test(folded(word2));
var isPath = (word2) => /[\\/]/.test(word2);
function isSentenceWord(word2) {
  const bare = folded(word2).replace(CLOSING, "");
  return unquoted(word2) === word2 && !isPath(word2) && (SENTENCE_WORD.test(bare) || SENTENCE_SIGN.test(bare));
}
var resembles = (word2, meant) => Math.abs(word2.length - meant.length) <= 1 && (distance(word2, meant) <= 1 || [...word2].sort().join("") === [...meant].sort().join(""));
var resemblesPush = (word2) => resembles(word2, "push") || /^(push\W?)?ad+(push)?$|^\u63a8\u9001(?![\u5230\u81f3\u7ed9])|\u6dfb\u52a0(\u63a8\u9001)?$/.test(word2);
function holdsPushAddress(text) {
  const line = folded(text);
  if (line.match(/(?<![\w.-])[\w.-]+(?=\/\S)/g)?.some(serviceAt)) return true;
  const start = line.search(/[a-z]{0,5}:\/\//);
  const before = splitWords(line.slice(0, start));
  if (start === -1) return false;
  if (before.some(isSentenceWord)) return before.length <= 4 && before.slice(0, 2).every(resemblesPush);
  return splitWords(line).length === 1 || /\s-+(type|secret)\b/.test(line) || before.slice(0, 3).some(resemblesPush);
}
function splitVerb(text, spellings) {
  const line = folded(text);
  let [found, length] = [null, 0];
  for (const [pattern, verb, argument = ""] of spellings) {
    const name = pattern.replace(/ (\?)?/g, (_, optional2) => optional2 ? " *" : " +");
    const end = "(\u4E00\u4E0B|\u5427)?([:,]?(?=\\s)|(?=[.!?;,\u3002\u2026~_`*\"'\u201D\u300D]*$)|(?<=[^ -~])(?=[\\w<[]))";
    const match = new RegExp(`^(please |\u8BF7)?-* ?(${name})${end}`).exec(line)?.[0] ?? "";
    if (match.length <= length) continue;
    length = match.length;
    found = { verb, rest: `${argument} ${text.slice(length).replace(/^[.!?;,\u3002\uff01\uff1f\uff1b\uff0c\u2026~_`*"'\u201d\u300d]+$/, "")}`.trimEnd() };
  }
  return found;
}
function readSetting(rest) {
  const [, key = "", value = ""] = /^\s*([^\s=]*)\s*=?\s*(.*)$/s.exec(rest) ?? [];
  const operands = [key, unquoted(value)].filter(Boolean);
  return [commandOf("config set", ...operands), isSentenceWord(key) || /^[^'[{].*\n/.test(value)];
}
function readPush(rest) {
  const words = splitWords(rest.replace(/[.\u3002!\uff01]$/, ""));
  const operands = words.slice(0, [...words, "--"].findIndex(isOption));
  const fits = operands.length <= 1 || /^(add|remove)$/i.test(operands[0] ?? "");
  return [commandOf("push", ...words), !holdsPushAddress(`push ${rest}`) && (!fits || operands.some(isSentenceWord))];
}
function readArguments(verb, rest) {
  if (verb === "config set") return readSetting(rest);
  if (verb === "push") return readPush(rest);
  const usage = terminal_commands_default[verb];
  const takesCommandLine = usage.includes("<command...>");
  const words = splitWords(rest.replace(CLOSING, "").replace(/[,\uff0c]? (please|now|\u4e00\u4e0b|\u5427)$/i, ""));
  const [operands, options] = [[], []];
  for (let word2 = words.shift(); word2 !== void 0; word2 = words.shift()) {
    if (word2 === "--" && takesCommandLine || SHELL_OPERATOR.test(word2) && !isSentenceWord(words[0] ?? "")) {
      options.push(word2);
      break;
    }
    if (!isOption(word2)) operands.push(word2);
    else options.push(folded(word2.replace(/^[\u2014\u2013]/, "--")).replace(/=.*/, ""));
    if (usage.includes(`${word2} <`)) words.shift();
  }
  const isOnePath = [operands[0], operands[operands.length - 1]].every((word2) => word2 && isPath(word2));
  const joined = isOnePath ? [operands.join(" ")] : operands;
  const command = { verb, operands: joined.map(unquoted), options };
  if (takesCommandLine) return [command, !/^$|(^|[\\/])(codex|claude)(\.\w+)?$/.test(operands[0] ?? "")];
  const fits = joined.length <= operandCount(verb) || joined.length === 1 && /^[!-~]+$/.test(joined[0] ?? "");
  return [command, !fits || operands.some(isSentenceWord) || rest.includes("\n")];
}
var operandCount = (verb) => terminal_commands_default[verb].split(/(?:^| )-/)[0]?.match(/\S+/g)?.length ?? 0;
var TERMINAL_VERBS = Object.keys(terminal_commands_default);
function readCommand(text) {
  const found = splitVerb(text, [...SPELLINGS, ...TERMINAL_VERBS.map((verb) => [verb, verb])]);
  return found && readArguments(found.verb, found.rest);
}
function readLeadingCommand(text) {
  const found = splitVerb(text, SPELLINGS);
  return found && /^(off|--all)?$/.test(found.rest) ? readArguments(found.verb, found.rest)[0] : null;
}
function isMistyped(text) {
  const [word2 = "", ...rest] = splitWords(folded(text).replace(CLOSING, ""));
  const isSlipFor = (verb) => resembles(word2, verb) && !new RegExp(`^${verb}[sd\\W]?$`).test(word2);
  return TERMINAL_VERBS.some(
    (verb) => verb.length > 3 && isSlipFor(verb) && readCommand([verb, ...rest].join(" "))?.[1] === false
  );
}
function loneWord(text) {
  const word2 = folded(text).replace(CLOSING, "");
  return /^([\w-]{1,40}|[^ -~]{1,2})$/.test(word2) && !isSentenceWord(word2) ? word2 : null;
}

// src/core/chat-command.ts
var HEAD_LENGTH = 200;
var MAX_LENGTH = 2e4;
var MAX_QUOTE_LENGTH = 2e3;
var CHINESE_NAME = "\u81EA\u52A8\u7EE7\u7EED";
var NAME_PART = /auto|contin|[\uff41\uff21]|\u81ea\u52a8\u7ee7\u7eed/i;
var NAME_REACH = 24;
var MAX_NAME_PARTS = 2e3;
var RELAYED = /^<(task-notification|codex_delegation)>/;
var SCRIPT_EXTENSION = /^\.(cjs|cmd)\b/;
var LEAD_IN = /^((ps )?[a-z]:\\[^>]*>|\S*[$%>\u276f] )?[\s/$"'`*_\u201c\u300c]*(please |\u8bf7)?$/;
var SLASH = /[/\uff0f]/;
var INVISIBLE = /[\u200b-\u200f\u2060\ufeff\r]/g;
var unescaped = (text) => text.replace(/ \\\n/g, " ").replace(/(\b[a-z]:\\.*)|\\([-_*[\]()<>#&~.!+=|])/gi, "$1$2");
function asTyped(message2) {
  const text = message2.trim().slice(0, MAX_LENGTH).replace(INVISIBLE, "").replace(/^(?:```+|~~~+)(?:\w* *\n|(?:sh|bash|text) )(.*?)(?:```|~~~)?$/s, "$1");
  return unquoted(unquoted(unescaped(text)));
}
function splitAtName(text) {
  const head = folded(text.slice(0, HEAD_LENGTH));
  for (const { 1: name = "", index } of head.matchAll(
    /(?=((?<![a-z])[a-z]{3,5}[ _-]*[a-z]{6,9}(?![a-z])|\u81ea\u52a8\u7ee7\u7eed))/g
  )) {
    const isOurs = name === CHINESE_NAME || distance(name.replace(/[ _-]/g, ""), "autocontinue") <= 2;
    if (isOurs && !/^also|[ds]$/.test(name))
      return {
        before: head.slice(0, index),
        name,
        after: text.slice(index + name.length).replace(SCRIPT_EXTENSION, "")
      };
  }
  return null;
}
function commandAfter(name, after, polite) {
  const text = after.replace(/^[\s:\uff1a,\uff0c`*"'\u201c\u300c]+/, "");
  const [command, isSentence] = readCommand(text) ?? [];
  const carriesOn = name === CHINESE_NAME ? /^(\s*[,\uff0c]|\s*\u7ee7\u7eed|\u68c0\u67e5|\s*\u68c0\u67e5 \S)/.test(after) : /^[,\uff0c]/.test(after) && !!command?.operands.length;
  if (command && !isSentence && !carriesOn) return command;
  if (holdsPushAddress(text)) return commandOf("stray-address");
  if (command || polite || name === CHINESE_NAME || /^[\w.-]/.test(after)) return null;
  if (/^[\s?!\u3002\uff01\uff1f]*$/.test(text)) return commandOf("help");
  if (isMistyped(text)) return commandOf("unknown", folded(text).match(/[\w-]+/)?.[0] ?? "");
  const word2 = /^auto[_-]?continue$/.test(name) && loneWord(text);
  return word2 ? commandOf("unknown", word2) : null;
}
function commandIn(text) {
  const found = splitAtName(text);
  if (!found) return null;
  const { before, name, after } = found;
  if (LEAD_IN.test(before)) return commandAfter(name, after, /please|\u8bf7/.test(before));
  const carriesOn = /\u7ee7\u7eed|[,.;!\u3002\u3001]/.test(before);
  return /^[.!\u3002\uff01]*$/.test(after) && !carriesOn ? readLeadingCommand(before.trim()) : null;
}
function startsPushCommand(after) {
  const quote = after.slice(0, Math.max(HEAD_LENGTH, after.search(/\n|$/))).trim();
  if (!SLASH.test(quote)) return false;
  return folded(quote.slice(0, HEAD_LENGTH)).split(/\s+/, 3).some(resemblesPush) && holdsPushAddress(quote);
}
function quotesPushCommand(message2) {
  if (!SLASH.test(message2) || RELAYED.test(message2)) return false;
  const text = unescaped(message2.replace(INVISIBLE, ""));
  let [readTo, count2] = [0, 0];
  for (const { index } of text.matchAll(new RegExp(NAME_PART, "gi"))) {
    if (++count2 > MAX_NAME_PARTS) break;
    const start = Math.max(readTo, index - NAME_REACH);
    const found = index >= readTo && splitAtName(text.slice(start, index + NAME_REACH));
    if (!found) continue;
    readTo = start + found.before.length + found.name.length;
    if (startsPushCommand(text.slice(readTo, readTo + MAX_QUOTE_LENGTH).replace(SCRIPT_EXTENSION, ""))) return true;
  }
  return false;
}
function wholeCommandOf(message2) {
  if (!NAME_PART.test(message2.trimStart().slice(0, HEAD_LENGTH))) return null;
  const text = asTyped(message2);
  const lines = text.split("\n").filter((line) => !/^\s*(# .*)?$/.test(line));
  return lines.length > 1 && lines.every((line) => commandIn(unquoted(line))) ? commandOf("several") : commandIn(text);
}
function chatCommandOf(message2) {
  if (!NAME_PART.test(message2)) return null;
  const command = wholeCommandOf(message2);
  if (command && ["push", "config set", "several"].includes(command.verb)) return command;
  return quotesPushCommand(message2) ? commandOf("stray-address") : command;
}
function slashCommandOf(args) {
  const text = asTyped(args);
  if (!text) return commandOf("menu");
  const [command, isSentence] = readCommand(text) ?? [];
  if (command && ["retry", "cancel", "report"].includes(command.verb))
    return isSentence && command.operands.length > 1 ? { ...command, operands: [command.operands.join(" ")] } : command;
  if (command && !isSentence) return command;
  const pasted = chatCommandOf(args);
  if (pasted || holdsPushAddress(text)) return pasted ?? commandOf("stray-address");
  return command ?? commandOf("unknown", folded(text).match(/^[^\s:/]{0,40}/)?.[0] ?? "");
}

// src/hosts/claude/info.ts
var import_node_path18 = require("node:path");

// src/hosts/claude/names.ts
var PLUGIN = "claude-auto-continue";
var PLUGIN_ID = `${PLUGIN}@codex-429-auto-continue`;
var GUARD_PLUGIN = "auto-continue-guard";
var GUARD_PLUGIN_ID = `${GUARD_PLUGIN}@codex-429-auto-continue`;
var CONTINUATIONS = ["ours", "built-in"];
var WAKE_LEAD_IN = `The ${PLUGIN} plugin sent a message:`;

// src/hosts/claude/info.ts
var claudeHome = () => (0, import_node_path18.resolve)(process.env.CLAUDE_CONFIG_DIR || (0, import_node_path18.join)(homeDir(), ".claude"));
var CLAUDE = {
  id: "claude",
  name: "Claude Code",
  dataDir: () => (0, import_node_path18.join)(claudeHome(), "plugin-data", PLUGIN),
  keepTasksMs: 7 * DAY_MS
};
var GUARDED_CLAUDE = {
  agent: CLAUDE,
  dataDir: () => (0, import_node_path18.join)(claudeHome(), "plugin-data", GUARD_PLUGIN),
  polled: false
};

// src/system/variables.ts
var VariablesSchema = record(string(), string());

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
var TOOL_OPTIONS = list("allowed-tools allowedTools disallowed-tools disallowedTools tools");

// src/hosts/claude/installation.ts
var import_node_path19 = require("node:path");
var InstallSchema = object({ scope: string(), installPath: string(), version: string() });
var SettingsSchema = object({
  disableAllHooks: optional(boolean()),
  env: optional(record(string(), unknown())),
  enabledPlugins: optional(record(string(), unknown()))
});
var claudeSettingsPath = () => (0, import_node_path19.join)(claudeHome(), "settings.json");
var readClaudeSettings = () => readStored(claudeSettingsPath(), SettingsSchema);
var startPath = (what) => (0, import_node_path19.join)(GUARDED_CLAUDE.dataDir(), `${what}-started.json`);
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

// src/hosts/claude/reopen/launch.ts
var NOT_REPEATED = [
  ...FIRST_ATTEMPT_ONLY,
  "name",
  "tmux",
  "ide",
  "model",
  "permission-mode",
  "dangerously-skip-permissions"
];
var InPlaceSchema = object({ worktree: object({ bgIsolation: literal("none") }) });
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
var EnvSchema = object({ env: record(string(), unknown()) });
var ofMainAgent = { isSidechain: optional(literal(false)) };
var ModeSchema = object({ ...ofMainAgent, permissionMode: string() });
var PlanSchema = object({ ...ofMainAgent, attachment: object({ type: literal("plan_mode") }) });
var ModelSchema = object({ ...ofMainAgent, attachment: object({ identity: object({ modelId: string() }) }) });
var ModelCommandSchema = object({
  type: literal("user"),
  message: object({ content: pipe(string(), startsWith("<command-name>/model<")) })
});
var NoticeSchema = object({
  ...ofMainAgent,
  type: literal("user"),
  origin: optional(never()),
  message: object({ content: string() })
});
var RequestSchema = object({
  type: literal("api-request"),
  querySource: pipe(string(), startsWith("repl_main_thread")),
  params: object({ output_config: optional(object({ effort: optional(string()) })) })
});
var FoldersSchema = object({
  ...ofMainAgent,
  attachment: object({ snapshot: object({ additionalWorkingDirectories: array(string()) }) })
});
var FOLDER_CHANGE = new RegExp("^(Added|Removed)( directory)? \\p{Cc}\\[1m(.+?)\\p{Cc}\\[22m( as a working directory)?", "gmu");

// src/hosts/claude/memory.ts
var EndReasonSchema = picklist(["session-ended", "plugin-off", "edited"]);
var PromptedSchema = object({ type: literal("prompted") });
var EndedSchema = object({
  type: literal("ended"),
  reason: EndReasonSchema,
  atMs: number(),
  /** A signal ended Claude Code, and not `/exit` or `/clear`. */
  terminalLost: optional(boolean())
});
var DroppedSchema = object({
  type: literal("dropped"),
  turnId: string(),
  /** The cause was not a pause, but that the reopened conversation has another permission mode. */
  modeChanged: optional(boolean())
});
var InterruptedSchema = object({ type: literal("interrupted") });
var ModelActivitySchema = object({
  /** The time of the last record that shows the turn getting on. */
  signAtMs: number(),
  /** The tool calls that have no result yet. A subagent is one of them. */
  openCalls: array(string()),
  /** What each of those calls is. */
  tools: optional(record(string(), picklist(TOOL_KINDS))),
  /** Claude Code sends no request before this. */
  pausedUntilMs: optional(number())
});
var ClaudeMemorySchema = object({
  version: literal(1),
  transcriptPath: string(),
  /** How much of the transcript the policy has been told of. */
  readBytes: pipe(number(), safeInteger(), minValue(0)),
  /** The id of the last reply. One reply is written as several records, which share it. */
  replyId: nullable(string()),
  failedAtMs: number(),
  /** The time of the last failure that armed a wait. A queued message can end the wait before the module hears of it. */
  armedForMs: optional(number()),
  /** The reset that Claude Code has said that it waits for itself. */
  builtInResetAtMs: optional(number()),
  /** The open turn's last reply was empty. */
  emptyReply: optional(boolean()),
  /** No reply has followed the open turn's last tool result. */
  endsOnTool: optional(boolean()),
  /** What is wrong with the open turn's last reply, if the turn ends with it. */
  falseEnding: optional(picklist(FALSE_ENDINGS)),
  /** The open turn's last reply ends in a question. */
  asks: optional(boolean()),
  /** The last turn ended while a subagent ran in the background. */
  leftSubagent: optional(boolean()),
  /** What the open turn's records show of its model and its tool calls. */
  model: optional(ModelActivitySchema),
  /** The last prompt came from `claude -p` or the Agent SDK. */
  headless: optional(boolean()),
  /**
   * Who may continue the task. From a usage limit to the user's next message the claim is `shared`: Claude Code's own
   * continuation needs it as ours does. Once the user has cancelled either wait, both are `barred`.
   */
  standing: picklist(["free", "shared", "barred"]),
  /**
   * When and how the conversation was closed, cleared or rewound. It is kept, because that message can come ahead of a
   * failure's record.
   */
  ended: optional(object({ reason: EndReasonSchema, atMs: number(), terminalLost: optional(boolean()) })),
  /** What the conversation's Claude Code was started with. */
  launch: optional(LaunchSchema),
  background: optional(BackgroundSchema)
});

// src/hosts/claude/hooks/job-kit.ts
var CommonInputSchema = object({
  session_id: pipe(string(), check(isSafeId)),
  prompt: optional(string(), ""),
  commandArgs: optional(string(), "")
});
function jobRunner(schema, run) {
  return async (job, json) => {
    const input = safeParse(pipe(string(), parseJson(), schema), json);
    if (!input.success) throw new Error(`Unreadable input at ${getDotPath(input.issues[0]) ?? "its top"}`);
    await run(job, input.output);
  };
}
function tellModule(message2) {
  process.stdout.write(`${JSON.stringify(message2)}
`);
}
var answerCommand = (command, sessionId) => loadApp().answerInChat(command, sessionId, CLAUDE.id);
async function printAnswer(input) {
  const command = chatCommandOf(input.prompt) ?? slashCommandOf(input.commandArgs);
  process.stdout.write(await answerCommand(command, input.session_id));
}
function meterPlace() {
  makeDir(CLAUDE.dataDir());
  const url = process.env.ANTHROPIC_BASE_URL || "https://api.anthropic.com";
  return { path: quotaPath(CLAUDE), server: URL.canParse(url) ? new URL(url).origin : "" };
}
var InputSchema = object({
  ...CommonInputSchema.entries,
  transcript_path: optional(string()),
  cwd: optional(string()),
  agent_id: optional(string()),
  hook_event_name: optional(string()),
  last_assistant_message: optional(string()),
  reason: optional(string()),
  permission_mode: optional(string()),
  failedAtMs: optional(number()),
  turnAtMs: optional(number()),
  askedAtMs: optional(number()),
  hostPid: optional(number()),
  restarted: optional(boolean()),
  endReason: optional(EndReasonSchema, "session-ended"),
  continuation: optional(picklist(CONTINUATIONS))
});

// src/core/quota-schema.ts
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
var GuardHelloSchema = object({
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
var GuardMessageSchema = variant("type", [
  object({ type: literal("status"), text: string() }),
  object({ type: literal("done"), text: nullable(string()) })
]);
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
var InputSchema2 = object({
  ...CommonInputSchema.entries,
  cwd: optional(string(), ""),
  hasKeyHelper: optional(boolean(), false),
  turnId: optional(string(), ""),
  ours: optional(boolean(), false),
  spender: optional(SpenderSchema)
});
var tell2 = tellModule;
var latestReading = ({ spender }) => spender ? readingFor(spender, readStoredQuota(CLAUDE)) : null;
function hello({ hasKeyHelper }) {
  noteStart("module");
  if (isGuardDisabled()) return;
  const { settings } = loadSettings();
  const language = currentLanguage();
  tell2({
    place: meterPlace(),
    onKey: hasKeyHelper || KEY_VARIABLES.some((name) => process.env[name]),
    settingsPath: settingsPath(),
    settings: parse(GuardHelloSchema.entries.settings, settings),
    commandDescription: CLAUDE_GUARD_WORDS[language].commandDescription,
    answered: CLAUDE_WORDS[language].answered
  });
}
function showHold(facts) {
  const language = currentLanguage();
  const { short, detail } = describeGuardWait(facts, Date.now(), language);
  const { toResume, toBypass } = CLAUDE_GUARD_WORDS[language];
  const howTo = facts.paused ? describeSettingsPause(language) ?? toResume : toBypass;
  tell2({ type: "status", text: [short, detail, howTo].join(" \xB7 ") });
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
  tell2({ type: "done", text: cancelled ? GUARD_WORDS[currentLanguage()].cancelledPrompt : null });
}
function wrapUpJob(input) {
  const [reading, nowMs, taskId] = [latestReading(input), Date.now(), input.session_id];
  const text = wrapUp(GUARDED_CLAUDE, taskId, reading, nowMs);
  const windows = windowsToWrapUp(reading, loadSettings().settings, nowMs);
  const wasTold = windows.every((near) => isWindowMarked(GUARDED_CLAUDE, near, taskId));
  tell2({ type: "done", text: text ?? (wasTold ? "" : null) });
}
var JOBS = {
  started: () => noteStart("session"),
  hello,
  hold,
  "wrap-up": wrapUpJob,
  command: printAnswer
};
var runJob = jobRunner(InputSchema2, (job, input) => JOBS[job]?.(input));
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  runJob
});
