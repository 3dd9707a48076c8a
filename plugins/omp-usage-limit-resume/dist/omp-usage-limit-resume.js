import { createRequire } from "node:module";
const require = createRequire(import.meta.url);
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __require = /* @__PURE__ */ ((x) => typeof require !== "undefined" ? require : typeof Proxy !== "undefined" ? new Proxy(x, {
  get: (a, b) => (typeof require !== "undefined" ? require : a)[b]
}) : x)(function(x) {
  if (typeof require !== "undefined") return require.apply(this, arguments);
  throw Error('Dynamic require of "' + x + '" is not supported');
});
var __esm = (fn, res, err) => function __init() {
  if (err) throw err[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err = [e], e;
  }
};
var __commonJS = (cb, mod) => function __require2() {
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
function getGlobalConfig(config$1){if(!config$1&&!store$4)return DEFAULT_CONFIG;return{lang:config$1?.lang??store$4?.lang,
message:config$1?.message,abortEarly:config$1?.abortEarly??store$4?.abortEarly,abortPipeEarly:config$1?.abortPipeEarly??
store$4?.abortPipeEarly}}function getGlobalMessage(lang){return store$3?.get(lang)}function getSchemaMessage(lang){return store$2?.
get(lang)}function getSpecificMessage(reference,lang){return store$1?.get(reference)?.get(lang)}function _stringify(input){
const type=typeof input;if(type==="string")return`"${input}"`;if(type==="number"||type==="bigint"||type==="boolean")return`${input}`;
if(type==="object"||type==="function")return(input&&Object.getPrototypeOf(input)?.constructor?.name)??"null";return type}
function _addIssue(context,label,dataset,config$1,other){const input=other&&"input"in other?other.input:dataset.value;const expected=other?.
expected??context.expects??null;const received=other?.received??_stringify(input);const issue={kind:context.kind,type:context.
type,input,expected,received,message:`Invalid ${label}: ${expected?`Expected ${expected} but r`:"R"}eceived ${received}`,
requirement:context.requirement,path:other?.path,issues:other?.issues,lang:config$1.lang,abortEarly:config$1.abortEarly,
abortPipeEarly:config$1.abortPipeEarly};const isSchema=context.kind==="schema";const message$1=other?.message??context.message??
getSpecificMessage(context.reference,issue.lang)??(isSchema?getSchemaMessage(issue.lang):null)??config$1.message??getGlobalMessage(
issue.lang);if(message$1!==void 0)issue.message=typeof message$1==="function"?message$1(issue):message$1;if(isSchema)dataset.
typed=false;if(dataset.issues)dataset.issues.push(issue);else dataset.issues=[issue]}function _isSameValueZero(value1,value2){
return value1===value2||Number.isNaN(value1)&&Number.isNaN(value2)}function _isValidObjectKey(object$1,key){return Object.
prototype.hasOwnProperty.call(object$1,key)&&key!=="__proto__"&&key!=="prototype"&&key!=="constructor"}function _isValueMatch(requirement,value$1){
return Number.isNaN(requirement)&&Number.isNaN(value$1)||requirement<=value$1&&requirement>=value$1}function _joinExpects(values$1,separator){
const list3=[...new Set(values$1)];if(list3.length>1)return`(${list3.join(` ${separator} `)})`;return list3[0]??"never"}
function _standardSchema(schema){schema["~standard"]={version:1,vendor:"valibot",validate:value$1=>schema["~run"]({value:value$1},
getGlobalConfig())};return schema}function getDotPath(issue){if(issue.path){let key="";let separator="";for(const item of issue.
path)if(typeof item.key==="string"||typeof item.key==="number"){key+=`${separator}${item.key}`;separator="."}else return null;
return key}return null}function check(requirement,message$1){return{kind:"validation",type:"check",reference:check,async:false,
expects:null,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.requirement(dataset.value))_addIssue(
this,"input",dataset,config$1);return dataset}}}function decimal(message$1){return{kind:"validation",type:"decimal",reference:decimal,
async:false,expects:null,requirement:DECIMAL_REGEX,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.requirement.
test(dataset.value))_addIssue(this,"decimal",dataset,config$1);return dataset}}}function integer(message$1){return{kind:"\
validation",type:"integer",reference:integer,async:false,expects:null,requirement:Number.isInteger,message:message$1,"~r\
un"(dataset,config$1){if(dataset.typed&&!this.requirement(dataset.value))_addIssue(this,"integer",dataset,config$1);return dataset}}}
function isoTimestamp(message$1){return{kind:"validation",type:"iso_timestamp",reference:isoTimestamp,async:false,expects:null,
requirement:ISO_TIMESTAMP_REGEX,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.requirement.test(dataset.
value))_addIssue(this,"timestamp",dataset,config$1);return dataset}}}function maxLength(requirement,message$1){return{kind:"\
validation",type:"max_length",reference:maxLength,async:false,expects:`<=${requirement}`,requirement,message:message$1,"\
~run"(dataset,config$1){if(dataset.typed&&dataset.value.length>this.requirement)_addIssue(this,"length",dataset,config$1,
{received:`${dataset.value.length}`});return dataset}}}function maxValue(requirement,message$1){return{kind:"validation",
type:"max_value",reference:maxValue,async:false,expects:`<=${requirement instanceof Date?requirement.toJSON():_stringify(
requirement)}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!(dataset.value<=this.requirement))
_addIssue(this,"value",dataset,config$1,{received:dataset.value instanceof Date?dataset.value.toJSON():_stringify(dataset.
value)});return dataset}}}function minValue(requirement,message$1){return{kind:"validation",type:"min_value",reference:minValue,
async:false,expects:`>=${requirement instanceof Date?requirement.toJSON():_stringify(requirement)}`,requirement,message:message$1,
"~run"(dataset,config$1){if(dataset.typed&&!(dataset.value>=this.requirement))_addIssue(this,"value",dataset,config$1,{received:dataset.
value instanceof Date?dataset.value.toJSON():_stringify(dataset.value)});return dataset}}}function nonEmpty(message$1){return{
kind:"validation",type:"non_empty",reference:nonEmpty,async:false,expects:"!0",message:message$1,"~run"(dataset,config$1){
if(dataset.typed&&dataset.value.length===0)_addIssue(this,"length",dataset,config$1,{received:"0"});return dataset}}}function notValue(requirement,message$1){
return{kind:"validation",type:"not_value",reference:notValue,async:false,expects:requirement instanceof Date?`!${requirement.
toJSON()}`:`!${_stringify(requirement)}`,requirement,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&_isValueMatch(
this.requirement,dataset.value))_addIssue(this,"value",dataset,config$1,{received:dataset.value instanceof Date?dataset.
value.toJSON():_stringify(dataset.value)});return dataset}}}function parseJson(config$1,message$1){return{kind:"transfor\
mation",type:"parse_json",reference:parseJson,config:config$1,message:message$1,async:false,"~run"(dataset,config$2){try{
dataset.value=JSON.parse(dataset.value,this.config?.reviver)}catch(error){if(error instanceof Error){_addIssue(this,"JSO\
N",dataset,config$2,{received:`"${error.message}"`});dataset.typed=false}else throw error}return dataset}}}function regex(requirement,message$1){
return{kind:"validation",type:"regex",reference:regex,async:false,expects:`${requirement}`,requirement,message:message$1,
"~run"(dataset,config$1){if(dataset.typed&&!this.requirement.test(dataset.value))_addIssue(this,"format",dataset,config$1);
return dataset}}}function safeInteger(message$1){return{kind:"validation",type:"safe_integer",reference:safeInteger,async:false,
expects:null,requirement:Number.isSafeInteger,message:message$1,"~run"(dataset,config$1){if(dataset.typed&&!this.requirement(
dataset.value))_addIssue(this,"safe integer",dataset,config$1);return dataset}}}function startsWith(requirement,message$1){
return{kind:"validation",type:"starts_with",reference:startsWith,async:false,expects:`"${requirement}"`,requirement,message:message$1,
"~run"(dataset,config$1){if(dataset.typed&&!dataset.value.startsWith(this.requirement))_addIssue(this,"start",dataset,config$1,
{received:`"${dataset.value.slice(0,this.requirement.length)}"`});return dataset}}}function toLowerCase(){return{kind:"t\
ransformation",type:"to_lower_case",reference:toLowerCase,async:false,"~run"(dataset){dataset.value=dataset.value.toLowerCase();
return dataset}}}function transform(operation){return{kind:"transformation",type:"transform",reference:transform,async:false,
operation,"~run"(dataset){dataset.value=this.operation(dataset.value);return dataset}}}function trim(){return{kind:"tran\
sformation",type:"trim",reference:trim,async:false,"~run"(dataset){dataset.value=dataset.value.trim();return dataset}}}function getFallback(schema,dataset,config$1){
return typeof schema.fallback==="function"?schema.fallback(dataset,config$1):schema.fallback}function fallback(schema,fallback$1){
return _standardSchema({...schema,fallback:fallback$1,"~run"(dataset,config$1){const outputDataset=schema["~run"](dataset,
config$1);return outputDataset.issues?{typed:true,value:getFallback(this,outputDataset,config$1)}:outputDataset}})}function getDefault(schema,dataset,config$1){
return typeof schema.default==="function"?schema.default(dataset,config$1):schema.default}function is(schema,input){return!schema["\
~run"]({value:input},ABORT_EARLY_CONFIG).issues}function array(item,message$1){return _standardSchema({kind:"schema",type:"\
array",reference:array,expects:"Array",async:false,item,message:message$1,"~run"(dataset,config$1){const input=dataset.value;
if(Array.isArray(input)){dataset.typed=true;dataset.value=[];for(let key=0;key<input.length;key++){const value$1=input[key];
const itemDataset=this.item["~run"]({value:value$1},config$1);if(itemDataset.issues){const pathItem={type:"array",origin:"\
value",input,key,value:value$1};for(const issue of itemDataset.issues){if(issue.path)issue.path.unshift(pathItem);else issue.
path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)dataset.issues=itemDataset.issues;if(config$1.abortEarly){
dataset.typed=false;break}}if(!itemDataset.typed)dataset.typed=false;dataset.value.push(itemDataset.value)}}else _addIssue(
this,"type",dataset,config$1);return dataset}})}function boolean(message$1){return _standardSchema({kind:"schema",type:"\
boolean",reference:boolean,expects:"boolean",async:false,message:message$1,"~run"(dataset,config$1){if(typeof dataset.value===
"boolean")dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function literal(literal_,message$1){
return _standardSchema({kind:"schema",type:"literal",reference:literal,expects:_stringify(literal_),async:false,literal:literal_,
message:message$1,"~run"(dataset,config$1){if(_isSameValueZero(dataset.value,this.literal))dataset.typed=true;else _addIssue(
this,"type",dataset,config$1);return dataset}})}function looseObject(entries$1,message$1){return _standardSchema({kind:"\
schema",type:"loose_object",reference:looseObject,expects:"Object",async:false,entries:entries$1,message:message$1,"~run"(dataset,config$1){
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
for(const key in input)if(_isValidObjectKey(input,key)&&!Object.prototype.hasOwnProperty.call(this.entries,key))dataset.
value[key]=input[key]}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function looseTuple(items,message$1){
return _standardSchema({kind:"schema",type:"loose_tuple",reference:looseTuple,expects:"Array",async:false,items,message:message$1,
"~run"(dataset,config$1){const input=dataset.value;if(Array.isArray(input)){dataset.typed=true;dataset.value=[];for(let key=0;key<
this.items.length;key++){const value$1=input[key];const itemDataset=this.items[key]["~run"]({value:value$1},config$1);if(itemDataset.
issues){const pathItem={type:"array",origin:"value",input,key,value:value$1};for(const issue of itemDataset.issues){if(issue.
path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)dataset.issues=
itemDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!itemDataset.typed)dataset.typed=false;dataset.
value.push(itemDataset.value)}if(!dataset.issues||!config$1.abortEarly)for(let key=this.items.length;key<input.length;key++)
dataset.value.push(input[key])}else _addIssue(this,"type",dataset,config$1);return dataset}})}function never(message$1){
return _standardSchema({kind:"schema",type:"never",reference:never,expects:"never",async:false,message:message$1,"~run"(dataset,config$1){
_addIssue(this,"type",dataset,config$1);return dataset}})}function nonOptional(wrapped,message$1){return _standardSchema(
{kind:"schema",type:"non_optional",reference:nonOptional,expects:"!undefined",async:false,wrapped,message:message$1,"~ru\
n"(dataset,config$1){if(dataset.value!==void 0)dataset=this.wrapped["~run"](dataset,config$1);if(dataset.value===void 0)
_addIssue(this,"type",dataset,config$1);return dataset}})}function nullable(wrapped,default_){return _standardSchema({kind:"\
schema",type:"nullable",reference:nullable,expects:`(${wrapped.expects} | null)`,async:false,wrapped,default:default_,"~\
run"(dataset,config$1){if(dataset.value===null){if(this.default!==void 0)dataset.value=getDefault(this,dataset,config$1);
if(dataset.value===null){dataset.typed=true;return dataset}}return this.wrapped["~run"](dataset,config$1)}})}function nullish(wrapped,default_){
return _standardSchema({kind:"schema",type:"nullish",reference:nullish,expects:`(${wrapped.expects} | null | undefined)`,
async:false,wrapped,default:default_,"~run"(dataset,config$1){if(dataset.value===null||dataset.value===void 0){if(this.default!==
void 0)dataset.value=getDefault(this,dataset,config$1);if(dataset.value===null||dataset.value===void 0){dataset.typed=true;
return dataset}}return this.wrapped["~run"](dataset,config$1)}})}function number(message$1){return _standardSchema({kind:"\
schema",type:"number",reference:number,expects:"number",async:false,message:message$1,"~run"(dataset,config$1){if(typeof dataset.
value==="number"&&!isNaN(dataset.value))dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}
function object(entries$1,message$1){return _standardSchema({kind:"schema",type:"object",reference:object,expects:"Objec\
t",async:false,entries:entries$1,message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(input&&typeof input===
"object"){dataset.typed=true;dataset.value={};for(const key in this.entries){const valueSchema=this.entries[key];const isKeyPresent=key in
input;if(isKeyPresent||(valueSchema.type==="exact_optional"||valueSchema.type==="optional"||valueSchema.type==="nullish")&&
valueSchema.default!==void 0){const value$1=isKeyPresent?input[key]:getDefault(valueSchema);const valueDataset=valueSchema["\
~run"]({value:value$1},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"value",input,key,value:value$1};
for(const issue of valueDataset.issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.
push(issue)}if(!dataset.issues)dataset.issues=valueDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!valueDataset.
typed)dataset.typed=false;dataset.value[key]=valueDataset.value}else if(valueSchema.fallback!==void 0)dataset.value[key]=
getFallback(valueSchema);else if(valueSchema.type!=="exact_optional"&&valueSchema.type!=="optional"&&valueSchema.type!==
"nullish"){_addIssue(this,"key",dataset,config$1,{input:void 0,expected:`"${key}"`,path:[{type:"object",origin:"key",input,
key,value:input[key]}]});if(config$1.abortEarly)break}}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function objectWithRest(entries$1,rest,message$1){
return _standardSchema({kind:"schema",type:"object_with_rest",reference:objectWithRest,expects:"Object",async:false,entries:entries$1,
rest,message:message$1,"~run"(dataset,config$1){const input=dataset.value;if(input&&typeof input==="object"){dataset.typed=
true;dataset.value={};for(const key in this.entries){const valueSchema=this.entries[key];const isKeyPresent=key in input;
if(isKeyPresent||(valueSchema.type==="exact_optional"||valueSchema.type==="optional"||valueSchema.type==="nullish")&&valueSchema.
default!==void 0){const value$1=isKeyPresent?input[key]:getDefault(valueSchema);const valueDataset=valueSchema["~run"]({
value:value$1},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"value",input,key,value:value$1};for(const issue of valueDataset.
issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)
dataset.issues=valueDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!valueDataset.typed)dataset.typed=
false;dataset.value[key]=valueDataset.value}else if(valueSchema.fallback!==void 0)dataset.value[key]=getFallback(valueSchema);else if(valueSchema.
type!=="exact_optional"&&valueSchema.type!=="optional"&&valueSchema.type!=="nullish"){_addIssue(this,"key",dataset,config$1,
{input:void 0,expected:`"${key}"`,path:[{type:"object",origin:"key",input,key,value:input[key]}]});if(config$1.abortEarly)
break}}if(!dataset.issues||!config$1.abortEarly){for(const key in input)if(_isValidObjectKey(input,key)&&!Object.prototype.
hasOwnProperty.call(this.entries,key)){const valueDataset=this.rest["~run"]({value:input[key]},config$1);if(valueDataset.
issues){const pathItem={type:"object",origin:"value",input,key,value:input[key]};for(const issue of valueDataset.issues){
if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)dataset.
issues=valueDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!valueDataset.typed)dataset.typed=false;
dataset.value[key]=valueDataset.value}}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function optional(wrapped,default_){
return _standardSchema({kind:"schema",type:"optional",reference:optional,expects:`(${wrapped.expects} | undefined)`,async:false,
wrapped,default:default_,"~run"(dataset,config$1){if(dataset.value===void 0){if(this.default!==void 0)dataset.value=getDefault(
this,dataset,config$1);if(dataset.value===void 0){dataset.typed=true;return dataset}}return this.wrapped["~run"](dataset,
config$1)}})}function picklist(options,message$1){return _standardSchema({kind:"schema",type:"picklist",reference:picklist,
expects:_joinExpects(options.map(_stringify),"|"),async:false,options,message:message$1,"~run"(dataset,config$1){if(this.
options.includes(dataset.value))dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function record(key,value$1,message$1){
return _standardSchema({kind:"schema",type:"record",reference:record,expects:"Object",async:false,key,value:value$1,message:message$1,
"~run"(dataset,config$1){const input=dataset.value;if(input&&typeof input==="object"){dataset.typed=true;dataset.value={};
for(const entryKey in input)if(_isValidObjectKey(input,entryKey)){const entryValue=input[entryKey];const keyDataset=this.
key["~run"]({value:entryKey},config$1);if(keyDataset.issues){const pathItem={type:"object",origin:"key",input,key:entryKey,
value:entryValue};for(const issue of keyDataset.issues){issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)
dataset.issues=keyDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}const valueDataset=this.value["~run"](
{value:entryValue},config$1);if(valueDataset.issues){const pathItem={type:"object",origin:"value",input,key:entryKey,value:entryValue};
for(const issue of valueDataset.issues){if(issue.path)issue.path.unshift(pathItem);else issue.path=[pathItem];dataset.issues?.
push(issue)}if(!dataset.issues)dataset.issues=valueDataset.issues;if(config$1.abortEarly){dataset.typed=false;break}}if(!keyDataset.
typed||!valueDataset.typed)dataset.typed=false;if(keyDataset.typed)dataset.value[keyDataset.value]=valueDataset.value}}else
_addIssue(this,"type",dataset,config$1);return dataset}})}function strictTuple(items,message$1){return _standardSchema({
kind:"schema",type:"strict_tuple",reference:strictTuple,expects:"Array",async:false,items,message:message$1,"~run"(dataset,config$1){
const input=dataset.value;if(Array.isArray(input)){dataset.typed=true;dataset.value=[];for(let key=0;key<this.items.length;key++){
const value$1=input[key];const itemDataset=this.items[key]["~run"]({value:value$1},config$1);if(itemDataset.issues){const pathItem={
type:"array",origin:"value",input,key,value:value$1};for(const issue of itemDataset.issues){if(issue.path)issue.path.unshift(
pathItem);else issue.path=[pathItem];dataset.issues?.push(issue)}if(!dataset.issues)dataset.issues=itemDataset.issues;if(config$1.
abortEarly){dataset.typed=false;break}}if(!itemDataset.typed)dataset.typed=false;dataset.value.push(itemDataset.value)}if(!(dataset.
issues&&config$1.abortEarly)&&this.items.length<input.length)_addIssue(this,"type",dataset,config$1,{input:input[this.items.
length],expected:"never",path:[{type:"array",origin:"value",input,key:this.items.length,value:input[this.items.length]}]})}else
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
value)}}else _addIssue(this,"type",dataset,config$1);return dataset}})}function undefined_(message$1){return _standardSchema(
{kind:"schema",type:"undefined",reference:undefined_,expects:"undefined",async:false,message:message$1,"~run"(dataset,config$1){
if(dataset.value===void 0)dataset.typed=true;else _addIssue(this,"type",dataset,config$1);return dataset}})}function _subIssues(datasets){
let issues;if(datasets)for(const dataset of datasets)if(issues)for(const issue of dataset.issues)issues.push(issue);else
issues=dataset.issues;return issues}function union(options,message$1){return _standardSchema({kind:"schema",type:"union",
reference:union,expects:_joinExpects(options.map(option=>option.expects),"|"),async:false,options,message:message$1,"~ru\
n"(dataset,config$1){let validDataset;let typedDatasets;let untypedDatasets;for(const schema of this.options){const optionDataset=schema["\
~run"]({value:dataset.value},config$1);if(optionDataset.typed)if(optionDataset.issues)if(typedDatasets)typedDatasets.push(
optionDataset);else typedDatasets=[optionDataset];else{validDataset=optionDataset;break}else if(untypedDatasets)untypedDatasets.
push(optionDataset);else untypedDatasets=[optionDataset]}if(validDataset)return validDataset;if(typedDatasets){if(typedDatasets.
length===1)return typedDatasets[0];_addIssue(this,"type",dataset,config$1,{issues:_subIssues(typedDatasets)});dataset.typed=
true}else if(untypedDatasets?.length===1)return untypedDatasets[0];else _addIssue(this,"type",dataset,config$1,{issues:_subIssues(
untypedDatasets)});return dataset}})}function unknown(){return _standardSchema({kind:"schema",type:"unknown",reference:unknown,
expects:"unknown",async:false,"~run"(dataset){dataset.typed=true;return dataset}})}function variant(key,options,message$1){
return _standardSchema({kind:"schema",type:"variant",reference:variant,expects:"Object",async:false,key,options,message:message$1,
"~run"(dataset,config$1){const input=dataset.value;if(input&&typeof input==="object"){let outputDataset;let maxDiscriminatorPriority=0;
let invalidDiscriminatorKey=this.key;let expectedDiscriminators=[];const parseOptions=(variant$1,allKeys)=>{for(const schema of variant$1.
options){if(schema.type==="variant")parseOptions(schema,new Set(allKeys).add(schema.key));else{let keysAreValid=true;let currentPriority=0;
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
_addIssue(this,"type",dataset,config$1);return dataset}})}function parse(schema,input,config$1){const dataset=schema["~r\
un"]({value:input},getGlobalConfig(config$1));if(dataset.issues)throw new ValiError(dataset.issues);return dataset.value}
function pipe(...pipe$1){return _standardSchema({...pipe$1[0],pipe:pipe$1,"~run"(dataset,config$1){for(const item of pipe$1)
if(item.kind!=="metadata"){if(dataset.issues&&(item.kind==="schema"||item.kind==="transformation")){dataset.typed=false;
break}if(!dataset.issues||!config$1.abortEarly&&!config$1.abortPipeEarly)dataset=item["~run"](dataset,config$1)}return dataset}})}
function safeParse(schema,input,config$1){const dataset=schema["~run"]({value:input},getGlobalConfig(config$1));return{typed:dataset.
typed,success:!dataset.issues,output:dataset.value,issues:dataset.issues}}var store$4,DEFAULT_CONFIG,store$3,store$2,store$1,
ValiError,DECIMAL_REGEX,EMOJI_REGEX,ISO_TIMESTAMP_REGEX,ABORT_EARLY_CONFIG;var init_dist=__esm({"node_modules/valibot/di\
st/index.mjs"(){DEFAULT_CONFIG={lang:void 0,message:void 0,abortEarly:void 0,abortPipeEarly:void 0};ValiError=class extends Error{constructor(issues){
super(issues[0].message);this.name="ValiError";this.issues=issues}};DECIMAL_REGEX=/^[+-]?(?:\d*\.)?\d+$/u;EMOJI_REGEX=new RegExp(
"^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?\
:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Em\
oji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Ba\
se}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$","u");ISO_TIMESTAMP_REGEX=/^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;
ABORT_EARLY_CONFIG={abortEarly:true}}});

// node_modules/fastest-levenshtein/esm/mod.js
var peq,myers_32,myers_x,distance,closest;var init_mod=__esm({"node_modules/fastest-levenshtein/esm/mod.js"(){peq=new Uint32Array(
65536);myers_32=(a,b)=>{const n=a.length;const m=b.length;const lst=1<<n-1;let pv=-1;let mv=0;let sc=n;let i=n;while(i--){
peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){let eq=peq[b.charCodeAt(i)];const xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=
eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};
myers_x=(b,a)=>{const n=a.length;const m=b.length;const mhc=[];const phc=[];const hsize=Math.ceil(n/32);const vsize=Math.
ceil(m/32);for(let i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}let j=0;for(;j<vsize-1;j++){let mv2=0;let pv2=-1;const start3=j*32;
const vlen2=Math.min(32,m)+start3;for(let k=start3;k<vlen2;k++){peq[b.charCodeAt(k)]|=1<<k}for(let i=0;i<n;i++){const eq=peq[a.
charCodeAt(i)];const pb=phc[i/32|0]>>>i&1;const mb=mhc[i/32|0]>>>i&1;const xv=eq|mv2;const xh=((eq|mb)&pv2)+pv2^pv2|eq|mb;
let ph=mv2|~(xh|pv2);let mh=pv2&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<
1|mb;pv2=mh|~(xv|ph);mv2=ph&xv}for(let k=start3;k<vlen2;k++){peq[b.charCodeAt(k)]=0}}let mv=0;let pv=-1;const start2=j*32;
const vlen=Math.min(32,m-start2)+start2;for(let k=start2;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}let score=m;for(let i=0;i<
n;i++){const eq=peq[a.charCodeAt(i)];const pb=phc[i/32|0]>>>i&1;const mb=mhc[i/32|0]>>>i&1;const xv=eq|mv;const xh=((eq|
mb)&pv)+pv^pv|eq|mb;let ph=mv|~(xh|pv);let mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|0]^=1<<i}
if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(let k=start2;k<vlen;k++){peq[b.charCodeAt(
k)]=0}return score};distance=(a,b)=>{if(a.length<b.length){const tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=
32){return myers_32(a,b)}return myers_x(a,b)};closest=(str,arr)=>{let min_distance=Infinity;let min_index=0;for(let i=0;i<
arr.length;i++){const dist=distance(str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]}}});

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
    serviceAt = (hostname3) => PUSH_TYPES.find((type) => HOSTS[type]?.test(hostname3));
    PUSH_PAUSES_MS = [5, 10, 15, 30, 60, 120, 240, 420, 600, 600, 600, 900].map((s) => s * SECOND_MS);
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
function holdsPushAddress(text5) {
  const line = folded(text5);
  if (line.match(/(?<![\w.-])[\w.-]+(?=\/\S)/g)?.some(serviceAt)) return true;
  const start2 = line.search(/[a-z]{0,5}:\/\//);
  const before = splitWords(line.slice(0, start2));
  if (start2 === -1) return false;
  if (before.some(isSentenceWord)) return before.length <= 4 && before.slice(0, 2).every(resemblesPush);
  return splitWords(line).length === 1 || /\s-+(type|secret)\b/.test(line) || before.slice(0, 3).some(resemblesPush);
}
function splitVerb(text5, spellings) {
  const line = folded(text5);
  let [found, length] = [null, 0];
  for (const [pattern, verb, argument = ""] of spellings) {
    const name = pattern.replace(/ (\?)?/g, (_, optional2) => optional2 ? " *" : " +");
    const end2 = "(\u4E00\u4E0B|\u5427)?([:,]?(?=\\s)|(?=[.!?;,\u3002\u2026~_`*\"'\u201D\u300D]*$)|(?<=[^ -~])(?=[\\w<[]))";
    const match = new RegExp(`^(please |\u8BF7)?-* ?(${name})${end2}`).exec(line)?.[0] ?? "";
    if (match.length <= length) continue;
    length = match.length;
    found = { verb, rest: `${argument} ${text5.slice(length).replace(/^[.!?;,\u3002\uff01\uff1f\uff1b\uff0c\u2026~_`*"'\u201d\u300d]+$/, "")}`.trimEnd() };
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
  const usage2 = terminal_commands_default[verb];
  const takesCommandLine = usage2.includes("<command...>");
  const words = splitWords(rest.replace(CLOSING, "").replace(/[,\uff0c]? (please|now|\u4e00\u4e0b|\u5427)$/i, ""));
  const [operands, options] = [[], []];
  for (let word2 = words.shift(); word2 !== void 0; word2 = words.shift()) {
    if (word2 === "--" && takesCommandLine || SHELL_OPERATOR.test(word2) && !isSentenceWord(words[0] ?? "")) {
      options.push(word2);
      break;
    }
    if (!isOption(word2)) operands.push(word2);
    else options.push(folded(word2.replace(/^[\u2014\u2013]/, "--")).replace(/=.*/, ""));
    if (usage2.includes(`${word2} <`)) words.shift();
  }
  const isOnePath = [operands[0], operands[operands.length - 1]].every((word2) => word2 && isPath(word2));
  const joined = isOnePath ? [operands.join(" ")] : operands;
  const command2 = { verb, operands: joined.map(unquoted), options };
  if (takesCommandLine) return [command2, !/^$|(^|[\\/])(codex|claude)(\.\w+)?$/.test(operands[0] ?? "")];
  const fits = joined.length <= operandCount(verb) || joined.length === 1 && /^[!-~]+$/.test(joined[0] ?? "");
  return [command2, !fits || operands.some(isSentenceWord) || rest.includes("\n")];
}
function readCommand(text5) {
  const found = splitVerb(text5, [...SPELLINGS, ...TERMINAL_VERBS.map((verb) => [verb, verb])]);
  return found && readArguments(found.verb, found.rest);
}
function readLeadingCommand(text5) {
  const found = splitVerb(text5, SPELLINGS);
  return found && /^(off|--all)?$/.test(found.rest) ? readArguments(found.verb, found.rest)[0] : null;
}
function isMistyped(text5) {
  const [word2 = "", ...rest] = splitWords(folded(text5).replace(CLOSING, ""));
  const isSlipFor = (verb) => resembles(word2, verb) && !new RegExp(`^${verb}[sd\\W]?$`).test(word2);
  return TERMINAL_VERBS.some(
    (verb) => verb.length > 3 && isSlipFor(verb) && readCommand([verb, ...rest].join(" "))?.[1] === false
  );
}
function loneWord(text5) {
  const word2 = folded(text5).replace(CLOSING, "");
  return /^([\w-]{1,40}|[^ -~]{1,2})$/.test(word2) && !isSentenceWord(word2) ? word2 : null;
}
var commandOf, OVERNIGHT, CONFIG, SPELLINGS, SENTENCE_WORD, SENTENCE_SIGN, CLOSING, SHELL_OPERATOR, folded, unquoted, splitWords, isOption, isPath, resembles, resemblesPush, usageOf, operandCount, TERMINAL_VERBS;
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
    OVERNIGHT = "(overnight|over night|\u901A\u5BB5|\u8FC7\u591C|\u6574\u591C|\u591C\u95F4)(\u6A21\u5F0F| mode)?";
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
    SENTENCE_WORD = /^(the|this|that|it|its|me|my|i|you|is|are|was|has|does|did|not|no|never|should|can|cannot|will|\w+n['\u2019]t|to|with|for|from|and|then|but|or|if|when|why|what|how|again|please|nothing|everything|wrong|slow|stuck|broken?|fails?|(fail|work|hang|crash)(s|e[sd]|ing))$/;
    SENTENCE_SIGN = /[\u4e86\u5417\u5462\u554a\u4e48\u6ca1\u5565,\u3002]|\u4e0d[\u4e86\u80fd\u884c\u8d77\u751f\u597d\u5bf9\u4f1a\u5de5\u7ba1\u8981\u662f]|\u5982\u4f55|\u4e3a\u4f55|\u5931\u8d25|[\u65e0\u5931]\u6548|[\u62a5\u51fa]\u9519|\u6709\u95ee\u9898|[\u4e4b\u4ee5\u7136]\u540e|\u5e2e\u6211|[\d\u4e00\u4e24\u4e09\u51e0]\u6b21|[\u4e00-\u9fff]{13}/;
    CLOSING = /[\s.!?;,\u3002\uff01\uff1f\uff1b\uff0c\u2026`*]{1,9}$/;
    SHELL_OPERATOR = /^(&&?|\|\|?|<|\d?>.*)$/;
    folded = (text5) => text5.replace(/[\uff01-\uff5e]/g, (char) => char.normalize("NFKC")).replace(/[\u2010-\u2015\u2212\u30fc]/g, "-").replace(/[^\S\n]/g, " ").replace(/[A-Z]/g, (char) => char.toLowerCase());
    unquoted = (text5) => text5.trim().replace(/^(["'`*_]{1,3})(.*)\1[.!?\u3002\uff01]?$|^[\u201c\u2018\u201e\u00ab\u300c\u300e\u300a\u3010(](.*)[\u201d\u2019\u201c\u00bb\u300d\u300f\u300b\u3011)][.!?\u3002\uff01]?$/s, "$2$3").trim();
    splitWords = (line) => line.replace(/(^|\s)# .*$/, "").match(/"[^"]*"(?!\S)|'[^']*'(?!\S)|[\u201c\u300c][^\u201d\u300d]*[\u201d\u300d]|\S+/g) ?? [];
    isOption = (word2) => /^--?[a-z-]/.test(folded(word2));
    isPath = (word2) => /[\\/]/.test(word2);
    resembles = (word2, meant) => Math.abs(word2.length - meant.length) <= 1 && (distance(word2, meant) <= 1 || [...word2].sort().join("") === [...meant].sort().join(""));
    resemblesPush = (word2) => resembles(word2, "push") || /^(push\W?)?ad+(push)?$|^\u63a8\u9001(?![\u5230\u81f3\u7ed9])|\u6dfb\u52a0(\u63a8\u9001)?$/.test(word2);
    usageOf = (verb) => terminal_commands_default[verb];
    operandCount = (verb) => terminal_commands_default[verb].split(/(?:^| )-/)[0]?.match(/\S+/g)?.length ?? 0;
    TERMINAL_VERBS = Object.keys(terminal_commands_default);
  }
});

// src/core/chat-command.ts
function asTyped(message2) {
  const text5 = message2.trim().slice(0, MAX_LENGTH).replace(INVISIBLE, "").replace(/^(?:```+|~~~+)(?:\w* *\n|(?:sh|bash|text) )(.*?)(?:```|~~~)?$/s, "$1");
  return unquoted(unquoted(unescaped(text5)));
}
function splitAtName(text5) {
  const head = folded(text5.slice(0, HEAD_LENGTH));
  for (const { 1: name = "", index } of head.matchAll(
    /(?=((?<![a-z])[a-z]{3,5}[ _-]*[a-z]{6,9}(?![a-z])|\u81ea\u52a8\u7ee7\u7eed))/g
  )) {
    const isOurs2 = name === CHINESE_NAME || distance(name.replace(/[ _-]/g, ""), "autocontinue") <= 2;
    if (isOurs2 && !/^also|[ds]$/.test(name))
      return {
        before: head.slice(0, index),
        name,
        after: text5.slice(index + name.length).replace(SCRIPT_EXTENSION, "")
      };
  }
  return null;
}
function commandAfter(name, after, polite) {
  const text5 = after.replace(/^[\s:\uff1a,\uff0c`*"'\u201c\u300c]+/, "");
  const [command2, isSentence] = readCommand(text5) ?? [];
  const carriesOn = name === CHINESE_NAME ? /^(\s*[,\uff0c]|\s*\u7ee7\u7eed|\u68c0\u67e5|\s*\u68c0\u67e5 \S)/.test(after) : /^[,\uff0c]/.test(after) && !!command2?.operands.length;
  if (command2 && !isSentence && !carriesOn) return command2;
  if (holdsPushAddress(text5)) return commandOf("stray-address");
  if (command2 || polite || name === CHINESE_NAME || /^[\w.-]/.test(after)) return null;
  if (/^[\s?!\u3002\uff01\uff1f]*$/.test(text5)) return commandOf("help");
  if (isMistyped(text5)) return commandOf("unknown", folded(text5).match(/[\w-]+/)?.[0] ?? "");
  const word2 = /^auto[_-]?continue$/.test(name) && loneWord(text5);
  return word2 ? commandOf("unknown", word2) : null;
}
function commandIn(text5) {
  const found = splitAtName(text5);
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
  const text5 = unescaped(message2.replace(INVISIBLE, ""));
  let [readTo, count2] = [0, 0];
  for (const { index } of text5.matchAll(new RegExp(NAME_PART, "gi"))) {
    if (++count2 > MAX_NAME_PARTS) break;
    const start2 = Math.max(readTo, index - NAME_REACH);
    const found = index >= readTo && splitAtName(text5.slice(start2, index + NAME_REACH));
    if (!found) continue;
    readTo = start2 + found.before.length + found.name.length;
    if (startsPushCommand(text5.slice(readTo, readTo + MAX_QUOTE_LENGTH).replace(SCRIPT_EXTENSION, ""))) return true;
  }
  return false;
}
function wholeCommandOf(message2) {
  if (!NAME_PART.test(message2.trimStart().slice(0, HEAD_LENGTH))) return null;
  const text5 = asTyped(message2);
  const lines = text5.split("\n").filter((line) => !/^\s*(# .*)?$/.test(line));
  return lines.length > 1 && lines.every((line) => commandIn(unquoted(line))) ? commandOf("several") : commandIn(text5);
}
function chatCommandOf(message2) {
  if (!NAME_PART.test(message2)) return null;
  const command2 = wholeCommandOf(message2);
  if (command2 && ["push", "config set", "several"].includes(command2.verb)) return command2;
  return quotesPushCommand(message2) ? commandOf("stray-address") : command2;
}
function slashCommandOf(args) {
  const text5 = asTyped(args);
  if (!text5) return commandOf("menu");
  const [command2, isSentence] = readCommand(text5) ?? [];
  if (command2 && ["retry", "cancel", "report"].includes(command2.verb))
    return isSentence && command2.operands.length > 1 ? { ...command2, operands: [command2.operands.join(" ")] } : command2;
  if (command2 && !isSentence) return command2;
  const pasted = chatCommandOf(args);
  if (pasted || holdsPushAddress(text5)) return pasted ?? commandOf("stray-address");
  return command2 ?? commandOf("unknown", folded(text5).match(/^[^\s:/]{0,40}/)?.[0] ?? "");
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
    unescaped = (text5) => text5.replace(/ \\\n/g, " ").replace(/(\b[a-z]:\\.*)|\\([-_*[\]()<>#&~.!+=|])/gi, "$1$2");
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
    plain = (text5) => text5.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\uFFFD");
    plainLines = (text5) => text5.split("\n").map(plain).join("\n");
    inFolder = (cwd, command2, windows) => cwd ? `cd ${quoteWord(cwd, windows)}${windows ? ";" : " &&"} ${command2}` : command2;
  }
});

// src/messages/omp.ts
function twelveHourClock(atMs) {
  const date = new Date(atMs);
  const minutes = String(date.getMinutes()).padStart(2, "0");
  return `${date.getHours() % 12 || 12}:${minutes} ${date.getHours() < 12 ? "AM" : "PM"}`;
}
var hours, en, OMP_WORDS;
var init_omp = __esm({
  "src/messages/omp.ts"() {
    init_time();
    hours = (durationMs) => (durationMs / HOUR_MS).toFixed(1);
    en = {
      loaded: "usage-limit-resume is on: it resumes this session when every Codex account has hit its limit.",
      badVariable: (name, min, fallback2) => `${name} must be a whole number of at least ${min}; using ${fallback2}.`,
      resume: ({ atMs, left }) => `\u23F3 Codex resume in ${left} @ ${twelveHourClock(atMs)}`,
      recheck: ({ clock, left }) => `\u23F3 recheck in ${left} @ ${clock}`,
      creditCount: (count2) => `${count2} credit(s)`,
      ready: "\u2713 Codex ready",
      manual: (weekly, waitMs) => `\u26A0\uFE0F ${weekly ? "weekly" : "usage"} cap ${hours(waitMs)}h \u2014 manual`,
      paused: "\u23F8 auto-continue is paused",
      elsewhere: "\u23F3 Codex resume is armed in another omp",
      armed: (at) => `Every Codex account is exhausted. This session resumes at ${at}.`,
      armedToRecheck: (at) => `Codex usage is not open yet, and its reset is unknown. Checking again at ${at}.`,
      howTo: "/auto-continue retry goes now; /auto-continue cancel, or a message, ends the wait.",
      credits: "Banked reset credits, which we never spend:",
      credit: (account, expires) => `${account}: ${expires ? `expires ${expires}` : "expiry unknown"}`,
      refused: (at) => `No Codex account opens before ${at}, which is beyond the longest wait (OMP_RESUME_MAX_WAIT_MS). Continue by hand, or send "auto-continue retry" to wait all the same.`,
      gaveUp: 'It was resumed as often as allowed (OMP_RESUME_MAX_ATTEMPTS). Send "auto-continue retry" to continue.',
      unconfirmed: "omp usage could not confirm that every Codex account is exhausted, so no reset is waited for.",
      ended: (why) => `No automatic resume. ${why}`,
      broken: (cause) => `usage-limit-resume failed, and may not resume this session: ${cause}`,
      analysis: (accounts, blocked, earliest, credits) => `usage-limit-resume: accounts ${accounts}, blocked ${blocked}, earliest usable ${earliest ?? "unknown"}, credits ${credits}`,
      command: "Show, retry or cancel a wait, or keep going overnight: status | overnight | retry | cancel | help",
      doctor: {
        notOnPath: "omp has a folder here, but the omp command did not run, so it was not checked.",
        version: (found) => `omp ${found}`,
        untested: (found, tested) => `omp ${found}; the extension was tested with ${tested}.`,
        unanswered: "omp did not list its plugins, so the extension was not checked.",
        notInstalled: "omp-usage-limit-resume is not installed in omp.",
        installed: "omp-usage-limit-resume is installed in omp.",
        disabled: "omp-usage-limit-resume is disabled in omp.",
        enable: "Run: omp plugin enable omp-usage-limit-resume",
        twice: "omp-usage-limit-resume is both linked and copied. Only the first to load acts.",
        dialog: "With a banked reset credit, omp opens a dialog that stalls an unattended run.",
        noDialog: "Run: omp config set codexResets.autoRedeem no",
        fixVariable: "Correct or unset the variable, then restart omp."
      }
    };
    OMP_WORDS = {
      en,
      "zh-CN": {
        loaded: "usage-limit-resume \u5DF2\u542F\u7528\uFF1A\u6240\u6709 Codex \u8D26\u6237\u90FD\u8FBE\u5230\u7528\u91CF\u4E0A\u9650\u65F6\uFF0C\u4F1A\u5728\u91CD\u7F6E\u540E\u81EA\u52A8\u7EE7\u7EED\u672C\u4F1A\u8BDD\u3002",
        badVariable: (name, min, fallback2) => `${name} \u5FC5\u987B\u662F\u4E0D\u5C0F\u4E8E ${min} \u7684\u6574\u6570\uFF0C\u73B0\u4F7F\u7528 ${fallback2}\u3002`,
        resume: ({ clock, left }) => `\u23F3 Codex ${left}\u540E\u7EE7\u7EED @ ${clock}`,
        recheck: ({ clock, left }) => `\u23F3 ${left}\u540E\u91CD\u65B0\u68C0\u67E5 @ ${clock}`,
        creditCount: (count2) => `${count2} \u6B21\u91CD\u7F6E\u673A\u4F1A`,
        ready: "\u2713 Codex \u5DF2\u53EF\u7528",
        manual: (weekly, waitMs) => `\u26A0\uFE0F ${weekly ? "\u6BCF\u5468" : "\u7528\u91CF"}\u4E0A\u9650 ${hours(waitMs)} \u5C0F\u65F6 \u2014 \u8BF7\u624B\u52A8\u5904\u7406`,
        paused: "\u23F8 \u81EA\u52A8\u7EE7\u7EED\u5DF2\u6682\u505C",
        elsewhere: "\u23F3 \u53E6\u4E00\u4E2A omp \u6B63\u5728\u7B49\u5F85\u7EE7\u7EED\u672C\u4F1A\u8BDD",
        armed: (at) => `\u6240\u6709 Codex \u8D26\u6237\u7684\u7528\u91CF\u90FD\u5DF2\u7528\u5B8C\u3002\u672C\u4F1A\u8BDD\u5C06\u5728 ${at} \u7EE7\u7EED\u3002`,
        armedToRecheck: (at) => `Codex \u7528\u91CF\u5C1A\u672A\u6062\u590D\uFF0C\u91CD\u7F6E\u65F6\u95F4\u672A\u77E5\u3002\u5C06\u5728 ${at} \u91CD\u65B0\u68C0\u67E5\u3002`,
        howTo: "/auto-continue retry \u53EF\u7ACB\u5373\u91CD\u8BD5\uFF1B/auto-continue cancel \u6216\u53D1\u9001\u6D88\u606F\u53EF\u7ED3\u675F\u7B49\u5F85\u3002",
        credits: "\u5DF2\u5B58\u7684\u989D\u5EA6\u91CD\u7F6E\u673A\u4F1A\uFF08\u6211\u4EEC\u4E0D\u4F1A\u66FF\u4F60\u4F7F\u7528\uFF09\uFF1A",
        credit: (account, expires) => `${account}\uFF1A${expires ? `${expires} \u5230\u671F` : "\u5230\u671F\u65F6\u95F4\u672A\u77E5"}`,
        refused: (at) => `${at} \u4E4B\u524D\u6CA1\u6709\u53EF\u7528\u7684 Codex \u8D26\u6237\uFF0C\u5DF2\u8D85\u51FA\u6700\u957F\u7B49\u5F85\u65F6\u95F4\uFF08OMP_RESUME_MAX_WAIT_MS\uFF09\u3002\u8BF7\u624B\u52A8\u7EE7\u7EED\uFF0C\u6216\u53D1\u9001 auto-continue retry \u4ECD\u7136\u7B49\u5F85\u3002`,
        gaveUp: "\u8FDE\u7EED\u7EE7\u7EED\u7684\u6B21\u6570\u5DF2\u8FBE\u4E0A\u9650\uFF08OMP_RESUME_MAX_ATTEMPTS\uFF09\u3002\u53D1\u9001 auto-continue retry \u5373\u53EF\u7EE7\u7EED\u3002",
        unconfirmed: "omp usage \u65E0\u6CD5\u786E\u8BA4\u6240\u6709 Codex \u8D26\u6237\u90FD\u5DF2\u7528\u5B8C\uFF0C\u56E0\u6B64\u4E0D\u4F1A\u7B49\u5F85\u91CD\u7F6E\u3002",
        ended: (why) => `\u4E0D\u4F1A\u81EA\u52A8\u7EE7\u7EED\u3002${why}`,
        broken: (cause) => `usage-limit-resume \u51FA\u9519\uFF0C\u53EF\u80FD\u65E0\u6CD5\u7EE7\u7EED\u672C\u4F1A\u8BDD\uFF1A${cause}`,
        analysis: (accounts, blocked, earliest, credits) => `usage-limit-resume\uFF1A\u8D26\u6237 ${accounts}\uFF0C\u53D7\u9650 ${blocked}\uFF0C\u6700\u65E9\u53EF\u7528 ${earliest ?? "\u672A\u77E5"}\uFF0C\u91CD\u7F6E\u673A\u4F1A ${credits}`,
        command: "\u67E5\u770B\u3001\u91CD\u8BD5\u6216\u53D6\u6D88\u7B49\u5F85\uFF0C\u6216\u5F00\u542F\u901A\u5BB5\u6A21\u5F0F\uFF1Astatus | overnight | retry | cancel | help",
        doctor: {
          notOnPath: "\u627E\u5230\u4E86 omp \u7684\u6587\u4EF6\u5939\uFF0C\u4F46 omp \u547D\u4EE4\u65E0\u6CD5\u8FD0\u884C\uFF0C\u56E0\u6B64\u672A\u4F5C\u68C0\u67E5\u3002",
          version: (found) => `omp ${found}`,
          untested: (found, tested) => `omp ${found}\uFF1B\u672C\u6269\u5C55\u6D4B\u8BD5\u8FC7\u7684\u7248\u672C\u662F ${tested}\u3002`,
          unanswered: "omp \u672A\u80FD\u5217\u51FA\u63D2\u4EF6\uFF0C\u56E0\u6B64\u672A\u68C0\u67E5\u672C\u6269\u5C55\u3002",
          notInstalled: "omp \u4E2D\u672A\u5B89\u88C5 omp-usage-limit-resume\u3002",
          installed: "omp \u4E2D\u5DF2\u5B89\u88C5 omp-usage-limit-resume\u3002",
          disabled: "omp-usage-limit-resume \u5728 omp \u4E2D\u5DF2\u505C\u7528\u3002",
          enable: "\u8BF7\u8FD0\u884C\uFF1Aomp plugin enable omp-usage-limit-resume",
          twice: "omp-usage-limit-resume \u65E2\u88AB\u94FE\u63A5\u53C8\u88AB\u590D\u5236\uFF0C\u53EA\u6709\u5148\u52A0\u8F7D\u7684\u4E00\u4EFD\u751F\u6548\u3002",
          dialog: "\u6709\u5DF2\u5B58\u7684\u989D\u5EA6\u91CD\u7F6E\u673A\u4F1A\u65F6\uFF0Comp \u4F1A\u5F39\u51FA\u5BF9\u8BDD\u6846\uFF0C\u4F7F\u65E0\u4EBA\u503C\u5B88\u7684\u4EFB\u52A1\u505C\u4F4F\u3002",
          noDialog: "\u8BF7\u8FD0\u884C\uFF1Aomp config set codexResets.autoRedeem no",
          fixVariable: "\u8BF7\u66F4\u6B63\u6216\u5220\u9664\u8BE5\u73AF\u5883\u53D8\u91CF\uFF0C\u7136\u540E\u91CD\u542F omp\u3002"
        }
      }
    };
  }
});

// src/messages/settings.ts
var quoted, series, SETTING_WORDS, describeProblem, CONFIG_EN, CONFIG_WORDS, OVERNIGHT_EN, OVERNIGHT_WORDS;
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
      found: (text5) => ` (found ${text5})`,
      refused: (key, cause, value) => `${key}: ${cause}${value ? `, got ${value}` : ""}.`,
      lostQuotes: (path2) => `If the shell removed the double quotes, write each as \\" or edit ${path2}`,
      unchanged: (path2, cause) => `${path2} was left unchanged: ${cause}`,
      overridden: (key) => `another entry there overrides ${key}. Edit the file by hand.`,
      notInChat: (key, path2) => `${key} names a program, so it is not shown or changed in the chat. Use "auto-continue config" in a terminal, or edit ${path2}`,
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
        found: (text5) => `\uFF08\u5B9E\u9645\u4E3A ${text5}\uFF09`,
        refused: (key, cause, value) => `${key}\uFF1A${cause}${value ? `\uFF0C\u5B9E\u9645\u4E3A ${value}` : ""}\u3002`,
        lostQuotes: (path2) => `\u5982\u679C\u53CC\u5F15\u53F7\u88AB shell \u53BB\u6389\u4E86\uFF0C\u8BF7\u628A\u6BCF\u4E2A\u5199\u6210 \\"\uFF0C\u6216\u76F4\u63A5\u7F16\u8F91 ${path2}`,
        unchanged: (path2, cause) => `${path2} \u672A\u88AB\u4FEE\u6539\uFF1A${cause}`,
        overridden: (key) => `\u6587\u4EF6\u4E2D\u7684\u53E6\u4E00\u9879\u8986\u76D6\u4E86 ${key}\uFF0C\u8BF7\u624B\u52A8\u7F16\u8F91\u3002`,
        notInChat: (key, path2) => `${key} \u6307\u5B9A\u8981\u8FD0\u884C\u7684\u7A0B\u5E8F\uFF0C\u4E0D\u80FD\u5728\u5BF9\u8BDD\u4E2D\u67E5\u770B\u6216\u4FEE\u6539\u3002\u8BF7\u5728\u7EC8\u7AEF\u8FD0\u884C auto-continue config\uFF0C\u6216\u7F16\u8F91 ${path2}`,
        usage: "\u8BF7\u53D1\u9001 auto-continue config\u3001auto-continue config get <\u952E> \u6216 auto-continue config set <\u952E> <\u503C>\u3002"
      }
    };
    OVERNIGHT_EN = {
      on: "Overnight mode is on, for every task.",
      persistent: '- Outages, a busy model and cut streams are retried for up to 6 hours without progress (retry.mode "persistent").',
      awake: "- The computer stays awake while a task runs, or has a wait due within 12 hours (keepAwake).",
      risks: "What can still stop the night: a closed lid, an approval prompt, or quitting the agent.",
      undo: '"auto-continue overnight off" turns it off again.',
      reset: (settings) => `Overnight mode is off. You had set both of its settings by hand, and they are now at their defaults: ${settings}.`,
      waitsEnded: (tasks) => `That ends the wait of ${tasks.join(", ")}. "auto-continue retry" continues such a task by hand.`,
      restored: (settings) => `Overnight mode is off. Your settings are back: ${settings}.`,
      unchanged: (settings) => `Overnight mode was not on, so nothing has changed: ${settings}.`,
      stillStopped: (count2) => `${count2 === 1 ? "This task had" : "These tasks had"} already stopped. "auto-continue retry <task>" continues one, and "auto-continue retry --all" every one:`
    };
    OVERNIGHT_WORDS = {
      en: OVERNIGHT_EN,
      "zh-CN": {
        on: "\u901A\u5BB5\u6A21\u5F0F\u5DF2\u5F00\u542F\uFF0C\u5BF9\u6240\u6709\u4EFB\u52A1\u751F\u6548\u3002",
        persistent: '- \u670D\u52A1\u4E2D\u65AD\u3001\u6A21\u578B\u7E41\u5FD9\u548C\u65AD\u6D41\u90FD\u4F1A\u91CD\u8BD5\uFF0C\u65E0\u8FDB\u5C55\u65F6\u6700\u957F 6 \u5C0F\u65F6\uFF08retry.mode "persistent"\uFF09\u3002',
        awake: "- \u4EFB\u52A1\u8FD0\u884C\u65F6\uFF0C\u6216\u6709\u7B49\u5F85\u5C06\u5728 12 \u5C0F\u65F6\u5185\u5230\u671F\u65F6\uFF0C\u7535\u8111\u4FDD\u6301\u5524\u9192\uFF08keepAwake\uFF09\u3002",
        risks: "\u4ECD\u53EF\u80FD\u4E2D\u65AD\u4EFB\u52A1\u7684\u60C5\u51B5\uFF1A\u5408\u4E0A\u7B14\u8BB0\u672C\u76D6\u5B50\u3001\u6279\u51C6\u63D0\u793A\u3001\u9000\u51FA\u4EE3\u7406\u7A0B\u5E8F\u3002",
        undo: "auto-continue overnight off \u53EF\u5C06\u5176\u5173\u95ED\u3002",
        reset: (settings) => `\u901A\u5BB5\u6A21\u5F0F\u5DF2\u5173\u95ED\u3002\u5B83\u7684\u4E24\u9879\u8BBE\u7F6E\u539F\u662F\u4F60\u624B\u52A8\u8BBE\u5B9A\u7684\uFF0C\u73B0\u5DF2\u6539\u4E3A\u9ED8\u8BA4\u503C\uFF1A${settings}\u3002`,
        waitsEnded: (tasks) => `\u4EE5\u4E0B\u4EFB\u52A1\u7684\u7B49\u5F85\u56E0\u6B64\u7ED3\u675F\uFF1A${tasks.join("\u3001")}\u3002\u53EF\u7528 auto-continue retry \u624B\u52A8\u7EE7\u7EED\u3002`,
        restored: (settings) => `\u901A\u5BB5\u6A21\u5F0F\u5DF2\u5173\u95ED\uFF0C\u8BBE\u7F6E\u5DF2\u6062\u590D\uFF1A${settings}\u3002`,
        unchanged: (settings) => `\u901A\u5BB5\u6A21\u5F0F\u672C\u6765\u5C31\u6CA1\u6709\u5F00\u542F\uFF0C\u8BBE\u7F6E\u672A\u53D8\uFF1A${settings}\u3002`,
        stillStopped: () => "\u4EE5\u4E0B\u4EFB\u52A1\u6B64\u524D\u5DF2\u505C\u6B62\u3002auto-continue retry <\u4EFB\u52A1> \u53EF\u7EE7\u7EED\u5176\u4E2D\u4E00\u4E2A\uFF0Cauto-continue retry --all \u53EF\u5168\u90E8\u7EE7\u7EED\uFF1A"
      }
    };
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
import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  statSync,
  unlinkSync,
  writeFileSync
} from "node:fs";
import { dirname, join } from "node:path";
function makeDir(dir) {
  mkdirSync(dir, { recursive: true, mode: 448 });
}
function unlessMissing(operation, absent) {
  try {
    return operation();
  } catch (error) {
    if (errorCode(error) === "ENOENT" || errorCode(error) === "ENOTDIR") return absent;
    throw error;
  }
}
function fileStamp(path2) {
  const stats = statOf(path2);
  return stats ? `${stats.mtimeMs}:${stats.size}` : null;
}
function removeTree(path2) {
  unlessMissing(() => {
    if (!lstatSync(path2).isDirectory()) return unlinkSync(path2);
    for (const name of readdirSync(path2)) removeTree(join(path2, name));
    rmdirSync(path2);
  }, void 0);
}
function replace(from, to) {
  for (let attempt2 = 1; ; attempt2++) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      const busy = process.platform === "win32" && ["EPERM", "EACCES", "EBUSY"].includes(errorCode(error) ?? "");
      if (!busy || attempt2 === RENAME_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RENAME_PAUSE_MS);
    }
  }
}
function writeAtomically(path2, text5) {
  const temporary = `${path2}.${process.pid}.tmp`;
  makeDir(dirname(path2));
  try {
    writeFileSync(temporary, text5, { mode: FILE_MODE });
    replace(temporary, path2);
  } catch (error) {
    removeFile(temporary);
    throw error;
  }
}
function createExclusively(path2, text5) {
  try {
    writeFileSync(path2, text5, { flag: "wx", mode: FILE_MODE });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}
function writeJson(path2, value) {
  writeAtomically(path2, `${JSON.stringify(value)}
`);
}
function readJson(path2) {
  const text5 = unlessMissing(() => readFileSync(path2, "utf8"), void 0);
  try {
    return text5 === void 0 ? void 0 : JSON.parse(text5);
  } catch {
    return null;
  }
}
function readStored(path2, schema) {
  const result = safeParse(schema, readJson(path2));
  return result.success ? result.output : null;
}
var FILE_MODE, RENAME_ATTEMPTS, RENAME_PAUSE_MS, listDir, statOf, removeFile;
var init_files = __esm({
  "src/store/files.ts"() {
    init_dist();
    init_errors();
    FILE_MODE = 384;
    RENAME_ATTEMPTS = 40;
    RENAME_PAUSE_MS = 25;
    listDir = (dir) => unlessMissing(() => readdirSync(dir), []);
    statOf = (path2) => unlessMissing(() => statSync(path2, { throwIfNoEntry: false }), void 0);
    removeFile = (path2) => unlessMissing(() => unlinkSync(path2), void 0);
  }
});

// src/store/event-log.ts
import { appendFileSync, renameSync as renameSync2, statSync as statSync2 } from "node:fs";
import { join as join2 } from "node:path";
function appendEvent(dir, entry, atMs = Date.now()) {
  const [previous, current] = logPaths(dir);
  try {
    makeDir(dir);
    const line = JSON.stringify({ version: 1, at: new Date(atMs).toISOString(), ...entry });
    appendFileSync(current, `${line}
`, { mode: FILE_MODE });
    if (statSync2(current).size > MAX_LOG_BYTES) renameSync2(current, previous);
  } catch {
  }
}
var MAX_LOG_BYTES, logPaths;
var init_event_log = __esm({
  "src/store/event-log.ts"() {
    init_files();
    MAX_LOG_BYTES = 256 * 1024;
    logPaths = (dir) => [
      join2(dir, "events.1.jsonl"),
      join2(dir, "events.jsonl")
    ];
  }
});

// src/store/paths.ts
import { dirname as dirname2, join as join3, resolve } from "node:path";
function taskDir(host, id) {
  if (!isSafeId(id)) throw new Error(`Not a task id: ${JSON.stringify(id.slice(0, 60))}`);
  return join3(tasksDir(host), id);
}
var homeDir, settingsPath, sharedDir, pausePath, tasksDir, supervisorDir, isSafeId, recordPath, isDisabled;
var init_paths = __esm({
  "src/store/paths.ts"() {
    homeDir = () => process.getBuiltinModule("node:os").homedir();
    settingsPath = () => resolve(process.env.AUTO_CONTINUE_CONFIG || join3(homeDir(), ".config", "auto-continue", "config.json"));
    sharedDir = () => dirname2(settingsPath());
    pausePath = () => join3(sharedDir(), "paused.json");
    tasksDir = (host) => join3(host.dataDir(), "tasks");
    supervisorDir = (host) => join3(host.dataDir(), "supervisor");
    isSafeId = (id) => /^\w[\w-]{0,127}$/.test(id);
    recordPath = (taskDir2) => join3(taskDir2, "state.json");
    isDisabled = () => process.env.AUTO_CONTINUE_DISABLE === "1";
  }
});

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text5,ignoreTrivia=false){const len=text5.length;let pos=0,value="",tokenOffset=0,token=16,lineNumber=0,
lineStartOffset=0,tokenLineStartOffset=0,prevTokenLineStartOffset=0,scanError=0;function scanHexDigits(count2,exact){let digits=0;
let value2=0;while(digits<count2||!exact){let ch=text5.charCodeAt(pos);if(ch>=48&&ch<=57){value2=value2*16+ch-48}else if(ch>=
65&&ch<=70){value2=value2*16+ch-65+10}else if(ch>=97&&ch<=102){value2=value2*16+ch-97+10}else{break}pos++;digits++}if(digits<
count2){value2=-1}return value2}function setPosition(newPosition){pos=newPosition;value="";tokenOffset=0;token=16;scanError=
0}function scanNumber(){let start2=pos;if(text5.charCodeAt(pos)===48){pos++}else{pos++;while(pos<text5.length&&isDigit(text5.
charCodeAt(pos))){pos++}}if(pos<text5.length&&text5.charCodeAt(pos)===46){pos++;if(pos<text5.length&&isDigit(text5.charCodeAt(
pos))){pos++;while(pos<text5.length&&isDigit(text5.charCodeAt(pos))){pos++}}else{scanError=3;return text5.substring(start2,
pos)}}let end2=pos;if(pos<text5.length&&(text5.charCodeAt(pos)===69||text5.charCodeAt(pos)===101)){pos++;if(pos<text5.length&&
text5.charCodeAt(pos)===43||text5.charCodeAt(pos)===45){pos++}if(pos<text5.length&&isDigit(text5.charCodeAt(pos))){pos++;
while(pos<text5.length&&isDigit(text5.charCodeAt(pos))){pos++}end2=pos}else{scanError=3}}return text5.substring(start2,end2)}
function scanString(){let result="",start2=pos;while(true){if(pos>=len){result+=text5.substring(start2,pos);scanError=2;
break}const ch=text5.charCodeAt(pos);if(ch===34){result+=text5.substring(start2,pos);pos++;break}if(ch===92){result+=text5.
substring(start2,pos);pos++;if(pos>=len){scanError=2;break}const ch2=text5.charCodeAt(pos++);switch(ch2){case 34:result+=
'"';break;case 92:result+="\\";break;case 47:result+="/";break;case 98:result+="\b";break;case 102:result+="\f";break;case 110:
result+="\n";break;case 114:result+="\r";break;case 116:result+="	";break;case 117:const ch3=scanHexDigits(4,true);if(ch3>=
0){result+=String.fromCharCode(ch3)}else{scanError=4}break;default:scanError=5}start2=pos;continue}if(ch>=0&&ch<=31){if(isLineBreak(
ch)){result+=text5.substring(start2,pos);scanError=2;break}else{scanError=6}}pos++}return result}function scanNext(){value=
"";scanError=0;tokenOffset=pos;lineStartOffset=lineNumber;prevTokenLineStartOffset=tokenLineStartOffset;if(pos>=len){tokenOffset=
len;return token=17}let code=text5.charCodeAt(pos);if(isWhiteSpace(code)){do{pos++;value+=String.fromCharCode(code);code=
text5.charCodeAt(pos)}while(isWhiteSpace(code));return token=15}if(isLineBreak(code)){pos++;value+=String.fromCharCode(code);
if(code===13&&text5.charCodeAt(pos)===10){pos++;value+="\n"}lineNumber++;tokenLineStartOffset=pos;return token=14}switch(code){case 123:
pos++;return token=1;case 125:pos++;return token=2;case 91:pos++;return token=3;case 93:pos++;return token=4;case 58:pos++;
return token=6;case 44:pos++;return token=5;case 34:pos++;value=scanString();return token=10;case 47:const start2=pos-1;
if(text5.charCodeAt(pos+1)===47){pos+=2;while(pos<len){if(isLineBreak(text5.charCodeAt(pos))){break}pos++}value=text5.substring(
start2,pos);return token=12}if(text5.charCodeAt(pos+1)===42){pos+=2;const safeLength=len-1;let commentClosed=false;while(pos<
safeLength){const ch=text5.charCodeAt(pos);if(ch===42&&text5.charCodeAt(pos+1)===47){pos+=2;commentClosed=true;break}pos++;
if(isLineBreak(ch)){if(ch===13&&text5.charCodeAt(pos)===10){pos++}lineNumber++;tokenLineStartOffset=pos}}if(!commentClosed){
pos++;scanError=1}value=text5.substring(start2,pos);return token=13}value+=String.fromCharCode(code);pos++;return token=
16;case 45:value+=String.fromCharCode(code);pos++;if(pos===len||!isDigit(text5.charCodeAt(pos))){return token=16}case 48:case 49:case 50:case 51:case 52:case 53:case 54:case 55:case 56:case 57:
value+=scanNumber();return token=11;default:while(pos<len&&isUnknownContentCharacter(code)){pos++;code=text5.charCodeAt(
pos)}if(tokenOffset!==pos){value=text5.substring(tokenOffset,pos);switch(value){case"true":return token=8;case"false":return token=
9;case"null":return token=7}return token=16}value+=String.fromCharCode(code);pos++;return token=16}}function isUnknownContentCharacter(code){
if(isWhiteSpace(code)||isLineBreak(code)){return false}switch(code){case 125:case 93:case 123:case 91:case 34:case 58:case 44:case 47:
return false}return true}function scanNextNonTrivia(){let result;do{result=scanNext()}while(result>=12&&result<=15);return result}
return{setPosition,getPosition:()=>pos,scan:ignoreTrivia?scanNextNonTrivia:scanNext,getToken:()=>token,getTokenValue:()=>value,
getTokenOffset:()=>tokenOffset,getTokenLength:()=>pos-tokenOffset,getTokenStartLine:()=>lineStartOffset,getTokenStartCharacter:()=>tokenOffset-
prevTokenLineStartOffset,getTokenError:()=>scanError}}function isWhiteSpace(ch){return ch===32||ch===9}function isLineBreak(ch){
return ch===10||ch===13}function isDigit(ch){return ch>=48&&ch<=57}var CharacterCodes;var init_scanner=__esm({"node_modu\
les/jsonc-parser/lib/esm/impl/scanner.js"(){"use strict";(function(CharacterCodes2){CharacterCodes2[CharacterCodes2["lin\
eFeed"]=10]="lineFeed";CharacterCodes2[CharacterCodes2["carriageReturn"]=13]="carriageReturn";CharacterCodes2[CharacterCodes2["\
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
formFeed";CharacterCodes2[CharacterCodes2["tab"]=9]="tab"})(CharacterCodes||(CharacterCodes={}))}});

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces,maxCachedValues,cachedBreakLinesWithSpaces,supportedEols;var init_string_intern=__esm({"node_modules/js\
onc-parser/lib/esm/impl/string-intern.js"(){cachedSpaces=new Array(20).fill(0).map((_,index)=>{return" ".repeat(index)});
maxCachedValues=200;cachedBreakLinesWithSpaces={" ":{"\n":new Array(maxCachedValues).fill(0).map((_,index)=>{return"\n"+
" ".repeat(index)}),"\r":new Array(maxCachedValues).fill(0).map((_,index)=>{return"\r"+" ".repeat(index)}),"\r\n":new Array(
maxCachedValues).fill(0).map((_,index)=>{return"\r\n"+" ".repeat(index)})},"	":{"\n":new Array(maxCachedValues).fill(0).
map((_,index)=>{return"\n"+"	".repeat(index)}),"\r":new Array(maxCachedValues).fill(0).map((_,index)=>{return"\r"+"	".repeat(
index)}),"\r\n":new Array(maxCachedValues).fill(0).map((_,index)=>{return"\r\n"+"	".repeat(index)})}};supportedEols=["\n",
"\r","\r\n"]}});

// node_modules/jsonc-parser/lib/esm/impl/format.js
function format(documentText,range2,options){let initialIndentLevel;let formatText;let formatTextStart;let rangeStart;let rangeEnd;
if(range2){rangeStart=range2.offset;rangeEnd=rangeStart+range2.length;formatTextStart=rangeStart;while(formatTextStart>0&&
!isEOL(documentText,formatTextStart-1)){formatTextStart--}let endOffset=rangeEnd;while(endOffset<documentText.length&&!isEOL(
documentText,endOffset)){endOffset++}formatText=documentText.substring(formatTextStart,endOffset);initialIndentLevel=computeIndentLevel(
formatText,options)}else{formatText=documentText;initialIndentLevel=0;formatTextStart=0;rangeStart=0;rangeEnd=documentText.
length}const eol=getEOL(options,documentText);const eolFastPathSupported=supportedEols.includes(eol);let numberLineBreaks=0;
let indentLevel=0;let indentValue;if(options.insertSpaces){indentValue=cachedSpaces[options.tabSize||4]??repeat(cachedSpaces[1],
options.tabSize||4)}else{indentValue="	"}const indentType=indentValue==="	"?"	":" ";let scanner=createScanner(formatText,
false);let hasError=false;function newLinesAndIndent(){if(numberLineBreaks>1){return repeat(eol,numberLineBreaks)+repeat(
indentValue,initialIndentLevel+indentLevel)}const amountOfSpaces=indentValue.length*(initialIndentLevel+indentLevel);if(!eolFastPathSupported||
amountOfSpaces>cachedBreakLinesWithSpaces[indentType][eol].length){return eol+repeat(indentValue,initialIndentLevel+indentLevel)}
if(amountOfSpaces<=0){return eol}return cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces]}function scanNext(){
let token=scanner.scan();numberLineBreaks=0;while(token===15||token===14){if(token===14&&options.keepLines){numberLineBreaks+=
1}else if(token===14){numberLineBreaks=1}token=scanner.scan()}hasError=token===16||scanner.getTokenError()!==0;return token}
const editOperations=[];function addEdit(text5,startOffset,endOffset){if(!hasError&&(!range2||startOffset<rangeEnd&&endOffset>
rangeStart)&&documentText.substring(startOffset,endOffset)!==text5){editOperations.push({offset:startOffset,length:endOffset-
startOffset,content:text5})}}let firstToken=scanNext();if(options.keepLines&&numberLineBreaks>0){addEdit(repeat(eol,numberLineBreaks),
0,0)}if(firstToken!==17){let firstTokenStart=scanner.getTokenOffset()+formatTextStart;let initialIndent=indentValue.length*
initialIndentLevel<20&&options.insertSpaces?cachedSpaces[indentValue.length*initialIndentLevel]:repeat(indentValue,initialIndentLevel);
addEdit(initialIndent,formatTextStart,firstTokenStart)}while(firstToken!==17){let firstTokenEnd=scanner.getTokenOffset()+
scanner.getTokenLength()+formatTextStart;let secondToken=scanNext();let replaceContent="";let needsLineBreak=false;while(numberLineBreaks===
0&&(secondToken===12||secondToken===13)){let commentTokenStart=scanner.getTokenOffset()+formatTextStart;addEdit(cachedSpaces[1],
firstTokenEnd,commentTokenStart);firstTokenEnd=scanner.getTokenOffset()+scanner.getTokenLength()+formatTextStart;needsLineBreak=
secondToken===12;replaceContent=needsLineBreak?newLinesAndIndent():"";secondToken=scanNext()}if(secondToken===2){if(firstToken!==
1){indentLevel--};if(options.keepLines&&numberLineBreaks>0||!options.keepLines&&firstToken!==1){replaceContent=newLinesAndIndent()}else if(options.
keepLines){replaceContent=cachedSpaces[1]}}else if(secondToken===4){if(firstToken!==3){indentLevel--};if(options.keepLines&&
numberLineBreaks>0||!options.keepLines&&firstToken!==3){replaceContent=newLinesAndIndent()}else if(options.keepLines){replaceContent=
cachedSpaces[1]}}else{switch(firstToken){case 3:case 1:indentLevel++;if(options.keepLines&&numberLineBreaks>0||!options.
keepLines){replaceContent=newLinesAndIndent()}else{replaceContent=cachedSpaces[1]}break;case 5:if(options.keepLines&&numberLineBreaks>
0||!options.keepLines){replaceContent=newLinesAndIndent()}else{replaceContent=cachedSpaces[1]}break;case 12:replaceContent=
newLinesAndIndent();break;case 13:if(numberLineBreaks>0){replaceContent=newLinesAndIndent()}else if(!needsLineBreak){replaceContent=
cachedSpaces[1]}break;case 6:if(options.keepLines&&numberLineBreaks>0){replaceContent=newLinesAndIndent()}else if(!needsLineBreak){
replaceContent=cachedSpaces[1]}break;case 10:if(options.keepLines&&numberLineBreaks>0){replaceContent=newLinesAndIndent()}else if(secondToken===
6&&!needsLineBreak){replaceContent=""}break;case 7:case 8:case 9:case 11:case 2:case 4:if(options.keepLines&&numberLineBreaks>
0){replaceContent=newLinesAndIndent()}else{if((secondToken===12||secondToken===13)&&!needsLineBreak){replaceContent=cachedSpaces[1]}else if(secondToken!==
5&&secondToken!==17){hasError=true}}break;case 16:hasError=true;break}if(numberLineBreaks>0&&(secondToken===12||secondToken===
13)){replaceContent=newLinesAndIndent()}}if(secondToken===17){if(options.keepLines&&numberLineBreaks>0){replaceContent=newLinesAndIndent()}else{
replaceContent=options.insertFinalNewline?eol:""}}const secondTokenStart=scanner.getTokenOffset()+formatTextStart;addEdit(
replaceContent,firstTokenEnd,secondTokenStart);firstToken=secondToken}return editOperations}function repeat(s,count2){let result="";
for(let i=0;i<count2;i++){result+=s}return result}function computeIndentLevel(content,options){let i=0;let nChars=0;const tabSize=options.
tabSize||4;while(i<content.length){let ch=content.charAt(i);if(ch===cachedSpaces[1]){nChars++}else if(ch==="	"){nChars+=
tabSize}else{break}i++}return Math.floor(nChars/tabSize)}function getEOL(options,text5){for(let i=0;i<text5.length;i++){
const ch=text5.charAt(i);if(ch==="\r"){if(i+1<text5.length&&text5.charAt(i+1)==="\n"){return"\r\n"}return"\r"}else if(ch===
"\n"){return"\n"}}return options&&options.eol||"\n"}function isEOL(text5,offset){return"\r\n".indexOf(text5.charAt(offset))!==
-1}var init_format=__esm({"node_modules/jsonc-parser/lib/esm/impl/format.js"(){"use strict";init_scanner();init_string_intern()}});

// node_modules/jsonc-parser/lib/esm/impl/parser.js
function parseTree(text5,errors=[],options=ParseOptions.DEFAULT){let currentParent={type:"array",offset:-1,length:-1,children:[],
parent:void 0};function ensurePropertyComplete(endOffset){if(currentParent.type==="property"){currentParent.length=endOffset-
currentParent.offset;currentParent=currentParent.parent}}function onValue(valueNode){currentParent.children.push(valueNode);
return valueNode}const visitor={onObjectBegin:offset=>{currentParent=onValue({type:"object",offset,length:-1,parent:currentParent,
children:[]})},onObjectProperty:(name,offset,length)=>{currentParent=onValue({type:"property",offset,length:-1,parent:currentParent,
children:[]});currentParent.children.push({type:"string",value:name,offset,length,parent:currentParent})},onObjectEnd:(offset,length)=>{
ensurePropertyComplete(offset+length);currentParent.length=offset+length-currentParent.offset;currentParent=currentParent.
parent;ensurePropertyComplete(offset+length)},onArrayBegin:(offset,length)=>{currentParent=onValue({type:"array",offset,
length:-1,parent:currentParent,children:[]})},onArrayEnd:(offset,length)=>{currentParent.length=offset+length-currentParent.
offset;currentParent=currentParent.parent;ensurePropertyComplete(offset+length)},onLiteralValue:(value,offset,length)=>{
onValue({type:getNodeType(value),offset,length,parent:currentParent,value});ensurePropertyComplete(offset+length)},onSeparator:(sep2,offset,length)=>{
if(currentParent.type==="property"){if(sep2===":"){currentParent.colonOffset=offset}else if(sep2===","){ensurePropertyComplete(
offset)}}},onError:(error,offset,length)=>{errors.push({error,offset,length})}};visit(text5,visitor,options);const result=currentParent.
children[0];if(result){delete result.parent}return result}function findNodeAtLocation(root,path2){if(!root){return void 0}
let node=root;for(let segment of path2){if(typeof segment==="string"){if(node.type!=="object"||!Array.isArray(node.children)){
return void 0}let found=false;for(const propertyNode of node.children){if(Array.isArray(propertyNode.children)&&propertyNode.
children[0].value===segment&&propertyNode.children.length===2){node=propertyNode.children[1];found=true;break}}if(!found){
return void 0}}else{const index=segment;if(node.type!=="array"||index<0||!Array.isArray(node.children)||index>=node.children.
length){return void 0}node=node.children[index]}}return node}function getNodeValue(node){switch(node.type){case"array":return node.
children.map(getNodeValue);case"object":const obj=Object.create(null);for(let prop of node.children){const valueNode=prop.
children[1];if(valueNode){obj[prop.children[0].value]=getNodeValue(valueNode)}}return obj;case"null":case"string":case"n\
umber":case"boolean":return node.value;default:return void 0}}function visit(text5,visitor,options=ParseOptions.DEFAULT){
const _scanner=createScanner(text5,false);const _jsonPath=[];let suppressedCallbacks=0;function toNoArgVisit(visitFunction){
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
indexOf(token)!==-1){scanNext();break}else if(skipUntil.indexOf(token)!==-1){break}token=scanNext()}}}function parseString2(isValue){
const value=_scanner.getTokenValue();if(isValue){onLiteralValue(value)}else{onObjectProperty(value);_jsonPath.push(value)}
scanNext();return true}function parseLiteral(){switch(_scanner.getToken()){case 11:const tokenValue=_scanner.getTokenValue();
let value=Number(tokenValue);if(isNaN(value)){handleError(2);value=0}onLiteralValue(value);break;case 7:onLiteralValue(null);
break;case 8:onLiteralValue(true);break;case 9:onLiteralValue(false);break;default:return false}scanNext();return true}function parseProperty(){
if(_scanner.getToken()!==10){handleError(3,[],[2,5]);return false}parseString2(false);if(_scanner.getToken()===6){onSeparator(
":");scanNext();if(!parseValue()){handleError(4,[],[2,5])}}else{handleError(5,[],[2,5])}_jsonPath.pop();return true}function parseObject(){
onObjectBegin();scanNext();let needsComma=false;while(_scanner.getToken()!==2&&_scanner.getToken()!==17){if(_scanner.getToken()===
5){if(!needsComma){handleError(4,[],[])}onSeparator(",");scanNext();if(_scanner.getToken()===2&&allowTrailingComma){break}}else if(needsComma){
handleError(6,[],[])}if(!parseProperty()){handleError(4,[],[2,5])}needsComma=true}onObjectEnd();if(_scanner.getToken()!==
2){handleError(7,[2],[])}else{scanNext()}return true}function parseArray2(){onArrayBegin();scanNext();let isFirstElement=true;
let needsComma=false;while(_scanner.getToken()!==4&&_scanner.getToken()!==17){if(_scanner.getToken()===5){if(!needsComma){
handleError(4,[],[])}onSeparator(",");scanNext();if(_scanner.getToken()===4&&allowTrailingComma){break}}else if(needsComma){
handleError(6,[],[])}if(isFirstElement){_jsonPath.push(0);isFirstElement=false}else{_jsonPath[_jsonPath.length-1]++}if(!parseValue()){
handleError(4,[],[4,5])}needsComma=true}onArrayEnd();if(!isFirstElement){_jsonPath.pop()}if(_scanner.getToken()!==4){handleError(
8,[4],[])}else{scanNext()}return true}function parseValue(){switch(_scanner.getToken()){case 3:return parseArray2();case 1:
return parseObject();case 10:return parseString2(true);default:return parseLiteral()}}scanNext();if(_scanner.getToken()===
17){if(options.allowEmptyContent){return true}handleError(4,[],[]);return false}if(!parseValue()){handleError(4,[],[]);return false}
if(_scanner.getToken()!==17){handleError(9,[],[])}return true}function getNodeType(value){switch(typeof value){case"bool\
ean":return"boolean";case"number":return"number";case"string":return"string";case"object":{if(!value){return"null"}else if(Array.
isArray(value)){return"array"}return"object"}default:return"null"}}var ParseOptions;var init_parser=__esm({"node_modules\
/jsonc-parser/lib/esm/impl/parser.js"(){"use strict";init_scanner();(function(ParseOptions2){ParseOptions2.DEFAULT={allowTrailingComma:false}})(
ParseOptions||(ParseOptions={}))}});

// node_modules/jsonc-parser/lib/esm/impl/edit.js
function setProperty(text5,originalPath,value,options){const path2=originalPath.slice();const errors=[];const root=parseTree(
text5,errors);let parent=void 0;let lastSegment=void 0;while(path2.length>0){lastSegment=path2.pop();parent=findNodeAtLocation(
root,path2);if(parent===void 0&&value!==void 0){if(typeof lastSegment==="string"){value={[lastSegment]:value}}else{value=
[value]}}else{break}}if(!parent){if(value===void 0){throw new Error("Can not delete in empty document")}return withFormatting(
text5,{offset:root?root.offset:0,length:root?root.length:0,content:JSON.stringify(value)},options)}else if(parent.type===
"object"&&typeof lastSegment==="string"&&Array.isArray(parent.children)){const existing=findNodeAtLocation(parent,[lastSegment]);
if(existing!==void 0){if(value===void 0){if(!existing.parent){throw new Error("Malformed AST")}const propertyIndex=parent.
children.indexOf(existing.parent);let removeBegin;let removeEnd=existing.parent.offset+existing.parent.length;if(propertyIndex>
0){let previous=parent.children[propertyIndex-1];removeBegin=previous.offset+previous.length}else{removeBegin=parent.offset+
1;if(parent.children.length>1){let next=parent.children[1];removeEnd=next.offset}}return withFormatting(text5,{offset:removeBegin,
length:removeEnd-removeBegin,content:""},options)}else{return withFormatting(text5,{offset:existing.offset,length:existing.
length,content:JSON.stringify(value)},options)}}else{if(value===void 0){return[]}const newProperty=`${JSON.stringify(lastSegment)}\
: ${JSON.stringify(value)}`;const index=options.getInsertionIndex?options.getInsertionIndex(parent.children.map(p=>p.children[0].
value)):parent.children.length;let edit;if(index>0){let previous=parent.children[index-1];edit={offset:previous.offset+previous.
length,length:0,content:","+newProperty}}else if(parent.children.length===0){edit={offset:parent.offset+1,length:0,content:newProperty}}else{
edit={offset:parent.offset+1,length:0,content:newProperty+","}}return withFormatting(text5,edit,options)}}else if(parent.
type==="array"&&typeof lastSegment==="number"&&Array.isArray(parent.children)){const insertIndex=lastSegment;if(insertIndex===
-1){const newProperty=`${JSON.stringify(value)}`;let edit;if(parent.children.length===0){edit={offset:parent.offset+1,length:0,
content:newProperty}}else{const previous=parent.children[parent.children.length-1];edit={offset:previous.offset+previous.
length,length:0,content:","+newProperty}}return withFormatting(text5,edit,options)}else if(value===void 0&&parent.children.
length>=0){const removalIndex=lastSegment;const toRemove=parent.children[removalIndex];let edit;if(parent.children.length===
1){edit={offset:parent.offset+1,length:parent.length-2,content:""}}else if(parent.children.length-1===removalIndex){let previous=parent.
children[removalIndex-1];let offset=previous.offset+previous.length;let parentEndOffset=parent.offset+parent.length;edit=
{offset,length:parentEndOffset-2-offset,content:""}}else{edit={offset:toRemove.offset,length:parent.children[removalIndex+
1].offset-toRemove.offset,content:""}}return withFormatting(text5,edit,options)}else if(value!==void 0){let edit;const newProperty=`${JSON.
stringify(value)}`;if(!options.isArrayInsertion&&parent.children.length>lastSegment){const toModify=parent.children[lastSegment];
edit={offset:toModify.offset,length:toModify.length,content:newProperty}}else if(parent.children.length===0||lastSegment===
0){edit={offset:parent.offset+1,length:0,content:parent.children.length===0?newProperty:newProperty+","}}else{const index=lastSegment>
parent.children.length?parent.children.length:lastSegment;const previous=parent.children[index-1];edit={offset:previous.
offset+previous.length,length:0,content:","+newProperty}}return withFormatting(text5,edit,options)}else{throw new Error(
`Can not ${value===void 0?"remove":options.isArrayInsertion?"insert":"modify"} Array index ${insertIndex} as length is n\
ot sufficient`)}}else{throw new Error(`Can not add ${typeof lastSegment!=="number"?"index":"property"} to parent of type\
 ${parent.type}`)}}function withFormatting(text5,edit,options){if(!options.formattingOptions){return[edit]}let newText=applyEdit(
text5,edit);let begin=edit.offset;let end2=edit.offset+edit.content.length;if(edit.length===0||edit.content.length===0){
while(begin>0&&!isEOL(newText,begin-1)){begin--}while(end2<newText.length&&!isEOL(newText,end2)){end2++}}const edits=format(
newText,{offset:begin,length:end2-begin},{...options.formattingOptions,keepLines:false});for(let i=edits.length-1;i>=0;i--){
const edit2=edits[i];newText=applyEdit(newText,edit2);begin=Math.min(begin,edit2.offset);end2=Math.max(end2,edit2.offset+
edit2.length);end2+=edit2.content.length-edit2.length}const editLength=text5.length-(newText.length-end2)-begin;return[{
offset:begin,length:editLength,content:newText.substring(begin,end2)}]}function applyEdit(text5,edit){return text5.substring(
0,edit.offset)+edit.content+text5.substring(edit.offset+edit.length)}var init_edit=__esm({"node_modules/jsonc-parser/lib\
/esm/impl/edit.js"(){"use strict";init_format();init_parser()}});

// node_modules/jsonc-parser/lib/esm/main.js
function printParseErrorCode(code){switch(code){case 1:return"InvalidSymbol";case 2:return"InvalidNumberFormat";case 3:return"\
PropertyNameExpected";case 4:return"ValueExpected";case 5:return"ColonExpected";case 6:return"CommaExpected";case 7:return"\
CloseBraceExpected";case 8:return"CloseBracketExpected";case 9:return"EndOfFileExpected";case 10:return"InvalidCommentTo\
ken";case 11:return"UnexpectedEndOfComment";case 12:return"UnexpectedEndOfString";case 13:return"UnexpectedEndOfNumber";case 14:
return"InvalidUnicode";case 15:return"InvalidEscapeCharacter";case 16:return"InvalidCharacter"}return"<unknown ParseErro\
rCode>"}function modify(text5,path2,value,options){return setProperty(text5,path2,value,options)}function applyEdits(text5,edits){
let sortedEdits=edits.slice(0).sort((a,b)=>{const diff=a.offset-b.offset;if(diff===0){return a.length-b.length}return diff});
let lastModifiedOffset=text5.length;for(let i=sortedEdits.length-1;i>=0;i--){let e=sortedEdits[i];if(e.offset+e.length<=
lastModifiedOffset){text5=applyEdit(text5,e)}else{throw new Error("Overlapping edit")}lastModifiedOffset=e.offset}return text5}
var createScanner2,ScanError,SyntaxKind,parseTree2,findNodeAtLocation2,getNodeValue2,ParseErrorCode;var init_main=__esm(
{"node_modules/jsonc-parser/lib/esm/main.js"(){"use strict";init_edit();init_scanner();init_parser();createScanner2=createScanner;
(function(ScanError2){ScanError2[ScanError2["None"]=0]="None";ScanError2[ScanError2["UnexpectedEndOfComment"]=1]="Unexpe\
ctedEndOfComment";ScanError2[ScanError2["UnexpectedEndOfString"]=2]="UnexpectedEndOfString";ScanError2[ScanError2["Unexp\
ectedEndOfNumber"]=3]="UnexpectedEndOfNumber";ScanError2[ScanError2["InvalidUnicode"]=4]="InvalidUnicode";ScanError2[ScanError2["\
InvalidEscapeCharacter"]=5]="InvalidEscapeCharacter";ScanError2[ScanError2["InvalidCharacter"]=6]="InvalidCharacter"})(ScanError||
(ScanError={}));(function(SyntaxKind2){SyntaxKind2[SyntaxKind2["OpenBraceToken"]=1]="OpenBraceToken";SyntaxKind2[SyntaxKind2["\
CloseBraceToken"]=2]="CloseBraceToken";SyntaxKind2[SyntaxKind2["OpenBracketToken"]=3]="OpenBracketToken";SyntaxKind2[SyntaxKind2["\
CloseBracketToken"]=4]="CloseBracketToken";SyntaxKind2[SyntaxKind2["CommaToken"]=5]="CommaToken";SyntaxKind2[SyntaxKind2["\
ColonToken"]=6]="ColonToken";SyntaxKind2[SyntaxKind2["NullKeyword"]=7]="NullKeyword";SyntaxKind2[SyntaxKind2["TrueKeywor\
d"]=8]="TrueKeyword";SyntaxKind2[SyntaxKind2["FalseKeyword"]=9]="FalseKeyword";SyntaxKind2[SyntaxKind2["StringLiteral"]=
10]="StringLiteral";SyntaxKind2[SyntaxKind2["NumericLiteral"]=11]="NumericLiteral";SyntaxKind2[SyntaxKind2["LineCommentT\
rivia"]=12]="LineCommentTrivia";SyntaxKind2[SyntaxKind2["BlockCommentTrivia"]=13]="BlockCommentTrivia";SyntaxKind2[SyntaxKind2["\
LineBreakTrivia"]=14]="LineBreakTrivia";SyntaxKind2[SyntaxKind2["Trivia"]=15]="Trivia";SyntaxKind2[SyntaxKind2["Unknown"]=
16]="Unknown";SyntaxKind2[SyntaxKind2["EOF"]=17]="EOF"})(SyntaxKind||(SyntaxKind={}));parseTree2=parseTree;findNodeAtLocation2=
findNodeAtLocation;getNodeValue2=getNodeValue;(function(ParseErrorCode2){ParseErrorCode2[ParseErrorCode2["InvalidSymbol"]=
1]="InvalidSymbol";ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"]=2]="InvalidNumberFormat";ParseErrorCode2[ParseErrorCode2["\
PropertyNameExpected"]=3]="PropertyNameExpected";ParseErrorCode2[ParseErrorCode2["ValueExpected"]=4]="ValueExpected";ParseErrorCode2[ParseErrorCode2["\
ColonExpected"]=5]="ColonExpected";ParseErrorCode2[ParseErrorCode2["CommaExpected"]=6]="CommaExpected";ParseErrorCode2[ParseErrorCode2["\
CloseBraceExpected"]=7]="CloseBraceExpected";ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"]=8]="CloseBracketExp\
ected";ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"]=9]="EndOfFileExpected";ParseErrorCode2[ParseErrorCode2["Inva\
lidCommentToken"]=10]="InvalidCommentToken";ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"]=11]="UnexpectedEnd\
OfComment";ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"]=12]="UnexpectedEndOfString";ParseErrorCode2[ParseErrorCode2["\
UnexpectedEndOfNumber"]=13]="UnexpectedEndOfNumber";ParseErrorCode2[ParseErrorCode2["InvalidUnicode"]=14]="InvalidUnicod\
e";ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"]=15]="InvalidEscapeCharacter";ParseErrorCode2[ParseErrorCode2["\
InvalidCharacter"]=16]="InvalidCharacter"})(ParseErrorCode||(ParseErrorCode={}))}});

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

// src/core/settings/push.ts
function conflict(entry) {
  const [type, { pathname, searchParams }] = [pushTypeOf(entry), new URL(entry.url)];
  if (!entry.type && !typeOfHost(entry.url)) return (words) => words.needsType(words.oneOf(PUSH_TYPES));
  if (entry.secret && !TYPES_WITH_SECRET.includes(type)) return (words) => words.takesNoSecret(type);
  if ((entry.buttons || entry.alarm) && type !== "ntfy") return (words) => words.needsNtfy;
  if (type === "telegram" && !searchParams.get("chat_id")) return (words) => words.needsChatId;
  return pathname === "/" && (type === "ntfy" || type === "bark") ? (words) => words.needsPath : null;
}
function maskedUrl(url) {
  const { protocol, host, hostname: hostname3 } = new URL(url);
  const isPublic = typeOfHost(url) || /^[\d.]+$/.test(hostname3);
  return `${protocol}//${isPublic ? host : host.replace(/^.+(?=(\.[^.]+){2}$)/, MASK)}/${MASK}`;
}
var TYPES_WITH_SECRET, EVENTS, MASK, MAX_URL_LENGTH, isWebAddress, trimmed, word, PushEntrySchema, typeOfHost, pushTypeOf, PUSH, checkPush, checkPushEntry, maskedEntry;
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
    MASK = "\u2026";
    MAX_URL_LENGTH = 2e3;
    isWebAddress = (text5) => /^https?:\/\/[^\s\u2026]+$/i.test(text5) && URL.canParse(text5);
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
          transform((text5) => text5.includes("://") ? text5 : `http://${text5}`),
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
    checkPushEntry = (value) => checkItem(PUSH, value);
    maskedEntry = (entry) => ({
      ...entry,
      url: maskedUrl(entry.url),
      ...entry.secret && { secret: MASK },
      ...entry.proxy && { proxy: new URL(entry.proxy).origin }
    });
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
  const spelling = (text5) => options.find((option) => option.toLowerCase() === text5);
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
      conflict: ({ status, text: text5 }) => status || text5 ? null : (words) => words.needsStatusOrText,
      place: (words, number2, cause) => words.inRule(number2, cause)
    };
    checkUserRules = (value) => checkList(RULES, value);
    quotedNumber = pipe(string(), trim(), decimal(), transform(Number));
    quotedBoolean = pipe(
      lowerCase,
      picklist(["true", "false"]),
      transform((text5) => text5 === "true")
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
    hasLostBackslash = (text5) => typeof text5 === "string" && new RegExp("^[a-z]:.*\\p{Cc}", "iu").test(text5);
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
function syntaxError({ error, offset, length }, text5) {
  const line = text5.slice(0, offset).split("\n").length;
  const token = text5.slice(offset, offset + length);
  return unreadableSettings(
    (words) => words.join(words.notJson(printParseErrorCode(error), line), token.includes("\\") && words.backslashes),
    MAY_BE_SECRET.test(text5) ? void 0 : token.slice(0, 20)
  );
}
function parseSettings(text5) {
  const errors = [];
  const tree = parseTree2(text5, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors[0]) return syntaxError(errors[0], text5);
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
function locationsOf(text5, key) {
  const tree = parseTree2(text5);
  return [[key], key.split(".")].filter((location) => tree && findNodeAtLocation2(tree, location));
}
function commaAfter(text5, node) {
  const scanner = createScanner2(text5, true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();
  return text5[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : null;
}
function cut(text5, start2, end2) {
  const [before, after] = [text5.slice(0, start2), text5.slice(end2)];
  const alone = /\n[ \t]*$/.test(before) && /^[ \t]*\r?\n/.test(after);
  return alone ? before.replace(/[ \t]*$/, "") + after.replace(/^[ \t]*\r?\n/, "") : before + after;
}
function removeAt(text5, location) {
  const tree = parseTree2(text5);
  const property = tree && findNodeAtLocation2(tree, location)?.parent;
  if (!property) return text5;
  const end2 = property.offset + property.length;
  const ownComma = commaAfter(text5, property);
  if (ownComma !== null) return cut(cut(text5, ownComma, ownComma + 1), property.offset, end2);
  const previous = property.parent?.children?.at(-2);
  const comma = previous ? commaAfter(text5, previous) : null;
  const rest = cut(text5, property.offset, end2);
  return comma === null ? rest : cut(rest, comma, comma + 1);
}
function removeGroupIfBlank(text5, name) {
  const tree = parseTree2(text5);
  const group = tree && findNodeAtLocation2(tree, [name]);
  return group && /^\{\s*\}$/.test(text5.slice(group.offset, group.offset + group.length)) ? removeAt(text5, [name]) : text5;
}
function editSettingsText(text5, key, value) {
  const locations = locationsOf(text5, key);
  if (value === void 0) {
    const [group = key] = key.split(".");
    return locations.length > 0 ? removeGroupIfBlank(locations.reduce(removeAt, text5), group) : text5;
  }
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  return applyEdits(text5, modify(text5, locations[0] ?? key.split("."), value, options));
}
var SWITCHES, MAY_BE_SECRET, leafOf, isObject, isSetting, pausing, isWritten;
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
    isWritten = (text5, key) => locationsOf(text5, key).length > 0;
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

// node_modules/@exodus/bytes/fallback/platform.native.js
function decodePartAddition(a,start2,end2,m){let o="";let i=start2;for(const last3=end2-3;i<last3;i+=4){const x0=a[i];const x1=a[i+
1];const x2=a[i+2];const x3=a[i+3];o+=m[x0];o+=m[x1];o+=m[x2];o+=m[x3]}while(i<end2)o+=m[a[i++]];return o}function decodePartTemplates(a,start2,end2,m){
let o="";let i=start2;for(const last15=end2-15;i<last15;i+=16){const x0=a[i];const x1=a[i+1];const x2=a[i+2];const x3=a[i+
3];const x4=a[i+4];const x5=a[i+5];const x6=a[i+6];const x7=a[i+7];const x8=a[i+8];const x9=a[i+9];const x10=a[i+10];const x11=a[i+
11];const x12=a[i+12];const x13=a[i+13];const x14=a[i+14];const x15=a[i+15];o+=`${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`}
while(i<end2)o+=m[a[i++]];return o}function decode2string(arr,start2,end2,m){if(end2-start2>3e4){const concat=[];for(let i=start2;i<
end2;){const step=i+500;const iNext=step>end2?end2:step;concat.push(decodePart(arr,i,iNext,m));i=iNext}const res=concat.
join("");concat.length=0;return res}return decodePart(arr,start2,end2,m)}var Buffer2,haveNativeBuffer,nativeBuffer,isHermes,
isDeno,isLE,isNative,nativeDecoder,nativeDecoderLatin1,decodePart;var init_platform_native=__esm({"node_modules/@exodus/\
bytes/fallback/platform.native.js"(){({Buffer:Buffer2}=globalThis);haveNativeBuffer=Buffer2&&!Buffer2.TYPED_ARRAY_SUPPORT;
nativeBuffer=haveNativeBuffer?Buffer2:null;isHermes=(()=>!!globalThis.HermesInternal)();isDeno=(()=>!!globalThis.Deno)();
isLE=(()=>new Uint8Array(Uint16Array.of(258).buffer)[0]===2)();isNative=x=>x&&(haveNativeBuffer||`${x}`.includes("[nativ\
e code]"));if(!haveNativeBuffer&&isNative(()=>{}))isNative=()=>false;nativeDecoder=(()=>isNative(globalThis.TextDecoder)?
new TextDecoder("utf-8",{ignoreBOM:true}):null)();nativeDecoderLatin1=(()=>{if(nativeDecoder){try{return new TextDecoder(
"latin1",{ignoreBOM:true})}catch{}}return null})();decodePart=isHermes?decodePartTemplates:decodePartAddition}});

// node_modules/@exodus/bytes/fallback/platform.js
var init_platform=__esm({"node_modules/@exodus/bytes/fallback/platform.js"(){init_platform_native()}});

// node_modules/@exodus/bytes/fallback/_utils.js
function assertU8(arg){if(arg&&arg instanceof Uint8Array)return;throw new TypeError("Expected an Uint8Array")}var Buffer3,
toBuf;var init_utils=__esm({"node_modules/@exodus/bytes/fallback/_utils.js"(){init_platform();Buffer3=(()=>globalThis.Buffer)();
toBuf=x=>x.byteLength<=64&&x.BYTES_PER_ELEMENT===1?Buffer3.from(x):Buffer3.from(x.buffer,x.byteOffset,x.byteLength)}});

// node_modules/@exodus/bytes/fallback/latin1.js
function asciiPrefix(arr){let p=0;const length=arr.length;if(length>64){const u32start=(4-(arr.byteOffset&3))%4;for(;p<u32start;p++)
if(arr[p]>=128)return p;const u32length=(arr.byteLength-u32start)/4|0;const u32=new Uint32Array(arr.buffer,arr.byteOffset+
u32start,u32length);let i=0;for(const last3=u32length-3;;p+=16,i+=4){if(i>=last3)break;const a=u32[i];const b=u32[i+1];const c=u32[i+
2];const d=u32[i+3];if(a&2155905152||b&2155905152||c&2155905152||d&2155905152)break}for(;i<u32length;p+=4,i++)if(u32[i]&
2155905152)break}for(;p<length;p++)if(arr[p]>=128)return p;return length}function decodeLatin1(arr,start2=0,stop2=arr.length){
start2|=0;stop2|=0;const total=stop2-start2;if(total===0)return"";if(useLatin1atob&&total>=256&&total<1e8&&arr.toBase64===
web64&&arr.BYTES_PER_ELEMENT===1){const sliced2=start2===0&&stop2===arr.length?arr:arr.subarray(start2,stop2);return atob(
sliced2.toBase64())}if(total>maxFunctionArgs){let prefix="";for(let i=start2;i<stop2;){const i1=Math.min(stop2,i+maxFunctionArgs);
prefix+=String.fromCharCode.apply(String,arr.subarray(i,i1));i=i1}return prefix}const sliced=start2===0&&stop2===arr.length?
arr:arr.subarray(start2,stop2);return String.fromCharCode.apply(String,sliced)}var atob,web64,maxFunctionArgs,useLatin1atob,
decodeAscii;var init_latin1=__esm({"node_modules/@exodus/bytes/fallback/latin1.js"(){init_platform();atob=(()=>globalThis.
atob)();web64=(()=>Uint8Array.prototype.toBase64)();maxFunctionArgs=8192;useLatin1atob=web64&&atob;decodeAscii=nativeBuffer?
a=>a.byteLength>=768&&!isDeno?nativeBuffer.from(a.buffer,a.byteOffset,a.byteLength).latin1Slice(0,a.byteLength):nativeDecoder.
decode(a):nativeDecoderLatin1?a=>nativeDecoderLatin1.decode(a):a=>decodeLatin1(a instanceof Uint8Array?a:new Uint8Array(
a.buffer,a.byteOffset,a.byteLength))}});

// node_modules/@exodus/bytes/fallback/utf16.js
function decodeApiDecoders(input,loose,format2){if(format2==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError(
"Expected an Uint16Array")}else if(format2==="uint8-le"||format2==="uint8-be"){assertU8(input);if(input.byteLength%2!==0)
throw new TypeError("Expected even number of bytes")}else{throw new TypeError("Unknown format")}const le=format2==="uint\
8-le"||format2==="uint16"&&isLE;return(le?loose?looseLE:fatalLE:loose?looseBE:fatalBE).decode(input)}var E_STRICT,fatalLE,
looseLE,fatalBE,looseBE;var init_utf16=__esm({"node_modules/@exodus/bytes/fallback/utf16.js"(){init_utils();init_platform();
E_STRICT="Input is not well-formed utf16";fatalLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):
null;looseLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:true}):null;fatalBE=nativeDecoder?new TextDecoder("utf-\
16be",{ignoreBOM:true,fatal:true}):null;looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true}):null}});

// node_modules/@exodus/bytes/utf16.node.js
function decodeNode(input,loose=false,format2="uint16"){let ble;if(format2==="uint16"){if(!(input instanceof Uint16Array))
throw new TypeError("Expected an Uint16Array");ble=swapped(input,!isLE)}else if(format2==="uint8-le"||format2==="uint8-b\
e"){assertU8(input);if(input.byteLength%2!==0)throw new TypeError("Expected even number of bytes");ble=swapped(input,format2===
"uint8-be")}else{throw new TypeError("Unknown format")}const str=ble.ucs2Slice(0,ble.byteLength);if(loose)return toWellFormed.
call(str);if(isWellFormed.call(str))return str;throw new TypeError(E_STRICT)}var isWellFormed,toWellFormed,swapped,decode,
utf16toStringLoose;var init_utf16_node=__esm({"node_modules/@exodus/bytes/utf16.node.js"(){init_utils();init_platform();
init_utf16();if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");({isWellFormed,toWellFormed}=String.
prototype);swapped=(x,swap)=>{const b=Buffer.from(x.buffer,x.byteOffset,x.byteLength);return swap?Buffer.from(b).swap16():
b};decode=isDeno?decodeApiDecoders:decodeNode;utf16toStringLoose=(arr,format2="uint16")=>decode(arr,true,format2)}});

// node_modules/@exodus/bytes/fallback/utf8.js
var E_STRICT2,decodeURIComponent2,escape;var init_utf8=__esm({"node_modules/@exodus/bytes/fallback/utf8.js"(){E_STRICT2=
"Input is not well-formed utf8";({decodeURIComponent:decodeURIComponent2,escape}=globalThis)}});

// node_modules/@exodus/bytes/utf8.node.js
import{isAscii}from"node:buffer";function decode2(arr,loose=false){assertU8(arr);const byteLength=arr.byteLength;if(byteLength===
0)return"";if(byteLength>1536&&!(isDeno2&&loose)&&isAscii(arr)){const buf=Buffer.from(arr.buffer,arr.byteOffset,arr.byteLength);
if(isDeno2)return buf.toString();return buf.latin1Slice(0,arr.byteLength)}if(loose)return decoderLoose.decode(arr);if(decoderFatal)
return decoderFatal.decode(arr);const str=decoderLoose.decode(arr);if(str.includes("\uFFFD")&&!Buffer.from(str).equals(arr))
throw new TypeError(E_STRICT2);return str}var decoderFatal,decoderLoose,isWellFormed2,isDeno2,utf8toStringLoose;var init_utf8_node=__esm(
{"node_modules/@exodus/bytes/utf8.node.js"(){init_utils();init_utf8();if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Une\
xpected Buffer polyfill");decoderLoose=new TextDecoder("utf-8",{ignoreBOM:true});({isWellFormed:isWellFormed2}=String.prototype);
isDeno2=!!globalThis.Deno;try{decoderFatal=new TextDecoder("utf-8",{ignoreBOM:true,fatal:true})}catch{}utf8toStringLoose=
arr=>decode2(arr,true)}});

// node_modules/@exodus/bytes/fallback/single-byte.encodings.js
var r,i2,iB,i9,w1,w2,w7,w8,k8b,k8a,maps,single_byte_encodings_default;var init_single_byte_encodings=__esm({"node_module\
s/@exodus/bytes/fallback/single-byte.encodings.js"(){r=65533;i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,
0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474];
iB=[[58,3424],[4,r],[29,3424],[4,r]];i9=[[47],78,[12],83,128,[17],47,[12],52,97];w1=[8236,0,8088,0,8090,8097,8090,8090,0,
8103];w2=[8236,0,8088,271,8090,8097,8090,8090,574,8103];w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,
108,144,114,115,0,120,[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,
73,97,112,0,127,128];w8=[8071,8071,8073,8073,8077,8061,8061];k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,
878],864,859,884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,
813,817,812,809,811];k8a=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,
8580,8580,8625,8652,8652,6,8838,20,21,25,88,[3,9392],942];maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,
101,106,111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,
128,111].map(x=>x+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],"koi8-u":[...k8a,944,
9391,944,944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,
9390],...k8b],macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,
8064,15,0,0,3,8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,
-22,8535,206,8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,
64035,64035,8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],
-68,480,477,456],"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,
930,0,987,849,844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,
8010,8010,8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windows-874":[8236,[4],8097,[11],...w8,[9],
...iB]};[[...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,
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
forEach((m,i)=>{maps[`windows-${i+1250}`]=m});[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,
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
33,83,[3],92,0,100,121,[4],28,285]].forEach((m,i)=>{if(m)maps[`iso-8859-${i+1}`]=[[33],...m]});single_byte_encodings_default=
maps}});

// node_modules/@exodus/bytes/fallback/single-byte.js
function getEncoding(encoding){assertEncoding(encoding);if(encoding===xUserDefined)return Array.from({length:128},(_,i)=>63360+
i);if(encoding===iso8i)encoding="iso-8859-8";const enc=single_byte_encodings_default[encoding];const deltas=enc.flatMap(
x=>Array.isArray(x)?new Array(x[0]).fill(x[1]??0):x);return deltas.map((x,i)=>x===r2?x:x+128+i)}function encodingMapper(encoding){
const cached=mappers.get(encoding);if(cached)return cached;const codes=getEncoding(encoding);const incomplete=codes.includes(
r2);let map;const mapper=(arr,start2=0)=>{if(!map){map=new Uint16Array(256).map((_,i3)=>i3);map.set(Uint16Array.from(codes),
128)}const o=Uint16Array.from(start2===0?arr:arr.subarray(start2));let i=0;for(const end7=o.length-7;i<end7;i+=8){o[i]=map[o[i]];
o[i+1]=map[o[i+1]];o[i+2]=map[o[i+2]];o[i+3]=map[o[i+3]];o[i+4]=map[o[i+4]];o[i+5]=map[o[i+5]];o[i+6]=map[o[i+6]];o[i+7]=
map[o[i+7]]}for(const end2=o.length;i<end2;i++)o[i]=map[o[i]];return o};mappers.set(encoding,{mapper,incomplete});return{
mapper,incomplete}}function encodingDecoder(encoding){const cached=decoders.get(encoding);if(cached)return cached;const isLatin1=encoding===
"iso-8859-1";if(isLatin1&&!nativeDecoder)return(arr,loose=false)=>decodeLatin1(arr);let strings;const codes=getEncoding(
encoding);const incomplete=codes.includes(r2);const decoder=(arr,loose=false)=>{if(!strings){const allCodes=Array.from({
length:128},(_,i)=>i).concat(codes);while(allCodes.length<256)allCodes.push(allCodes.length);strings=allCodes.map(c=>String.
fromCharCode(c))}const prefixLen=asciiPrefix(arr);if(prefixLen===arr.length)return decodeAscii(arr);if(isLatin1)return decodeLatin1(
arr);const prefix=decodeLatin1(arr,0,prefixLen);const suffix=decode2string(arr,prefix.length,arr.length,strings);if(!loose&&
incomplete&&suffix.includes("\uFFFD"))throw new TypeError(E_STRICT3);return prefix+suffix};decoders.set(encoding,decoder);
return decoder}var E_STRICT3,xUserDefined,iso8i,assertEncoding,r2,mappers,decoders;var init_single_byte=__esm({"node_mod\
ules/@exodus/bytes/fallback/single-byte.js"(){init_latin1();init_single_byte_encodings();init_platform();E_STRICT3="Inpu\
t is not well-formed for this encoding";xUserDefined="x-user-defined";iso8i="iso-8859-8-i";assertEncoding=encoding=>{if(Object.
hasOwn(single_byte_encodings_default,encoding)||encoding===xUserDefined||encoding===iso8i)return;throw new RangeError("U\
nsupported encoding")};r2=65533;mappers=new Map;decoders=new Map}});

// node_modules/@exodus/bytes/single-byte.node.js
import{isAscii as isAscii2}from"node:buffer";function latin1Prefix(arr,start2){let p=start2|0;const length=arr.length;for(const len3=length-
3;p<len3;p+=4){if((arr[p]&224)===128)return p;if((arr[p+1]&224)===128)return p+1;if((arr[p+2]&224)===128)return p+2;if((arr[p+
3]&224)===128)return p+3}for(;p<length;p++){if((arr[p]&224)===128)return p}return length}function createSinglebyteDecoder(encoding,loose=false){
if(typeof loose!=="boolean")throw new TypeError("loose option should be boolean");if(isDeno){const jsDecoder=encodingDecoder(
encoding);return arr=>{assertU8(arr);if(arr.byteLength===0)return"";if(isAscii2(arr))return toBuf(arr).toString();return jsDecoder(
arr,loose)}}const isLatin1=encoding==="iso-8859-1";const latin1path=encoding==="windows-1252";const{incomplete,mapper}=encodingMapper(
encoding);return arr=>{assertU8(arr);if(arr.byteLength===0)return"";if(isLatin1||isAscii2(arr))return toBuf(arr).latin1Slice(
0,arr.byteLength);let prefixBytes=asciiPrefix(arr);let prefix="";if(latin1path)prefixBytes=latin1Prefix(arr,prefixBytes);
if(prefixBytes>64||prefixBytes===arr.length){prefix=toBuf(arr).latin1Slice(0,prefixBytes);if(prefixBytes===arr.length)return prefix}
const b=toBuf(mapper(arr,prefix.length));if(!isLE)b.swap16();const suffix=b.ucs2Slice(0,b.byteLength);if(!loose&&incomplete&&
suffix.includes("\uFFFD"))throw new TypeError(E_STRICT3);return prefix+suffix}}var init_single_byte_node=__esm({"node_mo\
dules/@exodus/bytes/single-byte.node.js"(){init_utils();init_platform();init_latin1();init_single_byte()}});

// node_modules/@exodus/bytes/fallback/encoding.labels.js
var labels,encoding_labels_default;var init_encoding_labels=__esm({"node_modules/@exodus/bytes/fallback/encoding.labels.\
js"(){labels={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicod\
efffe"],"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],
"iso-8859-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],"iso\
-8859-6":["arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","i\
so-ir-127"],"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-885\
9-8":["csiso88598e","csisolatinhebrew","hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","log\
ical"],"iso-8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],"windows-874":["dos-874","iso-88\
59-11","iso8859-11","iso885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:[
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
labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");encoding_labels_default=labels}});

// node_modules/@exodus/bytes/fallback/encoding.api.js
function isAnyArrayBuffer(x){if(x instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&x instanceof SharedArrayBuffer)
return true;if(!x||typeof x.byteLength!=="number")return false;const s=Object.prototype.toString.call(x);return s==="[ob\
ject ArrayBuffer]"||s==="[object SharedArrayBuffer]"}function fromSource(x){if(x instanceof Uint8Array)return x;if(ArrayBuffer.
isView(x))return new Uint8Array(x.buffer,x.byteOffset,x.byteLength);if(isAnyArrayBuffer(x)){if("detached"in x)return x.detached===
true?new Uint8Array:new Uint8Array(x);try{return new Uint8Array(x)}catch{return new Uint8Array}}throw new TypeError("Arg\
ument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(input){const u8=fromSource(input);
if(u8.length>=3&&u8[0]===239&&u8[1]===187&&u8[2]===191)return"utf-8";if(u8.length<2)return null;if(u8[0]===255&&u8[1]===
254)return"utf-16le";if(u8[0]===254&&u8[1]===255)return"utf-16be";return null}var init_encoding_api=__esm({"node_modules\
/@exodus/bytes/fallback/encoding.api.js"(){}});

// node_modules/@exodus/bytes/fallback/encoding.util.js
function unfinishedBytes(u,len,enc){switch(enc){case"utf-8":{let p=0;while(p<2&&p<len&&(u[len-p-1]&192)===128)p++;if(p===
len)return 0;const l=u[len-p-1];if(l<194||l>244)return 0;if(p===0)return 1;if(l<224||l<240&&p>=2)return 0;const lower=l===
240?144:l===224?160:128;const upper=l===244?143:l===237?159:191;const n=u[len-p];return n>=lower&&n<=upper?p+1:0}case"ut\
f-16le":case"utf-16be":{const p=len%2;if(len<2)return p;const l=len-p-1;const last=enc==="utf-16le"?u[l]<<8^u[l-1]:u[l-1]<<
8^u[l];return last>=55296&&last<56320?p+2:p}}throw new Error("Unsupported encoding")}var init_encoding_util=__esm({"node\
_modules/@exodus/bytes/fallback/encoding.util.js"(){}});

// node_modules/@exodus/bytes/fallback/encoding.js
function normalizeEncoding(label){if(label==="utf-8"||label==="utf8"||label==="UTF-8"||label==="UTF8")return"utf-8";if(label===
"windows-1252"||label==="ascii"||label==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(label))return null;const low=`${label}`.
trim().toLowerCase();if(Object.hasOwn(encoding_labels_default,low))return low;if(!labelsMap){labelsMap=new Map;for(const[
name,aliases]of Object.entries(encoding_labels_default)){for(const alias of aliases)labelsMap.set(alias,name)}}const mapped=labelsMap.
get(low);if(mapped)return mapped;return null}function legacyHookDecode(input,fallbackEncoding="utf-8"){let u8=fromSource(
input);const bomEncoding=getBOMEncoding(u8);if(bomEncoding)u8=u8.subarray(bomEncoding==="utf-8"?3:2);const enc=bomEncoding??
normalizeEncoding(fallbackEncoding);if(enc==="utf-8")return utf8toStringLoose(u8);if(enc==="utf-16le"||enc==="utf-16be"){
let suffix="";if(u8.byteLength%2!==0){suffix=replacementChar;u8=u8.subarray(0,-unfinishedBytes(u8,u8.byteLength,enc))}return utf16toStringLoose(
u8,enc==="utf-16le"?"uint8-le":"uint8-be")+suffix}if(!Object.hasOwn(encoding_labels_default,enc))throw new RangeError(E_ENCODING);
if(isMultibyte(enc)){if(!createMultibyteDecoder)throw new Error(E_MULTI);return createMultibyteDecoder(enc,true)(u8)}if(enc===
"replacement")return input.byteLength>0?replacementChar:"";return createSinglebyteDecoder(enc,true)(u8)}var E_ENCODING,E_MULTI,
replacementChar,multibyteSet,createMultibyteDecoder,labelsMap,isMultibyte;var init_encoding=__esm({"node_modules/@exodus\
/bytes/fallback/encoding.js"(){init_utf16_node();init_utf8_node();init_single_byte_node();init_encoding_labels();init_encoding_api();
init_encoding_util();E_ENCODING="Unknown encoding";E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte enc\
odings support";replacementChar="\uFFFD";multibyteSet=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk",
"gb18030"]);isMultibyte=enc=>multibyteSet.has(enc)}});

// node_modules/@exodus/bytes/encoding-lite.js
var init_encoding_lite=__esm({"node_modules/@exodus/bytes/encoding-lite.js"(){init_encoding()}});

// src/system/user-text.ts
import { isUtf8 } from "node:buffer";
function decodeUserFile(bytes) {
  const text5 = legacyHookDecode(bytes, "utf-8");
  return text5.includes("\uFFFD") && !isUtf8(bytes) || text5.includes("\0") ? null : text5;
}
var init_user_text = __esm({
  "src/system/user-text.ts"() {
    init_encoding_lite();
  }
});

// src/store/settings.ts
import { readFileSync as readFileSync2, realpathSync, statSync as statSync3 } from "node:fs";
import { dirname as dirname3, join as join4 } from "node:path";
function readSettingsText(path2) {
  if (statSync3(path2).size > MAX_BYTES) throw new UnreadableSettings("tooLarge");
  const text5 = decodeUserFile(readFileSync2(path2));
  if (text5 === null) throw new UnreadableSettings("encoding");
  return text5;
}
function readCopy() {
  try {
    return readStored(copyPath(), CopySchema)?.text ?? "";
  } catch {
    return "";
  }
}
function keepCopy(text5) {
  try {
    if (text5 === readCopy()) return;
    if (text5) {
      writeAtomically(join4(dirname3(copyPath()), ".gitignore"), "*\n");
      writeJson(copyPath(), { version: 1, text: text5 });
    } else removeFile(copyPath());
  } catch {
  }
}
function settingsFrom(text5) {
  const parsed = parseSettings(text5);
  if (parsed.problems[0]?.key === null) return withLastRead(parsed);
  keepCopy(text5);
  return parsed;
}
function loadSettings() {
  const path2 = settingsPath();
  try {
    const written = fileStamp(path2);
    const stamp = `${path2}:${written}`;
    if (cache?.stamp !== stamp) cache = { stamp, parsed: settingsFrom(written ? readSettingsText(path2) : "") };
  } catch (error) {
    const stamp = `${path2}:${errorText(error)}`;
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
function leftUnchanged(path2, cause) {
  const language = currentLanguage();
  return new Error(CONFIG_WORDS[language].unchanged(path2, cause(language)));
}
function readForEditing(path2, setting2) {
  let text5;
  try {
    text5 = unlessMissing(() => readSettingsText(path2), "");
  } catch (error) {
    throw leftUnchanged(path2, (language) => whyUnreadable(error)(SETTING_WORDS[language]));
  }
  const broken = parseSettings(text5).problems.find(({ key }) => key === null || setting2.startsWith(`${key}.`));
  if (!broken) return text5;
  throw leftUnchanged(path2, (language) => [broken.key, describeProblem(broken, language)].filter(Boolean).join(": "));
}
function writeSetting(key, value) {
  const path2 = unlessMissing(() => realpathSync(settingsPath()), settingsPath());
  const text5 = readForEditing(path2, key);
  const edited = editSettingsText(text5, key, value);
  const wanted = value === void 0 ? DEFAULT_SETTINGS[key] : value;
  if (JSON.stringify(parseSettings(edited).settings[key]) !== JSON.stringify(wanted)) {
    throw leftUnchanged(path2, (language) => CONFIG_WORDS[language].overridden(key));
  }
  if (edited !== text5) writeAtomically(path2, edited.endsWith("\n") ? edited : `${edited}
`);
  loadSettings();
  return isWritten(text5, key) ? parseSettings(text5).settings[key] : void 0;
}
function startOvernight() {
  const saved = readStored(savedPath(), SavedSchema);
  let before = saved?.before ?? {};
  for (const key of OVERNIGHT_KEYS) {
    if (saved && isSet(key)) continue;
    before = { ...before, [key]: writeSetting(key, OVERNIGHT2[key]) };
    writeJson(savedPath(), { version: 1, before });
  }
}
function endOvernight() {
  const saved = readStored(savedPath(), SavedSchema);
  if (saved) for (const key of OVERNIGHT_KEYS.filter(isSet)) writeSetting(key, saved.before[key]);
  const byHand = isOvernight();
  if (byHand) for (const key of OVERNIGHT_KEYS) writeSetting(key, DEFAULT_SETTINGS[key]);
  removeFile(savedPath());
  if (byHand) return "reset";
  return saved ? "restored" : "unchanged";
}
var MAX_BYTES, CopySchema, cache, UnreadableSettings, whyUnreadable, copyPath, withLastRead, problemLine, pausingProblem, OVERNIGHT2, OVERNIGHT_KEYS, SavedSchema, savedPath, isSet, isOvernight;
var init_settings2 = __esm({
  "src/store/settings.ts"() {
    init_dist();
    init_file();
    init_schema();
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
    copyPath = () => join4(sharedDir(), "last-read", "settings.json");
    withLastRead = ({ problems }) => ({
      settings: parseSettings(readCopy()).settings,
      problems
    });
    problemLine = (problem, language) => plain([settingsPath(), problem.key, describeProblem(problem, language)].filter(Boolean).join(": "));
    pausingProblem = () => loadSettings().problems.find(({ pauses }) => pauses);
    OVERNIGHT2 = { "retry.mode": "persistent", keepAwake: true };
    OVERNIGHT_KEYS = ["retry.mode", "keepAwake"];
    SavedSchema = object({
      version: literal(1),
      before: object({ "retry.mode": optional(picklist(["429", "persistent"])), keepAwake: optional(boolean()) })
    });
    savedPath = () => join4(sharedDir(), "overnight.json");
    isSet = (key) => loadSettings().settings[key] === OVERNIGHT2[key];
    isOvernight = () => OVERNIGHT_KEYS.every(isSet);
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
function agentDueAtMs({ agentDueAtMs: atMs, dueAtMs }, nowMs) {
  return atMs !== void 0 && atMs < dueAtMs && nowMs < atMs + MINUTE_MS ? atMs : null;
}
var REOPEN_OBSTACLES, REASONS, DIALOG_KINDS, time, waitEntries, ResetSchema, RetryWaitSchema, LimitWaitSchema, WaitSchema, StallSchema, StepsSchema, LooseEndSchema, TOOL_KINDS, ToolWaitSchema, PolicyStateSchema, INITIAL_STATE, openSteps, timesContinued, isHoldOnly, isHeldByPause;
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
    timesContinued = ({ continuations = 0, refusedContinuations = 0 }) => continuations - refusedContinuations;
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
function reopenStatus(state, { settings, reopening: reopening2 }) {
  const wait = pendingWait(state);
  const cancelled = isHoldOnly(wait);
  if (!reopening2 || cancelled) return void 0;
  return wait?.notReopened ?? (settings.resumeClosed || state.reopenAsked ? reopening2 : void 0);
}
function reopenObstacle(state, context) {
  const reopening2 = reopenStatus(state, context);
  return reopening2 === "possible" ? void 0 : reopening2;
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
function runsOutAtMs(window, atMs, recent, nowMs) {
  const { usedPercent, minutes, resetsAtMs } = window;
  if (resetsAtMs === null || nowMs - atMs > PACE_LASTS_MS) return null;
  const earlier = recent.filter((reading) => reading.atMs < atMs && atMs - reading.atMs <= RECENT_MS).flatMap((reading) => reading.windows.map((each) => ({ ...each, atMs: reading.atMs }))).filter((each) => each.minutes === minutes && Math.abs((each.resetsAtMs ?? 0) - resetsAtMs) <= RESET_JITTER_MS);
  const [first] = earlier;
  if (!first || earlier.length + 1 < PACE_NEEDS.readings) return null;
  const [spanMs, points] = [atMs - first.atMs, usedPercent - first.usedPercent];
  if (spanMs < PACE_NEEDS.spanMs || points < PACE_NEEDS.points) return null;
  const outAtMs = Math.round(atMs + (100 - usedPercent) * spanMs / points);
  return outAtMs > nowMs && outAtMs < resetsAtMs ? outAtMs : null;
}
var RECENT_MS, RECENT_EVERY_MS, PACE_NEEDS, PACE_LASTS_MS, RESET_JITTER_MS, numberOf, newestOf;
var init_quota = __esm({
  "src/core/quota.ts"() {
    init_fields();
    init_time();
    RECENT_MS = HOUR_MS;
    RECENT_EVERY_MS = 2 * MINUTE_MS;
    PACE_NEEDS = { readings: 3, spanMs: 5 * MINUTE_MS, points: 2 };
    PACE_LASTS_MS = 15 * MINUTE_MS;
    RESET_JITTER_MS = MINUTE_MS;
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
  const movedOn2 = MOVED_ON_REASONS.includes(reason);
  if (!wait && !movedOn2) return noEffects(state);
  const remembered = movedOn2 ? { failure: void 0, cancelledWait: void 0, looseEnd: void 0, toolWait: void 0 } : { failure: state.failure && { ...state.failure, endedBy: wanted ? reason : "cancelled" } };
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
  const read2 = { ...wait, resetCredits: reading.resetCredits };
  if (reading.allowed === true && !reset) return { ...read2, openAtMs: wait.openAtMs ?? openAt(state, wait, reading) };
  const sawBlocked = wait.sawBlocked || reading.allowed === false;
  const moved = reset && (reset.atMs > wait.reset.atMs + MIN_RESET_MOVE_MS || wait.reset.source === "estimate");
  return moved ? { ...read2, sawBlocked, reset, openAtMs: null, probe: void 0 } : { ...read2, sawBlocked };
}
function shouldAnnounce(state, before, wait) {
  if (wait.holdOnly || Math.abs(wait.reset.atMs - (state.announcedResetAtMs ?? 0)) < SETTLE_MS) return false;
  if (before.quotaReadAtMs === null) return !wait.probe || state.announcedResetAtMs === void 0;
  return wait.dueAtMs > before.dueAtMs && wait.reset.source !== "estimate";
}
function applyQuota(state, reading, reset, { settings, nowMs }) {
  const before = activeLimitWait(state);
  if (!before || before.forced) return noEffects(state);
  const read2 = reading && reading.atMs >= before.failedAtMs ? waitAfterReading(state, before, reading, reset) : before;
  if (!read2.requested && isTooFar(read2.reset, read2.failedAtMs, settings)) return stop(state, "reset-too-far", nowMs);
  const wait = { ...read2, quotaReadAtMs: nowMs, dueAtMs: limitDeadlineMs(read2, settings) };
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
  const needsUser = isNews && isOvernight2(settings) || void 0;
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
  const needsUser = isOvernight2(settings) && (silent || on === "mcp") || void 0;
  const state = background ? withLongWork(before, nowMs, settings) : before;
  const isNews = needsUser && !before.toolWait?.needsUser;
  return {
    state: { ...state, toolWait: { on, sinceMs, background, silent, needsUser } },
    effects: isNews ? [log({ event: "tool-stalled", kind: on }), notify({ type: "stalled" })] : []
  };
}
var LONG_WORK_MS, isOvernight2, quietSinceMs, withLongWork, owesEndNotice;
var init_loose_ends = __esm({
  "src/core/policy/loose-ends.ts"() {
    init_time();
    init_outcomes();
    init_retry();
    init_state();
    LONG_WORK_MS = 10 * MINUTE_MS;
    isOvernight2 = (settings) => isPersistent(settings) && settings.keepAwake;
    quietSinceMs = ({ backgroundEndedAtMs = 0 }, finishedAtMs) => Math.max(finishedAtMs, backgroundEndedAtMs);
    withLongWork = (state, atMs, settings) => isOvernight2(settings) && atMs - (state.workingSinceMs ?? atMs) > LONG_WORK_MS ? { ...state, announceFinish: true } : state;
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
  const failed2 = { ...replaced.state, ...countsAfterFailure(before), failure: { atMs, cause, ...kind } };
  let decision = armFor(failed2, event, earlier?.stoppedAtMs ?? atMs, context);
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
  const failed2 = { ...withFailedTurn(state, turn.turnId), failure };
  if (!reopens(failed2, context) || failed2.afterCutOff || unpausedMs(seenAtMs, nowMs, context.pauses) > LIMIT_GRACE_MS)
    return stop(failed2, "cut-off", nowMs);
  const wait = { type: "retry", ...turn, dueAtMs: nowMs, forced: false, transient: true, anyMode: true };
  const seen = log({ event: "failed", turnId: turn.turnId, kind: "transient", cause: failure.cause });
  const armed = arm({ ...failed2, afterCutOff: true }, wait, "armed");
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
  const { attempts, total, startedAtMs: startedAtMs2 } = state.chain;
  const chain = isAttempt(wait) ? { attempts: attempts + 1, total: total + 1, startedAtMs: startedAtMs2, lastSentAtMs: nowMs } : state.chain;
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

// src/system/app.ts
import { readFileSync as readFileSync3 } from "node:fs";
import { join as join5 } from "node:path";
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
    return process.platform !== "linux" || !/\) Z [^)]*$/.test(readFileSync3(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}
function processStamp(pid) {
  if (process.platform !== "linux") return Date.now();
  try {
    return Number(readFileSync3(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ")[19]) || void 0;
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
var siblingPath, appScript, SMALL_NODE, SMALL_HEAP, helperEnv;
var init_app = __esm({
  "src/system/app.ts"() {
    init_errors();
    siblingPath = (name) => join5(__dirname, name);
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
import { closeSync, openSync, readFileSync as readFileSync4 } from "node:fs";
import { join as join6 } from "node:path";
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
function isStarting(dir, ourBuild) {
  const { pid, atMs, build } = Object(readJson(startingPath(dir)));
  const recent = Math.abs(Date.now() - Number(atMs)) < LOCK_STALE_MS;
  return recent && build === (ourBuild ?? build) && typeof pid === "number" && isAlive(pid);
}
function failedStart(dir) {
  const { pid, atMs } = Object(readJson(startingPath(dir)));
  if (typeof atMs !== "number" || typeof pid === "number" && isAlive(pid) || liveOwner(dir)) return null;
  if ((statOf(ownerPath(dir))?.mtimeMs ?? 0) > atMs - SECOND_MS) return null;
  const printed = unlessMissing(() => readFileSync4(stderrPath(dir), "utf8"), "").trim();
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
  const stderr = openSync(stderrPath(dir), "w", FILE_MODE);
  try {
    writeJson(startingPath(dir), { version: 1, pid: detachNode(script, args, logFailure, stderr), build, atMs });
  } finally {
    closeSync(stderr);
  }
}
var LOCK_STALE_MS, lockPath, ownerPath, startingPath, stderrPath, buildOf, clearStarting;
var init_owner = __esm({
  "src/store/owner.ts"() {
    init_time();
    init_app();
    init_errors();
    init_event_log();
    init_files();
    LOCK_STALE_MS = 2e4;
    lockPath = (dir) => join6(dir, "lock");
    ownerPath = (dir) => join6(dir, "owner.json");
    startingPath = (dir) => join6(dir, "starting.json");
    stderrPath = (dir) => join6(dir, "stderr.txt");
    buildOf = (script) => `${script}:${fileStamp(script)}`;
    clearStarting = (dir) => removeFile(startingPath(dir));
  }
});

// src/store/pause.ts
import { existsSync, statSync as statSync4 } from "node:fs";
import { join as join7 } from "node:path";
function settingsChangedAtMs() {
  try {
    const { mtimeMs, ctimeMs } = statSync4(settingsPath());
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
function setPaused(paused, nowMs = Date.now()) {
  const fromMs = pausedAtMs();
  if (paused) {
    writeJson(pausePath(), { version: 1, pausedAt: new Date(fromMs ?? nowMs).toISOString() });
    return;
  }
  if (fromMs !== void 0) writeJson(historyPath(), withEnded(readHistory(), { fromMs, toMs: nowMs }));
  removeFile(pausePath());
}
var KEPT_PAUSES, PausedSchema, HistorySchema, historyPath, readIfPresent, pausedAtMs, readHistory, withEnded, recorded, isPausedByUser, isPaused;
var init_pause = __esm({
  "src/store/pause.ts"() {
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
    historyPath = () => join7(sharedDir(), "pauses.json");
    readIfPresent = (path2, schema) => statOf(path2) ? readStored(path2, schema) : null;
    pausedAtMs = () => readIfPresent(pausePath(), PausedSchema)?.pausedAt;
    readHistory = () => readIfPresent(historyPath(), HistorySchema) ?? { version: 1, ended: [] };
    withEnded = (history, pause) => ({
      ...history,
      ended: [...history.ended, pause].slice(-KEPT_PAUSES)
    });
    isPausedByUser = () => existsSync(pausePath());
    isPaused = () => settingsPausedAtMs() !== void 0 || isPausedByUser();
  }
});

// src/store/tasks.ts
import { existsSync as existsSync2 } from "node:fs";
import { join as join8 } from "node:path";
function tasksByAge(host) {
  const root = tasksDir(host);
  return storedTaskIds(host).map((id) => ({ id, ageMs: Date.now() - (statOf(recordPath(`${root}/${id}`))?.mtimeMs ?? 0) })).sort((a, b) => a.ageMs - b.ageMs);
}
function markUnfinished(host, id, unfinished) {
  const path2 = join8(markersDir(host), id);
  if (!unfinished) removeFile(path2);
  else if (!existsSync2(path2)) writeAtomically(path2, "");
}
function lastWriteMs(dir) {
  const paths = [dir, ...listDir(dir).map((name) => join8(dir, name))];
  return Math.max(...paths.map((path2) => statOf(path2)?.mtimeMs ?? 0));
}
function tidyTask(host, id) {
  const dir = taskDir(host, id);
  const policy = readTaskRecord(dir)?.policy;
  const wait = policy && pendingWait(policy);
  const keepMs = policy && isUnfinished(policy) ? KEEP_UNFINISHED_MS : host.keepTasksMs;
  const isOld = (atMs = 0) => Date.now() - atMs >= keepMs;
  const keepsWait2 = wait && !(isOld(wait.dueAtMs) && isOverdue(wait, Date.now(), loadSettings().settings, readPauses()));
  if (!keepsWait2 && isOld(statOf(dir)?.mtimeMs) && isOld(lastWriteMs(dir)) && !liveOwner(dir)) {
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
var TaskRecordSchema, readTaskRecord, RestartsSchema, restartsPath, readRestarts, writeRestarts, KEEP_UNFINISHED_MS, markersDir, tidiedPath, storedTaskIds, unfinishedTaskIds, isUnfinished;
var init_tasks = __esm({
  "src/store/tasks.ts"() {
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
    restartsPath = (taskDir2) => join8(taskDir2, "restarts.json");
    readRestarts = (taskDir2) => readStored(restartsPath(taskDir2), RestartsSchema);
    writeRestarts = (taskDir2, restarts) => writeJson(restartsPath(taskDir2), { version: 1, ...restarts });
    KEEP_UNFINISHED_MS = 14 * DAY_MS;
    markersDir = (host) => join8(host.dataDir(), "unfinished");
    tidiedPath = (host) => join8(host.dataDir(), "tidied");
    storedTaskIds = (host) => listDir(tasksDir(host)).filter(isSafeId);
    unfinishedTaskIds = (host) => existsSync2(tidiedPath(host)) ? listDir(markersDir(host)).filter(isSafeId) : storedTaskIds(host);
    isUnfinished = ({ phase, turn, looseEnd, toolWait }) => phase.type !== "idle" || !!turn?.awaitsApproval || !!turn?.by || !!looseEnd?.needsUser || !!toolWait?.needsUser;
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
  const isDue2 = nowMs >= (interruptAtMs(stalled, context) ?? Number.POSITIVE_INFINITY);
  return isDue2 ? interrupt(stalled, stall, nowMs) : noEffects(stalled);
}
function stalledTurnEnded(before, { atMs, silentSinceMs, forced }, turnId = `${STALLED}-${atMs}`, { nowMs, settings }) {
  const replaced = cancel(withFailedTurn(before, turnId), "newer-turn", nowMs);
  const state = { ...replaced.state, turn: null, failure: { atMs: nowMs, cause: STALLED } };
  const dueAtMs = nowMs + (forced ? 0 : settings["retry.delaySeconds"] * SECOND_MS);
  const times = { failedAtMs: nowMs, stoppedAtMs: silentSinceMs, dueAtMs };
  const armed = arm(state, { type: "retry", turnId, ...times, forced, transient: true }, "armed");
  const failed2 = log({ event: "failed", turnId, kind: "transient", cause: STALLED });
  return withEffects({ state: armed.state, effects: replaced.effects }, failed2, ...armed.effects);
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
function applyCommand(state, command2, context) {
  const stall = state.turn?.stall;
  switch (command2.type) {
    case "retry-now":
      return stall ? retryStalled(state, stall) : retryOrReopen(state, command2.staggered, context);
    case "cancel":
      if (command2.guarded) return cancelGuardedTurn(state, context.nowMs);
      if (pendingWait(state)) return cancelWait(state, !!command2.holding, context.nowMs);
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

// src/system/lines.ts
import { closeSync as closeSync2, fstatSync, openSync as openSync2, readSync } from "node:fs";
function readWindow(path2, end2, maxBytes) {
  const fd = openSync2(path2, "r");
  try {
    const { size } = fstatSync(fd);
    const buffer = Buffer.allocUnsafe(Math.min(size, end2, maxBytes));
    const length = readSync(fd, buffer, 0, buffer.length, Math.min(size, end2) - buffer.length);
    return { bytes: buffer.subarray(0, length), size };
  } finally {
    closeSync2(fd);
  }
}
function readRange(fd, start2, end2) {
  if (end2 - start2 > MAX_LINE_BYTES) return null;
  const buffer = Buffer.allocUnsafe(end2 - start2);
  return utf8.decode(buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, start2)));
}
function* linesFromEnd(path2, maxBytes = Number.POSITIVE_INFINITY) {
  const fd = openSync2(path2, "r");
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let end2 = fstatSync(fd).size;
    const limit = Math.max(0, end2 - maxBytes);
    for (let top = end2; top > limit; top -= CHUNK_BYTES) {
      const base = Math.max(limit, top - CHUNK_BYTES);
      const chunk = buffer.subarray(0, readSync(fd, buffer, 0, top - base, base));
      for (let at = chunk.lastIndexOf(NEWLINE); at !== -1; at = chunk.subarray(0, at).lastIndexOf(NEWLINE)) {
        yield end2 <= top ? utf8.decode(chunk.subarray(at + 1, end2 - base)) : readRange(fd, base + at + 1, end2) ?? "";
        end2 = base + at;
      }
    }
    if (limit === 0) yield readRange(fd, 0, end2) ?? "";
  } finally {
    closeSync2(fd);
  }
}
function findLastLine(path2, read2, maxBytes) {
  for (const line of linesFromEnd(path2, maxBytes)) {
    const found = read2(line);
    if (found !== null) return found;
  }
  return null;
}
function offsetBefore(path2, sinceMs, timeOf) {
  const size = liveSize(path2);
  for (let back = CHUNK_BYTES; back < size; back *= 4) {
    for (const { text: text5 } of new LineReader(path2, size - back).read()) {
      const atMs = text5 === null ? void 0 : timeOf(text5);
      if (atMs === void 0) continue;
      if (atMs < sinceMs) return size - back;
      break;
    }
  }
  return 0;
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
var MAX_LINE_BYTES, CHUNK_BYTES, NEWLINE, utf8, liveSize, firstLines, LineReader;
var init_lines = __esm({
  "src/system/lines.ts"() {
    init_dist();
    MAX_LINE_BYTES = 8 * 1024 * 1024;
    CHUNK_BYTES = 64 * 1024;
    NEWLINE = 10;
    utf8 = new TextDecoder();
    liveSize = (path2) => readWindow(path2, 0, 0).size;
    firstLines = (path2, maxBytes) => readWindow(path2, maxBytes, maxBytes).bytes.toString("utf8").split("\n");
    LineReader = class {
      path;
      /** How far the search for the next line's end has come. */
      scanned;
      #lineStart;
      constructor(path2, offset) {
        this.path = path2;
        this.scanned = offset;
        this.#lineStart = offset;
      }
      /** Where the next line begins. */
      get offset() {
        return this.#lineStart;
      }
      /** The lines completed since the last call. In a `finished` file, a last line counts without its line break. */
      *read(finished = false) {
        const fd = openSync2(this.path, "r");
        try {
          const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
          for (; ; ) {
            const base = this.scanned;
            const chunk = buffer.subarray(0, readSync(fd, buffer, 0, CHUNK_BYTES, base));
            if (chunk.length === 0) break;
            for (let at = chunk.indexOf(NEWLINE); at !== -1; at = chunk.indexOf(NEWLINE, at + 1)) {
              const [start3, end3] = [this.#lineStart, base + at + 1];
              const text5 = start3 >= base ? utf8.decode(chunk.subarray(start3 - base, at)) : readRange(fd, start3, end3 - 1);
              this.#lineStart = this.scanned = end3;
              yield { text: text5, start: start3, end: end3 };
            }
            this.scanned = base + chunk.length;
          }
          const [start2, end2] = [this.#lineStart, this.scanned];
          if (finished && end2 > start2) yield { text: readRange(fd, start2, end2), start: start2, end: end2 };
        } finally {
          closeSync2(fd);
        }
      }
    };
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
function visitWork({ activity }, record2, maxBytes, visit2) {
  const { work, continuations = 0 } = record2.policy;
  let prompts = 0;
  const beginsWork2 = (atMs) => work ? atMs <= work.sinceMs + RECORDING_MS : prompts++ >= continuations;
  try {
    const path2 = activity?.transcriptOf(record2);
    if (!activity || !path2) return false;
    for (const line of linesFromEnd(path2, maxBytes)) {
      const promptAtMs = activity.promptAtMs(line);
      if (promptAtMs === void 0 ? visit2(line, activity) : beginsWork2(promptAtMs)) return true;
    }
    return liveSize(path2) <= maxBytes;
  } catch (error) {
    if (errorCode(error)) return false;
    throw error;
  }
}
function endOf(text5, length) {
  const characters = [...text5.slice(-2 * length - 2)];
  if (characters.length <= length) return text5;
  const end2 = characters.slice(2 - length).join("");
  return `\u2026 ${end2.replace(/^[\x21-\x7e]{0,20}\s+/, "")}`;
}
function lastReplyOf(host, record2) {
  let reply = "";
  visitWork(host, record2, REPLY_BYTES, (line, reader) => {
    reply = reader.reply(line)?.trim() ?? "";
    return reply !== "";
  });
  return plainLines(endOf(reply, MAX_REPLY_LENGTH).replaceAll("\r\n", "\n").replaceAll("	", "  ")) || null;
}
function editedFilesOf(host, record2) {
  const paths = /* @__PURE__ */ new Set();
  const complete = visitWork(host, record2, EDITS_BYTES, (line, reader) => {
    for (const path2 of reader.editedFiles(line) ?? []) paths.add(path2);
    return false;
  });
  return { paths: [...paths], complete };
}
function waitingCallsOf(host, record2) {
  const answered = /* @__PURE__ */ new Set();
  const waiting = [];
  visitWork(host, record2, REPLY_BYTES, (line, reader) => {
    for (const { id, name, input } of reader.calls(line)?.reverse() ?? []) {
      if (!name) answered.add(id);
      if (answered.has(id)) continue;
      const what = safeParse(CallInputSchema, input);
      waiting.unshift(what.success ? `${name}: ${what.output}` : `${name}`);
    }
    return false;
  });
  return waiting;
}
var REPLY_BYTES, EDITS_BYTES, MAX_REPLY_LENGTH, RECORDING_MS, BlocksTextSchema, replyLine, CallInputSchema;
var init_activity = __esm({
  "src/runtime/activity.ts"() {
    init_dist();
    init_terminal_text();
    init_time();
    init_errors();
    init_lines();
    REPLY_BYTES = 4 * 1024 * 1024;
    EDITS_BYTES = 16 * 1024 * 1024;
    MAX_REPLY_LENGTH = 4e3;
    RECORDING_MS = 2 * SECOND_MS;
    BlocksTextSchema = pipe(
      array(object({ text: nullish(string(), "") })),
      transform((blocks) => blocks.map(({ text: text5 }) => text5).join(""))
    );
    replyLine = (reply, length) => endOf(reply.replace(/\s+/g, " "), length);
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

// src/system/environment.ts
import { delimiter, isAbsolute } from "node:path";
var pathDirs, inWsl, desktopPlatform;
var init_environment = __esm({
  "src/system/environment.ts"() {
    pathDirs = () => (process.env.PATH ?? "").split(delimiter).map((dir) => dir.replace(/"/g, "")).filter(isAbsolute);
    inWsl = () => process.platform === "linux" && Boolean(process.env.WSL_DISTRO_NAME);
    desktopPlatform = () => inWsl() ? "wsl" : process.platform;
  }
});

// node_modules/cross-spawn/node_modules/isexe/windows.js
var require_windows=__commonJS({"node_modules/cross-spawn/node_modules/isexe/windows.js"(exports,module){module.exports=
isexe;isexe.sync=sync;var fs2=__require("fs");function checkPathExt(path2,options){var pathext=options.pathExt!==void 0?
options.pathExt:process.env.PATHEXT;if(!pathext){return true}pathext=pathext.split(";");if(pathext.indexOf("")!==-1){return true}
for(var i=0;i<pathext.length;i++){var p=pathext[i].toLowerCase();if(p&&path2.substr(-p.length).toLowerCase()===p){return true}}
return false}function checkStat(stat,path2,options){if(!stat.isSymbolicLink()&&!stat.isFile()){return false}return checkPathExt(
path2,options)}function isexe(path2,options,cb){fs2.stat(path2,function(er,stat){cb(er,er?false:checkStat(stat,path2,options))})}
function sync(path2,options){return checkStat(fs2.statSync(path2),path2,options)}}});

// node_modules/cross-spawn/node_modules/isexe/mode.js
var require_mode=__commonJS({"node_modules/cross-spawn/node_modules/isexe/mode.js"(exports,module){module.exports=isexe;
isexe.sync=sync;var fs2=__require("fs");function isexe(path2,options,cb){fs2.stat(path2,function(er,stat){cb(er,er?false:
checkStat(stat,options))})}function sync(path2,options){return checkStat(fs2.statSync(path2),options)}function checkStat(stat,options){
return stat.isFile()&&checkMode(stat,options)}function checkMode(stat,options){var mod=stat.mode;var uid=stat.uid;var gid=stat.
gid;var myUid=options.uid!==void 0?options.uid:process.getuid&&process.getuid();var myGid=options.gid!==void 0?options.gid:
process.getgid&&process.getgid();var u=parseInt("100",8);var g=parseInt("010",8);var o=parseInt("001",8);var ug=u|g;var ret=mod&
o||mod&g&&gid===myGid||mod&u&&uid===myUid||mod&ug&&myUid===0;return ret}}});

// node_modules/cross-spawn/node_modules/isexe/index.js
var require_isexe=__commonJS({"node_modules/cross-spawn/node_modules/isexe/index.js"(exports,module){var fs2=__require("\
fs");var core;if(process.platform==="win32"||global.TESTING_WINDOWS){core=require_windows()}else{core=require_mode()}module.
exports=isexe;isexe.sync=sync;function isexe(path2,options,cb){if(typeof options==="function"){cb=options;options={}}if(!cb){
if(typeof Promise!=="function"){throw new TypeError("callback not provided")}return new Promise(function(resolve9,reject){
isexe(path2,options||{},function(er,is2){if(er){reject(er)}else{resolve9(is2)}})})}core(path2,options||{},function(er,is2){
if(er){if(er.code==="EACCES"||options&&options.ignoreErrors){er=null;is2=false}}cb(er,is2)})}function sync(path2,options){
try{return core.sync(path2,options||{})}catch(er){if(options&&options.ignoreErrors||er.code==="EACCES"){return false}else{
throw er}}}}});

// node_modules/cross-spawn/node_modules/which/which.js
var require_which=__commonJS({"node_modules/cross-spawn/node_modules/which/which.js"(exports,module){var isWindows=process.
platform==="win32"||process.env.OSTYPE==="cygwin"||process.env.OSTYPE==="msys";var path2=__require("path");var COLON=isWindows?
";":":";var isexe=require_isexe();var getNotFoundError=cmd=>Object.assign(new Error(`not found: ${cmd}`),{code:"ENOENT"});
var getPathInfo=(cmd,opt)=>{const colon=opt.colon||COLON;const pathEnv=cmd.match(/\//)||isWindows&&cmd.match(/\\/)?[""]:
[...isWindows?[process.cwd()]:[],...(opt.path||process.env.PATH||"").split(colon)];const pathExtExe=isWindows?opt.pathExt||
process.env.PATHEXT||".EXE;.CMD;.BAT;.COM":"";const pathExt=isWindows?pathExtExe.split(colon):[""];if(isWindows){if(cmd.
indexOf(".")!==-1&&pathExt[0]!=="")pathExt.unshift("")}return{pathEnv,pathExt,pathExtExe}};var which=(cmd,opt,cb)=>{if(typeof opt===
"function"){cb=opt;opt={}}if(!opt)opt={};const{pathEnv,pathExt,pathExtExe}=getPathInfo(cmd,opt);const found=[];const step=i=>new Promise(
(resolve9,reject)=>{if(i===pathEnv.length)return opt.all&&found.length?resolve9(found):reject(getNotFoundError(cmd));const ppRaw=pathEnv[i];
const pathPart=/^".*"$/.test(ppRaw)?ppRaw.slice(1,-1):ppRaw;const pCmd=path2.join(pathPart,cmd);const p=!pathPart&&/^\.[\\\/]/.
test(cmd)?cmd.slice(0,2)+pCmd:pCmd;resolve9(subStep(p,i,0))});const subStep=(p,i,ii)=>new Promise((resolve9,reject)=>{if(ii===
pathExt.length)return resolve9(step(i+1));const ext=pathExt[ii];isexe(p+ext,{pathExt:pathExtExe},(er,is2)=>{if(!er&&is2){
if(opt.all)found.push(p+ext);else return resolve9(p+ext)}return resolve9(subStep(p,i,ii+1))})});return cb?step(0).then(res=>cb(
null,res),cb):step(0)};var whichSync=(cmd,opt)=>{opt=opt||{};const{pathEnv,pathExt,pathExtExe}=getPathInfo(cmd,opt);const found=[];
for(let i=0;i<pathEnv.length;i++){const ppRaw=pathEnv[i];const pathPart=/^".*"$/.test(ppRaw)?ppRaw.slice(1,-1):ppRaw;const pCmd=path2.
join(pathPart,cmd);const p=!pathPart&&/^\.[\\\/]/.test(cmd)?cmd.slice(0,2)+pCmd:pCmd;for(let j=0;j<pathExt.length;j++){const cur=p+
pathExt[j];try{const is2=isexe.sync(cur,{pathExt:pathExtExe});if(is2){if(opt.all)found.push(cur);else return cur}}catch(ex){}}}
if(opt.all&&found.length)return found;if(opt.nothrow)return null;throw getNotFoundError(cmd)};module.exports=which;which.
sync=whichSync}});

// node_modules/path-key/index.js
var require_path_key=__commonJS({"node_modules/path-key/index.js"(exports,module){"use strict";var pathKey=(options={})=>{
const environment=options.env||process.env;const platform=options.platform||process.platform;if(platform!=="win32"){return"\
PATH"}return Object.keys(environment).reverse().find(key=>key.toUpperCase()==="PATH")||"Path"};module.exports=pathKey;module.
exports.default=pathKey}});

// node_modules/cross-spawn/lib/util/resolveCommand.js
var require_resolveCommand=__commonJS({"node_modules/cross-spawn/lib/util/resolveCommand.js"(exports,module){"use strict";
var path2=__require("path");var which=require_which();var getPathKey=require_path_key();function getPathExt(env){const key=Object.
keys(env).find(name=>name.toUpperCase()==="PATHEXT");return key?env[key]:void 0}function resolveCommandAttempt(parsed,withoutPathExt){
const env=parsed.options.env||process.env;const cwd=process.cwd();const hasCustomCwd=parsed.options.cwd!=null;const shouldSwitchCwd=hasCustomCwd&&
process.chdir!==void 0&&!process.chdir.disabled;if(shouldSwitchCwd){try{process.chdir(parsed.options.cwd)}catch(err){}}let resolved;
try{resolved=which.sync(parsed.command,{path:env[getPathKey({env})],pathExt:withoutPathExt?path2.delimiter:getPathExt(env)})}catch(e){}finally{
if(shouldSwitchCwd){process.chdir(cwd)}}if(resolved){resolved=path2.resolve(hasCustomCwd?parsed.options.cwd:"",resolved)}
return resolved}function resolveCommand(parsed){return resolveCommandAttempt(parsed)||resolveCommandAttempt(parsed,true)}
module.exports=resolveCommand}});

// node_modules/cross-spawn/lib/util/escape.js
var require_escape=__commonJS({"node_modules/cross-spawn/lib/util/escape.js"(exports,module){"use strict";var metaCharsRegExp=/([()\][!^"`<>&|;, *?])/g;
var lineBreakRegExp=/[\r\n]/;function assertNoLineBreaks(arg){if(lineBreakRegExp.test(arg)){throw new TypeError("The com\
mand and its arguments cannot contain line breaks when executed through cmd.exe")}}function escapePercent(arg){return arg.
replace(/%/g,"%%cd:~,%")}function quoteArgument(arg,escapedQuote){let quoted2='"';let backslashes=0;for(const char of arg){
if(char==="\\"){backslashes+=1;continue}if(char==='"'){quoted2+="\\".repeat(backslashes*2)+escapedQuote}else{quoted2+="\\".
repeat(backslashes)+char}backslashes=0}return`${quoted2}${"\\".repeat(backslashes*2)}"`}function escapeCommand(arg){assertNoLineBreaks(
arg);return`"${escapePercent(arg)}"`}function escapeArgument(arg){arg=`${arg}`;assertNoLineBreaks(arg);arg=quoteArgument(
arg,'\\"');arg=escapePercent(arg.replace(metaCharsRegExp,"^$1"));return arg}function escapeBatchCommand(arg){assertNoLineBreaks(
arg);return`"${escapePercent(arg)}"`}function escapeBatchArgument(arg){arg=`${arg}`;assertNoLineBreaks(arg);return escapePercent(
quoteArgument(arg,'""'))}module.exports.command=escapeCommand;module.exports.argument=escapeArgument;module.exports.batchCommand=
escapeBatchCommand;module.exports.batchArgument=escapeBatchArgument}});

// node_modules/shebang-regex/index.js
var require_shebang_regex=__commonJS({"node_modules/shebang-regex/index.js"(exports,module){"use strict";module.exports=
/^#!(.*)/}});

// node_modules/shebang-command/index.js
var require_shebang_command=__commonJS({"node_modules/shebang-command/index.js"(exports,module){"use strict";var shebangRegex=require_shebang_regex();
module.exports=(string2="")=>{const match=string2.match(shebangRegex);if(!match){return null}const[path2,argument]=match[0].
replace(/#! ?/,"").split(" ");const binary=path2.split("/").pop();if(binary==="env"){return argument}return argument?`${binary}\
 ${argument}`:binary}}});

// node_modules/cross-spawn/lib/util/readShebang.js
var require_readShebang=__commonJS({"node_modules/cross-spawn/lib/util/readShebang.js"(exports,module){"use strict";var fs2=__require(
"fs");var shebangCommand=require_shebang_command();function readShebang(command2){const size=150;const buffer=Buffer.alloc(
size);let fd;try{fd=fs2.openSync(command2,"r");fs2.readSync(fd,buffer,0,size,0)}catch(e){}finally{if(fd!==void 0){try{fs2.
closeSync(fd)}catch(e){}}}return shebangCommand(buffer.toString())}module.exports=readShebang}});

// node_modules/cross-spawn/lib/parse.js
var require_parse=__commonJS({"node_modules/cross-spawn/lib/parse.js"(exports,module){"use strict";var path2=__require("\
path");var resolveCommand=require_resolveCommand();var escape2=require_escape();var readShebang=require_readShebang();var isWin=process.
platform==="win32";var isExecutableRegExp=/\.(?:com|exe)$/i;var isBatchFileRegExp=/\.(?:bat|cmd)$/i;var trailingDotsAndSpacesRegExp=/[.\s]+$/;
function detectShebang(parsed){parsed.file=resolveCommand(parsed);const shebang=parsed.file&&readShebang(parsed.file);if(shebang){
parsed.args.unshift(parsed.file);parsed.command=shebang;return resolveCommand(parsed)}return parsed.file}function isBatchFile(parsed,commandFile){
if(commandFile){return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp,""))}const command2=parsed.
command.replace(trailingDotsAndSpacesRegExp,"");const file=command2!==parsed.command?resolveCommand(Object.assign({},parsed,
{command:command2})):null;return isBatchFileRegExp.test(file||command2)}function parseNonShell(parsed){if(!isWin){return parsed}
parsed.command=parsed.command.replace(/"/g,"");const commandFile=detectShebang(parsed);const needsShell=!isExecutableRegExp.
test(commandFile);if(parsed.options.forceShell||needsShell){parsed.command=path2.normalize(parsed.command);if(isBatchFile(
parsed,commandFile)){parsed.command=escape2.batchCommand(commandFile?path2.normalize(commandFile):parsed.command);parsed.
args=parsed.args.map(arg=>escape2.batchArgument(arg))}else{parsed.command=escape2.command(parsed.command);parsed.args=parsed.
args.map(arg=>escape2.argument(arg))}const shellCommand=[parsed.command].concat(parsed.args).join(" ");parsed.args=["/d",
"/e:on","/v:off","/s","/c",`"${shellCommand}"`];parsed.command=process.env.comspec||"cmd.exe";parsed.options.windowsVerbatimArguments=
true}return parsed}function parse7(command2,args,options){if(args&&!Array.isArray(args)){options=args;args=null}args=args?
args.slice(0):[];options=Object.assign({},options);const parsed={command:command2,args,options,file:void 0,original:{command:command2,
args}};return options.shell?parsed:parseNonShell(parsed)}module.exports=parse7}});

// node_modules/cross-spawn/lib/enoent.js
var require_enoent=__commonJS({"node_modules/cross-spawn/lib/enoent.js"(exports,module){"use strict";var isWin=process.platform===
"win32";function notFoundError(original,syscall){return Object.assign(new Error(`${syscall} ${original.command} ENOENT`),
{code:"ENOENT",errno:"ENOENT",syscall:`${syscall} ${original.command}`,path:original.command,spawnargs:original.args})}function hookChildProcess(cp,parsed){
if(!isWin){return}const originalEmit=cp.emit;cp.emit=function(name,arg1){if(name==="exit"){const err=verifyENOENT(arg1,parsed);
if(err){return originalEmit.call(cp,"error",err)}}return originalEmit.apply(cp,arguments)}}function verifyENOENT(status,parsed){
if(isWin&&status===1&&!parsed.file){return notFoundError(parsed.original,"spawn")}return null}function verifyENOENTSync(status,parsed){
if(isWin&&status===1&&!parsed.file){return notFoundError(parsed.original,"spawnSync")}return null}module.exports={hookChildProcess,
verifyENOENT,verifyENOENTSync,notFoundError}}});

// node_modules/cross-spawn/index.js
var require_cross_spawn=__commonJS({"node_modules/cross-spawn/index.js"(exports,module){"use strict";var cp=__require("c\
hild_process");var parse7=require_parse();var enoent=require_enoent();function spawn2(command2,args,options){const parsed=parse7(
command2,args,options);const spawned=cp.spawn(parsed.command,parsed.args,parsed.options);enoent.hookChildProcess(spawned,
parsed);return spawned}function spawnSync(command2,args,options){const parsed=parse7(command2,args,options);const result=cp.
spawnSync(parsed.command,parsed.args,parsed.options);result.error=result.error||enoent.verifyENOENTSync(result.status,parsed);
return result}module.exports=spawn2;module.exports.spawn=spawn2;module.exports.sync=spawnSync;module.exports._parse=parse7;
module.exports._enoent=enoent}});

// node_modules/read-cmd-shim/lib/index.js
var require_lib=__commonJS({"node_modules/read-cmd-shim/lib/index.js"(exports,module){var fs2=__require("fs");var{promisify}=__require(
"util");var{readFileSync:readFileSync14}=fs2;var readFile=promisify(fs2.readFile);var extractPath=(path2,cmdshimContents)=>{
if(/[.]cmd$/.test(path2)){return extractPathFromCmd(cmdshimContents)}else if(/[.]ps1$/.test(path2)){return extractPathFromPowershell(
cmdshimContents)}else{return extractPathFromCygwin(cmdshimContents)}};var extractPathFromPowershell=cmdshimContents=>{const matches=cmdshimContents.
match(/"[$]basedir[/]([^"]+?)"\s+[$]args/);return matches&&matches[1]};var extractPathFromCmd=cmdshimContents=>{const matches=cmdshimContents.
match(/"%(?:~dp0|dp0%)\\([^"]+?)"\s+%[*]/);return matches&&matches[1]};var extractPathFromCygwin=cmdshimContents=>{const matches=cmdshimContents.
match(/"[$]basedir[/]([^"]+?)"\s+"[$]@"/);return matches&&matches[1]};var wrapError=(thrown,newError)=>{newError.message=
thrown.message;newError.code=thrown.code;newError.path=thrown.path;return newError};var notaShim=(path2,er)=>{if(!er){er=
new Error;Error.captureStackTrace(er,notaShim)}er.code="ENOTASHIM";er.message=`Can't read shim path from '${path2}', it \
doesn't appear to be a cmd-shim`;return er};var readCmdShim=path2=>{const er=new Error;Error.captureStackTrace(er,readCmdShim);
return readFile(path2).then(contents=>{const destination=extractPath(path2,contents.toString());if(destination){return destination}
throw notaShim(path2,er)},readFileEr=>{throw wrapError(readFileEr,er)})};var readCmdShimSync=path2=>{const contents=readFileSync14(
path2);const destination=extractPath(path2,contents.toString());if(!destination){throw notaShim(path2)}return destination};
readCmdShim.sync=readCmdShimSync;module.exports=readCmdShim}});

// node_modules/isexe/dist/commonjs/index.min.js
var require_index_min=__commonJS({"node_modules/isexe/dist/commonjs/index.min.js"(exports){"use strict";var a=(t,e)=>()=>(e||
t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:true});i.sync=
i.isexe=void 0;var M=__require("node:fs"),x=__require("node:fs/promises"),q=async(t,e={})=>{let{ignoreErrors:r3=false}=e;
try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r3||n.code==="EACCES")return false;throw n}};i.isexe=q;var m=(t,e={})=>{
let{ignoreErrors:r3=false}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r3||n.code==="EACCES")return false;throw n}};
i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r3=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],
n=e.gid??process.getgid?.()??s[0];if(r3===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),
c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||
c&f&&S===r3||c&C&&r3===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:true});o.sync=o.isexe=
void 0;var T=__require("node:fs"),I=__require("node:fs/promises"),D=__require("node:path"),F=async(t,e={})=>{let{ignoreErrors:r3=false}=e;
try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r3||n.code==="EACCES")return false;throw n}};o.isexe=F;var L=(t,e={})=>{
let{ignoreErrors:r3=false}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r3||n.code==="EACCES")return false;
throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r3=process.env.PATHEXT||""}=e,s=r3.split(D.delimiter);if(s.indexOf("")!==-1)
return true;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return true}
return false},y=(t,e,r3)=>t.isFile()&&B(e,r3)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:true})});
var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r3,s){s===void 0&&(s=r3);var n=Object.getOwnPropertyDescriptor(
e,r3);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:true,get:function(){return e[r3]}}),Object.
defineProperty(t,s,n)}):(function(t,e,r3,s){s===void 0&&(s=r3),t[s]=e[r3]}));var G=exports&&exports.__setModuleDefault||
(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:true,value:e})}):function(t,e){t.default=e});
var w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r3){var s=[];
for(var n in r3)Object.prototype.hasOwnProperty.call(r3,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)
return e;var r3={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r3,e,s[n]);return G(r3,e),r3}})();var X=exports&&
exports.__exportStar||function(t,e){for(var r3 in t)r3!=="default"&&!Object.prototype.hasOwnProperty.call(e,r3)&&v(e,t,r3)};
Object.defineProperty(exports,"__esModule",{value:true});exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(
_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform;
var b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync}});

// node_modules/which/lib/index.js
var require_lib2=__commonJS({"node_modules/which/lib/index.js"(exports,module){var{isexe,sync:isexeSync}=require_index_min();
var{join:join49,delimiter:delimiter3,sep:sep2,posix}=__require("path");var isWindows=process.platform==="win32";var rSlash=new RegExp(
`[${posix.sep}${sep2===posix.sep?"":sep2}]`.replace(/(\\)/g,"\\$1"));var rRel=new RegExp(`^\\.${rSlash.source}`);var getNotFoundError=cmd=>Object.
assign(new Error(`not found: ${cmd}`),{code:"ENOENT"});var getPathInfo=(cmd,{path:optPath=process.env.PATH,pathExt:optPathExt=process.
env.PATHEXT,delimiter:optDelimiter=delimiter3})=>{const pathEnv=cmd.match(rSlash)?[""]:[...isWindows?[process.cwd()]:[],
...(optPath||"").split(optDelimiter)];if(isWindows){const pathExtExe=optPathExt||[".EXE",".CMD",".BAT",".COM"].join(optDelimiter);
const pathExt=pathExtExe.split(optDelimiter).flatMap(item=>[item,item.toLowerCase()]);if(cmd.includes(".")&&pathExt[0]!==
""){pathExt.unshift("")}return{pathEnv,pathExt,pathExtExe}}return{pathEnv,pathExt:[""]}};var getPathPart=(raw,cmd)=>{const pathPart=/^".*"$/.
test(raw)?raw.slice(1,-1):raw;const prefix=!pathPart&&rRel.test(cmd)?cmd.slice(0,2):"";return prefix+join49(pathPart,cmd)};
var which=async(cmd,opt={})=>{const{pathEnv,pathExt,pathExtExe}=getPathInfo(cmd,opt);const found=[];for(const envPart of pathEnv){
const p=getPathPart(envPart,cmd);for(const ext of pathExt){const withExt=p+ext;const is2=await isexe(withExt,{pathExt:pathExtExe,
ignoreErrors:true});if(is2){if(!opt.all){return withExt}found.push(withExt)}}}if(opt.all&&found.length){return found}if(opt.
nothrow){return null}throw getNotFoundError(cmd)};var whichSync=(cmd,opt={})=>{const{pathEnv,pathExt,pathExtExe}=getPathInfo(
cmd,opt);const found=[];for(const pathEnvPart of pathEnv){const p=getPathPart(pathEnvPart,cmd);for(const ext of pathExt){
const withExt=p+ext;const is2=isexeSync(withExt,{pathExt:pathExtExe,ignoreErrors:true});if(is2){if(!opt.all){return withExt}
found.push(withExt)}}}if(opt.all&&found.length){return found}if(opt.nothrow){return null}throw getNotFoundError(cmd)};module.
exports=which;which.sync=whichSync}});

// src/system/windows-libraries.cts
var require_windows_libraries = __commonJS({
  "src/system/windows-libraries.cts"(exports, module) {
    "use strict";
    module.exports = {
      crossSpawn: () => require_cross_spawn(),
      /** `sync` returns the path, relative to the shim, that one of npm's shims runs. It throws for any other file. */
      readCmdShim: () => require_lib(),
      which: () => require_lib2()
    };
  }
});

// src/system/programs.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, readFileSync as readFileSync5, statSync as statSync5 } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname as dirname4, join as join9, resolve as resolve2 } from "node:path";
import { text } from "node:stream/consumers";
function posixProgramAt(path2) {
  try {
    if (!statSync5(path2, { throwIfNoEntry: false })?.isFile()) return null;
    accessSync(path2, constants.X_OK);
    return path2;
  } catch {
    return null;
  }
}
function findProgram(name) {
  const places = basename(name) === name ? pathDirs().map((dir) => join9(dir, name)) : [resolve2(homedir(), name)];
  for (const place of places) {
    const path2 = WINDOWS ? windowsProgramAt(place) : posixProgramAt(place);
    if (path2) return path2;
  }
  return null;
}
function startProgram([name = "", ...args], options = {}) {
  const path2 = findProgram(name);
  if (!path2) throw Object.assign(new Error(`${name} was not found (ENOENT)`), { code: "ENOENT" });
  const env = options.env ?? helperEnv();
  return (WINDOWS ? startOnWindows : spawn)(path2, args, { cwd: homedir(), windowsHide: true, ...options, env });
}
async function programOutput(command2, timeoutMs, { env, exitCodes = [0] } = {}) {
  const child = startProgram(command2, { env: { ...helperEnv(), ...env }, stdio: ["ignore", "pipe", "ignore"] });
  const timer = setTimeout(() => {
    child.kill("SIGKILL");
    child.stdout.destroy(new Error(`${command2[0]} timed out`));
  }, timeoutMs);
  try {
    const [output, [code, signal]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    if (!exitCodes.includes(code)) throw new Error(`${command2[0]} ended with ${signal ?? `exit code ${code}`}`);
    return output;
  } finally {
    clearTimeout(timer);
  }
}
async function versionOf(command2) {
  const output = await programOutput([...command2, "--version"], 15 * SECOND_MS).catch(() => "");
  return /\d+\.\d+\.\d+/.exec(output)?.[0] ?? null;
}
function commandBehindShim(path2) {
  if (!/\.cmd$/i.test(path2)) return null;
  try {
    const target = resolve2(dirname4(path2), import_windows_libraries.default.readCmdShim().sync(path2.replace(/cmd$/i, "cmd")));
    if (/\.exe$/i.test(target)) return [target];
    return /^#!.*\bnode\b/.test(readFileSync5(target, "utf8")) ? [process.execPath, target] : null;
  } catch {
    return null;
  }
}
function startOnWindows(path2, args, options) {
  const [program = path2, ...script] = commandBehindShim(path2) ?? [];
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
var import_windows_libraries, WINDOWS, windowsProgramAt, HARMFUL_VARIABLE, LANGUAGE_MODE;
var init_programs = __esm({
  "src/system/programs.ts"() {
    init_time();
    init_app();
    init_environment();
    import_windows_libraries = __toESM(require_windows_libraries());
    WINDOWS = process.platform === "win32";
    windowsProgramAt = (path2) => import_windows_libraries.default.which().sync(path2, { nothrow: true });
    HARMFUL_VARIABLE = /^(PSModulePath|LIB)$/i;
    LANGUAGE_MODE = "$ExecutionContext.SessionState.LanguageMode";
  }
});

// src/hosts/omp/limits.ts
function readLimits(env, language) {
  const problems = [];
  const read2 = (name) => {
    const { fallback: fallback2, min } = VARIABLES[name];
    const text5 = env[name]?.trim();
    const value = safeParse(pipe(string(), regex(/^\d{1,12}$/), transform(Number), minValue(min)), text5);
    if (value.success) return value.output;
    if (text5) problems.push(OMP_WORDS[language].badVariable(name, min, fallback2));
    return fallback2;
  };
  return {
    recheckMs: read2("OMP_RESUME_RECHECK_MS"),
    maxWaitMs: read2("OMP_RESUME_MAX_WAIT_MS"),
    maxAttempts: read2("OMP_RESUME_MAX_ATTEMPTS"),
    debug: env.DEBUG?.trim() === "1",
    problems
  };
}
function withLimits(settings, limits) {
  const cap = (key, own) => settings[key] === DEFAULT_SETTINGS[key] ? own : Math.min(settings[key], own);
  return {
    ...settings,
    "limit.marginSeconds": Math.min(settings["limit.marginSeconds"], MAX_BUFFER_SECONDS),
    "limit.maxWaitHours": cap("limit.maxWaitHours", limits.maxWaitMs / HOUR_MS),
    "limit.maxResumes": cap("limit.maxResumes", limits.maxAttempts)
  };
}
var MAX_BUFFER_SECONDS, VARIABLES;
var init_limits = __esm({
  "src/hosts/omp/limits.ts"() {
    init_dist();
    init_schema();
    init_time();
    init_omp();
    MAX_BUFFER_SECONDS = 60;
    VARIABLES = {
      OMP_RESUME_RECHECK_MS: { fallback: 15 * MINUTE_MS, min: SECOND_MS },
      OMP_RESUME_MAX_WAIT_MS: { fallback: 6 * HOUR_MS, min: 0 },
      OMP_RESUME_MAX_ATTEMPTS: { fallback: 5, min: 0 }
    };
  }
});

// src/hosts/omp/host.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync3 } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { join as join10, resolve as resolve3 } from "node:path";
function taskIdOf(session, platform = process.platform) {
  const folder = resolve3(session.getCwd());
  const hash = createHash("sha256").update(platform === "win32" ? folder.toLowerCase() : folder);
  return `${session.getSessionId()}-${hash.digest("hex").slice(0, 8)}`;
}
function sessionFiles() {
  const root = join10(process.env.PI_CODING_AGENT_DIR || join10(homeDir(), ".omp", "agent"), "sessions");
  return new Map(
    listDir(root).flatMap(
      (folder) => listDir(join10(root, folder)).map((name) => [/_(.+)\.jsonl$/.exec(name)?.[1], join10(root, folder, name)])
    )
  );
}
function readTitles(records) {
  const files = sessionFiles();
  return new Map(
    records.map(({ id }) => {
      const path2 = files.get(sessionIdOf(id));
      const head = path2 ? firstLines(path2, HEAD_BYTES) : [];
      const title = findInLines(head, '"title"', TitleSchema)?.title;
      return [id, title ?? findInLines(head, '"user"', FirstPromptSchema)?.message.content[0].text ?? ""];
    })
  );
}
async function findExtension() {
  const plugins = safeParse(PluginsSchema, await ask("plugin list --json"));
  const linked = plugins.success ? plugins.output.npm.find(({ name }) => name === PLUGIN) : void 0;
  const agentDir = await ask("config path");
  return { answered: plugins.success, linked, copyPath: agentDir && join10(agentDir, "extensions", `${PLUGIN}.js`) };
}
async function diagnoseExtension(language) {
  const words = OMP_WORDS[language].doctor;
  const { answered, linked, copyPath: copyPath2 } = await findExtension();
  const copied = copyPath2 !== null && existsSync3(copyPath2);
  if (!copied && !linked) return [{ level: "note", text: answered ? words.notInstalled : words.unanswered }];
  if (!copied && !linked?.enabled)
    return [{ level: "problem", text: words.disabled, fix: words.enable, overnight: "unprotected" }];
  const findings = [
    { level: "ok", text: words.installed, plugin: { name: PLUGIN, version: linked?.version } }
  ];
  if (copied && linked?.enabled) findings.push({ level: "note", text: words.twice });
  if (await opensResetDialog()) {
    findings.push({ level: "note", text: `${words.dialog} ${words.noDialog}` });
  }
  for (const text5 of readLimits(process.env, language).problems) {
    findings.push({ level: "problem", text: text5, fix: words.fixVariable });
  }
  return findings;
}
async function diagnoseOmp(language) {
  const words = OMP_WORDS[language].doctor;
  const version3 = await ompVersion();
  if (!version3) return existsSync3(join10(homedir2(), ".omp", "agent")) ? [{ level: "note", text: words.notOnPath }] : [];
  return [
    version3 === TESTED_VERSION ? { level: "ok", text: words.version(version3) } : { level: "note", text: words.untested(version3, TESTED_VERSION) },
    ...await diagnoseExtension(language)
  ];
}
var OMP, sessionIdOf, PromptSchema, ReplySchema, path, isError, EditSchema, text2, CallsSchema, OMP_ACTIVITY, HEAD_BYTES, TitleSchema, FirstPromptSchema, PLUGIN, TESTED_VERSION, TIMEOUT_MS, LinkSchema, PluginsSchema, ask, ompVersion, opensResetDialog, OMP_HOST;
var init_host = __esm({
  "src/hosts/omp/host.ts"() {
    init_dist();
    init_reconcile();
    init_terminal_text();
    init_time();
    init_omp();
    init_activity();
    init_files();
    init_paths();
    init_lines();
    init_programs();
    init_limits();
    OMP = {
      id: "omp",
      name: "omp",
      dataDir: () => join10(homeDir(), ".omp", "usage-limit-resume"),
      keepTasksMs: DAY_MS
    };
    sessionIdOf = (taskId) => taskId.slice(0, taskId.lastIndexOf("-"));
    PromptSchema = object({ message: object({ role: literal("user"), timestamp: number() }) });
    ReplySchema = object({ message: object({ role: literal("assistant"), content: BlocksTextSchema }) });
    path = optional(string());
    isError = optional(boolean());
    EditSchema = object({
      message: object({
        role: literal("toolResult"),
        isError,
        details: object({
          resolvedPath: path,
          path,
          perFileResults: optional(array(object({ path, isError })))
        })
      })
    });
    text2 = optional(string());
    CallsSchema = object({
      message: object({
        toolCallId: text2,
        content: array(object({ id: optional(string(), ""), name: text2, arguments: optional(unknown()) }))
      })
    });
    OMP_ACTIVITY = {
      transcriptOf: ({ id }) => sessionFiles().get(sessionIdOf(id)),
      promptAtMs: lineParser(/"role":"user"/, PromptSchema, ({ message: message2 }) => message2.timestamp),
      reply: lineParser(/"role":"assistant"/, ReplySchema, ({ message: message2 }) => message2.content),
      calls: lineParser(
        /"toolCall(Id)?"/,
        CallsSchema,
        ({ message: { toolCallId, content } }) => toolCallId ? [{ id: toolCallId }] : content.map((block) => ({ ...block, input: block.arguments }))
      ),
      editedFiles: lineParser(
        /"toolName":"(write|edit|apply_patch)"/,
        EditSchema,
        ({ message: { details, isError: isError2 } }) => (details.perFileResults ?? [{ path: details.resolvedPath ?? details.path, isError: isError2 }]).flatMap(
          (file) => !file.isError && file.path || []
        )
      )
    };
    HEAD_BYTES = 64 * 1024;
    TitleSchema = object({ type: picklist(["title", "session"]), title: pipe(string(), nonEmpty()) });
    FirstPromptSchema = object({
      message: object({ role: literal("user"), content: looseTuple([object({ text: string() })]) })
    });
    PLUGIN = "omp-usage-limit-resume";
    TESTED_VERSION = "18.2.3";
    TIMEOUT_MS = 30 * SECOND_MS;
    LinkSchema = object({
      name: string(),
      version: optional(string()),
      path: string(),
      enabled: boolean()
    });
    PluginsSchema = pipe(string(), parseJson(), object({ npm: array(LinkSchema) }));
    ask = (args) => programOutput(["omp", ...args.split(" ")], TIMEOUT_MS).then(
      (output) => output.trim(),
      () => null
    );
    ompVersion = async () => (await ask("--version"))?.match(/^omp\/(\d+\.\d+\.\d+)/)?.[1];
    opensResetDialog = async () => await ask("config get codexResets.autoRedeem") === "unset";
    OMP_HOST = {
      ...OMP,
      titles: readTitles,
      activity: OMP_ACTIVITY,
      openCommand: ({ id, cwd }) => inFolder(cwd, `omp --resume ${sessionIdOf(id)}`, process.platform === "win32"),
      // Count a task with no watcher as closed. The extension watches every open task that has a wait, a failure or a turn.
      presence: async ({ policy }) => wasMidTurn(policy) ? "cut-off" : "app-closed",
      diagnose: (_, language) => diagnoseOmp(language)
    };
  }
});

// src/messages/clock.ts
function wallClock(atMs, timeZone) {
  if (!timeZone) return new Date(atMs - new Date(atMs).getTimezoneOffset() * MINUTE_MS);
  const format2 = formats.get(timeZone) ?? new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  formats.set(timeZone, format2);
  const [, sign = "+", hours2 = "0", minutes = "0"] = /GMT([+-])(\d\d):(\d\d)/.exec(format2.format(atMs)) ?? [];
  return new Date(atMs + Number(`${sign}1`) * (Number(hours2) * 60 + Number(minutes)) * MINUTE_MS);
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
  const hours2 = Math.floor(minutes / 60);
  const parts = hours2 < 24 ? [
    [hours2, h],
    [minutes % 60, m]
  ] : [
    [Math.floor(hours2 / 24), d],
    [hours2 % 24, h]
  ];
  return parts.filter(([amount]) => amount > 0).map(([amount, unit]) => `${amount}${unit}`).join(language === "zh-CN" ? "" : " ");
}
var MONTHS, pad, dayNumber, formats;
var init_clock = __esm({
  "src/messages/clock.ts"() {
    init_time();
    MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    pad = (value) => String(value).padStart(2, "0");
    dayNumber = (date) => Math.floor(date.getTime() / DAY_MS);
    formats = /* @__PURE__ */ new Map();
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

// src/store/inbox.ts
import { basename as basename2, join as join11 } from "node:path";
function post(taskDir2, message2) {
  const dir = inboxDir(taskDir2);
  const number2 = Math.max(Date.now(), ...listDir(dir).map((name) => Number.parseInt(name, 10) + 1 || 0));
  const path2 = join11(dir, `${number2}-${process.pid}-${String(posted++).padStart(6, "0")}.json`);
  const body = { version: 1, atMs: Date.now(), ...message2 };
  writeJson(path2, body);
  return messageAt(path2, body);
}
function readInbox(taskDir2) {
  const dir = inboxDir(taskDir2);
  return listDir(dir).filter((name) => name.endsWith(".json")).sort().flatMap((name) => {
    const path2 = join11(dir, name);
    const body = readJson(path2);
    if (body === null && Date.now() - (statOf(path2)?.mtimeMs ?? 0) < HALF_WRITTEN_MS) return [];
    return [messageAt(path2, body)];
  });
}
function postNothingSent(dir, turnId) {
  post(dir, { type: "nothing-sent", turnId });
}
var HALF_WRITTEN_MS, posted, messageAt, inboxDir, isNothingSent;
var init_inbox = __esm({
  "src/store/inbox.ts"() {
    init_fields();
    init_files();
    HALF_WRITTEN_MS = 6e4;
    posted = 0;
    messageAt = (path2, body) => ({
      body,
      name: basename2(path2),
      path: path2,
      remove: () => removeFile(path2)
    });
    inboxDir = (taskDir2) => join11(taskDir2, "inbox");
    isNothingSent = (body, turnId) => fieldsOf(body).type === "nothing-sent" && fieldsOf(body).turnId === turnId;
  }
});

// src/runtime/clock.ts
async function eventually(check2, timeoutMs, clock = systemClock) {
  for (const startMs = clock.now(); !check2(); await clock.sleep(POLL_MS))
    if (Math.abs(clock.now() - startMs) > timeoutMs) return false;
  return true;
}
var systemClock, ChangeWaiter, POLL_MS;
var init_clock2 = __esm({
  "src/runtime/clock.ts"() {
    systemClock = {
      now: () => Date.now(),
      sleep: (durationMs, signal) => new Promise((resolve9) => {
        const end2 = () => {
          clearTimeout(timer);
          signal?.removeEventListener("abort", end2);
          resolve9();
        };
        const timer = setTimeout(end2, signal?.aborted ? 0 : durationMs);
        signal?.addEventListener("abort", end2);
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
    POLL_MS = 25;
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
    textIn = ([en10, zh], language) => language === "en" ? en10 : zh;
    describeReason = (reason, language) => textIn(REASON_ROWS[reason].cause, language);
  }
});

// src/messages/report.ts
var en2, REPORT_WORDS;
var init_report = __esm({
  "src/messages/report.ts"() {
    en2 = {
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
      toListPrompts: (command2) => `To see each: ${command2}`,
      more: (count2, command2) => `And ${count2} more. To see all: ${command2}`,
      inTerminal: 'For the replies and the files, run "auto-continue report" in a terminal.'
    };
    REPORT_WORDS = {
      en: en2,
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
        toListPrompts: (command2) => `\u9010\u6761\u67E5\u770B\uFF1A${command2}`,
        more: (count2, command2) => `\u53E6\u6709 ${count2} \u4E2A\u3002\u67E5\u770B\u5168\u90E8\uFF1A${command2}`,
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
  const { action, command: command2 } = withAction(overnight ? "overnight" : "retry");
  const closed = !here && (stop2.closed || row.closed);
  const first = [beforeRetry, closed && words.open(hostName, stop2.title)].flatMap((step) => step || []);
  const send2 = closed && stop2.waitKept && !beforeRetry ? words.waitKept : words.send(first, command2, !here && !closed, overnight);
  const way = closed ? withOpenCommand(send2, stop2.openCommand, language, stop2.id) : { wayOn: send2 };
  return { ...told, ...way, action, command: command2 };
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
    init_clock();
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
      toOpen: (command2) => `To open it: ${command2}`,
      run: (first, command2) => `${first ? `${first}, then run` : "To go on, run"}: ${command2}`,
      afterRetries: (count2) => `Stopped after ${count2} ${count2 === 1 ? "retry" : "retries"}.`,
      exitCode: (code) => `Its exit code was ${code}.`,
      dialog: (agent, which) => `A dialog is open in ${agent}, and holds the continuation back: ${which}.`,
      dialogs: {
        permission: "a permission prompt",
        question: "a question for you",
        menu: "a menu, such as /model or the usage limit's options"
      },
      open: (agent, title) => `Open ${title ? `"${title}"` : "the task"} in ${agent}`,
      send: (first, command2, inTask, overnight) => `${first.length > 0 ? `${first.join(". ")}, then send` : "Send"} "${command2}"${inTask ? " in the task" : ""} to ${overnight ? "keep trying" : "continue"}.`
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
        toOpen: (command2) => `\u6253\u5F00\u65B9\u5F0F\uFF1A${command2}`,
        run: (first, command2) => `${first ? `${first}\uFF0C\u7136\u540E\u8FD0\u884C` : "\u5982\u9700\u7EE7\u7EED\uFF0C\u8BF7\u8FD0\u884C"}\uFF1A${command2}`,
        send: (first, command2, inTask, overnight) => `${first.length > 0 ? `${first.join("\u3002")}\uFF0C\u7136\u540E` : ""}${inTask ? "\u5728\u8BE5\u4EFB\u52A1\u4E2D" : ""}\u53D1\u9001 ${command2} \u5373\u53EF${overnight ? "\u6301\u7EED\u91CD\u8BD5" : "\u7EE7\u7EED"}\u3002`
      }
    };
    withAction = (action) => ({ action, command: `auto-continue ${action}` });
    describeFailure = (cause, language) => FAILURES.find(([code]) => code.test(cause ?? ""))?.[1][language];
    withTaskId = (text5, id, language) => sentences(language, text5, id && REPORT_WORDS[language].taskId(id));
    withOpenCommand = (text5, openCommand, language, id) => ({
      wayOn: openCommand ? sentences(language, text5, STOP_WORDS[language].toOpen(openCommand)) : withTaskId(text5, id, language),
      commandLine: openCommand
    });
    STALL_EN = {
      silent: (duration) => `Nothing has come from the model for ${duration}.`,
      interrupting: "The turn is being interrupted, and is then continued.",
      interruptsAt: (at) => `If it stays silent, the turn is interrupted and continued at ${at}.`,
      toRetry: (command2) => `To interrupt and continue it now, run "${command2}" in a terminal.`,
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
        toRetry: (command2) => `\u5982\u9700\u7ACB\u5373\u4E2D\u65AD\u5E76\u7EE7\u7EED\uFF0C\u8BF7\u5728\u7EC8\u7AEF\u8FD0\u884C ${command2}\u3002`,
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
var en3, WORDS;
var init_loose_ends2 = __esm({
  "src/messages/loose-ends.ts"() {
    init_time();
    init_clock();
    init_language();
    init_stops();
    en3 = {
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
      en: en3,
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
var WINDOW_WORDS, WAIT_EN, WAIT_WORDS, REOPEN_EN, REOPEN_WORDS;
var init_waits = __esm({
  "src/messages/waits.ts"() {
    init_state();
    init_clock();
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
    REOPEN_EN = {
      willReopen: "It is closed, and will be reopened in the background.",
      reopening: (task) => `Reopening ${task} in the background.`,
      nothingToRecover: "Every wait has a watcher. There was nothing to take up.",
      takenUp: "Taken up.",
      stays: "The wait stays.",
      ended: "Not continued."
    };
    REOPEN_WORDS = {
      en: REOPEN_EN,
      "zh-CN": {
        willReopen: "\u5B83\u5DF2\u5173\u95ED\uFF0C\u5C4A\u65F6\u4F1A\u5728\u540E\u53F0\u91CD\u65B0\u6253\u5F00\u3002",
        reopening: (task) => `\u6B63\u5728\u540E\u53F0\u91CD\u65B0\u6253\u5F00 ${task}\u3002`,
        nothingToRecover: "\u6BCF\u4E2A\u7B49\u5F85\u90FD\u6709\u76D1\u89C6\u8FDB\u7A0B\uFF0C\u65E0\u9700\u63A5\u7BA1\u3002",
        takenUp: "\u5DF2\u63A5\u7BA1\u3002",
        stays: "\u7B49\u5F85\u4FDD\u7559\u3002",
        ended: "\u672A\u7EE7\u7EED\u3002"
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
var en4, WORDS2, describeSleepRefusal;
var init_notices = __esm({
  "src/messages/notices.ts"() {
    init_loose_ends2();
    init_stops();
    init_waits();
    en4 = {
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
      en: en4,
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
import { appendFileSync as appendFileSync2, readFileSync as readFileSync6 } from "node:fs";
import { dirname as dirname5, join as join12 } from "node:path";
function channelId(channel) {
  const text5 = JSON.stringify(typeof channel === "object" && "url" in channel ? channel.url : channel);
  return [...text5].reduce((sum, char) => Math.imul(sum, 131) + char.charCodeAt(0) >>> 0, 0).toString(16);
}
function recordChannelResult(channel, failure, atMs) {
  try {
    if (failure) writeJson(failurePath(channel), { version: 1, kind: failure.kind, detail: failure.detail, atMs });
    else removeFile(failurePath(channel));
  } catch {
  }
}
function storePush(push, name = `${push.atMs}-${process.pid}-${++posted2}.json`) {
  writeJson(join12(outboxDir(), name), push);
}
function append(line) {
  try {
    makeDir(dirname5(logPath()));
    if ((statOf(logPath())?.size ?? 0) > MAX_BYTES2) removeFile(logPath());
    appendFileSync2(logPath(), `${line}
`, { mode: FILE_MODE });
  } catch {
  }
}
function readLines() {
  try {
    return readFileSync6(logPath(), "utf8").split("\n");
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
var FailureSchema, failurePath, lastFailure, PushSchema, pushDir, outboxDir, posted2, outboxNames, readPush2, removePush, BURST_MS, TASKS_TOLD, ATTEMPT_MS, MAX_BYTES2, logPath, asked;
var init_notifications = __esm({
  "src/store/notifications.ts"() {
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
    failurePath = (channel) => join12(sharedDir(), "failing", `${channelId(channel)}.json`);
    lastFailure = (channel) => readStored(failurePath(channel), FailureSchema);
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
    pushDir = () => join12(sharedDir(), "push");
    outboxDir = () => join12(pushDir(), "outbox");
    posted2 = 0;
    outboxNames = () => listDir(outboxDir()).filter((name) => name.endsWith(".json")).sort();
    readPush2 = (name) => readStored(join12(outboxDir(), name), PushSchema);
    removePush = (name) => removeFile(join12(outboxDir(), name));
    BURST_MS = 10 * MINUTE_MS;
    TASKS_TOLD = 3;
    ATTEMPT_MS = 30 * SECOND_MS;
    MAX_BYTES2 = 64 * 1024;
    logPath = () => join12(sharedDir(), "notified.log");
    asked = 0;
  }
});

// src/store/runs.ts
import { join as join13 } from "node:path";
function transcriptPathOf({ adapter }) {
  const { transcriptPath } = Object(adapter);
  return typeof transcriptPath === "string" ? transcriptPath : void 0;
}
function exitCodeOf({ adapter }) {
  const { exitCode } = Object(adapter);
  return typeof exitCode === "number" ? exitCode : void 0;
}
function backlogPlaceOf({ adapter }) {
  const { position, total } = Object(Object(adapter).backlog);
  return typeof position === "number" && typeof total === "number" ? { position, total } : void 0;
}
function resumeCommandOf({ adapter }) {
  const { resumeCommand } = Object(adapter);
  return typeof resumeCommand === "string" ? resumeCommand : void 0;
}
function backlogFileOf(record2) {
  if (!backlogPlaceOf(record2)) return void 0;
  const word2 = /auto-continue run --each ((?:'[^']*'|\\'|[^\s'])+)/.exec(resumeCommandOf(record2) ?? "")?.[1];
  return word2?.replace(/^'(.*)'$/s, "$1").replace(/'\\''|''/g, "'");
}
var runsOf;
var init_runs = __esm({
  "src/store/runs.ts"() {
    runsOf = (host) => ({
      id: host.id,
      name: host.name,
      keepTasksMs: host.keepTasksMs,
      dataDir: () => join13(host.dataDir(), "runs")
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
import { join as join14 } from "node:path";
function storeQuota(host, reading) {
  const stored = readStoredQuota(host);
  const failed2 = { version: 1, reading: null, ...stored, triedAtMs: Date.now() };
  writeJson(quotaPath(host), reading ? withReading(stored, reading) : failed2);
}
function forgetQuota(host) {
  if (readStoredQuota(host)?.reading) writeJson(quotaPath(host), { version: 1, triedAtMs: 0, reading: null });
}
var quotaPath, readStoredQuota, latestQuota;
var init_quota2 = __esm({
  "src/store/quota.ts"() {
    init_quota();
    init_files();
    quotaPath = (host) => join14(host.dataDir(), "quota.json");
    readStoredQuota = (host) => parseQuota(readJson(quotaPath(host)));
    latestQuota = (host, meters = []) => newestOf([readStoredQuota(host)?.reading, ...meters]);
  }
});

// src/runtime/guard-block.ts
import { join as join15 } from "node:path";
function bypassUntilMs(guard, nowMs) {
  const untilMs = readStored(bypassPath(guard), BypassSchema)?.untilMs ?? 0;
  return untilMs > nowMs ? untilMs : null;
}
function guardAheadOf({ host, record: record2 }, wait, nowMs) {
  if (!host.guard?.isActive() || host.quota?.covers?.(record2) === false) return null;
  const block = blockFor(host.guard, latestQuota(host, host.quota?.readingsIn([record2])), nowMs);
  return block && block.resetsAtMs > wait.dueAtMs ? block : null;
}
var BypassSchema, bypassPath, storeBypass, endBypass, isGuardDisabled, blockFor;
var init_guard_block = __esm({
  "src/runtime/guard-block.ts"() {
    init_dist();
    init_guard();
    init_files();
    init_paths();
    init_quota2();
    init_settings2();
    BypassSchema = object({ version: literal(1), untilMs: number() });
    bypassPath = (guard) => join15(guard.dataDir(), "bypass.json");
    storeBypass = (guard, untilMs) => writeJson(bypassPath(guard), { version: 1, untilMs });
    endBypass = (guard) => removeFile(bypassPath(guard));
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
  const reopening2 = host.reopening?.(record2);
  const lacks = reopening2 === "possible" && lackingVariables(host, record2).length > 0;
  return { reopening: lacks ? "reopen-variable" : reopening2, seenAtMs: record2.updatedAtMs || void 0 };
}
var runsHostOf;
var init_host2 = __esm({
  "src/runtime/host.ts"() {
    init_owner();
    init_paths();
    init_runs();
    runsHostOf = (agent) => ({
      ...runsOf(agent),
      titles: agent.titles,
      activity: agent.activity,
      presence: async () => "run-ended"
    });
  }
});

// src/store/claims.ts
import { join as join16 } from "node:path";
function claim(taskDir2, turnId) {
  const dir = claimsDir(taskDir2);
  makeDir(dir);
  const older = listDir(dir).map((name) => ({ name, atMs: statOf(join16(dir, name))?.mtimeMs ?? 0 })).sort((a, b) => b.atMs - a.atMs);
  if (!createExclusively(claimPath(taskDir2, turnId), '{"version":1}\n')) return false;
  for (const { name } of older.slice(KEPT_CLAIMS)) removeFile(join16(dir, name));
  return true;
}
function releaseClaim(taskDir2, turnId) {
  removeFile(claimPath(taskDir2, turnId));
}
var KEPT_CLAIMS, fileNameOf, claimsDir, claimPath;
var init_claims = __esm({
  "src/store/claims.ts"() {
    init_files();
    KEPT_CLAIMS = 16;
    fileNameOf = (turnId) => turnId.replace(/[^\w-]/g, "_").slice(0, 128);
    claimsDir = (taskDir2) => join16(taskDir2, "claims");
    claimPath = (taskDir2, turnId) => join16(claimsDir(taskDir2), `${fileNameOf(turnId)}.json`);
  }
});

// src/system/notify.ts
function notifierCall(setting2, notification, platform = desktopPlatform()) {
  const { title, message: message2 } = notification;
  if (setting2 !== true) return { command: setting2, input: `${JSON.stringify({ version: 1, ...notification })}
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
function notify2(setting2, notification) {
  return new Promise((resolve9) => {
    const { command: command2, env, input } = notifierCall(setting2, notification);
    const child = startProgram(command2, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "ignore", "ignore"] });
    const timer = setTimeout(() => child.kill("SIGKILL"), TIMEOUT_MS2).unref();
    child.on("error", (error) => resolve9(errorText(error)));
    child.on("exit", (code, signal) => {
      clearTimeout(timer);
      resolve9(code === 0 ? null : `${command2[0]} ended with ${signal ?? `exit code ${code}`}`);
    });
    child.stdin.on("error", () => {
    }).end(input);
  }).catch(errorText);
}
var TIMEOUT_MS2, WINDOWS_TOAST, MAC_SCRIPT;
var init_notify = __esm({
  "src/system/notify.ts"() {
    init_time();
    init_app();
    init_environment();
    init_errors();
    init_programs();
    TIMEOUT_MS2 = 15 * SECOND_MS;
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
import { existsSync as existsSync4 } from "node:fs";
import { dirname as dirname6, join as join17 } from "node:path";
var phoneDir, LIVE, listenerHasWork, Files, version, ShownNoticeSchema, AlarmSchema, liveNotices, spentNotices, replyTopics, alarms, alarmBudgets, tasksAtWork;
var init_phone = __esm({
  "src/store/phone.ts"() {
    init_dist();
    init_files();
    init_paths();
    phoneDir = () => join17(sharedDir(), "phone");
    LIVE = "live";
    listenerHasWork = () => listDir(join17(phoneDir(), LIVE)).some((name) => name.endsWith(".json"));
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
        return join17(phoneDir(), this.#folder, key + this.#suffix);
      }
      read(key) {
        return readStored(this.#path(key), this.#schema);
      }
      /** Every key with its value. A file that cannot be read is removed. */
      entries() {
        const names = listDir(join17(phoneDir(), this.#folder)).filter((name) => name.endsWith(this.#suffix));
        return names.flatMap((name) => {
          const key = name.slice(0, -this.#suffix.length);
          const value = this.read(key);
          if (!value) this.remove(key);
          return value ? [[key, value]] : [];
        });
      }
      has(key) {
        return existsSync4(this.#path(key));
      }
      write(key, value) {
        writeJson(this.#path(key), value);
      }
      /** Writes a value unless the key has one. Of all the processes that try, one gets true. */
      create(key, value) {
        makeDir(dirname6(this.#path(key)));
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
import { existsSync as existsSync5 } from "node:fs";
function sendPushesBy(sender, listener) {
  startSender = sender;
  startListener = listener;
}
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
function reportToAlarm({ id, dir, state }) {
  try {
    if (!runsOrWaits(state) || alarmEntries().length === 0 || tasksAtWork.has(id)) return;
    tasksAtWork.write(id, { version: 1, dir });
    resumePushes();
  } catch (error) {
    logSenderError(error);
  }
}
var SENDER_CHECK_MS, logSenderError, startSender, startListener, nextCheck, runsOrWaits;
var init_post = __esm({
  "src/runtime/push/post.ts"() {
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
      ensureOwner(phoneDir(), existsSync5(smallScript) ? smallScript : appScript(), ["phone"]);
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
async function notifyDesktop(notification, burst, log3) {
  const notifier = loadSettings().settings.notify;
  if (notifier === false) return;
  const place = burst && requestBurstPlace(burst.kind, burst.taskId, Date.now());
  let decision = place?.decide(Date.now());
  for (; decision === "undecided"; decision = place?.decide(Date.now())) await systemClock.sleep(PLACE_POLL_MS);
  if (decision === "grouped") {
    place?.settle(false);
    return log3({ event: "notify-grouped", kind: notification.event });
  }
  const asLast = decision === "send-last" && burst?.asLast(notification.message);
  const detail = await notifyOnce(notifier, { ...notification, ...asLast });
  place?.settle(detail === null);
  if (detail !== null) log3({ event: "notify-failed", detail });
}
function queuePushes(notification, news, log3) {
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
      log3({ event: "push-failed", detail: errorText(error) });
    }
  }
}
function tell(notification, log3, news) {
  void notifyDesktop(notification, news?.burst, log3);
  queuePushes(notification, news, log3);
}
function tellOfSettingsPause(log3) {
  const [sinceMs, language] = [settingsPausedAtMs(), currentLanguage()];
  const message2 = describeSettingsPause(language);
  if (!message2) return;
  try {
    if (!claim(sharedDir(), `settings-${sinceMs}`)) return;
  } catch {
  }
  tell({ event: "settings-problem", title: CONFIG_WORDS[language].pausedTitle, message: message2 }, log3);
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
    init_clock2();
    init_post();
    PLACE_POLL_MS = 250;
  }
});

// src/runtime/announce.ts
import { basename as basename3 } from "node:path";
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
function announce(notice, task, log3) {
  const { host, id, cwd, queued } = task;
  const [language, nowMs] = [currentLanguage(), Date.now()];
  if (host.silent) return;
  const reason = notice.type === "stopped" ? notice.reason : null;
  const folder = basename3(cwd);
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
  tell(notification, log3, {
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
function describeStopInChat({ record: record2, host }, reason) {
  const language = currentLanguage();
  const { cause, wayOn } = describeStop({ ...stopFacts({ ...record2, host }), reason, here: true }, language);
  return sentences(language, cause, wayOn);
}
var TITLE_LENGTH, hasRecord, settingsOf, stopFacts;
var init_announce = __esm({
  "src/runtime/announce.ts"() {
    init_decide();
    init_retry();
    init_stall();
    init_push();
    init_time();
    init_language();
    init_notices();
    init_stops();
    init_notifications();
    init_owner();
    init_paths();
    init_pause();
    init_runs();
    init_settings2();
    init_guard_block();
    init_host2();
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

// src/runtime/task.ts
import { existsSync as existsSync6, renameSync as renameSync3 } from "node:fs";
function freesClaim(before, after, { type }) {
  if (before.phase.type === "sending") return after.phase.type === "waiting";
  return (type === "retry-now" || type === "undo-cancel") && isRevivable(before);
}
var LockLost, Task;
var init_task = __esm({
  "src/runtime/task.ts"() {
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
    init_host2();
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
        if (!stored && existsSync6(recordPath(this.dir))) {
          renameSync3(recordPath(this.dir), `${recordPath(this.dir)}.unreadable`);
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
        const command2 = pendingCommand(message2, this.record, this.clock.now());
        if (!command2) return null;
        const leftOver = listDir(inboxDir(this.dir)).filter((name) => this.record.takenCommands?.includes(name));
        this.record.takenCommands = [...leftOver, message2.name];
        return command2;
      }
      /** Applies a command of the user's, and says whether the policy accepted it. */
      obey(command2) {
        const before = this.state;
        this.apply(command2);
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
import { dirname as dirname7, join as join18 } from "node:path";
function isStorageError(error, host) {
  const code = errorCode(error) ?? "";
  const { path: path2, syscall } = Object(error);
  const denied = syscall === "mkdir" || syscall !== "rename" && DENIED.includes(code);
  return FULL_OR_READ_ONLY.includes(code) || denied && String(path2).includes(dirname7(host.dataDir()));
}
function storageFaultIn(dir, host) {
  const path2 = join18(dir, `probe-${process.pid}`);
  try {
    writeAtomically(path2, "probe");
    removeFile(path2);
    return void 0;
  } catch (error) {
    return isStorageError(error, host) ? errorCode(error) : void 0;
  }
}
function reportStorageTrouble(error, task) {
  if (!isStorageError(error, task.host)) return false;
  const key = join18(task.host.dataDir(), task.id);
  if (reported.has(key)) return true;
  reported.add(key);
  const log3 = (entry) => appendEvent(sharedDir(), { ...entry, taskId: task.id });
  log3({ event: "stopped", reason: "storage", detail: errorText(error) });
  announce({ type: "stopped", reason: "storage" }, task, log3);
  return true;
}
var FULL_OR_READ_ONLY, DENIED, reported, RETRY_AFTER_MS, ErrorReporter;
var init_error_reporter = __esm({
  "src/runtime/error-reporter.ts"() {
    init_time();
    init_event_log();
    init_files();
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

// src/system/sleep-inhibitor.ts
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
function sleepInhibitorCall(platform, pid) {
  if (platform === "darwin") return { command: ["caffeinate", "-i", "-w", String(pid)], confirms: false };
  if (platform === "win32" || platform === "wsl") return { ...powerShellCall(WINDOWS_SCRIPT), confirms: true };
  return { command: linuxCommand(), confirms: true };
}
var WHY, WINDOWS_SCRIPT, ASK_AGAIN_MS, SleepInhibitor;
var init_sleep_inhibitor = __esm({
  "src/system/sleep-inhibitor.ts"() {
    init_time();
    init_app();
    init_environment();
    init_errors();
    init_programs();
    WHY = "A coding agent is running or waiting";
    WINDOWS_SCRIPT = [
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
    ASK_AGAIN_MS = HOUR_MS;
    SleepInhibitor = class {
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
        const { command: command2, env, confirms } = sleepInhibitorCall(desktopPlatform(), process.pid);
        const [program] = command2;
        const child = startProgram(command2, { env: { ...helperEnv(), ...env }, stdio: ["pipe", "pipe", "pipe"] });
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
        child.stderr.on("data", (text5) => {
          complaint ||= String(text5);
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
  }
});

// src/runtime/keep-awake.ts
import { join as join19 } from "node:path";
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
function createSleepInhibitor(log3) {
  return new SleepInhibitor((refusal) => {
    if (refusal !== null) log3({ event: "keep-awake-refused", detail: refusal });
    if (!noteAnswer(refusal) || refusal === null) return;
    const notification = { event: "keep-awake-refused", ...describeSleepRefusal(refusal, currentLanguage()) };
    tell(notification, log3);
  });
}
async function testSleepInhibitor() {
  let answer4;
  const trial = new SleepInhibitor((refusal) => {
    answer4 = refusal;
  });
  trial.set(true);
  await eventually(() => answer4 !== void 0, SYSTEM_ANSWER_MS);
  trial.set(false);
  if (answer4 !== void 0) noteAnswer(answer4);
  return answer4;
}
var AWAKE_AHEAD_MS, SYSTEM_ANSWER_MS, SleepRefusalSchema, refusalPath, lastSleepRefusal;
var init_keep_awake = __esm({
  "src/runtime/keep-awake.ts"() {
    init_dist();
    init_state();
    init_time();
    init_notices();
    init_files();
    init_paths();
    init_settings2();
    init_sleep_inhibitor();
    init_clock2();
    init_tell();
    AWAKE_AHEAD_MS = 12 * HOUR_MS;
    SYSTEM_ANSWER_MS = 3 * SECOND_MS;
    SleepRefusalSchema = object({ version: literal(1), cause: string() });
    refusalPath = () => join19(sharedDir(), "keep-awake-refused.json");
    lastSleepRefusal = () => readStored(refusalPath(), SleepRefusalSchema)?.cause ?? null;
  }
});

// node_modules/retry/lib/retry_operation.js
var require_retry_operation=__commonJS({"node_modules/retry/lib/retry_operation.js"(exports,module){function RetryOperation(timeouts,options){
if(typeof options==="boolean"){options={forever:options}}this._originalTimeouts=JSON.parse(JSON.stringify(timeouts));this.
_timeouts=timeouts;this._options=options||{};this._maxRetryTime=options&&options.maxRetryTime||Infinity;this._fn=null;this.
_errors=[];this._attempts=1;this._operationTimeout=null;this._operationTimeoutCb=null;this._timeout=null;this._operationStart=
null;if(this._options.forever){this._cachedTimeouts=this._timeouts.slice(0)}}module.exports=RetryOperation;RetryOperation.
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
var require_retry=__commonJS({"node_modules/retry/lib/retry.js"(exports){var RetryOperation=require_retry_operation();exports.
operation=function(options){var timeouts=exports.timeouts(options);return new RetryOperation(timeouts,{forever:options&&
options.forever,unref:options&&options.unref,maxRetryTime:options&&options.maxRetryTime})};exports.timeouts=function(options){
if(options instanceof Array){return[].concat(options)}var opts={retries:10,factor:2,minTimeout:1*1e3,maxTimeout:Infinity,
randomize:false};for(var key in options){opts[key]=options[key]}if(opts.minTimeout>opts.maxTimeout){throw new Error("min\
Timeout is greater than maxTimeout")}var timeouts=[];for(var i=0;i<opts.retries;i++){timeouts.push(this.createTimeout(i,
opts))}if(options&&options.forever&&!timeouts.length){timeouts.push(this.createTimeout(i,opts))}timeouts.sort(function(a,b){
return a-b});return timeouts};exports.createTimeout=function(attempt2,opts){var random=opts.randomize?Math.random()+1:1;
var timeout=Math.round(random*opts.minTimeout*Math.pow(opts.factor,attempt2));timeout=Math.min(timeout,opts.maxTimeout);
return timeout};exports.wrap=function(obj,options,methods){if(options instanceof Array){methods=options;options=null}if(!methods){
methods=[];for(var key in obj){if(typeof obj[key]==="function"){methods.push(key)}}}for(var i=0;i<methods.length;i++){var method=methods[i];
var original=obj[method];obj[method]=function retryWrapper(original2){var op=exports.operation(options);var args=Array.prototype.
slice.call(arguments,1);var callback=args.pop();args.push(function(err){if(op.retry(err)){return}if(err){arguments[0]=op.
mainError()}callback.apply(this,arguments)});op.attempt(function(){original2.apply(obj,args)})}.bind(obj,original);obj[method].
options=options}}}});

// node_modules/retry/index.js
var require_retry2=__commonJS({"node_modules/retry/index.js"(exports,module){module.exports=require_retry()}});var require_signal_exit=__commonJS(
{"left-out:signal-exit"(exports,module){module.exports=()=>{}}});

// node_modules/proper-lockfile/lib/mtime-precision.js
var require_mtime_precision=__commonJS({"node_modules/proper-lockfile/lib/mtime-precision.js"(exports,module){"use stric\
t";var cacheSymbol=Symbol();function probe(file,fs2,callback){const cachedPrecision=fs2[cacheSymbol];if(cachedPrecision){
return fs2.stat(file,(err,stat)=>{if(err){return callback(err)}callback(null,stat.mtime,cachedPrecision)})}const mtime=new Date(
Math.ceil(Date.now()/1e3)*1e3+5);fs2.utimes(file,mtime,mtime,err=>{if(err){return callback(err)}fs2.stat(file,(err2,stat)=>{
if(err2){return callback(err2)}const precision=stat.mtime.getTime()%1e3===0?"s":"ms";Object.defineProperty(fs2,cacheSymbol,
{value:precision});callback(null,stat.mtime,precision)})})}function getMtime(precision){let now=Date.now();if(precision===
"s"){now=Math.ceil(now/1e3)*1e3}return new Date(now)}module.exports.probe=probe;module.exports.getMtime=getMtime}});

// node_modules/proper-lockfile/lib/lockfile.js
var require_lockfile=__commonJS({"node_modules/proper-lockfile/lib/lockfile.js"(exports,module){"use strict";var path2=__require(
"path");var fs2=__require("node:fs");var retry=require_retry2();var onExit=require_signal_exit();var mtimePrecision=require_mtime_precision();
var locks={};function getLockFile(file,options){return options.lockfilePath||`${file}.lock`}function resolveCanonicalPath(file,options,callback){
if(!options.realpath){return callback(null,path2.resolve(file))}options.fs.realpath(file,callback)}function acquireLock2(file,options,callback){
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
file,options))}catch(e){}}});module.exports.lock=lock2;module.exports.unlock=unlock;module.exports.check=check2;module.exports.
getLocks=getLocks}});

// node_modules/proper-lockfile/lib/adapter.js
var require_adapter=__commonJS({"node_modules/proper-lockfile/lib/adapter.js"(exports,module){"use strict";var fs2=__require(
"node:fs");function createSyncFs(fs3){const methods=["mkdir","realpath","stat","rmdir","utimes"];const newFs={...fs3};methods.
forEach(method=>{newFs[method]=(...args)=>{const callback=args.pop();let ret;try{ret=fs3[`${method}Sync`](...args)}catch(err){
return callback(err)}callback(null,ret)}});return newFs}function toPromise(method){return(...args)=>new Promise((resolve9,reject)=>{
args.push((err,result)=>{if(err){reject(err)}else{resolve9(result)}});method(...args)})}function toSync(method){return(...args)=>{
let err;let result;args.push((_err,_result)=>{err=_err;result=_result});method(...args);if(err){throw err}return result}}
function toSyncOptions(options){options={...options};options.fs=createSyncFs(options.fs||fs2);if(typeof options.retries===
"number"&&options.retries>0||options.retries&&typeof options.retries.retries==="number"&&options.retries.retries>0){throw Object.
assign(new Error("Cannot use retries with the sync api"),{code:"ESYNC"})}return options}module.exports={toPromise,toSync,
toSyncOptions}}});

// node_modules/proper-lockfile/index.js
var require_proper_lockfile=__commonJS({"node_modules/proper-lockfile/index.js"(exports,module){"use strict";var lockfile=require_lockfile();
var{toPromise,toSync,toSyncOptions}=require_adapter();async function lock2(file,options){const release2=await toPromise(
lockfile.lock)(file,options);return toPromise(release2)}function lockSync(file,options){const release2=toSync(lockfile.lock)(
file,toSyncOptions(options));return toSync(release2)}function unlock(file,options){return toPromise(lockfile.unlock)(file,
options)}function unlockSync(file,options){return toSync(lockfile.unlock)(file,toSyncOptions(options))}function check2(file,options){
return toPromise(lockfile.check)(file,options)}function checkSync(file,options){return toSync(lockfile.check)(file,toSyncOptions(
options))}module.exports=lock2;module.exports.lock=lock2;module.exports.unlock=unlock;module.exports.lockSync=lockSync;module.
exports.unlockSync=unlockSync;module.exports.check=check2;module.exports.checkSync=checkSync}});

// src/store/lock.ts
import fs from "node:fs";
import { dirname as dirname8, join as join20 } from "node:path";
async function takeMutex(path2, waitMs) {
  makeDir(dirname8(path2));
  const release2 = await (0, import_proper_lockfile.lock)(path2, {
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
async function withMutex(path2, waitMs, work) {
  const release2 = await takeMutex(path2, waitMs);
  try {
    return await work();
  } finally {
    await release2();
  }
}
function acquireLock(dir, build, onlyIfFree = false) {
  return withMutex(join20(dir, "takeover"), 2 * MUTEX_STALE_MS, async () => {
    const live = liveOwner(dir);
    const { pid, platform } = process;
    if (live && (onlyIfFree || live.build === build || live.platform !== platform)) return null;
    const owner = { version: 1, pid, token: `${pid}-${Math.random()}`, build, platform };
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
        ...fs,
        // Take over the last holder's lock where it stands. Between removing it and making a new one, `liveOwner` would
        // find nobody, and a command would call a watched task closed.
        mkdir: (path2, done) => fs.mkdir(path2, { recursive: true }, done),
        // Remove the lock only while it is ours. proper-lockfile removes it at exit, even if by then it is a rival's.
        rmdirSync: (path2) => isOwner() && fs.rmdirSync(path2)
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
var import_proper_lockfile, MUTEX_STALE_MS, MUTEX_POLL_MS;
var init_lock = __esm({
  "src/store/lock.ts"() {
    import_proper_lockfile = __toESM(require_proper_lockfile());
    init_time();
    init_files();
    init_owner();
    MUTEX_STALE_MS = 5 * SECOND_MS;
    MUTEX_POLL_MS = 50;
  }
});

// src/runtime/supervisor.ts
var POLL_MS2, needsSupervisor;
var init_supervisor = __esm({
  "src/runtime/supervisor.ts"() {
    init_outcomes();
    init_time();
    init_pause();
    POLL_MS2 = 10 * SECOND_MS;
    needsSupervisor = (wait) => isLongWait(wait) || isPaused();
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
import { existsSync as existsSync7 } from "node:fs";
async function holdOnce(options, dir, work) {
  const previous = readOwner(dir);
  const handedOver = previous !== null && previous.pid !== process.pid && existsSync7(lockPath(dir)) && isAlive(previous.pid);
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
    if (existsSync7(dir)) appendEvent(dir, { event: "watcher-ended", pid: process.pid, reason: "replaced" });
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
var HANDOVER_MS, RELOCK_EVERY_MS;
var init_task_lock = __esm({
  "src/runtime/task-lock.ts"() {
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
    const command2 = task.takeCommand(message2);
    if (!command2) continue;
    task.obey(command2.type === "cancel" ? { ...command2, holding: task.record.queued > 0 } : command2);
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
var contextAt, obeyUnwatched;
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
    init_host2();
    init_task_lock();
    contextAt = (nowMs) => ({
      nowMs,
      settings: loadSettings().settings,
      paused: isPaused(),
      pauses: readPauses(),
      jitter: 0
    });
    obeyUnwatched = (host, id, clock) => changeUnwatched({ host, id, clock }, obeyInbox);
  }
});

// src/core/failures/durations.ts
function amountOf(text5) {
  if (/^\d/.test(text5)) return Number(text5);
  if (/^[a-z]/i.test(text5)) return Math.max(1, ENGLISH_NUMBERS.indexOf(text5.toLowerCase()));
  if (text5 === "\u534A") return 0.5;
  const [tens = "", ones] = text5.split("\u5341");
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
function findWaitHint(text5) {
  for (const hint of HINTS) {
    const match = new RegExp(hint, "i").exec(text5);
    if (!match?.groups) continue;
    const rest = text5.replace(match[0], match[0].replace(match.groups.duration ?? "", " "));
    return { waitMs: lengthMs(match.groups), rest };
  }
  return null;
}
function periodMs(text5) {
  const counted = [...text5.replace(/\u6708 ?\d\d? ?\u65e5/g, "").matchAll(new RegExp(COUNTED_PERIOD, "gi"))].map(
    ([, amount = "", hours2]) => amountOf(amount) * (hours2 ? HOUR_MS : DAY_MS)
  );
  const named = NAMED_PERIODS.filter(([pattern]) => pattern.test(text5)).map(([, lengthMs2]) => lengthMs2);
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
    parseWaitHintMs = (text5) => findWaitHint(text5)?.waitMs ?? null;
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
    const format2 = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
    const offsetAt = (atMs) => zoneAtStart(format2.format(atMs).replace(/.*GMT/, "GMT")) ?? fixedZone(0);
    return (wall) => offsetAt(offsetAt(Date.UTC(...wall))(wall))(wall);
  } catch {
    return null;
  }
}
function zoneAtStart(text5) {
  const offset = /^(?: ?\(?(?:UTC|GMT) ?|(?=[+-]\d\d)| (?=[+-]\d\d:?\d\d))([+-])(\d\d?):?(\d\d)?(?!\d)/i.exec(text5);
  if (offset) {
    const [, sign, hours3, minutes = 0] = offset;
    return fixedZone(Number(`${sign}1`) * (Number(hours3) * HOUR_MS + Number(minutes) * MINUTE_MS));
  }
  const name = /^[ ,(]{0,3}([A-Z][\w/]*|utc)/.exec(text5)?.[1] ?? "";
  const hours2 = HOURS_AHEAD[name.toUpperCase()];
  if (hours2 !== void 0) return fixedZone(hours2 * HOUR_MS);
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
function findResetTime(text5, failedAtMs) {
  const matches = FORMS.flatMap((form) => [...text5.matchAll(new RegExp(form, "gi"))]).sort((a, b) => a.index - b.index);
  let readUpTo = 0;
  for (const { index, 0: printed, groups: fields = {} } of matches) {
    if (index < readUpTo) continue;
    readUpTo = index + printed.length;
    const [before, after] = [text5.slice(Math.max(0, index - 50), index), text5.slice(readUpTo, readUpTo + 40)];
    if (!CUE_BEFORE.test(before.replace(/(?:UTC|GMT)[+\d:-]+/, "")) && !CUE_AFTER.test(after)) continue;
    if (OTHER_LABEL.test(before)) continue;
    if (fields.epoch) return { atMs: Number(fields.epoch) * SECOND_MS, guessed: false };
    if (fields.tomorrow && !fields.time) continue;
    const zone = zoneOf(before, after);
    const atMs = momentOf(fields, zone ?? (ZHIPU.test(text5) ? BEIJING : LOCAL), failedAtMs);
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
    plainText = (text5) => text5.slice(0, MAX_TEXT_LENGTH).replace(/\\+u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))).replace(/\\+"/g, '"').normalize("NFKC").replaceAll("\u2019", "'").replace(/(?:\s|\\+n)+/g, " ");
    normalizeWords = (text5) => text5.replace(LINK, "").replace(/([a-z])([A-Z][a-z])/g, "$1 $2").replace(/_|(?<=per)-|-(?=per\b)/g, " ").toLowerCase();
    linksOf = (text5) => (text5.match(LINK) ?? []).join(" ").toLowerCase();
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
function byText({ status, code, text: raw, atMs, byFields: byFields2 }) {
  const text5 = plainText(raw);
  const hint = findWaitHint(text5);
  const printed = findResetTime(text5, atMs);
  const hinted = hint && { atMs: atMs + hint.waitMs, guessed: false };
  const reset = printed?.guessed ? hinted ?? printed : printed ?? hinted;
  const waitMs = reset && reset.atMs > atMs ? reset.atMs - atMs : hint?.waitMs ?? null;
  const long = reset !== null && (reset.guessed || reset.atMs - atMs >= MIN_WINDOW_WAIT_MS);
  const words = normalizeWords(hint?.rest ?? text5);
  const serverError = typeof status === "number" && status >= 500;
  const seen = {
    links: linksOf(text5),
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
  if (!rule2) return withWait(byFields2, knownWaitMs);
  const retried = byFields2.type === "http-429" || byFields2.type === "transient" ? byFields2 : transient(rule2.name);
  return { ...withWait(retried, knownWaitMs), rule: rule2.name };
}
function appliesTo({ status, code, shown }, rule2) {
  const comparable = (text5) => plainText(text5).toLowerCase();
  const wanted = comparable(rule2.text ?? "").trim();
  return (rule2.status ?? status) === status && [shown, code].some((text5) => comparable(text5).includes(wanted));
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
  const text5 = plainText(reply);
  const words = normalizeWords(text5);
  if (TALKS_ABOUT_IT.test(words)) return false;
  const isLabelled = ERROR_LABEL.test(text5);
  if (!isLabelled && !(text5.length <= MAX_BARE_ERROR_LENGTH && ASKS_TO_RETRY.test(words) && !/["\u201c:]/.test(text5)))
    return false;
  const error = { words, links: "", dated: false, hint: null, status: null, serverError: false };
  return NAMES_PROVIDER.test(words) || isLabelled && ASKS_TO_RETRY.test(words) || // Skip the rule for network errors, which a reply can just as well quote from the user's own program.
  TEXT_RULES.some(({ name, matches }) => name !== "network" && matches(error));
}
function endsInToolCall(reply) {
  const text5 = reply.normalize("NFKC");
  return TOOL_CALLS.some(([opens, ends]) => {
    const start2 = ends.test(text5.slice(-LEAD_IN_LENGTH)) ? text5.search(opens) : -1;
    if (start2 === -1) return false;
    const before = text5.slice(0, start2);
    const isInCodeBlock = before.split("```").length % 2 === 0;
    const isQuoted = /^( {4}|\t|>)|`$/.test(before.slice(before.lastIndexOf("\n") + 1));
    return !isInCodeBlock && !isQuoted && !INTRODUCES_EXAMPLE.test(before.slice(-LEAD_IN_LENGTH));
  });
}
function failureInReply(text5) {
  const reply = text5.trim();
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
function failureAmongSubagents(runs2) {
  const isLost = ({ failure, endedAtMs: endedAtMs2 }) => failure !== null && LIMITS_AND_OUTAGES.includes(failure.type) && !runs2.some((other) => other.failure === null && other.startedAtMs >= endedAtMs2);
  return runs2.some(isLost) ? falseEnding("subagent-died") : null;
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

// src/guard/hook-files.ts
import { join as join22 } from "node:path";
function markCancelled(guard, turnId, nowMs) {
  for (const dir of [join22(cancelledDir(guard), "claims"), denialsDir(guard)]) {
    for (const path2 of listDir(dir).map((name) => join22(dir, name)))
      if (nowMs - (statOf(path2)?.mtimeMs ?? nowMs) > KEEP_CANCELLED_MS) removeTree(path2);
  }
  writeJson(cancelMarkPath(guard, turnId), { version: 1 });
}
var KEEP_CANCELLED_MS, cancelledDir, cancelMarkPath, denialsDir;
var init_hook_files = __esm({
  "src/guard/hook-files.ts"() {
    init_time();
    init_claims();
    init_files();
    KEEP_CANCELLED_MS = 30 * DAY_MS;
    cancelledDir = (guard) => join22(guard.dataDir(), "cancelled");
    cancelMarkPath = (guard, turnId) => join22(cancelledDir(guard), "claims", `${fileNameOf(turnId)}.json`);
    denialsDir = (guard) => join22(cancelledDir(guard), "denials");
  }
});

// src/guard/held-tasks.ts
import { join as join23 } from "node:path";
function heldTasks(guard, nowMs) {
  const tasks = /* @__PURE__ */ new Map();
  for (const { version: version3, pid, renewedAtMs, turnId, ...held } of liveHolds(guard, nowMs)) {
    const first = tasks.get(held.taskId);
    tasks.set(held.taskId, first ? { ...first, ours: first.ours || held.ours } : held);
  }
  return [...tasks.values()];
}
function cancelHeldContinuation(guard, taskId, nowMs) {
  const hold = liveHolds(guard, nowMs).find((each) => each.taskId === taskId && each.ours);
  if (hold) markCancelled(guard, hold.turnId, nowMs);
  return hold !== void 0;
}
var HOLD_STALE_MS, HoldSchema, holdsDir, storedHolds, isLive, liveHolds, isHeld;
var init_held_tasks = __esm({
  "src/guard/held-tasks.ts"() {
    init_dist();
    init_time();
    init_files();
    init_app();
    init_hook_files();
    HOLD_STALE_MS = MINUTE_MS;
    HoldSchema = object({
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
    holdsDir = (guard) => join23(guard.dataDir(), "holds");
    storedHolds = (guard) => listDir(holdsDir(guard)).filter((name) => name.endsWith(".json")).map((name) => join23(holdsDir(guard), name)).map((path2) => ({ path: path2, hold: readStored(path2, HoldSchema) }));
    isLive = (hold, nowMs) => hold !== null && nowMs - hold.renewedAtMs < HOLD_STALE_MS && isAlive(hold.pid);
    liveHolds = (guard, nowMs) => storedHolds(guard).map(({ hold }) => hold).filter((hold) => isLive(hold, nowMs)).sort((a, b) => a.sinceMs - b.sinceMs);
    isHeld = (guard, taskId, nowMs) => liveHolds(guard, nowMs).some((hold) => hold.taskId === taskId);
  }
});

// src/messages/guard.ts
function describeBlock({ window, usedPercent, untilMs }, nowMs, language, timeZone) {
  const [at, left] = [clockText(untilMs, nowMs, language, false, timeZone), durationText(untilMs - nowMs, language)];
  return GUARD_WORDS[language].blocked(WINDOW_WORDS[language][window], Math.round(usedPercent), at, left);
}
var en5, GUARD_WORDS;
var init_guard2 = __esm({
  "src/messages/guard.ts"() {
    init_clock();
    init_waits();
    en5 = {
      title: (agent) => `${agent} is waiting for its quota`,
      blocked: (window, percent, at, left) => `The ${window} is ${percent}% used. Waiting until ${at} (in ${left}).`,
      howTo: 'To go on now, send "auto-continue bypass" in another task, or run "auto-continue guard bypass".',
      wrapUpTitle: (agent) => `${agent} is nearing its usage limit`,
      wrapUp: (window, percent, at) => `The ${window} is ${percent}% used, and resets at ${at}. Running tasks are asked to leave their work in a sound state, and carry on.`,
      pace: (at) => `at this pace, out at ${at}`,
      named: (text5) => `Quota guard: ${text5}`,
      ofAgent: (agent, text5) => `${agent}: ${text5}`,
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
      installed: (path2) => `The guard's hooks are in ${path2}. Approve them with /hooks in Codex.`,
      uninstalled: (path2) => `The guard's hooks are not in ${path2}.`
    };
    GUARD_WORDS = {
      en: en5,
      "zh-CN": {
        title: (agent) => `${agent} \u6B63\u5728\u7B49\u5F85\u989D\u5EA6\u91CD\u7F6E`,
        blocked: (window, percent, at, left) => `${window}\u5DF2\u7528 ${percent}%\uFF0C\u7B49\u5F85\u81F3 ${at}\uFF08\u8FD8\u6709 ${left}\uFF09\u3002`,
        howTo: "\u5982\u9700\u7ACB\u5373\u7EE7\u7EED\uFF0C\u8BF7\u5728\u53E6\u4E00\u4E2A\u4EFB\u52A1\u4E2D\u53D1\u9001 auto-continue bypass\uFF0C\u6216\u8FD0\u884C auto-continue guard bypass\u3002",
        wrapUpTitle: (agent) => `${agent} \u7684\u989D\u5EA6\u5373\u5C06\u7528\u5B8C`,
        wrapUp: (window, percent, at) => `${window}\u5DF2\u7528 ${percent}%\uFF0C\u5C06\u4E8E ${at} \u91CD\u7F6E\u3002\u6B63\u5728\u8FD0\u884C\u7684\u4EFB\u52A1\u4F1A\u88AB\u63D0\u9192\u5148\u628A\u624B\u5934\u7684\u5DE5\u4F5C\u6536\u62FE\u59A5\u5F53\uFF0C\u518D\u7EE7\u7EED\u3002`,
        pace: (at) => `\u7167\u6B64\u901F\u5EA6\u5C06\u4E8E ${at} \u7528\u5B8C`,
        named: (text5) => `\u989D\u5EA6\u5B88\u536B\uFF1A${text5}`,
        ofAgent: (agent, text5) => `${agent}\uFF1A${text5}`,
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
        installed: (path2) => `\u5B88\u536B\u7684\u94A9\u5B50\u5DF2\u5199\u5165 ${path2}\u3002\u8BF7\u5728 Codex \u4E2D\u7528 /hooks \u6279\u51C6\u3002`,
        uninstalled: (path2) => `${path2} \u4E2D\u5DF2\u6CA1\u6709\u5B88\u536B\u7684\u94A9\u5B50\u3002`
      }
    };
  }
});

// src/guard/hold.ts
function startBypass(guard, reading, nowMs) {
  const { settings } = loadSettings();
  const resetsAtMs = reading?.windows.find(({ minutes }) => windowName(minutes) === "5-hour")?.resetsAtMs ?? 0;
  const windowEndMs = resetsAtMs > nowMs ? resetsAtMs + settings["guard.bufferSeconds"] * SECOND_MS : nowMs + 5 * HOUR_MS;
  const heldUntilMs = heldTasks(guard, nowMs).map((held) => held.untilMs);
  const untilMs = Math.max(windowEndMs, guardBlock(reading, settings, nowMs)?.untilMs ?? 0, ...heldUntilMs);
  storeBypass(guard, untilMs);
  return untilMs;
}
var RENEW_MS;
var init_hold = __esm({
  "src/guard/hold.ts"() {
    init_guard();
    init_quota();
    init_time();
    init_guard_block();
    init_settings2();
    init_held_tasks();
    RENEW_MS = HOLD_STALE_MS / 4;
  }
});

// src/hosts/claude/names.ts
function recognise(text5) {
  if (text5.startsWith("<task-notification>") && text5.includes(WAKE_LEAD_IN)) return "ours";
  return BUILT_IN.test(text5) ? "built-in" : void 0;
}
var PLUGIN2, PLUGIN_ID, SCRIPT, GUARD_PLUGIN, GUARD_PLUGIN_ID, WAKE_LEAD_IN, BUILT_IN;
var init_names = __esm({
  "src/hosts/claude/names.ts"() {
    PLUGIN2 = "claude-auto-continue";
    PLUGIN_ID = `${PLUGIN2}@codex-429-auto-continue`;
    SCRIPT = "dist/main.cjs";
    GUARD_PLUGIN = "auto-continue-guard";
    GUARD_PLUGIN_ID = `${GUARD_PLUGIN}@codex-429-auto-continue`;
    WAKE_LEAD_IN = `The ${PLUGIN2} plugin sent a message:`;
    BUILT_IN = /^[^\n"\u201c]{1,120}\. Continue the task you were working on when the (usage )?limit was reached;[^\n]*$/;
  }
});

// src/hosts/claude/info.ts
import { join as join24, resolve as resolve4 } from "node:path";
var claudeHome, subagentsDir, CLAUDE, GUARDED_CLAUDE;
var init_info = __esm({
  "src/hosts/claude/info.ts"() {
    init_time();
    init_paths();
    init_names();
    claudeHome = () => resolve4(process.env.CLAUDE_CONFIG_DIR || join24(homeDir(), ".claude"));
    subagentsDir = (transcript) => join24(transcript.replace(/\.jsonl$/, ""), "subagents");
    CLAUDE = {
      id: "claude",
      name: "Claude Code",
      dataDir: () => join24(claudeHome(), "plugin-data", PLUGIN2),
      keepTasksMs: 7 * DAY_MS
    };
    GUARDED_CLAUDE = {
      agent: CLAUDE,
      dataDir: () => join24(claudeHome(), "plugin-data", GUARD_PLUGIN),
      polled: false
    };
  }
});

// src/hosts/claude/transcript/failure.ts
function windowOf(rateLimitType = "") {
  if (rateLimitType === "five_hour") return "5-hour";
  return rateLimitType.startsWith("seven_day") ? "weekly" : null;
}
function recognised({ error, apiError, apiErrorStatus: status, quotaLimits: quota, resendCannotCure }, text5) {
  if (error === "billing_error" || error === "account_on_hold") return { type: "needs-person", cause: "billing" };
  if (status === 400 && SPEND_CAP.test(text5)) return { type: "needs-person", cause: "spend-cap" };
  if (apiError === "unexpected_response" || MALFORMED.test(text5)) return transient("malformed-reply");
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
var lenient, ApiErrorSchema, AUTH_ERRORS, SPEND_CAP, MALFORMED, OWN_WORDS;
var init_failure2 = __esm({
  "src/hosts/claude/transcript/failure.ts"() {
    init_dist();
    init_classify();
    init_time();
    init_settings2();
    lenient = (schema) => fallback(optional(schema), void 0);
    ApiErrorSchema = object({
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
    AUTH_ERRORS = [
      "authentication_failed",
      "oauth_org_not_allowed",
      "verification_required",
      "cloud_credential_error"
    ];
    SPEND_CAP = /reached your specified (workspace )?API usage limits/i;
    MALFORMED = /^API Error: API returned an empty or malformed response/;
    OWN_WORDS = /^(?:Failed to authenticate\. )?API Error: (?:\d{3}\b|Request rejected \(\d+\)|Server is temporarily limiting requests \(not your usage limit\))?|This is a server-side issue.*/g;
  }
});

// src/hosts/claude/transcript/entries.ts
function promptTimeOf(line) {
  const entry = /"(origin|turnOrigin)":/.test(line) ? parseEntry(line) : null;
  return entry?.type === "prompt" ? entry.atMs : void 0;
}
function hasCommandSettings(path2, failedAtMs) {
  let found = false;
  for (const { text: text5 } of new LineReader(path2, offsetBefore(path2, failedAtMs, promptTimeOf)).read()) {
    const promptAtMs = promptTimeOf(text5 ?? "");
    if (promptAtMs !== void 0 && promptAtMs >= failedAtMs) break;
    if (promptAtMs !== void 0) found = false;
    const set2 = commandSettingsIn(text5 ?? "");
    if (set2?.model || set2?.allowedTools.length || set2?.disallowedTools.length) found = true;
  }
  return found;
}
function toolKindOf2(name) {
  if (name.startsWith("mcp__")) return "mcp";
  if (["Agent", "Task", "Workflow"].includes(name)) return "subagent";
  return ["Bash", "PowerShell"].includes(name) ? "command" : "tool";
}
function noticeEntry(text5, atMs) {
  if (text5.startsWith(MODEL_SWITCHED)) return { type: "model-switched", atMs };
  if (BUILT_IN_CANCELLED.test(text5)) return { type: "built-in-cancelled", atMs };
  if (BUILT_IN_ARMED.test(text5)) return { type: "built-in-armed", atMs };
  return BUILT_IN_CHOSEN.test(text5) ? { type: "built-in-chosen", atMs } : null;
}
function userEntry(record2) {
  const { origin, toolUseResult: plan, timestamp: atMs } = record2;
  const { text: text5, results } = record2.message.content;
  const kind = origin?.kind ?? record2.turnOrigin;
  if (text5.startsWith("[Request interrupted by user")) return { type: "interrupt", atMs };
  if (record2.isMeta && text5.startsWith(EMPTY_REPLY2)) return { type: "empty-reply", atMs };
  if (!kind && results.length > 0) return { type: "tool-results", calls: results, atMs, ...plan && { plan } };
  if (!kind) return text5.startsWith("<local-command-stdout>") ? noticeEntry(text5, atMs) : null;
  if (kind === "human") return { type: "prompt", by: record2.promptSource === "queued" ? "queue" : "user", atMs };
  if (kind === "sdk") return { type: "prompt", by: "host", headless: true, atMs };
  const ours = kind === "plugin" ? origin?.name === PLUGIN2 : recognise(text5) === "ours";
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
  const { text: text5, calls, tools } = message2.content;
  if (!text5.trim() && calls.length === 0 && message2.stop_reason !== "tool_use")
    return final ? null : { type: "thinking", atMs };
  const asks = questionIn(text5) !== null && { asks: true };
  const reply = { type: "reply", id: message2.id ?? uuid, final, atMs, ...asks };
  if (calls.length > 0) return { ...reply, calls, tools };
  return message2.stop_reason ? reply : { ...reply, mayBeFinal: true, falseEnding: failureInReply(text5)?.cause };
}
function systemEntry({
  subtype,
  uuid: id,
  content,
  retryInMs,
  pendingBackgroundAgentCount: subagents,
  timestamp: atMs
}) {
  if (subtype === "turn_duration")
    return { type: "turn-end", id, atMs, ...subagents ? { leavesSubagent: true } : {} };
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
var CommandSchema2, commandSettingsIn, optionalText2, BlockSchema, PlanResultSchema, ContentSchema2, common, UserSchema, AssistantSchema, SystemSchema, LineSchema, BUILT_IN_CANCELLED, BUILT_IN_CHOSEN, BUILT_IN_ARMED, MODEL_SWITCHED, EMPTY_REPLY2, COMPACT_FAILED, parseEntry, parseSubagentEntry;
var init_entries = __esm({
  "src/hosts/claude/transcript/entries.ts"() {
    init_dist();
    init_endings();
    init_lines();
    init_names();
    init_failure2();
    CommandSchema2 = object({
      isSidechain: optional(literal(false)),
      attachment: object({
        type: literal("command_permissions"),
        model: lenient(string()),
        allowedTools: optional(array(string()), []),
        disallowedTools: optional(array(string()), [])
      })
    });
    commandSettingsIn = (line) => findInLines([line], '"command_permissions"', CommandSchema2)?.attachment;
    optionalText2 = lenient(string());
    BlockSchema = object({
      type: optionalText2,
      text: optionalText2,
      id: optionalText2,
      name: optionalText2,
      tool_use_id: optionalText2
    });
    PlanResultSchema = union([
      pipe(
        object({ newTodos: array(object({ status: string() })) }),
        transform(({ newTodos }) => newTodos.map(({ status }) => status))
      ),
      pipe(
        union([object({ task: object({ subject: string() }) }), object({ updatedFields: array(string()) })]),
        transform(() => "stored")
      )
    ]);
    ContentSchema2 = pipe(
      union([string(), array(BlockSchema)]),
      transform((content) => {
        const blocks = typeof content === "string" ? [{ text: content }] : content;
        return {
          text: blocks.map((block) => block.text ?? "").join(""),
          calls: blocks.flatMap(({ type, id }) => type === "tool_use" && id || []),
          tools: Object.fromEntries(blocks.flatMap(({ id, name }) => id && name ? [[id, toolKindOf2(name)]] : [])),
          results: blocks.flatMap((block) => block.tool_use_id ?? [])
        };
      })
    );
    common = {
      timestamp: pipe(string(), transform(Date.parse), number()),
      isSidechain: optional(boolean(), false)
    };
    UserSchema = object({
      ...common,
      type: literal("user"),
      message: object({ content: ContentSchema2 }),
      origin: lenient(object({ kind: string(), name: lenient(string()) })),
      turnOrigin: lenient(string()),
      promptSource: lenient(string()),
      isMeta: lenient(boolean()),
      toolUseResult: lenient(PlanResultSchema)
    });
    AssistantSchema = object({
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
        content: ContentSchema2
      })
    });
    SystemSchema = object({
      ...common,
      type: literal("system"),
      uuid: string(),
      subtype: lenient(string()),
      content: optional(string(), ""),
      retryInMs: lenient(number()),
      pendingBackgroundAgentCount: lenient(number())
    });
    LineSchema = pipe(string(), parseJson(), variant("type", [UserSchema, AssistantSchema, SystemSchema]));
    BUILT_IN_CANCELLED = /^(<local-command-stdout>)?Automatic continue (cancelled|was turned off)/;
    BUILT_IN_CHOSEN = /^(<local-command-stdout>)?Claude Code will continue automatically/;
    BUILT_IN_ARMED = /^Usage limit reached \u00b7 .*continu\w+ automatically at/;
    MODEL_SWITCHED = "<local-command-stdout>Set model to";
    EMPTY_REPLY2 = "[Your previous response had no visible output";
    COMPACT_FAILED = "<local-command-stderr>Error during compaction";
    parseEntry = (line) => parseLine(line, false);
    parseSubagentEntry = (line) => parseLine(line, true);
  }
});

// src/hosts/claude/headless/runs.ts
import { existsSync as existsSync8 } from "node:fs";
import { basename as basename4, dirname as dirname9, join as join25 } from "node:path";
function newTermsReader(initial, sinceMs) {
  let { budgetUsd } = initial;
  let set2;
  let begun = false;
  let earlierUsd;
  function lowerBudget(leftUsd) {
    if (budgetUsd !== void 0) budgetUsd = Math.min(budgetUsd, Number(leftUsd.toFixed(6)));
  }
  function readCost(line) {
    const cost = findInLines([line], '"cost-state"', CostSchema);
    if (!cost) return;
    if (!begun) earlierUsd = cost.totalCostUSD;
    else if (cost.startTime >= sinceMs) earlierUsd ??= 0;
    if (earlierUsd !== void 0) lowerBudget((initial.budgetUsd ?? 0) - (cost.totalCostUSD - earlierUsd));
  }
  function readSettings(line) {
    const command2 = commandSettingsIn(line);
    if (command2) {
      const before = { ...initial, ...set2 };
      set2 = {
        model: command2.model ?? before.model,
        allowedTools: merged(before.allowedTools, command2.allowedTools),
        disallowedTools: merged(before.disallowedTools, command2.disallowedTools)
      };
    }
    if (set2) set2.effort = findInLines([line], '"perTurnEffort"', EffortSchema)?.perTurnEffort ?? set2.effort;
  }
  return (line, resumed2) => {
    const entry = !begun || set2 && !resumed2 ? parseEntry(line) : null;
    if (entry?.type === "prompt" && entry.atMs >= sinceMs) {
      begun = true;
      if (entry.headless && !resumed2) set2 = void 0;
    }
    readCost(line);
    if (begun) {
      lowerBudget(
        findInLines([line], '"budget_usd"', ReminderSchema)?.attachment.remaining ?? Number.POSITIVE_INFINITY
      );
      readSettings(line);
    }
    return { ...initial, ...set2, budgetUsd };
  };
}
function onlySessionSince(sinceMs) {
  const dir = join25(projectsDir(), projectNameOf(process.cwd()));
  const open2 = listDir(processesDir()).map(sessionIn);
  const changed = listDir(dir).filter((name) => name.endsWith(".jsonl") && (statOf(join25(dir, name))?.mtimeMs ?? 0) >= sinceMs).map((name) => basename4(name, ".jsonl")).filter((id) => !open2.includes(id));
  return changed.length === 1 ? changed[0] : void 0;
}
var CostSchema, ReminderSchema, EffortSchema, merged, projectNameOf, projectsDir, processesDir, sessionIn, CLAUDE_RUNS;
var init_runs2 = __esm({
  "src/hosts/claude/headless/runs.ts"() {
    init_dist();
    init_held_tasks();
    init_files();
    init_lines();
    init_info();
    init_entries();
    CostSchema = object({ type: literal("cost-state"), totalCostUSD: number(), startTime: number() });
    ReminderSchema = object({ attachment: object({ type: literal("budget_usd"), remaining: number() }) });
    EffortSchema = object({ isSidechain: optional(literal(false)), perTurnEffort: string() });
    merged = (earlier, more) => [.../* @__PURE__ */ new Set([...earlier ?? [], ...more])];
    projectNameOf = (cwd) => cwd.replace(/[^a-zA-Z0-9]/g, "-");
    projectsDir = () => join25(claudeHome(), "projects");
    processesDir = () => join25(claudeHome(), "sessions");
    sessionIn = (file) => readStored(join25(processesDir(), file), object({ sessionId: string() }))?.sessionId;
    CLAUDE_RUNS = {
      transcriptOf: (taskId) => listDir(projectsDir()).map((project) => join25(projectsDir(), project, `${taskId}.jsonl`)).find((path2) => existsSync8(path2)),
      // Take only a `cwd` that the transcript is filed under, since an entry's follows each `cd` of the agent's shell.
      folderIn(path2) {
        const cwd = pipe(
          string(),
          check((each) => projectNameOf(each) === basename4(dirname9(path2)))
        );
        return findInLines(linesFromEnd(path2), '"cwd"', object({ cwd }))?.cwd;
      },
      // `taskOf` reads the process's status file. That is gone once it exits, and is under another pid if a wrapper script
      // started it, so it then looks for the one session that changed.
      taskOf: (pid, startedAtMs2) => pid === null ? onlySessionSince(startedAtMs2) : sessionIn(`${pid}.json`),
      newTermsReader,
      isHeld: (taskId, nowMs) => isHeld(GUARDED_CLAUDE, taskId, nowMs)
    };
  }
});

// src/core/version.ts
var isOlder;
var init_version = __esm({
  "src/core/version.ts"() {
    isOlder = (version3, other) => version3.localeCompare(other, "en", { numeric: true }) < 0;
  }
});

// src/messages/claude.ts
var CLAUDE_EN, CLAUDE_WORDS, CLAUDE_GUARD_EN, CLAUDE_GUARD_WORDS;
var init_claude = __esm({
  "src/messages/claude.ts"() {
    CLAUDE_EN = {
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
        installed: (version3) => `Claude Code: plugin ${version3} is installed.`,
        filesMissing: "Claude Code: the plugin's files are missing.",
        disabled: "Claude Code: the plugin is disabled in your user settings.",
        hooksOff: "Claude Code: disableAllHooks is on, so the plugin cannot run.",
        hooksOffFix: `Remove "disableAllHooks" from Claude Code's settings.json.`,
        run: (command2) => `Run: ${command2}`,
        version: (version3) => `Claude Code ${version3} can load the plugin's module.`,
        tooOld: (version3, needed) => `Claude Code ${version3} cannot load the plugin's module, which needs ${needed} or later.`,
        versionUnknown: 'Claude Code: "claude --version" gave no answer, so its version is not checked.'
      }
    };
    CLAUDE_WORDS = {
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
          installed: (version3) => `Claude Code\uFF1A\u5DF2\u5B89\u88C5\u63D2\u4EF6 ${version3}\u3002`,
          filesMissing: "Claude Code\uFF1A\u63D2\u4EF6\u6587\u4EF6\u7F3A\u5931\u3002",
          disabled: "Claude Code\uFF1A\u63D2\u4EF6\u5DF2\u5728\u7528\u6237\u8BBE\u7F6E\u4E2D\u505C\u7528\u3002",
          hooksOff: "Claude Code\uFF1AdisableAllHooks \u5DF2\u5F00\u542F\uFF0C\u63D2\u4EF6\u65E0\u6CD5\u8FD0\u884C\u3002",
          hooksOffFix: '\u8BF7\u4ECE Claude Code \u7684 settings.json \u4E2D\u5220\u9664 "disableAllHooks"\u3002',
          run: (command2) => `\u8BF7\u8FD0\u884C\uFF1A${command2}`,
          version: (version3) => `Claude Code ${version3} \u53EF\u4EE5\u52A0\u8F7D\u63D2\u4EF6\u7684\u6A21\u5757\u3002`,
          tooOld: (version3, needed) => `Claude Code ${version3} \u65E0\u6CD5\u52A0\u8F7D\u63D2\u4EF6\u7684\u6A21\u5757\uFF0C\u9700\u8981 ${needed} \u6216\u66F4\u9AD8\u7248\u672C\u3002`,
          versionUnknown: "Claude Code\uFF1Aclaude --version \u6CA1\u6709\u54CD\u5E94\uFF0C\u672A\u68C0\u67E5\u5176\u7248\u672C\u3002"
        }
      }
    };
    CLAUDE_GUARD_EN = {
      commandDescription: "Show the quota, or bypass the quota guard",
      toBypass: "/auto-continue bypass goes on now \xB7 Esc stops the turn",
      toResume: "/auto-continue resume ends the pause \xB7 Esc stops the turn",
      doctor: {
        installed: (version3) => `Claude Code: the quota guard ${version3} is installed.`,
        filesMissing: "Claude Code: the quota guard's files are missing.",
        disabled: "Claude Code: the quota guard is disabled in your user settings, so it holds nothing.",
        modulesOff: "Claude Code: the last session did not load the quota guard's module, so the guard holds nothing.",
        modulesOffFix: 'Run "claude update" and start a new session. If this stays, Anthropic has switched modules off for you.',
        noReading: "Claude Code: the quota guard has no reading, so it holds nothing. A subscription's next reply brings one. An API key has none.",
        oldReading: (at) => `Claude Code: the quota guard's reading from ${at} is too old to begin a hold. The next reply renews it.`,
        reading: (at) => `Claude Code: the quota guard has a reading from ${at}.`
      }
    };
    CLAUDE_GUARD_WORDS = {
      en: CLAUDE_GUARD_EN,
      "zh-CN": {
        commandDescription: "\u67E5\u770B\u989D\u5EA6\uFF0C\u6216\u8DF3\u8FC7\u989D\u5EA6\u5B88\u536B",
        toBypass: "/auto-continue bypass \u7ACB\u5373\u7EE7\u7EED \xB7 Esc \u505C\u6B62\u672C\u56DE\u5408",
        toResume: "/auto-continue resume \u7ED3\u675F\u6682\u505C \xB7 Esc \u505C\u6B62\u672C\u56DE\u5408",
        doctor: {
          installed: (version3) => `Claude Code\uFF1A\u5DF2\u5B89\u88C5\u989D\u5EA6\u5B88\u536B ${version3}\u3002`,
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
  }
});

// src/hosts/claude/installation.ts
import { existsSync as existsSync9 } from "node:fs";
import { join as join26 } from "node:path";
function installOf(pluginId) {
  const schema = object({ plugins: object({ [pluginId]: array(InstallSchema) }) });
  const installs = readStored(join26(claudeHome(), "plugins", "installed_plugins.json"), schema)?.plugins[pluginId] ?? [];
  const install = installs.find(({ scope }) => scope === "user") ?? installs[0];
  const disabled = install?.scope === "user" && readClaudeSettings()?.enabledPlugins?.[pluginId] === false;
  return install && { ...install, disabled };
}
function diagnoseGuard(language) {
  const words = CLAUDE_GUARD_WORDS[language].doctor;
  if (areModulesOff()) return { level: "problem", text: words.modulesOff, fix: words.modulesOffFix };
  const [reading, nowMs] = [latestQuota(CLAUDE), Date.now()];
  if (!reading) return { level: "note", text: words.noReading };
  const at = clockText(reading.atMs, nowMs, language);
  return isFresh(reading, nowMs) ? { level: "ok", text: words.reading(at) } : { level: "note", text: words.oldReading(at) };
}
function claudeHasCustomBaseUrl() {
  const url = readClaudeSettings()?.env?.ANTHROPIC_BASE_URL ?? process.env.ANTHROPIC_BASE_URL;
  return Boolean(url) && !/^https:\/\/api\.anthropic\.com(\/|$)/.test(String(url));
}
function checkVersion(version3, language) {
  const words = CLAUDE_WORDS[language].doctor;
  if (!version3) return { level: "note", text: words.versionUnknown };
  return isOlder(version3, FIRST_WITH_MODULES) ? { level: "problem", text: words.tooOld(version3, FIRST_WITH_MODULES), fix: words.run("claude update") } : { level: "ok", text: words.version(version3) };
}
function checkInstall(id, words, language) {
  const { run } = CLAUDE_WORDS[language].doctor;
  const install = installOf(id);
  if (!install) return [];
  const overnight = id === PLUGIN_ID ? "unprotected" : "risk";
  const files = existsSync9(join26(install.installPath, SCRIPT)) ? {
    level: "ok",
    text: words.installed(install.version),
    plugin: { name: id.replace(/@.*/, ""), version: install.version }
  } : { level: "problem", text: words.filesMissing, fix: run(`claude plugin install ${id}`), overnight };
  const disabled = {
    level: "problem",
    text: words.disabled,
    fix: run(`claude plugin enable ${id}`),
    overnight
  };
  return install.disabled ? [files, disabled] : [files];
}
async function diagnoseClaude(language) {
  const words = CLAUDE_WORDS[language].doctor;
  const version3 = await versionOf(["claude"]);
  if (!version3 && !existsSync9(claudeHome())) return [];
  const main = checkInstall(PLUGIN_ID, words, language);
  const guard = checkInstall(GUARD_PLUGIN_ID, CLAUDE_GUARD_WORDS[language].doctor, language);
  const missing = { level: "note", text: words.notInstalled(`claude plugin install ${PLUGIN_ID}`) };
  if (main.length === 0 && guard.length === 0) return [missing];
  const findings = [...main.length > 0 ? main : [missing], checkVersion(version3, language), ...guard];
  if (readClaudeSettings()?.disableAllHooks)
    findings.push({ level: "problem", text: words.hooksOff, fix: words.hooksOffFix, overnight: "unprotected" });
  else if (guard.length > 0 && guard.every(({ level }) => level === "ok")) findings.push(diagnoseGuard(language));
  return findings;
}
var InstallSchema, SettingsSchema, claudeSettingsPath, readClaudeSettings, startPath, startedAtMs, areModulesOff, isGuardActive, isInstalled, isPluginOff, FIRST_WITH_MODULES;
var init_installation = __esm({
  "src/hosts/claude/installation.ts"() {
    init_dist();
    init_guard();
    init_time();
    init_version();
    init_claude();
    init_clock();
    init_files();
    init_quota2();
    init_programs();
    init_info();
    init_names();
    InstallSchema = object({ scope: string(), installPath: string(), version: string() });
    SettingsSchema = object({
      disableAllHooks: optional(boolean()),
      env: optional(record(string(), unknown())),
      enabledPlugins: optional(record(string(), unknown()))
    });
    claudeSettingsPath = () => join26(claudeHome(), "settings.json");
    readClaudeSettings = () => readStored(claudeSettingsPath(), SettingsSchema);
    startPath = (what) => join26(GUARDED_CLAUDE.dataDir(), `${what}-started.json`);
    startedAtMs = (what) => statOf(startPath(what))?.mtimeMs ?? 0;
    areModulesOff = () => startedAtMs("session") > startedAtMs("module") + MINUTE_MS;
    isGuardActive = () => installOf(GUARD_PLUGIN_ID)?.disabled === false && !readClaudeSettings()?.disableAllHooks && !areModulesOff();
    isInstalled = () => installOf(PLUGIN_ID)?.disabled === false;
    isPluginOff = (launch) => launch?.installed === true && !isInstalled();
    FIRST_WITH_MODULES = "2.1.287";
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
    const text5 = args[index] ?? "";
    const [, name, attached = ""] = /^--([^=]+)(.*)$/s.exec(text5) ?? [];
    if (literal2 || !isFlag(text5)) line.operands.push({ text: text5, index, literal: literal2 });
    else if (text5 === "--") literal2 = true;
    else if (name) addOption(name, `--${name}`, attached, index);
    else addCluster([...text5.slice(1)], index);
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

// src/system/process-list.ts
import { existsSync as existsSync10, readdirSync as readdirSync2, readFileSync as readFileSync7, readlinkSync } from "node:fs";
import { isAbsolute as isAbsolute2 } from "node:path";
import { unescape as unescapePercents } from "node:querystring";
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
    const stat = readFileSync7(`/proc/${pid}/stat`, "utf8");
    const parentPid = Number(stat.slice(stat.lastIndexOf(")")).split(" ")[2]);
    const program = readlinkSync(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "");
    const commandLine = readFileSync7(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ");
    return [{ pid: Number(pid), parentPid, program, commandLine }];
  } catch {
    return [];
  }
}
async function executablesOf(pids) {
  const command2 = [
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
  const output = pids.length > 0 ? await programOutput(command2, TIMEOUT_MS3, options).catch(() => "") : "";
  const decoded = (name) => unescapePercents(name.replaceAll("%", "%25").replaceAll("\\x", "%"));
  const files = [...output.matchAll(/^p(\d+)\nftxt\nn(.*)$/gm)];
  return new Map(files.map(([, pid, name = ""]) => [Number(pid), decoded(name)]));
}
async function listWithPs() {
  const column = async (name) => [
    ...(await programOutput(["ps", "-A", "-ww", "-o", "pid=", "-o", "ppid=", "-o", `${name}=`], TIMEOUT_MS3)).matchAll(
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
    const path2 = paths.get(info.pid) ?? "";
    return isRealPath(path2) ? { ...info, program: path2 } : info;
  });
}
async function listProcesses() {
  if (process.platform === "linux")
    return readdirSync2("/proc").flatMap((name) => /^\d+$/.test(name) ? fromProc(name) : []);
  if (process.platform !== "win32") return listWithPs();
  const { command: command2, env } = powerShellCall(WINDOWS_QUERY);
  return parseWindowsTable(await programOutput(command2, TIMEOUT_MS3, { env }));
}
var WINDOWS_QUERY, WindowsTableSchema, TIMEOUT_MS3, isRealPath;
var init_process_list = __esm({
  "src/system/process-list.ts"() {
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
    TIMEOUT_MS3 = 20 * SECOND_MS;
    isRealPath = (program) => isAbsolute2(program) && existsSync10(program);
  }
});

// src/system/variables.ts
function checksum(value) {
  const { createHash: createHash2 } = process.getBuiltinModule("node:crypto");
  return createHash2("sha256").update(value).digest("hex").slice(0, CHECKSUM_LENGTH);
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

// src/hosts/claude/headless/plan.ts
var list, GRAMMAR, ELSEWHERE, CHOOSE_SESSION, FIRST_ATTEMPT_ONLY, HARMLESS_OPTIONS, FILE_OR_JSON_OPTIONS, TOOL_OPTIONS;
var init_plan = __esm({
  "src/hosts/claude/headless/plan.ts"() {
    list = (names) => names.split(/\s+/);
    GRAMMAR = {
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
    ELSEWHERE = list("background bg cloud desktop environment rc remote remote-control sdk-url teleport tmux");
    CHOOSE_SESSION = list("continue resume from-pr");
    FIRST_ATTEMPT_ONLY = [
      ...CHOOSE_SESSION,
      ...list("session-id fork-session resume-session-at resume-drops-turn worktree file init maintenance"),
      ...list("input-format replay-user-messages await-initialize initialize-fields tree-ready-file")
    ];
    HARMLESS_OPTIONS = list(`add-dir advisor agent append-system-prompt-file autocompact betas channels debug-file effort
  fallback-model input-format max-budget-usd max-thinking-tokens max-turns model output-format permission-mode
  permission-prompt-tool permission-prompts plugin-dir session-id setting-sources system-prompt-file task-budget thinking
  thinking-display`);
    FILE_OR_JSON_OPTIONS = list("agents json-schema mcp-config settings");
    TOOL_OPTIONS = list("allowed-tools allowedTools disallowed-tools disallowedTools tools");
  }
});

// src/hosts/claude/processes.ts
import { join as join27 } from "node:path";
function isRunning(pid) {
  const start2 = readStored(hostStatusPath(pid), StartSchema);
  return isSameProcess(pid, process.platform === "linux" ? Number(start2?.procStart) || void 0 : start2?.startedAt);
}
var HostStatusSchema, hostStatusPath, StartSchema, runningPids, openSessionIds, ProcessSchema;
var init_processes = __esm({
  "src/hosts/claude/processes.ts"() {
    init_dist();
    init_files();
    init_app();
    init_info();
    HostStatusSchema = object({
      sessionId: string(),
      /** `busy` covers background agents too, and `shell` is idle with a background command. `waiting` is any dialog, and `waitingFor` says which. */
      status: picklist(["busy", "waiting", "shell", "idle"]),
      waitingFor: optional(string()),
      statusUpdatedAt: number()
    });
    hostStatusPath = (pid) => join27(claudeHome(), "sessions", `${pid}.json`);
    StartSchema = object({ procStart: optional(string()), startedAt: optional(number()) });
    runningPids = () => listDir(join27(claudeHome(), "sessions")).map((name) => Number(/^(\d+)\.json$/.exec(name)?.[1])).filter((pid) => pid > 0 && isRunning(pid));
    openSessionIds = () => runningPids().flatMap((pid) => readStored(hostStatusPath(pid), object({ sessionId: string() }))?.sessionId ?? []);
    ProcessSchema = object({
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
  }
});

// src/hosts/claude/reopen/launch.ts
import { existsSync as existsSync11, readFileSync as readFileSync8, readlinkSync as readlinkSync2 } from "node:fs";
import { dirname as dirname10, join as join28, resolve as resolve5 } from "node:path";
function backgroundOptions({ options, cwd }) {
  if (!options) return null;
  const file = findOption(splitCommandLine(options, GRAMMAR).options, "settings")?.values[0];
  if (!file) return [...options, "--settings", JSON.stringify(IN_PLACE)];
  return !isInRepository(cwd) || readStored(resolve5(cwd, file), InPlaceSchema) ? options : null;
}
function variablesUnlike({ variables, options, cwd }, now) {
  const changed = changedVariables(variables, now);
  if (changed.length === 0) return [];
  const given = findOption(splitCommandLine(options ?? [], GRAMMAR).options, "settings")?.values ?? [];
  const files = [join28(claudeHome(), "settings.json"), ".claude/settings.json", ".claude/settings.local.json", ...given];
  const inSettings = files.flatMap((file) => Object.keys(readStored(resolve5(cwd, file), EnvSchema)?.env ?? {}));
  return changed.filter((name) => !inSettings.includes(name));
}
var NOT_REPEATED, IN_PLACE, InPlaceSchema, isInRepository, LaunchSchema, BackgroundSchema, PROVIDER_VARIABLE, providerVariables, EnvSchema, ofMainAgent, ModeSchema, PlanSchema, ModelSchema, ModelCommandSchema, NoticeSchema, RequestSchema, FoldersSchema, FOLDER_CHANGE;
var init_launch = __esm({
  "src/hosts/claude/reopen/launch.ts"() {
    init_dist();
    init_headless();
    init_files();
    init_variables();
    init_plan();
    init_info();
    NOT_REPEATED = [
      ...FIRST_ATTEMPT_ONLY,
      "name",
      "tmux",
      "ide",
      "model",
      "permission-mode",
      "dangerously-skip-permissions"
    ];
    IN_PLACE = { worktree: { bgIsolation: "none" } };
    InPlaceSchema = object({ worktree: object({ bgIsolation: literal("none") }) });
    isInRepository = (dir) => existsSync11(join28(dir, ".git")) || dir !== dirname10(dir) && isInRepository(dirname10(dir));
    LaunchSchema = object({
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
    BackgroundSchema = object({
      turnId: string(),
      atMs: number(),
      mode: string(),
      /** Set once a watcher in the session has found it as it should be. */
      pid: optional(number())
    });
    PROVIDER_VARIABLE = /^(ANTHROPIC_|CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY)$)/;
    providerVariables = () => checksumVariables((name) => PROVIDER_VARIABLE.test(name));
    EnvSchema = object({ env: record(string(), unknown()) });
    ofMainAgent = { isSidechain: optional(literal(false)) };
    ModeSchema = object({ ...ofMainAgent, permissionMode: string() });
    PlanSchema = object({ ...ofMainAgent, attachment: object({ type: literal("plan_mode") }) });
    ModelSchema = object({ ...ofMainAgent, attachment: object({ identity: object({ modelId: string() }) }) });
    ModelCommandSchema = object({
      type: literal("user"),
      message: object({ content: pipe(string(), startsWith("<command-name>/model<")) })
    });
    NoticeSchema = object({
      ...ofMainAgent,
      type: literal("user"),
      origin: optional(never()),
      message: object({ content: string() })
    });
    RequestSchema = object({
      type: literal("api-request"),
      querySource: pipe(string(), startsWith("repl_main_thread")),
      params: object({ output_config: optional(object({ effort: optional(string()) })) })
    });
    FoldersSchema = object({
      ...ofMainAgent,
      attachment: object({ snapshot: object({ additionalWorkingDirectories: array(string()) }) })
    });
    FOLDER_CHANGE = new RegExp("^(Added|Removed)( directory)? \\p{Cc}\\[1m(.+?)\\p{Cc}\\[22m( as a working directory)?", "gmu");
  }
});

// src/hosts/claude/transcript/look-back.ts
import { join as join29 } from "node:path";
function latestSubagents(transcript) {
  const dir = subagentsDir(transcript);
  return listDir(dir).filter((name) => name.endsWith(".jsonl")).map((name) => ({ path: join29(dir, name), writtenAtMs: statOf(join29(dir, name))?.mtimeMs ?? 0 })).sort((a, b) => b.writtenAtMs - a.writtenAtMs).slice(0, MOST_SUBAGENTS);
}
function earliestSubagentSignAtMs(transcript, sinceMs = 0) {
  const signs = latestSubagents(transcript).flatMap(({ path: path2, writtenAtMs }) => {
    if (writtenAtMs < sinceMs) return [];
    const last = findLastLine(
      path2,
      (line) => [parseSubagentEntry(line)].find((entry) => entry?.type !== "request-retry") ?? null,
      END_BYTES
    );
    if (!last) return writtenAtMs;
    return ["tool-results", "thinking", "prompt", "compacted"].includes(last.type) ? last.atMs : [];
  });
  return signs.length > 0 ? Math.min(...signs) : void 0;
}
function runIn(path2) {
  const last = findLastLine(path2, parseSubagentEntry, END_BYTES);
  if (!last || !(last.type === "failure" || last.type === "reply" && (last.final || last.mayBeFinal))) return null;
  const first = safeParse(TimeSchema, firstLines(path2, END_BYTES)[0]);
  const startedAtMs2 = first.success ? Date.parse(first.output.timestamp) : last.atMs;
  return { startedAtMs: startedAtMs2, endedAtMs: last.atMs, failure: last.type === "failure" ? last.failure : null };
}
function failureOfSubagents2(transcript, workOf) {
  const latest = latestSubagents(transcript).map(({ path: path2, writtenAtMs }) => ({ run: runIn(path2), writtenAtMs }));
  if (!failureAmongSubagents(latest.flatMap(({ run }) => run ?? []))) return null;
  const { promptedAtMs, lastRequestAtMs } = workOf();
  const runs2 = latest.filter(({ run, writtenAtMs }) => (run?.endedAtMs ?? writtenAtMs) >= promptedAtMs).map(({ run }) => run);
  const ended = runs2.flatMap((run) => run && run.endedAtMs <= lastRequestAtMs ? run : []);
  return ended.length === runs2.length ? failureAmongSubagents(ended) : null;
}
function workEndedAt(path2, replyAtMs) {
  const promptTimeOf2 = (line) => [parseEntry(line)].find(beginsWork)?.atMs;
  const work = { promptedAtMs: 0, lastRequestAtMs: 0 };
  for (const { text: text5 } of new LineReader(path2, offsetBefore(path2, replyAtMs, promptTimeOf2)).read()) {
    const entry = parseEntry(text5 ?? "");
    if (entry && entry.atMs > replyAtMs) break;
    if (entry?.type === "prompt" || entry?.type === "tool-results") work.lastRequestAtMs = entry.atMs;
    if (beginsWork(entry)) work.promptedAtMs = entry.atMs;
  }
  return work;
}
function entryOf(path2, line) {
  const entry = parseEntry(line);
  if (entry?.type !== "reply" || !entry.final) return entry;
  const { id, atMs } = entry;
  const failure = subagentFailureAt(path2, atMs);
  return failure ? { type: "failure", id, atMs, failure } : entry;
}
function* entriesFrom(path2, offset) {
  if (sizeOf(path2) === 0) return;
  for (const { text: text5, start: start2, end: end2 } of new LineReader(path2, offset).read()) {
    yield { entry: text5 === null ? null : entryOf(path2, text5), start: start2, end: end2 };
  }
}
var END_BYTES, MOST_SUBAGENTS, TimeSchema, beginsWork, subagentFailureAt, failureAtEnd, sizeOf, ReplySchema3, EditSchema2, text3, CallsSchema2, CLAUDE_ACTIVITY;
var init_look_back = __esm({
  "src/hosts/claude/transcript/look-back.ts"() {
    init_dist();
    init_endings();
    init_activity();
    init_files();
    init_runs();
    init_lines();
    init_info();
    init_entries();
    END_BYTES = 64 * 1024;
    MOST_SUBAGENTS = 32;
    TimeSchema = pipe(string(), parseJson(), object({ timestamp: string() }));
    beginsWork = (entry) => entry?.type === "prompt" && (entry.by !== "host" || !!entry.headless);
    subagentFailureAt = (path2, atMs) => failureOfSubagents2(path2, () => workEndedAt(path2, atMs));
    failureAtEnd = (path2, atMs, cause) => cause ? falseEnding(cause) : subagentFailureAt(path2, atMs);
    sizeOf = (path2) => unlessMissing(() => liveSize(path2), 0);
    ReplySchema3 = object({
      type: literal("assistant"),
      isSidechain: optional(literal(false)),
      message: object({ model: optional(pipe(string(), notValue("<synthetic>"))), content: BlocksTextSchema })
    });
    EditSchema2 = object({
      toolUseResult: union([
        object({ filePath: string(), structuredPatch: array(unknown()) }),
        object({ notebook_path: string(), error: optional(literal("")) })
      ])
    });
    text3 = optional(string());
    CallsSchema2 = object({
      message: object({
        content: array(object({ id: text3, tool_use_id: text3, name: text3, input: optional(unknown()) }))
      })
    });
    CLAUDE_ACTIVITY = {
      transcriptOf: transcriptPathOf,
      promptAtMs(line) {
        const entry = /"(origin|turnOrigin)"/.test(line) ? parseEntry(line) : null;
        return entry?.type === "prompt" ? entry.atMs : void 0;
      },
      reply: lineParser(/"assistant"/, ReplySchema3, ({ message: message2 }) => message2.content),
      calls: lineParser(
        /"tool_use(_id)?"/,
        CallsSchema2,
        ({ message: message2 }) => message2.content.map((block) => ({ ...block, id: block.tool_use_id ?? block.id ?? "" }))
      ),
      editedFiles: lineParser(/structuredPatch"|notebook_path"/, EditSchema2, ({ toolUseResult: result }) => [
        "filePath" in result ? result.filePath : result.notebook_path
      ])
    };
  }
});

// src/hosts/claude/memory.ts
function standingAfter(before, entry) {
  if (entry.type === "built-in-cancelled") return "barred";
  if (entry.type === "prompt" && entry.by === "user") return "free";
  if (before !== "barred") return entry.type === "failure" && entry.failure.type === "usage-limit" ? "shared" : before;
  if (entry.type === "built-in-chosen") return "shared";
  return entry.type === "reply" || entry.type === "prompt" && entry.by === "queue" ? "free" : "barred";
}
var EndReasonSchema, PromptedSchema, EndedSchema, DroppedSchema, InterruptedSchema, ModelActivitySchema, ClaudeMemorySchema, claudeMemoryOf;
var init_memory = __esm({
  "src/hosts/claude/memory.ts"() {
    init_dist();
    init_failure();
    init_state();
    init_launch();
    EndReasonSchema = picklist(["session-ended", "plugin-off", "edited"]);
    PromptedSchema = object({ type: literal("prompted") });
    EndedSchema = object({
      type: literal("ended"),
      reason: EndReasonSchema,
      atMs: number(),
      /** A signal ended Claude Code, and not `/exit` or `/clear`. */
      terminalLost: optional(boolean())
    });
    DroppedSchema = object({
      type: literal("dropped"),
      turnId: string(),
      /** The cause was not a pause, but that the reopened conversation has another permission mode. */
      modeChanged: optional(boolean())
    });
    InterruptedSchema = object({ type: literal("interrupted") });
    ModelActivitySchema = object({
      /** The time of the last record that shows the turn getting on. */
      signAtMs: number(),
      /** The tool calls that have no result yet. A subagent is one of them. */
      openCalls: array(string()),
      /** What each of those calls is. */
      tools: optional(record(string(), picklist(TOOL_KINDS))),
      /** Claude Code sends no request before this. */
      pausedUntilMs: optional(number())
    });
    ClaudeMemorySchema = object({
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
    claudeMemoryOf = ({ adapter }) => is(ClaudeMemorySchema, adapter) ? adapter : null;
  }
});

// src/hosts/claude/presence.ts
function hasUnendedTurn(record2) {
  const memory = claudeMemoryOf(record2);
  if (!memory || memory.headless || !wasMidTurn(record2.policy)) return false;
  const ends = ["prompt", "interrupt", "failure", "turn-end"];
  return ![...entriesFrom(memory.transcriptPath, memory.readBytes)].some(
    ({ entry }) => entry && (entry.type === "reply" ? entry.final : ends.includes(entry.type))
  );
}
async function presenceOf(record2) {
  const { id } = record2;
  if (openSessionIds().includes(id)) return "loaded";
  if (isPluginOff(claudeMemoryOf(record2)?.launch)) return "plugin-off";
  const ended = readInbox(taskDir(CLAUDE, id)).map(({ body }) => body).findLast((body) => is(EndedSchema, body));
  if ((!ended || ended.terminalLost) && hasUnendedTurn(record2)) return "cut-off";
  if (!ended) return "app-closed";
  if (ended.terminalLost) return "terminal-lost";
  return ended.reason === "plugin-off" ? "plugin-off" : "user-closed";
}
var init_presence = __esm({
  "src/hosts/claude/presence.ts"() {
    init_dist();
    init_reconcile();
    init_inbox();
    init_paths();
    init_info();
    init_installation();
    init_memory();
    init_processes();
    init_look_back();
  }
});

// src/hosts/claude/reopen/reopener.ts
import { existsSync as existsSync12 } from "node:fs";
import { join as join30 } from "node:path";
function reopening(record2) {
  const launch = claudeMemoryOf(record2)?.launch;
  if (!launch || !backgroundOptions(launch)) return "reopen-unknown";
  if (!existsSync12(launch.cwd) || !existsSync12(record2.cwd)) return "reopen-folder";
  return existsSync12(launch.script) ? "possible" : "reopen-failed";
}
function differingVariables(record2, atLogin = false) {
  const launch = claudeMemoryOf(record2)?.launch;
  return launch ? variablesUnlike(launch, atLogin ? {} : providerVariables()) : [];
}
function startStandby(record2) {
  const launch = claudeMemoryOf(record2)?.launch;
  if (launch) ensureStandby(record2.id, launch.script);
}
var standbyDir, ensureStandby, COLLECT_MS;
var init_reopener = __esm({
  "src/hosts/claude/reopen/reopener.ts"() {
    init_time();
    init_owner();
    init_paths();
    init_info();
    init_memory();
    init_launch();
    standbyDir = (id) => join30(taskDir(CLAUDE, id), "standby");
    ensureStandby = (id, script) => ensureOwner(standbyDir(id), script, ["standby", JSON.stringify({ session_id: id })]);
    COLLECT_MS = 20 * SECOND_MS;
  }
});

// src/hosts/claude/transcript/reader.ts
import { basename as basename5, join as join31 } from "node:path";
function activityAfter(before, entry) {
  const { atMs: signAtMs } = entry;
  const openCalls = before?.openCalls ?? [];
  const tools = Object.fromEntries(openCalls.map((id) => [id, before?.tools?.[id] ?? "tool"]));
  switch (entry.type) {
    case "prompt":
      return { signAtMs, openCalls: [] };
    case "reply":
      return entry.final ? void 0 : { signAtMs, openCalls: [...openCalls, ...entry.calls ?? []], tools: { ...tools, ...entry.tools } };
    case "tool-results":
      return { signAtMs, openCalls: openCalls.filter((id) => !entry.calls.includes(id)), tools };
    case "thinking":
    case "compacted":
    case "empty-reply":
      return before && { signAtMs, openCalls, tools };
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
function failed(state, turnId, atMs, seen, context) {
  const { path: path2, inRun, sinceMs = 0 } = context;
  const stale = atMs < sinceMs;
  const pluginMayContinue = !stale && !inRun && !state.headless && !["needs-person", "permanent"].includes(seen.type);
  const losesSettings = pluginMayContinue && hasCommandSettings(path2, atMs);
  const failure = losesSettings ? { type: "needs-person", cause: "command-settings" } : seen;
  return { change: { ...NO_LAST_REPLY, turn: null }, events: [{ type: "turn-failed", turnId, atMs, failure, stale }] };
}
function storedPlan(path2) {
  const dir = join31(claudeHome(), "tasks", basename5(path2, ".jsonl"));
  const names = listDir(dir).filter((name) => name.endsWith(".json"));
  return names.flatMap((name) => readStored(join31(dir, name), object({ status: string() }))?.status ?? []);
}
function awaitedCall(activity, path2, workingSinceMs) {
  const [stamp] = activity?.openCalls ?? [];
  if (!stamp) return null;
  const on = activity?.tools?.[stamp] ?? "tool";
  return {
    on,
    stamp,
    subagentSignAtMs: on === "subagent" ? earliestSubagentSignAtMs(path2, workingSinceMs) : void 0
  };
}
function readReply({ turn, replyId }, { id, final, falseEnding: falseEnding2, asks, atMs }) {
  const change = { ...NO_LAST_REPLY, replyId: id, falseEnding: falseEnding2, asks };
  if (!turn && id === replyId) return { change };
  const started = turn ? [] : [{ type: "turn-started", by: "host" }];
  return {
    change: { ...change, turn: final ? null : turn ?? { by: "host" } },
    events: [...started, final ? succeeded(atMs, asks) : { type: "progress" }]
  };
}
function readEntry(state, entry, context) {
  const { path: path2, policy } = context;
  const { atMs } = entry;
  switch (entry.type) {
    case "prompt": {
      const { headless } = entry;
      const by = context.inRun ? "user" : entry.by;
      return { change: { ...NO_LAST_REPLY, headless, turn: { by } }, events: [{ type: "turn-started", by }] };
    }
    case "reply":
      return readReply(state, entry);
    case "tool-results": {
      const plan = entry.plan === "stored" ? storedPlan(path2) : entry.plan;
      return { change: { endsOnTool: true }, events: plan ? [planEvent(plan)] : [] };
    }
    case "interrupt":
      return { change: { turn: null }, events: [{ type: "turn-interrupted" }] };
    case "failure":
      return failed(state, entry.id, atMs, entry.failure, context);
    case "empty-reply":
      return { change: { emptyReply: true } };
    case "turn-end": {
      if (!state.turn?.by) return {};
      const failure = failureOfOpenTurn(state, path2, atMs);
      if (failure) return failed(state, entry.id, atMs, failure, context);
      return {
        change: { turn: null },
        events: [state.endsOnTool ? { type: "turn-skipped" } : succeeded(atMs, state.asks)]
      };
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
var LONGEST_BACKOFF_MS, modelWaitStamp, NO_LAST_REPLY, failureOfOpenTurn, succeeded, CLAUDE_READER;
var init_reader = __esm({
  "src/hosts/claude/transcript/reader.ts"() {
    init_dist();
    init_loose_ends();
    init_state();
    init_time();
    init_files();
    init_info();
    init_memory();
    init_entries();
    init_look_back();
    LONGEST_BACKOFF_MS = MINUTE_MS;
    modelWaitStamp = (activity, nowMs) => activity?.openCalls.length === 0 && nowMs >= (activity.pausedUntilMs ?? 0) ? String(activity.signAtMs) : null;
    NO_LAST_REPLY = { emptyReply: void 0, endsOnTool: void 0, falseEnding: void 0, asks: void 0 };
    failureOfOpenTurn = (state, path2, atMs) => state.emptyReply ? { type: "empty-reply" } : failureAtEnd(path2, atMs, state.falseEnding);
    succeeded = (atMs, asks) => ({
      type: "turn-succeeded",
      atMs,
      ...asks && { asks }
    });
    CLAUDE_READER = {
      initial: { turn: null, replyId: null, standing: "free" },
      parse: (line, path2) => entryOf(path2, line),
      read(before, entry, context) {
        const { change, events = [] } = readEntry(before, entry, context);
        const leftSubagent = entry.type === "turn-end" ? entry.leavesSubagent : before.leftSubagent;
        const standing = standingAfter(before.standing, entry);
        return {
          state: { ...before, ...change, standing, leftSubagent, model: activityAfter(before.model, entry) },
          events: standing === "barred" ? [...events, { type: "user-cancelled" }] : events
        };
      },
      modelWaitStamp: ({ model }, nowMs) => modelWaitStamp(model, nowMs),
      awaitedTool: ({ model }, path2, sinceMs) => awaitedCall(model, path2, sinceMs),
      asksAtExit: ({ asks }) => !!asks,
      // `failureAtExit` judges the last turn when the process exits, because `claude -p` writes no `turn-end`.
      failureAtExit(state, code, { path: path2, inRun }) {
        const atMs = state.model?.signAtMs;
        if (!(inRun || state.headless) || atMs === void 0 || code !== 0 && !state.emptyReply) return null;
        const failure = failureOfOpenTurn(state, path2, atMs);
        return failure && { type: "turn-failed", turnId: `exit-${atMs}`, atMs, failure };
      }
    };
  }
});

// src/hosts/claude/host.ts
function titleIn(path2) {
  const head = firstLines(path2, WINDOW_BYTES);
  const newestFirst2 = [...linesFromEnd(path2, WINDOW_BYTES), ...head.toReversed()];
  return findInLines(newestFirst2, '"custom-title"', CustomTitleSchema)?.customTitle || findInLines(newestFirst2, '"ai-title"', AiTitleSchema)?.aiTitle || findInLines(head, '"human"', PromptSchema2)?.message.content || findInLines(head, '"enqueue"', QueuedSchema)?.content;
}
function readTitles2(records) {
  return new Map(
    records.map((record2) => {
      const path2 = transcriptPathOf(record2);
      return [record2.id, path2 && unlessMissing(() => titleIn(path2), "") || ""];
    })
  );
}
var WINDOW_BYTES, CustomTitleSchema, AiTitleSchema, PromptSchema2, QueuedSchema, CLAUDE_HOST;
var init_host3 = __esm({
  "src/hosts/claude/host.ts"() {
    init_dist();
    init_terminal_text();
    init_files();
    init_runs();
    init_lines();
    init_runs2();
    init_info();
    init_installation();
    init_presence();
    init_reopener();
    init_look_back();
    init_reader();
    WINDOW_BYTES = 256 * 1024;
    CustomTitleSchema = object({ type: literal("custom-title"), customTitle: string() });
    AiTitleSchema = object({ type: literal("ai-title"), aiTitle: string() });
    PromptSchema2 = object({
      origin: object({ kind: literal("human") }),
      message: object({ content: string() })
    });
    QueuedSchema = object({ operation: literal("enqueue"), content: string() });
    CLAUDE_HOST = {
      ...CLAUDE,
      titles: readTitles2,
      activity: CLAUDE_ACTIVITY,
      reopening,
      differingVariables,
      startStandby,
      openCommand: ({ id, cwd }) => inFolder(cwd, `claude --resume ${id}`, process.platform === "win32"),
      presence: (record2) => presenceOf(record2).catch(() => "unknown"),
      diagnose: (_, language) => diagnoseClaude(language),
      home: { variable: "CLAUDE_CONFIG_DIR", path: claudeHome },
      usesRelay: claudeHasCustomBaseUrl,
      // No reading is kept with a task, because the modules put every reply's meter in the quota store.
      quota: { readingsIn: () => [] },
      guard: { ...GUARDED_CLAUDE, isActive: isGuardActive },
      run: CLAUDE_RUNS,
      transcript: CLAUDE_READER
    };
  }
});

// src/messages/doctor.ts
var DOCTOR_EN, DOCTOR_WORDS, NIGHT_EN, NIGHT_WORDS, SYSTEM_EN, SYSTEM_WORDS, describeUnusableNode;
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
      settingsOk: (path2) => `The settings (${path2}) are in order.`,
      editSettings: (path2) => `Edit ${path2}.`,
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
      projectSqliteHome: (path2) => `${path2} sets sqlite_home. We cannot reach Codex's queue there, so a task in that project may never be continued.`,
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
      savedIn: (path2) => `Full report: ${path2}`,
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
        settingsOk: (path2) => `\u8BBE\u7F6E\uFF08${path2}\uFF09\u6CA1\u6709\u95EE\u9898\u3002`,
        editSettings: (path2) => `\u7F16\u8F91 ${path2}\u3002`,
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
        projectSqliteHome: (path2) => `${path2} \u8BBE\u7F6E\u4E86 sqlite_home\u3002\u6211\u4EEC\u65E0\u6CD5\u8BBF\u95EE\u90A3\u91CC\u7684 Codex \u961F\u5217\uFF0C\u8BE5\u9879\u76EE\u4E2D\u7684\u4EFB\u52A1\u53EF\u80FD\u6C38\u8FDC\u4E0D\u4F1A\u88AB\u7EE7\u7EED\u3002`,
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
        savedIn: (path2) => `\u5B8C\u6574\u62A5\u544A\uFF1A${path2}`,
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
    NIGHT_EN = {
      unprotected: "Overnight mode is on, but some tasks are not protected.",
      stopsIfClosed: (tasks, why) => `${tasks.join(", ")} would not survive a closed terminal or a reboot: ${why}. /new and /clear close a task too.`,
      changeSetting: 'Change that with "auto-continue config set".',
      settingOff: "resumeClosed is off",
      turnOnSetting: "Run: auto-continue config set resumeClosed true",
      neverReopened: (agent) => `we cannot reopen a task of ${agent}`,
      notRestorable: "how it was started cannot be restored, as with -c, a profile or a deleted folder",
      keepOpen: "Leave it open, in tmux if you are on ssh.",
      stopsAtReboot: (tasks, why) => `${tasks.join(", ")} would not survive a reboot: ${why}.`,
      needsVariables: (names) => `it needs ${names.join(", ")} from its shell`,
      giveVariables: `Set the same for "auto-continue recover" at login, or move it to the agent's config.`,
      noLoginEntry: 'there is no login entry that runs "auto-continue recover"',
      addLoginEntry: 'Add one with "auto-continue setup", unless you have scheduled it yourself.'
    };
    NIGHT_WORDS = {
      en: NIGHT_EN,
      "zh-CN": {
        unprotected: "\u901A\u5BB5\u6A21\u5F0F\u5DF2\u5F00\u542F\uFF0C\u4F46\u6709\u4E9B\u4EFB\u52A1\u6CA1\u6709\u53D7\u5230\u4FDD\u62A4\u3002",
        stopsIfClosed: (tasks, why) => `\u7EC8\u7AEF\u5173\u95ED\u6216\u7535\u8111\u91CD\u542F\u540E\uFF0C${tasks.join("\u3001")} \u5C06\u65E0\u6CD5\u7EE7\u7EED\uFF1A${why}\u3002/new \u548C /clear \u4E5F\u4F1A\u5173\u95ED\u4EFB\u52A1\u3002`,
        changeSetting: "\u53EF\u7528 auto-continue config set \u4FEE\u6539\u3002",
        settingOff: "resumeClosed \u672A\u5F00\u542F",
        turnOnSetting: "\u8FD0\u884C\uFF1Aauto-continue config set resumeClosed true",
        neverReopened: (agent) => `\u6211\u4EEC\u65E0\u6CD5\u91CD\u65B0\u6253\u5F00 ${agent} \u7684\u4EFB\u52A1`,
        notRestorable: "\u5B83\u7684\u542F\u52A8\u65B9\u5F0F\u65E0\u6CD5\u8FD8\u539F\uFF08\u5982\u4F7F\u7528\u4E86 -c\u3001\u914D\u7F6E\u6863\uFF0C\u6216\u76EE\u5F55\u5DF2\u5220\u9664\uFF09",
        keepOpen: "\u8BF7\u4FDD\u6301\u5B83\u6253\u5F00\uFF1B\u901A\u8FC7 ssh \u4F7F\u7528\u65F6\u8BF7\u653E\u5728 tmux \u4E2D\u3002",
        stopsAtReboot: (tasks, why) => `\u7535\u8111\u91CD\u542F\u540E\uFF0C${tasks.join("\u3001")} \u5C06\u65E0\u6CD5\u7EE7\u7EED\uFF1A${why}\u3002`,
        needsVariables: (names) => `\u5B83\u9700\u8981\u6240\u5728 shell \u4E2D\u7684 ${names.join("\u3001")}`,
        giveVariables: "\u8BF7\u4E3A\u767B\u5F55\u65F6\u8FD0\u884C\u7684 auto-continue recover \u8BBE\u7F6E\u76F8\u540C\u7684\u503C\uFF0C\u6216\u628A\u5B83\u79FB\u5230\u4EE3\u7406\u7684\u914D\u7F6E\u4E2D\u3002",
        noLoginEntry: "\u6CA1\u6709\u8FD0\u884C auto-continue recover \u7684\u767B\u5F55\u9879",
        addLoginEntry: "\u8BF7\u7528 auto-continue setup \u6DFB\u52A0\uFF1B\u82E5\u4F60\u5DF2\u81EA\u884C\u5B89\u6392\u8FD0\u884C\uFF0C\u5219\u53EF\u5FFD\u7565\u3002"
      }
    };
    SYSTEM_EN = {
      constrained: 'PowerShell is in Constrained Language Mode here, so we can neither show a Windows notification nor keep the computer awake. Look at "auto-continue status", and turn off sleep in the power settings.',
      noPowerShell: (cause) => `Windows PowerShell does not run (${cause}). We need it to show notifications, to keep the computer awake and to find Codex's process.`,
      scriptEditor: 'macOS can drop our notifications until Script Editor has shown one. If none appear, open Script Editor, run display notification "test" there, and allow its notifications.',
      staysAwake: "The system accepts our request to stay awake.",
      noAnswer: "The system was slow to answer our request to stay awake. If it refuses, you are told when a task runs.",
      refused: (cause) => `The system refuses to stay awake (${cause}), so sleep can stop your tasks.`,
      turnOffSleep: "Turn off sleep in its power settings for the night.",
      onBattery: "On battery, Windows can sleep all the same. Keep the computer plugged in, with its lid open.",
      maySuspend: "This desktop may suspend when idle in spite of our request, since we let its screen lock. Turn off automatic suspend in its settings."
    };
    SYSTEM_WORDS = {
      en: SYSTEM_EN,
      "zh-CN": {
        constrained: "\u8FD9\u53F0\u7535\u8111\u7684 PowerShell \u5904\u4E8E\u53D7\u9650\u8BED\u8A00\u6A21\u5F0F\uFF0C\u56E0\u6B64\u6211\u4EEC\u65E0\u6CD5\u663E\u793A Windows \u901A\u77E5\uFF0C\u4E5F\u65E0\u6CD5\u8BA9\u7535\u8111\u4FDD\u6301\u5524\u9192\u3002\u8BF7\u901A\u8FC7 auto-continue status \u67E5\u770B\u4EFB\u52A1\uFF0C\u5E76\u5728\u7535\u6E90\u8BBE\u7F6E\u4E2D\u5173\u95ED\u4F11\u7720\u3002",
        noPowerShell: (cause) => `Windows PowerShell \u65E0\u6CD5\u8FD0\u884C\uFF08${cause}\uFF09\u3002\u663E\u793A\u901A\u77E5\u3001\u4FDD\u6301\u5524\u9192\u548C\u67E5\u627E Codex \u8FDB\u7A0B\u90FD\u9700\u8981\u5B83\u3002`,
        scriptEditor: '\u5728\u201C\u811A\u672C\u7F16\u8F91\u5668\u201D\u663E\u793A\u8FC7\u901A\u77E5\u4E4B\u524D\uFF0CmacOS \u53EF\u80FD\u4F1A\u4E22\u5F03\u6211\u4EEC\u7684\u901A\u77E5\u3002\u5982\u679C\u770B\u4E0D\u5230\u901A\u77E5\uFF0C\u8BF7\u6253\u5F00\u201C\u811A\u672C\u7F16\u8F91\u5668\u201D\uFF0C\u8FD0\u884C display notification "test"\uFF0C\u5E76\u5141\u8BB8\u5B83\u53D1\u9001\u901A\u77E5\u3002',
        staysAwake: "\u7CFB\u7EDF\u63A5\u53D7\u4E86\u4FDD\u6301\u5524\u9192\u7684\u8BF7\u6C42\u3002",
        noAnswer: "\u7CFB\u7EDF\u672A\u53CA\u65F6\u7B54\u590D\u4FDD\u6301\u5524\u9192\u7684\u8BF7\u6C42\u3002\u5982\u679C\u5B83\u62D2\u7EDD\uFF0C\u4EFB\u52A1\u8FD0\u884C\u65F6\u4F1A\u901A\u77E5\u4F60\u3002",
        refused: (cause) => `\u7CFB\u7EDF\u62D2\u7EDD\u4FDD\u6301\u5524\u9192\uFF08${cause}\uFF09\uFF0C\u7535\u8111\u4F11\u7720\u4F1A\u4E2D\u65AD\u4EFB\u52A1\u3002`,
        turnOffSleep: "\u8BF7\u5728\u7535\u6E90\u8BBE\u7F6E\u4E2D\u5173\u95ED\u4ECA\u665A\u7684\u4F11\u7720\u3002",
        onBattery: "\u4F7F\u7528\u7535\u6C60\u65F6\uFF0CWindows \u4ECD\u53EF\u80FD\u4F11\u7720\u3002\u8BF7\u63A5\u901A\u7535\u6E90\uFF0C\u5E76\u4E14\u4E0D\u8981\u5408\u4E0A\u76D6\u5B50\u3002",
        maySuspend: "\u4E3A\u4E86\u4E0D\u59A8\u788D\u9501\u5C4F\uFF0C\u6211\u4EEC\u7684\u8BF7\u6C42\u53EF\u80FD\u62E6\u4E0D\u4F4F\u6B64\u684C\u9762\u5728\u7A7A\u95F2\u65F6\u6302\u8D77\u3002\u8BF7\u5728\u5176\u8BBE\u7F6E\u4E2D\u5173\u95ED\u81EA\u52A8\u6302\u8D77\u3002"
      }
    };
    describeUnusableNode = (found) => [
      `auto-continue is off: it needs Node 20.19, or 22.3 or later, and found ${found ? `Node ${found}` : "none"}. Install a current Node (or update Codex Desktop, which brings its own), then restart the agent.`,
      `auto-continue \u672A\u8FD0\u884C\uFF1A\u9700\u8981 Node 20.19\uFF0C\u6216 22.3 \u53CA\u4EE5\u4E0A\u7248\u672C\uFF0C\u4F46${found ? `\u627E\u5230\u7684\u662F Node ${found}` : "\u672A\u627E\u5230 Node"}\u3002\u8BF7\u5B89\u88C5\u65B0\u7248 Node\uFF08\u6216\u66F4\u65B0\u81EA\u5E26 Node \u7684 Codex Desktop\uFF09\uFF0C\u7136\u540E\u91CD\u542F\u4EE3\u7406\u3002`
    ].join("\n");
  }
});

// node_modules/smol-toml/dist/error.js
function getLineColFromPtr(string2,ptr){let lines=string2.slice(0,ptr).split(/\r?\n/);return[lines.length,lines.pop().length+
1]}function makeCodeBlock(string2,line,column){let lines=string2.split(/\r?\n/);let codeblock="";let numberLen=(Math.log10(
line+1)|0)+1;for(let i=line-1;i<=line+1;i++){let l=lines[i-1];if(!l)continue;codeblock+=i.toString().padEnd(numberLen," ");
codeblock+=":  ";codeblock+=l;codeblock+="\n";if(i===line){codeblock+=" ".repeat(numberLen+column+2);codeblock+="^\n"}}return codeblock}
var TomlError;var init_error=__esm({"node_modules/smol-toml/dist/error.js"(){TomlError=class _TomlError extends Error{line;column;codeblock;constructor(message2,options){
const[line,column]=getLineColFromPtr(options.toml,options.ptr);const codeblock=makeCodeBlock(options.toml,line,column);super(
`Invalid TOML document: ${message2}

${codeblock}`,options);this.line=line;this.column=column;this.codeblock=codeblock}static x(message2,ctx,ptr){throw new _TomlError(
message2,{toml:ctx.s,ptr:ptr??ctx.p})}}}});

// node_modules/smol-toml/dist/primitive.js
function parseString(ctx){let startPtr=ctx.p;let c=ctx.s.charCodeAt(ctx.p++);let first=c;let isLiteral=c===39;let isMultiline=c===
ctx.s.charCodeAt(ctx.p)&&c===ctx.s.charCodeAt(ctx.p+1);if(isMultiline){if((c=ctx.s.charCodeAt(ctx.p+=2))===10)ctx.p++;else if(c===
13&&ctx.s.charCodeAt(ctx.p+1)===10)ctx.p+=2}let parsed="";let sliceStart=ctx.p;let state=0;for(;ctx.p<ctx.s.length;ctx.p++){
c=ctx.s.charCodeAt(ctx.p);if(isMultiline&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10)){state=state&&3}else if(c<32&&
c!==9||c===127){TomlError.x("control characters are not allowed in strings",ctx)}else if((!state||state===3)&&c===first&&
(!isMultiline||ctx.s.charCodeAt(ctx.p+1)===first&&ctx.s.charCodeAt(ctx.p+2)===first)){if(isMultiline){if(ctx.s.charCodeAt(
ctx.p+3)===first)ctx.p++;if(ctx.s.charCodeAt(ctx.p+3)===first)ctx.p++}if(!state){let s=ctx.s.slice(sliceStart,ctx.p);parsed=
parsed?parsed+s:s}ctx.p+=isMultiline?3:1;return parsed}else if(!state){if(!isLiteral&&c===92){parsed+=ctx.s.slice(sliceStart,
sliceStart=ctx.p);state=1}}else if(state===1){if(c===120||c===117||c===85){let errPtr=ctx.p++-1;let value=0;let len=c===
120?2:c===117?4:8;for(let j=0;j<len;j++,ctx.p++){let hex=ctx.s.charCodeAt(ctx.p);let digit=hex>=48&&hex<=57?hex-48:hex>=
65&&hex<=70?hex-65+10:hex>=97&&hex<=102?hex-97+10:-1;if(digit<0)TomlError.x("invalid non-hex character in unicode escape",
ctx);value=value<<4|digit}if(value<0||value>1114111||value>=55296&&value<=57343){TomlError.x("invalid unicode escape",ctx,
errPtr)}parsed+=String.fromCodePoint(value);sliceStart=ctx.p--;state=0}else if(isMultiline&&(c===32||c===9)){state=2}else{
if(c===98)parsed+="\b";else if(c===116)parsed+="	";else if(c===110)parsed+="\n";else if(c===102)parsed+="\f";else if(c===
114)parsed+="\r";else if(c===101)parsed+="\x1B";else if(c===34)parsed+='"';else if(c===92)parsed+="\\";else TomlError.x(
"unrecognised escape sequence",ctx);sliceStart=ctx.p+1;state=0}}else if(c!==32&&c!==9){if(state===2)TomlError.x("invalid\
 escape: only line-ending whitespace may be escaped",ctx,sliceStart);state=!isLiteral&&c===92?1:0;sliceStart=ctx.p}}TomlError.
x("unfinished string",ctx,startPtr)}var init_primitive=__esm({"node_modules/smol-toml/dist/primitive.js"(){init_error()}});

// node_modules/smol-toml/dist/date.js
var DATE_TIME_RE,TomlDate;var init_date=__esm({"node_modules/smol-toml/dist/date.js"(){DATE_TIME_RE=/^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
TomlDate=class _TomlDate extends Date{#hasDate=false;#hasTime=false;#offset=null;constructor(date,fasttype,unsafeDelim){
let hasDate=true;let hasTime=true;let offset="Z";let c;if(typeof date==="string"){if(fasttype)prep:{if(fasttype<3){if(+date.
slice(11,13)>23){date="";break prep}if(fasttype===2){offset=null;date+="Z"}else if((c=date.charCodeAt(date.length-1))!==
90&&c!==122){offset=date.slice(date.length-6)}if(unsafeDelim)date=date.slice(0,10)+"T"+date.slice(11)}else if(fasttype===
4){date=+date.slice(0,2)>23?"":`0000-01-01T${date}Z`}hasDate=fasttype!==4;hasTime=fasttype!==3}else{let match=date.match(
DATE_TIME_RE);if(match){if(!match[1]){hasDate=false;date=`0000-01-01T${date}`}hasTime=!!match[2];hasTime&&date[10]===" "&&
(date=date.replace(" ","T"));if(match[2]&&+match[2]>23){date=""}else{offset=match[3]||null;if(!offset&&hasTime)date+="Z"}}else{
date=""}}}super(date);if(!isNaN(this.getTime())){this.#hasDate=hasDate;this.#hasTime=hasTime;this.#offset=offset}}isDateTime(){
return this.#hasDate&&this.#hasTime}isLocal(){return!this.#hasDate||!this.#hasTime||!this.#offset}isDate(){return this.#hasDate&&
!this.#hasTime}isTime(){return this.#hasTime&&!this.#hasDate}isValid(){return this.#hasDate||this.#hasTime}toISOString(){
let iso2=super.toISOString();if(this.isDate())return iso2.slice(0,10);if(this.isTime())return iso2.slice(11,23);if(this.#offset===
null)return iso2.slice(0,-1);if(this.#offset==="Z"||this.#offset==="z")return iso2;let offset=+this.#offset.slice(1,3)*60+
+this.#offset.slice(4,6);offset=this.#offset[0]==="-"?offset:-offset;let offsetDate=new Date(this.getTime()-offset*6e4);
return offsetDate.toISOString().slice(0,-1)+this.#offset}static wrapAsOffsetDateTime(jsDate,offset="Z"){let date=new _TomlDate(
jsDate);date.#offset=offset;return date}static wrapAsLocalDateTime(jsDate){let date=new _TomlDate(jsDate);date.#offset=null;
return date}static wrapAsLocalDate(jsDate){let date=new _TomlDate(jsDate);date.#hasTime=false;date.#offset=null;return date}static wrapAsLocalTime(jsDate){
let date=new _TomlDate(jsDate);date.#hasDate=false;date.#offset=null;return date}}}});

// node_modules/smol-toml/dist/extract.js
function isDigit2(char,base=10){return base===16?char>47&&char<58||char>64&&char<71||char>96&&char<103:char>47&&char<48+
base}function isEndOfValue(char,delim){return char===32||char===9||char===10||char===13||delim&&(char===delim||char===44)||
char===35}function extractValue(ctx,end2){let errPtr=ctx.p;let c=ctx.s.charCodeAt(ctx.p);if(c===91||c===123){ctx.d--||TomlError.
x("document contains excessively nested structures. aborting.",ctx);let value=c===91?parseArray(ctx):parseInlineTable(ctx);
ctx.d++;return value}if(c===34||c===39){return parseString(ctx)}if(c===116){if(ctx.s.charCodeAt(++ctx.p)!==114||ctx.s.charCodeAt(
++ctx.p)!==117||ctx.s.charCodeAt(++ctx.p)!==101)TomlError.x("invalid value",ctx,errPtr);return ctx.p++,true}if(c===102){
if(ctx.s.charCodeAt(++ctx.p)!==97||ctx.s.charCodeAt(++ctx.p)!==108||ctx.s.charCodeAt(++ctx.p)!==115||ctx.s.charCodeAt(++ctx.
p)!==101)TomlError.x("invalid value",ctx,errPtr);return ctx.p++,false}if(c===43||c===45){return parseNumber(ctx,ctx.p,ctx.
s.charCodeAt(++ctx.p),44-c,end2)}if(ctx.s.charCodeAt(ctx.p+4)===45&&ctx.s.charCodeAt(ctx.p+7)===45){return parseDate(ctx,
c,end2)}if(ctx.s.charCodeAt(ctx.p+2)===58){return parseTime(ctx,c,end2)}return parseNumber(ctx,ctx.p,c,0,end2)}function parseNumber(ctx,startPtr,startChr,sign,endChr){
let c=startChr;let state=0;let hasUnderscores=false;if(c===105){if(ctx.s.charCodeAt(++ctx.p)!==110||ctx.s.charCodeAt(++ctx.
p)!==102)TomlError.x("invalid value",ctx,startPtr);return ctx.p++,(sign||1)/0}if(c===110){if(ctx.s.charCodeAt(++ctx.p)!==
97||ctx.s.charCodeAt(++ctx.p)!==110)TomlError.x("invalid value",ctx,startPtr);return ctx.p++,NaN}if(c===48){if(++ctx.p>=
ctx.s.length||isEndOfValue(c=ctx.s.charCodeAt(ctx.p),endChr))return ctx.bi===true?0n:0;if(!sign){if(c===120)return parseIntegerBaseN(
ctx,startPtr,16,endChr);else if(c===98)return parseIntegerBaseN(ctx,startPtr,2,endChr);else if(c===111)return parseIntegerBaseN(
ctx,startPtr,8,endChr)}if(c===46)state=2;else if(c===101||c===69)state=4;else TomlError.x("illegal leading zero",ctx,startPtr)}else if(!isDigit2(
c))TomlError.x("invalid value",ctx,startPtr);while(++ctx.p<ctx.s.length&&(c=ctx.s.charCodeAt(ctx.p),!isEndOfValue(c,endChr))){
if(!state)state=1;if(c===95){if(!(state&1))TomlError.x("illegal underscore",ctx);state+=11;hasUnderscores=true}else if(state===
1&&c===46)state=2;else if((state===1||state===3)&&(c===101||c===69))state=4;else if(state===4&&(c===43||c===45)){state=6}else if(!isDigit2(
c))TomlError.x(`illegal character in numeric literal`,ctx);else if(state>9)state-=11;else if(!(state&1))state++}if(!state){
let val=(startChr-48)*(sign||1);return ctx.bi===true?BigInt(val):val}if(!(state&1))TomlError.x("unfinished numeric value",
ctx,startPtr);let str=ctx.s.slice(startPtr,ctx.p);if(hasUnderscores)str=str.replaceAll("_","");return state>1?parseFloat(
str):parseInteger(ctx,str,10,startPtr)}function parseIntegerBaseN(ctx,startPtr,base,endChr){let c,underscore=1;while(++ctx.
p<ctx.s.length&&(c=ctx.s.charCodeAt(ctx.p),!isEndOfValue(c,endChr))){if(c===95){if(underscore&1)TomlError.x("illegal und\
erscore",ctx);underscore=3}else if(!isDigit2(c,base))TomlError.x(`illegal character in numeric literal`,ctx);else if(underscore&
1)underscore--}if(underscore&1)TomlError.x("unfinished numeric value",ctx);let str=ctx.s.slice(startPtr+2,ctx.p);if(underscore)
str=str.replaceAll("_","");return parseInteger(ctx,str,base,startPtr)}function parseInteger(ctx,str,base,startPtr){if(ctx.
bi!==true)int:{let val=parseInt(str,base);if(!Number.isSafeInteger(val)){if(ctx.bi)break int;TomlError.x("integer value \
cannot be represented losslessly",ctx,startPtr)}return val}return base===10?BigInt(str):BigInt((base===2?"0b":base===8?"\
0o":"0x")+str)}function parseDate(ctx,c,endChr){let startPtr=ctx.p++,unsafeSeparator;if(!isDigit2(c)||!isDigit2(ctx.s.charCodeAt(
ctx.p++))||!isDigit2(ctx.s.charCodeAt(ctx.p++))||!isDigit2(ctx.s.charCodeAt(ctx.p++))){return parseNumber(ctx,ctx.p=startPtr,
c,0,endChr)}ctx.p+=5;if(!isDigit2(ctx.s.charCodeAt(ctx.p++)))TomlError.x("invalid date-time: date part is malformed",ctx,
startPtr);if(ctx.p>=ctx.s.length||((c=ctx.s.charCodeAt(ctx.p))!==32||(unsafeSeparator=true,!isDigit2(ctx.s.charCodeAt(ctx.
p+1))))&&c!==84&&c!==116){let t2=ctx.s.slice(startPtr,ctx.p);return readDate(ctx,t2,3,false,startPtr)}if(ctx.s.charCodeAt(
ctx.p+=3)!==58)TomlError.x("invalid date-time: time part is malformed",ctx,startPtr);if(ctx.s.charCodeAt(ctx.p+=3)===58)
ctx.p+=3;if(ctx.s.charCodeAt(ctx.p)===46)while(isDigit2(ctx.s.charCodeAt(++ctx.p)));if(c=ctx.s.charCodeAt(ctx.p)){if(c===
90||c===122){let t2=ctx.s.slice(startPtr,++ctx.p);return readDate(ctx,t2,1,unsafeSeparator,startPtr,"[+00:00]")}if(c===43||
c===45){let t2=ctx.s.slice(startPtr,ctx.p+=6);return readDate(ctx,t2,1,unsafeSeparator,startPtr,!ctx.ld&&"["+ctx.s.slice(
ctx.p-6,ctx.p)+"]")}}let t=ctx.s.slice(startPtr,ctx.p);return readDate(ctx,t,2,unsafeSeparator,startPtr)}function parseTime(ctx,c,endChr){
let start2=ctx.p;if(!isDigit2(c)||!isDigit2(ctx.s.charCodeAt(++ctx.p))){return parseNumber(ctx,--ctx.p,c,0,endChr)}if(ctx.
s.charCodeAt(ctx.p+=4)===58)ctx.p+=3;if(ctx.s.charCodeAt(ctx.p)===46)while(isDigit2(ctx.s.charCodeAt(++ctx.p)));let t=ctx.
s.slice(start2,ctx.p);return readDate(ctx,t,4,false,start2)}function readDate(ctx,str,type,unsafeDelim,errPtr,temporalSuffix){
if(ctx.ld){let date=new TomlDate(str,type,unsafeDelim);if(!date.isValid())TomlError.x("invalid date",ctx,errPtr);return date}
try{if(temporalSuffix)str+=temporalSuffix;switch(type){case 1:return Temporal.ZonedDateTime.from(str);case 2:return Temporal.
PlainDateTime.from(str);case 3:return Temporal.PlainDate.from(str);case 4:return Temporal.PlainTime.from(str)}}catch(e){
TomlError.x(e instanceof Error?e.message:""+e,ctx,errPtr)}}var init_extract=__esm({"node_modules/smol-toml/dist/extract.\
js"(){init_primitive();init_struct();init_error();init_date()}});

// node_modules/smol-toml/dist/util.js
function skipComment(ctx){for(;ctx.p<ctx.s.length;ctx.p++){let c=ctx.s.charCodeAt(ctx.p);if(c===10)break;if(c===13&&ctx.
s.charCodeAt(ctx.p+1)===10){ctx.p++;break}if(c<32&&c!==9||c===127){TomlError.x("control characters are not allowed in co\
mments",ctx)}}}function skipVoid(ctx,banNewLines,banComments){let c;while(ctx.p<ctx.s.length){while(ctx.p<ctx.s.length&&
((c=ctx.s.charCodeAt(ctx.p))===32||c===9||!banNewLines&&(c===10||c===13&&ctx.s.charCodeAt(ctx.p+1)===10)))ctx.p++;if(banComments||
c!==35)break;skipComment(ctx)}}var init_util=__esm({"node_modules/smol-toml/dist/util.js"(){init_error()}});

// node_modules/smol-toml/dist/struct.js
function parseKey(ctx,end2=61){let startPtr;let state=0;let parsed=[];let sliceStart;let c=ctx.s.charCodeAt(startPtr=ctx.
p);do{if(c===end2){if(!state)TomlError.x("unexpected end of key",ctx);if(state===1)parsed.push(ctx.s.slice(sliceStart,ctx.
p));return ctx.p++,parsed}else if(c===46){if(!state)TomlError.x("illegal empty bare key",ctx);if(state===1)parsed.push(ctx.
s.slice(sliceStart,ctx.p));state=0}else if(!state&&(c===34||c===39)){if(c===ctx.s.charCodeAt(ctx.p+1)&&c===ctx.s.charCodeAt(
ctx.p+2))TomlError.x("illegal quoted key: multiline strings are not allowed",ctx);parsed.push(parseString(ctx));state=2;
ctx.p--}else if(c===32||c===9){if(state===1){parsed.push(ctx.s.slice(sliceStart,ctx.p));state=2}}else if(state===2||c<48&&
c!==45||c>57&&c<65||c>90&&c<97&&c!==95||c>122){TomlError.x("illegal character in key",ctx)}else if(!state){state=1;sliceStart=
ctx.p}}while(c=ctx.s.charCodeAt(++ctx.p));TomlError.x("incomplete key-value: cannot find end of key",ctx,startPtr)}function parseInlineTable(ctx){
let startPtr=ctx.p++;let res=Object.create(null);let seen=new Set;let c;while(ctx.p<ctx.s.length){skipVoid(ctx);if((c=ctx.
s.charCodeAt(ctx.p))===125){ctx.p++;return res}let k;let t=res;let hasOwn=false;let errPtr=ctx.p;let key=parseKey(ctx);for(let i=0;i<
key.length;i++){if(i)t=hasOwn?t[k]:t[k]=Object.create(null);k=key[i];if((hasOwn=Object.hasOwn(t,k))&&(typeof t[k]!=="obj\
ect"||seen.has(t[k]))){TomlError.x("trying to redefine an already defined value",ctx,errPtr)}let unsafe=k==="__proto__";
if(ctx.uk&&(unsafe||k==="constructor")){t=ctx.uk!==1&&TomlError.x("document contains an unsafe property",ctx,errPtr);break}
if(!hasOwn&&unsafe){Object.defineProperty(t,k,{enumerable:true,configurable:true,writable:true})}}if(hasOwn){TomlError.x(
"trying to redefine an already defined value",ctx,errPtr)}skipVoid(ctx,true,true);let value=extractValue(ctx,125);if(t&&
typeof(t[k]=value)==="object")seen.add(value);skipVoid(ctx);if((c=ctx.s.charCodeAt(ctx.p++))===125){return res}if(c!==44)
TomlError.x("expected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished table",ctx,startPtr)}function parseArray(ctx){
let startPtr=ctx.p++;let res=[];let c;while(ctx.p<ctx.s.length){skipVoid(ctx);if((c=ctx.s.charCodeAt(ctx.p))===93){ctx.p++;
return res}res.push(extractValue(ctx,93));skipVoid(ctx);if((c=ctx.s.charCodeAt(ctx.p++))===93){return res}if(c!==44)TomlError.
x("expected comma or end of structure",ctx,ctx.p-1)}TomlError.x("unfinished array",ctx,startPtr)}var init_struct=__esm({
"node_modules/smol-toml/dist/struct.js"(){init_primitive();init_extract();init_util();init_error()}});

// node_modules/smol-toml/dist/parse.js
function peekTable(ctx,key,table,meta,type){let t=table;let m=meta;let k;let hasOwn=false;let state;for(let i=0;i<key.length;i++){
if(i){t=hasOwn?t[k]:t[k]=Object.create(null);m=(state=m[k]).c;if(type===0&&(state.t===1||state.t===2)){return null}if(state.
t===2){let l=t.length-1;t=t[l];m=m[l].c}}k=key[i];if((hasOwn=Object.hasOwn(t,k))&&m[k]?.t===0&&m[k]?.d){return null}if(!hasOwn){
let unsafe=k==="__proto__";if(ctx.uk&&(unsafe||k==="constructor"))return false;if(unsafe){Object.defineProperty(t,k,{enumerable:true,
configurable:true,writable:true});Object.defineProperty(m,k,{enumerable:true,configurable:true,writable:true})}m[k]={t:i<
key.length-1&&type===2?3:type,d:false,i:0,c:Object.create(null)}}}state=m[k];if(state.t!==type&&!(type===1&&state.t===3)){
return null}if(type===2){if(!state.d){state.d=true;t[k]=[]}t[k].push(t=Object.create(null));state.c[state.i++]=state={t:1,
d:false,i:0,c:Object.create(null)}}if(state.d){return null}state.d=true;if(type===1){t=hasOwn?t[k]:t[k]=Object.create(null)}else if(type===
0&&hasOwn){return null}return[k,t,state.c]}function validateTablePeek(ctx,peek,ptr){if(peek===null||ctx.uk===2)TomlError.
x(peek===null?"trying to redefine an already defined table or value":"document contains an unsafe property",ctx,ptr)}function parse3(toml,options={}){
let ctx={s:toml,p:0,d:options.maxDepth??1e3,bi:options.integersAsBigInt??false,ld:options.useLegacyDate??true,uk:options.
unsafeKeyBehaviour==="throw"?2:options.unsafeKeyBehaviour==="drop"?1:0};let res=Object.create(null);let meta=Object.create(
null);let tmp;let skipping=false;let tbl=res;let m=meta;if(toml.charCodeAt(0)===65279)ctx.p++;skipVoid(ctx);while(ctx.p<
toml.length){if(toml.charCodeAt(ctx.p)===91){let isTableArray=toml.charCodeAt(++ctx.p)===91;tmp=ctx.p+=+isTableArray;skipping=
false;let k=parseKey(ctx,93);if(isTableArray){if(toml.charCodeAt(ctx.p)!==93){TomlError.x("expected end of table array d\
eclaration",ctx)}ctx.p++}let p=peekTable(ctx,k,res,meta,isTableArray?2:1);if(!p){validateTablePeek(ctx,p,tmp);skipping=true}else{
m=p[2];tbl=p[1]}}else{tmp=ctx.p;let k=parseKey(ctx);let p=peekTable(ctx,k,tbl,m,0);if(!p&&!skipping)validateTablePeek(ctx,
p,tmp);skipVoid(ctx,true,true);let v=extractValue(ctx,void 0);if(p&&!skipping)p[1][p[0]]=v}skipVoid(ctx,true);if(ctx.p<toml.
length&&(tmp=toml.charCodeAt(ctx.p))!==10&&(tmp!==13||toml.charCodeAt(ctx.p+1)!==10)){TomlError.x("each key-value declar\
ation must be followed by an end-of-line",ctx)}skipVoid(ctx)}return res}var init_parse=__esm({"node_modules/smol-toml/di\
st/parse.js"(){init_struct();init_extract();init_util();init_error()}});

// node_modules/smol-toml/dist/stringify.js
var HAS_WELLFORMED;var init_stringify=__esm({"node_modules/smol-toml/dist/stringify.js"(){HAS_WELLFORMED=!!"".isWellFormed}});

// node_modules/smol-toml/dist/index.js
var init_dist2=__esm({"node_modules/smol-toml/dist/index.js"(){init_parse();init_stringify();init_date();init_error()}});

// src/hosts/codex/info.ts
import { join as join32, resolve as resolve6 } from "node:path";
var CODEX_PLUGIN, GUARD_PLUGIN2, codexHome, guardDir, CODEX, GUARDED_CODEX, sqliteVariable;
var init_info2 = __esm({
  "src/hosts/codex/info.ts"() {
    init_time();
    init_paths();
    CODEX_PLUGIN = "codex-429-auto-continue";
    GUARD_PLUGIN2 = "codex-quota-guard";
    codexHome = () => resolve6(process.env.CODEX_HOME || join32(homeDir(), ".codex"));
    guardDir = () => join32(codexHome(), "plugin-data", GUARD_PLUGIN2);
    CODEX = {
      id: "codex",
      name: "Codex",
      dataDir: () => join32(codexHome(), "plugin-data", CODEX_PLUGIN),
      keepTasksMs: 14 * DAY_MS
    };
    GUARDED_CODEX = { agent: CODEX, dataDir: guardDir, polled: true };
    sqliteVariable = () => process.env.CODEX_SQLITE_HOME?.trim() || void 0;
  }
});

// src/hosts/codex/config.ts
import { readFileSync as readFileSync9 } from "node:fs";
import { dirname as dirname11, join as join33, resolve as resolve7 } from "node:path";
function readConfig(path2) {
  try {
    return parse3(new TextDecoder().decode(unlessMissing(() => readFileSync9(path2), void 0)));
  } catch {
    return null;
  }
}
function configuredSqliteHome() {
  const managed = join33(process.platform === "win32" ? codexHome() : systemDir(), "managed_config.toml");
  const paths = [managed, codexConfigPath(), join33(systemDir(), "config.toml")];
  const stamp = paths.map((path2) => `${path2}:${fileStamp(path2)}`).join();
  if (configured?.stamp !== stamp) {
    const [dir] = paths.flatMap((path2) => {
      const written = readConfig(path2)?.sqlite_home;
      return typeof written === "string" ? [resolveFrom(dirname11(path2), written)] : [];
    });
    configured = { stamp, dir };
  }
  return configured.dir;
}
function projectConfigPaths(cwd) {
  const paths = [];
  for (let dir = cwd; dir !== dirname11(dir); dir = dirname11(dir)) paths.push(join33(dir, ".codex", "config.toml"));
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
var OPENAI_URL, codexConfigPath, systemDir, userConfigPaths, resolveFrom, configured, sqliteHome, userConfigs, configPaths, configThatMovesDatabases, isOverride;
var init_config = __esm({
  "src/hosts/codex/config.ts"() {
    init_dist2();
    init_fields();
    init_files();
    init_paths();
    init_info2();
    OPENAI_URL = /^https:\/\/(api\.openai\.com|chatgpt\.com)(\/|$)/;
    codexConfigPath = () => join33(codexHome(), "config.toml");
    systemDir = () => process.platform === "win32" ? join33(process.env.ProgramData ?? "", "OpenAI", "Codex") : "/etc/codex";
    userConfigPaths = () => [systemDir(), codexHome()].flatMap((dir) => [join33(dir, "config.toml"), join33(dir, "managed_config.toml")]);
    resolveFrom = (base, path2) => resolve7(base, path2.replace(/^~(?=$|[\\/])/, homeDir));
    sqliteHome = () => configuredSqliteHome() ?? resolveFrom(codexHome(), sqliteVariable() ?? "");
    userConfigs = () => userConfigPaths().map((path2) => readConfig(path2) ?? {});
    configPaths = (cwd) => [...userConfigPaths(), ...projectConfigPaths(cwd)];
    configThatMovesDatabases = (cwd) => projectConfigPaths(cwd).find((path2) => {
      if (dirname11(dirname11(path2)) === homeDir() || path2 === codexConfigPath()) return false;
      const written = readConfig(path2)?.sqlite_home;
      return typeof written === "string" && resolveFrom(dirname11(path2), written) !== sqliteHome();
    });
    isOverride = (url) => Boolean(url) && !OPENAI_URL.test(String(url));
  }
});

// src/guard/observer.ts
import { join as join34 } from "node:path";
function readGuardState(guard) {
  const stored = fieldsOf(readJson(statePath(guard)));
  const fields = stored.version === 1 ? stored : {};
  return {
    source: textOf2(fields.source),
    error: textOf2(fields.error),
    nextPollAtMs: Date.parse(textOf2(fields.nextPollAt) ?? "") || 0,
    codexBinary: textOf2(fields.codexBinary)
  };
}
async function readSources(sources, binary) {
  const errors = [];
  for (const [source, read2] of Object.entries(sources)) {
    try {
      const reading = await read2(binary);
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
var statePath, writeGuardState, textOf2, NO_PLAN_REST_MS, NO_WINDOWS, NO_PLAN, iso, ObserverMessageSchema, STEP_MS;
var init_observer = __esm({
  "src/guard/observer.ts"() {
    init_dist();
    init_fields();
    init_guard();
    init_quota();
    init_time();
    init_files();
    init_quota2();
    init_settings2();
    init_errors();
    statePath = (guard) => join34(guard.dataDir(), "state.json");
    writeGuardState = (guard, state) => writeJson(statePath(guard), state);
    textOf2 = (value) => typeof value === "string" ? value : null;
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
var en6, CHAT_WORDS, THEN_IN_ORDER, describeUnansweredMessages;
var init_chat = __esm({
  "src/messages/chat.ts"() {
    en6 = {
      help: [
        "auto-continue status: what happened, and what is waiting",
        "auto-continue report [task]: each task's time, files and last reply",
        "auto-continue overnight [on|off]: keep retrying for hours, and keep the computer awake",
        "auto-continue retry [task|all]: continue now, also after a give-up",
        "auto-continue cancel [task]: end the wait",
        "auto-continue pause, auto-continue resume: hold every task, or let them go on",
        "auto-continue bypass [--off]: lift the quota guard until the reset",
        "auto-continue push [add <url>|list|test|remove <number>]: send notices to your phone",
        "auto-continue config [get <key>|set <key> <value>]: show or change the settings",
        "auto-continue doctor: check the set-up"
      ],
      unknown: (word2) => `"${word2}" is not a command, and nothing was sent to the model.`,
      didYouMean: (verb) => `Did you mean "auto-continue ${verb}"?`,
      inTerminal: (verb) => `"auto-continue ${verb}" runs in a terminal, not in the chat. If the command is missing there, run "npm install -g ." in this project's folder.`,
      usage: (usage2) => `Nothing was done, and nothing was sent to the model. Usage: ${usage2}`,
      strayAddress: 'This message seems to hold a push address, which is a secret, so it was not sent to the model. To add the address, send "auto-continue push add <url>". To ask the model, leave the address out.',
      several: "Nothing was done, and nothing was sent to the model. Send one command in each message."
    };
    CHAT_WORDS = {
      en: en6,
      "zh-CN": {
        help: [
          "auto-continue status\uFF08\u72B6\u6001\uFF09\uFF1A\u53D1\u751F\u4E86\u4EC0\u4E48\uFF0C\u54EA\u4E9B\u4EFB\u52A1\u5728\u7B49\u5F85",
          "auto-continue report [\u4EFB\u52A1]\uFF08\u62A5\u544A\uFF09\uFF1A\u6BCF\u4E2A\u4EFB\u52A1\u7684\u7528\u65F6\u3001\u6539\u52A8\u7684\u6587\u4EF6\u548C\u6700\u540E\u7684\u56DE\u590D",
          "auto-continue overnight [on|off]\uFF08\u901A\u5BB5\uFF09\uFF1A\u6301\u7EED\u91CD\u8BD5\u6570\u5C0F\u65F6\uFF0C\u5E76\u4FDD\u6301\u7535\u8111\u5524\u9192",
          "auto-continue retry [\u4EFB\u52A1|all]\uFF08\u91CD\u8BD5\uFF09\uFF1A\u7ACB\u5373\u7EE7\u7EED\uFF0C\u5DF2\u653E\u5F03\u7684\u4EFB\u52A1\u4E5F\u53EF\u4EE5",
          "auto-continue cancel [\u4EFB\u52A1]\uFF08\u53D6\u6D88\uFF09\uFF1A\u7ED3\u675F\u7B49\u5F85",
          "auto-continue pause\uFF08\u6682\u505C\uFF09\u3001auto-continue resume\uFF08\u6062\u590D\uFF09\uFF1A\u6682\u505C\u6216\u6062\u590D\u6240\u6709\u4EFB\u52A1",
          "auto-continue bypass [--off]\uFF08\u8DF3\u8FC7\uFF09\uFF1A\u5728\u91CD\u7F6E\u524D\u8DF3\u8FC7\u989D\u5EA6\u5B88\u536B",
          "auto-continue push [add <\u5730\u5740>|list|test|remove <\u7F16\u53F7>]\uFF08\u63A8\u9001\uFF09\uFF1A\u5C06\u901A\u77E5\u63A8\u9001\u5230\u624B\u673A",
          "auto-continue config [get <\u952E>|set <\u952E> <\u503C>]\uFF08\u8BBE\u7F6E\uFF09\uFF1A\u67E5\u770B\u6216\u4FEE\u6539\u8BBE\u7F6E",
          "auto-continue doctor\uFF08\u8BCA\u65AD\uFF09\uFF1A\u68C0\u67E5\u5B89\u88C5"
        ],
        unknown: (word2) => `\u201C${word2}\u201D\u4E0D\u662F\u547D\u4EE4\uFF0C\u4E5F\u6CA1\u6709\u53D1\u9001\u7ED9\u6A21\u578B\u3002`,
        didYouMean: (verb) => `\u4F60\u662F\u60F3\u53D1\u9001 auto-continue ${verb} \u5417\uFF1F`,
        inTerminal: (verb) => `auto-continue ${verb} \u9700\u5728\u7EC8\u7AEF\u4E2D\u8FD0\u884C\uFF0C\u4E0D\u80FD\u5728\u5BF9\u8BDD\u4E2D\u4F7F\u7528\u3002\u5982\u679C\u7EC8\u7AEF\u4E2D\u6CA1\u6709\u8BE5\u547D\u4EE4\uFF0C\u8BF7\u5728\u672C\u9879\u76EE\u7684\u76EE\u5F55\u4E2D\u8FD0\u884C npm install -g . \u5B89\u88C5\u3002`,
        usage: (usage2) => `\u672A\u505A\u4EFB\u4F55\u64CD\u4F5C\uFF0C\u4E5F\u6CA1\u6709\u53D1\u9001\u7ED9\u6A21\u578B\u3002\u7528\u6CD5\uFF1A${usage2}`,
        strayAddress: "\u8FD9\u6761\u6D88\u606F\u4F3C\u4E4E\u542B\u6709\u63A8\u9001\u5730\u5740\u3002\u5730\u5740\u5C5E\u4E8E\u673A\u5BC6\uFF0C\u56E0\u6B64\u6CA1\u6709\u53D1\u9001\u7ED9\u6A21\u578B\u3002\u5982\u9700\u6DFB\u52A0\uFF0C\u8BF7\u53D1\u9001 auto-continue push add <\u5730\u5740>\uFF1B\u5982\u9700\u8BE2\u95EE\u6A21\u578B\uFF0C\u8BF7\u53BB\u6389\u5730\u5740\u3002",
        several: "\u672A\u505A\u4EFB\u4F55\u64CD\u4F5C\uFF0C\u4E5F\u6CA1\u6709\u53D1\u9001\u7ED9\u6A21\u578B\u3002\u6BCF\u6761\u6D88\u606F\u8BF7\u53EA\u53D1\u9001\u4E00\u4E2A\u547D\u4EE4\u3002"
      }
    };
    THEN_IN_ORDER = {
      en: "A provider error cut the work off before it was done, and the messages that the user had queued behind it have had no answer. Finish the interrupted work first, then act on each of those messages, in order.",
      "zh-CN": "\u5DE5\u4F5C\u56E0\u63D0\u4F9B\u65B9\u9519\u8BEF\u800C\u4E2D\u65AD\uFF0C\u5C1A\u672A\u5B8C\u6210\uFF0C\u7528\u6237\u6392\u5728\u5176\u540E\u7684\u6D88\u606F\u4E5F\u90FD\u6CA1\u6709\u5F97\u5230\u7B54\u590D\u3002\u8BF7\u5148\u5B8C\u6210\u88AB\u4E2D\u65AD\u7684\u5DE5\u4F5C\uFF0C\u518D\u6309\u987A\u5E8F\u9010\u6761\u5904\u7406\u8FD9\u4E9B\u6D88\u606F\u3002"
    };
    describeUnansweredMessages = (language) => THEN_IN_ORDER[language];
  }
});

// src/hosts/codex/process.ts
import { existsSync as existsSync13 } from "node:fs";
import { basename as basename6, isAbsolute as isAbsolute3, join as join35 } from "node:path";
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
    binary: found.map(({ program }) => program).find(isAbsolute3) ?? null,
    terminal: !pipePath && found.length > 0 && !found.some(servesAnApp),
    pipePath
  };
}
function desktopBinaries() {
  if (process.platform === "darwin") return macBinaries(homeDir());
  if (process.platform !== "win32" || !process.env.LOCALAPPDATA) return [];
  const bin = join35(process.env.LOCALAPPDATA, "OpenAI", "Codex", "bin");
  const writtenMs = (path2) => statOf(path2)?.mtimeMs ?? 0;
  return ["", ...listDir(bin).filter((name) => !name.includes("."))].map((hash) => join35(bin, hash, PROGRAM)).sort((a, b) => writtenMs(b) - writtenMs(a));
}
function codexCommands(running) {
  const dirs = pathDirs();
  const binaries = [
    ...running ? [running] : [],
    // Codex puts this folder of its own package on its hooks' PATH.
    ...dirs.filter((dir) => basename6(dir) === "codex-path").map((dir) => join35(dir, "..", "bin", PROGRAM)),
    ...desktopBinaries(),
    ...dirs.map((dir) => join35(dir, PROGRAM))
  ];
  const scripts = dirs.map((dir) => join35(dir, "node_modules", "@openai", "codex", "bin", "codex.js"));
  return [
    ...[...new Set(binaries)].filter(existsSync13).map((binary) => [binary]),
    ...scripts.filter(existsSync13).map((script) => [process.execPath, script])
  ];
}
var CODEX_PROGRAM, OUR_JOB, MAX_ANCESTORS, CodexProcessSchema, unknownHost, isCodex, servesAnApp, anyCodex, hasEnded, locksDir, loadedTaskIds, lockStampOf, PROGRAM, macBinaries;
var init_process = __esm({
  "src/hosts/codex/process.ts"() {
    init_dist();
    init_files();
    init_paths();
    init_app();
    init_environment();
    init_info2();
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
    locksDir = () => join35(codexHome(), "thread-writer-locks");
    loadedTaskIds = () => listDir(locksDir()).filter((name) => name.endsWith(".lock")).map((name) => basename6(name, ".lock")).filter(isSafeId);
    lockStampOf = (id) => fileStamp(join35(locksDir(), `${id}.lock`));
    PROGRAM = process.platform === "win32" ? "codex.exe" : "codex";
    macBinaries = (home) => ["codex-cli/bin/codex", "codex"].flatMap(
      (binary) => ["", home].flatMap(
        (root) => ["ChatGPT", "Codex"].map((app) => `${root}/Applications/${app}.app/Contents/Resources/${binary}`)
      )
    );
  }
});

// node_modules/through2/through2.js
var require_through2=__commonJS({"node_modules/through2/through2.js"(exports,module){var{Transform}=__require("node:stre\
am");function inherits(fn,sup){fn.super_=sup;fn.prototype=Object.create(sup.prototype,{constructor:{value:fn,enumerable:false,
writable:true,configurable:true}})}function through2(construct){return(options,transform2,flush)=>{if(typeof options==="\
function"){flush=transform2;transform2=options;options={}}if(typeof transform2!=="function"){transform2=(chunk,enc,cb)=>cb(
null,chunk)}if(typeof flush!=="function"){flush=null}return construct(options,transform2,flush)}}var make=through2((options,transform2,flush)=>{
const t2=new Transform(options);t2._transform=transform2;if(flush){t2._flush=flush}return t2});var ctor=through2((options,transform2,flush)=>{
function Through2(override){if(!(this instanceof Through2)){return new Through2(override)}this.options=Object.assign({},
options,override);Transform.call(this,this.options);this._transform=transform2;if(flush){this._flush=flush}}inherits(Through2,
Transform);return Through2});var obj=through2(function(options,transform2,flush){const t2=new Transform(Object.assign({objectMode:true,
highWaterMark:16},options));t2._transform=transform2;if(flush){t2._flush=flush}return t2});module.exports=make;module.exports.
ctor=ctor;module.exports.obj=obj}});

// node_modules/split2/index.js
var require_split2=__commonJS({"node_modules/split2/index.js"(exports,module){"use strict";var{Transform}=__require("nod\
e:stream");var{StringDecoder}=__require("string_decoder");var kLast=Symbol("last");var kDecoder=Symbol("decoder");function transform2(chunk,enc,cb){
var list3;if(this.overflow){var buf=this[kDecoder].write(chunk);list3=buf.split(this.matcher);if(list3.length===1)return cb();
list3.shift();this.overflow=false}else{this[kLast]+=this[kDecoder].write(chunk);list3=this[kLast].split(this.matcher)}this[kLast]=
list3.pop();for(var i=0;i<list3.length;i++){try{push(this,this.mapper(list3[i]))}catch(error){return cb(error)}}this.overflow=
this[kLast].length>this.maxLength;if(this.overflow&&!this.skipOverflow)return cb(new Error("maximum buffer reached"));cb()}
function flush(cb){this[kLast]+=this[kDecoder].end();if(this[kLast]){try{push(this,this.mapper(this[kLast]))}catch(error){
return cb(error)}}cb()}function push(self,val){if(val!==void 0){self.push(val)}}function noop(incoming){return incoming}
function split(matcher,mapper,options){matcher=matcher||/\r?\n/;mapper=mapper||noop;options=options||{};switch(arguments.
length){case 1:if(typeof matcher==="function"){mapper=matcher;matcher=/\r?\n/}else if(typeof matcher==="object"&&!(matcher instanceof
RegExp)){options=matcher;matcher=/\r?\n/}break;case 2:if(typeof matcher==="function"){options=mapper;mapper=matcher;matcher=
/\r?\n/}else if(typeof mapper==="object"){options=mapper;mapper=noop}}options=Object.assign({},options);options.transform=
transform2;options.flush=flush;options.readableObjectMode=true;const stream=new Transform(options);stream[kLast]="";stream[kDecoder]=
new StringDecoder("utf8");stream.matcher=matcher;stream.mapper=mapper;stream.maxLength=options.maxLength;stream.skipOverflow=
options.skipOverflow;stream.overflow=false;return stream}module.exports=split}});

// node_modules/json-stringify-safe/stringify.js
var require_stringify=__commonJS({"node_modules/json-stringify-safe/stringify.js"(exports,module){exports=module.exports=
stringify2;exports.getSerialize=serializer;function stringify2(obj,replacer,spaces,cycleReplacer){return JSON.stringify(
obj,serializer(replacer,cycleReplacer),spaces)}function serializer(replacer,cycleReplacer){var stack=[],keys=[];if(cycleReplacer==
null)cycleReplacer=function(key,value){if(stack[0]===value)return"[Circular ~]";return"[Circular ~."+keys.slice(0,stack.
indexOf(value)).join(".")+"]"};return function(key,value){if(stack.length>0){var thisPos=stack.indexOf(this);~thisPos?stack.
splice(thisPos+1):stack.push(this);~thisPos?keys.splice(thisPos,Infinity,key):keys.push(key);if(~stack.indexOf(value))value=
cycleReplacer.call(this,key,value)}else stack.push(value);return replacer==null?value:replacer.call(this,key,value)}}}});

// node_modules/ndjson/index.js
var require_ndjson=__commonJS({"node_modules/ndjson/index.js"(exports,module){var through=require_through2();var split=require_split2();
var{EOL}=__require("os");var stringify2=require_stringify();module.exports.stringify=opts=>through.obj(opts,(obj,_,cb)=>{
cb(null,stringify2(obj)+EOL)});module.exports.parse=opts=>{opts=opts||{};opts.strict=opts.strict!==false;function parseRow(row){
try{if(row)return JSON.parse(row)}catch(e){if(opts.strict){this.emit("error",new Error("Could not parse row "+row.slice(
0,50)+"..."))}}}return split(parseRow,opts)}}});

// src/hosts/codex/rpc.ts
function readMessages(from, onMessage2, onError) {
  const options = { strict: false, maxLength: MAX_MESSAGE_BYTES };
  from.pipe((0, import_ndjson.parse)(options)).on("data", onMessage2).on("error", onError);
}
var import_ndjson, DEFAULT_TIMEOUT_MS, ReplySchema4, RpcError, Rpc, MAX_MESSAGE_BYTES;
var init_rpc = __esm({
  "src/hosts/codex/rpc.ts"() {
    import_ndjson = __toESM(require_ndjson());
    init_dist();
    init_time();
    DEFAULT_TIMEOUT_MS = 10 * SECOND_MS;
    ReplySchema4 = object({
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
        const reply = await new Promise((resolve9) => {
          this.#pending.set(id, resolve9);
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
        const reply = safeParse(ReplySchema4, message2);
        if (reply.success) this.#pending.get(reply.output.id)?.(reply.output);
        else this.onOther?.(message2);
      }
      /** Like `receive`, for a message that is still text. */
      receiveText(text5) {
        try {
          this.receive(JSON.parse(text5));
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
import { join as join36 } from "node:path";
function* newestFirst(dir, depth) {
  for (const name of listDir(dir).sort().reverse()) {
    if (depth === 0) yield [dir, name];
    else yield* newestFirst(join36(dir, name), depth - 1);
  }
}
function findTranscripts(ids) {
  const found = /* @__PURE__ */ new Map();
  if (ids.length === 0) return found;
  for (const [dir, name] of newestFirst(join36(codexHome(), "sessions"), 3)) {
    const id = ROLLOUT.exec(name)?.[1];
    if (id && ids.includes(id) && !found.has(id)) found.set(id, join36(dir, name));
    if (found.size === ids.length) break;
  }
  return found;
}
function parseFields(bytes) {
  try {
    return fieldsOf(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return {};
  }
}
function readSessionMeta(path2) {
  const { bytes } = readWindow(path2, WINDOW_BYTES2, WINDOW_BYTES2);
  const payload = fieldsOf(parseFields(bytes.subarray(0, bytes.indexOf(NEWLINE2))).payload);
  const text5 = (value) => typeof value === "string" ? value : "";
  return {
    interactive: payload.source !== "exec" && !("subagent" in fieldsOf(payload.source)),
    originator: text5(payload.originator),
    provider: text5(payload.model_provider),
    cwd: text5(payload.cwd),
    version: text5(payload.cli_version)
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
var ROLLOUT, WINDOW_BYTES2, NEWLINE2, TERMINAL_TRIGGER, isTabQueued, MAX_EPOCH_SECONDS;
var init_peek = __esm({
  "src/hosts/codex/transcript/peek.ts"() {
    init_fields();
    init_time();
    init_files();
    init_lines();
    init_info2();
    ROLLOUT = /^rollout-\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d-([^_]+)(?:_.+)?\.jsonl$/;
    WINDOW_BYTES2 = 256 * 1024;
    NEWLINE2 = 10;
    TERMINAL_TRIGGER = "user";
    isTabQueued = (trigger, startedAtMs2, lastEndAtMs) => trigger === TERMINAL_TRIGGER && Math.abs(startedAtMs2 - lastEndAtMs) < SECOND_MS;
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
    init_info2();
    init_peek();
    SubmissionSchema = object({
      id: string(),
      clientUserMessageId: string(),
      input: optional(array(looseObject({ text: optional(string()) })), [])
    });
    PageSchema = object({ data: array(SubmissionSchema), nextCursor: nullish(string(), null) });
    AddedSchema = object({ queuedSubmission: object({ id: string() }) });
    MAX_PAGES = 50;
    textInput = (text5) => [{ type: "text", text: text5, text_elements: [] }];
    promptOf = ({ input }) => input.map(({ text: text5 }) => text5 ?? "").join("");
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
  "generated:https"(exports, module) {
    module.exports = new Proxy({}, { get: (_, name) => __require("node:https")[name] });
  }
});

// generated:tls
var require_tls = __commonJS({
  "generated:tls"(exports, module) {
    module.exports = new Proxy({}, { get: (_, name) => __require("node:tls")[name] });
  }
});

// generated:zlib
var require_zlib = __commonJS({
  "generated:zlib"(exports, module) {
    module.exports = new Proxy({}, { get: (_, name) => __require("node:zlib")[name] });
  }
});

// node_modules/ws/lib/constants.js
var require_constants=__commonJS({"node_modules/ws/lib/constants.js"(exports,module){"use strict";var BINARY_TYPES=["nod\
ebuffer","arraybuffer","fragments"];var hasBlob=typeof Blob!=="undefined";if(hasBlob)BINARY_TYPES.push("blob");module.exports=
{BINARY_TYPES,CLOSE_TIMEOUT:3e4,EMPTY_BUFFER:Buffer.alloc(0),GUID:"258EAFA5-E914-47DA-95CA-C5AB0DC85B11",hasBlob,kForOnEventAttribute:Symbol(
"kIsForOnEventAttribute"),kListener:Symbol("kListener"),kStatusCode:Symbol("status-code"),kWebSocket:Symbol("websocket"),
NOOP:()=>{}}}});

// node_modules/ws/lib/buffer-util.js
var require_buffer_util=__commonJS({"node_modules/ws/lib/buffer-util.js"(exports,module){"use strict";var{websocketMask,
websocketUnmask}=__require("http");var{types:{isAnyArrayBuffer:isAnyArrayBuffer2}}=__require("util");var{EMPTY_BUFFER}=require_constants();
var FastBuffer=Buffer[Symbol.species];function concat(list3,totalLength){if(list3.length===0)return EMPTY_BUFFER;if(list3.
length===1)return list3[0];const target=Buffer.allocUnsafe(totalLength);let offset=0;for(let i=0;i<list3.length;i++){const buf=list3[i];
target.set(buf,offset);offset+=buf.length}if(offset<totalLength){return new FastBuffer(target.buffer,target.byteOffset,offset)}
return target}function concatSlow(list3,totalLength){if(list3.length===0)return EMPTY_BUFFER;if(list3.length===1){const buf=list3[0];
if(buf.length===buf.buffer.byteLength)return buf;const target2=Buffer.allocUnsafeSlow(buf.length);target2.set(buf);return target2}
const target=Buffer.allocUnsafeSlow(totalLength);let offset=0;for(let i=0;i<list3.length;i++){const buf=list3[i];target.
set(buf,offset);offset+=buf.length}if(offset<totalLength){return new FastBuffer(target.buffer,target.byteOffset,offset)}
return target}function _mask(source,mask,output,offset,length){for(let i=0;i<length;i++){output[offset+i]=source[i]^mask[i&
3]}}function _unmask(buffer,mask){for(let i=0;i<buffer.length;i++){buffer[i]^=mask[i&3]}}function toArrayBuffer(buf){if(buf.
length===buf.buffer.byteLength){return buf.buffer}return buf.buffer.slice(buf.byteOffset,buf.byteOffset+buf.length)}function toBuffer(data){
toBuffer.readOnly=true;if(Buffer.isBuffer(data))return data;let buf;if(isAnyArrayBuffer2(data)){buf=new FastBuffer(data)}else if(ArrayBuffer.
isView(data)){buf=new FastBuffer(data.buffer,data.byteOffset,data.byteLength)}else{buf=Buffer.from(data);toBuffer.readOnly=
false}return buf}module.exports={concat,concatSlow,mask:_mask,toArrayBuffer,toBuffer,unmask:_unmask};if(websocketMask){module.
exports.mask=function(source,mask,output,offset,length){if(length<24)_mask(source,mask,output,offset,length);else websocketMask(
source,mask,output,offset,length)};module.exports.unmask=function(buffer,mask){if(buffer.length<24)_unmask(buffer,mask);else
websocketUnmask(buffer,mask)}}else if(!process.env.WS_NO_BUFFER_UTIL){try{const bufferUtil=__require("bufferutil");module.
exports.mask=function(source,mask,output,offset,length){if(length<48)_mask(source,mask,output,offset,length);else bufferUtil.
mask(source,mask,output,offset,length)};module.exports.unmask=function(buffer,mask){if(buffer.length<32)_unmask(buffer,mask);else
bufferUtil.unmask(buffer,mask)}}catch(e){}}}});

// node_modules/ws/lib/limiter.js
var require_limiter=__commonJS({"node_modules/ws/lib/limiter.js"(exports,module){"use strict";var kDone=Symbol("kDone");
var kRun=Symbol("kRun");var Limiter=class{constructor(concurrency){this[kDone]=()=>{this.pending--;this[kRun]()};this.concurrency=
concurrency||Infinity;this.jobs=[];this.pending=0}add(job){this.jobs.push(job);this[kRun]()}[kRun](){if(this.pending===this.
concurrency)return;if(this.jobs.length){const job=this.jobs.shift();this.pending++;job(this[kDone])}}};module.exports=Limiter}});

// node_modules/ws/lib/permessage-deflate.js
var require_permessage_deflate=__commonJS({"node_modules/ws/lib/permessage-deflate.js"(exports,module){"use strict";var zlib=require_zlib();
var bufferUtil=require_buffer_util();var Limiter=require_limiter();var{kStatusCode,NOOP}=require_constants();var FastBuffer=Buffer[Symbol.
species];var TRAILER=Buffer.from([0,0,255,255]);var kPerMessageDeflate=Symbol("permessage-deflate");var kTotalLength=Symbol(
"total-length");var kCallback=Symbol("callback");var kBuffers=Symbol("buffers");var windowBitsRegex=/^(?:[89]|1[0-5])$/;
var zlibLimiter;var PerMessageDeflate=class{constructor(options){this._options=options||{};this._threshold=this._options.
threshold!==void 0?this._options.threshold:1024;this._maxPayload=this._options.maxPayload|0;this._isServer=!!this._options.
isServer;this._deflate=null;this._inflate=null;this.params=null;if(!zlibLimiter){const concurrency=this._options.concurrencyLimit!==
void 0?this._options.concurrencyLimit:10;zlibLimiter=new Limiter(concurrency)}}static get extensionName(){return"permess\
age-deflate"}offer(){const params={};if(this._options.serverNoContextTakeover){params.server_no_context_takeover=true}if(this.
_options.clientNoContextTakeover){params.client_no_context_takeover=true}if(this._options.serverMaxWindowBits){params.server_max_window_bits=
this._options.serverMaxWindowBits}if(this._options.clientMaxWindowBits){params.client_max_window_bits=this._options.clientMaxWindowBits}else if(this.
_options.clientMaxWindowBits==null){params.client_max_window_bits=true}return params}accept(configurations){configurations=
this.normalizeParams(configurations);this.params=this._isServer?this.acceptAsServer(configurations):this.acceptAsClient(
configurations);return this.params}cleanup(){if(this._inflate){this._inflate.close();this._inflate=null}if(this._deflate){
const callback=this._deflate[kCallback];this._deflate.close();this._deflate=null;if(callback){callback(new Error("The de\
flate stream was closed while data was being processed"))}}}acceptAsServer(offers){const opts=this._options;const accepted=offers.
find(params=>{if(opts.serverNoContextTakeover===false&&params.server_no_context_takeover||params.server_max_window_bits&&
(opts.serverMaxWindowBits===false||typeof opts.serverMaxWindowBits==="number"&&opts.serverMaxWindowBits>params.server_max_window_bits)||
typeof opts.clientMaxWindowBits==="number"&&(typeof params.client_max_window_bits==="number"?opts.clientMaxWindowBits>params.
client_max_window_bits:!params.client_max_window_bits)){return false}return true});if(!accepted){throw new Error("None o\
f the extension offers can be accepted")}if(opts.serverNoContextTakeover){accepted.server_no_context_takeover=true}if(opts.
clientNoContextTakeover){accepted.client_no_context_takeover=true}if(typeof opts.serverMaxWindowBits==="number"){accepted.
server_max_window_bits=opts.serverMaxWindowBits}if(typeof opts.clientMaxWindowBits==="number"){accepted.client_max_window_bits=
opts.clientMaxWindowBits}else if(accepted.client_max_window_bits===true||opts.clientMaxWindowBits===false){delete accepted.
client_max_window_bits}return accepted}acceptAsClient(response){if(response.length>1){throw new Error("Multiple extensio\
n negotiation responses")}const params=response[0];if(!params.client_no_context_takeover){if(this._options.clientNoContextTakeover){
params.client_no_context_takeover=true}}else if(this._options.clientNoContextTakeover===false){throw new Error('Unexpect\
ed parameter "client_no_context_takeover"')}if(this._options.serverNoContextTakeover&&!params.server_no_context_takeover){
throw new Error('Missing parameter "server_no_context_takeover"')}if(!params.client_max_window_bits){if(typeof this._options.
clientMaxWindowBits==="number"){params.client_max_window_bits=this._options.clientMaxWindowBits}}else if(this._options.clientMaxWindowBits===
false||typeof this._options.clientMaxWindowBits==="number"&&params.client_max_window_bits>this._options.clientMaxWindowBits){
throw new Error('Unexpected or invalid parameter "client_max_window_bits"')}if(typeof this._options.serverMaxWindowBits===
"number"&&(!params.server_max_window_bits||params.server_max_window_bits>this._options.serverMaxWindowBits)){throw new Error(
'Missing or invalid parameter "server_max_window_bits"')}return params}normalizeParams(configurations){configurations.forEach(
params=>{Object.keys(params).forEach(key=>{let value=params[key];if(value.length>1){throw new Error(`Parameter "${key}" \
must have only a single value`)}value=value[0];if(key==="client_max_window_bits"){if(value!==true){if(!windowBitsRegex.test(
value)){throw new TypeError(`Invalid value for parameter "${key}": ${value}`)}value=+value}else if(!this._isServer){throw new TypeError(
`Invalid value for parameter "${key}": ${value}`)}}else if(key==="server_max_window_bits"){if(!windowBitsRegex.test(value)){
throw new TypeError(`Invalid value for parameter "${key}": ${value}`)}value=+value}else if(key==="client_no_context_take\
over"||key==="server_no_context_takeover"){if(value!==true){throw new TypeError(`Invalid value for parameter "${key}": ${value}`)}}else{
throw new Error(`Unknown parameter "${key}"`)}params[key]=value})});return configurations}decompress(data,fin,callback){
zlibLimiter.add(done=>{this._decompress(data,fin,(err,result)=>{done();callback(err,result)})})}compress(data,fin,callback){
zlibLimiter.add(done=>{this._compress(data,fin,(err,result)=>{done();callback(err,result)})})}_decompress(data,fin,callback){
const endpoint=this._isServer?"client":"server";if(!this._inflate){const key=`${endpoint}_max_window_bits`;const windowBits=typeof this.
params[key]!=="number"?zlib.Z_DEFAULT_WINDOWBITS:this.params[key];this._inflate=zlib.createInflateRaw({...this._options.
zlibInflateOptions,windowBits});this._inflate[kPerMessageDeflate]=this;this._inflate[kTotalLength]=0;this._inflate[kBuffers]=
[];this._inflate.on("error",inflateOnError);this._inflate.on("data",inflateOnData)}this._inflate[kCallback]=callback;this.
_inflate.write(data);if(fin)this._inflate.write(TRAILER);this._inflate.flush(()=>{if(!this._inflate){return}const concat=fin?
bufferUtil.concat:bufferUtil.concatSlow;const data2=concat(this._inflate[kBuffers],this._inflate[kTotalLength]);if(this.
_inflate._readableState.endEmitted){this._inflate.close();this._inflate=null}else{this._inflate[kTotalLength]=0;this._inflate[kBuffers]=
[];if(fin&&this.params[`${endpoint}_no_context_takeover`]){this._inflate.reset()}}callback(null,data2)})}_compress(data,fin,callback){
const endpoint=this._isServer?"server":"client";if(!this._deflate){const key=`${endpoint}_max_window_bits`;const windowBits=typeof this.
params[key]!=="number"?zlib.Z_DEFAULT_WINDOWBITS:this.params[key];this._deflate=zlib.createDeflateRaw({...this._options.
zlibDeflateOptions,windowBits});this._deflate[kTotalLength]=0;this._deflate[kBuffers]=[];this._deflate.on("data",deflateOnData)}
this._deflate[kCallback]=callback;this._deflate.write(data);this._deflate.flush(zlib.Z_SYNC_FLUSH,()=>{if(!this._deflate){
return}let data2=bufferUtil.concat(this._deflate[kBuffers],this._deflate[kTotalLength]);if(fin){data2=new FastBuffer(data2.
buffer,data2.byteOffset,data2.length-4)}this._deflate[kCallback]=null;this._deflate[kTotalLength]=0;this._deflate[kBuffers]=
[];if(fin&&this.params[`${endpoint}_no_context_takeover`]){this._deflate.reset()}callback(null,data2)})}};module.exports=
PerMessageDeflate;function deflateOnData(chunk){this[kBuffers].push(chunk);this[kTotalLength]+=chunk.length}function inflateOnData(chunk){
this[kTotalLength]+=chunk.length;if(this[kPerMessageDeflate]._maxPayload<1||this[kTotalLength]<=this[kPerMessageDeflate].
_maxPayload){this[kBuffers].push(chunk);return}this.removeListener("data",inflateOnData);this.removeListener("error",inflateOnError);
this.on("error",NOOP);this.close();this[kPerMessageDeflate]._inflate=null;const err=new RangeError("Max payload size exc\
eeded");err.code="WS_ERR_UNSUPPORTED_MESSAGE_LENGTH";err[kStatusCode]=1009;this[kCallback](err)}function inflateOnError(err){
this[kPerMessageDeflate]._inflate=null;err[kStatusCode]=1007;this[kCallback](err)}}});

// node_modules/ws/lib/validation.js
var require_validation=__commonJS({"node_modules/ws/lib/validation.js"(exports,module){"use strict";var{isUtf8:isUtf82}=__require(
"buffer");var{hasBlob}=require_constants();var tokenChars=[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,1,0,1,1,1,1,1,0,0,1,1,0,1,1,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
0,0,0,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,1,0,1,0];function isValidStatusCode(code){return code>=
1e3&&code<=1014&&code!==1004&&code!==1005&&code!==1006||code>=3e3&&code<=4999}function _isValidUTF8(buf){const len=buf.length;
let i=0;while(i<len){if((buf[i]&128)===0){i++}else if((buf[i]&224)===192){if(i+1===len||(buf[i+1]&192)!==128||(buf[i]&254)===
192){return false}i+=2}else if((buf[i]&240)===224){if(i+2>=len||(buf[i+1]&192)!==128||(buf[i+2]&192)!==128||buf[i]===224&&
(buf[i+1]&224)===128||buf[i]===237&&(buf[i+1]&224)===160){return false}i+=3}else if((buf[i]&248)===240){if(i+3>=len||(buf[i+
1]&192)!==128||(buf[i+2]&192)!==128||(buf[i+3]&192)!==128||buf[i]===240&&(buf[i+1]&240)===128||buf[i]===244&&buf[i+1]>143||
buf[i]>244){return false}i+=4}else{return false}}return true}function isBlob(value){return hasBlob&&typeof value==="obje\
ct"&&typeof value.arrayBuffer==="function"&&typeof value.type==="string"&&typeof value.stream==="function"&&(value[Symbol.
toStringTag]==="Blob"||value[Symbol.toStringTag]==="File")}module.exports={isBlob,isValidStatusCode,isValidUTF8:_isValidUTF8,
tokenChars};if(isUtf82){module.exports.isValidUTF8=function(buf){return buf.length<24?_isValidUTF8(buf):isUtf82(buf)}}else if(!process.
env.WS_NO_UTF_8_VALIDATE){try{const isValidUTF8=__require("utf-8-validate");module.exports.isValidUTF8=function(buf){return buf.
length<32?_isValidUTF8(buf):isValidUTF8(buf)}}catch(e){}}}});

// node_modules/ws/lib/receiver.js
var require_receiver=__commonJS({"node_modules/ws/lib/receiver.js"(exports,module){"use strict";var{Writable}=__require(
"stream");var PerMessageDeflate=require_permessage_deflate();var{BINARY_TYPES,EMPTY_BUFFER,kStatusCode,kWebSocket}=require_constants();
var{concat,toArrayBuffer,unmask}=require_buffer_util();var{isValidStatusCode,isValidUTF8}=require_validation();var FastBuffer=Buffer[Symbol.
species];var GET_INFO=0;var GET_PAYLOAD_LENGTH_16=1;var GET_PAYLOAD_LENGTH_64=2;var GET_MASK=3;var GET_DATA=4;var INFLATING=5;
var DEFER_EVENT=6;var Receiver=class extends Writable{constructor(options={}){super();this._allowSynchronousEvents=options.
allowSynchronousEvents!==void 0?options.allowSynchronousEvents:true;this._binaryType=options.binaryType||BINARY_TYPES[0];
this._extensions=options.extensions||{};this._isServer=!!options.isServer;this._maxBufferedChunks=options.maxBufferedChunks|
0;this._maxFragments=options.maxFragments|0;this._maxPayload=options.maxPayload|0;this._skipUTF8Validation=!!options.skipUTF8Validation;
this[kWebSocket]=void 0;this._bufferedBytes=0;this._buffers=[];this._headIndex=0;this._compressed=false;this._payloadLength=
0;this._mask=void 0;this._fragmented=0;this._masked=false;this._fin=false;this._opcode=0;this._totalPayloadLength=0;this.
_messageLength=0;this._numFragments=0;this._fragments=[];this._errored=false;this._loop=false;this._state=GET_INFO}_write(chunk,encoding,cb){
if(this._errored||this._opcode===8&&this._state===GET_INFO){cb();return}if(this._maxBufferedChunks>0&&this._buffers.length>=
this._maxBufferedChunks){cb(this.createError(RangeError,"Too many buffered chunks",false,1008,"WS_ERR_TOO_MANY_BUFFERED_\
PARTS"));return}this._bufferedBytes+=chunk.length;this._buffers.push(chunk);this.startLoop(cb)}consume(n){this._bufferedBytes-=
n;const head=this._buffers[this._headIndex];if(n===head.length){this._headIndex++;if(!this._fin&&!this._compressed&&this.
_state===GET_DATA&&head.length!==head.buffer.byteLength){const dst2=Buffer.allocUnsafeSlow(n);dst2.set(head);return dst2}
return head}if(n<head.length){this._buffers[this._headIndex]=new FastBuffer(head.buffer,head.byteOffset+n,head.length-n);
if(!this._fin&&!this._compressed&&this._state===GET_DATA){const dst2=Buffer.allocUnsafeSlow(n);dst2.set(new Uint8Array(head.
buffer,head.byteOffset,n));return dst2}return new FastBuffer(head.buffer,head.byteOffset,n)}let dst;if(!this._fin&&!this.
_compressed&&this._state===GET_DATA){dst=Buffer.allocUnsafeSlow(n)}else{dst=Buffer.allocUnsafe(n)}do{const buf=this._buffers[this.
_headIndex];const offset=dst.length-n;if(n>=buf.length){dst.set(buf,offset);this._headIndex++}else{dst.set(new Uint8Array(
buf.buffer,buf.byteOffset,n),offset);this._buffers[this._headIndex]=new FastBuffer(buf.buffer,buf.byteOffset+n,buf.length-
n)}n-=buf.length}while(n>0);return dst}flushConsumedBuffers(){if(this._headIndex===0)return;this._buffers.splice(0,this.
_headIndex);this._headIndex=0}startLoop(cb){this._loop=true;do{switch(this._state){case GET_INFO:this.getInfo(cb);break;case GET_PAYLOAD_LENGTH_16:
this.getPayloadLength16(cb);break;case GET_PAYLOAD_LENGTH_64:this.getPayloadLength64(cb);break;case GET_MASK:this.getMask();
break;case GET_DATA:this.getData(cb);break;case INFLATING:case DEFER_EVENT:this.flushConsumedBuffers();this._loop=false;
return}}while(this._loop);this.flushConsumedBuffers();if(!this._errored)cb()}getInfo(cb){if(this._bufferedBytes<2){this.
_loop=false;return}let buf=this._buffers[this._headIndex];if(buf.length>2){this._bufferedBytes-=2;this._buffers[this._headIndex]=
new FastBuffer(buf.buffer,buf.byteOffset+2,buf.length-2)}else{buf=this.consume(2)}if((buf[0]&48)!==0){const error=this.createError(
RangeError,"RSV2 and RSV3 must be clear",true,1002,"WS_ERR_UNEXPECTED_RSV_2_3");cb(error);return}const compressed=(buf[0]&
64)===64;if(compressed&&!this._extensions[PerMessageDeflate.extensionName]){const error=this.createError(RangeError,"RSV\
1 must be clear",true,1002,"WS_ERR_UNEXPECTED_RSV_1");cb(error);return}this._fin=(buf[0]&128)===128;this._opcode=buf[0]&
15;this._payloadLength=buf[1]&127;if(this._opcode===0){if(compressed){const error=this.createError(RangeError,"RSV1 must\
 be clear",true,1002,"WS_ERR_UNEXPECTED_RSV_1");cb(error);return}if(!this._fragmented){const error=this.createError(RangeError,
"invalid opcode 0",true,1002,"WS_ERR_INVALID_OPCODE");cb(error);return}this._opcode=this._fragmented}else if(this._opcode===
1||this._opcode===2){if(this._fragmented){const error=this.createError(RangeError,`invalid opcode ${this._opcode}`,true,
1002,"WS_ERR_INVALID_OPCODE");cb(error);return}this._compressed=compressed}else if(this._opcode>7&&this._opcode<11){if(!this.
_fin){const error=this.createError(RangeError,"FIN must be set",true,1002,"WS_ERR_EXPECTED_FIN");cb(error);return}if(compressed){
const error=this.createError(RangeError,"RSV1 must be clear",true,1002,"WS_ERR_UNEXPECTED_RSV_1");cb(error);return}if(this.
_payloadLength>125||this._opcode===8&&this._payloadLength===1){const error=this.createError(RangeError,`invalid payload \
length ${this._payloadLength}`,true,1002,"WS_ERR_INVALID_CONTROL_PAYLOAD_LENGTH");cb(error);return}}else{const error=this.
createError(RangeError,`invalid opcode ${this._opcode}`,true,1002,"WS_ERR_INVALID_OPCODE");cb(error);return}if(!this._fin&&
!this._fragmented)this._fragmented=this._opcode;this._masked=(buf[1]&128)===128;if(this._isServer){if(!this._masked){const error=this.
createError(RangeError,"MASK must be set",true,1002,"WS_ERR_EXPECTED_MASK");cb(error);return}}else if(this._masked){const error=this.
createError(RangeError,"MASK must be clear",true,1002,"WS_ERR_UNEXPECTED_MASK");cb(error);return}if(this._payloadLength===
126)this._state=GET_PAYLOAD_LENGTH_16;else if(this._payloadLength===127)this._state=GET_PAYLOAD_LENGTH_64;else this.haveLength(
cb)}getPayloadLength16(cb){if(this._bufferedBytes<2){this._loop=false;return}this._payloadLength=this.consume(2).readUInt16BE(
0);this.haveLength(cb)}getPayloadLength64(cb){if(this._bufferedBytes<8){this._loop=false;return}const buf=this.consume(8);
const num=buf.readUInt32BE(0);if(num>Math.pow(2,53-32)-1){const error=this.createError(RangeError,"Unsupported WebSocket\
 frame: payload length > 2^53 - 1",false,1009,"WS_ERR_UNSUPPORTED_DATA_PAYLOAD_LENGTH");cb(error);return}this._payloadLength=
num*Math.pow(2,32)+buf.readUInt32BE(4);this.haveLength(cb)}haveLength(cb){if(this._payloadLength&&this._opcode<8){this._totalPayloadLength+=
this._payloadLength;if(this._totalPayloadLength>this._maxPayload&&this._maxPayload>0){const error=this.createError(RangeError,
"Max payload size exceeded",false,1009,"WS_ERR_UNSUPPORTED_MESSAGE_LENGTH");cb(error);return}}if(this._masked)this._state=
GET_MASK;else this._state=GET_DATA}getMask(){if(this._bufferedBytes<4){this._loop=false;return}this._mask=this.consume(4);
this._state=GET_DATA}getData(cb){let data=EMPTY_BUFFER;if(this._payloadLength){if(this._bufferedBytes<this._payloadLength){
this._loop=false;return}data=this.consume(this._payloadLength);if(this._masked&&(this._mask[0]|this._mask[1]|this._mask[2]|
this._mask[3])!==0){unmask(data,this._mask)}}this._mask=void 0;if(this._opcode>7){this.controlMessage(data,cb);return}if(this.
_maxFragments>0&&++this._numFragments>this._maxFragments){const error=this.createError(RangeError,"Too many message frag\
ments",false,1008,"WS_ERR_TOO_MANY_BUFFERED_PARTS");cb(error);return}if(this._compressed){this._state=INFLATING;this.decompress(
data,cb);return}if(data.length){this._messageLength=this._totalPayloadLength;this._fragments.push(data)}this.dataMessage(
cb)}decompress(data,cb){const perMessageDeflate=this._extensions[PerMessageDeflate.extensionName];perMessageDeflate.decompress(
data,this._fin,(err,buf)=>{if(err)return cb(err);if(buf.length){this._messageLength+=buf.length;if(this._messageLength>this.
_maxPayload&&this._maxPayload>0){const error=this.createError(RangeError,"Max payload size exceeded",false,1009,"WS_ERR_\
UNSUPPORTED_MESSAGE_LENGTH");cb(error);return}this._fragments.push(buf)}this.dataMessage(cb);if(this._state===GET_INFO)this.
startLoop(cb)})}dataMessage(cb){if(!this._fin){this._state=GET_INFO;return}const messageLength=this._messageLength;const fragments=this.
_fragments;this._totalPayloadLength=0;this._messageLength=0;this._fragmented=0;this._numFragments=0;this._fragments=[];if(this.
_opcode===2){let data;if(this._binaryType==="nodebuffer"){data=concat(fragments,messageLength)}else if(this._binaryType===
"arraybuffer"){data=toArrayBuffer(concat(fragments,messageLength))}else if(this._binaryType==="blob"){data=new Blob(fragments)}else{
data=fragments}if(this._allowSynchronousEvents){this.emit("message",data,true);this._state=GET_INFO}else{this._state=DEFER_EVENT;
setImmediate(()=>{this.emit("message",data,true);this._state=GET_INFO;this.startLoop(cb)})}}else{const buf=concat(fragments,
messageLength);if(!this._skipUTF8Validation&&!isValidUTF8(buf)){const error=this.createError(Error,"invalid UTF-8 sequen\
ce",true,1007,"WS_ERR_INVALID_UTF8");cb(error);return}if(this._state===INFLATING||this._allowSynchronousEvents){this.emit(
"message",buf,false);this._state=GET_INFO}else{this._state=DEFER_EVENT;setImmediate(()=>{this.emit("message",buf,false);
this._state=GET_INFO;this.startLoop(cb)})}}}controlMessage(data,cb){if(this._opcode===8){if(data.length===0){this._loop=
false;this.emit("conclude",1005,EMPTY_BUFFER);this.end()}else{const code=data.readUInt16BE(0);if(!isValidStatusCode(code)){
const error=this.createError(RangeError,`invalid status code ${code}`,true,1002,"WS_ERR_INVALID_CLOSE_CODE");cb(error);return}
const buf=new FastBuffer(data.buffer,data.byteOffset+2,data.length-2);if(!this._skipUTF8Validation&&!isValidUTF8(buf)){const error=this.
createError(Error,"invalid UTF-8 sequence",true,1007,"WS_ERR_INVALID_UTF8");cb(error);return}this._loop=false;this.emit(
"conclude",code,buf);this.end()}this._state=GET_INFO;return}if(this._allowSynchronousEvents){this.emit(this._opcode===9?
"ping":"pong",data);this._state=GET_INFO}else{this._state=DEFER_EVENT;setImmediate(()=>{this.emit(this._opcode===9?"ping":
"pong",data);this._state=GET_INFO;this.startLoop(cb)})}}createError(ErrorCtor,message2,prefix,statusCode,errorCode2){this.
_loop=false;this._errored=true;const err=new ErrorCtor(prefix?`Invalid WebSocket frame: ${message2}`:message2);Error.captureStackTrace(
err,this.createError);err.code=errorCode2;err[kStatusCode]=statusCode;return err}};module.exports=Receiver}});

// node_modules/ws/lib/sender.js
var require_sender=__commonJS({"node_modules/ws/lib/sender.js"(exports,module){"use strict";var{Duplex:Duplex2}=__require(
"stream");var{randomFillSync}=__require("crypto");var{types:{isUint8Array}}=__require("util");var PerMessageDeflate=require_permessage_deflate();
var{EMPTY_BUFFER,kWebSocket,NOOP}=require_constants();var{isBlob,isValidStatusCode}=require_validation();var{mask:applyMask,
toBuffer}=require_buffer_util();var kByteLength=Symbol("kByteLength");var maskBuffer=Buffer.alloc(4);var RANDOM_POOL_SIZE=8*
1024;var randomPool;var randomPoolPointer=RANDOM_POOL_SIZE;var DEFAULT=0;var DEFLATING=1;var GET_BLOB_DATA=2;var Sender=class _Sender{constructor(socket,extensions,generateMask){
this._extensions=extensions||{};if(generateMask){this._generateMask=generateMask;this._maskBuffer=Buffer.alloc(4)}this._socket=
socket;this._firstFragment=true;this._compress=false;this._bufferedBytes=0;this._queue=[];this._state=DEFAULT;this.onerror=
NOOP;this[kWebSocket]=void 0}static frame(data,options){let mask;let merge=false;let offset=2;let skipMasking=false;if(options.
mask){mask=options.maskBuffer||maskBuffer;if(options.generateMask){options.generateMask(mask)}else{if(randomPoolPointer===
RANDOM_POOL_SIZE){if(randomPool===void 0){randomPool=Buffer.alloc(RANDOM_POOL_SIZE)}randomFillSync(randomPool,0,RANDOM_POOL_SIZE);
randomPoolPointer=0}mask[0]=randomPool[randomPoolPointer++];mask[1]=randomPool[randomPoolPointer++];mask[2]=randomPool[randomPoolPointer++];
mask[3]=randomPool[randomPoolPointer++]}skipMasking=(mask[0]|mask[1]|mask[2]|mask[3])===0;offset=6}let dataLength;if(typeof data===
"string"){if((!options.mask||skipMasking)&&options[kByteLength]!==void 0){dataLength=options[kByteLength]}else{data=Buffer.
from(data);dataLength=data.length}}else{dataLength=data.length;merge=options.mask&&options.readOnly&&!skipMasking}let payloadLength=dataLength;
if(dataLength>=65536){offset+=8;payloadLength=127}else if(dataLength>125){offset+=2;payloadLength=126}const target=Buffer.
allocUnsafe(merge?dataLength+offset:offset);target[0]=options.fin?options.opcode|128:options.opcode;if(options.rsv1)target[0]|=
64;target[1]=payloadLength;if(payloadLength===126){target.writeUInt16BE(dataLength,2)}else if(payloadLength===127){target[2]=
target[3]=0;target.writeUIntBE(dataLength,4,6)}if(!options.mask){return dataLength?[target,data]:[target]}target[1]|=128;
target[offset-4]=mask[0];target[offset-3]=mask[1];target[offset-2]=mask[2];target[offset-1]=mask[3];if(!dataLength)return[
target];if(skipMasking)return[target,data];if(merge){applyMask(data,mask,target,offset,dataLength);return[target]}applyMask(
data,mask,data,0,dataLength);return[target,data]}close(code,data,mask,cb){let buf;if(code===void 0){buf=EMPTY_BUFFER}else if(typeof code!==
"number"||!isValidStatusCode(code)){throw new TypeError("First argument must be a valid error code number")}else if(data===
void 0||!data.length){buf=Buffer.allocUnsafe(2);buf.writeUInt16BE(code,0)}else{const length=Buffer.byteLength(data);if(length>
123){throw new RangeError("The message must not be greater than 123 bytes")}buf=Buffer.allocUnsafe(2+length);buf.writeUInt16BE(
code,0);if(typeof data==="string"){buf.write(data,2)}else if(isUint8Array(data)){buf.set(data,2)}else{throw new TypeError(
"Second argument must be a string or a Uint8Array")}}const options={[kByteLength]:buf.length,fin:true,generateMask:this.
_generateMask,mask,maskBuffer:this._maskBuffer,opcode:8,readOnly:false,rsv1:false};if(this._state!==DEFAULT){this.enqueue(
[this.dispatch,buf,false,options,cb])}else{this.sendFrame(_Sender.frame(buf,options),cb)}}ping(data,mask,cb){let byteLength;
let readOnly;if(typeof data==="string"){byteLength=Buffer.byteLength(data);readOnly=false}else if(isBlob(data)){byteLength=
data.size;readOnly=false}else{data=toBuffer(data);byteLength=data.length;readOnly=toBuffer.readOnly}if(byteLength>125){throw new RangeError(
"The data size must not be greater than 125 bytes")}const options={[kByteLength]:byteLength,fin:true,generateMask:this._generateMask,
mask,maskBuffer:this._maskBuffer,opcode:9,readOnly,rsv1:false};if(isBlob(data)){if(this._state!==DEFAULT){this.enqueue([
this.getBlobData,data,false,options,cb])}else{this.getBlobData(data,false,options,cb)}}else if(this._state!==DEFAULT){this.
enqueue([this.dispatch,data,false,options,cb])}else{this.sendFrame(_Sender.frame(data,options),cb)}}pong(data,mask,cb){let byteLength;
let readOnly;if(typeof data==="string"){byteLength=Buffer.byteLength(data);readOnly=false}else if(isBlob(data)){byteLength=
data.size;readOnly=false}else{data=toBuffer(data);byteLength=data.length;readOnly=toBuffer.readOnly}if(byteLength>125){throw new RangeError(
"The data size must not be greater than 125 bytes")}const options={[kByteLength]:byteLength,fin:true,generateMask:this._generateMask,
mask,maskBuffer:this._maskBuffer,opcode:10,readOnly,rsv1:false};if(isBlob(data)){if(this._state!==DEFAULT){this.enqueue(
[this.getBlobData,data,false,options,cb])}else{this.getBlobData(data,false,options,cb)}}else if(this._state!==DEFAULT){this.
enqueue([this.dispatch,data,false,options,cb])}else{this.sendFrame(_Sender.frame(data,options),cb)}}send(data,options,cb){
const perMessageDeflate=this._extensions[PerMessageDeflate.extensionName];let opcode=options.binary?2:1;let rsv1=options.
compress;let byteLength;let readOnly;if(typeof data==="string"){byteLength=Buffer.byteLength(data);readOnly=false}else if(isBlob(
data)){byteLength=data.size;readOnly=false}else{data=toBuffer(data);byteLength=data.length;readOnly=toBuffer.readOnly}if(this.
_firstFragment){this._firstFragment=false;if(rsv1&&perMessageDeflate&&perMessageDeflate.params[perMessageDeflate._isServer?
"server_no_context_takeover":"client_no_context_takeover"]){rsv1=byteLength>=perMessageDeflate._threshold}this._compress=
rsv1}else{rsv1=false;opcode=0}if(options.fin)this._firstFragment=true;const opts={[kByteLength]:byteLength,fin:options.fin,
generateMask:this._generateMask,mask:options.mask,maskBuffer:this._maskBuffer,opcode,readOnly,rsv1};if(isBlob(data)){if(this.
_state!==DEFAULT){this.enqueue([this.getBlobData,data,this._compress,opts,cb])}else{this.getBlobData(data,this._compress,
opts,cb)}}else if(this._state!==DEFAULT){this.enqueue([this.dispatch,data,this._compress,opts,cb])}else{this.dispatch(data,
this._compress,opts,cb)}}getBlobData(blob,compress,options,cb){this._bufferedBytes+=options[kByteLength];this._state=GET_BLOB_DATA;
blob.arrayBuffer().then(arrayBuffer=>{if(this._socket.destroyed){const err=new Error("The socket was closed while the bl\
ob was being read");process.nextTick(callCallbacks,this,err,cb);return}this._bufferedBytes-=options[kByteLength];const data=toBuffer(
arrayBuffer);if(!compress){this._state=DEFAULT;this.sendFrame(_Sender.frame(data,options),cb);this.dequeue()}else{this.dispatch(
data,compress,options,cb)}}).catch(err=>{process.nextTick(onError,this,err,cb)})}dispatch(data,compress,options,cb){if(!compress){
this.sendFrame(_Sender.frame(data,options),cb);return}const perMessageDeflate=this._extensions[PerMessageDeflate.extensionName];
this._bufferedBytes+=options[kByteLength];this._state=DEFLATING;perMessageDeflate.compress(data,options.fin,(_,buf)=>{if(this.
_socket.destroyed){const err=new Error("The socket was closed while data was being compressed");callCallbacks(this,err,cb);
return}this._bufferedBytes-=options[kByteLength];this._state=DEFAULT;options.readOnly=false;this.sendFrame(_Sender.frame(
buf,options),cb);this.dequeue()})}dequeue(){while(this._state===DEFAULT&&this._queue.length){const params=this._queue.shift();
this._bufferedBytes-=params[3][kByteLength];Reflect.apply(params[0],this,params.slice(1))}}enqueue(params){this._bufferedBytes+=
params[3][kByteLength];this._queue.push(params)}sendFrame(list3,cb){if(list3.length===2){this._socket.cork();this._socket.
write(list3[0]);this._socket.write(list3[1],cb);this._socket.uncork()}else{this._socket.write(list3[0],cb)}}};module.exports=
Sender;function callCallbacks(sender,err,cb){if(typeof cb==="function")cb(err);for(let i=0;i<sender._queue.length;i++){const params=sender.
_queue[i];const callback=params[params.length-1];if(typeof callback==="function")callback(err)}}function onError(sender,err,cb){
callCallbacks(sender,err,cb);sender.onerror(err)}}});

// node_modules/ws/lib/event-target.js
var require_event_target=__commonJS({"node_modules/ws/lib/event-target.js"(exports,module){"use strict";var{kForOnEventAttribute,
kListener}=require_constants();var kCode=Symbol("kCode");var kData=Symbol("kData");var kError=Symbol("kError");var kMessage=Symbol(
"kMessage");var kReason=Symbol("kReason");var kTarget=Symbol("kTarget");var kType=Symbol("kType");var kWasClean=Symbol("\
kWasClean");var Event=class{constructor(type){this[kTarget]=null;this[kType]=type}get target(){return this[kTarget]}get type(){
return this[kType]}};Object.defineProperty(Event.prototype,"target",{enumerable:true});Object.defineProperty(Event.prototype,
"type",{enumerable:true});var CloseEvent=class extends Event{constructor(type,options={}){super(type);this[kCode]=options.
code===void 0?0:options.code;this[kReason]=options.reason===void 0?"":options.reason;this[kWasClean]=options.wasClean===
void 0?false:options.wasClean}get code(){return this[kCode]}get reason(){return this[kReason]}get wasClean(){return this[kWasClean]}};
Object.defineProperty(CloseEvent.prototype,"code",{enumerable:true});Object.defineProperty(CloseEvent.prototype,"reason",
{enumerable:true});Object.defineProperty(CloseEvent.prototype,"wasClean",{enumerable:true});var ErrorEvent=class extends Event{constructor(type,options={}){
super(type);this[kError]=options.error===void 0?null:options.error;this[kMessage]=options.message===void 0?"":options.message}get error(){
return this[kError]}get message(){return this[kMessage]}};Object.defineProperty(ErrorEvent.prototype,"error",{enumerable:true});
Object.defineProperty(ErrorEvent.prototype,"message",{enumerable:true});var MessageEvent=class extends Event{constructor(type,options={}){
super(type);this[kData]=options.data===void 0?null:options.data}get data(){return this[kData]}};Object.defineProperty(MessageEvent.
prototype,"data",{enumerable:true});var EventTarget={addEventListener(type,handler,options={}){for(const listener of this.
listeners(type)){if(!options[kForOnEventAttribute]&&listener[kListener]===handler&&!listener[kForOnEventAttribute]){return}}
let wrapper;if(type==="message"){wrapper=function onMessage2(data,isBinary){const event=new MessageEvent("message",{data:isBinary?
data:data.toString()});event[kTarget]=this;callListener(handler,this,event)}}else if(type==="close"){wrapper=function onClose(code,message2){
const event=new CloseEvent("close",{code,reason:message2.toString(),wasClean:this._closeFrameReceived&&this._closeFrameSent});
event[kTarget]=this;callListener(handler,this,event)}}else if(type==="error"){wrapper=function onError(error){const event=new ErrorEvent(
"error",{error,message:error.message});event[kTarget]=this;callListener(handler,this,event)}}else if(type==="open"){wrapper=
function onOpen(){const event=new Event("open");event[kTarget]=this;callListener(handler,this,event)}}else{return}wrapper[kForOnEventAttribute]=
!!options[kForOnEventAttribute];wrapper[kListener]=handler;if(options.once){this.once(type,wrapper)}else{this.on(type,wrapper)}},
removeEventListener(type,handler){for(const listener of this.listeners(type)){if(listener[kListener]===handler&&!listener[kForOnEventAttribute]){
this.removeListener(type,listener);break}}}};module.exports={CloseEvent,ErrorEvent,Event,EventTarget,MessageEvent};function callListener(listener,thisArg,event){
if(typeof listener==="object"&&listener.handleEvent){listener.handleEvent.call(listener,event)}else{listener.call(thisArg,
event)}}}});

// node_modules/ws/lib/extension.js
var require_extension=__commonJS({"node_modules/ws/lib/extension.js"(exports,module){"use strict";var{tokenChars}=require_validation();
function push(dest,name,elem){if(dest[name]===void 0)dest[name]=[elem];else dest[name].push(elem)}function parse7(header){
const offers=Object.create(null);let params=Object.create(null);let mustUnescape=false;let isEscaping=false;let inQuotes=false;
let extensionName;let paramName;let start2=-1;let code=-1;let end2=-1;let i=0;for(;i<header.length;i++){code=header.charCodeAt(
i);if(extensionName===void 0){if(end2===-1&&tokenChars[code]===1){if(start2===-1)start2=i}else if(i!==0&&(code===32||code===
9)){if(end2===-1&&start2!==-1)end2=i}else if(code===59||code===44){if(start2===-1){throw new SyntaxError(`Unexpected cha\
racter at index ${i}`)}if(end2===-1)end2=i;const name=header.slice(start2,end2);if(code===44){push(offers,name,params);params=
Object.create(null)}else{extensionName=name}start2=end2=-1}else{throw new SyntaxError(`Unexpected character at index ${i}`)}}else if(paramName===
void 0){if(end2===-1&&tokenChars[code]===1){if(start2===-1)start2=i}else if(code===32||code===9){if(end2===-1&&start2!==
-1)end2=i}else if(code===59||code===44){if(start2===-1){throw new SyntaxError(`Unexpected character at index ${i}`)}if(end2===
-1)end2=i;push(params,header.slice(start2,end2),true);if(code===44){push(offers,extensionName,params);params=Object.create(
null);extensionName=void 0}start2=end2=-1}else if(code===61&&start2!==-1&&end2===-1){paramName=header.slice(start2,i);start2=
end2=-1}else{throw new SyntaxError(`Unexpected character at index ${i}`)}}else{if(isEscaping){if(tokenChars[code]!==1){throw new SyntaxError(
`Unexpected character at index ${i}`)}if(start2===-1)start2=i;else if(!mustUnescape)mustUnescape=true;isEscaping=false}else if(inQuotes){
if(tokenChars[code]===1){if(start2===-1)start2=i}else if(code===34&&start2!==-1){inQuotes=false;end2=i}else if(code===92){
isEscaping=true}else{throw new SyntaxError(`Unexpected character at index ${i}`)}}else if(code===34&&header.charCodeAt(i-
1)===61){inQuotes=true}else if(end2===-1&&tokenChars[code]===1){if(start2===-1)start2=i}else if(start2!==-1&&(code===32||
code===9)){if(end2===-1)end2=i}else if(code===59||code===44){if(start2===-1){throw new SyntaxError(`Unexpected character\
 at index ${i}`)}if(end2===-1)end2=i;let value=header.slice(start2,end2);if(mustUnescape){value=value.replace(/\\/g,"");
mustUnescape=false}push(params,paramName,value);if(code===44){push(offers,extensionName,params);params=Object.create(null);
extensionName=void 0}paramName=void 0;start2=end2=-1}else{throw new SyntaxError(`Unexpected character at index ${i}`)}}}
if(start2===-1||inQuotes||code===32||code===9){throw new SyntaxError("Unexpected end of input")}if(end2===-1)end2=i;const token=header.
slice(start2,end2);if(extensionName===void 0){push(offers,token,params)}else{if(paramName===void 0){push(params,token,true)}else if(mustUnescape){
push(params,paramName,token.replace(/\\/g,""))}else{push(params,paramName,token)}push(offers,extensionName,params)}return offers}
function format2(extensions){return Object.keys(extensions).map(extension=>{let configurations=extensions[extension];if(!Array.
isArray(configurations))configurations=[configurations];return configurations.map(params=>{return[extension].concat(Object.
keys(params).map(k=>{let values=params[k];if(!Array.isArray(values))values=[values];return values.map(v=>v===true?k:`${k}\
=${v}`).join("; ")})).join("; ")}).join(", ")}).join(", ")}module.exports={format:format2,parse:parse7}}});

// node_modules/ws/lib/websocket.js
var require_websocket=__commonJS({"node_modules/ws/lib/websocket.js"(exports,module){"use strict";var EventEmitter=__require(
"events");var https=require_https();var http2=__require("http");var net4=__require("net");var querystring=__require("que\
rystring");var tls3=require_tls();var{randomBytes:randomBytes2,createHash:createHash2}=__require("crypto");var{Duplex:Duplex2,
Readable}=__require("stream");var{URL:URL4}=__require("url");var PerMessageDeflate=require_permessage_deflate();var Receiver=require_receiver();
var Sender=require_sender();var{isBlob}=require_validation();var{BINARY_TYPES,CLOSE_TIMEOUT,EMPTY_BUFFER,GUID,kForOnEventAttribute,
kListener,kStatusCode,kWebSocket,NOOP}=require_constants();var{EventTarget:{addEventListener,removeEventListener}}=require_event_target();
var{format:format2,parse:parse7}=require_extension();var{toBuffer}=require_buffer_util();var kAborted=Symbol("kAborted");
var protocolVersions=[8,13];var readyStates=["CONNECTING","OPEN","CLOSING","CLOSED"];var subprotocolRegex=/^[!#$%&'*+\-.0-9A-Z^_`|a-z~]+$/;
var WebSocket=class _WebSocket extends EventEmitter{constructor(address,protocols,options){super();this._binaryType=BINARY_TYPES[0];
this._closeCode=1006;this._closeFrameReceived=false;this._closeFrameSent=false;this._closeMessage=EMPTY_BUFFER;this._closeTimer=
null;this._errorEmitted=false;this._extensions={};this._paused=false;this._protocol="";this._readyState=_WebSocket.CONNECTING;
this._receiver=null;this._sender=null;this._socket=null;if(address!==null){this._bufferedAmount=0;this._isServer=false;this.
_redirects=0;if(protocols===void 0){if(!options||options.protocols===void 0){protocols=[]}else if(Array.isArray(options.
protocols)){protocols=options.protocols}else{protocols=[options.protocols]}}else if(!Array.isArray(protocols)){if(typeof protocols===
"object"&&protocols!==null){options=protocols;if(options.protocols===void 0){protocols=[]}else if(Array.isArray(options.
protocols)){protocols=options.protocols}else{protocols=[options.protocols]}}else{protocols=[protocols]}}options=initAsClient(
this,address,protocols,options)}else{this._isServer=true}if(options.autoPong){this._autoPong=true;this._autoPongComplete=
()=>autoPongComplete(this);this._pendingAutoPongs=0;this._maxPendingAutoPongs=options.maxPendingAutoPongs|0}this._closeTimeout=
options.closeTimeout}get binaryType(){return this._binaryType}set binaryType(type){if(!BINARY_TYPES.includes(type))return;
this._binaryType=type;if(this._receiver)this._receiver._binaryType=type}get bufferedAmount(){if(!this._socket)return this.
_bufferedAmount;return this._socket._writableState.length+this._sender._bufferedBytes}get extensions(){return Object.keys(
this._extensions).join()}get isPaused(){return this._paused}get onclose(){return null}get onerror(){return null}get onopen(){
return null}get onmessage(){return null}get protocol(){return this._protocol}get readyState(){return this._readyState}get url(){
return this._url}setSocket(socket,head,options){const receiver=new Receiver({allowSynchronousEvents:options.allowSynchronousEvents,
binaryType:this.binaryType,extensions:this._extensions,isServer:this._isServer,maxBufferedChunks:options.maxBufferedChunks,
maxFragments:options.maxFragments,maxPayload:options.maxPayload,skipUTF8Validation:options.skipUTF8Validation});const sender=new Sender(
socket,this._extensions,options.generateMask);this._receiver=receiver;this._sender=sender;this._socket=socket;receiver[kWebSocket]=
this;sender[kWebSocket]=this;socket[kWebSocket]=this;receiver.on("conclude",receiverOnConclude);receiver.on("drain",receiverOnDrain);
receiver.on("error",receiverOnError);receiver.on("message",receiverOnMessage);receiver.on("ping",receiverOnPing);receiver.
on("pong",receiverOnPong);sender.onerror=senderOnError;if(socket.setTimeout)socket.setTimeout(0);if(socket.setNoDelay)socket.
setNoDelay();if(head.length>0)socket.unshift(head);socket.on("close",socketOnClose);socket.on("data",socketOnData);socket.
on("end",socketOnEnd);socket.on("error",socketOnError);this._readyState=_WebSocket.OPEN;this.emit("open")}emitClose(){if(!this.
_socket){this._readyState=_WebSocket.CLOSED;this.emit("close",this._closeCode,this._closeMessage);return}if(this._extensions[PerMessageDeflate.
extensionName]){this._extensions[PerMessageDeflate.extensionName].cleanup()}this._receiver.removeAllListeners();this._readyState=
_WebSocket.CLOSED;this.emit("close",this._closeCode,this._closeMessage)}close(code,data){if(this.readyState===_WebSocket.
CLOSED)return;if(this.readyState===_WebSocket.CONNECTING){const msg="WebSocket was closed before the connection was esta\
blished";abortHandshake(this,this._req,msg);return}if(this.readyState===_WebSocket.CLOSING){if(this._closeFrameSent&&(this.
_closeFrameReceived||this._receiver._writableState.errorEmitted)){this._socket.end()}return}this._sender.close(code,data,
!this._isServer,err=>{if(err)return;this._closeFrameSent=true;if(this._closeFrameReceived||this._receiver._writableState.
errorEmitted){this._socket.end()}});this._readyState=_WebSocket.CLOSING;setCloseTimer(this)}pause(){if(this.readyState===
_WebSocket.CONNECTING||this.readyState===_WebSocket.CLOSED){return}this._paused=true;this._socket.pause()}ping(data,mask,cb){
if(this.readyState===_WebSocket.CONNECTING){throw new Error("WebSocket is not open: readyState 0 (CONNECTING)")}if(typeof data===
"function"){cb=data;data=mask=void 0}else if(typeof mask==="function"){cb=mask;mask=void 0}if(typeof data==="number")data=
data.toString();if(this.readyState!==_WebSocket.OPEN){sendAfterClose(this,data,cb);return}if(mask===void 0)mask=!this._isServer;
this._sender.ping(data||EMPTY_BUFFER,mask,cb)}pong(data,mask,cb){if(this.readyState===_WebSocket.CONNECTING){throw new Error(
"WebSocket is not open: readyState 0 (CONNECTING)")}if(typeof data==="function"){cb=data;data=mask=void 0}else if(typeof mask===
"function"){cb=mask;mask=void 0}if(typeof data==="number")data=data.toString();if(this.readyState!==_WebSocket.OPEN){sendAfterClose(
this,data,cb);return}if(mask===void 0)mask=!this._isServer;this._sender.pong(data||EMPTY_BUFFER,mask,cb)}resume(){if(this.
readyState===_WebSocket.CONNECTING||this.readyState===_WebSocket.CLOSED){return}this._paused=false;if(!this._receiver._writableState.
needDrain)this._socket.resume()}send(data,options,cb){if(this.readyState===_WebSocket.CONNECTING){throw new Error("WebSo\
cket is not open: readyState 0 (CONNECTING)")}if(typeof options==="function"){cb=options;options={}}if(typeof data==="nu\
mber")data=data.toString();if(this.readyState!==_WebSocket.OPEN){sendAfterClose(this,data,cb);return}const opts={binary:typeof data!==
"string",mask:!this._isServer,compress:true,fin:true,...options};if(!this._extensions[PerMessageDeflate.extensionName]){
opts.compress=false}this._sender.send(data||EMPTY_BUFFER,opts,cb)}terminate(){if(this.readyState===_WebSocket.CLOSED)return;
if(this.readyState===_WebSocket.CONNECTING){const msg="WebSocket was closed before the connection was established";abortHandshake(
this,this._req,msg);return}if(this._socket){this._readyState=_WebSocket.CLOSING;this._socket.destroy()}}};Object.defineProperty(
WebSocket,"CONNECTING",{enumerable:true,value:readyStates.indexOf("CONNECTING")});Object.defineProperty(WebSocket.prototype,
"CONNECTING",{enumerable:true,value:readyStates.indexOf("CONNECTING")});Object.defineProperty(WebSocket,"OPEN",{enumerable:true,
value:readyStates.indexOf("OPEN")});Object.defineProperty(WebSocket.prototype,"OPEN",{enumerable:true,value:readyStates.
indexOf("OPEN")});Object.defineProperty(WebSocket,"CLOSING",{enumerable:true,value:readyStates.indexOf("CLOSING")});Object.
defineProperty(WebSocket.prototype,"CLOSING",{enumerable:true,value:readyStates.indexOf("CLOSING")});Object.defineProperty(
WebSocket,"CLOSED",{enumerable:true,value:readyStates.indexOf("CLOSED")});Object.defineProperty(WebSocket.prototype,"CLO\
SED",{enumerable:true,value:readyStates.indexOf("CLOSED")});["binaryType","bufferedAmount","extensions","isPaused","prot\
ocol","readyState","url"].forEach(property=>{Object.defineProperty(WebSocket.prototype,property,{enumerable:true})});["o\
pen","error","close","message"].forEach(method=>{Object.defineProperty(WebSocket.prototype,`on${method}`,{enumerable:true,
get(){for(const listener of this.listeners(method)){if(listener[kForOnEventAttribute])return listener[kListener]}return null},
set(handler){for(const listener of this.listeners(method)){if(listener[kForOnEventAttribute]){this.removeListener(method,
listener);break}}if(typeof handler!=="function")return;this.addEventListener(method,handler,{[kForOnEventAttribute]:true})}})});
WebSocket.prototype.addEventListener=addEventListener;WebSocket.prototype.removeEventListener=removeEventListener;module.
exports=WebSocket;function initAsClient(websocket,address,protocols,options){const opts={allowSynchronousEvents:true,autoPong:true,
closeTimeout:CLOSE_TIMEOUT,protocolVersion:protocolVersions[1],maxBufferedChunks:256*1024,maxFragments:16*1024,maxPayload:100*
1024*1024,maxPendingAutoPongs:60,skipUTF8Validation:false,perMessageDeflate:true,followRedirects:false,maxRedirects:10,...options,
socketPath:void 0,hostname:void 0,protocol:void 0,protocols:void 0,timeout:void 0,method:"GET",host:void 0,path:void 0,port:void 0};
if(!protocolVersions.includes(opts.protocolVersion)){throw new RangeError(`Unsupported protocol version: ${opts.protocolVersion}\
 (supported versions: ${protocolVersions.join(", ")})`)}let parsedUrl;if(address instanceof URL4){parsedUrl=address}else{
try{parsedUrl=new URL4(address)}catch{throw new SyntaxError(`Invalid URL: ${address}`)}}if(parsedUrl.protocol==="http:"||
parsedUrl.protocol==="https:"){parsedUrl=new URL4(parsedUrl);parsedUrl.protocol=parsedUrl.protocol==="http:"?"ws:":"wss:"}
websocket._url=parsedUrl.href;const isSecure=parsedUrl.protocol==="wss:";const isIpcUrl=parsedUrl.protocol==="ws+unix:";
let invalidUrlMessage;if(parsedUrl.protocol!=="ws:"&&!isSecure&&!isIpcUrl){invalidUrlMessage=`The URL's protocol must be\
 one of "ws:", "wss:", "http:", "https:", or "ws+unix:"`}else if(isIpcUrl&&!parsedUrl.pathname){invalidUrlMessage="The U\
RL's pathname is empty"}else if(parsedUrl.hash){invalidUrlMessage="The URL contains a fragment identifier"}if(invalidUrlMessage){
const err=new SyntaxError(invalidUrlMessage);if(websocket._redirects===0){throw err}else{emitErrorAndClose(websocket,err);
return}}const defaultPort=isSecure?443:80;const key=randomBytes2(16).toString("base64");const request=isSecure?https.request:
http2.request;const protocolSet=new Set;let perMessageDeflate;opts.createConnection=opts.createConnection||(isSecure?tlsConnect:
netConnect);opts.defaultPort=opts.defaultPort||defaultPort;opts.port=parsedUrl.port||defaultPort;opts.host=parsedUrl.hostname.
startsWith("[")?parsedUrl.hostname.slice(1,-1):parsedUrl.hostname;opts.headers={...opts.headers,"Sec-WebSocket-Version":opts.
protocolVersion,"Sec-WebSocket-Key":key,Connection:"Upgrade",Upgrade:"websocket"};opts.path=parsedUrl.pathname+parsedUrl.
search;opts.timeout=opts.handshakeTimeout;if(opts.perMessageDeflate){perMessageDeflate=new PerMessageDeflate({...opts.perMessageDeflate,
isServer:false,maxPayload:opts.maxPayload});opts.headers["Sec-WebSocket-Extensions"]=format2({[PerMessageDeflate.extensionName]:perMessageDeflate.
offer()})}if(protocols.length){for(const protocol of protocols){if(typeof protocol!=="string"||!subprotocolRegex.test(protocol)||
protocolSet.has(protocol)){throw new SyntaxError("An invalid or duplicated subprotocol was specified")}protocolSet.add(protocol)}
opts.headers["Sec-WebSocket-Protocol"]=protocols.join(",")}if(opts.origin){if(opts.protocolVersion<13){opts.headers["Sec\
-WebSocket-Origin"]=opts.origin}else{opts.headers.Origin=opts.origin}}if(parsedUrl.username||parsedUrl.password){const username=querystring.
unescape(parsedUrl.username);const password=querystring.unescape(parsedUrl.password);opts.auth=`${username}:${password}`}
if(isIpcUrl){const i=opts.path.indexOf(":");if(i===-1){opts.socketPath=opts.path;opts.path=""}else{opts.socketPath=opts.
path.slice(0,i);opts.path=opts.path.slice(i+1)}}let req;if(opts.followRedirects){if(websocket._redirects===0){websocket.
_originalIpc=isIpcUrl;websocket._originalSecure=isSecure;websocket._originalHostOrSocketPath=isIpcUrl?opts.socketPath:parsedUrl.
host;const headers=options&&options.headers;options={...options,headers:{}};if(headers){for(const[key2,value]of Object.entries(
headers)){options.headers[key2.toLowerCase()]=value}}}else if(websocket.listenerCount("redirect")===0){const isSameHost=isIpcUrl?
websocket._originalIpc?opts.socketPath===websocket._originalHostOrSocketPath:false:websocket._originalIpc?false:parsedUrl.
host===websocket._originalHostOrSocketPath;if(!isSameHost||websocket._originalSecure&&!isSecure){delete opts.headers.authorization;
delete opts.headers.cookie;if(!isSameHost)delete opts.headers.host;opts.auth=void 0}}if(opts.auth&&!options.headers.authorization){
options.headers.authorization="Basic "+Buffer.from(opts.auth).toString("base64")}try{req=websocket._req=request(opts)}catch(err){
if(websocket._redirects===0)throw err;emitErrorAndClose(websocket,err);return}if(websocket._redirects){websocket.emit("r\
edirect",websocket.url,req)}}else{req=websocket._req=request(opts)}if(opts.timeout){req.on("timeout",()=>{abortHandshake(
websocket,req,"Opening handshake has timed out")})}req.on("error",err=>{if(req===null||req[kAborted])return;req=websocket.
_req=null;emitErrorAndClose(websocket,err)});req.on("information",info=>{if(req[kAborted])return;abortHandshake(websocket,
req,`Unexpected server response: ${info.statusCode}`)});req.on("response",res=>{if(req[kAborted])return;const location=res.
headers.location;const statusCode=res.statusCode;if(location&&opts.followRedirects&&statusCode>=300&&statusCode<400){if(++websocket.
_redirects>opts.maxRedirects){abortHandshake(websocket,req,"Maximum redirects exceeded");return}req.abort();let addr;try{
addr=new URL4(location,address)}catch(e){const err=new SyntaxError(`Invalid URL: ${location}`);emitErrorAndClose(websocket,
err);return}initAsClient(websocket,addr,protocols,options)}else if(!websocket.emit("unexpected-response",req,res)){abortHandshake(
websocket,req,`Unexpected server response: ${res.statusCode}`)}});req.on("upgrade",(res,socket,head)=>{if(req[kAborted])
return;websocket.emit("upgrade",res);if(websocket.readyState!==WebSocket.CONNECTING)return;req=websocket._req=null;const upgrade=res.
headers.upgrade;if(upgrade===void 0||upgrade.toLowerCase()!=="websocket"){abortHandshake(websocket,socket,"Invalid Upgra\
de header");return}const digest=createHash2("sha1").update(key+GUID).digest("base64");if(res.headers["sec-websocket-acce\
pt"]!==digest){abortHandshake(websocket,socket,"Invalid Sec-WebSocket-Accept header");return}const serverProt=res.headers["\
sec-websocket-protocol"];let protError;if(serverProt!==void 0){if(!protocolSet.size){protError="Server sent a subprotoco\
l but none was requested"}else if(!protocolSet.has(serverProt)){protError="Server sent an invalid subprotocol"}}else if(protocolSet.
size){protError="Server sent no subprotocol"}if(protError){abortHandshake(websocket,socket,protError);return}if(serverProt)
websocket._protocol=serverProt;const secWebSocketExtensions=res.headers["sec-websocket-extensions"];if(secWebSocketExtensions!==
void 0){if(!perMessageDeflate){const message2="Server sent a Sec-WebSocket-Extensions header but no extension was reques\
ted";abortHandshake(websocket,socket,message2);return}let extensions;try{extensions=parse7(secWebSocketExtensions)}catch(err){
const message2="Invalid Sec-WebSocket-Extensions header";abortHandshake(websocket,socket,message2);return}const extensionNames=Object.
keys(extensions);if(extensionNames.length!==1||extensionNames[0]!==PerMessageDeflate.extensionName){const message2="Serv\
er indicated an extension that was not requested";abortHandshake(websocket,socket,message2);return}try{perMessageDeflate.
accept(extensions[PerMessageDeflate.extensionName])}catch(err){const message2="Invalid Sec-WebSocket-Extensions header";
abortHandshake(websocket,socket,message2);return}websocket._extensions[PerMessageDeflate.extensionName]=perMessageDeflate}
websocket.setSocket(socket,head,{allowSynchronousEvents:opts.allowSynchronousEvents,generateMask:opts.generateMask,maxBufferedChunks:opts.
maxBufferedChunks,maxFragments:opts.maxFragments,maxPayload:opts.maxPayload,skipUTF8Validation:opts.skipUTF8Validation})});
if(opts.finishRequest){opts.finishRequest(req,websocket)}else{req.end()}return opts}function emitErrorAndClose(websocket,err){
websocket._readyState=WebSocket.CLOSING;websocket._errorEmitted=true;websocket.emit("error",err);websocket.emitClose()}function netConnect(options){
options.path=options.socketPath;return net4.connect(options)}function tlsConnect(options){options.path=void 0;if(!options.
servername&&options.servername!==""){options.servername=net4.isIP(options.host)?"":options.host}return tls3.connect(options)}
function abortHandshake(websocket,stream,message2){websocket._readyState=WebSocket.CLOSING;const err=new Error(message2);
Error.captureStackTrace(err,abortHandshake);if(stream.setHeader){stream[kAborted]=true;stream.abort();if(stream.socket&&
!stream.socket.destroyed){stream.socket.destroy()}process.nextTick(emitErrorAndClose,websocket,err)}else{stream.destroy(
err);stream.once("error",websocket.emit.bind(websocket,"error"));stream.once("close",websocket.emitClose.bind(websocket))}}
function sendAfterClose(websocket,data,cb){if(data){const length=isBlob(data)?data.size:toBuffer(data).length;if(websocket.
_socket)websocket._sender._bufferedBytes+=length;else websocket._bufferedAmount+=length}if(cb){const err=new Error(`WebS\
ocket is not open: readyState ${websocket.readyState} (${readyStates[websocket.readyState]})`);process.nextTick(cb,err)}}
function receiverOnConclude(code,reason){const websocket=this[kWebSocket];websocket._closeFrameReceived=true;websocket._closeCode=
code;if(reason.length===0){websocket._closeMessage=EMPTY_BUFFER}else{websocket._closeMessage=Buffer.allocUnsafeSlow(reason.
length);websocket._closeMessage.set(reason)}if(websocket._socket[kWebSocket]===void 0)return;websocket._socket.removeListener(
"data",socketOnData);process.nextTick(resume2,websocket._socket);if(code===1005)websocket.close();else websocket.close(code,
reason)}function receiverOnDrain(){const websocket=this[kWebSocket];if(!websocket.isPaused)websocket._socket.resume()}function receiverOnError(err){
const websocket=this[kWebSocket];if(websocket._socket[kWebSocket]!==void 0){websocket._socket.removeListener("data",socketOnData);
process.nextTick(resume2,websocket._socket);websocket.close(err[kStatusCode])}if(!websocket._errorEmitted){websocket._errorEmitted=
true;websocket.emit("error",err)}}function receiverOnFinish(){this[kWebSocket].emitClose()}function receiverOnMessage(data,isBinary){
this[kWebSocket].emit("message",data,isBinary)}function receiverOnPing(data){const websocket=this[kWebSocket];if(websocket.
_autoPong&&websocket.readyState===WebSocket.OPEN){if(websocket._maxPendingAutoPongs>0&&websocket._pendingAutoPongs>=websocket.
_maxPendingAutoPongs){websocket.terminate()}else{websocket._pendingAutoPongs++;websocket.pong(data,!this._isServer,websocket.
_autoPongComplete)}}websocket.emit("ping",data)}function autoPongComplete(websocket){websocket._pendingAutoPongs--}function receiverOnPong(data){
this[kWebSocket].emit("pong",data)}function resume2(stream){stream.resume()}function senderOnError(err){const websocket=this[kWebSocket];
if(websocket.readyState===WebSocket.CLOSED)return;if(websocket.readyState===WebSocket.OPEN){websocket._readyState=WebSocket.
CLOSING;setCloseTimer(websocket)}this._socket.end();if(!websocket._errorEmitted){websocket._errorEmitted=true;websocket.
emit("error",err)}}function setCloseTimer(websocket){websocket._closeTimer=setTimeout(websocket._socket.destroy.bind(websocket.
_socket),websocket._closeTimeout)}function socketOnClose(){const websocket=this[kWebSocket];this.removeListener("close",
socketOnClose);this.removeListener("data",socketOnData);this.removeListener("end",socketOnEnd);websocket._readyState=WebSocket.
CLOSING;if(!this._readableState.endEmitted&&!websocket._closeFrameReceived&&!websocket._receiver._writableState.errorEmitted&&
this._readableState.length!==0){const chunk=this.read(this._readableState.length);websocket._receiver.write(chunk)}websocket.
_receiver.end();this[kWebSocket]=void 0;clearTimeout(websocket._closeTimer);if(websocket._receiver._writableState.finished||
websocket._receiver._writableState.errorEmitted){websocket.emitClose()}else{websocket._receiver.on("error",receiverOnFinish);
websocket._receiver.on("finish",receiverOnFinish)}}function socketOnData(chunk){if(!this[kWebSocket]._receiver.write(chunk)){
this.pause()}}function socketOnEnd(){const websocket=this[kWebSocket];websocket._readyState=WebSocket.CLOSING;websocket.
_receiver.end();this.end()}function socketOnError(){const websocket=this[kWebSocket];this.removeListener("error",socketOnError);
this.on("error",NOOP);if(websocket){websocket._readyState=WebSocket.CLOSING;this.destroy()}}}});

// src/hosts/codex/app-server/control-socket.ts
import { once as once2 } from "node:events";
import { realpathSync as realpathSync2 } from "node:fs";
import { connect } from "node:net";
import { join as join37 } from "node:path";
import { Duplex } from "node:stream";
function proxyStream(binary) {
  const codex = codexCommands(binary)[0] ?? ["codex"];
  const child = startProgram([...codex, "app-server", "proxy"], { stdio: ["pipe", "pipe", "ignore"] });
  const stream = Duplex.from({ readable: child.stdout, writable: child.stdin });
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
    await once2(socket, "open", { signal: AbortSignal.timeout(OPEN_TIMEOUT_MS) });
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
var SOCKET_NAME, OPEN_TIMEOUT_MS, controlDir, controlSocketPath, directStream, loadedIn, hasLoaded;
var init_control_socket = __esm({
  "src/hosts/codex/app-server/control-socket.ts"() {
    init_dist();
    init_time();
    init_files();
    init_programs();
    init_info2();
    init_process();
    init_rpc();
    init_requests();
    SOCKET_NAME = "app-server-control.sock";
    OPEN_TIMEOUT_MS = 5 * SECOND_MS;
    controlDir = () => join37(codexHome(), "app-server-control");
    controlSocketPath = () => realpathSync2(join37(controlDir(), SOCKET_NAME));
    directStream = () => connect(controlSocketPath());
    loadedIn = async (rpc) => (await rpc.request("thread/loaded/list", {}, object({ data: array(string()) }))).data;
    hasLoaded = async (rpc, taskId) => (await loadedIn(rpc)).includes(taskId);
  }
});

// src/hosts/codex/app-server/helper.ts
import { once as once3 } from "node:events";
import { mkdtempSync } from "node:fs";
import { createConnection, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join as join38 } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
function start(command2) {
  const child = startProgram([...command2, "app-server"], {
    cwd: codexHome(),
    // Leave git no protocol to fetch with. A starting server would otherwise upgrade each marketplace that was added by
    // git URL, which voids the approval of its hooks.
    env: { ...helperEnv(), GIT_ALLOW_PROTOCOL: "none" },
    stdio: ["pipe", "pipe", "ignore"]
  });
  const rpc = new Rpc((json) => child.stdin.write(`${json}
`));
  const fail = (error) => rpc.fail(error);
  const ended = new Promise((resolve9) => {
    child.on("error", (error) => resolve9(fail(error)));
    child.on("exit", (code, signal) => resolve9(fail(new Error(`Codex ended with ${signal ?? `exit code ${code}`}`))));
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
  for (const command2 of codexCommands(binary)) {
    let helper;
    try {
      helper = start(command2);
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
      const slot = join38(CODEX.dataDir(), `helper-${number2}`);
      const release2 = await takeMutex(slot, 0).catch((error) => {
        if (errorCode(error) !== "ELOCKED") throw error;
      });
      if (release2) return startShared(connect2(binary), `${slot}.json`, kind, release2);
      const shared = await joinShared(`${slot}.json`, kind);
      if (shared) return shared;
    }
    await sleep(SLOT_POLL_MS);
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
    if (is(RequestSchema2, message2))
      answer(helper, message2).then((reply) => guest.write(`${JSON.stringify(reply)}
`), hangUp);
  };
  readMessages(guest, onMessage2, hangUp);
}
async function share(offerPath, kind, helper) {
  const guests = /* @__PURE__ */ new Set();
  const server = createServer((guest) => {
    guests.add(guest.on("close", () => guests.delete(guest)));
    serve(guest, helper);
  }).on("error", () => {
  });
  const made = [offerPath];
  try {
    let address = `\\\\.\\pipe\\auto-continue-${crypto.randomUUID()}`;
    if (process.platform !== "win32") {
      const dir = mkdtempSync(join38(tmpdir(), "auto-continue-"));
      made.push(dir);
      address = join38(dir, "helper");
    }
    await once3(server.listen(address), "listening");
    writeJson(offerPath, { version: 1, address, kind });
  } catch {
  }
  return {
    hasGuests: () => guests.size > 0,
    async end() {
      await new Promise((resolve9) => server.close(resolve9));
      await Promise.allSettled(made.map(async (path2) => removeTree(path2)));
    }
  };
}
async function joinShared(offerPath, kind) {
  let socket;
  try {
    const offer = readStored(offerPath, OfferSchema);
    if (offer?.kind !== kind) return null;
    socket = createConnection(offer.address);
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
var MAX_HELPERS, SLOT_WAIT_MS, SLOT_POLL_MS, EXIT_WAIT_MS, kindOf, GUEST_SILENCE_MS, OfferSchema, RequestSchema2;
var init_helper = __esm({
  "src/hosts/codex/app-server/helper.ts"() {
    init_dist();
    init_time();
    init_files();
    init_lock();
    init_app();
    init_errors();
    init_programs();
    init_config();
    init_info2();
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
    RequestSchema2 = object({ id: number(), method: string(), params: unknown() });
  }
});

// src/hosts/codex/database.ts
import { closeSync as closeSync3, openSync as openSync3, readSync as readSync2 } from "node:fs";
import { join as join39 } from "node:path";
function findDatabase(name) {
  const dir = sqliteHome();
  const found = listDir(dir).filter((file) => file.startsWith(`${name}_`) && /_\d+\.sqlite$/.test(file));
  const known = `${name}_1.sqlite`;
  return found.join() === known ? { journal: join39(dir, `${known}-wal`), main: join39(dir, known) } : null;
}
function textsBefore(path2, marker, length) {
  const texts = [];
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES2);
  const fd = openSync3(path2, "r");
  try {
    for (let start2 = 0; ; start2 += CHUNK_BYTES2 - length - marker.length) {
      const chunk = buffer.subarray(0, readSync2(fd, buffer, 0, CHUNK_BYTES2, start2));
      for (let at = chunk.indexOf(marker, length); at !== -1; at = chunk.indexOf(marker, at + 1))
        texts.push(chunk.toString("latin1", at - length, at));
      if (chunk.length < CHUNK_BYTES2) return texts;
    }
  } finally {
    closeSync3(fd);
  }
}
var CHUNK_BYTES2, MESSAGE_ID_BYTES, search, queuedIds;
var init_database = __esm({
  "src/hosts/codex/database.ts"() {
    init_files();
    init_config();
    CHUNK_BYTES2 = 64 * 1024;
    MESSAGE_ID_BYTES = 36;
    search = ({ journal, main }, marker, length) => [journal, main].flatMap((path2) => unlessMissing(() => textsBefore(path2, marker, length), []));
    queuedIds = (queue, taskId) => search(queue, `${taskId}{`, MESSAGE_ID_BYTES);
  }
});

// src/hosts/codex/desktop-pipe.ts
import { once as once4 } from "node:events";
import { readdirSync as readdirSync3 } from "node:fs";
import { connect as connect3 } from "node:net";
function encodeFrame(text5) {
  const frame = Buffer.from(`\0\0\0\0${text5}`);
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
async function withPipe(path2, work) {
  const socket = connect3(path2);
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
async function pipeListens(path2) {
  const socket = connect3(path2).on("error", () => {
  });
  try {
    await once4(socket, "connect", { signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) });
    return true;
  } catch (error) {
    return errorCode(error) === "ENOENT" || errorCode(error) === "ECONNREFUSED" ? false : null;
  } finally {
    socket.destroy();
  }
}
function namesIn(dir) {
  try {
    return readdirSync3(dir);
  } catch {
    return [];
  }
}
async function isAppToolsPipe(path2) {
  if (process.platform === "darwin") return await pipeListens(path2) === true;
  const tools = await withPipe(path2, listTools).catch(() => []);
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
async function callTool(rpc, call2, target) {
  const params = { namespace: NAMESPACE, ...call2, ...target, callId: crypto.randomUUID(), callerSource: "codex" };
  const { success, contentItems } = await rpc.request("tools/call", params, ResultSchema, CALL_TIMEOUT_MS);
  return { success, text: contentItems.map(({ text: text5 }) => text5).join(" ") };
}
var MAX_FRAME_BYTES, HEADER_BYTES, PROBE_TIMEOUT_MS, PIPE_NAME, LIST_TIMEOUT_MS, CALL_TIMEOUT_MS, MESSAGE_TOOL, NAMESPACE, NATIVE_TOOLS, ToolSchema, ResultSchema;
var init_desktop_pipe = __esm({
  "src/hosts/codex/desktop-pipe.ts"() {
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
  const call2 = isCall && callId && { callId, asks: item.name === "request_user_input", ...toolUseOf(item) };
  return { atMs, type: "model-output", endsGoal, blank: !isCall && !says2, phase: item.phase, ...call2 };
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
    const model = is(ModelSchema2, json.payload) ? json.payload.model : void 0;
    return { atMs, type: "turn-context", userApproves: !is(AutoReviewSchema, json.payload), model };
  }
  return { atMs, type: "other" };
}
function turnRecordIn(line) {
  const record2 = /"(task_started|task_complete|turn_aborted)"/.test(line) ? parseRecord(line) : null;
  return record2 && ["turn-start", "turn-end", "turn-abort"].includes(record2.type) ? record2 : null;
}
var text4, EnvelopeSchema, EventSchema, ItemSchema, ModelSchema2, AutoReviewSchema, TOOL_NAMES, END_BYTES2, lastTurnRecord, ReplySchema5, changes, PatchSchema, CallSchema2, CODEX_ACTIVITY;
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
    text4 = nullish(string(), "");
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
        last_agent_message: text4,
        duration_ms: fallback(number(), 0),
        error: nullish(object({ message: text4, codex_error_info: optional(unknown()) }))
      }),
      object({ type: literal("turn_aborted") }),
      object({ type: literal("token_count"), rate_limits: optional(unknown()), info: optional(unknown()) }),
      object({ type: literal("user_message"), client_id: nullish(string(), null), message: text4 }),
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
          process_id: text4,
          receiver_thread_ids: nullish(array(string()), []),
          client_id: nullish(string(), null),
          content: optional(array(object({ text: text4 })), [])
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
      role: text4,
      name: text4,
      call_id: text4,
      phase: fallback(text4, ""),
      input: fallback(text4, ""),
      namespace: fallback(text4, ""),
      arguments: fallback(text4, ""),
      output: fallback(union([string(), array(object({ text: text4 }))]), ""),
      content: fallback(array(object({ text: text4 })), [])
    });
    ModelSchema2 = object({ model: string() });
    AutoReviewSchema = object({ approvals_reviewer: pipe(string(), notValue("user")) });
    TOOL_NAMES = [
      ["subagent", /wait_agent$/m],
      ["command", /^(exec_command|write_stdin|shell|shell_command)$/m],
      ["mcp", /^mcp__/m]
    ];
    END_BYTES2 = 256 * 1024;
    lastTurnRecord = (path2) => unlessMissing(() => findLastLine(path2, turnRecordIn, END_BYTES2), null) ?? void 0;
    ReplySchema5 = object({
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
    CallSchema2 = object({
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
        ReplySchema5,
        ({ payload }) => "content" in payload ? payload.content : payload.last_agent_message
      ),
      calls: lineParser(/"call_id"/, CallSchema2, ({ payload }) => [
        { id: payload.call_id, name: payload.name, input: payload.arguments ?? payload.input }
      ]),
      editedFiles: lineParser(
        /FileChange"|patch_apply_end"/,
        PatchSchema,
        ({ payload }) => Object.entries(("item" in payload ? payload.item : payload).changes).flatMap(
          ([path2, { move_path: movedTo }]) => movedTo ? [path2, movedTo] : [path2]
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
  const words = { code: kindOf2(info).kind, text: message2.replace(OWN_WORDS2, ""), shown: message2 };
  return classifyError({ ...readFields(error, meters, atMs), ...words, atMs }, userRules);
}
function lastRunIn(path2) {
  const last = lastTurnRecord(path2);
  if (last?.type !== "turn-end") return [];
  const { atMs, durationMs, error } = last;
  return [{ startedAtMs: atMs - durationMs, endedAtMs: atMs, failure: error && classify(error, [], atMs) }];
}
function failureOfSubagents3(ids, openedAtMs, endedAtMs2) {
  const runs2 = [...findTranscripts(ids).values()].flatMap(lastRunIn);
  return failureAmongSubagents(runs2.filter((run) => run.endedAtMs >= openedAtMs && run.endedAtMs <= endedAtMs2));
}
var PRINTED, DROPPED_SECONDS_MS, WORDING_LEAD_MS, OWN_METER_MS, PERSON_MESSAGES, ERROR_KINDS, KIND_STATUSES, CUT_STREAM, OUTPUT_LIMIT, UNEXPECTED_STATUS, OWN_WORDS2, certain, unlessText;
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
    OWN_WORDS2 = /^(?:unexpected status \d{3}[^:]*|stream disconnected before completion|exceeded retry limit, last status: [^,]*):?|, (?:url|cf-ray|request id): [^\s,]+/g;
    certain = (status, byFields2) => ({
      status,
      byFields: byFields2,
      certain: true
    });
    unlessText = (status, byFields2) => ({
      status,
      byFields: byFields2,
      certain: false
    });
  }
});

// src/hosts/codex/transcript/tools.ts
function withCall({ calls = [], openCalls }, id, on, polls) {
  const last = calls.at(-1);
  const polled = polls && last && (on ?? last.on) === last.on ? last : void 0;
  const open2 = calls.filter((call2) => openCalls?.includes(call2.id));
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
  const signs = paths.flatMap((path2) => {
    const last = unlessMissing(() => findLastLine(path2, signIn, END_BYTES2), null);
    return last && !(last.type === "model-output" && last.callId) ? last.atMs : [];
  });
  return signs.length > 0 ? Math.min(...signs) : void 0;
}
function awaitedCall2(turn) {
  const last = turn?.answered ? void 0 : turn?.calls?.at(-1);
  const call2 = turn?.calls?.find(({ id }) => turn.openCalls?.includes(id)) ?? (last?.polls && last);
  if (!call2) return null;
  const subagentSignAtMs = call2.on === "subagent" ? earliestSignAtMs(subagentsAtWork(turn?.subagents)) : void 0;
  return { on: call2.on, stamp: call2.stamp, subagentSignAtMs };
}
var KEPT_COMMANDS, CallSchema3, LeftRunningSchema, subagentsAtWork;
var init_tools = __esm({
  "src/hosts/codex/transcript/tools.ts"() {
    init_dist();
    init_state();
    init_files();
    init_lines();
    init_peek();
    init_records();
    KEPT_COMMANDS = 32;
    CallSchema3 = object({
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
    subagentsAtWork = (ids = []) => [...findTranscripts(ids).values()].filter((path2) => (lastTurnRecord(path2)?.type ?? "turn-start") === "turn-start");
  }
});

// src/hosts/codex/transcript/turns.ts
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
  const falseEnding2 = !error && !tracker.inReview && (record2.inReply ?? failureOfSubagents3(turn?.subagents ?? [], turn?.openedAtMs ?? 0, atMs));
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
function modelWaitStamp2(turn) {
  if (!turn) return null;
  const waits = turn.preparing ? turn.trigger !== "unknown" && !turn.recorded && !turn.prompt : turn.identified && !turn.answered && turn.openCalls?.length === 0;
  return waits ? `${turn.id}:${turn.signAtMs ?? turn.openedAtMs}` : null;
}
var OUR_TRIGGER, OUR_CLIENT_ID, PIPE_TRIGGER, HOST_TRIGGERS, TYPED_TRIGGERS, KEPT_METERS, KEPT_SUBAGENTS, TrackerSchema, newTracker, isQueued, mayAwaitApproval, SIGNS_OF_LIFE, CODEX_READER;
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
          calls: optional(array(CallSchema3)),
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
    CODEX_READER = {
      initial: newTracker(),
      parse: parseRecord,
      read(before, record2, { expectingOurs = false }) {
        const state = { ...before, turn: before.turn && { ...before.turn } };
        return { state, events: track(state, record2, expectingOurs) };
      },
      modelWaitStamp: ({ turn }) => modelWaitStamp2(turn),
      awaitedTool: ({ turn }) => awaitedCall2(turn),
      isUnwatched: (path2) => !readSessionMeta(path2).interactive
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
function sendOverPipe(rpc, request, route, call2) {
  return attempt(request, route, async () => {
    const { success, text: text5 } = await callTool(rpc, call2, targetOf(request));
    if (success) return void 0;
    const refusal = CERTAIN_REFUSAL.exec(text5)?.[0];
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

// src/hosts/codex/reopen/launch.ts
var TerminalOptionsSchema, NOT_NEEDED, LaunchSchema2, PROVIDER_VARIABLES, variablesUnlike2;
var init_launch2 = __esm({
  "src/hosts/codex/reopen/launch.ts"() {
    init_dist();
    init_variables();
    TerminalOptionsSchema = object({
      /** `unknown` is any option that cannot be given again, or terminals that differ. */
      needs: picklist(["nothing", "search", "unknown"]),
      /** The stamp of the task's lock file. Codex takes a terminal's options only as it loads the task. */
      lockStamp: nullable(string())
    });
    NOT_NEEDED = `add-dir all approve-for-me ask-for-approval cd dangerously-bypass-approvals-and-sandbox full-auto image
  include-non-interactive last local-provider model no-alt-screen oss remote remote-auth-token-env sandbox worktree
  yolo`.split(/\s+/);
    LaunchSchema2 = object({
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
    PROVIDER_VARIABLES = ["OPENAI_BASE_URL", "CODEX_API_KEY", "CODEX_ACCESS_TOKEN", "CODEX_SQLITE_HOME"];
    variablesUnlike2 = ({ variables }) => changedVariables(
      variables,
      checksumVariables((name) => PROVIDER_VARIABLES.includes(name) || name in variables)
    );
  }
});

// src/hosts/codex/memory.ts
function codexMemoryOf(record2) {
  const result = safeParse(CodexMemorySchema, record2?.adapter);
  return result.success ? result.output : null;
}
var CodexMemorySchema, TASKS_ASKED, lastCodexBinary;
var init_memory2 = __esm({
  "src/hosts/codex/memory.ts"() {
    init_dist();
    init_observer();
    init_paths();
    init_tasks();
    init_delivery();
    init_info2();
    init_process();
    init_launch2();
    init_turns2();
    CodexMemorySchema = object({
      transcriptPath: nullable(string()),
      /** The policy's state reflects the transcript up to here. */
      offset: number(),
      tracker: TrackerSchema,
      /** The Codex process that has the task. */
      host: CodexProcessSchema,
      /** For a task in a terminal, what it was started with. */
      launch: optional(LaunchSchema2),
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
    TASKS_ASKED = 10;
    lastCodexBinary = () => tasksByAge(CODEX).slice(0, TASKS_ASKED).map(({ id }) => codexMemoryOf(readTaskRecord(taskDir(CODEX, id)))?.host.binary).find(Boolean) ?? readGuardState(GUARDED_CODEX).codexBinary;
  }
});

// src/hosts/codex/apps.ts
import { existsSync as existsSync14, readFileSync as readFileSync10 } from "node:fs";
import { join as join40 } from "node:path";
function appsInUse(latest) {
  if (isDesktopTask(latest)) return ["desktop"];
  return !latest && [desktopStatePath(), ...desktopBinaries()].some(existsSync14) ? ["desktop", "cli"] : ["cli"];
}
function checkWsl(apps, language) {
  const words = DOCTOR_WORDS[language];
  const isSet2 = isWslModeSet();
  if (inWsl()) return isSet2 || apps.includes("desktop") ? [{ level: "note", text: words.insideWsl }] : [];
  return isSet2 ? [{ level: "note", text: words.outsideWsl }] : [];
}
var APP_NAMES, WSL_MODE, desktopStatePath, isDesktopTask, stepsFor, isWslModeSet, warnOutsideWsl;
var init_apps = __esm({
  "src/hosts/codex/apps.ts"() {
    init_doctor();
    init_files();
    init_environment();
    init_config();
    init_info2();
    init_memory2();
    init_process();
    init_peek();
    APP_NAMES = { desktop: "Desktop", cli: "CLI" };
    WSL_MODE = /^[^#\n]*\brunCodexInWindowsSubsystemForLinux"?\s*[:=]\s*true/m;
    desktopStatePath = () => join40(codexHome(), ".codex-global-state.json");
    isDesktopTask = (record2) => isDesktop(codexMemoryOf(record2 ?? null)?.transcriptPath ?? null);
    stepsFor = (apps, steps) => apps.map((app) => apps.length > 1 ? `[${APP_NAMES[app]}] ${steps(app)}` : steps(app)).join(" ");
    isWslModeSet = () => [desktopStatePath(), codexConfigPath()].some(
      (path2) => WSL_MODE.test(unlessMissing(() => readFileSync10(path2, "utf8"), ""))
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
import { existsSync as existsSync15, readFileSync as readFileSync11, realpathSync as realpathSync3 } from "node:fs";
import { dirname as dirname12, join as join41 } from "node:path";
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
function readHooksFile(path2) {
  let json;
  try {
    const text5 = new TextDecoder("utf-8", { fatal: true }).decode(unlessMissing(() => readFileSync11(path2), void 0));
    json = JSON.parse(text5.trim() || "{}");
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
  const path2 = unlessMissing(() => realpathSync3(globalHooksPath()), globalHooksPath());
  const file = readHooksFile(path2);
  const hooks = { ...file.hooks };
  for (const event of /* @__PURE__ */ new Set([...Object.keys(hooks), ...Object.keys(entries)])) {
    const before = file.hooks?.[event] ?? [];
    const groups = withEntry(event, before, entries[event]);
    if (groups.length > 0 || before.length === 0) hooks[event] = groups;
    else delete hooks[event];
  }
  if (JSON.stringify(hooks) !== JSON.stringify(file.hooks ?? {}))
    writeAtomically(path2, `${JSON.stringify({ ...file, hooks }, null, 2)}
`);
}
function installGlobalHooks(script) {
  const [character] = BREAKS_QUOTING.exec(script) ?? [];
  if (character) throw new Error(`A hook cannot run from a path with ${character} in it: ${script}`);
  rewrite(hookEntries(dirname12(script)));
}
var HOOK_TIMEOUT_SECONDS, STATUS_MESSAGE, GroupSchema, FileSchema, OUR_COMMAND, isGuardCommand, BREAKS_QUOTING, globalHooksPath, refuse, isOurs, hasOurs, isEmpty, uninstallGlobalHooks;
var init_global_hooks = __esm({
  "src/hosts/codex/guard/global-hooks.ts"() {
    init_dist();
    init_guard();
    init_time();
    init_files();
    init_errors();
    init_launchers();
    init_info2();
    HOOK_TIMEOUT_SECONDS = (MAX_HOLD_MS + MINUTE_MS) / SECOND_MS;
    STATUS_MESSAGE = 'Quota guard: when the usage window is nearly spent, this waits for its reset. To go on, send "auto-continue bypass" in another task \xB7 \u989D\u5EA6\u5C06\u5C3D\u65F6\u5728\u6B64\u7B49\u5F85\u91CD\u7F6E\uFF1B\u5728\u53E6\u4E00\u4E2A\u4EFB\u52A1\u4E2D\u53D1\u9001 auto-continue bypass \u53EF\u7EE7\u7EED';
    GroupSchema = looseObject({ hooks: optional(array(looseObject({ command: optional(unknown()) }))) });
    FileSchema = looseObject({ hooks: optional(record(string(), array(GroupSchema))) });
    OUR_COMMAND = /codex-quota-guard[\\/]dist[\\/](hook\.cjs|launch\.)/;
    isGuardCommand = (command2) => typeof command2 === "string" && OUR_COMMAND.test(command2);
    BREAKS_QUOTING = process.platform === "win32" ? /[$`%\u201c\u201d\u201e]/ : /[$`"\\]/;
    globalHooksPath = () => join41(codexHome(), "hooks.json");
    refuse = (cause) => new Error(`${globalHooksPath()} was left unchanged: ${cause}`);
    isOurs = ({ command: command2 }) => isGuardCommand(command2);
    hasOurs = (group) => group.hooks?.some(isOurs) ?? false;
    isEmpty = (group) => JSON.stringify(group) === '{"hooks":[]}';
    uninstallGlobalHooks = () => rewrite({});
  }
});

// src/hosts/codex/guard/ability.ts
import { existsSync as existsSync16 } from "node:fs";
import { join as join42 } from "node:path";
async function readCodexBar() {
  const atMs = Date.now();
  const stdout = await programOutput(["codexbar", ...ARGS], TIMEOUT_MS4).catch((error) => {
    throw new Error(errorCode(error) === "ENOENT" ? "not installed" : "it failed or timed out");
  });
  const output = safeParse(OutputSchema2, stdout);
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
function guardScript(name) {
  const path2 = join42(__dirname, "..", "..", GUARD_PLUGIN2, "dist", name);
  if (!existsSync16(path2))
    throw new Error(`${path2} is missing. Run this from the npm package or a clone, not from Codex's plugin cache.`);
  return path2;
}
var ARGS, TIMEOUT_MS4, WindowSchema2, OutputSchema2, SOURCES, pollCodex, CODEX_GUARD;
var init_ability = __esm({
  "src/hosts/codex/guard/ability.ts"() {
    init_dist();
    init_time();
    init_observer();
    init_clock2();
    init_inbox();
    init_owner();
    init_errors();
    init_programs();
    init_helper();
    init_requests();
    init_info2();
    init_memory2();
    init_global_hooks();
    ARGS = ["usage", "--provider", "codex", "--source", "cli", "--format", "json"];
    TIMEOUT_MS4 = 15 * SECOND_MS;
    WindowSchema2 = nullish(
      object({
        usedPercent: number(),
        windowMinutes: nullish(number(), null),
        resetsAt: nullish(string(), "")
      })
    );
    OutputSchema2 = pipe(
      string(),
      parseJson(),
      looseTuple([object({ usage: object({ primary: WindowSchema2, secondary: WindowSchema2 }) })])
    );
    SOURCES = { "app-server": (binary) => runHelper(binary, readRateLimits), codexbar: readCodexBar };
    pollCodex = (running) => poll(GUARDED_CODEX, SOURCES, running, systemClock);
    CODEX_GUARD = {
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
  }
});

// src/hosts/codex/task-files.ts
import { existsSync as existsSync17 } from "node:fs";
var codexTaskDir, watcherScript, canStartWatcher, ensureWatcher;
var init_task_files = __esm({
  "src/hosts/codex/task-files.ts"() {
    init_owner();
    init_paths();
    init_app();
    init_info2();
    codexTaskDir = (taskId) => taskDir(CODEX, taskId);
    watcherScript = () => siblingPath("watcher.cjs");
    canStartWatcher = () => existsSync17(watcherScript());
    ensureWatcher = (taskId) => ensureOwner(codexTaskDir(taskId), watcherScript(), [taskId]);
  }
});

// src/hosts/codex/presence.ts
import { existsSync as existsSync18 } from "node:fs";
import { join as join43 } from "node:path";
function isUninstalled() {
  const cache2 = join43(codexHome(), "plugins", "cache");
  return existsSync18(cache2) && !listDir(cache2).some((market) => existsSync18(join43(cache2, market, CODEX_PLUGIN)));
}
function isPluginOff2() {
  const stamp = `${codexConfigPath()}:${fileStamp(codexConfigPath())}`;
  if (config?.stamp !== stamp) config = { stamp, enabled: pluginConfig(CODEX_PLUGIN).enabled };
  return !(config.enabled ?? (canStartWatcher() && !isUninstalled()));
}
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
async function hasCodexEnded(codex) {
  if (hasEnded(codex)) return true;
  if (isKnownByPipe(codex)) return await pipeListens(codex.pipePath) === false;
  return codex.pids.length === 0 && !await anyCodexRuns();
}
async function presenceOf2(record2) {
  const memory = codexMemoryOf(record2);
  if (!memory?.transcriptPath) return "unknown";
  if (!existsSync18(memory.transcriptPath)) return "archived";
  if (isPluginOff2()) return "plugin-off";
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
  return [...findTranscripts(ids)].flatMap(([id, path2]) => {
    try {
      return unlessMissing(() => adoptOne(id, path2), false) ? [id] : [];
    } catch (error) {
      appendEvent(CODEX.dataDir(), { event: "error", job: "adopt", taskId: id, detail: errorText(error) });
      return [];
    }
  });
}
async function watchOpenTasks() {
  const open2 = [];
  let codexRuns;
  for (const id of loadedTaskIds().filter((each) => !liveOwner(codexTaskDir(each)))) {
    const record2 = readTaskRecord(codexTaskDir(id));
    codexRuns ??= record2 ? void 0 : anyCodexRuns();
    if (record2 ? await presenceOf2(record2) === "loaded" : await codexRuns) open2.push(id);
  }
  return adopt(open2, Date.now(), () => unknownHost(null));
}
var config, isKnownByPipe, anyCodexRuns;
var init_presence2 = __esm({
  "src/hosts/codex/presence.ts"() {
    init_reconcile();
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
    init_info2();
    init_memory2();
    init_process();
    init_task_files();
    init_peek();
    init_records();
    isKnownByPipe = (codex) => !codex.exact && codex.pipePath !== null;
    anyCodexRuns = () => listProcesses().then(
      (processes) => anyCodex(processes, null).pids.length > 0,
      () => true
    );
  }
});

// src/hosts/codex/quota.ts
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
function isOnAccount(task, windows) {
  const account = accountOf(task.provider);
  return account === "unknown" ? resetsAtOneOf(windows, task.resetsMs) : account === "signed-in";
}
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
function isAboutTaskAccount({ task, provider, resetsMs }, { windows }) {
  const wait = activeLimitWait(task.state);
  if (wait?.sawBlocked) return true;
  if (wait?.reset.source === "message")
    return accountOf(provider()) !== "other" && resetsAtOneOf(windows, [wait.reset.atMs]);
  return isOnAccount({ provider: provider(), resetsMs: resetsMs() }, windows);
}
function toEvent(asker, read2) {
  const reading = read2 && isAboutTaskAccount(asker, read2) ? read2 : null;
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
var CHATGPT_URL, OPENAI_API_URL, OWN_KEY_FIELDS, RESET_MATCH_TOLERANCE_MS, originOf, resetsAtOneOf, TURN_WAIT_MS, accountMeters, newQuotaReader;
var init_quota3 = __esm({
  "src/hosts/codex/quota.ts"() {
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
    init_info2();
    init_memory2();
    init_peek();
    CHATGPT_URL = "https://chatgpt.com";
    OPENAI_API_URL = "https://api.openai.com";
    OWN_KEY_FIELDS = ["env_key", "experimental_bearer_token", "auth"];
    RESET_MATCH_TOLERANCE_MS = 1.1 * MINUTE_MS;
    originOf = (url) => URL.canParse(String(url)) ? new URL(String(url)).origin : null;
    resetsAtOneOf = (windows, timesMs) => windows.some(
      ({ resetsAtMs }) => timesMs.some((atMs) => resetsAtMs && atMs && Math.abs(resetsAtMs - atMs) < RESET_MATCH_TOLERANCE_MS)
    );
    TURN_WAIT_MS = 25 * SECOND_MS;
    accountMeters = (records) => records.filter(spendsAccount()).flatMap((record2) => codexMemoryOf(record2)?.tracker.meters.filter(({ limitId }) => limitId === "codex") ?? []);
    newQuotaReader = (task, program, transcriptPath) => followQuota({
      task,
      provider: () => unlessMissing(() => readSessionMeta(transcriptPath).provider, ""),
      resetsMs: () => [activeLimitWait(task.state)?.reset.atMs ?? null],
      binary: () => program
    });
  }
});

// src/hosts/codex/doctor.ts
var doctor_exports = {};
__export(doctor_exports, {
  diagnosePlugins: () => diagnosePlugins,
  diagnoseRoutes: () => diagnoseRoutes
});
import { existsSync as existsSync19 } from "node:fs";
import { join as join44 } from "node:path";
function checkApproval(name, hooks, apps, language) {
  const words = DOCTOR_WORDS[language];
  const off = hooks.filter((hook) => !hook.enabled || !isApproved(hook));
  const [, marketplace] = hooks[0]?.pluginId.split("@") ?? [];
  const versions = marketplace ? listDir(join44(codexHome(), "plugins", "cache", marketplace, name)) : [];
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
  const hooks = existsSync19(codexHome()) ? await runHelper(binary, listHooks) : [];
  const globalGuard = hooks.filter(({ pluginId, command: command2 }) => !pluginId && isGuardCommand(command2));
  const [main, guard] = [hooksOf(CODEX_PLUGIN, hooks), [...hooksOf(GUARD_PLUGIN2, hooks), ...globalGuard]];
  const findings = [];
  const text5 = words.notInstalled(CODEX_PLUGIN);
  const fix = stepsFor(apps, (app) => words.install[app](CODEX_PLUGIN));
  if (main.length > 0) findings.push(checkApproval(CODEX_PLUGIN, main, apps, language));
  else if (guard.length > 0) findings.push({ level: "note", text: text5 });
  else findings.push({ level: "problem", text: text5, fix, unlessAnotherAgent: true, ...ifEverInstalled() });
  if (guard.length > 0) findings.push(checkApproval(GUARD_PLUGIN2, guard, apps, language));
  if (globalGuard.length > 0 && globalGuard.length < guard.length) {
    findings.push({ level: "problem", text: words.guardTwice, fix: stepsFor(apps, (app) => words.keepOneGuard[app]) });
  }
  return findings;
}
async function diagnosePlugins(latest, language) {
  const words = DOCTOR_WORDS[language];
  const binary = lastCodexBinary();
  let version3 = null;
  for (const command2 of codexCommands(binary)) version3 ??= await versionOf(command2);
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
async function checkPipe(path2, destination, language) {
  const words = DOCTOR_WORDS[language];
  try {
    await withPipe(path2, listTools);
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
  return [...paths].map((path2) => ({
    level: "problem",
    text: words.projectSqliteHome(path2),
    fix,
    ...ifEverInstalled()
  }));
}
var OLDEST_CODEX, FIRST_WITH_TRIGGERS, ifEverInstalled;
var init_doctor2 = __esm({
  "src/hosts/codex/doctor.ts"() {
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
    init_info2();
    init_memory2();
    init_process();
    OLDEST_CODEX = "0.150.0";
    FIRST_WITH_TRIGGERS = "0.162.0";
    ifEverInstalled = () => pluginConfig(CODEX_PLUGIN).enabled === null ? { unlessAnotherAgent: true } : { overnight: "unprotected" };
  }
});

// src/hosts/codex/host.ts
import { existsSync as existsSync20 } from "node:fs";
import { join as join45 } from "node:path";
function firstPrompt(record2) {
  const path2 = transcriptPathOf(record2);
  const lines = path2 ? unlessMissing(() => firstLines(path2, HEAD_BYTES2), []) : [];
  const line = lines.find((each) => parseRecord(each)?.type === "user-message");
  return findInLines(line ? [line] : [], "", PromptSchema3)?.payload.split("## My request for Codex:").at(-1);
}
function readTitles3(records) {
  const index = unlessMissing(() => [...linesFromEnd(join45(codexHome(), "session_index.jsonl"), INDEX_BYTES)], []);
  const nameOf = (id) => findInLines(index, id, object({ id: literal(id), thread_name: string() }))?.thread_name;
  return new Map(records.map((record2) => [record2.id, nameOf(record2.id) || firstPrompt(record2) || ""]));
}
var INDEX_BYTES, HEAD_BYTES2, PromptSchema3, TurnFolderSchema, CODEX_HOST;
var init_host4 = __esm({
  "src/hosts/codex/host.ts"() {
    init_dist();
    init_fields();
    init_terminal_text();
    init_files();
    init_runs();
    init_lines();
    init_apps();
    init_config();
    init_ability();
    init_info2();
    init_memory2();
    init_presence2();
    init_process();
    init_quota3();
    init_launch2();
    init_task_files();
    init_peek();
    init_records();
    init_turns2();
    INDEX_BYTES = 1024 * 1024;
    HEAD_BYTES2 = 256 * 1024;
    PromptSchema3 = object({
      payload: union([
        pipe(
          object({ message: string() }),
          transform(({ message: message2 }) => message2)
        ),
        pipe(
          object({ item: object({ content: array(object({ text: optional(string(), "") })) }) }),
          transform(({ item }) => item.content.map(({ text: text5 }) => text5).join(" "))
        )
      ])
    });
    TurnFolderSchema = object({ type: literal("turn_context"), payload: object({ cwd: string() }) });
    CODEX_HOST = {
      ...CODEX,
      titles: readTitles3,
      activity: CODEX_ACTIVITY,
      openCommand: (record2) => codexMemoryOf(record2)?.host.terminal || resumeCommandOf(record2) !== void 0 ? inFolder(record2.cwd, `codex resume ${record2.id}`, process.platform === "win32") : void 0,
      reopening(record2) {
        const { host, launch } = fieldsOf(record2.adapter);
        if (!fieldsOf(host).terminal) return void 0;
        const { shared, terminal } = fieldsOf(launch);
        if (!shared || fieldsOf(terminal).needs === "unknown") return "reopen-unknown";
        return existsSync20(record2.cwd) ? "possible" : "reopen-folder";
      },
      differingVariables({ adapter }, atLogin) {
        const { host, launch } = fieldsOf(adapter);
        if (!host || !launch?.variables) return [];
        return atLogin ? Object.keys(launch.variables) : hasEnded(host) ? variablesUnlike2(launch) : [];
      },
      presence: (record2) => presenceOf2(record2).catch(() => "unknown"),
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
        folderIn: (path2) => findInLines(linesFromEnd(path2), '"turn_context"', TurnFolderSchema)?.payload.cwd,
        newQuotaReader
      },
      transcript: CODEX_READER
    };
  }
});

// src/hosts/registry.ts
var AGENTS, HOSTS2;
var init_registry = __esm({
  "src/hosts/registry.ts"() {
    init_host2();
    init_host3();
    init_host4();
    init_host();
    AGENTS = [CODEX_HOST, CLAUDE_HOST, OMP_HOST];
    HOSTS2 = [...AGENTS, ...AGENTS.filter(({ run }) => run).map(runsHostOf)];
  }
});

// src/messages/views.ts
var en7, VIEW_WORDS;
var init_views = __esm({
  "src/messages/views.ts"() {
    en7 = {
      groups: { needsYou: "Needs you", waiting: "Waiting", running: "Running", finished: "Finished", idle: "Idle" },
      needYou: (count2) => `\u26A0 ${count2} ${count2 === 1 ? "needs" : "need"} you`,
      running: "It is running.",
      idle: "It is not running.",
      finished: "It has finished.",
      continued: (count2) => `continued ${count2 === 1 ? "once" : `${count2} times`}`,
      approval: "It stands at an approval prompt or a question.",
      answerApproval: (agent) => `Open the task in ${agent} and answer it.`,
      lastTurnFailed: "Its last turn failed.",
      toResume: 'Send "auto-continue resume" to let it go on.',
      toBypass: 'To go on now, send "auto-continue bypass" in another task, or run it in a terminal.',
      nothingWaiting: "Nothing is waiting.",
      toRetryCancelled: 'To go on with a task that you cancelled, name it: "auto-continue retry <task>".',
      noTasks: "No task has been watched in the last 24 hours.",
      paused: 'Paused: we continue nothing until "auto-continue resume".',
      ownWorkGoesOn: "Your own prompts and queued messages still run.",
      queuesGoOn: (tasks) => `Messages of yours are waiting in ${tasks.join(", ")}.`,
      overnightOn: 'Overnight mode is on. "auto-continue overnight off" ends it.',
      pausedShort: "\u23F8 paused",
      resumed: "auto-continue is on again.",
      unwatched: "Nothing is watching this wait.",
      unwatchedTurn: "Nothing is watching this task, so a failure would not be continued.",
      toRearm: (agent) => `Open the task in ${agent} and send "auto-continue status" to re-arm it.`,
      chatHint: 'Send "auto-continue retry" to retry now, or "auto-continue cancel".',
      terminalHint: '"auto-continue retry <task>" continues one now. "auto-continue cancel <task>" ends its wait, or dismisses it.',
      otherTasks: "Other tasks:",
      moreTasks: (count2) => `And ${count2} more. "auto-continue status --all" in a terminal lists them all.`,
      quota: (agent) => `${agent} quota`,
      unnamedWindow: "usage window",
      used: (percent) => `${percent}% used`,
      resets: (at) => `resets ${at}`,
      readAt: (at) => `read at ${at}`,
      retrying: (task) => `Retrying ${task} now.`,
      mayBeRefused: (at) => `If the usage limit still holds, it goes back to waiting until ${at}.`,
      retryRefused: (task) => `The retry of ${task} did not get through.`,
      alreadySending: (task) => `${task} is being continued already.`,
      retryingInTurn: (task) => `Retrying ${task}.`,
      staggered: "They go a few seconds apart.",
      leftClosed: (task) => `${task} was left alone: it has been closed for over a day.`,
      limitHolds: (task) => `The usage limit still holds, so ${task} waits for it.`,
      cancelled: (task) => `Cancelled the wait of ${task}.`,
      cancelledHolding: (task, at) => `Cancelled the wait of ${task}: nothing of ours is sent. Your queued messages stay held until ${at}, and then run.`,
      cancelledHeld: (task) => `Cancelled the continuation that the guard held for ${task}.`,
      dismissed: (task) => `Dismissed ${task}. "auto-continue retry" can still continue it.`,
      noLongerListed: (task) => `${task} is no longer listed as needing you.`,
      undone: (task) => `${task} is waiting again.`,
      undoneAndDue: (task) => `Undid the cancel. The time to continue ${task} has passed, so it is due now.`,
      cannotStore: (task, dir, code) => `Nothing was done to ${task}: ${dir} is full or cannot be written (${code}). Free some space, and try again.`,
      unwritable: (dirs, code) => `The disk of ${dirs} is full or cannot be written (${code}).`,
      toFreeSpace: "Free some space there, or make it writable.",
      nothingToUndo: (task) => `${task} has no cancel to undo.`,
      notWaiting: (task) => `${task} is not waiting.`,
      notRetriable: (task) => `${task} is not waiting, and its last turn did not fail.`,
      notOpen: (task, agent) => `${task} is not open. Open it in ${agent}, then send "auto-continue retry" there.`,
      ownTurnHeld: (task) => `The guard holds your own turn in ${task}. Press Esc there to stop it.`,
      noAnswer: (task) => `The watcher of ${task} did not answer, so nothing was done. See "auto-continue logs".`,
      cancelPending: (task) => `The watcher of ${task} has not answered yet. It reads the cancel before it sends anything.`,
      noSuchTask: (name) => `No task's id starts with ${name}, and no task's folder has that name. See "auto-continue status".`,
      chooseOne: "More than one task fits. Name one by its id:",
      noEvents: "No events yet.",
      serving: "The dashboard is at this address until you press Ctrl+C. Whoever has it can see your tasks and use its buttons."
    };
    VIEW_WORDS = {
      en: en7,
      "zh-CN": {
        groups: { needsYou: "\u9700\u8981\u4F60\u5904\u7406", waiting: "\u7B49\u5F85\u4E2D", running: "\u8FD0\u884C\u4E2D", finished: "\u5DF2\u5B8C\u6210", idle: "\u7A7A\u95F2" },
        needYou: (count2) => `\u26A0 ${count2} \u4E2A\u4EFB\u52A1\u9700\u8981\u4F60\u5904\u7406`,
        running: "\u6B63\u5728\u8FD0\u884C\u3002",
        idle: "\u6CA1\u6709\u5728\u8FD0\u884C\u3002",
        finished: "\u5DF2\u5B8C\u6210\u3002",
        continued: (count2) => `\u5DF2\u7EE7\u7EED ${count2} \u6B21`,
        approval: "\u4EFB\u52A1\u505C\u5728\u6279\u51C6\u63D0\u793A\u6216\u63D0\u95EE\u5904\u3002",
        answerApproval: (agent) => `\u8BF7\u5728 ${agent} \u4E2D\u6253\u5F00\u8BE5\u4EFB\u52A1\u5E76\u4F5C\u7B54\u3002`,
        lastTurnFailed: "\u5B83\u7684\u4E0A\u4E00\u56DE\u5408\u5931\u8D25\u4E86\u3002",
        toResume: "\u53D1\u9001 auto-continue resume \u5373\u53EF\u7EE7\u7EED\u3002",
        toBypass: "\u5982\u9700\u7ACB\u5373\u7EE7\u7EED\uFF0C\u8BF7\u5728\u53E6\u4E00\u4E2A\u4EFB\u52A1\u4E2D\u53D1\u9001\u6216\u5728\u7EC8\u7AEF\u8FD0\u884C auto-continue bypass\u3002",
        nothingWaiting: "\u6CA1\u6709\u4EFB\u52A1\u5728\u7B49\u5F85\u3002",
        toRetryCancelled: "\u8981\u7EE7\u7EED\u5DF2\u53D6\u6D88\u7684\u4EFB\u52A1\uFF0C\u8BF7\u6307\u660E\u5B83\uFF1Aauto-continue retry <\u4EFB\u52A1>\u3002",
        noTasks: "\u8FC7\u53BB 24 \u5C0F\u65F6\u5185\u6CA1\u6709\u76D1\u89C6\u8FC7\u4EFB\u52A1\u3002",
        paused: "\u5DF2\u6682\u505C\uFF1A\u5728 auto-continue resume \u4E4B\u524D\u6211\u4EEC\u4E0D\u4F1A\u7EE7\u7EED\u4EFB\u4F55\u4EFB\u52A1\u3002",
        ownWorkGoesOn: "\u4F60\u81EA\u5DF1\u7684\u63D0\u793A\u548C\u6392\u961F\u7684\u6D88\u606F\u4ECD\u4F1A\u8FD0\u884C\u3002",
        queuesGoOn: (tasks) => `${tasks.join("\u3001")} \u4E2D\u6709\u4F60\u7684\u6D88\u606F\u5728\u7B49\u5F85\u3002`,
        overnightOn: "\u901A\u5BB5\u6A21\u5F0F\u5DF2\u5F00\u542F\u3002auto-continue overnight off \u53EF\u5C06\u5176\u5173\u95ED\u3002",
        pausedShort: "\u23F8 \u5DF2\u6682\u505C",
        resumed: "\u81EA\u52A8\u7EE7\u7EED\u5DF2\u6062\u590D\u3002",
        unwatched: "\u6B64\u7B49\u5F85\u5F53\u524D\u65E0\u4EBA\u76D1\u89C6\u3002",
        unwatchedTurn: "\u6B64\u4EFB\u52A1\u5F53\u524D\u65E0\u4EBA\u76D1\u89C6\uFF0C\u51FA\u9519\u540E\u4E0D\u4F1A\u81EA\u52A8\u7EE7\u7EED\u3002",
        toRearm: (agent) => `\u5728 ${agent} \u4E2D\u6253\u5F00\u8BE5\u4EFB\u52A1\u5E76\u53D1\u9001 auto-continue status \u5373\u53EF\u6062\u590D\u3002`,
        chatHint: "\u53D1\u9001 auto-continue retry \u7ACB\u5373\u91CD\u8BD5\uFF0C\u6216\u53D1\u9001 auto-continue cancel \u53D6\u6D88\u3002",
        terminalHint: "auto-continue retry <\u4EFB\u52A1> \u7ACB\u5373\u7EE7\u7EED\uFF1Bauto-continue cancel <\u4EFB\u52A1> \u7ED3\u675F\u7B49\u5F85\u6216\u4E0D\u518D\u63D0\u793A\u3002",
        otherTasks: "\u5176\u4ED6\u4EFB\u52A1\uFF1A",
        moreTasks: (count2) => `\u53E6\u6709 ${count2} \u4E2A\uFF0C\u8BF7\u5728\u7EC8\u7AEF\u8FD0\u884C auto-continue status --all \u67E5\u770B\u3002`,
        quota: (agent) => `${agent} \u989D\u5EA6`,
        unnamedWindow: "\u7528\u91CF\u7A97\u53E3",
        used: (percent) => `\u5DF2\u7528 ${percent}%`,
        resets: (at) => `${at} \u91CD\u7F6E`,
        readAt: (at) => `\u8BFB\u53D6\u4E8E ${at}`,
        retrying: (task) => `\u6B63\u5728\u7ACB\u5373\u91CD\u8BD5 ${task}\u3002`,
        mayBeRefused: (at) => `\u5982\u679C\u4ECD\u53D7\u7528\u91CF\u4E0A\u9650\u9650\u5236\uFF0C\u5B83\u5C06\u7EE7\u7EED\u7B49\u5F85\u81F3 ${at}\u3002`,
        retryRefused: (task) => `${task} \u7684\u91CD\u8BD5\u672A\u6210\u529F\u3002`,
        alreadySending: (task) => `${task} \u5DF2\u5728\u7EE7\u7EED\u4E2D\u3002`,
        retryingInTurn: (task) => `\u5373\u5C06\u91CD\u8BD5 ${task}\u3002`,
        staggered: "\u5404\u4EFB\u52A1\u4F1A\u95F4\u9694\u51E0\u79D2\u4F9D\u6B21\u7EE7\u7EED\u3002",
        leftClosed: (task) => `${task} \u5DF2\u5173\u95ED\u8D85\u8FC7\u4E00\u5929\uFF0C\u56E0\u6B64\u672A\u91CD\u8BD5\u3002`,
        limitHolds: (task) => `${task} \u4ECD\u53D7\u7528\u91CF\u4E0A\u9650\u9650\u5236\uFF0C\u5DF2\u5F00\u59CB\u7B49\u5F85\u3002`,
        cancelled: (task) => `\u5DF2\u53D6\u6D88 ${task} \u7684\u7B49\u5F85\u3002`,
        cancelledHolding: (task, at) => `\u5DF2\u53D6\u6D88 ${task} \u7684\u81EA\u52A8\u7EE7\u7EED\uFF0C\u6211\u4EEC\u4E0D\u4F1A\u53D1\u9001\u4EFB\u4F55\u5185\u5BB9\u3002\u4F60\u6392\u961F\u7684\u6D88\u606F\u5C06\u4FDD\u7559\u5230 ${at}\uFF0C\u7136\u540E\u8FD0\u884C\u3002`,
        cancelledHeld: (task) => `\u5DF2\u53D6\u6D88\u5B88\u536B\u4E3A ${task} \u6682\u7F13\u7684\u7EE7\u7EED\u6D88\u606F\u3002`,
        dismissed: (task) => `\u4E0D\u518D\u63D0\u793A ${task}\u3002auto-continue retry \u4ECD\u53EF\u8BA9\u5B83\u7EE7\u7EED\u3002`,
        noLongerListed: (task) => `\u4E0D\u518D\u63D0\u793A ${task}\u3002`,
        undone: (task) => `${task} \u5DF2\u6062\u590D\u7B49\u5F85\u3002`,
        undoneAndDue: (task) => `\u5DF2\u64A4\u9500\u53D6\u6D88\u3002${task} \u7684\u7EE7\u7EED\u65F6\u95F4\u5DF2\u8FC7\uFF0C\u56E0\u6B64\u73B0\u5728\u5230\u671F\u3002`,
        cannotStore: (task, dir, code) => `\u672A\u5BF9 ${task} \u505A\u4EFB\u4F55\u64CD\u4F5C\uFF1A${dir} \u5DF2\u6EE1\u6216\u65E0\u6CD5\u5199\u5165\uFF08${code}\uFF09\u3002\u8BF7\u817E\u51FA\u7A7A\u95F4\u540E\u91CD\u8BD5\u3002`,
        unwritable: (dirs, code) => `${dirs} \u6240\u5728\u7684\u78C1\u76D8\u5DF2\u6EE1\u6216\u65E0\u6CD5\u5199\u5165\uFF08${code}\uFF09\u3002`,
        toFreeSpace: "\u8BF7\u817E\u51FA\u7A7A\u95F4\uFF0C\u6216\u4F7F\u5176\u53EF\u5199\u3002",
        nothingToUndo: (task) => `${task} \u6CA1\u6709\u53EF\u4EE5\u64A4\u9500\u7684\u53D6\u6D88\u3002`,
        notWaiting: (task) => `${task} \u6CA1\u6709\u5728\u7B49\u5F85\u3002`,
        notRetriable: (task) => `${task} \u6CA1\u6709\u5728\u7B49\u5F85\uFF0C\u4E0A\u4E00\u56DE\u5408\u4E5F\u6CA1\u6709\u5931\u8D25\u3002`,
        notOpen: (task, agent) => `${task} \u672A\u6253\u5F00\u3002\u8BF7\u5728 ${agent} \u4E2D\u6253\u5F00\u5B83\uFF0C\u7136\u540E\u53D1\u9001 auto-continue retry\u3002`,
        ownTurnHeld: (task) => `\u5B88\u536B\u6682\u7F13\u7684\u662F\u4F60\u5728 ${task} \u4E2D\u81EA\u5DF1\u7684\u56DE\u5408\u3002\u5728\u8BE5\u4EFB\u52A1\u4E2D\u6309 Esc \u53EF\u505C\u6B62\u3002`,
        noAnswer: (task) => `${task} \u7684\u76D1\u89C6\u8FDB\u7A0B\u6CA1\u6709\u54CD\u5E94\uFF0C\u56E0\u6B64\u672A\u505A\u4EFB\u4F55\u64CD\u4F5C\u3002\u8BF7\u67E5\u770B auto-continue logs\u3002`,
        cancelPending: (task) => `${task} \u7684\u76D1\u89C6\u8FDB\u7A0B\u5C1A\u672A\u54CD\u5E94\u3002\u5B83\u4F1A\u5728\u53D1\u9001\u4EFB\u4F55\u5185\u5BB9\u4E4B\u524D\u5148\u8BFB\u5230\u8FD9\u6B21\u53D6\u6D88\u3002`,
        noSuchTask: (name) => `\u6CA1\u6709 ID \u4EE5 ${name} \u5F00\u5934\u6216\u76EE\u5F55\u540D\u4E3A\u6B64\u7684\u4EFB\u52A1\u3002\u8BF7\u67E5\u770B auto-continue status\u3002`,
        chooseOne: "\u6709\u591A\u4E2A\u4EFB\u52A1\u7B26\u5408\uFF0C\u8BF7\u7528 ID \u6307\u5B9A\u5176\u4E2D\u4E00\u4E2A\uFF1A",
        noEvents: "\u8FD8\u6CA1\u6709\u4E8B\u4EF6\u3002",
        serving: "\u6309 Ctrl+C \u4E4B\u524D\u53EF\u901A\u8FC7\u6B64\u5730\u5740\u8BBF\u95EE\u9762\u677F\u3002\u6301\u6709\u8BE5\u5730\u5740\u5373\u53EF\u67E5\u770B\u4EFB\u52A1\u5E76\u4F7F\u7528\u9875\u9762\u4E0A\u7684\u6309\u94AE\u3002"
      }
    };
  }
});

// src/messages/push.ts
var en8, PUSH_WORDS, describeChannelFailure, PHONE_EN, PHONE_WORDS;
var init_push3 = __esm({
  "src/messages/push.ts"() {
    en8 = {
      failures: {
        refused: "the service refused it",
        redirect: "the address redirects, and redirects are not followed",
        unexpected: "the reply was not this service's",
        "too-large": "the reply was too large",
        timeout: "no reply in time",
        network: "the service could not be reached",
        proxy: "the proxy did not get through, or is not an HTTP proxy",
        program: "the program failed"
      },
      failure: (cause, detail) => `${cause} (${detail})`,
      desktop: "this computer's desktop",
      command: "your notify command",
      separator: ", ",
      goTo: (channels) => `Notices go to ${channels}.`,
      goNowhere: "Notices go nowhere: notify is off.",
      addPhone: '"auto-continue push add <url>" sends them to your phone.',
      failing: (channel, time2, cause) => `The last notice to ${channel} failed at ${time2}: ${cause}.`,
      testAgain: '"auto-continue push test" tries it again.',
      orTurnOff: 'On a machine with no desktop, run "auto-continue config set notify false".',
      notPrivate: (path2) => `${path2} holds push addresses, and other users can read it.`,
      makePrivate: (path2) => `Run: chmod 600 ${path2}`,
      test: { title: "auto-continue test", message: "This is a test. Notices about your tasks will arrive here." },
      added: (type) => `Added ${type}.`,
      updated: (type) => `Updated ${type}.`,
      testDelivered: "A test message was delivered.",
      testFailed: (cause, number2) => `The test message was not delivered: ${cause}. "auto-continue push test" tries again, and "auto-continue push remove ${number2}" removes it.`,
      delivered: (channel) => `\u2713 Delivered to ${channel}.`,
      notDelivered: (channel, cause) => `\u2717 Not delivered to ${channel}: ${cause}.`,
      notAdded: (cause) => `Nothing was added: ${cause}.`,
      removed: (channel) => `Removed ${channel}.`,
      noSuchEntry: 'There is no such address. "auto-continue push list" shows their numbers.',
      none: 'No push address is set. "auto-continue push add <url>" adds one.',
      fixFirst: (cause) => `Nothing was changed. Fix the settings file first: ${cause}`,
      usage: [
        "auto-continue push add <url> [--type <type>] [--secret <secret>] [--proxy <url>] [--events <a,b>] [--details]",
        "auto-continue push add <ntfy url> [--buttons] [--alarm]",
        "auto-continue push list",
        "auto-continue push test",
        "auto-continue push remove <number>",
        "Paste the address as ntfy, Bark, ServerChan, Feishu, DingTalk, WeCom, Telegram, Slack or Discord gave it."
      ]
    };
    PUSH_WORDS = {
      en: en8,
      "zh-CN": {
        failures: {
          refused: "\u670D\u52A1\u62D2\u7EDD\u4E86\u8BF7\u6C42",
          redirect: "\u8BE5\u5730\u5740\u53D1\u751F\u4E86\u91CD\u5B9A\u5411\uFF0C\u800C\u6211\u4EEC\u4E0D\u8DDF\u968F\u91CD\u5B9A\u5411",
          unexpected: "\u6536\u5230\u7684\u4E0D\u662F\u8BE5\u670D\u52A1\u7684\u56DE\u590D",
          "too-large": "\u56DE\u590D\u8FC7\u5927",
          timeout: "\u7B49\u5F85\u56DE\u590D\u8D85\u65F6",
          network: "\u65E0\u6CD5\u8FDE\u63A5\u5230\u670D\u52A1",
          proxy: "\u4EE3\u7406\u672A\u80FD\u8FDE\u901A\uFF0C\u6216\u4E0D\u662F HTTP \u4EE3\u7406",
          program: "\u7A0B\u5E8F\u8FD0\u884C\u5931\u8D25"
        },
        failure: (cause, detail) => `${cause}\uFF08${detail}\uFF09`,
        desktop: "\u672C\u673A\u684C\u9762",
        command: "\u4F60\u7684 notify \u547D\u4EE4",
        separator: "\u3001",
        goTo: (channels) => `\u901A\u77E5\u5C06\u53D1\u5F80\uFF1A${channels}\u3002`,
        goNowhere: "\u4E0D\u4F1A\u53D1\u51FA\u4EFB\u4F55\u901A\u77E5\uFF1Anotify \u5DF2\u5173\u95ED\u3002",
        addPhone: "auto-continue push add <\u5730\u5740> \u53EF\u5C06\u901A\u77E5\u63A8\u9001\u5230\u624B\u673A\u3002",
        failing: (channel, time2, cause) => `\u4E0A\u4E00\u6761\u901A\u77E5\u672A\u80FD\u9001\u8FBE\uFF08${channel}\uFF0C${time2}\uFF09\uFF1A${cause}\u3002`,
        testAgain: "auto-continue push test \u53EF\u518D\u8BD5\u4E00\u6B21\u3002",
        orTurnOff: "\u5982\u679C\u672C\u673A\u6CA1\u6709\u684C\u9762\uFF0C\u8BF7\u8FD0\u884C auto-continue config set notify false\u3002",
        notPrivate: (path2) => `${path2} \u4E2D\u6709\u63A8\u9001\u5730\u5740\uFF0C\u800C\u5176\u4ED6\u7528\u6237\u53EF\u4EE5\u8BFB\u53D6\u5B83\u3002`,
        makePrivate: (path2) => `\u8BF7\u8FD0\u884C\uFF1Achmod 600 ${path2}`,
        test: { title: "auto-continue \u6D4B\u8BD5", message: "\u8FD9\u662F\u4E00\u6761\u6D4B\u8BD5\u6D88\u606F\u3002\u4EFB\u52A1\u7684\u901A\u77E5\u4F1A\u53D1\u5230\u8FD9\u91CC\u3002" },
        added: (type) => `\u5DF2\u6DFB\u52A0 ${type}\u3002`,
        updated: (type) => `\u5DF2\u66F4\u65B0 ${type}\u3002`,
        testDelivered: "\u6D4B\u8BD5\u6D88\u606F\u5DF2\u9001\u8FBE\u3002",
        testFailed: (cause, number2) => `\u6D4B\u8BD5\u6D88\u606F\u672A\u80FD\u9001\u8FBE\uFF1A${cause}\u3002auto-continue push test \u53EF\u518D\u8BD5\u4E00\u6B21\uFF0Cauto-continue push remove ${number2} \u53EF\u5C06\u5176\u5220\u9664\u3002`,
        delivered: (channel) => `\u2713 \u5DF2\u9001\u8FBE\uFF1A${channel}\u3002`,
        notDelivered: (channel, cause) => `\u2717 \u672A\u80FD\u9001\u8FBE\uFF08${channel}\uFF09\uFF1A${cause}\u3002`,
        notAdded: (cause) => `\u672A\u6DFB\u52A0\uFF1A${cause}\u3002`,
        removed: (channel) => `\u5DF2\u5220\u9664 ${channel}\u3002`,
        noSuchEntry: "\u6CA1\u6709\u8FD9\u4E2A\u5730\u5740\u3002auto-continue push list \u53EF\u67E5\u770B\u7F16\u53F7\u3002",
        none: "\u5C1A\u672A\u8BBE\u7F6E\u63A8\u9001\u5730\u5740\u3002auto-continue push add <\u5730\u5740> \u53EF\u6DFB\u52A0\u4E00\u4E2A\u3002",
        fixFirst: (cause) => `\u672A\u505A\u4EFB\u4F55\u4FEE\u6539\u3002\u8BF7\u5148\u4FEE\u597D\u8BBE\u7F6E\u6587\u4EF6\uFF1A${cause}`,
        usage: [
          "auto-continue push add <\u5730\u5740> [--type <\u7C7B\u578B>] [--secret <\u5BC6\u94A5>] [--proxy <\u4EE3\u7406>] [--events <a,b>] [--details]\uFF08\u63A8\u9001 \u6DFB\u52A0\uFF09",
          "auto-continue push add <ntfy \u5730\u5740> [--buttons] [--alarm]",
          "auto-continue push list\uFF08\u63A8\u9001 \u5217\u8868\uFF09",
          "auto-continue push test\uFF08\u63A8\u9001 \u6D4B\u8BD5\uFF09",
          "auto-continue push remove <\u7F16\u53F7>\uFF08\u63A8\u9001 \u5220\u9664\uFF09",
          "\u8BF7\u539F\u6837\u7C98\u8D34 ntfy\u3001Bark\u3001Server\u9171\u3001\u98DE\u4E66\u3001\u9489\u9489\u3001\u4F01\u4E1A\u5FAE\u4FE1\u3001Telegram\u3001Slack \u6216 Discord \u7ED9\u51FA\u7684\u5730\u5740\u3002"
        ]
      }
    };
    describeChannelFailure = ({ kind, detail }, language) => PUSH_WORDS[language].failure(PUSH_WORDS[language].failures[kind], detail);
    PHONE_EN = {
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
    PHONE_WORDS = {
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
  }
});

// src/views/channels.ts
function currentChannels() {
  const { notify: notify3, push } = loadSettings().settings;
  return notify3 === false ? push : [notify3, ...push];
}
function channelName(channel, language) {
  if (channel === true) return PUSH_WORDS[language].desktop;
  if (Array.isArray(channel)) return PUSH_WORDS[language].command;
  const number2 = loadSettings().settings.push.findIndex(({ url }) => url === channel.url) + 1;
  return `${pushTypeOf(channel)} (#${number2}, ${maskedUrl(channel.url)})`;
}
function describeChannels(language) {
  const words = PUSH_WORDS[language];
  const names = currentChannels().map((channel) => channelName(channel, language));
  const where = names.length > 0 ? words.goTo(names.join(words.separator)) : words.goNowhere;
  return sentences(language, where, loadSettings().settings.push.length === 0 && words.addPhone);
}
function failingChannels(language, timeZone) {
  const words = PUSH_WORDS[language];
  return currentChannels().flatMap((channel) => {
    const failure = lastFailure(channel);
    if (!failure) return [];
    const time2 = clockText(failure.atMs, Date.now(), language, false, timeZone);
    const text5 = words.failing(channelName(channel, language), time2, describeChannelFailure(failure, language));
    return { channel, text: text5, fix: sentences(language, words.testAgain, channel === true && words.orTurnOff) };
  });
}
var noticeWarnings;
var init_channels = __esm({
  "src/views/channels.ts"() {
    init_push2();
    init_clock();
    init_language();
    init_push3();
    init_notifications();
    init_settings2();
    noticeWarnings = (language, timeZone) => failingChannels(language, timeZone).map(({ text: text5, fix }) => sentences(language, text5, fix));
  }
});

// src/views/stored-tasks.ts
import { basename as basename7, sep } from "node:path";
function shortIds(ids) {
  const shorten = (id, index, sorted) => {
    const shared = (length2) => [sorted[index - 1], sorted[index + 1]].some((other) => other?.startsWith(id.slice(0, length2)));
    let length = SHORTEST_ID;
    while (length < id.length && (shared(length) || id[length - 1] === "-")) length++;
    return [id, id.slice(0, length)];
  };
  return new Map([...new Set(ids)].sort().map(shorten));
}
function placeholderFor(host, { taskId: id, cwd, sinceMs }) {
  const record2 = {
    version: 1,
    id,
    agent: host.id,
    cwd,
    updatedAtMs: sinceMs,
    policy: INITIAL_STATE,
    queued: 0
  };
  return { host, dir: taskDir(host, id), record: record2 };
}
function cachedRecord(dir) {
  const stats = statOf(recordPath(dir));
  if (!stats) return null;
  const changedAtMs = stats.ctimeMs;
  const known = recordCache.get(dir);
  if (known && known.changedAtMs === changedAtMs) return known.record;
  const isSettled = Date.now() - changedAtMs > SETTLED_MS;
  const record2 = readTaskRecord(dir);
  if (isSettled) recordCache.set(dir, { changedAtMs, record: record2 });
  return record2;
}
function latestOf(roots, id, agent) {
  return roots.filter(({ host }) => host.id === agent && isSafeId(id)).flatMap(({ host, root }) => {
    const dir = root + sep + id;
    const record2 = cachedRecord(dir);
    return record2 ? [{ host, dir, record: record2 }] : [];
  }).sort((a, b) => b.record.updatedAtMs - a.record.updatedAtMs)[0];
}
function readTasks(hosts, idsOf) {
  const guarded = new Map(
    hosts.flatMap((host) => (host.guard ? heldTasks(host.guard, Date.now()) : []).map((held) => ({ host, held }))).filter(({ held }) => isSafeId(held.taskId)).map((each) => [each.held.taskId, each])
  );
  const agents = new Map([
    ...hosts.flatMap((host) => idsOf(host).map((id) => [id, host.id])),
    ...[...guarded].map(([id, { host }]) => [id, host.id])
  ]);
  const roots = hosts.map((host) => ({ host, root: tasksDir(host) }));
  let shortened;
  const read2 = ([id, agent]) => {
    const byGuard = guarded.get(id);
    const found = latestOf(roots, id, agent) ?? (byGuard && placeholderFor(byGuard.host, byGuard.held));
    if (!found) return [];
    const task = {
      ...found,
      guardWait: byGuard?.held,
      presence: "unknown",
      // Compute `shortId` on first use, because that lists every host's folder and `status --short` does not need it.
      get shortId() {
        shortened ??= shortIds([...hosts.flatMap(storedTaskIds), ...guarded.keys()]);
        return shortened.get(id) ?? id;
      }
    };
    return [task];
  };
  return [...agents].flatMap(read2).sort((a, b) => b.record.updatedAtMs - a.record.updatedAtMs);
}
async function checkPresence(tasks) {
  const unwatched = tasks.filter(
    ({ dir, record: { policy } }) => (pendingWait(policy) || policy.turn) && !liveOwner(dir)
  );
  await Promise.all(
    unwatched.map(async (task) => Object.assign(task, { presence: await task.host.presence(task.record) }))
  );
  return tasks;
}
function currentIds(host) {
  const root = tasksDir(host);
  const recent = tasksByAge(host).filter(
    ({ id, ageMs }, index) => index < ALWAYS_CURRENT || ageMs < DAY_MS || liveOwner(`${root}/${id}`)
  );
  return [...unfinishedTaskIds(host), ...recent.map(({ id }) => id)];
}
function oneShortLine(text5 = "") {
  const characters = [
    ...text5.trim().slice(0, 4 * MAX_TITLE_LENGTH).replace(/\s+/g, " ")
  ];
  return plain(
    (characters.length > MAX_TITLE_LENGTH ? [...characters.slice(0, MAX_TITLE_LENGTH - 1), "\u2026"] : characters).join(
      ""
    )
  ) || null;
}
function readTitles4(tasks, host) {
  try {
    return host.titles?.(tasks.filter((task) => task.host === host).map(({ record: record2 }) => record2));
  } catch {
    return void 0;
  }
}
function titlesOf(tasks) {
  const stale = tasks.filter(({ dir }) => Date.now() - (titleCache.get(dir)?.atMs ?? 0) > TITLE_CACHE_MS);
  const titles = new Map([...new Set(stale.map(({ host }) => host))].map((host) => [host, readTitles4(stale, host)]));
  for (const { dir, host, record: record2 } of stale)
    titleCache.set(dir, { title: oneShortLine(titles.get(host)?.get(record2.id)), atMs: Date.now() });
  return ({ dir }) => titleCache.get(dir)?.title ?? null;
}
var SHORTEST_ID, ALWAYS_CURRENT, folderOf, SETTLED_MS, recordCache, storedTasks, unfinishedTasks, currentTasks, readTask, MAX_TITLE_LENGTH, TITLE_CACHE_MS, titleCache;
var init_stored_tasks = __esm({
  "src/views/stored-tasks.ts"() {
    init_state();
    init_terminal_text();
    init_time();
    init_held_tasks();
    init_files();
    init_owner();
    init_paths();
    init_tasks();
    SHORTEST_ID = 8;
    ALWAYS_CURRENT = 10;
    folderOf = (cwd) => plain(basename7(cwd) || cwd);
    SETTLED_MS = 2 * SECOND_MS;
    recordCache = /* @__PURE__ */ new Map();
    storedTasks = (hosts) => readTasks(hosts, storedTaskIds);
    unfinishedTasks = (hosts) => readTasks(hosts, unfinishedTaskIds);
    currentTasks = (hosts) => readTasks(hosts, currentIds);
    readTask = (hosts, agent, id) => readTasks(hosts, (host) => host.id === agent ? [id] : []).find(({ record: record2 }) => record2.id === id);
    MAX_TITLE_LENGTH = 60;
    TITLE_CACHE_MS = 15 * SECOND_MS;
    titleCache = /* @__PURE__ */ new Map();
  }
});

// src/views/task-status.ts
function reconciled({ host, dir, record: record2, presence }, nowMs) {
  if (!pendingWait(record2.policy) && !record2.policy.turn && record2.policy.phase.type === "idle")
    return { policy: record2.policy, watcherComing: false };
  const { remedy, state } = previewReconcile(host, record2, presence, nowMs);
  const wait = pendingWait(state);
  const supervised = wait !== null && needsSupervisor(wait) && liveOwner(supervisorDir(host)) !== null;
  const dated = remedy.type === "stop" && state.phase.type === "stopped" && { ...state.phase, atMs: record2.updatedAtMs };
  return {
    policy: dated ? { ...state, phase: dated } : state,
    watcherComing: remedy.type === "start" && (supervised || isStarting(dir))
  };
}
function standingOf(task, policy, watched, watcherComing, needsOpening, nowMs) {
  const wait = pendingWait(policy);
  const { turn } = policy;
  if (task.guardWait && !turn?.cancelled) return "guard";
  if (watched && turn?.awaitsApproval) return "approval";
  if (watched && turn?.stall) return "stalled";
  if (policy.phase.type === "stopped") return "stopped";
  if (watched && turn?.by && !turn.cancelled) return "running";
  if (wait && !watched && !watcherComing) return "unwatched";
  if (!wait && !watched && turn?.by && task.presence === "loaded" && task.host.watcher && !isStarting(task.dir))
    return "unwatched";
  if (wait && needsOpening) return "app-closed";
  if (watched && wait?.dialog && nowMs >= wait.dueAtMs && !isHeldByPause(wait, isPaused())) return "dialog";
  if (wait?.type === "limit" && wait.holdOnly) return "holding";
  if (wait) return isHeldByPause(wait, isPaused()) && agentDueAtMs(wait, nowMs) === null ? "paused" : "waiting";
  if (policy.looseEnd?.asks) return "question";
  if (watched && policy.toolWait) return "running";
  if (policy.looseEnd) return "open-steps";
  if (policy.toolWait?.background && policy.toolWait.on === "subagent") return "idle";
  if (policy.finishedAtMs !== void 0) return "finished";
  if (policy.failure) return "cancelled";
  return watched && turn ? "running" : "idle";
}
function taskStatusOf(task, nowMs) {
  const watched = liveOwner(task.dir) !== null;
  const { policy, watcherComing } = watched ? { policy: task.record.policy, watcherComing: false } : reconciled(task, nowMs);
  const wait = pendingWait(policy);
  const runEnded = !watched && resumeCommandOf(task.record) !== void 0;
  const context = { ...contextAt(nowMs), settings: settingsOf({ ...task.record, host: task.host }) };
  const reopening2 = { ...context, ...reopeningOf(task.host, task.record) };
  const closed = watched ? !!task.record.hostAbsent : ["app-closed", "terminal-lost"].includes(task.presence);
  const willReopen = closed && wait !== null && reopens(policy, reopening2);
  const stored = standingOf(task, policy, watched, watcherComing, closed && !willReopen, nowMs);
  const isDue2 = wait !== null && nowMs >= wait.dueAtMs && ["waiting", "holding", "unwatched"].includes(stored);
  const storageFault = isDue2 ? storageFaultIn(task.dir, task.host) : void 0;
  const standing = storageFault ? "unwritable" : stored;
  const after = (command2) => decide(policy, command2, context).state;
  const retried = task.guardWait || runEnded ? policy : after({ type: "retry-now" });
  const mark = standing === "running" ? policy.toolWait : policy.looseEnd;
  const heldPastDue = standing === "paused" && wait !== null && nowMs >= wait.dueAtMs;
  return {
    standing,
    policy,
    wait,
    watched,
    needsYou: ["stopped", "approval", "unwatched", "app-closed", "dialog", "unwritable"].includes(standing) || standing === "stalled" && !policy.turn?.stall?.dismissed || heldPastDue || !!mark?.needsUser,
    can: {
      retry: retried !== policy,
      cancel: standing === "guard" && !!task.guardWait?.ours || after({ type: "cancel", holding: task.record.queued > 0 }) !== policy,
      undoCancel: !runEnded && after({ type: "undo-cancel" }) !== policy
    },
    retryWaits: retried !== policy && activeLimitWait(retried)?.forced === false,
    willReopen,
    obstacle: reopenObstacle(policy, reopening2),
    storageFault,
    guardAhead: wait && standing === "waiting" ? guardAheadOf(task, wait, nowMs) : null
  };
}
var init_task_status = __esm({
  "src/views/task-status.ts"() {
    init_context();
    init_decide();
    init_state();
    init_announce();
    init_error_reporter();
    init_guard_block();
    init_host2();
    init_supervisor();
    init_unwatched();
    init_owner();
    init_paths();
    init_pause();
    init_runs();
  }
});

// src/messages/headless.ts
var BACKLOG_EN, BACKLOG_WORDS;
var init_headless2 = __esm({
  "src/messages/headless.ts"() {
    BACKLOG_EN = {
      found: (path2, total, done, ticked, open2 = 0) => {
        const skipped = done + ticked + open2;
        const why = skipped > 0 ? ` (${done} done, ${ticked} ticked${open2 > 0 ? `, ${open2} waiting for you` : ""})` : "";
        return `${path2} has ${total} ${total === 1 ? "prompt" : "prompts"}: ${total - skipped} to run, ${skipped} to skip${why}.`;
      },
      previewColumns: ["line", "action", "prompt"],
      actions: { run: "run", resume: "resume", done: "skip (done)", ticked: "skip (ticked)", open: "skip (waits for you)" },
      finishedElsewhere: (id) => `the agent has already finished task ${id}`,
      started: "started",
      resumed: (id) => `resuming task ${id}`,
      leftRunning: (pid) => `waiting for process ${pid}, which still has this task open`,
      causes: { limit: "usage limit", retry: "request failed" },
      resumesAt: (at) => `resumes at ${at}`,
      paused: 'held by the pause until "auto-continue resume"',
      after: {
        done: (time2) => `done in ${time2}`,
        failed: (time2) => `failed after ${time2}`,
        "cut-off": (time2) => `cut off after ${time2}`
      },
      outcomes: { done: "done", failed: "failed", "cut-off": "unfinished", none: "not started" },
      columns: ["#", "outcome", "time", "continuations", "task", "output"],
      count: (done, total) => `${done} of ${total} ${total === 1 ? "prompt" : "prompts"} done.`,
      stoppedAt: (position) => `Prompt ${position} did not finish.`,
      seeLog: (path2) => `The agent's own messages are in ${path2}`,
      toGoOn: (command2) => `To go on, run: ${command2}`,
      keepsList: (cause) => `${cause} The list is used as it was last read.`,
      finished: (agent, list3) => `${agent} has finished \xB7 ${list3}`,
      needsYou: (agent, list3) => `${agent} needs you \xB7 ${list3}`,
      place: (position, total) => `${position} of ${total}`
    };
    BACKLOG_WORDS = {
      en: BACKLOG_EN,
      "zh-CN": {
        found: (path2, total, done, ticked, open2 = 0) => {
          const skipped = done + ticked + open2;
          const why = skipped > 0 ? `\uFF08\u5DF2\u5B8C\u6210 ${done} \u6761\uFF0C\u5DF2\u52FE\u9009 ${ticked} \u6761${open2 > 0 ? `\uFF0C${open2} \u6761\u7B49\u4F60\u5904\u7406` : ""}\uFF09` : "";
          return `${path2} \u4E2D\u6709 ${total} \u6761\u63D0\u793A\u8BCD\uFF1A\u8FD0\u884C ${total - skipped} \u6761\uFF0C\u8DF3\u8FC7 ${skipped} \u6761${why}\u3002`;
        },
        previewColumns: ["\u884C", "\u64CD\u4F5C", "\u63D0\u793A\u8BCD"],
        actions: {
          run: "\u8FD0\u884C",
          resume: "\u7EE7\u7EED",
          done: "\u8DF3\u8FC7\uFF08\u5DF2\u5B8C\u6210\uFF09",
          ticked: "\u8DF3\u8FC7\uFF08\u5DF2\u52FE\u9009\uFF09",
          open: "\u8DF3\u8FC7\uFF08\u7B49\u4F60\u5904\u7406\uFF09"
        },
        finishedElsewhere: (id) => `\u4EE3\u7406\u5DF2\u7ECF\u505A\u5B8C\u4EFB\u52A1 ${id}`,
        started: "\u5DF2\u5F00\u59CB",
        resumed: (id) => `\u6B63\u5728\u7EE7\u7EED\u4EFB\u52A1 ${id}`,
        leftRunning: (pid) => `\u8FDB\u7A0B ${pid} \u4ECD\u5728\u4F7F\u7528\u8BE5\u4EFB\u52A1\uFF0C\u6B63\u5728\u7B49\u5F85\u5B83\u7ED3\u675F`,
        causes: { limit: "\u7528\u91CF\u4E0A\u9650", retry: "\u8BF7\u6C42\u5931\u8D25" },
        resumesAt: (at) => `${at} \u7EE7\u7EED`,
        paused: "\u5DF2\u6682\u505C\uFF0C\u8FD0\u884C auto-continue resume \u540E\u7EE7\u7EED",
        after: {
          done: (time2) => `\u5DF2\u5B8C\u6210\uFF0C\u7528\u65F6 ${time2}`,
          failed: (time2) => `\u5931\u8D25\uFF0C\u7528\u65F6 ${time2}`,
          "cut-off": (time2) => `\u5DF2\u4E2D\u65AD\uFF0C\u7528\u65F6 ${time2}`
        },
        outcomes: { done: "\u5DF2\u5B8C\u6210", failed: "\u5931\u8D25", "cut-off": "\u672A\u5B8C\u6210", none: "\u672A\u5F00\u59CB" },
        columns: ["#", "\u7ED3\u679C", "\u7528\u65F6", "\u7EE7\u7EED\u6B21\u6570", "\u4EFB\u52A1", "\u8F93\u51FA"],
        count: (done, total) => `\u5171 ${total} \u6761\u63D0\u793A\u8BCD\uFF0C\u5DF2\u5B8C\u6210 ${done} \u6761\u3002`,
        stoppedAt: (position) => `\u7B2C ${position} \u6761\u672A\u5B8C\u6210\u3002`,
        seeLog: (path2) => `\u4EE3\u7406\u81EA\u5DF1\u7684\u6D88\u606F\u89C1 ${path2}`,
        toGoOn: (command2) => `\u5982\u9700\u7EE7\u7EED\uFF0C\u8BF7\u8FD0\u884C\uFF1A${command2}`,
        keepsList: (cause) => `${cause} \u5C06\u6CBF\u7528\u4E0A\u6B21\u8BFB\u5230\u7684\u5217\u8868\u3002`,
        finished: (agent, list3) => `${agent} \u5DF2\u5B8C\u6210 \xB7 ${list3}`,
        needsYou: (agent, list3) => `${agent} \u9700\u8981\u4F60\u5904\u7406 \xB7 ${list3}`,
        place: (position, total) => `\u7B2C ${position} \u6761\uFF0C\u5171 ${total} \u6761`
      }
    };
  }
});

// src/views/task-view.ts
function resumesAtMs({ guardWait }, { standing, wait, guardAhead }, nowMs) {
  if (guardWait && standing === "guard") return guardWait.untilMs;
  return wait && (guardAhead?.untilMs ?? agentDueAtMs(wait, nowMs) ?? wait.dueAtMs);
}
function waitWordsOf({ host, record: record2, guardWait }, { standing, wait, guardAhead }, nowMs, language, timeZone) {
  if (guardWait && standing === "guard")
    return describeGuardWait({ ...guardWait, paused: guardWait.ours && isPaused() }, nowMs, language, timeZone);
  if (!wait || IN_A_TURN.includes(standing)) return null;
  const heldBy = standing === "paused" ? "pause" : OBSTRUCTED.includes(standing) ? "absence" : void 0;
  return describeWait(
    { hostName: host.name, wait, queued: record2.queued, heldBy, guardUntilMs: guardAhead?.untilMs },
    nowMs,
    language,
    timeZone
  );
}
function adviceFor({ host, record: record2, guardWait }, { standing, policy, wait, watched, willReopen, obstacle, storageFault = "", guardAhead }, language, { nowMs, here = false, question }) {
  const words = VIEW_WORDS[language];
  const dismissed = standing === "cancelled" && { persistent: true };
  const facts = { ...dismissed, dialogKind: wait?.dialogKind, closed: !watched, here };
  const stopped = (reason) => describeStop({ ...stopFacts({ ...record2, host }), ...facts, reason }, language);
  const toResume = pausingProblem() ? { wayOn: CONFIG_WORDS[language].toFix, command: "auto-continue config" } : { wayOn: words.toResume, ...withAction("resume") };
  switch (standing) {
    case "stopped":
      return stopped(policy.phase.type === "stopped" ? policy.phase.reason : "overdue");
    case "cancelled": {
      const endedBy = policy.failure?.endedBy ?? (policy.cancelledWait && "cancelled");
      return endedBy ? stopped(endedBy) : { ...stopped("cancelled"), cause: words.lastTurnFailed };
    }
    case "dialog":
      return stopped("dialog");
    case "unwritable":
      return { cause: words.unwritable(host.dataDir(), storageFault), wayOn: words.toFreeSpace };
    case "approval":
      return { cause: words.approval, wayOn: withTaskId(words.answerApproval(host.name), record2.id, language) };
    case "unwatched": {
      const toRearm = withOpenCommand(words.toRearm(host.name), host.openCommand?.(record2), language, record2.id);
      const notReopened2 = wait?.notReopened && describeObstacle(wait.notReopened, lackingVariables(host, record2), language);
      const cause = notReopened2 ?? (wait ? words.unwatched : words.unwatchedTurn);
      return { cause, ...toRearm, command: "auto-continue status" };
    }
    case "app-closed":
      return {
        ...describeClosedApp({ hostName: host.name, openCommand: host.openCommand?.(record2) }, language),
        ...obstacle && { cause: describeObstacle(obstacle, lackingVariables(host, record2), language) }
      };
    case "running":
      return policy.toolWait ? describeToolWait(policy.toolWait, host.name, nowMs, language) : {};
    case "question":
    case "open-steps": {
      const openCommand = watched ? void 0 : host.openCommand?.(record2);
      return describeLooseEnd(policy.looseEnd ?? {}, { hostName: host.name, openCommand, question }, language);
    }
    case "paused":
      return toResume;
    case "guard":
      return guardWait?.ours && isPaused() ? toResume : { wayOn: words.toBypass, ...withAction("bypass") };
    default:
      if (guardAhead) return { wayOn: words.toBypass, ...withAction("bypass") };
      return willReopen ? withOpenCommand(REOPEN_WORDS[language].willReopen, host.openCommand?.(record2), language) : {};
  }
}
function stateOf({ standing, policy: { phase } }) {
  if (standing === "guard") return "waiting";
  return IN_A_TURN.includes(standing) ? "running" : phase.type;
}
function groupOf({ standing, needsYou, wait }) {
  if (needsYou) return "needsYou";
  if (standing === "running" || standing === "finished") return standing;
  if (standing === "stalled") return "running";
  return wait || standing === "guard" ? "waiting" : "idle";
}
function questionOf({ host, record: record2 }) {
  const question = questionIn(lastReplyOf(host, record2) ?? "");
  return question && replyLine(question, QUESTION_LENGTH);
}
function viewOf(task, nowMs, language, options = {}) {
  const { timeZone, title = null, here, inNotification } = options;
  const { id, agent, cwd, queued, updatedAtMs } = task.record;
  const status = taskStatusOf(task, nowMs);
  const guardWait = status.standing === "guard" ? task.guardWait : void 0;
  const { standing, policy, wait } = status;
  const continued = timesContinued(policy);
  const stopped = standing === "stopped" && policy.phase.type === "stopped" ? policy.phase : null;
  const finishedAtMs = standing === "finished" ? policy.finishedAtMs : void 0;
  const failure = standing === "cancelled" ? policy.failure : void 0;
  const sinceMs = guardWait?.sinceMs ?? wait?.failedAtMs;
  const mayBeClosed = !status.watched || !!task.record.hostAbsent;
  const backlog = backlogPlaceOf(task.record) ?? null;
  const place = backlog && BACKLOG_WORDS[language].place(backlog.position, backlog.total);
  const text5 = VIEW_WORDS[language];
  const words = waitWordsOf(task, status, nowMs, language, timeZone);
  const stall = standing === "stalled" ? stallFacts({ ...task.record, host: task.host }) : void 0;
  const toolWait = standing === "running" ? policy.toolWait : void 0;
  const looseEnd = standing === "question" || standing === "open-steps" ? policy.looseEnd : void 0;
  const question = looseEnd?.asks && !inNotification ? questionOf(task) : null;
  const advice = stall ? describeStall(stall, nowMs, language, timeZone) : adviceFor(task, status, language, { nowMs, here, question });
  const { cause, wayOn = null, command: command2 = null, action = null, commandLine = null, beforeRetry = null } = advice;
  const quiet = standing === "finished" ? text5.finished : standing === "running" ? text5.running : text5.idle;
  const at = clockText(
    stopped?.atMs ?? finishedAtMs ?? stall?.sinceMs ?? toolWait?.sinceMs ?? (looseEnd && policy.finishedAtMs) ?? sinceMs ?? failure?.stoppedAtMs ?? failure?.atMs ?? updatedAtMs,
    nowMs,
    language,
    false,
    timeZone
  );
  return {
    id,
    shortId: task.shortId,
    agent,
    agentName: task.host.name,
    title,
    state: stateOf(status),
    standing,
    group: groupOf(status),
    needsYou: status.needsYou,
    dismissed: !["cancelled", "interrupted", void 0].includes(failure?.endedBy),
    resumesAt: isoTime(resumesAtMs(task, status, nowMs)),
    waitingSince: isoTime(sinceMs),
    silentSince: isoTime(stall?.sinceMs),
    waitsOn: toolWait ? { kind: toolWait.on, since: new Date(toolWait.sinceMs).toISOString(), background: !!toolWait.background } : null,
    steps: looseEnd?.steps ?? null,
    question,
    finishedAt: isoTime(finishedAtMs),
    stoppedAt: isoTime(stopped?.atMs),
    continuations: policy.continuations ?? 0,
    backlog,
    kind: guardWait ? "guard" : wait?.type ?? null,
    window: guardWait?.window ?? (wait?.type === "limit" ? wait.reset.window : null),
    queued: wait ? queued : 0,
    watched: status.watched,
    reason: stopped?.reason ?? null,
    command: command2,
    action,
    can: status.can,
    retryWaits: status.retryWaits,
    beforeRetry,
    openCommand: mayBeClosed && task.host.openCommand?.(task.record) || null,
    reopenable: mayBeClosed && reopeningOf(task.host, task.record).reopening === "possible",
    cwd,
    folder: folderOf(cwd),
    updatedAt: new Date(updatedAtMs).toISOString(),
    words,
    summary: sentences(language, words?.headline, cause) || quiet,
    wayOn,
    commandLine,
    history: [place, at, continued > 0 && text5.continued(continued)].filter(Boolean).join(" \xB7 "),
    note: stopped || standing === "unwatched" ? sentences(language, cause, wayOn) : null
  };
}
function taskDetails({ summary, wayOn, words }, language) {
  if (!words) return [plain(sentences(language, summary, wayOn))];
  const countdown = [words.detail, words.timeLeft].filter(Boolean).join(" \xB7 ");
  return [summary, countdown, words.credits, wayOn].flatMap((line) => line ? plain(line) : []);
}
var GROUPS, QUESTION_LENGTH, IN_A_TURN, OBSTRUCTED, isoTime, taskName, taskHeading;
var init_task_view = __esm({
  "src/views/task-view.ts"() {
    init_endings();
    init_state();
    init_terminal_text();
    init_clock();
    init_headless2();
    init_language();
    init_loose_ends2();
    init_settings();
    init_stops();
    init_views();
    init_waits();
    init_activity();
    init_announce();
    init_host2();
    init_pause();
    init_runs();
    init_settings2();
    init_stored_tasks();
    init_task_status();
    GROUPS = ["needsYou", "waiting", "running", "finished", "idle"];
    QUESTION_LENGTH = 200;
    IN_A_TURN = ["running", "approval", "stalled"];
    OBSTRUCTED = ["unwatched", "app-closed", "dialog", "unwritable"];
    isoTime = (atMs) => typeof atMs === "number" ? new Date(atMs).toISOString() : null;
    taskName = ({ shortId, folder, title }) => plain([title ? `"${title}"` : shortId, folder && `(${folder})`].filter(Boolean).join(" "));
    taskHeading = ({ shortId, title, folder, agentName, history }) => `${shortId}  ${plain([title, folder, agentName, history].filter(Boolean).join(" \xB7 "))}`;
  }
});

// src/views/select-tasks.ts
import { homedir as homedir3 } from "node:os";
function isShown(task, nowMs) {
  if (task.guardWait || nowMs - task.record.updatedAtMs < DAY_MS) return true;
  const { watched, needsYou } = taskStatusOf(task, nowMs);
  return watched || needsYou;
}
function stageOf({ guardWait, record: { policy } }) {
  if (guardWait || pendingWait(policy) || policy.turn?.by) return "going";
  if (isUnfinished(policy)) return "stopped";
  if (policy.looseEnd || policy.toolWait) return "open";
  return policy.finishedAtMs === void 0 ? "idle" : "finished";
}
function entriesOf(tasks) {
  const entries = /* @__PURE__ */ new Map();
  for (const task of tasks.toSorted(byUrgency)) {
    const file = backlogFileOf(task.record);
    const key = file === void 0 ? task.dir : [task.host.id, task.record.cwd, file].join("\n");
    const entry = entries.get(key) ?? { task, ...file !== void 0 && { backlog: { key, file, prompts: [] } } };
    entry.backlog?.prompts.push(task);
    entries.set(key, entry);
  }
  return [...entries.values()];
}
async function listTasks(hosts, maxFinished = MAX_FINISHED, wanted = () => true) {
  const stored = await checkPresence(currentTasks(hosts));
  const nowMs = Date.now();
  const shown = stored.filter((task) => wanted(task) && isShown(task, nowMs));
  if (maxFinished === "all") return { entries: shown.map((task) => ({ task })), more: 0, stored };
  const all = entriesOf(shown);
  const entries = STAGES.flatMap((stage) => {
    const inStage = all.filter(({ task }) => stageOf(task) === stage);
    return stage === "going" || stage === "stopped" ? inStage : inStage.slice(0, maxFinished);
  });
  return { entries, more: all.length - entries.length, stored };
}
function choiceLines(tasks, language) {
  const listed = tasks.slice(0, MAX_CHOICES);
  const titleOf2 = titlesOf(listed);
  const lines = listed.map((task) => `  ${taskHeading(viewOf(task, Date.now(), language, { title: titleOf2(task) }))}`);
  return tasks.length > MAX_CHOICES ? [...lines, VIEW_WORDS[language].moreTasks(tasks.length - MAX_CHOICES)] : lines;
}
function requireAtMostOne(tasks, language) {
  if (tasks.length > 1) throw new Error([VIEW_WORDS[language].chooseOne, ...choiceLines(tasks, language)].join("\n"));
  return tasks[0];
}
function inFolder2(hosts, name, fits, searchAll) {
  const wanted = normalized(name.replace(/^~(?=[\\/]|$)/, homedir3).replace(/(?<=.)[\\/]+$/, ""));
  const isIn = ({ record: { cwd } }) => [folderOf(cwd), cwd].map(normalized).includes(wanted);
  const current = currentTasks(hosts).filter(isIn);
  const found = current.length === 0 && searchAll ? storedTasks(hosts).filter(isIn) : current;
  return found.some(fits) ? found.filter(fits) : found;
}
function findTask(hosts, name, language, fits = () => true) {
  const begins = (id) => name !== "" && normalized(id).startsWith(normalized(name));
  const byId = readTasks(hosts, (host) => storedTaskIds(host).filter(begins)).filter(({ record: record2 }) => begins(record2.id));
  const exact = byId.find(({ record: record2 }) => record2.id === name);
  if (exact) return exact;
  const byFolder = name === "" ? [] : inFolder2(hosts, name, fits, byId.length === 0);
  const task = requireAtMostOne(
    [...new Map([...byId, ...byFolder].map((each) => [each.dir, each])).values()],
    language
  );
  if (!task) throw new Error(VIEW_WORDS[language].noSuchTask(JSON.stringify(name.slice(0, 100))));
  return task;
}
function findBacklogs(hosts, name) {
  const isNamed = (file) => file !== void 0 && [file, folderOf(file)].map(normalized).includes(normalized(name));
  return currentTasks(hosts).filter(({ record: record2 }) => isNamed(backlogFileOf(record2)));
}
var MAX_FINISHED, STAGES, endedAtMs, byUrgency, MAX_CHOICES, normalized;
var init_select_tasks = __esm({
  "src/views/select-tasks.ts"() {
    init_state();
    init_time();
    init_views();
    init_runs();
    init_tasks();
    init_stored_tasks();
    init_task_status();
    init_task_view();
    MAX_FINISHED = 20;
    STAGES = ["going", "stopped", "open", "finished", "idle"];
    endedAtMs = ({ record: record2 }) => record2.policy.finishedAtMs ?? record2.updatedAtMs;
    byUrgency = (a, b) => STAGES.indexOf(stageOf(a)) - STAGES.indexOf(stageOf(b)) || endedAtMs(b) - endedAtMs(a);
    MAX_CHOICES = 10;
    normalized = (name) => name.normalize("NFKC").toLowerCase().replaceAll("\\", "/");
  }
});

// src/views/overview.ts
import { existsSync as existsSync21 } from "node:fs";
function newestReading(host, tasks) {
  const records = tasks.flatMap((task) => task.host === host ? [task.record] : []);
  return latestQuota(host, host.quota?.readingsIn(records.slice(0, MAX_METERED_TASKS)));
}
function quotaViewOf(host, reading, nowMs, language, timeZone) {
  const words = VIEW_WORDS[language];
  const current = reading?.windows.filter(({ resetsAtMs }) => resetsAtMs === null || resetsAtMs > nowMs) ?? [];
  if (!reading || current.length === 0) return null;
  const recent = readStoredQuota(host)?.recent ?? [];
  const timeOf = (atMs) => clockText(atMs, nowMs, language, false, timeZone);
  const windows = current.map((each) => {
    const { usedPercent, minutes, resetsAtMs } = each;
    const outAtMs = runsOutAtMs(each, reading.atMs, recent, nowMs);
    const pace = outAtMs === null ? [] : [GUARD_WORDS[language].pace(timeOf(outAtMs))];
    const window = windowName(minutes);
    const resets = resetsAtMs === null ? [] : [words.resets(timeOf(resetsAtMs))];
    return {
      window,
      usedPercent,
      resetsAt: isoTime(resetsAtMs),
      runsOutAt: isoTime(outAtMs),
      label: window ? WINDOW_WORDS[language][window] : words.unnamedWindow,
      text: [words.used(Math.round(usedPercent)), ...resets, ...pace].join(" \xB7 ")
    };
  });
  return {
    agent: host.id,
    label: words.quota(host.name),
    readAt: new Date(reading.atMs).toISOString(),
    note: words.readAt(timeOf(reading.atMs)),
    windows
  };
}
function guardsInUse(hosts) {
  const guarded = hosts.filter((host) => host.guard !== void 0);
  const inUse = guarded.filter(({ guard }) => existsSync21(guard.dataDir()) || guard.isActive());
  return inUse.length > 0 ? inUse : guarded.slice(0, 1);
}
function compareTasks(a, b) {
  if (a.group !== b.group) return GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group);
  if (a.group === "waiting") return Date.parse(a.resumesAt ?? "") - Date.parse(b.resumesAt ?? "");
  return Date.parse(happenedAt(b)) - Date.parse(happenedAt(a));
}
function cachedReplyOf({ host, dir, record: record2 }) {
  const known = replyCache.get(dir);
  if (known?.updatedAtMs === record2.updatedAtMs && Date.now() - known.atMs < REPLY_CACHE_MS) return known.reply;
  const reply = lastReplyOf(host, record2);
  replyCache.set(dir, { reply, updatedAtMs: record2.updatedAtMs, atMs: Date.now() });
  return reply;
}
function countPrompts({ file, prompts }, total) {
  const latest = prompts.toSorted((a, b) => a.record.updatedAtMs - b.record.updatedAtMs);
  const stages = [...new Map(latest.map((task) => [backlogPlaceOf(task.record)?.position, stageOf(task)])).values()];
  const count2 = (stage) => stages.filter((each) => each === stage).length;
  return { file: plain(file), total, finished: count2("finished"), stopped: count2("stopped") + count2("open") };
}
function listedTasks(entries, language, { everyReply, ...options } = {}) {
  const nowMs = Date.now();
  const titleOf2 = titlesOf(entries.flatMap(({ task, backlog }) => backlog ? [] : task));
  const withView = ({ task, backlog }) => {
    const view = viewOf(task, nowMs, language, { ...options, title: backlog ? folderOf(backlog.file) : titleOf2(task) });
    const lastReply = everyReply || task.record.policy.finishedAtMs !== void 0 ? cachedReplyOf(task) : null;
    const prompts = backlog ? countPrompts(backlog, view.backlog?.total ?? 0) : null;
    return { task, backlog, view: { ...view, lastReply, prompts } };
  };
  return entries.map(withView).sort((a, b) => compareTasks(a.view, b.view));
}
function describeOwnWork(tasks, language) {
  const words = VIEW_WORDS[language];
  const concerned = tasks.filter(({ queued }) => queued > 0).map(taskName);
  return sentences(language, words.ownWorkGoesOn, concerned.length > 0 && words.queuesGoOn(concerned));
}
function guardViewOf(host, tasks, language, timeZone) {
  const nowMs = Date.now();
  const block = host.guard?.isActive() ? blockFor(host.guard, newestReading(host, tasks), nowMs) : null;
  return block && {
    agent: host.id,
    blockedUntil: new Date(block.untilMs).toISOString(),
    text: describeBlock(block, nowMs, language, timeZone)
  };
}
async function readOverview(hosts, language, timeZone, listing, inNotification) {
  const { entries, more, stored } = listing ?? await listTasks(hosts);
  const nowMs = Date.now();
  const tasks = listedTasks(entries, language, { timeZone, inNotification }).map(({ view }) => view);
  const metered = hosts.filter(({ quota }) => quota);
  const quotas = metered.map((host) => quotaViewOf(host, newestReading(host, stored), nowMs, language, timeZone));
  const guards = metered.map((host) => guardViewOf(host, stored, language, timeZone));
  const refusal = loadSettings().settings.keepAwake ? lastSleepRefusal() : null;
  return {
    version: 1,
    paused: isPaused(),
    pauseNote: isPausedByUser() ? describeOwnWork(tasks, language) : null,
    overnight: isOvernight(),
    sleepWarning: refusal && describeSleepRefusal(refusal, language).message,
    noticeWarnings: noticeWarnings(language, timeZone),
    settingsWarnings: loadSettings().problems.toSorted((a, b) => Number(!a.pauses) - Number(!b.pauses)).slice(0, MAX_SETTINGS_WARNINGS).map((problem) => problemLine(problem, language)),
    tasks,
    more,
    quotas: quotas.flatMap((quota) => quota ?? []),
    guards: guards.flatMap((guard) => guard ?? []),
    quota: quotas[0] ?? null,
    guard: guards[0] ?? null
  };
}
function bannerLines({ settingsWarnings, pauseNote, overnight, noticeWarnings: noticeWarnings2 }, language) {
  const words = VIEW_WORDS[language];
  return [
    ...settingsWarnings,
    pauseNote && sentences(language, words.paused, pauseNote),
    overnight && words.overnightOn,
    ...noticeWarnings2
  ].flatMap((line) => line || []);
}
function quotaLines({ quotas, guards }, language) {
  return quotas.flatMap(({ agent, label, note, windows }) => [
    `${label} (${note})`,
    ...windows.map((window) => `  ${window.label}: ${window.text}`),
    ...guards.filter((guard) => guard.agent === agent).map(({ text: text5 }) => `  ${GUARD_WORDS[language].named(text5)}`)
  ]);
}
var MAX_METERED_TASKS, withAgentName, REPLY_LINE_LENGTH, MAX_SETTINGS_WARNINGS, happenedAt, REPLY_CACHE_MS, replyCache, backlogProgress, backlogCommand, backlogLine;
var init_overview = __esm({
  "src/views/overview.ts"() {
    init_quota();
    init_terminal_text();
    init_time();
    init_clock();
    init_guard2();
    init_language();
    init_notices();
    init_report();
    init_views();
    init_waits();
    init_activity();
    init_guard_block();
    init_keep_awake();
    init_pause();
    init_quota2();
    init_runs();
    init_settings2();
    init_channels();
    init_select_tasks();
    init_stored_tasks();
    init_task_view();
    MAX_METERED_TASKS = 200;
    withAgentName = (hosts, host, text5, language) => guardsInUse(hosts).length > 1 ? GUARD_WORDS[language].ofAgent(host.name, text5) : text5;
    REPLY_LINE_LENGTH = 100;
    MAX_SETTINGS_WARNINGS = 3;
    happenedAt = (task) => task.stoppedAt ?? task.finishedAt ?? task.waitingSince ?? task.updatedAt;
    REPLY_CACHE_MS = 15 * SECOND_MS;
    replyCache = /* @__PURE__ */ new Map();
    backlogProgress = ({ prompts }, language) => prompts ? REPORT_WORDS[language].backlog(prompts.finished, prompts.total, prompts.stopped) : "";
    backlogCommand = (file) => `auto-continue report ${quoteWord(folderOf(file), process.platform === "win32")}`;
    backlogLine = (task, language) => sentences(
      language,
      backlogProgress(task, language),
      task.prompts && REPORT_WORDS[language].toListPrompts(backlogCommand(task.prompts.file))
    );
  }
});

// src/cli/config.ts
function knownKey(name, language) {
  const known = SETTING_KEYS.find((key) => key.toLowerCase() === name.toLowerCase());
  if (known) return known;
  const [words, meant] = [CONFIG_WORDS[language], suggestKey(name)];
  throw new Error(
    sentences(language, words.notASetting(name.slice(0, 60)), meant ? words.didYouMean(meant) : words.seeAll)
  );
}
function shownSettings() {
  const { settings } = loadSettings();
  return { ...settings, push: settings.push.map(maskedEntry) };
}
function valueOfArgument(key, text5) {
  if (typeof DEFAULT_SETTINGS[key] === "string") return text5;
  try {
    return JSON.parse(text5.replace(/^'(.*)'$/s, "$1"));
  } catch {
    return text5;
  }
}
function adviceOn(argument, language) {
  if (/^'?[[{][^"]*[a-z][^"]*$/i.test(argument)) return CONFIG_WORDS[language].lostQuotes(settingsPath());
  return /"[a-z]:\\[^\\]/i.test(argument) ? `(${SETTING_WORDS[language].backslashes})` : null;
}
function changeSetting(key, argument, language) {
  const checked = checkSetting(key, valueOfArgument(key, argument));
  if ("problem" in checked) {
    const cause = checked.problem(SETTING_WORDS[language]);
    const refusal = CONFIG_WORDS[language].refused(
      key,
      cause,
      key === "push" ? null : JSON.stringify(argument.slice(0, 60))
    );
    throw new Error(sentences(language, refusal, adviceOn(argument, language)));
  }
  const ended = describeEndedWaits(() => writeSetting(key, checked.value), language);
  return [assignment(key), ...ended].join("\n");
}
function configInChat({ verb, operands: [name, value] }, language) {
  const words = CONFIG_WORDS[language];
  const shown = (keys) => [...problemLines(language, false), ...keys.map(assignment)].join("\n");
  if (verb === "config show") return shown(SETTING_KEYS.filter((key2) => !NOT_IN_CHAT.includes(key2)));
  if (!name) return words.usage;
  const key = knownKey(name, language);
  if (NOT_IN_CHAT.includes(key)) return words.notInChat(key, settingsPath());
  if (verb === "config get") return shown([key]);
  return value ? changeSetting(key, value, language) : words.usage;
}
function describeEndedWaits(change, language) {
  const nowMs = Date.now();
  const waiting = unfinishedTasks(HOSTS2).filter((task) => keepsWait(task, contextAt(nowMs)));
  change();
  const ended = waiting.filter((task) => !keepsWait(task, contextAt(nowMs)));
  const titleOf2 = titlesOf(ended);
  const names = ended.map(
    (task) => taskName({ shortId: task.shortId, folder: folderOf(task.record.cwd), title: titleOf2(task) })
  );
  return names.length > 0 ? [OVERNIGHT_WORDS[language].waitsEnded(names)] : [];
}
function unaffectedAgentWarnings(words, language) {
  if (!CHANGES_SETTINGS.test(words.join(" "))) return [];
  return HOSTS2.flatMap((host) => host.outOfReach?.(language) ?? []);
}
var NOT_IN_CHAT, problemLines, assignment, keepsWait, CHANGES_SETTINGS;
var init_config2 = __esm({
  "src/cli/config.ts"() {
    init_decide();
    init_state();
    init_file();
    init_push2();
    init_schema();
    init_registry();
    init_language();
    init_settings();
    init_unwatched();
    init_paths();
    init_settings2();
    init_stored_tasks();
    init_task_view();
    NOT_IN_CHAT = ["notify"];
    problemLines = (language, withText) => loadSettings().problems.map(
      (problem) => problemLine(problem, language) + (withText && problem.found ? CONFIG_WORDS[language].found(problem.found) : "")
    );
    assignment = (key) => `${key} = ${JSON.stringify(shownSettings()[key])}`;
    keepsWait = ({ record: record2 }, context) => pendingWait(decide(record2.policy, { type: "tick", readinessUnchecked: true }, context).state) !== null;
    CHANGES_SETTINGS = /^(pause|resume|overnight|config set|push (add|remove))\b/;
  }
});

// src/messages/dashboard.ts
var en9, DASHBOARD_WORDS;
var init_dashboard = __esm({
  "src/messages/dashboard.ts"() {
    en9 = {
      pause: "Pause",
      resume: "Resume",
      overnight: "Overnight mode",
      retry: "Retry now",
      waitForReset: "Continue after the reset",
      cancel: "Cancel",
      dismiss: "Dismiss",
      undo: "Undo",
      keepTrying: "Keep trying",
      bypass: "Bypass",
      endBypass: "End bypass",
      cancelled: "Cancelled",
      dismissed: "Dismissed",
      askOvernightOff: (count2) => `Turning overnight mode off ends the ${count2 === 1 ? "wait of 1 task" : `waits of ${count2} tasks`}. Turn it off?`,
      tasks: "Tasks",
      earlier: (count2) => `${count2} earlier ${count2 === 1 ? "line is" : "lines are"} left out.`,
      zone: (name) => `Times are in ${name}.`,
      toKeepTrying: '"Keep trying" turns on overnight mode, for every task, and continues this one.',
      toBypass: '"Bypass" lets every task go on now, which may spend paid credits.',
      toResume: '"Resume", at the top of the page, lets every task go on.',
      thenPress: (first, button) => `${first}, then press "${button}".`,
      limitHolds: "The usage limit still holds.",
      openFirst: (agent) => `If the task is closed, open it in ${agent} first.`,
      toOpen: "To open it:",
      paused: "Paused: we continue nothing until you press Resume.",
      maySleep: 'The system refuses to stay awake, so sleep can stop your tasks. "auto-continue status" says why.',
      overnightOn: "Outages are retried for hours, and the computer is asked to stay awake.",
      staleShort: "\u26A0 Not live",
      staleSince: (at) => `\u26A0 Not live since ${at}`,
      offline: 'The dashboard is not answering. Check the tunnel, or run "auto-continue dashboard" again and open its new link.',
      unanswered: "No answer came. See where the task stands before you try again.",
      tooLate: "The page was out of date, so nothing was done. Try again.",
      oldLink: 'This link is old or incomplete. Run "auto-continue dashboard" on the computer, and open the new link that it prints.',
      notLoopback: "The dashboard answers only at 127.0.0.1 or localhost. From another device, use an SSH tunnel.",
      otherSite: "The dashboard answers only to its own page.",
      notFound: "There is no such page.",
      failed: (cause) => `That did not work: ${cause}`,
      portInUse: (port) => `Port ${port} is in use. Choose another with --port.`
    };
    DASHBOARD_WORDS = {
      en: en9,
      "zh-CN": {
        pause: "\u6682\u505C",
        resume: "\u6062\u590D",
        overnight: "\u901A\u5BB5\u6A21\u5F0F",
        retry: "\u7ACB\u5373\u91CD\u8BD5",
        waitForReset: "\u91CD\u7F6E\u540E\u7EE7\u7EED",
        cancel: "\u53D6\u6D88",
        dismiss: "\u4E0D\u518D\u63D0\u793A",
        undo: "\u64A4\u9500",
        keepTrying: "\u6301\u7EED\u91CD\u8BD5",
        bypass: "\u8DF3\u8FC7\u5B88\u536B",
        endBypass: "\u6062\u590D\u5B88\u536B",
        cancelled: "\u5DF2\u53D6\u6D88",
        dismissed: "\u5DF2\u4E0D\u518D\u63D0\u793A",
        askOvernightOff: (count2) => `\u5173\u95ED\u901A\u5BB5\u6A21\u5F0F\u4F1A\u7ED3\u675F ${count2} \u4E2A\u4EFB\u52A1\u7684\u7B49\u5F85\u3002\u786E\u5B9A\u5173\u95ED\u5417\uFF1F`,
        tasks: "\u4EFB\u52A1",
        earlier: (count2) => `\u66F4\u65E9\u7684 ${count2} \u6761\u672A\u663E\u793A\u3002`,
        zone: (name) => `\u65F6\u95F4\u5747\u4E3A${name}\u3002`,
        toKeepTrying: "\u201C\u6301\u7EED\u91CD\u8BD5\u201D\u4F1A\u4E3A\u6240\u6709\u4EFB\u52A1\u5F00\u542F\u901A\u5BB5\u6A21\u5F0F\uFF0C\u5E76\u7EE7\u7EED\u6B64\u4EFB\u52A1\u3002",
        toBypass: "\u201C\u8DF3\u8FC7\u5B88\u536B\u201D\u4F1A\u8BA9\u6240\u6709\u4EFB\u52A1\u7ACB\u5373\u7EE7\u7EED\uFF0C\u53EF\u80FD\u6D88\u8017\u4ED8\u8D39\u989D\u5EA6\u3002",
        toResume: "\u9875\u9762\u9876\u90E8\u7684\u201C\u6062\u590D\u201D\u4F1A\u8BA9\u6240\u6709\u4EFB\u52A1\u7EE7\u7EED\u3002",
        thenPress: (first, button) => `${first}\uFF0C\u7136\u540E\u6309\u201C${button}\u201D\u3002`,
        limitHolds: "\u7528\u91CF\u4E0A\u9650\u5C1A\u672A\u89E3\u9664\u3002",
        openFirst: (agent) => `\u5982\u679C\u4EFB\u52A1\u5DF2\u5173\u95ED\uFF0C\u8BF7\u5148\u5728 ${agent} \u4E2D\u6253\u5F00\u5B83\u3002`,
        toOpen: "\u6253\u5F00\u65B9\u5F0F\uFF1A",
        paused: "\u5DF2\u6682\u505C\uFF1A\u6309\u4E0B\u201C\u6062\u590D\u201D\u4E4B\u524D\u6211\u4EEC\u4E0D\u4F1A\u7EE7\u7EED\u4EFB\u4F55\u4EFB\u52A1\u3002",
        maySleep: "\u7CFB\u7EDF\u62D2\u7EDD\u4FDD\u6301\u5524\u9192\uFF0C\u7535\u8111\u4F11\u7720\u4F1A\u4E2D\u65AD\u4EFB\u52A1\u3002\u8FD0\u884C auto-continue status \u53EF\u67E5\u770B\u539F\u56E0\u3002",
        overnightOn: "\u670D\u52A1\u4E2D\u65AD\u65F6\u4F1A\u6301\u7EED\u91CD\u8BD5\u6570\u5C0F\u65F6\uFF0C\u5E76\u8BF7\u6C42\u7535\u8111\u4FDD\u6301\u5524\u9192\u3002",
        staleShort: "\u26A0 \u5DF2\u505C\u6B62\u66F4\u65B0",
        staleSince: (at) => `\u26A0 \u81EA ${at} \u8D77\u5DF2\u505C\u6B62\u66F4\u65B0`,
        offline: "\u9762\u677F\u6CA1\u6709\u54CD\u5E94\u3002\u8BF7\u68C0\u67E5\u96A7\u9053\uFF0C\u6216\u91CD\u65B0\u8FD0\u884C auto-continue dashboard \u5E76\u6253\u5F00\u65B0\u7684\u94FE\u63A5\u3002",
        unanswered: "\u6CA1\u6709\u6536\u5230\u7B54\u590D\u3002\u8BF7\u5148\u786E\u8BA4\u4EFB\u52A1\u7684\u72B6\u6001\uFF0C\u518D\u51B3\u5B9A\u662F\u5426\u91CD\u8BD5\u3002",
        tooLate: "\u9875\u9762\u5185\u5BB9\u5DF2\u8FC7\u65F6\uFF0C\u56E0\u6B64\u672A\u505A\u4EFB\u4F55\u64CD\u4F5C\u3002\u8BF7\u518D\u8BD5\u4E00\u6B21\u3002",
        oldLink: "\u6B64\u94FE\u63A5\u5DF2\u5931\u6548\u6216\u4E0D\u5B8C\u6574\u3002\u8BF7\u5728\u7535\u8111\u4E0A\u8FD0\u884C auto-continue dashboard\uFF0C\u5E76\u6253\u5F00\u5B83\u7ED9\u51FA\u7684\u65B0\u94FE\u63A5\u3002",
        notLoopback: "\u9762\u677F\u53EA\u63A5\u53D7\u672C\u673A\u5730\u5740\uFF08127.0.0.1\uFF09\u7684\u8BBF\u95EE\u3002\u5176\u4ED6\u8BBE\u5907\u8BF7\u901A\u8FC7\u96A7\u9053\u8FDE\u63A5\u3002",
        otherSite: "\u9762\u677F\u53EA\u63A5\u53D7\u6765\u81EA\u5176\u81EA\u8EAB\u9875\u9762\u7684\u8BF7\u6C42\u3002",
        notFound: "\u6CA1\u6709\u8FD9\u4E2A\u9875\u9762\u3002",
        // The system's own text is English.
        failed: () => "\u64CD\u4F5C\u672A\u6210\u529F\u3002\u539F\u56E0\u5DF2\u663E\u793A\u5728\u8FD0\u884C\u9762\u677F\u7684\u7EC8\u7AEF\u4E2D\u3002",
        portInUse: (port) => `\u7AEF\u53E3 ${port} \u5DF2\u88AB\u5360\u7528\u3002\u8BF7\u7528 --port \u53E6\u9009\u4E00\u4E2A\u3002`
      }
    };
  }
});

// src/cli/task-commands.ts
import { existsSync as existsSync22 } from "node:fs";
import { dirname as dirname13 } from "node:path";
function describeCommandError(error, language = currentLanguage()) {
  if (!HOSTS2.some((host) => isStorageError(error, host))) return error instanceof Error ? error.message : String(error);
  const { path: path2 } = Object(error);
  const ours = HOSTS2.flatMap(
    (host) => [sharedDir(), host.dataDir()].filter((dir) => existsSync22(dir) && storageFaultIn(dir, host))
  );
  const dirs = typeof path2 === "string" ? dirname13(path2) : [...new Set(ours)].join(", ") || process.cwd();
  const words = VIEW_WORDS[language];
  return sentences(language, words.unwritable(dirs, errorCode(error) ?? ""), words.toFreeSpace);
}
async function watchOpenTasks2() {
  for (const host of HOSTS2) {
    const ids = await host.watcher?.adoptOpenTasks() ?? [];
    await Promise.all(ids.map((id) => waitForEmptyInbox(taskDir(host, id))));
  }
}
function commandTask(task, type, requester) {
  return new TaskCommand(task, requester)[type === "undo-cancel" ? "undoCancel" : type]();
}
function wantsRetry(task) {
  const { can, standing } = taskStatusOf(task, Date.now());
  return standing === "stopped" || can.retry && standing !== "cancelled" && standing !== "holding";
}
async function retryAll(requester) {
  const words = VIEW_WORDS[requester.language];
  await watchOpenTasks2();
  const tasks = (await checkPresence(unfinishedTasks(HOSTS2))).filter(wantsRetry);
  const outcomes = await Promise.allSettled(tasks.map((task) => new TaskCommand(task, requester).retryStaggered()));
  const asked2 = outcomes.flatMap((outcome) => outcome.status === "fulfilled" ? [outcome.value] : []);
  const refused = outcomes.flatMap((outcome) => outcome.status === "rejected" ? [outcome.reason.message] : []);
  if (asked2.length === 0) throw new Error(refused.join("\n") || words.nothingWaiting);
  return [...asked2, ...asked2.length > 1 ? [words.staggered] : [], ...refused].join("\n");
}
var ANSWER_MS, OUTCOME_MS, PROVIDER_REFUSAL_MS, waitForEmptyInbox, TaskCommand;
var init_task_commands = __esm({
  "src/cli/task-commands.ts"() {
    init_reconcile();
    init_stall();
    init_state();
    init_time();
    init_held_tasks();
    init_registry();
    init_clock();
    init_dashboard();
    init_language();
    init_reasons();
    init_stops();
    init_views();
    init_waits();
    init_clock2();
    init_error_reporter();
    init_host2();
    init_unwatched();
    init_inbox();
    init_owner();
    init_paths();
    init_settings2();
    init_errors();
    init_overview();
    init_stored_tasks();
    init_task_status();
    init_task_view();
    ANSWER_MS = 8 * SECOND_MS;
    OUTCOME_MS = 5 * SECOND_MS;
    PROVIDER_REFUSAL_MS = 1.5 * SECOND_MS;
    waitForEmptyInbox = (dir, timeoutMs = ANSWER_MS) => eventually(() => readInbox(dir).length === 0, timeoutMs);
    TaskCommand = class {
      #task;
      #requester;
      #clock;
      #name;
      constructor(task, requester) {
        this.#task = task;
        this.#requester = requester;
        this.#clock = requester.clock ?? systemClock;
        const title = requester.remote ? null : titlesOf([task])(task);
        this.#name = taskName({ shortId: task.shortId, folder: folderOf(task.record.cwd), title });
      }
      get #words() {
        return VIEW_WORDS[this.#requester.language];
      }
      #reread() {
        const { host, record: record2 } = this.#task;
        this.#task = readTask(HOSTS2, host.id, record2.id) ?? this.#task;
        return this.#task;
      }
      /** Reads the task again, and returns its view. */
      async #view() {
        const { language, timeZone, wayOnOf, inTask } = this.#requester;
        await checkPresence([this.#reread()]);
        const view = viewOf(this.#task, this.#clock.now(), language, { timeZone, inNotification: !!inTask });
        return view.action && wayOnOf ? { ...view, wayOn: wayOnOf(view) } : view;
      }
      #say(...parts) {
        return sentences(this.#requester.language, ...parts);
      }
      #timeOf(atMs) {
        return clockText(atMs, this.#clock.now(), this.#requester.language, false, this.#requester.timeZone);
      }
      #notOpen(obstacle) {
        const { host, record: record2 } = this.#task;
        const why = obstacle && describeObstacle(obstacle, lackingVariables(host, record2), this.#requester.language);
        const text5 = this.#say(this.#words.notOpen(this.#name, host.name), why);
        return new Error(withOpenCommand(text5, host.openCommand?.(record2), this.#requester.language, record2.id).wayOn);
      }
      /**
       * Posts a command to the task's inbox, and waits for it to be taken. Returns false if that does not happen in time.
       */
      async #submit(command2) {
        const { host, dir, record: record2 } = this.#task;
        try {
          const message2 = post(dir, { ...command2, failedTurnId: record2.policy.lastFailedTurnId, atMs: this.#clock.now() });
          if (!liveOwner(dir) && command2.type === "retry") startWatcher(host, record2);
          else if (!liveOwner(dir)) await obeyUnwatched(host, record2.id, this.#clock);
          const answered = await eventually(() => !existsSync22(message2.path), ANSWER_MS, this.#clock);
          if (!answered && command2.type !== "cancel") message2.remove();
          return answered;
        } catch (error) {
          if (!isStorageError(error, host)) throw error;
          throw new Error(this.#words.cannotStore(this.#name, host.dataDir(), errorCode(error) ?? ""));
        }
      }
      /** Asks for a retry, and once the policy has accepted it, returns the failed turn that it is for. */
      async requestRetry(staggered) {
        if (wasMidTurn(this.#reread().record.policy))
          await reconcileTask(this.#task.host, this.#task.record.id, this.#clock);
        const { can, state, watched, summary, wayOn } = await this.#view();
        const { host, record: record2 } = this.#task;
        if (!can.retry && state === "sending") throw new Error(this.#words.alreadySending(this.#name));
        if (!can.retry)
          throw new Error(wayOn ? `${this.#name}: ${this.#say(summary, wayOn)}` : this.#words.notRetriable(this.#name));
        const presence = watched ? "loaded" : await host.presence(record2);
        if (presence === "archived" || presence === "plugin-off")
          throw new Error(`${this.#name}: ${describeReason(presence, this.#requester.language)}`);
        const closed = watched ? record2.hostAbsent : !isReachable(presence);
        const reopening2 = closed ? reopeningOf(host, record2).reopening : void 0;
        if (reopening2 && reopening2 !== "possible") throw this.#notOpen(reopening2);
        if (!reopening2 && !watched && (!host.watcher || closed)) throw this.#notOpen();
        if (!await this.#submit({ type: "retry", staggered })) throw new Error(this.#words.noAnswer(this.#name));
        const { hostAbsent, policy } = this.#reread().record;
        if (hostAbsent && !reopening2 && !policy.reopenAsked) throw this.#notOpen();
        return record2.policy.lastFailedTurnId;
      }
      /** Follows a retry until it is clear whether it got through, but only for some seconds. */
      async #awaitOutcome(failedTurnId) {
        let runsSinceMs = Number.POSITIVE_INFINITY;
        const isClear = () => {
          const { policy } = this.#reread().record;
          if (policy.turn?.stall) return !!policy.turn.stall.interruptFailed;
          if (pendingWait(policy)?.dialog) return true;
          if (policy.lastFailedTurnId !== failedTurnId && policy.failure && policy.failure.cause !== STALLED) return true;
          if (!policy.turn?.forced) return !pendingWait(policy)?.forced;
          runsSinceMs = Math.min(runsSinceMs, this.#clock.now());
          return this.#clock.now() - runsSinceMs >= PROVIDER_REFUSAL_MS;
        };
        await eventually(isClear, OUTCOME_MS, this.#clock);
      }
      async retry() {
        const { language, timeZone, inTask } = this.#requester;
        const { retryWaits, wait: planned } = taskStatusOf(this.#reread(), this.#clock.now());
        const [words, name, { host, record: record2 }] = [this.#words, this.#name, this.#task];
        const failedTurnId = await this.requestRetry();
        if (retryWaits) return this.#say(words.limitHolds(name), (await this.#view()).summary);
        const guard = guardViewOf(host, currentTasks([host]), language, timeZone);
        const { toBypass } = this.#requester.wayOnOf ? DASHBOARD_WORDS[language] : words;
        if (guard) return this.#say(words.retrying(name), guard.text, toBypass);
        if (inTask !== record2.id) await this.#awaitOutcome(failedTurnId);
        const { standing, summary, wayOn } = await this.#view();
        const wait = pendingWait(this.#task.record.policy);
        const stillHangs = this.#task.record.policy.turn?.stall?.interruptFailed;
        if (standing === "dialog") return `${name}: ${this.#say(summary, wayOn)}`;
        if (standing === "stopped" || stillHangs || wait && !wait.forced)
          return this.#say(words.retryRefused(name), summary, wayOn);
        const limit = this.#task.record.policy.turn?.forced ? planned : wait;
        const plannedAtMs = limit?.type === "limit" ? limit.plannedAtMs ?? limit.dueAtMs : 0;
        const caveat = plannedAtMs > this.#clock.now() && words.mayBeRefused(this.#timeOf(plannedAtMs));
        if (!this.#task.record.policy.reopenAsked) return this.#say(words.retrying(name), caveat);
        const reopening2 = this.#say(REOPEN_WORDS[language].reopening(name), caveat);
        return withOpenCommand(reopening2, host.openCommand?.(record2), language).wayOn;
      }
      /** Retries the task as part of `retry --all`, which spaces the tasks a few seconds apart. */
      async retryStaggered() {
        const { watched, wait, retryWaits } = taskStatusOf(this.#task, this.#clock.now());
        const { host, record: record2 } = this.#task;
        const isOld = (!watched || record2.hostAbsent) && !wait && this.#clock.now() - record2.updatedAtMs > DAY_MS;
        if (isOld && (host.watcher || !isReachable(await host.presence(record2))))
          throw new Error(this.#say(this.#words.leftClosed(this.#name), (await this.#view()).wayOn));
        await this.requestRetry(true);
        return this.#words[retryWaits ? "limitHolds" : "retryingInTurn"](this.#name);
      }
      async cancel() {
        const [words, name] = [this.#words, this.#name];
        const before = await this.#view();
        const { host, record: record2, guardWait } = this.#task;
        if (!before.can.cancel) throw new Error(guardWait ? words.ownTurnHeld(name) : words.notWaiting(name));
        if (host.guard && guardWait?.ours) {
          await this.#submit({ type: "cancel", guarded: true });
          cancelHeldContinuation(host.guard, record2.id, this.#clock.now());
          return words.cancelledHeld(name);
        }
        if (before.standing === "stopped") await reconcileTask(host, record2.id, this.#clock);
        if (!await this.#submit({ type: "cancel" })) return words.cancelPending(name);
        await reconcileTask(host, record2.id, this.#clock);
        const after = await this.#view();
        const wait = pendingWait(this.#task.record.policy);
        if (wait?.type === "limit" && wait.holdOnly) return words.cancelledHolding(name, this.#timeOf(wait.dueAtMs));
        if (wait || after.standing === "running") throw new Error(`${name}: ${after.summary}`);
        if (after.standing === "stalled" && !after.needsYou) return words.noLongerListed(name);
        if (after.standing === "stalled" && !before.kind) return STALL_WORDS[this.#requester.language].left(name);
        if (before.standing === "question" || before.standing === "open-steps") return words.noLongerListed(name);
        if (before.standing !== "stopped") return words.cancelled(name);
        if (!after.can.retry) return this.#say(words.noLongerListed(name), after.wayOn);
        return this.#requester.wayOnOf ? words.noLongerListed(name) : words.dismissed(name);
      }
      async undoCancel() {
        const [words, name] = [this.#words, this.#name];
        const { can, watched } = await this.#view();
        const { host, record: record2 } = this.#task;
        if (!can.undoCancel) throw new Error(words.nothingToUndo(name));
        const wait = record2.policy.cancelledWait ?? pendingWait(record2.policy);
        if (!watched && wait) {
          const rearmed = { ...record2, policy: { ...record2.policy, phase: { type: "waiting", wait } } };
          const { remedy } = previewReconcile(host, rearmed, await host.presence(record2), this.#clock.now());
          if (remedy.type === "stop") throw this.#notOpen();
        }
        if (!await this.#submit({ type: "undo-cancel" })) throw new Error(words.noAnswer(name));
        await reconcileTask(host, record2.id, this.#clock);
        const { standing, summary, wayOn } = await this.#view();
        if (standing === "cancelled") throw new Error(words.nothingToUndo(name));
        const isDue2 = (wait?.dueAtMs ?? 0) <= this.#clock.now();
        if (isDue2 && !wayOn) return words.undoneAndDue(name);
        return this.#say(words.undone(name), summary, wayOn);
      }
    };
  }
});

// src/cli/login-entry.ts
import { existsSync as existsSync23, readFileSync as readFileSync12 } from "node:fs";
import { delimiter as delimiter2, join as join46 } from "node:path";
function recoverCommand() {
  const node = process.execPath.includes("/Cellar/") && findProgram("node") || process.execPath;
  return [node, siblingPath("auto-continue.cjs"), "recover"];
}
function loginEntryState({ path: path2, quote } = entryKindOf()) {
  if (!existsSync23(path2())) return "none";
  const text5 = readFileSync12(path2(), "utf8");
  return recoverCommand().every((word2) => text5.includes(quote(word2).replace(/^"/, ""))) ? "current" : "outdated";
}
var NAME, unitQuote, SYSTEMD, xmlQuote, xmlString, LAUNCHD, cmdQuote, STARTUP_FOLDER, entryKindOf;
var init_login_entry = __esm({
  "src/cli/login-entry.ts"() {
    init_paths();
    init_app();
    init_programs();
    NAME = "auto-continue-recover";
    unitQuote = (word2) => JSON.stringify(word2).replaceAll("%", "%%");
    SYSTEMD = {
      path: () => join46(process.env.XDG_CONFIG_HOME || join46(homeDir(), ".config"), "systemd", "user", `${NAME}.service`),
      quote: unitQuote,
      // `:` stops systemd from expanding `$`. `KillMode` lets the watchers outlive the command.
      text: ([node, ...args], variables) => `[Unit]
Description=Take up auto-continue's waits

[Service]
Type=oneshot
KillMode=process
${variables.map(([name, value]) => `Environment=${unitQuote(`${name}=${value}`)}`).join("\n")}
ExecStart=${[`:${node}`, ...args].map(unitQuote).join(" ")}

[Install]
WantedBy=default.target
`,
      switchCommand: (action) => ["systemctl", "--user", action, `${NAME}.service`]
    };
    xmlQuote = (word2) => word2.replace(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);
    xmlString = (word2) => `<string>${xmlQuote(word2)}</string>`;
    LAUNCHD = {
      path: () => join46(homeDir(), "Library", "LaunchAgents", `${NAME}.plist`),
      quote: xmlQuote,
      text: (command2, variables) => `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key>${xmlString(NAME)}
  <key>ProgramArguments</key><array>${command2.map(xmlString).join("")}</array>
  <key>EnvironmentVariables</key>
  <dict>${variables.map(([name, value]) => `<key>${name}</key>${xmlString(value)}`).join("")}</dict>
  <key>RunAtLoad</key><true/>
  <key>AbandonProcessGroup</key><true/>
</dict>
</plist>
`
    };
    cmdQuote = (word2) => `"${word2.replaceAll("%", "%%")}"`;
    STARTUP_FOLDER = {
      path: () => join46(
        process.env.APPDATA || join46(homeDir(), "AppData", "Roaming"),
        "Microsoft/Windows/Start Menu/Programs/Startup",
        `${NAME}.cmd`
      ),
      quote: cmdQuote,
      // `chcp` makes cmd read the lines after it as UTF-8. A Windows login already has the user's PATH.
      text: (command2, variables) => [
        "@echo off",
        "chcp 65001 >nul",
        ...variables.flatMap(([name, value]) => name === "PATH" ? [] : `set ${cmdQuote(`${name}=${value}`)}`),
        `${command2.map(cmdQuote).join(" ")}\r
`
      ].join("\r\n")
    };
    entryKindOf = (platform = process.platform) => platform === "win32" ? STARTUP_FOLDER : platform === "darwin" ? LAUNCHD : SYSTEMD;
  }
});

// src/cli/doctor-checks.ts
import { existsSync as existsSync24 } from "node:fs";
import { join as join47 } from "node:path";
async function checkNode(language) {
  const words = DOCTOR_WORDS[language];
  const usable = (version3) => version3 !== null && !isOlder(version3, "20.19.0") && (isOlder(version3, "21.0.0") || !isOlder(version3, "22.3.0"));
  const { CODEX_MCP_NODE_PATH } = process.env;
  const desktops = CODEX_MCP_NODE_PATH ? await versionOf([CODEX_MCP_NODE_PATH]) : null;
  if (usable(desktops)) return { level: "ok", text: words.desktopNode(desktops) };
  const onPath = await versionOf(["node"]);
  return usable(onPath) ? { level: "ok", text: words.node(onPath) } : { level: "problem", text: words.badNode(onPath), fix: words.installNode };
}
function checkNotifier(language) {
  const words = DOCTOR_WORDS[language];
  const { notify: notify3, push } = loadSettings().settings;
  if (notify3 === false) return push.length > 0 ? [] : [{ level: "note", text: words.notifyOff }];
  const [program = ""] = notifierCall(notify3, { event: "", title: "", message: "" }).command;
  return findProgram(program) ? [] : [{ level: "note", text: words.noNotifier }];
}
function checkDataDir(host, language) {
  const dir = host.dataDir();
  const probe = join47(dir, `doctor-${process.pid}`);
  if (!host.home || !existsSync24(host.home.path())) return [];
  try {
    writeAtomically(probe, "probe");
    removeFile(probe);
    return [];
  } catch (error) {
    const words = DOCTOR_WORDS[language];
    return [
      {
        level: "problem",
        text: words.unwritable(dir, errorCode(error) ?? ""),
        fix: words.makeWritable,
        overnight: "unprotected"
      }
    ];
  }
}
async function diagnoseMachine(language) {
  const words = DOCTOR_WORDS[language];
  const findings = [await checkNode(language)];
  if (isDisabled())
    findings.push({ level: "problem", text: words.disabled, fix: words.unsetDisabled, overnight: "unprotected" });
  if (isPausedByUser()) findings.push({ level: "note", text: VIEW_WORDS[language].paused });
  const { problems } = loadSettings();
  if (problems.length === 0) findings.push({ level: "ok", text: words.settingsOk(settingsPath()) });
  for (const problem of problems) {
    findings.push({
      level: "problem",
      text: `${problem.key ?? "config.json"}: ${describeProblem(problem, language)}`,
      fix: words.editSettings(settingsPath())
    });
  }
  return [
    ...findings,
    ...checkNotifier(language),
    ...diagnoseChannels(language),
    ...HOSTS2.flatMap((host) => checkDataDir(host, language))
  ];
}
function diagnoseChannels(language) {
  const [words, path2] = [PUSH_WORDS[language], settingsPath()];
  const findings = failingChannels(language).map(({ text: text5, fix }) => ({ level: "problem", text: text5, fix }));
  if (loadSettings().settings.push.length === 0) return findings;
  if (findings.length === 0) findings.push({ level: "ok", text: describeChannels(language) });
  if (process.platform !== "win32" && (statOf(path2)?.mode ?? 0) & READABLE_BY_OTHERS)
    findings.push({ level: "problem", text: words.notPrivate(path2), fix: words.makePrivate(path2) });
  return findings;
}
async function checkPowerShell(words) {
  const { command: command2, env } = powerShellCall(LANGUAGE_MODE);
  return programOutput(command2, TIMEOUT_MS5, { env }).then(
    (mode) => notes(!mode.includes("FullLanguage") && words.constrained),
    (error) => notes(words.noPowerShell(errorText(error)))
  );
}
async function checkLinuxDesktop(words) {
  if (!process.env.XDG_CURRENT_DESKTOP || knownDesktop()) return [];
  const output = await programOutput(["systemd-inhibit", "--version"], TIMEOUT_MS5).catch(() => "");
  const version3 = Number(/^systemd (\d+)/.exec(output)?.[1]);
  return version3 >= STRICT_SYSTEMD ? [] : [{ level: "note", text: words.maySuspend, overnight: "risk" }];
}
async function checkSleep(words, platform, onWindows) {
  const refusal = await testSleepInhibitor();
  if (refusal) return [{ level: "problem", text: words.refused(refusal), fix: words.turnOffSleep }];
  return [
    refusal === null ? { level: "ok", text: words.staysAwake } : { level: "note", text: words.noAnswer },
    ...platform === "linux" ? await checkLinuxDesktop(words) : notes(onWindows && words.onBattery)
  ];
}
async function diagnoseSystem(language, platform = desktopPlatform()) {
  const words = SYSTEM_WORDS[language];
  const { notify: notify3, keepAwake } = loadSettings().settings;
  const onWindows = platform === "win32" || platform === "wsl";
  const checks = await Promise.all([
    onWindows ? checkPowerShell(words) : notes(platform === "darwin" && notify3 === true && words.scriptEditor),
    keepAwake ? checkSleep(words, platform, onWindows) : []
  ]);
  return checks.flat();
}
function lastStartFailure(dirs) {
  const succeededAtMs = Math.max(0, ...dirs.map((dir) => statOf(ownerPath(dir))?.mtimeMs ?? 0));
  const [latest] = dirs.flatMap((dir) => failedStart(dir) ?? []).sort((a, b) => b.atMs - a.atMs);
  return latest && latest.atMs > succeededAtMs ? [latest.cause] : [];
}
async function diagnoseStarts(language) {
  const words = DOCTOR_WORDS[language];
  const dirsByKind = HOSTS2.flatMap((host) => [
    storedTaskIds(host).map((id) => taskDir(host, id)),
    [supervisorDir(host)],
    host.guard ? [host.guard.dataDir()] : []
  ]);
  const causes = new Set(dirsByKind.flatMap(lastStartFailure));
  return [...causes].map((cause) => ({ level: "problem", text: words.startFailed(cause), fix: words.startAgain }));
}
function diagnoseTasks(tasks, language) {
  const words = DOCTOR_WORDS[language];
  const views = tasks.map((task) => viewOf(task, Date.now(), language));
  return [
    { level: "ok", text: words.watchers(views.filter(({ watched }) => watched).length) },
    ...views.flatMap(
      ({ standing, shortId, note }) => standing === "unwatched" && note ? [{ level: "problem", text: words.unwatched(shortId), fix: note }] : []
    )
  ];
}
async function suggestOvernight(language) {
  if (loadSettings().settings["retry.mode"] === "persistent") return [];
  const agents = HOSTS2.filter((host) => host.usesRelay?.());
  return agents.map(({ name }) => ({ level: "note", text: DOCTOR_WORDS[language].customBaseUrl(name) }));
}
async function isOpenInTerminal({ host, dir, record: record2 }) {
  if (!host.openCommand?.(record2)) return false;
  if (liveOwner(dir)) return !record2.hostAbsent;
  return !!host.startStandby && await host.presence(record2) === "loaded";
}
function weaknessOf({ host, record: record2 }, language) {
  const words = NIGHT_WORDS[language];
  const [closed, reboot] = [words.stopsIfClosed, words.stopsAtReboot];
  if (!host.reopening) return { say: closed, why: words.neverReopened(host.name), fix: words.keepOpen };
  if (host.reopening(record2) !== "possible") return { say: closed, why: words.notRestorable, fix: words.keepOpen };
  if (!loadSettings().settings.resumeClosed) return { say: closed, why: words.settingOff, fix: words.turnOnSetting };
  const variables = host.differingVariables?.(record2, true) ?? [];
  if (variables.length > 0) return { say: reboot, why: words.needsVariables(variables), fix: words.giveVariables };
  return loginEntryState() === "none" ? { say: reboot, why: words.noLoginEntry, fix: words.addLoginEntry } : null;
}
async function diagnoseTerminals(language) {
  const isBeingIdentified = ({ host, dir, record: record2 }) => host.reopening?.(record2) === "reopen-unknown" && !fieldsOf(record2.adapter).launch && !!liveOwner(dir) && Date.now() - record2.updatedAtMs < LAUNCH_MS;
  await eventually(() => !currentTasks(HOSTS2).some(isBeingIdentified), LAUNCH_MS);
  const byCause = /* @__PURE__ */ new Map();
  for (const task of currentTasks(HOSTS2)) {
    const weakness = await isOpenInTerminal(task) && weaknessOf(task, language);
    if (!weakness) continue;
    const { say, why, fix } = weakness;
    const name = taskName({ shortId: task.shortId, folder: folderOf(task.record.cwd), title: null });
    const names = [...byCause.get(why)?.names ?? [], name];
    byCause.set(why, { names, finding: { level: "problem", text: say(names, why), fix } });
  }
  return [...byCause.values()].map(({ finding }) => finding);
}
var READABLE_BY_OTHERS, TIMEOUT_MS5, STRICT_SYSTEMD, notes, LAUNCH_MS;
var init_doctor_checks = __esm({
  "src/cli/doctor-checks.ts"() {
    init_fields();
    init_time();
    init_version();
    init_registry();
    init_doctor();
    init_push3();
    init_settings();
    init_views();
    init_clock2();
    init_keep_awake();
    init_files();
    init_owner();
    init_paths();
    init_pause();
    init_settings2();
    init_tasks();
    init_environment();
    init_errors();
    init_notify();
    init_programs();
    init_sleep_inhibitor();
    init_channels();
    init_stored_tasks();
    init_task_view();
    init_login_entry();
    READABLE_BY_OTHERS = 36;
    TIMEOUT_MS5 = 10 * SECOND_MS;
    STRICT_SYSTEMD = 257;
    notes = (...texts) => texts.flatMap((text5) => text5 ? { level: "note", text: text5 } : []);
    LAUNCH_MS = 3 * SECOND_MS;
  }
});

// src/cli/doctor.ts
var doctor_exports2 = {};
__export(doctor_exports2, {
  checkNight: () => checkNight,
  diagnose: () => diagnose,
  doctorInChat: () => doctorInChat,
  reportLines: () => reportLines
});
import { homedir as homedir4 } from "node:os";
import { dirname as dirname14, join as join48 } from "node:path";
function withVersionCheck(finding, language) {
  const { name = "", version: installed = "" } = finding.plugin ?? {};
  if (!/^\d/.test(installed) || !isOlder(installed, version2)) return [finding];
  const { outdated, upgrade } = DOCTOR_WORDS[language];
  return [
    finding,
    { level: "problem", text: outdated(name, installed, version2), fix: upgrade, overnight: "unprotected" }
  ];
}
async function diagnose(language, quick = false) {
  const words = DOCTOR_WORDS[language];
  const crashed = (error) => [
    { level: "problem", text: words.crashed(errorText(error)), fix: words.report }
  ];
  const tasks = quick ? currentTasks(HOSTS2) : storedTasks(HOSTS2);
  const checkAgents = async () => {
    const byAgent = await Promise.all(
      HOSTS2.map((host) => {
        const own = tasks.filter((task) => task.host === host);
        const named = own.map(({ record: record2, shortId, dir }) => ({
          record: record2,
          shortId,
          watched: !quick && liveOwner(dir) !== null
        }));
        return host.diagnose?.(named, language).catch(crashed) ?? [];
      })
    );
    return byAgent.flatMap((own) => {
      const usesAnother = byAgent.some((other) => other !== own && other.some(isOk));
      return own.map((each) => usesAnother && each.unlessAnotherAgent ? { ...each, level: "note" } : each);
    });
  };
  const checks = [
    diagnoseMachine(language),
    diagnoseSystem(language),
    checkAgents(),
    diagnoseStarts(language),
    checkPresence(tasks).then((located) => diagnoseTasks(located, language)),
    suggestOvernight(language)
  ];
  return (await Promise.all(checks.map((check2) => check2.catch(crashed)))).flat().flatMap((each) => withVersionCheck(each, language));
}
function anonymize(line) {
  const places = {
    "~": homedir4(),
    $AUTO_CONTINUE_CONFIG: settingsPath(),
    ...Object.fromEntries(HOSTS2.flatMap(({ home }) => home ? [[`$${home.variable}`, home.path()]] : []))
  };
  return Object.entries(places).reduce(
    (text5, [name, path2]) => path2.length > 1 ? text5.split(path2).join(name) : text5,
    line
  );
}
function reportLines(findings, language) {
  return [
    `auto-continue ${version2} (${process.platform} ${process.arch})`,
    ...findings.flatMap((finding) => linesOf(finding, language)),
    DOCTOR_WORDS[language].summary(problemsIn(findings).length)
  ].map(safeLine);
}
async function doctorInChat(agent, taskId, language) {
  const words = DOCTOR_WORDS[language];
  const findings = await diagnose(language);
  const report = reportLines(findings, language).join("\n");
  const host = HOSTS2.find(({ id }) => id === agent);
  if (!host?.answersByNotification?.(readTask(HOSTS2, agent, taskId)?.record)) return report;
  const path2 = join48(dirname14(settingsPath()), "doctor.txt");
  try {
    writeAtomically(path2, `${report}
`);
  } catch {
    return report;
  }
  const problems = problemsIn(findings);
  const highlight = problems[0] ?? findings.find(({ routeOf }) => routeOf === taskId);
  const lines = [
    words.summary(problems.length),
    ...highlight ? linesOf(highlight, language) : [],
    words.savedIn(path2)
  ];
  return lines.map(safeLine).join("\n");
}
async function checkNight(language) {
  const [all, terminals] = await Promise.all([diagnose(language, true), diagnoseTerminals(language)]);
  const wrong = all.filter((each) => each.overnight || each.level === "problem" && !each.unlessAnotherAgent);
  const lines = [...wrong, ...terminals].map(
    (finding) => safeLine(sentences(language, `\u2717 ${finding.text}`, "fix" in finding && finding.fix))
  );
  return { lines, unprotected: wrong.some(({ overnight }) => overnight === "unprotected") };
}
var MARKS, isOk, safeLine, problemsIn, linesOf;
var init_doctor3 = __esm({
  "src/cli/doctor.ts"() {
    init_package();
    init_terminal_text();
    init_version();
    init_registry();
    init_doctor();
    init_language();
    init_files();
    init_owner();
    init_paths();
    init_errors();
    init_stored_tasks();
    init_doctor_checks();
    MARKS = { ok: "\u2713", note: "\xB7", problem: "\u2717" };
    isOk = ({ level }) => level === "ok";
    safeLine = (line) => plain(anonymize(line));
    problemsIn = (findings) => findings.filter(({ level }) => level === "problem");
    linesOf = (finding, language) => [
      `${MARKS[finding.level]} ${finding.text}`,
      ...finding.level === "problem" ? [`  ${DOCTOR_WORDS[language].fix}: ${finding.fix}`] : []
    ];
  }
});

// src/cli/switches.ts
async function switchPause(paused, language, headline = VIEW_WORDS[language].paused) {
  setPaused(paused);
  return paused ? sentences(language, headline, (await readOverview(HOSTS2, language)).pauseNote) : describeSettingsPause(language) ?? VIEW_WORDS[language].resumed;
}
function overnightObstacles(language) {
  const { settings } = loadSettings();
  const turnedOff = (reason) => sentences(language, describeReason(reason, language), NIGHT_WORDS[language].changeSetting);
  return [
    describeSettingsPause(language),
    isPausedByUser() && VIEW_WORDS[language].paused,
    settings["retry.maxAttempts"] === 0 && turnedOff("retry-off"),
    (!settings["limit.resume"] || settings["limit.maxResumes"] === 0) && turnedOff("resume-off")
  ].flatMap((line) => line || []);
}
async function turnOnOvernight(language, from) {
  const words = OVERNIGHT_WORDS[language];
  const revives = from && viewOf(from, Date.now(), language).action === "overnight";
  startOvernight();
  if (!from) await watchOpenTasks2();
  const { lines, unprotected } = await (await Promise.resolve().then(() => (init_doctor3(), doctor_exports2))).checkNight(language);
  const verdict = [
    unprotected ? NIGHT_WORDS[language].unprotected : words.on,
    ...lines,
    ...overnightObstacles(language)
  ];
  const dead = unfinishedTasks(HOSTS2).filter((task) => {
    const { standing, can } = taskStatusOf(task, Date.now());
    return standing === "stopped" && can.retry && !(revives && task.dir === from.dir);
  });
  const text5 = [
    ...verdict,
    words.persistent,
    ...lastSleepRefusal() ? [] : [words.awake],
    `- ${describeChannels(language)}`,
    words.risks,
    words.undo,
    ...revives ? [await commandTask(from, "retry", { language, inTask: from.record.id }).catch(errorText)] : [],
    ...dead.length > 0 ? [words.stillStopped(dead.length), ...choiceLines(dead, language)] : []
  ].join("\n");
  return { text: text5, verdict, unprotected };
}
async function switchOvernight(on, language, from) {
  if (on) return (await turnOnOvernight(language, from)).text;
  let outcome = "unchanged";
  const ended = describeEndedWaits(() => {
    outcome = endOvernight();
  }, language);
  const now = OVERNIGHT_KEYS.map((key) => `${key} ${JSON.stringify(loadSettings().settings[key])}`);
  return sentences(language, OVERNIGHT_WORDS[language][outcome](now.join(", ")), ...ended);
}
function bypassGuards(language, timeZone, agent) {
  const nowMs = Date.now();
  const narrowed = (hosts, fits) => hosts.some(fits) ? hosts.filter(fits) : hosts;
  const isInTheWay = (host) => heldTasks(host.guard, nowMs).length > 0 || guardViewOf(host, currentTasks([host]), language) !== null;
  return narrowed(narrowed(guardsInUse(HOSTS2), isInTheWay), ({ id }) => id === agent).map((host) => {
    const untilMs = startBypass(host.guard, newestReading(host, currentTasks([host])), nowMs);
    const text5 = GUARD_WORDS[language].bypassed(clockText(untilMs, nowMs, language, false, timeZone));
    return withAgentName(HOSTS2, host, text5, language);
  }).join("\n");
}
function restoreGuards(language) {
  for (const { guard } of HOSTS2) if (guard) endBypass(guard);
  return GUARD_WORDS[language].bypassEnded;
}
var init_switches = __esm({
  "src/cli/switches.ts"() {
    init_held_tasks();
    init_hold();
    init_registry();
    init_clock();
    init_doctor();
    init_guard2();
    init_language();
    init_reasons();
    init_settings();
    init_views();
    init_guard_block();
    init_keep_awake();
    init_pause();
    init_settings2();
    init_errors();
    init_channels();
    init_overview();
    init_select_tasks();
    init_stored_tasks();
    init_task_status();
    init_task_view();
    init_config2();
    init_task_commands();
  }
});

// generated:debug
import { debuglog } from "node:util";
var init_debug = __esm({
  "generated:debug"() {
  }
});

// node_modules/agent-base/dist/helpers.js
var init_helpers=__esm({"node_modules/agent-base/dist/helpers.js"(){}});

// node_modules/agent-base/dist/index.js
import*as net from"net";import*as http from"http";import{Agent as HttpsAgent}from"https";var INTERNAL,Agent2;var init_dist3=__esm(
{"node_modules/agent-base/dist/index.js"(){init_helpers();INTERNAL=Symbol("AgentBaseInternalState");Agent2=class extends http.
Agent{constructor(opts){super(opts);this[INTERNAL]={}}isSecureEndpoint(options){if(options){if(typeof options.secureEndpoint===
"boolean"){return options.secureEndpoint}if(typeof options.protocol==="string"){return options.protocol==="https:"}}const{
stack}=new Error;if(typeof stack!=="string")return false;return stack.split("\n").some(l=>l.indexOf("(https.js:")!==-1||
l.indexOf("node:https:")!==-1)}incrementSockets(name){if(this.maxSockets===Infinity&&this.maxTotalSockets===Infinity){return null}
if(!this.sockets[name]){this.sockets[name]=[]}const fakeSocket=new net.Socket({writable:false});this.sockets[name].push(
fakeSocket);this.totalSocketCount++;return fakeSocket}decrementSockets(name,socket){if(!this.sockets[name]||socket===null){
return}const sockets=this.sockets[name];const index=sockets.indexOf(socket);if(index!==-1){sockets.splice(index,1);this.
totalSocketCount--;if(sockets.length===0){delete this.sockets[name]}}}drainRequests(failedReq,name,options){const queue=this.
requests[name];if(!queue||queue.length===0){return}const failedIndex=queue.indexOf(failedReq);if(failedIndex!==-1){queue.
splice(failedIndex,1)}if(queue.length===0){delete this.requests[name];return}const socketCount=this.sockets[name]?.length??
0;const totalSocketCount=this.totalSocketCount;if(socketCount>=this.maxSockets||totalSocketCount>=this.maxTotalSockets){
return}const nextReq=queue.shift();if(!nextReq){return}if(queue.length===0){delete this.requests[name]}this.createSocket(
nextReq,options,(err,socket)=>{if(err){nextReq.onSocket(null,err)}else{nextReq.onSocket(socket)}})}getName(options){const secureEndpoint=this.
isSecureEndpoint(options);if(secureEndpoint){return HttpsAgent.prototype.getName.call(this,options)}return super.getName(
options)}createSocket(req,options,cb){const connectOpts={...options,secureEndpoint:this.isSecureEndpoint(options)};const name=this.
getName(connectOpts);const fakeSocket=this.incrementSockets(name);Promise.resolve().then(()=>this.connect(req,connectOpts)).
then(socket=>{this.decrementSockets(name,fakeSocket);try{if(socket&&typeof socket.addRequest==="function"){return socket.
addRequest(req,connectOpts)}this[INTERNAL].currentSocket=socket;super.createSocket(req,options,cb)}catch(err){cb(err)}},
err=>{this.decrementSockets(name,fakeSocket);this.drainRequests(req,name,connectOpts);cb(err)})}createConnection(){const socket=this[INTERNAL].
currentSocket;this[INTERNAL].currentSocket=void 0;if(!socket){throw new Error("No socket was returned in the `connect()`\
 function")}return socket}get defaultPort(){return this[INTERNAL].defaultPort??(this.protocol==="https:"?443:80)}set defaultPort(v){
if(this[INTERNAL]){this[INTERNAL].defaultPort=v}}get protocol(){return this[INTERNAL].protocol??(this.isSecureEndpoint()?
"https:":"http:")}set protocol(v){if(this[INTERNAL]){this[INTERNAL].protocol=v}}}}});

// node_modules/proxy-agent-negotiate/dist/index.js
function createNegotiateAuth(){return async({response,scheme})=>{if(scheme.toLowerCase()!=="negotiate"){throw new Error(
`Expected Negotiate scheme but got "${scheme}"`)}let kerberos;try{kerberos=await import("kerberos")}catch{throw new Error(
'The "kerberos" package is required for Negotiate proxy authentication. Install it with: npm install kerberos')}const proxyAuthenticate=response.
headers["proxy-authenticate"]||"";const challengeHeader=Array.isArray(proxyAuthenticate)?proxyAuthenticate[0]:proxyAuthenticate;
const serverToken=typeof challengeHeader==="string"&&challengeHeader.includes(" ")?challengeHeader.split(" ").slice(1).join(
" "):void 0;const client=await kerberos.initializeClient("HTTP@proxy",{mechOID:kerberos.GSS_MECH_OID_SPNEGO});const token=await client.
step(serverToken||"");if(!token){throw new Error("Kerberos client.step() returned no token")}return{headers:{"Proxy-Auth\
orization":`Negotiate ${token}`}}}}var init_dist4=__esm({"node_modules/proxy-agent-negotiate/dist/index.js"(){}});

// node_modules/http-proxy-agent/dist/index.js
import*as net2 from"net";import*as tls from"tls";import{once as once5}from"events";import{URL as URL2}from"url";function omit(obj,...keys){
const ret={};let key;for(key in obj){if(!keys.includes(key)){ret[key]=obj[key]}}return ret}function parseHeaders(head){const byLowerName=new Map;
for(const line of head.split("\r\n").slice(1)){const colon=line.indexOf(":");if(colon<=0)continue;const name=line.slice(
0,colon).trim();const value=line.slice(colon+1).trim();const entry=byLowerName.get(name.toLowerCase());if(entry){entry[1].
push(value)}else{byLowerName.set(name.toLowerCase(),[name,[value]])}}return new Map(byLowerName.values())}var debug,setServernameFromNonIpHost,
HttpProxyAgent;var init_dist5=__esm({"node_modules/http-proxy-agent/dist/index.js"(){init_debug();init_dist3();init_dist4();
debug=debuglog("http-proxy-agent");setServernameFromNonIpHost=options=>{if(options.servername===void 0&&options.host&&!net2.
isIP(options.host)){return{...options,servername:options.host}}return options};HttpProxyAgent=class extends Agent2{constructor(proxy,opts){
super(opts);this.proxy=typeof proxy==="string"?new URL2(proxy):proxy;this.proxyHeaders=opts?.headers??{};debug("Creating\
 new HttpProxyAgent instance: %o",this.proxy.href);if(opts?.negotiate){this.onProxyAuth=createNegotiateAuth()}else if(opts?.
onProxyAuth){this.onProxyAuth=opts.onProxyAuth}const host=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,"");
const port=this.proxy.port?parseInt(this.proxy.port,10):this.proxy.protocol==="https:"?443:80;this.connectOpts={...opts?
omit(opts,"headers","onProxyAuth","negotiate"):null,host,port}}addRequest(req,opts){const rawHeaders=req._header?parseHeaders(
req._header):null;req._header=null;if(rawHeaders){for(const[name,value]of rawHeaders){req.setHeader(name,value.length===
1?value[0]:value)}}this.setRequestProps(req,opts);super.addRequest(req,opts)}setRequestProps(req,opts){const{proxy}=this;
const protocol=opts.secureEndpoint?"https:":"http:";let hostname3=req.getHeader("host");if(!hostname3){const host=opts.host||
"localhost";const port=opts.port||"";const formattedHost=net2.isIPv6(host)?`[${host}]`:host;hostname3=port?`${formattedHost}\
:${port}`:formattedHost}const base=`${protocol}//${hostname3}`;const{path:path2}=req;const originForm=path2.startsWith("\
/");const url=new URL2(originForm?"/":path2,base);if(opts.port!==80){url.port=String(opts.port)}req.path=originForm?url.
origin+path2:String(url);const headers=typeof this.proxyHeaders==="function"?this.proxyHeaders():{...this.proxyHeaders};
if(proxy.username||proxy.password){const auth=`${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
headers["Proxy-Authorization"]=`Basic ${Buffer.from(auth).toString("base64")}`}if(!headers["Proxy-Connection"]){headers["\
Proxy-Connection"]=this.keepAlive?"Keep-Alive":"close"}for(const name of Object.keys(headers)){const value=headers[name];
if(value){req.setHeader(name,value)}}}async connect(req,opts){req._header=null;if(!req.path.includes("://")){this.setRequestProps(
req,opts)}let first;let endOfHeaders;debug("Regenerating stored HTTP header string for request");req._implicitHeader();if(req.
outputData&&req.outputData.length>0){debug("Patching connection write() output buffer with updated header");first=req.outputData[0].
data;endOfHeaders=first.indexOf("\r\n\r\n")+4;req.outputData[0].data=req._header+first.substring(endOfHeaders);debug("Ou\
tput buffer: %o",req.outputData[0].data)}let socket;if(this.proxy.protocol==="https:"){debug("Creating `tls.Socket`: %o",
this.connectOpts);socket=tls.connect(setServernameFromNonIpHost(this.connectOpts))}else{debug("Creating `net.Socket`: %o",
this.connectOpts);socket=net2.connect(this.connectOpts)}await once5(socket,"connect");const connect8={socket};req.emit("\
proxyConnect",connect8);this.emit("proxyConnect",connect8,req);req.emit("proxy",{proxy:this.proxy.href,socket});return socket}};
HttpProxyAgent.protocols=["http","https"]}});

// node_modules/https-proxy-agent/dist/parse-proxy-response.js
import{maxHeaderSize}from"http";function parseProxyResponse(socket){return new Promise((resolve9,reject)=>{let buffersLength=0;
const buffers=[];let connect8;let bodyStart=0;let tail=Buffer.alloc(0);function read2(){const b=socket.read();if(b)ondata(
b);else socket.once("readable",read2)}function cleanup(){socket.removeListener("end",onend);socket.removeListener("close",
onclose);socket.removeListener("error",onerror);socket.removeListener("readable",read2)}function onend(){debug2("onend");
socket.destroy()}function onclose(){cleanup();debug2("onclose");if(connect8){resolve9({connect:connect8,buffered:Buffer.
concat(buffers,buffersLength)});return}reject(new Error("Proxy connection ended before receiving CONNECT response"))}function onerror(err){
cleanup();debug2("onerror %o",err);if(connect8){resolve9({connect:connect8,buffered:Buffer.concat(buffers,buffersLength)});
return}reject(err)}function ondata(b){const previousLength=buffersLength;buffers.push(b);buffersLength+=b.length;if(connect8){
onbody(connect8);return}const searched=Buffer.concat([tail,b]);const index=searched.indexOf("\r\n\r\n");const endOfHeaders=index===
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
current)){current.push(value)}else{headers[key]=value}}debug2("got proxy server response: %o %o",firstLine,headers);connect8=
{statusCode,statusText,headers};bodyStart=endOfHeaders+4;onbody(connect8)}function onbody(response){const bodyLength=getExpectedBodyLength(
response);if(response.statusCode!==200&&buffersLength-bodyStart<bodyLength){debug2("have not received the whole proxy re\
sponse body yet...");read2();return}cleanup();resolve9({connect:response,buffered:Buffer.concat(buffers,buffersLength)})}
socket.on("error",onerror);socket.on("end",onend);socket.on("close",onclose);read2()})}function getMaxHeadersLength(){return Math.
max(maxHeaderSize,64*1024)}function getExpectedBodyLength({headers}){const contentLength=Number(headers["content-length"]);
if(!Number.isSafeInteger(contentLength)||contentLength<0){return 0}return Math.min(contentLength,MAX_BODY_LENGTH)}var debug2,
MAX_BODY_LENGTH;var init_parse_proxy_response=__esm({"node_modules/https-proxy-agent/dist/parse-proxy-response.js"(){init_debug();
debug2=debuglog("https-proxy-agent:parse-proxy-response");MAX_BODY_LENGTH=64*1024}});

// node_modules/https-proxy-agent/dist/index.js
import*as net3 from"net";import*as tls2 from"tls";import assert from"assert";import{URL as URL3}from"url";function unshiftRemainder(socket,buffered){
const endOfHeaders=buffered.indexOf("\r\n\r\n");if(endOfHeaders===-1){return}const remainder=buffered.subarray(endOfHeaders+
4);if(remainder.length>0){socket.unshift(remainder)}}function destroyOnTimeout(socket){function ontimeout(){debug3("Prox\
y connection timed out");socket.destroy(new Error("Proxy connection timed out"))}socket.once("timeout",ontimeout);return()=>socket.
removeListener("timeout",ontimeout)}function moveTimeout(socket,tlsSocket){if(socket.timeout){tlsSocket.setTimeout(socket.
timeout);socket.setTimeout(0)}return tlsSocket}function resume(socket){setImmediate(()=>{socket.resume()})}function omit2(obj,...keys){
const ret={};let key;for(key in obj){if(!keys.includes(key)){ret[key]=obj[key]}}return ret}var debug3,setServernameFromNonIpHost2,
HttpsProxyAgent;var init_dist6=__esm({"node_modules/https-proxy-agent/dist/index.js"(){init_debug();init_dist3();init_parse_proxy_response();
init_dist4();debug3=debuglog("https-proxy-agent");setServernameFromNonIpHost2=options=>{if(options.servername===void 0&&
options.host&&!net3.isIP(options.host)){return{...options,servername:options.host}}return options};HttpsProxyAgent=class extends Agent2{constructor(proxy,opts){
super(opts);this.options={path:void 0};if(opts?.timeout!==void 0){this.options.timeout=opts.timeout}this.proxy=typeof proxy===
"string"?new URL3(proxy):proxy;this.proxyHeaders=opts?.headers??{};debug3("Creating new HttpsProxyAgent instance: %o",this.
proxy.href);if(opts?.negotiate){this.onProxyAuth=createNegotiateAuth()}else if(opts?.onProxyAuth){this.onProxyAuth=opts.
onProxyAuth}const host=(this.proxy.hostname||this.proxy.host).replace(/^\[|\]$/g,"");const port=this.proxy.port?parseInt(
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
`);const{connect:connect8,buffered}=await proxyResponsePromise.finally(removeTimeoutListener);req.emit("proxyConnect",connect8);
this.emit("proxyConnect",connect8,req);req.emit("proxy",{proxy:this.proxy.href,socket});if(connect8.statusCode===200){req.
once("socket",resume);unshiftRemainder(socket,buffered);if(opts.secureEndpoint){debug3("Upgrading socket connection to T\
LS");return moveTimeout(socket,tls2.connect({...omit2(setServernameFromNonIpHost2(opts),"path","port"),socket}))}return socket}
if(connect8.statusCode===407&&this.onProxyAuth){debug3("Got 407 response, invoking onProxyAuth callback");socket.destroy();
const proxyAuthenticate=connect8.headers["proxy-authenticate"]||"";const scheme=Array.isArray(proxyAuthenticate)?proxyAuthenticate[0].
split(/\s/)[0]:proxyAuthenticate.split(/\s/)[0];const authResponse=await this.onProxyAuth({response:connect8,scheme});return this.
_connectWithAuth(req,opts,authResponse.headers)}socket.destroy();const fakeSocket=new net3.Socket({writable:false});fakeSocket.
readable=true;req.once("socket",s=>{debug3("Replaying proxy buffer for failed request");assert(s.listenerCount("data")>0);
s.push(buffered);s.push(null)});return fakeSocket}async _connectWithAuth(req,opts,authHeaders){const{proxy}=this;let socket;
if(proxy.protocol==="https:"){socket=tls2.connect(setServernameFromNonIpHost2(this.connectOpts))}else{socket=net3.connect(
this.connectOpts)}const headers=typeof this.proxyHeaders==="function"?this.proxyHeaders():{...this.proxyHeaders};const host=net3.
isIPv6(opts.host)?`[${opts.host}]`:opts.host;let payload=`CONNECT ${host}:${opts.port} HTTP/1.1\r
`;if(proxy.username||proxy.password){const auth=`${decodeURIComponent(proxy.username)}:${decodeURIComponent(proxy.password)}`;
headers["Proxy-Authorization"]=`Basic ${Buffer.from(auth).toString("base64")}`}Object.assign(headers,authHeaders);headers.
Host=`${host}:${opts.port}`;if(!headers["Proxy-Connection"]){headers["Proxy-Connection"]=this.keepAlive?"Keep-Alive":"cl\
ose"}for(const name of Object.keys(headers)){payload+=`${name}: ${headers[name]}\r
`}const proxyResponsePromise=parseProxyResponse(socket);const removeTimeoutListener=destroyOnTimeout(socket);socket.write(
`${payload}\r
`);const{connect:connect8,buffered}=await proxyResponsePromise.finally(removeTimeoutListener);req.emit("proxyConnect",connect8);
this.emit("proxyConnect",connect8,req);if(connect8.statusCode===200){req.once("socket",resume);unshiftRemainder(socket,buffered);
if(opts.secureEndpoint){debug3("Upgrading socket connection to TLS");return moveTimeout(socket,tls2.connect({...omit2(setServernameFromNonIpHost2(
opts),"path","port"),socket}))}return socket}socket.destroy();throw new Error(`Proxy authentication failed with status ${connect8.
statusCode} after retry`)}};HttpsProxyAgent.protocols=["http","https"]}});

// node_modules/proxy-from-env/index.js
function parseUrl(urlString){try{return new URL(urlString)}catch{return null}}function getProxyForUrl(url){var parsedUrl=(typeof url===
"string"?parseUrl(url):url)||{};var proto=parsedUrl.protocol;var hostname3=parsedUrl.host;var port=parsedUrl.port;if(typeof hostname3!==
"string"||!hostname3||typeof proto!=="string"){return""}proto=proto.split(":",1)[0];hostname3=hostname3.replace(/:\d*$/,
"");port=parseInt(port)||DEFAULT_PORTS[proto]||0;if(!shouldProxy(hostname3,port)){return""}var proxy=getEnv(proto+"_prox\
y")||getEnv("all_proxy");if(proxy&&proxy.indexOf("://")===-1){proxy=proto+"://"+proxy}return proxy}function shouldProxy(hostname3,port){
var NO_PROXY=getEnv("no_proxy").toLowerCase();if(!NO_PROXY){return true}if(NO_PROXY==="*"){return false}return NO_PROXY.
split(/[,\s]/).every(function(proxy){if(!proxy){return true}var parsedProxy=proxy.match(/^(.+):(\d+)$/);var parsedProxyHostname=parsedProxy?
parsedProxy[1]:proxy;var parsedProxyPort=parsedProxy?parseInt(parsedProxy[2]):0;if(parsedProxyPort&&parsedProxyPort!==port){
return true}if(!/^[.*]/.test(parsedProxyHostname)){return hostname3!==parsedProxyHostname}if(parsedProxyHostname.charAt(
0)==="*"){parsedProxyHostname=parsedProxyHostname.slice(1)}return!hostname3.endsWith(parsedProxyHostname)})}function getEnv(key){
return process.env[key.toLowerCase()]||process.env[key.toUpperCase()]||""}var DEFAULT_PORTS;var init_proxy_from_env=__esm(
{"node_modules/proxy-from-env/index.js"(){"use strict";DEFAULT_PORTS={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443}}});

// src/runtime/push/services.ts
import { createHmac } from "node:crypto";
function fit(text5, maxBytes, escaped2 = String) {
  if (Buffer.byteLength(escaped2(text5)) <= maxBytes) return escaped2(text5);
  const characters = [...text5].slice(0, maxBytes);
  const cutAt = (length) => `${escaped2(characters.slice(0, length).join(""))}\u2026`;
  let [fits, tooLong] = [0, characters.length];
  while (tooLong - fits > 1) {
    const middle = Math.floor((fits + tooLong) / 2);
    if (Buffer.byteLength(cutAt(middle)) <= maxBytes) fits = middle;
    else tooLong = middle;
  }
  return cutAt(fits);
}
var firstCharacters, whole, signature, escapeMarkdown, escapeSlack, defuse, SERVICES;
var init_services = __esm({
  "src/runtime/push/services.ts"() {
    init_time();
    firstCharacters = (text5, count2) => [...text5].slice(0, count2).join("");
    whole = ({ title, body }) => `${title}
${body}`;
    signature = (key, text5) => createHmac("sha256", key).update(text5).digest("base64");
    escapeMarkdown = (text5) => text5.replace(/[\\`*_~|[\]<>#&]|^[-+]/gm, "\\$&");
    escapeSlack = (text5) => text5.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
    defuse = (text5) => text5.replace(/[<@]|\](?=\()/g, (mark) => String.fromCharCode(mark.charCodeAt(0) + 65248));
    SERVICES = {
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
          const desp = fit(whole(outgoing), 8e3, (text5) => escapeMarkdown(text5).replaceAll("\n", "\n\n"));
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
          const text5 = fit(whole(outgoing), 4096);
          const entities = [{ type: "pre", offset: 0, length: text5.length }];
          return { url, body: { ...fields, text: text5, entities, link_preview_options: { is_disabled: true } } };
        },
        accepts: ({ ok }) => ok === true
      },
      slack: {
        request: (outgoing) => ({
          url: outgoing.url,
          body: { text: fit(whole(outgoing), 3e3, escapeSlack), mrkdwn: false, unfurl_links: false }
        }),
        // A workflow's webhook answers in JSON, and an app's with a bare word.
        accepts: ({ ok }, text5) => ok === true || text5.trim() === "ok"
      },
      discord: {
        request(outgoing) {
          outgoing.url.searchParams.set("wait", "true");
          const SUPPRESS_EMBEDS = 4;
          const content = fit(whole(outgoing), 2e3, escapeMarkdown);
          const headers = { "user-agent": "DiscordBot (auto-continue, 1)" };
          return { url: outgoing.url, headers, body: { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS } };
        },
        accepts: ({ id }, text5) => id !== void 0 || text5 === ""
      },
      webhook: {
        request: ({ url, json }) => ({ url, body: json }),
        accepts: () => true
      }
    };
  }
});

// src/runtime/push/deliver.ts
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { hostname } from "node:os";
import { unescape as percentDecoded } from "node:querystring";
async function open(outgoing, ownProxy, signal) {
  const { url, method = "POST", body, headers } = outgoing;
  const proxy = proxyFor(outgoing, ownProxy);
  const ProxyAgent = url.protocol === "https:" ? HttpsProxyAgent : HttpProxyAgent;
  const agent = proxy ? new ProxyAgent(proxy, { signal }) : false;
  const [type, text5] = typeof body === "string" ? ["text/plain", body] : ["application/json", JSON.stringify(body)];
  const allHeaders = { "content-type": `${type}; charset=utf-8`, "user-agent": "auto-continue", ...headers };
  const request = url.protocol === "https:" ? httpsRequest : httpRequest;
  return new Promise((resolve9, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    request(url, { method, headers: allHeaders, agent, signal }, resolve9).on("error", reject).end(text5);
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
async function post2(request, ownProxy, timeoutMs = TIMEOUT_MS6) {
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
function fieldsIn(text5) {
  try {
    return fieldsOf(JSON.parse(text5));
  } catch {
    return {};
  }
}
function secretPartsOf(address) {
  const { username, password, hostname: hostname3, pathname, search: search2 } = new URL(address);
  const basic = username + password && Buffer.from(percentDecoded(`${username}:${password}`)).toString("base64");
  const values = search2.split(/[?&]/).map((pair) => pair.slice(pair.indexOf("=") + 1));
  const subdomains = serviceAt(hostname3) ? [] : hostname3.split(".").slice(0, -2);
  return [username, password, basic.replace(/=+$/, ""), ...subdomains, ...pathname.split(/[/:.]/), ...values];
}
function withoutSecrets(text5, { url, proxy, secret = "" }) {
  return [secret, ...secretPartsOf(url), ...proxy ? secretPartsOf(proxy) : []].flatMap(spellingsOf).filter((part) => Buffer.byteLength(part) >= 4 && !FIXED_WORDS.includes(part)).sort((a, b) => b.length - a.length).reduce((rest, part) => rest.replaceAll(part, "\u2026"), text5).replace(/https?:\/\/\S+/g, "\u2026");
}
function failureIn({ status, text: text5 }, entry, accepts) {
  if (status >= 300 && status < 400) return { kind: "redirect", detail: `HTTP ${status}` };
  const fields = fieldsIn(text5);
  if (status < 300 && accepts(fields, text5)) return null;
  const code = fields.errcode ?? fields.code;
  const words = fields.errmsg ?? fields.msg ?? fields.description ?? fields.error ?? fields.message ?? /^\w+$/.exec(text5)?.[0];
  const said = [code, words].filter((part) => typeof part === "string" || typeof part === "number").join(" ");
  const detail = [`HTTP ${status}`, plain(withoutSecrets(said, entry).replace(/\s+/g, " "))].filter(Boolean).join(": ");
  return {
    kind: status < 300 && !said ? "unexpected" : "refused",
    detail: detail.slice(0, MAX_DETAIL_LENGTH),
    final: SERVICES[pushTypeOf(entry)].finalByCode?.[Number(code)] ?? (status >= 400 && status < 500 && status !== 408 && status !== 429)
  };
}
async function call(entry, request, accepts = SERVICES[pushTypeOf(entry)].accepts) {
  const reply = await post2(request, entry.proxy);
  return "status" in reply ? failureIn(reply, entry, accepts) : reply;
}
async function deliver2(entry, notification, atMs, nowMs, query = {}) {
  const machine = plain(hostname());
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
var TIMEOUT_MS6, MAX_REPLY_BYTES, proxyFor, MAX_DETAIL_LENGTH, FIXED_WORDS, spellingsOf;
var init_deliver = __esm({
  "src/runtime/push/deliver.ts"() {
    init_dist5();
    init_dist6();
    init_proxy_from_env();
    init_fields();
    init_push();
    init_push2();
    init_terminal_text();
    init_time();
    init_clock();
    init_notifications();
    init_settings2();
    init_errors();
    init_services();
    TIMEOUT_MS6 = 10 * SECOND_MS;
    MAX_REPLY_BYTES = 64 * 1024;
    proxyFor = ({ url }, ownProxy) => ownProxy ?? getProxyForUrl(url.href);
    MAX_DETAIL_LENGTH = 120;
    FIXED_WORDS = ["hook", "webhook", "robot", "send"];
    spellingsOf = (part) => [percentDecoded(part), percentDecoded(part.replaceAll("+", " "))].flatMap((decoded) => [
      part,
      decoded,
      encodeURIComponent(decoded),
      Buffer.from(decoded).toString("latin1")
    ]);
  }
});

// src/runtime/push/ntfy.ts
import { randomBytes } from "node:crypto";
import { pipeline } from "node:stream";
function replyUrl(entry) {
  const channel = channelId(entry);
  const stored = replyTopics.read(channel);
  const topic = stored?.topic ?? REPLY_PREFIX + randomToken();
  if (!stored) replyTopics.write(channel, { version: 1, topic });
  const { origin, pathname } = new URL(entry.url);
  return new URL(topic, origin + pathname);
}
function requestTo({ url: address, secret }, method, path2) {
  const url = new URL(path2, address);
  const auth = new URL(address).searchParams.get("auth");
  if (auth) url.searchParams.set("auth", auth);
  return { url, method, body: "", ...secret && { headers: { authorization: `Bearer ${secret}` } } };
}
async function withdrawAlarm(entry) {
  const alarm = alarms.read(channelId(entry));
  if (alarm && !await withdrawMessage(entry, alarm.sid)) alarms.remove(channelId(entry));
}
async function testReplyTopic(entry) {
  const url = replyUrl(entry);
  const read2 = requestTo(entry, "GET", `${url.pathname}/auth`);
  return await call(entry, { url, body: "test" }) ?? call(entry, read2, ({ success }) => success === true);
}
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
  return pipeline(response, (0, import_ndjson2.parse)(options), () => {
  });
}
var import_ndjson2, REPLY_PREFIX, SILENCE_MS, MAX_LINE_LENGTH, randomToken, clearNotice, withdrawMessage;
var init_ntfy = __esm({
  "src/runtime/push/ntfy.ts"() {
    import_ndjson2 = __toESM(require_ndjson());
    init_time();
    init_notifications();
    init_phone();
    init_deliver();
    REPLY_PREFIX = "auto-continue-reply-";
    SILENCE_MS = 2 * MINUTE_MS;
    MAX_LINE_LENGTH = 64 * 1024;
    randomToken = () => randomBytes(16).toString("hex");
    clearNotice = (entry, sid) => call(entry, requestTo(entry, "PUT", `${new URL(entry.url).pathname}/${sid}/clear`));
    withdrawMessage = (entry, sid) => call(entry, requestTo(entry, "DELETE", `${new URL(entry.url).pathname}/${sid}`));
  }
});

// src/phone/buttons.ts
import { basename as basename8 } from "node:path";
function hasMovedOn2(task) {
  const record2 = readTaskRecord(task.dir);
  return !record2 || buttonSituationOf(record2) !== task.situation;
}
function spend(key, notice) {
  const isFirst = spentNotices.create(key, notice);
  liveNotices.remove(key);
  return isFirst;
}
function answer2({ channel, task }, verb, text5, offersButtons) {
  const words = PHONE_WORDS[currentLanguage()];
  const folder = plain(basename8(readTaskRecord(task.dir)?.cwd ?? ""));
  const title = [words.tapped(words.labels[verb]), folder].filter(Boolean).join(" \xB7 ");
  const notification = { event: TAP_EVENT, title, message: plainLines(text5), agent: task.agent, taskId: task.id };
  const [atMs, about] = [Date.now(), offersButtons && { task: { dir: task.dir } }];
  postPush({ version: 1, channel, notification, atMs, attempts: 0, dueAtMs: atMs, ...about });
}
function describeError(error) {
  logSenderError(error);
  return PHONE_WORDS[currentLanguage()].tapFailed;
}
async function takeTap(tap, channel, nowMs, carryOut3) {
  const entry = entryOf2(channel);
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
    answer2(notice, verb, await carryOut3(verb, notice.task).catch(describeError), true);
  else if (isFirst || nowMs - tap.time * SECOND_MS < RECENT_MS2)
    answer2(notice, verb, PHONE_WORDS[currentLanguage()].spent, false);
  if (isFirst) await clearNotice(entry, notice.sid);
}
var BUTTON_MS, TAP_EVENT, MAX_ANSWERS, RECONNECT_MS, RECENT_MS2, TapSchema, buttonSituationOf, entryOf2, Subscription, Buttons;
var init_buttons = __esm({
  "src/phone/buttons.ts"() {
    init_dist();
    init_push();
    init_terminal_text();
    init_time();
    init_push3();
    init_ntfy();
    init_post();
    init_notifications();
    init_phone();
    init_settings2();
    init_tasks();
    init_errors();
    BUTTON_MS = 12 * HOUR_MS;
    TAP_EVENT = "tap";
    MAX_ANSWERS = 4;
    RECONNECT_MS = 30 * SECOND_MS;
    RECENT_MS2 = 10 * MINUTE_MS;
    TapSchema = object({
      event: literal("message"),
      id: pipe(string(), maxLength(64)),
      time: number(),
      message: pipe(string(), regex(/^[0-9a-f]{32}$/))
    });
    buttonSituationOf = (record2) => situationOf(record2) + (record2.policy.turn?.stall?.stamp ?? "");
    entryOf2 = (channel) => loadSettings().settings.push.find((entry) => entry.buttons && channelId(entry) === channel);
    Subscription = class {
      /** A tap is being carried out. */
      busy = false;
      #closing = new AbortController();
      #ended;
      constructor(channel, clock, carryOut3) {
        this.#ended = this.#listen(channel, clock, carryOut3).catch(logSenderError);
      }
      async #listen(channel, clock, carryOut3) {
        const { signal } = this.#closing;
        for (; !signal.aborted; await clock.sleep(RECONNECT_MS, signal)) {
          const entry = entryOf2(channel);
          try {
            for await (const event of entry ? await subscribe(entry, signal) : []) {
              this.busy = true;
              await takeTap(event, channel, clock.now(), carryOut3).catch(logSenderError);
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
    Buttons = class {
      #subscriptions = /* @__PURE__ */ new Map();
      #clock;
      #carryOut;
      constructor(clock, carryOut3) {
        this.#clock = clock;
        this.#carryOut = carryOut3;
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
          const [entry, movedOn2] = [entryOf2(notice.channel), hasMovedOn2(notice.task)];
          if (entry && !movedOn2 && this.#clock.now() < notice.expiresAtMs) {
            if (notice.buttons.length > 0) wanted.add(notice.channel);
            continue;
          }
          if (spend(key, notice) && entry && movedOn2) clearings.push(clearNotice(entry, notice.sid));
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
  }
});

// src/phone/taps.ts
var taps_exports = {};
__export(taps_exports, {
  carryOut: () => carryOut
});
async function command(type, tapped) {
  const language = currentLanguage();
  const task = readTask(HOSTS2, tapped.agent, tapped.id);
  if (hasMovedOn2(tapped)) throw new Error(PHONE_WORDS[language].spent);
  if (task?.dir !== tapped.dir) throw new Error(PHONE_WORDS[language].otherHome);
  return commandTask(task, type, { language, remote: true });
}
async function carryOut(verb, tapped) {
  const language = currentLanguage();
  if (verb !== "overnight") return command(verb, tapped).catch(describeCommandError);
  if (hasMovedOn2(tapped)) return PHONE_WORDS[language].spent;
  const night = await turnOnOvernight(language).catch(describeCommandError);
  if (typeof night === "string") return night;
  const outcome = await command("retry", tapped).catch(describeCommandError);
  return sentences(language, outcome, night.verdict[0], ...overnightObstacles(language));
}
var init_taps = __esm({
  "src/phone/taps.ts"() {
    init_switches();
    init_task_commands();
    init_registry();
    init_language();
    init_push3();
    init_settings2();
    init_stored_tasks();
    init_buttons();
  }
});

// src/phone/sender.ts
var sender_exports = {};
__export(sender_exports, {
  compose: () => compose,
  runSender: () => runSender,
  sendPushes: () => sendPushes
});
function optionally(add2) {
  try {
    return add2();
  } catch (error) {
    return void logSenderError(error);
  }
}
function startOf(text5) {
  const characters = [...text5.slice(0, 4 * DETAIL_LENGTH).replace(/\s+/g, " ")];
  return characters.slice(0, DETAIL_LENGTH).join("") + (characters.length > DETAIL_LENGTH ? "\u2026" : "");
}
function detailsOf(task) {
  const { host, record: record2 } = task;
  const title = titlesOf([task])(task);
  const question = record2.policy.looseEnd?.asks && lastReplyOf(host, record2);
  const waits = record2.policy.turn?.awaitsApproval || record2.policy.toolWait?.needsUser;
  const calls = waits ? waitingCallsOf(host, record2).slice(-MAX_CALLS) : [];
  return [title && `"${title}"`, question && replyLine(question, DETAIL_LENGTH), ...calls.map(startOf)].flatMap(
    (line) => line ? plain(line) : []
  );
}
function offerButtons(push, task, entry, nowMs) {
  const language = currentLanguage();
  const { can, action, needsYou } = viewOf(task, nowMs, language);
  const applies = { retry: can.retry, overnight: can.retry && action === "overnight", cancel: can.cancel };
  const verbs = Object.keys(applies).filter((verb) => applies[verb]);
  const { event } = push.notification;
  const isOffered = event === TAP_EVENT ? needsYou : push.task?.situation && (needsYou || verbs.length > 0);
  if (!isOffered || push.task?.dir !== task.dir) return {};
  const sid = `${push.atMs}-${event}-${task.shortId}`.slice(0, 64);
  const key = `${push.channel}-${sid}`;
  const notice = liveNotices.read(key) ?? {
    version: 1,
    channel: push.channel,
    sid,
    task: { agent: task.host.id, id: task.record.id, dir: task.dir, situation: buttonSituationOf(task.record) },
    expiresAtMs: nowMs + BUTTON_MS,
    buttons: verbs.map((verb) => ({ verb, token: randomToken() })),
    answered: []
  };
  const url = replyUrl(entry).href;
  liveNotices.write(key, notice);
  resumePushes();
  const { labels: labels2 } = PHONE_WORDS[language];
  const actions = notice.buttons.map(({ verb, token }) => ({ action: "http", label: labels2[verb], url, body: token }));
  return { sid, ...actions.length > 0 && { actions: JSON.stringify(actions) } };
}
function compose(push, entry, clock) {
  const task = taskOf(push);
  const notification = { ...push.notification, title: titleOf(push, task) };
  if (!task) return { notification };
  const details = entry.details && optionally(() => detailsOf(task)) || [];
  const command2 = plain(optionally(() => task.host.openCommand?.(task.record)) ?? "");
  const opening = !notification.message.includes(command2) && withOpenCommand("", command2, currentLanguage()).wayOn;
  return {
    notification: { ...notification, message: [...details, notification.message, opening].filter(Boolean).join("\n") },
    query: entry.buttons ? optionally(() => offerButtons(push, task, entry, clock.now())) : void 0
  };
}
function composeBacklog(pushes) {
  const words = PHONE_WORDS[currentLanguage()];
  const lines = pushes.slice(-LISTED_IN_BACKLOG).map((push) => `${titleOf(push, taskOf(push))}: ${push.notification.message.split("\n")[0]}`);
  return { event: "backlog", title: words.heldUp(pushes.length), message: [words.seeAll, ...lines].join("\n") };
}
function readOutbox() {
  return outboxNames().flatMap((name) => {
    const push = readPush2(name);
    if (!push) removePush(name);
    return push ? [{ ...push, name }] : [];
  });
}
function log2({ task, notification, channel }, details, nowMs) {
  const entry = entryOf3(channel);
  const about = { kind: notification.event, route: entry && pushTypeOf(entry) };
  appendEvent(task?.dir ?? pushDir(), { ...details, ...about }, nowMs);
}
function finish(push, details, nowMs) {
  log2(push, details, nowMs);
  if (push.name) removePush(push.name);
}
function noteFailure(queued, failure, nowMs) {
  const { name, ...push } = queued;
  const detail = describeChannelFailure(failure, "en");
  const pauseMs = failure.final ? void 0 : PUSH_PAUSES_MS[push.attempts];
  if (pauseMs === void 0) finish(queued, { event: "push-abandoned", detail }, nowMs);
  else if (push.attempts === 0) log2(push, { event: "push-failed", detail }, nowMs);
  if (name && pauseMs) storePush({ ...push, attempts: push.attempts + 1, dueAtMs: nowMs + pauseMs }, name);
}
function isOutOfDate({ task, notification, atMs }, nowMs) {
  if (nowMs - atMs > DAY_MS || Date.parse(String(notification.resumesAt)) < nowMs) return true;
  const record2 = task?.situation && readTaskRecord(task.dir);
  return !!record2 && situationOf(record2) !== task.situation;
}
async function sendOne(push, entry, clock) {
  const { burst } = push;
  const place = burst && requestBurstPlace(`${push.channel}:${burst.kind}`, burst.taskId, clock.now());
  const decision = place?.decide(clock.now());
  if (decision === "grouped" || decision === "undecided") {
    place?.settle(false);
    if (decision === "grouped") finish(push, { event: "notify-grouped" }, clock.now());
    return null;
  }
  const message2 = decision === "send-last" && burst ? burst.lastMessage : push.notification.message;
  const { notification, query } = compose({ ...push, notification: { ...push.notification, message: message2 } }, entry, clock);
  const failure = await deliver2(entry, notification, push.atMs, clock.now(), query);
  place?.settle(!failure);
  if (!failure) finish(push, { event: "push-sent" }, clock.now());
  return failure;
}
async function sendBacklog(pushes, entry, clock) {
  const failure = await deliver2(entry, composeBacklog(pushes), pushes[0]?.atMs ?? clock.now(), clock.now());
  if (!failure) for (const push of pushes) finish(push, { event: "push-sent" }, clock.now());
  return failure;
}
async function sendLine(channel, line, mayGoOn, clock) {
  for (let rest = line; mayGoOn(); ) {
    const entry = entryOf3(channel);
    const dropped = rest.filter((push) => !entry || isOutOfDate(push, clock.now()));
    for (const push of dropped) finish(push, { event: "push-dropped" }, clock.now());
    rest = rest.filter((push) => !dropped.includes(push));
    const [first] = rest;
    if (!entry || !first) return;
    const backlog = rest.filter(({ attempts }) => attempts > 0).slice(0, -SENT_SINGLY);
    const tried = backlog.length > 1 ? backlog : [first];
    const failure = await (tried === backlog ? sendBacklog(backlog, entry, clock) : sendOne(first, entry, clock));
    const failed2 = failure?.final ? tried : rest.filter((push) => isDue(push, clock.now()));
    if (failure) for (const push of failed2) noteFailure(push, failure, clock.now());
    if (failure && !failure.final) return;
    rest = rest.filter((push) => !tried.includes(push));
  }
}
async function sendAll(lock2, clock) {
  const loops = /* @__PURE__ */ new Map();
  const hasWork = () => lock2.held() && outboxNames().length > 0;
  const loop = async (channel) => {
    while (hasWork()) {
      const line = startLoops().filter((push) => push.channel === channel);
      const newest = line.at(-1);
      if (newest && isDue(newest, clock.now())) await sendLine(channel, line, lock2.held, clock);
      if (hasWork()) await clock.sleep(POLL_MS4);
    }
    loops.delete(channel);
  };
  function startLoops() {
    const outbox = readOutbox();
    for (const channel of [...loadSettings().settings.push.map(channelId), ...outbox.map((push) => push.channel)])
      if (!loops.has(channel)) loops.set(channel, Promise.resolve(channel).then(loop));
    return outbox;
  }
  startLoops();
  while (loops.size > 0) await Promise.all(loops.values());
}
async function sendOutbox(clock) {
  const ran = await runSingleton({ dir: pushDir(), build: "push", onlyIfFree: true }, (lock2) => sendAll(lock2, clock));
  if (ran && outboxNames().length > 0) await sendOutbox(clock);
}
var SHORT_ID_LENGTH, LISTED_IN_BACKLOG, DETAIL_LENGTH, MAX_CALLS, taskOf, titleOf, POLL_MS4, SENT_SINGLY, entryOf3, isDue, runSender, UnstoredSchema, sendPushes;
var init_sender = __esm({
  "src/phone/sender.ts"() {
    init_dist();
    init_push();
    init_push2();
    init_terminal_text();
    init_time();
    init_registry();
    init_push3();
    init_stops();
    init_activity();
    init_clock2();
    init_deliver();
    init_ntfy();
    init_post();
    init_event_log();
    init_lock();
    init_notifications();
    init_phone();
    init_settings2();
    init_tasks();
    init_stored_tasks();
    init_task_view();
    init_buttons();
    SHORT_ID_LENGTH = 8;
    LISTED_IN_BACKLOG = 10;
    DETAIL_LENGTH = 160;
    MAX_CALLS = 2;
    taskOf = ({ notification: { agent, taskId } }) => agent && taskId ? optionally(() => readTask(HOSTS2, String(agent), String(taskId))) : void 0;
    titleOf = ({ notification: { title, taskId } }, task) => taskId ? `${title} \xB7 ${task?.shortId ?? String(taskId).slice(0, SHORT_ID_LENGTH)}` : title;
    POLL_MS4 = SECOND_MS;
    SENT_SINGLY = 2;
    entryOf3 = (channel) => loadSettings().settings.push.find((entry) => channelId(entry) === channel);
    isDue = ({ dueAtMs }, nowMs) => dueAtMs <= nowMs || dueAtMs - nowMs > Math.max(...PUSH_PAUSES_MS);
    runSender = (unstored, clock) => unstored ? sendLine(unstored.channel, [unstored], () => true, clock) : sendOutbox(clock);
    UnstoredSchema = optional(pipe(string(), parseJson(), PushSchema));
    sendPushes = (unstored) => runSender(parse(UnstoredSchema, unstored), systemClock).catch(logSenderError);
  }
});

// src/phone/alarm.ts
import { hostname as hostname2 } from "node:os";
function countTasksAtWork(wanted, exceptPid) {
  let count2 = 0;
  for (const [id, { dir }] of tasksAtWork.entries()) {
    const owner = wanted && liveOwner(dir);
    const record2 = owner && owner.pid !== exceptPid && readTaskRecord(dir);
    if (record2 && runsOrWaits(record2.policy)) count2++;
    else tasksAtWork.remove(id);
  }
  return count2;
}
async function set(entry, old, count2, nowMs) {
  const alarm = { version: 1, sid: old?.sid ?? randomToken(), count: count2, setAtMs: nowMs, confirmed: false };
  if (!old?.confirmed) alarms.write(channelId(entry), alarm);
  const words = PHONE_WORDS[currentLanguage()];
  const notification = { event: "silent", title: words.silentTitle, message: words.silent(plain(hostname2()), count2) };
  const query = { sid: alarm.sid, delay: `${DELAY_MS / MINUTE_MS}m`, priority: "high" };
  const failure = await deliver2(entry, notification, nowMs, nowMs, query);
  if (!failure) alarms.write(channelId(entry), { ...alarm, confirmed: true });
  return failure;
}
async function end(entry, alarm, wentOff, nowMs) {
  const { sid, setAtMs } = alarm;
  const words = PHONE_WORDS[currentLanguage()];
  const back = { event: "back", title: words.backTitle, message: words.back(plain(hostname2())) };
  const failure = await (wentOff ? deliver2(entry, back, nowMs, nowMs, { sid }) : withdrawMessage(entry, sid));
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
  const isDue2 = !alarm.confirmed || ageMs >= RENEW_MS2 || ageMs < 0;
  return isDue2 || count2 !== alarm.count && advanceMs < ADVANCE_MS / 2 ? set(entry, alarm, count2, nowMs) : void 0;
}
var DELAY_MS, RENEW_MS2, LINGER_MS, RETRY_MS, MESSAGE_COST_MS, ADVANCE_MS, advanceOf, Alarms;
var init_alarm = __esm({
  "src/phone/alarm.ts"() {
    init_terminal_text();
    init_time();
    init_push3();
    init_deliver();
    init_ntfy();
    init_post();
    init_notifications();
    init_owner();
    init_phone();
    init_settings2();
    init_tasks();
    DELAY_MS = 30 * MINUTE_MS;
    RENEW_MS2 = 20 * MINUTE_MS;
    LINGER_MS = 30 * SECOND_MS;
    RETRY_MS = MINUTE_MS;
    MESSAGE_COST_MS = 12 * MINUTE_MS;
    ADVANCE_MS = 2 * HOUR_MS;
    advanceOf = (channel, nowMs) => {
      const aheadMs = (alarmBudgets.read(channel)?.usedUntilMs ?? 0) - nowMs;
      return aheadMs > 2 * ADVANCE_MS ? 0 : Math.max(0, aheadMs);
    };
    Alarms = class {
      /** Every address seen so far, by `channelId`, so that the alarm of one that the user removes is still withdrawn. */
      #entries = /* @__PURE__ */ new Map();
      #retryAtMs = /* @__PURE__ */ new Map();
      #lastAtWork = { count: 0, atMs: 0 };
      /** Sets, renews or ends each alarm. With `leaving`, this process is about to exit, and its own tasks with it. */
      async update(nowMs, leaving2) {
        for (const entry of loadSettings().settings.push) this.#entries.set(channelId(entry), entry);
        const wanted = alarmEntries().map(channelId);
        const count2 = countTasksAtWork(wanted.length > 0, leaving2 ? process.pid : void 0);
        if (count2 > 0 || leaving2 || Math.abs(nowMs - this.#lastAtWork.atMs) >= LINGER_MS)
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
        if (restMs > 0 && restMs <= RENEW_MS2) return;
        const failure = await adjust(entry, count2, nowMs);
        if (failure) this.#retryAtMs.set(channel, nowMs + (failure.final ? RENEW_MS2 : RETRY_MS));
        if (failure === null)
          alarmBudgets.write(channel, { version: 1, usedUntilMs: nowMs + advanceOf(channel, nowMs) + MESSAGE_COST_MS });
      }
    };
  }
});

// src/phone/listener.ts
var listener_exports = {};
__export(listener_exports, {
  runListener: () => runListener
});
async function listen(lock2, clock, carryOut3, leaving2) {
  const [buttons, alarms2] = [new Buttons(clock, carryOut3), new Alarms()];
  try {
    for (; lock2.held(); await clock.sleep(POLL_MS5, leaving2)) {
      const isLast = !!leaving2?.aborted;
      const updates = [buttons.update(), alarms2.update(clock.now(), isLast)];
      await Promise.all(updates.map((update) => update.catch(logSenderError)));
      if (isLast || !(listenerHasWork() || buttons.busy)) return;
    }
  } finally {
    await buttons.close();
  }
}
async function runListener(clock, carryOut3, leaving2) {
  const options = { dir: phoneDir(), build: "phone", onlyIfFree: true };
  const ran = await runSingleton(options, (lock2) => listen(lock2, clock, carryOut3, leaving2));
  if (ran && !leaving2?.aborted && listenerHasWork()) await runListener(clock, carryOut3, leaving2);
}
var POLL_MS5;
var init_listener = __esm({
  "src/phone/listener.ts"() {
    init_time();
    init_post();
    init_lock();
    init_phone();
    init_alarm();
    init_buttons();
    POLL_MS5 = 10 * SECOND_MS;
  }
});

// src/messages/events.ts
var MILESTONES, isMilestone;
var init_events = __esm({
  "src/messages/events.ts"() {
    MILESTONES = [
      "failed",
      "armed",
      "moved",
      "reopened",
      "resumed",
      "cancelled",
      "skipped",
      "stopped",
      "holding",
      "set-aside",
      "restored",
      "withdrawn",
      "user-retry",
      "user-undo",
      "user-turn",
      "user-run",
      "queued-turn",
      "dismissed",
      "approval",
      "stalled",
      "tool-stalled",
      "stall-ended",
      "interrupting",
      "interrupt-failed",
      "wrap-up",
      "guard-waiting",
      "guard-released",
      "guard-cancelled"
    ];
    isMilestone = ({ event }) => MILESTONES.includes(event);
  }
});

// src/store/read-events.ts
import { readFileSync as readFileSync13 } from "node:fs";
async function readEvents(dir) {
  const parts = logPaths(dir).map((path2) => unlessMissing(() => readFileSync13(path2, "utf8"), ""));
  const events = [];
  for await (const line of (0, import_ndjson3.parse)({ strict: false }).end(parts.join("\n")))
    if (is(LoggedEventSchema, line)) events.push(line);
  return events;
}
var import_ndjson3, LoggedEventSchema;
var init_read_events = __esm({
  "src/store/read-events.ts"() {
    import_ndjson3 = __toESM(require_ndjson());
    init_dist();
    init_event_log();
    init_files();
    LoggedEventSchema = objectWithRest(
      { at: pipe(string(), isoTimestamp()), event: string() },
      nullable(union([string(), number(), boolean()]))
    );
  }
});

// src/views/report.ts
var report_exports = {};
__export(report_exports, {
  answerReport: () => answerReport,
  milestonesOf: () => milestonesOf,
  readReports: () => readReports,
  standingLines: () => standingLines
});
import { isAbsolute as isAbsolute4, relative, resolve as resolve8 } from "node:path";
async function milestonesIn(dir) {
  const stamp = logPaths(dir).map(fileStamp).join();
  const known = logs.get(dir);
  if (known?.stamp === stamp) return known.entries;
  const entries = (await readEvents(dir)).filter(isMilestone);
  logs.set(dir, { stamp, entries });
  return entries;
}
async function milestonesOf({ host, dir, record: record2 }) {
  const guards = (host.guard ? await milestonesIn(host.guard.dataDir()) : []).filter(
    ({ taskId }) => taskId === record2.id
  );
  return [...await milestonesIn(dir), ...guards].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
function phaseAfter({ event, kind, reason }) {
  if (event === "armed") return kind === "limit" ? "limit" : "retry";
  if (event === "guard-waiting") return "limit";
  if (["resumed", "queued-turn", "user-turn", "user-run", "guard-released"].includes(event)) return "worked";
  if (event === "cancelled" && (reason === "newer-turn" || reason === "user-message")) return "worked";
  return ["cancelled", "skipped", "stopped", "guard-cancelled"].includes(event) ? "stopped" : void 0;
}
async function timesOf(task, view) {
  const { policy, updatedAtMs } = task.record;
  if (!policy.work) return { workedMs: null, waitedMs: { limit: 0, retry: 0 } };
  const isGoing = ["running", "waiting", "sending"].includes(view.state);
  const endMs = isGoing ? Date.now() : policy.finishedAtMs ?? updatedAtMs;
  const workEndMs = isGoing ? endMs : policy.finishedAtMs ?? policy.failure?.atMs ?? endMs;
  const spent = { worked: -policy.work.idleMs, limit: 0, retry: 0, stopped: 0 };
  let [phase, fromMs] = ["worked", policy.work.sinceMs];
  const spendUntil = (toMs) => {
    spent[phase] += Math.max(0, (phase === "worked" ? Math.min(toMs, workEndMs) : toMs) - fromMs);
  };
  for (const entry of await milestonesOf(task)) {
    const [next, atMs] = [phaseAfter(entry), Date.parse(entry.at)];
    if (!next || atMs < fromMs || atMs > endMs) continue;
    spendUntil(atMs);
    [phase, fromMs] = [next, atMs];
  }
  spendUntil(endMs);
  const isKnown = !policy.afterCutOff && view.reason !== "cut-off" && view.standing !== "idle";
  return { workedMs: isKnown ? Math.max(0, spent.worked) : null, waitedMs: { limit: spent.limit, retry: spent.retry } };
}
function editsOf({ host, dir, record: record2 }) {
  const stamp = `${record2.updatedAtMs} ${fileStamp(host.activity?.transcriptOf(record2) ?? dir)}`;
  const known = editsCache.get(dir);
  const edits = known?.stamp === stamp ? known.edits : editedFilesOf(host, record2);
  editsCache.set(dir, { stamp, edits });
  return edits;
}
async function reportOf(task, view) {
  const { cwd } = task.record;
  const { paths, complete } = editsOf(task);
  const files = paths.map((path2) => {
    const inside = relative(cwd, resolve8(cwd, path2));
    return inside.startsWith("..") || isAbsolute4(inside) ? path2 : inside;
  });
  return { ...view, ...await timesOf(task, view), files: [...new Set(files)], filesComplete: complete };
}
function timesText({ workedMs, waitedMs }, continued, language) {
  const words = REPORT_WORDS[language];
  const clause = (ms, say) => ms !== null && ms >= SECOND_MS ? [say(durationText(ms, language))] : [];
  const clauses = [
    ...clause(workedMs, words.worked),
    ...clause(waitedMs.limit, words.waited.limit),
    ...clause(waitedMs.retry, words.waited.retry),
    ...continued > 0 ? [VIEW_WORDS[language].continued(continued)] : []
  ];
  return clauses.length > 0 ? words.clauses(clauses) : "";
}
function reportText(hosts, task, report, options) {
  const { brief, language, timeZone } = options;
  const { id, title, folder, agent, agentName, backlog, summary, finishedAt, files, lastReply } = report;
  const words = REPORT_WORDS[language];
  const place = backlog && !report.prompts && BACKLOG_WORDS[language].place(backlog.position, backlog.total);
  const at = finishedAt && clockText(Date.parse(finishedAt), Date.now(), language, false, timeZone);
  const names = files.slice(0, brief ? BRIEF_FILES : MAX_FILES).map(plain);
  if (files.length > names.length) names.push("\u2026");
  const openCommand = hosts.find((host) => host.id === agent)?.openCommand?.(task.record);
  return {
    heading: plain([title ?? report.shortId, folder, agentName, place].filter(Boolean).join(" \xB7 ")),
    standing: at && summary === VIEW_WORDS[language].finished ? [words.finishedAt(at)] : taskDetails(report, language),
    times: timesText(report, timesContinued(task.record.policy), language),
    files: files.length > 0 ? words.changed(files.length, report.filesComplete, names) : "",
    reply: lastReply ? brief ? words.quote(replyLine(lastReply, 2 * REPLY_LINE_LENGTH)) : lastReply : "",
    open: plain(openCommand ?? words.taskId(id))
  };
}
function readReports(hosts, entries, options) {
  const listed = listedTasks(entries, options.language, { ...options, everyReply: true });
  const isFirst = ({ view }) => Number(view.needsYou || view.standing === "question" || view.standing === "open-steps");
  return Promise.all(
    listed.toSorted((a, b) => isFirst(b) - isFirst(a)).map(async ({ task, view }) => {
      const report = await reportOf(task, view);
      return { report, text: reportText(hosts, task, report, options) };
    })
  );
}
function standingLines({ standing, times }, language) {
  const fitsOnOneLine = standing.length === 1 && /[.\u3002]$/.test(standing[0] ?? "");
  return fitsOnOneLine ? [sentences(language, standing[0], times)] : [...standing, times].filter(Boolean);
}
async function entriesFor(hosts, { name, all }, language) {
  if (name === void 0) return listTasks(hosts, all ? "all" : MAX_FINISHED2, hasWorked);
  const prompts = findBacklogs(hosts, name);
  const tasks = await checkPresence(prompts.length > 0 ? prompts : [findTask(hosts, name, language, hasWorked)]);
  return { entries: tasks.map((task) => ({ task })), more: 0 };
}
function bodyOf(report, text5, withContent, language) {
  const { standing, files, reply, open: open2 } = text5;
  if (report.prompts) return [...report.group === "finished" ? [] : standing, backlogLine(report, language)];
  const isNamed = standing.some((line) => line.includes(open2));
  const rest = [withContent && files, withContent && reply, !isNamed && open2];
  return [...standingLines(text5, language), ...rest.flatMap((part) => part ? part.split("\n") : [])];
}
async function answerReport(hosts, request, language) {
  const words = REPORT_WORDS[language];
  const { name, json, inNotification } = request;
  const { entries, more } = await entriesFor(hosts, request, language);
  const brief = name === void 0 || entries.length > 1;
  const reports = await readReports(hosts, entries, { brief, language, inNotification });
  if (json) return JSON.stringify({ version: 1, tasks: reports.map((each) => each.report), more }, null, 2);
  if (reports.length === 0) return words.nothing;
  const blocks = reports.map(({ report, text: text5 }) => [
    text5.heading,
    ...bodyOf(report, text5, !inNotification, language).map((line) => `  ${line}`.trimEnd())
  ]);
  const hasFiles = reports.some(({ report, text: text5 }) => text5.files && !report.prompts);
  const notes2 = [
    more > 0 && words.more(more, "auto-continue report --all"),
    inNotification ? words.inTerminal : hasFiles && words.aboutFiles
  ];
  return [...blocks, notes2.filter(Boolean)].map((lines) => lines.join("\n")).join("\n\n").trimEnd();
}
var BRIEF_FILES, MAX_FILES, logs, editsCache, MAX_FINISHED2, hasWorked;
var init_report2 = __esm({
  "src/views/report.ts"() {
    init_state();
    init_terminal_text();
    init_time();
    init_clock();
    init_events();
    init_headless2();
    init_language();
    init_report();
    init_views();
    init_activity();
    init_event_log();
    init_files();
    init_read_events();
    init_overview();
    init_select_tasks();
    init_stored_tasks();
    init_task_view();
    BRIEF_FILES = 3;
    MAX_FILES = 100;
    logs = /* @__PURE__ */ new Map();
    editsCache = /* @__PURE__ */ new Map();
    MAX_FINISHED2 = 5;
    hasWorked = (task) => stageOf(task) !== "idle" || !!task.record.policy.work || !!task.record.policy.failure;
  }
});

// src/cli/push.ts
var push_exports = {};
__export(push_exports, {
  pushCommand: () => pushCommand
});
import { parseArgs } from "node:util";
async function sendTest(channel, language) {
  const notification = { event: "test", ...PUSH_WORDS[language].test };
  if (channel !== true && !Array.isArray(channel)) return deliver2(channel, notification, Date.now(), Date.now());
  const detail = await notifyOnce(channel, notification);
  return detail === null ? null : { kind: "program", detail };
}
function entriesForEditing(language) {
  const { settings, problems } = loadSettings();
  const problem = problems.find(({ key }) => key === "push" || key === null);
  if (problem)
    throw new Error(
      PUSH_WORDS[language].fixFirst([problem.key, describeProblem(problem, language)].filter(Boolean).join(": "))
    );
  return settings.push;
}
async function add(url, { events, ...options }, language) {
  const words = PUSH_WORDS[language];
  const checked = checkPushEntry({ url, ...options, ...events && { events: events.split(/[,\uff0c]/) } });
  if ("problem" in checked) return { text: words.notAdded(checked.problem(SETTING_WORDS[language])), code: 1 };
  const entry = { ...checked.value, type: pushTypeOf(checked.value) };
  const before = entriesForEditing(language);
  const known = before.findIndex((each) => each.url === entry.url);
  const place = known === -1 ? before.length : known;
  const entries = checkPush([...before.slice(0, place), entry, ...before.slice(place + 1)]);
  if ("problem" in entries) return { text: words.notAdded(entries.problem(SETTING_WORDS[language])), code: 1 };
  const phone = PHONE_WORDS[language];
  if (entry.alarm && (await withdrawMessage(entry, randomToken()))?.detail.startsWith("HTTP 404"))
    return { text: words.notAdded(phone.cannotWithdraw), code: 1 };
  writeSetting("push", entries.value);
  const failure = await sendTest(entry, language);
  const outcome = failure ? words.testFailed(describeChannelFailure(failure, language), place + 1) : words.testDelivered;
  const refusal = entry.buttons && !failure && await testReplyTopic(entry);
  const lines = [
    sentences(language, words[known === -1 ? "added" : "updated"](entry.type), outcome),
    entry.details && phone.detailsOn,
    entry.buttons && phone.buttonsOn,
    refusal && phone.buttonsRefused(describeChannelFailure(refusal, language), `${REPLY_PREFIX}*`),
    entry.alarm && phone.alarmOn
  ];
  return { text: lines.filter(Boolean).join("\n"), code: failure || refusal ? 1 : 0 };
}
function list2(language) {
  const lines = loadSettings().settings.push.map((entry, index) => {
    const { url, secret, proxy, events } = maskedEntry(entry);
    const options = [secret && `--secret ${secret}`, proxy && `--proxy ${proxy}`, events && `--events ${events}`];
    const flags = ["details", "buttons", "alarm"].map((flag) => entry[flag] && `--${flag}`);
    return [index + 1, pushTypeOf(entry), url, ...options, ...flags].filter(Boolean).join("  ");
  });
  const entries = lines.length > 0 ? lines : [PUSH_WORDS[language].none];
  return { text: [...entries, ...noticeWarnings(language), ...problemLines(language, false)].join("\n"), code: 0 };
}
async function test(language) {
  const words = PUSH_WORDS[language];
  const channels = currentChannels().filter((channel) => channel !== true || lastFailure(channel));
  const failures = await Promise.all(channels.map((channel) => sendTest(channel, language)));
  const lines = channels.map((channel, index) => {
    const [name, failure] = [channelName(channel, language), failures[index]];
    return failure ? words.notDelivered(name, describeChannelFailure(failure, language)) : words.delivered(name);
  });
  const { settings, problems } = loadSettings();
  const fails = channels.length === 0 || failures.some(Boolean) || problems.some(({ key }) => key === "push");
  const text5 = [...lines, ...settings.push.length === 0 ? [words.none] : [], ...problemLines(language, false)];
  return { text: text5.join("\n"), code: fails ? 1 : 0 };
}
async function remove(number2, language) {
  const entries = entriesForEditing(language);
  const entry = entries[Number(number2.normalize("NFKC").replace(/^#/, "")) - 1];
  if (!entry) return { text: PUSH_WORDS[language].noSuchEntry, code: 1 };
  const text5 = PUSH_WORDS[language].removed(channelName(entry, language));
  const rest = entries.filter((each) => each !== entry);
  writeSetting("push", rest.length > 0 ? rest : void 0);
  await withdrawAlarm(entry);
  recordChannelResult(entry, null, Date.now());
  return { text: text5, code: 0 };
}
function parsePushArgs(args) {
  const bare = (word2) => word2.replace(/^\[.*\]\((.*)\)$/, "$1").replace(/^["'`<\u201c\u2018\u300c]+|["'`>\u201d\u2019\u300d\u3002\uff0c]+$/g, "").replace(/^[\u2014\u2013]+/, "--");
  try {
    return parseArgs({ args: args.map(bare), options: { ...OPTIONS, ...FLAGS }, allowPositionals: true });
  } catch {
    return null;
  }
}
async function pushCommand(args, language) {
  const usage2 = { text: PUSH_WORDS[language].usage.join("\n"), code: 2 };
  const line = parsePushArgs(args);
  if (!line) return usage2;
  const [action = "list", operand, ...extra] = line.positionals;
  const is2 = (name) => action.toLowerCase() === name;
  if (extra.length > 0) return usage2;
  if (is2("add") && operand) return add(operand, line.values, language);
  if (/^https?:/i.test(action) && !operand) return add(action, line.values, language);
  if (Object.keys(line.values).length > 0) return usage2;
  if (is2("remove") && operand) return remove(operand, language);
  if (is2("list") && !operand) return list2(language);
  return is2("test") && !operand ? test(language) : usage2;
}
var OPTION, FLAG, OPTIONS, FLAGS;
var init_push4 = __esm({
  "src/cli/push.ts"() {
    init_push2();
    init_language();
    init_push3();
    init_settings();
    init_deliver();
    init_ntfy();
    init_tell();
    init_notifications();
    init_settings2();
    init_channels();
    init_config2();
    OPTION = { type: "string" };
    FLAG = { type: "boolean" };
    OPTIONS = { type: OPTION, secret: OPTION, proxy: OPTION, events: OPTION };
    FLAGS = { details: FLAG, buttons: FLAG, alarm: FLAG };
  }
});

// src/cli/chat.ts
var chat_exports = {};
__export(chat_exports, {
  answerInChat: () => answerInChat,
  statusInChat: () => statusInChat
});
function ownLines(own, language) {
  const words = VIEW_WORDS[language];
  if (own?.standing === "finished" && hasNews(own)) return [sentences(language, own.summary, `(${own.history})`)];
  if (!own?.words && !own?.wayOn && !own?.waitsOn) return [];
  return [...taskDetails(own, language), ...own.standing === "waiting" ? [words.chatHint] : []];
}
async function statusInChat(task, agent, language) {
  const words = VIEW_WORDS[language];
  const inNotification = answersByNotification(task, agent);
  const overview = await readOverview(HOSTS2, language, void 0, void 0, inNotification);
  const own = ownLines(task && viewOf(task, Date.now(), language, { here: true, inNotification }), language);
  const others = overview.tasks.filter((other) => other.id !== task?.record.id && hasNews(other));
  const listed = others.slice(0, MAX_OTHER_TASKS).flatMap((other) => [`  ${taskHeading(other)}`, `    ${plain(sentences(language, other.summary, other.wayOn))}`]);
  const nothingWaits = own.length === 0 && others.every(({ group }) => group === "finished");
  return [
    ...bannerLines(overview, language),
    ...nothingWaits ? [words.nothingWaiting] : own,
    ...others.length > 0 ? [words.otherTasks, ...listed] : [],
    others.length > MAX_OTHER_TASKS && words.moreTasks(others.length - MAX_OTHER_TASKS),
    overview.sleepWarning,
    ...HOSTS2.some(({ id, quota }) => id === agent && quota) ? quotaLines(overview, language) : []
  ].filter(Boolean).join("\n");
}
function targetTask(verb, { operands: [name], own, agent, language }) {
  const fits = (task) => taskStatusOf(task, Date.now()).can[verb];
  if (name !== void 0) return findTask(HOSTS2, name, language, fits);
  if (own && fits(own)) return own;
  const isHeld2 = (task) => task.guardWait !== void 0 || task.record.queued > 0 && taskStatusOf(task, Date.now()).wait !== null;
  return requireAtMostOne(
    unfinishedTasks(HOSTS2).filter((task) => task.host.id === agent && isHeld2(task) && fits(task)),
    language
  );
}
function retryOrCancel(verb, request) {
  const { own, taskId, agent, language } = request;
  const task = targetTask(verb, request);
  return task ? commandTask(task, verb, { language, inTask: taskId }) : statusInChat(own, agent, language);
}
async function reportInChat({ operands: [name], own, agent, language }, all) {
  const inNotification = answersByNotification(own, agent);
  return (await Promise.resolve().then(() => (init_report2(), report_exports))).answerReport(HOSTS2, { name, all, inNotification }, language);
}
function suggest(word2, language) {
  const words = CHAT_WORDS[language];
  const verb = closest(word2, [...TERMINAL_VERBS, "stop"]);
  if (distance(word2, verb) <= verb.length / 2) return sentences(language, words.unknown(word2), words.didYouMean(verb));
  return `${words.unknown(word2)}
${help(language)}`;
}
function takesOperands(verb, operands) {
  const choices = /^\[(\w+(?:\|\w+)+)\]/.exec(usageOf(verb))?.[1]?.split("|");
  if (choices && operands.some((operand) => !choices.includes(operand.toLowerCase()))) return false;
  return usageOf(verb).includes("...") || operands.length <= operandCount(verb);
}
function refusalOf(verb, { operands, options }, language) {
  if ([verb, ...options].join(" ") in ANSWERS) return takesOperands(verb, operands) ? null : usage(verb, language);
  const known = options.filter((option) => /^-./.test(option) && usageOf(verb).split(" ").includes(option));
  if (verb in ANSWERS && options.some((option) => /^--?\w/.test(option) && !known.includes(option)))
    return usage(verb, language);
  const goesOn = options.length > known.length ? ["\u2026"] : [];
  return CHAT_WORDS[language].inTerminal(verb in ANSWERS ? [verb, ...known, ...goesOn].join(" ") : verb);
}
async function ownTask(taskId, agent) {
  const host = HOSTS2.find(({ id }) => id === agent);
  if (host && (host.watcher || liveOwner(taskDir(host, taskId))))
    await waitForEmptyInbox(taskDir(host, taskId), WATCHER_START_MS);
  const own = readTask(HOSTS2, agent, taskId);
  return own && (await checkPresence([own]))[0];
}
async function answer3(command2, taskId, agent, language) {
  const own = await ownTask(taskId, agent);
  const verb = TERMINAL_VERBS.find((each) => each === command2.verb);
  const refusal = verb && refusalOf(verb, command2, language);
  const carryOut3 = ANSWERS[[command2.verb, ...command2.options].join(" ")];
  if (refusal || !carryOut3) return refusal ?? help(language);
  const text5 = await carryOut3({ ...command2, own, taskId, agent, language });
  return [text5, ...unaffectedAgentWarnings([command2.verb, ...command2.operands], language)].join("\n");
}
var MAX_OTHER_TASKS, hasNews, answersByNotification, WATCHER_START_MS, help, ANSWERS, usage, answerInChat;
var init_chat2 = __esm({
  "src/cli/chat.ts"() {
    init_mod();
    init_package();
    init_chat_grammar();
    init_terminal_text();
    init_time();
    init_registry();
    init_chat();
    init_language();
    init_views();
    init_owner();
    init_paths();
    init_settings2();
    init_overview();
    init_select_tasks();
    init_stored_tasks();
    init_task_status();
    init_task_view();
    init_config2();
    init_switches();
    init_task_commands();
    MAX_OTHER_TASKS = 8;
    hasNews = ({ group, standing, continuations, waitsOn }) => group === "needsYou" || group === "waiting" || !!waitsOn || standing === "question" || standing === "open-steps" || group === "finished" && continuations > 0;
    answersByNotification = (task, agent) => !!HOSTS2.find(({ id }) => id === agent)?.answersByNotification?.(task?.record);
    WATCHER_START_MS = 4 * SECOND_MS;
    help = (language) => CHAT_WORDS[language].help.join("\n");
    ANSWERS = {
      status: ({ own, agent, language }) => statusInChat(own, agent, language),
      report: (request) => reportInChat(request, false),
      "report --all": (request) => reportInChat(request, true),
      overnight: ({ operands: [state], own, language }) => switchOvernight(state?.toLowerCase() !== "off", language, own),
      retry: (request) => retryOrCancel("retry", request),
      "retry --all": ({ operands, language }) => operands.length > 0 ? usage("retry", language) : retryAll({ language }),
      cancel: (request) => retryOrCancel("cancel", request),
      pause: ({ language }) => switchPause(true, language),
      resume: ({ language }) => switchPause(false, language),
      bypass: ({ agent, language }) => bypassGuards(language, void 0, agent),
      "bypass --off": ({ language }) => restoreGuards(language),
      doctor: async ({ agent, taskId, language }) => (await Promise.resolve().then(() => (init_doctor3(), doctor_exports2))).doctorInChat(agent, taskId, language),
      "config show": (request) => configInChat(request, request.language),
      "config get": (request) => configInChat(request, request.language),
      "config set": (request) => configInChat(request, request.language),
      push: async ({ operands, language }) => (await (await Promise.resolve().then(() => (init_push4(), push_exports))).pushCommand(operands, language)).text,
      help: ({ language }) => help(language),
      "help --version": () => version2,
      menu: async ({ own, agent, language }) => `${await statusInChat(own, agent, language)}
${help(language)}`,
      unknown: ({ operands: [word2 = ""], language }) => suggest(word2, language),
      "stray-address": ({ language }) => CHAT_WORDS[language].strayAddress,
      several: ({ language }) => CHAT_WORDS[language].several
    };
    usage = (verb, language) => CHAT_WORDS[language].usage(`auto-continue ${verb} ${usageOf(verb)}`.trim());
    answerInChat = (command2, taskId, agent) => answer3(command2, taskId, agent, currentLanguage()).catch((error) => describeCommandError(error)).then(plainLines);
  }
});

// src/hosts/omp/extension.ts
init_dist();
init_chat_command();
init_terminal_text();
init_omp();
init_settings();
init_event_log();
init_paths();
init_settings2();
init_tasks();
init_errors();
init_host();
init_limits();

// src/hosts/omp/session.ts
init_dist();
init_limit();
init_stall();
init_state();
init_turns();
init_time();
init_clock();

// src/runtime/session.ts
init_deadline();
init_limit();
init_state();
init_time();
function noQuotaReading({ state }, nowMs) {
  const isDue2 = nowMs >= (nextQuotaReadAtMs(state) ?? Number.POSITIVE_INFINITY);
  return isDue2 ? { type: "quota", reading: null, reset: null } : null;
}
var quotaChore = (readQuota) => ({
  name: "quota",
  async *run(nowMs) {
    const event = await readQuota(nowMs);
    if (event) yield { events: [event] };
  }
});
function isWorthWatching({ state, clock, record: record2, settings }, canSend) {
  if (state.phase.type === "waiting") return canSend;
  if (nextTickAtMs(state) !== null || canSend && isRevivable(state)) return true;
  const atWork = state.turn !== null || state.toolWait !== void 0;
  return atWork && clock.now() - record2.updatedAtMs < settings["watcher.idleExitHours"] * HOUR_MS;
}

// src/hosts/omp/session.ts
init_commands();
init_inbox();
init_tasks();

// src/hosts/omp/api.ts
init_dist();
var PROVIDER = "openai-codex";
var OmpMessageSchema = object({
  role: string(),
  timestamp: optional(number()),
  provider: optional(string()),
  stopReason: optional(string()),
  errorStatus: nullish(number()),
  errorMessage: optional(string())
});
var EntrySchema = object({
  type: string(),
  parentId: nullish(string()),
  message: optional(OmpMessageSchema)
});
var turnIdOf = ({ timestamp }) => `reply-${timestamp}`;
function findLast(session) {
  for (let entry = session.getLeafEntry(); is(EntrySchema, entry); entry = session.getEntry(entry.parentId ?? "")) {
    if (entry.type === "reset_boundary") return "session-ended";
    if (entry.message?.role === "assistant" || entry.message?.role === "user") return entry.message;
  }
  return "edited";
}
function lastMessage(session) {
  const last = findLast(session);
  return typeof last === "string" ? null : last;
}
function movedOn(session, turnId, failure) {
  const last = findLast(session);
  if (last === "session-ended") return [{ type: "closed", cause: last }];
  if (last !== "edited" && turnIdOf(last) === turnId) return [];
  if (last !== "edited" && failure?.cause === "cut-off" && (last.timestamp ?? 0) <= failure.atMs) return [];
  return [{ type: "moved-on", cause: last !== "edited" && turnIdOf(last) > turnId ? "newer-turn" : "edited" }];
}

// src/hosts/omp/session.ts
init_limits();

// src/hosts/omp/usage.ts
init_dist();
init_quota();
init_time();
init_errors();
import { execFile } from "node:child_process";
var MAX_REPORT_AGE_MS = 5e3;
var JUST_RESET_MS = 5 * MINUTE_MS;
var epochMs = pipe(number(), minValue(0), maxValue(8e15));
var optionalText = fallback(optional(string()), void 0);
var LimitSchema = object({
  status: optionalText,
  scope: nullish(object({ tier: nullish(string()) })),
  window: nullish(object({ durationMs: nullish(number()), resetsAt: nullish(epochMs) }))
});
var ReportSchema = object({
  provider: string(),
  fetchedAt: number(),
  limits: array(LimitSchema),
  resetCredits: fallback(
    object({
      availableCount: pipe(number(), integer(), minValue(0)),
      credits: fallback(array(object({ status: optionalText, expiresAt: optionalText })), [])
    }),
    { availableCount: 0, credits: [] }
  ),
  metadata: fallback(object({ email: optionalText, accountId: optionalText }), {})
});
var OutputSchema = pipe(
  string(),
  parseJson(),
  object({
    reports: array(ReportSchema),
    accountsWithoutUsage: optional(array(object({ provider: string() })), [])
  })
);
function recheckReset(expectedAtMs, nowMs, recheckMs) {
  const soon = expectedAtMs !== null && nowMs - expectedAtMs < JUST_RESET_MS;
  return { atMs: nowMs + (soon ? Math.min(recheckMs, MINUTE_MS) : recheckMs), window: null, source: "estimate" };
}
function limitReset({ window }, { nowMs, recheckMs }) {
  const atMs = window?.resetsAt ?? null;
  if (atMs === null || atMs <= nowMs) return recheckReset(atMs, nowMs, recheckMs);
  return { atMs, window: windowName(window?.durationMs ? window.durationMs / MINUTE_MS : null), source: "quota" };
}
var byTime = (a, b) => a.atMs - b.atMs;
function accountState(report, times) {
  if (report.fetchedAt < times.startedAtMs - MAX_REPORT_AGE_MS) return "unknown";
  const limits = report.limits.filter(({ scope }) => !scope?.tier);
  const resets = limits.filter(({ status }) => status === "exhausted").map((limit) => limitReset(limit, times));
  const usable = limits.some(({ status }) => status === "ok" || status === "warning");
  return resets.sort(byTime).at(-1) ?? (usable ? "open" : "unknown");
}
function creditsOf({ resetCredits, metadata }, index) {
  if (resetCredits.availableCount === 0) return [];
  const account = metadata.email ?? metadata.accountId ?? `#${index + 1}`;
  const listed = resetCredits.credits.filter(({ status }) => (status ?? "available") === "available");
  if (listed.length === 0) return [{ account, expiresAtMs: null }];
  return listed.map(({ expiresAt }) => ({ account, expiresAtMs: Date.parse(expiresAt ?? "") || null }));
}
function unknownUsage(atMs) {
  return { atMs, quotaStatus: "unknown", accounts: 0, blocked: 0, reset: null, creditCount: 0, credits: [] };
}
function analyseUsage(output, times) {
  const parsed = safeParse(OutputSchema, output);
  if (!parsed.success) throw new Error(`unexpected output of omp usage at ${getDotPath(parsed.issues[0]) ?? "top"}`);
  const reports = parsed.output.reports.filter(({ provider }) => provider === PROVIDER);
  const unreported = parsed.output.accountsWithoutUsage.filter(({ provider }) => provider === PROVIDER);
  const accounts = reports.length + unreported.length;
  const states = reports.map((report) => accountState(report, times));
  const resets = states.filter((state) => typeof state === "object").sort(byTime);
  const reset = resets.length === accounts && resets[0] || null;
  const closed = reset ? "exhausted" : "unknown";
  return {
    atMs: times.startedAtMs,
    quotaStatus: states.includes("open") ? "open" : closed,
    accounts,
    blocked: resets.length,
    reset,
    creditCount: reports.reduce((sum, { resetCredits }) => sum + resetCredits.availableCount, 0),
    credits: reports.flatMap(creditsOf)
  };
}
var COMMAND_TIMEOUT_MS = 45 * SECOND_MS;
var MAX_READ_MS = 2 * COMMAND_TIMEOUT_MS;
function ompCommand(execPath, script) {
  return script && !/[\\/](\$bunfs|~BUN)[\\/]/.test(script) ? [execPath, script] : [execPath];
}
function runUsage(action, signal) {
  const [program, ...args] = ompCommand(process.execPath, process.argv[1]);
  const options = { env: process.env, signal, timeout: COMMAND_TIMEOUT_MS, windowsHide: true };
  return new Promise((resolve9, reject) => {
    const child = execFile(program, [...args, "usage", action, "--provider", PROVIDER], options, (error, stdout) => {
      if (error) reject(new Error(`omp usage ${action} ended with ${error.signal ?? error.code}`));
      else resolve9(stdout);
    });
    child.stdin?.on("error", () => {
    }).end();
  });
}
async function readUsage(recheckMs, signal) {
  const startedAtMs2 = Date.now();
  await runUsage("invalidate", signal);
  return analyseUsage(await runUsage("--json", signal), { startedAtMs: startedAtMs2, nowMs: Date.now(), recheckMs });
}
var UsageReader = class {
  /** When the last read ended. */
  endedAtMs = 0;
  #read;
  #log;
  #clock;
  #running = null;
  constructor(read2, log3, clock) {
    this.#read = read2;
    this.#log = log3;
    this.#clock = clock;
  }
  /** Whether a read is under way. */
  get busy() {
    return this.#running !== null;
  }
  /** Starts a read, unless one is under way. A read that fails gives unknown usage. */
  start(onRead) {
    if (this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const atMs = this.#clock.now();
    const finish2 = (usage2, detail) => {
      if (signal.aborted) return;
      const { quotaStatus, accounts, blocked, creditCount } = usage2;
      this.#log({ event: "usage-read", verdict: quotaStatus, accounts, blocked, credits: creditCount, detail });
      this.#running = null;
      this.endedAtMs = this.#clock.now();
      onRead(usage2);
    };
    this.#read(signal).then(finish2, (error) => finish2(unknownUsage(atMs), errorText(error))).catch((error) => this.#log({ event: "error", job: "usage", detail: errorText(error) }));
  }
  /** Ends the read and drops its result. */
  stop() {
    this.#running?.abort();
    this.#running = null;
  }
};

// src/hosts/omp/session.ts
var MovedOnSchema = object({ movedOn: literal(true), atMs: number() });
var hasMovedOn = (body, state) => is(MovedOnSchema, body) && commandEvent(body, state, body.atMs) !== null;
function storedWait(dir) {
  const record2 = readTaskRecord(dir);
  return record2 && pendingWait(record2.policy);
}
function storedFailedTurnId(dir) {
  const policy = readTaskRecord(dir)?.policy;
  return policy && (pendingWait(policy) || isRevivable(policy)) ? policy.lastFailedTurnId : null;
}
function postMovedOn(dir, atMs) {
  const failedTurnId = storedFailedTurnId(dir);
  if (failedTurnId) post(dir, { type: "cancel", movedOn: true, failedTurnId, atMs });
}
var REREAD_MS = 15 * SECOND_MS;
function quotaEvent({ atMs, quotaStatus, creditCount }, reset) {
  const allowed = quotaStatus === "unknown" ? null : quotaStatus === "open";
  return { type: "quota", reading: { atMs, allowed, windows: [], resetCredits: creditCount }, reset };
}
var failedProvider = (context) => lastMessage(context.sessionManager)?.provider;
var isForAccounts = (context, wait) => wait?.type === "limit" && failedProvider(context) === PROVIDER;
var ompSession = (session) => ({
  memorySchema: undefined_(),
  newMemory: () => void 0,
  adjustSettings: (settings) => withLimits(settings, session.limits),
  open(task, loop) {
    session.wake = loop.wake;
    return new OmpSession(task, session);
  }
});
var OmpSession = class {
  #task;
  #session;
  /** A usage read that has finished, and that the policy has not heard of. */
  #unheard = null;
  /** When the last read began, if it found an account open. */
  #openAtMs = null;
  constructor(task, session) {
    this.#task = task;
    this.#session = session;
  }
  *read(messages) {
    const task = this.#task;
    const { events, context, closing } = this.#session;
    if (messages.some((body) => hasMovedOn(body, task.state)))
      yield { events: [{ type: "user-cancelled" }, { type: "moved-on", cause: "newer-turn" }] };
    if (events.length > 0) this.#unheard = this.#openAtMs = null;
    for (; events.length > 0; events.shift()) yield { events: events.slice(0, 1) };
    const { phase, lastFailedTurnId } = task.state;
    if (closing.aborted) yield { events: [{ type: "turn-skipped" }] };
    else if (lastFailedTurnId && (phase.type === "waiting" || isRevivable(task.state)))
      yield { events: movedOn(context.sessionManager, lastFailedTurnId, task.state.failure) };
  }
  status() {
    if (this.#session.events.length > 0) return { endReason: null };
    if (this.#session.closing.aborted) return { endReason: "session-ended" };
    return { endReason: isWorthWatching(this.#task, true) ? null : "idle" };
  }
  chores(stage) {
    return stage === "before" ? [quotaChore((nowMs) => this.#readQuota(nowMs))] : [];
  }
  waitsOn() {
    const { modelWaits, toolCalls, context, closing } = this.#session;
    if (closing.aborted || !this.#task.state.turn) return {};
    const { stamp } = modelWaits;
    const interrupt2 = () => {
      context.abort();
      return true;
    };
    return { model: stamp === null ? null : { stamp, interrupt: interrupt2 }, tool: toolCalls.awaited(context) };
  }
  #startRead() {
    const { usage: usage2, display, limits } = this.#session;
    usage2.start((read2) => {
      this.#unheard = read2;
      display.read(read2, limits.debug);
      this.#session.wake?.();
    });
  }
  #readQuota(nowMs) {
    const { state } = this.#task;
    const wait = pendingWait(state);
    const usage2 = this.#unheard;
    this.#unheard = null;
    if (!wait) return null;
    if (!isForAccounts(this.#session.context, wait)) return noQuotaReading(this.#task, nowMs);
    if (!usage2) {
      if (nowMs >= (nextQuotaReadAtMs(state) ?? Number.POSITIVE_INFINITY)) this.#startRead();
      return null;
    }
    this.#openAtMs = usage2.quotaStatus === "open" ? usage2.atMs : null;
    const blind = usage2.quotaStatus === "unknown" && nowMs >= wait.dueAtMs;
    return quotaEvent(usage2, blind ? recheckReset(wait.dueAtMs, nowMs, this.#session.limits.recheckMs) : usage2.reset);
  }
  /** Ready once omp is idle and, for the Codex accounts, a fresh read has found an account open. */
  prepare(wait, nowMs) {
    const { context, turns, usage: usage2 } = this.#session;
    const keepsFollowUps = this.#task.state.failure?.cause === STALLED && nowMs - wait.failedAtMs >= NEXT_TURN_MS;
    if (!context.isIdle() || context.hasPendingMessages() && !keepsFollowUps) return "busy";
    if (wait.forced) return "ready";
    if (turns.inputIsSettling(nowMs)) return "busy";
    if (!isForAccounts(context, wait)) return "ready";
    if (usage2.busy || this.#unheard) return "busy";
    if (this.#openAtMs !== null && nowMs - this.#openAtMs < MAX_READ_MS) return "ready";
    if (nowMs - usage2.endedAtMs >= REREAD_MS) this.#startRead();
    return "busy";
  }
  async *send({ wait, message: message2 }, commit) {
    const { context, display, turns, send: send2, closing } = this.#session;
    const provider = failedProvider(context);
    if (!wait.forced && provider && context.model?.provider !== provider) {
      yield { events: [{ type: "moved-on", cause: "model-changed" }] };
      return "called-off";
    }
    if (!await commit(MINUTE_MS) || closing.aborted) return "called-off";
    if (!wait.forced && isForAccounts(context, wait)) display.ready();
    turns.sent();
    send2(message2);
    this.#task.log({ event: "sent", route: "extension", turnId: wait.turnId });
    return "sent";
  }
  /** Covers only `/clear`, which fires no event, and the countdown. omp's events wake the loop for all else. */
  changeStamp() {
    const { state, clock } = this.#task;
    const wait = pendingWait(state);
    const left = wait && durationText(wait.dueAtMs - clock.now(), "en");
    return `${lastMessage(this.#session.context.sessionManager)?.timestamp}:${left}`;
  }
  close() {
    this.#session.wake = null;
  }
};

// src/hosts/omp/session-watcher.ts
init_reconcile();
init_state();
init_time();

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
init_clock2();
init_error_reporter();
init_keep_awake();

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
init_dist();
init_time();
init_files();
init_lock();
import { join as join21 } from "node:path";
var GAP_MS = 3 * SECOND_MS;
var MAX_AHEAD_MS = 10 * MINUTE_MS;
var SlotSchema = object({ version: literal(1), atMs: number() });
function bookSlot({ host }, nowMs) {
  const path2 = join21(host.dataDir(), "last-resume.json");
  return withMutex(path2, 10 * SECOND_MS, () => {
    const nextMs = (readStored(path2, SlotSchema)?.atMs ?? 0) + GAP_MS;
    const atMs = nextMs > nowMs + MAX_AHEAD_MS ? nowMs : Math.max(nextMs, nowMs);
    writeJson(path2, { version: 1, atMs });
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

// src/runtime/run-task.ts
init_supervisor();
init_task();
init_task_lock();
init_unwatched();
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
      const command2 = task.takeCommand(message2);
      if (!command2) continue;
      if (command2.type === "retry-now") await this.#checkPresence(true);
      const holding = command2.type === "cancel" && { holding: this.#session.status().holdsMessages };
      if (task.obey({ ...command2, ...holding })) await this.#read(this.#session.read([], command2));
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
    const commit = async (confirmWithinMs, prepare) => {
      await this.#catchUp();
      if (!task.isSending(wait.turnId) || task.state.turn || isHeldByPause(wait, isPaused())) return false;
      if (isOverdue(wait, task.clock.now(), task.settings, readPauses())) return false;
      task.update({ memory: prepare?.() });
      task.dispatch({ type: "sent", confirmWithinMs });
      committed = true;
      return true;
    };
    const deliver3 = () => this.#finish(this.#session.send(order, commit));
    const result = await this.errors.survive("send", deliver3).finally(() => {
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
    const pollMs = this.#heldBack ? QUICK_POLL_MS : waitsLong ? WAITING_POLL_MS : POLL_MS3;
    for (let restedMs = pollMs; ; restedMs += pollMs) {
      const woken = await this.#waiter.sleep(Math.max(1, Math.min(pollMs, nextAtMs - clock.now())));
      this.#waits.noteTime(clock.now());
      if (woken || this.#heldBack || stamp === null || restedMs >= STEP_EVERY_MS) return;
      if (clock.now() >= nextAtMs || this.#changeStamp() !== stamp) return;
    }
  }
};

// src/hosts/omp/session-watcher.ts
init_event_log();
init_owner();
init_paths();
init_settings2();
init_tasks();

// src/hosts/omp/display.ts
init_outcomes();
init_state();
init_time();
init_clock();
init_omp();
init_reasons();
init_waits();
init_announce();
init_pause();
init_settings2();
var STATUS_KEY = "usage-limit-resume";
var READY_MS = 10 * SECOND_MS;
var isRecheck = (wait) => wait.type === "limit" && wait.reset.source === "estimate";
function waitStatus(wait, nowMs, language) {
  const words = OMP_WORDS[language];
  const atMs = wait.dueAtMs;
  const moment = { atMs, clock: clockText(atMs, atMs, language), left: durationText(atMs - nowMs, language) };
  const status = isRecheck(wait) ? words.recheck(moment) : words.resume(moment);
  return wait.type === "limit" && wait.resetCredits > 0 ? `${status} \u2022 ${words.creditCount(wait.resetCredits)}` : status;
}
var Display = class {
  #context;
  #time;
  #status;
  #usage = null;
  /** The failed turn whose wait was announced and has not ended. */
  #announced = null;
  #showsWait = false;
  #stoppedAtMs = 0;
  #language = currentLanguage();
  constructor(context, clock) {
    this.#time = clock;
    this.#context = context;
  }
  /** Keeps a usage read for the notices that follow, and with `debug` prints its analysis. */
  read(usage2, debug4) {
    this.#usage = usage2;
    if (!debug4) return;
    const earliestMs = usage2.quotaStatus === "open" ? usage2.atMs : usage2.reset?.source === "quota" && usage2.reset.atMs;
    const earliest = earliestMs ? new Date(earliestMs).toISOString() : null;
    this.#context.ui.notify(this.#words.analysis(usage2.accounts, usage2.blocked, earliest, usage2.creditCount), "info");
  }
  /** Shows the task's state, and announces what is new in it. `forAccounts` is for a wait on the Codex accounts. */
  show(task, forAccounts, cannotStore) {
    this.#language = currentLanguage();
    const { state } = task;
    const { phase } = state;
    if (phase.type === "waiting" && cannotStore) this.#setStatus(`\u26A0\uFE0F ${describeReason("storage", this.#language)}`);
    else if (phase.type === "waiting") this.#showWait(task, phase.wait, forAccounts);
    else if (this.#showsWait) this.clear();
    this.#showsWait = phase.type === "waiting";
    if (!pendingWait(state)) this.#announced = null;
    if (phase.type === "stopped" && phase.atMs !== this.#stoppedAtMs) {
      this.#stoppedAtMs = phase.atMs;
      this.#showStop(task, phase.reason);
    }
  }
  /** Says that usage is open again, for ten seconds. */
  ready() {
    const { ready } = this.#words;
    this.#showsWait = false;
    this.#setStatus(ready);
    this.#context.setTimeout(() => this.#status === ready && this.#setStatus(void 0), READY_MS);
  }
  /** Says whether another omp holds this session's wait. */
  elsewhere(held) {
    if (held) this.#setStatus(this.#words.elsewhere);
    else if (this.#showsWait || this.#status === this.#words.elsewhere) this.clear();
    this.#showsWait = false;
    this.#announced = null;
  }
  /** Says that a rate-limited turn is not waited for, since its cause could not be confirmed. */
  unconfirmed() {
    this.#warn(this.#words.unconfirmed);
  }
  /** Empties the status bar. */
  clear() {
    this.#setStatus(void 0);
  }
  get #words() {
    return OMP_WORDS[this.#language];
  }
  #clock(atMs) {
    return clockText(atMs, this.#time.now(), this.#language);
  }
  #showWait({ host, record: record2 }, wait, forAccounts) {
    const words = this.#words;
    const nowMs = this.#time.now();
    const { short, long } = describeWait({ hostName: host.name, wait, queued: record2.queued }, nowMs, this.#language);
    const paused = isPaused() && !wait.forced;
    this.#setStatus(
      paused ? describeSettingsPause(this.#language) ?? words.paused : forAccounts ? waitStatus(wait, nowMs, this.#language) : short
    );
    if (paused || this.#announced === wait.turnId || !isLongWait(wait) || wait.forced) return;
    this.#announced = wait.turnId;
    const at = this.#clock(wait.dueAtMs);
    if (!forAccounts) this.#warn(long, words.howTo);
    else this.#warn(isRecheck(wait) ? words.armedToRecheck(at) : words.armed(at), words.howTo, ...this.#creditLines());
  }
  #showStop(task, reason) {
    const words = this.#words;
    const reset = task.state.failure?.reset;
    if (reason === "reset-too-far" && reset?.source === "quota") {
      this.#setStatus(words.manual(reset.window === "weekly", reset.atMs - this.#time.now()));
      this.#warn(words.refused(this.#clock(reset.atMs)), ...this.#creditLines());
    } else {
      const why = reason === "max-resumes" ? words.gaveUp : describeStopInChat(task, reason);
      this.#warn(words.ended(why), ...reset ? this.#creditLines() : []);
    }
  }
  #creditLines() {
    const lines = (this.#usage?.credits ?? []).map(
      ({ account, expiresAtMs }) => `  ${this.#words.credit(account, expiresAtMs ? this.#clock(expiresAtMs) : null)}`
    );
    return lines.length > 0 ? [this.#words.credits, ...lines] : [];
  }
  /**
   * Shows lines as a warning, so that they are still there in the morning. omp overwrites an `info` notice with the next
   * one.
   */
  #warn(...lines) {
    this.#context.ui.notify(lines.join("\n"), "warning");
  }
  #setStatus(text5) {
    if (text5 !== this.#status) this.#context.ui.setStatus(STATUS_KEY, text5);
    this.#status = text5;
  }
};

// src/hosts/omp/session-watcher.ts
init_host();

// src/hosts/omp/turns.ts
init_dist();
init_classify();
init_endings();
init_loose_ends();
init_time();
var INPUT_SETTLE_MS = 2 * SECOND_MS;
var AgentEndSchema = object({ messages: array(unknown()), willContinue: nullish(boolean()) });
var GaveUpSchema = object({ success: literal(false) });
var EMPTY_REPLY = /^Assistant returned .{1,20} after retry cap/;
var ToolCallSchema = object({ message: object({ stopReason: literal("toolUse") }) });
var isReply = (message2) => is(OmpMessageSchema, message2) && message2.role === "assistant";
var ContentSchema = object({
  content: array(object({ text: optional(string()), textSignature: optional(string()) }))
});
var textOf = (reply) => is(ContentSchema, reply) ? reply.content.map(({ text: text5 = "" }) => text5).join("") : "";
function isCommentary(reply) {
  const last = is(ContentSchema, reply) ? reply.content.findLast(({ text: text5 }) => text5) : void 0;
  return !!last?.textSignature?.includes('"phase":"commentary"');
}
var Turns = class {
  #next = "host";
  #inputAtMs = 0;
  #ompIsWaiting = false;
  #ompGaveUp = false;
  #isOpen = false;
  /** Notes that the user pressed Enter. */
  input(nowMs) {
    this.#inputAtMs = nowMs;
    if (this.#next !== "us") this.#next = "user";
  }
  /** Whether the user has only just entered something. */
  inputIsSettling(nowMs) {
    return nowMs - this.#inputAtMs < INPUT_SETTLE_MS;
  }
  /** Notes that our continuation is on its way. */
  sent() {
    this.#next = "us";
  }
  /** Notes that omp has begun a wait of its own. */
  retryStarted() {
    this.#ompIsWaiting = true;
    this.#ompGaveUp = false;
  }
  /** Notes that omp's own retries are over, and whether it gave up. */
  retryEnded(payload) {
    this.#ompGaveUp = is(GaveUpSchema, payload);
  }
  /** Who started the run that begins now. Null if it is omp's own retry of the open turn. */
  started() {
    const by = this.#isOpen && this.#next === "host" ? null : this.#next;
    this.#next = "host";
    this.#isOpen = true;
    this.#ompIsWaiting = false;
    return by;
  }
  /** How the turn ended, or null while omp goes on with it. */
  ended(payload) {
    const end2 = is(AgentEndSchema, payload) ? payload : null;
    const gaveUp = this.#ompGaveUp;
    this.#ompGaveUp = false;
    const reply = end2?.messages.findLast(isReply);
    const asks = reply?.stopReason === "stop" && questionIn(textOf(reply)) !== null;
    if (end2?.willContinue && !gaveUp && !asks) return null;
    this.#isOpen = false;
    if (!reply) return { type: "turn-skipped" };
    if (this.#ompIsWaiting || reply.stopReason === "aborted") return { type: "turn-interrupted" };
    if (EMPTY_REPLY.test(reply.errorMessage ?? "")) return { type: "false-ending", failure: { type: "empty-reply" } };
    if (reply.stopReason === "error") return { type: "failed-reply", reply };
    const failure = failureInReply(textOf(reply));
    if (failure) return { type: "false-ending", failure };
    if (asks) return { type: "turn-succeeded", asks };
    if (reply.stopReason === "toolUse")
      return { type: "false-ending", failure: { type: "empty-reply", afterTool: true } };
    return isCommentary(reply) ? { type: "false-ending", failure: { type: "empty-reply" } } : { type: "turn-succeeded" };
  }
};
function classifyReply({ provider, errorStatus, errorMessage = "" }, atMs, rules) {
  const status = errorStatus ?? null;
  const byFields2 = status === null ? transient("connection") : byStatus(status);
  const failure = classifyError(
    { status, code: "", text: errorMessage, shown: errorMessage, atMs, byFields: byFields2, certain: false },
    rules
  );
  return provider === PROVIDER && failure.type === "usage-limit" ? transient("usage-unconfirmed") : failure;
}
var RUNS = /* @__PURE__ */ Symbol.for("omp-usage-limit-resume.subagent-runs");
var runs = () => Reflect.get(globalThis, RUNS);
var forgetSubagents = () => void Reflect.set(globalThis, RUNS, /* @__PURE__ */ new Map());
function noteSubagent(id, end2, startedAtMs2, endedAtMs2) {
  const failure = end2.type === "failed-reply" ? classifyReply(end2.reply, endedAtMs2, []) : null;
  runs()?.set(id, { startedAtMs: startedAtMs2, endedAtMs: endedAtMs2, failure });
}
var failureOfSubagents = () => failureAmongSubagents([...runs()?.values() ?? []]);
var ReplySchema2 = object({
  message: object({ role: literal("assistant"), stopReason: optional(string()) })
});
var BackoffSchema = object({ delayMs: pipe(number(), maxValue(MINUTE_MS)) });
var ModelWaits = class {
  #waits = false;
  #signsOfLife = 0;
  /** When the last of those came. */
  signAtMs = 0;
  /** The stamp of the model's last sign of life, or null if nothing waits on it. */
  get stamp() {
    return this.#waits ? String(this.#signsOfLife) : null;
  }
  /** Notes that a request is going out. It may be only another try, so it is no sign of life. */
  requested() {
    this.#waits = true;
  }
  /** Notes that a piece of a reply has come, or that a new turn has begun. */
  gotOn() {
    this.#signsOfLife++;
    this.signAtMs = Date.now();
  }
  /**
   * Ends the wait when a reply ends. Its tool calls follow, or after a failure omp may ask the user whether to spend a
   * credit.
   */
  messageEnded(payload) {
    if (!is(ReplySchema2, payload)) return;
    this.#waits = false;
    if (payload.message.stopReason !== "error") this.gotOn();
  }
  /** Notes that omp is going to try the request again. */
  retryStarted(payload) {
    this.#waits = is(BackoffSchema, payload);
  }
};
var CallSchema = object({ toolCallId: string(), toolName: string() });
var TodoSchema = object({
  toolName: literal("todo"),
  result: object({
    details: object({ phases: array(object({ tasks: array(object({ status: string() })) })) })
  })
});
var planIn = (payload) => is(TodoSchema, payload) ? planEvent(payload.result.details.phases.flatMap(({ tasks }) => tasks.map(({ status }) => status))) : null;
function toolKindOf(name) {
  if (name.startsWith("mcp__")) return "mcp";
  return name === "task" ? "subagent" : name === "bash" || name === "eval" ? "command" : "tool";
}
var SIGNS = /* @__PURE__ */ Symbol.for("omp-usage-limit-resume.subagent-signs");
function subagentSigns() {
  if (!Reflect.has(globalThis, SIGNS)) Reflect.set(globalThis, SIGNS, /* @__PURE__ */ new Map());
  return Reflect.get(globalThis, SIGNS);
}
function noteSubagentSign(id, atMs) {
  if (atMs === null) subagentSigns().delete(id);
  else subagentSigns().set(id, atMs);
}
var ToolCalls = class {
  #open = /* @__PURE__ */ new Map();
  #betweenRuns = false;
  started(payload) {
    if (is(CallSchema, payload)) this.#open.set(payload.toolCallId, payload.toolName);
  }
  ended(payload) {
    if (is(CallSchema, payload)) this.#open.delete(payload.toolCallId);
  }
  /** A run of the agent has begun or ended. While an async job runs, omp keeps the turn open after its run. */
  runChanged(running) {
    this.#open.clear();
    this.#betweenRuns = !running;
  }
  /** What the open turn waits on. A subagent comes before a command, which may be a server that never ends. */
  awaited(context) {
    const jobs = context.getAsyncJobSnapshot?.()?.running.map(({ type }) => type) ?? [];
    const job = jobs.includes("task") ? "task" : jobs[0];
    const [stamp, name] = (this.#betweenRuns ? [job, job] : [...this.#open][0]) ?? [];
    if (!stamp || !name) return null;
    const on = toolKindOf(name === "hub" ? job ?? name : name);
    const signs = on === "subagent" ? [...subagentSigns().values()] : [];
    const subagentSignAtMs = signs.length > 0 ? Math.min(...signs) : void 0;
    return { on, stamp, background: this.#betweenRuns || void 0, subagentSignAtMs };
  }
};

// src/hosts/omp/session-watcher.ts
var BUILD = "omp";
var SessionWatcher = class {
  id;
  #dir;
  #session;
  #onError;
  #closing = new AbortController();
  #running = null;
  /** The failed turn whose stored wait or stop we take up when nobody else has it. */
  #followed;
  constructor(options, onError) {
    this.id = taskIdOf(options.context.sessionManager);
    this.#dir = taskDir(OMP, this.id);
    this.#onError = onError;
    this.#session = {
      ...options,
      events: [],
      display: new Display(options.context, options.clock),
      usage: new UsageReader(options.readUsage, (entry) => appendEvent(this.#dir, entry), options.clock),
      closing: this.#closing.signal,
      wake: null
    };
    this.#followed = storedFailedTurnId(this.#dir);
    this.#run();
    const last = lastMessage(options.context.sessionManager);
    const stored = readTaskRecord(this.#dir)?.policy;
    const known = stored?.lastFailedTurnId;
    if (stored && wasMidTurn(stored) && !liveOwner(this.#dir)) this.#report({ type: "turn-cut-off" });
    if (last?.stopReason === "error" && turnIdOf(last) !== known) this.#explain(last, last.timestamp ?? 0, true);
  }
  /** Whether this process holds the session's task. */
  get holdsTask() {
    return this.#session.wake !== null;
  }
  turnStarted(by) {
    this.#session.usage.stop();
    if (by !== "host") forgetSubagents();
    if (by !== "us") this.#session.display.clear();
    this.#report({ type: "turn-started", by });
  }
  /** Hears of work, a plan or an approval prompt in the open turn. */
  turnWentOn(event) {
    this.#report(event);
  }
  turnEnded(end2) {
    const { usage: usage2, context, clock } = this.#session;
    const atMs = clock.now();
    usage2.stop();
    const failure = end2.type === "false-ending" ? end2.failure : end2.type === "turn-succeeded" && failureOfSubagents();
    const last = failure && lastMessage(context.sessionManager);
    if (end2.type === "failed-reply") {
      this.#explain(end2.reply, atMs, false);
    } else if (end2.type === "turn-interrupted") {
      const interrupted = lastMessage(context.sessionManager);
      this.#report({ ...end2, turnId: interrupted ? turnIdOf(interrupted) : void 0 });
    } else if (failure && last) {
      this.#report({ type: "turn-failed", turnId: turnIdOf(last), atMs, failure });
    } else {
      this.#report(end2.type === "false-ending" ? { type: "turn-skipped" } : end2);
    }
  }
  /** Stops for good. If the user has `left` the conversation its wait ends. Otherwise that stays for the next omp. */
  async close(left) {
    if (left && this.holdsTask) this.#session.events.push({ type: "closed", cause: "session-ended" });
    this.#session.usage.stop();
    this.#closing.abort();
    this.#session.wake?.();
    await this.#running;
    this.#session.display.clear();
  }
  /** Reports a failed turn. Only usage that is exhausted on every account makes one of Codex a usage limit. */
  #explain(reply, atMs, stale) {
    const { display, limits, usage: usage2 } = this.#session;
    const turn = { type: "turn-failed", turnId: turnIdOf(reply), atMs, stale };
    const failure = classifyReply(reply, atMs, loadSettings().settings["retry.rules"]);
    if (reply.provider !== PROVIDER) {
      this.#report({ ...turn, failure });
      return;
    }
    usage2.start((read2) => {
      const { reset, quotaStatus } = read2;
      display.read(read2, limits.debug);
      if (reset) return this.#report({ ...turn, failure: { type: "usage-limit", reset } }, quotaEvent(read2, reset));
      const detail = quotaStatus === "open" ? "headroom" : "usage-unknown";
      appendEvent(this.#dir, { event: "left-alone", turnId: turn.turnId, detail });
      if (quotaStatus === "unknown" && reply.errorStatus === 429) display.unconfirmed();
      this.#report({ ...turn, failure });
    });
  }
  /** Queues events for the policy. */
  #report(...events) {
    this.#session.events.push(...events);
    this.#session.wake?.();
    this.#run();
  }
  #isWanted() {
    if (this.#followed !== null && storedFailedTurnId(this.#dir) !== this.#followed) this.#followed = null;
    return !this.#closing.signal.aborted && (this.#session.events.length > 0 || this.#followed !== null);
  }
  #run() {
    if (this.#running || !this.#isWanted()) return;
    this.#running = this.#runWhileWanted().catch((error) => {
      this.#session.events.length = 0;
      this.#followed = null;
      this.#onError(error);
    }).finally(() => {
      this.#running = null;
      this.#run();
    });
  }
  async #runWhileWanted() {
    const { context, clock, display, closing: signal } = this.#session;
    const session = ompSession(this.#session);
    const show = (task, cannotStore) => {
      if (!signal.aborted) display.show(task, isForAccounts(context, pendingWait(task.state)), cannotStore);
    };
    const options = { host: OMP_HOST, session, id: this.id, cwd: context.sessionManager.getCwd(), clock, signal };
    while (this.#isWanted()) {
      const reason = liveOwner(this.#dir) ? "busy" : await runTask({ ...options, show, build: BUILD });
      if (reason !== "busy") this.#followed = reason === "replaced" ? storedFailedTurnId(this.#dir) : null;
      else {
        display.elsewhere(storedWait(this.#dir) !== null);
        await clock.sleep(SECOND_MS / 2, signal);
      }
    }
    display.elsewhere(false);
  }
};

// src/hosts/omp/extension.ts
var RUNNING = /* @__PURE__ */ Symbol.for("omp-usage-limit-resume.running");
var InputSchema = object({ text: string(), images: optional(strictTuple([])) });
var QuestionSchema = object({ toolName: literal("ask") });
function register(omp, { readUsage: read2, answerInChat: answerInChat3, clock }) {
  if (isDisabled()) return;
  const turns = new Turns();
  const modelWaits = new ModelWaits();
  const toolCalls = new ToolCalls();
  let limits = null;
  let watcher = null;
  let closing = Promise.resolve();
  let lastError = "";
  const openedAtMs = clock.now();
  function report(error, context) {
    const detail = errorText(error);
    if (detail === lastError) return;
    lastError = detail;
    try {
      appendEvent(OMP.dataDir(), { event: "error", detail });
      context.ui.notify(OMP_WORDS[currentLanguage()].broken(detail), "warning");
    } catch {
    }
  }
  const guarded = (handler) => async (payload, context) => {
    try {
      return await handler(payload, context);
    } catch (error) {
      return report(error, context);
    }
  };
  const on = (event, handler) => omp.on(event, guarded(handler));
  function currentWatcher(context) {
    if (!limits) return null;
    if (watcher?.id === taskIdOf(context.sessionManager)) return watcher;
    closing = Promise.all([closing, watcher?.close(true)]).catch((error) => report(error, context));
    const { recheckMs } = limits;
    const options = {
      context,
      clock,
      turns,
      modelWaits,
      toolCalls,
      limits,
      readUsage: (signal) => read2(recheckMs, signal),
      send: (text5) => omp.sendUserMessage(text5)
    };
    watcher = new SessionWatcher(options, (error) => report(error, context));
    return watcher;
  }
  function start2(context) {
    const language = currentLanguage();
    limits = readLimits(process.env, language);
    context.ui.notify(OMP_WORDS[language].loaded, "info");
    const inSettings = loadSettings().problems.map(
      (problem) => plain(`auto-continue ${problem.key ?? "config.json"}: ${describeProblem(problem, language)}`)
    );
    for (const problem of [...limits.problems, ...inSettings]) context.ui.notify(problem, "warning");
    currentWatcher(context);
    tidyTasks(OMP);
  }
  function answer4(command2, context) {
    answerInChat3(command2, taskIdOf(context.sessionManager), OMP.id).then((text5) => context.ui.notify(text5, "info")).catch((error) => report(error, context));
  }
  const approval = (pending, context) => currentWatcher(context)?.turnWentOn({ type: "approval", pending });
  function shareModelWait(context, waits = modelWaits.stamp !== null) {
    if (context.mode === "tui") return;
    noteSubagentSign(context.sessionManager.getSessionId(), waits ? modelWaits.signAtMs : null);
  }
  on("session_start", (_, context) => {
    if (context.mode !== "tui" || Reflect.get(globalThis, RUNNING)) return;
    Reflect.set(globalThis, RUNNING, true);
    start2(context);
  });
  on("session_switch", (_, context) => void currentWatcher(context));
  on("session_branch", (_, context) => void currentWatcher(context));
  on("session_shutdown", async () => {
    if (!limits) return;
    limits = null;
    Reflect.deleteProperty(globalThis, RUNNING);
    const closed = watcher?.close(false);
    watcher = null;
    await Promise.all([closing, closed]);
  });
  on("input", (payload, context) => {
    const command2 = limits && is(InputSchema, payload) && chatCommandOf(payload.text);
    if (!command2) return turns.input(clock.now());
    answer4(command2, context);
    return { handled: true };
  });
  on("auto_retry_start", (payload) => {
    turns.retryStarted();
    modelWaits.retryStarted(payload);
  });
  on("turn_start", (_, context) => {
    modelWaits.requested();
    shareModelWait(context);
  });
  on("message_update", (_, context) => {
    modelWaits.gotOn();
    shareModelWait(context);
  });
  on("auto_retry_end", (payload) => turns.retryEnded(payload));
  on("agent_start", (_, context) => {
    const by = turns.started();
    toolCalls.runChanged(true);
    const current = currentWatcher(context);
    const elsewhere = current ? !current.holdsTask : context.mode !== "tui";
    if (elsewhere) postMovedOn(taskDir(OMP, taskIdOf(context.sessionManager)), clock.now());
    if (!by) return;
    modelWaits.gotOn();
    current?.turnStarted(by);
  });
  on("message_end", (payload, context) => {
    modelWaits.messageEnded(payload);
    shareModelWait(context);
    if (is(ToolCallSchema, payload)) currentWatcher(context)?.turnWentOn({ type: "progress" });
  });
  on("tool_approval_requested", (_, context) => approval(true, context));
  on("tool_approval_resolved", (_, context) => approval(false, context));
  on("tool_execution_start", (payload, context) => {
    toolCalls.started(payload);
    if (is(QuestionSchema, payload)) approval(true, context);
  });
  on("tool_execution_end", (payload, context) => {
    toolCalls.ended(payload);
    if (is(QuestionSchema, payload)) approval(false, context);
    const plan = planIn(payload);
    if (plan) currentWatcher(context)?.turnWentOn(plan);
  });
  on("agent_end", (payload, context) => {
    const end2 = turns.ended(payload);
    toolCalls.runChanged(false);
    shareModelWait(context, false);
    if (end2 && context.mode !== "tui")
      noteSubagent(context.sessionManager.getSessionId(), end2, openedAtMs, clock.now());
    if (end2) currentWatcher(context)?.turnEnded(end2);
  });
  omp.registerCommand("auto-continue", {
    description: OMP_WORDS[currentLanguage()].command,
    handler: guarded((args, context) => answer4(slashCommandOf(args), context))
  });
}

// src/entries/omp-extension.ts
init_clock2();
init_post();
var carryOut2 = async (...args) => (await Promise.resolve().then(() => (init_taps(), taps_exports))).carryOut(...args);
var leaving = new AbortController();
var listening;
sendPushesBy(
  (unstored) => {
    Promise.resolve().then(() => (init_sender(), sender_exports)).then(({ runSender: runSender2 }) => runSender2(unstored, systemClock)).catch(logSenderError);
  },
  () => {
    if (leaving.signal.aborted) return;
    listening ??= Promise.resolve().then(() => (init_listener(), listener_exports)).then(({ runListener: runListener2 }) => runListener2(systemClock, carryOut2, leaving.signal)).catch(logSenderError).finally(() => {
      listening = void 0;
    });
  }
);
var answerInChat2 = async (...args) => (await Promise.resolve().then(() => (init_chat2(), chat_exports))).answerInChat(...args);
function usageLimitResume(omp) {
  register(omp, { readUsage, answerInChat: answerInChat2, clock: systemClock });
  omp.on("session_shutdown", async (_, { mode }) => {
    if (mode !== "tui") return;
    leaving.abort();
    await listening;
  });
}
export {
  usageLimitResume as default
};
