/** Not exported. */
package it.hidden;
