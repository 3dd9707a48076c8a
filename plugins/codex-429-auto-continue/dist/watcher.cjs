"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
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

// node_modules/valibot/dist/index.mjs
function getGlobalConfig(s){return!s&&!store$4?DEFAULT_CONFIG:{lang:s?.lang??store$4?.lang,message:s?.message,abortEarly:s?.
abortEarly??store$4?.abortEarly,abortPipeEarly:s?.abortPipeEarly??store$4?.abortPipeEarly}}function getGlobalMessage(s){
return store$3?.get(s)}function getSchemaMessage(s){return store$2?.get(s)}function getSpecificMessage(s,i){return store$1?.
get(s)?.get(i)}function _stringify(s){const i=typeof s;return i==="string"?`"${s}"`:i==="number"||i==="bigint"||i==="boo\
lean"?`${s}`:i==="object"||i==="function"?(s&&Object.getPrototypeOf(s)?.constructor?.name)??"null":i}function _addIssue(s,i,e,n,t){
const r=t&&"input"in t?t.input:e.value,u=t?.expected??s.expects??null,o=t?.received??_stringify(r),l={kind:s.kind,type:s.
type,input:r,expected:u,received:o,message:`Invalid ${i}: ${u?`Expected ${u} but r`:"R"}eceived ${o}`,requirement:s.requirement,
path:t?.path,issues:t?.issues,lang:n.lang,abortEarly:n.abortEarly,abortPipeEarly:n.abortPipeEarly},p=s.kind==="schema",f=t?.
message??s.message??getSpecificMessage(s.reference,l.lang)??(p?getSchemaMessage(l.lang):null)??n.message??getGlobalMessage(
l.lang);f!==void 0&&(l.message=typeof f=="function"?f(l):f),p&&(e.typed=!1),e.issues?e.issues.push(l):e.issues=[l]}function _isSameValueZero(s,i){
return s===i||Number.isNaN(s)&&Number.isNaN(i)}function _isValidObjectKey(s,i){return Object.prototype.hasOwnProperty.call(
s,i)&&i!=="__proto__"&&i!=="prototype"&&i!=="constructor"}function _isValueMatch(s,i){return Number.isNaN(s)&&Number.isNaN(
i)||s<=i&&s>=i}function _joinExpects(s,i){const e=[...new Set(s)];return e.length>1?`(${e.join(` ${i} `)})`:e[0]??"never"}
function _standardSchema(s){return s["~standard"]={version:1,vendor:"valibot",validate:i=>s["~run"]({value:i},getGlobalConfig())},
s}function getDotPath(s){if(s.path){let i="",e="";for(const n of s.path)if(typeof n.key=="string"||typeof n.key=="number")
i+=`${e}${n.key}`,e=".";else return null;return i}return null}function check(s,i){return{kind:"validation",type:"check",
reference:check,async:!1,expects:null,requirement:s,message:i,"~run"(e,n){return e.typed&&!this.requirement(e.value)&&_addIssue(
this,"input",e,n),e}}}function decimal(s){return{kind:"validation",type:"decimal",reference:decimal,async:!1,expects:null,
requirement:DECIMAL_REGEX,message:s,"~run"(i,e){return i.typed&&!this.requirement.test(i.value)&&_addIssue(this,"decimal",
i,e),i}}}function integer(s){return{kind:"validation",type:"integer",reference:integer,async:!1,expects:null,requirement:Number.
isInteger,message:s,"~run"(i,e){return i.typed&&!this.requirement(i.value)&&_addIssue(this,"integer",i,e),i}}}function maxLength(s,i){
return{kind:"validation",type:"max_length",reference:maxLength,async:!1,expects:`<=${s}`,requirement:s,message:i,"~run"(e,n){
return e.typed&&e.value.length>this.requirement&&_addIssue(this,"length",e,n,{received:`${e.value.length}`}),e}}}function maxValue(s,i){
return{kind:"validation",type:"max_value",reference:maxValue,async:!1,expects:`<=${s instanceof Date?s.toJSON():_stringify(
s)}`,requirement:s,message:i,"~run"(e,n){return e.typed&&!(e.value<=this.requirement)&&_addIssue(this,"value",e,n,{received:e.
value instanceof Date?e.value.toJSON():_stringify(e.value)}),e}}}function minValue(s,i){return{kind:"validation",type:"m\
in_value",reference:minValue,async:!1,expects:`>=${s instanceof Date?s.toJSON():_stringify(s)}`,requirement:s,message:i,
"~run"(e,n){return e.typed&&!(e.value>=this.requirement)&&_addIssue(this,"value",e,n,{received:e.value instanceof Date?e.
value.toJSON():_stringify(e.value)}),e}}}function nonEmpty(s){return{kind:"validation",type:"non_empty",reference:nonEmpty,
async:!1,expects:"!0",message:s,"~run"(i,e){return i.typed&&i.value.length===0&&_addIssue(this,"length",i,e,{received:"0"}),
i}}}function notValue(s,i){return{kind:"validation",type:"not_value",reference:notValue,async:!1,expects:s instanceof Date?
`!${s.toJSON()}`:`!${_stringify(s)}`,requirement:s,message:i,"~run"(e,n){return e.typed&&_isValueMatch(this.requirement,
e.value)&&_addIssue(this,"value",e,n,{received:e.value instanceof Date?e.value.toJSON():_stringify(e.value)}),e}}}function parseJson(s,i){
return{kind:"transformation",type:"parse_json",reference:parseJson,config:s,message:i,async:!1,"~run"(e,n){try{e.value=JSON.
parse(e.value,this.config?.reviver)}catch(t){if(t instanceof Error)_addIssue(this,"JSON",e,n,{received:`"${t.message}"`}),
e.typed=!1;else throw t}return e}}}function regex(s,i){return{kind:"validation",type:"regex",reference:regex,async:!1,expects:`${s}`,
requirement:s,message:i,"~run"(e,n){return e.typed&&!this.requirement.test(e.value)&&_addIssue(this,"format",e,n),e}}}function startsWith(s,i){
return{kind:"validation",type:"starts_with",reference:startsWith,async:!1,expects:`"${s}"`,requirement:s,message:i,"~run"(e,n){
return e.typed&&!e.value.startsWith(this.requirement)&&_addIssue(this,"start",e,n,{received:`"${e.value.slice(0,this.requirement.
length)}"`}),e}}}function toLowerCase(){return{kind:"transformation",type:"to_lower_case",reference:toLowerCase,async:!1,
"~run"(s){return s.value=s.value.toLowerCase(),s}}}function transform(s){return{kind:"transformation",type:"transform",reference:transform,
async:!1,operation:s,"~run"(i){return i.value=this.operation(i.value),i}}}function trim(){return{kind:"transformation",type:"\
trim",reference:trim,async:!1,"~run"(s){return s.value=s.value.trim(),s}}}function getFallback(s,i,e){return typeof s.fallback==
"function"?s.fallback(i,e):s.fallback}function fallback(s,i){return _standardSchema({...s,fallback:i,"~run"(e,n){const t=s["\
~run"](e,n);return t.issues?{typed:!0,value:getFallback(this,t,n)}:t}})}function getDefault(s,i,e){return typeof s.default==
"function"?s.default(i,e):s.default}function is(s,i){return!s["~run"]({value:i},ABORT_EARLY_CONFIG).issues}function array(s,i){
return _standardSchema({kind:"schema",type:"array",reference:array,expects:"Array",async:!1,item:s,message:i,"~run"(e,n){
const t=e.value;if(Array.isArray(t)){e.typed=!0,e.value=[];for(let r=0;r<t.length;r++){const u=t[r],o=this.item["~run"](
{value:u},n);if(o.issues){const l={type:"array",origin:"value",input:t,key:r,value:u};for(const p of o.issues)p.path?p.path.
unshift(l):p.path=[l],e.issues?.push(p);if(e.issues||(e.issues=o.issues),n.abortEarly){e.typed=!1;break}}o.typed||(e.typed=
!1),e.value.push(o.value)}}else _addIssue(this,"type",e,n);return e}})}function boolean(s){return _standardSchema({kind:"\
schema",type:"boolean",reference:boolean,expects:"boolean",async:!1,message:s,"~run"(i,e){return typeof i.value=="boolea\
n"?i.typed=!0:_addIssue(this,"type",i,e),i}})}function literal(s,i){return _standardSchema({kind:"schema",type:"literal",
reference:literal,expects:_stringify(s),async:!1,literal:s,message:i,"~run"(e,n){return _isSameValueZero(e.value,this.literal)?
e.typed=!0:_addIssue(this,"type",e,n),e}})}function looseObject(s,i){return _standardSchema({kind:"schema",type:"loose_o\
bject",reference:looseObject,expects:"Object",async:!1,entries:s,message:i,"~run"(e,n){const t=e.value;if(t&&typeof t=="\
object"){e.typed=!0,e.value={};for(const r in this.entries){const u=this.entries[r],o=r in t;if(o||(u.type==="exact_opti\
onal"||u.type==="optional"||u.type==="nullish")&&u.default!==void 0){const l=o?t[r]:getDefault(u),p=u["~run"]({value:l},
n);if(p.issues){const f={type:"object",origin:"value",input:t,key:r,value:l};for(const c of p.issues)c.path?c.path.unshift(
f):c.path=[f],e.issues?.push(c);if(e.issues||(e.issues=p.issues),n.abortEarly){e.typed=!1;break}}p.typed||(e.typed=!1),e.
value[r]=p.value}else if(u.fallback!==void 0)e.value[r]=getFallback(u);else if(u.type!=="exact_optional"&&u.type!=="opti\
onal"&&u.type!=="nullish"&&(_addIssue(this,"key",e,n,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:t,
key:r,value:t[r]}]}),n.abortEarly))break}if(!e.issues||!n.abortEarly)for(const r in t)_isValidObjectKey(t,r)&&!Object.prototype.
hasOwnProperty.call(this.entries,r)&&(e.value[r]=t[r])}else _addIssue(this,"type",e,n);return e}})}function looseTuple(s,i){
return _standardSchema({kind:"schema",type:"loose_tuple",reference:looseTuple,expects:"Array",async:!1,items:s,message:i,
"~run"(e,n){const t=e.value;if(Array.isArray(t)){e.typed=!0,e.value=[];for(let r=0;r<this.items.length;r++){const u=t[r],
o=this.items[r]["~run"]({value:u},n);if(o.issues){const l={type:"array",origin:"value",input:t,key:r,value:u};for(const p of o.
issues)p.path?p.path.unshift(l):p.path=[l],e.issues?.push(p);if(e.issues||(e.issues=o.issues),n.abortEarly){e.typed=!1;break}}
o.typed||(e.typed=!1),e.value.push(o.value)}if(!e.issues||!n.abortEarly)for(let r=this.items.length;r<t.length;r++)e.value.
push(t[r])}else _addIssue(this,"type",e,n);return e}})}function never(s){return _standardSchema({kind:"schema",type:"nev\
er",reference:never,expects:"never",async:!1,message:s,"~run"(i,e){return _addIssue(this,"type",i,e),i}})}function nonOptional(s,i){
return _standardSchema({kind:"schema",type:"non_optional",reference:nonOptional,expects:"!undefined",async:!1,wrapped:s,
message:i,"~run"(e,n){return e.value!==void 0&&(e=this.wrapped["~run"](e,n)),e.value===void 0&&_addIssue(this,"type",e,n),
e}})}function nullable(s,i){return _standardSchema({kind:"schema",type:"nullable",reference:nullable,expects:`(${s.expects}\
 | null)`,async:!1,wrapped:s,default:i,"~run"(e,n){return e.value===null&&(this.default!==void 0&&(e.value=getDefault(this,
e,n)),e.value===null)?(e.typed=!0,e):this.wrapped["~run"](e,n)}})}function nullish(s,i){return _standardSchema({kind:"sc\
hema",type:"nullish",reference:nullish,expects:`(${s.expects} | null | undefined)`,async:!1,wrapped:s,default:i,"~run"(e,n){
return(e.value===null||e.value===void 0)&&(this.default!==void 0&&(e.value=getDefault(this,e,n)),e.value===null||e.value===
void 0)?(e.typed=!0,e):this.wrapped["~run"](e,n)}})}function number(s){return _standardSchema({kind:"schema",type:"numbe\
r",reference:number,expects:"number",async:!1,message:s,"~run"(i,e){return typeof i.value=="number"&&!isNaN(i.value)?i.typed=
!0:_addIssue(this,"type",i,e),i}})}function object(s,i){return _standardSchema({kind:"schema",type:"object",reference:object,
expects:"Object",async:!1,entries:s,message:i,"~run"(e,n){const t=e.value;if(t&&typeof t=="object"){e.typed=!0,e.value={};
for(const r in this.entries){const u=this.entries[r],o=r in t;if(o||(u.type==="exact_optional"||u.type==="optional"||u.type===
"nullish")&&u.default!==void 0){const l=o?t[r]:getDefault(u),p=u["~run"]({value:l},n);if(p.issues){const f={type:"object",
origin:"value",input:t,key:r,value:l};for(const c of p.issues)c.path?c.path.unshift(f):c.path=[f],e.issues?.push(c);if(e.
issues||(e.issues=p.issues),n.abortEarly){e.typed=!1;break}}p.typed||(e.typed=!1),e.value[r]=p.value}else if(u.fallback!==
void 0)e.value[r]=getFallback(u);else if(u.type!=="exact_optional"&&u.type!=="optional"&&u.type!=="nullish"&&(_addIssue(
this,"key",e,n,{input:void 0,expected:`"${r}"`,path:[{type:"object",origin:"key",input:t,key:r,value:t[r]}]}),n.abortEarly))
break}}else _addIssue(this,"type",e,n);return e}})}function objectWithRest(s,i,e){return _standardSchema({kind:"schema",
type:"object_with_rest",reference:objectWithRest,expects:"Object",async:!1,entries:s,rest:i,message:e,"~run"(n,t){const r=n.
value;if(r&&typeof r=="object"){n.typed=!0,n.value={};for(const u in this.entries){const o=this.entries[u],l=u in r;if(l||
(o.type==="exact_optional"||o.type==="optional"||o.type==="nullish")&&o.default!==void 0){const p=l?r[u]:getDefault(o),f=o["\
~run"]({value:p},t);if(f.issues){const c={type:"object",origin:"value",input:r,key:u,value:p};for(const a of f.issues)a.
path?a.path.unshift(c):a.path=[c],n.issues?.push(a);if(n.issues||(n.issues=f.issues),t.abortEarly){n.typed=!1;break}}f.typed||
(n.typed=!1),n.value[u]=f.value}else if(o.fallback!==void 0)n.value[u]=getFallback(o);else if(o.type!=="exact_optional"&&
o.type!=="optional"&&o.type!=="nullish"&&(_addIssue(this,"key",n,t,{input:void 0,expected:`"${u}"`,path:[{type:"object",
origin:"key",input:r,key:u,value:r[u]}]}),t.abortEarly))break}if(!n.issues||!t.abortEarly){for(const u in r)if(_isValidObjectKey(
r,u)&&!Object.prototype.hasOwnProperty.call(this.entries,u)){const o=this.rest["~run"]({value:r[u]},t);if(o.issues){const l={
type:"object",origin:"value",input:r,key:u,value:r[u]};for(const p of o.issues)p.path?p.path.unshift(l):p.path=[l],n.issues?.
push(p);if(n.issues||(n.issues=o.issues),t.abortEarly){n.typed=!1;break}}o.typed||(n.typed=!1),n.value[u]=o.value}}}else
_addIssue(this,"type",n,t);return n}})}function optional(s,i){return _standardSchema({kind:"schema",type:"optional",reference:optional,
expects:`(${s.expects} | undefined)`,async:!1,wrapped:s,default:i,"~run"(e,n){return e.value===void 0&&(this.default!==void 0&&
(e.value=getDefault(this,e,n)),e.value===void 0)?(e.typed=!0,e):this.wrapped["~run"](e,n)}})}function picklist(s,i){return _standardSchema(
{kind:"schema",type:"picklist",reference:picklist,expects:_joinExpects(s.map(_stringify),"|"),async:!1,options:s,message:i,
"~run"(e,n){return this.options.includes(e.value)?e.typed=!0:_addIssue(this,"type",e,n),e}})}function record(s,i,e){return _standardSchema(
{kind:"schema",type:"record",reference:record,expects:"Object",async:!1,key:s,value:i,message:e,"~run"(n,t){const r=n.value;
if(r&&typeof r=="object"){n.typed=!0,n.value={};for(const u in r)if(_isValidObjectKey(r,u)){const o=r[u],l=this.key["~ru\
n"]({value:u},t);if(l.issues){const f={type:"object",origin:"key",input:r,key:u,value:o};for(const c of l.issues)c.path=
[f],n.issues?.push(c);if(n.issues||(n.issues=l.issues),t.abortEarly){n.typed=!1;break}}const p=this.value["~run"]({value:o},
t);if(p.issues){const f={type:"object",origin:"value",input:r,key:u,value:o};for(const c of p.issues)c.path?c.path.unshift(
f):c.path=[f],n.issues?.push(c);if(n.issues||(n.issues=p.issues),t.abortEarly){n.typed=!1;break}}(!l.typed||!p.typed)&&(n.
typed=!1),l.typed&&(n.value[l.value]=p.value)}}else _addIssue(this,"type",n,t);return n}})}function string(s){return _standardSchema(
{kind:"schema",type:"string",reference:string,expects:"string",async:!1,message:s,"~run"(i,e){return typeof i.value=="st\
ring"?i.typed=!0:_addIssue(this,"type",i,e),i}})}function tupleWithRest(s,i,e){return _standardSchema({kind:"schema",type:"\
tuple_with_rest",reference:tupleWithRest,expects:"Array",async:!1,items:s,rest:i,message:e,"~run"(n,t){const r=n.value;if(Array.
isArray(r)){n.typed=!0,n.value=[];for(let u=0;u<this.items.length;u++){const o=r[u],l=this.items[u]["~run"]({value:o},t);
if(l.issues){const p={type:"array",origin:"value",input:r,key:u,value:o};for(const f of l.issues)f.path?f.path.unshift(p):
f.path=[p],n.issues?.push(f);if(n.issues||(n.issues=l.issues),t.abortEarly){n.typed=!1;break}}l.typed||(n.typed=!1),n.value.
push(l.value)}if(!n.issues||!t.abortEarly)for(let u=this.items.length;u<r.length;u++){const o=r[u],l=this.rest["~run"]({
value:o},t);if(l.issues){const p={type:"array",origin:"value",input:r,key:u,value:o};for(const f of l.issues)f.path?f.path.
unshift(p):f.path=[p],n.issues?.push(f);if(n.issues||(n.issues=l.issues),t.abortEarly){n.typed=!1;break}}l.typed||(n.typed=
!1),n.value.push(l.value)}}else _addIssue(this,"type",n,t);return n}})}function _subIssues(s){let i;if(s)for(const e of s)
if(i)for(const n of e.issues)i.push(n);else i=e.issues;return i}function union(s,i){return _standardSchema({kind:"schema",
type:"union",reference:union,expects:_joinExpects(s.map(e=>e.expects),"|"),async:!1,options:s,message:i,"~run"(e,n){let t,
r,u;for(const o of this.options){const l=o["~run"]({value:e.value},n);if(l.typed)if(l.issues)r?r.push(l):r=[l];else{t=l;
break}else u?u.push(l):u=[l]}if(t)return t;if(r){if(r.length===1)return r[0];_addIssue(this,"type",e,n,{issues:_subIssues(
r)}),e.typed=!0}else{if(u?.length===1)return u[0];_addIssue(this,"type",e,n,{issues:_subIssues(u)})}return e}})}function unknown(){
return _standardSchema({kind:"schema",type:"unknown",reference:unknown,expects:"unknown",async:!1,"~run"(s){return s.typed=
!0,s}})}function variant(s,i,e){return _standardSchema({kind:"schema",type:"variant",reference:variant,expects:"Object",
async:!1,key:s,options:i,message:e,"~run"(n,t){const r=n.value;if(r&&typeof r=="object"){let u,o=0,l=this.key,p=[];const f=(c,a)=>{
for(const h of c.options){if(h.type==="variant")f(h,new Set(a).add(h.key));else{let b=!0,v=0;for(const y of a){const m=h.
entries[y];if(y in r?m["~run"]({typed:!1,value:r[y]},ABORT_EARLY_CONFIG).issues:m.type!=="exact_optional"&&m.type!=="opt\
ional"&&m.type!=="nullish"){b=!1,l!==y&&(o<v||o===v&&y in r&&!(l in r))&&(o=v,l=y,p=[]),l===y&&p.push(h.entries[y].expects);
break}v++}if(b){const y=h["~run"]({value:r},t);(!u||!u.typed&&y.typed)&&(u=y)}}if(u&&!u.issues)break}};if(f(this,new Set(
[this.key])),u)return u;_addIssue(this,"type",n,t,{input:r[l],expected:_joinExpects(p,"|"),path:[{type:"object",origin:"\
value",input:r,key:l,value:r[l]}]})}else _addIssue(this,"type",n,t);return n}})}function parse(s,i,e){const n=s["~run"](
{value:i},getGlobalConfig(e));if(n.issues)throw new ValiError(n.issues);return n.value}function pipe(...s){return _standardSchema(
{...s[0],pipe:s,"~run"(i,e){for(const n of s)if(n.kind!=="metadata"){if(i.issues&&(n.kind==="schema"||n.kind==="transfor\
mation")){i.typed=!1;break}(!i.issues||!e.abortEarly&&!e.abortPipeEarly)&&(i=n["~run"](i,e))}return i}})}function safeParse(s,i,e){
const n=s["~run"]({value:i},getGlobalConfig(e));return{typed:n.typed,success:!n.issues,output:n.value,issues:n.issues}}var store$4,
DEFAULT_CONFIG,store$3,store$2,store$1,ValiError,DECIMAL_REGEX,EMOJI_REGEX,ABORT_EARLY_CONFIG,init_dist=__esm({"node_mod\
ules/valibot/dist/index.mjs"(){DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0},ValiError=
class extends Error{constructor(s){super(s[0].message),this.name="ValiError",this.issues=s}},DECIMAL_REGEX=/^[+-]?(?:\d*\.)?\d+$/u,
EMOJI_REGEX=new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E\
007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{\
1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(\
?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u"),ABORT_EARLY_CONFIG={abortEarly:!0}}});

// src/runtime/clock.ts
var systemClock, ChangeWaiter;
var init_clock = __esm({
  "src/runtime/clock.ts"() {
    systemClock = {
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
    ChangeWaiter = class {
      #clock;
      #changed = new AbortController();
      constructor(clock) {
        this.#clock = clock;
      }
      /** Ends the current sleep, or the next one if there is none. */
      wake = () => this.#changed.abort();
      /** Sleeps for the duration. Returns true if `wake` ended the sleep, and false if the time ran out. */
      async sleep(durationMs) {
        const { signal } = this.#changed;
        await this.#clock.sleep(durationMs, signal);
        if (signal.aborted) this.#changed = new AbortController();
        return signal.aborted;
      }
    };
  }
});

// src/core/failure.ts
var FALSE_ENDINGS, PERSON_CAUSES;
var init_failure = __esm({
  "src/core/failure.ts"() {
    FALSE_ENDINGS = ["error-as-reply", "tool-call-as-text", "subagent-died"];
    PERSON_CAUSES = [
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
  }
});

// src/core/time.ts
var SECOND_MS, MINUTE_MS, HOUR_MS, DAY_MS;
var init_time = __esm({
  "src/core/time.ts"() {
    SECOND_MS = 1e3;
    MINUTE_MS = 60 * SECOND_MS;
    HOUR_MS = 60 * MINUTE_MS;
    DAY_MS = 24 * HOUR_MS;
  }
});

// src/core/policy/state.ts
function pendingWait({ phase }) {
  return phase.type === "waiting" || phase.type === "sending" ? phase.wait : null;
}
function activeLimitWait({ phase }) {
  return phase.type === "waiting" && phase.wait.type === "limit" && !phase.wait.released ? phase.wait : null;
}
function isRevivable({ phase, failure, lastFailedTurnId }) {
  if (lastFailedTurnId === null) return false;
  if (phase.type === "stopped") return phase.reason !== "review-failed" && phase.reason !== "compact-failed";
  return phase.type === "idle" && failure !== void 0;
}
function goesAheadOfQueue(wait, paused) {
  if (wait?.type !== "limit" || !wait.released || wait.holdOnly || isHeldByPause(wait, paused)) return false;
  return wait.forced || wait.probe !== void 0 || wait.stoppedAtMs !== wait.failedAtMs;
}
function agentDueAtMs({ agentDueAtMs: atMs, dueAtMs }, nowMs) {
  return atMs !== void 0 && atMs < dueAtMs && nowMs < atMs + MINUTE_MS ? atMs : null;
}
var REOPEN_OBSTACLES, REASONS, DIALOG_KINDS, time, waitEntries, ResetSchema, RetryWaitSchema, LimitWaitSchema, WaitSchema, StallSchema, StepsSchema, LooseEndSchema, TOOL_KINDS, ToolWaitSchema, PolicyStateSchema, INITIAL_STATE, openSteps, isHoldOnly, isHeldByPause;
var init_state = __esm({
  "src/core/policy/state.ts"() {
    init_dist();
    init_failure();
    init_time();
    REOPEN_OBSTACLES = [
      "reopen-unknown",
      "reopen-changed",
      "reopen-variable",
      "reopen-folder",
      "reopen-failed"
    ];
    REASONS = [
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
    DIALOG_KINDS = ["permission", "question", "menu"];
    time = pipe(number(), minValue(-8e15), maxValue(8e15));
    waitEntries = {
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
    ResetSchema = object({
      atMs: time,
      window: nullable(picklist(["5-hour", "weekly"])),
      source: picklist(["meter", "message", "quota", "estimate"])
    });
    RetryWaitSchema = object({
      type: literal("retry"),
      ...waitEntries,
      transient: boolean(),
      /** The user's own rule asked for this retry, so it needs no persistent mode. */
      anyMode: optional(boolean())
    });
    LimitWaitSchema = object({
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
    WaitSchema = variant("type", [RetryWaitSchema, LimitWaitSchema]);
    StallSchema = object({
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
    StepsSchema = object({ done: number(), total: number() });
    LooseEndSchema = object({
      asks: optional(boolean()),
      steps: optional(StepsSchema),
      /** The turn ended in overnight mode, and the user has not dismissed the task since. */
      needsUser: optional(boolean()),
      /** The user has been notified. */
      told: optional(boolean())
    });
    TOOL_KINDS = ["command", "subagent", "mcp", "tool"];
    ToolWaitSchema = object({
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
    PolicyStateSchema = object({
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
    INITIAL_STATE = {
      phase: { type: "idle" },
      turn: null,
      lastFailedTurnId: null,
      chain: { attempts: 0, total: 0, startedAtMs: null, lastSentAtMs: null },
      resumes: { count: 0, lastDeadlineMs: null, wentEarly: false }
    };
    openSteps = (steps) => steps && steps.done < steps.total ? steps : void 0;
    isHoldOnly = (wait) => wait?.type === "limit" && !!wait.holdOnly;
    isHeldByPause = (wait, paused) => paused && !wait.forced;
  }
});

// src/core/policy/context.ts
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
function reopenStatus(state, { settings, reopening }) {
  const wait = pendingWait(state);
  const cancelled = isHoldOnly(wait);
  if (!reopening || cancelled) return void 0;
  return wait?.notReopened ?? (settings.resumeClosed || state.reopenAsked ? reopening : void 0);
}
function reopenObstacle(state, context) {
  const reopening = reopenStatus(state, context);
  return reopening === "possible" ? void 0 : reopening;
}
var NotReopened, reopens;
var init_context = __esm({
  "src/core/policy/context.ts"() {
    init_state();
    NotReopened = class extends Error {
      reason;
      constructor(reason, detail) {
        super(detail);
        this.reason = reason;
      }
    };
    reopens = (state, context) => reopenStatus(state, context) === "possible";
  }
});

// src/core/fields.ts
var fieldsOf;
var init_fields = __esm({
  "src/core/fields.ts"() {
    fieldsOf = (value) => typeof value === "object" && value ? value : {};
  }
});

// src/core/quota.ts
function windowName(minutes) {
  if (minutes === 300 || minutes === 299) return "5-hour";
  if (minutes === 10080 || minutes === 10079) return "weekly";
  return null;
}
function blockingReset(windows, afterMs, source) {
  let latest = null;
  for (const { usedPercent, minutes, resetsAtMs } of windows) {
    if (usedPercent < 100 || resetsAtMs === null || resetsAtMs <= (latest?.atMs ?? afterMs)) continue;
    latest = { atMs: resetsAtMs, window: windowName(minutes), source };
  }
  return latest;
}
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
  const { version: version3, triedAtMs, reading, recent, server } = fieldsOf(json);
  if (version3 !== 1 || typeof triedAtMs !== "number") return null;
  const [meter, { allowed, resetCredits }] = [meterOf(reading), fieldsOf(reading)];
  return {
    version: version3,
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
function withReading(stored, reading, server) {
  const { atMs, windows } = reading;
  const recent = (stored?.recent ?? []).filter((each) => each.atMs <= atMs && atMs - each.atMs <= RECENT_MS);
  if (atMs - (recent.at(-1)?.atMs ?? 0) >= RECENT_EVERY_MS) recent.push({ atMs, windows });
  return { version: 1, triedAtMs: atMs, reading, recent, server };
}
var RECENT_MS, RECENT_EVERY_MS, PACE_NEEDS, PACE_LASTS_MS, numberOf, newestOf;
var init_quota = __esm({
  "src/core/quota.ts"() {
    init_fields();
    init_time();
    RECENT_MS = HOUR_MS;
    RECENT_EVERY_MS = 2 * MINUTE_MS;
    PACE_NEEDS = { readings: 3, spanMs: 5 * MINUTE_MS, points: 2 };
    PACE_LASTS_MS = 15 * MINUTE_MS;
    numberOf = (value) => typeof value === "number" && Math.abs(value) < 1e14 ? value : null;
    newestOf = (readings) => readings.flatMap((reading) => reading?.windows.length ? [reading] : []).sort((a, b) => b.atMs - a.atMs)[0] ?? null;
  }
});

// src/core/policy/outcomes.ts
function arm(state, wait, event) {
  const details = wait.type === "limit" ? { resetsAt: new Date(wait.reset.atMs).toISOString(), window: wait.reset.window, source: wait.reset.source } : { attempt: state.chain.attempts + 1 };
  const agentsMs = event === "released" ? void 0 : wait.agentDueAtMs;
  const dueAt = new Date(Math.min(wait.dueAtMs, agentsMs ?? wait.dueAtMs)).toISOString();
  return {
    state: { ...state, phase: { type: "waiting", wait } },
    effects: [log({ event, kind: wait.type, turnId: wait.turnId, dueAt, ...details })]
  };
}
function stop(state, reason, nowMs, event = "stopped") {
  return {
    state: { ...state, phase: { type: "stopped", reason, atMs: nowMs } },
    effects: [log({ event, reason, turnId: state.lastFailedTurnId }), notify({ type: "stopped", reason })]
  };
}
function cancel(state, reason, nowMs) {
  const wait = pendingWait(state);
  const wanted = wait && !isHoldOnly(wait);
  if (wanted && STOP_REASONS.includes(reason)) return stop(state, reason, nowMs, "cancelled");
  const movedOn = MOVED_ON_REASONS.includes(reason);
  if (!wait && !movedOn) return noEffects(state);
  const remembered = movedOn ? { failure: void 0, cancelledWait: void 0, looseEnd: void 0, toolWait: void 0 } : { failure: state.failure && { ...state.failure, endedBy: wanted ? reason : "cancelled" } };
  return {
    state: { ...state, ...remembered, phase: { type: "idle" } },
    effects: wanted ? [log({ event: "cancelled", reason, turnId: wait.turnId })] : []
  };
}
var LONG_WAIT_MS, log, notify, noEffects, isLongWait, STOP_REASONS, MOVED_ON_REASONS, skip, withEffects;
var init_outcomes = __esm({
  "src/core/policy/outcomes.ts"() {
    init_time();
    init_state();
    LONG_WAIT_MS = MINUTE_MS;
    log = (entry) => ({ type: "log", entry });
    notify = (notice) => ({ type: "notify", notice });
    noEffects = (state) => ({ state, effects: [] });
    isLongWait = (wait) => wait.type === "limit" || wait.dueAtMs - wait.failedAtMs >= LONG_WAIT_MS;
    STOP_REASONS = ["session-ended", "host-gone", "model-changed", "plugin-off"];
    MOVED_ON_REASONS = ["user-message", "newer-turn", "edited", "archived"];
    skip = (state, reason, nowMs) => stop(state, reason, nowMs, "skipped");
    withEffects = ({ state, effects }, ...more) => ({
      state,
      effects: [...effects, ...more]
    });
  }
});

// src/core/policy/retry.ts
function retryRuledOut({ transient: transient2, anyMode }, settings) {
  if (settings["retry.maxAttempts"] === 0) return "retry-off";
  return transient2 && !anyMode && !isPersistent(settings) ? "not-429" : null;
}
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
  const ruledOut = retryRuledOut(kind, settings);
  if (ruledOut) return skip(before, ruledOut, nowMs);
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
  const announced = isLongWait(wait) && (backoffs < 0 || backoffs === 2);
  return announced ? withEffects(armed, notify({ type: "armed", wait })) : armed;
}
function armAfterRefusal(before, turn, { settings, nowMs }) {
  const { answered } = before;
  if (!answered || answered.refusals === 0 && turn.failedAtMs - answered.atMs > JUST_ANSWERED_MS)
    return skip(before, "permanent", nowMs);
  const pauseMs = REFUSAL_DELAYS_MS[answered.refusals];
  if (pauseMs === void 0) return stop(before, "permanent", nowMs);
  const ruledOut = retryRuledOut({ transient: true }, settings);
  if (ruledOut) return skip(before, ruledOut === "not-429" ? "sudden-refusal" : ruledOut, nowMs);
  const state = { ...before, answered: { ...answered, refusals: answered.refusals + 1 } };
  const dueAtMs = turn.failedAtMs + Math.max(pauseMs, settings["retry.delaySeconds"] * SECOND_MS);
  return arm(state, { type: "retry", ...turn, dueAtMs, forced: false, transient: true }, "armed");
}
var FIRST_BACKOFF_MS, MAX_BACKOFF_MS, MAX_PERSISTENCE_MS, MAX_CHAIN_TOTAL, isPersistent, retryGraceMs, JUST_ANSWERED_MS, REFUSAL_DELAYS_MS, answeredAt;
var init_retry = __esm({
  "src/core/policy/retry.ts"() {
    init_time();
    init_context();
    init_outcomes();
    init_state();
    FIRST_BACKOFF_MS = 30 * SECOND_MS;
    MAX_BACKOFF_MS = 15 * MINUTE_MS;
    MAX_PERSISTENCE_MS = 6 * HOUR_MS;
    MAX_CHAIN_TOTAL = 200;
    isPersistent = (settings) => settings["retry.mode"] === "persistent";
    retryGraceMs = (settings) => isPersistent(settings) ? MAX_PERSISTENCE_MS : 15 * MINUTE_MS;
    JUST_ANSWERED_MS = 15 * MINUTE_MS;
    REFUSAL_DELAYS_MS = [15, 45, 120].map((seconds) => seconds * SECOND_MS);
    answeredAt = (atMs) => ({ answered: { atMs, refusals: 0 } });
  }
});

// src/core/policy/limit.ts
function limitDeadlineMs({ reset, openAtMs, failedAtMs }, settings) {
  const marginMs = reset.source === "estimate" ? 0 : settings["limit.marginSeconds"] * SECOND_MS;
  const deadlineMs2 = Math.min(reset.atMs + marginMs, openAtMs ?? Number.POSITIVE_INFINITY);
  return Math.round(Math.max(deadlineMs2, failedAtMs + SECOND_MS));
}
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
function waitAfterReading(state, wait, reading, reset) {
  const read = { ...wait, resetCredits: reading.resetCredits };
  if (reading.allowed === true && !reset) return { ...read, openAtMs: wait.openAtMs ?? openAt(state, wait, reading) };
  const sawBlocked = wait.sawBlocked || reading.allowed === false;
  const moved = reset && (reset.atMs > wait.reset.atMs + MIN_RESET_MOVE_MS || wait.reset.source === "estimate");
  return moved ? { ...read, sawBlocked, reset, openAtMs: null, probe: void 0 } : { ...read, sawBlocked };
}
function shouldAnnounce(state, before, wait) {
  if (wait.holdOnly || Math.abs(wait.reset.atMs - (state.announcedResetAtMs ?? 0)) < SETTLE_MS) return false;
  if (before.quotaReadAtMs === null) return !wait.probe || state.announcedResetAtMs === void 0;
  return wait.dueAtMs > before.dueAtMs && wait.reset.source !== "estimate";
}
function applyQuota(state, reading, reset, { settings, nowMs }) {
  const before = activeLimitWait(state);
  if (!before || before.forced) return noEffects(state);
  const read = reading && reading.atMs >= before.failedAtMs ? waitAfterReading(state, before, reading, reset) : before;
  if (!read.requested && isTooFar(read.reset, read.failedAtMs, settings)) return stop(state, "reset-too-far", nowMs);
  const wait = { ...read, quotaReadAtMs: nowMs, dueAtMs: limitDeadlineMs(read, settings) };
  const decision = wait.dueAtMs === before.dueAtMs ? noEffects({ ...state, phase: { type: "waiting", wait } }) : arm(state, wait, "moved");
  if (!shouldAnnounce(state, before, wait)) return decision;
  const told = { ...decision, state: { ...decision.state, announcedResetAtMs: wait.reset.atMs } };
  return withEffects(told, notify({ type: "armed", wait }));
}
function nextQuotaReadAtMs(state) {
  const wait = activeLimitWait(state);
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
var LIMIT_GRACE_MS, MIN_REARM_STEP_MS, SETTLE_MS, PROBE_INTERVAL_MS, QUOTA_INTERVAL_MS, MIN_RESET_MOVE_MS, isTooFar;
var init_limit = __esm({
  "src/core/policy/limit.ts"() {
    init_quota();
    init_time();
    init_context();
    init_outcomes();
    init_retry();
    init_state();
    LIMIT_GRACE_MS = DAY_MS;
    MIN_REARM_STEP_MS = 10 * MINUTE_MS;
    SETTLE_MS = MINUTE_MS;
    PROBE_INTERVAL_MS = 15 * MINUTE_MS;
    QUOTA_INTERVAL_MS = 15 * MINUTE_MS;
    MIN_RESET_MOVE_MS = 2 * SECOND_MS;
    isTooFar = (reset, failedAtMs, settings) => reset.atMs - failedAtMs > settings["limit.maxWaitHours"] * HOUR_MS;
  }
});

// src/core/policy/loose-ends.ts
function planEvent(statuses) {
  const done = statuses.filter((status) => status === "completed").length;
  const open2 = statuses.filter((status) => ["pending", "in_progress", "blocked"].includes(status)).length;
  return { type: "plan", steps: { done, total: done + open2 } };
}
function workAtTurnStart(state, by, nowMs) {
  const { turn, steps, toolWait, finishedAtMs = nowMs, workingSinceMs = nowMs } = state;
  const wait = pendingWait(state);
  const isPrompt = !turn?.by && (by === "user" || by === "queue" && !wait);
  const wasQuiet = !toolWait && nowMs - quietSinceMs(state, finishedAtMs) > MINUTE_MS;
  const hadRested = wait?.forced && !wait.blocked || wasQuiet;
  return {
    steps: isPrompt ? void 0 : steps,
    toldLooseEnd: by === "host" ? state.toldLooseEnd : void 0,
    workingSinceMs: isPrompt || hadRested ? nowMs : workingSinceMs
  };
}
function withLooseEnd(before, asks, atMs, settings) {
  const state = withLongWork(before, atMs, settings);
  const steps = openSteps(state.steps);
  if (!asks && !steps) return state;
  const isNews = atMs > (state.workingSinceMs ?? atMs) - MINUTE_MS;
  const needsUser = isNews && isOvernight(settings) || void 0;
  const last = state.toldLooseEnd;
  const told = last && last.asks === asks && last.steps?.done === steps?.done || void 0;
  return { ...state, looseEnd: { asks, steps, needsUser, told } };
}
function announceEnd(state) {
  const looseEnd = state.looseEnd && { ...state.looseEnd, told: true };
  return {
    state: { ...state, looseEnd, toldLooseEnd: looseEnd, announceFinish: void 0, workingSinceMs: void 0 },
    effects: [notify({ type: looseEnd ? "unfinished" : "finished" })]
  };
}
function toolAwaited(stored, { wait }, limitMs, { nowMs, settings }) {
  const backgroundEnded = stored.toolWait?.background && stored.toolWait.on !== wait?.on;
  const before = backgroundEnded ? { ...stored, backgroundEndedAtMs: nowMs } : stored;
  const isLate = (sinceMs2 = nowMs) => nowMs - sinceMs2 >= limitMs;
  const atWork = before.turn?.by ? !before.turn.awaitsApproval : wait?.background && before.finishedAtMs !== void 0;
  if (!wait || !atWork || !(wait.background || isLate(wait.sinceMs)))
    return noEffects(before.toolWait ? { ...before, toolWait: void 0 } : before);
  const { on, sinceMs, background } = wait;
  const silent = isLate(wait.silentSinceMs) || void 0;
  const needsUser = isOvernight(settings) && (silent || on === "mcp") || void 0;
  const state = background ? withLongWork(before, nowMs, settings) : before;
  const isNews = needsUser && !before.toolWait?.needsUser;
  return {
    state: { ...state, toolWait: { on, sinceMs, background, silent, needsUser } },
    effects: isNews ? [log({ event: "tool-stalled", kind: on }), notify({ type: "stalled" })] : []
  };
}
var LONG_WORK_MS, isOvernight, quietSinceMs, withLongWork, owesEndNotice;
var init_loose_ends = __esm({
  "src/core/policy/loose-ends.ts"() {
    init_time();
    init_outcomes();
    init_retry();
    init_state();
    LONG_WORK_MS = 10 * MINUTE_MS;
    isOvernight = (settings) => isPersistent(settings) && settings.keepAwake;
    quietSinceMs = ({ backgroundEndedAtMs = 0 }, finishedAtMs) => Math.max(finishedAtMs, backgroundEndedAtMs);
    withLongWork = (state, atMs, settings) => isOvernight(settings) && atMs - (state.workingSinceMs ?? atMs) > LONG_WORK_MS ? { ...state, announceFinish: true } : state;
    owesEndNotice = ({ announceFinish, looseEnd }) => !!announceFinish || !!looseEnd?.needsUser && !looseEnd.told;
  }
});

// src/core/policy/turns.ts
function resumed(before, wait, nowMs) {
  const stoppedAtMs = Math.min(wait.stoppedAtMs, before.chain.startedAtMs ?? nowMs);
  const userRetry = wait.forced && !wait.blocked;
  const long = !wait.forced && (wait.type === "limit" || nowMs - stoppedAtMs >= LONG_WAIT_MS);
  const state = {
    ...before,
    phase: INITIAL_STATE.phase,
    turn: { by: "us", ...userRetry ? { forced: true } : { automatic: true } },
    failure: void 0,
    continuations: (before.continuations ?? 0) + 1,
    announceFinish: before.announceFinish || long || void 0,
    afterEmptyReply: before.failure?.empty ?? before.afterEmptyReply
  };
  const entry = { event: "resumed", kind: wait.type, turnId: wait.turnId, forced: userRetry || void 0 };
  const decision = { state, effects: [log(entry)] };
  const news = !wait.forced && (wait.type === "limit" ? !wait.probe : isLongWait(wait) && state.chain.attempts <= 1);
  return news ? withEffects(decision, notify({ type: "resumed" })) : decision;
}
function workAfter({ work, finishedAtMs }, by, nowMs) {
  if (work && by !== "user") return { ...work, idleMs: work.idleMs + Math.max(0, nowMs - (finishedAtMs ?? nowMs)) };
  return by === "us" ? void 0 : { sinceMs: nowMs, idleMs: 0 };
}
function turnStarted(before, { by, byRun }, { nowMs }) {
  if (before.turn?.cancelled && by !== "user") return noEffects(before);
  const fresh = by === "user" ? FRESH_START : by === "queue" && { chain: INITIAL_STATE.chain };
  const work = workAtTurnStart(before, by, nowMs);
  const state = {
    ...before,
    ...fresh,
    ...work,
    work: workAfter(before, by, nowMs),
    turn: { by },
    finishedAtMs: void 0,
    interrupting: void 0
  };
  const { phase } = state;
  if (by === "us" && phase.type === "sending") return resumed(state, phase.wait, nowMs);
  const started = log({ event: by === "queue" ? "queued-turn" : byRun ? "user-run" : "user-turn" });
  if (by === "queue" && phase.type === "waiting" && phase.wait.type === "limit")
    return withEffects(noEffects(state), started);
  const decision = cancel(state, by === "user" && !byRun ? "user-message" : "newer-turn", nowMs);
  const followsUs = fresh && !pendingWait(before) && (before.failure || before.continuations);
  return followsUs ? withEffects(decision, started) : decision;
}
function turnProgressed(before, { settings, nowMs }) {
  const { turn, chain, resumes } = before;
  const { stall: _, forced: __, automatic: ___, ...goingOn } = turn ?? { by: null };
  return noEffects({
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
function turnSucceeded(before, event, { nowMs, settings }) {
  const { atMs = nowMs, final, asks } = event;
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
    const ended = withLooseEnd(finished.state, asks, atMs, settings);
    return withEffects(final && owesEndNotice(ended) ? announceEnd(ended) : noEffects(ended), ...finished.effects);
  }
  const dueAtMs = nowMs + NEXT_TURN_MS;
  const goingOn = { ...state, failure: void 0, finishedAtMs: phase.wait.holdOnly ? atMs : void 0 };
  if (!phase.wait.released) return release(goingOn, phase.wait, dueAtMs, settings);
  return noEffects({ ...goingOn, phase: { type: "waiting", wait: { ...phase.wait, dueAtMs } } });
}
function turnUnanswered(before, { nowMs }) {
  const state = { ...before, turn: null };
  const { phase } = state;
  if (phase.type !== "waiting" || activeLimitWait(state)) return noEffects(state);
  return noEffects({ ...state, phase: { type: "waiting", wait: { ...phase.wait, dueAtMs: nowMs + NEXT_TURN_MS } } });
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
    case "empty-reply": {
      const isRepeated = state.afterEmptyReply || failure.afterTool && state.afterToolEnding;
      if (!isPersistent(settings) || isRepeated) return skip(state, "empty-reply", nowMs);
      const afterToolEnding = state.afterToolEnding || failure.afterTool;
      return armRetry(
        { ...state, afterToolEnding },
        turn,
        { type: "transient", cause: failure.type, waitHintMs: null },
        context
      );
    }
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
function countsAfterFailure({ turn, continuations = 0, refusedContinuations = 0 }) {
  if (turn?.forced) return { continuations: Math.max(0, continuations - 1) };
  return turn?.automatic ? { refusedContinuations: refusedContinuations + 1 } : {};
}
function turnFailed(before, event, context) {
  const { turnId, atMs, failure } = event;
  if (turnId === before.lastFailedTurnId) return noEffects(before);
  const earlier = pendingWait(before);
  const replaced = cancel(withFailedTurn(before, turnId), "newer-turn", context.nowMs);
  const kind = failure.type === "usage-limit" ? { reset: failure.reset } : failure.type === "empty-reply" && { empty: true };
  const cause = "cause" in failure ? failure.cause : failure.type;
  const failed = { ...replaced.state, ...countsAfterFailure(before), failure: { atMs, cause, ...kind } };
  let decision = armFor(failed, event, earlier?.stoppedAtMs ?? atMs, context);
  const limit = (event.holdOnly || isHoldOnly(earlier)) && activeLimitWait(decision.state);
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
  if (!before.turn?.by || pendingWait(before)) return noEffects(state);
  const failure = { atMs: nowMs, cause: "cut-off" };
  const turn = { turnId: `cut-off-${nowMs}`, failedAtMs: nowMs, stoppedAtMs: seenAtMs };
  const failed = { ...withFailedTurn(state, turn.turnId), failure };
  if (!reopens(failed, context) || failed.afterCutOff || unpausedMs(seenAtMs, nowMs, context.pauses) > LIMIT_GRACE_MS)
    return stop(failed, "cut-off", nowMs);
  const wait = { type: "retry", ...turn, dueAtMs: nowMs, forced: false, transient: true, anyMode: true };
  const seen = log({ event: "failed", turnId: turn.turnId, kind: "transient", cause: failure.cause });
  const armed = arm({ ...failed, afterCutOff: true }, wait, "armed");
  return { ...armed, effects: [seen, ...armed.effects] };
}
function approvalChanged(state, pending, nowMs) {
  const { turn } = state;
  if (!turn || pending === !!turn.awaitsApproval) return noEffects(state);
  const { awaitsApproval: _, approvalNoticeAtMs: __, ...answered } = turn;
  if (!pending) return noEffects({ ...state, turn: answered });
  const asking = { ...state, turn: { ...turn, awaitsApproval: true, approvalNoticeAtMs: nowMs + AWAY_MS } };
  return withEffects(state.continuations ? announceApproval(asking) : noEffects(asking), log({ event: "approval" }));
}
var NEXT_TURN_MS, BLOCKED_DELAY_MS, KEPT_TURN_IDS, FRESH_START, withFailedTurn, AWAY_MS, announceApproval;
var init_turns = __esm({
  "src/core/policy/turns.ts"() {
    init_time();
    init_context();
    init_limit();
    init_loose_ends();
    init_outcomes();
    init_retry();
    init_state();
    NEXT_TURN_MS = 5 * SECOND_MS;
    BLOCKED_DELAY_MS = 2 * SECOND_MS;
    KEPT_TURN_IDS = 8;
    FRESH_START = {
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
    withFailedTurn = (state, turnId) => ({
      ...state,
      lastFailedTurnId: turnId,
      failedTurnIds: [...state.failedTurnIds ?? [], turnId].slice(-KEPT_TURN_IDS),
      finishedAtMs: void 0
    });
    AWAY_MS = MINUTE_MS;
    announceApproval = (state) => ({
      state: { ...state, turn: state.turn && { ...state.turn, approvalNoticeAtMs: void 0 } },
      effects: [notify({ type: "approval" })]
    });
  }
});

// src/core/policy/deadline.ts
function isOverdue(wait, nowMs, settings, pauses) {
  const lateMs = unpausedMs(wait.dueAtMs, nowMs, wait.forced ? [] : pauses);
  return lateMs > (wait.type === "limit" ? LIMIT_GRACE_MS : retryGraceMs(settings));
}
function deadlineMs(wait, settings) {
  return wait.type === "limit" && !wait.released && !wait.forced ? limitDeadlineMs(wait, settings) : wait.dueAtMs;
}
function waitRuledOut(wait, settings) {
  if (wait.forced) return null;
  if (wait.type === "retry") return retryRuledOut(wait, settings);
  if (wait.requested) return null;
  if (wait.probe === "persistent" && !isPersistent(settings)) return "no-reset";
  return settings["limit.resume"] && settings["limit.maxResumes"] > 0 ? null : "resume-off";
}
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
function finishNoticeAtMs(state) {
  const { finishedAtMs, turn, looseEnd, toolWait } = state;
  if (!owesEndNotice(state) || finishedAtMs === void 0 || turn?.by) return null;
  if (looseEnd?.asks && toolWait) return finishedAtMs + NEXT_TURN_MS;
  if (turn || toolWait?.on === "subagent") return null;
  return Math.max(
    quietSinceMs(state, finishedAtMs) + NEXT_TURN_MS,
    toolWait ? finishedAtMs + BACKGROUND_COMMAND_MS : 0
  );
}
function notifyTaskNotOpen(state, wait, context) {
  if (wait.toldOfAbsence || context.paused || reopens(state, context)) return noEffects(state);
  const reason = reopenObstacle(state, context) ?? "host-gone";
  return {
    state: { ...state, phase: { type: "waiting", wait: { ...wait, toldOfAbsence: true } } },
    effects: [notify({ type: "stopped", reason, waitStands: true })]
  };
}
function dialogChanged(state, { open: open2, kind }, nowMs) {
  if (state.phase.type !== "waiting") return noEffects(state);
  const { wait } = state.phase;
  const dialog = open2 ? nowMs - wait.dueAtMs >= MINUTE_MS ? "told" : "open" : void 0;
  const dialogKind = open2 ? kind : void 0;
  if (dialog === wait.dialog && dialogKind === wait.dialogKind) return noEffects(state);
  const isNews = dialog === "told" && wait.dialog !== "told";
  return {
    state: { ...state, phase: { type: "waiting", wait: { ...wait, dialog, dialogKind } } },
    effects: isNews ? [notify({ type: "stopped", reason: "dialog", waitStands: true, dialogKind })] : []
  };
}
function tick(state, readinessUnchecked, context) {
  const { phase } = state;
  const { nowMs, settings, paused } = context;
  if (isPersistent(settings) && nowMs >= (state.turn?.approvalNoticeAtMs ?? Number.POSITIVE_INFINITY)) {
    return announceApproval(state);
  }
  if (phase.type === "sending" && !state.turn) {
    const reason2 = waitRuledOut(phase.wait, settings);
    if (reason2) return stop(state, reason2, nowMs, "cancelled");
    if (nowMs >= phase.confirmByMs) return stop(state, "unconfirmed", nowMs);
  }
  if (phase.type === "idle" && nowMs >= (finishNoticeAtMs(state) ?? Number.POSITIVE_INFINITY)) {
    return announceEnd(state);
  }
  if (phase.type !== "waiting") return noEffects(state);
  const { wait } = phase;
  const reason = waitRuledOut(wait, settings);
  if (reason) return stop(state, reason, nowMs, "cancelled");
  const dueAtMs = deadlineMs(wait, settings);
  if (dueAtMs !== wait.dueAtMs) return arm(state, { ...wait, dueAtMs }, "moved");
  if (!wait.forced && dueAtMs > (context.latestDeadlineMs ?? dueAtMs)) return stop(state, "max-wait", nowMs);
  if (nowMs < dueAtMs) return noEffects(state);
  if (isOverdue(wait, nowMs, settings, context.pauses)) return stop(state, "overdue", nowMs);
  if (context.hostAbsent) return notifyTaskNotOpen(state, wait, context);
  if (wait.type === "limit" && !wait.released) return release(state, wait, dueAtMs, settings);
  if (state.turn) return noEffects(state);
  if (isHoldOnly(wait)) return cancel(state, "cancelled", nowMs);
  return readinessUnchecked || isHeldByPause(wait, paused) ? noEffects(state) : send(state, wait, context);
}
function nextTickAtMs(state) {
  const { phase } = state;
  if (phase.type === "waiting") return phase.wait.dueAtMs;
  if (phase.type === "sending") return phase.confirmByMs;
  return phase.type === "idle" ? state.turn?.approvalNoticeAtMs ?? finishNoticeAtMs(state) : null;
}
var CLAIM_MS, BACKGROUND_COMMAND_MS, REDELIVER_FOR_MS, isAttempt;
var init_deadline = __esm({
  "src/core/policy/deadline.ts"() {
    init_time();
    init_context();
    init_limit();
    init_loose_ends();
    init_outcomes();
    init_retry();
    init_state();
    init_turns();
    CLAIM_MS = MINUTE_MS;
    BACKGROUND_COMMAND_MS = 15 * MINUTE_MS;
    REDELIVER_FOR_MS = 10 * MINUTE_MS;
    isAttempt = (wait) => wait.type === "retry" && !wait.blocked;
  }
});

// src/system/errors.ts
function errorCode(error) {
  return error instanceof Object && "code" in error && typeof error.code === "string" ? error.code : void 0;
}
function errorText(error) {
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ").slice(0, 300);
}
var init_errors = __esm({
  "src/system/errors.ts"() {
  }
});

// src/store/files.ts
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
function fileStamp(path) {
  const stats = statOf(path);
  return stats ? `${stats.mtimeMs}:${stats.size}` : null;
}
function removeTree(path) {
  unlessMissing(() => {
    if (!(0, import_node_fs.lstatSync)(path).isDirectory()) return (0, import_node_fs.unlinkSync)(path);
    for (const name of (0, import_node_fs.readdirSync)(path)) removeTree((0, import_node_path.join)(path, name));
    (0, import_node_fs.rmdirSync)(path);
  }, void 0);
}
function replace(from, to) {
  for (let attempt2 = 1; ; attempt2++) {
    try {
      (0, import_node_fs.renameSync)(from, to);
      return;
    } catch (error) {
      const busy = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(errorCode(error) ?? "");
      if (!busy || attempt2 === RENAME_ATTEMPTS) throw error;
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
function createExclusively(path, text3) {
  try {
    (0, import_node_fs.writeFileSync)(path, text3, { flag: "wx", mode: FILE_MODE });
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
  const text3 = unlessMissing(() => (0, import_node_fs.readFileSync)(path, "utf8"), void 0);
  try {
    return text3 === void 0 ? void 0 : JSON.parse(text3);
  } catch {
    return null;
  }
}
function readStored(path, schema) {
  const result = safeParse(schema, readJson(path));
  return result.success ? result.output : null;
}
var import_node_fs, import_node_path, FILE_MODE, RENAME_ATTEMPTS, RENAME_PAUSE_MS, listDir, statOf, removeFile;
var init_files = __esm({
  "src/store/files.ts"() {
    import_node_fs = require("node:fs");
    import_node_path = require("node:path");
    init_dist();
    init_errors();
    FILE_MODE = 384;
    RENAME_ATTEMPTS = 40;
    RENAME_PAUSE_MS = 25;
    listDir = (dir) => unlessMissing(() => (0, import_node_fs.readdirSync)(dir), []);
    statOf = (path) => unlessMissing(() => (0, import_node_fs.statSync)(path, { throwIfNoEntry: false }), void 0);
    removeFile = (path) => unlessMissing(() => (0, import_node_fs.unlinkSync)(path), void 0);
  }
});

// src/store/inbox.ts
function post(taskDir2, message2) {
  const dir = inboxDir(taskDir2);
  const number2 = Math.max(Date.now(), ...listDir(dir).map((name) => Number.parseInt(name, 10) + 1 || 0));
  const path = (0, import_node_path2.join)(dir, `${number2}-${process.pid}-${String(posted++).padStart(6, "0")}.json`);
  const body = { version: 1, atMs: Date.now(), ...message2 };
  writeJson(path, body);
  return messageAt(path, body);
}
function readInbox(taskDir2) {
  const dir = inboxDir(taskDir2);
  return listDir(dir).filter((name) => name.endsWith(".json")).sort().flatMap((name) => {
    const path = (0, import_node_path2.join)(dir, name);
    const body = readJson(path);
    if (body === null && Date.now() - (statOf(path)?.mtimeMs ?? 0) < HALF_WRITTEN_MS) return [];
    return [messageAt(path, body)];
  });
}
function postNothingSent(dir, turnId) {
  post(dir, { type: "nothing-sent", turnId });
}
var import_node_path2, HALF_WRITTEN_MS, posted, messageAt, inboxDir, isNothingSent;
var init_inbox = __esm({
  "src/store/inbox.ts"() {
    import_node_path2 = require("node:path");
    init_fields();
    init_files();
    HALF_WRITTEN_MS = 6e4;
    posted = 0;
    messageAt = (path, body) => ({
      body,
      name: (0, import_node_path2.basename)(path),
      path,
      remove: () => removeFile(path)
    });
    inboxDir = (taskDir2) => (0, import_node_path2.join)(taskDir2, "inbox");
    isNothingSent = (body, turnId) => fieldsOf(body).type === "nothing-sent" && fieldsOf(body).turnId === turnId;
  }
});

// src/store/paths.ts
function taskDir(host, id) {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return (0, import_node_path3.join)(tasksDir(host), id);
}
var import_node_path3, homeDir, settingsPath, sharedDir, pausePath, tasksDir, supervisorDir, isSafeId, recordPath, isDisabled;
var init_paths = __esm({
  "src/store/paths.ts"() {
    import_node_path3 = require("node:path");
    homeDir = () => process.getBuiltinModule("node:os").homedir();
    settingsPath = () => (0, import_node_path3.resolve)(process.env.AUTO_CONTINUE_CONFIG || (0, import_node_path3.join)(homeDir(), ".config", "auto-continue", "config.json"));
    sharedDir = () => (0, import_node_path3.dirname)(settingsPath());
    pausePath = () => (0, import_node_path3.join)(sharedDir(), "paused.json");
    tasksDir = (host) => (0, import_node_path3.join)(host.dataDir(), "tasks");
    supervisorDir = (host) => (0, import_node_path3.join)(host.dataDir(), "supervisor");
    isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
    recordPath = (taskDir2) => (0, import_node_path3.join)(taskDir2, "state.json");
    isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";
  }
});

// node_modules/fastest-levenshtein/esm/mod.js
var peq,myers_32,myers_x,distance,closest,init_mod=__esm({"node_modules/fastest-levenshtein/esm/mod.js"(){peq=new Uint32Array(
65536),myers_32=(n,o)=>{const c=n.length,h=o.length,r=1<<c-1;let s=-1,m=0,C=c,l=c;for(;l--;)peq[n.charCodeAt(l)]|=1<<l;for(l=
0;l<h;l++){let d=peq[o.charCodeAt(l)];const v=d|m;d|=(d&s)+s^s,m|=~(d|s),s&=d,m&r&&C++,s&r&&C--,m=m<<1|1,s=s<<1|~(v|m),m&=
v}for(l=c;l--;)peq[n.charCodeAt(l)]=0;return C},myers_x=(n,o)=>{const c=o.length,h=n.length,r=[],s=[],m=Math.ceil(c/32),
C=Math.ceil(h/32);for(let t=0;t<m;t++)s[t]=-1,r[t]=0;let l=0;for(;l<C-1;l++){let t=0,i=-1;const A=l*32,p=Math.min(32,h)+
A;for(let e=A;e<p;e++)peq[n.charCodeAt(e)]|=1<<e;for(let e=0;e<c;e++){const a=peq[o.charCodeAt(e)],g=s[e/32|0]>>>e&1,f=r[e/
32|0]>>>e&1,y=a|t,M=((a|f)&i)+i^i|a|f;let _=t|~(M|i),x=i&M;_>>>31^g&&(s[e/32|0]^=1<<e),x>>>31^f&&(r[e/32|0]^=1<<e),_=_<<
1|g,x=x<<1|f,i=x|~(y|_),t=_&y}for(let e=A;e<p;e++)peq[n.charCodeAt(e)]=0}let d=0,v=-1;const u=l*32,q=Math.min(32,h-u)+u;
for(let t=u;t<q;t++)peq[n.charCodeAt(t)]|=1<<t;let k=h;for(let t=0;t<c;t++){const i=peq[o.charCodeAt(t)],A=s[t/32|0]>>>t&
1,p=r[t/32|0]>>>t&1,e=i|d,a=((i|p)&v)+v^v|i|p;let g=d|~(a|v),f=v&a;k+=g>>>h-1&1,k-=f>>>h-1&1,g>>>31^A&&(s[t/32|0]^=1<<t),
f>>>31^p&&(r[t/32|0]^=1<<t),g=g<<1|A,f=f<<1|p,v=f|~(e|g),d=g&e}for(let t=u;t<q;t++)peq[n.charCodeAt(t)]=0;return k},distance=
(n,o)=>{if(n.length<o.length){const c=o;o=n,n=c}return o.length===0?n.length:n.length<=32?myers_32(n,o):myers_x(n,o)},closest=
(n,o)=>{let c=1/0,h=0;for(let r=0;r<o.length;r++){const s=distance(n,o[r]);s<c&&(c=s,h=r)}return o[h]}}});

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(n,L=!1){const _=n.length;let i=0,g="",w=0,l=16,S=0,B=0,p=0,T=0,b=0;function N(u,k){let m=0,A=0;for(;m<
u||!k;){let f=n.charCodeAt(i);if(f>=48&&f<=57)A=A*16+f-48;else if(f>=65&&f<=70)A=A*16+f-65+10;else if(f>=97&&f<=102)A=A*
16+f-97+10;else break;i++,m++}return m<u&&(A=-1),A}function O(u){i=u,g="",w=0,l=16,b=0}function F(){let u=i;if(n.charCodeAt(
i)===48)i++;else for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;if(i<n.length&&n.charCodeAt(i)===46)if(i++,i<n.length&&
isDigit(n.charCodeAt(i)))for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;else return b=3,n.substring(u,i);let k=i;if(i<
n.length&&(n.charCodeAt(i)===69||n.charCodeAt(i)===101))if(i++,(i<n.length&&n.charCodeAt(i)===43||n.charCodeAt(i)===45)&&
i++,i<n.length&&isDigit(n.charCodeAt(i))){for(i++;i<n.length&&isDigit(n.charCodeAt(i));)i++;k=i}else b=3;return n.substring(
u,k)}function j(){let u="",k=i;for(;;){if(i>=_){u+=n.substring(k,i),b=2;break}const m=n.charCodeAt(i);if(m===34){u+=n.substring(
k,i),i++;break}if(m===92){if(u+=n.substring(k,i),i++,i>=_){b=2;break}switch(n.charCodeAt(i++)){case 34:u+='"';break;case 92:
u+="\\";break;case 47:u+="/";break;case 98:u+="\b";break;case 102:u+="\f";break;case 110:u+=`
`;break;case 114:u+="\r";break;case 116:u+="	";break;case 117:const f=N(4,!0);f>=0?u+=String.fromCharCode(f):b=4;break;default:
b=5}k=i;continue}if(m>=0&&m<=31)if(isLineBreak(m)){u+=n.substring(k,i),b=2;break}else b=6;i++}return u}function v(){if(g=
"",b=0,w=i,B=S,T=p,i>=_)return w=_,l=17;let u=n.charCodeAt(i);if(isWhiteSpace(u)){do i++,g+=String.fromCharCode(u),u=n.charCodeAt(
i);while(isWhiteSpace(u));return l=15}if(isLineBreak(u))return i++,g+=String.fromCharCode(u),u===13&&n.charCodeAt(i)===10&&
(i++,g+=`
`),S++,p=i,l=14;switch(u){case 123:return i++,l=1;case 125:return i++,l=2;case 91:return i++,l=3;case 93:return i++,l=4;case 58:
return i++,l=6;case 44:return i++,l=5;case 34:return i++,g=j(),l=10;case 47:const k=i-1;if(n.charCodeAt(i+1)===47){for(i+=
2;i<_&&!isLineBreak(n.charCodeAt(i));)i++;return g=n.substring(k,i),l=12}if(n.charCodeAt(i+1)===42){i+=2;const m=_-1;let A=!1;
for(;i<m;){const f=n.charCodeAt(i);if(f===42&&n.charCodeAt(i+1)===47){i+=2,A=!0;break}i++,isLineBreak(f)&&(f===13&&n.charCodeAt(
i)===10&&i++,S++,p=i)}return A||(i++,b=1),g=n.substring(k,i),l=13}return g+=String.fromCharCode(u),i++,l=16;case 45:if(g+=
String.fromCharCode(u),i++,i===_||!isDigit(n.charCodeAt(i)))return l=16;case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:
return g+=F(),l=11;default:for(;i<_&&D(u);)i++,u=n.charCodeAt(i);if(w!==i){switch(g=n.substring(w,i),g){case"true":return l=
8;case"false":return l=9;case"null":return l=7}return l=16}return g+=String.fromCharCode(u),i++,l=16}}function D(u){if(isWhiteSpace(
u)||isLineBreak(u))return!1;switch(u){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:return!1}return!0}
function E(){let u;do u=v();while(u>=12&&u<=15);return u}return{setPosition:O,getPosition:()=>i,scan:L?E:v,getToken:()=>l,
getTokenValue:()=>g,getTokenOffset:()=>w,getTokenLength:()=>i-w,getTokenStartLine:()=>B,getTokenStartCharacter:()=>w-T,getTokenError:()=>b}}
function isWhiteSpace(n){return n===32||n===9}function isLineBreak(n){return n===10||n===13}function isDigit(n){return n>=
48&&n<=57}var CharacterCodes,init_scanner=__esm({"node_modules/jsonc-parser/lib/esm/impl/scanner.js"(){"use strict";(function(n){
n[n.lineFeed=10]="lineFeed",n[n.carriageReturn=13]="carriageReturn",n[n.space=32]="space",n[n._0=48]="_0",n[n._1=49]="_1",
n[n._2=50]="_2",n[n._3=51]="_3",n[n._4=52]="_4",n[n._5=53]="_5",n[n._6=54]="_6",n[n._7=55]="_7",n[n._8=56]="_8",n[n._9=57]=
"_9",n[n.a=97]="a",n[n.b=98]="b",n[n.c=99]="c",n[n.d=100]="d",n[n.e=101]="e",n[n.f=102]="f",n[n.g=103]="g",n[n.h=104]="h",
n[n.i=105]="i",n[n.j=106]="j",n[n.k=107]="k",n[n.l=108]="l",n[n.m=109]="m",n[n.n=110]="n",n[n.o=111]="o",n[n.p=112]="p",
n[n.q=113]="q",n[n.r=114]="r",n[n.s=115]="s",n[n.t=116]="t",n[n.u=117]="u",n[n.v=118]="v",n[n.w=119]="w",n[n.x=120]="x",
n[n.y=121]="y",n[n.z=122]="z",n[n.A=65]="A",n[n.B=66]="B",n[n.C=67]="C",n[n.D=68]="D",n[n.E=69]="E",n[n.F=70]="F",n[n.G=
71]="G",n[n.H=72]="H",n[n.I=73]="I",n[n.J=74]="J",n[n.K=75]="K",n[n.L=76]="L",n[n.M=77]="M",n[n.N=78]="N",n[n.O=79]="O",
n[n.P=80]="P",n[n.Q=81]="Q",n[n.R=82]="R",n[n.S=83]="S",n[n.T=84]="T",n[n.U=85]="U",n[n.V=86]="V",n[n.W=87]="W",n[n.X=88]=
"X",n[n.Y=89]="Y",n[n.Z=90]="Z",n[n.asterisk=42]="asterisk",n[n.backslash=92]="backslash",n[n.closeBrace=125]="closeBrac\
e",n[n.closeBracket=93]="closeBracket",n[n.colon=58]="colon",n[n.comma=44]="comma",n[n.dot=46]="dot",n[n.doubleQuote=34]=
"doubleQuote",n[n.minus=45]="minus",n[n.openBrace=123]="openBrace",n[n.openBracket=91]="openBracket",n[n.plus=43]="plus",
n[n.slash=47]="slash",n[n.formFeed=12]="formFeed",n[n.tab=9]="tab"})(CharacterCodes||(CharacterCodes={}))}});

// node_modules/jsonc-parser/lib/esm/impl/parser.js
function parseTree(l,s=[],f=ParseOptions.DEFAULT){let e={type:"array",offset:-1,length:-1,children:[],parent:void 0};function c(r){
e.type==="property"&&(e.length=r-e.offset,e=e.parent)}function i(r){return e.children.push(r),r}visit(l,{onObjectBegin:r=>{
e=i({type:"object",offset:r,length:-1,parent:e,children:[]})},onObjectProperty:(r,a,g)=>{e=i({type:"property",offset:a,length:-1,
parent:e,children:[]}),e.children.push({type:"string",value:r,offset:a,length:g,parent:e})},onObjectEnd:(r,a)=>{c(r+a),e.
length=r+a-e.offset,e=e.parent,c(r+a)},onArrayBegin:(r,a)=>{e=i({type:"array",offset:r,length:-1,parent:e,children:[]})},
onArrayEnd:(r,a)=>{e.length=r+a-e.offset,e=e.parent,c(r+a)},onLiteralValue:(r,a,g)=>{i({type:getNodeType(r),offset:a,length:g,
parent:e,value:r}),c(a+g)},onSeparator:(r,a,g)=>{e.type==="property"&&(r===":"?e.colonOffset=a:r===","&&c(a))},onError:(r,a,g)=>{
s.push({error:r,offset:a,length:g})}},f);const k=e.children[0];return k&&delete k.parent,k}function getNodeValue(l){switch(l.
type){case"array":return l.children.map(getNodeValue);case"object":const s=Object.create(null);for(let f of l.children){
const e=f.children[1];e&&(s[f.children[0].value]=getNodeValue(e))}return s;case"null":case"string":case"number":case"boo\
lean":return l.value;default:return}}function visit(l,s,f=ParseOptions.DEFAULT){const e=createScanner(l,!1),c=[];let i=0;
function d(t){return t?()=>i===0&&t(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):
()=>!0}function k(t){return t?o=>i===0&&t(o,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter()):
()=>!0}function r(t){return t?o=>i===0&&t(o,e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter(),
()=>c.slice()):()=>!0}function a(t){return t?()=>{i>0?i++:t(e.getTokenOffset(),e.getTokenLength(),e.getTokenStartLine(),
e.getTokenStartCharacter(),()=>c.slice())===!1&&(i=1)}:()=>!0}function g(t){return t?()=>{i>0&&i--,i===0&&t(e.getTokenOffset(),
e.getTokenLength(),e.getTokenStartLine(),e.getTokenStartCharacter())}:()=>!0}const C=a(s.onObjectBegin),E=r(s.onObjectProperty),
L=g(s.onObjectEnd),w=a(s.onArrayBegin),S=g(s.onArrayEnd),p=r(s.onLiteralValue),T=k(s.onSeparator),A=d(s.onComment),V=k(s.
onError),y=f&&f.disallowComments,m=f&&f.allowTrailingComma;function u(){for(;;){const t=e.scan();switch(e.getTokenError()){case 4:
n(14);break;case 5:n(15);break;case 3:n(13);break;case 1:y||n(11);break;case 2:n(12);break;case 6:n(16);break}switch(t){case 12:case 13:
y?n(10):A();break;case 16:n(1);break;case 15:case 14:break;default:return t}}}function n(t,o=[],j=[]){if(V(t),o.length+j.
length>0){let h=e.getToken();for(;h!==17;){if(o.indexOf(h)!==-1){u();break}else if(j.indexOf(h)!==-1)break;h=u()}}}function O(t){
const o=e.getTokenValue();return t?p(o):(E(o),c.push(o)),u(),!0}function P(){switch(e.getToken()){case 11:const t=e.getTokenValue();
let o=Number(t);isNaN(o)&&(n(2),o=0),p(o);break;case 7:p(null);break;case 8:p(!0);break;case 9:p(!1);break;default:return!1}
return u(),!0}function B(){return e.getToken()!==10?(n(3,[],[2,5]),!1):(O(!1),e.getToken()===6?(T(":"),u(),b()||n(4,[],[
2,5])):n(5,[],[2,5]),c.pop(),!0)}function N(){C(),u();let t=!1;for(;e.getToken()!==2&&e.getToken()!==17;){if(e.getToken()===
5){if(t||n(4,[],[]),T(","),u(),e.getToken()===2&&m)break}else t&&n(6,[],[]);B()||n(4,[],[2,5]),t=!0}return L(),e.getToken()!==
2?n(7,[2],[]):u(),!0}function _(){w(),u();let t=!0,o=!1;for(;e.getToken()!==4&&e.getToken()!==17;){if(e.getToken()===5){
if(o||n(4,[],[]),T(","),u(),e.getToken()===4&&m)break}else o&&n(6,[],[]);t?(c.push(0),t=!1):c[c.length-1]++,b()||n(4,[],
[4,5]),o=!0}return S(),t||c.pop(),e.getToken()!==4?n(8,[4],[]):u(),!0}function b(){switch(e.getToken()){case 3:return _();case 1:
return N();case 10:return O(!0);default:return P()}}return u(),e.getToken()===17?f.allowEmptyContent?!0:(n(4,[],[]),!1):
b()?(e.getToken()!==17&&n(9,[],[]),!0):(n(4,[],[]),!1)}function getNodeType(l){switch(typeof l){case"boolean":return"boo\
lean";case"number":return"number";case"string":return"string";case"object":{if(l){if(Array.isArray(l))return"array"}else
return"null";return"object"}default:return"null"}}var ParseOptions,init_parser=__esm({"node_modules/jsonc-parser/lib/esm\
/impl/parser.js"(){"use strict";init_scanner(),(function(l){l.DEFAULT={allowTrailingComma:!1}})(ParseOptions||(ParseOptions=
{}))}});

// node_modules/jsonc-parser/lib/esm/main.js
function printParseErrorCode(e){switch(e){case 1:return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"\
PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"\
CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentTo\
ken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:
return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErro\
rCode>"}var ScanError,SyntaxKind,parseTree2,getNodeValue2,ParseErrorCode,init_main=__esm({"node_modules/jsonc-parser/lib\
/esm/main.js"(){"use strict";init_scanner(),init_parser(),(function(e){e[e.None=0]="None",e[e.UnexpectedEndOfComment=1]=
"UnexpectedEndOfComment",e[e.UnexpectedEndOfString=2]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=3]="UnexpectedEn\
dOfNumber",e[e.InvalidUnicode=4]="InvalidUnicode",e[e.InvalidEscapeCharacter=5]="InvalidEscapeCharacter",e[e.InvalidCharacter=
6]="InvalidCharacter"})(ScanError||(ScanError={})),(function(e){e[e.OpenBraceToken=1]="OpenBraceToken",e[e.CloseBraceToken=
2]="CloseBraceToken",e[e.OpenBracketToken=3]="OpenBracketToken",e[e.CloseBracketToken=4]="CloseBracketToken",e[e.CommaToken=
5]="CommaToken",e[e.ColonToken=6]="ColonToken",e[e.NullKeyword=7]="NullKeyword",e[e.TrueKeyword=8]="TrueKeyword",e[e.FalseKeyword=
9]="FalseKeyword",e[e.StringLiteral=10]="StringLiteral",e[e.NumericLiteral=11]="NumericLiteral",e[e.LineCommentTrivia=12]=
"LineCommentTrivia",e[e.BlockCommentTrivia=13]="BlockCommentTrivia",e[e.LineBreakTrivia=14]="LineBreakTrivia",e[e.Trivia=
15]="Trivia",e[e.Unknown=16]="Unknown",e[e.EOF=17]="EOF"})(SyntaxKind||(SyntaxKind={})),parseTree2=parseTree,getNodeValue2=
getNodeValue,(function(e){e[e.InvalidSymbol=1]="InvalidSymbol",e[e.InvalidNumberFormat=2]="InvalidNumberFormat",e[e.PropertyNameExpected=
3]="PropertyNameExpected",e[e.ValueExpected=4]="ValueExpected",e[e.ColonExpected=5]="ColonExpected",e[e.CommaExpected=6]=
"CommaExpected",e[e.CloseBraceExpected=7]="CloseBraceExpected",e[e.CloseBracketExpected=8]="CloseBracketExpected",e[e.EndOfFileExpected=
9]="EndOfFileExpected",e[e.InvalidCommentToken=10]="InvalidCommentToken",e[e.UnexpectedEndOfComment=11]="UnexpectedEndOf\
Comment",e[e.UnexpectedEndOfString=12]="UnexpectedEndOfString",e[e.UnexpectedEndOfNumber=13]="UnexpectedEndOfNumber",e[e.
InvalidUnicode=14]="InvalidUnicode",e[e.InvalidEscapeCharacter=15]="InvalidEscapeCharacter",e[e.InvalidCharacter=16]="In\
validCharacter"})(ParseErrorCode||(ParseErrorCode={}))}});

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
var init_checks = __esm({
  "src/core/settings/checks.ts"() {
    init_dist();
  }
});

// src/core/push.ts
function wantsNotice({ events = ["default"] }, { event, resumesAt }) {
  if (event === "answer") return false;
  const goesOnByItself = event === "resumed" || event === "wrap-up" || !!resumesAt;
  if (event === "unfinished" && events.includes("finished")) return true;
  return events.includes("all") || events.includes(event) || events.includes("default") && !goesOnByItself;
}
function situationOf({ policy, hostAbsent }) {
  const { phase, turn, lastFailedTurnId, finishedAtMs } = policy;
  const standing = phase.type === "stopped" ? phase.reason : phase.type;
  const stalled = !!turn?.stall || !!policy.toolWait?.needsUser;
  const waitsForApp = phase.type === "waiting" && !!hostAbsent;
  return JSON.stringify([standing, lastFailedTurnId, finishedAtMs, waitsForApp, !!turn?.awaitsApproval, stalled]);
}
var HOSTS, PUSH_TYPES, serviceAt, PUSH_PAUSES_MS;
var init_push = __esm({
  "src/core/push.ts"() {
    init_time();
    HOSTS = {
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
    PUSH_TYPES = Object.keys(HOSTS);
    serviceAt = (hostname) => PUSH_TYPES.find((type) => HOSTS[type]?.test(hostname));
    PUSH_PAUSES_MS = [5, 10, 15, 30, 60, 120, 240, 420, 600, 600, 600, 900].map((s) => s * SECOND_MS);
  }
});

// src/core/settings/push.ts
function conflict(entry) {
  const [type, { pathname, searchParams }] = [pushTypeOf(entry), new URL(entry.url)];
  if (!entry.type && !typeOfHost(entry.url)) return (words) => words.needsType(words.oneOf(PUSH_TYPES));
  if (entry.secret && !TYPES_WITH_SECRET.includes(type)) return (words) => words.takesNoSecret(type);
  if ((entry.buttons || entry.alarm) && type !== "ntfy") return (words) => words.needsNtfy;
  if (type === "telegram" && !searchParams.get("chat_id")) return (words) => words.needsChatId;
  return pathname === "/" && (type === "ntfy" || type === "bark") ? (words) => words.needsPath : null;
}
var TYPES_WITH_SECRET, EVENTS, MAX_URL_LENGTH, isWebAddress, trimmed, word, PushEntrySchema, typeOfHost, pushTypeOf, PUSH, checkPush;
var init_push2 = __esm({
  "src/core/settings/push.ts"() {
    init_dist();
    init_push();
    init_checks();
    TYPES_WITH_SECRET = ["feishu", "dingtalk", "ntfy"];
    EVENTS = [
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
    MAX_URL_LENGTH = 2e3;
    isWebAddress = (text3) => /^https?:\/\/[^\s\u2026]+$/i.test(text3) && URL.canParse(text3);
    trimmed = pipe(string(), trim());
    word = pipe(trimmed, toLowerCase());
    PushEntrySchema = object({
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
      ),
      details: optional(boolean()),
      buttons: optional(boolean()),
      alarm: optional(boolean())
    });
    typeOfHost = (url) => serviceAt(new URL(url).hostname);
    pushTypeOf = ({ type, url }) => type ?? typeOfHost(url) ?? "webhook";
    PUSH = {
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
    checkPush = (value) => checkList(PUSH, value);
  }
});

// src/core/settings/schema.ts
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
function onOrOff(fallback2) {
  return { schema: boolean2, expected: (words) => words.boolean, default: fallback2 };
}
function checkSetting(key, value) {
  if (key === "retry.rules" || key === "push") return SETTING_RULES[key].check(value);
  if (Array.isArray(value) && value.some(hasLostBackslash)) return { problem: (words) => words.backslashes };
  const { schema, expected } = SETTING_RULES[key];
  const result = safeParse(schema, key === "retry.mode" && value === 429 ? "429" : value);
  if (result.success) return { value: result.output };
  return { problem: (words) => words.expected(expected(words)) };
}
var lowerCase, httpStatus, UserRuleSchema, RULES, checkUserRules, quotedNumber, quotedBoolean, boolean2, rule, PERCENT_OR_OFF, SETTING_RULES, SETTING_KEYS, DEFAULT_SETTINGS, hasLostBackslash;
var init_schema = __esm({
  "src/core/settings/schema.ts"() {
    init_dist();
    init_checks();
    init_push2();
    lowerCase = pipe(string(), trim(), toLowerCase());
    httpStatus = pipe(number(), integer(), minValue(400), maxValue(599));
    UserRuleSchema = object({
      status: optional(
        union([httpStatus, pipe(lowerCase, transform(Number), httpStatus), pipe(lowerCase, literal("stream"))])
      ),
      text: optional(pipe(string(), regex(/\S/), maxLength(200))),
      action: pipe(lowerCase, picklist(["retry", "never"]))
    });
    RULES = {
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
    checkUserRules = (value) => checkList(RULES, value);
    quotedNumber = pipe(string(), trim(), decimal(), transform(Number));
    quotedBoolean = pipe(
      lowerCase,
      picklist(["true", "false"]),
      transform((text3) => text3 === "true")
    );
    boolean2 = union([boolean(), quotedBoolean]);
    rule = (definition) => definition;
    PERCENT_OR_OFF = rule({
      schema: nullable(range(95, 1, 100).schema),
      expected: (words) => words.numberOrNull(1, 100),
      default: null
    });
    SETTING_RULES = {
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
    SETTING_KEYS = Object.keys(SETTING_RULES);
    DEFAULT_SETTINGS = Object.fromEntries(
      SETTING_KEYS.map((key) => [key, SETTING_RULES[key].default])
    );
    hasLostBackslash = (text3) => typeof text3 === "string" && new RegExp("^[a-z]:.*\\p{Cc}", "iu").test(text3);
  }
});

// src/core/settings/file.ts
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
var SWITCHES, MAY_BE_SECRET, leafOf, isObject, isSetting, pausing;
var init_file = __esm({
  "src/core/settings/file.ts"() {
    init_mod();
    init_main();
    init_schema();
    SWITCHES = [
      "retry.maxAttempts",
      "limit.resume",
      "limit.maxResumes",
      "stall.minutes",
      "desktopPipe"
    ];
    MAY_BE_SECRET = /push|secret|:\/\//i;
    leafOf = (key) => key.slice(key.lastIndexOf(".") + 1);
    isObject = (value) => typeof value === "object" && !!value && !Array.isArray(value);
    isSetting = (key) => Object.hasOwn(DEFAULT_SETTINGS, key);
    pausing = (cause) => ({ cause: (words) => words.join(cause(words), words.paused), pauses: true });
  }
});

// src/core/terminal-text.ts
function quoteWord(word2, windows) {
  if (windows) return /^(-{1,2}\w[\w-]*|\w[\w./:\\=-]*)$/.test(word2) ? word2 : `'${word2.replace(/['\u2018\u2019\u201a\u201b]/g, "$&$&")}'`;
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word2) ? word2 : `'${word2.replaceAll("'", "'\\''")}'`;
}
var plain, plainLines, inFolder;
var init_terminal_text = __esm({
  "src/core/terminal-text.ts"() {
    plain = (text3) => text3.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\uFFFD");
    plainLines = (text3) => text3.split("\n").map(plain).join("\n");
    inFolder = (cwd, command, windows) => cwd ? `cd ${quoteWord(cwd, windows)}${windows ? ";" : " &&"} ${command}` : command;
  }
});

// src/messages/language.ts
function chooseLanguage(setting2, locale) {
  if (setting2 !== "auto") return setting2;
  return /^zh/i.test(locale) ? "zh-CN" : "en";
}
var sentences;
var init_language = __esm({
  "src/messages/language.ts"() {
    sentences = (language, ...parts) => parts.filter(Boolean).join(language === "en" ? " " : "");
  }
});

// src/messages/settings.ts
var quoted, series, SETTING_WORDS, describeProblem, CONFIG_EN, CONFIG_WORDS;
var init_settings = __esm({
  "src/messages/settings.ts"() {
    quoted = (options) => options.map((option) => JSON.stringify(option));
    series = (items, comma, last) => [items.slice(0, -1).join(comma), items.at(-1)].filter(Boolean).join(last);
    SETTING_WORDS = {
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
    describeProblem = ({ cause }, language) => cause(SETTING_WORDS[language]);
    CONFIG_EN = {
      pausedTitle: "auto-continue is paused: the settings have a mistake",
      toFix: 'Fix the settings file to let it go on. "auto-continue config" shows the mistake.',
      notASetting: (key) => `${key} is not a setting.`,
      didYouMean: (key) => `Did you mean ${key}?`,
      seeAll: 'See "auto-continue config".',
      found: (text3) => ` (found ${text3})`,
      refused: (key, cause, value) => `${key}: ${cause}${value ? `, got ${value}` : ""}.`,
      lostQuotes: (path) => `If the shell removed the double quotes, write each as \\" or edit ${path}`,
      unchanged: (path, cause) => `${path} was left unchanged: ${cause}`,
      overridden: (key) => `another entry there overrides ${key}. Edit the file by hand.`,
      notInChat: (key, path) => `${key} names a program, so it is not shown or changed in the chat. Use "auto-continue config" in a terminal, or edit ${path}`,
      usage: 'Send "auto-continue config", "auto-continue config get <key>" or "auto-continue config set <key> <value>".'
    };
    CONFIG_WORDS = {
      en: CONFIG_EN,
      "zh-CN": {
        pausedTitle: "\u81EA\u52A8\u7EE7\u7EED\u5DF2\u6682\u505C\uFF1A\u8BBE\u7F6E\u6709\u8BEF",
        toFix: "\u4FEE\u597D\u8BBE\u7F6E\u6587\u4EF6\u5373\u53EF\u7EE7\u7EED\u3002auto-continue config \u4F1A\u6307\u51FA\u9519\u8BEF\u6240\u5728\u3002",
        notASetting: (key) => `\u6CA1\u6709 ${key} \u8FD9\u9879\u8BBE\u7F6E\u3002`,
        didYouMean: (key) => `\u662F\u4E0D\u662F ${key}\uFF1F`,
        seeAll: "auto-continue config \u53EF\u5217\u51FA\u6240\u6709\u8BBE\u7F6E\u3002",
        found: (text3) => `\uFF08\u5B9E\u9645\u4E3A ${text3}\uFF09`,
        refused: (key, cause, value) => `${key}\uFF1A${cause}${value ? `\uFF0C\u5B9E\u9645\u4E3A ${value}` : ""}\u3002`,
        lostQuotes: (path) => `\u5982\u679C\u53CC\u5F15\u53F7\u88AB shell \u53BB\u6389\u4E86\uFF0C\u8BF7\u628A\u6BCF\u4E2A\u5199\u6210 \\"\uFF0C\u6216\u76F4\u63A5\u7F16\u8F91 ${path}`,
        unchanged: (path, cause) => `${path} \u672A\u88AB\u4FEE\u6539\uFF1A${cause}`,
        overridden: (key) => `\u6587\u4EF6\u4E2D\u7684\u53E6\u4E00\u9879\u8986\u76D6\u4E86 ${key}\uFF0C\u8BF7\u624B\u52A8\u7F16\u8F91\u3002`,
        notInChat: (key, path) => `${key} \u6307\u5B9A\u8981\u8FD0\u884C\u7684\u7A0B\u5E8F\uFF0C\u4E0D\u80FD\u5728\u5BF9\u8BDD\u4E2D\u67E5\u770B\u6216\u4FEE\u6539\u3002\u8BF7\u5728\u7EC8\u7AEF\u8FD0\u884C auto-continue config\uFF0C\u6216\u7F16\u8F91 ${path}`,
        usage: "\u8BF7\u53D1\u9001 auto-continue config\u3001auto-continue config get <\u952E> \u6216 auto-continue config set <\u952E> <\u503C>\u3002"
      }
    };
  }
});

// node_modules/@exodus/bytes/fallback/platform.native.js
function decodePartAddition(e,r,s,n){let o="",t=r;for(const c=s-3;t<c;t+=4){const i=e[t],l=e[t+1],f=e[t+2],u=e[t+3];o+=n[i],
o+=n[l],o+=n[f],o+=n[u]}for(;t<s;)o+=n[e[t++]];return o}function decodePartTemplates(e,r,s,n){let o="",t=r;for(const c=s-
15;t<c;t+=16){const i=e[t],l=e[t+1],f=e[t+2],u=e[t+3],x=e[t+4],$=e[t+5],d=e[t+6],v=e[t+7],a=e[t+8],h=e[t+9],T=e[t+10],g=e[t+
11],D=e[t+12],b=e[t+13],_=e[t+14],B=e[t+15];o+=`${n[i]}${n[l]}${n[f]}${n[u]}${n[x]}${n[$]}${n[d]}${n[v]}${n[a]}${n[h]}${n[T]}${n[g]}${n[D]}${n[b]}${n[_]}${n[B]}`}
for(;t<s;)o+=n[e[t++]];return o}function decode2string(e,r,s,n){if(s-r>3e4){const o=[];for(let c=r;c<s;){const i=c+500,l=i>
s?s:i;o.push(decodePart(e,c,l,n)),c=l}const t=o.join("");return o.length=0,t}return decodePart(e,r,s,n)}var Buffer2,haveNativeBuffer,
nativeBuffer,isHermes,isDeno,isLE,isNative,nativeDecoder,nativeDecoderLatin1,decodePart,init_platform_native=__esm({"nod\
e_modules/@exodus/bytes/fallback/platform.native.js"(){({Buffer:Buffer2}=globalThis),haveNativeBuffer=Buffer2&&!Buffer2.
TYPED_ARRAY_SUPPORT,nativeBuffer=haveNativeBuffer?Buffer2:null,isHermes=!!globalThis.HermesInternal,isDeno=!!globalThis.
Deno,isLE=new Uint8Array(Uint16Array.of(258).buffer)[0]===2,isNative=e=>e&&(haveNativeBuffer||`${e}`.includes("[native c\
ode]")),!haveNativeBuffer&&isNative(()=>{})&&(isNative=()=>!1),nativeDecoder=isNative(globalThis.TextDecoder)?new TextDecoder(
"utf-8",{ignoreBOM:!0}):null,nativeDecoderLatin1=(()=>{if(nativeDecoder)try{return new TextDecoder("latin1",{ignoreBOM:!0})}catch{}
return null})(),decodePart=isHermes?decodePartTemplates:decodePartAddition}});

// node_modules/@exodus/bytes/fallback/platform.js
var init_platform=__esm({"node_modules/@exodus/bytes/fallback/platform.js"(){init_platform_native()}});

// node_modules/@exodus/bytes/fallback/_utils.js
function assertU8(e){if(!(e&&e instanceof Uint8Array))throw new TypeError("Expected an Uint8Array")}var Buffer3,toBuf,init_utils=__esm(
{"node_modules/@exodus/bytes/fallback/_utils.js"(){init_platform(),Buffer3=globalThis.Buffer,toBuf=e=>e.byteLength<=64&&
e.BYTES_PER_ELEMENT===1?Buffer3.from(e):Buffer3.from(e.buffer,e.byteOffset,e.byteLength)}});

// node_modules/@exodus/bytes/fallback/latin1.js
function asciiPrefix(e){let t=0;const i=e.length;if(i>64){const o=(4-(e.byteOffset&3))%4;for(;t<o;t++)if(e[t]>=128)return t;
const c=(e.byteLength-o)/4|0,f=new Uint32Array(e.buffer,e.byteOffset+o,c);let n=0;for(const b=c-3;!(n>=b);t+=16,n+=4){const l=f[n],
s=f[n+1],r=f[n+2],u=f[n+3];if(l&2155905152||s&2155905152||r&2155905152||u&2155905152)break}for(;n<c&&!(f[n]&2155905152);t+=
4,n++);}for(;t<i;t++)if(e[t]>=128)return t;return i}function decodeLatin1(e,t=0,i=e.length){t|=0,i|=0;const o=i-t;if(o===
0)return"";if(useLatin1atob&&o>=256&&o<1e8&&e.toBase64===web64&&e.BYTES_PER_ELEMENT===1){const f=t===0&&i===e.length?e:e.
subarray(t,i);return atob(f.toBase64())}if(o>maxFunctionArgs){let f="";for(let n=t;n<i;){const b=Math.min(i,n+maxFunctionArgs);
f+=String.fromCharCode.apply(String,e.subarray(n,b)),n=b}return f}const c=t===0&&i===e.length?e:e.subarray(t,i);return String.
fromCharCode.apply(String,c)}var atob,web64,maxFunctionArgs,useLatin1atob,decodeAscii,init_latin1=__esm({"node_modules/@\
exodus/bytes/fallback/latin1.js"(){init_platform(),atob=globalThis.atob,web64=Uint8Array.prototype.toBase64,maxFunctionArgs=
8192,useLatin1atob=web64&&atob,decodeAscii=nativeBuffer?e=>e.byteLength>=768&&!isDeno?nativeBuffer.from(e.buffer,e.byteOffset,
e.byteLength).latin1Slice(0,e.byteLength):nativeDecoder.decode(e):nativeDecoderLatin1?e=>nativeDecoderLatin1.decode(e):e=>decodeLatin1(
e instanceof Uint8Array?e:new Uint8Array(e.buffer,e.byteOffset,e.byteLength))}});

// node_modules/@exodus/bytes/fallback/utf16.js
function decodeApiDecoders(t,n,e){if(e==="uint16"){if(!(t instanceof Uint16Array))throw new TypeError("Expected an Uint1\
6Array")}else if(e==="uint8-le"||e==="uint8-be"){if(assertU8(t),t.byteLength%2!==0)throw new TypeError("Expected even nu\
mber of bytes")}else throw new TypeError("Unknown format");return(e==="uint8-le"||e==="uint16"&&isLE?n?looseLE:fatalLE:n?
looseBE:fatalBE).decode(t)}var E_STRICT,fatalLE,looseLE,fatalBE,looseBE,init_utf16=__esm({"node_modules/@exodus/bytes/fa\
llback/utf16.js"(){init_utils(),init_platform(),E_STRICT="Input is not well-formed utf16",fatalLE=nativeDecoder?new TextDecoder(
"utf-16le",{ignoreBOM:!0,fatal:!0}):null,looseLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:!0}):null,fatalBE=nativeDecoder?
new TextDecoder("utf-16be",{ignoreBOM:!0,fatal:!0}):null,looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:!0}):
null}});

// node_modules/@exodus/bytes/utf16.node.js
function decodeNode(e,t=!1,r="uint16"){let n;if(r==="uint16"){if(!(e instanceof Uint16Array))throw new TypeError("Expect\
ed an Uint16Array");n=swapped(e,!isLE)}else if(r==="uint8-le"||r==="uint8-be"){if(assertU8(e),e.byteLength%2!==0)throw new TypeError(
"Expected even number of bytes");n=swapped(e,r==="uint8-be")}else throw new TypeError("Unknown format");const o=n.ucs2Slice(
0,n.byteLength);if(t)return toWellFormed.call(o);if(isWellFormed.call(o))return o;throw new TypeError(E_STRICT)}var isWellFormed,
toWellFormed,swapped,decode,utf16toStringLoose,init_utf16_node=__esm({"node_modules/@exodus/bytes/utf16.node.js"(){if(init_utils(),
init_platform(),init_utf16(),Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");({isWellFormed,toWellFormed}=
String.prototype),swapped=(e,t)=>{const r=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return t?Buffer.from(r).swap16():
r},decode=isDeno?decodeApiDecoders:decodeNode,utf16toStringLoose=(e,t="uint16")=>decode(e,!0,t)}});

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2,decodeURIComponent,escape,init_utf8=__esm({"node_modules/@exodus/bytes/fallback/utf8.js"(){E_STRICT2="Inpu\
t is not well-formed utf8",{decodeURIComponent,escape}=globalThis}});

// node_modules/@exodus/bytes/utf8.node.js
function decode2(e,o=!1){assertU8(e);const n=e.byteLength;if(n===0)return"";if(n>1536&&!(isDeno2&&o)&&(0,import_node_buffer.
isAscii)(e)){const f=Buffer.from(e.buffer,e.byteOffset,e.byteLength);return isDeno2?f.toString():f.latin1Slice(0,e.byteLength)}
if(o)return decoderLoose.decode(e);if(decoderFatal)return decoderFatal.decode(e);const t=decoderLoose.decode(e);if(t.includes(
"\uFFFD")&&!Buffer.from(t).equals(e))throw new TypeError(E_STRICT2);return t}var import_node_buffer,decoderFatal,decoderLoose,
isWellFormed2,isDeno2,utf8toStringLoose,init_utf8_node=__esm({"node_modules/@exodus/bytes/utf8.node.js"(){if(init_utils(),
init_utf8(),import_node_buffer=require("node:buffer"),Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer poly\
fill");decoderLoose=new TextDecoder("utf-8",{ignoreBOM:!0}),{isWellFormed:isWellFormed2}=String.prototype,isDeno2=!!globalThis.
Deno;try{decoderFatal=new TextDecoder("utf-8",{ignoreBOM:!0,fatal:!0})}catch{}utf8toStringLoose=e=>decode2(e,!0)}});

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r,i2,iB,i9,w1,w2,w7,w8,k8b,k8a,maps,single_byte_encodings_default,init_single_byte_encodings=__esm({"node_modules/@e\
xodus/bytes/fallback/single-byte.encodings.js"(){r=65533,i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,
0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474],
iB=[[58,3424],[4,r],[29,3424],[4,r]],i9=[[47],78,[12],83,128,[17],47,[12],52,97],w1=[8236,0,8088,0,8090,8097,8090,8090,0,
8103],w2=[8236,0,8088,271,8090,8097,8090,8090,574,8103],w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,
108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,
73,97,112,0,127,128],w8=[8071,8071,8073,8073,8077,8061,8061],k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,
878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,
813,817,812,809,811],k8a=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,
8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942],maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,
101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,
128,111].map(i=>i+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],"koi8-u":[...k8a,944,
9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,
9390],...k8b],macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,
8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,
-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,
64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],
-68,480,477,456],"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,
930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,
8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windows-874":[8236,[4],8097,[11],...w8,[9],
...iB]},[[...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,
553,143,[5],76,165,0,129,544,128,...i2],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,
0,8329,959,8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,
920,[64,848]],[...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,
0,8103,0,8110,[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],[...w2,
214,8110,198,[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],[...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],
61,[5],[20,1264],[5,1308],[7,r],[27,1264],r,r,7953,7953,r],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,
1529,1546,1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,
1375],[4,1380],0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...w1,0,8110,
0,27,569,41,0,...w8,0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],[...w2,0,8110,198,[4],...w8,580,
8329,0,8095,183,0,0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].
forEach((i,s)=>{maps[`windows-${s+1250}`]=i}),[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,
165,528,0,168,165,170,190,544,192,...i2],[133,566,0,0,r,126,0,0,135,180,115,136,0,r,204,0,118,[4],111,0,0,120,165,100,121,
0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,68,[4],143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,
149,0,0,183,104,119,186,0,207,0,0,84,553,164,0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,
116,122,99,[5],153,[3],139,140,0,33,[6],72,37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],
8230,[12,864],-86,864,864],[[3,r],0,[7,r],1376,0,[13,r],1376,[3,r],1376,r,[26,1376],[5,r],[19,1376],[13,r]],[8055,8055,0,
8200,8202,[4],720,[3],r,8038,[4],[3,720],0,[3,720],0,720,0,[20,720],r,[44,720],r],[r,[8],45,[15],61,[4],[32,r],7992,[27,
1264],r,r,7953,7953,r],i9,[99,112,127,134,131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,
194,8024,173,140,64,[6],103,68,0,78,0,74,[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],
57],iB,null,[8060,[3],8057,0,0,48,0,172,[4],23,[4],8040,[3],...w7,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,
0,0,201,7534,7534,110,110,7564,7564,0,7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],
7540,[6],121],[[3],8200,0,186,0,185,[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,
0,0,90,143,201,8040,0,0,198,84,351,0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],
33,83,[3],92,0,100,121,[4],28,285]].forEach((i,s)=>{i&&(maps[`iso-8859-${s+1}`]=[[33],...i])}),single_byte_encodings_default=
maps}});

// node_modules/@exodus/bytes/fallback/single-byte.js
function getEncoding(s){return assertEncoding(s),s===xUserDefined?Array.from({length:128},(r,n)=>63360+n):(s===iso8i&&(s=
"iso-8859-8"),single_byte_encodings_default[s].flatMap(r=>Array.isArray(r)?new Array(r[0]).fill(r[1]??0):r).map((r,n)=>r===
r2?r:r+128+n))}function encodingMapper(s){const c=mappers.get(s);if(c)return c;const l=getEncoding(s),r=l.includes(r2);let n;
const f=(a,i=0)=>{n||(n=new Uint16Array(256).map((o,d)=>d),n.set(Uint16Array.from(l),128));const t=Uint16Array.from(i===
0?a:a.subarray(i));let e=0;for(const o=t.length-7;e<o;e+=8)t[e]=n[t[e]],t[e+1]=n[t[e+1]],t[e+2]=n[t[e+2]],t[e+3]=n[t[e+3]],
t[e+4]=n[t[e+4]],t[e+5]=n[t[e+5]],t[e+6]=n[t[e+6]],t[e+7]=n[t[e+7]];for(const o=t.length;e<o;e++)t[e]=n[t[e]];return t};
return mappers.set(s,{mapper:f,incomplete:r}),{mapper:f,incomplete:r}}function encodingDecoder(s){const c=decoders.get(s);
if(c)return c;const l=s==="iso-8859-1";if(l&&!nativeDecoder)return(i,t=!1)=>decodeLatin1(i);let r;const n=getEncoding(s),
f=n.includes(r2),a=(i,t=!1)=>{if(!r){const u=Array.from({length:128},(p,_)=>_).concat(n);for(;u.length<256;)u.push(u.length);
r=u.map(p=>String.fromCharCode(p))}const e=asciiPrefix(i);if(e===i.length)return decodeAscii(i);if(l)return decodeLatin1(
i);const o=decodeLatin1(i,0,e),d=decode2string(i,o.length,i.length,r);if(!t&&f&&d.includes("\uFFFD"))throw new TypeError(
E_STRICT3);return o+d};return decoders.set(s,a),a}var E_STRICT3,xUserDefined,iso8i,assertEncoding,r2,mappers,decoders,init_single_byte=__esm(
{"node_modules/@exodus/bytes/fallback/single-byte.js"(){init_latin1(),init_single_byte_encodings(),init_platform(),E_STRICT3=
"Input is not well-formed for this encoding",xUserDefined="x-user-defined",iso8i="iso-8859-8-i",assertEncoding=s=>{if(!(Object.
hasOwn(single_byte_encodings_default,s)||s===xUserDefined||s===iso8i))throw new RangeError("Unsupported encoding")},r2=65533,
mappers=new Map,decoders=new Map}});

// node_modules/@exodus/bytes/single-byte.node.js
function latin1Prefix(n,o){let e=o|0;const s=n.length;for(const u=s-3;e<u;e+=4){if((n[e]&224)===128)return e;if((n[e+1]&
224)===128)return e+1;if((n[e+2]&224)===128)return e+2;if((n[e+3]&224)===128)return e+3}for(;e<s;e++)if((n[e]&224)===128)
return e;return s}function createSinglebyteDecoder(n,o=!1){if(typeof o!="boolean")throw new TypeError("loose option shou\
ld be boolean");if(isDeno){const t=encodingDecoder(n);return i=>(assertU8(i),i.byteLength===0?"":(0,import_node_buffer2.
isAscii)(i)?toBuf(i).toString():t(i,o))}const e=n==="iso-8859-1",s=n==="windows-1252",{incomplete:u,mapper:c}=encodingMapper(
n);return t=>{if(assertU8(t),t.byteLength===0)return"";if(e||(0,import_node_buffer2.isAscii)(t))return toBuf(t).latin1Slice(
0,t.byteLength);let i=asciiPrefix(t),f="";if(s&&(i=latin1Prefix(t,i)),(i>64||i===t.length)&&(f=toBuf(t).latin1Slice(0,i),
i===t.length))return f;const l=toBuf(c(t,f.length));isLE||l.swap16();const r=l.ucs2Slice(0,l.byteLength);if(!o&&u&&r.includes(
"\uFFFD"))throw new TypeError(E_STRICT3);return f+r}}var import_node_buffer2,init_single_byte_node=__esm({"node_modules/\
@exodus/bytes/single-byte.node.js"(){import_node_buffer2=require("node:buffer"),init_utils(),init_platform(),init_latin1(),
init_single_byte()}});

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels,encoding_labels_default,init_encoding_labels=__esm({"node_modules/@exodus/bytes/fallback/encoding.labels.js"(){
labels={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodefffe"],
"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],"iso-885\
9-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],"iso-8859-6":[
"arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","iso-ir-127"],
"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-8859-8":["csiso\
88598e","csisolatinhebrew","hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","logical"],"iso-\
8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],"windows-874":["dos-874","iso-8859-11","iso8\
859-11","iso885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:["csmaci\
ntosh","mac","x-mac-roman"],gbk:["chinese","csgb2312","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-58","x-g\
bk"],gb18030:[],big5:["big5-hkscs","cn-big5","csbig5","x-x-big5"],"euc-jp":["cseucpkdfmtjapanese","x-euc-jp"],shift_jis:[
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
labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9"),encoding_labels_default=labels}});

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(r){if(r instanceof ArrayBuffer||globalThis.SharedArrayBuffer&&r instanceof SharedArrayBuffer)return!0;
if(!r||typeof r.byteLength!="number")return!1;const e=Object.prototype.toString.call(r);return e==="[object ArrayBuffer]"||
e==="[object SharedArrayBuffer]"}function fromSource(r){if(r instanceof Uint8Array)return r;if(ArrayBuffer.isView(r))return new Uint8Array(
r.buffer,r.byteOffset,r.byteLength);if(isAnyArrayBuffer(r)){if("detached"in r)return r.detached===!0?new Uint8Array:new Uint8Array(
r);try{return new Uint8Array(r)}catch{return new Uint8Array}}throw new TypeError("Argument must be a SharedArrayBuffer, \
ArrayBuffer or ArrayBufferView")}function getBOMEncoding(r){const e=fromSource(r);return e.length>=3&&e[0]===239&&e[1]===
187&&e[2]===191?"utf-8":e.length<2?null:e[0]===255&&e[1]===254?"utf-16le":e[0]===254&&e[1]===255?"utf-16be":null}var init_encoding_api=__esm(
{"node_modules/@exodus/bytes/fallback/encoding.api.js"(){}});

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(n,e,o){switch(o){case"utf-8":{let t=0;for(;t<2&&t<e&&(n[e-t-1]&192)===128;)t++;if(t===e)return 0;
const r=n[e-t-1];if(r<194||r>244)return 0;if(t===0)return 1;if(r<224||r<240&&t>=2)return 0;const s=r===240?144:r===224?160:
128,c=r===244?143:r===237?159:191,i=n[e-t];return i>=s&&i<=c?t+1:0}case"utf-16le":case"utf-16be":{const t=e%2;if(e<2)return t;
const r=e-t-1,s=o==="utf-16le"?n[r]<<8^n[r-1]:n[r-1]<<8^n[r];return s>=55296&&s<56320?t+2:t}}throw new Error("Unsupporte\
d encoding")}var init_encoding_util=__esm({"node_modules/@exodus/bytes/fallback/encoding.util.js"(){}});

// node_modules/@exodus/bytes/fallback/encoding.js
function normalizeEncoding(t){if(t==="utf-8"||t==="utf8"||t==="UTF-8"||t==="UTF8")return"utf-8";if(t==="windows-1252"||t===
"ascii"||t==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(t))return null;const i=`${t}`.trim().toLowerCase();
if(Object.hasOwn(encoding_labels_default,i))return i;if(!labelsMap){labelsMap=new Map;for(const[o,n]of Object.entries(encoding_labels_default))
for(const r of n)labelsMap.set(r,o)}const e=labelsMap.get(i);return e||null}function legacyHookDecode(t,i="utf-8"){let e=fromSource(
t);const o=getBOMEncoding(e);o&&(e=e.subarray(o==="utf-8"?3:2));const n=o??normalizeEncoding(i);if(n==="utf-8")return utf8toStringLoose(
e);if(n==="utf-16le"||n==="utf-16be"){let r="";return e.byteLength%2!==0&&(r=replacementChar,e=e.subarray(0,-unfinishedBytes(
e,e.byteLength,n))),utf16toStringLoose(e,n==="utf-16le"?"uint8-le":"uint8-be")+r}if(!Object.hasOwn(encoding_labels_default,
n))throw new RangeError(E_ENCODING);if(isMultibyte(n)){if(!createMultibyteDecoder)throw new Error(E_MULTI);return createMultibyteDecoder(
n,!0)(e)}return n==="replacement"?t.byteLength>0?replacementChar:"":createSinglebyteDecoder(n,!0)(e)}var E_ENCODING,E_MULTI,
replacementChar,multibyteSet,createMultibyteDecoder,labelsMap,isMultibyte,init_encoding=__esm({"node_modules/@exodus/byt\
es/fallback/encoding.js"(){init_utf16_node(),init_utf8_node(),init_single_byte_node(),init_encoding_labels(),init_encoding_api(),
init_encoding_util(),E_ENCODING="Unknown encoding",E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte enc\
odings support",replacementChar="\uFFFD",multibyteSet=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk",
"gb18030"]),isMultibyte=t=>multibyteSet.has(t)}});

// node_modules/@exodus/bytes/encoding-lite.js
var init_encoding_lite=__esm({"node_modules/@exodus/bytes/encoding-lite.js"(){init_encoding()}});

// src/system/user-text.ts
function decodeUserFile(bytes) {
  const text3 = legacyHookDecode(bytes, "utf-8");
  return text3.includes("\uFFFD") && !(0, import_node_buffer3.isUtf8)(bytes) || text3.includes("\0") ? null : text3;
}
var import_node_buffer3;
var init_user_text = __esm({
  "src/system/user-text.ts"() {
    import_node_buffer3 = require("node:buffer");
    init_encoding_lite();
  }
});

// src/store/settings.ts
function readSettingsText(path) {
  if ((0, import_node_fs2.statSync)(path).size > MAX_BYTES) throw new UnreadableSettings("tooLarge");
  const text3 = decodeUserFile((0, import_node_fs2.readFileSync)(path));
  if (text3 === null) throw new UnreadableSettings("encoding");
  return text3;
}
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
      writeAtomically((0, import_node_path4.join)((0, import_node_path4.dirname)(copyPath()), ".gitignore"), "*\n");
      writeJson(copyPath(), { version: 1, text: text3 });
    } else removeFile(copyPath());
  } catch {
  }
}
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
function describeSettingsPause(language) {
  const problem = pausingProblem();
  return problem ? problemLine(problem, language) : null;
}
function currentLanguage() {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return chooseLanguage(loadSettings().settings.language, locale);
}
var import_node_fs2, import_node_path4, MAX_BYTES, CopySchema, cache, UnreadableSettings, whyUnreadable, copyPath, withLastRead, problemLine, pausingProblem, OVERNIGHT, OVERNIGHT_KEYS, SavedSchema, isSet, isOvernight2;
var init_settings2 = __esm({
  "src/store/settings.ts"() {
    import_node_fs2 = require("node:fs");
    import_node_path4 = require("node:path");
    init_dist();
    init_file();
    init_terminal_text();
    init_language();
    init_settings();
    init_errors();
    init_user_text();
    init_files();
    init_paths();
    MAX_BYTES = 64 * 1024;
    CopySchema = object({ version: literal(1), text: string() });
    UnreadableSettings = class extends Error {
    };
    whyUnreadable = (error) => (words) => error instanceof UnreadableSettings ? words[error.message] : words.unreadable(errorText(error));
    copyPath = () => (0, import_node_path4.join)(sharedDir(), "last-read", "settings.json");
    withLastRead = ({ problems }) => ({
      settings: parseSettings(readCopy()).settings,
      problems
    });
    problemLine = (problem, language) => plain([settingsPath(), problem.key, describeProblem(problem, language)].filter(Boolean).join(": "));
    pausingProblem = () => loadSettings().problems.find(({ pauses }) => pauses);
    OVERNIGHT = { "retry.mode": "persistent", keepAwake: true };
    OVERNIGHT_KEYS = ["retry.mode", "keepAwake"];
    SavedSchema = object({
      version: literal(1),
      before: object({ "retry.mode": optional(picklist(["429", "persistent"])), keepAwake: optional(boolean()) })
    });
    isSet = (key) => loadSettings().settings[key] === OVERNIGHT[key];
    isOvernight2 = () => OVERNIGHT_KEYS.every(isSet);
  }
});

// src/store/pause.ts
function settingsChangedAtMs() {
  try {
    const { mtimeMs, ctimeMs } = (0, import_node_fs3.statSync)(settingsPath());
    return Math.round(Math.max(mtimeMs, ctimeMs));
  } catch {
    return Date.now();
  }
}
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
function readPauses() {
  const open2 = [pausedAtMs(), settingsPausedAtMs()].flatMap(
    (fromMs) => fromMs === void 0 ? [] : { fromMs, toMs: Number.POSITIVE_INFINITY }
  );
  return [...readHistory().ended, ...open2];
}
var import_node_fs3, import_node_path5, KEPT_PAUSES, PausedSchema, HistorySchema, historyPath, readIfPresent, pausedAtMs, readHistory, withEnded, recorded, isPausedByUser, isPaused;
var init_pause = __esm({
  "src/store/pause.ts"() {
    import_node_fs3 = require("node:fs");
    import_node_path5 = require("node:path");
    init_dist();
    init_files();
    init_paths();
    init_settings2();
    KEPT_PAUSES = 100;
    PausedSchema = object({ pausedAt: pipe(string(), transform(Date.parse), number()) });
    HistorySchema = object({
      version: literal(1),
      ended: array(object({ fromMs: number(), toMs: number() })),
      /** When a mistake in the settings began to pause everything, until it is fixed. */
      settingsPausedAtMs: optional(number())
    });
    historyPath = () => (0, import_node_path5.join)(sharedDir(), "pauses.json");
    readIfPresent = (path, schema) => statOf(path) ? readStored(path, schema) : null;
    pausedAtMs = () => readIfPresent(pausePath(), PausedSchema)?.pausedAt;
    readHistory = () => readIfPresent(historyPath(), HistorySchema) ?? { version: 1, ended: [] };
    withEnded = (history, pause) => ({
      ...history,
      ended: [...history.ended, pause].slice(-KEPT_PAUSES)
    });
    isPausedByUser = () => (0, import_node_fs3.existsSync)(pausePath());
    isPaused = () => settingsPausedAtMs() !== void 0 || isPausedByUser();
  }
});

// src/store/event-log.ts
function appendEvent(dir, entry, atMs = Date.now()) {
  const [previous, current] = logPaths(dir);
  try {
    makeDir(dir);
    const line = JSON.stringify({ version: 1, at: new Date(atMs).toISOString(), ...entry });
    (0, import_node_fs4.appendFileSync)(current, `${line}
`, { mode: FILE_MODE });
    if ((0, import_node_fs4.statSync)(current).size > MAX_LOG_BYTES) (0, import_node_fs4.renameSync)(current, previous);
  } catch {
  }
}
var import_node_fs4, import_node_path6, MAX_LOG_BYTES, logPaths;
var init_event_log = __esm({
  "src/store/event-log.ts"() {
    import_node_fs4 = require("node:fs");
    import_node_path6 = require("node:path");
    init_files();
    MAX_LOG_BYTES = 256 * 1024;
    logPaths = (dir) => [
      (0, import_node_path6.join)(dir, "events.1.jsonl"),
      (0, import_node_path6.join)(dir, "events.jsonl")
    ];
  }
});

// src/core/policy/stall.ts
function isInterruptible(state) {
  const stall = state.turn?.stall;
  const wait = pendingWait(state);
  const cancelled = state.turn?.cancelled || isHoldOnly(wait);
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
  if (!stall) return noEffects(state);
  return {
    state: withStall(state, { ...stall, interruptFailed: true }),
    effects: [log({ event: "interrupt-failed" }), notify({ type: "stalled" })]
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
    return Math.abs(nowMs - interrupting.atMs) < INTERRUPT_MS ? noEffects(state) : interruptFailed(state);
  if (!turn) return noEffects(state);
  const known = turn.stall;
  if (!silence || turn.awaitsApproval || nowMs - silence.sinceMs < stallMs(settings))
    return known ? { state: withStall(state, void 0), effects: [log({ event: "stall-ended" })] } : noEffects(state);
  const stall = { ...known, ...silence };
  const stalled = withStall(state, stall);
  if (!known)
    return {
      state: stalled,
      effects: [log({ event: "stalled" }), notify({ type: "stalled" })]
    };
  const isDue = nowMs >= (interruptAtMs(stalled, context) ?? Number.POSITIVE_INFINITY);
  return isDue ? interrupt(stalled, stall, nowMs) : noEffects(stalled);
}
function stalledTurnEnded(before, { atMs, silentSinceMs, forced }, turnId = `${STALLED}-${atMs}`, { nowMs, settings }) {
  const replaced = cancel(withFailedTurn(before, turnId), "newer-turn", nowMs);
  const state = { ...replaced.state, turn: null, failure: { atMs: nowMs, cause: STALLED } };
  const dueAtMs = nowMs + (forced ? 0 : settings["retry.delaySeconds"] * SECOND_MS);
  const times = { failedAtMs: nowMs, stoppedAtMs: silentSinceMs, dueAtMs };
  const armed = arm(state, { type: "retry", turnId, ...times, forced, transient: true }, "armed");
  const failed = log({ event: "failed", turnId, kind: "transient", cause: STALLED });
  return withEffects({ state: armed.state, effects: replaced.effects }, failed, ...armed.effects);
}
function retryStalled(state, stall) {
  if (!isInterruptible(state)) return noEffects(state);
  return { state: withStall(state, { ...stall, retryAsked: true }), effects: [log({ event: "user-retry" })] };
}
function cancelInterrupt(state, stall, context) {
  if (!state.interrupting && !isInterruptible(state) && !stall.dismissed)
    return { state: withStall(state, { ...stall, dismissed: true }), effects: [log({ event: "dismissed" })] };
  if (state.interrupting || interruptAtMs(state, context) === null) return noEffects(state);
  return {
    state: withStall({ ...state, interrupts: MAX_INTERRUPTS }, { ...stall, retryAsked: void 0 }),
    effects: [log({ event: "stall-left" })]
  };
}
var STALLED, MAX_INTERRUPTS, INTERRUPT_MS, stallMs, INTERRUPT_AT, withStall;
var init_stall = __esm({
  "src/core/policy/stall.ts"() {
    init_time();
    init_outcomes();
    init_retry();
    init_state();
    init_turns();
    STALLED = "stalled";
    MAX_INTERRUPTS = 2;
    INTERRUPT_MS = 30 * SECOND_MS;
    stallMs = (settings) => settings["stall.minutes"] * MINUTE_MS || Number.POSITIVE_INFINITY;
    INTERRUPT_AT = { seen: 2, unseen: 8 };
    withStall = (state, stall) => ({
      ...state,
      turn: state.turn && { ...state.turn, stall }
    });
  }
});

// src/core/policy/user-commands.ts
function waitBeforeRetry(wait, nowMs) {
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
  const reopenAsked = context.hostAbsent || pendingWait(before) && before.reopenAsked || void 0;
  const { state, effects } = retryNow(before, staggered, context);
  const asked2 = { ...state, reopenAsked };
  return state === before || context.hostAbsent && !reopens(asked2, context) ? noEffects(before) : { state: asked2, effects };
}
function retryNow(state, staggered, context) {
  const { phase, lastFailedTurnId: turnId } = state;
  if (turnId === null || state.turn?.cancelled) return noEffects(state);
  const asked2 = log({ event: "user-retry", turnId });
  const wait = phase.type === "waiting" ? phase.wait : phase.type === "idle" && state.cancelledWait;
  if (!wait)
    return isRevivable(state) ? withEffectFirst(asked2, revive(state, turnId, staggered, context)) : noEffects(state);
  const plannedAtMs = wait.forced ? wait.plannedAtMs : wait.dueAtMs;
  const forced = {
    ...withContinuation(wait),
    dueAtMs: context.nowMs,
    plannedAtMs,
    forced: true,
    staggered,
    notReopened: void 0,
    dialog: void 0,
    dialogKind: void 0
  };
  return withEffectFirst(asked2, arm({ ...state, cancelledWait: void 0 }, forced, "moved"));
}
function dismiss(state) {
  const { phase, looseEnd } = state;
  if (phase.type === "idle" && looseEnd?.needsUser)
    return {
      state: { ...state, looseEnd: { ...looseEnd, needsUser: void 0 } },
      effects: [log({ event: "dismissed" })]
    };
  if (phase.type !== "stopped") return noEffects(state);
  const failure = isRevivable(state) ? { atMs: phase.atMs, ...state.failure, endedBy: phase.reason, stoppedAtMs: phase.atMs } : void 0;
  return {
    state: { ...state, failure, cancelledWait: void 0, phase: { type: "idle" } },
    effects: [log({ event: "dismissed", turnId: state.lastFailedTurnId })]
  };
}
function cancelWait(state, holding, nowMs) {
  const wait = pendingWait(state);
  if (!wait) return noEffects(state);
  const planned = waitBeforeRetry(wait, nowMs);
  if (planned?.type !== "limit" || !holding) return cancel({ ...state, cancelledWait: planned }, "cancelled", nowMs);
  if (planned.holdOnly) return noEffects(state);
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
  const limit = activeLimitWait(state);
  const wait = state.phase.type === "idle" ? state.cancelledWait : limit?.holdOnly && limit;
  if (!wait || isOverdue(wait, nowMs, settings, pauses) || waitRuledOut(wait, settings)) return noEffects(state);
  const armed = arm({ ...state, cancelledWait: void 0 }, withContinuation(wait), "armed");
  return withEffectFirst(log({ event: "user-undo", turnId: wait.turnId }), armed);
}
function applyCommand(state, command, context) {
  const stall = state.turn?.stall;
  switch (command.type) {
    case "retry-now":
      return stall ? retryStalled(state, stall) : retryOrReopen(state, command.staggered, context);
    case "cancel":
      if (command.guarded) return cancelGuardedTurn(state, context.nowMs);
      if (pendingWait(state)) return cancelWait(state, !!command.holding, context.nowMs);
      return stall ? cancelInterrupt(state, stall, context) : dismiss(state);
    case "undo-cancel":
      return undoCancel(state, context);
  }
}
var withEffectFirst, withContinuation;
var init_user_commands = __esm({
  "src/core/policy/user-commands.ts"() {
    init_context();
    init_deadline();
    init_limit();
    init_outcomes();
    init_stall();
    init_state();
    withEffectFirst = (first, { state, effects }) => ({
      state,
      effects: [first, ...effects]
    });
    withContinuation = (wait) => wait.type === "limit" ? { ...wait, holdOnly: void 0 } : wait;
  }
});

// src/core/policy/decide.ts
function taskClosed(state, event, context) {
  const { nowMs } = context;
  const unintended = event.mayReopen || event.terminalLost;
  if (unintended && reopens(state, context)) {
    const { phase: phase2 } = state;
    if (phase2.type !== "waiting" || phase2.wait.agentDueAtMs === void 0) return noEffects(state);
    return arm(state, { ...phase2.wait, agentDueAtMs: void 0 }, "moved");
  }
  const wait = pendingWait(state);
  const planned = wait?.forced && waitBeforeRetry(wait, nowMs);
  const retryFailed = event.cause === "unloaded" || event.mayReopen && state.phase.type === "waiting";
  if (planned && planned.dueAtMs > nowMs && retryFailed) return arm(state, planned, "moved");
  if (wait && event.cause === "unloaded") return stop(state, event.cause, nowMs);
  const outlasts = event.mayReopen && state.phase.type === "waiting" && isLongWait(state.phase.wait);
  if (outlasts) return noEffects(state);
  const obstacle = wait && unintended && reopenObstacle(state, context);
  const ended = obstacle ? stop(state, obstacle, nowMs) : cancel(state, event.cause, nowMs);
  const { phase } = ended.state;
  if (state.phase.type !== "waiting" || phase.type !== "stopped" || event.cause === "plugin-off") return ended;
  const closedWait = waitBeforeRetry({ ...state.phase.wait, agentDueAtMs: void 0 }, nowMs);
  return { ...ended, state: { ...ended.state, phase: { ...phase, closedWait } } };
}
function waitToTakeUp(state, { nowMs, settings }) {
  const { phase, failure, lastFailedTurnId: turnId } = state;
  if (phase.type !== "stopped") return null;
  let wait = phase.closedWait;
  if (!wait && turnId && failure?.reset && ["session-ended", "host-gone"].includes(phase.reason))
    wait = limitWait({ turnId, failedAtMs: failure.atMs, stoppedAtMs: failure.atMs }, failure.reset, settings);
  return wait && wait.dueAtMs > nowMs ? wait : null;
}
function notReopened(before, reason, detail, nowMs) {
  if (before.phase.type !== "waiting") return noEffects(before);
  const state = { ...before, reopenAsked: void 0 };
  const planned = waitBeforeRetry(before.phase.wait, nowMs);
  const stands = planned && planned.dueAtMs > nowMs;
  const decision = stands ? arm(state, { ...planned, notReopened: reason }, "moved") : stop(state, reason, nowMs);
  return withEffects(decision, log({ event: "not-reopened", detail }));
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
  if (state.turn?.cancelled && endsTurn(event)) return noEffects({ ...state, turn: null });
  switch (event.type) {
    case "turn-opened":
      return noEffects({ ...state, turn: { by: null } });
    case "turn-started":
      return turnStarted(state, event, context);
    case "progress":
      return turnProgressed(state, context);
    case "approval":
      return approvalChanged(state, event.pending, nowMs);
    case "silence":
      return modelSilent(state, event, context);
    case "tool-wait":
      return toolAwaited(state, event, stallMs(context.settings), context);
    case "plan":
      return noEffects({ ...state, steps: event.steps });
    case "interrupt-failed":
      return interruptFailed(state);
    case "turn-succeeded":
      return turnSucceeded(state, event, context);
    case "turn-skipped":
      return event.movedOn ? cancel({ ...state, turn: null }, "newer-turn", nowMs) : noEffects({ ...state, turn: null });
    case "turn-unanswered":
      return turnUnanswered(state, context);
    case "turn-interrupted":
      return cancel({ ...state, turn: null, announceFinish: void 0 }, "interrupted", nowMs);
    case "turn-failed":
      return turnFailed(state, event, context);
    case "turn-cut-off":
      return turnCutOff(state, context);
    case "model-switched":
      return noEffects({ ...state, answered: void 0 });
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
      return phase.type === "waiting" ? notifyTaskNotOpen(state, phase.wait, context) : noEffects(state);
    case "reopened": {
      const closedWait = waitToTakeUp(state, context);
      if (closedWait) return arm(state, closedWait, "armed");
      const wait = pendingWait(state);
      const missed = wait && wait.dueAtMs <= nowMs && !isHeldByPause(wait, context.paused);
      if (missed && state.failure?.cause === "cut-off") return stop(state, "cut-off", nowMs);
      return missed ? cancel(state, "host-gone", nowMs) : noEffects(state);
    }
    case "user-cancelled":
      return cancelWait(state, false, nowMs);
    case "agent-waits":
      if (phase.type !== "waiting" || phase.wait.agentDueAtMs === event.untilMs) return noEffects(state);
      return arm(state, { ...phase.wait, agentDueAtMs: event.untilMs }, "moved");
    case "dialog":
      return dialogChanged(state, event, nowMs);
    case "message-lost":
      return {
        state,
        effects: [notify({ type: "stopped", reason: event.reason, waitStands: true })]
      };
    case "retry-now":
    case "cancel":
    case "undo-cancel":
      return applyCommand(state, event, context);
    case "give-up":
      return pendingWait(state) ? stop(state, event.reason, nowMs) : noEffects(state);
    case "sent":
      if (phase.type !== "sending") return noEffects(state);
      return noEffects({
        ...state,
        phase: { type: "sending", wait: phase.wait, confirmByMs: nowMs + event.confirmWithinMs }
      });
    case "withdrawn":
    case "not-sent": {
      const cause = event.type === "withdrawn" ? "called-off" : event.cause;
      return phase.type === "sending" ? notSent(state, phase.wait, cause, context) : noEffects(state);
    }
    case "tick":
      return tick(state, !!event.readinessUnchecked, context);
  }
}
var TURN_ENDS, endsTurn;
var init_decide = __esm({
  "src/core/policy/decide.ts"() {
    init_context();
    init_deadline();
    init_limit();
    init_loose_ends();
    init_outcomes();
    init_stall();
    init_state();
    init_turns();
    init_user_commands();
    TURN_ENDS = [
      "turn-succeeded",
      "turn-skipped",
      "turn-interrupted",
      "turn-failed",
      "turn-cut-off"
    ];
    endsTurn = ({ type }) => TURN_ENDS.includes(type);
  }
});

// src/messages/clock.ts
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
var MONTHS, pad, dayNumber, formats;
var init_clock2 = __esm({
  "src/messages/clock.ts"() {
    init_time();
    MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    pad = (value) => String(value).padStart(2, "0");
    dayNumber = (date) => Math.floor(date.getTime() / DAY_MS);
    formats = /* @__PURE__ */ new Map();
  }
});

// src/messages/reasons.ts
var REASON_ROWS, textIn, describeReason;
var init_reasons = __esm({
  "src/messages/reasons.ts"() {
    REASON_ROWS = {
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
        cause: ["The turn ended with an empty reply, or with no final one.", "\u56DE\u5408\u4EE5\u7A7A\u56DE\u590D\u7ED3\u675F\uFF0C\u6216\u6CA1\u6709\u7ED9\u51FA\u6700\u7EC8\u56DE\u590D\u3002"],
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
      dialog: {
        cause: [
          "A dialog is open in the agent, and holds the continuation back.",
          "\u4EE3\u7406\u7A0B\u5E8F\u4E2D\u6709\u5BF9\u8BDD\u6846\u672A\u5173\u95ED\uFF0C\u6321\u4F4F\u4E86\u7EE7\u7EED\u3002"
        ],
        insteadOfRetry: ["Close the dialog, and the task goes on.", "\u5173\u95ED\u8BE5\u5BF9\u8BDD\u6846\uFF0C\u4EFB\u52A1\u5C31\u4F1A\u7EE7\u7EED\u3002"]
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
      "check-failed": {
        cause: ["The check still fails after the last round (--rounds).", "\u6700\u540E\u4E00\u8F6E\uFF08--rounds\uFF09\u4E4B\u540E\u68C0\u67E5\u4ECD\u672A\u901A\u8FC7\u3002"]
      },
      "check-unchanged": {
        cause: [
          "The check still fails, and the last round changed neither its output nor any file.",
          "\u68C0\u67E5\u4ECD\u672A\u901A\u8FC7\uFF0C\u4E14\u4E0A\u4E00\u8F6E\u65E2\u6CA1\u6709\u6539\u53D8\u5B83\u7684\u8F93\u51FA\uFF0C\u4E5F\u6CA1\u6709\u6539\u52A8\u4EFB\u4F55\u6587\u4EF6\u3002"
        ]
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
      "model-retired": {
        cause: ["The provider no longer offers this model.", "\u63D0\u4F9B\u65B9\u5DF2\u4E0D\u518D\u63D0\u4F9B\u8BE5\u6A21\u578B\u3002"],
        beforeRetry: ["Choose another model in the task", "\u8BF7\u5728\u4EFB\u52A1\u4E2D\u6539\u7528\u5176\u4ED6\u6A21\u578B"]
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
    textIn = ([en4, zh], language) => language === "en" ? en4 : zh;
    describeReason = (reason, language) => textIn(REASON_ROWS[reason].cause, language);
  }
});

// src/messages/report.ts
var en, REPORT_WORDS;
var init_report = __esm({
  "src/messages/report.ts"() {
    en = {
      report: "Report",
      finishedAt: (at) => `Finished at ${at}.`,
      worked: (time2) => `worked ${time2}`,
      waited: {
        limit: (time2) => `waited ${time2} for the usage limit`,
        retry: (time2) => `waited ${time2} after errors`
      },
      clauses: (parts) => `${parts.join(", ").replace(/^./, (first) => first.toUpperCase())}.`,
      changed: (count2, complete, names) => `Changed ${complete ? "" : "at least "}${count2} ${count2 === 1 ? "file" : "files"}: ${names.join(", ")}`,
      aboutFiles: "Files are those that the agent's own edit tools touched. Commands and subagents may have changed others.",
      quote: (reply) => `"${reply}"`,
      taskId: (id) => `Task id: ${id}`,
      nothing: "No task has done anything in the last 24 hours.",
      backlog: (finished, total, stopped) => `${finished} of ${total} prompts finished in the last 24 hours${stopped > 0 ? `, and ${stopped} stopped` : ""}.`,
      toListPrompts: (command) => `To see each: ${command}`,
      more: (count2, command) => `And ${count2} more. To see all: ${command}`,
      inTerminal: 'For the replies and the files, run "auto-continue report" in a terminal.'
    };
    REPORT_WORDS = {
      en,
      "zh-CN": {
        report: "\u62A5\u544A",
        finishedAt: (at) => `\u5DF2\u4E8E ${at} \u5B8C\u6210\u3002`,
        worked: (time2) => `\u5DE5\u4F5C ${time2}`,
        waited: { limit: (time2) => `\u56E0\u7528\u91CF\u4E0A\u9650\u7B49\u5F85 ${time2}`, retry: (time2) => `\u56E0\u51FA\u9519\u7B49\u5F85 ${time2}` },
        clauses: (parts) => `${parts.join("\uFF0C")}\u3002`,
        changed: (count2, complete, names) => `${complete ? "" : "\u81F3\u5C11"}\u4FEE\u6539\u4E86 ${count2} \u4E2A\u6587\u4EF6\uFF1A${names.join("\u3001")}`,
        aboutFiles: "\u6240\u5217\u6587\u4EF6\u4EC5\u4E3A\u4EE3\u7406\u81EA\u5DF1\u7684\u7F16\u8F91\u5DE5\u5177\u6539\u52A8\u8FC7\u7684\u3002\u547D\u4EE4\u548C\u5B50\u4EE3\u7406\u53EF\u80FD\u8FD8\u6539\u52A8\u4E86\u5176\u4ED6\u6587\u4EF6\u3002",
        quote: (reply) => `\u201C${reply}\u201D`,
        taskId: (id) => `\u4EFB\u52A1\u7F16\u53F7\uFF1A${id}`,
        nothing: "\u8FC7\u53BB 24 \u5C0F\u65F6\u5185\u6CA1\u6709\u4EFB\u52A1\u8FD0\u884C\u8FC7\u3002",
        backlog: (finished, total, stopped) => `\u5171 ${total} \u6761\u63D0\u793A\u8BCD\uFF0C\u8FC7\u53BB 24 \u5C0F\u65F6\u5185\u5B8C\u6210 ${finished} \u6761${stopped > 0 ? `\uFF0C${stopped} \u6761\u5DF2\u505C\u6B62` : ""}\u3002`,
        toListPrompts: (command) => `\u9010\u6761\u67E5\u770B\uFF1A${command}`,
        more: (count2, command) => `\u53E6\u6709 ${count2} \u4E2A\u3002\u67E5\u770B\u5168\u90E8\uFF1A${command}`,
        inTerminal: "\u5982\u9700\u67E5\u770B\u56DE\u590D\u548C\u6587\u4EF6\uFF0C\u8BF7\u5728\u7EC8\u7AEF\u8FD0\u884C auto-continue report\u3002"
      }
    };
  }
});

// src/messages/stops.ts
function describeObstacle(reason, variables, language) {
  const named = reason === "reopen-variable" && variables.length > 0 && STOP_WORDS[language].needsVariables(variables);
  return sentences(language, describeReason(reason, language), named);
}
function causeOf(stop2, language) {
  const { reason, hostName, retries, failure, exitCode, dialogKind, variables = [] } = stop2;
  const words = STOP_WORDS[language];
  if (reason === "dialog" && dialogKind) return words.dialog(hostName, words.dialogs[dialogKind]);
  const named = describeFailure(failure, language);
  const general = reason === "max-attempts" && retries > 0 ? words.afterRetries(retries) : describeObstacle(reason, variables, language);
  if (reason === "exited" && exitCode) return sentences(language, general, words.exitCode(exitCode));
  if (REASON_ROWS[reason].failure === "before") return sentences(language, named, general);
  return REASON_ROWS[reason].failure === "instead" ? named ?? general : general;
}
function describeClosedApp({ hostName, openCommand }, language) {
  const words = STOP_WORDS[language];
  if (!openCommand) return { cause: words.appClosed(hostName), wayOn: words.openApp };
  return { cause: words.notOpen(hostName), ...withOpenCommand(words.goesOnOnceOpen, openCommand, language) };
}
function describeStop(stop2, language) {
  const { reason, hostName, persistent, resumeCommand, here = false } = stop2;
  const words = STOP_WORDS[language];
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
  const send2 = closed && stop2.waitKept && !beforeRetry ? words.waitKept : words.send(first, command, !here && !closed, overnight);
  const way = closed ? withOpenCommand(send2, stop2.openCommand, language, stop2.id) : { wayOn: send2 };
  return { ...told, ...way, action, command };
}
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
var FAILURES, STOP_EN, STOP_WORDS, withAction, describeFailure, withTaskId, withOpenCommand, STALL_EN, STALL_WORDS;
var init_stops = __esm({
  "src/messages/stops.ts"() {
    init_time();
    init_clock2();
    init_language();
    init_reasons();
    init_report();
    FAILURES = [
      [
        /^(server_overloaded|\w+_unavailable|busy|server-full|http-529)$/,
        { en: "The model was at capacity.", "zh-CN": "\u6A21\u578B\u5BB9\u91CF\u5DF2\u6EE1\u3002" }
      ],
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
    STOP_EN = {
      appClosed: (agent) => `${agent} is closed.`,
      openApp: "Open it, and the task goes on.",
      notOpen: (agent) => `The task is not open in ${agent}.`,
      goesOnOnceOpen: "It goes on once it is open again.",
      waitKept: "Open it before its wait is over, and the wait goes on.",
      needsVariables: (names) => `It needs the same ${names.join(", ")}.`,
      toOpen: (command) => `To open it: ${command}`,
      run: (first, command) => `${first ? `${first}, then run` : "To go on, run"}: ${command}`,
      afterRetries: (count2) => `Stopped after ${count2} ${count2 === 1 ? "retry" : "retries"}.`,
      exitCode: (code) => `Its exit code was ${code}.`,
      dialog: (agent, which) => `A dialog is open in ${agent}, and holds the continuation back: ${which}.`,
      dialogs: {
        permission: "a permission prompt",
        question: "a question for you",
        menu: "a menu, such as /model or the usage limit's options"
      },
      open: (agent, title) => `Open ${title ? `"${title}"` : "the task"} in ${agent}`,
      send: (first, command, inTask, overnight) => `${first.length > 0 ? `${first.join(". ")}, then send` : "Send"} "${command}"${inTask ? " in the task" : ""} to ${overnight ? "keep trying" : "continue"}.`
    };
    STOP_WORDS = {
      en: STOP_EN,
      "zh-CN": {
        afterRetries: (count2) => `\u91CD\u8BD5 ${count2} \u6B21\u540E\u5DF2\u505C\u6B62\u3002`,
        exitCode: (code) => `\u9000\u51FA\u7801\u4E3A ${code}\u3002`,
        dialog: (agent, which) => `${agent} \u4E2D\u6709\u5BF9\u8BDD\u6846\u672A\u5173\u95ED\uFF0C\u6321\u4F4F\u4E86\u7EE7\u7EED\uFF1A${which}\u3002`,
        dialogs: { permission: "\u6743\u9650\u63D0\u793A", question: "\u7B49\u4F60\u56DE\u7B54\u7684\u63D0\u95EE", menu: "\u83DC\u5355\uFF0C\u4F8B\u5982 /model \u6216\u7528\u91CF\u4E0A\u9650\u7684\u9009\u9879" },
        open: (agent, title) => `\u8BF7\u5728 ${agent} \u4E2D\u6253\u5F00${title ? `\u201C${title}\u201D` : "\u8BE5\u4EFB\u52A1"}`,
        appClosed: (agent) => `${agent} \u5DF2\u5173\u95ED\u3002`,
        openApp: "\u6253\u5F00\u5B83\uFF0C\u4EFB\u52A1\u5C31\u4F1A\u7EE7\u7EED\u3002",
        notOpen: (agent) => `\u8BE5\u4EFB\u52A1\u672A\u5728 ${agent} \u4E2D\u6253\u5F00\u3002`,
        goesOnOnceOpen: "\u91CD\u65B0\u6253\u5F00\u540E\u5B83\u5C31\u4F1A\u7EE7\u7EED\u3002",
        waitKept: "\u5728\u7B49\u5F85\u5230\u671F\u4E4B\u524D\u91CD\u65B0\u6253\u5F00\u5B83\uFF0C\u7B49\u5F85\u5C31\u4F1A\u7EE7\u7EED\u3002",
        needsVariables: (names) => `\u5B83\u9700\u8981\u76F8\u540C\u7684 ${names.join("\u3001")}\u3002`,
        toOpen: (command) => `\u6253\u5F00\u65B9\u5F0F\uFF1A${command}`,
        run: (first, command) => `${first ? `${first}\uFF0C\u7136\u540E\u8FD0\u884C` : "\u5982\u9700\u7EE7\u7EED\uFF0C\u8BF7\u8FD0\u884C"}\uFF1A${command}`,
        send: (first, command, inTask, overnight) => `${first.length > 0 ? `${first.join("\u3002")}\uFF0C\u7136\u540E` : ""}${inTask ? "\u5728\u8BE5\u4EFB\u52A1\u4E2D" : ""}\u53D1\u9001 ${command} \u5373\u53EF${overnight ? "\u6301\u7EED\u91CD\u8BD5" : "\u7EE7\u7EED"}\u3002`
      }
    };
    withAction = (action) => ({ action, command: `auto-continue ${action}` });
    describeFailure = (cause, language) => FAILURES.find(([code]) => code.test(cause ?? ""))?.[1][language];
    withTaskId = (text3, id, language) => sentences(language, text3, id && REPORT_WORDS[language].taskId(id));
    withOpenCommand = (text3, openCommand, language, id) => ({
      wayOn: openCommand ? sentences(language, text3, STOP_WORDS[language].toOpen(openCommand)) : withTaskId(text3, id, language),
      commandLine: openCommand
    });
    STALL_EN = {
      silent: (duration) => `Nothing has come from the model for ${duration}.`,
      interrupting: "The turn is being interrupted, and is then continued.",
      interruptsAt: (at) => `If it stays silent, the turn is interrupted and continued at ${at}.`,
      toRetry: (command) => `To interrupt and continue it now, run "${command}" in a terminal.`,
      toPress: (button) => `"${button}" interrupts the turn, and then continues it.`,
      byHand: (agent) => `We cannot interrupt this turn. If ${agent} shows no reply coming in, stop the turn there and tell it to continue.`,
      left: (task) => `The stalled turn of ${task} will not be interrupted.`
    };
    STALL_WORDS = {
      en: STALL_EN,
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
  }
});

// src/messages/loose-ends.ts
function describeLooseEnd({ asks, steps }, { hostName, openCommand, question = null }, language) {
  const words = WORDS[language];
  return {
    cause: sentences(language, steps && words.steps(steps.done, steps.total), asks && words.asks(question)),
    ...withOpenCommand((asks ? words.toAnswer : words.toGoOn)(hostName), openCommand, language)
  };
}
function describeToolWait({ on, sinceMs, background, silent }, hostName, nowMs, language) {
  const words = WORDS[language];
  const waitedMs = nowMs - sinceMs;
  const duration = durationText(waitedMs < MINUTE_MS ? waitedMs : waitedMs - waitedMs % MINUTE_MS, language);
  const waits = background ? words.inBackground(words.tools[on]) : words.waited(words.tools[on], duration);
  return {
    cause: sentences(language, waits, silent && words.silent),
    wayOn: background && !silent ? void 0 : words.toStop(hostName)
  };
}
var en2, WORDS;
var init_loose_ends2 = __esm({
  "src/messages/loose-ends.ts"() {
    init_time();
    init_clock2();
    init_language();
    init_stops();
    en2 = {
      asks: (question) => question ? `Asks you: "${question}"` : "Asks you a question.",
      steps: (done, total) => `Stopped at ${done} of ${total} ${total === 1 ? "step" : "steps"}.`,
      toAnswer: (agent) => `Answer it in ${agent}.`,
      toGoOn: (agent) => `If you want the rest, tell it to continue in ${agent}.`,
      tools: { command: "a command", subagent: "a subagent", mcp: "an MCP call", tool: "a tool" },
      inBackground: (tool) => `It is waiting on ${tool} that runs in the background.`,
      waited: (tool, duration) => `It has waited on ${tool} for ${duration}.`,
      silent: "The subagent's model is silent.",
      toStop: (agent) => `We never interrupt that. If it is stuck, stop it in ${agent}.`
    };
    WORDS = {
      en: en2,
      "zh-CN": {
        asks: (question) => question ? `\u5411\u4F60\u63D0\u95EE\uFF1A\u201C${question}\u201D` : "\u5B83\u5411\u4F60\u63D0\u4E86\u4E00\u4E2A\u95EE\u9898\u3002",
        steps: (done, total) => `\u5DF2\u505C\u6B62\uFF0C${total} \u6B65\u4E2D\u5B8C\u6210\u4E86 ${done} \u6B65\u3002`,
        toAnswer: (agent) => `\u8BF7\u5728 ${agent} \u4E2D\u56DE\u7B54\u3002`,
        toGoOn: (agent) => `\u5982\u9700\u5B8C\u6210\u5176\u4F59\u6B65\u9AA4\uFF0C\u8BF7\u5728 ${agent} \u4E2D\u8BA9\u5B83\u7EE7\u7EED\u3002`,
        tools: { command: "\u547D\u4EE4", subagent: "\u5B50\u4EE3\u7406", mcp: "\u4E00\u6B21 MCP \u8C03\u7528", tool: "\u5DE5\u5177" },
        inBackground: (tool) => `\u6B63\u5728\u7B49\u5F85\u540E\u53F0\u8FD0\u884C\u7684${tool}\u3002`,
        waited: (tool, duration) => `\u7B49\u5F85${tool}\u5DF2\u6709 ${duration}\u3002`,
        silent: "\u5B50\u4EE3\u7406\u7684\u6A21\u578B\u6CA1\u6709\u54CD\u5E94\u3002",
        toStop: (agent) => `\u6211\u4EEC\u4E0D\u4F1A\u4E2D\u65AD\u5B83\u3002\u5982\u679C\u5B83\u5361\u4F4F\u4E86\uFF0C\u8BF7\u5728 ${agent} \u4E2D\u505C\u6B62\u3002`
      }
    };
  }
});

// src/messages/waits.ts
function describeWait({ hostName, wait, queued, heldBy, guardUntilMs }, nowMs, language, timeZone) {
  const words = WAIT_WORDS[language];
  const limit = wait.type === "limit" ? wait : null;
  const window = limit?.reset.window ?? null;
  const cause = (named) => {
    if (wait.forced) return wait.blocked ? words.blocked : words.retrying;
    const failure = wait.type === "limit" ? words.limit(hostName, named) : words.retry(hostName, wait.transient);
    return wait.afterUserRetry ? words.refused(failure) : failure;
  };
  const dueAtMs = guardUntilMs ?? agentDueAtMs(wait, nowMs) ?? wait.dueAtMs;
  const due = clockText(dueAtMs, nowMs, language, false, timeZone);
  const at = nowMs >= dueAtMs || limit?.released && !guardUntilMs ? null : due;
  const left = durationText(dueAtMs - nowMs, language);
  const guarded = guardUntilMs ? words.guardAhead(due) : void 0;
  const held = heldBy ? heldBy === "pause" && queued > 0 ? words.queueInPause(at) : words.heldBy[heldBy] : guarded;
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
var WINDOW_WORDS, WAIT_EN, WAIT_WORDS;
var init_waits = __esm({
  "src/messages/waits.ts"() {
    init_state();
    init_clock2();
    WINDOW_WORDS = {
      en: { "5-hour": "5-hour window", weekly: "weekly window" },
      "zh-CN": { "5-hour": "5 \u5C0F\u65F6\u7A97\u53E3", weekly: "\u6BCF\u5468\u7A97\u53E3" }
    };
    WAIT_EN = {
      limit: (agent, window) => `${agent} ${window ? `${window === "weekly" ? "weekly" : "5h"} ` : ""}usage limit reached`,
      retry: (agent, transient2) => `${agent} ${transient2 ? "request failed" : "was rate limited"}`,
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
    WAIT_WORDS = {
      en: WAIT_EN,
      "zh-CN": {
        limit: (agent, window) => `${agent} \u5DF2\u8FBE\u5230${window ? window === "weekly" ? "\u6BCF\u5468" : " 5 \u5C0F\u65F6" : ""}\u7528\u91CF\u4E0A\u9650`,
        retry: (agent, transient2) => `${agent} ${transient2 ? "\u8BF7\u6C42\u5931\u8D25" : "\u88AB\u9650\u6D41"}`,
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
  }
});

// src/messages/notices.ts
function describeNotice(notice, {
  hostName,
  folder,
  queued,
  stall,
  looseEnd = {},
  toolWait,
  guardUntilMs,
  ...facts
}, nowMs, language) {
  const words = WORDS2[language];
  const title = [words[notice.type](hostName), folder].filter(Boolean).join(" \xB7 ");
  if (notice.type === "resumed") return { title, message: words.running };
  if (notice.type === "finished") return { title, message: toolWait ? words.doneButCommand : words.done };
  if (notice.type === "unfinished") {
    const { cause, wayOn } = describeLooseEnd(looseEnd, { hostName, openCommand: facts.openCommand }, language);
    return { title, message: `${cause}
${wayOn}` };
  }
  if (notice.type === "approval") return { title, message: withTaskId(words.asking, facts.id, language) };
  if (notice.type === "stalled") {
    const told = stall ? describeStall(stall, nowMs, language) : toolWait && describeToolWait(toolWait, hostName, nowMs, language);
    return { title, message: told ? `${told.cause}
${told.wayOn}` : words.running };
  }
  if (notice.type === "stopped") {
    const { cause, wayOn } = notice.waitStands && notice.reason === "host-gone" ? describeClosedApp({ hostName, ...facts }, language) : describeStop({ ...facts, hostName, reason: notice.reason, dialogKind: notice.dialogKind }, language);
    return { title, message: `${cause}
${wayOn}` };
  }
  const { long, credits } = describeWait({ hostName, wait: notice.wait, queued, guardUntilMs }, nowMs, language);
  const howTo = queued === 0 && !facts.resumeCommand ? words.howTo : words.howToInTerminal;
  return { title, message: [long, credits, guardUntilMs ? words.toLiftGuard : howTo].filter(Boolean).join("\n") };
}
function describeGroup(type, message2, minutes, language) {
  return { title: WORDS2[language].more[type], message: `${message2}
${WORDS2[language].seeAll(minutes)}` };
}
var en3, WORDS2, describeSleepRefusal;
var init_notices = __esm({
  "src/messages/notices.ts"() {
    init_loose_ends2();
    init_stops();
    init_waits();
    en3 = {
      armed: (agent) => `${agent} is waiting`,
      resumed: (agent) => `${agent} has resumed`,
      finished: (agent) => `${agent} has finished`,
      unfinished: (agent) => `${agent} has not finished`,
      approval: (agent) => `${agent} needs you`,
      stalled: (agent) => `${agent} has stalled`,
      stopped: (agent) => `${agent} needs you`,
      howTo: 'Send "auto-continue retry" or "auto-continue cancel", or run either in a terminal.',
      howToInTerminal: 'Run "auto-continue retry" or "auto-continue cancel" to take over.',
      toLiftGuard: 'To go on sooner, run "auto-continue bypass" once the limit has reset.',
      done: "The task has finished.",
      doneButCommand: "The task has given its last reply. A command of its own still runs in the background.",
      asking: "The task is waiting for your approval or your answer. Open it and answer the prompt.",
      more: {
        armed: "More tasks are waiting",
        resumed: "More tasks have resumed",
        finished: "More tasks have finished",
        unfinished: "More tasks have not finished",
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
    WORDS2 = {
      en: en3,
      "zh-CN": {
        armed: (agent) => `${agent} \u6B63\u5728\u7B49\u5F85`,
        resumed: (agent) => `${agent} \u5DF2\u7EE7\u7EED`,
        finished: (agent) => `${agent} \u5DF2\u5B8C\u6210`,
        unfinished: (agent) => `${agent} \u5C1A\u672A\u5B8C\u6210`,
        approval: (agent) => `${agent} \u9700\u8981\u4F60\u5904\u7406`,
        stalled: (agent) => `${agent} \u5361\u4F4F\u4E86`,
        stopped: (agent) => `${agent} \u9700\u8981\u4F60\u5904\u7406`,
        howTo: "\u5728\u5BF9\u8BDD\u4E2D\u53D1\u9001\u6216\u5728\u7EC8\u7AEF\u8FD0\u884C auto-continue retry \u53EF\u7ACB\u5373\u91CD\u8BD5\uFF0Cauto-continue cancel \u53EF\u53D6\u6D88\u3002",
        howToInTerminal: "\u8FD0\u884C auto-continue retry \u53EF\u7ACB\u5373\u91CD\u8BD5\uFF0Cauto-continue cancel \u53EF\u53D6\u6D88\u3002",
        toLiftGuard: "\u5982\u9700\u63D0\u524D\u7EE7\u7EED\uFF0C\u8BF7\u5728\u7528\u91CF\u4E0A\u9650\u91CD\u7F6E\u540E\u8FD0\u884C auto-continue bypass\u3002",
        done: "\u4EFB\u52A1\u5DF2\u5B8C\u6210\u3002",
        doneButCommand: "\u4EFB\u52A1\u5DF2\u7ED9\u51FA\u6700\u540E\u7684\u56DE\u590D\uFF0C\u5B83\u7684\u4E00\u6761\u547D\u4EE4\u4ECD\u5728\u540E\u53F0\u8FD0\u884C\u3002",
        asking: "\u4EFB\u52A1\u6B63\u5728\u7B49\u5F85\u4F60\u7684\u6279\u51C6\u6216\u56DE\u7B54\uFF0C\u8BF7\u6253\u5F00\u5B83\u5E76\u4F5C\u7B54\u3002",
        more: {
          armed: "\u66F4\u591A\u4EFB\u52A1\u6B63\u5728\u7B49\u5F85",
          resumed: "\u66F4\u591A\u4EFB\u52A1\u5DF2\u7EE7\u7EED",
          finished: "\u66F4\u591A\u4EFB\u52A1\u5DF2\u5B8C\u6210",
          unfinished: "\u66F4\u591A\u4EFB\u52A1\u5C1A\u672A\u5B8C\u6210",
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
    describeSleepRefusal = (cause, language) => ({
      title: WORDS2[language].maySleep,
      message: WORDS2[language].sleepRefused(cause)
    });
  }
});

// src/store/notifications.ts
function channelId(channel) {
  const text3 = JSON.stringify(typeof channel === "object" && "url" in channel ? channel.url : channel);
  return [...text3].reduce((sum, char) => Math.imul(sum, 131) + char.charCodeAt(0) >>> 0, 0).toString(16);
}
function recordChannelResult(channel, failure, atMs) {
  try {
    if (failure) writeJson(failurePath(channel), { version: 1, kind: failure.kind, detail: failure.detail, atMs });
    else removeFile(failurePath(channel));
  } catch {
  }
}
function storePush(push, name = `${push.atMs}-${process.pid}-${++posted2}.json`) {
  writeJson((0, import_node_path7.join)(outboxDir(), name), push);
}
function append(line) {
  try {
    makeDir((0, import_node_path7.dirname)(logPath()));
    if ((statOf(logPath())?.size ?? 0) > MAX_BYTES2) removeFile(logPath());
    (0, import_node_fs5.appendFileSync)(logPath(), `${line}
`, { mode: FILE_MODE });
  } catch {
  }
}
function readLines() {
  try {
    return (0, import_node_fs5.readFileSync)(logPath(), "utf8").split("\n");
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
var import_node_fs5, import_node_path7, FailureSchema, failurePath, PushSchema, pushDir, outboxDir, posted2, outboxNames, BURST_MS, TASKS_TOLD, ATTEMPT_MS, MAX_BYTES2, logPath, asked;
var init_notifications = __esm({
  "src/store/notifications.ts"() {
    import_node_fs5 = require("node:fs");
    import_node_path7 = require("node:path");
    init_dist();
    init_time();
    init_files();
    init_paths();
    FailureSchema = object({
      version: literal(1),
      kind: picklist(["refused", "redirect", "unexpected", "too-large", "timeout", "network", "proxy", "program"]),
      detail: string(),
      atMs: number()
    });
    failurePath = (channel) => (0, import_node_path7.join)(sharedDir(), "failing", `${channelId(channel)}.json`);
    PushSchema = object({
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
    pushDir = () => (0, import_node_path7.join)(sharedDir(), "push");
    outboxDir = () => (0, import_node_path7.join)(pushDir(), "outbox");
    posted2 = 0;
    outboxNames = () => listDir(outboxDir()).filter((name) => name.endsWith(".json")).sort();
    BURST_MS = 10 * MINUTE_MS;
    TASKS_TOLD = 3;
    ATTEMPT_MS = 30 * SECOND_MS;
    MAX_BYTES2 = 64 * 1024;
    logPath = () => (0, import_node_path7.join)(sharedDir(), "notified.log");
    asked = 0;
  }
});

// src/system/app.ts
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
    return process.platform !== "linux" || !/\) Z [^)]*$/.test((0, import_node_fs6.readFileSync)(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
function processStamp(pid) {
  if (process.platform !== "linux") return Date.now();
  try {
    return Number((0, import_node_fs6.readFileSync)(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ")[19]) || void 0;
  } catch {
    return void 0;
  }
}
function isSameProcess(pid, stamp) {
  if (stamp === void 0) return isAlive(pid);
  if (process.platform === "linux") return processStamp(pid) === stamp && isAlive(pid);
  const bootedAtMs = Date.now() - process.getBuiltinModule("node:os").uptime() * 1e3;
  return bootedAtMs < stamp && isAlive(pid);
}
var import_node_fs6, import_node_path8, siblingPath, appScript, SMALL_NODE, SMALL_HEAP, helperEnv;
var init_app = __esm({
  "src/system/app.ts"() {
    import_node_fs6 = require("node:fs");
    import_node_path8 = require("node:path");
    init_errors();
    siblingPath = (name) => (0, import_node_path8.join)(__dirname, name);
    appScript = () => siblingPath("app.cjs");
    SMALL_NODE = ["--max-semi-space-size=1", "--optimize-for-size", "--no-opt", "--no-sparkplug", "--v8-pool-size=1"];
    SMALL_HEAP = { MALLOC_TRIM_THRESHOLD_: "65536" };
    helperEnv = () => ({
      ...process.env,
      NODE_OPTIONS: "",
      MALLOC_TRIM_THRESHOLD_: void 0
    });
  }
});

// src/store/owner.ts
function readOwner(dir) {
  const { pid, token, build: build2, platform: platform2 } = Object(readJson(ownerPath(dir)));
  const valid = typeof pid === "number" && pid > 0 && typeof token === "string" && typeof build2 === "string";
  return valid ? { version: 1, pid, token, build: build2, platform: String(platform2 ?? process.platform) } : null;
}
function liveOwner(dir) {
  const lock2 = statOf(lockPath(dir));
  if (!lock2 || Date.now() - lock2.mtimeMs > LOCK_STALE_MS) return null;
  const owner = readOwner(dir);
  return owner && (owner.platform !== process.platform || isAlive(owner.pid)) ? owner : null;
}
function isStarting(dir, ourBuild) {
  const { pid, atMs, build: build2 } = Object(readJson(startingPath(dir)));
  const recent = Math.abs(Date.now() - Number(atMs)) < LOCK_STALE_MS;
  return recent && build2 === (ourBuild ?? build2) && typeof pid === "number" && isAlive(pid);
}
function failedStart(dir) {
  const { pid, atMs } = Object(readJson(startingPath(dir)));
  if (typeof atMs !== "number" || typeof pid === "number" && isAlive(pid) || liveOwner(dir)) return null;
  if ((statOf(ownerPath(dir))?.mtimeMs ?? 0) > atMs - SECOND_MS) return null;
  const printed = unlessMissing(() => (0, import_node_fs7.readFileSync)(stderrPath(dir), "utf8"), "").trim();
  return { atMs, cause: errorText(/^\w*Error\b.*/m.exec(printed)?.[0] ?? (printed || "it ended without a word")) };
}
function ensureOwner(dir, script, args) {
  const build2 = buildOf(script);
  if (liveOwner(dir)?.build === build2 || isStarting(dir, build2)) return;
  const logFailure = (cause) => appendEvent(dir, { event: "start-failed", detail: errorText(cause) });
  const previous = failedStart(dir);
  if (previous) logFailure(previous.cause);
  makeDir(dir);
  const atMs = Date.now();
  const stderr = (0, import_node_fs7.openSync)(stderrPath(dir), "w", FILE_MODE);
  try {
    writeJson(startingPath(dir), { version: 1, pid: detachNode(script, args, logFailure, stderr), build: build2, atMs });
  } finally {
    (0, import_node_fs7.closeSync)(stderr);
  }
}
var import_node_fs7, import_node_path9, LOCK_STALE_MS, lockPath, ownerPath, startingPath, stderrPath, buildOf, clearStarting;
var init_owner = __esm({
  "src/store/owner.ts"() {
    import_node_fs7 = require("node:fs");
    import_node_path9 = require("node:path");
    init_time();
    init_app();
    init_errors();
    init_event_log();
    init_files();
    LOCK_STALE_MS = 2e4;
    lockPath = (dir) => (0, import_node_path9.join)(dir, "lock");
    ownerPath = (dir) => (0, import_node_path9.join)(dir, "owner.json");
    startingPath = (dir) => (0, import_node_path9.join)(dir, "starting.json");
    stderrPath = (dir) => (0, import_node_path9.join)(dir, "stderr.txt");
    buildOf = (script) => `${script}:${fileStamp(script)}`;
    clearStarting = (dir) => removeFile(startingPath(dir));
  }
});

// src/store/runs.ts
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
var import_node_path10, runsOf;
var init_runs = __esm({
  "src/store/runs.ts"() {
    import_node_path10 = require("node:path");
    runsOf = (host) => ({
      id: host.id,
      name: host.name,
      keepTasksMs: host.keepTasksMs,
      dataDir: () => (0, import_node_path10.join)(host.dataDir(), "runs")
    });
  }
});

// src/core/guard.ts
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
function guardBlock(reading, settings, nowMs, sinceMs = nowMs) {
  let block = null;
  for (const near of guardedWindows(reading, settings, nowMs, sinceMs)) {
    const untilMs = near.resetsAtMs + settings["guard.bufferSeconds"] * SECOND_MS;
    const isReached = near.usedPercent >= (thresholdOf(near.window, settings) ?? 0);
    if (isReached && untilMs > (block?.untilMs ?? nowMs)) block = { ...near, untilMs };
  }
  return block;
}
function pollIntervalMs(reading, settings, nowMs) {
  const guarded = reading?.windows.filter(({ minutes }) => thresholdOf(windowName(minutes), settings) !== null) ?? [];
  const usedPercent = Math.max(0, ...guarded.map((window) => window.usedPercent));
  if (usedPercent >= 93 || guardBlock(reading, settings, nowMs)) return 30 * SECOND_MS;
  return usedPercent >= 85 ? MINUTE_MS : 5 * MINUTE_MS;
}
var FRESH_MS, SKEW_MS, MAX_HOLD_MS, isFresh, SLEEP_GAP_MS;
var init_guard = __esm({
  "src/core/guard.ts"() {
    init_quota();
    init_time();
    FRESH_MS = 7 * MINUTE_MS;
    SKEW_MS = 5 * MINUTE_MS;
    MAX_HOLD_MS = 10249 * MINUTE_MS;
    isFresh = (reading, nowMs) => nowMs - reading.atMs <= FRESH_MS && reading.atMs <= nowMs + MINUTE_MS;
    SLEEP_GAP_MS = 10 * SECOND_MS;
  }
});

// src/store/quota.ts
function storeQuota(host, reading) {
  const stored = readStoredQuota(host);
  const failed = { version: 1, reading: null, ...stored, triedAtMs: Date.now() };
  writeJson(quotaPath(host), reading ? withReading(stored, reading) : failed);
}
function forgetQuota(host) {
  if (readStoredQuota(host)?.reading) writeJson(quotaPath(host), { version: 1, triedAtMs: 0, reading: null });
}
var import_node_path11, quotaPath, readStoredQuota, latestQuota;
var init_quota2 = __esm({
  "src/store/quota.ts"() {
    import_node_path11 = require("node:path");
    init_quota();
    init_files();
    quotaPath = (host) => (0, import_node_path11.join)(host.dataDir(), "quota.json");
    readStoredQuota = (host) => parseQuota(readJson(quotaPath(host)));
    latestQuota = (host, meters = []) => newestOf([readStoredQuota(host)?.reading, ...meters]);
  }
});

// src/runtime/guard-block.ts
function bypassUntilMs(guard, nowMs) {
  const untilMs = readStored(bypassPath(guard), BypassSchema)?.untilMs ?? 0;
  return untilMs > nowMs ? untilMs : null;
}
function guardAheadOf({ host, record: record2 }, wait, nowMs) {
  if (!host.guard?.isActive() || host.quota?.covers?.(record2) === false) return null;
  const block = blockFor(host.guard, latestQuota(host, host.quota?.readingsIn([record2])), nowMs);
  return block && block.resetsAtMs > wait.dueAtMs ? block : null;
}
var import_node_path12, BypassSchema, bypassPath, isGuardDisabled, blockFor;
var init_guard_block = __esm({
  "src/runtime/guard-block.ts"() {
    import_node_path12 = require("node:path");
    init_dist();
    init_guard();
    init_files();
    init_paths();
    init_quota2();
    init_settings2();
    BypassSchema = object({ version: literal(1), untilMs: number() });
    bypassPath = (guard) => (0, import_node_path12.join)(guard.dataDir(), "bypass.json");
    isGuardDisabled = () => process.env.QUOTA_SENTRY_DISABLE === "1" || isDisabled();
    blockFor = (guard, reading, nowMs) => isGuardDisabled() || bypassUntilMs(guard, nowMs) ? null : guardBlock(reading, loadSettings().settings, nowMs);
  }
});

// src/runtime/host.ts
function lackingVariables(host, record2) {
  const [ours, stored] = [host.differingVariables?.(record2) ?? [], record2.lackingVariables ?? []];
  if (ours.length + stored.length === 0) return [];
  return (liveOwner(taskDir(host, record2.id))?.pid ?? process.pid) === process.pid ? ours : stored;
}
function reopeningOf(host, record2) {
  const reopening = host.reopening?.(record2);
  const lacks = reopening === "possible" && lackingVariables(host, record2).length > 0;
  return { reopening: lacks ? "reopen-variable" : reopening, seenAtMs: record2.updatedAtMs || void 0 };
}
var init_host = __esm({
  "src/runtime/host.ts"() {
    init_owner();
    init_paths();
  }
});

// src/store/claims.ts
function claim(taskDir2, turnId) {
  const dir = claimsDir(taskDir2);
  makeDir(dir);
  const older = listDir(dir).map((name) => ({ name, atMs: statOf((0, import_node_path13.join)(dir, name))?.mtimeMs ?? 0 })).sort((a, b) => b.atMs - a.atMs);
  if (!createExclusively(claimPath(taskDir2, turnId), '{"version":1}\n')) return false;
  for (const { name } of older.slice(KEPT_CLAIMS)) removeFile((0, import_node_path13.join)(dir, name));
  return true;
}
function releaseClaim(taskDir2, turnId) {
  removeFile(claimPath(taskDir2, turnId));
}
var import_node_fs8, import_node_path13, KEPT_CLAIMS, fileNameOf, claimsDir, claimPath, isClaimed, marksDir, hasMark;
var init_claims = __esm({
  "src/store/claims.ts"() {
    import_node_fs8 = require("node:fs");
    import_node_path13 = require("node:path");
    init_files();
    KEPT_CLAIMS = 16;
    fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);
    claimsDir = (taskDir2) => (0, import_node_path13.join)(taskDir2, "claims");
    claimPath = (taskDir2, turnId) => (0, import_node_path13.join)(claimsDir(taskDir2), `${fileNameOf(turnId)}.json`);
    isClaimed = (taskDir2, turnId) => (0, import_node_fs8.existsSync)(claimPath(taskDir2, turnId));
    marksDir = (taskDir2) => (0, import_node_path13.join)(taskDir2, "chat");
    hasMark = (taskDir2, name) => isClaimed(marksDir(taskDir2), name);
  }
});

// src/system/environment.ts
var import_node_path14, pathDirs, inWsl, desktopPlatform;
var init_environment = __esm({
  "src/system/environment.ts"() {
    import_node_path14 = require("node:path");
    pathDirs = () => (process.env.PATH ?? "").split(import_node_path14.delimiter).map((dir) => dir.replace(/"/g, "")).filter(import_node_path14.isAbsolute);
    inWsl = () => process.platform === "linux" && Boolean(process.env.WSL_DISTRO_NAME);
    desktopPlatform = () => inWsl() ? "wsl" : process.platform;
  }
});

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

// src/system/programs.ts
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
  const places = (0, import_node_path15.basename)(name) === name ? pathDirs().map((dir) => (0, import_node_path15.join)(dir, name)) : [(0, import_node_path15.resolve)((0, import_node_os.homedir)(), name)];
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
async function versionOf(command) {
  const output = await programOutput([...command, "--version"], 15 * SECOND_MS).catch(() => "");
  return /\d+\.\d+\.\d+/.exec(output)?.[0] ?? null;
}
function commandBehindShim(path) {
  if (!/\.cmd$/i.test(path)) return null;
  try {
    const target = (0, import_node_path15.resolve)((0, import_node_path15.dirname)(path), import_windows_libraries.default.readCmdShim().sync(path.replace(/cmd$/i, "cmd")));
    if (/\.exe$/i.test(target)) return [target];
    return /^#!.*\bnode\b/.test((0, import_node_fs9.readFileSync)(target, "utf8")) ? [process.execPath, target] : null;
  } catch {
    return null;
  }
}
function startOnWindows(path, args, options) {
  const [program = path, ...script] = commandBehindShim(path) ?? [];
  const forCmd = /\.(cmd|bat)$/i.test(program) && { NoDefaultCurrentDirectoryInExePath: "1" };
  return import_windows_libraries.default.crossSpawn()(program, [...script, ...args], { ...options, env: { ...options.env, ...forCmd } });
}
function powerShellCall(script) {
  const harmful = Object.keys(process.env).filter((name) => HARMFUL_VARIABLE.test(name));
  return {
    command: ["powershell.exe", "-NoProfile", "-NonInteractive", "-Command", script],
    env: Object.fromEntries(harmful.map((name) => [name, void 0]))
  };
}
var import_node_child_process, import_node_events, import_node_fs9, import_node_os, import_node_path15, import_consumers, import_windows_libraries, WINDOWS, windowsProgramAt, HARMFUL_VARIABLE, LANGUAGE_MODE;
var init_programs = __esm({
  "src/system/programs.ts"() {
    import_node_child_process = require("node:child_process");
    import_node_events = require("node:events");
    import_node_fs9 = require("node:fs");
    import_node_os = require("node:os");
    import_node_path15 = require("node:path");
    import_consumers = require("node:stream/consumers");
    init_time();
    init_app();
    init_environment();
    import_windows_libraries = __toESM(require_windows_libraries());
    WINDOWS = process.platform === "win32";
    windowsProgramAt = (path) => import_windows_libraries.default.which().sync(path, { nothrow: true });
    HARMFUL_VARIABLE = /^(PSModulePath|LIB)$/i;
    LANGUAGE_MODE = "$ExecutionContext.SessionState.LanguageMode";
  }
});

// src/system/notify.ts
function notifierCall(setting2, notification, platform2 = desktopPlatform()) {
  const { title, message: message2 } = notification;
  if (setting2 !== true) return { command: setting2, input: `${JSON.stringify({ version: 1, ...notification })}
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
function notify2(setting2, notification) {
  return new Promise((resolve11) => {
    const { command, env, input } = notifierCall(setting2, notification);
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
var TIMEOUT_MS, WINDOWS_TOAST, MAC_SCRIPT;
var init_notify = __esm({
  "src/system/notify.ts"() {
    init_time();
    init_app();
    init_environment();
    init_errors();
    init_programs();
    TIMEOUT_MS = 15 * SECOND_MS;
    WINDOWS_TOAST = [
      "$m = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]",
      "$x = $m::GetTemplateContent('ToastText02')",
      "$t = $x.GetElementsByTagName('text')",
      "$null = $t.Item(0).AppendChild($x.CreateTextNode($env:AUTO_CONTINUE_TITLE))",
      "$null = $t.Item(1).AppendChild($x.CreateTextNode($env:AUTO_CONTINUE_MESSAGE))",
      "$id = '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe'",
      "$m::CreateToastNotifier($id).Show([Windows.UI.Notifications.ToastNotification]::new($x))"
    ].join("; ");
    MAC_SCRIPT = ["on run argv", "display notification (item 2 of argv) with title (item 1 of argv)", "end run"];
  }
});

// src/store/phone.ts
var import_node_fs10, import_node_path16, phoneDir, LIVE, listenerHasWork, Files, version, ShownNoticeSchema, AlarmSchema, liveNotices, spentNotices, replyTopics, alarms, alarmBudgets, tasksAtWork;
var init_phone = __esm({
  "src/store/phone.ts"() {
    import_node_fs10 = require("node:fs");
    import_node_path16 = require("node:path");
    init_dist();
    init_files();
    init_paths();
    phoneDir = () => (0, import_node_path16.join)(sharedDir(), "phone");
    LIVE = "live";
    listenerHasWork = () => listDir((0, import_node_path16.join)(phoneDir(), LIVE)).some((name) => name.endsWith(".json"));
    Files = class {
      #folder;
      #suffix;
      #schema;
      constructor(folder, kind, schema) {
        this.#folder = folder;
        this.#suffix = `.${kind}.json`;
        this.#schema = schema;
      }
      #path(key) {
        return (0, import_node_path16.join)(phoneDir(), this.#folder, key + this.#suffix);
      }
      read(key) {
        return readStored(this.#path(key), this.#schema);
      }
      /** Every key with its value. A file that cannot be read is removed. */
      entries() {
        const names = listDir((0, import_node_path16.join)(phoneDir(), this.#folder)).filter((name) => name.endsWith(this.#suffix));
        return names.flatMap((name) => {
          const key = name.slice(0, -this.#suffix.length);
          const value = this.read(key);
          if (!value) this.remove(key);
          return value ? [[key, value]] : [];
        });
      }
      has(key) {
        return (0, import_node_fs10.existsSync)(this.#path(key));
      }
      write(key, value) {
        writeJson(this.#path(key), value);
      }
      /** Writes a value unless the key has one. Of all the processes that try, one gets true. */
      create(key, value) {
        makeDir((0, import_node_path16.dirname)(this.#path(key)));
        return createExclusively(this.#path(key), `${JSON.stringify(value)}
`);
      }
      remove(key) {
        removeFile(this.#path(key));
      }
    };
    version = literal(1);
    ShownNoticeSchema = object({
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
    AlarmSchema = object({
      version,
      sid: string(),
      /** How many tasks its text names. */
      count: number(),
      setAtMs: number(),
      /** False until the server has answered. It may hold the alarm even so. */
      confirmed: boolean()
    });
    liveNotices = new Files(LIVE, "notice", ShownNoticeSchema);
    spentNotices = new Files("kept", "notice", ShownNoticeSchema);
    replyTopics = new Files("kept", "topic", object({ version, topic: string() }));
    alarms = new Files(LIVE, "alarm", AlarmSchema);
    alarmBudgets = new Files("kept", "budget", object({ version, usedUntilMs: number() }));
    tasksAtWork = new Files(LIVE, "task", object({ version, dir: string() }));
  }
});

// src/runtime/push/post.ts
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
  return entries.length > 0 && isOvernight2() ? entries : [];
}
function reportToAlarm({ id, dir, state }) {
  try {
    if (!runsOrWaits(state) || alarmEntries().length === 0 || tasksAtWork.has(id)) return;
    tasksAtWork.write(id, { version: 1, dir });
    resumePushes();
  } catch (error) {
    logSenderError(error);
  }
}
var import_node_fs11, SENDER_CHECK_MS, logSenderError, startSender, startListener, nextCheck, runsOrWaits;
var init_post = __esm({
  "src/runtime/push/post.ts"() {
    import_node_fs11 = require("node:fs");
    init_state();
    init_time();
    init_event_log();
    init_notifications();
    init_owner();
    init_phone();
    init_settings2();
    init_app();
    init_errors();
    SENDER_CHECK_MS = 20 * SECOND_MS;
    logSenderError = (error) => appendEvent(pushDir(), { event: "error", job: "push", detail: errorText(error) });
    startSender = (unstored) => {
      if (unstored) detachNode(appScript(), ["push", JSON.stringify(unstored)], logSenderError);
      else ensureOwner(pushDir(), appScript(), ["push"]);
    };
    startListener = () => {
      const smallScript = siblingPath("listener.cjs");
      ensureOwner(phoneDir(), (0, import_node_fs11.existsSync)(smallScript) ? smallScript : appScript(), ["phone"]);
    };
    runsOrWaits = (state) => !!state.turn?.by || pendingWait(state) !== null;
  }
});

// src/runtime/tell.ts
function withoutEscapes(notification) {
  const safe = { ...notification };
  for (const [name, value] of Object.entries(safe))
    if (typeof value === "string") safe[name] = name === "message" ? plainLines(value) : plain(value);
  return safe;
}
async function notifyOnce(notifier, notification) {
  const detail = await notify2(notifier, withoutEscapes(notification));
  recordChannelResult(notifier, detail === null ? null : { kind: "program", detail }, Date.now());
  return detail;
}
async function notifyDesktop(notification, burst, log2) {
  const notifier = loadSettings().settings.notify;
  if (notifier === false) return;
  const place = burst && requestBurstPlace(burst.kind, burst.taskId, Date.now());
  let decision = place?.decide(Date.now());
  for (; decision === "undecided"; decision = place?.decide(Date.now())) await systemClock.sleep(PLACE_POLL_MS);
  if (decision === "grouped") {
    place?.settle(false);
    return log2({ event: "notify-grouped", kind: notification.event });
  }
  const asLast = decision === "send-last" && burst?.asLast(notification.message);
  const detail = await notifyOnce(notifier, { ...notification, ...asLast });
  place?.settle(detail === null);
  if (detail !== null) log2({ event: "notify-failed", detail });
}
function queuePushes(notification, news, log2) {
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
      log2({ event: "push-failed", detail: errorText(error) });
    }
  }
}
function tell(notification, log2, news) {
  void notifyDesktop(notification, news?.burst, log2);
  queuePushes(notification, news, log2);
}
function tellOfSettingsPause(log2) {
  const [sinceMs, language] = [settingsPausedAtMs(), currentLanguage()];
  const message2 = describeSettingsPause(language);
  if (!message2) return;
  try {
    if (!claim(sharedDir(), `settings-${sinceMs}`)) return;
  } catch {
  }
  tell({ event: "settings-problem", title: CONFIG_WORDS[language].pausedTitle, message: message2 }, log2);
}
var PLACE_POLL_MS;
var init_tell = __esm({
  "src/runtime/tell.ts"() {
    init_push();
    init_terminal_text();
    init_settings();
    init_claims();
    init_notifications();
    init_paths();
    init_pause();
    init_settings2();
    init_errors();
    init_notify();
    init_clock();
    init_post();
    PLACE_POLL_MS = 250;
  }
});

// src/runtime/announce.ts
function isWaitKept({ host, id, policy }) {
  if (!policy || !host.reopening || !waitToTakeUp(policy, { nowMs: Date.now(), settings: loadSettings().settings }))
    return false;
  return !!host.startStandby || liveOwner(taskDir(host, id)) !== null;
}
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
  const folder = (0, import_node_path17.basename)(cwd);
  const title = reason === "unloaded" && hasRecord(task) ? host.titles?.([task]).get(id)?.slice(0, TITLE_LENGTH) : void 0;
  const { looseEnd, toolWait } = task.policy ?? {};
  const wait = notice.type === "armed" ? notice.wait : void 0;
  const guardUntilMs = wait && hasRecord(task) ? guardAheadOf({ host, record: task }, wait, nowMs)?.untilMs : void 0;
  const facts = {
    ...stopFacts(task),
    folder,
    queued,
    title,
    stall: stallFacts(task),
    looseEnd,
    toolWait,
    guardUntilMs
  };
  const notification = {
    event: notice.type,
    ...describeNotice(notice, facts, nowMs, language),
    agent: host.id,
    taskId: id,
    folder,
    reason,
    resumesAt: wait ? new Date(guardUntilMs ?? wait.dueAtMs).toISOString() : null
  };
  const lasts = notice.type === "stopped" && notice.waitStands && reason !== "host-gone" && reason !== "dialog";
  tell(notification, log2, {
    burst: {
      // Count each stop reason as a burst of its own, so that an outage does not hide an empty account.
      kind: reason ?? notice.type,
      taskId: id,
      asLast: (message2) => describeGroup(notice.type, message2, BURST_MS / MINUTE_MS, language)
    },
    remoteMessage: describeNotice(notice, { ...facts, title: void 0 }, nowMs, language).message,
    task: { dir: taskDir(host, id), situation: hasRecord(task) && !lasts ? situationOf(task) : void 0 }
  });
}
var import_node_path17, TITLE_LENGTH, hasRecord, settingsOf, stopFacts;
var init_announce = __esm({
  "src/runtime/announce.ts"() {
    import_node_path17 = require("node:path");
    init_decide();
    init_retry();
    init_stall();
    init_push();
    init_time();
    init_notices();
    init_notifications();
    init_owner();
    init_paths();
    init_pause();
    init_runs();
    init_settings2();
    init_guard_block();
    init_host();
    init_tell();
    TITLE_LENGTH = 60;
    hasRecord = (task) => task.policy !== void 0;
    settingsOf = (task) => resumeCommandOf(task) ? { ...loadSettings().settings, "retry.mode": "persistent" } : loadSettings().settings;
    stopFacts = (task) => ({
      id: task.id,
      hostName: task.host.name,
      retries: task.policy?.chain.total ?? 0,
      failure: task.policy?.failure?.cause,
      openCommand: hasRecord(task) ? task.host.openCommand?.(task) : void 0,
      persistent: isPersistent(loadSettings().settings),
      resumeCommand: resumeCommandOf(task),
      exitCode: exitCodeOf(task),
      waitKept: isWaitKept(task),
      variables: hasRecord(task) ? lackingVariables(task.host, task) : []
    });
  }
});

// src/store/commands.ts
function isCurrent({ type, failedTurnId, atMs }, state) {
  if (failedTurnId === void 0)
    return type === "cancel" && atMs >= (pendingWait(state)?.stoppedAtMs ?? state.failure?.atMs ?? 0);
  if (failedTurnId === state.lastFailedTurnId) return true;
  return type === "cancel" && failedTurnId !== null && !!state.failedTurnIds?.includes(failedTurnId);
}
function commandEvent(body, state, nowMs) {
  if (!is(CommandSchema, body) || !isCurrent(body, state)) return null;
  if (body.type === "cancel") return { type: "cancel", guarded: body.guarded };
  if (nowMs - body.atMs >= MINUTE_MS) return null;
  return body.type === "retry" ? { type: "retry-now", staggered: body.staggered } : { type: body.type };
}
var CommandSchema, pendingCommand;
var init_commands = __esm({
  "src/store/commands.ts"() {
    init_dist();
    init_state();
    init_time();
    CommandSchema = object({
      type: picklist(["retry", "cancel", "undo-cancel"]),
      atMs: number(),
      /** The last failed turn that the user could see when they gave the command. Some stored cancels have none. */
      failedTurnId: optional(nullable(string())),
      staggered: optional(boolean()),
      guarded: optional(boolean())
    });
    pendingCommand = ({ name, body }, record2, nowMs) => record2.takenCommands?.includes(name) ? null : commandEvent(body, record2.policy, nowMs);
  }
});

// src/store/tasks.ts
function tasksByAge(host) {
  const root = tasksDir(host);
  return storedTaskIds(host).map((id) => ({ id, ageMs: Date.now() - (statOf(recordPath(`${root}/${id}`))?.mtimeMs ?? 0) })).sort((a, b) => a.ageMs - b.ageMs);
}
function markUnfinished(host, id, unfinished) {
  const path = (0, import_node_path18.join)(markersDir(host), id);
  if (!unfinished) removeFile(path);
  else if (!(0, import_node_fs12.existsSync)(path)) writeAtomically(path, "");
}
function lastWriteMs(dir) {
  const paths = [dir, ...listDir(dir).map((name) => (0, import_node_path18.join)(dir, name))];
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
  const attempt2 = (work) => {
    try {
      work();
    } catch (error) {
      appendEvent(host.dataDir(), { event: "prune-failed", detail: errorText(error) });
    }
  };
  attempt2(() => {
    if (Math.abs(Date.now() - (statOf(tidiedPath(host))?.mtimeMs ?? 0)) < DAY_MS) return;
    for (const id of storedTaskIds(host)) attempt2(() => tidyTask(host, id));
    writeAtomically(tidiedPath(host), "");
  });
}
var import_node_fs12, import_node_path18, TaskRecordSchema, readTaskRecord, RestartsSchema, restartsPath, readRestarts, writeRestarts, KEEP_UNFINISHED_MS, markersDir, tidiedPath, storedTaskIds, unfinishedTaskIds, isUnfinished;
var init_tasks = __esm({
  "src/store/tasks.ts"() {
    import_node_fs12 = require("node:fs");
    import_node_path18 = require("node:path");
    init_dist();
    init_deadline();
    init_state();
    init_time();
    init_errors();
    init_event_log();
    init_files();
    init_owner();
    init_paths();
    init_pause();
    init_settings2();
    TaskRecordSchema = object({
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
    readTaskRecord = (taskDir2) => readStored(recordPath(taskDir2), TaskRecordSchema);
    RestartsSchema = object({ version: literal(1), count: number(), atMs: number() });
    restartsPath = (taskDir2) => (0, import_node_path18.join)(taskDir2, "restarts.json");
    readRestarts = (taskDir2) => readStored(restartsPath(taskDir2), RestartsSchema);
    writeRestarts = (taskDir2, restarts) => writeJson(restartsPath(taskDir2), { version: 1, ...restarts });
    KEEP_UNFINISHED_MS = 14 * DAY_MS;
    markersDir = (host) => (0, import_node_path18.join)(host.dataDir(), "unfinished");
    tidiedPath = (host) => (0, import_node_path18.join)(host.dataDir(), "tidied");
    storedTaskIds = (host) => listDir(tasksDir(host)).filter(isSafeId);
    unfinishedTaskIds = (host) => (0, import_node_fs12.existsSync)(tidiedPath(host)) ? listDir(markersDir(host)).filter(isSafeId) : storedTaskIds(host);
    isUnfinished = ({ phase, turn, looseEnd, toolWait }) => phase.type !== "idle" || !!turn?.awaitsApproval || !!turn?.by || !!looseEnd?.needsUser || !!toolWait?.needsUser;
  }
});

// src/runtime/task.ts
function freesClaim(before, after, { type }) {
  if (before.phase.type === "sending") return after.phase.type === "waiting";
  return (type === "retry-now" || type === "undo-cancel") && isRevivable(before);
}
var import_node_fs13, LockLost, Task;
var init_task = __esm({
  "src/runtime/task.ts"() {
    import_node_fs13 = require("node:fs");
    init_dist();
    init_context();
    init_decide();
    init_state();
    init_time();
    init_settings();
    init_claims();
    init_commands();
    init_event_log();
    init_files();
    init_inbox();
    init_paths();
    init_pause();
    init_settings2();
    init_tasks();
    init_announce();
    init_host();
    init_post();
    init_tell();
    LockLost = class extends Error {
    };
    Task = class {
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
        if (!stored && (0, import_node_fs13.existsSync)(recordPath(this.dir))) {
          (0, import_node_fs13.renameSync)(recordPath(this.dir), `${recordPath(this.dir)}.unreadable`);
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
      get hasLock() {
        return this.#lock.held();
      }
      /** Throws `LockLost` once another process has taken the task over. */
      assertHeld() {
        if (!this.hasLock) throw new LockLost();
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
        const command = pendingCommand(message2, this.record, this.clock.now());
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
        if (this.#session) reportToAlarm(this);
        for (const effect of this.#effects) if (effect.type === "release-claim") releaseClaim(this.dir, effect.turnId);
        for (const effect of this.#effects.splice(0)) {
          if (effect.type === "log") this.log(effect.entry);
          if (effect.type === "notify" && this.#stillHolds(effect.notice))
            announce(effect.notice, this.subject, (entry) => this.log(entry));
        }
      }
      /**
       * Whether a notice is still true. Several records can be read between two saves, and a later one may have resumed a
       * stopped task.
       */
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
      /**
       * Applies `tick` events until the state settles, and saves. Returns the continuation to send, if any, already claimed
       * on disk.
       */
      tick(nowMs, readinessUnchecked = false) {
        this.save();
        const stored = this.state;
        for (let before; before !== this.state; ) {
          before = this.state;
          this.apply({ type: "tick", readinessUnchecked }, nowMs);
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
  }
});

// src/runtime/error-reporter.ts
function isStorageError(error, host) {
  const code = errorCode(error) ?? "";
  const { path, syscall } = Object(error);
  const denied = syscall === "mkdir" || syscall !== "rename" && DENIED.includes(code);
  return FULL_OR_READ_ONLY.includes(code) || denied && String(path).includes((0, import_node_path19.dirname)(host.dataDir()));
}
function reportStorageTrouble(error, task) {
  if (!isStorageError(error, task.host)) return false;
  const key = (0, import_node_path19.join)(task.host.dataDir(), task.id);
  if (reported.has(key)) return true;
  reported.add(key);
  const log2 = (entry) => appendEvent(sharedDir(), { ...entry, taskId: task.id });
  log2({ event: "stopped", reason: "storage", detail: errorText(error) });
  announce({ type: "stopped", reason: "storage" }, task, log2);
  return true;
}
var import_node_path19, FULL_OR_READ_ONLY, DENIED, reported, RETRY_AFTER_MS, ErrorReporter;
var init_error_reporter = __esm({
  "src/runtime/error-reporter.ts"() {
    import_node_path19 = require("node:path");
    init_time();
    init_event_log();
    init_paths();
    init_errors();
    init_announce();
    init_task();
    FULL_OR_READ_ONLY = ["ENOSPC", "EDQUOT", "EROFS"];
    DENIED = ["EACCES", "EPERM", "ENOTDIR"];
    reported = /* @__PURE__ */ new Set();
    RETRY_AFTER_MS = 30 * SECOND_MS;
    ErrorReporter = class {
      /** Set when a job fails because the data folder takes no writes. */
      cannotStore = false;
      #task;
      #last = /* @__PURE__ */ new Map();
      constructor(task) {
        this.#task = task;
      }
      /** Logs an error, unless it is the same as the last one in that `job`. */
      report(job, error) {
        const detail = errorText(error);
        if (this.#last.get(job)?.detail !== detail) this.#task.log({ event: "error", job, detail });
        this.#last.set(job, { detail, atMs: this.#task.clock.now() });
      }
      /** Runs `work`. If it fails, reports the error and returns null. Only `LockLost` is thrown on. */
      async survive(job, work) {
        try {
          return await work();
        } catch (error) {
          if (error instanceof LockLost) throw error;
          this.report(job, error);
          if (reportStorageTrouble(error, this.#task.subject)) this.cannotStore = true;
          return null;
        }
      }
      /** Like `survive`, for costly work. After a failure the job is skipped for a while, unless this is its `last` chance. */
      async retrying(job, last, work) {
        const restedMs = this.#task.clock.now() - (this.#last.get(job)?.atMs ?? 0);
        if (last || Math.abs(restedMs) >= RETRY_AFTER_MS) await this.survive(job, work);
      }
    };
  }
});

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

// src/store/lock.ts
async function takeMutex(path, waitMs) {
  makeDir((0, import_node_path21.dirname)(path));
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
function acquireLock(dir, build2, onlyIfFree = false) {
  return withMutex((0, import_node_path21.join)(dir, "takeover"), 2 * MUTEX_STALE_MS, async () => {
    const live = liveOwner(dir);
    const { pid, platform: platform2 } = process;
    if (live && (onlyIfFree || live.build === build2 || live.platform !== platform2)) return null;
    const owner = { version: 1, pid, token: `${pid}-${Math.random()}`, build: build2, platform: platform2 };
    const isOwner = () => readOwner(dir)?.token === owner.token;
    writeJson(ownerPath(dir), owner);
    let compromised = false;
    const release2 = await (0, import_proper_lockfile.lock)(dir, {
      realpath: false,
      lockfilePath: lockPath(dir),
      stale: LOCK_STALE_MS,
      onCompromised: () => {
        compromised = true;
      },
      fs: {
        ...import_node_fs14.default,
        // Take over the last holder's lock where it stands. Between removing it and making a new one, `liveOwner` would
        // find nobody, and a command would call a watched task closed.
        mkdir: (path, done) => import_node_fs14.default.mkdir(path, { recursive: true }, done),
        // Remove the lock only while it is ours. proper-lockfile removes it at exit, even if by then it is a rival's.
        rmdirSync: (path) => isOwner() && import_node_fs14.default.rmdirSync(path)
      }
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
var import_node_fs14, import_node_path21, import_proper_lockfile, MUTEX_STALE_MS, MUTEX_POLL_MS;
var init_lock = __esm({
  "src/store/lock.ts"() {
    import_node_fs14 = __toESM(require("node:fs"));
    import_node_path21 = require("node:path");
    import_proper_lockfile = __toESM(require_proper_lockfile());
    init_time();
    init_files();
    init_owner();
    MUTEX_STALE_MS = 5 * SECOND_MS;
    MUTEX_POLL_MS = 50;
  }
});

// package.json
var version2;
var init_package = __esm({
  "package.json"() {
    version2 = "0.2.0";
  }
});

// src/runtime/task-lock.ts
async function holdOnce(options, dir, work) {
  const previous = readOwner(dir);
  const handedOver = previous !== null && previous.pid !== process.pid && (0, import_node_fs15.existsSync)(lockPath(dir)) && isAlive(previous.pid);
  const lock2 = await acquireLock(dir, options.build);
  if (!lock2) return "busy";
  try {
    if (handedOver) await options.clock.sleep(HANDOVER_MS);
    const task = new Task({ ...options, lock: lock2 });
    task.log({ event: "watcher-started", pid: process.pid, plugin: version2, handedOver });
    const reason = await work({ task, handedOver });
    task.log({ event: "watcher-ended", reason, waitKept: pendingWait(task.state) !== null });
    return reason;
  } catch (error) {
    if (!(error instanceof LockLost)) throw error;
    if (!lock2.takenOver()) return null;
    if ((0, import_node_fs15.existsSync)(dir)) appendEvent(dir, { event: "watcher-ended", pid: process.pid, reason: "replaced" });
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
async function changeUnwatched({ host, id, clock }, change) {
  const lock2 = await acquireLock(taskDir(host, id), `change:${process.pid}`, true);
  if (!lock2) return false;
  try {
    const task = new Task({ host, id, clock, lock: lock2 });
    change(task);
    task.save();
    return true;
  } catch (error) {
    if (error instanceof LockLost) return false;
    throw error;
  } finally {
    await lock2.release();
  }
}
var import_node_fs15, HANDOVER_MS, RELOCK_EVERY_MS;
var init_task_lock = __esm({
  "src/runtime/task-lock.ts"() {
    import_node_fs15 = require("node:fs");
    init_package();
    init_deadline();
    init_state();
    init_time();
    init_event_log();
    init_lock();
    init_owner();
    init_paths();
    init_pause();
    init_settings2();
    init_tasks();
    init_app();
    init_error_reporter();
    init_task();
    HANDOVER_MS = 150;
    RELOCK_EVERY_MS = 5 * SECOND_MS;
  }
});

// src/core/policy/reconcile.ts
function reconcile(state, { presence, canStart, restarts }, context) {
  const { nowMs, settings } = context;
  const stop2 = (event) => ({ type: "stop", event });
  const wait = pendingWait(state);
  if (presence === "run-ended" && (wait || state.turn)) return stop2({ type: "process-ended", cause: "terminated" });
  if (!wait) return presence === "cut-off" && state.turn ? stop2({ type: "turn-cut-off" }) : { type: "none" };
  const ending = ENDINGS[presence];
  if (ending && !pendingWait(decide(state, ending, context).state)) return stop2(ending);
  if (isOverdue(wait, nowMs, settings, context.pauses)) return stop2({ type: "give-up", reason: "overdue" });
  if (!canStart && (isReachable(presence) || !reopens(state, context))) {
    const unconfirmed = state.phase.type === "sending" && nowMs > state.phase.confirmByMs;
    return unconfirmed ? stop2({ type: "give-up", reason: "unconfirmed" }) : { type: "none" };
  }
  const recent = restarts && Math.abs(nowMs - restarts.atMs) < HEALTHY_MS ? restarts : { count: 0, atMs: nowMs };
  const pauseMs = RESTART_PAUSES_MS[recent.count];
  if (pauseMs === void 0) return stop2({ type: "give-up", reason: "unwatchable" });
  return { type: "start", atMs: Math.min(recent.atMs, nowMs) + pauseMs, count: recent.count + 1 };
}
var RESTART_PAUSES_MS, HEALTHY_MS, ENDINGS, wasMidTurn, isReachable;
var init_reconcile = __esm({
  "src/core/policy/reconcile.ts"() {
    init_time();
    init_context();
    init_deadline();
    init_decide();
    init_state();
    RESTART_PAUSES_MS = [0, 5, 20, 60, 180].map((seconds) => seconds * SECOND_MS);
    HEALTHY_MS = 10 * MINUTE_MS;
    ENDINGS = {
      archived: { type: "moved-on", cause: "archived" },
      "plugin-off": { type: "closed", cause: "plugin-off" },
      "terminal-lost": { type: "closed", cause: "session-ended", terminalLost: true },
      "user-closed": { type: "closed", cause: "session-ended" },
      "app-closed": { type: "closed", cause: "host-gone", mayReopen: true }
    };
    wasMidTurn = (state) => !!state.turn?.by && !pendingWait(state);
    isReachable = (presence) => ["loaded", "unloaded", "unknown"].includes(presence);
  }
});

// src/runtime/unwatched.ts
function previewReconcile(host, record2, presence, nowMs) {
  const [dir, context] = [taskDir(host, record2.id), { ...contextAt(nowMs), ...reopeningOf(host, record2) }];
  const cancelled = readInbox(dir).some((message2) => pendingCommand(message2, record2, nowMs)?.type === "cancel");
  const cancel2 = { type: "cancel", holding: record2.queued > 0 };
  const state = cancelled ? decide(record2.policy, cancel2, context).state : record2.policy;
  const remedy = reconcile(state, { presence, canStart: !!host.watcher, restarts: readRestarts(dir) }, context);
  return { remedy, state: remedy.type === "stop" ? decide(state, remedy.event, context).state : state };
}
function obeyInbox(task) {
  for (const message2 of readInbox(task.dir)) {
    const command = task.takeCommand(message2);
    if (!command) continue;
    task.obey(command.type === "cancel" ? { ...command, holding: task.record.queued > 0 } : command);
    task.save();
    message2.remove();
  }
}
function startWatcher(host, record2) {
  if (host.watcher) host.watcher.start(record2.id);
  else host.startStandby?.(record2);
}
async function reconcileTask(host, id, clock) {
  const dir = taskDir(host, id);
  const record2 = liveOwner(dir) || isStarting(dir) ? null : readTaskRecord(dir);
  if (!record2 || !(pendingWait(record2.policy) || record2.policy.turn)) return;
  const presence = await host.presence(record2);
  const { remedy } = previewReconcile(host, record2, presence, clock.now());
  if (remedy.type === "start" && clock.now() >= remedy.atMs) {
    writeRestarts(dir, { count: remedy.count, atMs: clock.now() });
    startWatcher(host, record2);
  } else if (remedy.type === "stop") {
    await changeUnwatched({ host, id, clock }, (task) => {
      obeyInbox(task);
      const { remedy: current } = previewReconcile(host, task.record, presence, clock.now());
      if (current.type === "stop") task.apply(current.event);
    });
    if (!pendingWait(record2.policy) && pendingWait(readTaskRecord(dir)?.policy ?? record2.policy))
      await reconcileTask(host, id, clock);
  }
}
async function reconcileTasks(host, clock, ids = unfinishedTaskIds(host)) {
  for (const id of ids) {
    await reconcileTask(host, id, clock).catch((error) => {
      if (reportStorageTrouble(error, { id, cwd: "", queued: 0, ...readTaskRecord(taskDir(host, id)), host })) return;
      appendEvent(host.dataDir(), { event: "error", job: "reconcile", taskId: id, detail: errorText(error) });
    });
  }
}
var contextAt;
var init_unwatched = __esm({
  "src/runtime/unwatched.ts"() {
    init_decide();
    init_reconcile();
    init_state();
    init_commands();
    init_event_log();
    init_inbox();
    init_owner();
    init_paths();
    init_pause();
    init_settings2();
    init_tasks();
    init_errors();
    init_error_reporter();
    init_host();
    init_task_lock();
    contextAt = (nowMs) => ({
      nowMs,
      settings: loadSettings().settings,
      paused: isPaused(),
      pauses: readPauses(),
      jitter: 0
    });
  }
});

// src/system/lines.ts
function readWindow(path, end, maxBytes) {
  const fd = (0, import_node_fs16.openSync)(path, "r");
  try {
    const { size } = (0, import_node_fs16.fstatSync)(fd);
    const buffer = Buffer.allocUnsafe(Math.min(size, end, maxBytes));
    const length = (0, import_node_fs16.readSync)(fd, buffer, 0, buffer.length, Math.min(size, end) - buffer.length);
    return { bytes: buffer.subarray(0, length), size };
  } finally {
    (0, import_node_fs16.closeSync)(fd);
  }
}
function readRange(fd, start2, end) {
  if (end - start2 > MAX_LINE_BYTES) return null;
  const buffer = Buffer.allocUnsafe(end - start2);
  return utf8.decode(buffer.subarray(0, (0, import_node_fs16.readSync)(fd, buffer, 0, buffer.length, start2)));
}
function* linesFromEnd(path, maxBytes = Number.POSITIVE_INFINITY) {
  const fd = (0, import_node_fs16.openSync)(path, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let end = (0, import_node_fs16.fstatSync)(fd).size;
    const limit = Math.max(0, end - maxBytes);
    for (let top = end; top > limit; top -= CHUNK_BYTES) {
      const base = Math.max(limit, top - CHUNK_BYTES);
      const chunk = buffer.subarray(0, (0, import_node_fs16.readSync)(fd, buffer, 0, top - base, base));
      for (let at = chunk.lastIndexOf(NEWLINE); at !== -1; at = chunk.subarray(0, at).lastIndexOf(NEWLINE)) {
        yield end <= top ? utf8.decode(chunk.subarray(at + 1, end - base)) : readRange(fd, base + at + 1, end) ?? "";
        end = base + at;
      }
    }
    if (limit === 0) yield readRange(fd, 0, end) ?? "";
  } finally {
    (0, import_node_fs16.closeSync)(fd);
  }
}
function findLastLine(path, read, maxBytes) {
  for (const line of linesFromEnd(path, maxBytes)) {
    const found = read(line);
    if (found !== null) return found;
  }
  return null;
}
function findInLines(lines, marker, schema) {
  const json = pipe(string(), parseJson(), schema);
  for (const line of lines) {
    if (!line.includes(marker)) continue;
    const result = safeParse(json, line);
    if (result.success) return result.output;
  }
  return null;
}
var import_node_fs16, MAX_LINE_BYTES, CHUNK_BYTES, NEWLINE, utf8, liveSize, firstLines, LineReader;
var init_lines = __esm({
  "src/system/lines.ts"() {
    import_node_fs16 = require("node:fs");
    init_dist();
    MAX_LINE_BYTES = 8 * 1024 * 1024;
    CHUNK_BYTES = 64 * 1024;
    NEWLINE = 10;
    utf8 = new TextDecoder();
    liveSize = (path) => readWindow(path, 0, 0).size;
    firstLines = (path, maxBytes) => readWindow(path, maxBytes, maxBytes).bytes.toString("utf8").split("\n");
    LineReader = class {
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
        const fd = (0, import_node_fs16.openSync)(this.path, "r");
        try {
          const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
          for (; ; ) {
            const base = this.scanned;
            const chunk = buffer.subarray(0, (0, import_node_fs16.readSync)(fd, buffer, 0, CHUNK_BYTES, base));
            if (chunk.length === 0) break;
            for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) {
              const [start3, end2] = [this.#lineStart, base + at + 1];
              const text3 = start3 >= base ? utf8.decode(chunk.subarray(start3 - base, at)) : readRange(fd, start3, end2 - 1);
              this.#lineStart = this.scanned = end2;
              yield { text: text3, start: start3, end: end2 };
            }
            this.scanned = base + chunk.length;
          }
          const [start2, end] = [this.#lineStart, this.scanned];
          if (finished && end > start2) yield { text: readRange(fd, start2, end), start: start2, end };
        } finally {
          (0, import_node_fs16.closeSync)(fd);
        }
      }
    };
  }
});

// src/messages/doctor.ts
var DOCTOR_EN, DOCTOR_WORDS, describeUnusableNode;
var init_doctor = __esm({
  "src/messages/doctor.ts"() {
    DOCTOR_EN = {
      fix: "Fix",
      summary: (problems) => problems === 0 ? "No problems found." : `Problems found: ${problems}.`,
      crashed: (detail) => `A check could not run: ${detail}`,
      report: "Put this output in a bug report.",
      node: (version3) => `Node ${version3} is on PATH.`,
      desktopNode: (version3) => `Hooks use Codex Desktop's own Node ${version3}.`,
      badNode: (version3) => version3 ? `Node ${version3} on PATH is too old.` : "Hooks run `node`, and it is not on PATH.",
      installNode: "Install Node 20.19, or 22.3 or later, then restart the agent.",
      notifyOff: 'Notifications are off ("notify": false).',
      noNotifier: "The program that shows notifications was not found, so none will appear.",
      disabled: "AUTO_CONTINUE_DISABLE=1 turns everything off.",
      unsetDisabled: "Unset it, then restart the agent.",
      settingsOk: (path) => `The settings (${path}) are in order.`,
      editSettings: (path) => `Edit ${path}.`,
      unwritable: (dir, code) => `${dir} cannot be written (${code}), so nothing is continued.`,
      makeWritable: "Free some disk space, or make the folder writable.",
      noCodex: "Codex was not found.",
      installCodex: "Install Codex Desktop or the Codex CLI, or put `codex` on PATH.",
      codex: (version3) => `Codex ${version3}.`,
      codexTooOld: (version3) => `Codex ${version3} is too old: it records no error for a failed turn and has no message queue.`,
      updateCodex: (version3) => `Update Codex to ${version3} or later.`,
      codexCannotHold: (version3) => `Codex ${version3} cannot tell queued from typed messages, so they are not held during a usage limit.`,
      badHome: "Codex's folder has % in its path, where hooks cannot run under cmd.",
      moveHome: "Set CODEX_HOME to a folder without it, and install the plugin again.",
      notInstalled: (plugin) => `${plugin} is not installed, or is disabled.`,
      approved: (plugin) => `${plugin} is installed and its hooks are approved.`,
      unapproved: (plugin, events) => `${plugin} has hooks that are not approved or are off: ${events}.`,
      install: {
        desktop: (plugin) => `In Desktop, open Plugins and install or enable ${plugin}.`,
        cli: (plugin) => `Run: codex plugin add ${plugin}@${plugin}`
      },
      approve: {
        desktop: "Restart Codex Desktop, then open Settings \u2192 Hooks and choose Trust for each.",
        cli: 'Start Codex anew and choose "Trust all and continue", or approve them in /hooks.'
      },
      approvalLost: {
        title: "auto-continue needs your approval again",
        message: (steps) => `Codex no longer runs its hooks, as after a plugin upgrade. ${steps} A wait goes on if its task is open again before it is due.`
      },
      outdated: (plugin, installed, ours) => `The installed ${plugin} is ${installed}, which is older than this command (${ours}).`,
      upgrade: "Run: auto-continue setup",
      projectSqliteHome: (path) => `${path} sets sqlite_home. We cannot reach Codex's queue there, so a task in that project may never be continued.`,
      moveSqliteHome: "Move that line to your own config.toml, with an absolute path, and restart Codex.",
      guardTwice: "The quota guard is installed both as a plugin and in hooks.json.",
      keepOneGuard: {
        desktop: "In Desktop, open Plugins and remove Quota Guard; the copy in hooks.json goes on.",
        cli: "Run: auto-continue guard uninstall-hook"
      },
      insideWsl: "Desktop runs Codex in WSL. Tasks are continued through Codex's queue, but only while Desktop has them loaded: its pipe and its wake link are out of reach. Node must be installed in WSL.",
      outsideWsl: 'Desktop is set to run Codex in WSL, so its hooks run there and need Node there. Send "auto-continue doctor" in a task to check that side.',
      missesWsl: "This has no effect on Codex Desktop's tasks, because Desktop runs Codex in WSL. Send the same command in one of those tasks, or run it in WSL.",
      customBaseUrl: (agent) => `${agent} uses a custom base URL, and a long outage there stops a task. To keep trying: auto-continue overnight`,
      startFailed: (cause) => `The last background process did not start: ${cause}`,
      startAgain: "Send another message. If this stays, install the plugin again, and check that no security software stops Node.",
      savedIn: (path) => `Full report: ${path}`,
      watchers: (count2) => `Live watchers: ${count2}.`,
      unwatched: (task) => `Task ${task} has no watcher.`,
      route: (task, route) => `Task ${task} would be continued by ${route}.`,
      routes: {
        socket: "the control socket",
        "pipe-native": "Desktop's own continue tool",
        pipe: "text over Desktop's pipe",
        queue: "Codex's queue"
      },
      noRoute: (task, detail) => `Task ${task} has no route (${detail}).`,
      pipeWorks: "Desktop's pipe answers.",
      pipeFails: (detail) => `Desktop's pipe does not answer (${detail}). That is normal on macOS; the queue is used instead.`,
      pipeTextOff: (detail) => `No text is sent over it: ${detail}.`
    };
    DOCTOR_WORDS = {
      en: DOCTOR_EN,
      "zh-CN": {
        fix: "\u89E3\u51B3\u529E\u6CD5",
        summary: (problems) => problems === 0 ? "\u672A\u53D1\u73B0\u95EE\u9898\u3002" : `\u53D1\u73B0 ${problems} \u4E2A\u95EE\u9898\u3002`,
        crashed: (detail) => `\u6709\u4E00\u9879\u68C0\u67E5\u65E0\u6CD5\u8FD0\u884C\uFF1A${detail}`,
        report: "\u8BF7\u628A\u6B64\u8F93\u51FA\u9644\u5728\u95EE\u9898\u62A5\u544A\u4E2D\u3002",
        node: (version3) => `PATH \u4E2D\u6709 Node ${version3}\u3002`,
        desktopNode: (version3) => `\u94A9\u5B50\u4F7F\u7528 Codex Desktop \u81EA\u5E26\u7684 Node ${version3}\u3002`,
        badNode: (version3) => version3 ? `PATH \u4E2D\u7684 Node ${version3} \u592A\u65E7\u3002` : "\u94A9\u5B50\u9700\u8981\u8FD0\u884C node\uFF0C\u4F46 PATH \u4E2D\u6CA1\u6709\u3002",
        installNode: "\u5B89\u88C5 Node 20.19\uFF0C\u6216 22.3 \u53CA\u4EE5\u4E0A\u7248\u672C\uFF0C\u7136\u540E\u91CD\u542F\u4EE3\u7406\u3002",
        notifyOff: '\u901A\u77E5\u5DF2\u5173\u95ED\uFF08"notify": false\uFF09\u3002',
        noNotifier: "\u672A\u627E\u5230\u7528\u4E8E\u663E\u793A\u901A\u77E5\u7684\u7A0B\u5E8F\uFF0C\u56E0\u6B64\u4E0D\u4F1A\u51FA\u73B0\u901A\u77E5\u3002",
        disabled: "AUTO_CONTINUE_DISABLE=1 \u5173\u95ED\u4E86\u6240\u6709\u529F\u80FD\u3002",
        unsetDisabled: "\u53D6\u6D88\u8BE5\u73AF\u5883\u53D8\u91CF\uFF0C\u7136\u540E\u91CD\u542F\u4EE3\u7406\u3002",
        settingsOk: (path) => `\u8BBE\u7F6E\uFF08${path}\uFF09\u6CA1\u6709\u95EE\u9898\u3002`,
        editSettings: (path) => `\u7F16\u8F91 ${path}\u3002`,
        unwritable: (dir, code) => `\u65E0\u6CD5\u5199\u5165 ${dir}\uFF08${code}\uFF09\uFF0C\u56E0\u6B64\u4E0D\u4F1A\u7EE7\u7EED\u4EFB\u4F55\u4EFB\u52A1\u3002`,
        makeWritable: "\u6E05\u7406\u78C1\u76D8\u7A7A\u95F4\uFF0C\u6216\u8BA9\u8BE5\u76EE\u5F55\u53EF\u5199\u3002",
        noCodex: "\u672A\u627E\u5230 Codex\u3002",
        installCodex: "\u5B89\u88C5 Codex Desktop \u6216 Codex CLI\uFF0C\u6216\u628A codex \u52A0\u5165 PATH\u3002",
        codex: (version3) => `Codex ${version3}\u3002`,
        codexTooOld: (version3) => `Codex ${version3} \u592A\u65E7\uFF1A\u5B83\u4E0D\u8BB0\u5F55\u5931\u8D25\u56DE\u5408\u7684\u9519\u8BEF\uFF0C\u4E5F\u6CA1\u6709\u6D88\u606F\u961F\u5217\u3002`,
        updateCodex: (version3) => `\u628A Codex \u5347\u7EA7\u5230 ${version3} \u6216\u66F4\u9AD8\u7248\u672C\u3002`,
        codexCannotHold: (version3) => `Codex ${version3} \u65E0\u6CD5\u533A\u5206\u6392\u961F\u7684\u6D88\u606F\u548C\u952E\u5165\u7684\u6D88\u606F\uFF0C\u56E0\u6B64\u8FBE\u5230\u7528\u91CF\u4E0A\u9650\u65F6\u4E0D\u4F1A\u6682\u7F13\u5B83\u4EEC\u3002`,
        badHome: "Codex \u76EE\u5F55\u7684\u8DEF\u5F84\u4E2D\u542B\u6709 %\uFF0C\u94A9\u5B50\u5728 cmd \u4E0B\u65E0\u6CD5\u8FD0\u884C\u3002",
        moveHome: "\u628A CODEX_HOME \u8BBE\u4E3A\u4E0D\u542B\u8BE5\u5B57\u7B26\u7684\u76EE\u5F55\uFF0C\u7136\u540E\u91CD\u65B0\u5B89\u88C5\u63D2\u4EF6\u3002",
        notInstalled: (plugin) => `${plugin} \u672A\u5B89\u88C5\u6216\u5DF2\u505C\u7528\u3002`,
        approved: (plugin) => `${plugin} \u5DF2\u5B89\u88C5\uFF0C\u94A9\u5B50\u5DF2\u6279\u51C6\u3002`,
        unapproved: (plugin, events) => `${plugin} \u6709\u672A\u6279\u51C6\u6216\u5DF2\u5173\u95ED\u7684\u94A9\u5B50\uFF1A${events}\u3002`,
        install: {
          desktop: (plugin) => `\u5728 Desktop \u4E2D\u6253\u5F00\u201C\u63D2\u4EF6\u201D\uFF0C\u5B89\u88C5\u6216\u542F\u7528 ${plugin}\u3002`,
          cli: (plugin) => `\u8FD0\u884C\uFF1Acodex plugin add ${plugin}@${plugin}`
        },
        approve: {
          desktop: "\u91CD\u542F Codex Desktop\uFF0C\u7136\u540E\u6253\u5F00 \u8BBE\u7F6E \u2192 \u94A9\u5B50\uFF0C\u9010\u4E2A\u9009\u62E9\u201C\u4FE1\u4EFB\u201D\u3002",
          cli: "\u91CD\u65B0\u542F\u52A8 Codex \u5E76\u9009\u62E9\u201CTrust all and continue\u201D\uFF0C\u6216\u5728 /hooks \u4E2D\u6279\u51C6\u5B83\u4EEC\u3002"
        },
        approvalLost: {
          title: "auto-continue \u9700\u8981\u4F60\u91CD\u65B0\u6279\u51C6",
          message: (steps) => `Codex \u4E0D\u518D\u8FD0\u884C\u5B83\u7684\u94A9\u5B50\uFF08\u63D2\u4EF6\u5347\u7EA7\u540E\u4F1A\u8FD9\u6837\uFF09\u3002${steps}\u53EA\u8981\u4EFB\u52A1\u5728\u5230\u671F\u524D\u91CD\u65B0\u6253\u5F00\uFF0C\u7B49\u5F85\u5C31\u4F1A\u7EE7\u7EED\u3002`
        },
        outdated: (plugin, installed, ours) => `\u5DF2\u5B89\u88C5\u7684 ${plugin} \u662F ${installed}\uFF0C\u6BD4\u6B64\u547D\u4EE4\uFF08${ours}\uFF09\u65E7\u3002`,
        upgrade: "\u8FD0\u884C\uFF1Aauto-continue setup",
        projectSqliteHome: (path) => `${path} \u8BBE\u7F6E\u4E86 sqlite_home\u3002\u6211\u4EEC\u65E0\u6CD5\u8BBF\u95EE\u90A3\u91CC\u7684 Codex \u961F\u5217\uFF0C\u8BE5\u9879\u76EE\u4E2D\u7684\u4EFB\u52A1\u53EF\u80FD\u6C38\u8FDC\u4E0D\u4F1A\u88AB\u7EE7\u7EED\u3002`,
        moveSqliteHome: "\u628A\u8FD9\u4E00\u884C\u79FB\u5230\u4F60\u81EA\u5DF1\u7684 config.toml \u4E2D\uFF08\u4F7F\u7528\u7EDD\u5BF9\u8DEF\u5F84\uFF09\uFF0C\u7136\u540E\u91CD\u542F Codex\u3002",
        guardTwice: "\u989D\u5EA6\u5B88\u536B\u540C\u65F6\u4EE5\u63D2\u4EF6\u548C hooks.json \u4E24\u79CD\u65B9\u5F0F\u5B89\u88C5\u3002",
        keepOneGuard: {
          desktop: "\u5728 Desktop \u4E2D\u6253\u5F00\u201C\u63D2\u4EF6\u201D\u5E76\u79FB\u9664 Quota Guard\uFF1Bhooks.json \u4E2D\u7684\u90A3\u4EFD\u7EE7\u7EED\u751F\u6548\u3002",
          cli: "\u8FD0\u884C\uFF1Aauto-continue guard uninstall-hook"
        },
        insideWsl: "Desktop \u5728 WSL \u4E2D\u8FD0\u884C Codex\u3002\u4EFB\u52A1\u901A\u8FC7 Codex \u7684\u961F\u5217\u7EE7\u7EED\uFF0C\u4F46\u4EC5\u9650 Desktop \u4ECD\u52A0\u8F7D\u7740\u5B83\u65F6\uFF1A\u7BA1\u9053\u548C\u5524\u9192\u94FE\u63A5\u90FD\u65E0\u6CD5\u4F7F\u7528\u3002WSL \u4E2D\u5FC5\u987B\u88C5\u6709 Node\u3002",
        outsideWsl: "Desktop \u8BBE\u4E3A\u5728 WSL \u4E2D\u8FD0\u884C Codex\uFF0C\u94A9\u5B50\u5728\u90A3\u91CC\u8FD0\u884C\uFF0C\u4E5F\u9700\u8981\u90A3\u91CC\u88C5\u6709 Node\u3002\u8BF7\u5728\u4EFB\u52A1\u4E2D\u53D1\u9001 auto-continue doctor \u68C0\u67E5\u90A3\u4E00\u4FA7\u3002",
        missesWsl: "\u8FD9\u5BF9 Codex Desktop \u7684\u4EFB\u52A1\u4E0D\u8D77\u4F5C\u7528\uFF0C\u56E0\u4E3A Desktop \u5728 WSL \u4E2D\u8FD0\u884C Codex\u3002\u8BF7\u5728\u5176\u4E2D\u4E00\u4E2A\u4EFB\u52A1\u91CC\u53D1\u9001\u540C\u4E00\u6761\u547D\u4EE4\uFF0C\u6216\u5728 WSL \u4E2D\u8FD0\u884C\u5B83\u3002",
        customBaseUrl: (agent) => `${agent} \u4F7F\u7528\u81EA\u5B9A\u4E49 base URL\uFF0C\u8F83\u957F\u7684\u6545\u969C\u4F1A\u8BA9\u4EFB\u52A1\u505C\u4E0B\u3002\u8981\u6301\u7EED\u91CD\u8BD5\uFF1Aauto-continue overnight`,
        startFailed: (cause) => `\u6700\u8FD1\u4E00\u4E2A\u540E\u53F0\u8FDB\u7A0B\u672A\u80FD\u542F\u52A8\uFF1A${cause}`,
        startAgain: "\u518D\u53D1\u9001\u4E00\u6761\u6D88\u606F\u3002\u82E5\u4ECD\u5982\u6B64\uFF0C\u8BF7\u91CD\u65B0\u5B89\u88C5\u63D2\u4EF6\uFF0C\u5E76\u786E\u8BA4\u5B89\u5168\u8F6F\u4EF6\u6CA1\u6709\u62E6\u622A Node\u3002",
        savedIn: (path) => `\u5B8C\u6574\u62A5\u544A\uFF1A${path}`,
        watchers: (count2) => `\u8FD0\u884C\u4E2D\u7684\u76D1\u89C6\u8FDB\u7A0B\uFF1A${count2} \u4E2A\u3002`,
        unwatched: (task) => `\u4EFB\u52A1 ${task} \u6CA1\u6709\u76D1\u89C6\u8FDB\u7A0B\u3002`,
        route: (task, route) => `\u4EFB\u52A1 ${task} \u5C06\u901A\u8FC7${route}\u7EE7\u7EED\u3002`,
        routes: {
          socket: "\u63A7\u5236\u5957\u63A5\u5B57",
          "pipe-native": " Desktop \u81EA\u5E26\u7684\u7EE7\u7EED\u5DE5\u5177",
          pipe: " Desktop \u7BA1\u9053\u53D1\u9001\u6587\u5B57",
          queue: " Codex \u7684\u961F\u5217"
        },
        noRoute: (task, detail) => `\u4EFB\u52A1 ${task} \u6CA1\u6709\u53EF\u7528\u7684\u901A\u9053\uFF08${detail}\uFF09\u3002`,
        pipeWorks: "Desktop \u7BA1\u9053\u6709\u54CD\u5E94\u3002",
        pipeFails: (detail) => `Desktop \u7BA1\u9053\u6CA1\u6709\u54CD\u5E94\uFF08${detail}\uFF09\u3002\u8FD9\u5728 macOS \u4E0A\u662F\u6B63\u5E38\u7684\uFF0C\u5C06\u6539\u7528\u961F\u5217\u3002`,
        pipeTextOff: (detail) => `\u4E0D\u4F1A\u901A\u8FC7\u5B83\u53D1\u9001\u6587\u5B57\uFF1A${detail}\u3002`
      }
    };
    describeUnusableNode = (found) => [
      `auto-continue is off: it needs Node 20.19, or 22.3 or later, and found ${found ? `Node ${found}` : "none"}. Install a current Node (or update Codex Desktop, which brings its own), then restart the agent.`,
      `auto-continue \u672A\u8FD0\u884C\uFF1A\u9700\u8981 Node 20.19\uFF0C\u6216 22.3 \u53CA\u4EE5\u4E0A\u7248\u672C\uFF0C\u4F46${found ? `\u627E\u5230\u7684\u662F Node ${found}` : "\u672A\u627E\u5230 Node"}\u3002\u8BF7\u5B89\u88C5\u65B0\u7248 Node\uFF08\u6216\u66F4\u65B0\u81EA\u5E26 Node \u7684 Codex Desktop\uFF09\uFF0C\u7136\u540E\u91CD\u542F\u4EE3\u7406\u3002`
    ].join("\n");
  }
});

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(c,e){let t=c.slice(0,e).split(/\r?\n/);return[t.length,t.pop().length+1]}function makeCodeBlock(c,e,t){
let r=c.split(/\r?\n/),o="",l=(Math.log10(e+1)|0)+1;for(let n=e-1;n<=e+1;n++){let s=r[n-1];s&&(o+=n.toString().padEnd(l,
" "),o+=":  ",o+=s,o+=`
`,n===e&&(o+=" ".repeat(l+t+2),o+=`^
`))}return o}var TomlError,init_error=__esm({"node_modules/smol-toml/dist/error.js"(){TomlError=class i extends Error{line;column;codeblock;constructor(e,t){
const[r,o]=getLineColFromPtr(t.toml,t.ptr),l=makeCodeBlock(t.toml,r,o);super(`Invalid TOML document: ${e}

${l}`,t),this.line=r,this.column=o,this.codeblock=l}static x(e,t,r){throw new i(e,{toml:t.s,ptr:r??t.p})}}}});

// node_modules/smol-toml/dist/primitive.js
function parseString(e){let C=e.p,i=e.s.charCodeAt(e.p++),n=i,d=i===39,a=i===e.s.charCodeAt(e.p)&&i===e.s.charCodeAt(e.p+
1);a&&((i=e.s.charCodeAt(e.p+=2))===10?e.p++:i===13&&e.s.charCodeAt(e.p+1)===10&&(e.p+=2));let r="",o=e.p,s=0;for(;e.p<e.
s.length;e.p++)if(i=e.s.charCodeAt(e.p),a&&(i===10||i===13&&e.s.charCodeAt(e.p+1)===10))s=s&&3;else if(i<32&&i!==9||i===
127)TomlError.x("control characters are not allowed in strings",e);else if((!s||s===3)&&i===n&&(!a||e.s.charCodeAt(e.p+1)===
n&&e.s.charCodeAt(e.p+2)===n)){if(a&&(e.s.charCodeAt(e.p+3)===n&&e.p++,e.s.charCodeAt(e.p+3)===n&&e.p++),!s){let f=e.s.slice(
o,e.p);r=r?r+f:f}return e.p+=a?3:1,r}else if(!s)!d&&i===92&&(r+=e.s.slice(o,o=e.p),s=1);else if(s===1)if(i===120||i===117||
i===85){let f=e.p++-1,p=0,A=i===120?2:i===117?4:8;for(let h=0;h<A;h++,e.p++){let l=e.s.charCodeAt(e.p),m=l>=48&&l<=57?l-
48:l>=65&&l<=70?l-65+10:l>=97&&l<=102?l-97+10:-1;m<0&&TomlError.x("invalid non-hex character in unicode escape",e),p=p<<
4|m}(p<0||p>1114111||p>=55296&&p<=57343)&&TomlError.x("invalid unicode escape",e,f),r+=String.fromCodePoint(p),o=e.p--,s=
0}else a&&(i===32||i===9)?s=2:(i===98?r+="\b":i===116?r+="	":i===110?r+=`
`:i===102?r+="\f":i===114?r+="\r":i===101?r+="\x1B":i===34?r+='"':i===92?r+="\\":TomlError.x("unrecognised escape sequen\
ce",e),o=e.p+1,s=0);else i!==32&&i!==9&&(s===2&&TomlError.x("invalid escape: only line-ending whitespace may be escaped",
e,o),s=!d&&i===92?1:0,o=e.p);TomlError.x("unfinished string",e,C)}var init_primitive=__esm({"node_modules/smol-toml/dist\
/primitive.js"(){init_error()}});

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE,TomlDate,init_date=__esm({"node_modules/smol-toml/dist/date.js"(){DATE_TIME_RE=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i,
TomlDate=class n extends Date{#e=!1;#s=!1;#i=null;constructor(i,e,t){let h=!0,l=!0,r="Z",f;if(typeof i=="string")if(e)i:{
if(e<3){if(+i.slice(11,13)>23){i="";break i}e===2?(r=null,i+="Z"):(f=i.charCodeAt(i.length-1))!==90&&f!==122&&(r=i.slice(
i.length-6)),t&&(i=i.slice(0,10)+"T"+i.slice(11))}else e===4&&(i=+i.slice(0,2)>23?"":`0000-01-01T${i}Z`);h=e!==4,l=e!==3}else{
let s=i.match(DATE_TIME_RE);s?(s[1]||(h=!1,i=`0000-01-01T${i}`),l=!!s[2],l&&i[10]===" "&&(i=i.replace(" ","T")),s[2]&&+s[2]>
23?i="":(r=s[3]||null,!r&&l&&(i+="Z"))):i=""}super(i),isNaN(this.getTime())||(this.#e=h,this.#s=l,this.#i=r)}isDateTime(){
return this.#e&&this.#s}isLocal(){return!this.#e||!this.#s||!this.#i}isDate(){return this.#e&&!this.#s}isTime(){return this.#s&&
!this.#e}isValid(){return this.#e||this.#s}toISOString(){let i=super.toISOString();if(this.isDate())return i.slice(0,10);
if(this.isTime())return i.slice(11,23);if(this.#i===null)return i.slice(0,-1);if(this.#i==="Z"||this.#i==="z")return i;let e=+this.#i.
slice(1,3)*60+ +this.#i.slice(4,6);return e=this.#i[0]==="-"?e:-e,new Date(this.getTime()-e*6e4).toISOString().slice(0,-1)+
this.#i}static wrapAsOffsetDateTime(i,e="Z"){let t=new n(i);return t.#i=e,t}static wrapAsLocalDateTime(i){let e=new n(i);
return e.#i=null,e}static wrapAsLocalDate(i){let e=new n(i);return e.#s=!1,e.#i=null,e}static wrapAsLocalTime(i){let e=new n(
i);return e.#e=!1,e.#i=null,e}}}});

// node_modules/smol-toml/dist/extract.js
function isDigit2(e,r=10){return r===16?e>47&&e<58||e>64&&e<71||e>96&&e<103:e>47&&e<48+r}function isEndOfValue(e,r){return e===
32||e===9||e===10||e===13||r&&(e===r||e===44)||e===35}function extractValue(e,r){let n=e.p,i=e.s.charCodeAt(e.p);if(i===
91||i===123){e.d--||TomlError.x("document contains excessively nested structures. aborting.",e);let a=i===91?parseArray(
e):parseInlineTable(e);return e.d++,a}return i===34||i===39?parseString(e):i===116?((e.s.charCodeAt(++e.p)!==114||e.s.charCodeAt(
++e.p)!==117||e.s.charCodeAt(++e.p)!==101)&&TomlError.x("invalid value",e,n),e.p++,!0):i===102?((e.s.charCodeAt(++e.p)!==
97||e.s.charCodeAt(++e.p)!==108||e.s.charCodeAt(++e.p)!==115||e.s.charCodeAt(++e.p)!==101)&&TomlError.x("invalid value",
e,n),e.p++,!1):i===43||i===45?parseNumber(e,e.p,e.s.charCodeAt(++e.p),44-i,r):e.s.charCodeAt(e.p+4)===45&&e.s.charCodeAt(
e.p+7)===45?parseDate(e,i,r):e.s.charCodeAt(e.p+2)===58?parseTime(e,i,r):parseNumber(e,e.p,i,0,r)}function parseNumber(e,r,n,i,a){
let o=n,l=0,f=!1;if(o===105)return(e.s.charCodeAt(++e.p)!==110||e.s.charCodeAt(++e.p)!==102)&&TomlError.x("invalid value",
e,r),e.p++,(i||1)/0;if(o===110)return(e.s.charCodeAt(++e.p)!==97||e.s.charCodeAt(++e.p)!==110)&&TomlError.x("invalid val\
ue",e,r),e.p++,NaN;if(o===48){if(++e.p>=e.s.length||isEndOfValue(o=e.s.charCodeAt(e.p),a))return e.bi===!0?0n:0;if(!i){if(o===
120)return parseIntegerBaseN(e,r,16,a);if(o===98)return parseIntegerBaseN(e,r,2,a);if(o===111)return parseIntegerBaseN(e,
r,8,a)}o===46?l=2:o===101||o===69?l=4:TomlError.x("illegal leading zero",e,r)}else isDigit2(o)||TomlError.x("invalid val\
ue",e,r);for(;++e.p<e.s.length&&(o=e.s.charCodeAt(e.p),!isEndOfValue(o,a));)l||(l=1),o===95?(l&1||TomlError.x("illegal u\
nderscore",e),l+=11,f=!0):l===1&&o===46?l=2:(l===1||l===3)&&(o===101||o===69)?l=4:l===4&&(o===43||o===45)?l=6:isDigit2(o)?
l>9?l-=11:l&1||l++:TomlError.x("illegal character in numeric literal",e);if(!l){let p=(n-48)*(i||1);return e.bi===!0?BigInt(
p):p}l&1||TomlError.x("unfinished numeric value",e,r);let s=e.s.slice(r,e.p);return f&&(s=s.replaceAll("_","")),l>1?parseFloat(
s):parseInteger(e,s,10,r)}function parseIntegerBaseN(e,r,n,i){let a,o=1;for(;++e.p<e.s.length&&(a=e.s.charCodeAt(e.p),!isEndOfValue(
a,i));)a===95?(o&1&&TomlError.x("illegal underscore",e),o=3):isDigit2(a,n)?o&1&&o--:TomlError.x("illegal character in nu\
meric literal",e);o&1&&TomlError.x("unfinished numeric value",e);let l=e.s.slice(r+2,e.p);return o&&(l=l.replaceAll("_",
"")),parseInteger(e,l,n,r)}function parseInteger(e,r,n,i){if(e.bi!==!0)e:{let a=parseInt(r,n);if(!Number.isSafeInteger(a)){
if(e.bi)break e;TomlError.x("integer value cannot be represented losslessly",e,i)}return a}return BigInt(n===10?r:(n===2?
"0b":n===8?"0o":"0x")+r)}function parseDate(e,r,n){let i=e.p++,a;if(!isDigit2(r)||!isDigit2(e.s.charCodeAt(e.p++))||!isDigit2(
e.s.charCodeAt(e.p++))||!isDigit2(e.s.charCodeAt(e.p++)))return parseNumber(e,e.p=i,r,0,n);if(e.p+=5,isDigit2(e.s.charCodeAt(
e.p++))||TomlError.x("invalid date-time: date part is malformed",e,i),e.p>=e.s.length||((r=e.s.charCodeAt(e.p))!==32||(a=
!0,!isDigit2(e.s.charCodeAt(e.p+1))))&&r!==84&&r!==116){let l=e.s.slice(i,e.p);return readDate(e,l,3,!1,i)}if(e.s.charCodeAt(
e.p+=3)!==58&&TomlError.x("invalid date-time: time part is malformed",e,i),e.s.charCodeAt(e.p+=3)===58&&(e.p+=3),e.s.charCodeAt(
e.p)===46)for(;isDigit2(e.s.charCodeAt(++e.p)););if(r=e.s.charCodeAt(e.p)){if(r===90||r===122){let l=e.s.slice(i,++e.p);
return readDate(e,l,1,a,i,"[+00:00]")}if(r===43||r===45){let l=e.s.slice(i,e.p+=6);return readDate(e,l,1,a,i,!e.ld&&"["+
e.s.slice(e.p-6,e.p)+"]")}}let o=e.s.slice(i,e.p);return readDate(e,o,2,a,i)}function parseTime(e,r,n){let i=e.p;if(!isDigit2(
r)||!isDigit2(e.s.charCodeAt(++e.p)))return parseNumber(e,--e.p,r,0,n);if(e.s.charCodeAt(e.p+=4)===58&&(e.p+=3),e.s.charCodeAt(
e.p)===46)for(;isDigit2(e.s.charCodeAt(++e.p)););let a=e.s.slice(i,e.p);return readDate(e,a,4,!1,i)}function readDate(e,r,n,i,a,o){
if(e.ld){let l=new TomlDate(r,n,i);return l.isValid()||TomlError.x("invalid date",e,a),l}try{switch(o&&(r+=o),n){case 1:
return Temporal.ZonedDateTime.from(r);case 2:return Temporal.PlainDateTime.from(r);case 3:return Temporal.PlainDate.from(
r);case 4:return Temporal.PlainTime.from(r)}}catch(l){TomlError.x(l instanceof Error?l.message:""+l,e,a)}}var init_extract=__esm(
{"node_modules/smol-toml/dist/extract.js"(){init_primitive(),init_struct(),init_error(),init_date()}});

// node_modules/smol-toml/dist/util.js
function skipComment(e){for(;e.p<e.s.length;e.p++){let o=e.s.charCodeAt(e.p);if(o===10)break;if(o===13&&e.s.charCodeAt(e.
p+1)===10){e.p++;break}(o<32&&o!==9||o===127)&&TomlError.x("control characters are not allowed in comments",e)}}function skipVoid(e,o,r){
let i;for(;e.p<e.s.length;){for(;e.p<e.s.length&&((i=e.s.charCodeAt(e.p))===32||i===9||!o&&(i===10||i===13&&e.s.charCodeAt(
e.p+1)===10));)e.p++;if(r||i!==35)break;skipComment(e)}}var init_util=__esm({"node_modules/smol-toml/dist/util.js"(){init_error()}});

// node_modules/smol-toml/dist/struct.js
function parseKey(e,s=61){let o,i=0,a=[],l,r=e.s.charCodeAt(o=e.p);do{if(r===s)return i||TomlError.x("unexpected end of \
key",e),i===1&&a.push(e.s.slice(l,e.p)),e.p++,a;r===46?(i||TomlError.x("illegal empty bare key",e),i===1&&a.push(e.s.slice(
l,e.p)),i=0):!i&&(r===34||r===39)?(r===e.s.charCodeAt(e.p+1)&&r===e.s.charCodeAt(e.p+2)&&TomlError.x("illegal quoted key\
: multiline strings are not allowed",e),a.push(parseString(e)),i=2,e.p--):r===32||r===9?i===1&&(a.push(e.s.slice(l,e.p)),
i=2):i===2||r<48&&r!==45||r>57&&r<65||r>90&&r<97&&r!==95||r>122?TomlError.x("illegal character in key",e):i||(i=1,l=e.p)}while(r=
e.s.charCodeAt(++e.p));TomlError.x("incomplete key-value: cannot find end of key",e,o)}function parseInlineTable(e){let s=e.
p++,o=Object.create(null),i=new Set,a;for(;e.p<e.s.length;){if(skipVoid(e),(a=e.s.charCodeAt(e.p))===125)return e.p++,o;
let l,r=o,n=!1,p=e.p,u=parseKey(e);for(let t=0;t<u.length;t++){t&&(r=n?r[l]:r[l]=Object.create(null)),l=u[t],(n=Object.hasOwn(
r,l))&&(typeof r[l]!="object"||i.has(r[l]))&&TomlError.x("trying to redefine an already defined value",e,p);let d=l==="_\
_proto__";if(e.uk&&(d||l==="constructor")){r=e.uk!==1&&TomlError.x("document contains an unsafe property",e,p);break}!n&&
d&&Object.defineProperty(r,l,{enumerable:!0,configurable:!0,writable:!0})}n&&TomlError.x("trying to redefine an already \
defined value",e,p),skipVoid(e,!0,!0);let f=extractValue(e,125);if(r&&typeof(r[l]=f)=="object"&&i.add(f),skipVoid(e),(a=
e.s.charCodeAt(e.p++))===125)return o;a!==44&&TomlError.x("expected comma or end of structure",e,e.p-1)}TomlError.x("unf\
inished table",e,s)}function parseArray(e){let s=e.p++,o=[],i;for(;e.p<e.s.length;){if(skipVoid(e),(i=e.s.charCodeAt(e.p))===
93)return e.p++,o;if(o.push(extractValue(e,93)),skipVoid(e),(i=e.s.charCodeAt(e.p++))===93)return o;i!==44&&TomlError.x(
"expected comma or end of structure",e,e.p-1)}TomlError.x("unfinished array",e,s)}var init_struct=__esm({"node_modules/s\
mol-toml/dist/struct.js"(){init_primitive(),init_extract(),init_util(),init_error()}});

// node_modules/smol-toml/dist/parse.js
function peekTable(a,u,e,d,f){let t=e,i=d,r,s=!1,l;for(let n=0;n<u.length;n++){if(n){if(t=s?t[r]:t[r]=Object.create(null),
i=(l=i[r]).c,f===0&&(l.t===1||l.t===2))return null;if(l.t===2){let c=t.length-1;t=t[c],i=i[c].c}}if(r=u[n],(s=Object.hasOwn(
t,r))&&i[r]?.t===0&&i[r]?.d)return null;if(!s){let c=r==="__proto__";if(a.uk&&(c||r==="constructor"))return!1;c&&(Object.
defineProperty(t,r,{enumerable:!0,configurable:!0,writable:!0}),Object.defineProperty(i,r,{enumerable:!0,configurable:!0,
writable:!0})),i[r]={t:n<u.length-1&&f===2?3:f,d:!1,i:0,c:Object.create(null)}}}if(l=i[r],l.t!==f&&!(f===1&&l.t===3)||(f===
2&&(l.d||(l.d=!0,t[r]=[]),t[r].push(t=Object.create(null)),l.c[l.i++]=l={t:1,d:!1,i:0,c:Object.create(null)}),l.d))return null;
if(l.d=!0,f===1)t=s?t[r]:t[r]=Object.create(null);else if(f===0&&s)return null;return[r,t,l.c]}function validateTablePeek(a,u,e){
(u===null||a.uk===2)&&TomlError.x(u===null?"trying to redefine an already defined table or value":"document contains an \
unsafe property",a,e)}function parse3(a,u={}){let e={s:a,p:0,d:u.maxDepth??1e3,bi:u.integersAsBigInt??!1,ld:u.useLegacyDate??
!0,uk:u.unsafeKeyBehaviour==="throw"?2:u.unsafeKeyBehaviour==="drop"?1:0},d=Object.create(null),f=Object.create(null),t,
i=!1,r=d,s=f;for(a.charCodeAt(0)===65279&&e.p++,skipVoid(e);e.p<a.length;){if(a.charCodeAt(e.p)===91){let l=a.charCodeAt(
++e.p)===91;t=e.p+=+l,i=!1;let n=parseKey(e,93);l&&(a.charCodeAt(e.p)!==93&&TomlError.x("expected end of table array dec\
laration",e),e.p++);let c=peekTable(e,n,d,f,l?2:1);c?(s=c[2],r=c[1]):(validateTablePeek(e,c,t),i=!0)}else{t=e.p;let l=parseKey(
e),n=peekTable(e,l,r,s,0);!n&&!i&&validateTablePeek(e,n,t),skipVoid(e,!0,!0);let c=extractValue(e,void 0);n&&!i&&(n[1][n[0]]=
c)}skipVoid(e,!0),e.p<a.length&&(t=a.charCodeAt(e.p))!==10&&(t!==13||a.charCodeAt(e.p+1)!==10)&&TomlError.x("each key-va\
lue declaration must be followed by an end-of-line",e),skipVoid(e)}return d}var init_parse=__esm({"node_modules/smol-tom\
l/dist/parse.js"(){init_struct(),init_extract(),init_util(),init_error()}});

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED,init_stringify=__esm({"node_modules/smol-toml/dist/stringify.js"(){HAS_WELLFORMED=!!"".isWellFormed}});

// node_modules/smol-toml/dist/index.js
var init_dist2=__esm({"node_modules/smol-toml/dist/index.js"(){init_parse(),init_stringify(),init_date(),init_error()}});

// src/hosts/codex/info.ts
var import_node_path23, CODEX_PLUGIN, GUARD_PLUGIN, codexHome, guardDir, CODEX, GUARDED_CODEX, sqliteVariable;
var init_info = __esm({
  "src/hosts/codex/info.ts"() {
    import_node_path23 = require("node:path");
    init_time();
    init_paths();
    CODEX_PLUGIN = "codex-429-auto-continue";
    GUARD_PLUGIN = "codex-quota-guard";
    codexHome = () => (0, import_node_path23.resolve)(process.env.CODEX_HOME || (0, import_node_path23.join)(homeDir(), ".codex"));
    guardDir = () => (0, import_node_path23.join)(codexHome(), "plugin-data", GUARD_PLUGIN);
    CODEX = {
      id: "codex",
      name: "Codex",
      dataDir: () => (0, import_node_path23.join)(codexHome(), "plugin-data", CODEX_PLUGIN),
      keepTasksMs: 14 * DAY_MS
    };
    GUARDED_CODEX = { agent: CODEX, dataDir: guardDir, polled: true };
    sqliteVariable = () => process.env.CODEX_SQLITE_HOME?.trim() || void 0;
  }
});

// src/hosts/codex/config.ts
function readConfig(path) {
  try {
    return parse3(new TextDecoder().decode(unlessMissing(() => (0, import_node_fs17.readFileSync)(path), void 0)));
  } catch {
    return null;
  }
}
function configuredSqliteHome() {
  const managed = (0, import_node_path24.join)(process.platform === "win32" ? codexHome() : systemDir(), "managed_config.toml");
  const paths = [managed, codexConfigPath(), (0, import_node_path24.join)(systemDir(), "config.toml")];
  const stamp = paths.map((path) => `${path}:${fileStamp(path)}`).join();
  if (configured?.stamp !== stamp) {
    const [dir] = paths.flatMap((path) => {
      const written = readConfig(path)?.sqlite_home;
      return typeof written === "string" ? [resolveFrom((0, import_node_path24.dirname)(path), written)] : [];
    });
    configured = { stamp, dir };
  }
  return configured.dir;
}
function projectConfigPaths(cwd) {
  const paths = [];
  for (let dir = cwd; dir !== (0, import_node_path24.dirname)(dir); dir = (0, import_node_path24.dirname)(dir)) paths.push((0, import_node_path24.join)(dir, ".codex", "config.toml"));
  return paths;
}
function redirects(layer) {
  const provider = fieldsOf(fieldsOf(layer.model_providers).openai);
  const urls = [layer.openai_base_url, layer.chatgpt_base_url, provider.base_url];
  return (layer.model_provider ?? "openai") !== "openai" || urls.some(isOverride);
}
function talksToOpenAi(provider, cwd) {
  if (provider !== "openai" || isOverride(process.env.OPENAI_BASE_URL)) return false;
  return configPaths(cwd).map(readConfig).every(
    (config2) => config2 && ![config2, fieldsOf(fieldsOf(config2.profiles)[String(config2.profile)])].some(redirects)
  );
}
function pluginConfig(name) {
  const config2 = readConfig(codexConfigPath()) ?? {};
  const ours = (table) => Object.entries(fieldsOf(table)).flatMap(
    ([key, value]) => key.startsWith(`${name}@`) ? [[key, fieldsOf(value)]] : []
  );
  const entries = ours(config2.plugins);
  const { plugins, hooks } = fieldsOf(config2.features);
  const enabled = plugins !== false && hooks !== false && entries.some(([, entry]) => entry.enabled !== false);
  return {
    enabled: entries.length > 0 ? enabled : null,
    promptHookApproved: ours(fieldsOf(config2.hooks).state).some(
      ([key, state]) => key.includes("user_prompt_submit") && state.trusted_hash && state.enabled !== false
    )
  };
}
var import_node_fs17, import_node_path24, OPENAI_URL, codexConfigPath, systemDir, userConfigPaths, resolveFrom, configured, sqliteHome, userConfigs, configPaths, configThatMovesDatabases, isOverride;
var init_config = __esm({
  "src/hosts/codex/config.ts"() {
    import_node_fs17 = require("node:fs");
    import_node_path24 = require("node:path");
    init_dist2();
    init_fields();
    init_files();
    init_paths();
    init_info();
    OPENAI_URL = /^https:\/\/(api\.openai\.com|chatgpt\.com)(\/|$)/;
    codexConfigPath = () => (0, import_node_path24.join)(codexHome(), "config.toml");
    systemDir = () => process.platform === "win32" ? (0, import_node_path24.join)(process.env.ProgramData ?? "", "OpenAI", "Codex") : "/etc/codex";
    userConfigPaths = () => [systemDir(), codexHome()].flatMap((dir) => [(0, import_node_path24.join)(dir, "config.toml"), (0, import_node_path24.join)(dir, "managed_config.toml")]);
    resolveFrom = (base, path) => (0, import_node_path24.resolve)(base, path.replace(/^~(?=$|[\\/])/, homeDir));
    sqliteHome = () => configuredSqliteHome() ?? resolveFrom(codexHome(), sqliteVariable() ?? "");
    userConfigs = () => userConfigPaths().map((path) => readConfig(path) ?? {});
    configPaths = (cwd) => [...userConfigPaths(), ...projectConfigPaths(cwd)];
    configThatMovesDatabases = (cwd) => projectConfigPaths(cwd).find((path) => {
      if ((0, import_node_path24.dirname)((0, import_node_path24.dirname)(path)) === homeDir() || path === codexConfigPath()) return false;
      const written = readConfig(path)?.sqlite_home;
      return typeof written === "string" && resolveFrom((0, import_node_path24.dirname)(path), written) !== sqliteHome();
    });
    isOverride = (url) => Boolean(url) && !OPENAI_URL.test(String(url));
  }
});

// src/guard/observer.ts
function readGuardState(guard) {
  const stored = fieldsOf(readJson(statePath(guard)));
  const fields = stored.version === 1 ? stored : {};
  return {
    source: textOf(fields.source),
    error: textOf(fields.error),
    nextPollAtMs: Date.parse(textOf(fields.nextPollAt) ?? "") || 0,
    codexBinary: textOf(fields.codexBinary)
  };
}
async function readSources(sources, binary) {
  const errors = [];
  for (const [source, read] of Object.entries(sources)) {
    try {
      const reading = await read(binary);
      if (reading.windows.length === 0) throw new Error(NO_WINDOWS);
      return { reading, source };
    } catch (error) {
      errors.push(`${source}: ${errorText(error)}`);
    }
  }
  return { error: errors.join("; ") };
}
async function poll(guard, sources, running, clock) {
  const binary = running ?? readGuardState(guard).codexBinary;
  const result = await readSources(sources, binary);
  const nowMs = clock.now();
  const error = "error" in result ? result.error : null;
  const noPlan = error !== null && NO_PLAN.test(error);
  const last = "error" in result ? { ...readGuardState(guard), reading: latestQuota(guard.agent) } : result;
  const reading = last.reading && isFresh(last.reading, nowMs) && !noPlan ? last.reading : null;
  const { settings } = loadSettings();
  const block = guardBlock(reading, settings, nowMs);
  const shown = block ?? reading?.windows.find(({ minutes }) => windowName(minutes) === "5-hour");
  const state = {
    version: 1,
    status: block ? "blocked" : reading ? "open" : "unknown",
    updatedAt: new Date(reading?.atMs ?? nowMs).toISOString(),
    usedPercent: shown?.usedPercent ?? null,
    resetsAt: iso(shown?.resetsAtMs),
    blockedUntil: iso(block?.untilMs),
    source: reading ? last.source : null,
    windows: reading?.windows ?? [],
    error,
    nextPollAt: new Date(nowMs + (noPlan ? NO_PLAN_REST_MS : pollIntervalMs(reading, settings, nowMs))).toISOString(),
    codexBinary: binary
  };
  if ("reading" in result) storeQuota(guard.agent, result.reading);
  else if (noPlan) forgetQuota(guard.agent);
  writeGuardState(guard, state);
  return state;
}
var import_node_path25, statePath, writeGuardState, textOf, NO_PLAN_REST_MS, NO_WINDOWS, NO_PLAN, iso, ObserverMessageSchema, STEP_MS;
var init_observer = __esm({
  "src/guard/observer.ts"() {
    import_node_path25 = require("node:path");
    init_dist();
    init_fields();
    init_guard();
    init_quota();
    init_time();
    init_files();
    init_quota2();
    init_settings2();
    init_errors();
    statePath = (guard) => (0, import_node_path25.join)(guard.dataDir(), "state.json");
    writeGuardState = (guard, state) => writeJson(statePath(guard), state);
    textOf = (value) => typeof value === "string" ? value : null;
    NO_PLAN_REST_MS = HOUR_MS;
    NO_WINDOWS = "the account has no usage window";
    NO_PLAN = new RegExp(`authentication required|${NO_WINDOWS}`);
    iso = (atMs) => atMs ? new Date(atMs).toISOString() : null;
    ObserverMessageSchema = variant("type", [
      object({ type: literal("hook"), parentPid: number() }),
      object({ type: literal("stop"), pid: number() })
    ]);
    STEP_MS = 2 * SECOND_MS;
  }
});

// src/messages/chat.ts
var THEN_IN_ORDER, describeUnansweredMessages;
var init_chat = __esm({
  "src/messages/chat.ts"() {
    THEN_IN_ORDER = {
      en: "A provider error cut the work off before it was done, and the messages that the user had queued behind it have had no answer. Finish the interrupted work first, then act on each of those messages, in order.",
      "zh-CN": "\u5DE5\u4F5C\u56E0\u63D0\u4F9B\u65B9\u9519\u8BEF\u800C\u4E2D\u65AD\uFF0C\u5C1A\u672A\u5B8C\u6210\uFF0C\u7528\u6237\u6392\u5728\u5176\u540E\u7684\u6D88\u606F\u4E5F\u90FD\u6CA1\u6709\u5F97\u5230\u7B54\u590D\u3002\u8BF7\u5148\u5B8C\u6210\u88AB\u4E2D\u65AD\u7684\u5DE5\u4F5C\uFF0C\u518D\u6309\u987A\u5E8F\u9010\u6761\u5904\u7406\u8FD9\u4E9B\u6D88\u606F\u3002"
    };
    describeUnansweredMessages = (language) => THEN_IN_ORDER[language];
  }
});

// src/system/process-list.ts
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
    const stat5 = (0, import_node_fs18.readFileSync)(`/proc/${pid}/stat`, "utf8");
    const parentPid = Number(stat5.slice(stat5.lastIndexOf(")")).split(" ")[2]);
    const program = (0, import_node_fs18.readlinkSync)(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "");
    const commandLine = (0, import_node_fs18.readFileSync)(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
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
    return (0, import_node_fs18.readdirSync)("/proc").flatMap((name) => /^\d+$/.test(name) ? fromProc(name) : []);
  if (process.platform !== "win32") return listWithPs();
  const { command, env } = powerShellCall(WINDOWS_QUERY);
  return parseWindowsTable(await programOutput(command, TIMEOUT_MS2, { env }));
}
var import_node_fs18, import_node_path26, import_node_querystring, WINDOWS_QUERY, WindowsTableSchema, TIMEOUT_MS2, isRealPath;
var init_process_list = __esm({
  "src/system/process-list.ts"() {
    import_node_fs18 = require("node:fs");
    import_node_path26 = require("node:path");
    import_node_querystring = require("node:querystring");
    init_dist();
    init_time();
    init_programs();
    WINDOWS_QUERY = [
      "$p = @(Get-CimInstance Win32_Process | Select-Object ProcessId, ParentProcessId, Name, ExecutablePath, CommandLine)",
      "$parts = (ConvertTo-Json $p -Compress) -csplit '([^ -~])'",
      "-join @(foreach ($s in $parts) { if ($s -cmatch '[^ -~]') { '\\u{0:x4}' -f [int][char]$s } else { $s } })"
    ].join("; ");
    WindowsTableSchema = array(
      object({
        ProcessId: number(),
        ParentProcessId: number(),
        Name: nullable(string(), ""),
        ExecutablePath: nullable(string()),
        CommandLine: nullable(string(), "")
      })
    );
    TIMEOUT_MS2 = 20 * SECOND_MS;
    isRealPath = (program) => (0, import_node_path26.isAbsolute)(program) && (0, import_node_fs18.existsSync)(program);
  }
});

// src/hosts/codex/process.ts
function identifyHost(processes, hookParentPid, pipePath) {
  const byPid = new Map(processes.map((info) => [info.pid, info]));
  let ancestor = byPid.get(hookParentPid);
  for (let step = 0; ancestor && !isCodex(ancestor) && step < MAX_ANCESTORS; step++)
    ancestor = byPid.get(ancestor.parentPid);
  let found = ancestor && isCodex(ancestor) ? [ancestor] : [];
  const exact = found.length > 0;
  if (!byPid.has(hookParentPid)) {
    const isHelper = (info) => OUR_JOB.test(byPid.get(info.parentPid)?.commandLine ?? "");
    found = processes.filter((info) => isCodex(info) && !isHelper(info) && (!pipePath || servesAnApp(info)));
  }
  return {
    pids: found.map(({ pid }) => pid),
    stamps: found.map(({ pid }) => processStamp(pid) ?? null),
    exact,
    binary: found.map(({ program }) => program).find(import_node_path27.isAbsolute) ?? null,
    terminal: !pipePath && found.length > 0 && !found.some(servesAnApp),
    pipePath
  };
}
function desktopBinaries() {
  if (process.platform === "darwin") return macBinaries(homeDir());
  if (process.platform !== "win32" || !process.env.LOCALAPPDATA) return [];
  const bin = (0, import_node_path27.join)(process.env.LOCALAPPDATA, "OpenAI", "Codex", "bin");
  const writtenMs = (path) => statOf(path)?.mtimeMs ?? 0;
  return ["", ...listDir(bin).filter((name) => !name.includes("."))].map((hash) => (0, import_node_path27.join)(bin, hash, PROGRAM)).sort((a, b) => writtenMs(b) - writtenMs(a));
}
function codexCommands(running) {
  const dirs = pathDirs();
  const binaries = [
    ...running ? [running] : [],
    // Codex puts this folder of its own package on its hooks' PATH.
    ...dirs.filter((dir) => (0, import_node_path27.basename)(dir) === "codex-path").map((dir) => (0, import_node_path27.join)(dir, "..", "bin", PROGRAM)),
    ...desktopBinaries(),
    ...dirs.map((dir) => (0, import_node_path27.join)(dir, PROGRAM))
  ];
  const scripts = dirs.map((dir) => (0, import_node_path27.join)(dir, "node_modules", "@openai", "codex", "bin", "codex.js"));
  return [
    ...[...new Set(binaries)].filter(import_node_fs19.existsSync).map((binary) => [binary]),
    ...scripts.filter(import_node_fs19.existsSync).map((script) => [process.execPath, script])
  ];
}
var import_node_fs19, import_node_path27, CODEX_PROGRAM, OUR_JOB, MAX_ANCESTORS, CodexProcessSchema, unknownHost, isCodex, servesAnApp, anyCodex, hasEnded, locksDir, loadedTaskIds, lockStampOf, PROGRAM, macBinaries;
var init_process = __esm({
  "src/hosts/codex/process.ts"() {
    import_node_fs19 = require("node:fs");
    import_node_path27 = require("node:path");
    init_dist();
    init_files();
    init_paths();
    init_app();
    init_environment();
    init_info();
    CODEX_PROGRAM = /(^|[\\/])codex(-(x86_64|aarch64)[\w-]*)?(\.exe)?$/;
    OUR_JOB = /app\.cjs"? (observe|stop-server)|(watcher|observer)\.cjs/;
    MAX_ANCESTORS = 6;
    CodexProcessSchema = object({
      /** It is gone once none of these is left. Empty when unknown. */
      pids: array(number()),
      /** The `processStamp` of each of `pids`. */
      stamps: optional(array(nullable(number()))),
      /** `pids` is that very Codex, not all that might be it. */
      exact: boolean(),
      binary: nullable(string()),
      /** It serves a terminal, where closing a task means that the user has left it. */
      terminal: boolean(),
      pipePath: nullable(string()),
      /** The stamp of the task's lock file while this Codex had it loaded. A later Codex makes the file anew. */
      lockStamp: optional(string())
    });
    unknownHost = (pipePath) => ({
      pids: [],
      exact: false,
      binary: null,
      terminal: false,
      pipePath
    });
    isCodex = ({ program }) => CODEX_PROGRAM.test(program);
    servesAnApp = ({ commandLine }) => / app-server(?!.*( daemon| proxy|unix:\/\/))/.test(commandLine);
    anyCodex = (processes, pipePath) => identifyHost(processes, -1, pipePath);
    hasEnded = ({ pids, stamps }) => pids.length > 0 && !pids.some((pid, index) => isSameProcess(pid, stamps?.[index] ?? void 0));
    locksDir = () => (0, import_node_path27.join)(codexHome(), "thread-writer-locks");
    loadedTaskIds = () => listDir(locksDir()).filter((name) => name.endsWith(".lock")).map((name) => (0, import_node_path27.basename)(name, ".lock")).filter(isSafeId);
    lockStampOf = (id) => fileStamp((0, import_node_path27.join)(locksDir(), `${id}.lock`));
    PROGRAM = process.platform === "win32" ? "codex.exe" : "codex";
    macBinaries = (home) => ["codex-cli/bin/codex", "codex"].flatMap(
      (binary) => ["", home].flatMap(
        (root) => ["ChatGPT", "Codex"].map((app) => `${root}/Applications/${app}.app/Contents/Resources/${binary}`)
      )
    );
  }
});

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

// src/hosts/codex/rpc.ts
function readMessages(from, onMessage2, onError) {
  const options = { strict: false, maxLength: MAX_MESSAGE_BYTES };
  from.pipe((0, import_ndjson.parse)(options)).on("data", onMessage2).on("error", onError);
}
var import_ndjson, DEFAULT_TIMEOUT_MS, ReplySchema, RpcError, Rpc, MAX_MESSAGE_BYTES;
var init_rpc = __esm({
  "src/hosts/codex/rpc.ts"() {
    import_ndjson = __toESM(require_ndjson());
    init_dist();
    init_time();
    DEFAULT_TIMEOUT_MS = 10 * SECOND_MS;
    ReplySchema = object({
      id: number(),
      // A message with a method is the server's own request, whatever its id.
      method: optional(never()),
      result: optional(unknown()),
      error: nullish(object({ code: number(), message: optional(string(), "") }))
    });
    RpcError = class extends Error {
      code;
      /** The other side's own words. */
      reason;
      constructor(method, code, reason) {
        super(`${method}: ${reason} (${code})`);
        this.code = code;
        this.reason = reason;
      }
    };
    Rpc = class {
      /** Called with each message that is not a reply to a request of ours. */
      onOther;
      /** Called when the transport fails or closes. */
      onFailure;
      #write;
      #pending = /* @__PURE__ */ new Map();
      #nextId = 1;
      #failure;
      constructor(write) {
        this.#write = write;
      }
      /** Sends a request and validates its result. */
      async request(method, params, schema, timeoutMs = DEFAULT_TIMEOUT_MS) {
        if (this.#failure) throw this.#failure;
        const id = this.#nextId++;
        const timer = setTimeout(() => this.#pending.get(id)?.(new Error(`no answer in ${timeoutMs} ms`)), timeoutMs);
        const reply = await new Promise((resolve11) => {
          this.#pending.set(id, resolve11);
          this.#write(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
        }).finally(() => {
          clearTimeout(timer);
          this.#pending.delete(id);
        });
        if (reply instanceof Error) throw new Error(`${method}: ${reply.message}`, { cause: reply });
        if (reply.error) throw new RpcError(method, reply.error.code, reply.error.message);
        const result = safeParse(schema, reply.result);
        if (!result.success) throw new Error(`${method}: unexpected answer at "${getDotPath(result.issues[0]) ?? ""}"`);
        return result.output;
      }
      notify(method) {
        this.#write(JSON.stringify({ jsonrpc: "2.0", method }));
      }
      /** Takes a parsed message from the transport. */
      receive(message2) {
        const reply = safeParse(ReplySchema, message2);
        if (reply.success) this.#pending.get(reply.output.id)?.(reply.output);
        else this.onOther?.(message2);
      }
      /** Like `receive`, for a message that is still text. */
      receiveText(text3) {
        try {
          this.receive(JSON.parse(text3));
        } catch {
          this.fail(new Error("the answer is not JSON"));
        }
      }
      /** Rejects every open and later request. */
      fail(error) {
        this.#failure ??= error;
        for (const settle of this.#pending.values()) settle(this.#failure);
        this.onFailure?.(this.#failure);
      }
    };
    MAX_MESSAGE_BYTES = 64 * 1024 * 1024;
  }
});

// src/hosts/codex/transcript/peek.ts
function* newestFirst(dir, depth) {
  for (const name of listDir(dir).sort().reverse()) {
    if (depth === 0) yield [dir, name];
    else yield* newestFirst((0, import_node_path28.join)(dir, name), depth - 1);
  }
}
function findTranscripts(ids) {
  const found = /* @__PURE__ */ new Map();
  if (ids.length === 0) return found;
  for (const [dir, name] of newestFirst((0, import_node_path28.join)(codexHome(), "sessions"), 3)) {
    const id = ROLLOUT.exec(name)?.[1];
    if (id && ids.includes(id) && !found.has(id)) found.set(id, (0, import_node_path28.join)(dir, name));
    if (found.size === ids.length) break;
  }
  return found;
}
function isSameTranscript(a, b) {
  return fileName(a) === fileName(b);
}
function parseFields(bytes) {
  try {
    return fieldsOf(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return {};
  }
}
function* eventsFromEnd(tail, type) {
  for (let at = tail.lastIndexOf(`"${type}"`); at !== -1; ) {
    const start2 = tail.lastIndexOf(NEWLINE2, at) + 1;
    const end = tail.indexOf(NEWLINE2, at);
    const record2 = end === -1 ? {} : parseFields(tail.subarray(start2, end));
    const payload = fieldsOf(record2.payload);
    if (record2.type === "event_msg" && payload.type === type) yield { start: start2, timestamp: record2.timestamp, payload };
    at = start2 === 0 ? -1 : tail.lastIndexOf(`"${type}"`, start2 - 1);
  }
}
function readSessionMeta(path) {
  const { bytes } = readWindow(path, WINDOW_BYTES, WINDOW_BYTES);
  const payload = fieldsOf(parseFields(bytes.subarray(0, bytes.indexOf(NEWLINE2))).payload);
  const text3 = (value) => typeof value === "string" ? value : "";
  return {
    interactive: payload.source !== "exec" && !("subagent" in fieldsOf(payload.source)),
    originator: text3(payload.originator),
    provider: text3(payload.model_provider),
    cwd: text3(payload.cwd),
    version: text3(payload.cli_version)
  };
}
function toWindow(usedPercent, minutes, resetsAtSeconds) {
  if (typeof usedPercent !== "number") return [];
  const dated = typeof resetsAtSeconds === "number" && resetsAtSeconds > 0 && resetsAtSeconds < MAX_EPOCH_SECONDS;
  return [
    {
      usedPercent,
      minutes: typeof minutes === "number" ? minutes : null,
      resetsAtMs: dated ? resetsAtSeconds * SECOND_MS : null
    }
  ];
}
function toMeter(rateLimits, atMs) {
  const { limit_id: limitId, primary, secondary } = fieldsOf(rateLimits);
  const windows = [primary, secondary].map(fieldsOf).flatMap((window) => toWindow(window.used_percent, window.window_minutes, window.resets_at));
  return windows.length > 0 ? { limitId: typeof limitId === "string" ? limitId : "codex", atMs, windows } : null;
}
function isDesktop(transcriptPath) {
  if (process.env.CODEX_APP_TOOLS_PIPE_PATH || process.env.CODEX_MCP_NODE_PATH) return true;
  return !!transcriptPath && /desktop/i.test(unlessMissing(() => readSessionMeta(transcriptPath).originator, ""));
}
var import_node_path28, ROLLOUT, fileName, isDeleted, WINDOW_BYTES, NEWLINE2, TERMINAL_TRIGGER, isTabQueued, MAX_EPOCH_SECONDS;
var init_peek = __esm({
  "src/hosts/codex/transcript/peek.ts"() {
    import_node_path28 = require("node:path");
    init_fields();
    init_time();
    init_files();
    init_lines();
    init_info();
    ROLLOUT = /^rollout-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-([^_]+)(?:_.+)?\.jsonl$/;
    fileName = (path) => path.split(/[\\/]/).at(-1) ?? "";
    isDeleted = (id) => !listDir((0, import_node_path28.join)(codexHome(), "archived_sessions")).some((name) => name.includes(id)) && !findTranscripts([id]).has(id);
    WINDOW_BYTES = 256 * 1024;
    NEWLINE2 = 10;
    TERMINAL_TRIGGER = "user";
    isTabQueued = (trigger, startedAtMs, lastEndAtMs) => trigger === TERMINAL_TRIGGER && Math.abs(startedAtMs - lastEndAtMs) < SECOND_MS;
    MAX_EPOCH_SECONDS = 1e11;
  }
});

// src/hosts/codex/app-server/requests.ts
async function handshake(rpc) {
  const params = { clientInfo: { name: "auto-continue", version: version2 }, capabilities: { experimentalApi: true } };
  await rpc.request("initialize", params, object({}));
  rpc.notify("initialized");
}
async function listQueue(rpc, threadId) {
  const all = [];
  let cursor = null;
  for (let page = 0; page === 0 || cursor && page < MAX_PAGES; page++) {
    const result = await rpc.request(
      "thread/queue/list",
      { threadId, cursor },
      PageSchema
    );
    all.push(...result.data);
    cursor = result.nextCursor;
  }
  return all;
}
async function enqueue(rpc, threadId, clientUserMessageId, input) {
  const added = await rpc.request("thread/queue/add", { threadId, clientUserMessageId, input }, unknown());
  return is(AddedSchema, added) ? added.queuedSubmission.id : void 0;
}
async function enqueueFirst(rpc, threadId, clientId, input, behind = []) {
  const isIt = (entry) => entry.clientUserMessageId === clientId;
  if (!(await listQueue(rpc, threadId)).some(isIt)) await enqueue(rpc, threadId, clientId, input);
  const queue = await listQueue(rpc, threadId);
  const rank = (entry) => behind.includes(entry.clientUserMessageId) ? 0 : isIt(entry) ? 1 : 2;
  const queuedSubmissionIds = queue.toSorted((a, b) => rank(a) - rank(b)).map(({ id }) => id);
  if (queue.every(({ id }, index) => id === queuedSubmissionIds[index])) return;
  await rpc.request("thread/queue/reorder", { threadId, queuedSubmissionIds }, unknown()).catch((error) => {
    if (!(error instanceof RpcError)) throw error;
  });
}
async function dequeue(rpc, threadId, clientId) {
  const entry = (await listQueue(rpc, threadId)).find(({ clientUserMessageId }) => clientUserMessageId === clientId);
  if (!entry) return false;
  const params = { threadId, queuedSubmissionId: entry.id };
  return (await rpc.request("thread/queue/delete", params, object({ deleted: boolean() }))).deleted;
}
async function readGoal(rpc, threadId) {
  return (await rpc.request("thread/goal/get", { threadId }, object({ goal: nullable(GoalSchema) }))).goal;
}
async function setGoalStatus(rpc, threadId, status) {
  await rpc.request("thread/goal/set", { threadId, status }, unknown());
}
async function readRateLimits(rpc) {
  const atMs = Date.now();
  const result = await rpc.request("account/rateLimits/read", void 0, RateLimitsSchema);
  const { primary, secondary } = result.rateLimits;
  return {
    atMs,
    allowed: result.ordinaryUsageAllowed,
    windows: [primary, secondary].flatMap(
      (window) => toWindow(window?.usedPercent, window?.windowDurationMins, window?.resetsAt)
    ),
    resetCredits: result.rateLimitResetCredits?.availableCount ?? 0
  };
}
var SubmissionSchema, PageSchema, AddedSchema, MAX_PAGES, textInput, promptOf, GoalSchema, HookSchema, HooksSchema, listHooks, hooksOf, isApproved, WindowSchema, RateLimitsSchema;
var init_requests = __esm({
  "src/hosts/codex/app-server/requests.ts"() {
    init_dist();
    init_package();
    init_info();
    init_rpc();
    init_peek();
    SubmissionSchema = object({
      id: string(),
      clientUserMessageId: string(),
      input: optional(array(looseObject({ text: optional(string()) })), [])
    });
    PageSchema = object({ data: array(SubmissionSchema), nextCursor: nullish(string(), null) });
    AddedSchema = object({ queuedSubmission: object({ id: string() }) });
    MAX_PAGES = 50;
    textInput = (text3) => [{ type: "text", text: text3, text_elements: [] }];
    promptOf = ({ input }) => input.map(({ text: text3 }) => text3 ?? "").join("");
    GoalSchema = object({ status: string(), updatedAt: number() });
    HookSchema = object({
      /** Its name under `hooks.state` in the config, where its approval is kept. */
      key: optional(string()),
      eventName: string(),
      command: nullish(string()),
      pluginId: nullish(string(), ""),
      enabled: boolean(),
      trustStatus: string()
    });
    HooksSchema = object({ data: array(object({ hooks: array(HookSchema) })) });
    listHooks = async (rpc) => (await rpc.request("hooks/list", { cwds: [codexHome()] }, HooksSchema)).data[0]?.hooks ?? [];
    hooksOf = (plugin, hooks) => hooks.filter(({ pluginId }) => pluginId.startsWith(`${plugin}@`));
    isApproved = ({ trustStatus }) => trustStatus === "trusted" || trustStatus === "managed";
    WindowSchema = nullish(
      object({ usedPercent: number(), windowDurationMins: nullish(number()), resetsAt: nullish(number()) })
    );
    RateLimitsSchema = object({
      ordinaryUsageAllowed: nullish(boolean(), null),
      rateLimits: object({ primary: WindowSchema, secondary: WindowSchema }),
      rateLimitResetCredits: nullish(object({ availableCount: number() }))
    });
  }
});

// generated:https
var require_https = __commonJS({
  "generated:https"(exports2, module2) {
    module2.exports = new Proxy({}, { get: (_, name) => require("node:https")[name] });
  }
});

// generated:tls
var require_tls = __commonJS({
  "generated:tls"(exports2, module2) {
    module2.exports = new Proxy({}, { get: (_, name) => require("node:tls")[name] });
  }
});

// generated:zlib
var require_zlib = __commonJS({
  "generated:zlib"(exports2, module2) {
    module2.exports = new Proxy({}, { get: (_, name) => require("node:zlib")[name] });
  }
});

// node_modules/ws/lib/constants.js
var require_constants=__commonJS({"node_modules/ws/lib/constants.js"(s,o){"use strict";var e=["nodebuffer","arraybuffer",
"fragments"],t=typeof Blob<"u";t&&e.push("blob"),o.exports={BINARY_TYPES:e,CLOSE_TIMEOUT:3e4,EMPTY_BUFFER:Buffer.alloc(0),
GUID:"258EAFA5-E914-47DA-95CA-C5AB0DC85B11",hasBlob:t,kForOnEventAttribute:Symbol("kIsForOnEventAttribute"),kListener:Symbol(
"kListener"),kStatusCode:Symbol("status-code"),kWebSocket:Symbol("websocket"),NOOP:()=>{}}}});

// node_modules/ws/lib/buffer-util.js
var require_buffer_util=__commonJS({"node_modules/ws/lib/buffer-util.js"(w,u){"use strict";var{websocketMask:y,websocketUnmask:b}=require(
"http"),{types:{isAnyArrayBuffer:g}}=require("util"),{EMPTY_BUFFER:a}=require_constants(),i=Buffer[Symbol.species];function B(e,r){
if(e.length===0)return a;if(e.length===1)return e[0];const f=Buffer.allocUnsafe(r);let s=0;for(let n=0;n<e.length;n++){const t=e[n];
f.set(t,s),s+=t.length}return s<r?new i(f.buffer,f.byteOffset,s):f}function h(e,r){if(e.length===0)return a;if(e.length===
1){const n=e[0];if(n.length===n.buffer.byteLength)return n;const t=Buffer.allocUnsafeSlow(n.length);return t.set(n),t}const f=Buffer.
allocUnsafeSlow(r);let s=0;for(let n=0;n<e.length;n++){const t=e[n];f.set(t,s),s+=t.length}return s<r?new i(f.buffer,f.byteOffset,
s):f}function o(e,r,f,s,n){for(let t=0;t<n;t++)f[s+t]=e[t]^r[t&3]}function c(e,r){for(let f=0;f<e.length;f++)e[f]^=r[f&3]}
function _(e){return e.length===e.buffer.byteLength?e.buffer:e.buffer.slice(e.byteOffset,e.byteOffset+e.length)}function l(e){
if(l.readOnly=!0,Buffer.isBuffer(e))return e;let r;return g(e)?r=new i(e):ArrayBuffer.isView(e)?r=new i(e.buffer,e.byteOffset,
e.byteLength):(r=Buffer.from(e),l.readOnly=!1),r}if(u.exports={concat:B,concatSlow:h,mask:o,toArrayBuffer:_,toBuffer:l,unmask:c},
y)u.exports.mask=function(e,r,f,s,n){n<24?o(e,r,f,s,n):y(e,r,f,s,n)},u.exports.unmask=function(e,r){e.length<24?c(e,r):b(
e,r)};else if(!process.env.WS_NO_BUFFER_UTIL)try{const e=require("bufferutil");u.exports.mask=function(r,f,s,n,t){t<48?o(
r,f,s,n,t):e.mask(r,f,s,n,t)},u.exports.unmask=function(r,f){r.length<32?c(r,f):e.unmask(r,f)}}catch{}}});

// node_modules/ws/lib/limiter.js
var require_limiter=__commonJS({"node_modules/ws/lib/limiter.js"(o,n){"use strict";var t=Symbol("kDone"),s=Symbol("kRun"),
e=class{constructor(i){this[t]=()=>{this.pending--,this[s]()},this.concurrency=i||1/0,this.jobs=[],this.pending=0}add(i){
this.jobs.push(i),this[s]()}[s](){if(this.pending!==this.concurrency&&this.jobs.length){const i=this.jobs.shift();this.pending++,
i(this[t])}}};n.exports=e}});

// node_modules/ws/lib/permessage-deflate.js
var require_permessage_deflate=__commonJS({"node_modules/ws/lib/permessage-deflate.js"(E,m){"use strict";var l=require_zlib(),
c=require_buffer_util(),x=require_limiter(),{kStatusCode:d,NOOP:u}=require_constants(),b=Buffer[Symbol.species],B=Buffer.
from([0,0,255,255]),f=Symbol("permessage-deflate"),n=Symbol("total-length"),_=Symbol("callback"),a=Symbol("buffers"),w=/^(?:[89]|1[0-5])$/,
h,M=class{constructor(t){if(this._options=t||{},this._threshold=this._options.threshold!==void 0?this._options.threshold:
1024,this._maxPayload=this._options.maxPayload|0,this._isServer=!!this._options.isServer,this._deflate=null,this._inflate=
null,this.params=null,!h){const e=this._options.concurrencyLimit!==void 0?this._options.concurrencyLimit:10;h=new x(e)}}static get extensionName(){
return"permessage-deflate"}offer(){const t={};return this._options.serverNoContextTakeover&&(t.server_no_context_takeover=
!0),this._options.clientNoContextTakeover&&(t.client_no_context_takeover=!0),this._options.serverMaxWindowBits&&(t.server_max_window_bits=
this._options.serverMaxWindowBits),this._options.clientMaxWindowBits?t.client_max_window_bits=this._options.clientMaxWindowBits:
this._options.clientMaxWindowBits==null&&(t.client_max_window_bits=!0),t}accept(t){return t=this.normalizeParams(t),this.
params=this._isServer?this.acceptAsServer(t):this.acceptAsClient(t),this.params}cleanup(){if(this._inflate&&(this._inflate.
close(),this._inflate=null),this._deflate){const t=this._deflate[_];this._deflate.close(),this._deflate=null,t&&t(new Error(
"The deflate stream was closed while data was being processed"))}}acceptAsServer(t){const e=this._options,s=t.find(i=>!(e.
serverNoContextTakeover===!1&&i.server_no_context_takeover||i.server_max_window_bits&&(e.serverMaxWindowBits===!1||typeof e.
serverMaxWindowBits=="number"&&e.serverMaxWindowBits>i.server_max_window_bits)||typeof e.clientMaxWindowBits=="number"&&
(typeof i.client_max_window_bits=="number"?e.clientMaxWindowBits>i.client_max_window_bits:!i.client_max_window_bits)));if(!s)
throw new Error("None of the extension offers can be accepted");return e.serverNoContextTakeover&&(s.server_no_context_takeover=
!0),e.clientNoContextTakeover&&(s.client_no_context_takeover=!0),typeof e.serverMaxWindowBits=="number"&&(s.server_max_window_bits=
e.serverMaxWindowBits),typeof e.clientMaxWindowBits=="number"?s.client_max_window_bits=e.clientMaxWindowBits:(s.client_max_window_bits===
!0||e.clientMaxWindowBits===!1)&&delete s.client_max_window_bits,s}acceptAsClient(t){if(t.length>1)throw new Error("Mult\
iple extension negotiation responses");const e=t[0];if(!e.client_no_context_takeover)this._options.clientNoContextTakeover&&
(e.client_no_context_takeover=!0);else if(this._options.clientNoContextTakeover===!1)throw new Error('Unexpected paramet\
er "client_no_context_takeover"');if(this._options.serverNoContextTakeover&&!e.server_no_context_takeover)throw new Error(
'Missing parameter "server_no_context_takeover"');if(!e.client_max_window_bits)typeof this._options.clientMaxWindowBits==
"number"&&(e.client_max_window_bits=this._options.clientMaxWindowBits);else if(this._options.clientMaxWindowBits===!1||typeof this.
_options.clientMaxWindowBits=="number"&&e.client_max_window_bits>this._options.clientMaxWindowBits)throw new Error('Unex\
pected or invalid parameter "client_max_window_bits"');if(typeof this._options.serverMaxWindowBits=="number"&&(!e.server_max_window_bits||
e.server_max_window_bits>this._options.serverMaxWindowBits))throw new Error('Missing or invalid parameter "server_max_wi\
ndow_bits"');return e}normalizeParams(t){return t.forEach(e=>{Object.keys(e).forEach(s=>{let i=e[s];if(i.length>1)throw new Error(
`Parameter "${s}" must have only a single value`);if(i=i[0],s==="client_max_window_bits"){if(i!==!0){if(!w.test(i))throw new TypeError(
`Invalid value for parameter "${s}": ${i}`);i=+i}else if(!this._isServer)throw new TypeError(`Invalid value for paramete\
r "${s}": ${i}`)}else if(s==="server_max_window_bits"){if(!w.test(i))throw new TypeError(`Invalid value for parameter "${s}\
": ${i}`);i=+i}else if(s==="client_no_context_takeover"||s==="server_no_context_takeover"){if(i!==!0)throw new TypeError(
`Invalid value for parameter "${s}": ${i}`)}else throw new Error(`Unknown parameter "${s}"`);e[s]=i})}),t}decompress(t,e,s){
h.add(i=>{this._decompress(t,e,(r,o)=>{i(),s(r,o)})})}compress(t,e,s){h.add(i=>{this._compress(t,e,(r,o)=>{i(),s(r,o)})})}_decompress(t,e,s){
const i=this._isServer?"client":"server";if(!this._inflate){const r=`${i}_max_window_bits`,o=typeof this.params[r]!="num\
ber"?l.Z_DEFAULT_WINDOWBITS:this.params[r];this._inflate=l.createInflateRaw({...this._options.zlibInflateOptions,windowBits:o}),
this._inflate[f]=this,this._inflate[n]=0,this._inflate[a]=[],this._inflate.on("error",p),this._inflate.on("data",v)}this.
_inflate[_]=s,this._inflate.write(t),e&&this._inflate.write(B),this._inflate.flush(()=>{if(!this._inflate)return;const o=(e?
c.concat:c.concatSlow)(this._inflate[a],this._inflate[n]);this._inflate._readableState.endEmitted?(this._inflate.close(),
this._inflate=null):(this._inflate[n]=0,this._inflate[a]=[],e&&this.params[`${i}_no_context_takeover`]&&this._inflate.reset()),
s(null,o)})}_compress(t,e,s){const i=this._isServer?"server":"client";if(!this._deflate){const r=`${i}_max_window_bits`,
o=typeof this.params[r]!="number"?l.Z_DEFAULT_WINDOWBITS:this.params[r];this._deflate=l.createDeflateRaw({...this._options.
zlibDeflateOptions,windowBits:o}),this._deflate[n]=0,this._deflate[a]=[],this._deflate.on("data",W)}this._deflate[_]=s,this.
_deflate.write(t),this._deflate.flush(l.Z_SYNC_FLUSH,()=>{if(!this._deflate)return;let r=c.concat(this._deflate[a],this.
_deflate[n]);e&&(r=new b(r.buffer,r.byteOffset,r.length-4)),this._deflate[_]=null,this._deflate[n]=0,this._deflate[a]=[],
e&&this.params[`${i}_no_context_takeover`]&&this._deflate.reset(),s(null,r)})}};m.exports=M;function W(t){this[a].push(t),
this[n]+=t.length}function v(t){if(this[n]+=t.length,this[f]._maxPayload<1||this[n]<=this[f]._maxPayload){this[a].push(t);
return}this.removeListener("data",v),this.removeListener("error",p),this.on("error",u),this.close(),this[f]._inflate=null;
const e=new RangeError("Max payload size exceeded");e.code="WS_ERR_UNSUPPORTED_MESSAGE_LENGTH",e[d]=1009,this[_](e)}function p(t){
this[f]._inflate=null,t[d]=1007,this[_](t)}}});

// node_modules/ws/lib/validation.js
var require_validation=__commonJS({"node_modules/ws/lib/validation.js"(p,r){"use strict";var{isUtf8:s}=require("buffer"),
{hasBlob:o}=require_constants(),a=[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1,1,1,1,0,0,1,
1,0,1,1,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,0,0,1,1,1,1,1,1,1,1,1,
1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,0,1,0];function l(t){return t>=1e3&&t<=1014&&t!==1004&&t!==1005&&t!==1006||t>=
3e3&&t<=4999}function n(t){const i=t.length;let e=0;for(;e<i;)if((t[e]&128)===0)e++;else if((t[e]&224)===192){if(e+1===i||
(t[e+1]&192)!==128||(t[e]&254)===192)return!1;e+=2}else if((t[e]&240)===224){if(e+2>=i||(t[e+1]&192)!==128||(t[e+2]&192)!==
128||t[e]===224&&(t[e+1]&224)===128||t[e]===237&&(t[e+1]&224)===160)return!1;e+=3}else if((t[e]&248)===240){if(e+3>=i||(t[e+
1]&192)!==128||(t[e+2]&192)!==128||(t[e+3]&192)!==128||t[e]===240&&(t[e+1]&240)===128||t[e]===244&&t[e+1]>143||t[e]>244)
return!1;e+=4}else return!1;return!0}function c(t){return o&&typeof t=="object"&&typeof t.arrayBuffer=="function"&&typeof t.
type=="string"&&typeof t.stream=="function"&&(t[Symbol.toStringTag]==="Blob"||t[Symbol.toStringTag]==="File")}if(r.exports=
{isBlob:c,isValidStatusCode:l,isValidUTF8:n,tokenChars:a},s)r.exports.isValidUTF8=function(t){return t.length<24?n(t):s(
t)};else if(!process.env.WS_NO_UTF_8_VALIDATE)try{const t=require("utf-8-validate");r.exports.isValidUTF8=function(i){return i.
length<32?n(i):t(i)}}catch{}}});

// node_modules/ws/lib/receiver.js
var require_receiver=__commonJS({"node_modules/ws/lib/receiver.js"(P,p){"use strict";var{Writable:R}=require("stream"),d=require_permessage_deflate(),
{BINARY_TYPES:y,EMPTY_BUFFER:u,kStatusCode:S,kWebSocket:L}=require_constants(),{concat:f,toArrayBuffer:T,unmask:v}=require_buffer_util(),
{isValidStatusCode:I,isValidUTF8:g}=require_validation(),_=Buffer[Symbol.species],a=0,E=1,c=2,m=3,h=4,l=5,n=6,b=class extends R{constructor(e={}){
super(),this._allowSynchronousEvents=e.allowSynchronousEvents!==void 0?e.allowSynchronousEvents:!0,this._binaryType=e.binaryType||
y[0],this._extensions=e.extensions||{},this._isServer=!!e.isServer,this._maxBufferedChunks=e.maxBufferedChunks|0,this._maxFragments=
e.maxFragments|0,this._maxPayload=e.maxPayload|0,this._skipUTF8Validation=!!e.skipUTF8Validation,this[L]=void 0,this._bufferedBytes=
0,this._buffers=[],this._headIndex=0,this._compressed=!1,this._payloadLength=0,this._mask=void 0,this._fragmented=0,this.
_masked=!1,this._fin=!1,this._opcode=0,this._totalPayloadLength=0,this._messageLength=0,this._numFragments=0,this._fragments=
[],this._errored=!1,this._loop=!1,this._state=a}_write(e,s,r){if(this._errored||this._opcode===8&&this._state===a){r();return}
if(this._maxBufferedChunks>0&&this._buffers.length>=this._maxBufferedChunks){r(this.createError(RangeError,"Too many buf\
fered chunks",!1,1008,"WS_ERR_TOO_MANY_BUFFERED_PARTS"));return}this._bufferedBytes+=e.length,this._buffers.push(e),this.
startLoop(r)}consume(e){this._bufferedBytes-=e;const s=this._buffers[this._headIndex];if(e===s.length){if(this._headIndex++,
!this._fin&&!this._compressed&&this._state===h&&s.length!==s.buffer.byteLength){const t=Buffer.allocUnsafeSlow(e);return t.
set(s),t}return s}if(e<s.length){if(this._buffers[this._headIndex]=new _(s.buffer,s.byteOffset+e,s.length-e),!this._fin&&
!this._compressed&&this._state===h){const t=Buffer.allocUnsafeSlow(e);return t.set(new Uint8Array(s.buffer,s.byteOffset,
e)),t}return new _(s.buffer,s.byteOffset,e)}let r;!this._fin&&!this._compressed&&this._state===h?r=Buffer.allocUnsafeSlow(
e):r=Buffer.allocUnsafe(e);do{const t=this._buffers[this._headIndex],i=r.length-e;e>=t.length?(r.set(t,i),this._headIndex++):
(r.set(new Uint8Array(t.buffer,t.byteOffset,e),i),this._buffers[this._headIndex]=new _(t.buffer,t.byteOffset+e,t.length-
e)),e-=t.length}while(e>0);return r}flushConsumedBuffers(){this._headIndex!==0&&(this._buffers.splice(0,this._headIndex),
this._headIndex=0)}startLoop(e){this._loop=!0;do switch(this._state){case a:this.getInfo(e);break;case E:this.getPayloadLength16(
e);break;case c:this.getPayloadLength64(e);break;case m:this.getMask();break;case h:this.getData(e);break;case l:case n:
this.flushConsumedBuffers(),this._loop=!1;return}while(this._loop);this.flushConsumedBuffers(),this._errored||e()}getInfo(e){
if(this._bufferedBytes<2){this._loop=!1;return}let s=this._buffers[this._headIndex];if(s.length>2?(this._bufferedBytes-=
2,this._buffers[this._headIndex]=new _(s.buffer,s.byteOffset+2,s.length-2)):s=this.consume(2),(s[0]&48)!==0){const t=this.
createError(RangeError,"RSV2 and RSV3 must be clear",!0,1002,"WS_ERR_UNEXPECTED_RSV_2_3");e(t);return}const r=(s[0]&64)===
64;if(r&&!this._extensions[d.extensionName]){const t=this.createError(RangeError,"RSV1 must be clear",!0,1002,"WS_ERR_UN\
EXPECTED_RSV_1");e(t);return}if(this._fin=(s[0]&128)===128,this._opcode=s[0]&15,this._payloadLength=s[1]&127,this._opcode===
0){if(r){const t=this.createError(RangeError,"RSV1 must be clear",!0,1002,"WS_ERR_UNEXPECTED_RSV_1");e(t);return}if(!this.
_fragmented){const t=this.createError(RangeError,"invalid opcode 0",!0,1002,"WS_ERR_INVALID_OPCODE");e(t);return}this._opcode=
this._fragmented}else if(this._opcode===1||this._opcode===2){if(this._fragmented){const t=this.createError(RangeError,`i\
nvalid opcode ${this._opcode}`,!0,1002,"WS_ERR_INVALID_OPCODE");e(t);return}this._compressed=r}else if(this._opcode>7&&this.
_opcode<11){if(!this._fin){const t=this.createError(RangeError,"FIN must be set",!0,1002,"WS_ERR_EXPECTED_FIN");e(t);return}
if(r){const t=this.createError(RangeError,"RSV1 must be clear",!0,1002,"WS_ERR_UNEXPECTED_RSV_1");e(t);return}if(this._payloadLength>
125||this._opcode===8&&this._payloadLength===1){const t=this.createError(RangeError,`invalid payload length ${this._payloadLength}`,
!0,1002,"WS_ERR_INVALID_CONTROL_PAYLOAD_LENGTH");e(t);return}}else{const t=this.createError(RangeError,`invalid opcode ${this.
_opcode}`,!0,1002,"WS_ERR_INVALID_OPCODE");e(t);return}if(!this._fin&&!this._fragmented&&(this._fragmented=this._opcode),
this._masked=(s[1]&128)===128,this._isServer){if(!this._masked){const t=this.createError(RangeError,"MASK must be set",!0,
1002,"WS_ERR_EXPECTED_MASK");e(t);return}}else if(this._masked){const t=this.createError(RangeError,"MASK must be clear",
!0,1002,"WS_ERR_UNEXPECTED_MASK");e(t);return}this._payloadLength===126?this._state=E:this._payloadLength===127?this._state=
c:this.haveLength(e)}getPayloadLength16(e){if(this._bufferedBytes<2){this._loop=!1;return}this._payloadLength=this.consume(
2).readUInt16BE(0),this.haveLength(e)}getPayloadLength64(e){if(this._bufferedBytes<8){this._loop=!1;return}const s=this.
consume(8),r=s.readUInt32BE(0);if(r>Math.pow(2,21)-1){const t=this.createError(RangeError,"Unsupported WebSocket frame: \
payload length > 2^53 - 1",!1,1009,"WS_ERR_UNSUPPORTED_DATA_PAYLOAD_LENGTH");e(t);return}this._payloadLength=r*Math.pow(
2,32)+s.readUInt32BE(4),this.haveLength(e)}haveLength(e){if(this._payloadLength&&this._opcode<8&&(this._totalPayloadLength+=
this._payloadLength,this._totalPayloadLength>this._maxPayload&&this._maxPayload>0)){const s=this.createError(RangeError,
"Max payload size exceeded",!1,1009,"WS_ERR_UNSUPPORTED_MESSAGE_LENGTH");e(s);return}this._masked?this._state=m:this._state=
h}getMask(){if(this._bufferedBytes<4){this._loop=!1;return}this._mask=this.consume(4),this._state=h}getData(e){let s=u;if(this.
_payloadLength){if(this._bufferedBytes<this._payloadLength){this._loop=!1;return}s=this.consume(this._payloadLength),this.
_masked&&(this._mask[0]|this._mask[1]|this._mask[2]|this._mask[3])!==0&&v(s,this._mask)}if(this._mask=void 0,this._opcode>
7){this.controlMessage(s,e);return}if(this._maxFragments>0&&++this._numFragments>this._maxFragments){const r=this.createError(
RangeError,"Too many message fragments",!1,1008,"WS_ERR_TOO_MANY_BUFFERED_PARTS");e(r);return}if(this._compressed){this.
_state=l,this.decompress(s,e);return}s.length&&(this._messageLength=this._totalPayloadLength,this._fragments.push(s)),this.
dataMessage(e)}decompress(e,s){this._extensions[d.extensionName].decompress(e,this._fin,(t,i)=>{if(t)return s(t);if(i.length){
if(this._messageLength+=i.length,this._messageLength>this._maxPayload&&this._maxPayload>0){const o=this.createError(RangeError,
"Max payload size exceeded",!1,1009,"WS_ERR_UNSUPPORTED_MESSAGE_LENGTH");s(o);return}this._fragments.push(i)}this.dataMessage(
s),this._state===a&&this.startLoop(s)})}dataMessage(e){if(!this._fin){this._state=a;return}const s=this._messageLength,r=this.
_fragments;if(this._totalPayloadLength=0,this._messageLength=0,this._fragmented=0,this._numFragments=0,this._fragments=[],
this._opcode===2){let t;this._binaryType==="nodebuffer"?t=f(r,s):this._binaryType==="arraybuffer"?t=T(f(r,s)):this._binaryType===
"blob"?t=new Blob(r):t=r,this._allowSynchronousEvents?(this.emit("message",t,!0),this._state=a):(this._state=n,setImmediate(
()=>{this.emit("message",t,!0),this._state=a,this.startLoop(e)}))}else{const t=f(r,s);if(!this._skipUTF8Validation&&!g(t)){
const i=this.createError(Error,"invalid UTF-8 sequence",!0,1007,"WS_ERR_INVALID_UTF8");e(i);return}this._state===l||this.
_allowSynchronousEvents?(this.emit("message",t,!1),this._state=a):(this._state=n,setImmediate(()=>{this.emit("message",t,
!1),this._state=a,this.startLoop(e)}))}}controlMessage(e,s){if(this._opcode===8){if(e.length===0)this._loop=!1,this.emit(
"conclude",1005,u),this.end();else{const r=e.readUInt16BE(0);if(!I(r)){const i=this.createError(RangeError,`invalid stat\
us code ${r}`,!0,1002,"WS_ERR_INVALID_CLOSE_CODE");s(i);return}const t=new _(e.buffer,e.byteOffset+2,e.length-2);if(!this.
_skipUTF8Validation&&!g(t)){const i=this.createError(Error,"invalid UTF-8 sequence",!0,1007,"WS_ERR_INVALID_UTF8");s(i);
return}this._loop=!1,this.emit("conclude",r,t),this.end()}this._state=a;return}this._allowSynchronousEvents?(this.emit(this.
_opcode===9?"ping":"pong",e),this._state=a):(this._state=n,setImmediate(()=>{this.emit(this._opcode===9?"ping":"pong",e),
this._state=a,this.startLoop(s)}))}createError(e,s,r,t,i){this._loop=!1,this._errored=!0;const o=new e(r?`Invalid WebSoc\
ket frame: ${s}`:s);return Error.captureStackTrace(o,this.createError),o.code=i,o[S]=t,o}};p.exports=b}});

// node_modules/ws/lib/sender.js
var require_sender=__commonJS({"node_modules/ws/lib/sender.js"(U,w){"use strict";var{Duplex:S}=require("stream"),{randomFillSync:b}=require(
"crypto"),{types:{isUint8Array:q}}=require("util"),v=require_permessage_deflate(),{EMPTY_BUFFER:d,kWebSocket:E,NOOP:F}=require_constants(),
{isBlob:m,isValidStatusCode:M}=require_validation(),{mask:p,toBuffer:o}=require_buffer_util(),h=Symbol("kByteLength"),D=Buffer.
alloc(4),y=8*1024,_,c=y,u=0,L=1,O=2,T=class g{constructor(e,t,s){this._extensions=t||{},s&&(this._generateMask=s,this._maskBuffer=
Buffer.alloc(4)),this._socket=e,this._firstFragment=!0,this._compress=!1,this._bufferedBytes=0,this._queue=[],this._state=
u,this.onerror=F,this[E]=void 0}static frame(e,t){let s,i=!1,r=2,f=!1;t.mask&&(s=t.maskBuffer||D,t.generateMask?t.generateMask(
s):(c===y&&(_===void 0&&(_=Buffer.alloc(y)),b(_,0,y),c=0),s[0]=_[c++],s[1]=_[c++],s[2]=_[c++],s[3]=_[c++]),f=(s[0]|s[1]|
s[2]|s[3])===0,r=6);let n;typeof e=="string"?(!t.mask||f)&&t[h]!==void 0?n=t[h]:(e=Buffer.from(e),n=e.length):(n=e.length,
i=t.mask&&t.readOnly&&!f);let a=n;n>=65536?(r+=8,a=127):n>125&&(r+=2,a=126);const l=Buffer.allocUnsafe(i?n+r:r);return l[0]=
t.fin?t.opcode|128:t.opcode,t.rsv1&&(l[0]|=64),l[1]=a,a===126?l.writeUInt16BE(n,2):a===127&&(l[2]=l[3]=0,l.writeUIntBE(n,
4,6)),t.mask?(l[1]|=128,l[r-4]=s[0],l[r-3]=s[1],l[r-2]=s[2],l[r-1]=s[3],n?f?[l,e]:i?(p(e,s,l,r,n),[l]):(p(e,s,e,0,n),[l,
e]):[l]):n?[l,e]:[l]}close(e,t,s,i){let r;if(e===void 0)r=d;else{if(typeof e!="number"||!M(e))throw new TypeError("First\
 argument must be a valid error code number");if(t===void 0||!t.length)r=Buffer.allocUnsafe(2),r.writeUInt16BE(e,0);else{
const n=Buffer.byteLength(t);if(n>123)throw new RangeError("The message must not be greater than 123 bytes");if(r=Buffer.
allocUnsafe(2+n),r.writeUInt16BE(e,0),typeof t=="string")r.write(t,2);else if(q(t))r.set(t,2);else throw new TypeError("\
Second argument must be a string or a Uint8Array")}}const f={[h]:r.length,fin:!0,generateMask:this._generateMask,mask:s,
maskBuffer:this._maskBuffer,opcode:8,readOnly:!1,rsv1:!1};this._state!==u?this.enqueue([this.dispatch,r,!1,f,i]):this.sendFrame(
g.frame(r,f),i)}ping(e,t,s){let i,r;if(typeof e=="string"?(i=Buffer.byteLength(e),r=!1):m(e)?(i=e.size,r=!1):(e=o(e),i=e.
length,r=o.readOnly),i>125)throw new RangeError("The data size must not be greater than 125 bytes");const f={[h]:i,fin:!0,
generateMask:this._generateMask,mask:t,maskBuffer:this._maskBuffer,opcode:9,readOnly:r,rsv1:!1};m(e)?this._state!==u?this.
enqueue([this.getBlobData,e,!1,f,s]):this.getBlobData(e,!1,f,s):this._state!==u?this.enqueue([this.dispatch,e,!1,f,s]):this.
sendFrame(g.frame(e,f),s)}pong(e,t,s){let i,r;if(typeof e=="string"?(i=Buffer.byteLength(e),r=!1):m(e)?(i=e.size,r=!1):(e=
o(e),i=e.length,r=o.readOnly),i>125)throw new RangeError("The data size must not be greater than 125 bytes");const f={[h]:i,
fin:!0,generateMask:this._generateMask,mask:t,maskBuffer:this._maskBuffer,opcode:10,readOnly:r,rsv1:!1};m(e)?this._state!==
u?this.enqueue([this.getBlobData,e,!1,f,s]):this.getBlobData(e,!1,f,s):this._state!==u?this.enqueue([this.dispatch,e,!1,
f,s]):this.sendFrame(g.frame(e,f),s)}send(e,t,s){const i=this._extensions[v.extensionName];let r=t.binary?2:1,f=t.compress,
n,a;typeof e=="string"?(n=Buffer.byteLength(e),a=!1):m(e)?(n=e.size,a=!1):(e=o(e),n=e.length,a=o.readOnly),this._firstFragment?
(this._firstFragment=!1,f&&i&&i.params[i._isServer?"server_no_context_takeover":"client_no_context_takeover"]&&(f=n>=i._threshold),
this._compress=f):(f=!1,r=0),t.fin&&(this._firstFragment=!0);const l={[h]:n,fin:t.fin,generateMask:this._generateMask,mask:t.
mask,maskBuffer:this._maskBuffer,opcode:r,readOnly:a,rsv1:f};m(e)?this._state!==u?this.enqueue([this.getBlobData,e,this.
_compress,l,s]):this.getBlobData(e,this._compress,l,s):this._state!==u?this.enqueue([this.dispatch,e,this._compress,l,s]):
this.dispatch(e,this._compress,l,s)}getBlobData(e,t,s,i){this._bufferedBytes+=s[h],this._state=O,e.arrayBuffer().then(r=>{
if(this._socket.destroyed){const n=new Error("The socket was closed while the blob was being read");process.nextTick(B,this,
n,i);return}this._bufferedBytes-=s[h];const f=o(r);t?this.dispatch(f,t,s,i):(this._state=u,this.sendFrame(g.frame(f,s),i),
this.dequeue())}).catch(r=>{process.nextTick(x,this,r,i)})}dispatch(e,t,s,i){if(!t){this.sendFrame(g.frame(e,s),i);return}
const r=this._extensions[v.extensionName];this._bufferedBytes+=s[h],this._state=L,r.compress(e,s.fin,(f,n)=>{if(this._socket.
destroyed){const a=new Error("The socket was closed while data was being compressed");B(this,a,i);return}this._bufferedBytes-=
s[h],this._state=u,s.readOnly=!1,this.sendFrame(g.frame(n,s),i),this.dequeue()})}dequeue(){for(;this._state===u&&this._queue.
length;){const e=this._queue.shift();this._bufferedBytes-=e[3][h],Reflect.apply(e[0],this,e.slice(1))}}enqueue(e){this._bufferedBytes+=
e[3][h],this._queue.push(e)}sendFrame(e,t){e.length===2?(this._socket.cork(),this._socket.write(e[0]),this._socket.write(
e[1],t),this._socket.uncork()):this._socket.write(e[0],t)}};w.exports=T;function B(k,e,t){typeof t=="function"&&t(e);for(let s=0;s<
k._queue.length;s++){const i=k._queue[s],r=i[i.length-1];typeof r=="function"&&r(e)}}function x(k,e,t){B(k,e,t),k.onerror(
e)}}});

// node_modules/ws/lib/event-target.js
var require_event_target=__commonJS({"node_modules/ws/lib/event-target.js"(j,w){"use strict";var{kForOnEventAttribute:c,
kListener:g}=require_constants(),h=Symbol("kCode"),f=Symbol("kData"),y=Symbol("kError"),p=Symbol("kMessage"),k=Symbol("k\
Reason"),a=Symbol("kTarget"),E=Symbol("kType"),S=Symbol("kWasClean"),o=class{constructor(t){this[a]=null,this[E]=t}get target(){
return this[a]}get type(){return this[E]}};Object.defineProperty(o.prototype,"target",{enumerable:!0}),Object.defineProperty(
o.prototype,"type",{enumerable:!0});var u=class extends o{constructor(t,e={}){super(t),this[h]=e.code===void 0?0:e.code,
this[k]=e.reason===void 0?"":e.reason,this[S]=e.wasClean===void 0?!1:e.wasClean}get code(){return this[h]}get reason(){return this[k]}get wasClean(){
return this[S]}};Object.defineProperty(u.prototype,"code",{enumerable:!0}),Object.defineProperty(u.prototype,"reason",{enumerable:!0}),
Object.defineProperty(u.prototype,"wasClean",{enumerable:!0});var m=class extends o{constructor(t,e={}){super(t),this[y]=
e.error===void 0?null:e.error,this[p]=e.message===void 0?"":e.message}get error(){return this[y]}get message(){return this[p]}};
Object.defineProperty(m.prototype,"error",{enumerable:!0}),Object.defineProperty(m.prototype,"message",{enumerable:!0});
var b=class extends o{constructor(t,e={}){super(t),this[f]=e.data===void 0?null:e.data}get data(){return this[f]}};Object.
defineProperty(b.prototype,"data",{enumerable:!0});var C={addEventListener(t,e,r={}){for(const i of this.listeners(t))if(!r[c]&&
i[g]===e&&!i[c])return;let n;if(t==="message")n=function(s,l){const v=new b("message",{data:l?s:s.toString()});v[a]=this,
d(e,this,v)};else if(t==="close")n=function(s,l){const v=new u("close",{code:s,reason:l.toString(),wasClean:this._closeFrameReceived&&
this._closeFrameSent});v[a]=this,d(e,this,v)};else if(t==="error")n=function(s){const l=new m("error",{error:s,message:s.
message});l[a]=this,d(e,this,l)};else if(t==="open")n=function(){const s=new o("open");s[a]=this,d(e,this,s)};else return;
n[c]=!!r[c],n[g]=e,r.once?this.once(t,n):this.on(t,n)},removeEventListener(t,e){for(const r of this.listeners(t))if(r[g]===
e&&!r[c]){this.removeListener(t,r);break}}};w.exports={CloseEvent:u,ErrorEvent:m,Event:o,EventTarget:C,MessageEvent:b};function d(t,e,r){
typeof t=="object"&&t.handleEvent?t.handleEvent.call(t,r):t.call(e,r)}}});

// node_modules/ws/lib/extension.js
var require_extension=__commonJS({"node_modules/ws/lib/extension.js"(v,h){"use strict";var{tokenChars:d}=require_validation();
function s(a,l,n){a[l]===void 0?a[l]=[n]:a[l].push(n)}function y(a){const l=Object.create(null);let n=Object.create(null),
o=!1,u=!1,c=!1,f,x,e=-1,t=-1,r=-1,i=0;for(;i<a.length;i++)if(t=a.charCodeAt(i),f===void 0)if(r===-1&&d[t]===1)e===-1&&(e=
i);else if(i!==0&&(t===32||t===9))r===-1&&e!==-1&&(r=i);else if(t===59||t===44){if(e===-1)throw new SyntaxError(`Unexpec\
ted character at index ${i}`);r===-1&&(r=i);const p=a.slice(e,r);t===44?(s(l,p,n),n=Object.create(null)):f=p,e=r=-1}else
throw new SyntaxError(`Unexpected character at index ${i}`);else if(x===void 0)if(r===-1&&d[t]===1)e===-1&&(e=i);else if(t===
32||t===9)r===-1&&e!==-1&&(r=i);else if(t===59||t===44){if(e===-1)throw new SyntaxError(`Unexpected character at index ${i}`);
r===-1&&(r=i),s(n,a.slice(e,r),!0),t===44&&(s(l,f,n),n=Object.create(null),f=void 0),e=r=-1}else if(t===61&&e!==-1&&r===
-1)x=a.slice(e,i),e=r=-1;else throw new SyntaxError(`Unexpected character at index ${i}`);else if(u){if(d[t]!==1)throw new SyntaxError(
`Unexpected character at index ${i}`);e===-1?e=i:o||(o=!0),u=!1}else if(c)if(d[t]===1)e===-1&&(e=i);else if(t===34&&e!==
-1)c=!1,r=i;else if(t===92)u=!0;else throw new SyntaxError(`Unexpected character at index ${i}`);else if(t===34&&a.charCodeAt(
i-1)===61)c=!0;else if(r===-1&&d[t]===1)e===-1&&(e=i);else if(e!==-1&&(t===32||t===9))r===-1&&(r=i);else if(t===59||t===
44){if(e===-1)throw new SyntaxError(`Unexpected character at index ${i}`);r===-1&&(r=i);let p=a.slice(e,r);o&&(p=p.replace(
/\\/g,""),o=!1),s(n,x,p),t===44&&(s(l,f,n),n=Object.create(null),f=void 0),x=void 0,e=r=-1}else throw new SyntaxError(`U\
nexpected character at index ${i}`);if(e===-1||c||t===32||t===9)throw new SyntaxError("Unexpected end of input");r===-1&&
(r=i);const w=a.slice(e,r);return f===void 0?s(l,w,n):(x===void 0?s(n,w,!0):o?s(n,x,w.replace(/\\/g,"")):s(n,x,w),s(l,f,
n)),l}function j(a){return Object.keys(a).map(l=>{let n=a[l];return Array.isArray(n)||(n=[n]),n.map(o=>[l].concat(Object.
keys(o).map(u=>{let c=o[u];return Array.isArray(c)||(c=[c]),c.map(f=>f===!0?u:`${u}=${f}`).join("; ")})).join("; ")).join(
", ")}).join(", ")}h.exports={format:j,parse:y}}});

// node_modules/ws/lib/websocket.js
var require_websocket=__commonJS({"node_modules/ws/lib/websocket.js"(be,K){"use strict";var Z=require("events"),Q=require_https(),
X=require("http"),R=require("net"),D=require("querystring"),ee=require_tls(),{randomBytes:te,createHash:re}=require("cry\
pto"),{Duplex:Le,Readable:Ie}=require("stream"),{URL:T}=require("url"),_=require_permessage_deflate(),ie=require_receiver(),
se=require_sender(),{isBlob:ne}=require_validation(),{BINARY_TYPES:U,CLOSE_TIMEOUT:oe,EMPTY_BUFFER:y,GUID:ae,kForOnEventAttribute:L,
kListener:ue,kStatusCode:le,kWebSocket:c,NOOP:ce}=require_constants(),{EventTarget:{addEventListener:he,removeEventListener:de}}=require_event_target(),
{format:fe,parse:_e}=require_extension(),{toBuffer:me}=require_buffer_util(),g=Symbol("kAborted"),I=[8,13],f=["CONNECTIN\
G","OPEN","CLOSING","CLOSED"],Se=/^[!#$%&'*+\-.0-9A-Z^_`|a-z~]+$/,a=class l extends Z{constructor(t,i,s){super(),this._binaryType=
U[0],this._closeCode=1006,this._closeFrameReceived=!1,this._closeFrameSent=!1,this._closeMessage=y,this._closeTimer=null,
this._errorEmitted=!1,this._extensions={},this._paused=!1,this._protocol="",this._readyState=l.CONNECTING,this._receiver=
null,this._sender=null,this._socket=null,t!==null?(this._bufferedAmount=0,this._isServer=!1,this._redirects=0,i===void 0?
!s||s.protocols===void 0?i=[]:Array.isArray(s.protocols)?i=s.protocols:i=[s.protocols]:Array.isArray(i)||(typeof i=="obj\
ect"&&i!==null?(s=i,s.protocols===void 0?i=[]:Array.isArray(s.protocols)?i=s.protocols:i=[s.protocols]):i=[i]),s=w(this,
t,i,s)):this._isServer=!0,s.autoPong&&(this._autoPong=!0,this._autoPongComplete=()=>Ne(this),this._pendingAutoPongs=0,this.
_maxPendingAutoPongs=s.maxPendingAutoPongs|0),this._closeTimeout=s.closeTimeout}get binaryType(){return this._binaryType}set binaryType(t){
U.includes(t)&&(this._binaryType=t,this._receiver&&(this._receiver._binaryType=t))}get bufferedAmount(){return this._socket?
this._socket._writableState.length+this._sender._bufferedBytes:this._bufferedAmount}get extensions(){return Object.keys(
this._extensions).join()}get isPaused(){return this._paused}get onclose(){return null}get onerror(){return null}get onopen(){
return null}get onmessage(){return null}get protocol(){return this._protocol}get readyState(){return this._readyState}get url(){
return this._url}setSocket(t,i,s){const r=new ie({allowSynchronousEvents:s.allowSynchronousEvents,binaryType:this.binaryType,
extensions:this._extensions,isServer:this._isServer,maxBufferedChunks:s.maxBufferedChunks,maxFragments:s.maxFragments,maxPayload:s.
maxPayload,skipUTF8Validation:s.skipUTF8Validation}),o=new se(t,this._extensions,s.generateMask);this._receiver=r,this._sender=
o,this._socket=t,r[c]=this,o[c]=this,t[c]=this,r.on("conclude",ye),r.on("drain",ge),r.on("error",Oe),r.on("message",Ce),
r.on("ping",Ee),r.on("pong",xe),o.onerror=Pe,t.setTimeout&&t.setTimeout(0),t.setNoDelay&&t.setNoDelay(),i.length>0&&t.unshift(
i),t.on("close",M),t.on("data",b),t.on("end",j),t.on("error",B),this._readyState=l.OPEN,this.emit("open")}emitClose(){if(!this.
_socket){this._readyState=l.CLOSED,this.emit("close",this._closeCode,this._closeMessage);return}this._extensions[_.extensionName]&&
this._extensions[_.extensionName].cleanup(),this._receiver.removeAllListeners(),this._readyState=l.CLOSED,this.emit("clo\
se",this._closeCode,this._closeMessage)}close(t,i){if(this.readyState!==l.CLOSED){if(this.readyState===l.CONNECTING){d(this,
this._req,"WebSocket was closed before the connection was established");return}if(this.readyState===l.CLOSING){this._closeFrameSent&&
(this._closeFrameReceived||this._receiver._writableState.errorEmitted)&&this._socket.end();return}this._sender.close(t,i,
!this._isServer,s=>{s||(this._closeFrameSent=!0,(this._closeFrameReceived||this._receiver._writableState.errorEmitted)&&
this._socket.end())}),this._readyState=l.CLOSING,W(this)}}pause(){this.readyState===l.CONNECTING||this.readyState===l.CLOSED||
(this._paused=!0,this._socket.pause())}ping(t,i,s){if(this.readyState===l.CONNECTING)throw new Error("WebSocket is not o\
pen: readyState 0 (CONNECTING)");if(typeof t=="function"?(s=t,t=i=void 0):typeof i=="function"&&(s=i,i=void 0),typeof t==
"number"&&(t=t.toString()),this.readyState!==l.OPEN){q(this,t,s);return}i===void 0&&(i=!this._isServer),this._sender.ping(
t||y,i,s)}pong(t,i,s){if(this.readyState===l.CONNECTING)throw new Error("WebSocket is not open: readyState 0 (CONNECTING\
)");if(typeof t=="function"?(s=t,t=i=void 0):typeof i=="function"&&(s=i,i=void 0),typeof t=="number"&&(t=t.toString()),this.
readyState!==l.OPEN){q(this,t,s);return}i===void 0&&(i=!this._isServer),this._sender.pong(t||y,i,s)}resume(){this.readyState===
l.CONNECTING||this.readyState===l.CLOSED||(this._paused=!1,this._receiver._writableState.needDrain||this._socket.resume())}send(t,i,s){
if(this.readyState===l.CONNECTING)throw new Error("WebSocket is not open: readyState 0 (CONNECTING)");if(typeof i=="func\
tion"&&(s=i,i={}),typeof t=="number"&&(t=t.toString()),this.readyState!==l.OPEN){q(this,t,s);return}const r={binary:typeof t!=
"string",mask:!this._isServer,compress:!0,fin:!0,...i};this._extensions[_.extensionName]||(r.compress=!1),this._sender.send(
t||y,r,s)}terminate(){if(this.readyState!==l.CLOSED){if(this.readyState===l.CONNECTING){d(this,this._req,"WebSocket was \
closed before the connection was established");return}this._socket&&(this._readyState=l.CLOSING,this._socket.destroy())}}};
Object.defineProperty(a,"CONNECTING",{enumerable:!0,value:f.indexOf("CONNECTING")}),Object.defineProperty(a.prototype,"C\
ONNECTING",{enumerable:!0,value:f.indexOf("CONNECTING")}),Object.defineProperty(a,"OPEN",{enumerable:!0,value:f.indexOf(
"OPEN")}),Object.defineProperty(a.prototype,"OPEN",{enumerable:!0,value:f.indexOf("OPEN")}),Object.defineProperty(a,"CLO\
SING",{enumerable:!0,value:f.indexOf("CLOSING")}),Object.defineProperty(a.prototype,"CLOSING",{enumerable:!0,value:f.indexOf(
"CLOSING")}),Object.defineProperty(a,"CLOSED",{enumerable:!0,value:f.indexOf("CLOSED")}),Object.defineProperty(a.prototype,
"CLOSED",{enumerable:!0,value:f.indexOf("CLOSED")}),["binaryType","bufferedAmount","extensions","isPaused","protocol","r\
eadyState","url"].forEach(e=>{Object.defineProperty(a.prototype,e,{enumerable:!0})}),["open","error","close","message"].
forEach(e=>{Object.defineProperty(a.prototype,`on${e}`,{enumerable:!0,get(){for(const t of this.listeners(e))if(t[L])return t[ue];
return null},set(t){for(const i of this.listeners(e))if(i[L]){this.removeListener(e,i);break}typeof t=="function"&&this.
addEventListener(e,t,{[L]:!0})}})}),a.prototype.addEventListener=he,a.prototype.removeEventListener=de,K.exports=a;function w(e,t,i,s){
const r={allowSynchronousEvents:!0,autoPong:!0,closeTimeout:oe,protocolVersion:I[1],maxBufferedChunks:262144,maxFragments:16384,
maxPayload:104857600,maxPendingAutoPongs:60,skipUTF8Validation:!1,perMessageDeflate:!0,followRedirects:!1,maxRedirects:10,
...s,socketPath:void 0,hostname:void 0,protocol:void 0,protocols:void 0,timeout:void 0,method:"GET",host:void 0,path:void 0,
port:void 0};if(!I.includes(r.protocolVersion))throw new RangeError(`Unsupported protocol version: ${r.protocolVersion} \
(supported versions: ${I.join(", ")})`);let o;if(t instanceof T)o=t;else try{o=new T(t)}catch{throw new SyntaxError(`Inv\
alid URL: ${t}`)}(o.protocol==="http:"||o.protocol==="https:")&&(o=new T(o),o.protocol=o.protocol==="http:"?"ws:":"wss:"),
e._url=o.href;const m=o.protocol==="wss:",S=o.protocol==="ws+unix:";let C;if(o.protocol!=="ws:"&&!m&&!S?C=`The URL's pro\
tocol must be one of "ws:", "wss:", "http:", "https:", or "ws+unix:"`:S&&!o.pathname?C="The URL's pathname is empty":o.hash&&
(C="The URL contains a fragment identifier"),C){const n=new SyntaxError(C);if(e._redirects===0)throw n;O(e,n);return}const $=m?
443:80,V=te(16).toString("base64"),z=m?Q.request:X.request,E=new Set;let N;if(r.createConnection=r.createConnection||(m?
ve:pe),r.defaultPort=r.defaultPort||$,r.port=o.port||$,r.host=o.hostname.startsWith("[")?o.hostname.slice(1,-1):o.hostname,
r.headers={...r.headers,"Sec-WebSocket-Version":r.protocolVersion,"Sec-WebSocket-Key":V,Connection:"Upgrade",Upgrade:"we\
bsocket"},r.path=o.pathname+o.search,r.timeout=r.handshakeTimeout,r.perMessageDeflate&&(N=new _({...r.perMessageDeflate,
isServer:!1,maxPayload:r.maxPayload}),r.headers["Sec-WebSocket-Extensions"]=fe({[_.extensionName]:N.offer()})),i.length){
for(const n of i){if(typeof n!="string"||!Se.test(n)||E.has(n))throw new SyntaxError("An invalid or duplicated subprotoc\
ol was specified");E.add(n)}r.headers["Sec-WebSocket-Protocol"]=i.join(",")}if(r.origin&&(r.protocolVersion<13?r.headers["\
Sec-WebSocket-Origin"]=r.origin:r.headers.Origin=r.origin),o.username||o.password){const n=D.unescape(o.username),h=D.unescape(
o.password);r.auth=`${n}:${h}`}if(S){const n=r.path.indexOf(":");n===-1?(r.socketPath=r.path,r.path=""):(r.socketPath=r.
path.slice(0,n),r.path=r.path.slice(n+1))}let u;if(r.followRedirects){if(e._redirects===0){e._originalIpc=S,e._originalSecure=
m,e._originalHostOrSocketPath=S?r.socketPath:o.host;const n=s&&s.headers;if(s={...s,headers:{}},n)for(const[h,p]of Object.
entries(n))s.headers[h.toLowerCase()]=p}else if(e.listenerCount("redirect")===0){const n=S?e._originalIpc?r.socketPath===
e._originalHostOrSocketPath:!1:e._originalIpc?!1:o.host===e._originalHostOrSocketPath;(!n||e._originalSecure&&!m)&&(delete r.
headers.authorization,delete r.headers.cookie,n||delete r.headers.host,r.auth=void 0)}r.auth&&!s.headers.authorization&&
(s.headers.authorization="Basic "+Buffer.from(r.auth).toString("base64"));try{u=e._req=z(r)}catch(n){if(e._redirects===0)
throw n;O(e,n);return}e._redirects&&e.emit("redirect",e.url,u)}else u=e._req=z(r);return r.timeout&&u.on("timeout",()=>{
d(e,u,"Opening handshake has timed out")}),u.on("error",n=>{u===null||u[g]||(u=e._req=null,O(e,n))}),u.on("information",
n=>{u[g]||d(e,u,`Unexpected server response: ${n.statusCode}`)}),u.on("response",n=>{if(u[g])return;const h=n.headers.location,
p=n.statusCode;if(h&&r.followRedirects&&p>=300&&p<400){if(++e._redirects>r.maxRedirects){d(e,u,"Maximum redirects exceed\
ed");return}u.abort();let x;try{x=new T(h,t)}catch{const v=new SyntaxError(`Invalid URL: ${h}`);O(e,v);return}w(e,x,i,s)}else
e.emit("unexpected-response",u,n)||d(e,u,`Unexpected server response: ${n.statusCode}`)}),u.on("upgrade",(n,h,p)=>{if(u[g]||
(e.emit("upgrade",n),e.readyState!==a.CONNECTING))return;u=e._req=null;const x=n.headers.upgrade;if(x===void 0||x.toLowerCase()!==
"websocket"){d(e,h,"Invalid Upgrade header");return}const H=re("sha1").update(V+ae).digest("base64");if(n.headers["sec-w\
ebsocket-accept"]!==H){d(e,h,"Invalid Sec-WebSocket-Accept header");return}const v=n.headers["sec-websocket-protocol"];let P;
if(v!==void 0?E.size?E.has(v)||(P="Server sent an invalid subprotocol"):P="Server sent a subprotocol but none was reques\
ted":E.size&&(P="Server sent no subprotocol"),P){d(e,h,P);return}v&&(e._protocol=v);const Y=n.headers["sec-websocket-ext\
ensions"];if(Y!==void 0){if(!N){d(e,h,"Server sent a Sec-WebSocket-Extensions header but no extension was requested");return}
let G;try{G=_e(Y)}catch{d(e,h,"Invalid Sec-WebSocket-Extensions header");return}const J=Object.keys(G);if(J.length!==1||
J[0]!==_.extensionName){d(e,h,"Server indicated an extension that was not requested");return}try{N.accept(G[_.extensionName])}catch{
d(e,h,"Invalid Sec-WebSocket-Extensions header");return}e._extensions[_.extensionName]=N}e.setSocket(h,p,{allowSynchronousEvents:r.
allowSynchronousEvents,generateMask:r.generateMask,maxBufferedChunks:r.maxBufferedChunks,maxFragments:r.maxFragments,maxPayload:r.
maxPayload,skipUTF8Validation:r.skipUTF8Validation})}),r.finishRequest?r.finishRequest(u,e):u.end(),r}function O(e,t){e.
_readyState=a.CLOSING,e._errorEmitted=!0,e.emit("error",t),e.emitClose()}function pe(e){return e.path=e.socketPath,R.connect(
e)}function ve(e){return e.path=void 0,!e.servername&&e.servername!==""&&(e.servername=R.isIP(e.host)?"":e.host),ee.connect(
e)}function d(e,t,i){e._readyState=a.CLOSING;const s=new Error(i);Error.captureStackTrace(s,d),t.setHeader?(t[g]=!0,t.abort(),
t.socket&&!t.socket.destroyed&&t.socket.destroy(),process.nextTick(O,e,s)):(t.destroy(s),t.once("error",e.emit.bind(e,"e\
rror")),t.once("close",e.emitClose.bind(e)))}function q(e,t,i){if(t){const s=ne(t)?t.size:me(t).length;e._socket?e._sender.
_bufferedBytes+=s:e._bufferedAmount+=s}if(i){const s=new Error(`WebSocket is not open: readyState ${e.readyState} (${f[e.
readyState]})`);process.nextTick(i,s)}}function ye(e,t){const i=this[c];i._closeFrameReceived=!0,i._closeCode=e,t.length===
0?i._closeMessage=y:(i._closeMessage=Buffer.allocUnsafeSlow(t.length),i._closeMessage.set(t)),i._socket[c]!==void 0&&(i.
_socket.removeListener("data",b),process.nextTick(k,i._socket),e===1005?i.close():i.close(e,t))}function ge(){const e=this[c];
e.isPaused||e._socket.resume()}function Oe(e){const t=this[c];t._socket[c]!==void 0&&(t._socket.removeListener("data",b),
process.nextTick(k,t._socket),t.close(e[le])),t._errorEmitted||(t._errorEmitted=!0,t.emit("error",e))}function F(){this[c].
emitClose()}function Ce(e,t){this[c].emit("message",e,t)}function Ee(e){const t=this[c];t._autoPong&&t.readyState===a.OPEN&&
(t._maxPendingAutoPongs>0&&t._pendingAutoPongs>=t._maxPendingAutoPongs?t.terminate():(t._pendingAutoPongs++,t.pong(e,!this.
_isServer,t._autoPongComplete))),t.emit("ping",e)}function Ne(e){e._pendingAutoPongs--}function xe(e){this[c].emit("pong",
e)}function k(e){e.resume()}function Pe(e){const t=this[c];t.readyState!==a.CLOSED&&(t.readyState===a.OPEN&&(t._readyState=
a.CLOSING,W(t)),this._socket.end(),t._errorEmitted||(t._errorEmitted=!0,t.emit("error",e)))}function W(e){e._closeTimer=
setTimeout(e._socket.destroy.bind(e._socket),e._closeTimeout)}function M(){const e=this[c];if(this.removeListener("close",
M),this.removeListener("data",b),this.removeListener("end",j),e._readyState=a.CLOSING,!this._readableState.endEmitted&&!e.
_closeFrameReceived&&!e._receiver._writableState.errorEmitted&&this._readableState.length!==0){const t=this.read(this._readableState.
length);e._receiver.write(t)}e._receiver.end(),this[c]=void 0,clearTimeout(e._closeTimer),e._receiver._writableState.finished||
e._receiver._writableState.errorEmitted?e.emitClose():(e._receiver.on("error",F),e._receiver.on("finish",F))}function b(e){
this[c]._receiver.write(e)||this.pause()}function j(){const e=this[c];e._readyState=a.CLOSING,e._receiver.end(),this.end()}
function B(){const e=this[c];this.removeListener("error",B),this.on("error",ce),e&&(e._readyState=a.CLOSING,this.destroy())}}});

// src/hosts/codex/app-server/control-socket.ts
function proxyStream(binary) {
  const codex = codexCommands(binary)[0] ?? ["codex"];
  const child = startProgram([...codex, "app-server", "proxy"], { stdio: ["pipe", "pipe", "ignore"] });
  const stream = import_node_stream.Duplex.from({ readable: child.stdout, writable: child.stdin });
  child.on("error", (error) => stream.destroy(error));
  return stream.on("close", () => child.kill());
}
async function connectShared(binary, openStream = process.platform === "win32" ? proxyStream : directStream) {
  if (!listDir(controlDir()).includes(SOCKET_NAME)) return null;
  const { default: WebSocket } = await Promise.resolve().then(() => __toESM(require_websocket()));
  const stream = openStream(binary);
  const socket = new WebSocket("ws://localhost/", {
    createConnection: () => stream,
    perMessageDeflate: false
  });
  const rpc = new Rpc((json) => socket.send(json));
  socket.on("message", (data) => rpc.receiveText(data.toString()));
  socket.on("error", (error) => rpc.fail(error));
  socket.on("close", () => rpc.fail(new Error("the control socket closed")));
  const close = () => {
    socket.terminate();
    stream.destroy();
  };
  try {
    await (0, import_node_events2.once)(socket, "open", { signal: AbortSignal.timeout(OPEN_TIMEOUT_MS) });
    await handshake(rpc);
    return { rpc, isOpen: () => socket.readyState === WebSocket.OPEN, close };
  } catch (error) {
    close();
    throw error;
  }
}
async function withOwningServer(taskId, binary, work, openStream) {
  const connection = await connectShared(binary, openStream);
  try {
    return connection && await hasLoaded(connection.rpc, taskId) ? await work(connection.rpc) : null;
  } finally {
    connection?.close();
  }
}
var import_node_events2, import_node_fs20, import_node_net, import_node_path29, import_node_stream, SOCKET_NAME, OPEN_TIMEOUT_MS, controlDir, controlSocketPath, directStream, loadedIn, hasLoaded, isInSharedServer;
var init_control_socket = __esm({
  "src/hosts/codex/app-server/control-socket.ts"() {
    import_node_events2 = require("node:events");
    import_node_fs20 = require("node:fs");
    import_node_net = require("node:net");
    import_node_path29 = require("node:path");
    import_node_stream = require("node:stream");
    init_dist();
    init_time();
    init_files();
    init_programs();
    init_info();
    init_process();
    init_rpc();
    init_requests();
    SOCKET_NAME = "app-server-control.sock";
    OPEN_TIMEOUT_MS = 5 * SECOND_MS;
    controlDir = () => (0, import_node_path29.join)(codexHome(), "app-server-control");
    controlSocketPath = () => (0, import_node_fs20.realpathSync)((0, import_node_path29.join)(controlDir(), SOCKET_NAME));
    directStream = () => (0, import_node_net.connect)(controlSocketPath());
    loadedIn = async (rpc) => (await rpc.request("thread/loaded/list", {}, object({ data: array(string()) }))).data;
    hasLoaded = async (rpc, taskId) => (await loadedIn(rpc)).includes(taskId);
    isInSharedServer = async (taskId, binary) => await withOwningServer(taskId, binary, async () => true).catch(() => null) === true;
  }
});

// src/hosts/codex/app-server/helper.ts
function start(command) {
  const child = startProgram([...command, "app-server"], {
    cwd: codexHome(),
    // Leave git no protocol to fetch with. A starting server would otherwise upgrade each marketplace that was added by
    // git URL, which voids the approval of its hooks.
    env: { ...helperEnv(), GIT_ALLOW_PROTOCOL: "none" },
    stdio: ["pipe", "pipe", "ignore"]
  });
  const rpc = new Rpc((json) => child.stdin.write(`${json}
`));
  const fail = (error) => rpc.fail(error);
  const ended = new Promise((resolve11) => {
    child.on("error", (error) => resolve11(fail(error)));
    child.on("exit", (code, signal) => resolve11(fail(new Error(`Codex ended with ${signal ?? `exit code ${code}`}`))));
  });
  child.stdin.on("error", fail);
  readMessages(child.stdout, (message2) => rpc.receive(message2), fail);
  return {
    rpc,
    async stop() {
      child.stdin.end();
      const timer = setTimeout(() => child.kill("SIGKILL"), EXIT_WAIT_MS);
      await ended;
      clearTimeout(timer);
      child.stdout.destroy();
    }
  };
}
async function connect2(binary) {
  let cause = "Codex's program was not found";
  for (const command of codexCommands(binary)) {
    let helper;
    try {
      helper = start(command);
      await handshake(helper.rpc);
      return helper;
    } catch (error) {
      cause = errorText(error);
      await helper?.stop();
    }
  }
  throw new Error(cause);
}
async function startShared(starting, offerPath, kind, release2) {
  const [sharing, started] = await Promise.all([share(offerPath, kind, starting), starting.catch(() => null)]);
  async function stop2() {
    const ended = sharing.end().then(started?.stop).finally(release2);
    if (!sharing.hasGuests()) await ended;
  }
  if (!started) await stop2();
  return { rpc: (await starting).rpc, stop: stop2 };
}
async function openHelper(binary) {
  const kind = kindOf(binary);
  const untilMs = performance.now() + SLOT_WAIT_MS;
  for (let round = 1; performance.now() < untilMs; round++) {
    for (let number2 = 0; number2 < Math.min(round, MAX_HELPERS); number2++) {
      const slot = (0, import_node_path30.join)(CODEX.dataDir(), `helper-${number2}`);
      const release2 = await takeMutex(slot, 0).catch((error) => {
        if (errorCode(error) !== "ELOCKED") throw error;
      });
      if (release2) return startShared(connect2(binary), `${slot}.json`, kind, release2);
      const shared = await joinShared(`${slot}.json`, kind);
      if (shared) return shared;
    }
    await (0, import_promises.setTimeout)(SLOT_POLL_MS);
  }
  throw new Error("every helper is busy");
}
async function withHelper(binary, work) {
  const { rpc, stop: stop2 } = await openHelper(binary);
  return work(rpc).finally(stop2);
}
async function runHelper(binary, work) {
  const { rpc, stop: stop2 } = await connect2(binary);
  return work(rpc).finally(stop2);
}
async function answer(helper, { id, method, params }) {
  const { rpc, stop: stop2 } = await helper;
  try {
    return { id, result: await rpc.request(method, params, unknown()) };
  } catch (error) {
    if (error instanceof RpcError) return { id, error: { code: error.code, message: error.reason } };
    await stop2();
    throw error;
  }
}
function serve(guest, helper) {
  const hangUp = () => void guest.destroy();
  guest.on("error", hangUp).setTimeout(GUEST_SILENCE_MS, hangUp);
  const onMessage2 = (message2) => {
    if (is(RequestSchema, message2))
      answer(helper, message2).then((reply) => guest.write(`${JSON.stringify(reply)}
`), hangUp);
  };
  readMessages(guest, onMessage2, hangUp);
}
async function share(offerPath, kind, helper) {
  const guests = /* @__PURE__ */ new Set();
  const server = (0, import_node_net2.createServer)((guest) => {
    guests.add(guest.on("close", () => guests.delete(guest)));
    serve(guest, helper);
  }).on("error", () => {
  });
  const made = [offerPath];
  try {
    let address = `\\\\.\\pipe\\auto-continue-${crypto.randomUUID()}`;
    if (process.platform !== "win32") {
      const dir = (0, import_node_fs21.mkdtempSync)((0, import_node_path30.join)((0, import_node_os2.tmpdir)(), "auto-continue-"));
      made.push(dir);
      address = (0, import_node_path30.join)(dir, "helper");
    }
    await (0, import_node_events3.once)(server.listen(address), "listening");
    writeJson(offerPath, { version: 1, address, kind });
  } catch {
  }
  return {
    hasGuests: () => guests.size > 0,
    async end() {
      await new Promise((resolve11) => server.close(resolve11));
      await Promise.allSettled(made.map(async (path) => removeTree(path)));
    }
  };
}
async function joinShared(offerPath, kind) {
  let socket;
  try {
    const offer = readStored(offerPath, OfferSchema);
    if (offer?.kind !== kind) return null;
    socket = (0, import_node_net2.createConnection)(offer.address);
    const rpc = new Rpc((json) => socket?.write(`${json}
`));
    const fail = (error) => rpc.fail(error);
    socket.on("error", fail).on("close", () => fail(new Error("the shared helper ended")));
    readMessages(socket, (message2) => rpc.receive(message2), fail);
    await rpc.request("thread/loaded/list", {}, unknown());
    return { rpc, stop: async () => void socket?.destroy() };
  } catch {
    socket?.destroy();
    return null;
  }
}
var import_node_events3, import_node_fs21, import_node_net2, import_node_os2, import_node_path30, import_promises, MAX_HELPERS, SLOT_WAIT_MS, SLOT_POLL_MS, EXIT_WAIT_MS, kindOf, GUEST_SILENCE_MS, OfferSchema, RequestSchema;
var init_helper = __esm({
  "src/hosts/codex/app-server/helper.ts"() {
    import_node_events3 = require("node:events");
    import_node_fs21 = require("node:fs");
    import_node_net2 = require("node:net");
    import_node_os2 = require("node:os");
    import_node_path30 = require("node:path");
    import_promises = require("node:timers/promises");
    init_dist();
    init_time();
    init_files();
    init_lock();
    init_app();
    init_errors();
    init_programs();
    init_config();
    init_info();
    init_process();
    init_rpc();
    init_requests();
    MAX_HELPERS = 4;
    SLOT_WAIT_MS = 45 * SECOND_MS;
    SLOT_POLL_MS = 100;
    EXIT_WAIT_MS = SECOND_MS;
    kindOf = (binary) => JSON.stringify([codexCommands(binary)[0], sqliteHome()]);
    GUEST_SILENCE_MS = MINUTE_MS;
    OfferSchema = object({ version: literal(1), address: string(), kind: string() });
    RequestSchema = object({ id: number(), method: string(), params: unknown() });
  }
});

// src/hosts/codex/database.ts
function findDatabase(name) {
  const dir = sqliteHome();
  const found = listDir(dir).filter((file) => file.startsWith(`${name}_`) && /_\d+\.sqlite$/.test(file));
  const known = `${name}_1.sqlite`;
  return found.join() === known ? { journal: (0, import_node_path31.join)(dir, `${known}-wal`), main: (0, import_node_path31.join)(dir, known) } : null;
}
function textsBefore(path, marker, length) {
  const texts = [];
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES2);
  const fd = (0, import_node_fs22.openSync)(path, "r");
  try {
    for (let start2 = 0; ; start2 += CHUNK_BYTES2 - length - marker.length) {
      const chunk = buffer.subarray(0, (0, import_node_fs22.readSync)(fd, buffer, 0, CHUNK_BYTES2, start2));
      for (let at = chunk.indexOf(marker, length); at !== -1; at = chunk.indexOf(marker, at + 1))
        texts.push(chunk.toString("latin1", at - length, at));
      if (chunk.length < CHUNK_BYTES2) return texts;
    }
  } finally {
    (0, import_node_fs22.closeSync)(fd);
  }
}
function mayHaveGoal(taskId) {
  const goals = findDatabase("goals");
  return !goals || search(goals, taskId, 0).length > 0;
}
var import_node_fs22, import_node_path31, CHUNK_BYTES2, MESSAGE_ID_BYTES, search, databaseStamp, queuedIds;
var init_database = __esm({
  "src/hosts/codex/database.ts"() {
    import_node_fs22 = require("node:fs");
    import_node_path31 = require("node:path");
    init_files();
    init_config();
    CHUNK_BYTES2 = 64 * 1024;
    MESSAGE_ID_BYTES = 36;
    search = ({ journal, main }, marker, length) => [journal, main].flatMap((path) => unlessMissing(() => textsBefore(path, marker, length), []));
    databaseStamp = ({ journal, main }) => fileStamp(statOf(journal)?.size ? journal : main);
    queuedIds = (queue, taskId) => search(queue, `${taskId}{`, MESSAGE_ID_BYTES);
  }
});

// src/hosts/codex/desktop-pipe.ts
function encodeFrame(text3) {
  const frame = Buffer.from(`\0\0\0\0${text3}`);
  frame.writeUInt32LE(frame.length - HEADER_BYTES);
  return frame;
}
function frameDecoder() {
  let chunks = [];
  let buffered = 0;
  let needed = HEADER_BYTES;
  return (chunk) => {
    chunks.push(chunk);
    buffered += chunk.length;
    if (buffered < needed) return [];
    const messages = [];
    let rest = Buffer.concat(chunks);
    for (needed = HEADER_BYTES; rest.length >= needed; needed = HEADER_BYTES) {
      const length = rest.readUInt32LE();
      if (length > MAX_FRAME_BYTES) throw new Error(`a frame of ${length} bytes is over the limit of 8 MiB`);
      needed += length;
      if (rest.length < needed) break;
      messages.push(rest.toString("utf8", HEADER_BYTES, needed));
      rest = rest.subarray(needed);
    }
    chunks = [rest];
    buffered = rest.length;
    return messages;
  };
}
async function withPipe(path, work) {
  const socket = (0, import_node_net3.connect)(path);
  const rpc = new Rpc((json) => socket.write(encodeFrame(json)));
  const decode3 = frameDecoder();
  socket.on("data", (chunk) => {
    try {
      for (const message2 of decode3(chunk)) rpc.receiveText(message2);
    } catch (error) {
      socket.destroy(new Error(errorText(error)));
    }
  });
  socket.on("error", (error) => rpc.fail(error));
  socket.on("close", () => rpc.fail(new Error("Desktop closed the pipe")));
  return work(rpc).finally(() => socket.destroy());
}
async function pipeListens(path) {
  const socket = (0, import_node_net3.connect)(path).on("error", () => {
  });
  try {
    await (0, import_node_events4.once)(socket, "connect", { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
    return true;
  } catch (error) {
    return errorCode(error) === "ENOENT" || errorCode(error) === "ECONNREFUSED" ? false : null;
  } finally {
    socket.destroy();
  }
}
function namesIn(dir) {
  try {
    return (0, import_node_fs23.readdirSync)(dir);
  } catch {
    return [];
  }
}
async function isAppToolsPipe(path) {
  if (process.platform === "darwin") return await pipeListens(path) === true;
  const tools = await withPipe(path, listTools).catch(() => []);
  return tools.some(({ name }) => name === MESSAGE_TOOL);
}
async function findNewPipe(oldPath) {
  const dir = oldPath.replace(/[^\\/]*$/, "");
  const candidates = namesIn(dir).flatMap(
    (name) => PIPE_NAME.test(name) && dir + name !== oldPath ? [dir + name] : []
  );
  const fits = await Promise.all(candidates.map(isAppToolsPipe));
  const [found = null, another] = candidates.filter((_, index) => fits[index]);
  return another ? null : found;
}
async function listTools(rpc) {
  const schema = object({ tools: array(fallback(nullable(ToolSchema), null)) });
  const { tools } = await rpc.request("tools/list", { threadStartKind: "all" }, schema, LIST_TIMEOUT_MS);
  return tools.filter((tool) => tool !== null);
}
function nativeCall(tools, { threadId, turnId }) {
  const known = Object.entries({ threadId, thread_id: threadId, turnId, turn_id: turnId });
  for (const { name, inputSchema } of tools.filter((tool) => NATIVE_TOOLS.includes(tool.name))) {
    const { properties, required } = inputSchema;
    const filled = Object.fromEntries(known.filter(([key]) => key in properties || required.includes(key)));
    if (required.every((key) => Object.hasOwn(filled, key))) return { tool: name, arguments: filled };
  }
  return null;
}
function messageCall(tools, { threadId }, prompt) {
  const tool = MESSAGE_TOOL;
  return tools.some(({ name }) => name === tool) ? { tool, arguments: { threadId, prompt } } : null;
}
async function callTool(rpc, call, target) {
  const params = { namespace: NAMESPACE, ...call, ...target, callId: crypto.randomUUID(), callerSource: "codex" };
  const { success, contentItems } = await rpc.request("tools/call", params, ResultSchema, CALL_TIMEOUT_MS);
  return { success, text: contentItems.map(({ text: text3 }) => text3).join(" ") };
}
var import_node_events4, import_node_fs23, import_node_net3, MAX_FRAME_BYTES, HEADER_BYTES, PROBE_TIMEOUT_MS, PIPE_NAME, LIST_TIMEOUT_MS, CALL_TIMEOUT_MS, MESSAGE_TOOL, NAMESPACE, NATIVE_TOOLS, ToolSchema, ResultSchema;
var init_desktop_pipe = __esm({
  "src/hosts/codex/desktop-pipe.ts"() {
    import_node_events4 = require("node:events");
    import_node_fs23 = require("node:fs");
    import_node_net3 = require("node:net");
    init_dist();
    init_time();
    init_errors();
    init_rpc();
    MAX_FRAME_BYTES = 8 * 1024 * 1024;
    HEADER_BYTES = 4;
    PROBE_TIMEOUT_MS = 2 * SECOND_MS;
    PIPE_NAME = process.platform === "win32" ? /^codex-(app-tools|browser-use)-/ : /\.sock$/;
    LIST_TIMEOUT_MS = 3 * SECOND_MS;
    CALL_TIMEOUT_MS = 15 * SECOND_MS;
    MESSAGE_TOOL = "send_message_to_thread";
    NAMESPACE = "codex_app";
    NATIVE_TOOLS = ["retry_thread", "continue_thread", "retry_turn", "continue_turn"];
    ToolSchema = object({
      name: string(),
      namespace: literal(NAMESPACE),
      inputSchema: nullish(
        object({
          properties: optional(record(string(), unknown()), {}),
          required: optional(array(string()), [])
        }),
        {}
      )
    });
    ResultSchema = object({
      success: boolean(),
      contentItems: optional(array(object({ text: optional(string(), "") })), [])
    });
  }
});

// src/core/quota-schema.ts
var UsageWindowSchema;
var init_quota_schema = __esm({
  "src/core/quota-schema.ts"() {
    init_dist();
    UsageWindowSchema = object({
      usedPercent: number(),
      minutes: nullable(number()),
      resetsAtMs: nullable(number())
    });
  }
});

// src/core/failures/durations.ts
function amountOf(text3) {
  if (/^\d/.test(text3)) return Number(text3);
  if (/^[a-z]/i.test(text3)) return Math.max(1, ENGLISH_NUMBERS.indexOf(text3.toLowerCase()));
  if (text3 === "\u534A") return 0.5;
  const [tens = "", ones] = text3.split("\u5341");
  return ones === void 0 ? chineseDigit(tens) : 10 * chineseDigit(tens || "\u4E00") + (ones ? chineseDigit(ones) : 0);
}
function unitMs(unit) {
  if (/^(ms|milli|\u6beb)/i.test(unit)) return 1;
  if (/^(d|\u5929)/i.test(unit)) return DAY_MS;
  if (/^h|\u65f6/i.test(unit)) return HOUR_MS;
  return /^(m|\u5206)/i.test(unit) ? MINUTE_MS : SECOND_MS;
}
function lengthMs({ duration, clock, seconds = "" }) {
  if (!duration) return (clock ?? seconds).split(":").reduce((sum, part) => sum * 60 + Number(part), 0) * SECOND_MS;
  const parts = [...duration.matchAll(new RegExp(PART, "gi"))];
  return Math.round(parts.reduce((sum, [, amount = "", unit = ""]) => sum + amountOf(amount) * unitMs(unit), 0));
}
function findWaitHint(text3) {
  for (const hint of HINTS) {
    const match = new RegExp(hint, "i").exec(text3);
    if (!match?.groups) continue;
    const rest = text3.replace(match[0], match[0].replace(match.groups.duration ?? "", " "));
    return { waitMs: lengthMs(match.groups), rest };
  }
  return null;
}
function periodMs(text3) {
  const counted = [...text3.replace(/\u6708 ?\d\d? ?\u65e5/g, "").matchAll(new RegExp(COUNTED_PERIOD, "gi"))].map(
    ([, amount = "", hours]) => amountOf(amount) * (hours ? HOUR_MS : DAY_MS)
  );
  const named = NAMED_PERIODS.filter(([pattern]) => pattern.test(text3)).map(([, lengthMs2]) => lengthMs2);
  const longestMs = Math.max(0, ...counted, ...named);
  return longestMs >= HOUR_MS ? longestMs : null;
}
var AMOUNT, UNIT, PART, DURATION, GOES_ON, ROUGHLY, HINTS, ENGLISH_NUMBERS, chineseDigit, parseWaitHintMs, COUNTED_PERIOD, NAMED_PERIODS;
var init_durations = __esm({
  "src/core/failures/durations.ts"() {
    init_time();
    AMOUNT = String.raw`\d{1,9}(?:\.\d{1,9})?|\b(?:an?|one|two|three|four|five|six|seven|ten)(?=[ -])|[\u4e00\u4e8c\u4e24\u4e09\u56db\u4e94\u516d\u4e03\u516b\u4e5d\u5341]{1,3}|\u534a`;
    UNIT = "ms|milliseconds?|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?|\u6BEB\u79D2|\u5929|\u4E2A?\u5C0F\u65F6|\u5206\u949F?|\u79D2\u949F?";
    PART = String.raw`(${AMOUNT}) ?(${UNIT})(?![a-z])(?:\(s\))?,? ?(?:and )?`;
    DURATION = `(?<duration>(?:${PART}){1,5})`;
    GOES_ON = `(?:try(?:ing)?(?: your request)? again|retry(?:ing)?|reset(?:s|ting)?|available(?: again)?|(?:re)?opens?|(?:refresh|renew|resume|recover|replenish|refill|restore|unlock|lift)(?:e?[sd])?|back|continue|again)`;
    ROUGHLY = "(?:about |approx(?:imately|\\.)? |around |roughly |at least |~ ?)?";
    HINTS = [
      // "try again in 1m26.4s", "Your quota will reset after 2h3m", "please wait 30 seconds", `"retryDelay": "23s"`
      `(?:${GOES_ON}[ _-](?:in|after)|wait(?: for)?|retry_?delay|cool(?:ing)? ?down(?: for| ends in)?)[":= ]+${ROUGHLY}${DURATION}`,
      // "2 hours until reset", "(2h remaining)"
      String.raw`(?<![\w.])${DURATION}(?:remaining|left|(?:until|till|to|before) (?:the |it |your )?(?:next )?(?:reset|refresh))`,
      // "\u8bf7\u5728 2 \u5c0f\u65f6 30 \u5206\u949f\u540e\u91cd\u8bd5", "\u5c06\u4e8e 45 \u5206\u949f\u540e\u81ea\u52a8\u6062\u590d"
      String.raw`(?<![\d.])${DURATION}[\u4e4b\u4ee5]?\u540e.{0,4}?(?:\u91cd\u8bd5|\u518d\u8bd5|\u5c1d\u8bd5|\u91cd\u7f6e|\u6062\u590d|\u5237\u65b0|\u89e3\u9664|\u53ef\u7528|\u7ee7\u7eed)`,
      // "\u8bf7\u7b49\u5f85 30 \u79d2", "\u8ddd\u79bb\u91cd\u7f6e\u8fd8\u6709 2 \u5c0f\u65f6"
      `(?:\u7B49\u5F85|\u7A0D\u7B49|(?:\u91CD\u7F6E|\u6062\u590D|\u5237\u65B0|\u51B7\u5374)(?:\u65F6\u95F4)?(?:\u8FD8\u6709|\u8FD8\u5269|\u8FD8\u9700|\u5269\u4F59|\u5012\u8BA1\u65F6))[:\u7EA6 ]*${DURATION}`,
      // "resets in 02:15:30"
      String.raw`${GOES_ON} in (?<clock>\d{1,3}:\d\d:\d\d)`,
      // `"resets_in_seconds": 392723`, "Retry-After: 120"
      String.raw`(?:(?:resets?|retry)(?:_in|_after)?_seconds|retry[_-]?after)"? ?[:=] ?"?(?<seconds>\d{1,8})(?![\d:/-])`
    ];
    ENGLISH_NUMBERS = ["", "one", "two", "three", "four", "five", "six", "seven", "", "", "ten"];
    chineseDigit = (digit) => "\u4E00\u4E8C\u4E09\u56DB\u4E94\u516D\u4E03\u516B\u4E5D".indexOf(digit.replace("\u4E24", "\u4E8C")) + 1;
    parseWaitHintMs = (text3) => findWaitHint(text3)?.waitMs ?? null;
    COUNTED_PERIOD = String.raw`(?<![\w.-])(${AMOUNT})[ -]?(?:(h|hrs?|hours?|\u4e2a?\u5c0f\u65f6)|(d|days?|\u5929|\u65e5(?!\u671f)))(?![a-z\d])`;
    NAMED_PERIODS = [
      [
        /\bmonthly|(per|this|the|current|a) month\b|month allocated|billing (cycle|period)|[\u6bcf\u672c\u5f53]\u4e2a?\u6708|\u6708\u5ea6?(\u9650|\u989d|\u914d|\u7528\u91cf|\u8d39\u7528|\u6d88\u8d39)|\u8ba1\u8d39\u5468\u671f/i,
        31 * DAY_MS
      ],
      [/\bweekly|(per|this|the|current|a) week\b|week allocated|[\u6bcf\u672c\u5f53]\u5468|\u5468(\u9650|\u989d|\u914d|\u7528\u91cf|\u8d39\u7528|\u6d88\u8d39)/i, 7 * DAY_MS],
      [/\bdaily|(per|the|a) day\b|\btoday|\b[rt]pd\b|[\u6bcf\u4eca\u5f53\u672c\u5355][\u65e5\u5929]|\u65e5(\u9650|\u989d|\u914d|\u7528\u91cf|\u8d39\u7528|\u6d88\u8d39)/i, DAY_MS],
      // Alibaba's "hour allocated quota" and Claude's "session limit" are both five-hour windows.
      [/hour allocated|\bsession (usage )?(limit|quota)/i, 5 * HOUR_MS],
      [/\bhourly|(per|this) hour\b|\u6bcf\u5c0f\u65f6/i, HOUR_MS]
    ];
  }
});

// src/core/failures/reset-time.ts
function ianaZone(timeZone) {
  try {
    const format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    const offsetAt = (atMs) => zoneAtStart(format.format(atMs).replace(/.*GMT/, "GMT")) ?? fixedZone(0);
    return (wall) => offsetAt(offsetAt(Date.UTC(...wall))(wall))(wall);
  } catch {
    return null;
  }
}
function zoneAtStart(text3) {
  const offset = /^(?: ?\(?(?:UTC|GMT) ?|(?=[+-]\d\d)| (?=[+-]\d\d:?\d\d))([+-])(\d\d?):?(\d\d)?(?!\d)/i.exec(text3);
  if (offset) {
    const [, sign, hours2, minutes = 0] = offset;
    return fixedZone(Number(`${sign}1`) * (Number(hours2) * HOUR_MS + Number(minutes) * MINUTE_MS));
  }
  const name = /^[ ,(]{0,3}([A-Z][\w/]*|utc)/.exec(text3)?.[1] ?? "";
  const hours = HOURS_AHEAD[name.toUpperCase()];
  if (hours !== void 0) return fixedZone(hours * HOUR_MS);
  return name.includes("/") ? ianaZone(name) : null;
}
function hourOf({ hour = "0", half = "", dayPart = "" }) {
  if (half) return Number(hour) % 12 + (/p/i.test(half) ? 12 : 0);
  return Number(hour) + (/\u4e0b\u5348|\u665a\u4e0a/.test(dayPart) && Number(hour) < 12 ? 12 : 0);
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
  const month = fields.monthName ? MONTHS2.indexOf(fields.monthName.toLowerCase()) : Number(fields.month) - 1;
  const years = fields.year ? [Number(fields.year)] : [-1, 0, 1].map((ahead) => now.getUTCFullYear() + ahead);
  const moments = years.filter((year) => new Date(Date.UTC(year, month, Number(fields.day))).getUTCMonth() === month).map((year) => zone([year, month, Number(fields.day), ...time2]));
  return moments.find((atMs) => fields.year || atMs > nowMs - 30 * DAY_MS) ?? null;
}
function zoneOf(before, after) {
  if (/\u5317\u4eac\u65f6\u95f4|\u4e1c\u516b\u533a|beijing/i.test(before + after)) return BEIJING;
  return zoneAtStart(after) ?? zoneAtStart(/(?:UTC|GMT)[+\d:-]*(?=\)?(?: ?\u65f6\u95f4)?:? ?$)/.exec(before)?.[0] ?? "");
}
function findResetTime(text3, failedAtMs) {
  const matches = FORMS.flatMap((form) => [...text3.matchAll(new RegExp(form, "gi"))]).sort((a, b) => a.index - b.index);
  let readUpTo = 0;
  for (const { index, 0: printed, groups: fields = {} } of matches) {
    if (index < readUpTo) continue;
    readUpTo = index + printed.length;
    const [before, after] = [text3.slice(Math.max(0, index - 50), index), text3.slice(readUpTo, readUpTo + 40)];
    if (!CUE_BEFORE.test(before.replace(/(?:UTC|GMT)[+\d:-]+/, "")) && !CUE_AFTER.test(after)) continue;
    if (OTHER_LABEL.test(before)) continue;
    if (fields.epoch) return { atMs: Number(fields.epoch) * SECOND_MS, guessed: false };
    if (fields.tomorrow && !fields.time) continue;
    const zone = zoneOf(before, after);
    const atMs = momentOf(fields, zone ?? (ZHIPU.test(text3) ? BEIJING : LOCAL), failedAtMs);
    if (atMs !== null)
      return {
        atMs: atMs + Math.round(Number(fields.fraction ?? 0) * SECOND_MS),
        guessed: !zone || !fields.day || !fields.time
      };
  }
  return null;
}
var fixedZone, BEIJING, LOCAL, HOURS_AHEAD, MONTHS2, MONTH_NAME, DATES, TIME, EPOCH, FORMS, CUE_BEFORE, OTHER_LABEL, CUE_AFTER, ZHIPU, JUST_PAST_MS;
var init_reset_time = __esm({
  "src/core/failures/reset-time.ts"() {
    init_time();
    fixedZone = (offsetMs) => (wall) => Date.UTC(...wall) - offsetMs;
    BEIJING = fixedZone(8 * HOUR_MS);
    LOCAL = (wall) => {
      const date = new Date(...wall);
      const shiftMinutes = new Date(date.getTime() + 2 * HOUR_MS).getTimezoneOffset() - date.getTimezoneOffset();
      const later = new Date(date.getTime() + Math.max(0, shiftMinutes) * MINUTE_MS);
      const same = later.getHours() === date.getHours() && later.getMinutes() === date.getMinutes();
      return (same ? later : date).getTime();
    };
    HOURS_AHEAD = {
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
    MONTHS2 = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    MONTH_NAME = String.raw`\b(?<monthName>${MONTHS2.join("|")})[a-z]{0,6}\.?`;
    DATES = [
      // "2027-01-05", "2027/1/5", "2027\u5e741\u67085\u65e5"
      String.raw`(?<year>20\d\d) ?[-/.\u5e74] ?(?<month>\d\d?) ?[-/.\u6708] ?(?<day>\d\d?)(?: ?[\u65e5\u53f7])?`,
      // "05 Jan 2027"
      String.raw`(?<day>\d\d?)(?:st|nd|rd|th)? ${MONTH_NAME}(?:,? (?<year>20\d\d))?`,
      // "Jan 5th, 2027", "January 5"
      String.raw`${MONTH_NAME} (?<day>\d\d?)(?!\d)(?:st|nd|rd|th)?(?:,? (?<year>20\d\d))?`,
      // "01-05", "1/5/2027", "1\u67085\u65e5"
      String.raw`(?<month>\d\d?)(?:[-/]| ?\u6708 ?)(?<day>\d\d?)(?: ?[\u65e5\u53f7]|/(?<year>20\d\d)|(?=(?:,? |T| at )\d\d?:))`,
      "(?<tomorrow>tomorrow|\u660E[\u5929\u65E5]|\u6B21\u65E5)"
    ];
    TIME = String.raw`(?:(?<dayPart>\u51cc\u6668|\u65e9\u4e0a|\u4e0a\u5348|\u4e2d\u5348|\u4e0b\u5348|\u665a\u4e0a) ?)?(?:(?<hour>\d\d?)(?:(?::| ?[\u70b9\u65f6] ?)(?<minute>\d\d?)(?:(?::| ?\u5206 ?)(?<second>\d\d)(?:(?<fraction>\.\d+)| ?\u79d2)?| ?\u5206)?| ?[\u70b9\u65f6]|(?= ?[ap]\.?m\b))(?: ?(?<half>[ap])\.?m\b\.?)?|midnight|\u96f6\u70b9)`;
    EPOCH = String.raw`(?<epoch>1\d{9})(?:\d{3}|\.\d+)?(?!\w)`;
    FORMS = [
      ...DATES.map((date) => `${date}(?<time>(?:T|,? ?(?:at )?)${TIME})?`),
      EPOCH,
      `(?<![+:])(?<time>${TIME})`
    ].map((form) => String.raw`(?<![\da-z])${form}(?!\d)`);
    CUE_BEFORE = /(?:reset|(?:try again|retry)(?! later| shortly)|until|again (?:at|on|from|after)|available (?:again|at|on|from)|(?:re)?open|resum|renew|refresh|recover|restor|replenish|refill|regain|unlock|lift|come back|(?:window|period|cycle)[\w ]{0,20} end|\u91cd\u7f6e|\u6062\u590d|\u5237\u65b0|\u89e3\u9664|\u89e3\u5c01|\u53ef\u7528\u65f6\u95f4|\u91cd\u8bd5\u65f6\u95f4)[^\d.\u3002;]{0,32}$|reached\|$/i;
    OTHER_LABEL = /(?:\bid|_id|trace|timestamp|\bnow|current time|\u5f53\u524d\u65f6\u95f4|\u8bf7\u6c42\u65f6\u95f4)\W{0,4}$/i;
    CUE_AFTER = /^(?:Z|[+\d:]{3,6})?[^\d.\u3002;,]{0,16}?(?:\([^)]{1,20}\))? ?[\u4e4b\u4ee5]?[\u540e\u8d77]?(?:\u81ea\u52a8|\u518d)?(?:\u91cd\u7f6e|\u6062\u590d|\u5237\u65b0|\u89e3\u9664|\u89e3\u5c01|\u53ef\u7528|\u91cd\u8bd5|\u518d\u8bd5|\u7ee7\u7eed)/;
    ZHIPU = /\[13\d\d\]|"code": ?"?13\d\d\b|limit reached for \d+ hours?\. your limit|weekly\/monthly limit|\u7684\u4f7f\u7528\u4e0a\u9650\u3002|\u6bcf\u5468\/\u6bcf\u6708|\u60a8\u7684\u9650\u989d\u5c06\u5728/i;
    JUST_PAST_MS = HOUR_MS;
  }
});

// src/core/failures/rules.ts
var MAX_TEXT_LENGTH, LINK, plainText, normalizeWords, linksOf, says, ALLOWANCE, SPENT, RESETS, FUNDS, SERVER, OF_THE_USER, ENTITLEMENT, isSpent, sentencesOf, isPerMinute, TEXT_RULES;
var init_rules = __esm({
  "src/core/failures/rules.ts"() {
    init_durations();
    MAX_TEXT_LENGTH = 4e3;
    LINK = /https?:\/\/[\w./?=&#%:-]+/g;
    plainText = (text3) => text3.slice(0, MAX_TEXT_LENGTH).replace(/\\+u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))).replace(/\\+"/g, '"').normalize("NFKC").replaceAll("\u2019", "'").replace(/(?:\s|\\+n)+/g, " ");
    normalizeWords = (text3) => text3.replace(LINK, "").replace(/([a-z])([A-Z][a-z])/g, "$1 $2").replace(/_|(?<=per)-|-(?=per\b)/g, " ").toLowerCase();
    linksOf = (text3) => (text3.match(LINK) ?? []).join(" ").toLowerCase();
    says = (words, ...patterns) => new RegExp(patterns.join("|").replaceAll(" \u2026 ", "[^.;\u3002]{0,40}?")).test(words);
    ALLOWANCE = String.raw`limit|quota|\bcaps?\b|budget|allowance|usage|credit|window|requests|messages|prompts|tokens|\u9650|\u989d\u5ea6|\u914d\u989d|\u7528\u91cf|\u6b21\u6570|\u9884\u7b97|\u79ef\u5206`;
    SPENT = String.raw`exceed|reach|\bhit\b|exhaust|used (up|all|them)|too many|100 ?%|\b(?<all>\d+) ?/ ?\k<all>\b|deplet|\b(ran|run|are|is|'re) out|spent|consumed|\bover\b|insufficient|not enough|no .{0,20}(left|remaining)|\u8fbe|\u8d85|[\u7528\u8017][\u5b8c\u5c3d\u5149\u6ee1]|\u5df2\u6ee1|\u4e0d\u8db3|\u89e6\u53d1|\u53d7\u9650`;
    RESETS = String.raw`\bresets?\b|refresh|renews\b|replenish|refill|next (cycle|period|window)|rolling|\bwindow\b|tomorrow|\u91cd\u7f6e|\u6062\u590d|\u5237\u65b0|\u4e0b\u4e2a?\u4e00?\u4e2a?\u5468\u671f|\u7a97\u53e3|\u660e[\u5929\u65e5]`;
    FUNDS = "(balance|credits?|funds|wallet|points)";
    SERVER = String.raw`(\b(upstream|workers?|servers?|nodes?|pools?|instances?|backends?|gateway|cluster|replicas?|engine)\b|\u4e0a\u6e38|\u8282\u70b9|\u670d\u52a1\u5668|\u5b9e\u4f8b|\u96c6\u7fa4|\u8d44\u6e90\u6c60)`;
    OF_THE_USER = String.raw`\b(your?|key|account|user|plan|quota|budget|usage|spend\w*|cost|credits?|balance)\b|[$\u00a5]|\u8d39\u7528|\u6d88\u8d39|\u989d\u5ea6|\u914d\u989d|\u4f59\u989d|\u9884\u7b97|\u7528\u91cf|\u5bc6\u94a5|\u4ee4\u724c|\u7528\u6237|\u8d26[\u6237\u53f7]|\u60a8|\u4f60`;
    ENTITLEMENT = "(extra usage|usage credits|subscription|entitlement|add-?on|(paid|pro|max|team|premium|enterprise) (plan|tier|account)|upgrade)";
    isSpent = (words) => says(words, ALLOWANCE) && says(words, SPENT);
    sentencesOf = (words) => words.split(/[.!?] |[;\u3002!\n]|", ?"/);
    isPerMinute = (words) => says(
      words,
      String.raw`per (min|sec)|\b([rt]pm|[qrt]ps|qpm)\b|/ ?min|\d[ -]?(s|secs?|seconds?|min|minutes?)\b|\u6bcf\u5206\u949f|\u6bcf\u79d2|\u5206\u949f\u5185|\u79d2\u5185`
    );
    TEXT_RULES = [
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
        ) || // Accept these vaguer wordings only with no wait or period, since a limit on tokens per minute or day is worded
        // much the same.
        !hint && !isPerMinute(words) && periodMs(words) === null && says(
          words,
          "(input|prompt) (token count|tokens?|length) \u2026 exceed|exceeded model token limit|range of input length",
          "(token limit|too many tokens) \u2026 (model|context)|token limit exceeded \u2026 model|exceed \u2026 model's (token |input )?(limit|max)|tokens? ?\u6570?\u91CF?\u8D85[\u51FA\u8FC7] ?\u6A21\u578B",
          "reduce the length|too many (input|prompt) tokens|exceeds? (the )?(model's )?max(imum)? (input|prompt|message|length)"
        )
      },
      {
        name: "too-large",
        kind: "context",
        examples: ["Request body too large.", "\u8BF7\u6C42\u4F53\u8FC7\u5927\u3002"],
        matches: ({ words, status, hint }) => !hint && !isPerMinute(words) && (status === 413 || says(
          words,
          "(payload|entity|body)( size)? (is |was )?too (large|big)|(payload|request|body)( body| size)* exceed \u2026 (size|bytes|[\\d ][km]i?b\\b)",
          "(\u8BF7\u6C42\u4F53|\u8BF7\u6C42\u5305|\u62A5\u6587|\u8BF7\u6C42\u6570\u636E) ?(\u5927\u5C0F|\u4F53\u79EF)? ?(\u8FC7\u5927|\u592A\u5927|\u8D85)"
        ))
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
            /[,:-] ?(please |\u8bf7)?(upgrade|subscribe|buy|purchase|top up|\u5347\u7ea7|\u8d2d\u4e70|\u8ba2\u9605|\u5f00\u901a|\u5145\u503c).*/,
            ""
          )
        ).some((sentence) => isSpent(sentence) && periodMs(sentence) !== null)
      },
      {
        name: "server-full",
        kind: "transient",
        examples: ["Upstream worker is full: total request limit reached (8)", "\u4E0A\u6E38\u8282\u70B9\u5DF2\u6EE1\uFF0C\u603B\u8BF7\u6C42\u91CF\u5DF2\u8FBE\u4E0A\u9650"],
        // Do not match a text about the user's key or money. That is a cap on the user, which a relay may pass on even with
        // a 5xx.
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
          "(out of|\\bno( more| remaining)?|used (up )?all( of)?( your)?) extra usage|extra usage \u2026 (exhausted|used up|depleted|run out)|\u989D\u5916\u7528\u91CF \u2026 [\u7528\u8017][\u5B8C\u5C3D\u5149]",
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
        // Do not match a text that also reads as a rate limit, since many of those end with an offer to upgrade.
        matches: ({ words, hint }) => !hint && !says(
          words,
          "too many|higher|increase|raise|rate limit(ed| (exceeded|reached|hit))|try again|retry|\u9891\u7E41|\u9650\u6D41|\u91CD\u8BD5|\u518D\u8BD5"
        ) && says(
          words,
          `${ENTITLEMENT} (\\w+ ){0,2}(required|needed)|(requires?|needs?|must (enable|have|buy|purchase)) (\\w+ ){0,3}${ENTITLEMENT}`,
          "(not|n't) (yet )?(available|included|enabled|supported|allowed|covered) (on|in|for|with|under|by) \u2026 (plan|tier|subscription)",
          "(plan|tier|subscription) (does not|doesn't) (\\w+ ){0,2}(include|support|allow|cover|have access)|not entitled",
          "only (available|enabled) (on|to|for|with) \u2026 (plan|tier|subscri|paid|paying|pro\\b)|upgrade \u2026 to (use|access|unlock|enable)",
          "(must|need to|not) (be )?an? (named|licen[sc]ed) user|(no|not have an?|n't have an?|without an?) (valid |active |assigned )?(seat|licen[sc]e)\\b",
          "(\u5957\u9910|\u8BA2\u9605|\u4F1A\u5458|\u7B49\u7EA7) \u2026 (\u4E0D\u652F\u6301|\u4E0D\u5305[\u542B\u62EC]|\u672A\u5305\u542B|\u65E0\u6743|\u65E0\u6CD5\u4F7F\u7528)|[\u672A\u9700]\u8981?\u5148?(\u5F00\u901A|\u8BA2\u9605)|\u4EC5(\u9650|\u5BF9|\u4F9B) \u2026 (\u4F1A\u5458|\u4ED8\u8D39|\u8BA2\u9605|\u5957\u9910)"
        )
      },
      {
        name: "throttled-quota",
        kind: "transient",
        examples: ["Throttling.AllocationQuota: You exceeded your current quota.", "\u914D\u989D\u4E0D\u8DB3\uFF0C\u5DF2\u89E6\u53D1\u9650\u6D41\u3002"],
        // This comes before `billing-quota`, since some providers copy OpenAI's billing sentence for their limit on tokens
        // per minute.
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
        // Do not match a text with a wait, since Gemini uses the same words, plus a wait, for its per-minute limit.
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
        name: "key-revoked",
        kind: "auth",
        examples: ["This API key has been revoked.", "\u8BE5\u5BC6\u94A5\u5DF2\u88AB\u540A\u9500\u3002"],
        // Do not match a 5xx or a text about the relay's own keys, since it can have another one for the next request.
        matches: ({ words, serverError }) => !serverError && !says(words, "upstream|channel|\u4E0A\u6E38|\u6E20\u9053") && says(
          words,
          "\\b(key|token|credentials?) (has |have |was |were |is |been )*(revoked|deleted|disabled|deactivated|expired|invalidated|no longer valid)",
          "(revoked|expired|deleted|disabled) (api |access |oauth )?(key|token)\\b",
          "(\u5BC6\u94A5|\u4EE4\u724C|key) ?\u5DF2?\u7ECF?\u88AB?(\u540A\u9500|\u64A4\u9500|\u5220\u9664|\u7981\u7528|\u505C\u7528|\u8FC7\u671F|\u5931\u6548)"
        )
      },
      {
        name: "model-retired",
        kind: "model-retired",
        examples: ["The model m has been retired.", "\u6A21\u578B m \u5DF2\u4E0B\u7EBF\u3002"],
        matches: ({ words }) => !says(words, "temporar|\u6682\u65F6|\u4E34\u65F6|param|\u53C2\u6570") && says(
          words,
          "\\bmodel\\b.{0,60}((has been|was|is( now)?) (retired|deprecated|decommissioned|discontinued|sunset|shut down)|no longer (available|supported|offered|served)|reached \u2026 end[ -]of[ -]life)",
          "\u6A21\u578B.{0,40}(\u5DF2\u7ECF?|\u6C38\u4E45)(\u4E0B\u7EBF|\u4E0B\u67B6|\u505C\u7528|\u9000\u5F79|\u5F03\u7528|\u5E9F\u5F03|\u505C\u6B62\u670D\u52A1)"
        )
      },
      {
        name: "busy",
        kind: "transient",
        examples: ["No deployments available, try again in 20 seconds.", "\u5F53\u524D\u5206\u7EC4\u4E0A\u6E38\u8D1F\u8F7D\u5DF2\u9971\u548C\uFF0C\u8BF7\u7A0D\u540E\u518D\u8BD5"],
        matches: ({ words, hint }) => says(
          words,
          // Skip "429 Too Many Requests", which is a quoted status line and not the provider's own explanation.
          "rate[ -]?limit|(?<!429 )too many requests|throttl|too frequent|overloaded|at capacity|(server|service|system) is (too )?busy|cool(ing)? ?down",
          "no (\\w+ )?(deployments?|auth|accounts?) (is |are )?available|no available accounts?",
          "\u901F\u7387\u9650\u5236|\u9650\u6D41|\u9891\u7387|\u9891\u7E41|\u8D1F\u8F7D \u2026 (\u9971\u548C|\u8FC7\u9AD8)|\u7E41\u5FD9|\u8FC7\u8F7D|\u8BBF\u95EE\u91CF\u8FC7\u5927|\u51B7\u5374"
        ) || hint !== null && says(words, ALLOWANCE)
      },
      {
        name: "network",
        kind: "transient",
        examples: ["Network error, please try again later.", "\u7F51\u7EDC\u9519\u8BEF\uFF0C\u8BF7\u7A0D\u540E\u91CD\u8BD5"],
        matches: ({ words }) => says(
          words,
          "network (error|failure|issue|problem|timeout)|connection (error|reset|refused|closed|lost|aborted)|(connection|request|upstream) timed out",
          "\\b(econnreset|econnrefused|etimedout)\\b|socket hang up|unexpected eof|i/o timeout|(context )?deadline exceeded",
          "\u7F51\u7EDC(\u9519\u8BEF|\u5F02\u5E38|\u6CE2\u52A8|\u6545\u969C|\u8D85\u65F6|\u4E0D\u7A33\u5B9A)|\u8FDE\u63A5(\u5931\u8D25|\u8D85\u65F6|\u4E2D\u65AD|\u5F02\u5E38|\u88AB?\u91CD\u7F6E)|\u8BF7\u6C42\u8D85\u65F6"
        )
      }
    ];
  }
});

// src/core/failures/classify.ts
function byStatus(status) {
  if (status === 401) return { type: "needs-person", cause: "auth" };
  if (status === 402) return { type: "needs-person", cause: "billing" };
  const cause = `http-${status}`;
  return status === 408 || status === 429 || status >= 500 ? transient(cause) : { type: "permanent", cause };
}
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
function byText({ status, code, text: raw, atMs, byFields }) {
  const text3 = plainText(raw);
  const hint = findWaitHint(text3);
  const printed = findResetTime(text3, atMs);
  const hinted = hint && { atMs: atMs + hint.waitMs, guessed: false };
  const reset = printed?.guessed ? hinted ?? printed : printed ?? hinted;
  const waitMs = reset && reset.atMs > atMs ? reset.atMs - atMs : hint?.waitMs ?? null;
  const long = reset !== null && (reset.guessed || reset.atMs - atMs >= MIN_WINDOW_WAIT_MS);
  const words = normalizeWords(hint?.rest ?? text3);
  const serverError = typeof status === "number" && status >= 500;
  const seen = {
    links: linksOf(text3),
    dated: printed !== null && long,
    hint: reset && (long ? "long" : "short"),
    status,
    serverError
  };
  const [byWords, byCode] = [words, normalizeWords(code)].map(
    (each) => TEXT_RULES.find(({ matches }) => matches({ ...seen, words: each }))
  );
  const wrapped = status === 429 && !byWords && !reset && WRAPPED_REFUSAL.exec(words)?.[1];
  if (wrapped) return byStatus(Number(wrapped));
  const rule2 = byWords ?? byCode;
  const window = (name) => ({ ...usageLimit(reset, periodMs(words), atMs), rule: name });
  if (rule2?.kind === "window") return window(rule2.name);
  if (rule2 && rule2.kind !== "transient") return { type: "needs-person", cause: rule2.kind, rule: rule2.name };
  const refused = [402, 403, 429].includes(Number(status)) || rule2 !== void 0 && !serverError;
  if (long && refused && rule2?.name !== "concurrency" && rule2?.name !== "per-minute") return window("long-wait");
  const knownWaitMs = reset?.guessed ? null : waitMs;
  if (!rule2) return withWait(byFields, knownWaitMs);
  const retried = byFields.type === "http-429" || byFields.type === "transient" ? byFields : transient(rule2.name);
  return { ...withWait(retried, knownWaitMs), rule: rule2.name };
}
function appliesTo({ status, code, shown }, rule2) {
  const comparable = (text3) => plainText(text3).toLowerCase();
  const wanted = comparable(rule2.text ?? "").trim();
  return (rule2.status ?? status) === status && [shown, code].some((text3) => comparable(text3).includes(wanted));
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
  const waitHintMs = parseWaitHintMs(plainText(error.text));
  return { ...transient("user-rule"), waitHintMs, anyMode: true, rule: rule2 };
}
var MIN_WINDOW_WAIT_MS, PLAIN_429_WAIT_MS, WRAPPED_REFUSAL, USER_RULE_PREFIX, transient;
var init_classify = __esm({
  "src/core/failures/classify.ts"() {
    init_quota();
    init_time();
    init_durations();
    init_reset_time();
    init_rules();
    MIN_WINDOW_WAIT_MS = 5 * MINUTE_MS;
    PLAIN_429_WAIT_MS = MINUTE_MS;
    WRAPPED_REFUSAL = /\b(40[123]):? (?:unauthorized|payment required|forbidden)\b/;
    USER_RULE_PREFIX = "retry.rules#";
    transient = (cause) => ({
      type: "transient",
      cause,
      waitHintMs: null
    });
  }
});

// src/core/failures/endings.ts
function isProviderError(reply) {
  if (reply.length > MAX_ERROR_LENGTH) return false;
  const text3 = plainText(reply);
  const words = normalizeWords(text3);
  if (TALKS_ABOUT_IT.test(words)) return false;
  const isLabelled = ERROR_LABEL.test(text3);
  if (!isLabelled && !(text3.length <= MAX_BARE_ERROR_LENGTH && ASKS_TO_RETRY.test(words) && !/["\u201c:]/.test(text3)))
    return false;
  const error = { words, links: "", dated: false, hint: null, status: null, serverError: false };
  return NAMES_PROVIDER.test(words) || isLabelled && ASKS_TO_RETRY.test(words) || // Skip the rule for network errors, which a reply can just as well quote from the user's own program.
  TEXT_RULES.some(({ name, matches }) => name !== "network" && matches(error));
}
function endsInToolCall(reply) {
  const text3 = reply.normalize("NFKC");
  return TOOL_CALLS.some(([opens, ends]) => {
    const start2 = ends.test(text3.slice(-LEAD_IN_LENGTH)) ? text3.search(opens) : -1;
    if (start2 === -1) return false;
    const before = text3.slice(0, start2);
    const isInCodeBlock = before.split("```").length % 2 === 0;
    const isQuoted = /^( {4}|\t|>)|`$/.test(before.slice(before.lastIndexOf("\n") + 1));
    return !isInCodeBlock && !isQuoted && !INTRODUCES_EXAMPLE.test(before.slice(-LEAD_IN_LENGTH));
  });
}
function failureInReply(text3) {
  const reply = text3.trim();
  if (isProviderError(reply)) return falseEnding("error-as-reply");
  return endsInToolCall(reply) ? falseEnding("tool-call-as-text") : null;
}
function questionIn(reply) {
  const lines = reply.split("\n").map((line) => line.trim()).filter(Boolean);
  const last = lines.at(-1) ?? "";
  const beforeList = lines.findLast((line) => !LIST_ITEM.test(line)) ?? "";
  const asks = (line) => ENDS_ASKING.test(line) && !/^[#>]/.test(line);
  if (asks(last)) return last;
  return asks(beforeList) && !/^\*\*.*\*\*$/.test(beforeList) ? beforeList : null;
}
function failureAmongSubagents(runs) {
  const isLost = ({ failure, endedAtMs }) => failure !== null && LIMITS_AND_OUTAGES.includes(failure.type) && !runs.some((other) => other.failure === null && other.startedAtMs >= endedAtMs);
  return runs.some(isLost) ? falseEnding("subagent-died") : null;
}
var MAX_ERROR_LENGTH, MAX_BARE_ERROR_LENGTH, LEAD_IN_LENGTH, ERROR_LABEL, ASKS_TO_RETRY, NAMES_PROVIDER, TALKS_ABOUT_IT, TOOL_CALLS, INTRODUCES_EXAMPLE, falseEnding, LIST_ITEM, ENDS_ASKING, LIMITS_AND_OUTAGES;
var init_endings = __esm({
  "src/core/failures/endings.ts"() {
    init_rules();
    MAX_ERROR_LENGTH = 600;
    MAX_BARE_ERROR_LENGTH = 160;
    LEAD_IN_LENGTH = 200;
    ERROR_LABEL = /^[^\p{L}\d"'`>#{[\u3010]{0,4}([[\u3010][^\]\u3011]{0,20}(error|\u9519\u8bef|\u5931\u8d25)[^\]\u3011]{0,20}[\]\u3011]|(\w+ ){0,2}\w*(error|failed)( code)?( ?\(?\d{3}\)?)? ?[:-]|.{0,6}(\u9519\u8bef|\u5931\u8d25|\u5f02\u5e38|\u51fa\u9519) ?:|(http |status )?[45]\d\d( ?[:-]| [a-z ]{1,24}($|[:.]))|\{ ?("type": ?"error", ?)?"error": ?[{"])/iu;
    ASKS_TO_RETRY = /(retry|try again)( again)?( later| shortly| in \d+ ?\w+)\W*$|\u8bf7?(\u7a0d\u540e|\u7a0d\u5019)\u518d?(\u91cd\u8bd5|\u518d\u8bd5|\u5c1d\u8bd5|\u8bd5)\W*$/;
    NAMES_PROVIDER = /upstream|bad gateway|gateway time-?out|service (temporarily )?unavailable|internal server error|\u4e0a\u6e38|\u6e20\u9053|\u670d\u52a1\u6682?\u65f6?\u4e0d\u53ef\u7528|\u7f51\u5173/;
    TALKS_ABOUT_IT = /`|\bi\b|\b(means?|because|caused|fixed|fix|happens|occurs|indicates|handled?|returns?|returned by|comes? from|shown|tests?|logs?|line \d|now|should)\b|\.[a-z]{1,4}:\d|\u6211(?!\u4eec)|\u662f\u56e0\u4e3a|\u662f\u7531\u4e8e|\u8868\u793a|\u610f\u601d|\u610f\u5473|\u539f\u56e0\u662f|\u4fee\u590d|\u6d4b\u8bd5|\u65e5\u5fd7|\u73b0\u5728/;
    TOOL_CALLS = [
      [
        /<(\w+:|\|DSML\|)?(function_calls?|tool_calls?|tool_use|invoke|function)[\s=>]/,
        /<\/(\w+:|\|DSML\|)?(function_calls?|tool_calls?|tool_use|invoke|function)>$/
      ],
      [/<\|tool[_\u2581]calls?[_\u2581](section_)?begin\|>/, /<\|tool[_\u2581]calls?[_\u2581](section_)?end\|>$/],
      [/\bto=(functions|multi_tool_use|container)\.\w+|\[TOOL_CALLS\]/, /([}\]]|<\|call\|>|\*\*\* End Patch)$/],
      [
        /^\{\s*"(name|tool|recipient_name)":\s*"(functions\.)?(exec_command|shell|shell_command|apply_patch|bash|read|edit|write|grep|glob)",\s*"(arguments|parameters|input)":/im,
        /}$/
      ]
    ];
    INTRODUCES_EXAMPLE = /example|e\.g\.|for instance|such as|like (this|so)|looks? like|syntax|format|sample|template|(is|are) written|would (be|emit|send|write)|\u4f8b\u5982|\u793a\u4f8b|\u4f8b\u5b50|\u6bd4\u5982|\u683c\u5f0f|\u8bed\u6cd5|\u5199\u6cd5|\u6837\u5b50|\u5f62\u5982|\u6a21\u677f/i;
    falseEnding = (cause) => ({ type: "needs-person", cause });
    LIST_ITEM = /^([-*+\u2022]|\(?(\d{1,2}|[a-z])[.)\uff09])\s|^\d{1,2}\u3001/i;
    ENDS_ASKING = /[?\uff1f][*_)\uff09]*(\s*(please )?(let me know|tell me|reply|\u8bf7|\u544a\u8bc9\u6211)[^?\uff1f]{0,80})?$/i;
    LIMITS_AND_OUTAGES = ["http-429", "transient", "usage-limit"];
  }
});

// src/core/terminal-commands.json
var terminal_commands_default;
var init_terminal_commands = __esm({
  "src/core/terminal-commands.json"() {
    terminal_commands_default = {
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
  }
});

// src/core/chat-grammar.ts
function isSentenceWord(word2) {
  const bare = folded(word2).replace(CLOSING, "");
  return unquoted(word2) === word2 && !isPath(word2) && (SENTENCE_WORD.test(bare) || SENTENCE_SIGN.test(bare));
}
function holdsPushAddress(text3) {
  const line = folded(text3);
  if (line.match(/(?<![\w.-])[\w.-]+(?=\/\S)/g)?.some(serviceAt)) return true;
  const start2 = line.search(/[a-z]{0,5}:\/\//);
  const before = splitWords(line.slice(0, start2));
  if (start2 === -1) return false;
  if (before.some(isSentenceWord)) return before.length <= 4 && before.slice(0, 2).every(resemblesPush);
  return splitWords(line).length === 1 || /\s-+(type|secret)\b/.test(line) || before.slice(0, 3).some(resemblesPush);
}
function splitVerb(text3, spellings) {
  const line = folded(text3);
  let [found, length] = [null, 0];
  for (const [pattern, verb, argument = ""] of spellings) {
    const name = pattern.replace(/ (\?)?/g, (_, optional2) => optional2 ? " *" : " +");
    const end = "(\u4E00\u4E0B|\u5427)?([:,]?(?=\\s)|(?=[.!?;,\u3002\u2026~_`*\"'\u201D\u300D]*$)|(?<=[^ -~])(?=[\\w<[]))";
    const match = new RegExp(`^(please |\u8BF7)?-* ?(${name})${end}`).exec(line)?.[0] ?? "";
    if (match.length <= length) continue;
    length = match.length;
    found = { verb, rest: `${argument} ${text3.slice(length).replace(/^[.!?;,\u3002\uff01\uff1f\uff1b\uff0c\u2026~_`*"'\u201d\u300d]+$/, "")}`.trimEnd() };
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
function readCommand(text3) {
  const found = splitVerb(text3, [...SPELLINGS, ...TERMINAL_VERBS.map((verb) => [verb, verb])]);
  return found && readArguments(found.verb, found.rest);
}
function readLeadingCommand(text3) {
  const found = splitVerb(text3, SPELLINGS);
  return found && /^(off|--all)?$/.test(found.rest) ? readArguments(found.verb, found.rest)[0] : null;
}
function isMistyped(text3) {
  const [word2 = "", ...rest] = splitWords(folded(text3).replace(CLOSING, ""));
  const isSlipFor = (verb) => resembles(word2, verb) && !new RegExp(`^${verb}[sd\\W]?$`).test(word2);
  return TERMINAL_VERBS.some(
    (verb) => verb.length > 3 && isSlipFor(verb) && readCommand([verb, ...rest].join(" "))?.[1] === false
  );
}
function loneWord(text3) {
  const word2 = folded(text3).replace(CLOSING, "");
  return /^([\w-]{1,40}|[^ -~]{1,2})$/.test(word2) && !isSentenceWord(word2) ? word2 : null;
}
var commandOf, OVERNIGHT2, CONFIG, SPELLINGS, SENTENCE_WORD, SENTENCE_SIGN, CLOSING, SHELL_OPERATOR, folded, unquoted, splitWords, isOption, isPath, resembles, resemblesPush, operandCount, TERMINAL_VERBS;
var init_chat_grammar = __esm({
  "src/core/chat-grammar.ts"() {
    init_mod();
    init_push();
    init_terminal_commands();
    commandOf = (verb, ...operands) => ({
      verb,
      operands,
      options: []
    });
    OVERNIGHT2 = "(overnight|over night|\u901A\u5BB5|\u8FC7\u591C|\u6574\u591C|\u591C\u95F4)(\u6A21\u5F0F| mode)?";
    CONFIG = "(config|\u8BBE\u7F6E|\u914D\u7F6E)";
    SPELLINGS = [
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
      [`${OVERNIGHT2}( ?(\u5F00|\u5F00\u542F|\u6253\u5F00))?|(\u5F00\u542F|\u6253\u5F00) ?${OVERNIGHT2}`, "overnight"],
      [`${OVERNIGHT2} ?-*(off|\u5173|\u5173\u95ED)|(\u5173\u95ED|\u53D6\u6D88) ?${OVERNIGHT2}`, "overnight", "off"],
      [`${CONFIG} ?(get|\u67E5\u770B|\u8BFB\u53D6)`, "config get"],
      [`${CONFIG} ?(set|\u8BBE\u7F6E|\u4FEE\u6539)|\u8BBE\u7F6E(?= [a-z<])`, "config set"],
      [`${CONFIG}|settings|\u67E5\u770B\u8BBE\u7F6E`, "config show"],
      ["\u63A8\u9001", "push"],
      ["(push|\u63A8\u9001) ?\u6DFB\u52A0", "push", "add"],
      ["(push|\u63A8\u9001) ?(\u5217\u8868|\u67E5\u770B)", "push", "list"],
      ["(push|\u63A8\u9001) ?\u6D4B\u8BD5", "push", "test"],
      ["(push|\u63A8\u9001) ?(\u5220\u9664|\u79FB\u9664)", "push", "remove"]
    ];
    SENTENCE_WORD = /^(the|this|that|it|its|me|my|i|you|is|are|was|has|does|did|not|no|never|should|can|cannot|will|\w+n['\u2019]t|to|with|for|from|and|then|but|or|if|when|why|what|how|again|please|nothing|everything|wrong|slow|stuck|broken?|fails?|(fail|work|hang|crash)(s|e[sd]|ing))$/;
    SENTENCE_SIGN = /[\u4e86\u5417\u5462\u554a\u4e48\u6ca1\u5565,\u3002]|\u4e0d[\u4e86\u80fd\u884c\u8d77\u751f\u597d\u5bf9\u4f1a\u5de5\u7ba1\u8981\u662f]|\u5982\u4f55|\u4e3a\u4f55|\u5931\u8d25|[\u65e0\u5931]\u6548|[\u62a5\u51fa]\u9519|\u6709\u95ee\u9898|[\u4e4b\u4ee5\u7136]\u540e|\u5e2e\u6211|[\d\u4e00\u4e24\u4e09\u51e0]\u6b21|[\u4e00-\u9fff]{13}/;
    CLOSING = /[\s.!?;,\u3002\uff01\uff1f\uff1b\uff0c\u2026`*]{1,9}$/;
    SHELL_OPERATOR = /^(&&?|\|\|?|<|\d?>.*)$/;
    folded = (text3) => text3.replace(/[\uff01-\uff5e]/g, (char) => char.normalize("NFKC")).replace(/[\u2010-\u2015\u2212\u30fc]/g, "-").replace(/[^\S\n]/g, " ").replace(/[A-Z]/g, (char) => char.toLowerCase());
    unquoted = (text3) => text3.trim().replace(/^(["'`*_]{1,3})(.*)\1[.!?\u3002\uff01]?$|^[\u201c\u2018\u201e\u00ab\u300c\u300e\u300a\u3010(](.*)[\u201d\u2019\u201c\u00bb\u300d\u300f\u300b\u3011)][.!?\u3002\uff01]?$/s, "$2$3").trim();
    splitWords = (line) => line.replace(/(^|\s)# .*$/, "").match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|[\u201c\u300c][^\u201d\u300d]*[\u201d\u300d]|\S+/g) ?? [];
    isOption = (word2) => /^--?[a-z-]/.test(folded(word2));
    isPath = (word2) => /[\\/]/.test(word2);
    resembles = (word2, meant) => Math.abs(word2.length - meant.length) <= 1 && (distance(word2, meant) <= 1 || [...word2].sort().join("") === [...meant].sort().join(""));
    resemblesPush = (word2) => resembles(word2, "push") || /^(push\W?)?ad+(push)?$|^\u63a8\u9001(?![\u5230\u81f3\u7ed9])|\u6dfb\u52a0(\u63a8\u9001)?$/.test(word2);
    operandCount = (verb) => terminal_commands_default[verb].split(/(?:^| )-/)[0]?.match(/\S+/g)?.length ?? 0;
    TERMINAL_VERBS = Object.keys(terminal_commands_default);
  }
});

// src/core/chat-command.ts
function asTyped(message2) {
  const text3 = message2.trim().slice(0, MAX_LENGTH).replace(INVISIBLE, "").replace(/^(?:```+|~~~+)(?:\w* *\n|(?:sh|bash|text) )(.*?)(?:```|~~~)?$/s, "$1");
  return unquoted(unquoted(unescaped(text3)));
}
function splitAtName(text3) {
  const head = folded(text3.slice(0, HEAD_LENGTH));
  for (const { 1: name = "", index } of head.matchAll(
    /(?=((?<![a-z])[a-z]{3,5}[ _-]*[a-z]{6,9}(?![a-z])|\u81ea\u52a8\u7ee7\u7eed))/g
  )) {
    const isOurs2 = name === CHINESE_NAME || distance(name.replace(/[ _-]/g, ""), "autocontinue") <= 2;
    if (isOurs2 && !/^also|[ds]$/.test(name))
      return {
        before: head.slice(0, index),
        name,
        after: text3.slice(index + name.length).replace(SCRIPT_EXTENSION, "")
      };
  }
  return null;
}
function commandAfter(name, after, polite) {
  const text3 = after.replace(/^[\s:\uff1a,\uff0c`*"'\u201c\u300c]+/, "");
  const [command, isSentence] = readCommand(text3) ?? [];
  const carriesOn = name === CHINESE_NAME ? /^(\s*[,\uff0c]|\s*\u7ee7\u7eed|\u68c0\u67e5|\s*\u68c0\u67e5 \S)/.test(after) : /^[,\uff0c]/.test(after) && !!command?.operands.length;
  if (command && !isSentence && !carriesOn) return command;
  if (holdsPushAddress(text3)) return commandOf("stray-address");
  if (command || polite || name === CHINESE_NAME || /^[\w.-]/.test(after)) return null;
  if (/^[\s?!\u3002\uff01\uff1f]*$/.test(text3)) return commandOf("help");
  if (isMistyped(text3)) return commandOf("unknown", folded(text3).match(/[\w-]+/)?.[0] ?? "");
  const word2 = /^auto[_-]?continue$/.test(name) && loneWord(text3);
  return word2 ? commandOf("unknown", word2) : null;
}
function commandIn(text3) {
  const found = splitAtName(text3);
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
  const text3 = unescaped(message2.replace(INVISIBLE, ""));
  let [readTo, count2] = [0, 0];
  for (const { index } of text3.matchAll(new RegExp(NAME_PART, "gi"))) {
    if (++count2 > MAX_NAME_PARTS) break;
    const start2 = Math.max(readTo, index - NAME_REACH);
    const found = index >= readTo && splitAtName(text3.slice(start2, index + NAME_REACH));
    if (!found) continue;
    readTo = start2 + found.before.length + found.name.length;
    if (startsPushCommand(text3.slice(readTo, readTo + MAX_QUOTE_LENGTH).replace(SCRIPT_EXTENSION, ""))) return true;
  }
  return false;
}
function wholeCommandOf(message2) {
  if (!NAME_PART.test(message2.trimStart().slice(0, HEAD_LENGTH))) return null;
  const text3 = asTyped(message2);
  const lines = text3.split("\n").filter((line) => !/^\s*(# .*)?$/.test(line));
  return lines.length > 1 && lines.every((line) => commandIn(unquoted(line))) ? commandOf("several") : commandIn(text3);
}
function chatCommandOf(message2) {
  if (!NAME_PART.test(message2)) return null;
  const command = wholeCommandOf(message2);
  if (command && ["push", "config set", "several"].includes(command.verb)) return command;
  return quotesPushCommand(message2) ? commandOf("stray-address") : command;
}
var HEAD_LENGTH, MAX_LENGTH, MAX_QUOTE_LENGTH, CHINESE_NAME, NAME_PART, NAME_REACH, MAX_NAME_PARTS, RELAYED, SCRIPT_EXTENSION, LEAD_IN, SLASH, INVISIBLE, unescaped;
var init_chat_command = __esm({
  "src/core/chat-command.ts"() {
    init_mod();
    init_chat_grammar();
    HEAD_LENGTH = 200;
    MAX_LENGTH = 2e4;
    MAX_QUOTE_LENGTH = 2e3;
    CHINESE_NAME = "\u81EA\u52A8\u7EE7\u7EED";
    NAME_PART = /auto|contin|[\uff41\uff21]|\u81ea\u52a8\u7ee7\u7eed/i;
    NAME_REACH = 24;
    MAX_NAME_PARTS = 2e3;
    RELAYED = /^<(task-notification|codex_delegation)>/;
    SCRIPT_EXTENSION = /^\.(cjs|cmd)\b/;
    LEAD_IN = /^((ps )?[a-z]:\\[^>]*>|\S*[$%>\u276f] )?[\s/$"'`*_\u201c\u300c]*(please |\u8bf7)?$/;
    SLASH = /[/\uff0f]/;
    INVISIBLE = /[\u200b-\u200f\u2060\ufeff\r]/g;
    unescaped = (text3) => text3.replace(/ \\\n/g, " ").replace(/(\b[a-z]:\\.*)|\\([-_*[\]()<>#&~.!+=|])/gi, "$1$2");
  }
});

// src/runtime/activity.ts
function lineParser(marker, schema, pick) {
  const json = pipe(string(), parseJson(), schema);
  return (line) => {
    const parsed = marker.test(line) ? safeParse(json, line) : void 0;
    return parsed?.success ? pick(parsed.output) : void 0;
  };
}
var REPLY_BYTES, EDITS_BYTES, RECORDING_MS, BlocksTextSchema, CallInputSchema;
var init_activity = __esm({
  "src/runtime/activity.ts"() {
    init_dist();
    init_time();
    REPLY_BYTES = 4 * 1024 * 1024;
    EDITS_BYTES = 16 * 1024 * 1024;
    RECORDING_MS = 2 * SECOND_MS;
    BlocksTextSchema = pipe(
      array(object({ text: nullish(string(), "") })),
      transform((blocks) => blocks.map(({ text: text3 }) => text3).join(""))
    );
    CallInputSchema = union([
      pipe(
        object({ questions: array(object({ question: string() })) }),
        transform(({ questions }) => questions.map(({ question }) => question).join(" "))
      ),
      ...["cmd", "command", "file_path", "path", "url"].map(
        (field) => pipe(
          object({ [field]: union([string(), array(string())]) }),
          transform((input) => [input[field]].flat().join(" "))
        )
      ),
      string()
    ]);
  }
});

// src/hosts/codex/transcript/records.ts
function userMessage(message2, clientId, atMs) {
  const delegated = message2.startsWith("<codex_delegation>");
  return { atMs, type: "user-message", clientId, delegated, command: chatCommandOf(message2) !== null };
}
function fromEvent(event, atMs) {
  switch (event.type) {
    case "task_started": {
      const trigger = event.turn_attribution ? event.turn_attribution.turn_trigger : "unknown";
      return { atMs, type: "turn-start", turnId: event.turn_id, trigger };
    }
    case "task_complete": {
      const error = event.error ? { message: event.error.message, info: event.error.codex_error_info } : null;
      const { turn_id: turnId, last_agent_message: reply, duration_ms: durationMs } = event;
      return {
        atMs,
        type: "turn-end",
        turnId,
        error,
        replied: reply !== "",
        endsInQuestion: questionIn(reply) !== null,
        inReply: failureInReply(reply),
        durationMs
      };
    }
    case "turn_aborted":
      return { atMs, type: "turn-abort" };
    case "token_count": {
      const tokens = Number(fieldsOf(fieldsOf(event.info).total_token_usage).total_tokens) || 0;
      return { atMs, type: "request-end", meter: toMeter(event.rate_limits, atMs), tokens };
    }
    case "user_message":
      return userMessage(event.message, event.client_id, atMs);
    case "item_completed": {
      const { type, client_id: clientId, content, agent_thread_id: id, receiver_thread_ids: ids } = event.item;
      if (type === "CommandExecution") return { atMs, type: "command-end", id: event.item.process_id };
      if (type === "SubAgentActivity" || type === "CollabAgentToolCall")
        return { atMs, type: "subagents", ids: id ? [id] : ids };
      if (type !== "UserMessage") return { atMs, type: type === "ContextCompaction" ? "compacted" : "review-end" };
      return userMessage(content[0]?.text ?? "", clientId, atMs);
    }
    case "context_compacted":
      return { atMs, type: "compacted" };
    case "exited_review_mode":
      return { atMs, type: "review-end" };
    case "thread_goal_updated":
      return { atMs, type: "goal-active" };
    case "thread_settings_applied":
      return { atMs, type: "provider", provider: event.thread_settings.model_provider_id };
  }
}
function toolUseOf({ name, namespace, input, arguments: json }) {
  const inScript = name === "exec" ? [...input.matchAll(/\btools\.(\w+)\(/g)].map(([, tool]) => tool) : [];
  const names = [namespace, name, ...inScript].join("\n");
  const planInScript = inScript.includes("update_plan") ? input.split("update_plan(").at(-1) : void 0;
  const plan = name === "update_plan" ? json : planInScript;
  const statuses = plan?.matchAll(/\bstatus["']?\s*:\s*["'](pending|in_progress|completed)["']/g);
  return {
    tool: TOOL_NAMES.find(([, pattern]) => pattern.test(names))?.[0],
    polls: /(^wait|^write_stdin|wait_agent)$/m.test(names) && !inScript.includes("exec_command") || void 0,
    plan: statuses && [...statuses].map(([, status = ""]) => status)
  };
}
function runningIn({ output }) {
  const running = typeof output === "string" ? /^(?:Chunk ID.*\n)?Wall time.*\nProcess running with session ID (\d+)/.exec(output)?.slice(1) ?? [] : output.flatMap(
    (part) => [...part.text.matchAll(/"wall_time_seconds":[\d.e-]+,"session_id":(\d+)/g)].map(([, id = ""]) => id)
  );
  return running.length > 0 ? { running } : void 0;
}
function fromItem(item, atMs) {
  const callId = item.call_id;
  if (item.type.endsWith("_output"))
    return callId ? { atMs, type: "tool-result", callId, ...runningIn(item) } : { atMs, type: "other" };
  const isCall = item.type.endsWith("_call");
  if (item.role !== "assistant" && item.type !== "reasoning" && !isCall) return { atMs, type: "other" };
  const says2 = item.role === "assistant" && item.content.some((part) => part.text.trim() !== "");
  const endsGoal = item.name === "update_goal" || item.input.includes("update_goal(");
  const call = isCall && callId && { callId, asks: item.name === "request_user_input", ...toolUseOf(item) };
  return { atMs, type: "model-output", endsGoal, blank: !isCall && !says2, phase: item.phase, ...call };
}
function parseRecord(line) {
  let json;
  try {
    json = JSON.parse(line);
  } catch {
    return null;
  }
  if (!is(EnvelopeSchema, json)) return null;
  const atMs = Date.parse(json.timestamp);
  if (!(atMs > 0 && atMs < 1e14)) return null;
  if (json.type === "event_msg") {
    const event = safeParse(EventSchema, json.payload);
    if (event.success) return fromEvent(event.output, atMs);
  } else if (json.type === "response_item") {
    const item = safeParse(ItemSchema, json.payload);
    if (item.success) return fromItem(item.output, atMs);
  } else if (json.type === "turn_context") {
    const model = is(ModelSchema, json.payload) ? json.payload.model : void 0;
    return { atMs, type: "turn-context", userApproves: !is(AutoReviewSchema, json.payload), model };
  }
  return { atMs, type: "other" };
}
function turnRecordIn(line) {
  const record2 = /"(task_started|task_complete|turn_aborted)"/.test(line) ? parseRecord(line) : null;
  return record2 && ["turn-start", "turn-end", "turn-abort"].includes(record2.type) ? record2 : null;
}
var text2, EnvelopeSchema, EventSchema, ItemSchema, ModelSchema, AutoReviewSchema, TOOL_NAMES, END_BYTES, lastTurnRecord, ReplySchema2, changes, PatchSchema, CallSchema, CODEX_ACTIVITY;
var init_records = __esm({
  "src/hosts/codex/transcript/records.ts"() {
    init_dist();
    init_chat_command();
    init_endings();
    init_fields();
    init_activity();
    init_files();
    init_runs();
    init_lines();
    init_peek();
    text2 = nullish(string(), "");
    EnvelopeSchema = object({ timestamp: string(), type: string(), payload: unknown() });
    EventSchema = variant("type", [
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
            "CollabAgentToolCall",
            "CommandExecution"
          ]),
          agent_thread_id: nullish(string()),
          process_id: text2,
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
    ItemSchema = object({
      type: string(),
      role: text2,
      name: text2,
      call_id: text2,
      phase: fallback(text2, ""),
      input: fallback(text2, ""),
      namespace: fallback(text2, ""),
      arguments: fallback(text2, ""),
      output: fallback(union([string(), array(object({ text: text2 }))]), ""),
      content: fallback(array(object({ text: text2 })), [])
    });
    ModelSchema = object({ model: string() });
    AutoReviewSchema = object({ approvals_reviewer: pipe(string(), notValue("user")) });
    TOOL_NAMES = [
      ["subagent", /wait_agent$/m],
      ["command", /^(exec_command|write_stdin|shell|shell_command)$/m],
      ["mcp", /^mcp__/m]
    ];
    END_BYTES = 256 * 1024;
    lastTurnRecord = (path) => unlessMissing(() => findLastLine(path, turnRecordIn, END_BYTES), null) ?? void 0;
    ReplySchema2 = object({
      payload: union([
        object({ role: literal("assistant"), content: BlocksTextSchema }),
        object({ type: literal("task_complete"), last_agent_message: string() })
      ])
    });
    changes = record(string(), object({ move_path: nullish(string()) }));
    PatchSchema = object({
      payload: union([
        object({ item: object({ type: literal("FileChange"), status: literal("completed"), changes }) }),
        object({ type: literal("patch_apply_end"), success: literal(true), changes })
      ])
    });
    CallSchema = object({
      type: literal("response_item"),
      payload: object({
        call_id: string(),
        name: optional(string()),
        arguments: fallback(pipe(string(), parseJson()), void 0),
        input: optional(string())
      })
    });
    CODEX_ACTIVITY = {
      transcriptOf: transcriptPathOf,
      promptAtMs(line) {
        const record2 = /UserMessage"|user_message"/.test(line) ? parseRecord(line) : null;
        return record2?.type === "user-message" && !record2.command ? record2.atMs : void 0;
      },
      reply: lineParser(
        /"assistant"|"task_complete"/,
        ReplySchema2,
        ({ payload }) => "content" in payload ? payload.content : payload.last_agent_message
      ),
      calls: lineParser(/"call_id"/, CallSchema, ({ payload }) => [
        { id: payload.call_id, name: payload.name, input: payload.arguments ?? payload.input }
      ]),
      editedFiles: lineParser(
        /FileChange"|patch_apply_end"/,
        PatchSchema,
        ({ payload }) => Object.entries(("item" in payload ? payload.item : payload).changes).flatMap(
          ([path, { move_path: movedTo }]) => movedTo ? [path, movedTo] : [path]
        )
      )
    };
  }
});

// src/hosts/codex/transcript/classify.ts
function parseResetTimeMs(message2, recordAtMs) {
  const match = PRINTED.exec(message2);
  if (!match) {
    const hintMs = parseWaitHintMs(message2);
    return hintMs === null ? null : recordAtMs + hintMs + DROPPED_SECONDS_MS;
  }
  const [, date, time2, half] = match;
  const printedMs = [recordAtMs - WORDING_LEAD_MS, recordAtMs].map(
    (todayMs) => findResetTime(`reset ${date?.trim() ?? new Date(todayMs).toDateString()} ${time2} ${half}`, recordAtMs)?.atMs
  ).find((atMs) => atMs !== void 0 && atMs > recordAtMs - HOUR_MS);
  return printedMs ? printedMs + DROPPED_SECONDS_MS : null;
}
function printedWindow({ windows }, printedMs) {
  for (const { resetsAtMs, minutes } of windows) {
    if (resetsAtMs === null || resetsAtMs > printedMs || resetsAtMs < printedMs - DROPPED_SECONDS_MS) continue;
    return blockingReset(windows, resetsAtMs - 1, "meter") ?? {
      atMs: resetsAtMs,
      window: windowName(minutes),
      source: "meter"
    };
  }
  return null;
}
function findReset(meters, message2, failedAtMs) {
  const printedMs = parseResetTimeMs(message2, failedAtMs);
  const named = printedMs === null ? [] : meters.map((meter) => printedWindow(meter, printedMs));
  const usedUp = meters.map(({ atMs, windows }) => {
    const own = failedAtMs - atMs < OWN_METER_MS;
    if (!own && printedMs !== null) return null;
    return blockingReset(windows, failedAtMs - (own ? DROPPED_SECONDS_MS : 0), "meter");
  });
  const metered = [...named, ...usedUp].find((reset) => reset !== null);
  return metered ?? (printedMs === null ? null : { atMs: printedMs, window: null, source: "message" });
}
function meaningOf(kind) {
  if (Object.hasOwn(ERROR_KINDS, kind)) return ERROR_KINDS[kind] ?? "refused";
  if (kind.endsWith("_spend_limit_exceeded")) return "spend-cap";
  return /_policy(_violation)?$/.test(kind) ? "safety" : "refused";
}
function kindOf2(info) {
  const [name, details] = typeof info === "string" ? [info] : Object.entries(fieldsOf(info))[0] ?? [];
  return { kind: name && /^\w{1,60}$/.test(name) ? name : "unknown", status: fieldsOf(details).http_status_code };
}
function readFields({ info, message: message2 }, meters, atMs) {
  const { kind, status } = kindOf2(info);
  if (kind === "response_too_many_failed_attempts" && status === 429) return certain(429, { type: "http-429" });
  const [meaning, knownStatus] = [meaningOf(kind), KIND_STATUSES[kind] ?? null];
  if (meaning === "limit") {
    const cause = PERSON_MESSAGES.find(([pattern]) => pattern.test(message2))?.[1];
    return certain(
      429,
      cause ? { type: "needs-person", cause } : { type: "usage-limit", reset: findReset(meters, message2, atMs) }
    );
  }
  if (meaning === "busy") return certain(knownStatus, transient(kind));
  if (meaning === "transient") return unlessText(knownStatus, transient(kind));
  if (meaning === "connection") {
    if (typeof status === "number" && status >= 400) return unlessText(status, byStatus(status));
    return unlessText(CUT_STREAM.test(message2) ? "stream" : null, transient("connection"));
  }
  if (meaning !== "refused" && meaning !== "other")
    return certain(knownStatus ?? "stream", { type: "needs-person", cause: meaning });
  if (OUTPUT_LIMIT.test(message2)) return certain("stream", transient("output-limit"));
  const permanent = { type: "permanent", cause: kind };
  if (meaning === "refused") return unlessText(knownStatus, permanent);
  if (CUT_STREAM.test(message2)) return unlessText("stream", transient("stream-cut"));
  const printedStatus = Number(UNEXPECTED_STATUS.exec(message2)?.[1]);
  return printedStatus ? unlessText(printedStatus, byStatus(printedStatus)) : unlessText(400, permanent);
}
function classify(error, meters, atMs, userRules = loadSettings().settings["retry.rules"]) {
  const { info, message: message2 } = error;
  const words = { code: kindOf2(info).kind, text: message2.replace(OWN_WORDS, ""), shown: message2 };
  return classifyError({ ...readFields(error, meters, atMs), ...words, atMs }, userRules);
}
function lastRunIn(path) {
  const last = lastTurnRecord(path);
  if (last?.type !== "turn-end") return [];
  const { atMs, durationMs, error } = last;
  return [{ startedAtMs: atMs - durationMs, endedAtMs: atMs, failure: error && classify(error, [], atMs) }];
}
function failureOfSubagents(ids, openedAtMs, endedAtMs) {
  const runs = [...findTranscripts(ids).values()].flatMap(lastRunIn);
  return failureAmongSubagents(runs.filter((run) => run.endedAtMs >= openedAtMs && run.endedAtMs <= endedAtMs));
}
var PRINTED, DROPPED_SECONDS_MS, WORDING_LEAD_MS, OWN_METER_MS, PERSON_MESSAGES, ERROR_KINDS, KIND_STATUSES, CUT_STREAM, OUTPUT_LIMIT, UNEXPECTED_STATUS, OWN_WORDS, certain, unlessText;
var init_classify2 = __esm({
  "src/hosts/codex/transcript/classify.ts"() {
    init_classify();
    init_durations();
    init_endings();
    init_reset_time();
    init_fields();
    init_quota();
    init_time();
    init_settings2();
    init_peek();
    init_records();
    PRINTED = /try again at ([a-z]{3} \d\d?(?:st|nd|rd|th)?, \d{4} )?((?:0?[1-9]|1[0-2]):[0-5]\d)\s?([ap]m)/i;
    DROPPED_SECONDS_MS = 59 * SECOND_MS;
    WORDING_LEAD_MS = 2 * SECOND_MS;
    OWN_METER_MS = 10 * SECOND_MS;
    PERSON_MESSAGES = [
      // "Your workspace is out of credits. Add credits to continue."
      [/out of credits/i, "credits"],
      // "Quota exceeded. Check your plan and billing details."
      [/^Quota exceeded/i, "billing"],
      // "You hit your spend cap set in your workspace. Increase your spend cap to continue."
      [/spend (cap|limit)/i, "spend-cap"],
      // "To use Codex with your ChatGPT plan, upgrade to Plus: \u2026"
      [/^To use Codex with your ChatGPT plan/i, "plan"]
    ];
    ERROR_KINDS = {
      api_key_spend_limit_exceeded: "spend-cap",
      project_spend_limit_exceeded: "spend-cap",
      organization_spend_limit_exceeded: "spend-cap",
      session_budget_exceeded: "spend-cap",
      unauthorized: "auth",
      context_window_exceeded: "context",
      cyber_policy: "safety",
      bio_policy: "safety",
      misalignment_policy_violation: "safety",
      inference_hook_denied: "safety",
      too_many_denials: "safety",
      server_overloaded: "busy",
      flex_unavailable: "busy",
      policy_capacity_unavailable: "busy",
      internal_server_error: "transient",
      rate_limit_exceeded: "transient",
      // A relay that has lost a channel for a moment also says that the model is not found.
      model_not_found: "refused",
      invalid_prompt: "refused",
      bad_request: "refused",
      sandbox_error: "refused",
      thread_rollback_failed: "refused",
      active_turn_not_steerable: "refused",
      http_connection_failed: "connection",
      response_stream_connection_failed: "connection",
      response_stream_disconnected: "connection",
      response_too_many_failed_attempts: "connection",
      usage_limit_exceeded: "limit",
      other: "other"
    };
    KIND_STATUSES = {
      unauthorized: 401,
      flex_unavailable: 429,
      internal_server_error: 500,
      server_overloaded: 503,
      policy_capacity_unavailable: 503,
      rate_limit_exceeded: "stream",
      invalid_prompt: "stream"
    };
    CUT_STREAM = /^stream disconnected before completion/;
    OUTPUT_LIMIT = /Incomplete response returned, reason: max_(output_)?tokens/;
    UNEXPECTED_STATUS = /^unexpected status (\d{3})\b/;
    OWN_WORDS = /^(?:unexpected status \d{3}[^:]*|stream disconnected before completion|exceeded retry limit, last status: [^,]*):?|, (?:url|cf-ray|request id): [^\s,]+/g;
    certain = (status, byFields) => ({
      status,
      byFields,
      certain: true
    });
    unlessText = (status, byFields) => ({
      status,
      byFields,
      certain: false
    });
  }
});

// src/hosts/codex/transcript/tools.ts
function withCall({ calls = [], openCalls }, id, on, polls) {
  const last = calls.at(-1);
  const polled = polls && last && (on ?? last.on) === last.on ? last : void 0;
  const open2 = calls.filter((call) => openCalls?.includes(call.id));
  return [...open2, { id, on: on ?? polled?.on ?? "tool", stamp: polled?.stamp ?? id, polls }];
}
function commandsAfter(before, record2) {
  const { commands = [], ended = [] } = before ?? {};
  if (record2.type === "command-end") {
    const others = commands.filter((id) => id !== record2.id);
    return { ...before, commands: others, ended: [...ended, record2.id].slice(-KEPT_COMMANDS) };
  }
  if (record2.type !== "tool-result" || !record2.running) return before;
  const started = record2.running.filter((id) => !ended.includes(id));
  return { ...before, commands: [.../* @__PURE__ */ new Set([...commands, ...started])].slice(-KEPT_COMMANDS) };
}
function signIn(line) {
  const record2 = parseRecord(line);
  return record2 && ["turn-start", "model-output", "tool-result", "compacted"].includes(record2.type) ? record2 : null;
}
function earliestSignAtMs(paths) {
  const signs = paths.flatMap((path) => {
    const last = unlessMissing(() => findLastLine(path, signIn, END_BYTES), null);
    return last && !(last.type === "model-output" && last.callId) ? last.atMs : [];
  });
  return signs.length > 0 ? Math.min(...signs) : void 0;
}
function awaitedCall(turn) {
  const last = turn?.answered ? void 0 : turn?.calls?.at(-1);
  const call = turn?.calls?.find(({ id }) => turn.openCalls?.includes(id)) ?? (last?.polls && last);
  if (!call) return null;
  const subagentSignAtMs = call.on === "subagent" ? earliestSignAtMs(subagentsAtWork(turn?.subagents)) : void 0;
  return { on: call.on, stamp: call.stamp, subagentSignAtMs };
}
function backgroundTool({ commands = [], subagents } = {}) {
  const paths = subagentsAtWork(subagents);
  if (paths.length === 0 && commands.length === 0) return null;
  const on = paths.length > 0 ? "subagent" : "command";
  return { on, stamp: on, background: true, subagentSignAtMs: earliestSignAtMs(paths) };
}
var KEPT_COMMANDS, CallSchema2, LeftRunningSchema, subagentsAtWork;
var init_tools = __esm({
  "src/hosts/codex/transcript/tools.ts"() {
    init_dist();
    init_state();
    init_files();
    init_lines();
    init_peek();
    init_records();
    KEPT_COMMANDS = 32;
    CallSchema2 = object({
      id: string(),
      on: picklist(TOOL_KINDS),
      stamp: string(),
      polls: optional(boolean())
    });
    LeftRunningSchema = object({
      commands: optional(array(string())),
      ended: optional(array(string())),
      subagents: optional(array(string()))
    });
    subagentsAtWork = (ids = []) => [...findTranscripts(ids).values()].filter((path) => (lastTurnRecord(path)?.type ?? "turn-start") === "turn-start");
  }
});

// src/hosts/codex/transcript/turns.ts
function kindOfTurn({ turn, inReview }) {
  if (inReview) return "review";
  return turn?.trigger === "unknown" && turn.preparing && !turn.recorded ? "compaction" : "prompt";
}
function identify(turn, by) {
  if (!turn || turn.identified) return [];
  turn.identified = true;
  return [{ type: "turn-started", by }];
}
function identifySilent(turn, expectingOurs) {
  if (!turn) return [];
  turn.recorded = true;
  if (isQueued(turn)) return identify(turn, "queue");
  if (TYPED_TRIGGERS.includes(turn.trigger ?? "")) return identify(turn, "user");
  return identify(turn, expectingOurs && !HOST_TRIGGERS.includes(turn.trigger ?? "") ? "us" : "host");
}
function onMessage(turn, clientId, atMs) {
  if (turn?.recorded) turn.joinedAtMs = atMs;
  if (!turn || turn.recorded) return [{ type: "turn-started", by: "user" }];
  turn.recorded = true;
  if (clientId?.startsWith(OUR_CLIENT_ID)) return identify(turn, "us");
  return identify(turn, isQueued(turn) && turn.prompt !== "blocked" ? "queue" : "user");
}
function replyAfter({ reply }, record2) {
  switch (record2.type) {
    case "model-output":
      return record2.blank && reply !== "given" ? "empty" : "given";
    case "tool-result":
      return "tools-running";
    case "request-end":
      if (reply === "tools-running") return "awaited";
      return reply === "given" ? reply : "empty";
    case "user-message":
      return "awaited";
    case "compacted":
      return "compacted";
    default:
      return reply;
  }
}
function onEnd(tracker, record2, expectingOurs) {
  const { turn } = tracker;
  const { turnId, atMs, error } = record2;
  const { replied, endsInQuestion } = record2;
  const onCommentary = turn?.endsOn === "commentary" && !endsInQuestion && !record2.inReply;
  const afterTool = turn?.endsOn === "tool-result" && turn.reply !== "empty" && !replied;
  const empty = (turn?.recorded && (onCommentary || afterTool) || !replied && turn?.reply === "empty") && !tracker.inReview;
  const falseEnding2 = !error && !tracker.inReview && (record2.inReply ?? failureOfSubagents(turn?.subagents ?? [], turn?.openedAtMs ?? 0, atMs));
  const ourCompaction = expectingOurs && turn?.reply === "compacted" && turn.trigger === "unknown";
  const unseenMessage = error && turn?.reply === "awaited" && atMs - (turn.joinedAtMs ?? 0) < SECOND_MS || void 0;
  Object.assign(tracker, { turn: null, inReview: void 0, lastEndAtMs: atMs, unseenMessage });
  if (!error && !record2.replied && !turn?.recorded && !empty && !ourCompaction) return [{ type: "turn-skipped" }];
  const failure = error ? classify(error, tracker.meters, atMs) : empty ? { type: "empty-reply", ...afterTool && { afterTool } } : falseEnding2;
  return [
    ...identifySilent(turn, expectingOurs),
    failure ? { type: "turn-failed", turnId, atMs, failure } : { type: "turn-succeeded", atMs, ...endsInQuestion && { asks: true } }
  ];
}
function track(tracker, record2, expectingOurs) {
  const { turn } = tracker;
  if (turn) {
    turn.reply = replyAfter(turn, record2);
    trackModel(turn, record2);
  }
  if (turn?.trigger !== "unknown") tracker.leftRunning = commandsAfter(tracker.leftRunning, record2);
  switch (record2.type) {
    case "turn-start": {
      const { turnId: id, trigger, atMs: openedAtMs } = record2;
      const tabQueued = isTabQueued(trigger, openedAtMs, tracker.lastEndAtMs ?? 0) || void 0;
      tracker.turn = {
        id,
        trigger,
        openedAtMs,
        identified: false,
        recorded: false,
        preparing: true,
        tabQueued,
        openCalls: []
      };
      Object.assign(tracker, { inReview: void 0, unseenMessage: void 0 });
      if (trigger === "goal") tracker.goalEnded = false;
      const ours = trigger === OUR_TRIGGER || trigger === PIPE_TRIGGER && expectingOurs;
      const by = ours ? "us" : trigger === "goal" && "host";
      return [{ type: "turn-opened" }, ...by ? identify(tracker.turn, by) : []];
    }
    case "turn-context": {
      if (turn) Object.assign(turn, { preparing: void 0, autoReviewed: !record2.userApproves || void 0 });
      const isSwitched = tracker.model !== void 0 && record2.model !== tracker.model;
      tracker.model = record2.model;
      return isSwitched ? [{ type: "model-switched" }] : [];
    }
    case "subagents":
      if (!turn) return [];
      turn.subagents = [.../* @__PURE__ */ new Set([...turn.subagents ?? [], ...record2.ids])].slice(-KEPT_SUBAGENTS);
      tracker.leftRunning = { ...tracker.leftRunning, subagents: turn.subagents };
      return [];
    case "user-message":
      if (record2.command && turn?.identified) return [];
      if (turn && !turn.identified && !record2.delegated && !record2.clientId?.startsWith(OUR_CLIENT_ID))
        tracker.leftRunning = void 0;
      return record2.delegated ? identifySilent(turn, expectingOurs) : onMessage(turn, record2.clientId, record2.atMs);
    case "model-output":
      tracker.goalEnded ||= record2.endsGoal;
      if (turn) turn.final = record2.phase ? record2.phase === "final_answer" : void 0;
      if (turn && record2.asks) Object.assign(turn, { approvalAskedAtMs: record2.atMs, askedQuestion: true });
      if (turn?.preparing) return [];
      return [...identifySilent(turn, expectingOurs), ...record2.plan ? [planEvent(record2.plan)] : []];
    case "tool-result":
      return mayAwaitApproval(turn) ? [] : [{ type: "progress" }];
    case "request-end": {
      const { meter, atMs, tokens } = record2;
      if (turn) turn.final ??= tokens > (tracker.tokens ?? 0);
      tracker.tokens = tokens;
      const others = tracker.meters.filter(({ limitId }) => limitId !== meter?.limitId);
      if (meter) tracker.meters = [meter, ...others].slice(0, KEPT_METERS);
      const asked2 = mayAwaitApproval(turn);
      if (turn) turn.requestEndAtMs = atMs;
      return asked2 && !mayAwaitApproval(turn) ? [{ type: "approval", pending: false }, { type: "progress" }] : [];
    }
    case "review-end":
      tracker.inReview = true;
      return [];
    case "turn-abort":
      tracker.turn = null;
      return [{ type: "turn-interrupted" }];
    case "turn-end":
      return onEnd(tracker, record2, expectingOurs);
    case "goal-active":
      tracker.goalEnded = false;
      return [];
    case "provider":
      tracker.provider = record2.provider;
      return [];
    case "command-end":
    case "compacted":
    case "other":
      return [];
  }
}
function trackModel(turn, record2) {
  if (SIGNS_OF_LIFE.includes(record2.type)) Object.assign(turn, { signAtMs: record2.atMs, answered: void 0 });
  if (record2.type === "request-end" && turn.reply === "given") turn.answered = true;
  if (record2.type === "compacted") turn.endsOn = void 0;
  if (record2.type === "tool-result") turn.endsOn = "tool-result";
  if (record2.type === "model-output" && !record2.blank)
    turn.endsOn = record2.phase === "commentary" ? "commentary" : void 0;
  if (record2.type === "model-output" && record2.callId) {
    turn.calls = withCall(turn, record2.callId, record2.tool, record2.polls);
    turn.openCalls &&= [...turn.openCalls, record2.callId];
  }
  if (record2.type === "tool-result") turn.openCalls &&= turn.openCalls.filter((id) => id !== record2.callId);
}
function modelWaitStamp(turn) {
  if (!turn) return null;
  const waits = turn.preparing ? turn.trigger !== "unknown" && !turn.recorded && !turn.prompt : turn.identified && !turn.answered && turn.openCalls?.length === 0;
  return waits ? `${turn.id}:${turn.signAtMs ?? turn.openedAtMs}` : null;
}
var OUR_TRIGGER, OUR_CLIENT_ID, PIPE_TRIGGER, HOST_TRIGGERS, TYPED_TRIGGERS, KEPT_METERS, KEPT_SUBAGENTS, TrackerSchema, newTracker, isQueued, mayAwaitApproval, SIGNS_OF_LIFE, hasAnswered, CODEX_READER;
var init_turns2 = __esm({
  "src/hosts/codex/transcript/turns.ts"() {
    init_dist();
    init_loose_ends();
    init_quota_schema();
    init_time();
    init_classify2();
    init_peek();
    init_records();
    init_tools();
    OUR_TRIGGER = "auto_continue";
    OUR_CLIENT_ID = "auto-continue-";
    PIPE_TRIGGER = "app_tool_send_message";
    HOST_TRIGGERS = ["goal", "capacity_retry_automatic"];
    TYPED_TRIGGERS = [TERMINAL_TRIGGER, "composer"];
    KEPT_METERS = 8;
    KEPT_SUBAGENTS = 32;
    TrackerSchema = object({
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
          /** What those calls, and the latest one, wait on. */
          calls: optional(array(CallSchema2)),
          /** The last thing in it, if that is no final reply. */
          endsOn: optional(picklist(["commentary", "tool-result"])),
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
      /** The commands and subagents that the work since the user's last prompt may have left running. */
      leftRunning: optional(LeftRunningSchema),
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
    newTracker = () => ({ turn: null, meters: [], goalEnded: false, provider: null });
    isQueued = (turn) => turn?.trigger === "queue" || turn?.tabQueued === true;
    mayAwaitApproval = (turn) => (turn?.approvalAskedAtMs ?? 0) > (turn?.requestEndAtMs ?? 0);
    SIGNS_OF_LIFE = ["user-message", "model-output", "tool-result", "compacted"];
    hasAnswered = (turn) => !!turn?.answered && !!turn.final;
    CODEX_READER = {
      initial: newTracker(),
      parse: parseRecord,
      read(before, record2, { expectingOurs = false }) {
        const state = { ...before, turn: before.turn && { ...before.turn } };
        return { state, events: track(state, record2, expectingOurs) };
      },
      modelWaitStamp: ({ turn }) => modelWaitStamp(turn),
      awaitedTool: ({ turn }) => awaitedCall(turn),
      isUnwatched: (path) => !readSessionMeta(path).interactive
    };
  }
});

// src/hosts/codex/delivery.ts
function destinationOf({ id, cwd, policy }, memory, settings) {
  const { transcriptPath, tracker, host, failedCompactionId, finishFirstTurnId } = memory;
  const provider = tracker.provider ?? (transcriptPath && unlessMissing(() => readSessionMeta(transcriptPath).provider, ""));
  return {
    taskId: id,
    cwd,
    provider: provider ?? "",
    host,
    desktopPipe: settings.desktopPipe,
    failedCompactionId,
    finishFirst: tracker.unseenMessage || finishFirstTurnId === policy.lastFailedTurnId
  };
}
async function attempt(request, route, send2) {
  if (!await request.commit(route).catch(() => false)) return { type: "called-off", route };
  try {
    return await send2() ?? { type: "sent", route };
  } catch (error) {
    return { type: isRejection(error) ? "refused" : "unknown", route, detail: errorText(error) };
  }
}
async function sendOverSocket(request, start2) {
  const outcome = await withOwningServer(
    request.taskId,
    request.host.binary,
    (rpc) => attempt(request, "socket", () => start2(rpc).then(() => void 0))
  ).catch(unavailable("socket"));
  return outcome ?? unavailable("socket")("no shared server has the task");
}
async function sayFinishFirst(rpc, threadId) {
  const content = [{ type: "input_text", text: describeUnansweredMessages(currentLanguage()) }];
  const items = [{ type: "message", role: "developer", content }];
  await rpc.request("thread/inject_items", { threadId, items }, unknown()).catch(() => {
  });
}
function bySocket(request) {
  const { taskId: threadId } = request;
  const content = request.needsMessage ? { input: textInput(request.message), clientUserMessageId: OUR_CLIENT_ID + request.failedTurnId } : { input: [] };
  return sendOverSocket(request, async (rpc) => {
    if (request.finishFirst) await sayFinishFirst(rpc, threadId);
    return rpc.request("turn/start", { threadId, turnTrigger: OUR_TRIGGER, ...content }, unknown());
  });
}
function pipeTextBan({ desktopPipe, provider, cwd }) {
  if (desktopPipe === "never") return 'desktopPipe is "never"';
  return desktopPipe === "always" || talksToOpenAi(provider, cwd) ? null : "the task does not talk to OpenAI's own backend";
}
function sendOverPipe(rpc, request, route, call) {
  return attempt(request, route, async () => {
    const { success, text: text3 } = await callTool(rpc, call, targetOf(request));
    if (success) return void 0;
    const refusal = CERTAIN_REFUSAL.exec(text3)?.[0];
    return { type: refusal ? "refused" : "unknown", route, detail: refusal ?? "the tool reported a failure" };
  });
}
async function byPipe(request) {
  const ban = pipeTextBan(request);
  if (!request.host.pipePath) return unavailable("pipe")("Codex named no Desktop pipe");
  if (ban && request.needsMessage) return unavailable("pipe")(ban);
  return withPipe(request.host.pipePath, async (rpc) => {
    const tools = await listTools(rpc);
    const native = request.needsMessage ? null : nativeCall(tools, targetOf(request));
    const outcome = native && await sendOverPipe(rpc, request, "pipe-native", native);
    if (outcome && outcome.type !== "refused") return outcome;
    const message2 = ban ? null : messageCall(tools, targetOf(request), request.message);
    if (message2) return sendOverPipe(rpc, request, "pipe", message2);
    return outcome ?? unavailable("pipe")(ban ?? "Desktop lists no tool that sends a message");
  }).catch(unavailable("pipe"));
}
async function unlikeIds(rpc, { taskId, message: message2 }) {
  const database = findDatabase("queue");
  const inFiles = [...new Set(database && queuedIds(database, taskId))];
  const waiting = inFiles.length > 0 ? await listQueue(rpc, taskId) : [];
  return inFiles.filter((id) => !waiting.some((other) => other.id === id && promptOf(other) === message2));
}
function byQueue(request) {
  return withHelper(request.host.binary, async (rpc) => {
    const unlike = await unlikeIds(rpc, request).catch(() => []);
    return attempt(request, "queue", async () => {
      const id = await enqueue(rpc, request.taskId, OUR_CLIENT_ID + request.failedTurnId, textInput(request.message));
      if (id) request.onQueued?.(id, unlike);
      return void 0;
    });
  }).catch(unavailable("queue"));
}
async function deliver(request, report, routes = ROUTES) {
  const usable = request.failedTurnId === request.failedCompactionId ? [compactBySocket] : routes;
  for (const route of usable) {
    const outcome = await route(request);
    report(outcome);
    if (outcome.type !== "unavailable" && outcome.type !== "refused") return outcome;
  }
  return null;
}
var ROUTE_NAMES, REJECTED_CODES, isRejection, unavailable, compactBySocket, CERTAIN_REFUSAL, targetOf, ROUTES;
var init_delivery = __esm({
  "src/hosts/codex/delivery.ts"() {
    init_dist();
    init_chat();
    init_files();
    init_settings2();
    init_errors();
    init_control_socket();
    init_helper();
    init_requests();
    init_config();
    init_database();
    init_desktop_pipe();
    init_rpc();
    init_peek();
    init_turns2();
    ROUTE_NAMES = ["socket", "pipe-native", "pipe", "queue"];
    REJECTED_CODES = [-32600, -32601, -32602];
    isRejection = (error) => error instanceof RpcError && (REJECTED_CODES.includes(error.code) || error.message.includes("EmptyInput"));
    unavailable = (route) => (error) => ({ type: "unavailable", route, detail: errorText(error) });
    compactBySocket = (request) => sendOverSocket(request, (rpc) => rpc.request("thread/compact/start", { threadId: request.taskId }, unknown()));
    CERTAIN_REFUSAL = /received invalid arguments|thread not found/i;
    targetOf = (request) => ({
      threadId: request.taskId,
      turnId: request.failedTurnId
    });
    ROUTES = [bySocket, byPipe, byQueue];
  }
});

// src/core/headless.ts
function splitCommandLine(args, { names, letters, subcommands }) {
  const line = { options: [], operands: [] };
  const arityOf = (name) => Object.keys(names).find((arity) => names[arity]?.includes(name));
  let next = 0;
  function takeValues(arity) {
    const start2 = next;
    const follows = () => next < args.length && !isFlag(args[next] ?? "");
    if (arity === "one" || arity === "many") next++;
    else if (arity === "optional" ? follows() : !arity && follows() && !subcommands.includes(args[next] ?? "")) next++;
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
    const name = letters[letter] ?? letter;
    const goesOn = rest.length > 0 && arityOf(name) === "none";
    addOption(name, `-${letter}`, goesOn ? "" : rest.join(""), index);
    if (goesOn) addCluster(rest, index);
  }
  for (let literal2 = false; next < args.length; ) {
    const index = next++;
    const text3 = args[index] ?? "";
    const [, name, attached = ""] = /^--([^=]+)(.*)$/s.exec(text3) ?? [];
    if (literal2 || !isFlag(text3)) line.operands.push({ text: text3, index, literal: literal2 });
    else if (text3 === "--") literal2 = true;
    else if (name) addOption(name, `--${name}`, attached, index);
    else addCluster([...text3.slice(1)], index);
  }
  return line;
}
var isFlag, findOption;
var init_headless = __esm({
  "src/core/headless.ts"() {
    isFlag = (word2) => word2.length > 1 && word2.startsWith("-");
    findOption = (options, ...names) => options.findLast(({ name }) => names.includes(name));
  }
});

// src/system/variables.ts
function checksum(value) {
  const { createHash } = process.getBuiltinModule("node:crypto");
  return createHash("sha256").update(value).digest("hex").slice(0, CHECKSUM_LENGTH);
}
var PROXY, CHECKSUM_LENGTH, VariablesSchema, checksumVariables, changedVariables;
var init_variables = __esm({
  "src/system/variables.ts"() {
    init_dist();
    PROXY = /^(https?|all)_proxy$/i;
    CHECKSUM_LENGTH = 6;
    VariablesSchema = record(string(), string());
    checksumVariables = (matters) => Object.fromEntries(
      Object.entries(process.env).flatMap(
        ([name, value]) => value && (PROXY.test(name) || matters(name)) ? [[name, checksum(value)]] : []
      )
    );
    changedVariables = (before, now) => Object.keys({ ...before, ...now }).filter((name) => before[name] !== now[name]);
  }
});

// src/hosts/codex/run-plan.ts
var list, GRAMMAR, SUBCOMMAND_GRAMMAR, HARMLESS_OPTIONS, HARMLESS_KEYS, HARMLESS_CONFIG;
var init_run_plan = __esm({
  "src/hosts/codex/run-plan.ts"() {
    list = (names) => names.split(/\s+/);
    GRAMMAR = {
      names: {
        none: list(`all approve-for-me cloud dangerously-bypass-approvals-and-sandbox dangerously-bypass-hook-trust ephemeral
      experimental-json full-auto help ignore-rules ignore-user-config json last no-alt-screen no-daemon not-so-yolo oss
      search skip-git-repo-check strict-config trust version worktree yolo`),
        one: list(`add-dir ask-for-approval cd color config cyber-access-program disable enable env local-provider model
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
    SUBCOMMAND_GRAMMAR = {
      ...GRAMMAR,
      names: { none: GRAMMAR.names.none ?? [], one: [...GRAMMAR.names.one ?? [], "image"] }
    };
    HARMLESS_OPTIONS = list(`add-dir ask-for-approval cd color disable enable image local-provider model
  output-last-message output-schema profile sandbox thread-source`);
    HARMLESS_KEYS = list(`approval_policy approvals_reviewer features\\.\\w+ hide_agent_reasoning model
  model_auto_compact_token_limit model_context_window model_max_output_tokens model_provider model_reasoning_effort
  model_reasoning_summary model_verbosity personality sandbox_mode sandbox_workspace_write\\.network_access service_tier
  web_search`);
    HARMLESS_CONFIG = new RegExp(`^(${HARMLESS_KEYS.join("|")}) *= *["']?[\\w./:-]*["']?$`);
  }
});

// src/hosts/codex/reopen/launch.ts
function parseTerminal(command) {
  const isText = typeof command === "string";
  const args = isText ? command.replace(/^("[^"]*"|.*?codex[\w.-]*(?= |$)|\S+)/, "").match(/\S+/g) ?? [] : command;
  const { options, operands } = splitCommandLine(args, GRAMMAR);
  if (OTHER_COMMANDS.includes(operands[0]?.text ?? "")) return null;
  const prompt = isText ? operands.find(({ text: text3 }) => !SUBCOMMAND_OR_ID.test(text3)) : void 0;
  return { options, doubtfulFrom: prompt?.index ?? args.length };
}
function needsOf({ options, doubtfulFrom }) {
  const needed = options.filter(({ name }) => !NOT_NEEDED.includes(name));
  if (needed.length === 0) return "nothing";
  return needed.every(({ name, index }) => name === "search" && index < doubtfulFrom) ? "search" : "unknown";
}
function agreedNeeds(terminals, folder) {
  const nearest = prefer(terminals, (terminal) => terminal.folder === folder);
  const [needs, ...others] = new Set(prefer(nearest, (terminal) => !isOwnServer(terminal)).map(needsOf));
  return others.length > 0 ? "unknown" : needs;
}
function usesOurHome(pid) {
  const home = realPath(codexHome()) + import_node_path32.sep;
  const dir = `/proc/${pid}/fd`;
  return listDir(dir).some((fd) => unlessMissing(() => (0, import_node_fs24.readlinkSync)(`${dir}/${fd}`), "").startsWith(home));
}
function linuxTerminal(pid, taskFolder) {
  try {
    const terminal = parseTerminal((0, import_node_fs24.readFileSync)(`/proc/${pid}/cmdline`, "utf8").split("\0").slice(1, -1));
    if (!terminal) return null;
    const cd = findOption(terminal.options, "cd")?.values[0] ?? "";
    const folder = realPath((0, import_node_path32.resolve)((0, import_node_fs24.readlinkSync)(`/proc/${pid}/cwd`), cd));
    return folder === taskFolder || usesOurHome(pid) ? { ...terminal, folder } : null;
  } catch {
    return null;
  }
}
function readTerminalOptions({ id, cwd }, processes, earlier) {
  const lockStamp = lockStampOf(id);
  if (lockStamp && earlier?.lockStamp === lockStamp) return earlier;
  const folder = realPath(cwd);
  const codexes = processes.filter(isCodex);
  const terminals = codexes.filter(({ parentPid }) => !codexes.some(({ pid }) => pid === parentPid)).flatMap(
    ({ pid, commandLine }) => (process.platform === "linux" ? linuxTerminal(pid, folder) : parseTerminal(commandLine)) ?? []
  );
  return { needs: agreedNeeds(terminals, folder) ?? earlier?.needs ?? "nothing", lockStamp };
}
function namesIn2(provider) {
  const { env_key, env_http_headers } = fieldsOf(provider);
  return [env_key, ...Object.values(fieldsOf(env_http_headers))];
}
function providerVariables(provider) {
  const names = userConfigs().flatMap(({ model_providers }) => namesIn2(fieldsOf(model_providers)[provider]));
  return checksumVariables((name) => PROVIDER_VARIABLES.includes(name) || names.includes(name));
}
async function isShared(id, codex, commandLine) {
  if (commandLine !== void 0) return / app-server .*unix:\/\//.test(commandLine) && !OVERRIDE.test(commandLine);
  return isInSharedServer(id, codex.binary);
}
function noteLaunch(inSharedServer, provider, earlier, terminal) {
  const shared = inSharedServer && isKnownProvider(provider);
  if (earlier && !process.env.PLUGIN_ROOT) return { ...earlier, shared, terminal };
  return { shared, variables: providerVariables(provider), path: process.env.PATH, terminal };
}
var import_node_fs24, import_node_path32, TerminalOptionsSchema, NOT_NEEDED, OWN_SERVER, OTHER_COMMANDS, SUBCOMMAND_OR_ID, isOwnServer, prefer, realPath, LaunchSchema, OVERRIDE, BUILT_IN_PROVIDERS, PROVIDER_VARIABLES, variablesUnlike, isKnownProvider;
var init_launch = __esm({
  "src/hosts/codex/reopen/launch.ts"() {
    import_node_fs24 = require("node:fs");
    import_node_path32 = require("node:path");
    init_dist();
    init_fields();
    init_headless();
    init_files();
    init_variables();
    init_control_socket();
    init_config();
    init_info();
    init_process();
    init_run_plan();
    TerminalOptionsSchema = object({
      /** `unknown` is any option that cannot be given again, or terminals that differ. */
      needs: picklist(["nothing", "search", "unknown"]),
      /** The stamp of the task's lock file. Codex takes a terminal's options only as it loads the task. */
      lockStamp: nullable(string())
    });
    NOT_NEEDED = `add-dir all approve-for-me ask-for-approval cd dangerously-bypass-approvals-and-sandbox full-auto image
  include-non-interactive last local-provider model no-alt-screen oss remote remote-auth-token-env sandbox worktree
  yolo`.split(/\s+/);
    OWN_SERVER = ["cloud", "dangerously-bypass-hook-trust", "no-daemon", "profile", "strict-config"];
    OTHER_COMMANDS = ["app-server", "e", "exec", "exec-server", "mcp-server", "remote-control"];
    SUBCOMMAND_OR_ID = /^(resume|fork|agents|[\da-f-]{36})$/;
    isOwnServer = ({ options, doubtfulFrom }) => !findOption(options, "remote") && options.some(
      ({ name, values, index }) => index < doubtfulFrom && (name === "config" ? !values[0]?.startsWith("features") : OWN_SERVER.includes(name))
    );
    prefer = (terminals, test) => terminals.some(test) ? terminals.filter(test) : terminals;
    realPath = (path) => unlessMissing(() => (0, import_node_fs24.realpathSync)(path), path);
    LaunchSchema = object({
      /**
       * The task ran in the CLI's shared server. With `-p`, `-c` or `--no-daemon` a terminal is a server of its own, whose
       * settings nothing records.
       */
      shared: boolean(),
      variables: VariablesSchema,
      /** The PATH by which the task found its tools. Cron's has next to nothing. */
      path: optional(string()),
      terminal: optional(TerminalOptionsSchema)
    });
    OVERRIDE = / (-c|--config|--enable|--disable)\b/;
    BUILT_IN_PROVIDERS = ["openai", "ollama", "lmstudio", "amazon-bedrock"];
    PROVIDER_VARIABLES = ["OPENAI_BASE_URL", "CODEX_API_KEY", "CODEX_ACCESS_TOKEN", "CODEX_SQLITE_HOME"];
    variablesUnlike = ({ variables }) => changedVariables(
      variables,
      checksumVariables((name) => PROVIDER_VARIABLES.includes(name) || name in variables)
    );
    isKnownProvider = (provider) => BUILT_IN_PROVIDERS.includes(provider) || userConfigs().some(({ model_providers }) => provider in fieldsOf(model_providers));
  }
});

// src/hosts/codex/memory.ts
function codexMemoryOf(record2) {
  const result = safeParse(CodexMemorySchema, record2?.adapter);
  return result.success ? result.output : null;
}
var CodexMemorySchema, newCodexMemory, TASKS_ASKED, lastCodexBinary;
var init_memory = __esm({
  "src/hosts/codex/memory.ts"() {
    init_dist();
    init_observer();
    init_paths();
    init_tasks();
    init_delivery();
    init_info();
    init_process();
    init_launch();
    init_turns2();
    CodexMemorySchema = object({
      transcriptPath: nullable(string()),
      /** The policy's state reflects the transcript up to here. */
      offset: number(),
      tracker: TrackerSchema,
      /** The Codex process that has the task. */
      host: CodexProcessSchema,
      /** For a task in a terminal, what it was started with. */
      launch: optional(LaunchSchema),
      /**
       * The lock file's stamp after we loaded the task and found its terms changed. While the stamp matches, and until a
       * hook runs, the task counts as closed.
       */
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
      /**
       * Set while a watcher runs, and cleared when it exits normally. If the next finds it set, the last was killed or
       * replaced.
       */
      watched: optional(boolean())
    });
    newCodexMemory = () => ({
      transcriptPath: null,
      offset: 0,
      tracker: newTracker(),
      host: unknownHost(null),
      route: null,
      goalStatus: null,
      gate: null,
      dropped: []
    });
    TASKS_ASKED = 10;
    lastCodexBinary = () => tasksByAge(CODEX).slice(0, TASKS_ASKED).map(({ id }) => codexMemoryOf(readTaskRecord(taskDir(CODEX, id)))?.host.binary).find(Boolean) ?? readGuardState(GUARDED_CODEX).codexBinary;
  }
});

// src/hosts/codex/apps.ts
function appsInUse(latest) {
  if (isDesktopTask(latest)) return ["desktop"];
  return !latest && [desktopStatePath(), ...desktopBinaries()].some(import_node_fs25.existsSync) ? ["desktop", "cli"] : ["cli"];
}
function checkWsl(apps, language) {
  const words = DOCTOR_WORDS[language];
  const isSet2 = isWslModeSet();
  if (inWsl()) return isSet2 || apps.includes("desktop") ? [{ level: "note", text: words.insideWsl }] : [];
  return isSet2 ? [{ level: "note", text: words.outsideWsl }] : [];
}
var import_node_fs25, import_node_path33, APP_NAMES, WSL_MODE, desktopStatePath, isDesktopTask, stepsFor, isWslModeSet, warnOutsideWsl;
var init_apps = __esm({
  "src/hosts/codex/apps.ts"() {
    import_node_fs25 = require("node:fs");
    import_node_path33 = require("node:path");
    init_doctor();
    init_files();
    init_environment();
    init_config();
    init_info();
    init_memory();
    init_process();
    init_peek();
    APP_NAMES = { desktop: "Desktop", cli: "CLI" };
    WSL_MODE = /^[^#\n]*\brunCodexInWindowsSubsystemForLinux"?\s*[:=]\s*true/m;
    desktopStatePath = () => (0, import_node_path33.join)(codexHome(), ".codex-global-state.json");
    isDesktopTask = (record2) => isDesktop(codexMemoryOf(record2 ?? null)?.transcriptPath ?? null);
    stepsFor = (apps, steps) => apps.map((app) => apps.length > 1 ? `[${APP_NAMES[app]}] ${steps(app)}` : steps(app)).join(" ");
    isWslModeSet = () => [desktopStatePath(), codexConfigPath()].some(
      (path) => WSL_MODE.test(unlessMissing(() => (0, import_node_fs25.readFileSync)(path, "utf8"), ""))
    );
    warnOutsideWsl = (language) => !inWsl() && isWslModeSet() ? DOCTOR_WORDS[language].missesWsl : void 0;
  }
});

// src/hosts/codex/hooks/run.ts
var escaped, hookOutput;
var init_run = __esm({
  "src/hosts/codex/hooks/run.ts"() {
    escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
    hookOutput = (output) => JSON.stringify(output).replace(/[^ -~]/g, escaped);
  }
});

// src/hosts/codex/hooks/launchers.ts
function hookCommands(event, dist) {
  const windowsFolder = (root) => (dist ?? `${root}/dist`).replaceAll("/", "\\");
  const [inPowerShell, inCmd] = [windowsFolder("$env:PLUGIN_ROOT"), windowsFolder("%PLUGIN_ROOT%")];
  const runNode = `. $node "${inPowerShell}\\hook.cjs"; if ($LASTEXITCODE) { exit 1 }; exit 0`;
  const powerShell = [
    "$env:NODE_OPTIONS=$null",
    "$env:PATH=$env:PATH -split ';' -match '^(\\w:)?[\\\\/]' -join ';'",
    `foreach ($node in $env:CODEX_MCP_NODE_PATH,'node') { if ($node) { try { ${runNode} } catch {} } }`,
    `. "${inPowerShell}\\launch.cmd" ${event}`
  ].join("; ");
  return {
    command: `exec /bin/sh "${dist ?? "$PLUGIN_ROOT/dist"}/launch.sh" ${event} 2>/dev/null`,
    commandWindows: `${powerShell} # 2>nul & "${inCmd}\\launch.cmd" ${event}`
  };
}
var WARNING, SH, CMD;
var init_launchers = __esm({
  "src/hosts/codex/hooks/launchers.ts"() {
    init_doctor();
    init_run();
    WARNING = hookOutput({ systemMessage: describeUnusableNode(null) });
    SH = `# Runs the hook with Codex Desktop's own Node, or else the one on PATH.
[ "$AUTO_CONTINUE_DISABLE" = 1 ] && exit 0
# The project's options are not for us, and nothing in its folder may pass for node.
unset NODE_OPTIONS
cd /
for node in "$CODEX_MCP_NODE_PATH" node; do
  command -v "$node" >/dev/null && exec "$node" "\${0%/*}/hook.cjs"
done

read -r input
case "$1 $input" in
  SessionStart* | *'"prompt":"auto-continue doctor"'* | *'"prompt":"auto-continue doctor\\n"'*) printf '%s' '${WARNING}' ;;
esac
`;
    CMD = `@echo off
rem Runs the hook with Codex Desktop's own Node, or else the one on PATH.
if "%AUTO_CONTINUE_DISABLE%"=="1" exit /b 0
setlocal DisableDelayedExpansion
rem The project's options are not for us, and nothing in its folder may pass for node.
set "NODE_OPTIONS="
set "hook=%~dp0hook.cjs"
cd /d "%SystemRoot%"
set "node="
for %%n in (node.cmd node.exe) do if not "%%~$PATH:n"=="" set "node=%%~$PATH:n"
if defined CODEX_MCP_NODE_PATH if exist "%CODEX_MCP_NODE_PATH%" set "node=%CODEX_MCP_NODE_PATH%"
if defined node "%node%" "%hook%"
if defined node if not "%errorlevel%"=="0" exit /b 1
if defined node exit /b 0

if "%1"=="SessionStart" echo ${WARNING}
exit /b 0
`;
  }
});

// src/hosts/codex/guard/global-hooks.ts
function hookEntries(dist) {
  const waiting = { timeout: HOOK_TIMEOUT_SECONDS, statusMessage: STATUS_MESSAGE };
  const events = {
    SessionStart: { timeout: 30 },
    UserPromptSubmit: waiting,
    PreToolUse: waiting,
    Interrupt: { timeout: 3 }
  };
  return Object.fromEntries(
    Object.entries(events).map(([event, limits]) => [
      event,
      { hooks: [{ type: "command", ...hookCommands(event, dist), ...limits }] }
    ])
  );
}
function readHooksFile(path) {
  let json;
  try {
    const text3 = new TextDecoder("utf-8", { fatal: true }).decode(unlessMissing(() => (0, import_node_fs26.readFileSync)(path), void 0));
    json = JSON.parse(text3.trim() || "{}");
  } catch (error) {
    throw refuse(`it cannot be read as UTF-8 JSON (${errorText(error)})`);
  }
  if (is(FileSchema, json) && ![json, json.hooks].some(Array.isArray)) return json;
  throw refuse('expected {"hooks": {"<event>": [{"hooks": [\u2026]}]}}');
}
function replaceOurs(event, group, entry) {
  const before = group.hooks ?? [];
  if (before.every(isOurs)) return entry ?? { hooks: [] };
  const first = before.findIndex(isOurs);
  const hooks = before.flatMap((hook, index) => isOurs(hook) ? index === first && entry?.hooks || [] : [hook]);
  if (before.every((hook, index) => isOurs(hook) || hooks[index] === hook)) return { ...group, hooks };
  throw refuse(
    `under ${event}, a hook of yours follows the guard's in one group, and Codex would stop running it if it moved up. Give it a group of its own, approve it again with /hooks in Codex, and run this again.`
  );
}
function withEntry(event, before, entry) {
  if (!entry && !before.some(hasOurs)) return before;
  const slots = [...before, { hooks: [] }];
  const place = slots.findIndex(before.some(hasOurs) ? hasOurs : isEmpty);
  const groups = slots.map((group, index) => {
    if (index === place) return replaceOurs(event, group, entry);
    return hasOurs(group) ? replaceOurs(event, group) : group;
  });
  return groups.slice(0, groups.findLastIndex((group) => !isEmpty(group)) + 1);
}
function rewrite(entries) {
  const path = unlessMissing(() => (0, import_node_fs26.realpathSync)(globalHooksPath()), globalHooksPath());
  const file = readHooksFile(path);
  const hooks = { ...file.hooks };
  for (const event of /* @__PURE__ */ new Set([...Object.keys(hooks), ...Object.keys(entries)])) {
    const before = file.hooks?.[event] ?? [];
    const groups = withEntry(event, before, entries[event]);
    if (groups.length > 0 || before.length === 0) hooks[event] = groups;
    else delete hooks[event];
  }
  if (JSON.stringify(hooks) !== JSON.stringify(file.hooks ?? {}))
    writeAtomically(path, `${JSON.stringify({ ...file, hooks }, null, 2)}
`);
}
function installGlobalHooks(script) {
  const [character] = BREAKS_QUOTING.exec(script) ?? [];
  if (character) throw new Error(`A hook cannot run from a path with ${character} in it: ${script}`);
  rewrite(hookEntries((0, import_node_path34.dirname)(script)));
}
var import_node_fs26, import_node_path34, HOOK_TIMEOUT_SECONDS, STATUS_MESSAGE, GroupSchema, FileSchema, OUR_COMMAND, isGuardCommand, BREAKS_QUOTING, globalHooksPath, refuse, isOurs, hasOurs, isEmpty, uninstallGlobalHooks;
var init_global_hooks = __esm({
  "src/hosts/codex/guard/global-hooks.ts"() {
    import_node_fs26 = require("node:fs");
    import_node_path34 = require("node:path");
    init_dist();
    init_guard();
    init_time();
    init_files();
    init_errors();
    init_launchers();
    init_info();
    HOOK_TIMEOUT_SECONDS = (MAX_HOLD_MS + MINUTE_MS) / SECOND_MS;
    STATUS_MESSAGE = 'Quota guard: when the usage window is nearly spent, this waits for its reset. To go on, send "auto-continue bypass" in another task \xB7 \u989D\u5EA6\u5C06\u5C3D\u65F6\u5728\u6B64\u7B49\u5F85\u91CD\u7F6E\uFF1B\u5728\u53E6\u4E00\u4E2A\u4EFB\u52A1\u4E2D\u53D1\u9001 auto-continue bypass \u53EF\u7EE7\u7EED';
    GroupSchema = looseObject({ hooks: optional(array(looseObject({ command: optional(unknown()) }))) });
    FileSchema = looseObject({ hooks: optional(record(string(), array(GroupSchema))) });
    OUR_COMMAND = /codex-quota-guard[\\/]dist[\\/](hook\.cjs|launch\.)/;
    isGuardCommand = (command) => typeof command === "string" && OUR_COMMAND.test(command);
    BREAKS_QUOTING = process.platform === "win32" ? /[$`%\u201c\u201d\u201e]/ : /[$`"\\]/;
    globalHooksPath = () => (0, import_node_path34.join)(codexHome(), "hooks.json");
    refuse = (cause) => new Error(`${globalHooksPath()} was left unchanged: ${cause}`);
    isOurs = ({ command }) => isGuardCommand(command);
    hasOurs = (group) => group.hooks?.some(isOurs) ?? false;
    isEmpty = (group) => JSON.stringify(group) === '{"hooks":[]}';
    uninstallGlobalHooks = () => rewrite({});
  }
});

// src/core/version.ts
var isOlder;
var init_version = __esm({
  "src/core/version.ts"() {
    isOlder = (version3, other) => version3.localeCompare(other, "en", { numeric: true }) < 0;
  }
});

// src/hosts/codex/doctor.ts
var doctor_exports = {};
__export(doctor_exports, {
  diagnosePlugins: () => diagnosePlugins,
  diagnoseRoutes: () => diagnoseRoutes
});
function checkApproval(name, hooks, apps, language) {
  const words = DOCTOR_WORDS[language];
  const off = hooks.filter((hook) => !hook.enabled || !isApproved(hook));
  const [, marketplace] = hooks[0]?.pluginId.split("@") ?? [];
  const versions = marketplace ? listDir((0, import_node_path38.join)(codexHome(), "plugins", "cache", marketplace, name)) : [];
  const plugin = { name, version: versions.sort((a, b) => isOlder(a, b) ? 1 : -1)[0] };
  if (off.length === 0) return { level: "ok", text: words.approved(name), plugin };
  return {
    level: "problem",
    overnight: "unprotected",
    plugin,
    text: words.unapproved(name, off.map(({ eventName }) => eventName).join(", ")),
    fix: stepsFor(apps, (app) => words.approve[app])
  };
}
async function checkPlugins(binary, apps, language) {
  const words = DOCTOR_WORDS[language];
  const hooks = (0, import_node_fs30.existsSync)(codexHome()) ? await runHelper(binary, listHooks) : [];
  const globalGuard = hooks.filter(({ pluginId, command }) => !pluginId && isGuardCommand(command));
  const [main, guard] = [hooksOf(CODEX_PLUGIN, hooks), [...hooksOf(GUARD_PLUGIN, hooks), ...globalGuard]];
  const findings = [];
  const text3 = words.notInstalled(CODEX_PLUGIN);
  const fix = stepsFor(apps, (app) => words.install[app](CODEX_PLUGIN));
  if (main.length > 0) findings.push(checkApproval(CODEX_PLUGIN, main, apps, language));
  else if (guard.length > 0) findings.push({ level: "note", text: text3 });
  else findings.push({ level: "problem", text: text3, fix, unlessAnotherAgent: true, ...ifEverInstalled() });
  if (guard.length > 0) findings.push(checkApproval(GUARD_PLUGIN, guard, apps, language));
  if (globalGuard.length > 0 && globalGuard.length < guard.length) {
    findings.push({ level: "problem", text: words.guardTwice, fix: stepsFor(apps, (app) => words.keepOneGuard[app]) });
  }
  return findings;
}
async function diagnosePlugins(latest, language) {
  const words = DOCTOR_WORDS[language];
  const binary = lastCodexBinary();
  let version3 = null;
  for (const command of codexCommands(binary)) version3 ??= await versionOf(command);
  if (!version3) return [{ level: "problem", text: words.noCodex, fix: words.installCodex, unlessAnotherAgent: true }];
  if (isOlder(version3, OLDEST_CODEX))
    return [
      {
        level: "problem",
        text: words.codexTooOld(version3),
        fix: words.updateCodex(OLDEST_CODEX),
        ...ifEverInstalled()
      }
    ];
  const findings = [
    isOlder(version3, FIRST_WITH_TRIGGERS) ? { level: "note", text: words.codexCannotHold(version3) } : { level: "ok", text: words.codex(version3) }
  ];
  if (process.platform === "win32" && codexHome().includes("%"))
    findings.push({ level: "problem", text: words.badHome, fix: words.moveHome, ...ifEverInstalled() });
  const apps = appsInUse(latest);
  return [...findings, ...checkWsl(apps, language), ...await checkPlugins(binary, apps, language)];
}
async function checkRoute(name, destination, language) {
  const words = DOCTOR_WORDS[language];
  const request = {
    ...destination,
    failedTurnId: "doctor",
    message: "",
    needsMessage: false,
    commit: async () => false
  };
  let detail = "";
  const outcome = await deliver(request, (each) => {
    if (each.type === "unavailable") detail = each.detail;
  });
  if (outcome) return { level: "ok", text: words.route(name, words.routes[outcome.route]) };
  return { level: "problem", text: words.noRoute(name, detail), fix: words.installCodex };
}
async function checkPipe(path, destination, language) {
  const words = DOCTOR_WORDS[language];
  try {
    await withPipe(path, listTools);
  } catch (error) {
    return { level: "note", text: words.pipeFails(errorText(error)) };
  }
  const ban = pipeTextBan(destination);
  return { level: "ok", text: ban ? `${words.pipeWorks} ${words.pipeTextOff(ban)}` : words.pipeWorks };
}
async function diagnoseRoutes(tasks, language) {
  const findings = checkDatabases(tasks, language);
  const pipes = /* @__PURE__ */ new Set();
  for (const { record: record2, shortId, watched } of tasks) {
    const memory = watched ? codexMemoryOf(record2) : null;
    if (!memory) continue;
    const destination = destinationOf(record2, memory, loadSettings().settings);
    const { pipePath } = memory.host;
    if (pipePath && !pipes.has(pipePath)) {
      pipes.add(pipePath);
      findings.push(await checkPipe(pipePath, destination, language));
    }
    findings.push({ ...await checkRoute(shortId, destination, language), routeOf: record2.id });
  }
  return findings;
}
function checkDatabases(tasks, language) {
  const words = DOCTOR_WORDS[language];
  const recent = tasks.filter(({ record: record2 }) => Date.now() - record2.updatedAtMs < DAY_MS);
  const folders = [.../* @__PURE__ */ new Set([process.cwd(), ...recent.map(({ record: record2 }) => record2.cwd)])];
  const paths = new Set(folders.flatMap((folder) => configThatMovesDatabases(folder) ?? []));
  const fix = words.moveSqliteHome;
  return [...paths].map((path) => ({
    level: "problem",
    text: words.projectSqliteHome(path),
    fix,
    ...ifEverInstalled()
  }));
}
var import_node_fs30, import_node_path38, OLDEST_CODEX, FIRST_WITH_TRIGGERS, ifEverInstalled;
var init_doctor2 = __esm({
  "src/hosts/codex/doctor.ts"() {
    import_node_fs30 = require("node:fs");
    import_node_path38 = require("node:path");
    init_time();
    init_version();
    init_doctor();
    init_files();
    init_settings2();
    init_errors();
    init_programs();
    init_helper();
    init_requests();
    init_apps();
    init_config();
    init_delivery();
    init_desktop_pipe();
    init_global_hooks();
    init_info();
    init_memory();
    init_process();
    OLDEST_CODEX = "0.150.0";
    FIRST_WITH_TRIGGERS = "0.162.0";
    ifEverInstalled = () => pluginConfig(CODEX_PLUGIN).enabled === null ? { unlessAnotherAgent: true } : { overnight: "unprotected" };
  }
});

// src/hosts/codex/watcher.ts
init_dist();
init_clock();

// src/runtime/run-task.ts
init_context();
init_deadline();
init_limit();
init_state();
init_time();
init_files();
init_inbox();
init_paths();
init_pause();
init_errors();
init_clock();
init_error_reporter();

// src/runtime/keep-awake.ts
var import_node_path20 = require("node:path");
init_dist();
init_state();
init_time();
init_notices();
init_files();
init_paths();
init_settings2();

// src/system/sleep-inhibitor.ts
init_time();
init_app();
init_environment();
init_errors();
init_programs();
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
  const gnome = ["gnome-session-inhibit", "--app-id", "auto-continue", "--reason", WHY, "--inhibit", "suspend"];
  const lock2 = ["--what=sleep", "--mode=block", "--who=auto-continue", `--why=${WHY}`];
  return ["systemd-inhibit", ...lock2, ...knownDesktop() === "gnome" ? gnome : [], "cat"];
}
function sleepInhibitorCall(platform2, pid) {
  if (platform2 === "darwin") return { command: ["caffeinate", "-i", "-w", String(pid)], confirms: false };
  if (platform2 === "win32" || platform2 === "wsl") return { ...powerShellCall(WINDOWS_SCRIPT), confirms: true };
  return { command: linuxCommand(), confirms: true };
}
var ASK_AGAIN_MS = HOUR_MS;
var SleepInhibitor = class {
  #onAnswer;
  #child = null;
  #askAgainAtMs = 0;
  /** `onAnswer` is called for each request: with null if the system agrees, or else with the cause of its refusal. */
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
    child.stderr.on("data", (text3) => {
      complaint ||= String(text3);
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

// src/runtime/keep-awake.ts
init_tell();
var AWAKE_AHEAD_MS = 12 * HOUR_MS;
var SYSTEM_ANSWER_MS = 3 * SECOND_MS;
var SleepRefusalSchema = object({ version: literal(1), cause: string() });
var refusalPath = () => (0, import_node_path20.join)(sharedDir(), "keep-awake-refused.json");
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
function createSleepInhibitor(log2) {
  return new SleepInhibitor((refusal) => {
    if (refusal !== null) log2({ event: "keep-awake-refused", detail: refusal });
    if (!noteAnswer(refusal) || refusal === null) return;
    const notification = { event: "keep-awake-refused", ...describeSleepRefusal(refusal, currentLanguage()) };
    tell(notification, log2);
  });
}

// src/runtime/silence.ts
init_stall();
init_time();
var LONGEST_GAP_MS = 5 * SECOND_MS;
var LOOK_CLOSER_AT = 0.2;
var WaitMeter = class {
  #spans = /* @__PURE__ */ new Map();
  #lookedAtMs;
  /**
   * Carries on a stall that the last watcher stored. The machine may have slept since, so the stall counts as just
   * begun.
   */
  constructor(stored, settings, nowMs) {
    this.#lookedAtMs = nowMs;
    if (stored && settings["stall.minutes"] > 0)
      this.#spans.set("model", { stamp: stored.stamp, sinceMs: nowMs - stallMs(settings) });
  }
  /** Call this at each poll. A gap, or a clock that was set back, moves the start of each wait along with it. */
  noteTime(nowMs) {
    const gapMs = nowMs - this.#lookedAtMs;
    if (gapMs < 0 || gapMs > LONGEST_GAP_MS) for (const span of this.#spans.values()) span.sinceMs += gapMs;
    this.#lookedAtMs = nowMs;
  }
  /** Takes what the task waits on now, and returns each wait with its start. */
  measure({ model, tool }, nowMs) {
    this.noteTime(nowMs);
    const silent = this.#track("model", model?.stamp);
    const waited = this.#track("tool", tool?.stamp);
    const silentSinceMs = this.#track("subagent", tool?.subagentSignAtMs?.toString())?.sinceMs;
    return {
      silence: model && silent ? { ...silent, hasRoute: !!model.interrupt, mayBeStreaming: model.mayBeStreaming } : null,
      toolWait: tool && waited ? { on: tool.on, background: tool.background, sinceMs: waited.sinceMs, silentSinceMs } : null
    };
  }
  /** Returns the wait `on` something. It begins anew if its `stamp` has changed, and ends if it has none. */
  #track(on, stamp) {
    if (stamp === void 0) this.#spans.delete(on);
    else if (stamp !== this.#spans.get(on)?.stamp) this.#spans.set(on, { stamp, sinceMs: this.#lookedAtMs });
    return this.#spans.get(on);
  }
  /** The times at which the model's silence calls for a step: to look closer, to report it, and to interrupt the turn. */
  deadlines(settings) {
    const silence = this.#spans.get("model");
    if (!silence) return [];
    const [{ sinceMs }, limitMs] = [silence, stallMs(settings)];
    return [LOOK_CLOSER_AT, 1, ...Object.values(INTERRUPT_AT)].map((share2) => Math.ceil(sinceMs + share2 * limitMs));
  }
  /** Whether the model's silence has lasted long enough for a closer look. */
  wantsCloserLook(settings) {
    return this.#lookedAtMs >= (this.deadlines(settings)[0] ?? Number.POSITIVE_INFINITY);
  }
};

// src/runtime/stagger.ts
var import_node_path22 = require("node:path");
init_dist();
init_time();
init_files();
init_lock();
var GAP_MS = 3 * SECOND_MS;
var MAX_AHEAD_MS = 10 * MINUTE_MS;
var SlotSchema = object({ version: literal(1), atMs: number() });
function bookSlot({ host }, nowMs) {
  const path = (0, import_node_path22.join)(host.dataDir(), "last-resume.json");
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
  /**
   * Makes the task take a slot when it may next go. Call it while a pause or a closed app holds the wait back, because
   * that will release every task at once.
   */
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
init_outcomes();
init_time();
init_pause();
var POLL_MS = 10 * SECOND_MS;
var needsSupervisor = (wait) => isLongWait(wait) || isPaused();

// src/runtime/run-task.ts
init_task();
init_task_lock();
init_unwatched();
var POLL_MS2 = 2 * SECOND_MS;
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
  #options;
  #waiter;
  #waits;
  #stagger = new Stagger();
  /**
   * The time at which the step began. The whole step uses it, so that no wait comes due between its checks and its
   * send.
   */
  #stepAtMs = 0;
  #heldBack = false;
  #watchesInbox = false;
  #reconciling;
  constructor(options, { task, handedOver }) {
    this.#task = task;
    this.#options = options;
    this.#waiter = new ChangeWaiter(task.clock);
    this.wake = this.#waiter.wake;
    this.errors = new ErrorReporter(task);
    this.#waits = new WaitMeter(task.state.turn?.stall, task.settings, task.clock.now());
    const { phase } = task.state;
    if (phase.type === "sending" && phase.unsent && !handedOver) task.apply({ type: "not-sent", cause: "called-off" });
    this.#session = options.session.open(task.view, this);
  }
  async run() {
    const task = this.#task;
    const awake = createSleepInhibitor((entry) => task.log(entry));
    try {
      for (; ; ) {
        const stamp = this.#changeStamp();
        this.errors.cannotStore = false;
        const reason = await this.errors.survive("step", () => this.#step());
        await this.errors.survive("show", () => this.#options.show?.(task.view, this.errors.cannotStore));
        if (reason) return reason;
        awake.set(wantsAwake(task.state, task.settings, isPaused(), task.clock.now()));
        await this.#rest(stamp);
      }
    } finally {
      awake.set(false);
      await Promise.all([this.#session.close?.(), this.#reconciling]);
    }
  }
  agentRuns(adopted) {
    const { host, clock } = this.#options;
    this.#reconciling = adopted.then(() => reconcileTasks(host, clock)).catch((error) => this.errors.report("other-tasks", error));
  }
  /** Brings the policy up to date with the session and the inbox, and stores the result. */
  async #catchUp() {
    const task = this.#task;
    task.assertHeld();
    const messages = readInbox(task.dir);
    await this.#read(this.#session.read(messages.map(({ body }) => body)));
    for (const message2 of messages) {
      const { phase } = task.state;
      if (phase.type === "sending" && phase.unsent && isNothingSent(message2.body, phase.wait.turnId))
        task.apply({ type: "not-sent", cause: "called-off" });
      const command = task.takeCommand(message2);
      if (!command) continue;
      if (command.type === "retry-now") await this.#checkPresence(true);
      const holding = command.type === "cancel" && { holding: this.#session.status().holdsMessages };
      if (task.obey({ ...command, ...holding })) await this.#read(this.#session.read([], command));
    }
    task.save();
    for (const message2 of messages) message2.remove();
    makeDir(inboxDir(task.dir));
  }
  /** Takes the updates of `Session.read`, and stores them only at a `checkpoint`. */
  async #read(updates) {
    for await (const update of updates) {
      this.#task.update(update);
      if (update.checkpoint) await this.errors.survive("step", () => this.#task.save());
    }
  }
  async #checkPresence(fresh) {
    for await (const update of this.#session.checkPresence?.(fresh) ?? []) this.#task.update(update);
    const { host, record: record2 } = this.#task;
    const lacking = host.differingVariables?.(record2) ?? [];
    record2.lackingVariables = lacking.length > 0 ? lacking : void 0;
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
    if (caughtUp && !this.#session.status().endReason) {
      const quotaReadAtMs = activeLimitWait(task.state)?.quotaReadAtMs;
      await this.#runChores("before");
      if (activeLimitWait(task.state)?.quotaReadAtMs !== quotaReadAtMs) await this.#catchUp();
      await this.errors.survive("stall", () => this.#checkWaits());
      await this.#advance();
    }
    const { endReason: reason, watchesInbox = false } = this.#session.status();
    this.#watchesInbox = watchesInbox;
    if (!reason && !caughtUp) return null;
    await this.#runChores(reason ? "last" : "after");
    await this.errors.survive("step", () => task.save());
    const armed = !reason && pendingWait(task.state);
    if (armed && needsSupervisor(armed))
      await this.errors.survive("supervisor", () => this.#options.ensureSupervisor?.());
    return reason;
  }
  async #runChores(stage) {
    for (const { name, costly, run } of this.#session.chores?.(stage) ?? []) {
      const work = async () => this.#store(await run(this.#stepAtMs));
      await (costly ? this.errors.retrying(name, stage === "last", work) : this.errors.survive(name, work));
    }
  }
  /** Tells the policy how long the task has waited on its model or a tool, and interrupts the turn if it says so. */
  async #checkWaits() {
    const task = this.#task;
    const { turn, interrupting } = task.state;
    this.#waits.noteTime(task.clock.now());
    const lookCloser = !!turn && this.#waits.wantsCloserLook(task.settings);
    const { model, tool } = await this.#session.waitsOn?.(lookCloser) ?? {};
    const { silence, toolWait } = this.#waits.measure({ model: turn && model, tool }, task.clock.now());
    if (turn || interrupting) task.apply({ type: "silence", silence });
    if (toolWait || task.state.toolWait) task.apply({ type: "tool-wait", wait: toolWait });
    if (interrupting || !task.state.interrupting) return;
    task.save();
    if (!await model?.interrupt?.()) task.dispatch({ type: "interrupt-failed" });
  }
  /** Applies the passing of time, and sends the continuation if it is due. */
  async #advance() {
    const task = this.#task;
    const nowMs = this.#stepAtMs;
    const { phase } = task.state;
    const clearance = phase.type === "waiting" ? await this.#clear(phase.wait, nowMs) : "unasked";
    if (clearance === "held") return;
    task.latestDeadlineMs = this.#session.status().latestDeadlineMs;
    const order = task.tick(nowMs, clearance === "unasked");
    if (order) await this.#send(order);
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
    const commit = async (confirmWithinMs2, prepare) => {
      await this.#catchUp();
      if (!task.isSending(wait.turnId) || task.state.turn || isHeldByPause(wait, isPaused())) return false;
      if (isOverdue(wait, task.clock.now(), task.settings, readPauses())) return false;
      task.update({ memory: prepare?.() });
      task.dispatch({ type: "sent", confirmWithinMs: confirmWithinMs2 });
      committed = true;
      return true;
    };
    const deliver2 = () => this.#finish(this.#session.send(order, commit));
    const result = await this.errors.survive("send", deliver2).finally(() => {
      if (!committed && !task.hasLock) postNothingSent(task.dir, wait.turnId);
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
  /**
   * A summary of all that can call for a step. Null if it cannot be taken: the step then meets the same error, and
   * handles it.
   */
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
    if (state.turn) deadlines.push(...this.#waits.deadlines(this.#task.settings));
    const nextAtMs = Math.min(...deadlines.filter((atMs) => atMs > this.#stepAtMs));
    const farOff = (pendingWait(state)?.dueAtMs ?? 0) - clock.now() > MINUTE_MS;
    const waitsLong = farOff && !state.turn && this.#watchesInbox;
    const pollMs = this.#heldBack ? QUICK_POLL_MS : waitsLong ? WAITING_POLL_MS : POLL_MS2;
    for (let restedMs = pollMs; ; restedMs += pollMs) {
      const woken = await this.#waiter.sleep(Math.max(1, Math.min(pollMs, nextAtMs - clock.now())));
      this.#waits.noteTime(clock.now());
      if (woken || this.#heldBack || stamp === null || restedMs >= STEP_EVERY_MS) return;
      if (clock.now() >= nextAtMs || this.#changeStamp() !== stamp) return;
    }
  }
};

// src/hosts/codex/watcher.ts
init_event_log();
init_inbox();
init_owner();
init_paths();
init_app();
init_errors();

// src/hosts/codex/host.ts
var import_node_fs31 = require("node:fs");
var import_node_path39 = require("node:path");
init_dist();
init_fields();
init_terminal_text();
init_files();
init_runs();
init_lines();
init_apps();
init_config();

// src/hosts/codex/guard/ability.ts
var import_node_fs27 = require("node:fs");
var import_node_path35 = require("node:path");
init_dist();
init_time();
init_observer();
init_clock();
init_inbox();
init_owner();
init_errors();
init_programs();
init_helper();
init_requests();
init_info();
init_memory();
init_global_hooks();
var ARGS = ["usage", "--provider", "codex", "--source", "cli", "--format", "json"];
var TIMEOUT_MS3 = 15 * SECOND_MS;
var WindowSchema2 = nullish(
  object({
    usedPercent: number(),
    windowMinutes: nullish(number(), null),
    resetsAt: nullish(string(), "")
  })
);
var OutputSchema = pipe(
  string(),
  parseJson(),
  looseTuple([object({ usage: object({ primary: WindowSchema2, secondary: WindowSchema2 }) })])
);
async function readCodexBar() {
  const atMs = Date.now();
  const stdout = await programOutput(["codexbar", ...ARGS], TIMEOUT_MS3).catch((error) => {
    throw new Error(errorCode(error) === "ENOENT" ? "not installed" : "it failed or timed out");
  });
  const output = safeParse(OutputSchema, stdout);
  if (!output.success) throw new Error("its output is not a usage report");
  const { primary, secondary } = output.output[0].usage;
  const windows = [primary, secondary].flatMap(
    (window) => window ? [
      {
        usedPercent: window.usedPercent,
        minutes: window.windowMinutes,
        resetsAtMs: Date.parse(window.resetsAt) || null
      }
    ] : []
  );
  return { atMs, windows, allowed: null, resetCredits: 0 };
}
var SOURCES = { "app-server": (binary) => runHelper(binary, readRateLimits), codexbar: readCodexBar };
var pollCodex = (running) => poll(GUARDED_CODEX, SOURCES, running, systemClock);
function guardScript(name) {
  const path = (0, import_node_path35.join)(__dirname, "..", "..", GUARD_PLUGIN, "dist", name);
  if (!(0, import_node_fs27.existsSync)(path))
    throw new Error(`${path} is missing. Run this from the npm package or a clone, not from Codex's plugin cache.`);
  return path;
}
var CODEX_GUARD = {
  ...GUARDED_CODEX,
  isActive: () => liveOwner(guardDir()) !== null,
  observer: {
    poll: () => pollCodex(lastCodexBinary()),
    start() {
      if (!liveOwner(guardDir())) ensureOwner(guardDir(), guardScript("app.cjs"), ["observe"]);
    },
    stop() {
      const owner = liveOwner(guardDir());
      if (owner) post(guardDir(), { type: "stop", pid: owner.pid });
    }
  },
  globalHooks: {
    install() {
      installGlobalHooks(guardScript("hook.cjs"));
      return globalHooksPath();
    },
    uninstall() {
      uninstallGlobalHooks();
      return globalHooksPath();
    }
  }
};

// src/hosts/codex/host.ts
init_info();
init_memory();

// src/hosts/codex/presence.ts
var import_node_fs29 = require("node:fs");
var import_node_path37 = require("node:path");
init_reconcile();
init_state();
init_event_log();
init_files();
init_inbox();
init_owner();
init_tasks();
init_errors();
init_lines();
init_process_list();
init_control_socket();
init_config();
init_desktop_pipe();
init_info();
init_memory();
init_process();

// src/hosts/codex/task-files.ts
var import_node_fs28 = require("node:fs");
var import_node_path36 = require("node:path");
init_claims();
init_owner();
init_paths();
init_app();
init_info();
var codexTaskDir = (taskId) => taskDir(CODEX, taskId);
var outboxPath = (taskId) => (0, import_node_path36.join)(codexTaskDir(taskId), "queued.json");
var heldDir = (taskId) => (0, import_node_path36.join)(codexTaskDir(taskId), "held");
var heldPath = (taskId, turnId) => (0, import_node_path36.join)(heldDir(taskId), `${encodeURIComponent(turnId)}.json`);
var watcherScript = () => siblingPath("watcher.cjs");
var canStartWatcher = () => (0, import_node_fs28.existsSync)(watcherScript());
var ensureWatcher = (taskId) => ensureOwner(codexTaskDir(taskId), watcherScript(), [taskId]);
var isChatTurn = (taskId, turnId) => hasMark(codexTaskDir(taskId), turnId);
var isBlockedTurn = (taskId, turnId) => hasMark(codexTaskDir(taskId), `${turnId}-blocked`);

// src/hosts/codex/presence.ts
init_peek();
init_records();
var config;
function isUninstalled() {
  const cache2 = (0, import_node_path37.join)(codexHome(), "plugins", "cache");
  return (0, import_node_fs29.existsSync)(cache2) && !listDir(cache2).some((market) => (0, import_node_fs29.existsSync)((0, import_node_path37.join)(cache2, market, CODEX_PLUGIN)));
}
function isPluginOff() {
  const stamp = `${codexConfigPath()}:${fileStamp(codexConfigPath())}`;
  if (config?.stamp !== stamp) config = { stamp, enabled: pluginConfig(CODEX_PLUGIN).enabled };
  return !(config.enabled ?? (canStartWatcher() && !isUninstalled()));
}
var isKnownByPipe = (codex) => !codex.exact && codex.pipePath !== null;
async function findSuccessor(id, ended) {
  const { binary } = ended;
  const pipePath = ended.pipePath && await findNewPipe(ended.pipePath);
  if (pipePath) return { ...unknownHost(pipePath), binary };
  const lockStamp = lockStampOf(id);
  if (lockStamp === null || lockStamp === ended.lockStamp) return null;
  const terminal = await withOwningServer(id, binary, async () => true).catch(() => null) === true;
  if (!terminal && ended.lockStamp === void 0) return null;
  const running = anyCodex(await listProcesses().catch(() => []), null);
  if (!terminal && running.pids.length === 0) return null;
  return { ...running, binary: running.binary ?? binary, terminal: terminal || running.terminal, lockStamp };
}
async function desktopRuns({
  host,
  transcriptPath
}) {
  if (host.pipePath && await pipeListens(host.pipePath)) return true;
  const originator = transcriptPath ? unlessMissing(() => readSessionMeta(transcriptPath).originator, "") : "";
  const isDesktop2 = host.pipePath !== null || /desktop/i.test(originator);
  return isDesktop2 && host.exact && !host.terminal && !hasEnded(host);
}
var anyCodexRuns = () => listProcesses().then(
  (processes) => anyCodex(processes, null).pids.length > 0,
  () => true
);
async function hasCodexEnded(codex) {
  if (hasEnded(codex)) return true;
  if (isKnownByPipe(codex)) return await pipeListens(codex.pipePath) === false;
  return codex.pids.length === 0 && !await anyCodexRuns();
}
async function presenceOf(record2) {
  const memory = codexMemoryOf(record2);
  if (!memory?.transcriptPath) return "unknown";
  if (!(0, import_node_fs29.existsSync)(memory.transcriptPath)) return "archived";
  if (isPluginOff()) return "plugin-off";
  const hasGone = await hasCodexEnded(memory.host);
  if (hasGone && wasMidTurn(record2.policy)) {
    const last = lastTurnRecord(memory.transcriptPath);
    if (!last || last.type === "turn-start" && last.turnId === memory.tracker.turn?.id) return "cut-off";
  }
  const host = hasGone ? await findSuccessor(record2.id, memory.host) : memory.host;
  if (!host) return memory.host.terminal && !memory.watched ? "terminal-lost" : "app-closed";
  if (lockStampOf(record2.id) !== null) return "loaded";
  if (host.terminal) return "terminal-lost";
  return await desktopRuns({ ...memory, host }) ? "unloaded" : "app-closed";
}
function adopt(ids, sinceMs, hostOf) {
  const adoptOne = (id, transcriptPath) => {
    const { interactive, originator, cwd } = readSessionMeta(transcriptPath);
    if (!interactive) return false;
    const message2 = { transcriptPath, size: liveSize(transcriptPath), sinceMs, cwd, host: hostOf(originator) };
    post(codexTaskDir(id), { type: "cover", ...message2 });
    ensureWatcher(id);
    return true;
  };
  return [...findTranscripts(ids)].flatMap(([id, path]) => {
    try {
      return unlessMissing(() => adoptOne(id, path), false) ? [id] : [];
    } catch (error) {
      appendEvent(CODEX.dataDir(), { event: "error", job: "adopt", taskId: id, detail: errorText(error) });
      return [];
    }
  });
}
function needsAdopting(id, ours) {
  const record2 = readTaskRecord(codexTaskDir(id));
  const theirs = record2 && pendingWait(record2.policy) && codexMemoryOf(record2)?.host;
  if (!theirs) return false;
  const inApps = !theirs.terminal && !ours.terminal;
  const runs = theirs.exact && !hasEnded(theirs);
  const owner = liveOwner(codexTaskDir(id));
  if (!owner) return inApps && !runs;
  return owner.build === buildOf(watcherScript()) ? inApps && record2.hostAbsent === true : inApps || runs;
}
function watchOtherTasks(ownId, { host, transcriptPath }, sinceMs) {
  const build2 = buildOf(watcherScript());
  const loaded = loadedTaskIds().filter((id) => liveOwner(codexTaskDir(id))?.build !== build2);
  const waiting = unfinishedTaskIds(CODEX).filter((id) => needsAdopting(id, host));
  const ids = [.../* @__PURE__ */ new Set([...loaded, ...waiting])].filter((id) => id !== ownId);
  adopt(ids, sinceMs, (originator) => {
    const codex = { ...host, lockStamp: void 0 };
    const sameApp = /desktop/i.test(originator) || transcriptPath !== null && readSessionMeta(transcriptPath).originator === originator;
    return sameApp ? codex : { ...codex, exact: false, pipePath: null };
  });
}
async function watchOpenTasks() {
  const open2 = [];
  let codexRuns;
  for (const id of loadedTaskIds().filter((each) => !liveOwner(codexTaskDir(each)))) {
    const record2 = readTaskRecord(codexTaskDir(id));
    codexRuns ??= record2 ? void 0 : anyCodexRuns();
    if (record2 ? await presenceOf(record2) === "loaded" : await codexRuns) open2.push(id);
  }
  return adopt(open2, Date.now(), () => unknownHost(null));
}

// src/hosts/codex/host.ts
init_process();

// src/hosts/codex/quota.ts
init_fields();
init_limit();
init_state();
init_quota();
init_time();
init_files();
init_lock();
init_quota2();
init_settings2();
init_errors();
init_helper();
init_requests();
init_config();
init_delivery();
init_info();
init_memory();
init_peek();
var CHATGPT_URL = "https://chatgpt.com";
var OPENAI_API_URL = "https://api.openai.com";
var OWN_KEY_FIELDS = ["env_key", "experimental_bearer_token", "auth"];
var RESET_MATCH_TOLERANCE_MS = 1.1 * MINUTE_MS;
var originOf = (url) => URL.canParse(String(url)) ? new URL(String(url)).origin : null;
function setting(configs, name) {
  return configs.flatMap((config2) => [config2, fieldsOf(fieldsOf(config2.profiles)[String(config2.profile)])]).findLast((layer) => layer[name] !== void 0)?.[name];
}
function accountOf(providerId) {
  const configs = userConfigs();
  const id = providerId || String(setting(configs, "model_provider") ?? "openai");
  const defined = configs.map((config2) => fieldsOf(config2.model_providers)[id]).filter(Boolean);
  const builtIn = {
    requires_openai_auth: true,
    base_url: setting(configs, "openai_base_url") ?? process.env.OPENAI_BASE_URL
  };
  if (id !== "openai" && defined.length === 0) return "unknown";
  const provider = Object.assign(id === "openai" ? builtIn : {}, ...defined);
  if (provider.requires_openai_auth !== true || OWN_KEY_FIELDS.some((name) => provider[name])) return "other";
  const planUrls = [CHATGPT_URL, OPENAI_API_URL, setting(configs, "chatgpt_base_url")];
  const origin = originOf(provider.base_url || CHATGPT_URL);
  return origin && planUrls.map(originOf).includes(origin) ? "signed-in" : "unknown";
}
var resetsAtOneOf = (windows, timesMs) => windows.some(
  ({ resetsAtMs }) => timesMs.some((atMs) => resetsAtMs && atMs && Math.abs(resetsAtMs - atMs) < RESET_MATCH_TOLERANCE_MS)
);
function isOnAccount(task, windows) {
  const account = accountOf(task.provider);
  return account === "unknown" ? resetsAtOneOf(windows, task.resetsMs) : account === "signed-in";
}
var TURN_WAIT_MS = 25 * SECOND_MS;
var askerOf = (task) => ({
  task,
  provider: () => destinationOf(task.record, task.memory, task.settings).provider,
  resetsMs: () => task.memory.tracker.meters.flatMap((meter) => meter.windows.map(({ resetsAtMs }) => resetsAtMs)),
  binary: () => task.memory.host.binary
});
function spendsAccount() {
  const accounts = /* @__PURE__ */ new Map();
  const { settings } = loadSettings();
  const windows = readStoredQuota(CODEX)?.reading?.windows;
  return (record2) => {
    const memory = codexMemoryOf(record2);
    if (!memory) return true;
    const { provider } = destinationOf(record2, memory, settings);
    const account = accounts.get(provider) ?? accountOf(provider);
    accounts.set(provider, account);
    if (account !== "unknown" || !windows) return account !== "other";
    return memory.tracker.meters.some(
      (meter) => resetsAtOneOf(
        windows,
        meter.windows.map(({ resetsAtMs }) => resetsAtMs)
      )
    );
  };
}
var accountMeters = (records) => records.filter(spendsAccount()).flatMap((record2) => codexMemoryOf(record2)?.tracker.meters.filter(({ limitId }) => limitId === "codex") ?? []);
function isAboutTaskAccount({ task, provider, resetsMs }, { windows }) {
  const wait = activeLimitWait(task.state);
  if (wait?.sawBlocked) return true;
  if (wait?.reset.source === "message")
    return accountOf(provider()) !== "other" && resetsAtOneOf(windows, [wait.reset.atMs]);
  return isOnAccount({ provider: provider(), resetsMs: resetsMs() }, windows);
}
function toEvent(asker, read) {
  const reading = read && isAboutTaskAccount(asker, read) ? read : null;
  const reset = reading && reading.allowed !== true ? blockingReset(reading.windows, reading.atMs, "quota") : null;
  return { type: "quota", reading, reset };
}
async function askQuota(asker, notBeforeMs) {
  const { task } = asker;
  if (accountOf(asker.provider()) === "other") return toEvent(asker, null);
  const fail = (error) => {
    task.log({ event: "quota-unread", detail: errorText(error) });
    return null;
  };
  const reading = await withMutex(quotaPath(CODEX), TURN_WAIT_MS, async () => {
    const stored = readStoredQuota(CODEX);
    if (stored && stored.triedAtMs >= notBeforeMs && stored.triedAtMs <= task.clock.now()) {
      return stored.reading?.atMs === stored.triedAtMs ? stored.reading : null;
    }
    const fresh = await runHelper(asker.binary(), readRateLimits).catch(fail);
    storeQuota(CODEX, fresh);
    return fresh;
  }).catch(fail);
  return toEvent(asker, reading);
}
var readQuota = (task, notBeforeMs) => askQuota(askerOf(task), notBeforeMs);
function followQuota(asker) {
  const { task } = asker;
  let heardAtMs = activeLimitWait(task.state)?.quotaReadAtMs ?? 0;
  function shared(failedAtMs, nowMs) {
    const reading = readStoredQuota(CODEX)?.reading;
    const isNew = reading && reading.atMs > heardAtMs && reading.atMs >= failedAtMs && reading.atMs <= nowMs;
    if (!isNew) return null;
    heardAtMs = reading.atMs;
    return isAboutTaskAccount(asker, reading) ? toEvent(asker, reading) : null;
  }
  return async (nowMs) => {
    const wait = activeLimitWait(task.state);
    const dueAtMs = nextQuotaReadAtMs(task.state);
    if (!wait || dueAtMs === null) return null;
    const news = nowMs >= dueAtMs ? await askQuota(asker, Math.max(dueAtMs, nowMs - TURN_WAIT_MS)) : shared(wait.failedAtMs, nowMs);
    if (news) heardAtMs = news.reading?.atMs ?? nowMs;
    return news;
  };
}
var quotaNewsFor = (task) => followQuota(askerOf(task));
var newQuotaReader = (task, program, transcriptPath) => followQuota({
  task,
  provider: () => unlessMissing(() => readSessionMeta(transcriptPath).provider, ""),
  resetsMs: () => [activeLimitWait(task.state)?.reset.atMs ?? null],
  binary: () => program
});

// src/hosts/codex/host.ts
init_launch();
init_peek();
init_records();
init_turns2();
var INDEX_BYTES = 1024 * 1024;
var HEAD_BYTES = 256 * 1024;
var PromptSchema = object({
  payload: union([
    pipe(
      object({ message: string() }),
      transform(({ message: message2 }) => message2)
    ),
    pipe(
      object({ item: object({ content: array(object({ text: optional(string(), "") })) }) }),
      transform(({ item }) => item.content.map(({ text: text3 }) => text3).join(" "))
    )
  ])
});
function firstPrompt(record2) {
  const path = transcriptPathOf(record2);
  const lines = path ? unlessMissing(() => firstLines(path, HEAD_BYTES), []) : [];
  const line = lines.find((each) => parseRecord(each)?.type === "user-message");
  return findInLines(line ? [line] : [], "", PromptSchema)?.payload.split("## My request for Codex:").at(-1);
}
function readTitles(records) {
  const index = unlessMissing(() => [...linesFromEnd((0, import_node_path39.join)(codexHome(), "session_index.jsonl"), INDEX_BYTES)], []);
  const nameOf = (id) => findInLines(index, id, object({ id: literal(id), thread_name: string() }))?.thread_name;
  return new Map(records.map((record2) => [record2.id, nameOf(record2.id) || firstPrompt(record2) || ""]));
}
var TurnFolderSchema = object({ type: literal("turn_context"), payload: object({ cwd: string() }) });
var CODEX_HOST = {
  ...CODEX,
  titles: readTitles,
  activity: CODEX_ACTIVITY,
  openCommand: (record2) => codexMemoryOf(record2)?.host.terminal || resumeCommandOf(record2) !== void 0 ? inFolder(record2.cwd, `codex resume ${record2.id}`, process.platform === "win32") : void 0,
  reopening(record2) {
    const { host, launch } = fieldsOf(record2.adapter);
    if (!fieldsOf(host).terminal) return void 0;
    const { shared, terminal } = fieldsOf(launch);
    if (!shared || fieldsOf(terminal).needs === "unknown") return "reopen-unknown";
    return (0, import_node_fs31.existsSync)(record2.cwd) ? "possible" : "reopen-folder";
  },
  differingVariables({ adapter }, atLogin) {
    const { host, launch } = fieldsOf(adapter);
    if (!host || !launch?.variables) return [];
    return atLogin ? Object.keys(launch.variables) : hasEnded(host) ? variablesUnlike(launch) : [];
  },
  presence: (record2) => presenceOf(record2).catch(() => "unknown"),
  /** Undefined in the other plugins, which also answer chat commands but ship no watcher for Codex. */
  get watcher() {
    return canStartWatcher() ? { start: ensureWatcher, adoptOpenTasks: watchOpenTasks } : void 0;
  },
  // Import the checks on demand, so that watchers and runs, which all hold this object, do not load them.
  async diagnose(tasks, language) {
    const { diagnosePlugins: diagnosePlugins2, diagnoseRoutes: diagnoseRoutes2 } = await Promise.resolve().then(() => (init_doctor2(), doctor_exports));
    return (await Promise.all([diagnosePlugins2(tasks[0]?.record, language), diagnoseRoutes2(tasks, language)])).flat();
  },
  home: { variable: "CODEX_HOME", path: codexHome },
  outOfReach: warnOutsideWsl,
  usesRelay: () => !talksToOpenAi("openai", codexHome()),
  answersByNotification: isDesktopTask,
  quota: { readingsIn: accountMeters, covers: (record2) => spendsAccount()(record2) },
  guard: CODEX_GUARD,
  run: {
    transcriptOf: (taskId) => findTranscripts([taskId]).get(taskId),
    folderIn: (path) => findInLines(linesFromEnd(path), '"turn_context"', TurnFolderSchema)?.payload.cwd,
    newQuotaReader
  },
  transcript: CODEX_READER
};

// src/hosts/codex/mailbox.ts
var import_node_fs32 = require("node:fs");
init_dist();
init_files();
init_process();
var transcriptEntries = { transcriptPath: string(), size: number(), sinceMs: number(), cwd: string() };
var CodexMessageSchema = variant("type", [
  /** One of the task's own hooks ran. */
  object({
    type: literal("hook"),
    ...transcriptEntries,
    prompt: boolean(),
    parentPid: number(),
    pipePath: nullable(string())
  }),
  /** A prompt in another task, or a command, adopts this one. */
  object({ type: literal("cover"), ...transcriptEntries, host: CodexProcessSchema }),
  object({ type: literal("session-end"), sinceMs: number() }),
  /** A hook waits to hear whether its prompt may run. `likeOurs`: it is the message that we queued. */
  object({ type: literal("gate"), turnId: string(), hookPid: number(), likeOurs: boolean() }),
  /** Codex is about to ask for an approval. */
  object({ type: literal("approval"), turnId: string(), sinceMs: number() })
]);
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
var writeOutbox = (taskId, outbox) => writeJson(outboxPath(taskId), outbox);
var clearOutbox = (taskId) => removeFile(outboxPath(taskId));
var HeldSchema = object({
  version: literal(1),
  /** The message's text, which is all that a hook is told. */
  prompt: string(),
  /** The whole message as an app server takes it, where that is known. */
  input: optional(array(unknown()))
});
var keepPrompt = (taskId, turnId, prompt, input) => writeJson(heldPath(taskId, turnId), { version: 1, prompt, input });
var hasKeptPrompt = (taskId, turnId) => (0, import_node_fs32.existsSync)(heldPath(taskId, turnId));
var keptPrompt = (taskId, turnId) => readStored(heldPath(taskId, turnId), HeldSchema)?.prompt ?? null;
var keptInput = (taskId, turnId) => readStored(heldPath(taskId, turnId), HeldSchema)?.input ?? null;
var forgetAllPrompts = (taskId) => removeTree(heldDir(taskId));
var forgetPrompt = (taskId, turnId) => removeFile(heldPath(taskId, turnId));

// src/hosts/codex/session/session.ts
init_dist();
init_decide();
init_state();
init_time();

// node_modules/chokidar/index.js
var import_node_events5=require("node:events"),import_node_fs34=require("node:fs"),import_promises6=require("node:fs/pro\
mises"),sp6=__toESM(require("node:path"),1);

// node_modules/readdirp/index.js
var import_promises2=require("node:fs/promises"),import_node_path40=require("node:path"),import_node_stream2=require("no\
de:stream"),EntryTypes={FILE_TYPE:"files",DIR_TYPE:"directories",FILE_DIR_TYPE:"files_directories",EVERYTHING_TYPE:"all"},
defaultOptions={root:".",fileFilter:t=>!0,directoryFilter:t=>!0,type:EntryTypes.FILE_TYPE,lstat:!1,depth:2147483648,alwaysStat:!1,
highWaterMark:256};Object.freeze(defaultOptions);var RECURSIVE_ERROR_CODE="READDIRP_RECURSIVE_ERROR",NORMAL_FLOW_ERRORS=new Set(
["ENOENT","EPERM","EACCES","ELOOP",RECURSIVE_ERROR_CODE]),ALL_TYPES=[EntryTypes.DIR_TYPE,EntryTypes.EVERYTHING_TYPE,EntryTypes.
FILE_DIR_TYPE,EntryTypes.FILE_TYPE],DIR_TYPES=new Set([EntryTypes.DIR_TYPE,EntryTypes.EVERYTHING_TYPE,EntryTypes.FILE_DIR_TYPE]),
FILE_TYPES=new Set([EntryTypes.EVERYTHING_TYPE,EntryTypes.FILE_DIR_TYPE,EntryTypes.FILE_TYPE]),isNormalFlowError=t=>NORMAL_FLOW_ERRORS.
has(t.code),wantBigintFsStats=process.platform==="win32",emptyFn=t=>!0,normalizeFilter=t=>{if(t===void 0)return emptyFn;
if(typeof t=="function")return t;if(typeof t=="string"){const r=t.trim();return e=>e.basename===r}if(Array.isArray(t)){const r=t.
map(e=>e.trim());return e=>r.some(i=>e.basename===i)}return emptyFn},ReaddirpStream=class extends import_node_stream2.Readable{parents;reading;parent;_stat;_maxDepth;_wantsDir;_wantsFile;_wantsEverything;_root;_isDirent;_statsProp;_rdOptions;_fileFilter;_directoryFilter;_relStart;constructor(t={}){
super({objectMode:!0,autoDestroy:!0,highWaterMark:t.highWaterMark??defaultOptions.highWaterMark});const r={...defaultOptions,
...t},e=r.root??defaultOptions.root,i=r.type??defaultOptions.type;this._fileFilter=normalizeFilter(r.fileFilter),this._directoryFilter=
normalizeFilter(r.directoryFilter);const n=r.lstat?import_promises2.lstat:import_promises2.stat;wantBigintFsStats?this._stat=
h=>n(h,{bigint:!0}):this._stat=n,this._maxDepth=r.depth!=null&&Number.isSafeInteger(r.depth)?r.depth:defaultOptions.depth,
this._wantsDir=DIR_TYPES.has(i),this._wantsFile=FILE_TYPES.has(i),this._wantsEverything=i===EntryTypes.EVERYTHING_TYPE,this.
_root=(0,import_node_path40.resolve)(e),this._relStart=this._root.endsWith(import_node_path40.sep)?this._root.length:this.
_root.length+1,this._isDirent=!r.alwaysStat,this._statsProp=this._isDirent?"dirent":"stats",this._rdOptions={encoding:"u\
tf8",withFileTypes:this._isDirent};const s={path:this._root,depth:1};s.pending=this._exploreDir(this._root,1),this.parents=
[s],this.reading=!1,this.parent=void 0}async _read(t){if(!this.reading){this.reading=!0;try{for(;!this.destroyed&&t>0;){
const r=this.parent,e=r&&r.files;if(e&&e.length>0){const{path:i,depth:n}=r,s=e.splice(0,t).map(a=>this._formatEntry(a,i)),
h=this._isDirent?s:await Promise.all(s);for(const a of h){if(!a)continue;if(this.destroyed)return;let o=this._getEntryType(
a);typeof o!="string"&&(o=await o),o==="directory"&&this._directoryFilter(a)?(n<=this._maxDepth&&this.parents.push({path:a.
fullPath,depth:n+1}),this._wantsDir&&(this.push(a),t--)):(o==="file"||this._includeAsFile(a))&&this._fileFilter(a)&&this.
_wantsFile&&(this.push(a),t--)}}else{const i=this.parents.pop();if(!i){this.push(null);break}const n=i.pending??this._exploreDir(
i.path,i.depth),s=this.parents[this.parents.length-1];if(s&&!s.pending&&(s.pending=this._exploreDir(s.path,s.depth)),this.
parent=await n,this.destroyed)return}}}catch(r){this.destroy(r)}finally{this.reading=!1}}}async _exploreDir(t,r){let e;try{
e=await(0,import_promises2.readdir)(t,this._rdOptions)}catch(i){this._onError(i)}return{files:e,depth:r,path:t}}_formatEntry(t,r){
const e=this._isDirent?t.name:t,i=(0,import_node_path40.join)(r,e),n={path:i.slice(this._relStart),fullPath:i,basename:e};
return this._isDirent?(n.dirent=t,n):this._stat(i).then(s=>(n.stats=s,n),s=>{this._onError(s)})}_onError(t){isNormalFlowError(
t)&&!this.destroyed?this.emit("warn",t):this.destroy(t)}_getEntryType(t){if(!t||!(this._statsProp in t))return"";const r=t[this.
_statsProp];return r.isFile()?"file":r.isDirectory()?"directory":r.isSymbolicLink()?this._getSymlinkEntryType(t):""}async _getSymlinkEntryType(t){
const r=t.fullPath;try{const e=await(0,import_promises2.realpath)(r),i=await(0,import_promises2.lstat)(e);if(i.isFile())
return"file";if(i.isDirectory()){const n=e.length;if(r.startsWith(e)&&r[n]===import_node_path40.sep){const s=new Error(`\
Circular symlink detected: "${r}" points to "${e}"`);return s.code=RECURSIVE_ERROR_CODE,this._onError(s),""}return"direc\
tory"}}catch(e){this._onError(e)}return""}_includeAsFile(t){const r=t&&t[this._statsProp];return r&&this._wantsEverything&&
!r.isDirectory()}};function readdirp(t,r={}){let e=r.entryType||r.type;if(e==="both"&&(e=EntryTypes.FILE_DIR_TYPE),t){if(typeof t!=
"string")throw new TypeError("readdirp: root argument must be a string. Usage: readdirp(root, options)");if(e&&!ALL_TYPES.
includes(e))throw new Error(`readdirp: Invalid type passed. Use one of ${ALL_TYPES.join(", ")}`)}else throw new Error("r\
eaddirp: root argument is required. Usage: readdirp(root, options)");const i={...r,root:t};return e&&(i.type=e),new ReaddirpStream(
i)}

// node_modules/chokidar/backend.js
var import_node_fs33=require("node:fs"),import_promises3=require("node:fs/promises"),sp2=__toESM(require("node:path"),1);

// node_modules/chokidar/runtime.js
var import_node_os3=require("node:os"),sp=__toESM(require("node:path"),1),import_node_timers=require("node:timers"),platform=process.
platform,isWindows=platform==="win32",isMacos=platform==="darwin",isLinux=platform==="linux",isIBMi=(0,import_node_os3.type)()===
"OS400";function errorCode2(e){return e?.code}function classifyError2(e){const r=errorCode2(e);return r==="ENOENT"||r===
"ENOTDIR"?"missing":r==="EPERM"||r==="EACCES"?"permission":r==="ERR_FEATURE_UNAVAILABLE_ON_PLATFORM"?"recursive-unsuppor\
ted":"other"}function isMissingError(e){return classifyError2(e)==="missing"}function isPermissionError(e){return classifyError2(
e)==="permission"}function isRecursiveWatchUnsupported(e){return classifyError2(e)==="recursive-unsupported"}var systemScheduler=Object.
freeze({now:()=>Date.now(),setTimeout:(e,r)=>(0,import_node_timers.setTimeout)(e,r),clearTimeout:e=>{e&&(0,import_node_timers.
clearTimeout)(e)}}),EVENTS2={ALL:"all",READY:"ready",ADD:"add",CHANGE:"change",ADD_DIR:"addDir",UNLINK:"unlink",UNLINK_DIR:"\
unlinkDir",RAW:"raw",ERROR:"error"},BACK_SLASH_RE=/\\/g,DOUBLE_SLASH_RE=/\/\//g;function normalizePath(e){if(typeof e!="\
string")throw new TypeError("string expected");const r=e.replace(BACK_SLASH_RE,"/"),t=r.startsWith("//");let i=sp.normalize(
r).replace(BACK_SLASH_RE,"/").replace(DOUBLE_SLASH_RE,"/");return t&&!i.startsWith("//")&&(i=`/${i}`),i}function statIdentity(e){
if(typeof e.mtimeMs!="bigint")return e;const r=e,t=r.mtimeNs/1000000000n,i=r.mtimeNs%1000000000n,n=Number(t)*1e3+Number(
i)/1e6;return{size:Number(r.size),mtimeMs:n,ino:Number(r.ino)}}function logicalPathKey(e){const r=sp.resolve(e);return isWindows||
!r.includes("\\")?r.replace(BACK_SLASH_RE,"/"):normalizePath(r)}function isInsideRelativePath(e){return e!==".."&&!e.startsWith(
`..${sp.sep}`)&&!sp.isAbsolute(e)}function isSameOrInside(e,r){const t=sp.relative(e,r);return t===""||isInsideRelativePath(
t)}function isStrictlyInside(e,r){const t=sp.relative(e,r);return t!==""&&isInsideRelativePath(t)}function isMatcherObject(e){
return typeof e=="object"&&e!==null&&!(e instanceof RegExp)}function cloneOwnedMatcher(e){return e instanceof RegExp?new RegExp(
e.source,e.flags):isMatcherObject(e)?Object.freeze({...e}):e}function compileMatcher(e){return typeof e=="function"?e:typeof e==
"string"?r=>e===r:e instanceof RegExp?r=>(e.lastIndex=0,e.test(r)):isMatcherObject(e)?r=>e.path===r||!!(e.recursive&&isStrictlyInside(
e.path,r)):()=>!1}function compileMatchers(e){const r=e.map(compileMatcher);return(t,i)=>{if(r.length===0)return!1;const n=normalizePath(
t);return r.some(o=>o(n,i))}}function normalizeMatcher(e,r=process.cwd()){return typeof e=="string"?normalizePath(sp.isAbsolute(
e)?e:sp.join(r,e)):isMatcherObject(e)?{path:normalizePath(sp.isAbsolute(e.path)?e.path:sp.join(r,e.path)),recursive:e.recursive}:
e}var REPLACER_RE=/^\.[/\\]/,WatchHelper=class s{watchPath;followSymlinks;recursiveRoot;recursiveDisabled;observationTrigger;realpathAncestry;pathGeneration;context;constructor(r,t,i){
this.context=i,this.watchPath=r.replace(REPLACER_RE,""),this.followSymlinks=t,this.realpathAncestry=new Set,this.pathGeneration=
i.capturePathGeneration()}fork(r){const t=new s(r,this.followSymlinks,this.context);return t.recursiveRoot=this.recursiveRoot,
t.recursiveDisabled=this.recursiveDisabled,t.observationTrigger=this.observationTrigger,t.realpathAncestry=new Set(this.
realpathAncestry),t.pathGeneration=this.pathGeneration,t}withObservation(r){const t=Object.create(this);return t.observationTrigger=
r,t}filterPath(r){return r.stats?.isSymbolicLink()?this.filterDir(r):this.context.isntIgnored(sp.join(this.watchPath,r.path),
r.stats)}filterDir(r){return this.context.isntIgnored(sp.join(this.watchPath,r.path),r.stats)}};

// node_modules/chokidar/backend.js
var nextGeneration=0;function allocateSharedResourceGeneration(){return++nextGeneration}function attachSharedSubscriber(e,t){
return e.closed?!1:(e.subscribers.add(t),!0)}function detachSharedSubscriber(e,t){if(!(e.closed||!e.subscribers.delete(t)))
return e.subscribers.size>0?"remaining":"last"}function invalidateSharedResource(e){if(e.closed)return;e.closed=!0;const t=[
...e.subscribers];return e.subscribers.clear(),t}function reconfigureWatcherPersistence(e){[...e.subscribers].some(r=>r.
persistent)?e.watcher.ref():e.watcher.unref()}function invalidateWatcherResource(e,t){const r=invalidateSharedResource(e);
if(r)return t.get(e.resource)===e&&t.delete(e.resource),e.watcher.close(),r}function attachWatcherSubscriber(e,t){attachSharedSubscriber(
e,t),reconfigureWatcherPersistence(e)}function createWatcherSubscription(e,t,r){let i=!1;return{resource:e.resource,close:()=>{
if(i)return;i=!0;const s=detachSharedSubscriber(e,t);s==="remaining"?reconfigureWatcherPersistence(e):s==="last"&&r.get(
e.resource)===e&&invalidateWatcherResource(e,r)}}}function selectBackend(e){const t=e.backend==="native-recursive"||e.backend===
"auto"&&(isMacos||isWindows),r=e.backend==="polling"?"polling":t&&e.depth===void 0?"native-recursive-preferred":"native-\
per-directory";return Object.freeze({kind:r,polling:r==="polling",recursive:r==="native-recursive-preferred",perDirectory:r===
"native-per-directory"})}var EV=EVENTS2,POLL_DIRECTORY_RECHECK_DELAY=1e3;function backendNow(){return performance.now()}
function toNativeWatchPath(e){const t=sp2.normalize(e);if(!isWindows)return t;try{return import_node_fs33.realpathSync.native(
t)}catch{return t}}function projectNativeRelativePath(e,t){if(!isWindows||t===null||!sp2.isAbsolute(t))return t;const r=sp2.
normalize(sp2.toNamespacedPath(e)),i=sp2.normalize(sp2.toNamespacedPath(t)),s=sp2.relative(r,i);return isSameOrInside(r,
i)?s||null:t}var FsWatchInstances=new Map;function systemNativeWatchFactory(e,t,r){return(0,import_node_fs33.watch)(e,t,
r)}var nativeWatchFactory=systemNativeWatchFactory,RecursiveWatchInstances=new Map,recursiveWatchUnsupported=!1;function systemRecursiveWatchFactory(e,t,r){
return(0,import_node_fs33.watch)(e,t,r)}var recursiveWatchFactory=systemRecursiveWatchFactory;function failRecursiveResource(e,t){
const r=invalidateWatcherResource(e,RecursiveWatchInstances);r&&r.forEach(i=>i.failure(t))}function subscribeRecursiveNative(e,t,r,i){
if(recursiveWatchUnsupported)return{kind:"unsupported"};const s=sp2.resolve(e),o={...r,watchedPath:e,persistent:t};let n=RecursiveWatchInstances.
get(s);if(!n){let l,u;const a=toNativeWatchPath(e);try{l=recursiveWatchFactory(a,{persistent:t,recursive:!0},(d,b)=>{const f=u;
if(!f||f.closed||RecursiveWatchInstances.get(s)!==f)return;const p={kind:"native",resource:s,rawEvent:d,relativePath:projectNativeRelativePath(
a,b),sequence:++f.sequence,observedAt:backendNow()};f.subscribers.forEach(v=>{v.rawEmitter(d,b,{watchedPath:v.watchedPath}),
v.publish(p)})})}catch(d){return isRecursiveWatchUnsupported(d)?(recursiveWatchUnsupported=!0,{kind:"unsupported"}):{kind:"\
failed",error:d}}u=n={resource:s,generation:allocateSharedResourceGeneration(),subscribers:new Set,closed:!1,watcher:l,sequence:0},
RecursiveWatchInstances.set(s,n),l.on(EV.ERROR,d=>failRecursiveResource(n,d))}attachWatcherSubscriber(n,o);const c=createWatcherSubscription(
n,o,RecursiveWatchInstances);return i.aborted&&c.close(),{kind:"subscribed",subscription:c}}function createFsWatchInstance(e,t,r,i){
try{return nativeWatchFactory(e,{persistent:t.persistent},r)}catch(s){i(s);return}}function publishNativeTrigger(e,t,r,i,s=r){
if(e.closed||FsWatchInstances.get(e.resource)!==e)return;const o={kind:"native",resource:e.resource,rawEvent:t,relativePath:r,
sequence:++e.sequence,observedAt:backendNow()};e.subscribers.forEach(n=>{i&&n.rawEmitter(t,s,{watchedPath:n.watchedPath}),
n.publish(o)})}function broadcastNativeError(e,t){e.closed||FsWatchInstances.get(e.resource)!==e||e.subscribers.forEach(
r=>r.errHandler(t))}function closeFailedNativeResource(e,t){invalidateWatcherResource(e,FsWatchInstances)?.forEach(i=>i.
failure?.(t))}async function handleNativeError(e,t,r){if(isWindows&&r.code==="EPERM")try{await(await(0,import_promises3.
open)(e,"r")).close(),broadcastNativeError(t,r)}catch{publishNativeTrigger(t,"rename",null,!1)}else broadcastNativeError(
t,r);closeFailedNativeResource(t,r)}async function retireIfSelfRemoved(e,t){try{await(0,import_promises3.lstat)(sp2.join(
t,sp2.basename(t)));return}catch(r){if(!isMissingError(r))return}try{if(!(await(0,import_promises3.stat)(t)).isDirectory())
return}catch{return}e.closed||FsWatchInstances.get(e.resource)!==e||closeFailedNativeResource(e,new Error(`Watched direc\
tory was replaced: ${t}`))}function createNativeContainer(e,t,r,i,s){let o;const n=createFsWatchInstance(t,i,(c,l)=>{const u=projectNativeRelativePath(
t,l);publishNativeTrigger(o,c,u,!0,l),isLinux&&c==="rename"&&l===sp2.basename(t)&&retireIfSelfRemoved(o,t)},s.errHandler);
if(n)return o={resource:r,generation:allocateSharedResourceGeneration(),subscribers:new Set([s]),closed:!1,watcher:n,sequence:0},
FsWatchInstances.set(r,o),n.on(EV.ERROR,c=>{handleNativeError(e,o,c)}),o}function setFsWatchListener(e,t,r,i,s){const o=t,
n={...i,watchedPath:e,persistent:r.persistent??!0};let c=FsWatchInstances.get(o);if(c)attachWatcherSubscriber(c,n);else if(c=
createNativeContainer(e,toNativeWatchPath(e),o,r,n),!c)return;const l=createWatcherSubscription(c,n,FsWatchInstances);if(s.
aborted){l.close();return}return l}var MISSING_POLL_OBSERVATION=Object.freeze({missing:!0}),PollingInstances=new Map;function isMissingObservation(e){
return"missing"in e}function observationsDiffer(e,t){const r=isMissingObservation(e),i=isMissingObservation(t);if(r||i)return r!==
i;const s=!isWindows&&e.ino!==0&&t.ino!==0&&e.ino!==t.ino;return e.size!==t.size||e.mtimeMs!==t.mtimeMs||s}function setTimerPersistence(e){
e.timer&&(e.persistent?e.timer.ref():e.timer.unref())}function schedulePoll(e,t=e.interval){e.closed||e.subscribers.size===
0||(e.timer=e.scheduler.setTimeout(()=>{e.timer=void 0;const r=pollResource(e);e.currentPoll=r,r.then(()=>{e.currentPoll===
r&&(e.currentPoll=void 0)},()=>{e.currentPoll===r&&(e.currentPoll=void 0)})},t),setTimerPersistence(e))}async function pollResource(e){
if(e.closed||e.running||e.subscribers.size===0)return;e.running=!0;const t=e.scheduler.now();let r;try{r=await(0,import_promises3.
stat)(e.resource)}catch(i){isMissingError(i)?r=MISSING_POLL_OBSERVATION:e.subscribers.forEach(s=>s.errHandler(i))}if(!e.
closed&&r){const i=e.previous;e.previous=r;const s=e.scheduler.now(),o=i&&observationsDiffer(i,r),n=e.directoryReplayAt!==
void 0&&s>=e.directoryReplayAt;if(!isMissingObservation(r)&&r.isDirectory()?o?e.directoryReplayAt=s+POLL_DIRECTORY_RECHECK_DELAY:
n&&(e.directoryReplayAt=void 0):e.directoryReplayAt=void 0,i&&(o||n)){const c={kind:"poll",resource:e.resource,current:r,
previous:i,sequence:++e.sequence,observedAt:e.scheduler.now()};e.subscribers.forEach(l=>{l.rawEmitter(EV.CHANGE,e.resource,
{current:r,previous:i}),l.publish(c)})}}if(e.running=!1,!e.closed&&e.subscribers.size>0){const i=e.scheduler.now()-t;schedulePoll(
e,Math.max(0,e.interval-i))}}function reconfigurePollResource(e){if(e.closed||e.subscribers.size===0)return;const t=Math.
min(...[...e.subscribers].map(s=>s.interval)),r=[...e.subscribers].some(s=>s.persistent),i=e.interval!==t;e.interval=t,e.
persistent=r,e.timer&&i?(e.scheduler.clearTimeout(e.timer),e.timer=void 0,schedulePoll(e)):e.timer?setTimerPersistence(e):
e.running||schedulePoll(e)}function setPollingListener(e,t,r,i,s,o,n){const c=t,l={watchedPath:e,...r,...s};let u=PollingInstances.
get(c);u||(u=new Map,PollingInstances.set(c,u));let a=u.get(i);a?!a.previous&&o&&(a.previous=o):(a={resource:c,generation:allocateSharedResourceGeneration(),
scheduler:i,subscribers:new Set,interval:r.interval,persistent:r.persistent,previous:o,running:!1,closed:!1,sequence:0},
u.set(i,a)),a.subscribers.add(l),reconfigurePollResource(a);let d=!1,b;const f={resource:c,close:()=>b||(b=(async()=>{if(d)
return;if(d=!0,a.subscribers.delete(l),a.subscribers.size>0){reconfigurePollResource(a);return}if(a.closed)return;a.closed=
!0,a.timer&&a.scheduler.clearTimeout(a.timer),a.timer=void 0;const p=PollingInstances.get(c);p?.get(i)===a&&(p.delete(i),
p.size===0&&PollingInstances.delete(c)),a.currentPoll&&await Promise.allSettled([a.currentPoll])})(),b)};if(n.aborted){f.
close();return}return f}

// node_modules/chokidar/policy.js
var import_promises4=require("node:fs/promises"),sp4=__toESM(require("node:path"),1);

// node_modules/chokidar/tree.js
var sp3=__toESM(require("node:path"),1),LifecycleScope=class{state="OPEN";generation=0;abortController=new AbortController;tasks=new Set;closers=new Map;onTaskSettled;onTaskError;constructor(e,t){
this.onTaskSettled=e,this.onTaskError=t}isActive(e){return this.state==="OPEN"&&this.generation===e}track(e){const t=Promise.
resolve(e).finally(()=>{this.tasks.delete(t),this.onTaskSettled()});return this.tasks.add(t),t.catch(this.onTaskError),t}addCloser(e,t){
const s=this.closers.get(e);s?s.push(t):this.closers.set(e,[t])}takeClosers(e){const t=this.closers.get(e)??[];return this.
closers.delete(e),t}beginClose(){if(this.state!=="OPEN")return[];this.state="CLOSING",this.generation+=1,this.abortController.
abort();const e=[];return this.closers.forEach(t=>{t.forEach(s=>{try{e.push(Promise.resolve(s()))}catch(i){e.push(Promise.
reject(i))}})}),this.closers.clear(),e}async drain(){for(;this.tasks.size>0;)await Promise.allSettled([...this.tasks])}finishClose(){
this.state="CLOSED"}};function IGNORE_RECONCILIATION_ERROR(){}function resolveRecursiveCandidate(e,t){if(sp3.isAbsolute(
t))return;const s=sp3.resolve(e),i=sp3.resolve(s,t);if(isSameOrInside(s,i))return sp3.join(e,t)}var ReconciliationQueue=class{queues=new Map;pending=new Map;lifecycle;constructor(e){
this.lifecycle=e}enqueue(e,t,s=e){const i=logicalPathKey(e),r=s===!1?void 0:`${i}\0${logicalPathKey(s)}`,o=r?this.pending.
get(r):void 0;if(o)return o.work=t,o.replay=!0,o.promise;const a=this.lifecycle.generation,n={promise:Promise.resolve(),
work:t,replay:!1},c=(this.queues.get(i)??Promise.resolve()).catch(IGNORE_RECONCILIATION_ERROR).then(async()=>{do{const d=n.
work;if(n.replay=!1,!this.lifecycle.isActive(a))return;await d()}while(n.replay)}).finally(()=>{this.queues.get(i)===c&&
this.queues.delete(i),r&&this.pending.get(r)===n&&this.pending.delete(r)});this.queues.set(i,c);const h=this.lifecycle.track(
c);return n.promise=h,r&&this.pending.set(r,n),h}forgetPending(e){for(const t of this.pending.keys()){const[s,i]=t.split(
"\0",2);e(s,i)&&this.pending.delete(t)}}clear(){this.queues.clear(),this.pending.clear()}},CURRENT=".",PARENT="..",RECURSIVE_CREATE_BURST_WINDOW=25,
RECURSIVE_WRITE_BURST_WINDOW=10,INITIAL_OBSERVATION_FACT=Object.freeze({size:0,mtimeMs:0,ino:0,kind:"other",initialRecursive:!0});
function statKind(e){return e.isSymbolicLink()?"symlink":e.isDirectory()?"directory":e.isFile()?"file":"other"}function sameStatFact(e,t){
const s=statIdentity(t);return e?.size===s.size&&e.mtimeMs===s.mtimeMs&&e.ino===s.ino&&e.kind===statKind(t)}function withinWindow(e,t,s){
return e?.observedAt!==void 0&&t.observedAt>=e.observedAt&&t.observedAt-e.observedAt<=s}var DirEntry=class{path;items=new Set;constructor(e){
this.path=e}add(e){e!==CURRENT&&e!==PARENT&&e!==""&&this.items.add(e)}remove(e){return this.items.delete(e)&&this.items.
size===0}has(e){return this.items.has(e)}getChildren(){return[...this.items]}dispose(){this.items.clear(),this.path=""}},
TreeState=class{watched=new Map;observed=new Map;symlinkPaths=new Map;recursiveRoots=new Set;observesNative;constructor(e){
this.observesNative=e}getDirectory(e){const t=sp3.resolve(e),s=logicalPathKey(t);let i=this.watched.get(s);return i||(i=
new DirEntry(t),this.watched.set(s,i)),i}peekDirectory(e){return this.watched.get(logicalPathKey(sp3.resolve(e)))}recordObserved(e,t,s,i,r=!1,o=!1){
if(!this.observesNative()||!i&&!r&&!o)return;const{size:a,mtimeMs:n,ino:l}=statIdentity(t);this.observed.set(logicalPathKey(
e),{size:a,mtimeMs:n,ino:l,kind:statKind(t),transition:s,rawEvent:i?.rawEvent,relativePath:i?.relativePath,observedAt:i?.
observedAt,initialRecursive:r})}consumeInitialCreate(e,t,s,i){if(!(!this.observed.get(logicalPathKey(e))?.initialRecursive||
s.rawEvent!=="rename"))return this.recordObserved(e,t,"add",s),i?t.isDirectory()?EVENTS2.ADD_DIR:EVENTS2.ADD:!1}markInitialCreate(e){
const t=logicalPathKey(e),s=this.observed.get(t);s?s.initialRecursive=!0:this.observed.set(t,{...INITIAL_OBSERVATION_FACT})}clearInitialCreate(e){
const t=this.observed.get(logicalPathKey(e));t&&(t.initialRecursive=!1)}clearInitialCreates(e){const t=logicalPathKey(e);
for(const[s,i]of this.observed)isSameOrInside(t,s)&&i.initialRecursive&&(i.initialRecursive=!1)}replacedSinceObserved(e,t){
const s=this.observed.get(logicalPathKey(e)),{ino:i}=statIdentity(t);return s?.kind==="directory"&&t.isDirectory()&&s.ino!==
0&&i!==0&&s.ino!==i}changedSinceObserved(e,t){const s=this.observed.get(logicalPathKey(e));return s!==void 0&&s.kind===statKind(
t)&&!sameStatFact(s,t)}isDuplicateObservation(e,t,s){const i=this.observed.get(logicalPathKey(e)),r=sameStatFact(i,t),o=r&&
i?.transition==="add"&&i?.relativePath===s.relativePath&&i.rawEvent==="rename"&&s.rawEvent==="change"&&withinWindow(i,s,
RECURSIVE_CREATE_BURST_WINDOW),a=r&&t.isFile()&&!i?.initialRecursive&&(i?.transition==="add"||s.relativePath===null),n=r&&
i?.transition==="change"&&i.relativePath===s.relativePath&&withinWindow(i,s,RECURSIVE_WRITE_BURST_WINDOW)&&i.rawEvent===
s.rawEvent,l=a||o||n,c=n?void 0:a?i?.transition:"change";return this.recordObserved(e,t,c,s),l}dispose(){this.watched.forEach(
e=>e.dispose()),this.watched.clear(),this.observed.clear(),this.symlinkPaths.clear(),this.recursiveRoots.clear()}};

// node_modules/chokidar/policy.js
var EMPTY_FILE_HOLD=10;function isEmptyFile(t){return t!==void 0&&t.isFile()&&statIdentity(t).size===0}function sameChangeStats(t,e){
if(t===void 0||e===void 0)return!1;const i=statIdentity(t),r=statIdentity(e);return i.size===r.size&&i.mtimeMs===r.mtimeMs&&
i.ino===r.ino}var EventPolicy=class{pendingWrites=new Map;pendingUnlinks=new Map;pendingChanges=new Map;heldAdds=new Map;throttled=new Map;context;constructor(t){
this.context=t}presentPath(t){return isWindows&&(t=sp4.normalize(t)),this.context.options.cwd?sp4.relative(this.context.
options.cwd,t):t}dropHeldAdd(t){const e=this.heldAdds.get(t);e&&this.context.scheduler.clearTimeout(e.timer),this.heldAdds.
delete(t)}dropPendingChange(t){const e=this.pendingChanges.get(t);e?.held&&this.context.scheduler.clearTimeout(e.held.timer),
this.pendingChanges.delete(t)}setTimeout(t,e){const i=this.context.scheduler.setTimeout(t,e);return this.context.options.
persistent||i.unref(),i}async emit(t,e,i){if(this.context.isClosed())return;const{options:r,scheduler:o}=this.context,g=e,
s=logicalPathKey(e),u=this.context.lifecycle.generation,p=this.context.capturePathGeneration();e=this.presentPath(e);const h=[
e];i!=null&&h.push(i);const f=this.heldAdds.get(s);if(f){if(t===EVENTS2.CHANGE){f.path=g,i&&(f.stats=i),isEmptyFile(i)||
f.release();return}f.release()}(t===EVENTS2.UNLINK||t===EVENTS2.UNLINK_DIR)&&(this.dropPendingChange(s),this.throttled.get(
EVENTS2.CHANGE)?.get(s)?.clear(!1));const d=r.awaitWriteFinish,E=d?this.pendingWrites.get(s):void 0;if(E){E.lastChange=o.
now();return}if(r.atomic){if(t===EVENTS2.UNLINK){const n=this.pendingUnlinks.get(s);n&&o.clearTimeout(n.timer);const c=[
t,...h],a=this.setTimeout(()=>{const m=this.pendingUnlinks.get(s);if(!m||m.timer!==a||(this.pendingUnlinks.delete(s),this.
context.isClosed()))return;const[x,...A]=m.event;this.context.publish(x,A)},typeof r.atomic=="number"?r.atomic:100);this.
pendingUnlinks.set(s,{event:c,timer:a});return}const l=this.pendingUnlinks.get(s);t===EVENTS2.ADD&&l&&(t=EVENTS2.CHANGE,
o.clearTimeout(l.timer),this.pendingUnlinks.delete(s))}if(d&&(t===EVENTS2.ADD||t===EVENTS2.CHANGE)&&this.context.isReady()){
const l=(n,c)=>{this.context.isClosed()||(n?(t=EVENTS2.ERROR,h[0]=n,this.context.publish(t,h)):c&&(h.length>1?h[1]=c:h.push(
c),this.context.publish(t,h)))};this.awaitWriteFinish(e,d.stabilityThreshold,t,l,s);return}if(t===EVENTS2.ADD&&isEmptyFile(
i)&&this.context.isReady()){const l={path:g,stats:i,release:()=>{if(this.context.scheduler.clearTimeout(l.timer),this.heldAdds.
get(s)!==l||(this.heldAdds.delete(s),this.context.isClosed()||!this.context.lifecycle.isActive(u)||!this.context.isPathGenerationActive(
s,p)))return;const n=[this.presentPath(l.path)];l.stats&&n.push(l.stats),this.context.publish(EVENTS2.ADD,n)}};l.timer=this.
setTimeout(l.release,EMPTY_FILE_HOLD),this.heldAdds.set(s,l);return}if(t===EVENTS2.CHANGE){if(!this.throttle(EVENTS2.CHANGE,
g,50,c=>{const a=this.pendingChanges.get(s);this.dropPendingChange(s),c>0&&a?.replay&&this.context.lifecycle.isActive(u)&&
this.context.isPathGenerationActive(s,p)&&this.emit(EVENTS2.CHANGE,a.path,a.stats)})){const c=this.pendingChanges.get(s);
c&&!sameChangeStats(c.stats,i)&&(c.path=g,c.stats=i,c.replay=!0,c.held&&!isEmptyFile(i)&&c.held.release());return}const n={
path:g,stats:i,replay:!1};if(this.pendingChanges.set(s,n),isEmptyFile(i)){const c=()=>{if(n.held&&this.context.scheduler.
clearTimeout(n.held.timer),n.held=void 0,this.pendingChanges.get(s)!==n||this.context.isClosed()||!this.context.lifecycle.
isActive(u)||!this.context.isPathGenerationActive(s,p))return;n.replay=!1;const a=[this.presentPath(n.path)];n.stats&&a.
push(n.stats),this.context.publish(EVENTS2.CHANGE,a)};n.held={timer:this.setTimeout(c,EMPTY_FILE_HOLD),release:c};return}}
if(r.alwaysStat&&i===void 0&&(t===EVENTS2.ADD||t===EVENTS2.ADD_DIR||t===EVENTS2.CHANGE)){const l=r.cwd?sp4.join(r.cwd,e):
e;try{i=await(0,import_promises4.stat)(l)}catch(n){this.context.handleError(n)}if(!i||!this.context.lifecycle.isActive(u)||
!this.context.isPathGenerationActive(s,p))return;h.push(i)}this.context.publish(t,h)}throttle(t,e,i,r){let o=this.throttled.
get(t);o||(o=new Map,this.throttled.set(t,o));const g=t==="readdir"?e:logicalPathKey(e),s=o.get(g);if(s)return s.count+=
1,!1;let u;const p=(f=!0)=>{const d=o.get(g),E=d?.count??0;return o.delete(g),this.context.scheduler.clearTimeout(u),d&&
this.context.scheduler.clearTimeout(d.timeoutObject),f&&r&&r(E),E};u=this.setTimeout(p,i);const h={timeoutObject:u,clear:p,
count:0};return o.set(g,h),h}awaitWriteFinish(t,e,i,r,o){const g=this.context.options.awaitWriteFinish;if(typeof g!="obj\
ect")return;const s=g.pollInterval;let u,p=t;this.context.options.cwd&&!sp4.isAbsolute(t)&&(p=sp4.join(this.context.options.
cwd,t));const h=o??logicalPathKey(p);if(this.pendingWrites.has(h))return;const f=this.context.lifecycle.generation,d={lastChange:this.
context.scheduler.now(),cancelWait:()=>(this.pendingWrites.get(h)===d&&this.pendingWrites.delete(h),this.context.scheduler.
clearTimeout(u),i)},E=()=>this.context.lifecycle.isActive(f)&&this.pendingWrites.get(h)===d,l=n=>{const c=(async()=>{let a;
try{a=await(0,import_promises4.stat)(p)}catch(x){if(!E())return;isMissingError(x)?(this.context.remove(sp4.dirname(p),sp4.
basename(p)),this.pendingWrites.get(h)===d&&d.cancelWait()):(this.pendingWrites.delete(h),r(x));return}if(!E())return;const m=this.
context.scheduler.now();n&&a.size!==n.size&&(d.lastChange=m),m-d.lastChange>=e?(this.pendingWrites.delete(h),r(void 0,a)):
u=this.setTimeout(()=>l(a),s)})();this.context.lifecycle.track(c)};this.pendingWrites.set(h,d),u=this.setTimeout(l,s)}cancelPath(t){
const e=logicalPathKey(t),i=this.pendingUnlinks.get(e);i&&(this.context.scheduler.clearTimeout(i.timer),this.pendingUnlinks.
delete(e)),this.pendingWrites.get(e)?.cancelWait(),this.dropPendingChange(e),this.dropHeldAdd(e),["watch","add","remove",
"change"].forEach(o=>{this.throttled.get(o)?.get(e)?.clear(!1)});const r=this.throttled.get("readdir");r?.get(e)?.clear(
!1),r?.get(`${logicalPathKey(sp4.dirname(e))}\0${sp4.basename(e)}`)?.clear(!1)}cancelWhere(t){[...new Set([...this.pendingUnlinks.
keys(),...this.pendingWrites.keys(),...this.pendingChanges.keys(),...this.heldAdds.keys()])].filter(t).forEach(i=>this.cancelPath(
i)),this.throttled.forEach((i,r)=>{[...i.keys()].filter(o=>t(r==="readdir"?o.split("\0",1)[0]:o)).forEach(o=>i.get(o)?.clear(
!1))})}close(){this.pendingWrites.forEach(t=>t.cancelWait()),this.pendingUnlinks.forEach(({timer:t})=>this.context.scheduler.
clearTimeout(t)),this.pendingUnlinks.clear(),this.pendingChanges.forEach(({held:t})=>this.context.scheduler.clearTimeout(
t?.timer)),this.pendingChanges.clear(),this.heldAdds.forEach(({timer:t})=>this.context.scheduler.clearTimeout(t)),this.heldAdds.
clear(),this.throttled.forEach(t=>{t.forEach(e=>e.clear(!1))}),this.throttled.clear()}};

// node_modules/chokidar/reconcile.js
var import_promises5=require("node:fs/promises"),sp5=__toESM(require("node:path"),1),EV2=EVENTS2,RECURSIVE_TRIGGER_BUFFER_LIMIT=1024,
MAX_NATIVE_RESUBSCRIBES=3,FALLBACK_SUBSCRIBE_CONCURRENCY=16,EXACT_CANDIDATE=Object.freeze({});function recoveryTrigger(e){
return{kind:"native",resource:e,rawEvent:EV2.CHANGE,relativePath:null,sequence:Number.MAX_SAFE_INTEGER,observedAt:backendNow()}}
function sameMappedFileSnapshot(e,n){return e===!1||n===!1?e===n:e.size===n.size&&e.mtimeMs===n.mtimeMs&&e.ctimeMs===n.ctimeMs&&
e.ino===n.ino&&e.mode===n.mode}var ReplayBuffer=class{entries=[];overflow;limit;constructor(e){this.limit=e}get overflowed(){
return this.overflow!==void 0}push(e){this.entries.length<this.limit&&!this.overflowed?this.entries.push(e):this.overflow=
e}clear(){this.entries.length=0,this.overflow=void 0}};function consumeDirectoryStream(e,n){const i=[];return e.on("data",
o=>{let s;try{s=n(o)}catch(a){s=Promise.reject(a)}s&&i.push(Promise.resolve(s))}),new Promise(o=>{e.once("end",()=>o({complete:!0})),
e.once("close",()=>o({complete:!1})),e.once(EV2.ERROR,s=>o({complete:!1,error:s}))}).then(async({complete:o,error:s})=>{
const t=(await Promise.allSettled(i)).filter(u=>u.status==="rejected").map(u=>u.reason);return{complete:o&&t.length===0,
error:s,failures:t}})}var binaryExtensions=new Set("3dm 3ds 3g2 3gp 7z a aac adp afdesign afphoto afpub ai aif aiff alz \
ape apk appimage ar arj asf au avi bak baml bh bin bk bmp btif bz2 bzip2 cab caf cgm class cmx cpio cr2 cur dat dcm deb \
dex djvu dll dmg dng doc docm docx dot dotm dra ds_store dsk dts dtshd dvb dwg dxf ecelp4800 ecelp7470 ecelp9600 egg eol\
 eot epub exe f4v fbs fh fla flac flatpak fli flv fpx fst fvt g3 gh gif graffle gz gzip h261 h263 h264 icns ico ief img \
ipa iso jar jpeg jpg jpgv jpm jxr key ktx lha lib lvp lz lzh lzma lzo m3u m4a m4v mar mdi mht mid midi mj2 mka mkv mmr m\
ng mobi mov movie mp3 mp4 mp4a mpeg mpg mpga mxu nef npx numbers nupkg o odp ods odt oga ogg ogv otf ott pages pbm pcx p\
db pdf pea pgm pic png pnm pot potm potx ppa ppam ppm pps ppsm ppsx ppt pptm pptx psd pya pyc pyo pyv qt rar ras raw res\
ources rgb rip rlc rmf rmvb rpm rtf rz s3m s7z scpt sgi shar snap sil sketch slk smv snk so stl suo sub swf tar tbz tbz2\
 tga tgz thmx tif tiff tlz ttc ttf txz udf uvh uvi uvm uvp uvs uvu viv vob war wav wax wbmp wdp weba webm webp whl wim w\
m wma wmv wmx woff woff2 wrm wvx xbm xif xla xlam xls xlsb xlsm xlsx xlt xltm xltx xm xmind xpi xpm xwd xz z zip zipx".split(
" "));function isBinaryPath(e){return binaryExtensions.has(sp5.extname(e).slice(1).toLowerCase())}var ObservationEngine=class{fsw;reportError;constructor(e){
this.fsw=e,this.reportError=n=>e.handleError(n)}subscribePath(e,n,i,o=!1,s=e){const a=this.fsw.options,t=sp5.basename(e),
u=sp5.resolve(e),v={persistent:a.persistent},r=this.fsw.lifecycle.generation;let c=!0;const l=(y,b,k)=>{if(!(!c||!this.fsw.
lifecycle.isActive(r)))return n(y,b,k)},h=y=>{this.reconcileBackendTrigger(e,o,y,b=>l(b,y.kind==="poll"&&!isMissingObservation(
y.current)?y.current:void 0,y),()=>c&&this.fsw.lifecycle.isActive(r),!0,s)};let p,w=0;const g=()=>setFsWatchListener(e,u,
v,{publish:y=>{w=0,h(y)},errHandler:this.reportError,rawEmitter:(...y)=>this.fsw.emitRaw(...y),failure:()=>{!c||!this.fsw.
lifecycle.isActive(r)||(p=w++<MAX_NATIVE_RESUBSCRIBES?g():void 0,h(recoveryTrigger(u)))}},this.fsw.lifecycle.abortController.
signal);if(a.backendCapabilities.polling){const b=a.pollingInterval!==a.pollingBinaryInterval&&isBinaryPath(t)?a.pollingBinaryInterval:
a.pollingInterval;p=setPollingListener(e,u,{interval:b,persistent:a.persistent},this.fsw.scheduler,{publish:h,errHandler:this.
reportError,rawEmitter:(...k)=>this.fsw.emitRaw(...k)},i,this.fsw.lifecycle.abortController.signal)}else p=g();if(p)return()=>{
if(c)return c=!1,p?.close()}}subscribeMappedFile(e,n,i,o,s=isMacos){if(this.fsw.options.backendCapabilities.polling)return;
const a=sp5.dirname(n),t=logicalPathKey(n),u=sp5.dirname(e),v=this.fsw.lifecycle.generation;let r=!0,c=s,l=!1,h,p,w;const g=()=>r&&
this.fsw.lifecycle.isActive(v)&&this.isHelperActive(i,e),y=d=>{if(d===null)return!0;const E=sp5.isAbsolute(d)?d:sp5.resolve(
a,d),D=logicalPathKey(E);return isWindows?D.toLowerCase()===t.toLowerCase():D===t},b=()=>{c&&(c=!1,w&&w.close())},k=(d,E)=>{
if(E.kind!=="native"||!y(E.relativePath)||!g())return;const D=d==="directory"&&l;d==="directory"?(l=!1,b()):p&&(l=!0,b()),
this.reconcileBackendTrigger(a,!0,E,async()=>{if(D&&h!==void 0){const C=await this.mappedFileSnapshot(n);if(C!==void 0&&
sameMappedFileSnapshot(h,C))return}await this.reconcileNativeTrigger(u,i,E,e,o-1,EXACT_CANDIDATE),d==="exact"&&(h=await this.
mappedFileSnapshot(n))},g,!1,e)};let f=0;const P=d=>({publish:E=>{d==="directory"&&(f=0),k(d,E)},errHandler:this.reportError,
rawEmitter:(E,D)=>{(d==="directory"||c)&&y(D)&&g()&&this.fsw.emitRaw(E,D,{watchedPath:e})},failure:()=>{if(d==="exact"){
w=void 0,c=!1;return}p=void 0,g()&&(f++<MAX_NATIVE_RESUBSCRIBES&&(p=m(d)),k(d,recoveryTrigger(sp5.resolve(a))))}}),m=d=>{
const E=d==="directory"?a:n;return setFsWatchListener(E,sp5.resolve(E),{persistent:this.fsw.options.persistent},P(d),this.
fsw.lifecycle.abortController.signal)};if(p=m("directory"),w=s?m("exact"):void 0,w||(c=!1),!(!p&&!w))return async()=>{if(!r)
return;r=!1;const d=[p,w].filter(E=>E!==void 0);await Promise.allSettled(d.map(E=>E.close()))}}async mappedFileSnapshot(e){
try{return await(0,import_promises5.lstat)(e)}catch(n){if(isMissingError(n))return!1;this.reportError(n);return}}watchSymlinkDeletion(e,n=!1){
if(!isMacos&&!n||this.fsw.options.backendCapabilities.polling)return;const i=this.fsw,o=i.lifecycle.generation,s=sp5.dirname(
e),a=sp5.basename(e);let t=!0,u;const v=()=>{u=i.scheduler.setTimeout(()=>{u=void 0,(async()=>{try{await(0,import_promises5.
lstat)(e)}catch(r){if(!t||!i.lifecycle.isActive(o))return;if(isMissingError(r)){t=!1,i.removePath(s,a);return}this.reportError(
r)}t&&i.lifecycle.isActive(o)&&v()})()},i.options.pollingInterval),i.options.persistent||u.unref()};return v(),()=>{t&&(t=
!1,i.scheduler.clearTimeout(u),u=void 0)}}reconcileBackendTrigger(e,n,i,o,s=()=>!0,a=!0,t=e){let u=e;if(n&&i.kind==="nat\
ive"&&i.relativePath!==null){const c=resolveRecursiveCandidate(e,i.relativePath);if(!c)return this.reportError(new Error(
`Watcher reported a path outside its root: ${i.relativePath}`)),Promise.resolve();u=c}if(!s()||this.fsw.isUnwatched(u))return Promise.
resolve();const v=logicalPathKey(t),r=logicalPathKey(u);return this.fsw.reconciliation.enqueue(v,async()=>{!s()||this.fsw.
isUnwatched(r)||await o(u)},a?r:!1)}handleFile(e,n,i,o=!0,s,a=!1,t=!1){if(this.fsw.closed)return;const u=sp5.dirname(e),
v=sp5.basename(e),r=this.fsw.tree.getDirectory(u);let c=n;if(r.has(v))return;const l=this.fsw.capturePathGeneration(),h=()=>this.
fsw.isPathGenerationActive(e,l),p=async(y,b)=>{if(!b||b.mtimeMs===0)try{const k=c.isSymbolicLink()&&!this.fsw.options.followSymlinks?
await(0,import_promises5.lstat)(e):await(0,import_promises5.stat)(e);if(!h())return;const f=k.atimeMs,P=k.mtimeMs;(!f||f<=
P||P!==c.mtimeMs)&&this.fsw.emitEvent(EV2.CHANGE,e,k),this.fsw.tree.recordObserved(e,k,"change"),c=k}catch(k){if(!h())return;
isMissingError(k)?this.fsw.removePath(u,v):this.reportError(k)}else if(r.has(v)){const k=b.atimeMs,f=b.mtimeMs;(!k||k<=f||
f!==c.mtimeMs)&&this.fsw.emitEvent(EV2.CHANGE,e,b),this.fsw.tree.recordObserved(e,b,"change"),c=b}},g=o&&this.fsw.options.
backendCapabilities.polling?this.subscribePath(e,p,n):void 0;return r.add(v),this.fsw.tree.recordObserved(e,n,"add",s,a,
t),!(i&&this.fsw.options.ignoreInitial)&&!this.fsw.isIgnored(e,n)&&this.fsw.emitEvent(EV2.ADD,e,n),g}async handleSymlink(e,n,i,o,s,a){
if(this.fsw.closed||a&&!this.isHelperActive(a,i))return;const t=logicalPathKey(e.fullPath),u=this.fsw.tree.getDirectory(
n);if(!this.fsw.options.followSymlinks){let v;try{v=await(0,import_promises5.readlink)(i)}catch(r){return isMissingError(
r)||this.reportError(r),!0}return this.fsw.closed||a&&!this.isHelperActive(a,i)||(u.has(o)?this.fsw.tree.symlinkPaths.get(
t)!==v&&(this.fsw.tree.symlinkPaths.set(t,v),this.fsw.emitEvent(EV2.CHANGE,i,e.stats)):(u.add(o),this.fsw.tree.symlinkPaths.
set(t,v),this.fsw.tree.recordObserved(i,e.stats,"add",a?.observationTrigger,s&&!!a?.recursiveRoot),s&&this.fsw.options.ignoreInitial||
this.fsw.emitEvent(EV2.ADD,i,e.stats))),!0}if(this.fsw.tree.symlinkPaths.has(t))return!0;this.fsw.tree.symlinkPaths.set(
t,!0)}readDirectory(e,n,i,o,s,a){if(!this.isHelperActive(i,e))return;e=sp5.join(e,"");const t=logicalPathKey(e),u=this.fsw.
tree.getDirectory(i.watchPath),v=new Set,r=this.fsw.createScanStream(e,{fileFilter:l=>i.filterPath(l),directoryFilter:l=>i.
filterDir(l)});return r?consumeDirectoryStream(r,l=>{if(!this.isHelperActive(i,e))return;const h=l.stats;if(!h)return;const p=l.
path;let w=sp5.join(e,p);if(!this.isHelperActive(i,w))return;v.add(p);const g=p===o||!o&&!u.has(p);if(o===void 0&&!h.isSymbolicLink()&&
!h.isDirectory()){if(!g)return;w=sp5.join(s,sp5.relative(s,w));const y=this.handleFile(w,h,n,!i.recursiveRoot,i.observationTrigger,
n&&!!i.recursiveRoot);y&&this.fsw.addPathCloser(w,y);return}return(async()=>{h.isSymbolicLink()&&await this.handleSymlink(
l,e,w,p,n,i)||this.isHelperActive(i,w)&&g&&(w=sp5.join(s,sp5.relative(s,w)),await this.addPathOnce(w,n,i,a+1))})()}).then(
async({complete:l,error:h,failures:p})=>{if(p.forEach(this.reportError),h)if(isMissingError(h)&&this.isHelperActive(i,e)){
const w=o?sp5.join(e,o):e;let g=!1,y=!1;try{const b=o?await(0,import_promises5.lstat)(w):await(0,import_promises5.stat)(
w);y=!o&&!b.isDirectory()}catch(b){isMissingError(b)?g=!0:this.reportError(b)}o?g&&u.has(o)&&this.fsw.removePath(e,o):(g||
y)&&this.fsw.tree.watched.has(t)&&(this.fsw.removePath(sp5.dirname(e),sp5.basename(e),!0),y&&await this.addPathOnce(e,!1,
i,a))}else this.reportError(h);!l||!this.isHelperActive(i,e)||await Promise.all(u.getChildren().filter(w=>!v.has(w)).map(
w=>this.removeIfMissing(i,e,w,u)))}):void 0}async removeIfMissing(e,n,i,o){const s=sp5.join(n,i);if(this.isHelperActive(
e,s)){try{await(0,import_promises5.lstat)(s);return}catch(a){if(!isMissingError(a))return}this.isHelperActive(e,s)&&o.has(
i)&&this.fsw.removePath(n,i)}}scanRecursiveTree(e,n,i,o,s){if(!this.isHelperActive(i,e))return;const a=this.fsw,t=a.options.
depth,u=t===void 0?void 0:t-o,v=a.createScanStream(e,{fileFilter:r=>i.filterPath(r),directoryFilter:r=>!r.stats?.isSymbolicLink()&&
i.filterDir(r),depth:u});if(v)return consumeDirectoryStream(v,r=>{if(!this.isHelperActive(i,e))return;const c=r.stats;if(!c)
return;const l=sp5.join(e,r.path);if(!this.isHelperActive(i,l))return;const h=sp5.dirname(l),p=sp5.basename(l);if(s&&(s.
seen.add(logicalPathKey(l)),c.isDirectory()&&s.directories.push(l)),c.isSymbolicLink())return(async()=>{if(await this.handleSymlink(
r,h,l,p,n,i)||!this.isHelperActive(i,l))return;const y=o+r.path.split(/[/\\]/).length;await this.addPathOnce(l,n,i,y)})();
const w=a.tree.getDirectory(h);if(w.has(p)){s&&c.isFile()&&a.tree.changedSinceObserved(l,c)&&(a.tree.recordObserved(l,c,
"change",void 0,!1,!0),a.emitEvent(EV2.CHANGE,l,c));return}w.add(p);const g=c.isDirectory();g&&a.tree.getDirectory(l),a.
tree.recordObserved(l,c,"add",i.observationTrigger,n),n&&a.options.ignoreInitial||a.emitEvent(g?EV2.ADD_DIR:EV2.ADD,l,c)}).
then(r=>{r.error&&this.reportError(r.error),r.failures.forEach(this.reportError),s&&(s.complete=r.complete)})}async rescanRecursiveTree(e,n,i){
const o={seen:new Set,directories:[e],complete:!1};if(await this.scanRecursiveTree(e,!1,n,i,o),!o.complete||!this.isHelperActive(
n,e))return;const s=[];for(const a of o.directories)for(const t of this.fsw.tree.peekDirectory(a)?.getChildren()??[]){const u=sp5.
join(a,t);o.seen.has(logicalPathKey(u))||s.push(u)}s.sort((a,t)=>a.length-t.length);for(const a of s){const t=this.fsw.tree.
peekDirectory(sp5.dirname(a));t?.has(sp5.basename(a))&&await this.removeIfMissing(n,sp5.dirname(a),sp5.basename(a),t)}}isHelperActive(e,n=e.
watchPath){return this.fsw.isPathGenerationActive(n,e.pathGeneration)}candidateDepth(e,n){const i=sp5.relative(e,n);return i?
i.split(sp5.sep).length:0}candidateIgnored(e,n,i){const o=sp5.relative(e,n);let s=e;if(this.fsw.isIgnored(s))return!0;if(o){
const a=o.split(sp5.sep);for(let t=0;t<a.length-1;t++)if(s=sp5.join(s,a[t]),this.fsw.isIgnored(s))return!0}return this.fsw.
isIgnored(n,i)}async highestMissingPath(e,n){let i=n,o=sp5.dirname(n);for(;;){try{return await(0,import_promises5.lstat)(
o),i}catch(a){if(!isMissingError(a))return this.reportError(a),i}if(i=o,o===e)return i;const s=sp5.dirname(o);if(s===o)return i;
o=s}}async reconcileNativeTrigger(e,n,i,o,s=0,a){const t=this.fsw;if(!this.isHelperActive(n,e))return;let u;const v=()=>u??=
n.withObservation(i),r=o??(i.relativePath===null?e:resolveRecursiveCandidate(e,i.relativePath));if(!r){this.reportError(
new Error(`Native watcher reported a path outside its root: ${i.relativePath}`));return}const c=s+this.candidateDepth(e,
r),l=t.options.depth;if(l!==void 0&&c>l+1||this.candidateIgnored(e,r))return;let h;try{h=await(0,import_promises5.lstat)(
r)}catch(b){if(!isMissingError(b)){if(this.reportError(b),a)return;const m=r===e?e:sp5.dirname(r),d=Math.max(0,s+this.candidateDepth(
e,m));await this.readDirectory(m,!1,v().fork(m),void 0,m,d);return}if(t.closed)return;const k=r===e?e:await this.highestMissingPath(
e,r);if(t.closed)return;if(k===e){t.removePath(sp5.dirname(e),sp5.basename(e),!0),a?.onRootMissing?.();return}const f=sp5.
dirname(k),P=sp5.basename(k);t.tree.getDirectory(f).has(P)?t.removePath(f,P):a||await this.readDirectory(f,!1,v().fork(f),
void 0,f,Math.max(0,s+this.candidateDepth(e,f)));return}if(!this.isHelperActive(n,r)||this.candidateIgnored(e,r,h))return;
if(!h.isDirectory()&&!(h.isSymbolicLink()&&t.options.followSymlinks)){const b=t.tree.consumeInitialCreate(r,h,i,t.options.
ignoreInitial);if(b!==void 0){b&&t.emitEvent(b,r,h);return}}if(r===e){if(!h.isDirectory())return;n.recursiveRoot===e?await this.
rescanRecursiveTree(e,v(),s):await this.readDirectory(e,!1,v(),void 0,e,s);return}const p=sp5.dirname(r),w=sp5.basename(
r),g=t.tree.getDirectory(p),y=g.has(w);if(h.isSymbolicLink()){if(!t.options.followSymlinks){let d=!0;try{d=await(0,import_promises5.
readlink)(r)}catch{}y||g.add(w),t.tree.symlinkPaths.set(logicalPathKey(r),d),(!y||!t.tree.isDuplicateObservation(r,h,i))&&
t.emitEvent(y?EV2.CHANGE:EV2.ADD,r,h),y||t.tree.recordObserved(r,h,"add",i);return}const b=logicalPathKey(r),k=t.tree.symlinkPaths.
get(b);let f;try{f=await(0,import_promises5.realpath)(r)}catch(d){if(!isMissingError(d)){this.reportError(d);return}}if(y&&
(typeof k!="string"||f===void 0||logicalPathKey(k)!==logicalPathKey(f))){const d=t.tree.observed.get(b)?.kind;if(t.removePath(
p,w,d==="directory"),!f||!this.isHelperActive(n,r))return;const E=v().fork(r);E.recursiveRoot=void 0,await this.addPathOnce(
r,!1,E,c);return}const m=t.tree.consumeInitialCreate(r,h,i,t.options.ignoreInitial);if(m!==void 0){if(m){t.closePath(r,!0);
const d=v().fork(r);d.recursiveRoot=void 0,await this.addPathOnce(r,!1,d,c)}return}if(y)t.emitEvent(EV2.CHANGE,r,h);else{
const d=v().fork(r);d.recursiveRoot=void 0,await this.addPathOnce(r,!1,d,c)}return}if(h.isDirectory()){const b=v().fork(
r),k=t.tree.consumeInitialCreate(r,h,i,t.options.ignoreInitial);if(k!==void 0){k&&(t.closePath(r,!0),await this.addPathOnce(
r,!1,b,c));return}y?t.tree.replacedSinceObserved(r,h)?(t.removePath(p,w,!0),await this.addPathOnce(r,!1,b,c)):(l===void 0||
c<=l)&&await this.readDirectory(r,!1,b,void 0,r,c):await this.addPathOnce(r,!1,b,c);return}y?t.tree.isDuplicateObservation(
r,h,i)||t.emitEvent(EV2.CHANGE,r,h):await this.addPathOnce(r,!1,v(),c)}watchRootParent(e,n){if(!this.fsw.options.backendCapabilities.
perDirectory||!isWindows)return;const i=sp5.dirname(e);if(sp5.resolve(i)===sp5.resolve(e))return;const o=sp5.normalize(sp5.
toNamespacedPath(sp5.resolve(i))).toLowerCase(),s=sp5.basename(e).toLowerCase(),a=this.fsw.lifecycle.generation;let t=!0;
const u=l=>{if(l===null)return!0;const h=sp5.isAbsolute(l)?sp5.resolve(l):sp5.resolve(i,l);return sp5.normalize(sp5.toNamespacedPath(
sp5.dirname(h))).toLowerCase()===o&&sp5.basename(h).toLowerCase()===s},v=()=>t&&this.fsw.lifecycle.isActive(a)&&this.isHelperActive(
n,e),r=l=>{l.kind!=="native"||!u(l.relativePath)||!v()||this.reconcileBackendTrigger(e,!1,l,async()=>{let h;try{h=await(0,import_promises5.
lstat)(e)}catch(p){isMissingError(p)?this.fsw.removePath(i,sp5.basename(e),!0):this.reportError(p);return}if(v()){if(!h.
isDirectory()){this.fsw.removePath(i,sp5.basename(e),!0),await this.addPathOnce(e,!1,n,0);return}await this.readDirectory(
e,!1,n,void 0,e,0)}},v)},c=setFsWatchListener(i,sp5.resolve(i),{persistent:this.fsw.options.persistent},{publish:r,errHandler:this.
reportError,rawEmitter:(l,h,p)=>{u(h)&&this.fsw.emitRaw(l,h,p)}},this.fsw.lifecycle.abortController.signal);if(c)return()=>{
if(t)return t=!1,c.close()}}async watchRecursiveDirectory(e,n,i,o){const s=this.fsw,a=s.lifecycle.generation,t=logicalPathKey(
e),u=new ReplayBuffer(RECURSIVE_TRIGGER_BUFFER_LIMIT),v=[];let r="scanning",c,l=!1,h,p;const w=(m=e)=>s.lifecycle.isActive(
a)&&s.isPathGenerationActive(m,o.pathGeneration),g=(m=e)=>r!=="recovering"&&r!=="closed"&&w(m),y=async m=>{if(!w())return;
o.recursiveRoot=void 0,o.recursiveDisabled=!0;let d;try{d=await(0,import_promises5.lstat)(e)}catch(D){isMissingError(D)?
s.removePath(sp5.dirname(e),sp5.basename(e),!0):this.reportError(D),this.reportError(m);return}const E=await this.handleDirectory(
e,d,!1,i,void 0,o);if(!w()){E&&await E();return}E&&v.push(E),await this.subscribeTrackedDirectories(e,o,i),this.reportError(
m)},b=m=>{if(!g())return;const d=r!=="live";r="recovering",s.tree.recursiveRoots.delete(t),c=m,l=!0,d||(h=s.reconciliation.
enqueue(e,()=>y(m),!1))},k=m=>{if(!g())return;if(r!=="live"){u.push(m);return}const d=m.relativePath===null?e:resolveRecursiveCandidate(
e,m.relativePath)??e;this.reconcileBackendTrigger(e,!0,m,()=>g()?this.reconcileNativeTrigger(e,o,m):void 0,()=>g(d))},f=subscribeRecursiveNative(
e,s.options.persistent,{publish:k,failure:b,rawEmitter:(...m)=>s.emitRaw(...m)},s.lifecycle.abortController.signal);if(f.
kind==="unsupported")return!1;if(f.kind==="failed")throw f.error;p=f.subscription,s.tree.recursiveRoots.add(t),o.recursiveRoot=
e;const P=async()=>{r!=="closed"&&(r="closed",s.tree.recursiveRoots.delete(t),u.clear(),await p?.close(),h&&await Promise.
allSettled([h]),await Promise.allSettled(v.map(m=>m())))};try{if(await this.scanRecursiveTree(e,n,o,i),!l){r="replaying";
let m=0;for(;g();){if(u.overflowed){u.clear(),m=0;const E={kind:"native",resource:p.resource,rawEvent:EV2.CHANGE,relativePath:null,
sequence:Number.MAX_SAFE_INTEGER,observedAt:backendNow()};await this.reconcileBackendTrigger(e,!0,E,()=>this.reconcileNativeTrigger(
e,o,E),()=>g(),!1);continue}if(m>=u.entries.length)break;const d=u.entries[m++];if(d.rawEvent==="rename"&&d.relativePath!==
null){const E=resolveRecursiveCandidate(e,d.relativePath);E&&E!==e&&s.tree.getDirectory(sp5.dirname(E)).has(sp5.basename(
E))&&s.tree.markInitialCreate(E)}await this.reconcileBackendTrigger(e,!0,d,()=>this.reconcileNativeTrigger(e,o,d),()=>g(),
!1)}r!=="recovering"&&(r="live")}l&&(u.clear(),await y(c)),u.clear(),s.tree.clearInitialCreates(e)}catch(m){throw await P(),
m}if(!w()){await P();return}return P}async subscribeTrackedDirectories(e,n,i){const o=this.fsw,s=sp5.resolve(e),a=c=>{const l=logicalPathKey(
c);return this.isHelperActive(n,c)&&!o.lifecycle.closers.has(l)&&!o.tree.symlinkPaths.has(l)&&(o.tree.peekDirectory(sp5.
dirname(c))?.has(sp5.basename(c))??!1)},t=[...o.tree.watched.values()].filter(c=>isStrictlyInside(s,c.path)).map(c=>sp5.
join(e,sp5.relative(s,c.path))).filter(a).sort((c,l)=>c.length-l.length);let u=0;const v=async()=>{for(;u<t.length;){const c=t[u++];
a(c)&&await this.addPathOnce(c,!1,n,i+this.candidateDepth(e,c))}},r=Math.min(FALLBACK_SUBSCRIBE_CONCURRENCY,t.length);await Promise.
all(Array.from({length:r},v))}async handleDirectory(e,n,i,o,s,a){if(!this.isHelperActive(a,e))return;if(s)this.fsw.tree.
getDirectory(e);else{const v=this.fsw.tree.getDirectory(sp5.dirname(e)),r=v.has(sp5.basename(e));!(i&&this.fsw.options.ignoreInitial)&&
!r&&this.fsw.emitEvent(EV2.ADD_DIR,e,n),v.add(sp5.basename(e)),this.fsw.tree.getDirectory(e),this.fsw.tree.recordObserved(
e,n,r?void 0:"add",a.observationTrigger,i&&!!a.recursiveRoot,!0)}let t;const u=this.fsw.options.depth;if(u==null||o<=u){
if(this.fsw.options.backendCapabilities.recursive&&o===0&&!s&&!a.recursiveRoot&&!a.recursiveDisabled){const f=await this.
watchRecursiveDirectory(e,i,o,a);if(f!==!1)return f}if(a.recursiveRoot){s||await this.scanRecursiveTree(e,i,a,o);return}
const v=new ReplayBuffer(RECURSIVE_TRIGGER_BUFFER_LIMIT),r=new Set;let c=!s,l=!0,h=isMacos&&!s;const p=s?sp5.join(e,s):void 0,
w=()=>{p&&l&&this.isHelperActive(a,p)&&this.fsw.rewatchMissingPath(p)},g=f=>{if(s){this.fsw.tree.getDirectory(f).has(s)&&
this.fsw.removePath(f,s),w();return}this.fsw.removePath(sp5.dirname(f),sp5.basename(f),!0)},y=async(f,P,m)=>{if(!(!l||!this.
isHelperActive(a,f))){if(this.fsw.options.backendCapabilities.polling&&!P){g(f);return}if(m.kind==="native"){let d;try{const E=await(0,import_promises5.
lstat)(f);d=E.isSymbolicLink()&&this.fsw.options.followSymlinks?await(0,import_promises5.stat)(f):E}catch(E){isMissingError(
E)?g(f):this.reportError(E);return}if(!d.isDirectory()){g(f),s||await this.addPathOnce(f,!1,a,o);return}}await this.readDirectory(
f,!1,a,s,e,o)}},b=(f,P,m)=>{if(!(!l||!this.isHelperActive(a,f))){if(c){v.push({path:f,stats:P,trigger:m});return}return m.
kind==="native"&&!s?h?(h=!1,(async()=>{await this.reconcileNativeTrigger(e,a,m,f,o),await y(e,void 0,m)})()):this.reconcileNativeTrigger(
e,a,m,f,o):m.kind==="native"&&s&&(f===e||(isWindows?sp5.basename(f).toLowerCase()===s.toLowerCase():sp5.basename(f)===s))?
this.reconcileNativeTrigger(e,a,m,p,o,{onRootMissing:w}):y(e,P,m)}},k=o===0&&!s?this.watchRootParent(e,a):void 0;if(t=this.
subscribePath(e,b,n.isDirectory()?n:void 0,!0,s?sp5.join(e,s):e),s&&p&&t){const f=recoveryTrigger(sp5.resolve(e));await this.
fsw.reconciliation.enqueue(p,async()=>{this.fsw.tree.getDirectory(e).has(s)||await b(p,void 0,f)},p)}if(!s){await this.readDirectory(
e,i,a,s,e,o);let f=0;for(;!this.fsw.closed;){if(v.overflow){const m=v.overflow;v.clear(),f=0,await y(e,m.stats,m.trigger);
continue}if(f>=v.entries.length)break;const P=v.entries[f++];P.trigger.kind==="native"&&P.trigger.rawEvent==="rename"&&P.
path!==e&&this.fsw.tree.getDirectory(sp5.dirname(P.path)).has(sp5.basename(P.path))&&(this.fsw.tree.markInitialCreate(P.
path),r.add(P.path)),await this.reconcileBackendTrigger(e,!0,P.trigger,()=>P.trigger.kind==="native"&&!s?this.reconcileNativeTrigger(
e,a,P.trigger,P.path,o):y(e,P.stats,P.trigger),()=>l&&this.isHelperActive(a,P.path),!1)}v.clear(),r.forEach(P=>this.fsw.
tree.clearInitialCreate(P)),c=!1}if(!this.isHelperActive(a,e)){l=!1,t&&await t(),k&&await k();return}if(t||k){const f=[t,
k].filter(P=>P!==void 0);t=async()=>{l&&(l=!1,v.clear(),await Promise.allSettled(f.map(P=>P())))}}}return t}async addRoot(e,n,i,o){
let s=e,a=o;const t=this.fsw.lifecycle.generation;for(;this.fsw.lifecycle.isActive(t);){if(await this.addPathOnce(s,n,void 0,
0,a,i)==="complete")return;const v=sp5.dirname(s);if(v===s)return;a=sp5.basename(s),s=v}}async addPathOnce(e,n,i,o,s,a){
if(this.fsw.isIgnored(e)||this.fsw.closed)return"complete";const t=i?i.fork(e):this.fsw.createHelper(e);if(!i&&a!==void 0&&
(t.pathGeneration=a),!this.isHelperActive(t))return"complete";try{const u=await(0,import_promises5.lstat)(t.watchPath);if(!this.
isHelperActive(t)||this.fsw.isIgnored(t.watchPath,u))return"complete";const v=this.fsw.options.followSymlinks,r=u.isSymbolicLink(),
c=r&&v?await(0,import_promises5.stat)(t.watchPath):u,l=r&&v?await(0,import_promises5.realpath)(e):void 0;let h;if(c.isDirectory()){
const p=logicalPathKey(e),w=v?await(0,import_promises5.realpath)(e):e,g=l??e,y=logicalPathKey(w);if(!this.isHelperActive(
t))return"complete";if(r&&t.realpathAncestry.has(y))return this.fsw.tree.getDirectory(sp5.dirname(t.watchPath)).add(sp5.
basename(t.watchPath)),this.fsw.tree.getDirectory(t.watchPath),this.fsw.tree.symlinkPaths.set(p,g),this.fsw.tree.recordObserved(
t.watchPath,c,"add",t.observationTrigger,n&&!!t.recursiveRoot),n&&this.fsw.options.ignoreInitial||this.fsw.emitEvent(EV2.
ADD_DIR,t.watchPath,c),"complete";if(t.realpathAncestry.add(y),t.recursiveRoot&&r&&(t.recursiveRoot=void 0),r&&(t.recursiveDisabled=
!0),h=await this.handleDirectory(t.watchPath,c,n,o,s,t),!this.isHelperActive(t))return h&&await h(),"complete";if(s&&!h)
return"watch-parent";r&&this.fsw.tree.symlinkPaths.set(p,g)}else if(r&&!v){const p=await(0,import_promises5.readlink)(e),
w=!this.fsw.options.backendCapabilities.polling&&!t.recursiveRoot&&!i,g=this.handleFile(t.watchPath,c,n,!t.recursiveRoot,
t.observationTrigger,n&&!!t.recursiveRoot,w);if(t.recursiveRoot)return this.fsw.tree.symlinkPaths.set(logicalPathKey(e),
p),"complete";const y=sp5.dirname(t.watchPath),b=await(0,import_promises5.stat)(y),k=this.fsw.createHelper(y);k.pathGeneration=
t.pathGeneration;const f=await this.handleDirectory(y,b,n,o,sp5.basename(t.watchPath),k),P=this.watchSymlinkDeletion(t.watchPath);
if(!this.isHelperActive(t))return g&&await g(),f&&await f(),P&&P(),"complete";h=async()=>{await Promise.allSettled([g,f,
P].filter(m=>m!==void 0).map(m=>m()))},this.fsw.tree.symlinkPaths.set(logicalPathKey(e),p)}else{l&&this.fsw.tree.symlinkPaths.
set(logicalPathKey(e),l);const p=!this.fsw.options.backendCapabilities.polling&&!t.recursiveRoot&&!i,w=this.handleFile(t.
watchPath,c,n,!t.recursiveRoot,t.observationTrigger,n&&!!t.recursiveRoot,p),g=l??(p?t.watchPath:void 0),y=g?this.subscribeMappedFile(
t.watchPath,g,t,o,isMacos&&c.isFile()):void 0;let b;if(p&&l){const f=sp5.dirname(t.watchPath),P=await(0,import_promises5.
stat)(f),m=this.fsw.createHelper(f);m.pathGeneration=t.pathGeneration,b=await this.handleDirectory(f,P,n,o,sp5.basename(
t.watchPath),m)}const k=[w,y,b].filter(f=>f!==void 0);h=k.length===0?void 0:async()=>{await Promise.allSettled(k.map(f=>f()))}}
return this.isHelperActive(t)?(h&&this.fsw.addPathCloser(s?sp5.join(e,s):e,h),"complete"):(h&&await h(),"complete")}catch(u){
return this.isHelperActive(t)?(this.fsw.handleError(u),"watch-parent"):"complete"}}};

// node_modules/chokidar/index.js
var DOT_RE=/\..*\.(sw[px])$|~$|\.subl.*\.tmp/,WATCH_BACKENDS=new Set(["auto","native","native-recursive","polling"]),DEF_AWF=Object.
freeze({stabilityThreshold:2e3,pollInterval:100});function*ancestorKeys(e){let t=sp6.resolve(e);for(let i=sp6.dirname(t);i!==
t;i=sp6.dirname(i))yield logicalPathKey(i),t=i}function arrify(e){return Array.isArray(e)?e:[e]}function unifyPaths(e){const t=arrify(
e).flat();if(!t.every(i=>typeof i=="string"))throw new TypeError(`Non-string provided as watch path: ${t}`);return t.map(
normalizePath)}function getAbsolutePath(e,t){return sp6.isAbsolute(e)?e:sp6.join(t,e)}function validatePositiveFinite(e,t){
if(!Number.isFinite(t)||t<=0)throw new TypeError(`${e} must be a finite number greater than zero`)}function validateNonNegativeFinite(e,t){
if(!Number.isFinite(t)||t<0)throw new TypeError(`${e} must be a finite non-negative number`)}function validateOptions(e){
if(validatePositiveFinite("pollingInterval",e.pollingInterval),validatePositiveFinite("pollingBinaryInterval",e.pollingBinaryInterval),
typeof e.atomic=="number")validateNonNegativeFinite("atomic",e.atomic);else if(typeof e.atomic!="boolean")throw new TypeError(
"atomic must be a boolean or finite non-negative number");if(e.depth!==void 0&&(!Number.isSafeInteger(e.depth)||e.depth<
0))throw new TypeError("depth must be a non-negative safe integer");e.awaitWriteFinish&&(validatePositiveFinite("awaitWr\
iteFinish.pollInterval",e.awaitWriteFinish.pollInterval),validateNonNegativeFinite("awaitWriteFinish.stabilityThreshold",
e.awaitWriteFinish.stabilityThreshold))}var FSWatcher=class extends import_node_events5.EventEmitter{options;lifecycle;tree;reconciliation;events;scheduler;handler;readyEmitted;streams;get closed(){
return this.lifecycle!==void 0&&this.lifecycle.state!=="OPEN"}#e;#i;#d;#a;#l;#h;#s;#n;#r;#t;#o;#c;constructor(e={},t=systemScheduler){
if(super(),e.backend!==void 0&&!WATCH_BACKENDS.has(e.backend))throw new TypeError("backend must be auto, native, native-\
recursive, or polling");this.#e=new Set,this.streams=new Set,this.#i=new Map,this.#d=0,this.#a=new Map,this.#s=new Map,this.#n=
new Set,this.#r=new Map,this.readyEmitted=!1,this.#o=!1,this.#c=!1,this.scheduler=t;const i=e.awaitWriteFinish,s={...e,persistent:e.
persistent??!0,ignoreInitial:e.ignoreInitial??!1,ignorePermissionErrors:e.ignorePermissionErrors??!1,pollingInterval:e.pollingInterval??
e.interval??100,pollingBinaryInterval:e.pollingBinaryInterval??e.binaryInterval??300,interval:100,binaryInterval:300,followSymlinks:e.
followSymlinks??!0,backend:e.backend??"auto",usePolling:e.usePolling??!1,depth:e.depth===Number.POSITIVE_INFINITY?void 0:
e.depth,backendStrategy:"native-per-directory",backendCapabilities:void 0,atomic:e.atomic??!0,ignored:Object.freeze(e.ignored?
arrify(e.ignored).map(cloneOwnedMatcher):[]),awaitWriteFinish:i===!0?DEF_AWF:typeof i=="object"?Object.freeze({...DEF_AWF,
...i}):!1};(e.usePolling===!0||isIBMi)&&(s.backend="polling");const r=process.env.CHOKIDAR_USEPOLLING;if(r!==void 0){const a=r.
toLowerCase();(a==="false"||a==="0"?!1:a==="true"||a==="1"?!0:!!a)?s.backend="polling":s.backend==="polling"&&(s.backend=
"auto")}const n=process.env.CHOKIDAR_INTERVAL;n!==void 0&&(s.pollingInterval=Number(n)),s.interval=s.pollingInterval,s.binaryInterval=
s.pollingBinaryInterval,s.usePolling=s.backend==="polling",s.backendCapabilities=selectBackend(s),s.backendStrategy=s.backendCapabilities.
kind,e.atomic===void 0&&(s.atomic=!s.usePolling),validateOptions(s),this.options=s,this.lifecycle=new LifecycleScope(()=>{
this.#o&&this.queueReady()},a=>{this.closed||this.handleError(a instanceof Error?a:new Error(String(a)))}),this.tree=new TreeState(
()=>!this.options.backendCapabilities.polling),this.reconciliation=new ReconciliationQueue(this.lifecycle),this.events=new EventPolicy(
{options:this.options,scheduler:this.scheduler,lifecycle:this.lifecycle,isClosed:()=>this.closed,capturePathGeneration:()=>this.
capturePathGeneration(),isPathGenerationActive:(a,o)=>this.isPathGenerationActive(a,o),isReady:()=>this.readyEmitted,remove:(a,o)=>this.
removePath(a,o),handleError:a=>this.handleError(a),publish:(a,o)=>this.emitWithAll(a,o)}),this.handler=new ObservationEngine(
this),Object.freeze(s)}addIgnoredPath(e){if(e=this.ignoredMatcher(e),isMatcherObject(e)){for(const t of this.#e)if(isMatcherObject(
t)&&t.path===e.path&&t.recursive===e.recursive)return}this.#e.add(e),this.#t=void 0}removeIgnoredPath(e){if(e=this.ignoredMatcher(
e),this.#e.delete(e),typeof e=="string")for(const t of this.#e)isMatcherObject(t)&&t.path===e&&this.#e.delete(t);this.#t=
void 0}ignoredMatcher(e){return typeof e=="string"?logicalPathKey(e):isMatcherObject(e)?{path:logicalPathKey(e.path),recursive:e.
recursive}:e}capturePathGeneration(){return this.#d}invalidatePath(e){this.#a.set(logicalPathKey(e),++this.#d)}isPathGenerationActive(e,t){
if(this.lifecycle.state!=="OPEN")return!1;if(this.#a.size===0)return!0;const i=logicalPathKey(e);for(const[s,r]of this.#a)
if(!(r<=t)&&isSameOrInside(s,i))return!1;return!0}queueReady(){this.closed||this.readyEmitted||(this.#o=!0,!(this.lifecycle.
tasks.size>0||this.#c)&&(this.#c=!0,process.nextTick(()=>{this.#c=!1,!(this.closed||this.readyEmitted||this.lifecycle.tasks.
size>0)&&(this.#o=!1,this.readyEmitted=!0,this.emit(EVENTS2.READY))})))}add(e){if(this.closed)throw new Error("Cannot ad\
d paths after FSWatcher.close() has been called");const{cwd:t}=this.options;let i=unifyPaths(e);t&&(i=i.map(r=>getAbsolutePath(
r,t))),i.forEach(r=>{this.removeIgnoredPath(r),this.addRootAncestors(r)}),this.readyEmitted||(this.#o=!0);const s=Promise.
all(i.map(async r=>{const n=logicalPathKey(r);if(this.lifecycle.closers.has(n)||this.#i.has(n))return;const a=Symbol(n),
o=this.capturePathGeneration();this.#i.set(n,a);try{await this.handler.addRoot(r,!0,o)}finally{this.#i.get(n)===a&&this.#i.
delete(n)}}));return this.lifecycle.track(s),this.readyEmitted||this.queueReady(),this}unwatch(e){if(this.closed)return this;
let t=unifyPaths(e);const{cwd:i}=this.options;return i&&(t=t.map(s=>getAbsolutePath(s,i))),t.forEach(s=>{const r=logicalPathKey(
s),n=this.tree.watched.has(r);this.invalidatePath(r),this.removeRootAncestors(r),this.#i.delete(r),this.events.cancelPath(
r),this.closePath(r,n),this.addIgnoredPath(r),n&&this.addIgnoredPath({path:r,recursive:!0}),this.#t=void 0}),this}close(){
if(this.#l)return this.#l;const e=this.lifecycle.beginClose();return this.removeAllListeners(),this.events.close(),this.#i.
clear(),this.#n.clear(),this.#r.clear(),this.streams.forEach(t=>t.destroy()),this.#h=void 0,this.#t=void 0,this.readyEmitted=
!1,this.tree.dispose(),this.#a.clear(),this.streams.clear(),this.reconciliation.clear(),this.#s.clear(),this.#l=(async()=>{
const t=await Promise.allSettled(e);await this.lifecycle.drain(),this.lifecycle.finishClose();const i=t.find(s=>s.status===
"rejected");if(i)throw i.reason})(),this.#l}getWatched(){const e=Object.create(null);return this.tree.watched.forEach(t=>{
const i=t.path,r=(this.options.cwd?sp6.relative(this.options.cwd,i):i)||".";e[r]=t.getChildren().sort()}),e}emitRaw(...e){
this.closed||this.emit(EVENTS2.RAW,...e)}emitWithAll(e,t){this.emit(e,...t),e!==EVENTS2.ERROR&&this.emit(EVENTS2.ALL,e,...t)}async emitEvent(e,t,i){
this.closed||await this.events.emit(e,t,i)}handleError(e){if(this.closed)return;const t=e instanceof Error?e:new Error(String(
e));!isMissingError(t)&&(!this.options.ignorePermissionErrors||!isPermissionError(t))&&this.emit(EVENTS2.ERROR,t)}isIgnored(e,t){
if(this.options.atomic&&DOT_RE.test(e))return!0;if(!this.#h){const{cwd:i}=this.options,r=(this.options.ignored||[]).map(
l=>normalizeMatcher(l,i)),n=compileMatchers(r),a=r.filter(l=>typeof l=="string"||isMatcherObject(l)),o=compileMatchers(a);
this.#h=(l,c)=>{if(n(l,c))return!0;if(isWindows||a.length===0)return!1;const d=sp6.resolve(l);let h;if(c?.isDirectory())
h=this.realDirectory(d);else{const f=this.realDirectory(sp6.dirname(d));f!==void 0&&(h=sp6.join(f,sp6.basename(d)))}return h!==
void 0&&h!==d&&o(h,c)}}return this.#h(e,t)&&!this.isRootAncestor(e,t)?!0:this.#e.size===0?!1:(this.#t||(this.#t=compileMatchers(
[...this.#e])),this.#t(logicalPathKey(e),t))}isRootAncestor(e,t){return t?.isFile()?!1:this.#r.has(logicalPathKey(e))}addRootAncestors(e){
const t=logicalPathKey(e);if(!this.#n.has(t)){this.#n.add(t);for(const i of ancestorKeys(e))this.#r.set(i,(this.#r.get(i)??
0)+1)}}removeRootAncestors(e){if(this.#n.delete(logicalPathKey(e)))for(const t of ancestorKeys(e)){const i=(this.#r.get(
t)??1)-1;i>0?this.#r.set(t,i):this.#r.delete(t)}}realDirectory(e){const t=logicalPathKey(e);if(this.#s.has(t))return this.#s.
get(t);let i;try{i=import_node_fs34.realpathSync.native(e)}catch{}return this.#s.set(t,i),i}isUnwatched(e){return this.#e.
size===0?!1:(this.#t||(this.#t=compileMatchers([...this.#e])),this.#t(logicalPathKey(e)))}createHelper(e){return new WatchHelper(
e,this.options.followSymlinks,{capturePathGeneration:()=>this.capturePathGeneration(),isntIgnored:(t,i)=>!this.isIgnored(
t,i)})}removeTreeItem(e,t){const i=this.tree.peekDirectory(e);if(!i?.remove(t))return;const s=i.path,r=this.lifecycle.generation;
this.lifecycle.track((async()=>{try{await(0,import_promises6.readdir)(s)}catch(n){isMissingError(n)&&this.lifecycle.isActive(
r)&&this.removePath(sp6.dirname(s),sp6.basename(s))}})())}removePath(e,t,i){const s=sp6.join(e,t),r=logicalPathKey(s);i=
i??this.tree.watched.has(r);const n=this.tree.peekDirectory(s)?.getChildren()??[];for(const h of n)this.removePath(s,h);
const a=this.tree.peekDirectory(e)?.has(t)??!1,o=this.lifecycle.closers.has(r);this.removeTreeItem(e,t),this.tree.symlinkPaths.
has(r)&&this.tree.symlinkPaths.delete(r);const l=this.events.pendingWrites.get(r);let c=!1;this.options.awaitWriteFinish&&
l&&(c=l.cancelWait()===EVENTS2.ADD),this.tree.watched.delete(r),this.tree.observed.delete(r);const d=i?EVENTS2.UNLINK_DIR:
EVENTS2.UNLINK;a&&!c&&!this.isIgnored(s)&&this.emitEvent(d,s),this.closePath(s),(a||o)&&this.#n.has(r)&&this.rewatchMissingPath(
s)}rewatchMissingPath(e){this.closed||this.isUnwatched(e)||(this.closePath(e),this.lifecycle.track(this.handler.addRoot(
e,!1,this.capturePathGeneration())))}closePath(e,t=!1){const i=logicalPathKey(e),s=n=>n===i?!0:t?isStrictlyInside(i,n):!1;
if([...this.lifecycle.closers.keys()].filter(s).forEach(n=>this.closeFile(n)),this.#s.delete(i)||t){const n=i.endsWith("\
/")?i:`${i}/`;for(const a of this.#s.keys())a.startsWith(n)&&this.#s.delete(a)}if(t){for(const[n,a]of this.tree.watched)
s(n)&&(a.dispose(),this.tree.watched.delete(n));for(const n of this.tree.observed.keys())s(n)&&this.tree.observed.delete(
n);for(const n of this.tree.symlinkPaths.keys())s(n)&&this.tree.symlinkPaths.delete(n);this.events.cancelWhere(s),this.reconciliation.
forgetPending((n,a)=>s(n)||s(a));for(const n of this.#i.keys())s(n)&&this.#i.delete(n)}const r=sp6.dirname(i);this.removeTreeItem(
r,sp6.basename(i))}closeFile(e){const t=logicalPathKey(e),i=this.lifecycle.takeClosers(t);i.length!==0&&i.forEach(s=>{try{
const r=s();r instanceof Promise&&this.lifecycle.track(r)}catch(r){this.lifecycle.track(Promise.reject(r))}})}addPathCloser(e,t){
if(!t)return;if(this.closed||this.isUnwatched(e)){try{const s=t();s instanceof Promise&&this.lifecycle.track(s)}catch(s){
this.lifecycle.track(Promise.reject(s))}return}const i=logicalPathKey(e);this.lifecycle.addCloser(i,t)}createScanStream(e,t){
if(this.closed)return;const i={type:EVENTS2.ALL,alwaysStat:!0,lstat:!0,depth:0,...t},s=readdirp(e,i);this.streams.add(s);
const r=()=>this.streams.delete(s);return s.once("close",r),s.once("end",r),s.once(EVENTS2.ERROR,r),s}};function watch(e,t={}){
const i=new FSWatcher(t);return i.add(e),i}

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

// src/runtime/session.ts
var quotaChore = (readQuota2) => ({
  name: "quota",
  async *run(nowMs) {
    const event = await readQuota2(nowMs);
    if (event) yield { events: [event] };
  }
});

// src/hosts/codex/session/session.ts
init_files();
init_inbox();
init_quota2();
init_tasks();
init_lines();

// src/hosts/codex/approval-check.ts
var import_node_path41 = require("node:path");
init_dist();
init_time();
init_doctor();
init_tell();
init_files();
init_lock();
init_settings2();
init_errors();
init_helper();
init_requests();
init_config();
init_info();
init_peek();
var LOOK_EVERY_MS = 5 * SECOND_MS;
var AFTER_ERROR_MS = 5 * MINUTE_MS;
var KnownSchema = object({ version: literal(1), stamp: string(), approved: boolean() });
var knownPath = () => (0, import_node_path41.join)(CODEX.dataDir(), "approval.json");
function approvalStamp() {
  const cache2 = (0, import_node_path41.join)(codexHome(), "plugins", "cache");
  const copies = listDir(cache2).map((marketplace) => (0, import_node_path41.join)(cache2, marketplace, CODEX_PLUGIN));
  return [codexConfigPath(), ...copies].map(fileStamp).filter(Boolean).join(" ");
}
var ApprovalCheck = class {
  #log;
  #nextLookMs = 0;
  #stamp;
  constructor(log2) {
    this.#log = log2;
  }
  /** Asks Codex about the approval if `approvalStamp` has changed. It throttles itself and never rejects. */
  async poll(subject, nowMs = performance.now()) {
    if (nowMs < this.#nextLookMs) return;
    this.#nextLookMs = nowMs + AFTER_ERROR_MS;
    try {
      const stamp = approvalStamp();
      if (stamp !== this.#stamp) await withMutex(knownPath(), 0, () => this.#update(stamp, subject));
      this.#stamp = stamp;
    } catch (error) {
      if (errorCode(error) !== "ELOCKED") return this.#log({ event: "approval-unknown", detail: errorText(error) });
    }
    this.#nextLookMs = nowMs + LOOK_EVERY_MS;
  }
  async #update(stamp, { host, transcriptPath }) {
    const known = readStored(knownPath(), KnownSchema);
    if (known?.stamp === stamp) return;
    if (!known) return writeJson(knownPath(), { version: 1, stamp, approved: true });
    const hooks = hooksOf(CODEX_PLUGIN, await withHelper(host.binary, listHooks)).filter(({ enabled }) => enabled);
    const approved = hooks.length > 0 ? hooks.every(isApproved) : known.approved;
    writeJson(knownPath(), { version: 1, stamp, approved });
    if (approved === known.approved) return;
    this.#log({ event: approved ? "approval-regained" : "approval-lost" });
    if (approved) return;
    const { approvalLost, approve } = DOCTOR_WORDS[currentLanguage()];
    const message2 = approvalLost.message(approve[isDesktop(transcriptPath) ? "desktop" : "cli"]);
    const notification = { event: "approval-lost", title: approvalLost.title, message: message2, agent: CODEX.id };
    tell(notification, this.#log);
  }
};

// src/hosts/codex/session/session.ts
init_info();
init_memory();
init_process();

// src/hosts/codex/reopen/reopener.ts
var import_node_util = require("node:util");
init_dist();
init_context();
init_state();
init_lines();
init_variables();
init_control_socket();
init_process();

// src/hosts/codex/session/task-loader.ts
var import_node_events6 = require("node:events");
init_state();
init_time();
init_errors();
init_programs();
init_helper();
init_requests();
var OPENERS = {
  win32: ["rundll32.exe", "url.dll,FileProtocolHandler"],
  darwin: ["open", "-g"]
};
async function openWakeLink(taskId) {
  const opener = OPENERS[process.platform] ?? ["xdg-open"];
  const child = startProgram([...opener, `codex://threads/wake/${taskId}`], { stdio: "ignore" });
  child.unref();
  const [code] = await (0, import_node_events6.once)(child, "exit");
  if (code !== 0) throw new Error(`${opener[0]} ended with exit code ${code}`);
}
var LOAD_TIMEOUT_MS = 30 * SECOND_MS;
var LOAD_SETTLE_MS = 3 * SECOND_MS;
var keyOf = ({ turnId, forced }) => `${turnId}:${forced}`;
var TaskLoader = class {
  #task;
  #monitor;
  #wake;
  #link;
  /** The wait for which the queue was found empty. */
  #emptyFor = "";
  constructor(task, monitor, wake) {
    this.#task = task;
    this.#monitor = monitor;
    this.#wake = wake;
  }
  /** Whether a wait's continuation must go by the queue, with the link opened after it. */
  needsLink(wait) {
    return this.#emptyFor === keyOf(wait) && !this.#link && this.#monitor.mayBeUnloaded;
  }
  /** Gets an unloaded task ready for a due wait, or reports that nothing can load it. */
  async *load(wait, nowMs) {
    if (this.#link?.key === keyOf(wait))
      return nowMs >= (this.#link.loadedAtMs ?? nowMs) + LOAD_SETTLE_MS ? "ready" : "busy";
    if (this.#task.state.turn || !this.#monitor.mayBeUnloaded || this.needsLink(wait)) return "ready";
    const { id, memory } = this.#task;
    if (!await desktopRuns(memory)) {
      yield { events: [{ type: "closed", cause: memory.host.terminal ? "session-ended" : "unloaded" }] };
      return "busy";
    }
    const queued = await withHelper(memory.host.binary, (rpc) => listQueue(rpc, id)).catch(() => []);
    if (queued.length > 0) await this.openLink(wait);
    else this.#emptyFor = keyOf(wait);
    this.#wake();
    return "busy";
  }
  /** Asks Desktop to load the task. The link would launch a closed Desktop, so it is not opened unless one runs. */
  async openLink(wait) {
    const task = this.#task;
    const link = { key: keyOf(wait), openedAtMs: task.clock.now(), failed: !await desktopRuns(task.memory) };
    this.#link = link;
    this.#emptyFor = "";
    if (link.failed) return;
    task.log({ event: "waking" });
    openWakeLink(task.id).catch((error) => {
      task.log({ event: "wake-failed", detail: errorText(error) });
      link.failed = true;
      this.#wake();
    });
  }
  /** Follows up on an opened link, and reports if it has not loaded the task. */
  *checkLink() {
    const task = this.#task;
    const link = this.#link;
    if (!link) return;
    const [nowMs, wait] = [task.clock.now(), pendingWait(task.state)];
    if (!wait || keyOf(wait) !== link.key) {
      this.#link = void 0;
    } else if (task.state.turn || this.#monitor.loaded) {
      link.loadedAtMs ??= nowMs;
    } else if (link.loadedAtMs !== void 0) {
      this.#link = void 0;
    } else if (link.failed || nowMs - link.openedAtMs >= LOAD_TIMEOUT_MS) {
      yield { events: [{ type: "closed", cause: "unloaded" }] };
    }
  }
};

// src/hosts/codex/reopen/reopener.ts
init_peek();
init_launch();

// src/hosts/codex/reopen/server.ts
var import_node_path42 = require("node:path");
init_dist();
init_time();
init_event_log();
init_files();
init_lock();
init_app();
init_errors();
init_programs();
init_control_socket();
init_info();
init_process();
var SLOW_MS = 2 * MINUTE_MS;
var POLL_MS3 = 2 * SECOND_MS;
var PidSchema = object({ pid: number() });
var StartedSchema = pipe(string(), parseJson(), PidSchema);
var ThreadSchema = object({
  thread: object({
    ephemeral: boolean(),
    parentThreadId: nullish(string()),
    status: object({ type: string() })
  })
});
var reopenedDir = () => (0, import_node_path42.join)(CODEX.dataDir(), "reopened");
var withServerMutex = (work) => withMutex((0, import_node_path42.join)(CODEX.dataDir(), "stop-server"), 5 * SLOW_MS, work);
var updaterPid = () => readStored((0, import_node_path42.join)(codexHome(), "app-server-daemon", "daemon-updater.pid"), PidSchema)?.pid;
var runDaemon = (action, binary, env = {}) => programOutput([...codexCommands(binary)[0] ?? ["codex"], "app-server", "daemon", action], SLOW_MS, { env });
async function startServer({ host: { binary }, launch }) {
  const updaterBefore = updaterPid();
  const printed = await runDaemon("start", binary, launch?.path ? { PATH: launch.path } : {}).catch(() => "");
  const result = safeParse(StartedSchema, printed);
  if (result.success) {
    const updater = updaterPid();
    const started = { ...result.output, updaterPid: updater === updaterBefore ? void 0 : updater, binary };
    removeTree(reopenedDir());
    detachNode(appScript(), ["stop-server", JSON.stringify(started)], logError);
  }
  const connection = await connectShared(binary);
  if (!connection) throw new Error("codex app-server daemon start did not start a server");
  return connection;
}
async function serverFor(id, memory) {
  const connection = await connectShared(memory.host.binary).catch(() => null) ?? await startServer(memory);
  writeAtomically((0, import_node_path42.join)(reopenedDir(), id), "");
  return connection;
}
function logError(error) {
  appendEvent(CODEX.dataDir(), { event: "error", job: "stop-server", detail: errorText(error) });
}

// src/hosts/codex/reopen/reopener.ts
var RulesSchema = pipe(
  array(unknown()),
  transform((rules) => new Set(rules.map((rule2) => JSON.stringify(rule2))))
);
var common = {
  model: string(),
  cwd: string(),
  approval_policy: unknown(),
  approvals_reviewer: optional(string(), "user"),
  permission_profile: looseObject({ file_system: optional(looseObject({ entries: optional(RulesSchema) })) }),
  active_permission_profile: nullish(object({ id: string() })),
  collaboration_mode: nullish(object({ mode: string() }))
};
var TurnSchema = object({
  type: literal("turn_context"),
  payload: object({
    ...common,
    effort: nullish(string()),
    sandbox_policy: object({
      type: string(),
      writable_roots: optional(array(string()), []),
      network_access: optional(unknown(), false),
      exclude_tmpdir_env_var: optional(boolean(), false),
      exclude_slash_tmp: optional(boolean(), false)
    })
  })
});
var SettingsSchema = object({
  payload: object({
    type: literal("thread_settings_applied"),
    thread_settings: object({
      ...common,
      model_provider_id: string(),
      runtime_workspace_roots: optional(array(string()))
    })
  })
});
var LoadedSchema = object({
  thread: object({ id: string() }),
  model: string(),
  modelProvider: string(),
  cwd: string(),
  approvalPolicy: unknown(),
  approvalsReviewer: optional(string(), "user"),
  sandbox: object({
    type: string(),
    writableRoots: optional(array(string()), []),
    networkAccess: optional(unknown(), false),
    excludeTmpdirEnvVar: optional(boolean(), false),
    excludeSlashTmp: optional(boolean(), false)
  }),
  /** A fork's answer has none. */
  collaborationMode: nullish(object({ mode: string() }))
});
function readTerms(path) {
  const turn = findInLines(linesFromEnd(path), '"turn_context"', TurnSchema)?.payload;
  const applied = findInLines(linesFromEnd(path), '"thread_settings_applied"', SettingsSchema);
  const settings = applied?.payload.thread_settings;
  return turn ? { turn, settings, provider: settings?.model_provider_id ?? readSessionMeta(path).provider } : null;
}
function loadParams({ turn, settings, provider }, search2) {
  const { type, ...workspace } = turn.sandbox_policy;
  const profile = turn.active_permission_profile?.id;
  return {
    excludeTurns: true,
    model: turn.model,
    modelProvider: provider,
    cwd: turn.cwd,
    runtimeWorkspaceRoots: settings?.runtime_workspace_roots,
    approvalPolicy: turn.approval_policy,
    approvalsReviewer: turn.approvals_reviewer,
    ...profile ? { permissions: profile } : { sandbox: type },
    config: {
      ...search2 && { web_search: "live" },
      ...turn.effort && { model_reasoning_effort: turn.effort },
      ...!profile && type === "workspace-write" && { sandbox_workspace_write: workspace }
    }
  };
}
var modeOf = (mode) => mode?.mode ?? "default";
var differing = (pairs) => Object.entries(pairs).flatMap(([name, [before, now]]) => (0, import_node_util.isDeepStrictEqual)(before, now) ? [] : [name]);
function changedSettings({ turn, settings }) {
  if (!settings) return [];
  return differing({
    model: [turn.model, settings.model],
    folder: [turn.cwd, settings.cwd],
    approval: [turn.approval_policy, settings.approval_policy],
    reviewer: [turn.approvals_reviewer, settings.approvals_reviewer],
    sandbox: [turn.permission_profile, settings.permission_profile],
    mode: [modeOf(turn.collaboration_mode), modeOf(settings.collaboration_mode)]
  });
}
function changedOnLoad({ turn, provider }, loaded) {
  const [before, now] = [turn.sandbox_policy, loaded.sandbox];
  const kind = (type) => type.replaceAll("-", "").toLowerCase();
  const mode = modeOf(turn.collaboration_mode);
  return differing({
    model: [turn.model, loaded.model],
    provider: [provider, loaded.modelProvider],
    folder: [turn.cwd, loaded.cwd],
    approval: [turn.approval_policy, loaded.approvalPolicy],
    reviewer: [turn.approvals_reviewer, loaded.approvalsReviewer],
    sandbox: [
      [kind(before.type), new Set(before.writable_roots), before.exclude_tmpdir_env_var, before.exclude_slash_tmp],
      [kind(now.type), new Set(now.writableRoots), now.excludeTmpdirEnvVar, now.excludeSlashTmp]
    ],
    network: [before.network_access, now.networkAccess],
    mode: [mode, loaded.collaborationMode?.mode ?? mode]
  });
}
function refuseChanged(names) {
  if (names.length > 0) throw new NotReopened("reopen-changed", names.join(", "));
}
function unchangedTerms(transcriptPath) {
  const terms = transcriptPath && readTerms(transcriptPath);
  if (!terms) throw new NotReopened("reopen-unknown", "turn_context");
  refuseChanged(changedSettings(terms));
  return terms;
}
async function loadOnTerms(rpc, threadId, terms, search2) {
  const params = { threadId, ...loadParams(terms, search2) };
  const copy = await rpc.request("thread/fork", { ...params, ephemeral: true }, LoadedSchema, SLOW_MS);
  await rpc.request("thread/unsubscribe", { threadId: copy.thread.id }, unknown());
  refuseChanged(changedOnLoad(terms, copy));
  refuseChanged(changedOnLoad(terms, await rpc.request("thread/resume", params, LoadedSchema, SLOW_MS)));
}
async function loadTask(id, memory) {
  const { host, launch, transcriptPath } = memory;
  const terms = unchangedTerms(transcriptPath);
  const search2 = launch?.terminal?.needs === "search";
  const changed = hasEnded(host) ? changedVariables(launch?.variables ?? {}, providerVariables(terms.provider)) : [];
  if (changed.length > 0) throw new NotReopened("reopen-variable", changed.join(", "));
  return withServerMutex(async () => {
    const connection = await serverFor(id, memory);
    try {
      if (!await hasLoaded(connection.rpc, id)) await loadOnTerms(connection.rpc, id, terms, search2);
      unchangedTerms(transcriptPath);
      return connection;
    } catch (error) {
      connection.close();
      throw error;
    }
  });
}
var Reopener = class {
  #task;
  #connection = null;
  constructor(task) {
    this.#task = task;
  }
  /** Subscribes to a loaded task that is to go on without its terminal, and lets go of any other. */
  async keepLoaded() {
    const task = this.#task;
    if (!pendingWait(task.state) || !task.reopens) return this.letGo();
    if (task.record.hostAbsent || this.#connection?.isOpen()) return;
    this.letGo();
    this.#connection = await connectShared(task.memory.host.binary);
    try {
      if (!this.#connection || !await hasLoaded(this.#connection.rpc, task.id)) return this.letGo();
      await this.#connection.rpc.request("thread/resume", { threadId: task.id, excludeTurns: true }, unknown());
      task.log({ event: "kept-open" });
    } catch (error) {
      this.letGo();
      throw error;
    }
  }
  /** Loads the task again. */
  async *reopen() {
    const task = this.#task;
    if (this.#connection?.isOpen()) throw new NotReopened("reopen-failed", "the task did not stay loaded");
    const lockBefore = lockStampOf(task.id);
    try {
      this.#connection = await loadTask(task.id, task.memory);
    } catch (error) {
      const lock2 = lockStampOf(task.id);
      if (lock2 && lock2 !== lockBefore) yield { memory: { changedLock: lock2 } };
      throw error;
    }
    task.log({ event: "reopened" });
    const { launch } = task.memory;
    if (launch?.terminal)
      yield { memory: { launch: { ...launch, terminal: { ...launch.terminal, lockStamp: lockStampOf(task.id) } } } };
    if (task.record.queued > 0) await task.clock.sleep(LOAD_SETTLE_MS);
  }
  letGo() {
    this.#connection?.close();
    this.#connection = null;
  }
};

// src/hosts/codex/session/session.ts
init_classify2();
init_tools();

// src/hosts/codex/session/follower.ts
var import_node_fs35 = require("node:fs");
init_files();
init_lines();
init_peek();
init_records();
var LOOK_BACK_BYTES = 64 * 1024;
var MAX_OPEN_TURN_BYTES = 1024 * 1024;
var windowOf = (path, size, length) => unlessMissing(() => readWindow(path, size, length).bytes, Buffer.alloc(0));
function lookBackOffset(path, size) {
  const bytes = windowOf(path, size, LOOK_BACK_BYTES);
  const [lastTurn, turnBefore] = eventsFromEnd(bytes, "task_started");
  const [farTurn] = lastTurn ? [] : eventsFromEnd(windowOf(path, size, MAX_OPEN_TURN_BYTES), "task_started");
  if (farTurn) return Math.max(0, size - MAX_OPEN_TURN_BYTES) + farTurn.start;
  const [provider] = eventsFromEnd(bytes, "thread_settings_applied");
  const first = turnBefore ? Math.min(turnBefore.start, (provider ?? turnBefore).start) : 0;
  return Math.max(0, size - LOOK_BACK_BYTES) + first;
}
var CATCH_UP_BYTES = 1024 * 1024;
var MAX_LOGGED_SKIPS = 20;
var Follower = class {
  /** The transcript is gone, which is how archiving shows. */
  missing = false;
  lastActivityMs;
  #task;
  /** The last watcher was killed or replaced, so what has been written since its last read is news, not history. */
  #continuesWatch;
  #following = false;
  /** Kept between reads, so that a long, unfinished line is not searched again from its start. */
  #reader;
  #history = { size: 0, sinceMs: 0 };
  #midLine = false;
  #loggedSkips = 0;
  constructor(task, continuesWatch) {
    this.#task = task;
    this.lastActivityMs = task.clock.now();
    this.#continuesWatch = continuesWatch;
  }
  /** Turns to the transcript that a hook names, unless it is the one being followed. */
  *follow({ transcriptPath, ...hook }) {
    const { transcriptPath: known, offset } = this.#task.memory;
    this.lastActivityMs = this.#task.clock.now();
    const same = known !== null && isSameTranscript(known, transcriptPath);
    if (same && this.#following) return;
    if (same && hook.size - offset <= CATCH_UP_BYTES) {
      if (!this.#continuesWatch) this.#history = hook;
      yield { type: "nothing", place: { transcriptPath, offset } };
    } else {
      yield this.#jumpToEnd(transcriptPath, hook, same ? "newer-turn" : "edited");
    }
    this.#following = true;
  }
  #jumpToEnd(transcriptPath, history, cause) {
    const offset = lookBackOffset(transcriptPath, history.size);
    this.#midLine = offset > 0;
    this.#history = history;
    this.#reader = void 0;
    return { type: "jump", cause, place: { transcriptPath, offset } };
  }
  /** What has been written past the remembered place. `stale` marks what was there before the hook. */
  *read() {
    const task = this.#task;
    const { transcriptPath } = task.memory;
    if (transcriptPath === null) return;
    const size = unlessMissing(() => liveSize(transcriptPath), null);
    this.missing = size === null;
    if (size === null) return;
    if (!this.#following) yield* this.follow({ transcriptPath, size, sinceMs: task.clock.now() });
    const readUpTo = Math.max(task.memory.offset, this.#reader?.scanned ?? 0);
    if (size < readUpTo) {
      task.log({ event: "transcript-truncated", from: readUpTo, to: size });
      yield this.#jumpToEnd(transcriptPath, { size, sinceMs: this.lastActivityMs }, "edited");
    }
    if (this.#reader?.path !== transcriptPath || this.#reader.offset !== task.memory.offset)
      this.#reader = new LineReader(transcriptPath, task.memory.offset);
    if (size === this.#reader.scanned) return;
    this.lastActivityMs = task.clock.now();
    for (const { text: text3, start: start2, end } of this.#reader.read()) {
      const record2 = text3 === null ? null : parseRecord(text3);
      if (!record2 && !this.#midLine && text3?.trim() !== "" && this.#loggedSkips++ < MAX_LOGGED_SKIPS) {
        const detail = text3 === null ? `longer than ${MAX_LINE_BYTES} bytes` : "not a record";
        task.log({ event: "line-skipped", offset: start2, bytes: end - start2, detail });
      }
      this.#midLine = false;
      const stale = end <= this.#history.size && (record2?.atMs ?? 0) <= this.#history.sinceMs;
      const place = { transcriptPath, offset: end };
      yield record2 ? { type: "record", record: record2, stale, place } : { type: "nothing", place };
    }
    this.missing = !(0, import_node_fs35.existsSync)(transcriptPath);
  }
};

// src/hosts/codex/session/host-monitor.ts
init_time();
init_files();
init_errors();
init_process_list();
init_delivery();
init_desktop_pipe();
init_process();
init_launch();
init_peek();

// src/hosts/codex/session/intake.ts
var import_node_fs37 = require("node:fs");
init_dist();
init_reconcile();
init_state();
init_time();
init_inbox();
init_owner();
init_paths();
init_runs();
init_control_socket();
init_info();
init_turns2();

// src/hosts/codex/session/queued-messages.ts
init_state();
init_time();
init_files();
init_pause();
init_helper();
init_requests();
init_database();
init_process();
init_peek();
init_turns2();

// src/hosts/codex/session/sender.ts
var import_node_fs36 = require("node:fs");
init_failure();
init_state();
init_time();
init_pause();
init_errors();
init_control_socket();
init_helper();
init_requests();
init_database();
init_delivery();
init_peek();
init_turns2();
var STOPPED = ["blocked", "usageLimited"];
var SAME_MOMENT_MS = 2 * SECOND_MS;
function stoppedBy(goal, wait) {
  if (!goal || !STOPPED.includes(goal.status)) return false;
  return [wait.failedAtMs, wait.stoppedAtMs].some(
    (atMs) => Math.abs(goal.updatedAt * SECOND_MS - atMs) <= SAME_MOMENT_MS
  );
}
async function mayNeedRestart(id, { binary }) {
  if (!mayHaveGoal(id)) return false;
  const shared = await withOwningServer(id, binary, async (rpc) => ({ goal: await readGoal(rpc, id) })).catch(
    () => null
  );
  const goal = shared ? shared.goal : await withHelper(binary, (rpc) => readGoal(rpc, id));
  return goal !== null && (goal.status === "active" || STOPPED.includes(goal.status));
}
async function* restartGoal(task, wait) {
  const { id, memory } = task;
  if (memory.tracker.goalEnded || !mayHaveGoal(id)) return;
  const { rpc, stop: stop2 } = await openHelper(memory.host.binary);
  try {
    const goal = await readGoal(rpc, id);
    if (!stoppedBy(goal, wait)) return;
    yield { memory: { goalStatus: goal.status } };
    await setGoalStatus(rpc, id, "active");
    task.log({ event: "goal-restarted", turnId: wait.turnId });
  } finally {
    await stop2();
  }
}
async function* undoGoalRestart(task) {
  const { id, memory } = task;
  const status = memory.goalStatus;
  if (status === null || pendingWait(task.state)) return;
  await withHelper(memory.host.binary, async (rpc) => {
    if ((await readGoal(rpc, id))?.status !== "active") return;
    await setGoalStatus(rpc, id, status);
    task.log({ event: "goal-stopped-again" });
  });
  yield { memory: { goalStatus: null } };
}
var confirmWithinMs = (route) => (route === "queue" ? 30 : 15) * SECOND_MS;
var Sender = class {
  /** The route in the task's memory has refused the continuation, so no turn of ours is to be expected by it. */
  routeRefused = false;
  #task;
  #loader;
  /** Hears the id of each message that we put in Codex's queue. */
  #onQueued;
  #goal;
  constructor(task, loader, onQueued) {
    this.#task = task;
    this.#loader = loader;
    this.#onQueued = onQueued;
  }
  /** Reads the task's goal during a wait, so that reading it does not delay the continuation. */
  readGoalEarly(wait, identified) {
    if (this.#goal?.turnId === wait.turnId) return;
    const look = identified.then((codex) => mayNeedRestart(this.#task.id, codex));
    this.#goal = { turnId: wait.turnId, mayNeedRestart: look.catch((error) => this.#goalFailed(error)) };
  }
  /** Settles once no helper of `readGoalEarly` is left running. */
  async idle() {
    await this.#goal?.mayNeedRestart;
  }
  #goalFailed(error) {
    this.#task.log({ event: "goal-unread", detail: errorText(error) });
    return true;
  }
  /** Whether the task has a newer transcript. Editing a message starts one, and no hook says so until the next turn. */
  #wasEdited(failedAtMs) {
    const { id, memory } = this.#task;
    const newest = findTranscripts([id]).get(id);
    return !!newest && !isSameTranscript(newest, memory.transcriptPath ?? "") && (0, import_node_fs36.statSync)(newest).mtimeMs >= failedAtMs;
  }
  #report({ type, ...details }, turnId) {
    const task = this.#task;
    task.log({ event: type === "sent" ? "sent" : `send-${type}`, turnId, ...details });
    if (type !== "refused") return;
    this.routeRefused = true;
    if (details.route === "queue") clearOutbox(task.id);
  }
  /** Sends a claimed continuation, unless the task was edited. It first restarts a goal that the failure stopped. */
  async *send(order, commit) {
    const { wait } = order;
    if (this.#wasEdited(wait.failedAtMs)) {
      yield { events: [{ type: "moved-on", cause: "edited" }] };
      return "called-off";
    }
    try {
      if (await (this.#goal?.turnId === wait.turnId ? this.#goal.mayNeedRestart : true))
        yield* restartGoal(this.#task, wait);
    } catch (error) {
      this.#goalFailed(error);
    }
    return this.#deliver(order, commit);
  }
  /** Delivers the continuation by the first route that takes it, at most once. */
  async #deliver({ wait, message: message2 }, commit) {
    const task = this.#task;
    const needsLink = this.#loader.needsLink(wait);
    const commitRoute = (route) => {
      const withinMs = confirmWithinMs(route) + (needsLink ? LOAD_TIMEOUT_MS : 0);
      return commit(withinMs, () => {
        this.routeRefused = false;
        const expiresAtMs = task.clock.now() + withinMs;
        if (route === "queue")
          writeOutbox(task.id, { version: 1, failedTurnId: wait.turnId, text: message2, expiresAtMs });
        return { route, startedFor: void 0 };
      });
    };
    const request = {
      ...destinationOf(task.record, task.memory, task.settings),
      failedTurnId: wait.turnId,
      message: message2,
      // Send a message after a false ending too: without one, a model that believes it has answered would only answer
      // again.
      needsMessage: wait.type === "limit" || FALSE_ENDINGS.some((cause) => cause === task.state.failure?.cause),
      commit: commitRoute,
      onQueued: (id, unlikeIds2) => {
        this.#onQueued(id);
        const outbox = readOutbox(task.id);
        if (outbox) writeOutbox(task.id, { ...outbox, knownIds: [id, ...unlikeIds2] });
      }
    };
    const outcome = await deliver(
      request,
      (each) => this.#report(each, wait.turnId),
      needsLink ? [byQueue] : void 0
    );
    if (!outcome) return "failed";
    if (outcome.type === "called-off") return "called-off";
    if (needsLink) await this.#loader.openLink(wait);
    return "sent";
  }
};
var START_LAG_MS = 5 * SECOND_MS;
function whyUnwanted(task) {
  const outbox = readOutbox(task.id);
  if (!outbox) return null;
  const wait = pendingWait(task.state);
  const startsAtMs = task.memory.tracker.turn?.openedAtMs ?? task.clock.now();
  if (!wait || !task.isSending(outbox.failedTurnId) || startsAtMs > outbox.expiresAtMs) return "over";
  return isHeldByPause(wait, isPaused()) ? "paused" : null;
}
function isOpeningFromQueue({ memory: { tracker } }) {
  const { turn } = tracker;
  return !!turn && !turn.recorded && (turn.trigger === "queue" || turn.trigger === "unknown");
}
function mayStillStart(task, leftAtMs) {
  const { turn } = task.memory.tracker;
  if (turn && isOpeningFromQueue(task)) return turn.openedAtMs < leftAtMs + START_LAG_MS;
  return Math.abs(task.clock.now() - leftAtMs) < START_LAG_MS;
}
async function* withdraw(task) {
  const [why, outbox] = [whyUnwanted(task), readOutbox(task.id)];
  if (!why || !outbox || why === "paused" && isOpeningFromQueue(task)) return;
  const { failedTurnId: turnId, leftQueueAtMs } = outbox;
  if (task.memory.startedFor === turnId) return clearOutbox(task.id);
  if (leftQueueAtMs !== void 0) return mayStillStart(task, leftQueueAtMs) ? void 0 : clearOutbox(task.id);
  if (await withHelper(task.memory.host.binary, (rpc) => dequeue(rpc, task.id, OUR_CLIENT_ID + turnId))) {
    task.log({ event: "withdrawn", turnId });
    if (why === "paused") yield { events: [{ type: "withdrawn" }] };
  }
  writeOutbox(task.id, { ...outbox, leftQueueAtMs: task.clock.now() });
}

// src/hosts/codex/session/queued-messages.ts
var TAKE_LEAD_MS = SECOND_MS;
var KEEP_LEFT_MS = 60 * SECOND_MS;
var LOOK_EVERY_MS2 = 30 * SECOND_MS;
var hasClientId = (messages, { clientUserMessageId }) => messages.some((other) => other.clientUserMessageId === clientUserMessageId);
var QueueView = class {
  #task;
  #loop;
  /** Null until the queue has been read. */
  #messages = null;
  /** The messages that were lately found gone from the queue. */
  #left = [];
  /** The messages that we have put back since the last read began. Codex can take one before the next read sees it. */
  #putBack = [];
  /** The last turn for whose sake the queue was read. */
  #lookedFor;
  /** The ids that the queue's files held at the last read. */
  #seenIds = /* @__PURE__ */ new Set();
  #found;
  #stamp = null;
  #reading;
  constructor(task, loop) {
    this.#task = task;
    this.#loop = loop;
  }
  /** The queue's stamp while the task runs or waits. An idle task's queue is of no interest. */
  changeStamp() {
    const { state, memory, clock } = this.#task;
    const wait = pendingWait(state);
    if (!state.turn && !wait) return null;
    const period = `${memory.tracker.turn?.id}:${wait?.turnId}:${Math.floor(clock.now() / LOOK_EVERY_MS2)}`;
    if (this.#found?.period !== period) this.#found = { period, database: findDatabase("queue") };
    return (this.#found.database && databaseStamp(this.#found.database)) ?? period;
  }
  /** Notes a message that we have queued ourselves, which is no reason to read the queue. */
  noteOurs(id) {
    this.#seenIds.add(id);
  }
  /** Notes a held message that is back in the queue, so that `take` knows it even if no read ever finds it there. */
  notePutBack(clientUserMessageId, input) {
    this.#putBack.push({ id: clientUserMessageId, clientUserMessageId, input });
  }
  /** Counts the user's waiting messages. After a change it reads the queue again, which the loop does not wait for. */
  *update(last) {
    const { state, memory, record: record2, clock } = this.#task;
    const { turn } = memory.tracker;
    const withUs = memory.dropped.length + (turn?.prompt === "held" && !turn.recorded ? 1 : 0);
    const waiting = this.#messages ? withUs + this.#messages.length : Math.max(withUs, record2.queued);
    const queued = pendingWait(state)?.type === "limit" ? waiting : 0;
    if (queued !== record2.queued) yield { record: { queued } };
    const stamp = this.changeStamp();
    this.#left = this.#left.filter(({ atMs }) => clock.now() - atMs < KEEP_LEFT_MS);
    if (last || this.#reading || stamp === null || stamp === this.#stamp) return;
    this.#reading = this.#loop.errors.retrying("queue", false, () => this.#read(stamp)).finally(() => {
      this.#reading = void 0;
    });
  }
  async #read(stamp) {
    const { id, memory, clock } = this.#task;
    const database = this.#found?.database;
    const ids = database && queuedIds(database, id);
    const putBack2 = this.#putBack.splice(0).filter((message2) => !hasClientId(this.#messages ?? [], message2));
    const mayHaveAny = ids ? !!this.#messages?.length || putBack2.length > 0 || ids.some((each) => !this.#seenIds.has(each)) : codexCommands(memory.host.binary).length > 0;
    const all = mayHaveAny ? await withHelper(memory.host.binary, (rpc) => listQueue(rpc, id)) : [];
    this.#seenIds = new Set(ids);
    const countBefore = this.#messages?.length ?? 0;
    const gone = (this.#messages ?? []).filter((message2) => !all.some((other) => other.id === message2.id));
    gone.push(...putBack2.filter((message2) => !hasClientId(all, message2)));
    this.#left.push(...gone.map((message2) => ({ message: message2, atMs: clock.now() })));
    this.#messages = all.filter(({ clientUserMessageId }) => !clientUserMessageId.startsWith(OUR_CLIENT_ID));
    this.#stamp = stamp;
    if (!mayHaveAny) return;
    if (this.#messages.length !== countBefore) this.#task.log({ event: "queue-read", count: this.#messages.length });
    this.#loop.wake();
  }
  /** Reads the queue now, to learn which message a turn took. False if that was done for this turn already. */
  async lookFor(turnId) {
    if (this.#lookedFor === turnId) return false;
    this.#lookedFor = turnId;
    await this.#reading;
    await this.#loop.errors.survive("queue", () => this.#read(this.changeStamp()));
    this.#loop.wake();
    return true;
  }
  /**
   * The whole of the message with this text that left the queue for a turn at `openedAtMs`. Undefined if it was never
   * seen, or if two fit: messages with the same text can have different images.
   */
  take(prompt, openedAtMs) {
    const [taken, ...alike] = this.#left.filter(
      ({ message: message2, atMs }) => atMs >= openedAtMs - TAKE_LEAD_MS && promptOf(message2) === prompt
    );
    this.#left = this.#left.filter((each) => each !== taken);
    return alike.length === 0 ? taken?.message.input : void 0;
  }
  /** Settles once no helper of ours is left running. */
  async idle() {
    await this.#reading;
  }
};
var OUT_OF_RETRIES = ["max-attempts", "max-backoff"];
function hasQueuedMessages({ id, memory, record: record2 }) {
  const { turn } = memory.tracker;
  return !!turn && isQueued(turn) && !isChatTurn(id, turn.id) || memory.dropped.length > 0 || record2.queued > 0;
}
function isHoldOnly2({ state }) {
  const wait = pendingWait(state);
  return wait?.type === "limit" && wait.holdOnly === true;
}
var setsMessagesAside = ({ state }) => goesAheadOfQueue(pendingWait(state), isPaused());
function hasUnfinishedWork(task) {
  const { failure, phase, lastFailedTurnId } = task.state;
  if (!failure || lastFailedTurnId === task.memory.failedCompactionId) return false;
  return phase.type === "stopped" ? OUT_OF_RETRIES.includes(phase.reason) : phase.type !== "idle" && !isHoldOnly2(task);
}
function completeKeptPrompt({ id }, turnId, atMs, queue) {
  const [prompt, kept] = [keptPrompt(id, turnId), keptInput(id, turnId)];
  if (prompt === null || kept) return kept;
  const input = queue.take(prompt, atMs);
  if (input) keepPrompt(id, turnId, prompt, input);
  return input ?? null;
}
var restoredId = (turnId) => `restored-${turnId}`;
async function putBack(task, queue, turnId, earlier = []) {
  const { id } = task;
  const [prompt, whole] = [keptPrompt(id, turnId), keptInput(id, turnId)];
  const input = whole ?? (prompt?.trim() ? textInput(prompt) : null);
  if (input) {
    await withHelper(
      task.memory.host.binary,
      (rpc) => enqueueFirst(rpc, id, restoredId(turnId), input, earlier.map(restoredId))
    );
    queue.notePutBack(restoredId(turnId), input);
    task.log({ event: "restored", turnId, whole: whole !== null });
  }
  const { dropped, spent = [] } = task.memory;
  const reason = prompt === null ? "held-unreadable" : "held-attachment";
  return {
    events: whole ? [] : [{ type: "message-lost", reason }],
    memory: { dropped: dropped.filter((other) => other !== turnId), spent: [...spent, turnId] }
  };
}
async function* answerPromptHook(task, queue) {
  const { gate: question, tracker, dropped } = task.memory;
  if (!question || question.verdict === "allow" || question.verdict === "block") return;
  const { turnId, likeOurs } = question;
  const { turn } = tracker;
  if (turn?.id !== turnId || turn.recorded || turn.prompt === "blocked") {
    yield { memory: { gate: { ...question, verdict: "allow" } } };
    return;
  }
  const stored = turn.trigger === "queue";
  const closed = activeLimitWait(task.state) !== null;
  if (stored && closed && question.verdict === "hold") return;
  const isWhole = stored && completeKeptPrompt(task, turnId, turn.openedAtMs, queue) !== null;
  const setAside = setsMessagesAside(task);
  if (stored && !likeOurs && !isWhole && (closed || setAside) && await queue.lookFor(turnId)) return;
  const keepBack = (verdict, setAside2) => ({
    gate: { ...question, verdict, setAside: setAside2 },
    tracker: { ...tracker, turn: { ...turn, prompt: verdict === "hold" ? "held" : "blocked" } }
  });
  const unwanted = likeOurs && whyUnwanted(task);
  if (unwanted) {
    task.log({ event: "withdrawn", turnId, detail: "stopped as it was starting" });
    yield { events: unwanted === "paused" ? [{ type: "withdrawn" }] : [], memory: keepBack("block") };
    clearOutbox(task.id);
  } else if (isWhole && closed) {
    task.log({ event: "holding", turnId });
    yield { memory: keepBack("hold") };
  } else if (isWhole && setAside) {
    task.log({ event: "set-aside", turnId });
    yield { memory: { ...keepBack("block", true), dropped: [...dropped, turnId] } };
  } else if (isWhole && turn.prompt === "held" && turn.preparing && isHoldOnly2(task)) {
    const restored = await putBack(task, queue, turnId);
    yield { ...restored, memory: { ...restored.memory, ...keepBack("block") } };
  } else {
    const finishFirst = !likeOurs && hasUnfinishedWork(task) || void 0;
    yield {
      memory: { gate: { ...question, verdict: "allow", finishFirst }, finishFirstTurnId: finishFirst && turnId }
    };
  }
}
async function* restoreDropped(task, queue) {
  if (setsMessagesAside(task)) return;
  const { dropped } = task.memory;
  for (const [index, turnId] of dropped.entries()) {
    if (!keptInput(task.id, turnId)) await queue.lookFor(turnId);
    completeKeptPrompt(task, turnId, statOf(heldPath(task.id, turnId))?.mtimeMs ?? 0, queue);
    yield await putBack(task, queue, turnId, dropped.slice(0, index));
  }
}
function* forgetSpent({ id, memory: { spent } }) {
  if (!spent) return;
  for (const turnId of spent) forgetPrompt(id, turnId);
  yield { memory: { spent: void 0 } };
}
function* forgetIfDeleted({ id }) {
  if (!isDeleted(id)) return;
  forgetAllPrompts(id);
  yield { memory: { dropped: [], spent: void 0 } };
}

// src/hosts/codex/session/intake.ts
async function withReset(task, event) {
  const { failure } = event;
  const undated = failure.type === "usage-limit" && !failure.reset && !failure.rule;
  if (!undated || event.stale || !task.settings["limit.resume"]) return event;
  return { ...event, failure: { ...failure, reset: (await readQuota(task, event.atMs)).reset } };
}
async function completeFailure(task, tracked, turn, kind) {
  if (turn?.trigger === "exec" || liveOwner(taskDir(runsOf(CODEX), task.id))) {
    return { event: { type: "turn-skipped", movedOn: true } };
  }
  if (turn?.prompt === "held" && turn.preparing && pendingWait(task.state)) {
    return { event: { type: "turn-unanswered" } };
  }
  const event = await withReset(task, tracked);
  if (kind === "prompt" || kind === "compaction" && await isInSharedServer(task.id, task.memory.host.binary))
    return { event };
  const cause = kind === "review" ? "review-failed" : "compact-failed";
  return {
    event: { ...event, failure: { type: "needs-person", cause } },
    unawaitedLimit: event.failure.type === "usage-limit" && !event.stale ? event : void 0
  };
}
var SHUTDOWN_MS = 1.5 * SECOND_MS;
var isFailure = (event) => event.type === "turn-failed";
function droppedWithOpenPrompt({ id, memory: { tracker, dropped } }) {
  const { turn } = tracker;
  return turn && !turn.recorded && !dropped.includes(turn.id) && hasKeptPrompt(id, turn.id) ? [...dropped, turn.id] : dropped;
}
var abandonTurn = (task) => ({
  // Report "turn-skipped" for an unrecorded prompt or a review, because a continuation could not take up either.
  events: [
    { type: task.memory.tracker.turn?.recorded && !task.memory.tracker.inReview ? "turn-cut-off" : "turn-skipped" }
  ],
  memory: { dropped: droppedWithOpenPrompt(task), tracker: { ...task.memory.tracker, turn: null } }
});
function updateHeldPrompts(task, record2) {
  const { type } = record2;
  if (type === "turn-abort" || type === "turn-start") return { dropped: droppedWithOpenPrompt(task) };
  const { tracker, dropped, spent = [] } = task.memory;
  const turnId = (type === "user-message" || type === "turn-end") && tracker.turn?.id;
  const isSpent2 = turnId && ![...dropped, ...spent].includes(turnId) && hasKeptPrompt(task.id, turnId);
  const ran = dropped.filter((id) => record2.type === "user-message" && record2.clientId === restoredId(id));
  const newlySpent = isSpent2 ? [...ran, turnId] : ran;
  if (newlySpent.length === 0) return {};
  return { spent: [...spent, ...newlySpent], dropped: dropped.filter((id) => !ran.includes(id)) };
}
async function isShutdown(task, abortedAtMs) {
  await task.clock.sleep(Math.min(SHUTDOWN_MS, Math.max(0, abortedAtMs + SHUTDOWN_MS - task.clock.now())));
  return readInbox(task.dir).some(
    ({ body }) => is(CodexMessageSchema, body) && body.type === "session-end" && Math.abs(body.sinceMs - abortedAtMs) < SHUTDOWN_MS
  );
}
async function shouldIgnoreTurnEnd(task, turn, record2) {
  if (record2.type !== "turn-end" && record2.type !== "turn-abort") return false;
  if (turn?.recorded) return false;
  const turnId = record2.type === "turn-end" ? record2.turnId : turn?.id;
  if (turn?.prompt === "blocked" || turnId && !turn?.identified && isChatTurn(task.id, turnId)) return true;
  const held = task.memory.gate?.verdict === "hold" && activeLimitWait(task.state) !== null;
  return record2.type === "turn-abort" && held && isShutdown(task, record2.atMs);
}
function blockedEnding({ id }, turn, record2) {
  if (record2.type !== "turn-end" || record2.error || record2.replied || hasAnswered(turn)) return null;
  const { turnId, atMs } = record2;
  const blocked = isBlockedTurn(id, turnId) || turn?.identified && isChatTurn(id, turnId);
  return blocked ? { type: "turn-failed", turnId, atMs, failure: { type: "blocked" } } : null;
}
async function isCutOffByQuit(task, abortedAtMs) {
  const { state, memory } = task;
  if (memory.host.terminal || state.interrupting || !wasMidTurn(state)) return false;
  return await isShutdown(task, abortedAtMs) && (0, import_node_fs37.existsSync)(memory.transcriptPath ?? "");
}
var Intake = class {
  #task;
  /** The usage limit that the last turn met, if that turn gets no wait of its own: a review or a compaction. */
  #unawaitedLimit;
  constructor(task) {
    this.#task = task;
  }
  /**
   * Yields an update for each item, with its events and the new transcript offset, so that both are stored together.
   */
  async *take(news) {
    for (const followed of news) {
      const { place } = followed;
      if (followed.type === "nothing") {
        yield { memory: place };
      } else if (followed.type === "jump") {
        const events = [{ type: "turn-skipped" }, { type: "moved-on", cause: followed.cause }];
        yield { events, memory: { ...place, dropped: droppedWithOpenPrompt(this.#task), tracker: newTracker() } };
      } else {
        if (this.#unawaitedLimit && followed.record.type === "turn-start") yield { checkpoint: true };
        const update = await this.#takeRecord(followed.record, followed.stale);
        yield { ...update, memory: { ...update.memory, ...place } };
      }
    }
  }
  async #takeRecord(record2, stale) {
    const task = this.#task;
    const { tracker: before, route } = task.memory;
    const { phase } = task.state;
    const kind = kindOfTurn(before);
    const ignored = await shouldIgnoreTurnEnd(task, before.turn, record2);
    const expectingOurs = phase.type === "sending" && route !== null && route !== "queue";
    const context = { path: task.memory.transcriptPath ?? "", policy: task.state, expectingOurs };
    const { state: tracker, events: tracked } = CODEX_READER.read(before, record2, context);
    if (stale) tracker.leftRunning = void 0;
    const memory = { ...updateHeldPrompts(task, record2), tracker };
    const compactionFailedInWait = kind === "compaction" && phase.type === "waiting" && tracked.some(isFailure);
    const blocked = blockedEnding(task, before.turn, record2);
    if (blocked) return { events: [{ ...blocked, stale }], memory };
    if (ignored || compactionFailedInWait) return { events: [{ type: "turn-skipped" }], memory };
    if (record2.type === "turn-abort" && await isCutOffByQuit(task, record2.atMs))
      return { events: abandonTurn(task).events, memory };
    const events = [];
    for (const event of tracked) {
      if (isFailure(event)) {
        const completed = await completeFailure(task, { ...event, stale }, before.turn, kind);
        this.#unawaitedLimit = completed.unawaitedLimit;
        if (kind === "compaction") memory.failedCompactionId = event.turnId;
        events.push(completed.event);
        continue;
      }
      if (event.type === "turn-opened") events.push(...this.#limitForQueue(tracker.turn));
      if (event.type === "turn-started" && event.by === "us")
        Object.assign(memory, { goalStatus: null, startedFor: task.state.lastFailedTurnId ?? void 0 });
      events.push(event.type === "turn-skipped" ? { ...event, movedOn: true } : event);
    }
    return { events, memory, checkpoint: stale && record2.type === "turn-start" && phase.type === "stopped" };
  }
  /**
   * When a queued turn follows a review that met the limit, arms a `holdOnly` wait, so that the messages do not fail
   * too.
   */
  #limitForQueue(turn) {
    const limit = this.#unawaitedLimit;
    this.#unawaitedLimit = void 0;
    return limit && turn?.trigger === "queue" ? [{ ...limit, turnId: `${limit.turnId}-queue`, holdOnly: true }] : [];
  }
};

// src/hosts/codex/session/host-monitor.ts
var PIPE_PROBE_EVERY_MS = 10 * SECOND_MS;
var TERMINAL_ORIGINATOR = /^codex[-_](tui|cli)/;
var HostMonitor = class {
  /** Resolves to the task's Codex when the lookup of its process ends, even if that fails. */
  identified;
  /** Codex has closed the task since its last hook. */
  sessionEnded = false;
  /** Whether Codex had the task loaded at the last check. */
  loaded = true;
  #task;
  #wake;
  /** The last watcher did not choose to end. If the task's Codex is gone too, the two were killed together. */
  #followsKilledWatcher;
  #hooked = false;
  #lookup;
  /** The turn that was open when the task's Codex was last seen running, or first found gone. */
  #seen;
  /** Desktop has restarted, and no hook has run in it yet. */
  #restarted = false;
  /** The lock file that the Desktop before the restart had, if that is known. */
  #oldLockStamp;
  /** The stamp of the lock file at the last check. */
  #lockStamp = null;
  #sawLock = false;
  #pipe = { probedAtMs: 0, listened: false, gone: false };
  constructor(task, wake) {
    this.#task = task;
    this.#wake = wake;
    this.#followsKilledWatcher = task.memory.watched === true;
    this.identified = Promise.resolve(task.memory.host);
  }
  /** Learns which Codex has the task from a hook, or from the watcher that adopts it. */
  learn(message2) {
    const { host } = this.#task.memory;
    const alive = host.pids.length > 0 && !hasEnded(host);
    if (message2.type === "cover") {
      const known2 = message2.host.pids.length > 0 || message2.host.pipePath !== null;
      return !known2 || alive && host.exact ? {} : this.#turnTo(message2.host);
    }
    const known = this.#hooked && !this.sessionEnded && (alive || !!this.#lookup) && message2.pipePath === host.pipePath;
    this.#hooked = true;
    this.#restarted = false;
    this.sessionEnded = false;
    if (known) return {};
    const originator = unlessMissing(() => readSessionMeta(message2.transcriptPath).originator, "");
    const terminal = !message2.pipePath && TERMINAL_ORIGINATOR.test(originator);
    const placeholder = { ...unknownHost(message2.pipePath), terminal };
    const update = this.#turnTo(placeholder);
    const lookup = {};
    this.#lookup = lookup;
    this.identified = this.#identify(message2.parentPid, placeholder).then((result) => {
      lookup.result = result;
      this.#wake();
      return result.host;
    });
    return update;
  }
  #turnTo(host) {
    this.#pipe = { probedAtMs: 0, listened: false, gone: false };
    this.#restarted = false;
    this.#lookup = void 0;
    this.identified = Promise.resolve(host);
    return { memory: { host }, record: { hostAbsent: void 0 } };
  }
  async #identify(parentPid, placeholder) {
    try {
      const processes = await listProcesses();
      const found = identifyHost(processes, parentPid, placeholder.pipePath);
      const host = { ...found, terminal: found.terminal || placeholder.terminal };
      const own = processes.find(({ pid }) => host.exact && host.pids.includes(pid));
      return { host, processes, shared: host.terminal && await isShared(this.#task.id, host, own?.commandLine) };
    } catch (error) {
      this.#task.log({ event: "host-unknown", detail: errorText(error) });
      return { host: placeholder, processes: [], shared: false };
    }
  }
  /** Reports whether the task's Codex still runs, has certainly ended, or has been replaced by another. */
  async *check(fresh) {
    const task = this.#task;
    if (this.#lookup?.result) {
      const { host: host2, shared, processes } = this.#lookup.result;
      const { provider } = destinationOf(task.record, task.memory, task.settings);
      const { launch } = task.memory;
      const terminal = shared ? readTerminalOptions(task.record, processes, launch?.terminal) : void 0;
      yield { memory: { host: host2, launch: host2.terminal ? noteLaunch(shared, provider, launch, terminal) : void 0 } };
      this.#lookup = void 0;
    }
    const { host, tracker } = task.memory;
    const before = this.#seen;
    const openTurnId = tracker.turn?.id;
    const crashed = this.#followsKilledWatcher || task.record.hostAbsent === true;
    this.#followsKilledWatcher = false;
    if (!await this.#hasEnded(fresh)) {
      this.#seen = { gone: false, turnId: openTurnId };
      const lockStamp = this.#checkLock() ?? host.lockStamp;
      const unloaded = host.terminal && (!this.loaded || !!lockStamp && lockStamp === task.memory.changedLock);
      yield { memory: { host: { ...host, lockStamp } }, record: { hostAbsent: unloaded || void 0 } };
      if (unloaded) yield { events: [{ type: "closed", cause: "session-ended", terminalLost: true }] };
      return;
    }
    const successor = await findSuccessor(task.id, host);
    const oldTurnId = before && (successor || before.gone) ? before.turnId : openTurnId;
    if (openTurnId !== void 0 && openTurnId === oldTurnId) yield abandonTurn(task);
    this.#seen = { gone: !successor, turnId: successor ? openTurnId : oldTurnId };
    if (!successor) {
      const closed = {
        type: "closed",
        cause: "host-gone",
        mayReopen: !host.terminal || crashed,
        terminalLost: host.terminal
      };
      yield { events: [closed], record: { hostAbsent: true } };
      return;
    }
    task.log({ event: "host-restarted" });
    yield this.#turnTo(successor);
    this.#pipe.listened = true;
    this.#restarted = successor.pipePath !== null;
    this.#oldLockStamp = host.lockStamp;
    if (!this.#restarted) this.sessionEnded = false;
    this.#checkLock();
  }
  /** Whether the task's Codex has ended. If its process is not known exactly, this probes Desktop's pipe. */
  async #hasEnded(fresh) {
    const { memory, clock, record: record2 } = this.#task;
    const { host } = memory;
    const pipe2 = this.#pipe;
    const probeDue = fresh || Math.abs(clock.now() - pipe2.probedAtMs) >= PIPE_PROBE_EVERY_MS;
    if (isKnownByPipe(host) && !this.#lookup && probeDue) {
      const listens = await pipeListens(host.pipePath);
      pipe2.probedAtMs = clock.now();
      pipe2.gone = listens === false && (pipe2.listened || !this.#hooked || record2.hostAbsent === true);
      pipe2.listened ||= listens === true;
    }
    return pipe2.gone || hasEnded(host);
  }
  /** Sets `loaded`, and returns the lock file's stamp. Without a lock file to go by, the task's own hook is the proof. */
  #checkLock() {
    const stamp = lockStampOf(this.#task.id);
    const locked = stamp !== null;
    if (locked && this.#sawLock && stamp !== this.#lockStamp) this.sessionEnded = false;
    this.#lockStamp = stamp;
    this.#sawLock ||= locked;
    this.loaded = locked || this.#hooked && !this.#sawLock && !this.sessionEnded;
    return stamp;
  }
  /** Whether the task's Codex had ended at the last check. */
  get gone() {
    return this.#seen?.gone ?? false;
  }
  /** Like not `loaded`, but after a restart only a new lock file proves anything: a crash leaves the old one behind. */
  get mayBeUnloaded() {
    const isNewLock = this.#oldLockStamp !== void 0 && lockStampOf(this.#task.id) !== this.#oldLockStamp;
    return !this.loaded || this.#restarted && !isNewLock;
  }
};

// src/hosts/codex/session/turn-waits.ts
init_dist();
init_time();

// src/guard/held-tasks.ts
var import_node_path43 = require("node:path");
init_dist();
init_time();
init_files();
init_app();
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
var holdsDir = (guard) => (0, import_node_path43.join)(guard.dataDir(), "holds");
var storedHolds = (guard) => listDir(holdsDir(guard)).filter((name) => name.endsWith(".json")).map((name) => (0, import_node_path43.join)(holdsDir(guard), name)).map((path) => ({ path, hold: readStored(path, HoldSchema) }));
var isLive = (hold, nowMs) => hold !== null && nowMs - hold.renewedAtMs < HOLD_STALE_MS && isAlive(hold.pid);
var liveHolds = (guard, nowMs) => storedHolds(guard).map(({ hold }) => hold).filter((hold) => isLive(hold, nowMs)).sort((a, b) => a.sinceMs - b.sinceMs);
var isHeld = (guard, taskId, nowMs) => liveHolds(guard, nowMs).some((hold) => hold.taskId === taskId);

// src/hosts/codex/session/turn-waits.ts
init_errors();
init_control_socket();
init_info();
init_rpc();
init_tools();
init_turns2();
var SHOWN_AFTER_MS = 2 * SECOND_MS;
var ThreadSchema2 = object({
  thread: object({ status: object({ activeFlags: optional(array(string()), []) }) })
});
function showsPrompt({ id, memory }) {
  return withOwningServer(id, memory.host.binary, async (rpc) => {
    const { thread } = await rpc.request("thread/read", { threadId: id }, ThreadSchema2);
    return thread.status.activeFlags.some((flag) => flag === "waitingOnApproval" || flag === "waitingOnUserInput");
  }).catch(() => null);
}
function noteApprovalAsked({ memory }, { turnId, sinceMs }) {
  const { turn } = memory.tracker;
  if (turn?.id !== turnId) return {};
  const asked2 = { ...turn, approvalAskedAtMs: sinceMs, askedQuestion: void 0 };
  return { memory: { tracker: { ...memory.tracker, turn: asked2 } } };
}
async function* checkApprovalPrompt(task, wake) {
  const { turn } = task.memory.tracker;
  if (!turn?.approvalAskedAtMs || !mayAwaitApproval(turn)) return;
  const shownInMs = turn.approvalAskedAtMs + SHOWN_AFTER_MS - task.clock.now();
  if (shownInMs > 0) return void task.clock.sleep(Math.min(shownInMs, SHOWN_AFTER_MS)).then(wake);
  yield {
    events: [{ type: "approval", pending: await showsPrompt(task) ?? (turn.askedQuestion || !turn.autoReviewed) }]
  };
}
var StreamedSchema = object({
  method: pipe(string(), startsWith("item/")),
  params: object({ threadId: string() })
});
var TurnWaits = class {
  #task;
  #loop;
  #listener;
  constructor(task, loop) {
    this.#task = task;
    this.#loop = loop;
  }
  async current(lookCloser) {
    const { id, memory, record: record2, clock } = this.#task;
    const { turn, leftRunning } = memory.tracker;
    if (record2.hostAbsent || isHeld(GUARDED_CODEX, id, clock.now())) {
      await this.close();
      return {};
    }
    return {
      model: await this.#modelWait(turn, lookCloser),
      // A turn that has not shown whose it is may be only a chat command.
      tool: turn?.identified ? awaitedCall(turn) : backgroundTool(leftRunning)
    };
  }
  async #modelWait(turn, lookCloser) {
    const stamp = turn && modelWaitStamp(turn);
    if (this.#listener?.stamp !== stamp) await this.close();
    if (!turn || stamp === null) return null;
    if (lookCloser && !this.#listener) await this.#listen(stamp);
    const { pieces = 0, connected = false } = this.#listener ?? {};
    const interrupt2 = connected && turn.identified ? () => this.#interrupt(turn.id) : void 0;
    return { stamp: `${stamp}:${pieces}`, mayBeStreaming: true, interrupt: interrupt2 };
  }
  /** Subscribes to the task's events. Resolves once that has succeeded or failed. */
  #listen(stamp) {
    const { id: threadId, memory } = this.#task;
    const listener = { stamp, pieces: 0, connected: false, stop: new AbortController() };
    this.#listener = listener;
    return new Promise((settled) => {
      listener.ended = withOwningServer(threadId, memory.host.binary, async (rpc) => {
        rpc.onOther = (message2) => {
          if (is(StreamedSchema, message2) && message2.params.threadId === threadId) listener.pieces++;
        };
        await rpc.request("thread/resume", { threadId, excludeTurns: true }, unknown());
        listener.connected = true;
        settled();
        await new Promise((ended) => {
          listener.stop.signal.addEventListener("abort", ended);
          rpc.onFailure = ended;
        });
      }).catch((error) => this.#loop.errors.report("listen", error)).finally(() => {
        listener.connected = false;
        settled();
      });
    });
  }
  async #interrupt(turnId) {
    const { id: threadId, memory } = this.#task;
    const done = await withOwningServer(
      threadId,
      memory.host.binary,
      (rpc) => rpc.request("turn/interrupt", { threadId, turnId }, unknown()).then(() => true)
    ).catch((error) => {
      this.#task.log({ event: "error", job: "interrupt", detail: errorText(error) });
      return !(error instanceof RpcError);
    });
    return done ?? false;
  }
  /** Stops listening. */
  async close() {
    const listener = this.#listener;
    this.#listener = void 0;
    listener?.stop.abort();
    await listener?.ended;
  }
};

// src/hosts/codex/session/session.ts
var ARCHIVE_LAG_MS = SECOND_MS;
var OVERTIME_MS = 10 * MINUTE_MS;
var NEXT_MESSAGE_MS = 1.5 * SECOND_MS;
var CODEX_SESSION = {
  memorySchema: CodexMemorySchema,
  newMemory: newCodexMemory,
  open: (task, loop) => new CodexSession(task, loop)
};
var CodexSession = class {
  #task;
  #loop;
  #files;
  #follower;
  #monitor;
  #loader;
  #reopener;
  #sender;
  #intake;
  #queue;
  #turnWaits;
  #quota;
  #hookApproval = new ApprovalCheck((entry) => this.#task.log(entry));
  /** The turn that was open when the last watcher stopped, if its Codex has ended since. */
  #orphanTurnId;
  /** When there first was a reason to end. */
  #endingSinceMs;
  constructor(task, loop) {
    const { host, watched, tracker } = task.memory;
    this.#task = task;
    this.#loop = loop;
    this.#files = new FileWatcher(loop);
    this.#follower = new Follower(task, watched === true && !hasEnded(host));
    this.#monitor = new HostMonitor(task, loop.wake);
    this.#loader = new TaskLoader(task, this.#monitor, loop.wake);
    this.#queue = new QueueView(task, loop);
    this.#sender = new Sender(task, this.#loader, (id) => this.#queue.noteOurs(id));
    this.#intake = new Intake(task);
    this.#reopener = new Reopener(task);
    this.#turnWaits = new TurnWaits(task, loop);
    this.#quota = quotaChore(quotaNewsFor(task));
    if (hasEnded(host)) this.#orphanTurnId = tracker.turn?.id;
  }
  async *read(bodies) {
    const task = this.#task;
    const awaitsOurs = task.state.phase.type === "sending" && !this.#sender.routeRefused;
    if (!task.memory.watched || hasEnded(task.memory.host))
      yield { memory: { tracker: { ...task.memory.tracker, leftRunning: void 0 } } };
    yield { memory: { watched: true, route: awaitsOurs ? task.memory.route : null } };
    const messages = bodies.filter((body) => is(CodexMessageSchema, body));
    for (const message2 of messages) yield* this.#open(message2);
    const closed = messages.some(({ type }) => type === "session-end");
    if (closed && task.state.phase.type !== "idle") await task.clock.sleep(ARCHIVE_LAG_MS);
    yield* this.#intake.take(this.#follower.read());
    if (this.#orphanTurnId && task.memory.tracker.turn?.id === this.#orphanTurnId) yield abandonTurn(task);
    this.#orphanTurnId = void 0;
    yield this.#checkBackgroundSubagents();
    for (const message2 of messages) if (message2.type === "approval") yield noteApprovalAsked(task, message2);
    if (this.#follower.missing) yield { events: [{ type: "moved-on", cause: "archived" }] };
    const { terminal } = task.memory.host;
    if (closed)
      yield { events: [{ type: "closed", cause: "session-ended", mayReopen: !terminal, terminalLost: terminal }] };
  }
  async *#open(message2) {
    if (message2.type === "session-end") {
      this.#monitor.sessionEnded = true;
    } else if (message2.type === "gate") {
      const { turnId, hookPid, likeOurs } = message2;
      yield { memory: { gate: { turnId, hookPid, likeOurs, verdict: null } } };
    } else if (message2.type !== "approval") {
      yield { record: { cwd: message2.cwd } };
      yield* this.#intake.take(this.#follower.follow(message2));
      yield this.#monitor.learn(message2);
      if (message2.type === "hook") yield { memory: { changedLock: void 0 } };
      if (message2.type === "hook" && message2.prompt) this.#loop.agentRuns(this.#watchOthers(message2.sinceMs));
    }
  }
  /** Has the other open tasks watched. It is called after a prompt, which shows that Codex runs. */
  async #watchOthers(sinceMs) {
    const host = await this.#monitor.identified;
    tidyTasks(CODEX);
    watchOtherTasks(this.#task.id, { ...this.#task.memory, host }, sinceMs);
  }
  async *checkPresence(fresh) {
    if (isPluginOff()) {
      yield { events: [{ type: "closed", cause: "plugin-off" }] };
    } else if (!this.#follower.missing) {
      yield* this.#monitor.check(fresh);
      if (!this.#task.record.hostAbsent) yield* this.#loader.checkLink();
      const isOpen = !this.#task.record.hostAbsent && this.#monitor.loaded && !this.#monitor.sessionEnded;
      if (isOpen && this.#keepsClosedWait()) yield { events: [{ type: "reopened" }] };
    }
    this.#endingSinceMs = this.#reasonToEnd() ? this.#endingSinceMs ?? this.#task.clock.now() : void 0;
  }
  /** Whether the task would take up a wait if it were opened. No hook runs as that happens, so we stay to see it. */
  #keepsClosedWait() {
    const { state, clock, settings } = this.#task;
    return waitToTakeUp(state, { nowMs: clock.now(), settings }) !== null;
  }
  #reasonToEnd() {
    const { state, record: record2, memory, clock, settings } = this.#task;
    if (this.#follower.missing) return "archived";
    if (pendingWait(state)) return null;
    if (isPluginOff()) return "plugin-off";
    if (this.#keepsClosedWait()) return null;
    if (record2.hostAbsent) return this.#monitor.gone ? "host-gone" : "session-ended";
    if (this.#monitor.sessionEnded || !this.#monitor.loaded) return "session-ended";
    if (memory.transcriptPath === null) return "state-lost";
    return clock.now() - this.#follower.lastActivityMs >= settings["watcher.idleExitHours"] * HOUR_MS ? "idle" : null;
  }
  status() {
    return { endReason: this.#endReason(), holdsMessages: hasQueuedMessages(this.#task), watchesInbox: true };
  }
  #endReason() {
    const { id, memory, clock } = this.#task;
    const reason = this.#reasonToEnd();
    if (reason === null || reason === "archived") return reason;
    const hasChores = readOutbox(id) !== null || memory.goalStatus !== null || memory.dropped.length > 0;
    return hasChores && clock.now() - (this.#endingSinceMs ?? clock.now()) < OVERTIME_MS ? null : reason;
  }
  chores(stage) {
    const task = this.#task;
    const { missing } = this.#follower;
    const approval = { name: "approval", run: () => checkApprovalPrompt(task, this.#loop.wake) };
    const byStage = {
      before: [approval, this.#quota],
      after: [approval, { name: "background", run: () => this.#startBackgroundWork() }],
      last: [{ name: "leave", run: () => this.#leave() }]
    };
    return [
      { name: "withdraw", costly: true, run: () => withdraw(task) },
      { name: "hold", run: () => answerPromptHook(task, this.#queue) },
      { name: "goal", costly: true, run: () => undoGoalRestart(task) },
      {
        name: "restore",
        costly: true,
        run: () => missing ? forgetIfDeleted(task) : restoreDropped(task, this.#queue)
      },
      { name: "keep-open", costly: true, run: () => this.#reopener.keepLoaded() },
      { name: "forget", run: () => forgetSpent(task) },
      { name: "queue", run: () => this.#queue.update(stage === "last") },
      ...byStage[stage]
    ];
  }
  *#leave() {
    const lost = this.#task.memory.dropped.length > 0 && !this.#follower.missing;
    yield { events: lost ? [{ type: "message-lost", reason: "held-message" }] : [], memory: { watched: void 0 } };
  }
  /** Starts what is to run between the steps, unless it runs already. */
  #startBackgroundWork() {
    const { memory, dir, state } = this.#task;
    void this.#hookApproval.poll(memory);
    this.#files.watch([inboxDir(dir), memory.transcriptPath].filter((path) => path !== null));
    const wait = pendingWait(state);
    if (wait) this.#sender.readGoalEarly(wait, this.#monitor.identified);
  }
  waitsOn(lookCloser) {
    return this.#turnWaits.current(lookCloser);
  }
  /** Once the subagents that the last turn left running have ended, reports one that died. Its parent records nothing. */
  #checkBackgroundSubagents() {
    const { memory, state, clock } = this.#task;
    const { turn, leftRunning, lastEndAtMs = 0 } = memory.tracker;
    const ids = leftRunning?.subagents;
    if (turn || !ids || state.finishedAtMs === void 0 || subagentsAtWork(ids).length > 0) return {};
    const failure = failureOfSubagents(ids, lastEndAtMs, Number.POSITIVE_INFINITY);
    return {
      events: failure ? [{ type: "turn-failed", turnId: `subagent-${lastEndAtMs}`, atMs: clock.now(), failure }] : [],
      memory: { tracker: { ...memory.tracker, leftRunning: { ...leftRunning, subagents: void 0 } } }
    };
  }
  async *prepare(wait, nowMs) {
    if (this.#task.record.hostAbsent) {
      yield* this.#reopener.reopen();
      this.#monitor.sessionEnded = false;
      yield* this.#monitor.check(true);
      return "busy";
    }
    const { dropped, tracker } = this.#task.memory;
    const nextMayStart = dropped.length > 0 && Math.abs(nowMs - (tracker.lastEndAtMs ?? 0)) < NEXT_MESSAGE_MS;
    return nextMayStart ? "busy" : yield* this.#loader.load(wait, nowMs);
  }
  send(order, commit) {
    return this.#sender.send(order, commit);
  }
  changeStamp() {
    const { memory, state } = this.#task;
    const size = memory.transcriptPath && liveSize(memory.transcriptPath);
    return `${size}:${pendingWait(state) && fileStamp(quotaPath(CODEX))}:${this.#queue.changeStamp()}`;
  }
  async close() {
    this.#reopener.letGo();
    await Promise.all([this.#files.close(), this.#sender.idle(), this.#queue.idle(), this.#turnWaits.close()]);
  }
};

// src/hosts/codex/watcher.ts
var MAX_ROUNDS = 20;
var build = buildOf(watcherScript());
function ensureSupervisor() {
  if (!liveOwner(supervisorDir(CODEX_HOST)) && buildOf(watcherScript()) === build) {
    ensureOwner(supervisorDir(CODEX_HOST), appScript(), ["supervise"]);
  }
}
async function runRounds(id) {
  const dir = codexTaskDir(id);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const options = { host: CODEX_HOST, session: CODEX_SESSION, id, build, clock: systemClock, ensureSupervisor };
    const reason = await runTask(options);
    if (reason === "busy" || reason === "replaced") return;
    clearStarting(dir);
    if (liveOwner(dir) || !readInbox(dir).some(({ body }) => is(CodexMessageSchema, body))) return;
  }
}
function watchTask() {
  const [, , id = ""] = process.argv;
  const logCrash = (error) => {
    appendEvent(codexTaskDir(id), { event: "watcher-ended", reason: "crashed", detail: errorText(error) });
    process.exitCode = 1;
  };
  process.on("uncaughtException", (error) => {
    logCrash(error);
    process.exit();
  });
  return runRounds(id).catch(logCrash);
}

// generated:watchTask
module.exports = watchTask();
