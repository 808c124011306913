#include "store/profile/history_export.hpp"

#include <fmt/chrono.h>
#include <cerrno>
#include <cstring>
#include <nlohmann/json.hpp>

#include "store/files/folders.hpp"
#include "store/profile/history_tables.hpp"
#include "store/save/sql.hpp"

namespace sg {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view export_prefix = "history-";

fs::path unused_export_folder(const fs::path& parent, Timestamp now) {
    const std::string name =
        fmt::format("{}{:%Y%m%d-%H%M%S}", export_prefix, fmt::gmtime(now.time_since_epoch().count()));
    fs::path folder = fs::absolute(parent) / name;
    for (int number = 2; fs::exists(folder); ++number)
        folder.replace_filename(name + "-" + std::to_string(number));
    return folder;
}

std::string json_string(const std::string& text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string csv_field(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool formula = first != std::string_view::npos && std::strchr("=+-@", text[first]) != nullptr;
    std::string field = formula ? "'" : "";
    for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
    // Some spreadsheets split at semicolons and tabs too.
    return text.find_first_of("\",;\t\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

HistoryExport::HistoryExport(const fs::path& parent, Timestamp now, const std::string& profile)
    : folder_(unused_export_folder(parent, now)), output_(folder_, AtomicFile::Kind::Folder) {
    remove_stale_temporaries(parent / export_prefix);
    open(json_, "history.json");
    json_ << R"({"version": ")" SG_VERSION R"(", "profile": )" << json_string(profile);
}

bool HistoryExport::advance(Database& db) {
    constexpr int keys_a_step = 200;
    SQLite::Statement row(db, history_tables()[table_].query);
    SQLite::bind(row, last_key_, keys_a_step);
    if (!csv_.is_open()) begin_table(row);
    const int rows_before = rows_;
    while (row.executeStep()) write_row(db, row);
    if (rows_ > rows_before && csv_ && json_) return false;

    close(csv_);
    json_ << ']';
    last_key_ = 0;
    if (++table_ < history_tables().size() && json_) return false;
    json_ << "}\n";
    close(json_);
    output_.commit();
    return true;
}

void HistoryExport::begin_table(const SQLite::Statement& row) {
    const std::string name = history_tables()[table_].name;
    rows_before_table_ = rows_;
    json_ << ",\n" << json_string(name) << ": [";
    open(csv_, name + ".csv");
    csv_ << "\xEF\xBB\xBF";  // byte order mark; without it, Excel misreads Chinese names
    for (int index = 1; index < row.getColumnCount(); ++index)
        csv_ << (index > 1 ? "," : "") << row.getColumnName(index);
    if (name == VaultColumns::table)
        for (const std::string_view column : VaultColumns::names) csv_ << ',' << column;
    csv_ << "\r\n";
}

void HistoryExport::write_row(Database& db, const SQLite::Statement& row) {
    last_key_ = row.getColumn(0).getInt64();
    json_ << (rows_++ > rows_before_table_ ? ",\n  {" : "\n  {");
    for (int index = 1; index < row.getColumnCount(); ++index) {
        const SQLite::Column column = row.getColumn(index);
        const bool number = column.isInteger();
        const std::string text = column.getString();
        csv_ << (index > 1 ? "," : "") << (number ? text : csv_field(text));
        json_ << (index > 1 ? ", \"" : "\"") << row.getColumnName(index)
              << "\": " << (number ? text : json_string(text));
    }
    if (history_tables()[table_].name == VaultColumns::table) write_vault_columns(db);
    csv_ << "\r\n";
    json_ << '}';
}

void HistoryExport::write_vault_columns(Database& db) {
    const VaultColumns::Values values = vault_columns_.of_game_at(db, last_key_);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::optional<int> value = values[index];
        csv_ << ',' << (value ? std::to_string(*value) : "");
        json_ << ", \"" << VaultColumns::names[index] << "\": " << (value ? std::to_string(*value) : "null");
    }
}

void HistoryExport::open(std::ofstream& file, const std::string& name) const {
    create_private_file(output_.temporary() / name);
    file.open(output_.temporary() / name, std::ios::binary);
}

void HistoryExport::close(std::ofstream& file) const {
    file.close();
    if (!file) throw std::system_error(errno, std::generic_category(), folder_.string());
}

}  // namespace sg
