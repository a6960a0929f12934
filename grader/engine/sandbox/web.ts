// The host's end of guest/jest/web.ts.

const URL_PARTS = [
  ...["href", "origin", "protocol", "username", "password"],
  ...["host", "hostname", "port", "pathname", "search", "hash"],
] as const;

export function callWeb(name: string, value: never, base: string | undefined): unknown {
  switch (name) {
    case "btoa":
      return btoa(value);
    case "atob":
      return atob(value);
    case "encode":
      return [...new TextEncoder().encode(value)];
    case "decode":
      return new TextDecoder().decode(Uint8Array.from(value));
    default: {
      const url = new URL(value, base);
      return { ...Object.fromEntries(URL_PARTS.map((part) => [part, url[part]])), query: [...url.searchParams] };
    }
  }
}
