#include "core/failure.hpp"

namespace sg {

std::string Failure::id() const {
    switch (cause) {
        case Cause::DiskFull: return "cause.disk_full";
        case Cause::ReadOnly: return "cause.read_only";
        case Cause::NoAccess: return "cause.no_access";
        case Cause::NotFound: return "cause.not_found";
        case Cause::IsFolder: return "cause.is_folder";
        case Cause::SizeLimit: return "cause.size_limit";
        case Cause::Busy: return "cause.busy";
        case Cause::BrokenLink: return "cause.broken_link";
        case Cause::Damaged: return "cause.damaged";
        case Cause::NewerVersion: return "cause.newer_version";
        case Cause::BadContent: return "file_error." + content_error;
        case Cause::DiskError: break;
    }
    return "cause.disk_error";
}

}  // namespace sg
