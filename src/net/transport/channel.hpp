// The byte stream under a WebSocket: a TCP socket, with or without TLS.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <functional>
#include <optional>

namespace sg::net {

// The handlers' types are erased here, so that the WebSocket and TLS templates are each compiled only once.
class Channel {
public:
    using executor_type = boost::asio::io_context::executor_type;
    using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, executor_type>;
    using Tls = boost::asio::ssl::stream<Socket&>;

    // Speaks in the clear if `context` is null.
    Channel(Socket socket, boost::asio::ssl::context* context) : socket_(std::move(socket)) {
        if (context != nullptr) tls_.emplace(socket_, *context);
    }
    Channel(const Channel&) = delete;

    executor_type get_executor() { return socket_.get_executor(); }
    Socket& socket() { return socket_; }
    std::optional<Tls>& tls() { return tls_; }

    // Limits how much more may be read. A read fails once it has gone over.
    void allow(std::ptrdiff_t bytes) { allowance_ = bytes; }
    std::optional<std::ptrdiff_t> allowance() const { return allowance_; }

    void close() {
        boost::system::error_code ignored;
        socket_.close(ignored);
    }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        boost::asio::mutable_buffer first;
        const auto end = boost::asio::buffer_sequence_end(buffers);
        for (auto each = boost::asio::buffer_sequence_begin(buffers); each != end && first.size() == 0;
             ++each)
            first = *each;
        read(first, erased(std::forward<Handler>(handler)));
    }

    // Joins the buffers, so that a frame's header and body travel in one TLS record.
    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        constexpr std::size_t most_at_once = 4096;
        writing_.resize(std::min(boost::asio::buffer_size(buffers), most_at_once));
        boost::asio::buffer_copy(boost::asio::buffer(writing_), buffers);
        write(erased(std::forward<Handler>(handler)));
    }

private:
    using Done = std::function<void(boost::system::error_code, std::size_t)>;

    // std::function needs a handler that can be copied.
    template <class Handler>
    static Done erased(Handler handler) {
        return [shared = std::make_shared<Handler>(std::move(handler))](
                   boost::system::error_code error, std::size_t size) { (*shared)(error, size); };
    }

    void read(boost::asio::mutable_buffer into, Done done) {
        auto counted = [this, then = std::move(done)](boost::system::error_code error, std::size_t size) {
            if (allowance_) *allowance_ -= static_cast<std::ptrdiff_t>(size);
            then(allowance_.value_or(0) < 0 ? boost::asio::error::no_buffer_space : error, size);
        };
        if (tls_)
            tls_->async_read_some(into, std::move(counted));
        else
            socket_.async_read_some(into, std::move(counted));
    }

    void write(Done done) {
        if (tls_)
            tls_->async_write_some(boost::asio::buffer(writing_), std::move(done));
        else
            socket_.async_write_some(boost::asio::buffer(writing_), std::move(done));
    }

    Socket socket_;
    std::optional<Tls> tls_;
    std::string writing_;
    std::optional<std::ptrdiff_t> allowance_;
};

}  // namespace sg::net
