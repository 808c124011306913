#include "ports/windows/win32/child_process.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <vector>

namespace sg::win32 {
namespace {

constexpr DWORD pipe_bytes = 64 * 1024;

void check(bool succeeded) {
    if (!succeeded) throw std::system_error(last_error(), "cannot start a program");
}

DWORD milliseconds_until(ChildProcess::Deadline deadline) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    return static_cast<DWORD>(std::max<std::int64_t>(0, left.count()));
}

// Sets `ours` and returns the child's end. The pipe has a name, since a wait on a nameless one cannot time
// out.
Handle open_pipe(Handle& ours, DWORD direction) {
    static std::atomic<unsigned> count = 0;
    const std::string name =
        R"(\\.\pipe\second-guess-)" + std::to_string(GetCurrentProcessId()) + "-" + std::to_string(count++);
    ours =
        own(CreateNamedPipeA(name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                             PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_bytes, pipe_bytes, 0, nullptr));
    check(ours != nullptr);
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD access =
        direction == PIPE_ACCESS_INBOUND ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ;
    Handle theirs = own(CreateFileA(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
    check(theirs != nullptr);
    return theirs;
}

// Empty if we have no standard error.
Handle shared_standard_error() {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_ERROR_HANDLE), GetCurrentProcess(), &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    return own(copy);
}

// The child inherits these three handles alone, and not those of a child that another thread is starting.
PROCESS_INFORMATION start_suspended(std::string& command_line, std::array<HANDLE, 3> streams) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<char> attributes(size);
    STARTUPINFOEXA startup{
        .StartupInfo = {.cb = sizeof startup,
                        .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                        .hStdInput = streams[0],
                        .hStdOutput = streams[1],
                        .hStdError = streams[2]},
        .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
    check(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size));
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)> owner(
        startup.lpAttributeList, DeleteProcThreadAttributeList);
    check(UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                    streams.data(), sizeof(HANDLE) * (streams[2] != nullptr ? 3 : 2), nullptr,
                                    nullptr));
    PROCESS_INFORMATION started{};
    check(CreateProcessA(nullptr, command_line.data(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                         &startup.StartupInfo, &started));
    return started;
}

// Calls `begin` to start a read or write, waits for it, and sets `size` to the bytes that it moved.
ChildProcess::Transfer transfer(HANDLE pipe, ChildProcess::Deadline deadline, DWORD& size, auto begin) {
    using enum ChildProcess::Transfer;
    const Handle finished = own(CreateEventW(nullptr, TRUE, FALSE, nullptr));
    OVERLAPPED request{.hEvent = finished.get()};
    if (!begin(&request) && GetLastError() != ERROR_IO_PENDING) return Closed;
    if (WaitForSingleObject(finished.get(), milliseconds_until(deadline)) == WAIT_TIMEOUT)
        CancelIoEx(pipe, &request);
    if (GetOverlappedResult(pipe, &request, &size, TRUE)) return Done;
    return GetLastError() == ERROR_OPERATION_ABORTED ? TimedOut : Closed;
}

}  // namespace

ChildProcess::ChildProcess(std::string command_line) : job_(own(CreateJobObjectW(nullptr, nullptr))) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{
        .BasicLimitInformation = {.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION}};
    check(job_ &&
          SetInformationJobObject(job_.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
    const Handle its_input = open_pipe(input_, PIPE_ACCESS_OUTBOUND);
    const Handle its_output = open_pipe(output_, PIPE_ACCESS_INBOUND);
    const Handle its_errors = shared_standard_error();
    const PROCESS_INFORMATION started =
        start_suspended(command_line, {its_input.get(), its_output.get(), its_errors.get()});
    process_ = own(started.hProcess);
    const Handle thread = own(started.hThread);
    // It runs only once it is in the job, so that no child of its own can start outside.
    if (AssignProcessToJobObject(job_.get(), process_.get()))
        ResumeThread(thread.get());
    else
        TerminateProcess(process_.get(), GetLastError());
}

ChildProcess::Transfer ChildProcess::write(std::string_view bytes, Deadline deadline) const {
    DWORD size = 0;
    return transfer(input_.get(), deadline, size, [&](OVERLAPPED* request) {
        return WriteFile(input_.get(), bytes.data(), static_cast<DWORD>(bytes.size()), nullptr, request);
    });
}

ChildProcess::Transfer ChildProcess::read(std::string& bytes, Deadline deadline) const {
    std::array<char, 4096> chunk{};
    DWORD size = 0;
    const Transfer result = transfer(output_.get(), deadline, size, [&](OVERLAPPED* request) {
        return ReadFile(output_.get(), chunk.data(), chunk.size(), nullptr, request);
    });
    bytes.append(chunk.data(), size);
    return result;
}

std::optional<DWORD> ChildProcess::exit_code(Deadline deadline) const {
    if (WaitForSingleObject(process_.get(), milliseconds_until(deadline)) != WAIT_OBJECT_0)
        return std::nullopt;
    DWORD code = 0;
    GetExitCodeProcess(process_.get(), &code);
    return code;
}

std::chrono::milliseconds ChildProcess::cpu_time() const {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(process_.get(), &unused, &unused, &kernel, &user);
    const auto ticks = [](FILETIME time) {
        return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
    };
    constexpr int ticks_per_millisecond = 10'000;
    return std::chrono::milliseconds((ticks(kernel) + ticks(user)) / ticks_per_millisecond);
}

}  // namespace sg::win32
