// Writes a save's history into a new folder, as a CSV file for each table and as one JSON file.
#pragma once

#include <cstdint>
#include <fstream>
#include <string>
#include <string_view>

#include "core/duel/match.hpp"
#include "store/files/atomic_file.hpp"
#include "store/profile/vault_columns.hpp"
#include "store/save/database.hpp"

namespace SQLite {  // NOLINT(readability-identifier-naming): the library's name
class Statement;
}

namespace sg {

// The folder appears only when it is complete. Throws std::system_error if writing fails.
class HistoryExport {
public:
    // The new folder goes in `parent`, and is named after the time.
    HistoryExport(const std::filesystem::path& parent, Timestamp now, const std::string& profile);

    // Writes the next few hundred rows. Returns true once the export is complete.
    bool advance(Database& db);

    const std::filesystem::path& folder() const { return folder_; }
    int rows() const { return rows_; }

private:
    void begin_table(const SQLite::Statement& row);
    void write_row(Database& db, const SQLite::Statement& row);
    void write_vault_columns(Database& db);
    void open(std::ofstream& file, const std::string& name) const;
    void close(std::ofstream& file) const;

    std::filesystem::path folder_;
    AtomicFile output_;
    std::ofstream json_;
    std::ofstream csv_;
    VaultColumns vault_columns_;
    std::size_t table_ = 0;
    std::int64_t last_key_ = 0;
    int rows_ = 0;
    int rows_before_table_ = 0;
};

// Quotes a CSV field (RFC 4180). Puts a ' before text that a spreadsheet would run as a formula.
std::string csv_field(std::string_view text);

}  // namespace sg
