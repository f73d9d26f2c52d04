/**
 * The border between the host and mods' code: the guard through which the host calls in, and the few classes that
 * rewritten code calls out to. The checker refuses any mod that names this package itself.
 */
@NullMarked
package dev.borough.host.link;

import org.jspecify.annotations.NullMarked;
