/**
 * Replication, without a network. On the host the {@link dev.borough.host.ghost.Ledger} keeps ghosts of one serializer in blocks of 32, and turns each
 * block into an immutable {@code Snapshot} of whole numbers whenever it changes: once, for all guests. Being there or not is part of a snapshot, so spawns and despawns
 * need no messages of their own. Each guest's {@link dev.borough.host.ghost.Outbox} sends blocks as differences from snapshots that the guest
 * has acknowledged. There the {@link dev.borough.host.ghost.Inbox} decodes them, and a {@code Mirror} makes the world agree.
 */
@NullMarked
package dev.borough.host.ghost;

import org.jspecify.annotations.NullMarked;
