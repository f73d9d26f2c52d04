package dev.borough.api.ghost;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Has a component's field sent to guests. The others keep the prefab's values there, or else their defaults. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface GhostField {
    /** For a float or a double: the steps in a unit, so that 100 sends hundredths. With 0 it is sent exactly, which costs far more if it changes. */
    int quantization() default 0;

    /** For a float or a double, outside a buffer and a component with text. */
    Smoothing smoothing() default Smoothing.NONE;

    /** How a guest that does not predict the ghost gets from one value to the next. */
    enum Smoothing {
        NONE,
        LINEAR,

        /** The short way round. */
        DEGREES
    }
}
