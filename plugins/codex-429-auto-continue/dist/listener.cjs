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

// node_modules/retry/lib/retry_operation.js
var require_retry_operation=__commonJS({"node_modules/retry/lib/retry_operation.js"(_,a){function r(e,t){typeof t=="bool\
ean"&&(t={forever:t}),this._originalTimeouts=JSON.parse(JSON.stringify(e)),this._timeouts=e,this._options=t||{},this._maxRetryTime=
t&&t.maxRetryTime||1/0,this._fn=null,this._errors=[],this._attempts=1,this._operationTimeout=null,this._operationTimeoutCb=
null,this._timeout=null,this._operationStart=null,this._options.forever&&(this._cachedTimeouts=this._timeouts.slice(0))}
a.exports=r,r.prototype.reset=function(){this._attempts=1,this._timeouts=this._originalTimeouts},r.prototype.stop=function(){
this._timeout&&clearTimeout(this._timeout),this._timeouts=[],this._cachedTimeouts=null},r.prototype.retry=function(e){if(this.
_timeout&&clearTimeout(this._timeout),!e)return!1;var t=new Date().getTime();if(e&&t-this._operationStart>=this._maxRetryTime)
return this._errors.unshift(new Error("RetryOperation timeout occurred")),!1;this._errors.push(e);var o=this._timeouts.shift();
if(o===void 0)if(this._cachedTimeouts)this._errors.splice(this._errors.length-1,this._errors.length),this._timeouts=this.
_cachedTimeouts.slice(0),o=this._timeouts.shift();else return!1;var i=this,s=setTimeout(function(){i._attempts++,i._operationTimeoutCb&&
(i._timeout=setTimeout(function(){i._operationTimeoutCb(i._attempts)},i._operationTimeout),i._options.unref&&i._timeout.
unref()),i._fn(i._attempts)},o);return this._options.unref&&s.unref(),!0},r.prototype.attempt=function(e,t){this._fn=e,t&&
(t.timeout&&(this._operationTimeout=t.timeout),t.cb&&(this._operationTimeoutCb=t.cb));var o=this;this._operationTimeoutCb&&
(this._timeout=setTimeout(function(){o._operationTimeoutCb()},o._operationTimeout)),this._operationStart=new Date().getTime(),
this._fn(this._attempts)},r.prototype.try=function(e){console.log("Using RetryOperation.try() is deprecated"),this.attempt(
e)},r.prototype.start=function(e){console.log("Using RetryOperation.start() is deprecated"),this.attempt(e)},r.prototype.
start=r.prototype.try,r.prototype.errors=function(){return this._errors},r.prototype.attempts=function(){return this._attempts},
r.prototype.mainError=function(){if(this._errors.length===0)return null;for(var e={},t=null,o=0,i=0;i<this._errors.length;i++){
var s=this._errors[i],u=s.message,n=(e[u]||0)+1;e[u]=n,n>=o&&(t=s,o=n)}return t}}});

// node_modules/retry/lib/retry.js
var require_retry=__commonJS({"node_modules/retry/lib/retry.js"(i){var o=require_retry_operation();i.operation=function(r){
var e=i.timeouts(r);return new o(e,{forever:r&&r.forever,unref:r&&r.unref,maxRetryTime:r&&r.maxRetryTime})},i.timeouts=function(r){
if(r instanceof Array)return[].concat(r);var e={retries:10,factor:2,minTimeout:1*1e3,maxTimeout:1/0,randomize:!1};for(var t in r)
e[t]=r[t];if(e.minTimeout>e.maxTimeout)throw new Error("minTimeout is greater than maxTimeout");for(var a=[],n=0;n<e.retries;n++)
a.push(this.createTimeout(n,e));return r&&r.forever&&!a.length&&a.push(this.createTimeout(n,e)),a.sort(function(u,m){return u-
m}),a},i.createTimeout=function(r,e){var t=e.randomize?Math.random()+1:1,a=Math.round(t*e.minTimeout*Math.pow(e.factor,r));
return a=Math.min(a,e.maxTimeout),a},i.wrap=function(r,e,t){if(e instanceof Array&&(t=e,e=null),!t){t=[];for(var a in r)
typeof r[a]=="function"&&t.push(a)}for(var n=0;n<t.length;n++){var u=t[n],m=r[u];r[u]=function(y){var f=i.operation(e),c=Array.
prototype.slice.call(arguments,1),l=c.pop();c.push(function(v){f.retry(v)||(v&&(arguments[0]=f.mainError()),l.apply(this,
arguments))}),f.attempt(function(){y.apply(r,c)})}.bind(r,m),r[u].options=e}}}});

// node_modules/retry/index.js
var require_retry2=__commonJS({"node_modules/retry/index.js"(e,r){r.exports=require_retry()}});

