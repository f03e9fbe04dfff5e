// Calls to the preview's server.

export async function get(path, query, signal) {
  const response = await fetch(`${path}?${new URLSearchParams(query)}`, { signal });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const getJson = async (...call) => (await get(...call)).json();

// The query that asks for the same edition as this answer from the server.
export const editionQuery = ({ game, language, players, ink }) => ({ game, lang: language, players, ink });

// The message for a failed call. `fetch` throws a TypeError if the server does not answer.
export const errorText = (error) => (error instanceof TypeError ? "The preview has stopped" : error.message);
