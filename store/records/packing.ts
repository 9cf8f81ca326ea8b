/** Stores an object's fields as a list, which leaves their names out of the database. */

/** The values of the named fields in order, and then one object that holds any other fields. */
export type FieldList = readonly unknown[];

export function toList<Value extends object>(
  value: Value,
  names: readonly (keyof Value)[],
): FieldList {
  const others: Partial<Value> = {};
  for (const name in value) if (!names.includes(name)) others[name] = value[name];
  return [...names.map((name) => value[name]), others];
}

/** The reverse of `toList`. A field whose value is undefined is left out. */
export function fromList<Value>(list: FieldList, names: readonly string[]): Value {
  const fields = names.map((name, at) => [name, list[at]]).filter(([, value]) =>
    value !== undefined
  );
  return Object.assign(Object.fromEntries(fields), list[names.length]);
}
