// Messages and tickets to bytes and back. What decodes is within every limit, and its text is fit to show.
#pragma once

#include "net/ticket.hpp"

namespace sg::net {

Bytes encode(const Message& message);
std::optional<Message> decode(std::string_view bytes);

Bytes encode_ticket(const Ticket& ticket);
std::optional<Ticket> decode_ticket(std::string_view bytes);

}  // namespace sg::net
