declare module '*.h?raw' {
  const text: string;
  export default text;
}

declare module '*.cc?raw' {
  const text: string;
  export default text;
}

declare module '*.cpp?raw' {
  const text: string;
  export default text;
}
