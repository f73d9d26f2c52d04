/**
 * The border between the host and mods' code: the {@link dev.borough.host.link.Guard} through which the host calls in,
 * with its watchdog, and the classes that rewritten code calls out to. The checker refuses any mod that names this
 * package itself.
 */
@NullMarked
package dev.borough.host.link;

import org.jspecify.annotations.NullMarked;
