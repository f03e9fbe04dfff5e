// Calls to the preview's server.

import { secret } from "./state.js";

async function checked(response) {
  if (response.ok) return response;
  const isJson = response.headers.get("Content-Type") === "application/json";
  const refusal = isJson ? await response.json() : { message: await response.text() };
  throw Object.assign(new Error(refusal.message), refusal, { status: response.status });
}

export const get = async (path, query, signal) =>
  checked(await fetch(`${path}?${new URLSearchParams(query)}`, { signal }));

export const getJson = async (...call) => (await get(...call)).json();

// A call that needs `--edit`. A refusal has a `code`. In place of edits, it may send a file.
/** @type {(name: string, query: any, edits?: any[] | Blob, signal?: AbortSignal) => Promise<Response>} */
export const post = async (name, query, edits = [], signal = undefined) =>
  checked(await fetch(`/edit/${name}?${new URLSearchParams(query)}`, {
    method: "POST",
    headers: { "X-Secret": secret(), "Content-Type": "application/json" },
    body: edits instanceof Blob ? edits : JSON.stringify(edits.map(({ key, text, version }) => ({ key, text, version }))),
    referrerPolicy: "same-origin", // without it, some browsers send no Origin
    signal,
  }));

export const postJson = async (...call) => (await post(...call)).json();

// The query that asks for the same edition as this answer from the server.
export const editionQuery = ({ game, language, players, ink, variant }) => ({ game, lang: language, players, ink, variant });

// `fetch` throws a TypeError if the server does not answer.
export const hasStopped = (error) => error instanceof TypeError;
export const errorText = (error) => (hasStopped(error) ? "The preview has stopped" : error.message);
