listing = { $others } et { $last }
conjunctions = et, et puis, et aussi, puis
