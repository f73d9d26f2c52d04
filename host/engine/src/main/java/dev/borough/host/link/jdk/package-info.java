/**
 * What rewritten code calls in place of the JDK. The checker's {@code substitutes.txt} says which stands for what. A
 * method here takes the receiver first, if there is one, and the calling mod last, if it needs that.
 */
@NullMarked
package dev.borough.host.link.jdk;

import org.jspecify.annotations.NullMarked;
