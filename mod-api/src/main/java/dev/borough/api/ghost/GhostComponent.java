package dev.borough.api.ghost;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says who is sent a component. Without it, one with a {@link GhostField} goes to all. With it, one that has none is replicated too, as being there
 * or not. What a guest is not to have never leaves the host.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface GhostComponent {
    Mode mode() default Mode.ANY;

    Recipient to() default Recipient.ALL;

    /** By what a guest does with the ghost. */
    enum Mode {
        ANY,
        PREDICTING,
        INTERPOLATING
    }

    /** By its {@link GhostOwner}. */
    enum Recipient {
        ALL,
        OWNER,
        OTHERS
    }
}
