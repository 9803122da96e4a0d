---@meta
-- What Don't Starve Together adds to Lua's own library, for the type checker.

---@type fun(list: table, wanted: unknown): boolean
table.contains = nil
