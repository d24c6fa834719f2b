listing = { $others } and { $last }
conjunctions = and, and also, plus
