/** Makes training data for the network of Go's player. */
@NullMarked
package dev.plyboard.go.training;

import org.jspecify.annotations.NullMarked;
