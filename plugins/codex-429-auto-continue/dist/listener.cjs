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
var require_retry_operation=__commonJS({"node_modules/retry/lib/retry_operation.js"(exports2,module2){function RetryOperation(timeouts,options){
if(typeof options==="boolean"){options={forever:options}}this._originalTimeouts=JSON.parse(JSON.stringify(timeouts));this.
_timeouts=timeouts;this._options=options||{};this._maxRetryTime=options&&options.maxRetryTime||Infinity;this._fn=null;this.
_errors=[];this._attempts=1;this._operationTimeout=null;this._operationTimeoutCb=null;this._timeout=null;this._operationStart=
null;if(this._options.forever){this._cachedTimeouts=this._timeouts.slice(0)}}module2.exports=RetryOperation;RetryOperation.
prototype.reset=function(){this._attempts=1;this._timeouts=this._originalTimeouts};RetryOperation.prototype.stop=function(){
if(this._timeout){clearTimeout(this._timeout)}this._timeouts=[];this._cachedTimeouts=null};RetryOperation.prototype.retry=
function(err){if(this._timeout){clearTimeout(this._timeout)}if(!err){return false}var currentTime=new Date().getTime();if(err&&
currentTime-this._operationStart>=this._maxRetryTime){this._errors.unshift(new Error("RetryOperation timeout occurred"));
return false}this._errors.push(err);var timeout=this._timeouts.shift();if(timeout===void 0){if(this._cachedTimeouts){this.
_errors.splice(this._errors.length-1,this._errors.length);this._timeouts=this._cachedTimeouts.slice(0);timeout=this._timeouts.
shift()}else{return false}}var self=this;var timer=setTimeout(function(){self._attempts++;if(self._operationTimeoutCb){self.
_timeout=setTimeout(function(){self._operationTimeoutCb(self._attempts)},self._operationTimeout);if(self._options.unref){
self._timeout.unref()}}self._fn(self._attempts)},timeout);if(this._options.unref){timer.unref()}return true};RetryOperation.
prototype.attempt=function(fn,timeoutOps){this._fn=fn;if(timeoutOps){if(timeoutOps.timeout){this._operationTimeout=timeoutOps.
timeout}if(timeoutOps.cb){this._operationTimeoutCb=timeoutOps.cb}}var self=this;if(this._operationTimeoutCb){this._timeout=
setTimeout(function(){self._operationTimeoutCb()},self._operationTimeout)}this._operationStart=new Date().getTime();this.
_fn(this._attempts)};RetryOperation.prototype.try=function(fn){console.log("Using RetryOperation.try() is deprecated");this.
attempt(fn)};RetryOperation.prototype.start=function(fn){console.log("Using RetryOperation.start() is deprecated");this.
attempt(fn)};RetryOperation.prototype.start=RetryOperation.prototype.try;RetryOperation.prototype.errors=function(){return this.
_errors};RetryOperation.prototype.attempts=function(){return this._attempts};RetryOperation.prototype.mainError=function(){
if(this._errors.length===0){return null}var counts={};var mainError=null;var mainErrorCount=0;for(var i=0;i<this._errors.
length;i++){var error=this._errors[i];var message2=error.message;var count2=(counts[message2]||0)+1;counts[message2]=count2;
if(count2>=mainErrorCount){mainError=error;mainErrorCount=count2}}return mainError}}});

// node_modules/retry/lib/retry.js
var require_retry=__commonJS({"node_modules/retry/lib/retry.js"(exports2){var RetryOperation=require_retry_operation();exports2.
operation=function(options){var timeouts=exports2.timeouts(options);return new RetryOperation(timeouts,{forever:options&&
options.forever,unref:options&&options.unref,maxRetryTime:options&&options.maxRetryTime})};exports2.timeouts=function(options){
if(options instanceof Array){return[].concat(options)}var opts={retries:10,factor:2,minTimeout:1*1e3,maxTimeout:Infinity,
randomize:false};for(var key in options){opts[key]=options[key]}if(opts.minTimeout>opts.maxTimeout){throw new Error("min\
Timeout is greater than maxTimeout")}var timeouts=[];for(var i=0;i<opts.retries;i++){timeouts.push(this.createTimeout(i,
opts))}if(options&&options.forever&&!timeouts.length){timeouts.push(this.createTimeout(i,opts))}timeouts.sort(function(a,b){
return a-b});return timeouts};exports2.createTimeout=function(attempt,opts){var random=opts.randomize?Math.random()+1:1;
var timeout=Math.round(random*opts.minTimeout*Math.pow(opts.factor,attempt));timeout=Math.min(timeout,opts.maxTimeout);return timeout};
exports2.wrap=function(obj,options,methods){if(options instanceof Array){methods=options;options=null}if(!methods){methods=
[];for(var key in obj){if(typeof obj[key]==="function"){methods.push(key)}}}for(var i=0;i<methods.length;i++){var method=methods[i];
var original=obj[method];obj[method]=function retryWrapper(original2){var op=exports2.operation(options);var args=Array.
prototype.slice.call(arguments,1);var callback=args.pop();args.push(function(err){if(op.retry(err)){return}if(err){arguments[0]=
op.mainError()}callback.apply(this,arguments)});op.attempt(function(){original2.apply(obj,args)})}.bind(obj,original);obj[method].
options=options}}}});

// node_modules/retry/index.js
var require_retry2=__commonJS({"node_modules/retry/index.js"(exports2,module2){module2.exports=require_retry()}});

// node_modules/signal-exit/signals.js
var require_signals=__commonJS({"node_modules/signal-exit/signals.js"(exports2,module2){module2.exports=["SIGABRT","SIGA\
LRM","SIGHUP","SIGINT","SIGTERM"];if(process.platform!=="win32"){module2.exports.push("SIGVTALRM","SIGXCPU","SIGXFSZ","S\
IGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGIOT")}if(process.platform==="linux"){module2.exports.push("SIGIO","SIGPOLL","SI\
GPWR","SIGSTKFLT","SIGUNUSED")}}});

// node_modules/signal-exit/index.js
var require_signal_exit=__commonJS({"node_modules/signal-exit/index.js"(exports2,module2){var process2=global.process;var processOk=function(process3){
return process3&&typeof process3==="object"&&typeof process3.removeListener==="function"&&typeof process3.emit==="functi\
on"&&typeof process3.reallyExit==="function"&&typeof process3.listeners==="function"&&typeof process3.kill==="function"&&
typeof process3.pid==="number"&&typeof process3.on==="function"};if(!processOk(process2)){module2.exports=function(){return function(){}}}else{
assert2=require("assert");signals=require_signals();isWin=/^win/i.test(process2.platform);EE=require("events");if(typeof EE!==
"function"){EE=EE.EventEmitter}if(process2.__signal_exit_emitter__){emitter=process2.__signal_exit_emitter__}else{emitter=
process2.__signal_exit_emitter__=new EE;emitter.count=0;emitter.emitted={}}if(!emitter.infinite){emitter.setMaxListeners(
Infinity);emitter.infinite=true}module2.exports=function(cb,opts){if(!processOk(global.process)){return function(){}}assert2.
equal(typeof cb,"function","a callback must be provided for exit handler");if(loaded===false){load()}var ev="exit";if(opts&&
opts.alwaysLast){ev="afterexit"}var remove=function(){emitter.removeListener(ev,cb);if(emitter.listeners("exit").length===
0&&emitter.listeners("afterexit").length===0){unload()}};emitter.on(ev,cb);return remove};unload=function unload2(){if(!loaded||
!processOk(global.process)){return}loaded=false;signals.forEach(function(sig){try{process2.removeListener(sig,sigListeners[sig])}catch(er){}});
process2.emit=originalProcessEmit;process2.reallyExit=originalProcessReallyExit;emitter.count-=1};module2.exports.unload=
unload;emit=function emit2(event,code,signal){if(emitter.emitted[event]){return}emitter.emitted[event]=true;emitter.emit(
event,code,signal)};sigListeners={};signals.forEach(function(sig){sigListeners[sig]=function listener(){if(!processOk(global.
process)){return}var listeners=process2.listeners(sig);if(listeners.length===emitter.count){unload();emit("exit",null,sig);
emit("afterexit",null,sig);if(isWin&&sig==="SIGHUP"){sig="SIGINT"}process2.kill(process2.pid,sig)}}});module2.exports.signals=
function(){return signals};loaded=false;load=function load2(){if(loaded||!processOk(global.process)){return}loaded=true;
emitter.count+=1;signals=signals.filter(function(sig){try{process2.on(sig,sigListeners[sig]);return true}catch(er){return false}});
process2.emit=processEmit;process2.reallyExit=processReallyExit};module2.exports.load=load;originalProcessReallyExit=process2.
reallyExit;processReallyExit=function processReallyExit2(code){if(!processOk(global.process)){return}process2.exitCode=code||
0;emit("exit",process2.exitCode,null);emit("afterexit",process2.exitCode,null);originalProcessReallyExit.call(process2,process2.
exitCode)};originalProcessEmit=process2.emit;processEmit=function processEmit2(ev,arg){if(ev==="exit"&&processOk(global.
process)){if(arg!==void 0){process2.exitCode=arg}var ret=originalProcessEmit.apply(this,arguments);emit("exit",process2.
exitCode,null);emit("afterexit",process2.exitCode,null);return ret}else{return originalProcessEmit.apply(this,arguments)}}}
var assert2;var signals;var isWin;var EE;var emitter;var unload;var emit;var sigListeners;var loaded;var load;var originalProcessReallyExit;
var processReallyExit;var originalProcessEmit;var processEmit}});

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision=__commonJS({"node_modules/proper-lockfile/lib/mtime-precision.js"(exports2,module2){"use str\
ict";var cacheSymbol=Symbol();function probe(file,fs2,callback){const cachedPrecision=fs2[cacheSymbol];if(cachedPrecision){
return fs2.stat(file,(err,stat)=>{if(err){return callback(err)}callback(null,stat.mtime,cachedPrecision)})}const mtime=new Date(
Math.ceil(Date.now()/1e3)*1e3+5);fs2.utimes(file,mtime,mtime,err=>{if(err){return callback(err)}fs2.stat(file,(err2,stat)=>{
if(err2){return callback(err2)}const precision=stat.mtime.getTime()%1e3===0?"s":"ms";Object.defineProperty(fs2,cacheSymbol,
{value:precision});callback(null,stat.mtime,precision)})})}function getMtime(precision){let now=Date.now();if(precision===
"s"){now=Math.ceil(now/1e3)*1e3}return new Date(now)}module2.exports.probe=probe;module2.exports.getMtime=getMtime}});

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile=__commonJS({"node_modules/proper-lockfile/lib/lockfile.js"(exports2,module2){"use strict";var path=require(
"path");var fs2=require("node:fs");var retry=require_retry2();var onExit=require_signal_exit();var mtimePrecision=require_mtime_precision();
var locks={};function getLockFile(file,options){return options.lockfilePath||`${file}.lock`}function resolveCanonicalPath(file,options,callback){
if(!options.realpath){return callback(null,path.resolve(file))}options.fs.realpath(file,callback)}function acquireLock2(file,options,callback){
const lockfilePath=getLockFile(file,options);options.fs.mkdir(lockfilePath,err=>{if(!err){return mtimePrecision.probe(lockfilePath,
options.fs,(err2,mtime,mtimePrecision2)=>{if(err2){options.fs.rmdir(lockfilePath,()=>{});return callback(err2)}callback(
null,mtime,mtimePrecision2)})}if(err.code!=="EEXIST"){return callback(err)}if(options.stale<=0){return callback(Object.assign(
new Error("Lock file is already being held"),{code:"ELOCKED",file}))}options.fs.stat(lockfilePath,(err2,stat)=>{if(err2){
if(err2.code==="ENOENT"){return acquireLock2(file,{...options,stale:0},callback)}return callback(err2)}if(!isLockStale(stat,
options)){return callback(Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file}))}removeLock(
file,options,err3=>{if(err3){return callback(err3)}acquireLock2(file,{...options,stale:0},callback)})})})}function isLockStale(stat,options){
return stat.mtime.getTime()<Date.now()-options.stale}function removeLock(file,options,callback){options.fs.rmdir(getLockFile(
file,options),err=>{if(err&&err.code!=="ENOENT"){return callback(err)}callback()})}function updateLock(file,options){const lock3=locks[file];
if(lock3.updateTimeout){return}lock3.updateDelay=lock3.updateDelay||options.update;lock3.updateTimeout=setTimeout(()=>{lock3.
updateTimeout=null;options.fs.stat(lock3.lockfilePath,(err,stat)=>{const isOverThreshold=lock3.lastUpdate+options.stale<
Date.now();if(err){if(err.code==="ENOENT"||isOverThreshold){return setLockAsCompromised(file,lock3,Object.assign(err,{code:"\
ECOMPROMISED"}))}lock3.updateDelay=1e3;return updateLock(file,options)}const isMtimeOurs=lock3.mtime.getTime()===stat.mtime.
getTime();if(!isMtimeOurs){return setLockAsCompromised(file,lock3,Object.assign(new Error("Unable to update lock within \
the stale threshold"),{code:"ECOMPROMISED"}))}const mtime=mtimePrecision.getMtime(lock3.mtimePrecision);options.fs.utimes(
lock3.lockfilePath,mtime,mtime,err2=>{const isOverThreshold2=lock3.lastUpdate+options.stale<Date.now();if(lock3.released){
return}if(err2){if(err2.code==="ENOENT"||isOverThreshold2){return setLockAsCompromised(file,lock3,Object.assign(err2,{code:"\
ECOMPROMISED"}))}lock3.updateDelay=1e3;return updateLock(file,options)}lock3.mtime=mtime;lock3.lastUpdate=Date.now();lock3.
updateDelay=null;updateLock(file,options)})})},lock3.updateDelay);if(lock3.updateTimeout.unref){lock3.updateTimeout.unref()}}
function setLockAsCompromised(file,lock3,err){lock3.released=true;if(lock3.updateTimeout){clearTimeout(lock3.updateTimeout)}
if(locks[file]===lock3){delete locks[file]}lock3.options.onCompromised(err)}function lock2(file,options,callback){options=
{stale:1e4,update:null,realpath:true,retries:0,fs:fs2,onCompromised:err=>{throw err},...options};options.retries=options.
retries||0;options.retries=typeof options.retries==="number"?{retries:options.retries}:options.retries;options.stale=Math.
max(options.stale||0,2e3);options.update=options.update==null?options.stale/2:options.update||0;options.update=Math.max(
Math.min(options.update,options.stale/2),1e3);resolveCanonicalPath(file,options,(err,file2)=>{if(err){return callback(err)}
const operation=retry.operation(options.retries);operation.attempt(()=>{acquireLock2(file2,options,(err2,mtime,mtimePrecision2)=>{
if(operation.retry(err2)){return}if(err2){return callback(operation.mainError())}const lock3=locks[file2]={lockfilePath:getLockFile(
file2,options),mtime,mtimePrecision:mtimePrecision2,options,lastUpdate:Date.now()};updateLock(file2,options);callback(null,
releasedCallback=>{if(lock3.released){return releasedCallback&&releasedCallback(Object.assign(new Error("Lock is already\
 released"),{code:"ERELEASED"}))}unlock(file2,{...options,realpath:false},releasedCallback)})})})})}function unlock(file,options,callback){
options={fs:fs2,realpath:true,...options};resolveCanonicalPath(file,options,(err,file2)=>{if(err){return callback(err)}const lock3=locks[file2];
if(!lock3){return callback(Object.assign(new Error("Lock is not acquired/owned by you"),{code:"ENOTACQUIRED"}))}lock3.updateTimeout&&
clearTimeout(lock3.updateTimeout);lock3.released=true;delete locks[file2];removeLock(file2,options,callback)})}function check2(file,options,callback){
options={stale:1e4,realpath:true,fs:fs2,...options};options.stale=Math.max(options.stale||0,2e3);resolveCanonicalPath(file,
options,(err,file2)=>{if(err){return callback(err)}options.fs.stat(getLockFile(file2,options),(err2,stat)=>{if(err2){return err2.
code==="ENOENT"?callback(null,false):callback(err2)}return callback(null,!isLockStale(stat,options))})})}function getLocks(){
return locks}onExit(()=>{for(const file in locks){const options=locks[file].options;try{options.fs.rmdirSync(getLockFile(
file,options))}catch(e){}}});module2.exports.lock=lock2;module2.exports.unlock=unlock;module2.exports.check=check2;module2.
exports.getLocks=getLocks}});

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter=__commonJS({"node_modules/proper-lockfile/lib/adapter.js"(exports2,module2){"use strict";var fs2=require(
"node:fs");function createSyncFs(fs3){const methods=["mkdir","realpath","stat","rmdir","utimes"];const newFs={...fs3};methods.
forEach(method=>{newFs[method]=(...args)=>{const callback=args.pop();let ret;try{ret=fs3[`${method}Sync`](...args)}catch(err){
return callback(err)}callback(null,ret)}});return newFs}function toPromise(method){return(...args)=>new Promise((resolve2,reject)=>{
args.push((err,result)=>{if(err){reject(err)}else{resolve2(result)}});method(...args)})}function toSync(method){return(...args)=>{
let err;let result;args.push((_err,_result)=>{err=_err;result=_result});method(...args);if(err){throw err}return result}}
function toSyncOptions(options){options={...options};options.fs=createSyncFs(options.fs||fs2);if(typeof options.retries===
"number"&&options.retries>0||options.retries&&typeof options.retries.retries==="number"&&options.retries.retries>0){throw Object.
assign(new Error("Cannot use retries with the sync api"),{code:"ESYNC"})}return options}module2.exports={toPromise,toSync,
toSyncOptions}}});

