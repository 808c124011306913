# What Linux and Windows share, and a browser does in its own way.
target_link_libraries(sg_net PRIVATE Boost::headers OpenSSL::SSL)