// node_modules/signal-exit/signals.js
var require_signals=__commonJS({"node_modules/signal-exit/signals.js"(I,S){S.exports=["SIGABRT","SIGALRM","SIGHUP","SIGI\
NT","SIGTERM"],process.platform!=="win32"&&S.exports.push("SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","\
SIGQUIT","SIGIOT"),process.platform==="linux"&&S.exports.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT","SIGUNUSED")}});

// node_modules/signal-exit/index.js
var require_signal_exit=__commonJS({"node_modules/signal-exit/index.js"(h,s){var t=global.process,o=function(e){return e&&
typeof e=="object"&&typeof e.removeListener=="function"&&typeof e.emit=="function"&&typeof e.reallyExit=="function"&&typeof e.
listeners=="function"&&typeof e.kill=="function"&&typeof e.pid=="number"&&typeof e.on=="function"};o(t)?(d=require("asse\
rt"),a=require_signals(),y=/^win/i.test(t.platform),u=require("events"),typeof u!="function"&&(u=u.EventEmitter),t.__signal_exit_emitter__?
i=t.__signal_exit_emitter__:(i=t.__signal_exit_emitter__=new u,i.count=0,i.emitted={}),i.infinite||(i.setMaxListeners(1/0),
i.infinite=!0),s.exports=function(e,r){if(!o(global.process))return function(){};d.equal(typeof e,"function","a callback\
 must be provided for exit handler"),f===!1&&m();var n="exit";r&&r.alwaysLast&&(n="afterexit");var c=function(){i.removeListener(
n,e),i.listeners("exit").length===0&&i.listeners("afterexit").length===0&&x()};return i.on(n,e),c},x=function(){!f||!o(global.
process)||(f=!1,a.forEach(function(r){try{t.removeListener(r,p[r])}catch{}}),t.emit=v,t.reallyExit=_,i.count-=1)},s.exports.
unload=x,l=function(r,n,c){i.emitted[r]||(i.emitted[r]=!0,i.emit(r,n,c))},p={},a.forEach(function(e){p[e]=function(){if(o(
global.process)){var n=t.listeners(e);n.length===i.count&&(x(),l("exit",null,e),l("afterexit",null,e),y&&e==="SIGHUP"&&(e=
"SIGINT"),t.kill(t.pid,e))}}}),s.exports.signals=function(){return a},f=!1,m=function(){f||!o(global.process)||(f=!0,i.count+=
1,a=a.filter(function(r){try{return t.on(r,p[r]),!0}catch{return!1}}),t.emit=g,t.reallyExit=E)},s.exports.load=m,_=t.reallyExit,
E=function(r){o(global.process)&&(t.exitCode=r||0,l("exit",t.exitCode,null),l("afterexit",t.exitCode,null),_.call(t,t.exitCode))},
v=t.emit,g=function(r,n){if(r==="exit"&&o(global.process)){n!==void 0&&(t.exitCode=n);var c=v.apply(this,arguments);return l(
"exit",t.exitCode,null),l("afterexit",t.exitCode,null),c}else return v.apply(this,arguments)}):s.exports=function(){return function(){}};
var d,a,y,u,i,x,l,p,f,m,_,E,v,g}});

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision=__commonJS({"node_modules/proper-lockfile/lib/mtime-precision.js"(a,r){"use strict";var m=Symbol();
function w(t,e,i){const s=e[m];if(s)return e.stat(t,(n,o)=>{if(n)return i(n);i(null,o.mtime,s)});const u=new Date(Math.ceil(
Date.now()/1e3)*1e3+5);e.utimes(t,u,u,n=>{if(n)return i(n);e.stat(t,(o,c)=>{if(o)return i(o);const p=c.mtime.getTime()%1e3===
0?"s":"ms";Object.defineProperty(e,m,{value:p}),i(null,c.mtime,p)})})}function _(t){let e=Date.now();return t==="s"&&(e=
Math.ceil(e/1e3)*1e3),new Date(e)}r.exports.probe=w,r.exports.getMtime=_}});

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile=__commonJS({"node_modules/proper-lockfile/lib/lockfile.js"(_,c){"use strict";var M=require("path"),
E=require("node:fs"),v=require_retry2(),P=require_signal_exit(),g=require_mtime_precision(),s={};function m(r,e){return e.
lockfilePath||`${r}.lock`}function h(r,e,t){if(!e.realpath)return t(null,M.resolve(r));e.fs.realpath(r,t)}function o(r,e,t){
const u=m(r,e);e.fs.mkdir(u,i=>{if(!i)return g.probe(u,e.fs,(a,d,n)=>{if(a)return e.fs.rmdir(u,()=>{}),t(a);t(null,d,n)});
if(i.code!=="EEXIST")return t(i);if(e.stale<=0)return t(Object.assign(new Error("Lock file is already being held"),{code:"\
ELOCKED",file:r}));e.fs.stat(u,(a,d)=>{if(a)return a.code==="ENOENT"?o(r,{...e,stale:0},t):t(a);if(!y(d,e))return t(Object.
assign(new Error("Lock file is already being held"),{code:"ELOCKED",file:r}));L(r,e,n=>{if(n)return t(n);o(r,{...e,stale:0},
t)})})})}function y(r,e){return r.mtime.getTime()<Date.now()-e.stale}function L(r,e,t){e.fs.rmdir(m(r,e),u=>{if(u&&u.code!==
"ENOENT")return t(u);t()})}function l(r,e){const t=s[r];t.updateTimeout||(t.updateDelay=t.updateDelay||e.update,t.updateTimeout=
setTimeout(()=>{t.updateTimeout=null,e.fs.stat(t.lockfilePath,(u,i)=>{const a=t.lastUpdate+e.stale<Date.now();if(u)return u.
code==="ENOENT"||a?O(r,t,Object.assign(u,{code:"ECOMPROMISED"})):(t.updateDelay=1e3,l(r,e));if(!(t.mtime.getTime()===i.mtime.
getTime()))return O(r,t,Object.assign(new Error("Unable to update lock within the stale threshold"),{code:"ECOMPROMISED"}));
const n=g.getMtime(t.mtimePrecision);e.fs.utimes(t.lockfilePath,n,n,f=>{const T=t.lastUpdate+e.stale<Date.now();if(!t.released){
if(f)return f.code==="ENOENT"||T?O(r,t,Object.assign(f,{code:"ECOMPROMISED"})):(t.updateDelay=1e3,l(r,e));t.mtime=n,t.lastUpdate=
Date.now(),t.updateDelay=null,l(r,e)}})})},t.updateDelay),t.updateTimeout.unref&&t.updateTimeout.unref())}function O(r,e,t){
e.released=!0,e.updateTimeout&&clearTimeout(e.updateTimeout),s[r]===e&&delete s[r],e.options.onCompromised(t)}function N(r,e,t){
e={stale:1e4,update:null,realpath:!0,retries:0,fs:E,onCompromised:u=>{throw u},...e},e.retries=e.retries||0,e.retries=typeof e.
retries=="number"?{retries:e.retries}:e.retries,e.stale=Math.max(e.stale||0,2e3),e.update=e.update==null?e.stale/2:e.update||
0,e.update=Math.max(Math.min(e.update,e.stale/2),1e3),h(r,e,(u,i)=>{if(u)return t(u);const a=v.operation(e.retries);a.attempt(
()=>{o(i,e,(d,n,f)=>{if(a.retry(d))return;if(d)return t(a.mainError());const T=s[i]={lockfilePath:m(i,e),mtime:n,mtimePrecision:f,
options:e,lastUpdate:Date.now()};l(i,e),t(null,D=>{if(T.released)return D&&D(Object.assign(new Error("Lock is already re\
leased"),{code:"ERELEASED"}));w(i,{...e,realpath:!1},D)})})})})}function w(r,e,t){e={fs:E,realpath:!0,...e},h(r,e,(u,i)=>{
if(u)return t(u);const a=s[i];if(!a)return t(Object.assign(new Error("Lock is not acquired/owned by you"),{code:"ENOTACQ\
UIRED"}));a.updateTimeout&&clearTimeout(a.updateTimeout),a.released=!0,delete s[i],L(i,e,t)})}function k(r,e,t){e={stale:1e4,
realpath:!0,fs:E,...e},e.stale=Math.max(e.stale||0,2e3),h(r,e,(u,i)=>{if(u)return t(u);e.fs.stat(m(i,e),(a,d)=>a?a.code===
"ENOENT"?t(null,!1):t(a):t(null,!y(d,e)))})}function x(){return s}P(()=>{for(const r in s){const e=s[r].options;try{e.fs.
rmdirSync(m(r,e))}catch{}}}),c.exports.lock=N,c.exports.unlock=w,c.exports.check=k,c.exports.getLocks=x}});

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter=__commonJS({"node_modules/proper-lockfile/lib/adapter.js"(d,i){"use strict";var a=require("node:fs");
function f(e){const t=["mkdir","realpath","stat","rmdir","utimes"],r={...e};return t.forEach(n=>{r[n]=(...s)=>{const c=s.
pop();let u;try{u=e[`${n}Sync`](...s)}catch(h){return c(h)}c(null,u)}}),r}function l(e){return(...t)=>new Promise((r,n)=>{
t.push((s,c)=>{s?n(s):r(c)}),e(...t)})}function o(e){return(...t)=>{let r,n;if(t.push((s,c)=>{r=s,n=c}),e(...t),r)throw r;
return n}}function m(e){if(e={...e},e.fs=f(e.fs||a),typeof e.retries=="number"&&e.retries>0||e.retries&&typeof e.retries.
retries=="number"&&e.retries.retries>0)throw Object.assign(new Error("Cannot use retries with the sync api"),{code:"ESYN\
C"});return e}i.exports={toPromise:l,toSync:o,toSyncOptions:m}}});

// node_modules/proper-lockfile/index.js
var require_proper_lockfile=__commonJS({"node_modules/proper-lockfile/index.js"(x,e){"use strict";var r=require_lockfile(),
{toPromise:o,toSync:t,toSyncOptions:k}=require_adapter();async function i(c,n){const s=await o(r.lock)(c,n);return o(s)}
function l(c,n){const s=t(r.lock)(c,k(n));return t(s)}function u(c,n){return o(r.unlock)(c,n)}function p(c,n){return t(r.
unlock)(c,k(n))}function a(c,n){return o(r.check)(c,n)}function f(c,n){return t(r.check)(c,k(n))}e.exports=i,e.exports.lock=
i,e.exports.unlock=u,e.exports.lockSync=l,e.exports.unlockSync=p,e.exports.check=a,e.exports.checkSync=f}});

// node_modules/through2/through2.js
var require_through2=__commonJS({"node_modules/through2/through2.js"(p,u){var{Transform:o}=require("node:stream");function a(n,e){
n.super_=e,n.prototype=Object.create(e.prototype,{constructor:{value:n,enumerable:!1,writable:!0,configurable:!0}})}function c(n){
return(e,r,t)=>(typeof e=="function"&&(t=r,r=e,e={}),typeof r!="function"&&(r=(i,b,_)=>_(null,i)),typeof t!="function"&&
(t=null),n(e,r,t))}var s=c((n,e,r)=>{const t=new o(n);return t._transform=e,r&&(t._flush=r),t}),h=c((n,e,r)=>{function t(i){
if(!(this instanceof t))return new t(i);this.options=Object.assign({},n,i),o.call(this,this.options),this._transform=e,r&&
(this._flush=r)}return a(t,o),t}),f=c(function(n,e,r){const t=new o(Object.assign({objectMode:!0,highWaterMark:16},n));return t.
_transform=e,r&&(t._flush=r),t});u.exports=s,u.exports.ctor=h,u.exports.obj=f}});

// node_modules/split2/index.js
var require_split2=__commonJS({"node_modules/split2/index.js"(x,h){"use strict";var{Transform:u}=require("node:stream"),
{StringDecoder:a}=require("string_decoder"),i=Symbol("last"),f=Symbol("decoder");function v(e,s,r){var t;if(this.overflow){
var w=this[f].write(e);if(t=w.split(this.matcher),t.length===1)return r();t.shift(),this.overflow=!1}else this[i]+=this[f].
write(e),t=this[i].split(this.matcher);this[i]=t.pop();for(var n=0;n<t.length;n++)try{l(this,this.mapper(t[n]))}catch(g){
return r(g)}if(this.overflow=this[i].length>this.maxLength,this.overflow&&!this.skipOverflow)return r(new Error("maximum\
 buffer reached"));r()}function d(e){if(this[i]+=this[f].end(),this[i])try{l(this,this.mapper(this[i]))}catch(s){return e(
s)}e()}function l(e,s){s!==void 0&&e.push(s)}function o(e){return e}function c(e,s,r){switch(e=e||/\r?\n/,s=s||o,r=r||{},
arguments.length){case 1:typeof e=="function"?(s=e,e=/\r?\n/):typeof e=="object"&&!(e instanceof RegExp)&&(r=e,e=/\r?\n/);
break;case 2:typeof e=="function"?(r=s,s=e,e=/\r?\n/):typeof s=="object"&&(r=s,s=o)}r=Object.assign({},r),r.transform=v,
r.flush=d,r.readableObjectMode=!0;const t=new u(r);return t[i]="",t[f]=new a("utf8"),t.matcher=e,t.mapper=s,t.maxLength=
r.maxLength,t.skipOverflow=r.skipOverflow,t.overflow=!1,t}h.exports=c}});

// node_modules/json-stringify-safe/stringify.js
var require_stringify=__commonJS({"node_modules/json-stringify-safe/stringify.js"(e,l){e=l.exports=o,e.getSerialize=g;function o(s,r,i,t){
return JSON.stringify(s,g(r,t),i)}function g(s,r){var i=[],t=[];return r==null&&(r=function(f,n){return i[0]===n?"[Circu\
lar ~]":"[Circular ~."+t.slice(0,i.indexOf(n)).join(".")+"]"}),function(f,n){if(i.length>0){var u=i.indexOf(this);~u?i.splice(
u+1):i.push(this),~u?t.splice(u,1/0,f):t.push(f),~i.indexOf(n)&&(n=r.call(this,f,n))}else i.push(n);return s==null?n:s.call(
this,f,n)}}}});

// node_modules/ndjson/index.js
var require_ndjson=__commonJS({"node_modules/ndjson/index.js"(c,t){var n=require_through2(),o=require_split2(),{EOL:u}=require(
"os"),a=require_stringify();t.exports.stringify=r=>n.obj(r,(i,e,s)=>{s(null,a(i)+u)}),t.exports.parse=r=>{r=r||{},r.strict=
r.strict!==!1;function i(e){try{if(e)return JSON.parse(e)}catch{r.strict&&this.emit("error",new Error("Could not parse r\
ow "+e.slice(0,50)+"..."))}}return o(i,r)}}});

// src/entries/listener.ts
var import_node_child_process = require("node:child_process");
var import_node_util2 = require("node:util");

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/runtime/push/post.ts
var import_node_fs7 = require("node:fs");

// node_modules/valibot/dist/index.mjs
var store$4,DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function getGlobalConfig(n){
return!n&&!store$4?DEFAULT_CONFIG:{lang:n?.lang??store$4?.lang,message:n?.message,abortEarly:n?.abortEarly??store$4?.abortEarly,
abortPipeEarly:n?.abortPipeEarly??store$4?.abortPipeEarly}}var store$3;function getGlobalMessage(n){return store$3?.get(
n)}var store$2;function getSchemaMessage(n){return store$2?.get(n)}var store$1;function getSpecificMessage(n,i){return store$1?.
get(n)?.get(i)}function _stringify(n){const i=typeof n;return i==="string"?`"${n}"`:i==="number"||i==="bigint"||i==="boo\
lean"?`${n}`:i==="object"||i==="function"?(n&&Object.getPrototypeOf(n)?.constructor?.name)??"null":i}function _addIssue(n,i,e,r,l){
const u=l&&"input"in l?l.input:e.value,s=l?.expected??n.expects??null,o=l?.received??_stringify(u),t={kind:n.kind,type:n.
type,input:u,expected:s,received:o,message:`Invalid ${i}: ${s?`Expected ${s} but r`:"R"}eceived ${o}`,requirement:n.requirement,
path:l?.path,issues:l?.issues,lang:r.lang,abortEarly:r.abortEarly,abortPipeEarly:r.abortPipeEarly},p=n.kind==="schema",f=l?.
message??n.message??getSpecificMessage(n.reference,t.lang)??(p?getSchemaMessage(t.lang):null)??r.message??getGlobalMessage(
t.lang);f!==void 0&&(t.message=typeof f=="function"?f(t):f),p&&(e.typed=!1),e.issues?e.issues.push(t):e.issues=[t]}function _isSameValueZero(n,i){
return n===i||Number.isNaN(n)&&Number.isNaN(i)}function _isValidObjectKey(n,i){return Object.prototype.hasOwnProperty.call(
n,i)&&i!=="__proto__"&&i!=="prototype"&&i!=="constructor"}function _joinExpects(n,i){const e=[...new Set(n)];return e.length>
1?`(${e.join(` ${i} `)})`:e[0]??"never"}function _standardSchema(n){return n["~standard"]={version:1,vendor:"valibot",validate:i=>n["\
~run"]({value:i},getGlobalConfig())},n}var DECIMAL_REGEX=/^[+-]?(?:\d*\.)?\d+$/u,EMOJI_REGEX=new RegExp("^(?:[\\u{1F1E6}-\
\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\
\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation\
})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{\
1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function check(n,i){return{kind:"validation",type:"check",reference:check,async:!1,
expects:null,requirement:n,message:i,"~run"(e,r){return e.typed&&!this.requirement(e.value)&&_addIssue(this,"input",e,r),
e}}}function decimal(n){return{kind:"validation",type:"decimal",reference:decimal,async:!1,expects:null,requirement:DECIMAL_REGEX,
message:n,"~run"(i,e){return i.typed&&!this.requirement.test(i.value)&&_addIssue(this,"decimal",i,e),i}}}function integer(n){
return{kind:"validation",type:"integer",reference:integer,async:!1,expects:null,requirement:Number.isInteger,message:n,"\
~run"(i,e){return i.typed&&!this.requirement(i.value)&&_addIssue(this,"integer",i,e),i}}}function maxLength(n,i){return{
kind:"validation",type:"max_length",reference:maxLength,async:!1,expects:`<=${n}`,requirement:n,message:i,"~run"(e,r){return e.
typed&&e.value.length>this.requirement&&_addIssue(this,"length",e,r,{received:`${e.value.length}`}),e}}}function maxValue(n,i){
return{kind:"validation",type:"max_value",reference:maxValue,async:!1,expects:`<=${n instanceof Date?n.toJSON():_stringify(
n)}`,requirement:n,message:i,"~run"(e,r){return e.typed&&!(e.value<=this.requirement)&&_addIssue(this,"value",e,r,{received:e.
value instanceof Date?e.value.toJSON():_stringify(e.value)}),e}}}function minValue(n,i){return{kind:"validation",type:"m\
in_value",reference:minValue,async:!1,expects:`>=${n instanceof Date?n.toJSON():_stringify(n)}`,requirement:n,message:i,
"~run"(e,r){return e.typed&&!(e.value>=this.requirement)&&_addIssue(this,"value",e,r,{received:e.value instanceof Date?e.
value.toJSON():_stringify(e.value)}),e}}}function nonEmpty(n){return{kind:"validation",type:"non_empty",reference:nonEmpty,
async:!1,expects:"!0",message:n,"~run"(i,e){return i.typed&&i.value.length===0&&_addIssue(this,"length",i,e,{received:"0"}),
i}}}function regex(n,i){return{kind:"validation",type:"regex",reference:regex,async:!1,expects:`${n}`,requirement:n,message:i,
"~run"(e,r){return e.typed&&!this.requirement.test(e.value)&&_addIssue(this,"format",e,r),e}}}function toLowerCase(){return{
kind:"transformation",type:"to_lower_case",reference:toLowerCase,async:!1,"~run"(n){return n.value=n.value.toLowerCase(),
n}}}function transform(n){return{kind:"transformation",type:"transform",reference:transform,async:!1,operation:n,"~run"(i){
return i.value=this.operation(i.value),i}}}function trim(){return{kind:"transformation",type:"trim",reference:trim,async:!1,
"~run"(n){return n.value=n.value.trim(),n}}}var ABORT_EARLY_CONFIG={abortEarly:!0};function getFallback(n,i,e){return typeof n.
fallback=="function"?n.fallback(i,e):n.fallback}function getDefault(n,i,e){return typeof n.default=="function"?n.default(
i,e):n.default}function is(n,i){return!n["~run"]({value:i},ABORT_EARLY_CONFIG).issues}function array(n,i){return _standardSchema(
{kind:"schema",type:"array",reference:array,expects:"Array",async:!1,item:n,message:i,"~run"(e,r){const l=e.value;if(Array.
isArray(l)){e.typed=!0,e.value=[];for(let u=0;u<l.length;u++){const s=l[u],o=this.item["~run"]({value:s},r);if(o.issues){
const t={type:"array",origin:"value",input:l,key:u,value:s};for(const p of o.issues)p.path?p.path.unshift(t):p.path=[t],
e.issues?.push(p);if(e.issues||(e.issues=o.issues),r.abortEarly){e.typed=!1;break}}o.typed||(e.typed=!1),e.value.push(o.
value)}}else _addIssue(this,"type",e,r);return e}})}function boolean(n){return _standardSchema({kind:"schema",type:"bool\
ean",reference:boolean,expects:"boolean",async:!1,message:n,"~run"(i,e){return typeof i.value=="boolean"?i.typed=!0:_addIssue(
this,"type",i,e),i}})}function literal(n,i){return _standardSchema({kind:"schema",type:"literal",reference:literal,expects:_stringify(
n),async:!1,literal:n,message:i,"~run"(e,r){return _isSameValueZero(e.value,this.literal)?e.typed=!0:_addIssue(this,"typ\
e",e,r),e}})}function nonOptional(n,i){return _standardSchema({kind:"schema",type:"non_optional",reference:nonOptional,expects:"\
!undefined",async:!1,wrapped:n,message:i,"~run"(e,r){return e.value!==void 0&&(e=this.wrapped["~run"](e,r)),e.value===void 0&&
_addIssue(this,"type",e,r),e}})}function nullable(n,i){return _standardSchema({kind:"schema",type:"nullable",reference:nullable,
expects:`(${n.expects} | null)`,async:!1,wrapped:n,default:i,"~run"(e,r){return e.value===null&&(this.default!==void 0&&
(e.value=getDefault(this,e,r)),e.value===null)?(e.typed=!0,e):this.wrapped["~run"](e,r)}})}function number(n){return _standardSchema(
{kind:"schema",type:"number",reference:number,expects:"number",async:!1,message:n,"~run"(i,e){return typeof i.value=="nu\
mber"&&!isNaN(i.value)?i.typed=!0:_addIssue(this,"type",i,e),i}})}function object(n,i){return _standardSchema({kind:"sch\
ema",type:"object",reference:object,expects:"Object",async:!1,entries:n,message:i,"~run"(e,r){const l=e.value;if(l&&typeof l==
"object"){e.typed=!0,e.value={};for(const u in this.entries){const s=this.entries[u],o=u in l;if(o||(s.type==="exact_opt\
ional"||s.type==="optional"||s.type==="nullish")&&s.default!==void 0){const t=o?l[u]:getDefault(s),p=s["~run"]({value:t},
r);if(p.issues){const f={type:"object",origin:"value",input:l,key:u,value:t};for(const a of p.issues)a.path?a.path.unshift(
f):a.path=[f],e.issues?.push(a);if(e.issues||(e.issues=p.issues),r.abortEarly){e.typed=!1;break}}p.typed||(e.typed=!1),e.
value[u]=p.value}else if(s.fallback!==void 0)e.value[u]=getFallback(s);else if(s.type!=="exact_optional"&&s.type!=="opti\
onal"&&s.type!=="nullish"&&(_addIssue(this,"key",e,r,{input:void 0,expected:`"${u}"`,path:[{type:"object",origin:"key",input:l,
key:u,value:l[u]}]}),r.abortEarly))break}}else _addIssue(this,"type",e,r);return e}})}function objectWithRest(n,i,e){return _standardSchema(
{kind:"schema",type:"object_with_rest",reference:objectWithRest,expects:"Object",async:!1,entries:n,rest:i,message:e,"~r\
un"(r,l){const u=r.value;if(u&&typeof u=="object"){r.typed=!0,r.value={};for(const s in this.entries){const o=this.entries[s],
t=s in u;if(t||(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){const p=t?u[s]:
getDefault(o),f=o["~run"]({value:p},l);if(f.issues){const a={type:"object",origin:"value",input:u,key:s,value:p};for(const y of f.
issues)y.path?y.path.unshift(a):y.path=[a],r.issues?.push(y);if(r.issues||(r.issues=f.issues),l.abortEarly){r.typed=!1;break}}
f.typed||(r.typed=!1),r.value[s]=f.value}else if(o.fallback!==void 0)r.value[s]=getFallback(o);else if(o.type!=="exact_o\
ptional"&&o.type!=="optional"&&o.type!=="nullish"&&(_addIssue(this,"key",r,l,{input:void 0,expected:`"${s}"`,path:[{type:"\
object",origin:"key",input:u,key:s,value:u[s]}]}),l.abortEarly))break}if(!r.issues||!l.abortEarly){for(const s in u)if(_isValidObjectKey(
u,s)&&!Object.prototype.hasOwnProperty.call(this.entries,s)){const o=this.rest["~run"]({value:u[s]},l);if(o.issues){const t={
type:"object",origin:"value",input:u,key:s,value:u[s]};for(const p of o.issues)p.path?p.path.unshift(t):p.path=[t],r.issues?.
push(p);if(r.issues||(r.issues=o.issues),l.abortEarly){r.typed=!1;break}}o.typed||(r.typed=!1),r.value[s]=o.value}}}else
_addIssue(this,"type",r,l);return r}})}function optional(n,i){return _standardSchema({kind:"schema",type:"optional",reference:optional,
expects:`(${n.expects} | undefined)`,async:!1,wrapped:n,default:i,"~run"(e,r){return e.value===void 0&&(this.default!==void 0&&
(e.value=getDefault(this,e,r)),e.value===void 0)?(e.typed=!0,e):this.wrapped["~run"](e,r)}})}function picklist(n,i){return _standardSchema(
{kind:"schema",type:"picklist",reference:picklist,expects:_joinExpects(n.map(_stringify),"|"),async:!1,options:n,message:i,
"~run"(e,r){return this.options.includes(e.value)?e.typed=!0:_addIssue(this,"type",e,r),e}})}function string(n){return _standardSchema(
{kind:"schema",type:"string",reference:string,expects:"string",async:!1,message:n,"~run"(i,e){return typeof i.value=="st\
ring"?i.typed=!0:_addIssue(this,"type",i,e),i}})}function tupleWithRest(n,i,e){return _standardSchema({kind:"schema",type:"\
tuple_with_rest",reference:tupleWithRest,expects:"Array",async:!1,items:n,rest:i,message:e,"~run"(r,l){const u=r.value;if(Array.
isArray(u)){r.typed=!0,r.value=[];for(let s=0;s<this.items.length;s++){const o=u[s],t=this.items[s]["~run"]({value:o},l);
if(t.issues){const p={type:"array",origin:"value",input:u,key:s,value:o};for(const f of t.issues)f.path?f.path.unshift(p):
f.path=[p],r.issues?.push(f);if(r.issues||(r.issues=t.issues),l.abortEarly){r.typed=!1;break}}t.typed||(r.typed=!1),r.value.
push(t.value)}if(!r.issues||!l.abortEarly)for(let s=this.items.length;s<u.length;s++){const o=u[s],t=this.rest["~run"]({
value:o},l);if(t.issues){const p={type:"array",origin:"value",input:u,key:s,value:o};for(const f of t.issues)f.path?f.path.
unshift(p):f.path=[p],r.issues?.push(f);if(r.issues||(r.issues=t.issues),l.abortEarly){r.typed=!1;break}}t.typed||(r.typed=
!1),r.value.push(t.value)}}else _addIssue(this,"type",r,l);return r}})}function _subIssues(n){let i;if(n)for(const e of n)
if(i)for(const r of e.issues)i.push(r);else i=e.issues;return i}function union(n,i){return _standardSchema({kind:"schema",
type:"union",reference:union,expects:_joinExpects(n.map(e=>e.expects),"|"),async:!1,options:n,message:i,"~run"(e,r){let l,
u,s;for(const o of this.options){const t=o["~run"]({value:e.value},r);if(t.typed)if(t.issues)u?u.push(t):u=[t];else{l=t;
break}else s?s.push(t):s=[t]}if(l)return l;if(u){if(u.length===1)return u[0];_addIssue(this,"type",e,r,{issues:_subIssues(
u)}),e.typed=!0}else{if(s?.length===1)return s[0];_addIssue(this,"type",e,r,{issues:_subIssues(s)})}return e}})}function unknown(){
return _standardSchema({kind:"schema",type:"unknown",reference:unknown,expects:"unknown",async:!1,"~run"(n){return n.typed=
!0,n}})}function variant(n,i,e){return _standardSchema({kind:"schema",type:"variant",reference:variant,expects:"Object",
async:!1,key:n,options:i,message:e,"~run"(r,l){const u=r.value;if(u&&typeof u=="object"){let s,o=0,t=this.key,p=[];const f=(a,y)=>{
for(const v of a.options){if(v.type==="variant")f(v,new Set(y).add(v.key));else{let b=!0,h=0;for(const c of y){const m=v.
entries[c];if(c in u?m["~run"]({typed:!1,value:u[c]},ABORT_EARLY_CONFIG).issues:m.type!=="exact_optional"&&m.type!=="opt\
ional"&&m.type!=="nullish"){b=!1,t!==c&&(o<h||o===h&&c in u&&!(t in u))&&(o=h,t=c,p=[]),t===c&&p.push(v.entries[c].expects);
break}h++}if(b){const c=v["~run"]({value:u},l);(!s||!s.typed&&c.typed)&&(s=c)}}if(s&&!s.issues)break}};if(f(this,new Set(
[this.key])),s)return s;_addIssue(this,"type",r,l,{input:u[t],expected:_joinExpects(p,"|"),path:[{type:"object",origin:"\
value",input:u,key:t,value:u[t]}]})}else _addIssue(this,"type",r,l);return r}})}function pipe(...n){return _standardSchema(
{...n[0],pipe:n,"~run"(i,e){for(const r of n)if(r.kind!=="metadata"){if(i.issues&&(r.kind==="schema"||r.kind==="transfor\
mation")){i.typed=!1;break}(!i.issues||!e.abortEarly&&!e.abortPipeEarly)&&(i=r["~run"](i,e))}return i}})}function safeParse(n,i,e){
const r=n["~run"]({value:i},getGlobalConfig(e));return{typed:r.typed,success:!r.issues,output:r.value,issues:r.issues}}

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
function pendingWait({ phase }) {
  return phase.type === "waiting" || phase.type === "sending" ? phase.wait : null;
}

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
function removeTree(path) {
  unlessMissing(() => {
    if (!(0, import_node_fs.lstatSync)(path).isDirectory()) return (0, import_node_fs.unlinkSync)(path);
    for (const name of (0, import_node_fs.readdirSync)(path)) removeTree((0, import_node_path.join)(path, name));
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

// src/store/notifications.ts
var import_node_path4 = require("node:path");

// src/store/paths.ts
var import_node_path3 = require("node:path");
var homeDir = () => process.getBuiltinModule("node:os").homedir();
var settingsPath = () => (0, import_node_path3.resolve)(process.env.AUTO_CONTINUE_CONFIG || (0, import_node_path3.join)(homeDir(), ".config", "auto-continue", "config.json"));
var sharedDir = () => (0, import_node_path3.dirname)(settingsPath());
var recordPath = (taskDir2) => (0, import_node_path3.join)(taskDir2, "state.json");

// src/store/notifications.ts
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
var failurePath = (channel) => (0, import_node_path4.join)(sharedDir(), "failing", `${channelId(channel)}.json`);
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
var pushDir = () => (0, import_node_path4.join)(sharedDir(), "push");
var outboxDir = () => (0, import_node_path4.join)(pushDir(), "outbox");
var posted = 0;
function storePush(push, name = `${push.atMs}-${process.pid}-${++posted}.json`) {
  writeJson((0, import_node_path4.join)(outboxDir(), name), push);
}
var outboxNames = () => listDir(outboxDir()).filter((name) => name.endsWith(".json")).sort();
var BURST_MS = 10 * MINUTE_MS;
var ATTEMPT_MS = 30 * SECOND_MS;
var MAX_BYTES = 64 * 1024;

// src/store/owner.ts
var import_node_fs4 = require("node:fs");
var import_node_path6 = require("node:path");

// src/system/app.ts
var import_node_fs3 = require("node:fs");
var import_node_path5 = require("node:path");
var siblingPath = (name) => (0, import_node_path5.join)(__dirname, name);
var appScript = () => siblingPath("app.cjs");
var SMALL_NODE = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt", "--no-sparkplug", "--v8-pool-size=1"];
var SMALL_HEAP = { MALLOC_TRIM_THRESHOLD_: "65536" };
var helperEnv = () => ({
  ...process.env,
  NODE_OPTIONS: "",
  MALLOC_TRIM_THRESHOLD_: void 0
});
function detachNode(script, args, onError, stderr = "ignore") {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const child = spawn(process.execPath, [...SMALL_NODE, script, ...args], {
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
    return process.platform !== "linux" || !/\) Z [^)]*$/.test((0, import_node_fs3.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

// src/store/owner.ts
var LOCK_STALE_MS = 2e4;
var lockPath = (dir) => (0, import_node_path6.join)(dir, "lock");
var ownerPath = (dir) => (0, import_node_path6.join)(dir, "owner.json");
function readOwner(dir) {
  const { pid, token, build, platform } = Object(readJson(ownerPath(dir)));
  const valid = typeof pid === "number" && pid > 0 && typeof token === "string" && typeof build === "string";
  return valid ? { version: 1, pid, token, build, platform: String(platform ?? process.platform) } : null;
}
function liveOwner(dir) {
  const lock2 = statOf(lockPath(dir));
  if (!lock2 || Date.now() - lock2.mtimeMs > LOCK_STALE_MS) return null;
  const owner = readOwner(dir);
  return owner && (owner.platform !== process.platform || isAlive(owner.pid)) ? owner : null;
}
var startingPath = (dir) => (0, import_node_path6.join)(dir, "starting.json");
var stderrPath = (dir) => (0, import_node_path6.join)(dir, "stderr.txt");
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
  const printed = unlessMissing(() => (0, import_node_fs4.readFileSync)(stderrPath(dir), "utf8"), "").trim();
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
  const stderr = (0, import_node_fs4.openSync)(stderrPath(dir), "w", FILE_MODE);
  try {
    writeJson(startingPath(dir), { version: 1, pid: detachNode(script, args, logFailure, stderr), build, atMs });
  } finally {
    (0, import_node_fs4.closeSync)(stderr);
  }
}
var clearStarting = (dir) => removeFile(startingPath(dir));

// src/store/phone.ts
var import_node_fs5 = require("node:fs");
var import_node_path7 = require("node:path");
var phoneDir = () => (0, import_node_path7.join)(sharedDir(), "phone");
var LIVE = "live";
var listenerHasWork = () => listDir((0, import_node_path7.join)(phoneDir(), LIVE)).some((name) => name.endsWith(".json"));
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
    return (0, import_node_path7.join)(phoneDir(), this.#folder, key + this.#suffix);
  }
  read(key) {
    return readStored(this.#path(key), this.#schema);
  }
  /** Every key with its value. A file that cannot be read is removed. */
  entries() {
    const names = listDir((0, import_node_path7.join)(phoneDir(), this.#folder)).filter((name) => name.endsWith(this.#suffix));
    return names.flatMap((name) => {
      const key = name.slice(0, -this.#suffix.length);
      const value = this.read(key);
      if (!value) this.remove(key);
      return value ? [[key, value]] : [];
    });
  }
  has(key) {
    return (0, import_node_fs5.existsSync)(this.#path(key));
  }
  write(key, value) {
    writeJson(this.#path(key), value);
  }
  /** Writes a value unless the key has one. Of all the processes that try, one gets true. */
  create(key, value) {
    makeDir((0, import_node_path7.dirname)(this.#path(key)));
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

// src/store/settings.ts
var import_node_fs6 = require("node:fs");
var import_node_path8 = require("node:path");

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
var serviceAt = (hostname3) => PUSH_TYPES.find((type) => HOSTS[type]?.test(hostname3));
var PUSH_PAUSES_MS = [5, 10, 15, 30, 60, 120, 240, 420, 600, 600, 600, 900].map((s) => s * SECOND_MS);
function situationOf({ policy, hostAbsent }) {
  const { phase, turn, lastFailedTurnId, finishedAtMs } = policy;
  const standing = phase.type === "stopped" ? phase.reason : phase.type;
  const stalled = !!turn?.stall || !!policy.toolWait?.needsUser;
  const waitsForApp = phase.type === "waiting" && !!hostAbsent;
  return JSON.stringify([standing, lastFailedTurnId, finishedAtMs, waitsForApp, !!turn?.awaitsApproval, stalled]);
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
var E_STRICT2="Input is not well-formed utf8",{decodeURIComponent:decodeURIComponent2,escape}=globalThis;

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
var MAX_BYTES2 = 64 * 1024;
var CopySchema = object({ version: literal(1), text: string() });
var cache;
var UnreadableSettings = class extends Error {
};
var whyUnreadable = (error) => (words) => error instanceof UnreadableSettings ? words[error.message] : words.unreadable(errorText(error));
function readSettingsText(path) {
  if ((0, import_node_fs6.statSync)(path).size > MAX_BYTES2) throw new UnreadableSettings("tooLarge");
  const text = decodeUserFile((0, import_node_fs6.readFileSync)(path));
  if (text === null) throw new UnreadableSettings("encoding");
  return text;
}
var copyPath = () => (0, import_node_path8.join)(sharedDir(), "last-read", "settings.json");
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
      writeAtomically((0, import_node_path8.join)((0, import_node_path8.dirname)(copyPath()), ".gitignore"), "*\n");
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
function currentLanguage() {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return chooseLanguage(loadSettings().settings.language, locale);
}
var OVERNIGHT = { "retry.mode": "persistent", keepAwake: true };
var OVERNIGHT_KEYS = ["retry.mode", "keepAwake"];
var SavedSchema = object({
  version: literal(1),
  before: object({ "retry.mode": optional(picklist(["429", "persistent"])), keepAwake: optional(boolean()) })
});
var isSet = (key) => loadSettings().settings[key] === OVERNIGHT[key];
var isOvernight = () => OVERNIGHT_KEYS.every(isSet);

// src/runtime/push/post.ts
var SENDER_CHECK_MS = 20 * SECOND_MS;
var logSenderError = (error) => appendEvent(pushDir(), { event: "error", job: "push", detail: errorText(error) });
var startSender = (unstored) => {
  if (unstored) detachNode(appScript(), ["push", JSON.stringify(unstored)], logSenderError);
  else ensureOwner(pushDir(), appScript(), ["push"]);
};
var startListener = () => {
  const smallScript = siblingPath("listener.cjs");
  ensureOwner(phoneDir(), (0, import_node_fs7.existsSync)(smallScript) ? smallScript : appScript(), ["phone"]);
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
function alarmEntries() {
  const entries = loadSettings().settings.push.filter(({ alarm }) => alarm);
  return entries.length > 0 && isOvernight() ? entries : [];
}
var runsOrWaits = (state) => !!state.turn?.by || pendingWait(state) !== null;

// src/store/lock.ts
var import_node_fs8 = __toESM(require("node:fs"));
var import_node_path9 = require("node:path");
var import_proper_lockfile = __toESM(require_proper_lockfile());
var MUTEX_STALE_MS = 5 * SECOND_MS;
var MUTEX_POLL_MS = 50;
async function takeMutex(path, waitMs) {
  makeDir((0, import_node_path9.dirname)(path));
  const release = await (0, import_proper_lockfile.lock)(path, {
    realpath: false,
    stale: MUTEX_STALE_MS,
    retries: { retries: Math.ceil(waitMs / MUTEX_POLL_MS), factor: 1, minTimeout: MUTEX_POLL_MS },
    // Go on if the mutex is lost, as after a sleep. The work is short and already under way, and the default is to
    // crash.
    onCompromised: () => {
    }
  });
  return () => release().catch(() => {
  });
}
async function withMutex(path, waitMs, work) {
  const release = await takeMutex(path, waitMs);
  try {
    return await work();
  } finally {
    await release();
  }
}
function acquireLock(dir, build, onlyIfFree = false) {
  return withMutex((0, import_node_path9.join)(dir, "takeover"), 2 * MUTEX_STALE_MS, async () => {
    const live = liveOwner(dir);
    const { pid, platform } = process;
    if (live && (onlyIfFree || live.build === build || live.platform !== platform)) return null;
    const owner = { version: 1, pid, token: `${pid}-${Math.random()}`, build, platform };
    const isOwner = () => readOwner(dir)?.token === owner.token;
    writeJson(ownerPath(dir), owner);
    let compromised = false;
    const release = await (0, import_proper_lockfile.lock)(dir, {
      realpath: false,
      lockfilePath: lockPath(dir),
      stale: LOCK_STALE_MS,
      onCompromised: () => {
        compromised = true;
      },
      fs: {
        ...import_node_fs8.default,
        // Take over the last holder's lock where it stands. Between removing it and making a new one, `liveOwner` would
        // find nobody, and a command would call a watched task closed.
        mkdir: (path, done) => import_node_fs8.default.mkdir(path, { recursive: true }, done),
        // Remove the lock only while it is ours. proper-lockfile removes it at exit, even if by then it is a rival's.
        rmdirSync: (path) => isOwner() && import_node_fs8.default.rmdirSync(path)
      }
    });
    return {
      held: () => !compromised && isOwner(),
      takenOver: () => !isOwner(),
      release: async () => {
        if (!isOwner()) return;
        try {
          if (compromised) removeTree(lockPath(dir));
          else await release();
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

// src/phone/alarm.ts
var import_node_os2 = require("node:os");

// src/messages/push.ts
var PHONE_EN = {
  heldUp: (count2) => `${count2} notices were held up`,
  seeAll: '"auto-continue status" lists every task.',
  labels: { retry: "Retry", overnight: "Keep trying", cancel: "Cancel" },
  tapped: (label) => `You tapped ${label}`,
  spent: "Nothing was done: that notice's buttons were already used, have expired, or the task has moved on.",
  otherHome: "Nothing was done: the task is stored under another home folder. Go on at the computer.",
  tapFailed: 'The command did not run to its end. On the computer, "auto-continue status" shows where the task stands.',
  silentTitle: "No sign of life",
  silent: (machine, count2) => `${machine} has gone silent, with ${count2} ${count2 === 1 ? "task" : "tasks"} unfinished. It may be off, asleep or offline.`,
  backTitle: "Back again",
  back: (machine) => `${machine} is back. "auto-continue status" shows where its tasks stand.`,
  detailsOn: "Pushes to it have the task's title, and the question or command that waits.",
  buttonsOn: "Notices have buttons. Whoever can read this topic can press them, so keep its name long and private.",
  buttonsRefused: (cause, topics) => `The buttons do not work yet: ${cause}. They carry no secret, so everyone must be able to write to the reply topic, and your user to read it. On the server, run: ntfy access everyone "${topics}" write-only, and: ntfy access <user> "${topics}" read-write`,
  alarmOn: "In overnight mode, you hear within 30 minutes if this computer goes silent while a task runs or waits.",
  cannotWithdraw: "this server cannot withdraw a message, so every alarm would go off; update ntfy, or leave out --alarm"
};
var PHONE_WORDS = {
  en: PHONE_EN,
  "zh-CN": {
    heldUp: (count2) => `${count2} \u6761\u901A\u77E5\u672A\u80FD\u53CA\u65F6\u9001\u8FBE`,
    seeAll: "auto-continue status \u53EF\u67E5\u770B\u5168\u90E8\u4EFB\u52A1\u3002",
    labels: { retry: "\u91CD\u8BD5", overnight: "\u6301\u7EED\u91CD\u8BD5", cancel: "\u53D6\u6D88" },
    tapped: (label) => `\u4F60\u70B9\u4E86\u201C${label}\u201D`,
    spent: "\u672A\u6267\u884C\u4EFB\u4F55\u64CD\u4F5C\uFF1A\u8BE5\u901A\u77E5\u7684\u6309\u94AE\u5DF2\u7528\u8FC7\u3001\u5DF2\u8FC7\u671F\uFF0C\u6216\u4EFB\u52A1\u72B6\u6001\u5DF2\u6539\u53D8\u3002",
    otherHome: "\u672A\u6267\u884C\u4EFB\u4F55\u64CD\u4F5C\uFF1A\u8BE5\u4EFB\u52A1\u5B58\u653E\u5728\u53E6\u4E00\u4E2A\u4E3B\u76EE\u5F55\u4E0B\uFF0C\u8BF7\u5728\u7535\u8111\u4E0A\u7EE7\u7EED\u3002",
    tapFailed: "\u547D\u4EE4\u672A\u80FD\u6267\u884C\u5B8C\u6BD5\u3002\u53EF\u5728\u7535\u8111\u4E0A\u8FD0\u884C auto-continue status \u67E5\u770B\u4EFB\u52A1\u72B6\u6001\u3002",
    silentTitle: "\u7535\u8111\u5931\u8054",
    silent: (machine, count2) => `${machine} \u5DF2\u5931\u8054\uFF0C\u8FD8\u6709 ${count2} \u4E2A\u4EFB\u52A1\u672A\u5B8C\u6210\u3002\u5B83\u53EF\u80FD\u5DF2\u5173\u673A\u3001\u4F11\u7720\u6216\u65AD\u7F51\u3002`,
    backTitle: "\u7535\u8111\u5DF2\u6062\u590D",
    back: (machine) => `${machine} \u5DF2\u6062\u590D\u3002auto-continue status \u53EF\u67E5\u770B\u5404\u4EFB\u52A1\u7684\u72B6\u6001\u3002`,
    detailsOn: "\u53D1\u5F80\u8BE5\u5730\u5740\u7684\u63A8\u9001\u4F1A\u5305\u542B\u4EFB\u52A1\u6807\u9898\uFF0C\u4EE5\u53CA\u6B63\u5728\u7B49\u5F85\u7684\u95EE\u9898\u6216\u547D\u4EE4\u3002",
    buttonsOn: "\u901A\u77E5\u4F1A\u5E26\u6709\u6309\u94AE\u3002\u80FD\u8BFB\u53D6\u8BE5\u4E3B\u9898\u7684\u4EBA\u90FD\u80FD\u6309\u4E0B\u5B83\u4EEC\uFF0C\u6240\u4EE5\u4E3B\u9898\u540D\u8981\u8DB3\u591F\u957F\uFF0C\u5E76\u4E14\u4E0D\u8981\u5916\u4F20\u3002",
    buttonsRefused: (cause, topics) => `\u6309\u94AE\u6682\u65F6\u65E0\u6CD5\u4F7F\u7528\uFF1A${cause}\u3002\u6309\u94AE\u4E0D\u542B\u5BC6\u94A5\uFF0C\u6240\u4EE5\u56DE\u590D\u4E3B\u9898\u5FC5\u987B\u5141\u8BB8\u4EFB\u4F55\u4EBA\u5199\u5165\uFF0C\u5E76\u5141\u8BB8\u4F60\u7684\u7528\u6237\u8BFB\u53D6\u3002\u8BF7\u5728\u670D\u52A1\u5668\u4E0A\u8FD0\u884C ntfy access everyone "${topics}" write-only \u548C ntfy access <\u7528\u6237> "${topics}" read-write`,
    alarmOn: "\u901A\u5BB5\u6A21\u5F0F\u4E0B\uFF0C\u5982\u679C\u6709\u4EFB\u52A1\u5728\u8FD0\u884C\u6216\u7B49\u5F85\u65F6\u672C\u673A\u5931\u8054\uFF0C\u4F60\u4F1A\u5728 30 \u5206\u949F\u5185\u6536\u5230\u901A\u77E5\u3002",
    cannotWithdraw: "\u8BE5\u670D\u52A1\u5668\u65E0\u6CD5\u64A4\u56DE\u6D88\u606F\uFF0C\u6BCF\u6B21\u8B66\u62A5\u90FD\u4F1A\u8BEF\u62A5\uFF1B\u8BF7\u5347\u7EA7 ntfy\uFF0C\u6216\u53BB\u6389 --alarm"
  }
};

// src/runtime/push/deliver.ts
var import_node_http = require("node:http");
var import_node_https = require("node:https");
var import_node_os = require("node:os");
var import_node_querystring = require("node:querystring");

// node_modules/http-proxy-agent/dist/index.js
var net2=__toESM(require("net"),1),tls=__toESM(require("tls"),1);

// generated:debug
var import_node_util = require("node:util");

// node_modules/http-proxy-agent/dist/index.js
var import_events=require("events");

// node_modules/agent-base/dist/index.js
var net=__toESM(require("net"),1),http=__toESM(require("http"),1),import_https=require("https"),INTERNAL=Symbol("AgentBa\
seInternalState"),Agent2=class extends http.Agent{constructor(t){super(t),this[INTERNAL]={}}isSecureEndpoint(t){if(t){if(typeof t.
secureEndpoint=="boolean")return t.secureEndpoint;if(typeof t.protocol=="string")return t.protocol==="https:"}const{stack:e}=new Error;
return typeof e!="string"?!1:e.split(`
`).some(n=>n.indexOf("(https.js:")!==-1||n.indexOf("node:https:")!==-1)}incrementSockets(t){if(this.maxSockets===1/0&&this.
maxTotalSockets===1/0)return null;this.sockets[t]||(this.sockets[t]=[]);const e=new net.Socket({writable:!1});return this.
sockets[t].push(e),this.totalSocketCount++,e}decrementSockets(t,e){if(!this.sockets[t]||e===null)return;const n=this.sockets[t],
s=n.indexOf(e);s!==-1&&(n.splice(s,1),this.totalSocketCount--,n.length===0&&delete this.sockets[t])}drainRequests(t,e,n){
const s=this.requests[e];if(!s||s.length===0)return;const r=s.indexOf(t);if(r!==-1&&s.splice(r,1),s.length===0){delete this.
requests[e];return}const c=this.sockets[e]?.length??0,o=this.totalSocketCount;if(c>=this.maxSockets||o>=this.maxTotalSockets)
return;const i=s.shift();i&&(s.length===0&&delete this.requests[e],this.createSocket(i,n,(h,u)=>{h?i.onSocket(null,h):i.
onSocket(u)}))}getName(t){return this.isSecureEndpoint(t)?import_https.Agent.prototype.getName.call(this,t):super.getName(
t)}createSocket(t,e,n){const s={...e,secureEndpoint:this.isSecureEndpoint(e)},r=this.getName(s),c=this.incrementSockets(
r);Promise.resolve().then(()=>this.connect(t,s)).then(o=>{this.decrementSockets(r,c);try{if(o&&typeof o.addRequest=="fun\
ction")return o.addRequest(t,s);this[INTERNAL].currentSocket=o,super.createSocket(t,e,n)}catch(i){n(i)}},o=>{this.decrementSockets(
r,c),this.drainRequests(t,r,s),n(o)})}createConnection(){const t=this[INTERNAL].currentSocket;if(this[INTERNAL].currentSocket=
void 0,!t)throw new Error("No socket was returned in the `connect()` function");return t}get defaultPort(){return this[INTERNAL].
defaultPort??(this.protocol==="https:"?443:80)}set defaultPort(t){this[INTERNAL]&&(this[INTERNAL].defaultPort=t)}get protocol(){
return this[INTERNAL].protocol??(this.isSecureEndpoint()?"https:":"http:")}set protocol(t){this[INTERNAL]&&(this[INTERNAL].
protocol=t)}};

// node_modules/http-proxy-agent/dist/index.js
var import_url=require("url");

// node_modules/proxy-agent-negotiate/dist/index.js
function createNegotiateAuth(){return async({response:n,scheme:o})=>{if(o.toLowerCase()!=="negotiate")throw new Error(`E\
xpected Negotiate scheme but got "${o}"`);let e;try{e=await import("kerberos")}catch{throw new Error('The "kerberos" pac\
kage is required for Negotiate proxy authentication. Install it with: npm install kerberos')}const t=n.headers["proxy-au\
thenticate"]||"",r=Array.isArray(t)?t[0]:t,a=typeof r=="string"&&r.includes(" ")?r.split(" ").slice(1).join(" "):void 0,
i=await(await e.initializeClient("HTTP@proxy",{mechOID:e.GSS_MECH_OID_SPNEGO})).step(a||"");if(!i)throw new Error("Kerbe\
ros client.step() returned no token");return{headers:{"Proxy-Authorization":`Negotiate ${i}`}}}}

// node_modules/http-proxy-agent/dist/index.js
var debug=(0,import_node_util.debuglog)("http-proxy-agent"),setServernameFromNonIpHost=t=>t.servername===void 0&&t.host&&
!net2.isIP(t.host)?{...t,servername:t.host}:t,HttpProxyAgent=class extends Agent2{constructor(t,e){super(e),this.proxy=typeof t==
"string"?new import_url.URL(t):t,this.proxyHeaders=e?.headers??{},debug("Creating new HttpProxyAgent instance: %o",this.
proxy.href),e?.negotiate?this.onProxyAuth=createNegotiateAuth():e?.onProxyAuth&&(this.onProxyAuth=e.onProxyAuth);const o=(this.
proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,""),s=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol===
"https:"?443:80;this.connectOpts={...e?omit(e,"headers","onProxyAuth","negotiate"):null,host:o,port:s}}addRequest(t,e){const o=t.
_header?parseHeaders(t._header):null;if(t._header=null,o)for(const[s,n]of o)t.setHeader(s,n.length===1?n[0]:n);this.setRequestProps(
t,e),super.addRequest(t,e)}setRequestProps(t,e){const{proxy:o}=this,s=e.secureEndpoint?"https:":"http:";let n=t.getHeader(
"host");if(!n){const r=e.host||"localhost",h=e.port||"",d=net2.isIPv6(r)?`[${r}]`:r;n=h?`${d}:${h}`:d}const i=`${s}//${n}`,
{path:a}=t,u=a.startsWith("/"),p=new import_url.URL(u?"/":a,i);e.port!==80&&(p.port=String(e.port)),t.path=u?p.origin+a:
String(p);const c=typeof this.proxyHeaders=="function"?this.proxyHeaders():{...this.proxyHeaders};if(o.username||o.password){
const r=`${decodeURIComponent(o.username)}:${decodeURIComponent(o.password)}`;c["Proxy-Authorization"]=`Basic ${Buffer.from(
r).toString("base64")}`}c["Proxy-Connection"]||(c["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close");for(const r of Object.
keys(c)){const h=c[r];h&&t.setHeader(r,h)}}async connect(t,e){t._header=null,t.path.includes("://")||this.setRequestProps(
t,e);let o,s;debug("Regenerating stored HTTP header string for request"),t._implicitHeader(),t.outputData&&t.outputData.
length>0&&(debug("Patching connection write() output buffer with updated header"),o=t.outputData[0].data,s=o.indexOf(`\r
\r
`)+4,t.outputData[0].data=t._header+o.substring(s),debug("Output buffer: %o",t.outputData[0].data));let n;this.proxy.protocol===
"https:"?(debug("Creating `tls.Socket`: %o",this.connectOpts),n=tls.connect(setServernameFromNonIpHost(this.connectOpts))):
(debug("Creating `net.Socket`: %o",this.connectOpts),n=net2.connect(this.connectOpts)),await(0,import_events.once)(n,"co\
nnect");const i={socket:n};return t.emit("proxyConnect",i),this.emit("proxyConnect",i,t),t.emit("proxy",{proxy:this.proxy.
href,socket:n}),n}};HttpProxyAgent.protocols=["http","https"];function omit(t,...e){const o={};let s;for(s in t)e.includes(
s)||(o[s]=t[s]);return o}function parseHeaders(t){const e=new Map;for(const o of t.split(`\r
`).slice(1)){const s=o.indexOf(":");if(s<=0)continue;const n=o.slice(0,s).trim(),i=o.slice(s+1).trim(),a=e.get(n.toLowerCase());
a?a[1].push(i):e.set(n.toLowerCase(),[n,[i]])}return new Map(e.values())}

// node_modules/https-proxy-agent/dist/index.js
var net3=__toESM(require("net"),1),tls2=__toESM(require("tls"),1),import_assert=__toESM(require("assert"),1),import_url2=require(
"url");

// node_modules/https-proxy-agent/dist/parse-proxy-response.js
var import_http=require("http"),debug2=(0,import_node_util.debuglog)("https-proxy-agent:parse-proxy-response");function parseProxyResponse(e){
return new Promise((t,s)=>{let n=0;const i=[];let o,m=0,l=Buffer.alloc(0);function f(){const r=e.read();r?P(r):e.once("r\
eadable",f)}function h(){e.removeListener("end",v),e.removeListener("close",L),e.removeListener("error",C),e.removeListener(
"readable",f)}function v(){debug2("onend"),e.destroy()}function L(){if(h(),debug2("onclose"),o){t({connect:o,buffered:Buffer.
concat(i,n)});return}s(new Error("Proxy connection ended before receiving CONNECT response"))}function C(r){if(h(),debug2(
"onerror %o",r),o){t({connect:o,buffered:Buffer.concat(i,n)});return}s(r)}function P(r){const p=n;if(i.push(r),n+=r.length,
o){N(o);return}const E=Buffer.concat([l,r]),B=E.indexOf(`\r
\r
`),a=B===-1?-1:p-l.length+B,O=getMaxHeadersLength();if(a===-1?n>=O:a+4>O)return e.destroy(),s(new Error("Proxy CONNECT r\
esponse headers too large"));if(a===-1){debug2("have not received end of HTTP headers yet..."),l=E.subarray(-3),f();return}
const T=Buffer.concat(i,n).slice(0,a).toString("ascii").split(`\r
`),y=T.shift();if(!y)return e.destroy(),s(new Error("No header received from proxy CONNECT response"));const w=y.split("\
 "),H=+w[1],S=w.slice(2).join(" "),c={};for(const d of T){if(!d)continue;const g=d.indexOf(":");if(g===-1)return e.destroy(),
s(new Error(`Invalid header from proxy CONNECT response: "${d}"`));const b=d.slice(0,g).toLowerCase(),x=d.slice(g+1).trimStart(),
u=c[b];typeof u=="string"?c[b]=[u,x]:Array.isArray(u)?u.push(x):c[b]=x}debug2("got proxy server response: %o %o",y,c),o=
{statusCode:H,statusText:S,headers:c},m=a+4,N(o)}function N(r){const p=getExpectedBodyLength(r);if(r.statusCode!==200&&n-
m<p){debug2("have not received the whole proxy response body yet..."),f();return}h(),t({connect:r,buffered:Buffer.concat(
i,n)})}e.on("error",C),e.on("end",v),e.on("close",L),f()})}function getMaxHeadersLength(){return Math.max(import_http.maxHeaderSize,
64*1024)}var MAX_BODY_LENGTH=64*1024;function getExpectedBodyLength({headers:e}){const t=Number(e["content-length"]);return!Number.
isSafeInteger(t)||t<0?0:Math.min(t,MAX_BODY_LENGTH)}

// node_modules/https-proxy-agent/dist/index.js
var debug3=(0,import_node_util.debuglog)("https-proxy-agent"),setServernameFromNonIpHost2=e=>e.servername===void 0&&e.host&&
!net3.isIP(e.host)?{...e,servername:e.host}:e,HttpsProxyAgent=class extends Agent2{constructor(e,t){super(t),this.options=
{path:void 0},t?.timeout!==void 0&&(this.options.timeout=t.timeout),this.proxy=typeof e=="string"?new import_url2.URL(e):
e,this.proxyHeaders=t?.headers??{},debug3("Creating new HttpsProxyAgent instance: %o",this.proxy.href),t?.negotiate?this.
onProxyAuth=createNegotiateAuth():t?.onProxyAuth&&(this.onProxyAuth=t.onProxyAuth);const s=(this.proxy.hostname||this.proxy.
host).replace(/^\[|\]$/g,""),o=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts=
{ALPNProtocols:["http/1.1"],...t?omit2(t,"headers","onProxyAuth","negotiate"):null,host:s,port:o}}async connect(e,t){const{
proxy:s}=this;if(!t.host)throw new TypeError('No "host" provided');let o;s.protocol==="https:"?(debug3("Creating `tls.So\
cket`: %o",this.connectOpts),o=tls2.connect(setServernameFromNonIpHost2(this.connectOpts))):(debug3("Creating `net.Socke\
t`: %o",this.connectOpts),o=net3.connect(this.connectOpts));const n=typeof this.proxyHeaders=="function"?this.proxyHeaders():
{...this.proxyHeaders},i=net3.isIPv6(t.host)?`[${t.host}]`:t.host;let h=`CONNECT ${i}:${t.port} HTTP/1.1\r
`;if(s.username||s.password){const r=`${decodeURIComponent(s.username)}:${decodeURIComponent(s.password)}`;n["Proxy-Auth\
orization"]=`Basic ${Buffer.from(r).toString("base64")}`}n.Host=`${i}:${t.port}`,n["Proxy-Connection"]||(n["Proxy-Connec\
tion"]=this.keepAlive?"Keep-Alive":"close");for(const r of Object.keys(n))h+=`${r}: ${n[r]}\r
`;const u=parseProxyResponse(o),y=destroyOnTimeout(o);o.write(`${h}\r
`);const{connect:c,buffered:a}=await u.finally(y);if(e.emit("proxyConnect",c),this.emit("proxyConnect",c,e),e.emit("prox\
y",{proxy:this.proxy.href,socket:o}),c.statusCode===200)return e.once("socket",resume),unshiftRemainder(o,a),t.secureEndpoint?
(debug3("Upgrading socket connection to TLS"),moveTimeout(o,tls2.connect({...omit2(setServernameFromNonIpHost2(t),"path",
"port"),socket:o}))):o;if(c.statusCode===407&&this.onProxyAuth){debug3("Got 407 response, invoking onProxyAuth callback"),
o.destroy();const r=c.headers["proxy-authenticate"]||"",d=Array.isArray(r)?r[0].split(/\s/)[0]:r.split(/\s/)[0],f=await this.
onProxyAuth({response:c,scheme:d});return this._connectWithAuth(e,t,f.headers)}o.destroy();const p=new net3.Socket({writable:!1});
return p.readable=!0,e.once("socket",r=>{debug3("Replaying proxy buffer for failed request"),(0,import_assert.default)(r.
listenerCount("data")>0),r.push(a),r.push(null)}),p}async _connectWithAuth(e,t,s){const{proxy:o}=this;let n;o.protocol===
"https:"?n=tls2.connect(setServernameFromNonIpHost2(this.connectOpts)):n=net3.connect(this.connectOpts);const i=typeof this.
proxyHeaders=="function"?this.proxyHeaders():{...this.proxyHeaders},h=net3.isIPv6(t.host)?`[${t.host}]`:t.host;let u=`CO\
NNECT ${h}:${t.port} HTTP/1.1\r
`;if(o.username||o.password){const r=`${decodeURIComponent(o.username)}:${decodeURIComponent(o.password)}`;i["Proxy-Auth\
orization"]=`Basic ${Buffer.from(r).toString("base64")}`}Object.assign(i,s),i.Host=`${h}:${t.port}`,i["Proxy-Connection"]||
(i["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close");for(const r of Object.keys(i))u+=`${r}: ${i[r]}\r
`;const y=parseProxyResponse(n),c=destroyOnTimeout(n);n.write(`${u}\r
`);const{connect:a,buffered:p}=await y.finally(c);if(e.emit("proxyConnect",a),this.emit("proxyConnect",a,e),a.statusCode===
200)return e.once("socket",resume),unshiftRemainder(n,p),t.secureEndpoint?(debug3("Upgrading socket connection to TLS"),
moveTimeout(n,tls2.connect({...omit2(setServernameFromNonIpHost2(t),"path","port"),socket:n}))):n;throw n.destroy(),new Error(
`Proxy authentication failed with status ${a.statusCode} after retry`)}};HttpsProxyAgent.protocols=["http","https"];function unshiftRemainder(e,t){
const s=t.indexOf(`\r
\r
`);if(s===-1)return;const o=t.subarray(s+4);o.length>0&&e.unshift(o)}function destroyOnTimeout(e){function t(){debug3("P\
roxy connection timed out"),e.destroy(new Error("Proxy connection timed out"))}return e.once("timeout",t),()=>e.removeListener(
"timeout",t)}function moveTimeout(e,t){return e.timeout&&(t.setTimeout(e.timeout),e.setTimeout(0)),t}function resume(e){
setImmediate(()=>{e.resume()})}function omit2(e,...t){const s={};let o;for(o in e)t.includes(o)||(s[o]=e[o]);return s}

// node_modules/proxy-from-env/index.js
var DEFAULT_PORTS={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};function parseUrl(t){try{return new URL(t)}catch{return null}}
function getProxyForUrl(t){var s=(typeof t=="string"?parseUrl(t):t)||{},e=s.protocol,n=s.host,o=s.port;if(typeof n!="str\
ing"||!n||typeof e!="string"||(e=e.split(":",1)[0],n=n.replace(/:\d*$/,""),o=parseInt(o)||DEFAULT_PORTS[e]||0,!shouldProxy(
n,o)))return"";var r=getEnv(e+"_proxy")||getEnv("all_proxy");return r&&r.indexOf("://")===-1&&(r=e+"://"+r),r}function shouldProxy(t,s){
var e=getEnv("no_proxy").toLowerCase();return e?e==="*"?!1:e.split(/[,\s]/).every(function(n){if(!n)return!0;var o=n.match(
/^(.+):(\d+)$/),r=o?o[1]:n,a=o?parseInt(o[2]):0;return a&&a!==s?!0:/^[.*]/.test(r)?(r.charAt(0)==="*"&&(r=r.slice(1)),!t.
endsWith(r)):t!==r}):!0}function getEnv(t){return process.env[t.toLowerCase()]||process.env[t.toUpperCase()]||""}

// src/core/fields.ts
var fieldsOf = (value) => typeof value === "object" && value ? value : {};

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

// src/runtime/push/services.ts
var import_node_crypto = require("node:crypto");
function fit(text, maxBytes, escaped = String) {
  if (Buffer.byteLength(escaped(text)) <= maxBytes) return escaped(text);
  const characters = [...text].slice(0, maxBytes);
  const cutAt = (length) => `${escaped(characters.slice(0, length).join(""))}\u2026`;
  let [fits, tooLong] = [0, characters.length];
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (Buffer.byteLength(cutAt(middle)) <= maxBytes) fits = middle;
    else tooLong = middle;
  }
  return cutAt(fits);
}
var firstCharacters = (text, count2) => [...text].slice(0, count2).join("");
var whole = ({ title, body }) => `${title}
${body}`;
var signature = (key, text) => (0, import_node_crypto.createHmac)("sha256", key).update(text).digest("base64");
var escapeMarkdown = (text) => text.replace(/[\\`*_~|[\]<>#&]|^[-+]/gm, "\\$&");
var escapeSlack = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
var defuse = (text) => text.replace(/[<@]|\](?=\()/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 65248));
var SERVICES = {
  ntfy: {
    request({ url, secret, title, body }) {
      url.searchParams.set("title", fit(title, 250));
      return { url, body: fit(body, 4e3), ...secret && { headers: { authorization: `Bearer ${secret}` } } };
    },
    accepts: ({ event }) => /^message(_clear|_delete)?$/.test(String(event))
  },
  bark: {
    request({ url, title, body }) {
      const parts = url.pathname.split("/").filter(Boolean);
      const keyAt = url.hostname === "api.day.app" ? 0 : parts.findIndex((part) => /^[A-Za-z0-9]{20,}$/.test(part));
      url.pathname = [...parts.slice(0, keyAt), "push"].join("/");
      for (const name of [...url.searchParams.keys()])
        if (/^(title|subtitle|body|markdown)$/i.test(name)) url.searchParams.delete(name);
      return {
        url,
        body: { device_key: parts.at(keyAt), title: fit(title, 250), body: fit(body, 2500), group: "auto-continue" }
      };
    },
    accepts: ({ code }) => code === 200
  },
  serverchan: {
    request(outgoing) {
      const { url, title, body } = outgoing;
      for (const sample of ["title", "desp"]) url.searchParams.delete(sample);
      const desp = fit(whole(outgoing), 8e3, (text) => escapeMarkdown(text).replaceAll("\n", "\n\n"));
      const short = firstCharacters(body.replaceAll("\n", " "), 64);
      return { url, body: { title: defuse(firstCharacters(title, 32)), desp, short: defuse(short) } };
    },
    accepts: ({ code }) => code === 0
  },
  feishu: {
    request(outgoing) {
      const { url, secret, nowMs } = outgoing;
      const timestamp = String(Math.floor(nowMs / SECOND_MS));
      const signed = secret && { timestamp, sign: signature(`${timestamp}
${secret}`, "") };
      return { url, body: { ...signed, msg_type: "text", content: { text: fit(whole(outgoing), 4e3, defuse) } } };
    },
    accepts: ({ code, StatusCode }) => (code ?? StatusCode) === 0,
    // 9499 is the rate limit. 19021 and 19024 are a wrong signature and a missing keyword.
    finalByCode: { 9499: false, 19021: true, 19024: true }
  },
  dingtalk: {
    request(outgoing) {
      const { url, secret, nowMs } = outgoing;
      if (secret) {
        url.searchParams.set("timestamp", String(nowMs));
        url.searchParams.set("sign", signature(secret, `${nowMs}
${secret}`));
      }
      return { url, body: { msgtype: "text", text: { content: fit(whole(outgoing), 4e3, defuse) } } };
    },
    accepts: ({ errcode }) => errcode === 0,
    // 310000 is any of the robot's security checks.
    finalByCode: { 31e4: true }
  },
  wecom: {
    request: (outgoing) => ({
      url: outgoing.url,
      body: { msgtype: "text", text: { content: fit(whole(outgoing), 2048, defuse) } }
    }),
    accepts: ({ errcode }) => errcode === 0,
    // 40058 is an invalid parameter.
    finalByCode: { 40058: true }
  },
  telegram: {
    request(outgoing) {
      const { url } = outgoing;
      url.pathname = url.pathname.replace(/(\/sendMessage)?\/?$/i, "/sendMessage");
      for (const sample of ["text", "parse_mode"]) url.searchParams.delete(sample);
      const fields = Object.fromEntries(url.searchParams);
      url.search = "";
      const text = fit(whole(outgoing), 4096);
      const entities = [{ type: "pre", offset: 0, length: text.length }];
      return { url, body: { ...fields, text, entities, link_preview_options: { is_disabled: true } } };
    },
    accepts: ({ ok }) => ok === true
  },
  slack: {
    request: (outgoing) => ({
      url: outgoing.url,
      body: { text: fit(whole(outgoing), 3e3, escapeSlack), mrkdwn: false, unfurl_links: false }
    }),
    // A workflow's webhook answers in JSON, and an app's with a bare word.
    accepts: ({ ok }, text) => ok === true || text.trim() === "ok"
  },
  discord: {
    request(outgoing) {
      outgoing.url.searchParams.set("wait", "true");
      const SUPPRESS_EMBEDS = 4;
      const content = fit(whole(outgoing), 2e3, escapeMarkdown);
      const headers = { "user-agent": "DiscordBot (auto-continue, 1)" };
      return { url: outgoing.url, headers, body: { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS } };
    },
    accepts: ({ id }, text) => id !== void 0 || text === ""
  },
  webhook: {
    request: ({ url, json }) => ({ url, body: json }),
    accepts: () => true
  }
};

// src/runtime/push/deliver.ts
var TIMEOUT_MS = 10 * SECOND_MS;
var MAX_REPLY_BYTES = 64 * 1024;
var proxyFor = ({ url }, ownProxy) => ownProxy ?? getProxyForUrl(url.href);
async function open(outgoing, ownProxy, signal) {
  const { url, method = "POST", body, headers } = outgoing;
  const proxy = proxyFor(outgoing, ownProxy);
  const ProxyAgent = url.protocol === "https:" ? HttpsProxyAgent : HttpProxyAgent;
  const agent = proxy ? new ProxyAgent(proxy, { signal }) : false;
  const [type, text] = typeof body === "string" ? ["text/plain", body] : ["application/json", JSON.stringify(body)];
  const allHeaders = { "content-type": `${type}; charset=utf-8`, "user-agent": "auto-continue", ...headers };
  const request = url.protocol === "https:" ? import_node_https.request : import_node_http.request;
  return new Promise((resolve2, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    request(url, { method, headers: allHeaders, agent, signal }, resolve2).on("error", reject).end(text);
  });
}
async function read(response) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of response) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_REPLY_BYTES) return { kind: "too-large", detail: `HTTP ${response.statusCode}` };
  }
  return { status: response.statusCode ?? 0, text: bytes.toString() };
}
async function post(request, ownProxy, timeoutMs = TIMEOUT_MS) {
  const proxy = proxyFor(request, ownProxy);
  if (proxy && !/^https?:/i.test(proxy)) return { kind: "proxy", detail: `${proxy.split(":")[0]}://` };
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    return await read(await open(request, ownProxy, signal));
  } catch (error) {
    if (signal.aborted) return { kind: "timeout", detail: `${timeoutMs / SECOND_MS} s` };
    return { kind: proxy ? "proxy" : "network", detail: errorCode(error) ?? "ECONNRESET" };
  }
}
var MAX_DETAIL_LENGTH = 120;
var FIXED_WORDS = ["hook", "webhook", "robot", "send"];
function fieldsIn(text) {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}
function secretPartsOf(address) {
  const { username, password, hostname: hostname3, pathname, search } = new URL(address);
  const basic = username + password && Buffer.from((0, import_node_querystring.unescape)(`${username}:${password}`)).toString("base64");
  const values = search.split(/[?&]/).map((pair) => pair.slice(pair.indexOf("=") + 1));
  const subdomains = serviceAt(hostname3) ? [] : hostname3.split(".").slice(0, -2);
  return [username, password, basic.replace(/=+$/, ""), ...subdomains, ...pathname.split(/[/:.]/), ...values];
}
var spellingsOf = (part) => [(0, import_node_querystring.unescape)(part), (0, import_node_querystring.unescape)(part.replaceAll("+", " "))].flatMap((decoded) => [
  part,
  decoded,
  encodeURIComponent(decoded),
  Buffer.from(decoded).toString("latin1")
]);
function withoutSecrets(text, { url, proxy, secret = "" }) {
  return [secret, ...secretPartsOf(url), ...proxy ? secretPartsOf(proxy) : []].flatMap(spellingsOf).filter((part) => Buffer.byteLength(part) >= 4 && !FIXED_WORDS.includes(part)).sort((a, b) => b.length - a.length).reduce((rest, part) => rest.replaceAll(part, "\u2026"), text).replace(/https?:\/\/\S+/g, "\u2026");
}
function failureIn({ status, text }, entry, accepts) {
  if (status >= 300 && status < 400) return { kind: "redirect", detail: `HTTP ${status}` };
  const fields = fieldsIn(text);
  if (status < 300 && accepts(fields, text)) return null;
  const code = fields.errcode ?? fields.code;
  const words = fields.errmsg ?? fields.msg ?? fields.description ?? fields.error ?? fields.message ?? /^\w+$/.exec(text)?.[0];
  const said = [code, words].filter((part) => typeof part === "string" || typeof part === "number").join(" ");
  const detail = [`HTTP ${status}`, plain(withoutSecrets(said, entry).replace(/\s+/g, " "))].filter(Boolean).join(": ");
  return {
    kind: status < 300 && !said ? "unexpected" : "refused",
    detail: detail.slice(0, MAX_DETAIL_LENGTH),
    final: SERVICES[pushTypeOf(entry)].finalByCode?.[Number(code)] ?? (status >= 400 && status < 500 && status !== 408 && status !== 429)
  };
}
async function call(entry, request, accepts = SERVICES[pushTypeOf(entry)].accepts) {
  const reply = await post(request, entry.proxy);
  return "status" in reply ? failureIn(reply, entry, accepts) : reply;
}
async function deliver(entry, notification, atMs, nowMs, query = {}) {
  const machine = plain((0, import_node_os.hostname)());
  const request = SERVICES[pushTypeOf(entry)].request({
    url: new URL(entry.url),
    secret: entry.secret,
    title: `${notification.title} \xB7 ${machine}`,
    // Add the time, because a push can arrive late, and our name, as the keyword that a group's robot may require.
    body: `${notification.message}
auto-continue \xB7 ${clockText(atMs, nowMs, currentLanguage())}`,
    json: { version: 1, ...notification, machine, at: new Date(atMs).toISOString() },
    nowMs
  });
  for (const [name, value] of Object.entries(query)) request.url.searchParams.set(name, value);
  const failure = await call(entry, request);
  recordChannelResult(entry, failure, nowMs);
  return failure;
}

// src/runtime/push/ntfy.ts
var import_node_crypto2 = require("node:crypto");
var import_node_stream = require("node:stream");
var import_ndjson = __toESM(require_ndjson());
var REPLY_PREFIX = "auto-continue-reply-";
var SILENCE_MS = 2 * MINUTE_MS;
var MAX_LINE_LENGTH = 64 * 1024;
var randomToken = () => (0, import_node_crypto2.randomBytes)(16).toString("hex");
function replyUrl(entry) {
  const channel = channelId(entry);
  const stored = replyTopics.read(channel);
  const topic = stored?.topic ?? REPLY_PREFIX + randomToken();
  if (!stored) replyTopics.write(channel, { version: 1, topic });
  const { origin, pathname } = new URL(entry.url);
  return new URL(topic, origin + pathname);
}
function requestTo({ url: address, secret }, method, path) {
  const url = new URL(path, address);
  const auth = new URL(address).searchParams.get("auth");
  if (auth) url.searchParams.set("auth", auth);
  return { url, method, body: "", ...secret && { headers: { authorization: `Bearer ${secret}` } } };
}
var clearNotice = (entry, sid) => call(entry, requestTo(entry, "PUT", `${new URL(entry.url).pathname}/${sid}/clear`));
var withdrawMessage = (entry, sid) => call(entry, requestTo(entry, "DELETE", `${new URL(entry.url).pathname}/${sid}`));
async function subscribe(entry, signal) {
  const request = requestTo(entry, "GET", `${replyUrl(entry).pathname}/json?since=all`);
  const noReply = new AbortController();
  const timer = setTimeout(() => noReply.abort(), SILENCE_MS);
  const response = await open(request, entry.proxy, AbortSignal.any([signal, noReply.signal])).finally(
    () => clearTimeout(timer)
  );
  if (response.statusCode !== 200) {
    response.destroy();
    throw Object.assign(new Error("The subscription was refused"), { code: `HTTP ${response.statusCode}` });
  }
  response.setTimeout(SILENCE_MS, () => response.destroy());
  const options = { strict: false, maxLength: MAX_LINE_LENGTH };
  return (0, import_node_stream.pipeline)(response, (0, import_ndjson.parse)(options), () => {
  });
}

// src/store/tasks.ts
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
  /** The variables of the task's shell that its watcher does not have, and so cannot reopen it with. */
  lackingVariables: optional(array(string())),
  /** The inbox files of the last commands that were carried out. One that is still in the inbox is skipped. */
  takenCommands: optional(array(string())),
  /** The session's memory: what the host remembers of the task, in its own schema. */
  adapter: optional(unknown())
});
var readTaskRecord = (taskDir2) => readStored(recordPath(taskDir2), TaskRecordSchema);
var RestartsSchema = object({ version: literal(1), count: number(), atMs: number() });
var KEEP_UNFINISHED_MS = 14 * DAY_MS;

// src/phone/alarm.ts
var DELAY_MS = 30 * MINUTE_MS;
var RENEW_MS = 20 * MINUTE_MS;
var LINGER_MS = 30 * SECOND_MS;
var RETRY_MS = MINUTE_MS;
var MESSAGE_COST_MS = 12 * MINUTE_MS;
var ADVANCE_MS = 2 * HOUR_MS;
function countTasksAtWork(wanted, exceptPid) {
  let count2 = 0;
  for (const [id, { dir }] of tasksAtWork.entries()) {
    const owner = wanted && liveOwner(dir);
    const record = owner && owner.pid !== exceptPid && readTaskRecord(dir);
    if (record && runsOrWaits(record.policy)) count2++;
    else tasksAtWork.remove(id);
  }
  return count2;
}
var advanceOf = (channel, nowMs) => {
  const aheadMs = (alarmBudgets.read(channel)?.usedUntilMs ?? 0) - nowMs;
  return aheadMs > 2 * ADVANCE_MS ? 0 : Math.max(0, aheadMs);
};
async function set(entry, old, count2, nowMs) {
  const alarm = { version: 1, sid: old?.sid ?? randomToken(), count: count2, setAtMs: nowMs, confirmed: false };
  if (!old?.confirmed) alarms.write(channelId(entry), alarm);
  const words = PHONE_WORDS[currentLanguage()];
  const notification = { event: "silent", title: words.silentTitle, message: words.silent(plain((0, import_node_os2.hostname)()), count2) };
  const query = { sid: alarm.sid, delay: `${DELAY_MS / MINUTE_MS}m`, priority: "high" };
  const failure = await deliver(entry, notification, nowMs, nowMs, query);
  if (!failure) alarms.write(channelId(entry), { ...alarm, confirmed: true });
  return failure;
}
async function end(entry, alarm, wentOff, nowMs) {
  const { sid, setAtMs } = alarm;
  const words = PHONE_WORDS[currentLanguage()];
  const back = { event: "back", title: words.backTitle, message: words.back(plain((0, import_node_os2.hostname)())) };
  const failure = await (wentOff ? deliver(entry, back, nowMs, nowMs, { sid }) : withdrawMessage(entry, sid));
  if (!failure || failure.final || nowMs - setAtMs > DAY_MS) alarms.remove(channelId(entry));
  return failure;
}
function adjust(entry, count2, nowMs) {
  const alarm = alarms.read(channelId(entry));
  const advanceMs = advanceOf(channelId(entry), nowMs);
  if (!alarm) return count2 > 0 && advanceMs < ADVANCE_MS ? set(entry, null, count2, nowMs) : void 0;
  const ageMs = nowMs - alarm.setAtMs;
  if (ageMs >= DELAY_MS && !alarm.confirmed) return void alarms.remove(channelId(entry));
  if (ageMs >= DELAY_MS || count2 === 0) return end(entry, alarm, ageMs >= DELAY_MS, nowMs);
  const isDue = !alarm.confirmed || ageMs >= RENEW_MS || ageMs < 0;
  return isDue || count2 !== alarm.count && advanceMs < ADVANCE_MS / 2 ? set(entry, alarm, count2, nowMs) : void 0;
}
var Alarms = class {
  /** Every address seen so far, by `channelId`, so that the alarm of one that the user removes is still withdrawn. */
  #entries = /* @__PURE__ */ new Map();
  #retryAtMs = /* @__PURE__ */ new Map();
  #lastAtWork = { count: 0, atMs: 0 };
  /** Sets, renews or ends each alarm. With `leaving`, this process is about to exit, and its own tasks with it. */
  async update(nowMs, leaving) {
    for (const entry of loadSettings().settings.push) this.#entries.set(channelId(entry), entry);
    const wanted = alarmEntries().map(channelId);
    const count2 = countTasksAtWork(wanted.length > 0, leaving ? process.pid : void 0);
    if (count2 > 0 || leaving || Math.abs(nowMs - this.#lastAtWork.atMs) >= LINGER_MS)
      this.#lastAtWork = { count: count2, atMs: nowMs };
    const channels = /* @__PURE__ */ new Set([...wanted, ...alarms.entries().map(([channel]) => channel)]);
    await Promise.all(
      [...channels].map(
        (channel) => this.#updateOne(channel, wanted.includes(channel) ? this.#lastAtWork.count : 0, nowMs)
      )
    );
  }
  async #updateOne(channel, count2, nowMs) {
    const entry = this.#entries.get(channel);
    if (!entry) return alarms.remove(channel);
    const restMs = (this.#retryAtMs.get(channel) ?? 0) - nowMs;
    if (restMs > 0 && restMs <= RENEW_MS) return;
    const failure = await adjust(entry, count2, nowMs);
    if (failure) this.#retryAtMs.set(channel, nowMs + (failure.final ? RENEW_MS : RETRY_MS));
    if (failure === null)
      alarmBudgets.write(channel, { version: 1, usedUntilMs: nowMs + advanceOf(channel, nowMs) + MESSAGE_COST_MS });
  }
};

// src/phone/buttons.ts
var import_node_path10 = require("node:path");
var BUTTON_MS = 12 * HOUR_MS;
var TAP_EVENT = "tap";
var MAX_ANSWERS = 4;
var RECONNECT_MS = 30 * SECOND_MS;
var RECENT_MS = 10 * MINUTE_MS;
var TapSchema = object({
  event: literal("message"),
  id: pipe(string(), maxLength(64)),
  time: number(),
  message: pipe(string(), regex(/^[0-9a-f]{32}$/))
});
var buttonSituationOf = (record) => situationOf(record) + (record.policy.turn?.stall?.stamp ?? "");
function hasMovedOn(task) {
  const record = readTaskRecord(task.dir);
  return !record || buttonSituationOf(record) !== task.situation;
}
var entryOf = (channel) => loadSettings().settings.push.find((entry) => entry.buttons && channelId(entry) === channel);
function spend(key, notice) {
  const isFirst = spentNotices.create(key, notice);
  liveNotices.remove(key);
  return isFirst;
}
function answer({ channel, task }, verb, text, offersButtons) {
  const words = PHONE_WORDS[currentLanguage()];
  const folder = plain((0, import_node_path10.basename)(readTaskRecord(task.dir)?.cwd ?? ""));
  const title = [words.tapped(words.labels[verb]), folder].filter(Boolean).join(" \xB7 ");
  const notification = { event: TAP_EVENT, title, message: plainLines(text), agent: task.agent, taskId: task.id };
  const [atMs, about] = [Date.now(), offersButtons && { task: { dir: task.dir } }];
  postPush({ version: 1, channel, notification, atMs, attempts: 0, dueAtMs: atMs, ...about });
}
function describeError(error) {
  logSenderError(error);
  return PHONE_WORDS[currentLanguage()].tapFailed;
}
async function takeTap(tap, channel, nowMs, carryOut2) {
  const entry = entryOf(channel);
  if (!entry || !is(TapSchema, tap)) return;
  const buttonOf = (notice2) => notice2.buttons.find(({ token }) => token === tap.message);
  const notices = [...spentNotices.entries(), ...liveNotices.entries()];
  const [key, before] = notices.find(([, notice2]) => notice2.channel === channel && buttonOf(notice2)) ?? [];
  const verb = before && buttonOf(before)?.verb;
  if (!key || !verb || before.answered.includes(tap.id) || before.answered.length >= MAX_ANSWERS) return;
  const notice = { ...before, answered: [...before.answered, tap.id] };
  const isFirst = spend(key, notice);
  if (!isFirst) spentNotices.write(key, notice);
  if (isFirst && nowMs < notice.expiresAtMs)
    answer(notice, verb, await carryOut2(verb, notice.task).catch(describeError), true);
  else if (isFirst || nowMs - tap.time * SECOND_MS < RECENT_MS)
    answer(notice, verb, PHONE_WORDS[currentLanguage()].spent, false);
  if (isFirst) await clearNotice(entry, notice.sid);
}
var Subscription = class {
  /** A tap is being carried out. */
  busy = false;
  #closing = new AbortController();
  #ended;
  constructor(channel, clock, carryOut2) {
    this.#ended = this.#listen(channel, clock, carryOut2).catch(logSenderError);
  }
  async #listen(channel, clock, carryOut2) {
    const { signal } = this.#closing;
    for (; !signal.aborted; await clock.sleep(RECONNECT_MS, signal)) {
      const entry = entryOf(channel);
      try {
        for await (const event of entry ? await subscribe(entry, signal) : []) {
          this.busy = true;
          await takeTap(event, channel, clock.now(), carryOut2).catch(logSenderError);
          this.busy = false;
        }
      } catch (error) {
        const detail = errorCode(error);
        if (entry && detail?.startsWith("HTTP 4")) recordChannelResult(entry, { kind: "refused", detail }, clock.now());
      }
    }
  }
  close() {
    this.#closing.abort();
    return this.#ended;
  }
};
var Buttons = class {
  #subscriptions = /* @__PURE__ */ new Map();
  #clock;
  #carryOut;
  constructor(clock, carryOut2) {
    this.#clock = clock;
    this.#carryOut = carryOut2;
    for (const [key, { expiresAtMs }] of spentNotices.entries())
      if (clock.now() > expiresAtMs + BUTTON_MS) spentNotices.remove(key);
  }
  /** Whether a tap is being carried out. */
  get busy() {
    return [...this.#subscriptions.values()].some(({ busy }) => busy);
  }
  /** Retires the notices that are out of date, and listens to just those addresses that have a live button. */
  async update() {
    const wanted = /* @__PURE__ */ new Set();
    const clearings = [];
    for (const [key, notice] of liveNotices.entries()) {
      const [entry, movedOn] = [entryOf(notice.channel), hasMovedOn(notice.task)];
      if (entry && !movedOn && this.#clock.now() < notice.expiresAtMs) {
        if (notice.buttons.length > 0) wanted.add(notice.channel);
        continue;
      }
      if (spend(key, notice) && entry && movedOn) clearings.push(clearNotice(entry, notice.sid));
    }
    for (const channel of wanted)
      if (!this.#subscriptions.has(channel))
        this.#subscriptions.set(channel, new Subscription(channel, this.#clock, this.#carryOut));
    for (const [channel, subscription] of this.#subscriptions) {
      if (wanted.has(channel) || subscription.busy) continue;
      this.#subscriptions.delete(channel);
      await subscription.close();
    }
    await Promise.all(clearings);
  }
  async close() {
    await Promise.all([...this.#subscriptions.values()].map((subscription) => subscription.close()));
  }
};

// src/phone/listener.ts
var POLL_MS = 10 * SECOND_MS;
async function listen(lock2, clock, carryOut2, leaving) {
  const [buttons, alarms2] = [new Buttons(clock, carryOut2), new Alarms()];
  try {
    for (; lock2.held(); await clock.sleep(POLL_MS, leaving)) {
      const isLast = !!leaving?.aborted;
      const updates = [buttons.update(), alarms2.update(clock.now(), isLast)];
      await Promise.all(updates.map((update) => update.catch(logSenderError)));
      if (isLast || !(listenerHasWork() || buttons.busy)) return;
    }
  } finally {
    await buttons.close();
  }
}
async function runListener(clock, carryOut2, leaving) {
  const options = { dir: phoneDir(), build: "phone", onlyIfFree: true };
  const ran = await runSingleton(options, (lock2) => listen(lock2, clock, carryOut2, leaving));
  if (ran && !leaving?.aborted && listenerHasWork()) await runListener(clock, carryOut2, leaving);
}

// src/runtime/clock.ts
var systemClock = {
  now: () => Date.now(),
  sleep: (durationMs, signal) => new Promise((resolve2) => {
    const end2 = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end2);
      resolve2();
    };
    const timer = setTimeout(end2, signal?.aborted ? 0 : durationMs);
    signal?.addEventListener("abort", end2);
  })
};

// src/entries/listener.ts
var carryOut = async (verb, task) => {
  const args = [appScript(), "tap", verb, JSON.stringify(task)];
  return (await (0, import_node_util2.promisify)(import_node_child_process.execFile)(process.execPath, args, { env: helperEnv(), windowsHide: true })).stdout;
};
runListener(systemClock, carryOut).catch(logSenderError);