// node_modules/proper-lockfile/index.js
var require_proper_lockfile=__commonJS({"node_modules/proper-lockfile/index.js"(exports2,module2){"use strict";var lockfile=require_lockfile();
var{toPromise,toSync,toSyncOptions}=require_adapter();async function lock2(file,options){const release2=await toPromise(
lockfile.lock)(file,options);return toPromise(release2)}function lockSync(file,options){const release2=toSync(lockfile.lock)(
file,toSyncOptions(options));return toSync(release2)}function unlock(file,options){return toPromise(lockfile.unlock)(file,
options)}function unlockSync(file,options){return toSync(lockfile.unlock)(file,toSyncOptions(options))}function check2(file,options){
return toPromise(lockfile.check)(file,options)}function checkSync(file,options){return toSync(lockfile.check)(file,toSyncOptions(
options))}module2.exports=lock2;module2.exports.lock=lock2;module2.exports.unlock=unlock;module2.exports.lockSync=lockSync;
module2.exports.unlockSync=unlockSync;module2.exports.check=check2;module2.exports.checkSync=checkSync}});

// node_modules/ms/index.js
var require_ms=__commonJS({"node_modules/ms/index.js"(exports2,module2){var s=1e3;var m=s*60;var h=m*60;var d=h*24;var w=d*
7;var y=d*365.25;module2.exports=function(val,options){options=options||{};var type=typeof val;if(type==="string"&&val.length>
0){return parse3(val)}else if(type==="number"&&isFinite(val)){return options.long?fmtLong(val):fmtShort(val)}throw new Error(
"val is not a non-empty string or a valid number. val="+JSON.stringify(val))};function parse3(str){str=String(str);if(str.
length>100){return}var match=/^(-?(?:\d+)?\.?\d+) *(milliseconds?|msecs?|ms|seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)?$/i.
exec(str);if(!match){return}var n=parseFloat(match[1]);var type=(match[2]||"ms").toLowerCase();switch(type){case"years":case"\
year":case"yrs":case"yr":case"y":return n*y;case"weeks":case"week":case"w":return n*w;case"days":case"day":case"d":return n*
d;case"hours":case"hour":case"hrs":case"hr":case"h":return n*h;case"minutes":case"minute":case"mins":case"min":case"m":return n*
m;case"seconds":case"second":case"secs":case"sec":case"s":return n*s;case"milliseconds":case"millisecond":case"msecs":case"\
msec":case"ms":return n;default:return void 0}}function fmtShort(ms){var msAbs=Math.abs(ms);if(msAbs>=d){return Math.round(
ms/d)+"d"}if(msAbs>=h){return Math.round(ms/h)+"h"}if(msAbs>=m){return Math.round(ms/m)+"m"}if(msAbs>=s){return Math.round(
ms/s)+"s"}return ms+"ms"}function fmtLong(ms){var msAbs=Math.abs(ms);if(msAbs>=d){return plural(ms,msAbs,d,"day")}if(msAbs>=
h){return plural(ms,msAbs,h,"hour")}if(msAbs>=m){return plural(ms,msAbs,m,"minute")}if(msAbs>=s){return plural(ms,msAbs,
s,"second")}return ms+" ms"}function plural(ms,msAbs,n,name){var isPlural=msAbs>=n*1.5;return Math.round(ms/n)+" "+name+
(isPlural?"s":"")}}});

// node_modules/debug/src/common.js
var require_common=__commonJS({"node_modules/debug/src/common.js"(exports2,module2){function setup(env){createDebug4.debug=
createDebug4;createDebug4.default=createDebug4;createDebug4.coerce=coerce;createDebug4.disable=disable;createDebug4.enable=
enable;createDebug4.enabled=enabled;createDebug4.humanize=require_ms();createDebug4.destroy=destroy;Object.keys(env).forEach(
key=>{createDebug4[key]=env[key]});createDebug4.names=[];createDebug4.skips=[];createDebug4.formatters={};function selectColor(namespace){
let hash=0;for(let i=0;i<namespace.length;i++){hash=(hash<<5)-hash+namespace.charCodeAt(i);hash|=0}return createDebug4.colors[Math.
abs(hash)%createDebug4.colors.length]}createDebug4.selectColor=selectColor;function createDebug4(namespace){let prevTime;
let enableOverride=null;let namespacesCache;let enabledCache;function debug4(...args){if(!debug4.enabled){return}const self=debug4;
const curr=Number(new Date);const ms=curr-(prevTime||curr);self.diff=ms;self.prev=prevTime;self.curr=curr;prevTime=curr;
args[0]=createDebug4.coerce(args[0]);if(typeof args[0]!=="string"){args.unshift("%O")}let index=0;args[0]=args[0].replace(
/%([a-zA-Z%])/g,(match,format)=>{if(match==="%%"){return"%"}index++;const formatter=createDebug4.formatters[format];if(typeof formatter===
"function"){const val=args[index];match=formatter.call(self,val);args.splice(index,1);index--}return match});createDebug4.
formatArgs.call(self,args);const logFn=self.log||createDebug4.log;logFn.apply(self,args)}debug4.namespace=namespace;debug4.
useColors=createDebug4.useColors();debug4.color=createDebug4.selectColor(namespace);debug4.extend=extend;debug4.destroy=
createDebug4.destroy;Object.defineProperty(debug4,"enabled",{enumerable:true,configurable:false,get:()=>{if(enableOverride!==
null){return enableOverride}if(namespacesCache!==createDebug4.namespaces){namespacesCache=createDebug4.namespaces;enabledCache=
createDebug4.enabled(namespace)}return enabledCache},set:v=>{enableOverride=v}});if(typeof createDebug4.init==="function"){
createDebug4.init(debug4)}return debug4}function extend(namespace,delimiter){const newDebug=createDebug4(this.namespace+
(typeof delimiter==="undefined"?":":delimiter)+namespace);newDebug.log=this.log;return newDebug}function enable(namespaces){
createDebug4.save(namespaces);createDebug4.namespaces=namespaces;createDebug4.names=[];createDebug4.skips=[];const split=(typeof namespaces===
"string"?namespaces:"").trim().replace(/\s+/g,",").split(",").filter(Boolean);for(const ns of split){if(ns[0]==="-"){createDebug4.
skips.push(ns.slice(1))}else{createDebug4.names.push(ns)}}}function matchesTemplate(search,template){let searchIndex=0;let templateIndex=0;
let starIndex=-1;let matchIndex=0;while(searchIndex<search.length){if(templateIndex<template.length&&(template[templateIndex]===
search[searchIndex]||template[templateIndex]==="*")){if(template[templateIndex]==="*"){starIndex=templateIndex;matchIndex=
searchIndex;templateIndex++}else{searchIndex++;templateIndex++}}else if(starIndex!==-1){templateIndex=starIndex+1;matchIndex++;
searchIndex=matchIndex}else{return false}}while(templateIndex<template.length&&template[templateIndex]==="*"){templateIndex++}
return templateIndex===template.length}function disable(){const namespaces=[...createDebug4.names,...createDebug4.skips.
map(namespace=>"-"+namespace)].join(",");createDebug4.enable("");return namespaces}function enabled(name){for(const skip2 of createDebug4.
skips){if(matchesTemplate(name,skip2)){return false}}for(const ns of createDebug4.names){if(matchesTemplate(name,ns)){return true}}
return false}function coerce(val){if(val instanceof Error){return val.stack||val.message}return val}function destroy(){console.
warn("Instance method `debug.destroy()` is deprecated and no longer does anything. It will be removed in the next major \
version of `debug`.")}createDebug4.enable(createDebug4.load());return createDebug4}module2.exports=setup}});

// node_modules/debug/src/browser.js
var require_browser=__commonJS({"node_modules/debug/src/browser.js"(exports2,module2){exports2.formatArgs=formatArgs;exports2.
save=save;exports2.load=load;exports2.useColors=useColors;exports2.storage=localstorage();exports2.destroy=(()=>{let warned=false;
return()=>{if(!warned){warned=true;console.warn("Instance method `debug.destroy()` is deprecated and no longer does anyt\
hing. It will be removed in the next major version of `debug`.")}}})();exports2.colors=["#0000CC","#0000FF","#0033CC","#\
0033FF","#0066CC","#0066FF","#0099CC","#0099FF","#00CC00","#00CC33","#00CC66","#00CC99","#00CCCC","#00CCFF","#3300CC","#\
3300FF","#3333CC","#3333FF","#3366CC","#3366FF","#3399CC","#3399FF","#33CC00","#33CC33","#33CC66","#33CC99","#33CCCC","#\
33CCFF","#6600CC","#6600FF","#6633CC","#6633FF","#66CC00","#66CC33","#9900CC","#9900FF","#9933CC","#9933FF","#99CC00","#\
99CC33","#CC0000","#CC0033","#CC0066","#CC0099","#CC00CC","#CC00FF","#CC3300","#CC3333","#CC3366","#CC3399","#CC33CC","#\
CC33FF","#CC6600","#CC6633","#CC9900","#CC9933","#CCCC00","#CCCC33","#FF0000","#FF0033","#FF0066","#FF0099","#FF00CC","#\
FF00FF","#FF3300","#FF3333","#FF3366","#FF3399","#FF33CC","#FF33FF","#FF6600","#FF6633","#FF9900","#FF9933","#FFCC00","#\
FFCC33"];function useColors(){if(typeof window!=="undefined"&&window.process&&(window.process.type==="renderer"||window.
process.__nwjs)){return true}if(typeof navigator!=="undefined"&&navigator.userAgent&&navigator.userAgent.toLowerCase().match(
/(edge|trident)\/(\d+)/)){return false}let m;return typeof document!=="undefined"&&document.documentElement&&document.documentElement.
style&&document.documentElement.style.WebkitAppearance||typeof window!=="undefined"&&window.console&&(window.console.firebug||
window.console.exception&&window.console.table)||typeof navigator!=="undefined"&&navigator.userAgent&&(m=navigator.userAgent.
toLowerCase().match(/firefox\/(\d+)/))&&parseInt(m[1],10)>=31||typeof navigator!=="undefined"&&navigator.userAgent&&navigator.
userAgent.toLowerCase().match(/applewebkit\/(\d+)/)}function formatArgs(args){args[0]=(this.useColors?"%c":"")+this.namespace+
(this.useColors?" %c":" ")+args[0]+(this.useColors?"%c ":" ")+"+"+module2.exports.humanize(this.diff);if(!this.useColors){
return}const c="color: "+this.color;args.splice(1,0,c,"color: inherit");let index=0;let lastC=0;args[0].replace(/%[a-zA-Z%]/g,
match=>{if(match==="%%"){return}index++;if(match==="%c"){lastC=index}});args.splice(lastC,0,c)}exports2.log=console.debug||
console.log||(()=>{});function save(namespaces){try{if(namespaces){exports2.storage.setItem("debug",namespaces)}else{exports2.
storage.removeItem("debug")}}catch(error){}}function load(){let r3;try{r3=exports2.storage.getItem("debug")||exports2.storage.
getItem("DEBUG")}catch(error){}if(!r3&&typeof process!=="undefined"&&"env"in process){r3=process.env.DEBUG}return r3}function localstorage(){
try{return localStorage}catch(error){}}module2.exports=require_common()(exports2);var{formatters}=module2.exports;formatters.
j=function(v){try{return JSON.stringify(v)}catch(error){return"[UnexpectedJSONParseError]: "+error.message}}}});

// node_modules/debug/src/node.js
var require_node=__commonJS({"node_modules/debug/src/node.js"(exports2,module2){var tty=require("tty");var util=require(
"util");exports2.init=init;exports2.log=log2;exports2.formatArgs=formatArgs;exports2.save=save;exports2.load=load;exports2.
useColors=useColors;exports2.destroy=util.deprecate(()=>{},"Instance method `debug.destroy()` is deprecated and no longe\
r does anything. It will be removed in the next major version of `debug`.");exports2.colors=[6,2,3,4,5,1];try{const supportsColor=require(
"supports-color");if(supportsColor&&(supportsColor.stderr||supportsColor).level>=2){exports2.colors=[20,21,26,27,32,33,38,
39,40,41,42,43,44,45,56,57,62,63,68,69,74,75,76,77,78,79,80,81,92,93,98,99,112,113,128,129,134,135,148,149,160,161,162,163,
164,165,166,167,168,169,170,171,172,173,178,179,184,185,196,197,198,199,200,201,202,203,204,205,206,207,208,209,214,215,
220,221]}}catch(error){}exports2.inspectOpts=Object.keys(process.env).filter(key=>{return/^debug_/i.test(key)}).reduce((obj,key)=>{
const prop=key.substring(6).toLowerCase().replace(/_([a-z])/g,(_,k)=>{return k.toUpperCase()});let val=process.env[key];
if(/^(yes|on|true|enabled)$/i.test(val)){val=true}else if(/^(no|off|false|disabled)$/i.test(val)){val=false}else if(val===
"null"){val=null}else{val=Number(val)}obj[prop]=val;return obj},{});function useColors(){return"colors"in exports2.inspectOpts?
Boolean(exports2.inspectOpts.colors):tty.isatty(process.stderr.fd)}function formatArgs(args){const{namespace:name,useColors:useColors2}=this;
if(useColors2){const c=this.color;const colorCode="\x1B[3"+(c<8?c:"8;5;"+c);const prefix=`  ${colorCode};1m${name} \x1B[0m`;
args[0]=prefix+args[0].split("\n").join("\n"+prefix);args.push(colorCode+"m+"+module2.exports.humanize(this.diff)+"\x1B[0m")}else{
args[0]=getDate()+name+" "+args[0]}}function getDate(){if(exports2.inspectOpts.hideDate){return""}return new Date().toISOString()+
" "}function log2(...args){return process.stderr.write(util.formatWithOptions(exports2.inspectOpts,...args)+"\n")}function save(namespaces){
if(namespaces){process.env.DEBUG=namespaces}else{delete process.env.DEBUG}}function load(){return process.env.DEBUG}function init(debug4){
debug4.inspectOpts={};const keys=Object.keys(exports2.inspectOpts);for(let i=0;i<keys.length;i++){debug4.inspectOpts[keys[i]]=
exports2.inspectOpts[keys[i]]}}module2.exports=require_common()(exports2);var{formatters}=module2.exports;formatters.o=function(v){
this.inspectOpts.colors=this.useColors;return util.inspect(v,this.inspectOpts).split("\n").map(str=>str.trim()).join(" ")};
formatters.O=function(v){this.inspectOpts.colors=this.useColors;return util.inspect(v,this.inspectOpts)}}});

