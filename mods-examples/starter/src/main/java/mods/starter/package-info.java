/** Pink trees: data, a hook and a system. */
@NullMarked
package mods.starter;

import org.jspecify.annotations.NullMarked;
