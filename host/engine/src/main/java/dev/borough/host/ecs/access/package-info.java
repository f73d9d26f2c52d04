/**
 * How a system reaches data. Its {@link dev.borough.host.ecs.access.Access} records what it declared and what it is doing
 * now; every query and lookup belongs to one, and asks it before touching storage. That is how misuse fails at once, and
 * how the scheduler knows which systems can run together.
 */
@NullMarked
package dev.borough.host.ecs.access;

import org.jspecify.annotations.NullMarked;
