"""What OpenAI's two formats have in common."""
