package dev.borough.host.placeholder;

import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Owner;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Filter;
import java.util.Arrays;
import java.util.List;

/** Gives what a replaced entity owned to its replacement. */
final class Succession {
    private final Parts parts;
    private final Filter owned;
    private final Filter defined;

    /** By the slot of a replaced entity, the slot of its replacement, or 0. */
    private int[] heirs = new int[0];

    private boolean pending;

    Succession(Parts parts) {
        this.parts = parts;
        owned = parts.living(List.of(Owner.class));
        defined = parts.living(List.of(CreationDefinition.class));
    }

    /** Whether anything has, or is to have, an owner. If not, nothing need be noted. */
    boolean isNeeded() {
        return !owned.isEmpty() || !defined.isEmpty();
    }

    void note(Chunk source, int[] rows, Chunk target, int[] targets, int count) {
        for (int i = 0; i < count; i++) {
            int slot = source.indices[rows[i]];
            if (slot >= heirs.length) heirs = Arrays.copyOf(heirs, parts.storage.slots.size());
            heirs[slot] = target.indices[targets[i]];
        }
        pending = true;
    }

    /** An object's own sub-objects are not handed over: its replacement brings others. */
    void handOver() {
        if (!pending) return;
        for (Chunk chunk : defined.chunks()) handOver(chunk, parts.definition, "owner", parts.definition);
        for (Chunk chunk : owned.chunks()) handOver(chunk, parts.owner, "entity", parts.origin);
        Arrays.fill(heirs, 0);
        pending = false;
    }

    private void handOver(Chunk chunk, Column<?> holder, String field, Column<?> flagged) {
        long[] owners = (long[]) holder.field(chunk, field);
        int[] flags = chunk.archetype().has(flagged.type) ? (int[]) flagged.field(chunk, "flags") : null;
        for (int row = 0; row < chunk.size(); row++) {
            int slot = (int) owners[row];
            if (slot <= 0 || slot >= heirs.length || heirs[slot] == 0) continue;
            int old = parts.storage.slots.locate(owners[row]);
            boolean isPart = flags != null && (flags[row] & CreationDefinition.SUB_OBJECT) != 0;
            if (old == 0 || (isPart && parts.placeholder.at(old) == null)) continue;
            owners[row] = parts.storage.slots.handle(heirs[slot]);
            chunk.get(holder.type).version = parts.storage.version();
        }
    }
}
