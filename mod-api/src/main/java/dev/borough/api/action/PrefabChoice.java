package dev.borough.api.action;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks an {@code Entity} field of an action as a prefab that the player chooses, rather than an object. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface PrefabChoice {
    /** A tag that the prefab must have, unless this is empty. */
    String value() default "";
}
