// Names the database type, so that only the files that speak SQL include SQLite.
#pragma once

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name
class Database;
}

namespace sg {
using Database = SQLite::Database;
}
