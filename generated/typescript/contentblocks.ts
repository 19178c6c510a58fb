// Generated from a JSON Schema by contentblocks. Do not edit.
// SHA-256: 5ae64b20067380fd8fc65433cb79117f3d550f937bd0dd91486bfa491f5a4490
// Schema: urn:contentblocks:schema:v1
// To regenerate: make generate

export type JsonValue = null | boolean | number | string | JsonValue[] | { [key: string]: JsonValue };

/** A history of messages, with the tools and settings that go with it to a model. */
export interface Conversation {
  /** The messages, oldest first. */
  messages: Message[];
  /** The tools that the model may call. */
  tools?: Tool[];
  /** How the model should answer. */
  settings?: Settings;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own id of the conversation. It is stored, and never sent. */
  id?: string;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** The id or the address of the schema that the document was written for. It is not checked. */
  $schema?: string;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** One turn of a conversation. Its role limits the blocks that it holds. */
export type Message = SystemMessage | UserMessage | AssistantMessage | ToolMessage;

/** Instructions from the application to the model. */
export interface SystemMessage {
  /** Who speaks. */
  role: "system";
  /** The content, in order. */
  content_blocks: SystemContent[];
  /** Tells apart speakers that share a role. */
  name?: string;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own id of the message. It is stored, and never sent. */
  id?: string;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** What a user said or attached. */
export interface UserMessage {
  /** Who speaks. */
  role: "user";
  /** The content, in order. */
  content_blocks: UserContent[];
  /** Tells apart speakers that share a role. */
  name?: string;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own id of the message. It is stored, and never sent. */
  id?: string;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** What the model thought, said and called. */
export interface AssistantMessage {
  /** Who speaks. */
  role: "assistant";
  /** The content, in order. */
  content_blocks: AssistantContent[];
  /** Tells apart speakers that share a role. */
  name?: string;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own id of the message. It is stored, and never sent. */
  id?: string;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** The results of the model's tool calls. */
export interface ToolMessage {
  /** Who speaks. */
  role: "tool";
  /** The content, in order. */
  content_blocks: ToolResultBlock[];
  /** Tells apart speakers that share a role. */
  name?: string;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own id of the message. It is stored, and never sent. */
  id?: string;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** One piece of a message. */
export type ContentBlock = TextBlock | ImageBlock | FileBlock | ReasoningBlock | RefusalBlock | ToolUseBlock | ToolResultBlock | OtherBlock;

/** A block that a system message can hold. */
export type SystemContent = TextBlock | OtherBlock;

/** A block that a user message can hold. */
export type UserContent = TextBlock | ImageBlock | FileBlock | OtherBlock;

/** A block that an assistant message can hold. */
export type AssistantContent = TextBlock | ToolUseBlock | ReasoningBlock | ImageBlock | FileBlock | RefusalBlock | OtherBlock;

/** A block that a tool result can hold. */
export type ResultContent = TextBlock | ImageBlock | FileBlock | OtherBlock;

/** Plain text. */
export interface TextBlock {
  /** Says which kind of block this is. */
  type: "text";
  /** The text; may be empty. */
  text: string;
  /** The sources that back the text. */
  citations?: Citation[];
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** A picture. */
export interface ImageBlock {
  /** Says which kind of block this is. */
  type: "image";
  /** Where the data is. */
  source: Source;
  /** The IANA media type, such as `image/png` or `application/pdf`. */
  media_type?: string;
  /** How closely the model should look, such as `low`, `high` or `auto`. */
  detail?: string;
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** A document, a recording, a video or any other file. */
export interface FileBlock {
  /** Says which kind of block this is. */
  type: "file";
  /** Where the data is. */
  source: Source;
  /** The IANA media type, such as `image/png` or `application/pdf`. */
  media_type?: string;
  /** The name or title under which the model sees the file. */
  filename?: string;
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** What a model thought before it answered. */
export interface ReasoningBlock {
  /** Says which kind of block this is. */
  type: "reasoning";
  /** The readable part; may be empty. */
  text: string;
  /** Opaque state that only the issuer can verify or decrypt. */
  signature?: string;
  /**
   * Who produced the block, such as `anthropic`, `openai` or `gemini`. It is sent back only
   * there.
   */
  issuer?: string;
  /** True when the issuer withheld the text and put it, encrypted, in `signature`. */
  redacted?: boolean;
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** A model's statement that it will not answer, where the provider sets that apart from text. */
export interface RefusalBlock {
  /** Says which kind of block this is. */
  type: "refusal";
  /** The model's explanation. */
  text: string;
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** A model's call of a tool. */
export interface ToolUseBlock {
  /** Says which kind of block this is. */
  type: "tool_use";
  /** Ties the call to its result. */
  id: string;
  /** The tool that is called. */
  name: string;
  /**
   * Any JSON value, usually an object. Null when the model's text was cut off or did not
   * parse.
   */
  arguments: JsonValue;
  /**
   * The model's own text, kept when it did not parse or its spelling cannot be rebuilt.
   * Neither sent nor stored once it no longer agrees with `arguments`.
   */
  raw_arguments?: string;
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** What a tool call gave back. */
export interface ToolResultBlock {
  /** Says which kind of block this is. */
  type: "tool_result";
  /** The `id` of the call that this answers. */
  tool_use_id: string;
  /** What the model is shown: a string, or blocks. */
  content: string | ResultContent[];
  /** The tool that was called. */
  tool_name?: string;
  /** The outcome as JSON. The model is shown it when `content` holds no text. */
  result?: { [key: string]: JsonValue } | JsonValue[] | string | number | boolean;
  /** Whether the call failed. Absent when that is not known. */
  is_error?: boolean;
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** The application's own data. It is stored, and never sent. */
  metadata?: { [key: string]: JsonValue };
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/**
 * A block of a type that this schema does not know, kept verbatim. A provider's own block
 * has its format as a prefix, as in `anthropic.server_tool_use`.
 */
export interface OtherBlock {
  /** Any name but those of the known blocks. */
  type:
    | ""
    | "t"
    | "te"
    | "tex"
    | "i"
    | "im"
    | "ima"
    | "imag"
    | "f"
    | "fi"
    | "fil"
    | "r"
    | "re"
    | "rea"
    | "reas"
    | "reaso"
    | "reason"
    | "reasoni"
    | "reasonin"
    | "ref"
    | "refu"
    | "refus"
    | "refusa"
    | "to"
    | "too"
    | "tool"
    | "tool_"
    | "tool_u"
    | "tool_us"
    | "tool_r"
    | "tool_re"
    | "tool_res"
    | "tool_resu"
    | "tool_resul"
    | _Turning<"", "f" | "i" | "r" | "t">
    | _Turning<"t", "e" | "o">
    | _Turning<"te", "x">
    | _Turning<"tex", "t">
    | _Turning<"text", never>
    | _Turning<"i", "m">
    | _Turning<"im", "a">
    | _Turning<"ima", "g">
    | _Turning<"imag", "e">
    | _Turning<"image", never>
    | _Turning<"f", "i">
    | _Turning<"fi", "l">
    | _Turning<"fil", "e">
    | _Turning<"file", never>
    | _Turning<"r", "e">
    | _Turning<"re", "a" | "f">
    | _Turning<"rea", "s">
    | _Turning<"reas", "o">
    | _Turning<"reaso", "n">
    | _Turning<"reason", "i">
    | _Turning<"reasoni", "n">
    | _Turning<"reasonin", "g">
    | _Turning<"reasoning", never>
    | _Turning<"ref", "u">
    | _Turning<"refu", "s">
    | _Turning<"refus", "a">
    | _Turning<"refusa", "l">
    | _Turning<"refusal", never>
    | _Turning<"to", "o">
    | _Turning<"too", "l">
    | _Turning<"tool", "_">
    | _Turning<"tool_", "r" | "u">
    | _Turning<"tool_u", "s">
    | _Turning<"tool_us", "e">
    | _Turning<"tool_use", never>
    | _Turning<"tool_r", "e">
    | _Turning<"tool_re", "s">
    | _Turning<"tool_res", "u">
    | _Turning<"tool_resu", "l">
    | _Turning<"tool_resul", "t">
    | _Turning<"tool_result", never>;
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /**
   * The application's own data. It is stored, and never sent. A plain `metadata` key is the
   * block's own.
   */
  "app:metadata"?: JsonValue;
  [key: string]: unknown;
}

/** Where the data of an image or a file is. */
export type Source = Base64Source | UrlSource | FileIdSource | TextSource;

/** Data held in the block itself. */
export interface Base64Source {
  /** Says which kind of source this is. */
  type: "base64";
  /** The bytes, in base64. */
  data: string;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** Data that the provider fetches. */
export interface UrlSource {
  /** Says which kind of source this is. */
  type: "url";
  /** The address, such as an `https:`, `s3:` or `gs:` URL. */
  url: string;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** Data that was uploaded to a provider. */
export interface FileIdSource {
  /** Says which kind of source this is. */
  type: "file_id";
  /** The provider's name for the upload. */
  file_id: string;
  /** Who holds the file, such as `anthropic` or `openai`. The id is sent only there. */
  issuer?: string;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** A text document held in the block itself. */
export interface TextSource {
  /** Says which kind of source this is. */
  type: "text";
  /** The document's text. */
  text: string;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** A source that backs a text, or a span of it. */
export interface Citation {
  /** Where the source is. */
  url?: string;
  /** The source's title or file name. */
  title?: string;
  /** The words of the source that are relied on. */
  cited_text?: string;
  /** Where the backed span starts in the block's text, in code points. */
  start?: number;
  /** Where the backed span ends, exclusive. */
  end?: number;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** A prompt-cache mark. */
export interface CacheControl {
  /** Says which kind of cache this is. */
  type: "ephemeral";
  /** How long the cache entry should live. Absent means the provider's default. */
  ttl?: "5m" | "1h";
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/**
 * By format name: wire keys that have no canonical field, in the wire's own shape, and
 * spelling hints, whose keys start with `$`.
 */
export type ProviderOptions = { [key: string]: { [key: string]: JsonValue } };

/** Something that the model may call. */
export type Tool = FunctionTool | OtherTool;

/** A function that the application runs for the model. */
export interface FunctionTool {
  /** Says which kind of tool this is. */
  type: "function";
  /** The name by which the model calls it. */
  name: string;
  /** Tells the model what it does and when to use it. */
  description?: string;
  /** A JSON Schema of its arguments. */
  parameters?: { [key: string]: JsonValue };
  /** Whether the provider must hold the arguments to the schema. */
  strict?: boolean;
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/**
 * A tool of a type that this schema does not know, kept verbatim. A provider's own tool has
 * its format as a prefix, as in `openai-responses.web_search`.
 */
export interface OtherTool {
  /** Any name but those of the known tools. */
  type:
    | ""
    | "f"
    | "fu"
    | "fun"
    | "func"
    | "funct"
    | "functi"
    | "functio"
    | _Turning<"", "f">
    | _Turning<"f", "u">
    | _Turning<"fu", "n">
    | _Turning<"fun", "c">
    | _Turning<"func", "t">
    | _Turning<"funct", "i">
    | _Turning<"functi", "o">
    | _Turning<"functio", "n">
    | _Turning<"function", never>;
  /** Marks the prompt as worth caching up to and including this. */
  cache_control?: CacheControl;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  [key: string]: unknown;
}

/** The request settings that providers have in common. */
export interface Settings {
  /** The model's name at its provider. */
  model?: string;
  /** The most tokens that the reply may have. */
  max_tokens?: number;
  /** How freely tokens are sampled. */
  temperature?: number;
  /** The share of probability that tokens are sampled from. */
  top_p?: number;
  /** Texts that end the reply. */
  stop?: string[];
  /**
   * Whether the model may (`auto`), must not (`none`) or must (`required`) call a tool, or the
   * one tool that it must call.
   */
  tool_choice?: "auto" | "none" | "required" | NamedTool;
  /** Limits `auto` and `required` to the tools of these names. */
  allowed_tools?: string[];
  /** Whether one reply may hold several calls. */
  parallel_tool_calls?: boolean;
  /** The shape that the reply's text must have. */
  response_format?: ResponseFormat;
  /**
   * How hard the model thinks before it answers. `none` turns that off, and `auto` leaves the
   * amount to the model.
   */
  reasoning_effort?: "none" | "auto" | "minimal" | "low" | "medium" | "high" | "xhigh" | "max";
  /** The most tokens to think with. Beside an effort, each model gets the one that it takes. */
  reasoning_budget?: number;
  /** Whether the reply comes in pieces. */
  stream?: boolean;
  /** Whether the provider keeps the exchange for later requests. */
  store?: boolean;
  /** Makes sampling repeatable, as far as the provider can. */
  seed?: number;
  /** How many of the likeliest tokens are sampled from. */
  top_k?: number;
  /** How much a token is avoided for each time that it has appeared. */
  frequency_penalty?: number;
  /** How much a token is avoided once it has appeared. */
  presence_penalty?: number;
  /** An opaque id of the end user, by which the provider traces abuse. */
  user?: string;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** The one tool that the model must call. */
export interface NamedTool {
  /** The tool's name. */
  name: string;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** The shape that a reply's text must have. */
export interface ResponseFormat {
  /** Free text, or JSON. */
  type: "text" | "json";
  /** A JSON Schema that the JSON must fit. Absent means any object. */
  schema?: { [key: string]: JsonValue };
  /** A name for the schema. */
  name?: string;
  /** Tells the model what the schema is for. */
  description?: string;
  /** Whether the provider must hold the reply to the schema. */
  strict?: boolean;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** A model's reply. */
export interface Response {
  /** The reply, ready to append to the conversation. */
  message: AssistantMessage;
  /**
   * Why it ended: `stop`, `length`, `tool_use`, `content_filter`, `incomplete` (the stream was
   * cut off), or the provider's own word.
   */
  finish_reason?: "stop" | "length" | "tool_use" | "content_filter" | "incomplete" | (string & {});
  /** The tokens that were billed. */
  usage?: Usage;
  /** The model that answered. */
  model?: string;
  /** The provider's id of the reply. */
  id?: string;
  /** What only one format understands, under that format's name. */
  provider_options?: ProviderOptions;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/** Token counts. One that the provider did not report is absent. */
export interface Usage {
  /** All input tokens, cached ones included. */
  input_tokens?: number;
  /** All output tokens, reasoning included. */
  output_tokens?: number;
  /** Input tokens read from the prompt cache. */
  cache_read_tokens?: number;
  /** Input tokens written to the prompt cache. */
  cache_write_tokens?: number;
  /** Output tokens spent on reasoning. */
  reasoning_tokens?: number;
  /** In the portable form: what a store might respell. Pass it on as it is. */
  $exact?: string;
}

/**
 * The names that start with `Prefix`, and go on with none of the characters `Taken`. An unknown
 * type is a union of these, since a plain `string` would stop its own union from narrowing.
 */
type _Turning<Prefix extends string, Taken> = `${Prefix}${_Without<_Character, Taken>}${string}`;
type _Without<S, Unwanted> = S extends Unwanted ? never : S;
type _Split<S, Found = never> = S extends `${infer H}${infer T}` ? _Split<T, Found | H> : Found;
type _Character = _Split<"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.:/">;