// node_modules/debug/src/index.js
var require_src=__commonJS({"node_modules/debug/src/index.js"(exports2,module2){if(typeof process==="undefined"||process.
type==="renderer"||process.browser===true||process.__nwjs){module2.exports=require_browser()}else{module2.exports=require_node()}}});

// node_modules/through2/through2.js
var require_through2=__commonJS({"node_modules/through2/through2.js"(exports2,module2){var{Transform}=require("node:stre\
am");function inherits(fn,sup){fn.super_=sup;fn.prototype=Object.create(sup.prototype,{constructor:{value:fn,enumerable:false,
writable:true,configurable:true}})}function through2(construct){return(options,transform2,flush)=>{if(typeof options==="\
function"){flush=transform2;transform2=options;options={}}if(typeof transform2!=="function"){transform2=(chunk,enc,cb)=>cb(
null,chunk)}if(typeof flush!=="function"){flush=null}return construct(options,transform2,flush)}}var make=through2((options,transform2,flush)=>{
const t2=new Transform(options);t2._transform=transform2;if(flush){t2._flush=flush}return t2});var ctor=through2((options,transform2,flush)=>{
function Through2(override){if(!(this instanceof Through2)){return new Through2(override)}this.options=Object.assign({},
options,override);Transform.call(this,this.options);this._transform=transform2;if(flush){this._flush=flush}}inherits(Through2,
Transform);return Through2});var obj=through2(function(options,transform2,flush){const t2=new Transform(Object.assign({objectMode:true,
highWaterMark:16},options));t2._transform=transform2;if(flush){t2._flush=flush}return t2});module2.exports=make;module2.
exports.ctor=ctor;module2.exports.obj=obj}});

// node_modules/split2/index.js
var require_split2=__commonJS({"node_modules/split2/index.js"(exports2,module2){"use strict";var{Transform}=require("nod\
e:stream");var{StringDecoder}=require("string_decoder");var kLast=Symbol("last");var kDecoder=Symbol("decoder");function transform2(chunk,enc,cb){
var list;if(this.overflow){var buf=this[kDecoder].write(chunk);list=buf.split(this.matcher);if(list.length===1)return cb();
list.shift();this.overflow=false}else{this[kLast]+=this[kDecoder].write(chunk);list=this[kLast].split(this.matcher)}this[kLast]=
list.pop();for(var i=0;i<list.length;i++){try{push(this,this.mapper(list[i]))}catch(error){return cb(error)}}this.overflow=
this[kLast].length>this.maxLength;if(this.overflow&&!this.skipOverflow)return cb(new Error("maximum buffer reached"));cb()}
function flush(cb){this[kLast]+=this[kDecoder].end();if(this[kLast]){try{push(this,this.mapper(this[kLast]))}catch(error){
return cb(error)}}cb()}function push(self,val){if(val!==void 0){self.push(val)}}function noop(incoming){return incoming}
function split(matcher,mapper,options){matcher=matcher||/\r?\n/;mapper=mapper||noop;options=options||{};switch(arguments.
length){case 1:if(typeof matcher==="function"){mapper=matcher;matcher=/\r?\n/}else if(typeof matcher==="object"&&!(matcher instanceof
RegExp)){options=matcher;matcher=/\r?\n/}break;case 2:if(typeof matcher==="function"){options=mapper;mapper=matcher;matcher=
/\r?\n/}else if(typeof mapper==="object"){options=mapper;mapper=noop}}options=Object.assign({},options);options.transform=
transform2;options.flush=flush;options.readableObjectMode=true;const stream=new Transform(options);stream[kLast]="";stream[kDecoder]=
new StringDecoder("utf8");stream.matcher=matcher;stream.mapper=mapper;stream.maxLength=options.maxLength;stream.skipOverflow=
options.skipOverflow;stream.overflow=false;return stream}module2.exports=split}});

// node_modules/json-stringify-safe/stringify.js
var require_stringify=__commonJS({"node_modules/json-stringify-safe/stringify.js"(exports2,module2){exports2=module2.exports=
stringify;exports2.getSerialize=serializer;function stringify(obj,replacer,spaces,cycleReplacer){return JSON.stringify(obj,
serializer(replacer,cycleReplacer),spaces)}function serializer(replacer,cycleReplacer){var stack=[],keys=[];if(cycleReplacer==
null)cycleReplacer=function(key,value){if(stack[0]===value)return"[Circular ~]";return"[Circular ~."+keys.slice(0,stack.
indexOf(value)).join(".")+"]"};return function(key,value){if(stack.length>0){var thisPos=stack.indexOf(this);~thisPos?stack.
splice(thisPos+1):stack.push(this);~thisPos?keys.splice(thisPos,Infinity,key):keys.push(key);if(~stack.indexOf(value))value=
cycleReplacer.call(this,key,value)}else stack.push(value);return replacer==null?value:replacer.call(this,key,value)}}}});

// node_modules/ndjson/index.js
var require_ndjson=__commonJS({"node_modules/ndjson/index.js"(exports2,module2){var through=require_through2();var split=require_split2();
var{EOL}=require("os");var stringify=require_stringify();module2.exports.stringify=opts=>through.obj(opts,(obj,_,cb)=>{cb(
null,stringify(obj)+EOL)});module2.exports.parse=opts=>{opts=opts||{};opts.strict=opts.strict!==false;function parseRow(row){
try{if(row)return JSON.parse(row)}catch(e){if(opts.strict){this.emit("error",new Error("Could not parse row "+row.slice(
0,50)+"..."))}}}return split(parseRow,opts)}}});

// src/entries/listener.ts
var import_node_child_process = require("node:child_process");
var import_node_util = require("node:util");

// src/core/time.ts
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;

// src/runtime/push/post.ts
var import_node_fs7 = require("node:fs");

