import type { VNode } from "preact";

export interface SearchFieldProps {
  label: string;
  value: string;
  onSearch: (text: string) => void;
  /** By default the label. */
  placeholder?: string;
  class?: string;
}

/** Narrows a list as it is typed in. Enter does nothing, so that it cannot confirm a dialog around it. */
export function SearchField({ label, value, onSearch, placeholder = label, ...props }: SearchFieldProps): VNode {
  return (
    <input
      class={props.class}
      type="search"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      onInput={(event) => onSearch(event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
    />
  );
}
