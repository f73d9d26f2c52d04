package dev.borough.api.ecs;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a component: a public class with a public constructor that takes nothing, whose instance fields are all public,
 * not final, and a primitive, a public enum, {@code String} or {@link Entity}. Field initialisers are its defaults. With
 * no fields it is a tag. A class of any other shape refuses its mod.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Component {
    /** Its name. Data files, saves and exports know the component as {@code <mod id>:<name>}. */
    String value();

    /** Whether an entity holds a list of these, reached through a {@link BufferLookup}, instead of one. */
    boolean buffer() default false;

    /** If above 0, it is the cell of a {@link Grid}, this many metres across, and no entity can hold it. */
    int cellSize() default 0;

    /**
     * Whether it can be switched off with no structural change, keeping its value. Switched off, it fails {@code
     * withAll} and matches {@code withNone}.
     */
    boolean enableable() default false;

    /** Whether it describes the prefab itself, and so is not copied to the objects made from that prefab. */
    boolean prefabOnly() default false;

    /**
     * The components whose write groups this one joins. A query with {@link QueryOption#FILTER_WRITE_GROUP} that writes
     * one of them leaves out the entities that hold this one, so that your own system can take those over.
     */
    Class<?>[] writeGroups() default {};
}
