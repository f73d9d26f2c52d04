/** Carries a host's and its guests' messages over QUIC. What they mean is the engine's business. */
@NullMarked
package dev.borough.net;

import org.jspecify.annotations.NullMarked;
