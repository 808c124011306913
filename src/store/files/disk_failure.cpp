#include "store/files/disk_failure.hpp"

#include <SQLiteCpp/Exception.h>
#include <sqlite3.h>

#include <system_error>

namespace sg {
namespace {

Cause cause_of_system_error(std::error_code code) {
    switch (code.value()) {
        case ENOSPC:
        case EDQUOT: return Cause::DiskFull;
        case EROFS: return Cause::ReadOnly;
        case EACCES:
        case EPERM: return Cause::NoAccess;
        case ENOENT:
        case ENOTDIR: return Cause::NotFound;
        case EISDIR: return Cause::IsFolder;
        case EFBIG: return Cause::SizeLimit;
        default: return Cause::DiskError;
    }
}

Cause cause_of_sqlite_error(int code) {
    switch (code) {
        case SQLITE_FULL: return Cause::DiskFull;
        case SQLITE_READONLY: return Cause::ReadOnly;
        case SQLITE_CANTOPEN:
        case SQLITE_PERM: return Cause::NoAccess;
        case SQLITE_BUSY:
        case SQLITE_LOCKED: return Cause::Busy;
        case -1:            // thrown by our loaders, for a value that the game never writes
        case SQLITE_ERROR:  // a missing table or column
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB: return Cause::Damaged;
        default: return Cause::DiskError;
    }
}

}  // namespace

Failure failure_of(const std::exception& error) {
    if (const auto* known = dynamic_cast<const FailureError*>(&error)) return known->failure;
    if (const auto* system = dynamic_cast<const std::system_error*>(&error))
        return {cause_of_system_error(system->code())};
    if (const auto* sql = dynamic_cast<const SQLite::Exception*>(&error))
        return {cause_of_sqlite_error(sql->getErrorCode())};
    return {};
}

}  // namespace sg
