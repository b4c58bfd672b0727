// The cities in the browser's storage. Each has one owner, the tab that opened it last, and only that may change it.

/** @import { Kept } from "./types.js" */

const CITIES = "cities";

/**
 * Reads, and then changes, with no other tab in between. It ends when the change is on disk.
 * @template Found, Result
 * @param {(cities: IDBObjectStore) => IDBRequest<Found>} read
 * @param {(found: Found, cities: IDBObjectStore) => Result} change
 * @returns {Promise<Result>}
 */
function transaction(read, change) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("harbour", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(CITIES, { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const whole = opening.result.transaction(CITIES, "readwrite", { durability: "strict" });
      const reading = read(whole.objectStore(CITIES));
      whole.onabort = () => reject(whole.error);
      reading.onsuccess = () => {
        try {
          const result = change(reading.result, whole.objectStore(CITIES));
          whole.oncomplete = () => resolve(result);
        } catch (error) {
          reject(error);
        }
      };
      // It waits for the transaction.
      opening.result.close();
    };
  });
}

/** @returns {Promise<Kept[]>} */
export const list = () =>
  transaction(
    (cities) => cities.getAll(),
    (all) => all,
  );

/**
 * A city as it was last kept, which from now on has this owner.
 * @param {string} id
 * @param {string} owner
 * @returns {Promise<Kept | undefined>}
 */
export const take = (id, owner) =>
  transaction(
    (cities) => cities.get(id),
    (found, cities) => {
      if (found) cities.put({ ...found, owner });
      return found && { ...found, owner };
    },
  );

/**
 * Whether it was kept, which it isn't if another tab has taken or deleted it.
 * @param {Kept} city
 * @param {boolean} isNew
 */
export const keep = (city, isNew) =>
  transaction(
    (cities) => cities.get(city.id),
    (found, cities) => (found ? found.owner === city.owner : isNew) && Boolean(cities.put(city)),
  );

/** @param {string} id */
export const remove = (id) =>
  transaction(
    (cities) => cities.delete(id),
    () => {},
  );

/** @param {unknown} error Of any of these. */
export const storageFault = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError"
    ? "the browser's storage is full"
    : "the browser refuses this page its storage";
