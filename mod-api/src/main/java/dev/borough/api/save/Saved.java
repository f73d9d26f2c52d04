package dev.borough.api.save;

import dev.borough.api.ecs.Entity;
import org.jspecify.annotations.Nullable;

/** One value of a component as the save has it, by the saved names. Asking for a field that is not there, or as another type, fails. */
public interface Saved {
    boolean has(String field);

    double number(String field);

    /** For a field of a whole-number type. */
    long whole(String field);

    boolean flag(String field);

    /** A string, a char, or the name of an enum's constant. */
    @Nullable
    String text(String field);

    Entity entity(String field);
}
