import type { ContentBlock, Message, SystemMessage, UserMessage } from "./contentblocks";
import type * as Charts from "./charts/typescript/contentblocks";

export function summary(block: ContentBlock): string {
  switch (block.type) {
    case "text":
      return block.text;
    case "image":
      return block.source.type === "url" ? block.source.url : block.source.type;
    case "tool_use":
      // @ts-expect-error A call has no text.
      block.text;
      return block.name;
    default:
      return block.type;
  }
}

export function answered(message: Message): string[] {
  if (message.role === "tool") {
    return message.content_blocks.map((block) => block.tool_use_id);
  }
  return [];
}

export function points(block: Charts.ContentBlock): number[] {
  return block.type === "chart" ? block.points : [];
}

export const unknown: ContentBlock = { type: "chart", points: "anything" };
// @ts-expect-error With the extension, a chart is no longer an unknown block.
export const chart: Charts.ContentBlock = { type: "chart", points: "anything" };
// @ts-expect-error Nor is a malformed text block.
export const malformed: ContentBlock = { type: "text", text: 5 };
// @ts-expect-error Roles limit blocks.
export const thought: UserMessage["content_blocks"] = [{ type: "reasoning", text: "" }];
// @ts-expect-error Likewise.
export const plot: Charts.SystemContent = { type: "chart", points: [] };
// @ts-expect-error The role is the tag.
export const system: SystemMessage = { role: "user", content_blocks: [] };
