// Calls to the service. Addresses are relative, so the page works under any path prefix.

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

export async function call(path, key, body) {
  if (/[^\x20-\x7e]/.test(key)) throw new Refusal("An API key holds only ASCII characters.", 401);
  const headers = key ? { "X-API-Key": key } : {};
  if (body && !(body instanceof FormData)) {
    headers["Content-Type"] = "application/json";
    body = JSON.stringify(body);
  }
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body }).catch(() => {
    throw new Refusal("The service cannot be reached. Check that it is running, then try again.");
  });
  if (response.ok) return response.json();
  if (response.status === 401) throw new Refusal("This service needs a valid API key. Enter yours above.", 401);
  const problem = await response.json().catch(() => ({}));
  throw new Refusal(problem.detail ?? `The gateway answered with error ${response.status}. Try again.`, response.status);
}

// `source` is a string or a File. JavaScript indexes strings in UTF-16 units.
export function extract(source, parameters, key) {
  const fields = { ...parameters, offset_unit: "utf16" };
  if (typeof source === "string") return call("extract", key, { text: source, ...fields });
  const form = new FormData();
  form.append("file", source);
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return call("extract/file", key, form);
}

const quote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export function curlCommand(source, parameters, key) {
  const isText = typeof source === "string";
  const parts = [`curl ${quote(new URL(isText ? "extract" : "extract/file", location.href).href)}`];
  if (key) parts.push('-H "X-API-Key: $API_KEY"');
  if (isText) {
    parts.push("-H 'Content-Type: application/json'", `-d ${quote(JSON.stringify({ ...parameters, text: source }))}`);
  } else {
    parts.push(`-F ${quote(`file=@${JSON.stringify(source.name)}`)}`);
    parts.push(...Object.entries(parameters).map(([name, value]) => `-F ${quote(`${name}=${value}`)}`));
  }
  return parts.join(" \\\n  ");
}
