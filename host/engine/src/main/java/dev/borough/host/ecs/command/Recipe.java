package dev.borough.host.ecs.command;

import dev.borough.host.ecs.storage.Archetype;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The components of a {@code create}. Consecutive creates with the same recipe are one op. */
final class Recipe {
    final Operand[] operands;
    private @Nullable Archetype archetype;

    Recipe(Operand[] operands) {
        this.operands = operands;
        if (types().stream().distinct().count() < operands.length) {
            throw new IllegalArgumentException("create was given one component twice, among " + types());
        }
    }

    boolean fits(Object[] components) {
        if (components.length != operands.length) return false;
        for (int i = 0; i < operands.length; i++) {
            if (operands[i].javaClass != Operand.classOf(components[i])) return false;
        }
        return true;
    }

    /** For playback only, since it may add an archetype. */
    Archetype archetype(Storage storage) {
        if (archetype == null) archetype = storage.archetypes.of(types());
        return archetype;
    }

    private List<ComponentType> types() {
        return Arrays.stream(operands).map(operand -> operand.type).toList();
    }
}