// node_modules/valibot/dist/index.mjs
var store$4;var DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};function getGlobalConfig(config$1){
if(!config$1&&!store$4)return DEFAULT_CONFIG;return{lang:config$1?.lang??store$4?.lang,message:config$1?.message,abortEarly:config$1?.
abortEarly??store$4?.abortEarly,abortPipeEarly:config$1?.abortPipeEarly??store$4?.abortPipeEarly}}var store$3;function getGlobalMessage(lang){
return store$3?.get(lang)}var store$2;function getSchemaMessage(lang){return store$2?.get(lang)}var store$1;function getSpecificMessage(reference,lang){
return store$1?.get(reference)?.get(lang)}function _stringify(input){const type=typeof input;if(type==="string")return`"${input}\
"`;if(type==="number"||type==="bigint"||type==="boolean")return`${input}`;if(type==="object"||type==="function")return(input&&
Object.getPrototypeOf(input)?.constructor?.name)??"null";return type}function _addIssue(context,label,dataset,config$1,other){
const input=other&&"input"in other?other.input:dataset.value;const expected=other?.expected??context.expects??null;const received=other?.
received??_stringify(input);const issue={kind:context.kind,type:context.type,input,expected,received,message:`Invalid ${label}\
: ${expected?`Expected ${expected} but r`:"R"}eceived ${received}`,requirement:context.requirement,path:other?.path,issues:other?.
issues,lang:config$1.lang,abortEarly:config$1.abortEarly,abortPipeEarly:config$1.abortPipeEarly};const isSchema=context.
kind==="schema";const message$1=other?.message??context.message??getSpecificMessage(context.reference,issue.lang)??(isSchema?
getSchemaMessage(issue.lang):null)??config$1.message??getGlobalMessage(issue.lang);if(message$1!==void 0)issue.message=typeof message$1===
"function"?message$1(issue):message$1;if(isSchema)dataset.typed=false;if(dataset.issues)dataset.issues.push(issue);else dataset.
issues=[issue]}function _isSameValueZero(value1,value2){return value1===value2||Number.isNaN(value1)&&Number.isNaN(value2)}
function _isValidObjectKey(object$1,key){return Object.prototype.hasOwnProperty.call(object$1,key)&&key!=="__proto__"&&key!==
"prototype"&&key!=="constructor"}function _joinExpects(values$1,separator){const list=[...new Set(values$1)];if(list.length>
1)return`(${list.join(` ${separator} `)})`;return list[0]??"never"}function _standardSchema(schema){schema["~standard"]=
{version:1,vendor:"valibot",validate:value$1=>schema["~run"]({value:value$1},getGlobalConfig())};return schema}var DECIMAL_REGEX=/^[+-]?(?:\d*\.)?\d+$/u;
var EMOJI_REGEX=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\
\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base\
}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier\
}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");function check(requirement,message$1){
return{kind:"validation",type:"check",reference:check,async:false,expects:null,requirement,message:message$1,"~run"(dataset,config$1){
if(dataset.typed&&!this.requirement(dataset.value))_addIssue(this,"input",dataset,config$1);return dataset}}}function decimal(message$1){
return{kind:"validation",type:"decimal",reference:decimal,async:false,expects:null,requirement:DECIMAL_REGEX,message:message$1,
"~run"(dataset,config$1){if(dataset.typed&&!this.requirement.test(dataset.value))_addIssue(this,"decimal",dataset,config$1);
return dataset}}}function integer(message$1){return{kind:"validation",type:"integer",reference:integer,async:false,expects:null,
requirement:Number.isInteger,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.requirement(dataset.value))
_addIssue(this,"integer",dataset,config$1);return dataset}}}function maxLength(requirement,message$1){return{kind:"valid\
ation",type:"max_length",reference:maxLength,async:false,expects:`<=${requirement}`,requirement,message:message$1,"~run"(dataset,config$1){
if(dataset.typed&&dataset.value.length>this.requirement)_addIssue(this,"length",dataset,config$1,{received:`${dataset.value.
length}`});return dataset}}}function maxValue(requirement,message$1){return{kind:"validation",type:"max_value",reference:maxValue,
async:false,expects:`<=${requirement instanceof Date?requirement.toJSON():_stringify(requirement)}`,requirement,message:message$1,
"~run"(dataset,config$1){if(dataset.typed&&!(dataset.value<=this.requirement))_addIssue(this,"value",dataset,config$1,{received:dataset.
value instanceof Date?dataset.value.toJSON():_stringify(dataset.value)});return dataset}}}function minValue(requirement,message$1){
return{kind:"validation",type:"min_value",reference:minValue,async:false,expects:`>=${requirement instanceof Date?requirement.
toJSON():_stringify(requirement)}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!(dataset.value>=
this.requirement))_addIssue(this,"value",dataset,config$1,{received:dataset.value instanceof Date?dataset.value.toJSON():
_stringify(dataset.value)});return dataset}}}function nonEmpty(message$1){return{kind:"validation",type:"non_empty",reference:nonEmpty,
async:false,expects:"!0",message:message$1,"~run"(dataset,config$1){if(dataset.typed&&dataset.value.length===0)_addIssue(
this,"length",dataset,config$1,{received:"0"});return dataset}}}function regex(requirement,message$1){return{kind:"valid\
ation",type:"regex",reference:regex,async:false,expects:`${requirement}`,requirement,message:message$1,"~run"(dataset,config$1){
if(dataset.typed&&!this.requirement.test(dataset.value))_addIssue(this,"format",dataset,config$1);return dataset}}}function toLowerCase(){
return{kind:"transformation",type:"to_lower_case",reference:toLowerCase,async:false,"~run"(dataset){dataset.value=dataset.
value.toLowerCase();return dataset}}}function transform(operation){return{kind:"transformation",type:"transform",reference:transform,
async:false,operation,"~run"(dataset){dataset.value=this.operation(dataset.value);return dataset}}}function trim(){return{
kind:"transformation",type:"trim",reference:trim,async:false,"~run"(dataset){dataset.value=dataset.value.trim();return dataset}}}
var ABORT_EARLY_CONFIG={abortEarly:true};function getFallback(schema,dataset,config$1){return typeof schema.fallback==="\
function"?schema.fallback(dataset,config$1):schema.fallback}function getDefault(schema,dataset,config$1){return typeof schema.
default==="function"?schema.default(dataset,config$1):schema.default}function is(schema,input){return!schema["~run"]({value:input},
ABORT_EARLY_CONFIG).issues}function array(item,message$1){return _standardSchema({kind:"schema",type:"array",reference:array,
expects:"Array",async:false,item,message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(Array.isArray(input)){
dataset.typed=true;dataset.value=[];for(let key=0;key<input.length;key++){const value$1=input[key];const itemDataset=this.
item["~run"]({value:value$1},config$1);if(itemDataset.issues){const pathItem={type:"array",origin:"value",input,key,value:value$1};
for(const issue of itemDataset.issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.
push(issue)}if(!dataset.issues)dataset.issues=itemDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!itemDataset.
typed)dataset.typed=false;dataset.value.push(itemDataset.value)}}else _addIssue(this,"type",dataset,config$1);return dataset}})}
function boolean(message$1){return _standardSchema({kind:"schema",type:"boolean",reference:boolean,expects:"boolean",async:false,
message:message$1,"~run"(dataset,config$1){if(typeof dataset.value==="boolean")dataset.typed=true;else _addIssue(this,"t\
ype",dataset,config$1);return dataset}})}function literal(literal_,message$1){return _standardSchema({kind:"schema",type:"\
literal",reference:literal,expects:_stringify(literal_),async:false,literal:literal_,message:message$1,"~run"(dataset,config$1){
if(_isSameValueZero(dataset.value,this.literal))dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}
function nonOptional(wrapped,message$1){return _standardSchema({kind:"schema",type:"non_optional",reference:nonOptional,
expects:"!undefined",async:false,wrapped,message:message$1,"~run"(dataset,config$1){if(dataset.value!==void 0)dataset=this.
wrapped["~run"](dataset,config$1);if(dataset.value===void 0)_addIssue(this,"type",dataset,config$1);return dataset}})}function nullable(wrapped,default_){
return _standardSchema({kind:"schema",type:"nullable",reference:nullable,expects:`(${wrapped.expects} | null)`,async:false,
wrapped,default:default_,"~run"(dataset,config$1){if(dataset.value===null){if(this.default!==void 0)dataset.value=getDefault(
this,dataset,config$1);if(dataset.value===null){dataset.typed=true;return dataset}}return this.wrapped["~run"](dataset,config$1)}})}
function number(message$1){return _standardSchema({kind:"schema",type:"number",reference:number,expects:"number",async:false,
message:message$1,"~run"(dataset,config$1){if(typeof dataset.value==="number"&&!isNaN(dataset.value))dataset.typed=true;else
_addIssue(this,"type",dataset,config$1);return dataset}})}function object(entries$1,message$1){return _standardSchema({kind:"\
schema",type:"object",reference:object,expects:"Object",async:false,entries:entries$1,message:message$1,"~run"(dataset,config$1){
const input=dataset.value;if(input&&typeof input==="object"){dataset.typed=true;dataset.value={};for(const key in this.entries){
const valueSchema=this.entries[key];const isKeyPresent=key in input;if(isKeyPresent||(valueSchema.type==="exact_optional"||
valueSchema.type==="optional"||valueSchema.type==="nullish")&&valueSchema.default!==void 0){const value$1=isKeyPresent?input[key]:
getDefault(valueSchema);const valueDataset=valueSchema["~run"]({value:value$1},config$1);if(valueDataset.issues){const pathItem={
type:"object",origin:"value",input,key,value:value$1};for(const issue of valueDataset.issues){if(issue.path)issue.path.unshift(
pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)dataset.issues=valueDataset.issues;if(config$1.
abortEarly){dataset.typed=false;break}}if(!valueDataset.typed)dataset.typed=false;dataset.value[key]=valueDataset.value}else if(valueSchema.
fallback!==void 0)dataset.value[key]=getFallback(valueSchema);else if(valueSchema.type!=="exact_optional"&&valueSchema.type!==
"optional"&&valueSchema.type!=="nullish"){_addIssue(this,"key",dataset,config$1,{input:void 0,expected:`"${key}"`,path:[
{type:"object",origin:"key",input,key,value:input[key]}]});if(config$1.abortEarly)break}}}else _addIssue(this,"type",dataset,
config$1);return dataset}})}function objectWithRest(entries$1,rest,message$1){return _standardSchema({kind:"schema",type:"\
object_with_rest",reference:objectWithRest,expects:"Object",async:false,entries:entries$1,rest,message:message$1,"~run"(dataset,config$1){
const input=dataset.value;if(input&&typeof input==="object"){dataset.typed=true;dataset.value={};for(const key in this.entries){
const valueSchema=this.entries[key];const isKeyPresent=key in input;if(isKeyPresent||(valueSchema.type==="exact_optional"||
valueSchema.type==="optional"||valueSchema.type==="nullish")&&valueSchema.default!==void 0){const value$1=isKeyPresent?input[key]:
getDefault(valueSchema);const valueDataset=valueSchema["~run"]({value:value$1},config$1);if(valueDataset.issues){const pathItem={
type:"object",origin:"value",input,key,value:value$1};for(const issue of valueDataset.issues){if(issue.path)issue.path.unshift(
pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)dataset.issues=valueDataset.issues;if(config$1.
abortEarly){dataset.typed=false;break}}if(!valueDataset.typed)dataset.typed=false;dataset.value[key]=valueDataset.value}else if(valueSchema.
fallback!==void 0)dataset.value[key]=getFallback(valueSchema);else if(valueSchema.type!=="exact_optional"&&valueSchema.type!==
"optional"&&valueSchema.type!=="nullish"){_addIssue(this,"key",dataset,config$1,{input:void 0,expected:`"${key}"`,path:[
{type:"object",origin:"key",input,key,value:input[key]}]});if(config$1.abortEarly)break}}if(!dataset.issues||!config$1.abortEarly){
for(const key in input)if(_isValidObjectKey(input,key)&&!Object.prototype.hasOwnProperty.call(this.entries,key)){const valueDataset=this.
rest["~run"]({value:input[key]},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"value",input,key,
value:input[key]};for(const issue of valueDataset.issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];
dataset.issues?.push(issue)}if(!dataset.issues)dataset.issues=valueDataset.issues;if(config$1.abortEarly){dataset.typed=
false;break}}if(!valueDataset.typed)dataset.typed=false;dataset.value[key]=valueDataset.value}}}else _addIssue(this,"typ\
e",dataset,config$1);return dataset}})}function optional(wrapped,default_){return _standardSchema({kind:"schema",type:"o\
ptional",reference:optional,expects:`(${wrapped.expects} | undefined)`,async:false,wrapped,default:default_,"~run"(dataset,config$1){
if(dataset.value===void 0){if(this.default!==void 0)dataset.value=getDefault(this,dataset,config$1);if(dataset.value===void 0){
dataset.typed=true;return dataset}}return this.wrapped["~run"](dataset,config$1)}})}function picklist(options,message$1){
return _standardSchema({kind:"schema",type:"picklist",reference:picklist,expects:_joinExpects(options.map(_stringify),"|"),
async:false,options,message:message$1,"~run"(dataset,config$1){if(this.options.includes(dataset.value))dataset.typed=true;else
_addIssue(this,"type",dataset,config$1);return dataset}})}function string(message$1){return _standardSchema({kind:"schem\
a",type:"string",reference:string,expects:"string",async:false,message:message$1,"~run"(dataset,config$1){if(typeof dataset.
value==="string")dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function tupleWithRest(items,rest,message$1){
return _standardSchema({kind:"schema",type:"tuple_with_rest",reference:tupleWithRest,expects:"Array",async:false,items,rest,
message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(Array.isArray(input)){dataset.typed=true;dataset.
value=[];for(let key=0;key<this.items.length;key++){const value$1=input[key];const itemDataset=this.items[key]["~run"]({
value:value$1},config$1);if(itemDataset.issues){const pathItem={type:"array",origin:"value",input,key,value:value$1};for(const issue of itemDataset.
issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)
dataset.issues=itemDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!itemDataset.typed)dataset.typed=
false;dataset.value.push(itemDataset.value)}if(!dataset.issues||!config$1.abortEarly)for(let key=this.items.length;key<input.
length;key++){const value$1=input[key];const itemDataset=this.rest["~run"]({value:value$1},config$1);if(itemDataset.issues){
const pathItem={type:"array",origin:"value",input,key,value:value$1};for(const issue of itemDataset.issues){if(issue.path)
issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)dataset.issues=itemDataset.
issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!itemDataset.typed)dataset.typed=false;dataset.value.push(itemDataset.
value)}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function _subIssues(datasets){let issues;if(datasets)
for(const dataset of datasets)if(issues)for(const issue of dataset.issues)issues.push(issue);else issues=dataset.issues;
return issues}function union(options,message$1){return _standardSchema({kind:"schema",type:"union",reference:union,expects:_joinExpects(
options.map(option=>option.expects),"|"),async:false,options,message:message$1,"~run"(dataset,config$1){let validDataset;
let typedDatasets;let untypedDatasets;for(const schema of this.options){const optionDataset=schema["~run"]({value:dataset.
value},config$1);if(optionDataset.typed)if(optionDataset.issues)if(typedDatasets)typedDatasets.push(optionDataset);else typedDatasets=
[optionDataset];else{validDataset=optionDataset;break}else if(untypedDatasets)untypedDatasets.push(optionDataset);else untypedDatasets=
[optionDataset]}if(validDataset)return validDataset;if(typedDatasets){if(typedDatasets.length===1)return typedDatasets[0];
_addIssue(this,"type",dataset,config$1,{issues:_subIssues(typedDatasets)});dataset.typed=true}else if(untypedDatasets?.length===
1)return untypedDatasets[0];else _addIssue(this,"type",dataset,config$1,{issues:_subIssues(untypedDatasets)});return dataset}})}
function unknown(){return _standardSchema({kind:"schema",type:"unknown",reference:unknown,expects:"unknown",async:false,
"~run"(dataset){dataset.typed=true;return dataset}})}function variant(key,options,message$1){return _standardSchema({kind:"\
schema",type:"variant",reference:variant,expects:"Object",async:false,key,options,message:message$1,"~run"(dataset,config$1){
const input=dataset.value;if(input&&typeof input==="object"){let outputDataset;let maxDiscriminatorPriority=0;let invalidDiscriminatorKey=this.
key;let expectedDiscriminators=[];const parseOptions=(variant$1,allKeys)=>{for(const schema of variant$1.options){if(schema.
type==="variant")parseOptions(schema,new Set(allKeys).add(schema.key));else{let keysAreValid=true;let currentPriority=0;
for(const currentKey of allKeys){const discriminatorSchema=schema.entries[currentKey];if(currentKey in input?discriminatorSchema["\
~run"]({typed:false,value:input[currentKey]},ABORT_EARLY_CONFIG).issues:discriminatorSchema.type!=="exact_optional"&&discriminatorSchema.
type!=="optional"&&discriminatorSchema.type!=="nullish"){keysAreValid=false;if(invalidDiscriminatorKey!==currentKey&&(maxDiscriminatorPriority<
currentPriority||maxDiscriminatorPriority===currentPriority&&currentKey in input&&!(invalidDiscriminatorKey in input))){
maxDiscriminatorPriority=currentPriority;invalidDiscriminatorKey=currentKey;expectedDiscriminators=[]}if(invalidDiscriminatorKey===
currentKey)expectedDiscriminators.push(schema.entries[currentKey].expects);break}currentPriority++}if(keysAreValid){const optionDataset=schema["\
~run"]({value:input},config$1);if(!outputDataset||!outputDataset.typed&&optionDataset.typed)outputDataset=optionDataset}}
if(outputDataset&&!outputDataset.issues)break}};parseOptions(this,new Set([this.key]));if(outputDataset)return outputDataset;
_addIssue(this,"type",dataset,config$1,{input:input[invalidDiscriminatorKey],expected:_joinExpects(expectedDiscriminators,
"|"),path:[{type:"object",origin:"value",input,key:invalidDiscriminatorKey,value:input[invalidDiscriminatorKey]}]})}else
_addIssue(this,"type",dataset,config$1);return dataset}})}function pipe(...pipe$1){return _standardSchema({...pipe$1[0],
pipe:pipe$1,"~run"(dataset,config$1){for(const item of pipe$1)if(item.kind!=="metadata"){if(dataset.issues&&(item.kind===
"schema"||item.kind==="transformation")){dataset.typed=false;break}if(!dataset.issues||!config$1.abortEarly&&!config$1.abortPipeEarly)
dataset=item["~run"](dataset,config$1)}return dataset}})}function safeParse(schema,input,config$1){const dataset=schema["\
~run"]({value:input},getGlobalConfig(config$1));return{typed:dataset.typed,success:!dataset.issues,output:dataset.value,
issues:dataset.issues}}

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
var peq=new Uint32Array(65536);var myers_32=(a,b)=>{const n=a.length;const m=b.length;const lst=1<<n-1;let pv=-1;let mv=0;
let sc=n;let i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){let eq=peq[b.charCodeAt(i)];const xv=eq|mv;eq|=(eq&
pv)+pv^pv;mv|=~(eq|pv);pv&=eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(
i)]=0}return sc};var myers_x=(b,a)=>{const n=a.length;const m=b.length;const mhc=[];const phc=[];const hsize=Math.ceil(n/
32);const vsize=Math.ceil(m/32);for(let i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}let j=0;for(;j<vsize-1;j++){let mv2=0;let pv2=-1;
const start2=j*32;const vlen2=Math.min(32,m)+start2;for(let k=start2;k<vlen2;k++){peq[b.charCodeAt(k)]|=1<<k}for(let i=0;i<
n;i++){const eq=peq[a.charCodeAt(i)];const pb=phc[i/32|0]>>>i&1;const mb=mhc[i/32|0]>>>i&1;const xv=eq|mv2;const xh=((eq|
mb)&pv2)+pv2^pv2|eq|mb;let ph=mv2|~(xh|pv2);let mh=pv2&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<
i}ph=ph<<1|pb;mh=mh<<1|mb;pv2=mh|~(xv|ph);mv2=ph&xv}for(let k=start2;k<vlen2;k++){peq[b.charCodeAt(k)]=0}}let mv=0;let pv=-1;
const start=j*32;const vlen=Math.min(32,m-start)+start;for(let k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}let score=m;
for(let i=0;i<n;i++){const eq=peq[a.charCodeAt(i)];const pb=phc[i/32|0]>>>i&1;const mb=mhc[i/32|0]>>>i&1;const xv=eq|mv;
const xh=((eq|mb)&pv)+pv^pv|eq|mb;let ph=mv|~(xh|pv);let mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/
32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(let k=start;k<vlen;k++){
peq[b.charCodeAt(k)]=0}return score};var distance=(a,b)=>{if(a.length<b.length){const tmp=b;b=a;a=tmp}if(b.length===0){return a.
length}if(a.length<=32){return myers_32(a,b)}return myers_x(a,b)};var closest=(str,arr)=>{let min_distance=Infinity;let min_index=0;
for(let i=0;i<arr.length;i++){const dist=distance(str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text,ignoreTrivia=false){const len=text.length;let pos=0,value="",tokenOffset=0,token=16,lineNumber=0,
lineStartOffset=0,tokenLineStartOffset=0,prevTokenLineStartOffset=0,scanError=0;function scanHexDigits(count2,exact){let digits=0;
let value2=0;while(digits<count2||!exact){let ch=text.charCodeAt(pos);if(ch>=48&&ch<=57){value2=value2*16+ch-48}else if(ch>=
65&&ch<=70){value2=value2*16+ch-65+10}else if(ch>=97&&ch<=102){value2=value2*16+ch-97+10}else{break}pos++;digits++}if(digits<
count2){value2=-1}return value2}function setPosition(newPosition){pos=newPosition;value="";tokenOffset=0;token=16;scanError=
0}function scanNumber(){let start=pos;if(text.charCodeAt(pos)===48){pos++}else{pos++;while(pos<text.length&&isDigit(text.
charCodeAt(pos))){pos++}}if(pos<text.length&&text.charCodeAt(pos)===46){pos++;if(pos<text.length&&isDigit(text.charCodeAt(
pos))){pos++;while(pos<text.length&&isDigit(text.charCodeAt(pos))){pos++}}else{scanError=3;return text.substring(start,pos)}}
let end2=pos;if(pos<text.length&&(text.charCodeAt(pos)===69||text.charCodeAt(pos)===101)){pos++;if(pos<text.length&&text.
charCodeAt(pos)===43||text.charCodeAt(pos)===45){pos++}if(pos<text.length&&isDigit(text.charCodeAt(pos))){pos++;while(pos<
text.length&&isDigit(text.charCodeAt(pos))){pos++}end2=pos}else{scanError=3}}return text.substring(start,end2)}function scanString(){
let result="",start=pos;while(true){if(pos>=len){result+=text.substring(start,pos);scanError=2;break}const ch=text.charCodeAt(
pos);if(ch===34){result+=text.substring(start,pos);pos++;break}if(ch===92){result+=text.substring(start,pos);pos++;if(pos>=
len){scanError=2;break}const ch2=text.charCodeAt(pos++);switch(ch2){case 34:result+='"';break;case 92:result+="\\";break;case 47:
result+="/";break;case 98:result+="\b";break;case 102:result+="\f";break;case 110:result+="\n";break;case 114:result+="\r";
break;case 116:result+="	";break;case 117:const ch3=scanHexDigits(4,true);if(ch3>=0){result+=String.fromCharCode(ch3)}else{
scanError=4}break;default:scanError=5}start=pos;continue}if(ch>=0&&ch<=31){if(isLineBreak(ch)){result+=text.substring(start,
pos);scanError=2;break}else{scanError=6}}pos++}return result}function scanNext(){value="";scanError=0;tokenOffset=pos;lineStartOffset=
lineNumber;prevTokenLineStartOffset=tokenLineStartOffset;if(pos>=len){tokenOffset=len;return token=17}let code=text.charCodeAt(
pos);if(isWhiteSpace(code)){do{pos++;value+=String.fromCharCode(code);code=text.charCodeAt(pos)}while(isWhiteSpace(code));
return token=15}if(isLineBreak(code)){pos++;value+=String.fromCharCode(code);if(code===13&&text.charCodeAt(pos)===10){pos++;
value+="\n"}lineNumber++;tokenLineStartOffset=pos;return token=14}switch(code){case 123:pos++;return token=1;case 125:pos++;
return token=2;case 91:pos++;return token=3;case 93:pos++;return token=4;case 58:pos++;return token=6;case 44:pos++;return token=
5;case 34:pos++;value=scanString();return token=10;case 47:const start=pos-1;if(text.charCodeAt(pos+1)===47){pos+=2;while(pos<
len){if(isLineBreak(text.charCodeAt(pos))){break}pos++}value=text.substring(start,pos);return token=12}if(text.charCodeAt(
pos+1)===42){pos+=2;const safeLength=len-1;let commentClosed=false;while(pos<safeLength){const ch=text.charCodeAt(pos);if(ch===
42&&text.charCodeAt(pos+1)===47){pos+=2;commentClosed=true;break}pos++;if(isLineBreak(ch)){if(ch===13&&text.charCodeAt(pos)===
10){pos++}lineNumber++;tokenLineStartOffset=pos}}if(!commentClosed){pos++;scanError=1}value=text.substring(start,pos);return token=
13}value+=String.fromCharCode(code);pos++;return token=16;case 45:value+=String.fromCharCode(code);pos++;if(pos===len||!isDigit(
text.charCodeAt(pos))){return token=16}case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:value+=
scanNumber();return token=11;default:while(pos<len&&isUnknownContentCharacter(code)){pos++;code=text.charCodeAt(pos)}if(tokenOffset!==
pos){value=text.substring(tokenOffset,pos);switch(value){case"true":return token=8;case"false":return token=9;case"null":
return token=7}return token=16}value+=String.fromCharCode(code);pos++;return token=16}}function isUnknownContentCharacter(code){
if(isWhiteSpace(code)||isLineBreak(code)){return false}switch(code){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:
return false}return true}function scanNextNonTrivia(){let result;do{result=scanNext()}while(result>=12&&result<=15);return result}
return{setPosition,getPosition:()=>pos,scan:ignoreTrivia?scanNextNonTrivia:scanNext,getToken:()=>token,getTokenValue:()=>value,
getTokenOffset:()=>tokenOffset,getTokenLength:()=>pos-tokenOffset,getTokenStartLine:()=>lineStartOffset,getTokenStartCharacter:()=>tokenOffset-
prevTokenLineStartOffset,getTokenError:()=>scanError}}function isWhiteSpace(ch){return ch===32||ch===9}function isLineBreak(ch){
return ch===10||ch===13}function isDigit(ch){return ch>=48&&ch<=57}var CharacterCodes;(function(CharacterCodes2){CharacterCodes2[CharacterCodes2["\
lineFeed"]=10]="lineFeed";CharacterCodes2[CharacterCodes2["carriageReturn"]=13]="carriageReturn";CharacterCodes2[CharacterCodes2["\
space"]=32]="space";CharacterCodes2[CharacterCodes2["_0"]=48]="_0";CharacterCodes2[CharacterCodes2["_1"]=49]="_1";CharacterCodes2[CharacterCodes2["\
_2"]=50]="_2";CharacterCodes2[CharacterCodes2["_3"]=51]="_3";CharacterCodes2[CharacterCodes2["_4"]=52]="_4";CharacterCodes2[CharacterCodes2["\
_5"]=53]="_5";CharacterCodes2[CharacterCodes2["_6"]=54]="_6";CharacterCodes2[CharacterCodes2["_7"]=55]="_7";CharacterCodes2[CharacterCodes2["\
_8"]=56]="_8";CharacterCodes2[CharacterCodes2["_9"]=57]="_9";CharacterCodes2[CharacterCodes2["a"]=97]="a";CharacterCodes2[CharacterCodes2["\
b"]=98]="b";CharacterCodes2[CharacterCodes2["c"]=99]="c";CharacterCodes2[CharacterCodes2["d"]=100]="d";CharacterCodes2[CharacterCodes2["\
e"]=101]="e";CharacterCodes2[CharacterCodes2["f"]=102]="f";CharacterCodes2[CharacterCodes2["g"]=103]="g";CharacterCodes2[CharacterCodes2["\
h"]=104]="h";CharacterCodes2[CharacterCodes2["i"]=105]="i";CharacterCodes2[CharacterCodes2["j"]=106]="j";CharacterCodes2[CharacterCodes2["\
k"]=107]="k";CharacterCodes2[CharacterCodes2["l"]=108]="l";CharacterCodes2[CharacterCodes2["m"]=109]="m";CharacterCodes2[CharacterCodes2["\
n"]=110]="n";CharacterCodes2[CharacterCodes2["o"]=111]="o";CharacterCodes2[CharacterCodes2["p"]=112]="p";CharacterCodes2[CharacterCodes2["\
q"]=113]="q";CharacterCodes2[CharacterCodes2["r"]=114]="r";CharacterCodes2[CharacterCodes2["s"]=115]="s";CharacterCodes2[CharacterCodes2["\
t"]=116]="t";CharacterCodes2[CharacterCodes2["u"]=117]="u";CharacterCodes2[CharacterCodes2["v"]=118]="v";CharacterCodes2[CharacterCodes2["\
w"]=119]="w";CharacterCodes2[CharacterCodes2["x"]=120]="x";CharacterCodes2[CharacterCodes2["y"]=121]="y";CharacterCodes2[CharacterCodes2["\
z"]=122]="z";CharacterCodes2[CharacterCodes2["A"]=65]="A";CharacterCodes2[CharacterCodes2["B"]=66]="B";CharacterCodes2[CharacterCodes2["\
C"]=67]="C";CharacterCodes2[CharacterCodes2["D"]=68]="D";CharacterCodes2[CharacterCodes2["E"]=69]="E";CharacterCodes2[CharacterCodes2["\
F"]=70]="F";CharacterCodes2[CharacterCodes2["G"]=71]="G";CharacterCodes2[CharacterCodes2["H"]=72]="H";CharacterCodes2[CharacterCodes2["\
I"]=73]="I";CharacterCodes2[CharacterCodes2["J"]=74]="J";CharacterCodes2[CharacterCodes2["K"]=75]="K";CharacterCodes2[CharacterCodes2["\
L"]=76]="L";CharacterCodes2[CharacterCodes2["M"]=77]="M";CharacterCodes2[CharacterCodes2["N"]=78]="N";CharacterCodes2[CharacterCodes2["\
O"]=79]="O";CharacterCodes2[CharacterCodes2["P"]=80]="P";CharacterCodes2[CharacterCodes2["Q"]=81]="Q";CharacterCodes2[CharacterCodes2["\
R"]=82]="R";CharacterCodes2[CharacterCodes2["S"]=83]="S";CharacterCodes2[CharacterCodes2["T"]=84]="T";CharacterCodes2[CharacterCodes2["\
U"]=85]="U";CharacterCodes2[CharacterCodes2["V"]=86]="V";CharacterCodes2[CharacterCodes2["W"]=87]="W";CharacterCodes2[CharacterCodes2["\
X"]=88]="X";CharacterCodes2[CharacterCodes2["Y"]=89]="Y";CharacterCodes2[CharacterCodes2["Z"]=90]="Z";CharacterCodes2[CharacterCodes2["\
asterisk"]=42]="asterisk";CharacterCodes2[CharacterCodes2["backslash"]=92]="backslash";CharacterCodes2[CharacterCodes2["\
closeBrace"]=125]="closeBrace";CharacterCodes2[CharacterCodes2["closeBracket"]=93]="closeBracket";CharacterCodes2[CharacterCodes2["\
colon"]=58]="colon";CharacterCodes2[CharacterCodes2["comma"]=44]="comma";CharacterCodes2[CharacterCodes2["dot"]=46]="dot";
CharacterCodes2[CharacterCodes2["doubleQuote"]=34]="doubleQuote";CharacterCodes2[CharacterCodes2["minus"]=45]="minus";CharacterCodes2[CharacterCodes2["\
openBrace"]=123]="openBrace";CharacterCodes2[CharacterCodes2["openBracket"]=91]="openBracket";CharacterCodes2[CharacterCodes2["\
plus"]=43]="plus";CharacterCodes2[CharacterCodes2["slash"]=47]="slash";CharacterCodes2[CharacterCodes2["formFeed"]=12]="\
formFeed";CharacterCodes2[CharacterCodes2["tab"]=9]="tab"})(CharacterCodes||(CharacterCodes={}));

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;(function(ParseOptions2){ParseOptions2.DEFAULT={allowTrailingComma:false}})(ParseOptions||(ParseOptions=
{}));function parseTree(text,errors=[],options=ParseOptions.DEFAULT){let currentParent={type:"array",offset:-1,length:-1,
children:[],parent:void 0};function ensurePropertyComplete(endOffset){if(currentParent.type==="property"){currentParent.
length=endOffset-currentParent.offset;currentParent=currentParent.parent}}function onValue(valueNode){currentParent.children.
push(valueNode);return valueNode}const visitor={onObjectBegin:offset=>{currentParent=onValue({type:"object",offset,length:-1,
parent:currentParent,children:[]})},onObjectProperty:(name,offset,length)=>{currentParent=onValue({type:"property",offset,
length:-1,parent:currentParent,children:[]});currentParent.children.push({type:"string",value:name,offset,length,parent:currentParent})},
onObjectEnd:(offset,length)=>{ensurePropertyComplete(offset+length);currentParent.length=offset+length-currentParent.offset;
currentParent=currentParent.parent;ensurePropertyComplete(offset+length)},onArrayBegin:(offset,length)=>{currentParent=onValue(
{type:"array",offset,length:-1,parent:currentParent,children:[]})},onArrayEnd:(offset,length)=>{currentParent.length=offset+
length-currentParent.offset;currentParent=currentParent.parent;ensurePropertyComplete(offset+length)},onLiteralValue:(value,offset,length)=>{
onValue({type:getNodeType(value),offset,length,parent:currentParent,value});ensurePropertyComplete(offset+length)},onSeparator:(sep,offset,length)=>{
if(currentParent.type==="property"){if(sep===":"){currentParent.colonOffset=offset}else if(sep===","){ensurePropertyComplete(
offset)}}},onError:(error,offset,length)=>{errors.push({error,offset,length})}};visit(text,visitor,options);const result=currentParent.
children[0];if(result){delete result.parent}return result}function getNodeValue(node){switch(node.type){case"array":return node.
children.map(getNodeValue);case"object":const obj=Object.create(null);for(let prop of node.children){const valueNode=prop.
children[1];if(valueNode){obj[prop.children[0].value]=getNodeValue(valueNode)}}return obj;case"null":case"string":case"n\
umber":case"boolean":return node.value;default:return void 0}}function visit(text,visitor,options=ParseOptions.DEFAULT){
const _scanner=createScanner(text,false);const _jsonPath=[];let suppressedCallbacks=0;function toNoArgVisit(visitFunction){
return visitFunction?()=>suppressedCallbacks===0&&visitFunction(_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.
getTokenStartLine(),_scanner.getTokenStartCharacter()):()=>true}function toOneArgVisit(visitFunction){return visitFunction?
arg=>suppressedCallbacks===0&&visitFunction(arg,_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),
_scanner.getTokenStartCharacter()):()=>true}function toOneArgVisitWithPath(visitFunction){return visitFunction?arg=>suppressedCallbacks===
0&&visitFunction(arg,_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter(),
()=>_jsonPath.slice()):()=>true}function toBeginVisit(visitFunction){return visitFunction?()=>{if(suppressedCallbacks>0){
suppressedCallbacks++}else{let cbReturn=visitFunction(_scanner.getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),
_scanner.getTokenStartCharacter(),()=>_jsonPath.slice());if(cbReturn===false){suppressedCallbacks=1}}}:()=>true}function toEndVisit(visitFunction){
return visitFunction?()=>{if(suppressedCallbacks>0){suppressedCallbacks--}if(suppressedCallbacks===0){visitFunction(_scanner.
getTokenOffset(),_scanner.getTokenLength(),_scanner.getTokenStartLine(),_scanner.getTokenStartCharacter())}}:()=>true}const onObjectBegin=toBeginVisit(
visitor.onObjectBegin),onObjectProperty=toOneArgVisitWithPath(visitor.onObjectProperty),onObjectEnd=toEndVisit(visitor.onObjectEnd),
onArrayBegin=toBeginVisit(visitor.onArrayBegin),onArrayEnd=toEndVisit(visitor.onArrayEnd),onLiteralValue=toOneArgVisitWithPath(
visitor.onLiteralValue),onSeparator=toOneArgVisit(visitor.onSeparator),onComment=toNoArgVisit(visitor.onComment),onError=toOneArgVisit(
visitor.onError);const disallowComments=options&&options.disallowComments;const allowTrailingComma=options&&options.allowTrailingComma;
function scanNext(){while(true){const token=_scanner.scan();switch(_scanner.getTokenError()){case 4:handleError(14);break;case 5:
handleError(15);break;case 3:handleError(13);break;case 1:if(!disallowComments){handleError(11)}break;case 2:handleError(
12);break;case 6:handleError(16);break}switch(token){case 12:case 13:if(disallowComments){handleError(10)}else{onComment()}
break;case 16:handleError(1);break;case 15:case 14:break;default:return token}}}function handleError(error,skipUntilAfter=[],skipUntil=[]){
onError(error);if(skipUntilAfter.length+skipUntil.length>0){let token=_scanner.getToken();while(token!==17){if(skipUntilAfter.
indexOf(token)!==-1){scanNext();break}else if(skipUntil.indexOf(token)!==-1){break}token=scanNext()}}}function parseString(isValue){
const value=_scanner.getTokenValue();if(isValue){onLiteralValue(value)}else{onObjectProperty(value);_jsonPath.push(value)}
scanNext();return true}function parseLiteral(){switch(_scanner.getToken()){case 11:const tokenValue=_scanner.getTokenValue();
let value=Number(tokenValue);if(isNaN(value)){handleError(2);value=0}onLiteralValue(value);break;case 7:onLiteralValue(null);
break;case 8:onLiteralValue(true);break;case 9:onLiteralValue(false);break;default:return false}scanNext();return true}function parseProperty(){
if(_scanner.getToken()!==10){handleError(3,[],[2,5]);return false}parseString(false);if(_scanner.getToken()===6){onSeparator(
":");scanNext();if(!parseValue()){handleError(4,[],[2,5])}}else{handleError(5,[],[2,5])}_jsonPath.pop();return true}function parseObject(){
onObjectBegin();scanNext();let needsComma=false;while(_scanner.getToken()!==2&&_scanner.getToken()!==17){if(_scanner.getToken()===
5){if(!needsComma){handleError(4,[],[])}onSeparator(",");scanNext();if(_scanner.getToken()===2&&allowTrailingComma){break}}else if(needsComma){
handleError(6,[],[])}if(!parseProperty()){handleError(4,[],[2,5])}needsComma=true}onObjectEnd();if(_scanner.getToken()!==
2){handleError(7,[2],[])}else{scanNext()}return true}function parseArray(){onArrayBegin();scanNext();let isFirstElement=true;
let needsComma=false;while(_scanner.getToken()!==4&&_scanner.getToken()!==17){if(_scanner.getToken()===5){if(!needsComma){
handleError(4,[],[])}onSeparator(",");scanNext();if(_scanner.getToken()===4&&allowTrailingComma){break}}else if(needsComma){
handleError(6,[],[])}if(isFirstElement){_jsonPath.push(0);isFirstElement=false}else{_jsonPath[_jsonPath.length-1]++}if(!parseValue()){
handleError(4,[],[4,5])}needsComma=true}onArrayEnd();if(!isFirstElement){_jsonPath.pop()}if(_scanner.getToken()!==4){handleError(
8,[4],[])}else{scanNext()}return true}function parseValue(){switch(_scanner.getToken()){case 3:return parseArray();case 1:
return parseObject();case 10:return parseString(true);default:return parseLiteral()}}scanNext();if(_scanner.getToken()===
17){if(options.allowEmptyContent){return true}handleError(4,[],[]);return false}if(!parseValue()){handleError(4,[],[]);return false}
if(_scanner.getToken()!==17){handleError(9,[],[])}return true}function getNodeType(value){switch(typeof value){case"bool\
ean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(!value){return"null"}else if(Array.
isArray(value)){return"array"}return"object"}default:return"null"}}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;(function(ScanError2){ScanError2[ScanError2["None"]=0]="None";ScanError2[ScanError2["UnexpectedEndOfCommen\
t"]=1]="UnexpectedEndOfComment";ScanError2[ScanError2["UnexpectedEndOfString"]=2]="UnexpectedEndOfString";ScanError2[ScanError2["\
UnexpectedEndOfNumber"]=3]="UnexpectedEndOfNumber";ScanError2[ScanError2["InvalidUnicode"]=4]="InvalidUnicode";ScanError2[ScanError2["\
InvalidEscapeCharacter"]=5]="InvalidEscapeCharacter";ScanError2[ScanError2["InvalidCharacter"]=6]="InvalidCharacter"})(ScanError||
(ScanError={}));var SyntaxKind;(function(SyntaxKind2){SyntaxKind2[SyntaxKind2["OpenBraceToken"]=1]="OpenBraceToken";SyntaxKind2[SyntaxKind2["\
CloseBraceToken"]=2]="CloseBraceToken";SyntaxKind2[SyntaxKind2["OpenBracketToken"]=3]="OpenBracketToken";SyntaxKind2[SyntaxKind2["\
CloseBracketToken"]=4]="CloseBracketToken";SyntaxKind2[SyntaxKind2["CommaToken"]=5]="CommaToken";SyntaxKind2[SyntaxKind2["\
ColonToken"]=6]="ColonToken";SyntaxKind2[SyntaxKind2["NullKeyword"]=7]="NullKeyword";SyntaxKind2[SyntaxKind2["TrueKeywor\
d"]=8]="TrueKeyword";SyntaxKind2[SyntaxKind2["FalseKeyword"]=9]="FalseKeyword";SyntaxKind2[SyntaxKind2["StringLiteral"]=
10]="StringLiteral";SyntaxKind2[SyntaxKind2["NumericLiteral"]=11]="NumericLiteral";SyntaxKind2[SyntaxKind2["LineCommentT\
rivia"]=12]="LineCommentTrivia";SyntaxKind2[SyntaxKind2["BlockCommentTrivia"]=13]="BlockCommentTrivia";SyntaxKind2[SyntaxKind2["\
LineBreakTrivia"]=14]="LineBreakTrivia";SyntaxKind2[SyntaxKind2["Trivia"]=15]="Trivia";SyntaxKind2[SyntaxKind2["Unknown"]=
16]="Unknown";SyntaxKind2[SyntaxKind2["EOF"]=17]="EOF"})(SyntaxKind||(SyntaxKind={}));var parseTree2=parseTree;var getNodeValue2=getNodeValue;
var ParseErrorCode;(function(ParseErrorCode2){ParseErrorCode2[ParseErrorCode2["InvalidSymbol"]=1]="InvalidSymbol";ParseErrorCode2[ParseErrorCode2["\
InvalidNumberFormat"]=2]="InvalidNumberFormat";ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"]=3]="PropertyNameE\
xpected";ParseErrorCode2[ParseErrorCode2["ValueExpected"]=4]="ValueExpected";ParseErrorCode2[ParseErrorCode2["ColonExpec\
ted"]=5]="ColonExpected";ParseErrorCode2[ParseErrorCode2["CommaExpected"]=6]="CommaExpected";ParseErrorCode2[ParseErrorCode2["\
CloseBraceExpected"]=7]="CloseBraceExpected";ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"]=8]="CloseBracketExp\
ected";ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"]=9]="EndOfFileExpected";ParseErrorCode2[ParseErrorCode2["Inva\
lidCommentToken"]=10]="InvalidCommentToken";ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"]=11]="UnexpectedEnd\
OfComment";ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"]=12]="UnexpectedEndOfString";ParseErrorCode2[ParseErrorCode2["\
UnexpectedEndOfNumber"]=13]="UnexpectedEndOfNumber";ParseErrorCode2[ParseErrorCode2["InvalidUnicode"]=14]="InvalidUnicod\
e";ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"]=15]="InvalidEscapeCharacter";ParseErrorCode2[ParseErrorCode2["\
InvalidCharacter"]=16]="InvalidCharacter"})(ParseErrorCode||(ParseErrorCode={}));function printParseErrorCode(code){switch(code){case 1:
return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"PropertyNameExpected";case 4:return"ValueExpected";case 5:
return"ColonExpected";case 6:return"CommaExpected";case 7:return"CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:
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

// src/system/user-text.ts
var import_node_buffer3 = require("node:buffer");

// node_modules/@exodus/bytes/fallback/platform.native.js
var{Buffer:Buffer2}=globalThis;var haveNativeBuffer=Buffer2&&!Buffer2.TYPED_ARRAY_SUPPORT;var nativeBuffer=haveNativeBuffer?
Buffer2:null;var isHermes=(()=>!!globalThis.HermesInternal)();var isDeno=(()=>!!globalThis.Deno)();var isLE=(()=>new Uint8Array(
Uint16Array.of(258).buffer)[0]===2)();var isNative=x=>x&&(haveNativeBuffer||`${x}`.includes("[native code]"));if(!haveNativeBuffer&&
isNative(()=>{}))isNative=()=>false;var nativeDecoder=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:true}):
null)();var nativeDecoderLatin1=(()=>{if(nativeDecoder){try{return new TextDecoder("latin1",{ignoreBOM:true})}catch{}}return null})();
function decodePartAddition(a,start,end2,m){let o="";let i=start;for(const last3=end2-3;i<last3;i+=4){const x0=a[i];const x1=a[i+
1];const x2=a[i+2];const x3=a[i+3];o+=m[x0];o+=m[x1];o+=m[x2];o+=m[x3]}while(i<end2)o+=m[a[i++]];return o}function decodePartTemplates(a,start,end2,m){
let o="";let i=start;for(const last15=end2-15;i<last15;i+=16){const x0=a[i];const x1=a[i+1];const x2=a[i+2];const x3=a[i+
3];const x4=a[i+4];const x5=a[i+5];const x6=a[i+6];const x7=a[i+7];const x8=a[i+8];const x9=a[i+9];const x10=a[i+10];const x11=a[i+
11];const x12=a[i+12];const x13=a[i+13];const x14=a[i+14];const x15=a[i+15];o+=`${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`}
while(i<end2)o+=m[a[i++]];return o}var decodePart=isHermes?decodePartTemplates:decodePartAddition;function decode2string(arr,start,end2,m){
if(end2-start>3e4){const concat=[];for(let i=start;i<end2;){const step=i+500;const iNext=step>end2?end2:step;concat.push(
decodePart(arr,i,iNext,m));i=iNext}const res=concat.join("");concat.length=0;return res}return decodePart(arr,start,end2,
m)}

// node_modules/@exodus/bytes/fallback/_utils.js
var Buffer3=(()=>globalThis.Buffer)();function assertU8(arg){if(arg&&arg instanceof Uint8Array)return;throw new TypeError(
"Expected an Uint8Array")}var toBuf=x=>x.byteLength<=64&&x.BYTES_PER_ELEMENT===1?Buffer3.from(x):Buffer3.from(x.buffer,x.
byteOffset,x.byteLength);

// node_modules/@exodus/bytes/fallback/latin1.js
var atob=(()=>globalThis.atob)();var web64=(()=>Uint8Array.prototype.toBase64)();var maxFunctionArgs=8192;var useLatin1atob=web64&&
atob;function asciiPrefix(arr){let p=0;const length=arr.length;if(length>64){const u32start=(4-(arr.byteOffset&3))%4;for(;p<
u32start;p++)if(arr[p]>=128)return p;const u32length=(arr.byteLength-u32start)/4|0;const u32=new Uint32Array(arr.buffer,
arr.byteOffset+u32start,u32length);let i=0;for(const last3=u32length-3;;p+=16,i+=4){if(i>=last3)break;const a=u32[i];const b=u32[i+
1];const c=u32[i+2];const d=u32[i+3];if(a&2155905152||b&2155905152||c&2155905152||d&2155905152)break}for(;i<u32length;p+=
4,i++)if(u32[i]&2155905152)break}for(;p<length;p++)if(arr[p]>=128)return p;return length}function decodeLatin1(arr,start=0,stop2=arr.
length){start|=0;stop2|=0;const total=stop2-start;if(total===0)return"";if(useLatin1atob&&total>=256&&total<1e8&&arr.toBase64===
web64&&arr.BYTES_PER_ELEMENT===1){const sliced2=start===0&&stop2===arr.length?arr:arr.subarray(start,stop2);return atob(
sliced2.toBase64())}if(total>maxFunctionArgs){let prefix="";for(let i=start;i<stop2;){const i1=Math.min(stop2,i+maxFunctionArgs);
prefix+=String.fromCharCode.apply(String,arr.subarray(i,i1));i=i1}return prefix}const sliced=start===0&&stop2===arr.length?
arr:arr.subarray(start,stop2);return String.fromCharCode.apply(String,sliced)}var decodeAscii=nativeBuffer?a=>a.byteLength>=
768&&!isDeno?nativeBuffer.from(a.buffer,a.byteOffset,a.byteLength).latin1Slice(0,a.byteLength):nativeDecoder.decode(a):nativeDecoderLatin1?
a=>nativeDecoderLatin1.decode(a):a=>decodeLatin1(a instanceof Uint8Array?a:new Uint8Array(a.buffer,a.byteOffset,a.byteLength));

// node_modules/@exodus/bytes/fallback/utf16.js
var E_STRICT="Input is not well-formed utf16";var fatalLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):
null;var looseLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:true}):null;var fatalBE=nativeDecoder?new TextDecoder(
"utf-16be",{ignoreBOM:true,fatal:true}):null;var looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true}):null;
function decodeApiDecoders(input,loose,format){if(format==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError(
"Expected an Uint16Array")}else if(format==="uint8-le"||format==="uint8-be"){assertU8(input);if(input.byteLength%2!==0)throw new TypeError(
"Expected even number of bytes")}else{throw new TypeError("Unknown format")}const le=format==="uint8-le"||format==="uint\
16"&&isLE;return(le?loose?looseLE:fatalLE:loose?looseBE:fatalBE).decode(input)}

// node_modules/@exodus/bytes/utf16.node.js
if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");var{isWellFormed,toWellFormed}=String.prototype;
var swapped=(x,swap)=>{const b=Buffer.from(x.buffer,x.byteOffset,x.byteLength);return swap?Buffer.from(b).swap16():b};function decodeNode(input,loose=false,format="\
uint16"){let ble;if(format==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");
ble=swapped(input,!isLE)}else if(format==="uint8-le"||format==="uint8-be"){assertU8(input);if(input.byteLength%2!==0)throw new TypeError(
"Expected even number of bytes");ble=swapped(input,format==="uint8-be")}else{throw new TypeError("Unknown format")}const str=ble.
ucs2Slice(0,ble.byteLength);if(loose)return toWellFormed.call(str);if(isWellFormed.call(str))return str;throw new TypeError(
E_STRICT)}var decode=isDeno?decodeApiDecoders:decodeNode;var utf16toStringLoose=(arr,format="uint16")=>decode(arr,true,format);

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2="Input is not well-formed utf8";var{decodeURIComponent:decodeURIComponent2,escape}=globalThis;

// node_modules/@exodus/bytes/utf8.node.js
var import_node_buffer=require("node:buffer");if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");
var decoderFatal;var decoderLoose=new TextDecoder("utf-8",{ignoreBOM:true});var{isWellFormed:isWellFormed2}=String.prototype;
var isDeno2=!!globalThis.Deno;try{decoderFatal=new TextDecoder("utf-8",{ignoreBOM:true,fatal:true})}catch{}function decode2(arr,loose=false){
assertU8(arr);const byteLength=arr.byteLength;if(byteLength===0)return"";if(byteLength>1536&&!(isDeno2&&loose)&&(0,import_node_buffer.
isAscii)(arr)){const buf=Buffer.from(arr.buffer,arr.byteOffset,arr.byteLength);if(isDeno2)return buf.toString();return buf.
latin1Slice(0,arr.byteLength)}if(loose)return decoderLoose.decode(arr);if(decoderFatal)return decoderFatal.decode(arr);const str=decoderLoose.
decode(arr);if(str.includes("\uFFFD")&&!Buffer.from(str).equals(arr))throw new TypeError(E_STRICT2);return str}var utf8toStringLoose=arr=>decode2(
arr,true);

// node_modules/@exodus/bytes/single-byte.node.js
var import_node_buffer2=require("node:buffer");

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r=65533;var i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,
32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474];var iB=[[58,3424],[4,r],[29,3424],[4,r]];
var i9=[[47],78,[12],83,128,[17],47,[12],52,97];var w1=[8236,0,8088,0,8090,8097,8090,8090,0,8103];var w2=[8236,0,8088,271,
8090,8097,8090,8090,574,8103];var w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,
[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128];
var w8=[8071,8071,8073,8073,8077,8061,8061];var k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,
884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,
809,811];var k8a=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,
8625,8652,8652,6,8838,20,21,25,88,[3,9392],942];var maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,
111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].
map(x=>x+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],"koi8-u":[...k8a,944,9391,944,
944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,9390],...k8b],
macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,
8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,
8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,
8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,
456],"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,
844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,
8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windows-874":[8236,[4],8097,[11],...w8,[9],...iB]};[[
...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],
76,165,0,129,544,128,...i2],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,
8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],
[...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,
[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],[...w2,214,8110,198,
[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],[...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,
1264],[5,1308],[7,r],[27,1264],r,r,7953,7953,r],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,
1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],
0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...w1,0,8110,0,27,569,41,0,...w8,
0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],[...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,
0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((m,i)=>{
maps[`windows-${i+1250}`]=m});[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,
170,190,544,192,...i2],[133,566,0,0,r,126,0,0,135,180,115,136,0,r,204,0,118,[4],111,0,0,120,165,100,121,0,r,189,[3],r,0,
69,66,[9],r,[4],75,0,0,68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,
119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],
153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],
-86,864,864],[[3,r],0,[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],[5,r],[19,1376],[13,r]],[8055,8055,0,8200,8202,[4],
720,[3],r,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],r,[44,720],r],[r,[8],45,[15],61,[4],[32,r],7992,[27,1264],r,r,7953,
7953,r],i9,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,
140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],iB,null,
[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,
7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],
[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,
201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],
92,0,100,121,[4],28,285]].forEach((m,i)=>{if(m)maps[`iso-8859-${i+1}`]=[[33],...m]});var single_byte_encodings_default=maps;

// node_modules/@exodus/bytes/fallback/single-byte.js
var E_STRICT3="Input is not well-formed for this encoding";var xUserDefined="x-user-defined";var iso8i="iso-8859-8-i";var assertEncoding=encoding=>{
if(Object.hasOwn(single_byte_encodings_default,encoding)||encoding===xUserDefined||encoding===iso8i)return;throw new RangeError(
"Unsupported encoding")};var r2=65533;function getEncoding(encoding){assertEncoding(encoding);if(encoding===xUserDefined)
return Array.from({length:128},(_,i)=>63360+i);if(encoding===iso8i)encoding="iso-8859-8";const enc=single_byte_encodings_default[encoding];
const deltas=enc.flatMap(x=>Array.isArray(x)?new Array(x[0]).fill(x[1]??0):x);return deltas.map((x,i)=>x===r2?x:x+128+i)}
var mappers=new Map;var decoders=new Map;function encodingMapper(encoding){const cached=mappers.get(encoding);if(cached)
return cached;const codes=getEncoding(encoding);const incomplete=codes.includes(r2);let map;const mapper=(arr,start=0)=>{
if(!map){map=new Uint16Array(256).map((_,i3)=>i3);map.set(Uint16Array.from(codes),128)}const o=Uint16Array.from(start===
0?arr:arr.subarray(start));let i=0;for(const end7=o.length-7;i<end7;i+=8){o[i]=map[o[i]];o[i+1]=map[o[i+1]];o[i+2]=map[o[i+
2]];o[i+3]=map[o[i+3]];o[i+4]=map[o[i+4]];o[i+5]=map[o[i+5]];o[i+6]=map[o[i+6]];o[i+7]=map[o[i+7]]}for(const end2=o.length;i<
end2;i++)o[i]=map[o[i]];return o};mappers.set(encoding,{mapper,incomplete});return{mapper,incomplete}}function encodingDecoder(encoding){
const cached=decoders.get(encoding);if(cached)return cached;const isLatin1=encoding==="iso-8859-1";if(isLatin1&&!nativeDecoder)
return(arr,loose=false)=>decodeLatin1(arr);let strings;const codes=getEncoding(encoding);const incomplete=codes.includes(
r2);const decoder=(arr,loose=false)=>{if(!strings){const allCodes=Array.from({length:128},(_,i)=>i).concat(codes);while(allCodes.
length<256)allCodes.push(allCodes.length);strings=allCodes.map(c=>String.fromCharCode(c))}const prefixLen=asciiPrefix(arr);
if(prefixLen===arr.length)return decodeAscii(arr);if(isLatin1)return decodeLatin1(arr);const prefix=decodeLatin1(arr,0,prefixLen);
const suffix=decode2string(arr,prefix.length,arr.length,strings);if(!loose&&incomplete&&suffix.includes("\uFFFD"))throw new TypeError(
E_STRICT3);return prefix+suffix};decoders.set(encoding,decoder);return decoder}

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(arr,start){let p=start|0;const length=arr.length;for(const len3=length-3;p<len3;p+=4){if((arr[p]&224)===
128)return p;if((arr[p+1]&224)===128)return p+1;if((arr[p+2]&224)===128)return p+2;if((arr[p+3]&224)===128)return p+3}for(;p<
length;p++){if((arr[p]&224)===128)return p}return length}function createSinglebyteDecoder(encoding,loose=false){if(typeof loose!==
"boolean")throw new TypeError("loose option should be boolean");if(isDeno){const jsDecoder=encodingDecoder(encoding);return arr=>{
assertU8(arr);if(arr.byteLength===0)return"";if((0,import_node_buffer2.isAscii)(arr))return toBuf(arr).toString();return jsDecoder(
arr,loose)}}const isLatin1=encoding==="iso-8859-1";const latin1path=encoding==="windows-1252";const{incomplete,mapper}=encodingMapper(
encoding);return arr=>{assertU8(arr);if(arr.byteLength===0)return"";if(isLatin1||(0,import_node_buffer2.isAscii)(arr))return toBuf(
arr).latin1Slice(0,arr.byteLength);let prefixBytes=asciiPrefix(arr);let prefix="";if(latin1path)prefixBytes=latin1Prefix(
arr,prefixBytes);if(prefixBytes>64||prefixBytes===arr.length){prefix=toBuf(arr).latin1Slice(0,prefixBytes);if(prefixBytes===
arr.length)return prefix}const b=toBuf(mapper(arr,prefix.length));if(!isLE)b.swap16();const suffix=b.ucs2Slice(0,b.byteLength);
if(!loose&&incomplete&&suffix.includes("\uFFFD"))throw new TypeError(E_STRICT3);return prefix+suffix}}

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
59-1:1987","l1","latin1","us-ascii");labels["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","is\
o88599","iso_8859-9","iso_8859-9:1989","l5","latin5");labels["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6");
labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");var encoding_labels_default=labels;

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x){if(x instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&x instanceof SharedArrayBuffer)
return true;if(!x||typeof x.byteLength!=="number")return false;const s=Object.prototype.toString.call(x);return s==="[ob\
ject ArrayBuffer]"||s==="[object SharedArrayBuffer]"}function fromSource(x){if(x instanceof Uint8Array)return x;if(ArrayBuffer.
isView(x))return new Uint8Array(x.buffer,x.byteOffset,x.byteLength);if(isAnyArrayBuffer(x)){if("detached"in x)return x.detached===
true?new Uint8Array:new Uint8Array(x);try{return new Uint8Array(x)}catch{return new Uint8Array}}throw new TypeError("Arg\
ument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(input){const u8=fromSource(input);
if(u8.length>=3&&u8[0]===239&&u8[1]===187&&u8[2]===191)return"utf-8";if(u8.length<2)return null;if(u8[0]===255&&u8[1]===
254)return"utf-16le";if(u8[0]===254&&u8[1]===255)return"utf-16be";return null}

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u,len,enc){switch(enc){case"utf-8":{let p=0;while(p<2&&p<len&&(u[len-p-1]&192)===128)p++;if(p===
len)return 0;const l=u[len-p-1];if(l<194||l>244)return 0;if(p===0)return 1;if(l<224||l<240&&p>=2)return 0;const lower=l===
240?144:l===224?160:128;const upper=l===244?143:l===237?159:191;const n=u[len-p];return n>=lower&&n<=upper?p+1:0}case"ut\
f-16le":case"utf-16be":{const p=len%2;if(len<2)return p;const l=len-p-1;const last=enc==="utf-16le"?u[l]<<8^u[l-1]:u[l-1]<<
8^u[l];return last>=55296&&last<56320?p+2:p}}throw new Error("Unsupported encoding")}

// node_modules/@exodus/bytes/fallback/encoding.js
var E_ENCODING="Unknown encoding";var E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings suppor\
t";var replacementChar="\uFFFD";var multibyteSet=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18\
030"]);var createMultibyteDecoder;var labelsMap;function normalizeEncoding(label){if(label==="utf-8"||label==="utf8"||label===
"UTF-8"||label==="UTF8")return"utf-8";if(label==="windows-1252"||label==="ascii"||label==="latin1")return"windows-1252";
if(/[^\w\t\n\f\r .:-]/i.test(label))return null;const low=`${label}`.trim().toLowerCase();if(Object.hasOwn(encoding_labels_default,
low))return low;if(!labelsMap){labelsMap=new Map;for(const[name,aliases]of Object.entries(encoding_labels_default)){for(const alias of aliases)
labelsMap.set(alias,name)}}const mapped=labelsMap.get(low);if(mapped)return mapped;return null}var isMultibyte=enc=>multibyteSet.
has(enc);function legacyHookDecode(input,fallbackEncoding="utf-8"){let u8=fromSource(input);const bomEncoding=getBOMEncoding(
u8);if(bomEncoding)u8=u8.subarray(bomEncoding==="utf-8"?3:2);const enc=bomEncoding??normalizeEncoding(fallbackEncoding);
if(enc==="utf-8")return utf8toStringLoose(u8);if(enc==="utf-16le"||enc==="utf-16be"){let suffix="";if(u8.byteLength%2!==
0){suffix=replacementChar;u8=u8.subarray(0,-unfinishedBytes(u8,u8.byteLength,enc))}return utf16toStringLoose(u8,enc==="u\
tf-16le"?"uint8-le":"uint8-be")+suffix}if(!Object.hasOwn(encoding_labels_default,enc))throw new RangeError(E_ENCODING);if(isMultibyte(
enc)){if(!createMultibyteDecoder)throw new Error(E_MULTI);return createMultibyteDecoder(enc,true)(u8)}if(enc==="replacem\
ent")return input.byteLength>0?replacementChar:"";return createSinglebyteDecoder(enc,true)(u8)}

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
var import_node_fs8 = __toESM(require("node:fs"), 1);
var import_node_path9 = require("node:path");
var import_proper_lockfile = __toESM(require_proper_lockfile(), 1);
var MUTEX_STALE_MS = 5 * SECOND_MS;
var MUTEX_POLL_MS = 50;
async function takeMutex(path, waitMs) {
  makeDir((0, import_node_path9.dirname)(path));
  const release2 = await (0, import_proper_lockfile.lock)(path, {
    realpath: false,
    stale: MUTEX_STALE_MS,
    retries: { retries: Math.ceil(waitMs / MUTEX_POLL_MS), factor: 1, minTimeout: MUTEX_POLL_MS },
    // Go on if the mutex is lost, as after a sleep. The work is short and already under way, and the default is to
    // crash.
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
  return withMutex((0, import_node_path9.join)(dir, "takeover"), 2 * MUTEX_STALE_MS, async () => {
    const live = liveOwner(dir);
    const { pid, platform } = process;
    if (live && (onlyIfFree || live.build === build || live.platform !== platform)) return null;
    const owner = { version: 1, pid, token: `${pid}-${Math.random()}`, build, platform };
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
      // Remove the lock only while it is ours. proper-lockfile removes it at exit, even if by then it is a rival's.
      fs: { ...import_node_fs8.default, rmdirSync: (path) => isOwner() && import_node_fs8.default.rmdirSync(path) }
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

// src/phone/alarm.ts
var import_node_os2 = require("node:os");

// src/messages/phone.ts
var en = {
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
  en,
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
var net2=__toESM(require("net"),1);var tls=__toESM(require("tls"),1);var import_debug=__toESM(require_src(),1);var import_events=require(
"events");

// node_modules/agent-base/dist/index.js
var net=__toESM(require("net"),1);var http=__toESM(require("http"),1);var import_https=require("https");var INTERNAL=Symbol(
"AgentBaseInternalState");var Agent2=class extends http.Agent{constructor(opts){super(opts);this[INTERNAL]={}}isSecureEndpoint(options){
if(options){if(typeof options.secureEndpoint==="boolean"){return options.secureEndpoint}if(typeof options.protocol==="st\
ring"){return options.protocol==="https:"}}const{stack}=new Error;if(typeof stack!=="string")return false;return stack.split(
"\n").some(l=>l.indexOf("(https.js:")!==-1||l.indexOf("node:https:")!==-1)}incrementSockets(name){if(this.maxSockets===Infinity&&
this.maxTotalSockets===Infinity){return null}if(!this.sockets[name]){this.sockets[name]=[]}const fakeSocket=new net.Socket(
{writable:false});this.sockets[name].push(fakeSocket);this.totalSocketCount++;return fakeSocket}decrementSockets(name,socket){
if(!this.sockets[name]||socket===null){return}const sockets=this.sockets[name];const index=sockets.indexOf(socket);if(index!==
-1){sockets.splice(index,1);this.totalSocketCount--;if(sockets.length===0){delete this.sockets[name]}}}drainRequests(failedReq,name,options){
const queue=this.requests[name];if(!queue||queue.length===0){return}const failedIndex=queue.indexOf(failedReq);if(failedIndex!==
-1){queue.splice(failedIndex,1)}if(queue.length===0){delete this.requests[name];return}const socketCount=this.sockets[name]?.
length??0;const totalSocketCount=this.totalSocketCount;if(socketCount>=this.maxSockets||totalSocketCount>=this.maxTotalSockets){
return}const nextReq=queue.shift();if(!nextReq){return}if(queue.length===0){delete this.requests[name]}this.createSocket(
nextReq,options,(err,socket)=>{if(err){nextReq.onSocket(null,err)}else{nextReq.onSocket(socket)}})}getName(options){const secureEndpoint=this.
isSecureEndpoint(options);if(secureEndpoint){return import_https.Agent.prototype.getName.call(this,options)}return super.
getName(options)}createSocket(req,options,cb){const connectOpts={...options,secureEndpoint:this.isSecureEndpoint(options)};
const name=this.getName(connectOpts);const fakeSocket=this.incrementSockets(name);Promise.resolve().then(()=>this.connect(
req,connectOpts)).then(socket=>{this.decrementSockets(name,fakeSocket);try{if(socket&&typeof socket.addRequest==="functi\
on"){return socket.addRequest(req,connectOpts)}this[INTERNAL].currentSocket=socket;super.createSocket(req,options,cb)}catch(err){
cb(err)}},err=>{this.decrementSockets(name,fakeSocket);this.drainRequests(req,name,connectOpts);cb(err)})}createConnection(){
const socket=this[INTERNAL].currentSocket;this[INTERNAL].currentSocket=void 0;if(!socket){throw new Error("No socket was\
 returned in the `connect()` function")}return socket}get defaultPort(){return this[INTERNAL].defaultPort??(this.protocol===
"https:"?443:80)}set defaultPort(v){if(this[INTERNAL]){this[INTERNAL].defaultPort=v}}get protocol(){return this[INTERNAL].
protocol??(this.isSecureEndpoint()?"https:":"http:")}set protocol(v){if(this[INTERNAL]){this[INTERNAL].protocol=v}}};

// node_modules/http-proxy-agent/dist/index.js
var import_url=require("url");

// node_modules/proxy-agent-negotiate/dist/index.js
function createNegotiateAuth(){return async({response,scheme})=>{if(scheme.toLowerCase()!=="negotiate"){throw new Error(
`Expected Negotiate scheme but got "${scheme}"`)}let kerberos;try{kerberos=await import("kerberos")}catch{throw new Error(
'The "kerberos" package is required for Negotiate proxy authentication. Install it with: npm install kerberos')}const proxyAuthenticate=response.
headers["proxy-authenticate"]||"";const challengeHeader=Array.isArray(proxyAuthenticate)?proxyAuthenticate[0]:proxyAuthenticate;
const serverToken=typeof challengeHeader==="string"&&challengeHeader.includes(" ")?challengeHeader.split(" ").slice(1).join(
" "):void 0;const client=await kerberos.initializeClient("HTTP@proxy",{mechOID:kerberos.GSS_MECH_OID_SPNEGO});const token=await client.
step(serverToken||"");if(!token){throw new Error("Kerberos client.step() returned no token")}return{headers:{"Proxy-Auth\
orization":`Negotiate ${token}`}}}}

// node_modules/http-proxy-agent/dist/index.js
var debug=(0,import_debug.default)("http-proxy-agent");var setServernameFromNonIpHost=options=>{if(options.servername===
void 0&&options.host&&!net2.isIP(options.host)){return{...options,servername:options.host}}return options};var HttpProxyAgent=class extends Agent2{constructor(proxy,opts){
super(opts);this.proxy=typeof proxy==="string"?new import_url.URL(proxy):proxy;this.proxyHeaders=opts?.headers??{};debug(
"Creating new HttpProxyAgent instance: %o",this.proxy.href);if(opts?.negotiate){this.onProxyAuth=createNegotiateAuth()}else if(opts?.
onProxyAuth){this.onProxyAuth=opts.onProxyAuth}const host=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,"");
const port=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={...opts?
omit(opts,"headers","onProxyAuth","negotiate"):null,host,port}}addRequest(req,opts){const rawHeaders=req._header?parseHeaders(
req._header):null;req._header=null;if(rawHeaders){for(const[name,value]of rawHeaders){req.setHeader(name,value.length===
1?value[0]:value)}}this.setRequestProps(req,opts);super.addRequest(req,opts)}setRequestProps(req,opts){const{proxy}=this;
const protocol=opts.secureEndpoint?"https:":"http:";let hostname3=req.getHeader("host");if(!hostname3){const host=opts.host||
"localhost";const port=opts.port||"";const formattedHost=net2.isIPv6(host)?`[${host}]`:host;hostname3=port?`${formattedHost}\
:${port}`:formattedHost}const base=`${protocol}//${hostname3}`;const{path}=req;const originForm=path.startsWith("/");const url=new import_url.
URL(originForm?"/":path,base);if(opts.port!==80){url.port=String(opts.port)}req.path=originForm?url.origin+path:String(url);
const headers=typeof this.proxyHeaders==="function"?this.proxyHeaders():{...this.proxyHeaders};if(proxy.username||proxy.
password){const auth=`${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;headers["Proxy-Author\
ization"]=`Basic ${Buffer.from(auth).toString("base64")}`}if(!headers["Proxy-Connection"]){headers["Proxy-Connection"]=this.
keepAlive?"Keep-Alive":"close"}for(const name of Object.keys(headers)){const value=headers[name];if(value){req.setHeader(
name,value)}}}async connect(req,opts){req._header=null;if(!req.path.includes("://")){this.setRequestProps(req,opts)}let first;
let endOfHeaders;debug("Regenerating stored HTTP header string for request");req._implicitHeader();if(req.outputData&&req.
outputData.length>0){debug("Patching connection write() output buffer with updated header");first=req.outputData[0].data;
endOfHeaders=first.indexOf("\r\n\r\n")+4;req.outputData[0].data=req._header+first.substring(endOfHeaders);debug("Output \
buffer: %o",req.outputData[0].data)}let socket;if(this.proxy.protocol==="https:"){debug("Creating `tls.Socket`: %o",this.
connectOpts);socket=tls.connect(setServernameFromNonIpHost(this.connectOpts))}else{debug("Creating `net.Socket`: %o",this.
connectOpts);socket=net2.connect(this.connectOpts)}await(0,import_events.once)(socket,"connect");const connect5={socket};
req.emit("proxyConnect",connect5);this.emit("proxyConnect",connect5,req);req.emit("proxy",{proxy:this.proxy.href,socket});
return socket}};HttpProxyAgent.protocols=["http","https"];function omit(obj,...keys){const ret={};let key;for(key in obj){
if(!keys.includes(key)){ret[key]=obj[key]}}return ret}function parseHeaders(head){const byLowerName=new Map;for(const line of head.
split("\r\n").slice(1)){const colon=line.indexOf(":");if(colon<=0)continue;const name=line.slice(0,colon).trim();const value=line.
slice(colon+1).trim();const entry=byLowerName.get(name.toLowerCase());if(entry){entry[1].push(value)}else{byLowerName.set(
name.toLowerCase(),[name,[value]])}}return new Map(byLowerName.values())}

// node_modules/https-proxy-agent/dist/index.js
var net3=__toESM(require("net"),1);var tls2=__toESM(require("tls"),1);var import_assert=__toESM(require("assert"),1);var import_debug3=__toESM(
require_src(),1);var import_url2=require("url");

// node_modules/https-proxy-agent/dist/parse-proxy-response.js
var import_debug2=__toESM(require_src(),1);var import_http=require("http");var debug2=(0,import_debug2.default)("https-p\
roxy-agent:parse-proxy-response");function parseProxyResponse(socket){return new Promise((resolve2,reject)=>{let buffersLength=0;
const buffers=[];let connect5;let bodyStart=0;let tail=Buffer.alloc(0);function read2(){const b=socket.read();if(b)ondata(
b);else socket.once("readable",read2)}function cleanup(){socket.removeListener("end",onend);socket.removeListener("close",
onclose);socket.removeListener("error",onerror);socket.removeListener("readable",read2)}function onend(){debug2("onend");
socket.destroy()}function onclose(){cleanup();debug2("onclose");if(connect5){resolve2({connect:connect5,buffered:Buffer.
concat(buffers,buffersLength)});return}reject(new Error("Proxy connection ended before receiving CONNECT response"))}function onerror(err){
cleanup();debug2("onerror %o",err);if(connect5){resolve2({connect:connect5,buffered:Buffer.concat(buffers,buffersLength)});
return}reject(err)}function ondata(b){const previousLength=buffersLength;buffers.push(b);buffersLength+=b.length;if(connect5){
onbody(connect5);return}const searched=Buffer.concat([tail,b]);const index=searched.indexOf("\r\n\r\n");const endOfHeaders=index===
-1?-1:previousLength-tail.length+index;const maxHeadersLength=getMaxHeadersLength();if(endOfHeaders===-1?buffersLength>=
maxHeadersLength:endOfHeaders+4>maxHeadersLength){socket.destroy();return reject(new Error("Proxy CONNECT response heade\
rs too large"))}if(endOfHeaders===-1){debug2("have not received end of HTTP headers yet...");tail=searched.subarray(-3);
read2();return}const buffered=Buffer.concat(buffers,buffersLength);const headerParts=buffered.slice(0,endOfHeaders).toString(
"ascii").split("\r\n");const firstLine=headerParts.shift();if(!firstLine){socket.destroy();return reject(new Error("No h\
eader received from proxy CONNECT response"))}const firstLineParts=firstLine.split(" ");const statusCode=+firstLineParts[1];
const statusText=firstLineParts.slice(2).join(" ");const headers={};for(const header of headerParts){if(!header)continue;
const firstColon=header.indexOf(":");if(firstColon===-1){socket.destroy();return reject(new Error(`Invalid header from p\
roxy CONNECT response: "${header}"`))}const key=header.slice(0,firstColon).toLowerCase();const value=header.slice(firstColon+
1).trimStart();const current=headers[key];if(typeof current==="string"){headers[key]=[current,value]}else if(Array.isArray(
current)){current.push(value)}else{headers[key]=value}}debug2("got proxy server response: %o %o",firstLine,headers);connect5=
{statusCode,statusText,headers};bodyStart=endOfHeaders+4;onbody(connect5)}function onbody(response){const bodyLength=getExpectedBodyLength(
response);if(response.statusCode!==200&&buffersLength-bodyStart<bodyLength){debug2("have not received the whole proxy re\
sponse body yet...");read2();return}cleanup();resolve2({connect:response,buffered:Buffer.concat(buffers,buffersLength)})}
socket.on("error",onerror);socket.on("end",onend);socket.on("close",onclose);read2()})}function getMaxHeadersLength(){return Math.
max(import_http.maxHeaderSize,64*1024)}var MAX_BODY_LENGTH=64*1024;function getExpectedBodyLength({headers}){const contentLength=Number(
headers["content-length"]);if(!Number.isSafeInteger(contentLength)||contentLength<0){return 0}return Math.min(contentLength,
MAX_BODY_LENGTH)}

// node_modules/https-proxy-agent/dist/index.js
var debug3=(0,import_debug3.default)("https-proxy-agent");var setServernameFromNonIpHost2=options=>{if(options.servername===
void 0&&options.host&&!net3.isIP(options.host)){return{...options,servername:options.host}}return options};var HttpsProxyAgent=class extends Agent2{constructor(proxy,opts){
super(opts);this.options={path:void 0};if(opts?.timeout!==void 0){this.options.timeout=opts.timeout}this.proxy=typeof proxy===
"string"?new import_url2.URL(proxy):proxy;this.proxyHeaders=opts?.headers??{};debug3("Creating new HttpsProxyAgent insta\
nce: %o",this.proxy.href);if(opts?.negotiate){this.onProxyAuth=createNegotiateAuth()}else if(opts?.onProxyAuth){this.onProxyAuth=
opts.onProxyAuth}const host=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,"");const port=this.proxy.port?parseInt(
this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={ALPNProtocols:["http/1.1"],...opts?omit2(opts,
"headers","onProxyAuth","negotiate"):null,host,port}}async connect(req,opts){const{proxy}=this;if(!opts.host){throw new TypeError(
'No "host" provided')}let socket;if(proxy.protocol==="https:"){debug3("Creating `tls.Socket`: %o",this.connectOpts);socket=
tls2.connect(setServernameFromNonIpHost2(this.connectOpts))}else{debug3("Creating `net.Socket`: %o",this.connectOpts);socket=
net3.connect(this.connectOpts)}const headers=typeof this.proxyHeaders==="function"?this.proxyHeaders():{...this.proxyHeaders};
const host=net3.isIPv6(opts.host)?`[${opts.host}]`:opts.host;let payload=`CONNECT ${host}:${opts.port} HTTP/1.1\r
`;if(proxy.username||proxy.password){const auth=`${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
headers["Proxy-Authorization"]=`Basic ${Buffer.from(auth).toString("base64")}`}headers.Host=`${host}:${opts.port}`;if(!headers["\
Proxy-Connection"]){headers["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close"}for(const name of Object.keys(headers)){
payload+=`${name}: ${headers[name]}\r
`}const proxyResponsePromise=parseProxyResponse(socket);const removeTimeoutListener=destroyOnTimeout(socket);socket.write(
`${payload}\r
`);const{connect:connect5,buffered}=await proxyResponsePromise.finally(removeTimeoutListener);req.emit("proxyConnect",connect5);
this.emit("proxyConnect",connect5,req);req.emit("proxy",{proxy:this.proxy.href,socket});if(connect5.statusCode===200){req.
once("socket",resume);unshiftRemainder(socket,buffered);if(opts.secureEndpoint){debug3("Upgrading socket connection to T\
LS");return moveTimeout(socket,tls2.connect({...omit2(setServernameFromNonIpHost2(opts),"path","port"),socket}))}return socket}
if(connect5.statusCode===407&&this.onProxyAuth){debug3("Got 407 response, invoking onProxyAuth callback");socket.destroy();
const proxyAuthenticate=connect5.headers["proxy-authenticate"]||"";const scheme=Array.isArray(proxyAuthenticate)?proxyAuthenticate[0].
split(/\s/)[0]:proxyAuthenticate.split(/\s/)[0];const authResponse=await this.onProxyAuth({response:connect5,scheme});return this.
_connectWithAuth(req,opts,authResponse.headers)}socket.destroy();const fakeSocket=new net3.Socket({writable:false});fakeSocket.
readable=true;req.once("socket",s=>{debug3("Replaying proxy buffer for failed request");(0,import_assert.default)(s.listenerCount(
"data")>0);s.push(buffered);s.push(null)});return fakeSocket}async _connectWithAuth(req,opts,authHeaders){const{proxy}=this;
let socket;if(proxy.protocol==="https:"){socket=tls2.connect(setServernameFromNonIpHost2(this.connectOpts))}else{socket=
net3.connect(this.connectOpts)}const headers=typeof this.proxyHeaders==="function"?this.proxyHeaders():{...this.proxyHeaders};
const host=net3.isIPv6(opts.host)?`[${opts.host}]`:opts.host;let payload=`CONNECT ${host}:${opts.port} HTTP/1.1\r
`;if(proxy.username||proxy.password){const auth=`${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
headers["Proxy-Authorization"]=`Basic ${Buffer.from(auth).toString("base64")}`}Object.assign(headers,authHeaders);headers.
Host=`${host}:${opts.port}`;if(!headers["Proxy-Connection"]){headers["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"cl\
ose"}for(const name of Object.keys(headers)){payload+=`${name}: ${headers[name]}\r
`}const proxyResponsePromise=parseProxyResponse(socket);const removeTimeoutListener=destroyOnTimeout(socket);socket.write(
`${payload}\r
`);const{connect:connect5,buffered}=await proxyResponsePromise.finally(removeTimeoutListener);req.emit("proxyConnect",connect5);
this.emit("proxyConnect",connect5,req);if(connect5.statusCode===200){req.once("socket",resume);unshiftRemainder(socket,buffered);
if(opts.secureEndpoint){debug3("Upgrading socket connection to TLS");return moveTimeout(socket,tls2.connect({...omit2(setServernameFromNonIpHost2(
opts),"path","port"),socket}))}return socket}socket.destroy();throw new Error(`Proxy authentication failed with status ${connect5.
statusCode} after retry`)}};HttpsProxyAgent.protocols=["http","https"];function unshiftRemainder(socket,buffered){const endOfHeaders=buffered.
indexOf("\r\n\r\n");if(endOfHeaders===-1){return}const remainder=buffered.subarray(endOfHeaders+4);if(remainder.length>0){
socket.unshift(remainder)}}function destroyOnTimeout(socket){function ontimeout(){debug3("Proxy connection timed out");socket.
destroy(new Error("Proxy connection timed out"))}socket.once("timeout",ontimeout);return()=>socket.removeListener("timeo\
ut",ontimeout)}function moveTimeout(socket,tlsSocket){if(socket.timeout){tlsSocket.setTimeout(socket.timeout);socket.setTimeout(
0)}return tlsSocket}function resume(socket){setImmediate(()=>{socket.resume()})}function omit2(obj,...keys){const ret={};
let key;for(key in obj){if(!keys.includes(key)){ret[key]=obj[key]}}return ret}

// node_modules/proxy-from-env/index.js
var DEFAULT_PORTS={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};function parseUrl(urlString){try{return new URL(urlString)}catch{
return null}}function getProxyForUrl(url){var parsedUrl=(typeof url==="string"?parseUrl(url):url)||{};var proto=parsedUrl.
protocol;var hostname3=parsedUrl.host;var port=parsedUrl.port;if(typeof hostname3!=="string"||!hostname3||typeof proto!==
"string"){return""}proto=proto.split(":",1)[0];hostname3=hostname3.replace(/:\d*$/,"");port=parseInt(port)||DEFAULT_PORTS[proto]||
0;if(!shouldProxy(hostname3,port)){return""}var proxy=getEnv(proto+"_proxy")||getEnv("all_proxy");if(proxy&&proxy.indexOf(
"://")===-1){proxy=proto+"://"+proxy}return proxy}function shouldProxy(hostname3,port){var NO_PROXY=getEnv("no_proxy").toLowerCase();
if(!NO_PROXY){return true}if(NO_PROXY==="*"){return false}return NO_PROXY.split(/[,\s]/).every(function(proxy){if(!proxy){
return true}var parsedProxy=proxy.match(/^(.+):(\d+)$/);var parsedProxyHostname=parsedProxy?parsedProxy[1]:proxy;var parsedProxyPort=parsedProxy?
parseInt(parsedProxy[2]):0;if(parsedProxyPort&&parsedProxyPort!==port){return true}if(!/^[.*]/.test(parsedProxyHostname)){
return hostname3!==parsedProxyHostname}if(parsedProxyHostname.charAt(0)==="*"){parsedProxyHostname=parsedProxyHostname.slice(
1)}return!hostname3.endsWith(parsedProxyHostname)})}function getEnv(key){return process.env[key.toLowerCase()]||process.
env[key.toUpperCase()]||""}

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
var import_ndjson = __toESM(require_ndjson(), 1);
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

// src/core/quota.ts
var RECENT_EVERY_MS = 2 * MINUTE_MS;
var PACE_NEEDS = { readings: 3, spanMs: 5 * MINUTE_MS, points: 2 };
var PACE_LASTS_MS = 15 * MINUTE_MS;

// src/core/policy/retry.ts
var FIRST_BACKOFF_MS = 30 * SECOND_MS;
var MAX_BACKOFF_MS = 15 * MINUTE_MS;
var MAX_PERSISTENCE_MS = 6 * HOUR_MS;
var JUST_ANSWERED_MS = 15 * MINUTE_MS;
var REFUSAL_DELAYS_MS = [15, 45, 120].map((seconds) => seconds * SECOND_MS);

// src/core/policy/limit.ts
var MIN_REARM_STEP_MS = 10 * MINUTE_MS;
var PROBE_INTERVAL_MS = 15 * MINUTE_MS;
var QUOTA_INTERVAL_MS = 15 * MINUTE_MS;
var MIN_RESET_MOVE_MS = 2 * SECOND_MS;

// src/core/policy/loose-ends.ts
var LONG_WORK_MS = 10 * MINUTE_MS;

// src/core/policy/turns.ts
var NEXT_TURN_MS = 5 * SECOND_MS;
var BLOCKED_DELAY_MS = 2 * SECOND_MS;
var FRESH_START = {
  chain: INITIAL_STATE.chain,
  resumes: INITIAL_STATE.resumes,
  continuations: void 0,
  refusedContinuations: void 0,
  announceFinish: void 0,
  afterToolEnding: void 0,
  afterEmptyReply: void 0,
  failedTurnIds: void 0,
  reopenAsked: void 0,
  afterCutOff: void 0,
  interrupts: void 0
};

// src/core/policy/deadline.ts
var BACKGROUND_COMMAND_MS = 15 * MINUTE_MS;
var REDELIVER_FOR_MS = 10 * MINUTE_MS;

// src/store/pause.ts
var PausedSchema = object({ pausedAt: pipe(string(), transform(Date.parse), number()) });
var HistorySchema = object({
  version: literal(1),
  ended: array(object({ fromMs: number(), toMs: number() })),
  /** When a mistake in the settings began to pause everything, until it is fixed. */
  settingsPausedAtMs: optional(number())
});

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
  return (await (0, import_node_util.promisify)(import_node_child_process.execFile)(process.execPath, args, { env: helperEnv(), windowsHide: true })).stdout;
};
runListener(systemClock, carryOut).catch(logSenderError);
